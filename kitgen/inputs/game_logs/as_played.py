"""Joins a game log to the season's clubs and players."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import TypeVar

from kitgen.baseball.names import folded
from kitgen.baseball.players import Batter, Pitcher, at_the_plate
from kitgen.baseball.playing_time import SquadPicker, fill_lineups, whole_squad
from kitgen.baseball.schedule import Listed, Listing, Occasion, Schedule, Unresolved
from kitgen.baseball.stats import NO_AT_BATS
from kitgen.baseball.teams import Entry, League, Slot, Team
from kitgen.errors import KitgenError, Place
from kitgen.inputs.game_logs.club_facts import home_runs_in
from kitgen.inputs.game_logs.game_log import (
    LARGEST_LOG,
    POSITIONS,
    RETROSHEET_NOTICE,
    LoggedGame,
    LoggedSide,
    history_id,
    parse_game_log,
)
from kitgen.inputs.game_logs.parks import park_name
from kitgen.inputs.game_logs.short_games import SHORT_GAME, scheduled_for_seven
from kitgen.inputs.game_logs.whereabouts import Whereabouts
from kitgen.inputs.text import InputFile, read_bytes
from kitgen.wording import counted, listed, listed_up_to

Man = TypeVar("Man", Batter, Pitcher)

_STAND_IN_STARTS = 3
_MOST_NAMED = 12


def as_played(file: InputFile, year: int, leagues: Sequence[League], pick: SquadPicker = whole_squad) -> Schedule:
    """`leagues` are all those of the year, since clubs play outside their own."""
    log = parse_game_log(read_bytes(file, LARGEST_LOG), str(file), year)
    return joined(log, str(file), year, leagues, pick)


def joined(
    log: Sequence[LoggedGame], file: str, year: int, leagues: Sequence[League], pick: SquadPicker = whole_squad
) -> Schedule:
    """The log's games, with the leagues' own clubs and players in place of its codes."""
    clubs = _clubs(log, leagues, file)
    for game in log:
        clubs[game.away.team].enrol(game.away)
        clubs[game.home.team].enrol(game.home)
        clubs[game.home.team].host(game)
    for club in clubs.values():
        club.close_roster()
    whereabouts = Whereabouts(log, {code: club.original for code, club in clubs.items()})
    short_games = scheduled_for_seven(log)
    listings = [_listing(game, clubs, whereabouts, game.line in short_games) for game in log]
    unresolved = tuple(man for club in clubs.values() for man in club.unresolved())
    entries = _entries(leagues, {club.original: club.team for club in clubs.values()})
    return Schedule(
        fill_lineups(listings, {entry.team: pick(entry) for entry in entries}, "real", regulars=True),
        entries,
        "game log",
        (RETROSHEET_NOTICE,),
        tuple(_notes(log, clubs.values(), unresolved, year)),
        unresolved,
    )


class _LoggedClub:
    """One club's players under the log's IDs. IDs are not unique across clubs, so each has its own list."""

    def __init__(self, team: Team, league: League) -> None:
        self.original = self.team = team
        self.league = league
        self.batters: dict[str, Batter] = {}
        self.pitchers: dict[str, Pitcher] = {}
        self.stand_ins: list[tuple[str, Batter | Pitcher]] = []
        self.sides: list[LoggedSide] = []
        self.parks: Counter[str] = Counter()
        self.home_games: list[LoggedGame] = []
        # A season repeats the same few slots, and shares them.
        self._slot = cache(self._new_slot)

    def enrol(self, side: LoggedSide) -> None:
        self.sides.append(side)
        retro_id, name = side.starter
        if retro_id and retro_id not in self.pitchers:
            known = _find([*self.original.pitchers, *self.original.mop_up], retro_id, name)
            self.pitchers[retro_id] = known or self._stand_in_pitcher(retro_id, name)
        if self.batters.keys() >= set(side.batter_ids):
            return
        for retro_id, name in zip(side.batter_ids, side.batter_names, strict=True):
            if retro_id not in self.batters:
                self.batters[retro_id] = self._batter(retro_id, name)

    def host(self, game: LoggedGame) -> None:
        self.parks[game.park] += 1
        self.home_games.append(game)

    def _batter(self, retro_id: str, name: str) -> Batter:
        if known := _find(at_the_plate(self.original.batters, self.original.pitchers), retro_id, name):
            return known
        batter = Batter(name=name or retro_id, id=retro_id, retro_id=retro_id, stats=NO_AT_BATS)
        self.stand_ins.append((retro_id, batter))
        return batter

    def _stand_in_pitcher(self, retro_id: str, name: str) -> Pitcher:
        """His counts are an exact share of the league's, so that he moves none of its averages."""
        totals = self.league.pitching
        share = Fraction(_STAND_IN_STARTS, max(1, totals.get("gs", 0)))
        stats = {key: count * share for key, count in totals.items()} | {"g": _STAND_IN_STARTS}
        pitcher = Pitcher(name=name or retro_id, id=retro_id, retro_id=retro_id, stats=stats, role="SP", stand_in=True)
        if batter := _find(self.original.batters, retro_id, name):
            pitcher = replace(pitcher, name=batter.name, id=batter.id, throws=batter.throws, batting=batter)
        self.stand_ins.append((retro_id, pitcher))
        return pitcher

    @property
    def is_complete(self) -> bool:
        """Logs and record books differ by a game or so over ties and forfeits."""
        return len(self.sides) >= self.original.stats.get("g", 0) - 2

    def close_roster(self) -> None:
        """Makes `team` a copy of the club with what the log adds: stand-ins, and the home runs in its park."""
        team, stats = self.original, dict(self.original.stats)
        home_runs = home_runs_in(self.home_games)
        if self.is_complete and home_runs is not None:
            stats["park_hr"] = home_runs
        batters = (*team.batters, *(man for _, man in self.stand_ins if isinstance(man, Batter)))
        # A fielder who started a game on the mound joins the staff, so that he is rated.
        pitchers = tuple(dict.fromkeys([*team.pitchers, *self.pitchers.values()]))
        mop_up = tuple(man for man in team.mop_up if man not in pitchers)
        credits = tuple(dict.fromkeys([*team.credits, RETROSHEET_NOTICE]))
        self.team = replace(team, stats=stats, batters=batters, pitchers=pitchers, mop_up=mop_up, credits=credits)

    def listed(self, side: LoggedSide, absent: frozenset[str]) -> Listed:
        order = tuple(map(self._slot, side.batter_ids, side.position_numbers))
        return Listed(self.team, self.pitchers.get(side.starter.id), order, absent)

    def _new_slot(self, retro_id: str, position_number: str) -> Slot:
        return Slot(self.batters[retro_id], POSITIONS[position_number])

    def unresolved(self) -> Iterable[Unresolved]:
        for retro_id, man in self.stand_ins:
            if isinstance(man, Pitcher):
                starts = sum(side.starter.id == retro_id for side in self.sides)
                yield Unresolved(man.name, retro_id, self.team.id, "pitcher", starts)
            else:
                games = sum(retro_id in side.batter_ids for side in self.sides)
                yield Unresolved(man.name, retro_id, self.team.id, "batter", games)


def _find(men: Sequence[Man], retro_id: str, name: str) -> Man | None:
    """By his ID; failing that by his name, if only one man on the club has it."""
    wanted = (retro_id, history_id(retro_id))
    if found := next((man for man in men if man.retro_id in wanted), None):
        return found
    namesakes = {man for man in men if folded(name) in (folded(man.name), folded(man.surname))}
    if len(namesakes) == 1 and folded(name):
        return namesakes.pop()
    return None


def _clubs(log: Sequence[LoggedGame], leagues: Sequence[League], file: str) -> dict[str, _LoggedClub]:
    known: dict[str, Entry] = {}
    for league in leagues:
        for team in league.teams:
            known.setdefault(team.retro_id, Entry(team, league))
    clubs = {}
    for game in log:
        for code in (game.away.team, game.home.team):
            if code not in clubs:
                if not code or code not in known:
                    advice = "Mend the line, or download the log again."
                    raise KitgenError(f'no club of {game.day.year} is "{code}". {advice}', Place(file, game.line))
                clubs[code] = _LoggedClub(known[code].team, known[code].league)
    return clubs


def _listing(game: LoggedGame, clubs: Mapping[str, _LoggedClub], whereabouts: Whereabouts, is_short: bool) -> Listing:
    away, home = clubs[game.away.team], clubs[game.home.team]
    occasion = Occasion(
        day=game.day,
        number=game.number,
        park=park_name(game.park, home.team, home.parks),
        score=(game.away.runs, game.home.runs),
        forfeit=game.forfeit,
        home_bats_first=game.home_bats_first,
        completed_on=game.completed_on,
        innings=SHORT_GAME if is_short else None,
    )
    visitors = away.listed(game.away, whereabouts.absent(game.away.team, game.day))
    hosts = home.listed(game.home, whereabouts.absent(game.home.team, game.day))
    return Listing(occasion, visitors, hosts)


def _entries(leagues: Sequence[League], amended: Mapping[Team, Team]) -> tuple[Entry, ...]:
    entries: list[Entry] = []
    for league in leagues:
        with_log = replace(league, teams=tuple(amended.get(team, team) for team in league.teams))
        entries += [Entry(amended[team], with_log) for team in league.teams if team in amended]
    return tuple(entries)


def _notes(
    log: Sequence[LoggedGame], clubs: Iterable[_LoggedClub], unresolved: Sequence[Unresolved], year: int
) -> Iterable[str]:
    if short := [club.team.short for club in clubs if not club.is_complete]:
        yield f"The {year} log has only part of the season for {listed(sorted(short))}."
    if bare := sum(not (game.away.lineup and game.home.lineup) for game in log):
        yield f"The {year} log has no lineups for {counted(bare, 'game')}. The clubs' usual ones are used."
    if unresolved:
        names = [f"{man.name} ({man.team} {man.role}, {counted(man.games, 'game')})" for man in unresolved]
        yield (
            f"The statistics lack {counted(len(names), 'player')} in the {year} log: "
            f"{listed_up_to(names, _MOST_NAMED)}. An average player takes each name."
        )
