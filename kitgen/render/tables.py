"""Tables: rows on a grid, which grow, shrink, and break across pages."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import floor
from typing import NamedTuple

from kitgen.documents.blocks import Cell, Row, Table
from kitgen.documents.figures import ScoringDiamond
from kitgen.render.cells import CellIcon, SetCell, Slot, depends_on_accent, set_cell
from kitgen.render.grid import Grid, RowShape, place_icon
from kitgen.render.press import Frame
from kitgen.render.stack import Laid

_PLAIN_SHAPES = {kind: RowShape(kind) for kind in ("body", "total", "heading")}
_SHEET_SQUEEZE = 0.92
"""Rows give up this much, and no more, to keep a sheet to one page."""
_FEWEST_ROWS_APART = 2

_Place = tuple[Slot, dict[object, SetCell]]


class _SetRow(NamedTuple):
    shape: RowShape
    middle: str
    top: str
    icons: list[CellIcon]
    needs: float
    fixed_height: float | None


class _Setter:
    """Sets rows on one grid. It serves every accent colour, since few cells depend on that."""

    def __init__(self, frame: Frame, table: Table, width: float) -> None:
        self.grid = Grid(frame, table, width)
        self.backdrops: dict[object, str] = {}
        self._places: dict[tuple[int, int, str], _Place] = {}
        self._single = {kind: [self._place(i, 1, kind) for i in range(len(table.columns))] for kind in _PLAIN_SHAPES}

    def _place(self, index: int, span: int, kind: str) -> _Place:
        if (index, span, kind) not in self._places:
            slot = self.grid.slot(index, span, kind)
            self._places[index, span, kind] = slot, self.grid.frame.press.memory("cells").setdefault(slot, {})
        return self._places[index, span, kind]

    def row(self, frame: Frame, row: Row) -> _SetRow:
        places, shape = self._single[row.kind], _PLAIN_SHAPES[row.kind]
        middle = top = ""
        icons: list[CellIcon] = []
        needs, index, count = 0.0, 0, len(places)
        banner = row.kind == "heading" and len(row.cells) == 1
        for cell in row.cells:
            span = count if banner else 1 if isinstance(cell, str) else min(cell.span, count - index)
            slot, known = places[index] if span == 1 else self._place(index, span, row.kind)
            marks, height, icon, shaded = known.get(cell) or _set(frame, slot, known, cell)
            if slot.at_top:
                top += marks
            else:
                middle += marks
            if height > needs:
                needs = height
            if icon and icon.icon is slot.icon and (not marks or isinstance(icon.icon, ScoringDiamond)):
                icon = None  # The backdrop has it.
            if icon or shaded or span > 1:
                shape = self._reshaped(shape, range(index, index + span), bool(icon), shaded)
                icons += [icon] if icon else []
            index += span
        return _SetRow(shape, middle, top, icons, needs, row.height)

    def _reshaped(self, shape: RowShape, columns: range, has_icon: bool, shaded: bool) -> RowShape:
        covered = set(self.grid.icon_columns).intersection(columns) if has_icon or len(columns) > 1 else set()
        return RowShape(
            shape.kind,
            shape.joined.union(columns[1:]),
            shape.filled | covered,
            shape.shaded.union(columns) if shaded else shape.shaded,
        )


def _set(frame: Frame, slot: Slot, known: dict[object, SetCell], cell: Cell | str) -> SetCell:
    key = (cell, frame.accent) if depends_on_accent(slot, cell) else cell
    if key not in known:
        known[key] = set_cell(frame, slot, cell)
    return known[key]


def _setter(frame: Frame, table: Table, width: float) -> _Setter:
    """Found by the identity of the columns if possible, since hashing twenty of them is slow."""
    memory = frame.press.memory("grids")
    rest = (width, frame.scale, frame.on_card, table.look, table.size, table.row_height, table.sub_line)
    found: tuple[_Setter, object] | None = memory.get((id(table.columns), rest))
    if found is None:
        setter = memory.get((table.columns, rest))
        if setter is None:
            setter = memory[table.columns, rest] = _Setter(frame, table, width)
        # Holding the columns keeps their id from passing to another tuple.
        found = memory[id(table.columns), rest] = (setter, table.columns)
    return found[0]


def lay_table(frame: Frame, table: Table, width: float) -> Laid:
    frame = frame.colored(table.color)
    if not table.columns:
        return Laid(0, lambda _: "")
    setter = _setter(frame, table, width)
    return _lay_rows(frame, table, setter, [setter.row(frame, row) for row in table.rows])


def _row_heights(frame: Frame, table: Table, rows: Sequence[_SetRow]) -> tuple[list[float], list[float], list[float]]:
    """The least, the usual and the greatest height of each row."""
    scale = frame.scale
    usual = table.row_height * scale
    greatest = max(usual, table.max_row_height or 0)
    tightest = min(usual, frame.size(table.size) * 1.22) if frame.on_card else usual * _SHEET_SQUEEZE
    lows, highs, mids = [], [], []
    for row in rows:
        needs = row.needs
        if row.fixed_height is not None:
            low = mid = high = max(needs, row.fixed_height * scale)
        else:
            low, mid = (needs if needs > tightest else tightest), (needs if needs > usual else usual)
            high = greatest if greatest > mid and row.shape.kind == "body" else mid
        lows.append(low)
        mids.append(mid)
        highs.append(high)
    return lows, mids, highs


def _lay_rows(frame: Frame, table: Table, setter: _Setter, rows: Sequence[_SetRow]) -> Laid:
    lows, mids, highs = _row_heights(frame, table, rows)
    head, natural = setter.grid.head_height, sum(mids)
    give, growth = natural - sum(lows), sum(highs) - natural

    def draw(height: float) -> str:
        change = height - head - natural
        limits, reach = (highs, growth) if change > 0 else (lows, give)
        share = min(1, abs(change) / reach) if reach > 0.01 else 0
        # Tenths of a point, so that pages which differ by a hair share one backdrop.
        heights = [floor(10 * (m + (limit - m) * share) + 0.01) / 10 for m, limit in zip(mids, limits, strict=True)]
        return _draw_rows(frame, setter, rows, heights)

    def split(room: float) -> tuple[Laid, Laid] | None:
        count = min(bisect_right(list(accumulate(mids)), room - head), len(rows) - _FEWEST_ROWS_APART)
        while count > 0 and (rows[count - 1].shape.kind == "heading" or rows[count].shape.kind == "total"):
            count -= 1
        if count < _FEWEST_ROWS_APART:
            return None
        return _lay_rows(frame, table, setter, rows[:count]), _lay_rows(frame, table, setter, rows[count:])

    space = (3 if frame.on_card else 5) * frame.scale
    return Laid(head + natural, draw, give, growth, space, space, split=split)


def _draw_rows(frame: Frame, setter: _Setter, rows: Sequence[_SetRow], heights: list[float]) -> str:
    grid, moved = setter.grid, frame.pen.moved
    shapes = tuple([row.shape for row in rows])
    key = (shapes, tuple(heights), frame.accent if grid.icon_columns else "")
    backdrop = setter.backdrops.get(key)
    if backdrop is None:
        backdrop = setter.backdrops[key] = frame.pen.shared(grid.backdrop(frame, shapes, heights))
    marks, y = [backdrop], grid.head_height
    for row, height in zip(rows, heights, strict=True):
        for icon in row.icons:
            marks.append(place_icon(frame, icon, y, height))
        if row.top:
            marks.append(moved(row.top, 0, y + grid.size * 0.8 + min(2.5, max(0, height - row.needs))))
        if row.middle:
            marks.append(moved(row.middle, 0, y + height / 2))
        y += height
    return "".join(marks)
