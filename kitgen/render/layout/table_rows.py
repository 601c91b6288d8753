"""The rows of a table, each laid out on its grid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from kitgen.documents.blocks import Cell, Row
from kitgen.render.layout.backdrop import RowShape
from kitgen.render.layout.cells import CellIcon, CellSpace, lay_cell
from kitgen.render.layout.context import Context, cached_per_document
from kitgen.render.layout.grid import Grid
from kitgen.render.layout.lettering import LEADING


@dataclass(frozen=True, eq=False)
class RowOutline:
    """A row apart from its words. Tables whose rows have the very same outlines share a backdrop."""

    shape: RowShape
    needed_height: float
    fixed_height: float | None


@cached_per_document(4096)
def _outline(context: Context, shape: RowShape, needed_height: float, fixed_height: float | None) -> RowOutline:
    return RowOutline(shape, needed_height, fixed_height)


@dataclass(slots=True)
class LaidRow:
    outline: RowOutline
    centred: str
    """The marks that stand about its middle."""
    hanging: str
    """The marks that hang from a baseline near its top."""
    icons: Sequence[CellIcon]


class _PlainCells(dict[Cell | str, str]):
    """The marks of the words that have stood in one column. A cell that is more than a line of text is never found."""

    def __init__(self, context: Context, slot: CellSpace) -> None:
        super().__init__({"": ""})
        self._context, self._slot = context, slot

    def __missing__(self, cell: Cell | str) -> str:
        if isinstance(cell, Cell):
            raise KeyError(cell)
        laid = lay_cell(self._context, self._slot, cell)
        if laid.height or laid.icon:
            raise KeyError(cell)
        self[cell] = laid.marks
        return laid.marks


@cached_per_document(1024)
def _plain_cells(context: Context, slot: CellSpace) -> _PlainCells:
    return _PlainCells(context, slot)


class RowSetter:
    """Lays rows on one grid.

    A season's rows seldom come again whole, but their cells do: a name, a position, a rating. So a row of plain words
    is just their marks, joined.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._at_top = grid.body_slots[0].at_top
        level = takewhile(lambda slot: slot.at_top == self._at_top, grid.body_slots)
        self._columns = [_plain_cells(grid.context, slot) for slot in level]
        """The first columns, as far as their words stand level with one another."""
        self._plain_outline = _outline(grid.context, RowShape("body"), _line_height(grid, Row()), None)

    def lay(self, row: Row) -> LaidRow:
        cells, kind, height = row
        if kind != "body" or height is not None or len(cells) > len(self._columns):
            return _lay_any_row(self.grid.context, self.grid, row)
        try:
            words = "".join(map(dict.__getitem__, self._columns, cells))
        except KeyError:
            return _lay_any_row(self.grid.context, self.grid, row)
        if self._at_top:
            return LaidRow(self._plain_outline, "", words, ())
        return LaidRow(self._plain_outline, words, "", ())


@cached_per_document(8192)
def _lay_any_row(context: Context, grid: Grid, row: Row) -> LaidRow:
    shape = RowShape(row.kind)
    centred = hanging = ""
    icons = []
    height = 0.0
    for columns, cell in _placed_cells(row, len(grid.columns)):
        if cell == "" and len(columns) == 1:
            continue
        slot = grid.slot(columns.start, len(columns), row.kind)
        laid = lay_cell(context, slot, cell)
        height = max(height, laid.height)
        if slot.at_top:
            hanging += laid.marks
            if laid.height:
                shape = shape._replace(two_lines=True)
        else:
            centred += laid.marks
        if laid.icon:
            icons.append(laid.icon)
            shape = shape._replace(filled=shape.filled.union(columns))
        if len(columns) > 1:
            shape = shape._replace(joined=shape.joined.union(columns[1:]), filled=shape.filled.union(columns))
        if isinstance(cell, Cell) and cell.shaded:
            shape = shape._replace(shaded=shape.shaded.union(columns))
    is_empty = not (centred or hanging or icons)
    if row.height is None or not is_empty:
        height = max(height, _line_height(grid, row))
    return LaidRow(_outline(context, shape, height, row.height), centred, hanging, icons)


def _placed_cells(row: Row, column_count: int) -> Iterator[tuple[range, Cell | str]]:
    """Each cell, with the columns that it covers. A heading's only cell covers them all."""
    is_banner = row.kind == "heading" and len(row.cells) == 1
    first = 0
    for cell in row.cells:
        if first == column_count:
            raise ValueError(f"A row has more cells than its table's {column_count} columns: {row}")
        end = first + 1
        if is_banner:
            end = column_count
        elif isinstance(cell, Cell):
            end = min(first + cell.span, column_count)
        yield range(first, end), cell
        first = end


def _line_height(grid: Grid, row: Row) -> float:
    height = grid.size * LEADING
    if row.kind == "body":
        return max(height, grid.largest_body_size)
    return height
