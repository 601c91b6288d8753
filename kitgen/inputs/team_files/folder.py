"""Team files together with the league that each is rated against.

That is the team's own `season:`; else its folder, if that holds four teams or more; else the latest bundled season.
A team with `level: own` is first moved to a bundled league's scale, and is then rated against that league.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from kitgen.baseball.levels import on_major_scale
from kitgen.baseball.stand_ins import needs_stand_ins, with_stand_ins
from kitgen.baseball.teams import Entry, League, Team
from kitgen.errors import KitgenError, Message, Place, Problem, Problems, Task
from kitgen.files import SPREADSHEET_SUFFIXES, YAML_SUFFIXES
from kitgen.inputs import history
from kitgen.inputs.team_files.reader import read_team, real_league
from kitgen.inputs.text import read_text
from kitgen.inputs.yaml_file import LARGEST
from kitgen.wording import first_unused, listed

SMALLEST_LEAGUE = 4

_IMPORT = Task("import", "an import")
_TABLES = (*SPREADSHEET_SUFFIXES, ".zip")
_ROSTER = re.compile(r"""^[\s{]*["']?(batters|hitters|pitchers)["']?\s*:""", re.IGNORECASE | re.MULTILINE)
_NOT_A_TEAM = re.compile(r"^(charts|extends|frame|title|teams)\s*:", re.MULTILINE)
_NAMED = re.compile(r"^name\s*:", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class _Folder:
    league: League
    entries: dict[Path, Entry]
    problems: tuple[Problem, ...]


def read_entry(path: Path) -> Entry:
    if path.suffix.lower() in _TABLES:
        raise KitgenError(Message("is not a team file. Make one from it with ", _IMPORT, "."), Place(str(path)))
    team = read_team(path)
    if team.league_id and not team.own_level:
        return Entry(team, history.bundled_league(team.league_id))
    files = team_files(path.parent)
    if len(files) < SMALLEST_LEAGUE or path not in files:
        return entry_alone(team)
    folder = _folder(path.parent, files)
    entry = folder.entries[path]
    # A neighbour's mistakes do not stop this team, but they do change its league.
    if broken := [file.name for file in files if file not in folder.entries]:
        return replace(entry, basis=f"{entry.basis} Left out of the folder, for mistakes: {listed(broken)}.")
    return entry


def entry_alone(team: Team) -> Entry:
    """As it is rated when it is not in a folder of four or more."""
    return _entry(_on_major_scale(team, [team]), League(id="", name=""))


def read_folder(path: Path) -> tuple[League, list[Entry]]:
    """The folder as one league, and an entry for each of its teams in the order of their files."""
    if not (files := team_files(path)):
        advice = Message("Add some with ", _IMPORT, " or ", Task("new team", "a new team"), ".")
        raise KitgenError(Message("holds no team files. ", advice), Place(str(path)))
    folder = _folder(path, files)
    if folder.problems:
        raise KitgenError(folder.problems)
    return folder.league, list(folder.entries.values())


def team_files(folder: Path) -> list[Path]:
    """A ruleset or a league's settings may share the folder, and is passed over."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    except OSError as error:
        raise KitgenError(f"cannot be read: {error.strerror}. Check the folder's name.", Place(str(folder))) from error
    yaml = (path for path in paths if path.suffix.lower() in YAML_SUFFIXES and not path.name.startswith("."))
    return [path for path in yaml if path.is_file() and _is_team(_contents(path))]


def _contents(path: Path) -> str | None:
    try:
        return read_text(path, LARGEST)
    except KitgenError:
        return None


def _is_team(text: str | None) -> bool:
    """A file that cannot be read counts, so that it is reported and not silently dropped."""
    if text is None or text.lstrip().startswith("{"):
        return True
    return not _NOT_A_TEAM.search(text) and bool(_NAMED.search(text) or _ROSTER.search(text))


def _folder(path: Path, files: Sequence[Path]) -> _Folder:
    return _read_folder(path.resolve(), tuple((file, _contents(file)) for file in files))


@lru_cache(maxsize=4)
def _read_folder(folder: Path, files: tuple[tuple[Path, str | None], ...]) -> _Folder:
    """Cached on the files' text, so that two teams named from one folder share one league."""
    problems = Problems()
    read: dict[Path, Team] = {}
    for file, _ in files:
        with problems.gathering():
            read[file] = read_team(file)
    teams = _with_unique_shorts(list(read.values()))
    teams = [_on_major_scale(team, teams) for team in teams]
    pitched = League(id=folder.name, name=folder.name, teams=tuple(t for t in teams if not needs_stand_ins(t)))
    if len(teams) >= SMALLEST_LEAGUE and pitched.teams and all(_has_counts(team) for team in pitched.teams):
        teams = [team if team.league_id else with_stand_ins(team, pitched) for team in teams]
    league = replace(pitched, teams=tuple(teams))
    entries = {file: _entry(team, league) for file, team in zip(read, teams, strict=True)}
    return _Folder(league, entries, tuple(problems.found))


def _has_counts(team: Team) -> bool:
    return bool(team.pitching.get("outs")) and all({"h", "er", "bb", "so"} <= p.stats.keys() for p in team.pitchers)


def _own_level(team: Team, neighbours: Sequence[Team]) -> Sequence[Team]:
    """The teams whose averages set its level: those in its folder, if there are enough."""
    amateurs = [neighbour for neighbour in neighbours if neighbour.own_level]
    return amateurs if len(amateurs) >= SMALLEST_LEAGUE else [team]


def _on_major_scale(team: Team, neighbours: Sequence[Team]) -> Team:
    if not team.own_level:
        return team
    return on_major_scale(team, _own_level(team, neighbours), real_league(team))


def _at_own_level(team: Team, folder: League) -> Entry:
    league, level = real_league(team), _own_level(team, folder.teams)
    averages = "its own averages" if len(level) == 1 else f"the averages of the {len(level)} teams in the folder"
    basis = f"With `level: own`, figures are moved to the scale of the {league.title} by {averages}."
    return Entry(team, league, f"{basis} Cards show the real ones.")


def _entry(team: Team, folder: League) -> Entry:
    if team.own_level:
        return _at_own_level(team, folder)
    if team.eras and not team.league_id and all(batter.season for batter in team.batters):
        return of_many_years(team)
    if team.league_id:
        return Entry(team, history.bundled_league(team.league_id))
    if len(folder.teams) < SMALLEST_LEAGUE:
        return _against_latest(team)
    if folder.batting_stat("avg") is None:
        entry = _against_latest(team)
        return replace(entry, basis=f"{entry.basis} The teams in the folder give no at-bats and hits to average.")
    return Entry(team, folder, f"League averages come from the {len(folder.teams)} teams in the folder.")


def of_many_years(team: Team) -> Entry:
    """A team whose players name their own seasons. A folder of such teams has no averages worth the name."""
    league = history.latest_league()
    basis = f"Each player is rated against their own season. League-wide charts are for the {league.title}."
    return Entry(team, league, basis)


def _against_latest(team: Team) -> Entry:
    league = history.latest_league()
    basis = f"League averages come from the {league.title}, the latest bundled season. Set `season:` to change that."
    return Entry(team, league, basis)


def _with_unique_shorts(teams: Sequence[Team]) -> list[Team]:
    taken: set[str] = set()
    unique = []
    for team in teams:
        short = first_unused(team.short, lambda name: name.lower() in taken)
        taken.add(short.lower())
        if short != team.short:
            team = replace(team, id=short, short=short)
        unique.append(team)
    return unique
