"""Cards for a team that is not saved yet, or that has mistakes."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from kitgen.errors import KitgenError
from kitgen.inputs.team_files.cells import SECTIONS, CellKey, PlayerRef, TeamCells
from kitgen.inputs.team_files.checking import CellProblem, check_team_text
from kitgen.inputs.team_files.team_text import nested
from kitgen.rules.writing import as_yaml
from kitgen.service.kits.previews import preview_cards
from kitgen.service.kits.request import KitRequest
from kitgen.service.kits.sample_cards import card_of
from kitgen.service.printer.options import PrintOptions
from kitgen.service.references import FileRef, GameRef, Selection
from kitgen.service.results import Output, Preview
from kitgen.service.saving import save
from kitgen.service.teams.editing import TeamDraft, open_team
from kitgen.service.teams.own_teams import add_teams, folder_of, teams_in
from kitgen.service.teams.rows import player_in_row
from kitgen.service.workspace import Workspace

_PICTURES = (("photo",), ("logo",))
_KINDS = {"batters": "batter", "pitchers": "pitcher"}


@dataclass(frozen=True)
class PlayersCard:
    card: Preview | None
    wanted: Sequence[str] = ()
    """What the game needs, of him or of others, before it can print the team."""


def cards_of_unsaved(game: GameRef, output: Output, folder: FileRef) -> Sequence[Preview]:
    """The first of these teams' cards, as they would be if the teams were added to that folder."""
    with _scratch(_teams_in(folder)) as scratch:
        first = add_teams(scratch.file(""), output)[0]
        return preview_cards(KitRequest(Selection(game, [first])), embed_fonts=False)


def players_card(game: GameRef, draft: TeamDraft, player: PlayerRef) -> PlayersCard:
    """As near as can be had. Figures at fault are left out, and then any teammates who stop the team being rated."""
    cells, problems = draft.cells(), draft.problems()
    rows = cells.rows(player.section)
    if not 0 <= player.index < len(rows):
        return PlayersCard(None)
    wanted: list[str] = []
    if not problems:
        try:
            return PlayersCard(_card(game, draft, player))
        except KitgenError as error:
            wanted = [problem.text for problem in error.problems]

    name = PurePosixPath(draft.team.name).name
    folder = folder_of(draft.team)
    beside = _teams_in(folder) | _pictures(folder, cells)
    for alone, row in ((False, player), (True, PlayerRef(player.section, 0))):
        text = _without_mistakes(cells, problems, player, alone=alone)
        try:
            with _scratch(beside | {name: text.encode()}) as scratch:
                return PlayersCard(_card(game, open_team(scratch.team(name)), row), wanted)
        except KitgenError as error:
            own = [problem.text for problem in error.problems]
    return PlayersCard(None, wanted or own)


def _card(game: GameRef, draft: TeamDraft, player: PlayerRef) -> Preview | None:
    """With its back, if there is a picture to see there."""
    cells = draft.cells()
    row = cells.rows(player.section)[player.index]
    printing = PrintOptions()
    if any(key in row or key in cells.team for key in _PICTURES):
        printing = PrintOptions(backs="long-edge")
    request = KitRequest(Selection(game, [draft.team]), printing=printing)
    title = ""
    if read := player_in_row(check_team_text(draft.text, draft.team.name).team, cells, player):
        title = read.distinct_name
    return card_of(request, title, _KINDS[player.section])


def _without_mistakes(cells: TeamCells, problems: Sequence[CellProblem], player: PlayerRef, *, alone: bool) -> str:
    team = {"name": "My Team", **nested(_sound_cells(cells.team, problems, None))}
    for section in SECTIONS:
        rows = {PlayerRef(section, index): row for index, row in enumerate(cells.rows(section))}
        if alone:
            rows = {each: row for each, row in rows.items() if each == player}
        if rows:
            team[section] = [nested(_sound_cells(row, problems, each)) for each, row in rows.items()]
    return as_yaml(team)


def _sound_cells(
    row: Mapping[CellKey, str], problems: Sequence[CellProblem], owner: PlayerRef | None
) -> dict[CellKey, str]:
    faults = [problem.key for problem in problems if problem.player == owner and problem.key not in ((), ("name",))]
    return {key: text for key, text in row.items() if not any(key[: len(fault)] == fault for fault in faults)}


def _teams_in(folder: FileRef) -> dict[str, bytes]:
    return _copies(folder, [PurePosixPath(team.name).name for team in teams_in(folder)])


def _pictures(folder: FileRef, cells: TeamCells) -> dict[str, bytes]:
    names = []
    for row in (cells.team, *cells.batters, *cells.pitchers):
        names += [row[key].replace("\\", "/") for key in _PICTURES if key in row]
    return _copies(folder, names)


def _copies(folder: FileRef, names: Sequence[str]) -> dict[str, bytes]:
    """A file that cannot be read, or that lies outside the folder, is left out."""
    files = {}
    for name in names:
        with suppress(KitgenError, OSError):
            files[name] = FileRef(name, within=folder.path()).path().read_bytes()
    return files


@contextmanager
def _scratch(files: Mapping[str, bytes]) -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory(prefix="kitgen-") as scratch:
        save(Output(files), Path(scratch))
        yield Workspace(Path(scratch))
