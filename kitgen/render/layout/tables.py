"""Tables, which grow, shrink, and break across pages."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import fields
from itertools import accumulate
from math import floor
from operator import attrgetter
from typing import Any, NamedTuple

from kitgen.documents.blocks import Column, Table
from kitgen.render.layout.backdrop import draw_backdrop
from kitgen.render.layout.context import Context, cached_per_document
from kitgen.render.layout.grid import Grid
from kitgen.render.layout.stack import LaidBlock, fixed, share_of
from kitgen.render.layout.table_rows import LaidRow, RowOutline, RowSetter
from kitgen.render.pen import HIGHLIGHT

_SHEET_SQUEEZE = 0.92
"""Rows give up this much, and no more, to keep a sheet to one page."""
_A_TALL_ROW = 90
"""Only a row as tall as this is left by itself on a page."""
_A_LINEUP = 14
"""A table of no more rows than this is read as one thing."""
_settings_of = attrgetter(*(field.name for field in fields(Table)[2:]))
"""All that a table has after its columns and its rows."""


class _RowHeights:
    """The least, the usual and the greatest height of each row."""

    def __init__(self, ranges: Sequence[tuple[float, float, float]]) -> None:
        self.least, self.usual, self.greatest = zip(*ranges, strict=True)
        self.total: float = sum(self.usual)
        self.give: float = self.total - sum(self.least)
        self.growth: float = sum(self.greatest) - self.total

    def changed_by(self, change: float) -> tuple[float, ...]:
        """In whole tenths of a point, so that pages which differ by a hair share one backdrop."""
        if change > 0:
            limits, share = self.greatest, share_of(change, self.growth)
        else:
            limits, share = self.least, share_of(-change, self.give)
        exact = [usual + (limit - usual) * share for usual, limit in zip(self.usual, limits, strict=True)]
        return tuple([floor(10 * height + 0.01) / 10 for height in exact])


class _RowPlace(NamedTuple):
    top: float
    height: float
    baseline: float
    """Of the text that hangs from its top."""


def lay_table(context: Context, table: Table, width: float) -> LaidBlock:
    context = context.colored(table.color)
    if not table.columns:
        return fixed("", 0)
    setter = _row_setter(context, table.columns, _settings_of(table), width)
    grid = setter.grid
    if not table.rows:
        return fixed(draw_backdrop(grid, [], []) + grid.title_marks, grid.head_height)
    return _lay_rows(context, grid, list(map(setter.lay, table.rows)))


@cached_per_document(1024)
def _row_setter(context: Context, columns: tuple[Column, ...], settings: tuple[Any, ...], width: float) -> RowSetter:
    return RowSetter(Grid(context, Table(columns, (), *settings), width))


def _lay_rows(context: Context, grid: Grid, rows: Sequence[LaidRow], first_row: int = 0) -> LaidBlock:
    outlines = tuple([row.outline for row in rows])
    ruling = _ruling(context, grid, outlines)
    heights = ruling.heights

    def draw(height: float) -> str:
        backdrop, places = ruling.at(height)
        return backdrop + _highlights(context, grid, places, first_row) + _draw_rows(context, rows, places)

    def split(room: float) -> tuple[LaidBlock, LaidBlock] | None:
        count = _rows_before_break(outlines, heights.usual, room - grid.head_height)
        if not count:
            return None
        return _lay_rows(context, grid, rows[:count], first_row), _lay_rows(
            context, grid, rows[count:], first_row + count
        )

    space = context.measures.around_table * context.scale
    return LaidBlock(
        ruling.usual_height,
        draw,
        give=heights.give,
        growth=heights.growth,
        before=space,
        after=space,
        keeps_whole=len(rows) <= _A_LINEUP,
        split=split,
    )


def _highlights(context: Context, grid: Grid, places: Sequence[_RowPlace], first_row: int) -> str:
    marks = ""
    for row, column in grid.table.marked:
        if not first_row <= row < first_row + len(places):
            continue
        place = places[row - first_row]
        left, right = grid.edges[0], grid.edges[-1]
        if column is not None:
            left, right = grid.edges[column : column + 2]
        marks += context.pen.box(left, place.top, right - left, place.height, HIGHLIGHT, radius=2)
    return marks


def _draw_rows(context: Context, rows: Sequence[LaidRow], places: Sequence[_RowPlace]) -> str:
    pen, marks = context.pen, []
    for row, place in zip(rows, places, strict=True):
        for icon in row.icons:
            marks.append(icon.draw(context, place.top, place.height))
        if row.hanging:
            marks.append(pen.moved(row.hanging, 0, place.baseline))
        if row.centred:
            marks.append(pen.moved(row.centred, 0, place.top + place.height / 2))
    return "".join(marks)


def _rows_before_break(outlines: Sequence[RowOutline], heights: Sequence[float], room: float) -> int:
    """How many stay on this page, or 0 if the table cannot break here. A heading or a total is never stranded."""
    fewest = 1 if max(heights) > _A_TALL_ROW else 2
    count = min(bisect_right(list(accumulate(heights)), room), len(outlines) - fewest)
    while count >= fewest:
        if outlines[count - 1].shape.kind != "heading" and outlines[count].shape.kind != "total":
            return count
        count -= 1
    return 0


class _Ruling:
    """A table apart from the words in its rows. A season's lineups share a few."""

    def __init__(self, context: Context, grid: Grid, outlines: tuple[RowOutline, ...]) -> None:
        self._context, self._grid, self._outlines = context, grid, outlines
        self.heights = _RowHeights([_height_range(context, grid, outline) for outline in outlines])
        self.usual_height = grid.head_height + self.heights.total
        self._drawn: dict[float, tuple[str, list[_RowPlace]]] = {}

    def at(self, height: float) -> tuple[str, list[_RowPlace]]:
        """Its backdrop and its rows' places, when it is that tall."""
        if height not in self._drawn:
            heights = self.heights.changed_by(height - self.usual_height)
            self._drawn[height] = _backdrop_and_places(self._context, self._grid, self._outlines, heights)
        return self._drawn[height]


@cached_per_document(2048)
def _ruling(context: Context, grid: Grid, outlines: tuple[RowOutline, ...]) -> _Ruling:
    return _Ruling(context, grid, outlines)


def _height_range(context: Context, grid: Grid, row: RowOutline) -> tuple[float, float, float]:
    """The least, the usual and the greatest."""
    table = grid.table
    if row.fixed_height is not None:
        height = max(row.needed_height, row.fixed_height * context.scale)
        return height, height, height
    usual = greatest = max(row.needed_height, table.row_height * context.scale)
    if table.max_row_height and row.shape.kind == "body":
        greatest = max(usual, table.max_row_height)
    least = min(usual, grid.size * 1.22) if context.on_card else table.row_height * _SHEET_SQUEEZE
    return max(row.needed_height, least), usual, greatest


@cached_per_document(2048)
def _backdrop_and_places(
    context: Context, grid: Grid, outlines: tuple[RowOutline, ...], heights: tuple[float, ...]
) -> tuple[str, list[_RowPlace]]:
    hanging_sizes = [slot.size for slot, column in zip(grid.body_slots, grid.columns, strict=True) if not column.boxed]
    ascent = max([grid.size, *hanging_sizes]) * 0.8
    places, top = [], grid.head_height
    for outline, height in zip(outlines, heights, strict=True):
        padding = min(2.5, max(0, height - outline.needed_height))
        places.append(_RowPlace(top, height, top + ascent + padding))
        top += height
    backdrop = draw_backdrop(grid, [outline.shape for outline in outlines], heights)
    return context.pen.shared(backdrop) + grid.title_marks, places
