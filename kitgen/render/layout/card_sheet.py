"""Where cards stand on a sheet of paper, and the guides, ruler and credits around them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from kitgen.documents.figures import Point
from kitgen.documents.setup import PrintSetup
from kitgen.documents.stock import INCH, MM, Stock, paper_size
from kitgen.errors import KitgenError, Message, Setting
from kitgen.render.layout.card_front import LARGE_CARD
from kitgen.render.layout.context import Context
from kitgen.render.palette import MUTED, RULE
from kitgen.render.pen import Paint, Pen, line

_LEAST_MARGIN = 0.25 * INCH
_ARM = 5.0
_MARGIN_FOR_TEXT = 26.0


@dataclass(frozen=True)
class CardGrid:
    """Slots without gaps, centred on the page."""

    page: tuple[float, float]
    slot: tuple[float, float]
    columns: int
    rows: int

    @property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def is_sideways(self) -> bool:
        return self.page[0] > self.page[1]

    @property
    def left(self) -> float:
        return (self.page[0] - self.columns * self.slot[0]) / 2

    @property
    def top(self) -> float:
        return (self.page[1] - self.rows * self.slot[1]) / 2

    def corner(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        return self.left + column * self.slot[0], self.top + row * self.slot[1]

    @property
    def cuts_down(self) -> list[float]:
        """The x of each."""
        return [self.left + column * self.slot[0] for column in range(self.columns + 1)]

    @property
    def cuts_across(self) -> list[float]:
        """The y of each."""
        return [self.top + row * self.slot[1] for row in range(self.rows + 1)]

    def filled(self, pen: Pen, faces: Sequence[str]) -> str:
        """One face in each slot, from the top left."""
        return "".join(pen.moved(face, *self.corner(index)) for index, face in enumerate(faces))


def plan_grid(stock: Stock, setup: PrintSetup) -> CardGrid:
    """As many as fit, with the paper whichever way holds more. A folded card takes a slot twice as wide."""
    slot = (stock.width, stock.height)
    upright, sideways = paper_size(setup.paper), paper_size(setup.paper, landscape=True)
    if setup.backs == "fold":
        slot = (2 * stock.width, stock.height)
    elif stock.template and stock.template.paper == setup.paper:
        return CardGrid(upright, slot, stock.template.columns, stock.template.rows)
    pages = [sideways] if setup.landscape else [upright, sideways]
    grids = [CardGrid(page, slot, _fitting(page[0], slot[0]), _fitting(page[1], slot[1])) for page in pages]
    best = max(grids, key=lambda grid: grid.count)
    if not best.count:
        raise _too_large(stock, setup)
    return best


def _too_large(stock: Stock, setup: PrintSetup) -> KitgenError:
    card, paper = f"{stock.name} card", f"{setup.paper.capitalize()} paper"
    if setup.backs == "fold":
        card = f"folded {card}"
    if setup.landscape:
        paper += " turned sideways"
    advice = Message("Choose a smaller ", Setting("stock", "card size"), ".")
    return KitgenError(Message(f"A {card} does not fit on {paper}. ", advice))


def _fitting(page: float, slot: float) -> int:
    return int((page - 2 * _LEAST_MARGIN + 0.01) / slot)


def cut_guides(pen: Pen, grid: CardGrid, setup: PrintSetup) -> str:
    guides = _whole_lines(grid) if setup.cut_lines else _corner_crosses(grid)
    marks = "".join(line(pen, start, end, MUTED, 0.3) for start, end in guides)
    if setup.backs == "fold":
        for left in grid.cuts_down[:-1]:
            fold = left + grid.slot[0] / 2
            marks += pen.path(((fold, grid.top), (fold, grid.cuts_across[-1])), Paint(None, RULE, 0.3, dashed=True))
    return marks


def _whole_lines(grid: CardGrid) -> Iterator[tuple[Point, Point]]:
    for x in grid.cuts_down:
        yield (x, grid.top - _ARM), (x, grid.cuts_across[-1] + _ARM)
    for y in grid.cuts_across:
        yield (grid.left - _ARM, y), (grid.cuts_down[-1] + _ARM, y)


def _corner_crosses(grid: CardGrid) -> Iterator[tuple[Point, Point]]:
    """A cross at every corner, so that the first cut does not take the other guides away with it."""
    for x, y in product(grid.cuts_down, grid.cuts_across):
        yield (x, y - _ARM), (x, y + _ARM)
        yield (x - _ARM, y), (x + _ARM, y)


def margin_notes(context: Context, grid: CardGrid, title: str, credits: Sequence[str]) -> str:
    """The ruler in one margin and the credits in the opposite one: whichever pair of margins is wider."""
    pen, (width, height) = context.pen, grid.page
    margin = max(grid.left, grid.top)
    if margin < _MARGIN_FOR_TEXT:
        return _inset_notes(context, grid, credits)
    sideways = grid.left >= grid.top
    length = (height - 2 * max(grid.top, 24)) if sideways else (width - 2 * max(grid.left, 24))
    text = context.fit("  ".join(credits), "muted", 6, length, least=6, lines=max(1, int((margin - 17) / 7.1)))
    name = context.fit(title, "bold", 7, length - 290)
    ruler_and_name = pen.moved(ruler(context), 0, -8) + context.draw(name, length, -9, "right", "muted")
    credit_marks = context.draw(text, 0, 12.5)
    if sideways:
        foot = (height + length) / 2
        return pen.turned(ruler_and_name, grid.left, foot, 90) + pen.turned(credit_marks, width - grid.left, foot, 90)
    left = (width - length) / 2
    return pen.moved(ruler_and_name, left, grid.top) + pen.moved(credit_marks, left, height - grid.top)


def _inset_notes(context: Context, grid: CardGrid, credits: Sequence[str]) -> str:
    """Stock that fills the sheet has no margin, so the credits go at the foot of the first card.

    The ruler lies on the line between the cards, where cutting takes most of it away.
    """
    baseline = grid.top + grid.slot[1] - (8 if grid.rows > 1 else 11.5)
    marks = ""
    if grid.rows > 1 and grid.columns > 1:
        inch = _rule(context, "1 inch", INCH, parts=4, height=2)
        marks += context.pen.moved(inch, grid.left + grid.slot[0] + 12, baseline + 8)
    text = context.fit("  ".join(credits), "muted", 6, grid.slot[0] - 24, lines=grid.columns)
    if len(text.lines) == 2 and _has_a_deep_foot(grid, context.layout.setup):
        return marks + context.draw(text, grid.left + grid.slot[0] / 2, baseline - 4, "center")
    # What the first card has no room for runs on to its neighbours.
    for column, words in enumerate(text.lines):
        marks += context.draw(
            replace(text, lines=[words]), grid.left + (column + 0.5) * grid.slot[0], baseline, "center"
        )
    return marks


def _has_a_deep_foot(grid: CardGrid, setup: PrintSetup) -> bool:
    """Whether two lines fit under the first card's own words, away from the paper's edge."""
    return grid.rows > 1 and min(grid.slot) > LARGE_CARD and setup.backs != "fold"


def ruler(context: Context) -> str:
    """An inch and three centimetres, standing on y = 0."""
    centimetres = context.pen.moved(_rule(context, "3 cm", 30 * MM, parts=3, height=5), INCH + 24, 0)
    advice = context.draw(context.fit("Print at actual size (100%).", "muted", 6, 90), INCH + 30 * MM + 48, -0.5)
    return _rule(context, "1 inch", INCH, parts=4, height=5) + centimetres + advice


def _rule(context: Context, label: str, length: float, parts: int, height: float) -> str:
    marks = line(context.pen, (0, 0), (length, 0), MUTED, 0.4)
    for tick in range(parts + 1):
        x = length * tick / parts
        tick_height = height if tick in (0, parts) else height / 2
        marks += line(context.pen, (x, 0), (x, -tick_height), MUTED, 0.4)
    return marks + context.draw(context.fit(label, "muted", 6, 30), length + 3, -0.5)


def true_to_size(pen: Pen, marks: str, page: tuple[float, float], setup: PrintSetup) -> str:
    """Makes up for the printer's own scale, about the middle of the page."""
    if setup.scale == (1, 1):
        return marks
    (width, height), (across, down) = page, setup.scale
    if width > height:
        across, down = down, across
    return pen.moved(pen.stretched(marks, across, down), width * (1 - across) / 2, height * (1 - down) / 2)
