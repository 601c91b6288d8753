"""The bundled seasons.

Leagues, teams and players compare by identity, so a club that anyone still holds must come back as the same object.
Only the seasons used last are kept. One that is read again takes back whichever of its leagues and clubs are in use.
"""

import re
from collections.abc import Container
from dataclasses import dataclass, replace
from functools import lru_cache
from threading import Lock
from weakref import WeakValueDictionary

from kitgen.baseball.teams import League, Team
from kitgen.errors import KitgenError
from kitgen.inputs.history_files import StoredTable, as_dicts, read_rows, read_table, years_in
from kitgen.inputs.lahman.clubs import make_leagues
from kitgen.inputs.lahman.names import is_scheduled
from kitgen.wording import listed

SEASON_NAME = re.compile(r"\s*([0-9]{4})(?:[\s_–-]*([A-Za-z][A-Za-z0-9]*))?\s*")
LAHMAN_FILE = "lahman.zip"
_TABLES = ("teams", "people", "batting", "pitching", "appearances", "fielding")
FIRST_MODERN_YEAR = 1901
SEASONS_KEPT = 6

_reading = Lock()
_leagues_in_use: WeakValueDictionary[str, League] = WeakValueDictionary()
_clubs_in_use: WeakValueDictionary[tuple[str, ...], Team] = WeakValueDictionary()


@dataclass(frozen=True)
class _BundledSeason:
    leagues: tuple[League, ...]
    major_leagues: League
    """The scheduled leagues' clubs as one league."""


def seasons() -> tuple[int, ...]:
    return years_in(LAHMAN_FILE)


def season_table(year: int, table: str) -> StoredTable:
    """One of a season's tables as it is stored, headings first."""
    if year not in seasons():
        first, last = seasons()[0], seasons()[-1]
        raise KitgenError(f"There is no {year} season in the bundled history. Choose a year from {first} to {last}.")
    return read_table(LAHMAN_FILE, year, table)


def club_rows(year: int, table: str, code: str) -> StoredTable:
    """One club's part of a table of players' lines."""
    return read_rows(LAHMAN_FILE, year, table, column=0, wanted=[code])


def player_rows(year: int, table: str, numbers: Container[str]) -> StoredTable:
    """Some men's part of a table of players' lines. A man's number is his row in that season's people."""
    return read_rows(LAHMAN_FILE, year, table, column=1, wanted=numbers)


def season_leagues(year: int) -> tuple[League, ...]:
    """Every league of that year, the Negro Leagues and the independent clubs included."""
    return _season(year).leagues


def season_clubs(year: int) -> list[Team]:
    return [team for league in season_leagues(year) for team in league.teams]


def scheduled_leagues(year: int) -> tuple[League, ...]:
    """The leagues that a bare year stands for: those whose every game is on record."""
    return tuple(league for league in season_leagues(year) if is_scheduled(league.id))


def is_modern(league: League) -> bool:
    """Whether a bundled league played since 1901, with every game on record. A whole year's leagues count as one."""
    return (league.year or 0) >= FIRST_MODERN_YEAR and all(is_scheduled(team.league_id) for team in league.teams)


def bundled_league(id: str) -> League:
    """1968-AL in any letter case. A bare year gives that season's scheduled leagues as one."""
    if not (found := SEASON_NAME.fullmatch(id)):
        raise KitgenError(f'"{id[:40]}" is not a bundled league. Write a year and a league, such as 1968-AL.')
    year = int(found[1])
    if in_use := _leagues_in_use.get(id):
        return in_use
    if not found[2]:
        return _season(year).major_leagues
    leagues = {league.id: league for league in season_leagues(year)}
    if (league := leagues.get(f"{year}-{found[2].upper()}")) is None:
        raise KitgenError(f'There is no league "{id.strip()}". Choose {listed(leagues, "or")}.')
    return league


def league_id(typed: str) -> str:
    """A bundled league's ID. Unless there is a mistake to explain, it is checked without reading any players."""
    if (found := SEASON_NAME.fullmatch(typed)) and found[2]:
        codes = {row["league"] for row in as_dicts(season_table(int(found[1]), "teams"))}
        if found[2].upper() in codes:
            return f"{found[1]}-{found[2].upper()}"
    return bundled_league(typed).id


@lru_cache(maxsize=2)
def leagues_by_id(ids: frozenset[str]) -> dict[str, League]:
    """For a team whose men come from more years than are kept. Its file may be read again and again."""
    return {id: bundled_league(id) for id in sorted(ids)}


def latest_league() -> League:
    return bundled_league(str(seasons()[-1]))


@lru_cache(maxsize=SEASONS_KEPT)
def _season(year: int) -> _BundledSeason:
    fresh = make_leagues(year, {table: season_table(year, table) for table in _TABLES})
    # Two threads may read one season at once. The second then takes the first one's objects.
    with _reading:
        leagues = tuple(map(_the_one_in_use, fresh))
        majors = tuple(team for league in leagues if is_scheduled(league.id) for team in league.teams)
        as_one = League(id=str(year), name="Major Leagues", year=year, teams=majors, bundled=True)
        return _BundledSeason(leagues, _the_one_in_use(as_one))


def _the_one_in_use(league: League) -> League:
    """The league of this ID that somebody holds; failing that this one, with any of its clubs that somebody holds."""
    teams = tuple(_clubs_in_use.setdefault((team.league_id, *team.codes), team) for team in league.teams)
    return _leagues_in_use.setdefault(league.id, replace(league, teams=teams))
