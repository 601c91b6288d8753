"""Layouts for a table of one column, whose rows ask questions or tell stories."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from kitgen.compose.cell_phrases import cell_words
from kitgen.compose.charts.checks import grids_in
from kitgen.compose.charts.printer import ChartPrinter
from kitgen.compose.phrases import percent
from kitgen.documents.blocks import Block, Cell, Column, Row, Table
from kitgen.engine.frame import Frame
from kitgen.rules import charts
from kitgen.rules.dice import Dice
from kitgen.rules.kit_schema import is_spelt_out
from kitgen.wording import capitalized

CellStretch = tuple[list[int], charts.Cell]

_SIZE = 10
_ODDS_COLUMN = Column("Odds", width=27, align="right", style="muted", size=7.5)


def story_layout(chart: charts.Chart, printer: ChartPrinter) -> list[Block]:
    if not isinstance(chart, charts.RollTable) or chart.by is not None:
        return []
    if _mostly_asks(chart):
        table = question_table(chart, stretches_of(chart), printer)
        return [table, *grids_in(chart, printer.frame), *printer.notes(printer.result_key(chart), chart.note)]
    return [story_table(chart, printer), *grids_in(chart, printer.frame), *printer.notes(chart.note)]


def _mostly_asks(chart: charts.RollTable) -> bool:
    """Under Ask, Yes and No, a table that is mostly stories would read as nonsense."""
    questions = [cell for cell in chart.cells if isinstance(cell, charts.Question)]
    if not questions:
        return False
    stories = [cell for cell in chart.cells if _story(cell)]
    return len(questions) >= len(stories) or any(cell.title for cell in questions)


def _story(cell: charts.Cell) -> str:
    if isinstance(cell, charts.Result):
        return cell.say
    return ""


def stretches_of(chart: charts.RollTable, only: Collection[int] | None = None) -> list[CellStretch]:
    """Neighbouring rolls that share a row."""
    found: list[CellStretch] = []
    for roll, cell in chart.columns[None].items():
        if only is not None and roll not in only:
            continue
        if found and _share_a_row(found[-1][1], cell, chart.dice):
            found[-1][0].append(roll)
        else:
            found.append(([roll], cell))
    return found


def _share_a_row(first: charts.Cell, second: charts.Cell, dice: Dice) -> bool:
    """Sorted dice are looked up one roll at a time, so their rows are joined only where the designer joined them."""
    if dice.reading == "sorted":
        return first is second
    return first == second


def _row(dice: Dice, rolls: Sequence[int], cells: Sequence[Cell | str], printer: ChartPrinter) -> Row:
    printed = [dice.describe(rolls), *cells]
    if printer.with_odds:
        printed.append(percent(dice.chance(rolls)))
    return Row(tuple(printed))


def _table(roll_width: float, columns: Sequence[Column], rows: Sequence[Row], printer: ChartPrinter) -> Table:
    printed = [Column("Roll", width=roll_width, align="center", style="bold", size=11, wrap=True), *columns]
    if printer.with_odds:
        printed.append(_ODDS_COLUMN)
    return Table(tuple(printed), tuple(rows), size=_SIZE, row_height=printer.row_height)


def question_table(
    chart: charts.RollTable, stretches: Sequence[CellStretch], printer: ChartPrinter, wide: bool = True
) -> Table:
    """Each roll's question, with its results for yes and no. One that is not `wide` fits half a page."""
    rows = []
    for rolls, cell in stretches:
        if isinstance(cell, charts.Question):
            question = Cell(printer.frame.label(cell))
            cells = [question, printer.result_cell(cell.then), printer.result_cell(cell.otherwise)]
        else:
            cells = [Cell(_story(cell), "muted"), replace(printer.result_cell(cell), span=2)]
        rows.append(_row(chart.dice, rolls, cells, printer))
    if wide:
        longest = max((len(chart.dice.describe(rolls)) for rolls, _ in stretches), default=0)
        roll_width = min(max(5 * longest + 6, 56), 80)
        question_size, answer_flex = 10.0, 1
    else:
        roll_width = 38
        question_size, answer_flex = 9.5, 0
    columns = (
        Column("Ask", width=60, flex=2, size=question_size, wrap=True),
        Column("Yes", width=56, flex=answer_flex, wrap=True),
        Column("No", width=56, flex=answer_flex, wrap=True),
    )
    return _table(roll_width, columns, rows, printer)


def story_table(chart: charts.RollTable, printer: ChartPrinter, max_row_height: float | None = None) -> Table:
    """Each roll's result, and its story if it has one."""
    dice = chart.dice
    if dice.count == 1:
        stretches = [(chart.column(None).rolls_for(cell), cell) for cell in chart.cells]
    else:
        stretches = stretches_of(chart)
    with_stories = any(_story(cell) for _, cell in stretches)
    rows = []
    longest_label = 0
    for rolls, cell in stretches:
        label = _label(cell, printer.frame)
        cells: list[Cell | str] = [label]
        if with_stories and not isinstance(cell, charts.Result):
            # A chart written in a cell has no story, and needs that column's width.
            cells = [Cell(label, span=2)]
        else:
            longest_label = max(longest_label, len(label))
            if with_stories:
                cells.append(_story(cell))
        rows.append(_row(dice, rolls, cells, printer))

    result = Column("Result", width=min(4.5 * longest_label + 10, 150), style="bold", wrap=True)
    columns = [result._replace(flex=1)]
    if with_stories:
        columns = [result, Column(width=40, flex=1, size=9.5, wrap=True)]
    longest_roll = max(len(dice.describe(rolls).split(" to ")[0]) for rolls, _ in stretches)
    roll_width = min(max(5.4 * longest_roll + 12, 38), 90)
    return replace(_table(roll_width, columns, rows, printer), max_row_height=max_row_height)


def _label(cell: charts.Cell, frame: Frame) -> str:
    if isinstance(cell, charts.Result) and not is_spelt_out(cell.name, frame.rules):
        return frame.label(cell)
    return capitalized(cell_words(cell, frame))
