"""The workbook in which a game's players' lines are typed."""

from collections.abc import Iterable
from pathlib import Path

from kitgen.documents.workbook import Field, Tab, Workbook
from kitgen.engine.reports import line_headings
from kitgen.render.workbook import render_workbook
from kitgen.service.references import FileRef
from kitgen.service.results import Output
from kitgen.service.saving import Saved, save
from kitgen.service.scorebooks.boxes import box_scores
from kitgen.service.scorebooks.grids import Grid, line_grids
from kitgen.service.scorebooks.workbooks import Fields, number_field

_HOW_TO_TYPE = (
    "Leave the row empty for anyone who did not play. A club's first pitcher with figures is its starter.",
    "Write 6.2 for six and two-thirds innings. HURT is the number of games that a player will miss.",
)


def lines_workbook(file: FileRef, number: int) -> Output:
    """It has the names, and any lines so far. `record_game` reads it back."""
    (box,) = box_scores(file, [number])
    fields: Fields = {(1, 1): Field(box.title, "title")}
    fields |= {(row, 1): Field(note, "note") for row, note in enumerate(_HOW_TO_TYPE, 2)}
    row = len(fields) + 2
    for grid in line_grids(file, number):
        fields |= _grid(grid, row)
        row += len(grid.rows) + 2
    widths = {column: 6.5 for _, column in fields} | {1: 14, 2: 26}
    workbook = Workbook(box.title, (Tab("Lines", fields, widths),))
    return Output({f"game-{number}-lines.xlsx": render_workbook(workbook).data})


def _grid(grid: Grid, top: int) -> Fields:
    headings = ["Team", grid.role.removesuffix("s").title(), "Pos", *line_headings(grid.columns)]
    fields: Fields = {(top, column): Field(text, "heading") for column, text in enumerate(headings, 1)}
    for row, man in enumerate(grid.rows, top + 1):
        cells = [number_field(man.cells.get(key, ""), "input") for key in grid.columns]
        named = [Field(grid.team), Field(man.name), Field(man.position or None, "number")]
        fields |= {(row, column): cell for column, cell in enumerate([*named, *cells], 1)}
    return fields


def save_lines_workbooks(file: FileRef, numbers: Iterable[int], folder: Path) -> Saved:
    """One that is there already may have been typed in, so it is left alone."""
    files = {name: data for number in numbers for name, data in lines_workbook(file, number).files.items()}
    fresh = {name: data for name, data in files.items() if not (folder / name).exists()}
    notes = [f"{folder / name} is there already, and was left as it is." for name in files if name not in fresh]
    return save(Output(fresh, notes), folder, overwrite=False)
