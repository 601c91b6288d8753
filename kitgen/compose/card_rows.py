"""The rows that a card prints for a player's own chart, a ladder, or a table of totals."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

from kitgen.compose.cell_phrases import diamond, result_cell
from kitgen.compose.key_phrases import cut_at, one_of, sum_in_brief
from kitgen.compose.rating_phrases import fact_words
from kitgen.documents.blocks import Cell, Column, Row, Table
from kitgen.engine.frame import Frame
from kitgen.rules import charts
from kitgen.rules.conditions import COMPARISONS
from kitgen.rules.dice import Dice
from kitgen.rules.keys import Stretch
from kitgen.rules.own_charts import OwnChart
from kitgen.rules.summed_charts import Ladder, Summed
from kitgen.rules.sums import DiceSum, added_up

GRID_ROWS = 12
"""A card of play numbers has three columns of this many."""
MOST_ROWS = 9
"""A player's own chart with more cells than this is set in two columns."""
_GRID_COLUMNS = 3
_LONGEST_NUMBER = 4
_NUMBERED = re.compile(r"[^\W\d]{2,} ?(\d+)")

Line = tuple[str, charts.Cell]
"""Some rolls, and what they give."""


class Reading(NamedTuple):
    """A chart as one player's card has it."""

    dice: str
    lines: Sequence[Line]


def lines_of(lookup: charts.Lookup) -> list[Line]:
    return [(lookup.dice.describe(rolls) if lookup.dice else "", cell) for rolls, cell in lookup.ranges()]


def dice_on_a_card(dice: Dice, is_cramped: bool = False) -> str:
    if is_cramped or isinstance(dice, DiceSum):
        return str(dice)
    return dice.words


def roll_in_brief(chart: Summed, frame: Frame) -> str:
    return sum_in_brief(chart.roll, partial(fact_words, rules=frame.rules))


def summed_reading(chart: Summed, kind: str, own: Mapping[str, Any], frame: Frame) -> Reading:
    """The card does his own adding, unless a later chart reads the total."""
    if isinstance(chart, Ladder) and any(fact.scope != kind for fact in chart.roll.reads):
        return Reading(roll_in_brief(chart, frame), _ladder_lines(chart, {kind: own}))
    lookup = chart.lookup({kind: own})
    dice = lookup.dice
    assert dice is not None
    if isinstance(dice, DiceSum) and dice.terms and not frame.chart_odds.latest_roll.passes_on(chart):
        bare = added_up(dice.terms, 0)
        lookup = charts.Lookup(bare, {total - dice.plus: cell for total, cell in lookup.cells.items()})
        dice = bare
    return Reading(dice_on_a_card(dice), lines_of(lookup))


def _ladder_lines(chart: Ladder, facts: Mapping[str, Mapping[str, Any]]) -> list[Line]:
    """Someone else adds to the roll, so the first and last lines are open."""
    numbers = [(rung, rung.number(facts)) for rung in chart.rungs]

    def reached(totals: Stretch) -> charts.Cell:
        met = (rung.then for rung, number in numbers if COMPARISONS[rung.sense](one_of(totals), number))
        return next(met, chart.otherwise)

    edges = [number + 1 if rung.sense == "at_most" else number for rung, number in numbers]
    lines = []
    for cell, run in groupby(cut_at(edges), reached):
        parts = list(run)
        lines.append((str(Stretch(parts[0].low, parts[-1].high)), cell))
    return lines


def result_table(lines: Sequence[Line], frame: Frame) -> Table:
    rows = [Row((rolls, result_cell(cell, frame), Cell(icon=diamond(cell, frame)))) for rolls, cell in lines]
    is_wordy = any(" or " in rolls or " to " in rolls for rolls, _ in lines)
    rolls_column = Column(width=58 if is_wordy else 42, align="center", style="bold")
    columns = (rolls_column, Column(flex=1), Column(width=26, align="center"))
    return Table(columns, tuple(rows), size=10.5, row_height=12, max_row_height=19)


# A player's own chart


def is_numbered(chart: OwnChart, frame: Frame) -> bool:
    """Whether every roll gets a line of its own: three dozen of them or nearly, most with a play number."""
    if not GRID_ROWS < len(chart.dice.ways) <= GRID_ROWS * _GRID_COLUMNS:
        return False
    numbers = [_play_number(cell, frame) for cell in chart.cells]
    plays = [cell for cell in chart.shares if cell.name in frame.rules.charts]
    is_brief = max(map(len, numbers)) <= _LONGEST_NUMBER
    return is_brief and len(set(numbers)) == len(numbers) and 2 * len(plays) >= len(numbers)


def _play_number(cell: charts.Cell, frame: Frame) -> str:
    """7, for a chart called Play 7. A plain outcome is what the scorer would write."""
    if isinstance(cell, charts.Result) and cell.name not in frame.rules.charts and not cell.details:
        return frame.OUTCOMES[cell.name].mark or frame.label(cell)
    label = frame.label(cell)
    if numbered := _NUMBERED.fullmatch(label):
        return numbered[1]
    return label


def own_rows_needed(chart: OwnChart, frame: Frame) -> int:
    if is_numbered(chart, frame):
        return ceil(len(chart.dice.ways) / _GRID_COLUMNS)
    lines = min(len(chart.cells), len(chart.dice.ways))
    return lines if lines <= MOST_ROWS else ceil(lines / 2)


def own_table(chart: OwnChart, card: charts.RollTable | None, frame: Frame) -> Table | None:
    """Without a `card` it is a blank. None, for a blank that is just empty lines."""
    if is_numbered(chart, frame):
        return _number_grid(chart, card, frame)
    if card is None:
        return to_fill_in(chart.cells, frame) if len(chart.cells) <= MOST_ROWS else None
    lines = lines_of(card.column(None))
    if len(lines) <= MOST_ROWS:
        return result_table(lines, frame)
    pairs = [(Cell(rolls), result_cell(cell, frame)) for rolls, cell in lines]
    columns = (Column(width=26, align="center", style="bold"), Column(flex=1, wrap=True))
    return Table(columns * 2, _down_the_columns(pairs, 2), size=8.5, row_height=11, max_row_height=19)


def to_fill_in(cells: Sequence[charts.Cell], frame: Frame) -> Table:
    """For a blank card: each result, beside a box for its rolls."""
    return _boxes_for_rolls(tuple(Row(("", result_cell(cell, frame))) for cell in cells))


def blank_rows(count: int) -> Table:
    """For a blank card whose results are written in too."""
    return _boxes_for_rolls((Row(),) * count)


def _boxes_for_rolls(rows: tuple[Row, ...]) -> Table:
    return Table((Column(width=42, boxed=True), Column(flex=1)), rows, "ruled", row_height=12, max_row_height=19)


def _number_grid(chart: OwnChart, card: charts.RollTable | None, frame: Frame) -> Table:
    pairs = []
    for roll in chart.dice.ways:
        number = Cell()
        if card:
            cell = card.columns[None][roll]
            number = Cell(_play_number(cell, frame), "accent" if _is_a_hit(cell, chart) else "bold")
        pairs.append((Cell(chart.dice.label(roll)), number))
    roll_column = Column(flex=1, align="right", style="muted", size=8.5)
    number_column = Column(flex=1.15, align="center")
    ruled_off = Column(flex=1, align="right", style="muted", size=8.5, heavy_rule=True)
    columns = (roll_column, number_column, *(ruled_off, number_column) * (_GRID_COLUMNS - 1))
    return Table(columns, _down_the_columns(pairs, _GRID_COLUMNS), size=10, row_height=10.8, max_row_height=16)


def _is_a_hit(cell: charts.Cell, chart: OwnChart) -> bool:
    counts = chart.shares.get(cell, ()) if isinstance(cell, charts.Result) else ()
    return not {"h", "1b", "2b", "3b", "hr"}.isdisjoint(counts)


def _down_the_columns(pairs: Sequence[tuple[Cell, Cell]], columns: int) -> tuple[Row, ...]:
    depth = ceil(len(pairs) / columns)
    return tuple(Row(tuple(cell for pair in pairs[first::depth] for cell in pair)) for first in range(depth))
