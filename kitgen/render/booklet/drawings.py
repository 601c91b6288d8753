"""The kit's own cards, sheets and icons, drawn for a booklet by the layout that prints them."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from kitgen.documents.blocks import Block
from kitgen.documents.figures import Icon, Point
from kitgen.documents.pieces import Card, Sheet
from kitgen.documents.setup import PrintSetup
from kitgen.documents.stock import STOCKS
from kitgen.render.fonts import Font
from kitgen.render.layout.blocks import lay_stack
from kitgen.render.layout.context import Layout
from kitgen.render.layout.deck_pages import draw_fronts
from kitgen.render.layout.flow import flow_sheet
from kitgen.render.layout.icons import draw_icon, icon_width
from kitgen.render.pen import Page, Paint
from kitgen.render.svg import cut_card

if TYPE_CHECKING:
    from PIL.Image import Image


def card_drawing(layout: Layout, card: Card) -> Page:
    """At true size, with its edge drawn."""
    stock = STOCKS[card.designed_for]
    [front] = draw_fronts(layout, [card], stock)
    return cut_card(layout.pen, front, stock)


def icon_drawing(layout: Layout, icon: Icon, size: float, color: str) -> Page:
    width = icon_width(icon, size)
    marks = draw_icon(layout.context(color), icon, size)
    return Page(layout.pen.moved(marks, width / 2, size / 2), width, size)


def block_drawing(layout: Layout, block: Block, width: float, color: str) -> Page:
    """As tall as the block needs, with half a point above and below for its outermost lines."""
    stack = lay_stack(layout.context(color), [block], width)
    return Page(layout.pen.moved(stack.draw(layout.pen, stack.height), 0, 0.5), width, stack.height + 1)


def sheet_drawings(layout: Layout, sheet: Sheet, width: float, height: float) -> list[Page]:
    """A sheet laid out again for smaller pages, without margins."""
    return [Page(marks, width, height) for marks in flow_sheet(layout, sheet, width, height)]


def used_heights(setup: PrintSetup, sheet: Sheet, width: float, height: float) -> list[float]:
    """How far down each of those pages anything is drawn."""
    pages = flow_sheet(Layout(_DepthPen(), setup), sheet, width, height)
    return [min(height, _lowest(marks) + 2) for marks in pages]


def _lowest(marks: str) -> float:
    return max(map(float, marks.split()), default=0)


class _DepthPen:
    """A pen whose only marks are how far down each shape reaches."""

    def letters(self, text: str, font: Font, size: float, color: str, rise: float = 0) -> str:
        return f"{size / 4 - rise} "

    def text(self, x: float, baseline: float, line: Iterable[str]) -> str:
        return self.moved("".join(line), x, baseline)

    def box(self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0) -> str:
        return f"{y + height} "

    def path(self, points: Sequence[Point], paint: Paint, closed: bool = False) -> str:
        return "".join(f"{y} " for _, y in points)

    def picture(self, image: "Image") -> str:
        return "0.5 "

    def photo(self, jpeg: bytes, width: float, height: float) -> str:
        return f"{height} "

    def moved(self, marks: str, x: float, y: float) -> str:
        return self.turned(marks, x, y)

    def turned(self, marks: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
        """Only labels are ever at an angle, and those lie within their figure."""
        if not marks:
            return ""
        return f"{_lowest(marks) * scale + y} "

    def stretched(self, marks: str, across: float, down: float) -> str:
        return self.turned(marks, 0, 0, scale=down)

    def shared(self, marks: str) -> str:
        return marks
