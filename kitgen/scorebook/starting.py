"""Writes a new scorebook."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kitgen.baseball.round_robin import everyone_meets
from kitgen.baseball.schedule import Lineup, ScheduledGame
from kitgen.baseball.teams import credits_of
from kitgen.draft_league.books import Books
from kitgen.game import Game
from kitgen.rules.rated import RatedTeam
from kitgen.scorebook import formats
from kitgen.scorebook.book import beginning
from kitgen.scorebook.bracket import advance
from kitgen.scorebook.chances import keep_game_odds
from kitgen.scorebook.kept import keep, key_of
from kitgen.scorebook.league_sides import keep_everyone
from kitgen.scorebook.values import BookClub, BookGame, Contest, Kind, Score
from kitgen.seasons.game_day import with_the_other_club
from kitgen.seasons.measures import Progress
from kitgen.seasons.packet.fixtures import game_numbers, subtitle
from kitgen.seasons.rated import RatedSeason
from kitgen.wording import counted

_DAYS_IN_A_ROW = 4
"""A round robin then has a day off, so that a rotation of four is rested."""


@dataclass(frozen=True)
class Tournament:
    kind: Kind
    teams: Sequence[RatedTeam]
    """By seed."""
    games: int
    """The most in a series, or how often two clubs meet in a round robin."""


def start_season(path: Path, season: RatedSeason, yours: Collection[str]) -> None:
    """If no club is named as yours, all are."""
    teams = [season.rated[entry.team] for entry in season.schedule.entries]
    members = {team.id for league in season.leagues for team in league.teams}
    clubs = [_season_club(rated, season, members, yours or members) for rated in teams]
    first = season.leagues[0]
    title = first.title if len(season.leagues) == 1 else f"{first.year} season"
    contest = _contest("season", title, season.game, clubs, season.credits)
    if first.bundled and first.year:
        whole = [league.id for league in season.leagues if all(team in season.rated for team in league.teams)]
        seeding, series = formats.play_offs(first.year, whole)
        contest = replace(contest, seeding=seeding, series=series)
    with beginning(path, contest) as book:
        keep(book, season.game, teams)
        for number, scheduled in enumerate(season.schedule.games, 1):
            book.put(_season_game(number, scheduled))
            book.put_lineups(number, _lineups(scheduled, season))


def start_tournament(path: Path, game: Game, wanted: Tournament, yours: Collection[str], progress: Progress) -> None:
    ids = [rated.team.id for rated in wanted.teams]
    clubs = [_club(rated, rated.team.title, yours or ids) for rated in wanted.teams]
    contest = _contest(wanted.kind, _title(wanted), game, clubs, _credits(wanted.teams))
    if wanted.kind == "series":
        contest = replace(contest, series=formats.lone_series(ids[0], ids[1], wanted.games))
    elif wanted.kind == "bracket":
        contest = replace(contest, series=formats.knock_out(ids, wanted.games))
    with beginning(path, contest) as book:
        keep(book, game, wanted.teams)
        if wanted.kind == "round robin":
            for meeting in _round_robin(ids, wanted.games):
                book.put(meeting)
        advance(book)
        keep_game_odds(book, progress)


def start_league(
    path: Path, game: Game, wanted: Tournament, yours: Collection[str], books: Books, league_file: str
) -> None:
    """A league file has no schedule, so its clubs play a round robin."""
    ids = [rated.team.id for rated in wanted.teams]
    clubs = [_club(rated, rated.team.name, yours or ids) for rated in wanted.teams]
    contest = _contest("league", books.season.name, game, clubs, _credits(wanted.teams))
    with beginning(path, replace(contest, league_file=league_file)) as book:
        keep(book, game, wanted.teams)
        keep_everyone(book, game, wanted.teams, books)
        for meeting in _round_robin(ids, wanted.games):
            book.put(meeting)


def _credits(teams: Sequence[RatedTeam]) -> list[str]:
    credited = [team for rated in teams for team in (rated.team, *rated.league.teams[:1])]
    return list(credits_of(credited))


def _title(wanted: Tournament) -> str:
    if wanted.kind == "series":
        return " and ".join(rated.team.label for rated in wanted.teams) + f", best of {wanted.games}"
    return f"A {wanted.kind} of {counted(len(wanted.teams), 'club')}"


def _contest(kind: Kind, title: str, game: Game, clubs: list[BookClub], credits: Sequence[str]) -> Contest:
    frame = game.frame
    return Contest(
        kind=kind,
        title=title,
        game=game.rules.title,
        clubs=clubs,
        batting=list(filter(frame.counts, frame.BATTING_LINE)),
        pitching=list(filter(frame.counts, frame.PITCHING_LINE)),
        credits=list(credits),
    )


def _club(rated: RatedTeam, name: str, yours: Collection[str]) -> BookClub:
    team = rated.team
    return BookClub(
        id=team.id, name=name, short=team.short, color=team.color, yours=team.id in yours, bundled=team.bundled
    )


def _season_club(rated: RatedTeam, season: RatedSeason, members: Collection[str], yours: Collection[str]) -> BookClub:
    team = rated.team
    club = _club(rated, team.name, yours)
    # A team file may be rated against a real league, but it plays in its folder's.
    league = rated.league if team.bundled else season.leagues[0]
    return replace(
        club, league=league.id, league_name=league.name, division=team.division, guest=team.id not in members
    )


def _season_game(number: int, scheduled: ScheduledGame) -> BookGame:
    occasion = scheduled.occasion
    real = None
    if occasion.score:
        real = Score(*occasion.score, occasion.forfeit)
    away, home = scheduled.away.team.id, scheduled.home.team.id
    return BookGame(
        number=number, day=occasion.day.toordinal(), away=away, home=home, of_day=occasion.number, real=real
    )


def _lineups(scheduled: ScheduledGame, season: RatedSeason) -> dict[str, Any]:
    absent = (scheduled.away.absent, scheduled.home.absent)
    if season.schedule.source != "game log":
        absent = with_the_other_club(scheduled.away.team, scheduled.home.team)
    # What really became of the game is no part of this one.
    unplayed = replace(scheduled.occasion, score=None, forfeit=None, completed_on=None)
    return {
        "away": _lineup(scheduled.away, absent[0]),
        "home": _lineup(scheduled.home, absent[1]),
        "innings": scheduled.occasion.innings,
        "home_bats_first": scheduled.occasion.home_bats_first,
        "subtitle": subtitle(replace(scheduled, occasion=unplayed), "", season.schedule.source),
        "mark": game_numbers(scheduled),
    }


def _lineup(lineup: Lineup, absent: frozenset[str]) -> dict[str, Any]:
    return {
        "starter": key_of(lineup.starter),
        "order": [(key_of(slot.batter), slot.position) for slot in lineup.order],
        "absent": sorted(absent),
        "usual": lineup.order_chosen == "usual",
    }


def _round_robin(clubs: Sequence[str], meetings: int) -> list[BookGame]:
    """Two clubs take turns as hosts."""
    days = []
    for meeting in range(meetings):
        for pairs in everyone_meets(len(clubs)):
            days.append([pair[::-1] if meeting % 2 else pair for pair in pairs])
    games: list[BookGame] = []
    for turn, pairs in enumerate(days):
        day = 1 + turn + turn // _DAYS_IN_A_ROW
        for away, home in pairs:
            games.append(BookGame(number=len(games) + 1, day=day, away=clubs[away], home=clubs[home], turn=turn))
    return games
