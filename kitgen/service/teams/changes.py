"""Changes to a team file that are saved one by one, and can be taken back.

A change says what it was typed over. If the file has been changed elsewhere, the change still goes in, unless it would
replace something that the user has not seen.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from kitgen.errors import KitgenError
from kitgen.inputs.spellings import tidy
from kitgen.inputs.team_files.cells import CellKey, Section, TeamCells
from kitgen.service.references import TeamRef
from kitgen.service.teams.batting_order import batting_order
from kitgen.service.teams.editing import (
    AddPlayer,
    Edit,
    MovePlayer,
    PlayerRef,
    RemovePlayer,
    SetLineup,
    SetPlayerCell,
    SetTeamCell,
    TeamDraft,
    open_team,
)
from kitgen.service.teams.own_teams import folder_of
from kitgen.service.teams.undoing import change
from kitgen.service.uploads import PICTURE, keep_upload
from kitgen.service.workspace import Workspace

_NAME = ("name",)


class TypedOverAnother(KitgenError):
    """The cell has been changed elsewhere since the user saw it."""


@dataclass(frozen=True)
class SeenPlayer:
    """A player as the user saw him. His name finds him again if the rows have moved."""

    section: Section
    index: int
    name: str

    def find_in(self, cells: TeamCells) -> PlayerRef:
        numbers = [number for number, row in enumerate(cells.rows(self.section)) if row.get(_NAME, "") == self.name]
        if self.index in numbers:
            return PlayerRef(self.section, self.index)
        if len(numbers) == 1:
            return PlayerRef(self.section, numbers[0])
        raise KitgenError(f"{self.name or 'That player'} has been renamed or removed somewhere else.")


def set_cell(team: TeamRef, player: SeenPlayer | None, key: CellKey, text: str, over: str | None = None) -> str:
    """A player's cell, or else the team's. With no `over`, it replaces whatever is there. Returns the text as kept."""
    text = tidy(text)

    def edits(cells: TeamCells) -> list[Edit]:
        edit: Edit = SetTeamCell(key, text)
        now = cells.team.get(key, "")
        if player:
            if key == _NAME and _is_renamed_already(cells, player, text):
                return []
            row = player.find_in(cells)
            edit, now = SetPlayerCell(row, key, text), cells.rows(row.section)[row.index].get(key, "")
        if over is not None and now not in (over, text):
            raise TypedOverAnother(f'It has been changed to "{now}" somewhere else.')
        return [edit]

    # Typing in one cell is saved at each pause, and taken back as one step.
    _change(team, "your typing", edits, joins=repr((player and (player.section, player.index), key)))
    return text


def _is_renamed_already(cells: TeamCells, player: SeenPlayer, name: str) -> bool:
    """A change is sent again if the page was reloaded before its answer came."""
    return [row.get(_NAME) for row in cells.rows(player.section)[player.index : player.index + 1]] == [name]


def set_picture(team: TeamRef, player: SeenPlayer | None, name: str, data: bytes) -> None:
    """A player's photo, or else the team's logo."""
    open_team(team)  # No picture is kept for a team that is not there.
    kept = keep_upload(Workspace(folder_of(team).path()), PICTURE, name, data)
    key = ("photo",) if player else ("logo",)
    set_cell(team, player, key, kept.name)


def add_player(team: TeamRef, section: Section, name: str) -> None:
    _change(team, f"adding {name}", lambda cells: [AddPlayer(section, name)])


def remove_player(team: TeamRef, player: SeenPlayer) -> None:
    _change(team, f"removing {player.name}", lambda cells: [RemovePlayer(player.find_in(cells))])


def move_player(team: TeamRef, player: SeenPlayer, places: int) -> None:
    """Down the list, or up it if `places` is negative."""

    def edits(cells: TeamCells) -> list[Edit]:
        row = player.find_in(cells)
        return [MovePlayer(row, row.index + places)]

    _change(team, f"moving {player.name}", edits)


def put_in_lineup(team: TeamRef, place: int, key: str) -> None:
    """For a team whose batting order is a list of names. A batter who is in it already changes places."""

    def changed(before: TeamDraft) -> str:
        entries = list(before.cells().lineup)
        order = batting_order(before)
        if not 0 <= place < len(entries):
            raise KitgenError("The batting order has been changed somewhere else. Choose again.")
        if key in order.places:
            other = order.places.index(key)
            entries[place], entries[other] = entries[other], entries[place]
        elif key in order.hitters:
            entries[place] = replace(order.hitters[key].entry, pos=entries[place].pos)
        else:
            raise KitgenError(f"{key} has been renamed or removed somewhere else.")
        return before.after([SetLineup(tuple(entries))]).text

    change(team, "the batting order", changed)


def drop_lineup(team: TeamRef) -> None:
    _change(team, "the batting order", lambda cells: [SetLineup(())])


def _change(team: TeamRef, words: str, edits: Callable[[TeamCells], Sequence[Edit]], joins: str = "") -> None:
    change(team, words, lambda before: before.after(edits(before.cells())).text, joins)
