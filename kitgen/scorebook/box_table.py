"""Players' lines from a table.

A row of headings starts each part of it: the batters, the pitchers, or both together. A workbook may have a sheet
for each. A man with nothing beside his name did not play.
"""

from collections.abc import Sequence

from kitgen.errors import KitgenError, Place, Problems
from kitgen.inputs.stat_lines import squeezed
from kitgen.inputs.tables import InputRow, InputTable
from kitgen.scorebook.typed_lines import TypedLine
from kitgen.scorebook.values import Role

_NAME_HEADINGS: dict[str, Role | None] = {
    **dict.fromkeys(("name", "player"), None),
    **dict.fromkeys(("batter", "batters", "batting", "hitter"), "batters"),
    **dict.fromkeys(("pitcher", "pitchers", "pitching"), "pitchers"),
}
_TEAM_HEADINGS = ("team", "club", "side")
_ONLY_PITCHERS = {"ip", "innings", "inningspitched", "outs", "bf"}
_ONLY_BATTERS = {"ab", "atbats", "pa", "rbi"}
_NOT_FIGURES = ("pos", "position", "#", "no", "number", "order", "notes", "")
_TOTALS = ("total", "totals")
_MOST_ROWS = 1000


def read_box_table(tables: Sequence[InputTable]) -> list[TypedLine]:
    problems = Problems()
    lines: list[TypedLine] = []
    for table in tables:
        headings: InputRow | None = None
        for count, row in enumerate(table.rows()):
            if count >= _MOST_ROWS:
                raise KitgenError(f"is past the limit of {_MOST_ROWS:,} rows for one game. Check the file.", row.place)
            if _name_column(row) is not None and len(row.cells) > 1:
                headings = row
            elif headings:
                with problems.gathering():
                    lines += _line(headings, row)
    problems.raise_if_any()
    if not lines:
        advice = 'Head the columns "team", "batter", "ab", "r", "h"; and below them "team", "pitcher", "ip", "r".'
        raise KitgenError(f"has no players' lines. {advice}", Place(tables[0].file))
    return lines


def _name_column(row: InputRow) -> int | None:
    return next((index for index, cell in enumerate(row.cells) if squeezed(cell) in _NAME_HEADINGS), None)


def _line(headings: InputRow, row: InputRow) -> list[TypedLine]:
    """One line, or none."""
    name_column = _name_column(headings)
    name, team, position, cells = row.cell(name_column), "", "", {}
    for index, heading in enumerate(headings.cells):
        word, cell = squeezed(heading), row.cell(index)
        if word in _TEAM_HEADINGS:
            team = cell
        elif word in ("pos", "position"):
            position = cell
        elif cell and index != name_column and word not in _NOT_FIGURES:
            cells[heading] = cell
    if not cells or squeezed(name) in _TOTALS:
        return []
    if not name:
        raise KitgenError("has figures, but no name. Add the player's.", row.place)
    role = _NAME_HEADINGS[squeezed(headings.cell(name_column))] or _role(headings, cells, row.place)
    return [TypedLine(team=team, role=role, name=name, cells=cells, position=position, place=row.place)]


def _role(headings: InputRow, cells: dict[str, str], place: Place) -> Role:
    filled, headed = set(map(squeezed, cells)), set(map(squeezed, headings.cells))
    if filled & _ONLY_PITCHERS and filled & _ONLY_BATTERS:
        raise KitgenError("has both batting and pitching. Give the player a row for each.", place)
    if filled & _ONLY_PITCHERS or (headed & _ONLY_PITCHERS and not headed & _ONLY_BATTERS):
        return "pitchers"
    return "batters"
