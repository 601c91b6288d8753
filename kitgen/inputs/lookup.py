"""Finds the teams and seasons that a command line names, and the league that each team is rated against."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from kitgen.baseball.teams import Entry, League, Team
from kitgen.bundled import bundled
from kitgen.errors import KitgenError, Place, Problems
from kitgen.files import is_file, is_folder
from kitgen.inputs import history
from kitgen.inputs.all_time.franchises import ALL_TIME
from kitgen.inputs.club_names import find_club
from kitgen.inputs.lahman.names import LEAGUES
from kitgen.wording import first_unused

EXAMPLE_FILES = ("harbor-otters.yaml", "prairie-larks.yaml")
"""The away team, then the home team."""

_FILE_NAME = re.compile(r"\.(ya?ml|csv|tsv|xlsx?|txt|zip)$", re.IGNORECASE)


def find_teams(names: Sequence[str]) -> list[Entry]:
    """Each name is a team file, a bundled club, an all-time team, or a season, which stands for its teams."""
    problems = Problems()
    entries: list[Entry] = []
    for name in names:
        with problems.gathering():
            entries += _entries(name)
    problems.raise_if_any()
    return with_unique_ids(entries)


def find_season(name: str) -> list[League]:
    """1968, 1968-AL, 1943-NN2, 1927-all, or a folder of team files, which makes one league."""
    if leagues := bundled_season(name):
        return leagues
    from kitgen.inputs.team_files.folder import read_folder

    return [read_folder(_season_folder(name))[0]]


def season_entries(name: str) -> list[Entry]:
    if leagues := bundled_season(name):
        return [Entry(team, league) for league in leagues for team in league.teams]
    from kitgen.inputs.team_files.folder import read_folder

    return read_folder(_season_folder(name))[1]


def example_entries() -> list[Entry]:
    paths = [bundled("teams") / file for file in EXAMPLE_FILES]
    # In a checkout these are ordinary files, which someone may change while the studio is open.
    contents = tuple(path.read_bytes() for path in paths if is_file(path))
    return list(_examples_as_they_read(tuple(paths), contents))


@lru_cache(maxsize=1)
def _examples_as_they_read(paths: tuple[Path, ...], contents: tuple[bytes, ...]) -> list[Entry]:
    return find_teams([str(path) for path in paths])


def is_season(name: str) -> bool:
    """Whether a name stands for many teams rather than one."""
    return _names_bundled_season(name) or is_folder(name)


def _names_bundled_season(name: str) -> bool:
    found = history.SEASON_NAME.fullmatch(name)
    return found is not None and (found[2] or "MLB").upper() in (*LEAGUES, "ALL", "MLB")


def _entries(name: str) -> list[Entry]:
    if _FILE_NAME.search(name) or is_file(name):
        from kitgen.inputs.team_files.folder import read_entry

        return [read_entry(Path(name))]
    if is_folder(name) and not _names_bundled_season(name):
        try:
            return season_entries(name)
        except KitgenError:
            # A folder of printed output is often named for its club.
            names_a_club = re.fullmatch(r"[0-9]{4}-\w+", name) or ALL_TIME.match(name)
            if not names_a_club or any(Path(name).glob("*.y*ml")):
                raise
    elif is_season(name):
        try:
            return season_entries(name)
        except KitgenError:
            # IND is a league's code, and in other years Indianapolis's.
            if not name.strip().upper().endswith("IND") or is_folder(name):
                raise
    return [bundled_entry(name)]


def bundled_entry(name: str) -> Entry:
    """One season's club, or a franchise's all-time team."""
    if ALL_TIME.search(name):
        from kitgen.inputs.all_time.team import all_time_entry

        return all_time_entry(name)
    team = find_club(name)
    return Entry(team, history.bundled_league(team.league_id))


def bundled_season(name: str) -> list[League]:
    """A bundled season wins over a folder of the same name, which can be written as ./1968."""
    found = history.SEASON_NAME.fullmatch(name)
    if not found:
        return []
    year, code = int(found[1]), (found[2] or "MLB").upper()
    is_bundled = _names_bundled_season(name) and year in history.seasons()
    if is_folder(name) and not is_bundled:
        return []
    if code == "ALL":
        return list(history.season_leagues(year))
    if code == "MLB":
        return list(history.scheduled_leagues(year))
    return [history.bundled_league(name)]


def _season_folder(name: str) -> Path:
    if not is_folder(name):
        raise KitgenError("is not a season. Give a year (1968), a league (1968-AL) or a folder of teams.", Place(name))
    return Path(name)


def with_unique_ids(entries: Sequence[Entry]) -> list[Entry]:
    """Two team files may share a short name. One team that is named twice, to play itself, stays one team."""
    owners: dict[str, Entry] = {}
    unique = []
    for entry in entries:
        id = _unique_id(entry.team, owners)
        if id != entry.team.id:
            entry = replace(entry, team=replace(entry.team, id=id, short=id))
        unique.append(owners.setdefault(id.lower(), entry))
    return unique


def _unique_id(team: Team, owners: Mapping[str, Entry]) -> str:
    def is_anothers(id: str) -> bool:
        return id.lower() in owners and owners[id.lower()].team.place != team.place

    return first_unused(team.id, is_anothers)
