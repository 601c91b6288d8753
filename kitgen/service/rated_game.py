"""The first step of most requests: opens the game, finds and rates the teams, and fits the league's charts."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from kitgen.baseball.schedule import ScheduledGame
from kitgen.baseball.teams import Entry, League
from kitgen.engine.ballgame import Side
from kitgen.errors import KitgenError, Problems, about_field
from kitgen.game import Game
from kitgen.inputs.game_logs.meetings import entries_in_game
from kitgen.inputs.lookup import example_entries
from kitgen.rules.rated import RatedTeam
from kitgen.rules.rosters import PLAYED_AS_WRITTEN
from kitgen.seasons.game_day import as_scheduled, with_the_other_club, without
from kitgen.service.finding import find_teams
from kitgen.service.opening import open_game
from kitgen.service.real_games import real_game, real_game_notes
from kitgen.service.references import LineupChoice, Selection
from kitgen.service.sides import chosen_side, player_key
from kitgen.service.starters import starters_by_side
from kitgen.service.typed_lineups import typed_choices
from kitgen.wording import counted, listed

_MOST_NAMED = 3


@dataclass(frozen=True)
class RatedGame:
    game: Game
    """With the league-wide charts for these teams."""
    teams: Sequence[RatedTeam]
    """The teams that were named, if any."""
    playing: Sequence[RatedTeam]
    """The same, made up to two with the example teams."""
    away: LineupChoice = field(default_factory=LineupChoice)
    home: LineupChoice = field(default_factory=LineupChoice)
    real: ScheduledGame | None = None
    """The game that the two clubs really played, if one was asked for."""
    remarks: Sequence[str] = ()

    def sides(self) -> tuple[Side, Side]:
        """The side that bats first, then the other."""
        away, home = self.visitors_and_hosts()
        if self.real and self.real.occasion.home_bats_first:
            return home, away
        return away, home

    def visitors_and_hosts(self) -> tuple[Side, Side]:
        visitors, hosts = self.playing[:2]
        absent = with_the_other_club(visitors.team, hosts.team)
        if self.real:
            absent = (self.real.away.absent, self.real.home.absent)
        with about_field("away"):
            away = self.side("away", self.away)
        with about_field("home"):
            home = self.side("home", self.home)
        return without(away, absent[0]), without(home, absent[1])

    def side(self, name: Literal["away", "home"], choice: LineupChoice) -> Side:
        frame = self.game.frame
        visitors, hosts = self.playing[:2]
        rated = visitors if name == "away" else hosts
        real = getattr(self.real, name, None)
        return chosen_side(frame, rated, frame.uses_dh(hosts), choice, real)

    def by_league(self) -> dict[League, list[RatedTeam]]:
        leagues: dict[League, list[RatedTeam]] = {}
        for rated in self.teams:
            leagues.setdefault(rated.league, []).append(rated)
        return leagues

    def notes(self) -> list[str]:
        """What was assumed about the named teams, and any roster that is not legal."""
        if not self.game.rater.RATES_TEAMS:
            return list(self.remarks)
        return [*self.remarks, *(note for rated in self.teams for note in _team_notes(rated)), *self.cautions()]

    def cautions(self) -> list[str]:
        """The notes that nobody should miss: how these teams' games will be untrue to life, or unfair."""
        cautions = self.scoring_cautions()
        if eras := self.game.unfitted.rater.eras_caution(self.by_league()):
            cautions.append(eras)
        return cautions

    def scoring_cautions(self) -> list[str]:
        """For each of the named teams' leagues whose runs the game misses."""
        return self.game.scoring_cautions(self.by_league())


def open_selection(selection: Selection) -> RatedGame:
    problems = Problems()
    with problems.gathering():
        game = open_game(selection.game, selection.options)
    with problems.gathering():
        entries = find_teams(selection.teams)
    problems.raise_if_any()
    changes_lineups = bool(selection.substitutes or selection.batting_orders)
    if changes_lineups:
        _require_two_lineups(game, entries)
    if selection.on:
        rated = _as_really_played(game, entries, selection)
    else:
        rated = replace(rate_and_fit(game, entries), away=selection.away, home=selection.home)
    rated = _with_starters(rated, selection.starters)
    if changes_lineups:
        rated = _with_typed_lineups(rated, selection)
    return rated


def _as_really_played(game: Game, named: Sequence[Entry], selection: Selection) -> RatedGame:
    """The clubs meet in the park where they really did, whichever was named first."""
    real = real_game(named, selection.on)
    away, home = selection.away, selection.home
    if real.home.team.id == named[0].team.id:
        away, home = home, away
    rated = rate_and_fit(game, entries_in_game(real))
    game = as_scheduled(rated.game, real.occasion)
    return replace(rated, game=game, away=away, home=home, real=real, remarks=real_game_notes(real, selection.on))


def _with_starters(rated: RatedGame, names: Sequence[str]) -> RatedGame:
    if not names:
        return rated
    with about_field("starters"):
        starters = starters_by_side(names, [each.team for each in rated.playing])
    choices = [rated.away, rated.home]
    for side, starter in starters.items():
        choices[side] = replace(choices[side], starter=player_key(starter))
    return replace(rated, away=choices[0], home=choices[1])


def _require_two_lineups(game: Game, entries: Sequence[Entry]) -> None:
    if len(entries) > 2:
        raise KitgenError("A lineup is for a game between two teams. Name the visitors and then the home side.")
    if not game.frame.HAS_BATTING_ORDER:
        raise KitgenError(f"{game.rules.title} has no batting order to change. Leave the lineups as they are.")


def _with_typed_lineups(rated: RatedGame, selection: Selection) -> RatedGame:
    sides = rated.visitors_and_hosts()
    away, home = typed_choices(sides, (rated.away, rated.home), selection.substitutes, selection.batting_orders)
    return replace(rated, away=away, home=home)


def open_matchup(selection: Selection) -> RatedGame:
    """For what takes exactly two teams."""
    rated = open_selection(selection)
    if len(rated.teams) not in (0, 2):
        raise KitgenError(
            f"a game takes two teams, and this names {len(rated.teams)}. Give the visitors and then the home side, "
            "or none for the example teams.",
            field="teams",
        )
    return rated


def rate_and_fit(game: Game, entries: Sequence[Entry]) -> RatedGame:
    if len(entries) == 2:
        return _rated_matchup(game, tuple(entries))
    return _rate_and_fit(game, entries)


def _rate_and_fit(game: Game, entries: Sequence[Entry]) -> RatedGame:
    with about_field("teams"):
        teams = _rate_all(game, entries)
    playing = [*_rate_all(game, _examples_needed(game, teams)), *teams]
    return RatedGame(game.fitted(teams or playing), teams, playing)


_rated_matchup = lru_cache(maxsize=1)(_rate_and_fit)
"""One screen asks for the same two clubs' lineups, cards and odds in turn."""


def _examples_needed(game: Game, teams: Sequence[RatedTeam]) -> list[Entry]:
    missing = 2 - len(teams)
    if missing <= 0:
        return []
    taken = {rated.team.name for rated in teams}
    offered = game.rater.example_teams(example_entries())
    return [entry for entry in offered if entry.team.name not in taken][:missing]


def _rate_all(game: Game, entries: Sequence[Entry]) -> list[RatedTeam]:
    problems = Problems()
    teams = []
    for entry in entries:
        with problems.gathering():
            rated = game.rater.rate(entry)
            teams.append(rated)
            for player in (*rated.roster.batters, *rated.roster.pitchers):
                with problems.gathering():
                    rated.of(player)
    problems.raise_if_any()
    return teams


def _team_notes(rated: RatedTeam) -> list[str]:
    team, roster = rated.team, rated.roster
    assumed = [rated.entry.basis, *team.notes, *roster.notes, *rated.notes]
    if not team.bundled:
        assumed += _stand_ins(rated)
    notes = [f"{team.title}: {note}" for note in assumed if note]
    if roster.breaches:
        notes += map(str, roster.breaches)
        notes.append(f"{team.title}: {PLAYED_AS_WRITTEN}")
    return notes


def _stand_ins(rated: RatedTeam) -> list[str]:
    names: dict[tuple[str, str], list[str]] = {}
    for player in (*rated.roster.batters, *rated.roster.pitchers):
        for stand_in in rated.of(player).stand_ins.items():
            names.setdefault(stand_in, []).append(player.name)
    return [f"{key} is {why} ({_named_or_counted(who)})." for (key, why), who in names.items()]


def _named_or_counted(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        return counted(len(names), "player")
    return listed(names)
