"""Cards, blocks and sheets as SVG, for the booklet. The layout is the one that the PDFs use."""

from collections.abc import Iterable, Sequence
from html import escape

from kitgen.documents.blocks import Block
from kitgen.documents.figures import Icon
from kitgen.documents.pieces import INK, Card, Sheet
from kitgen.documents.setup import PrintSetup
from kitgen.documents.stock import find_stock
from kitgen.render.blocks import lay_stack
from kitgen.render.cards import draw_fronts
from kitgen.render.flow import flow_sheet
from kitgen.render.fonts import Font
from kitgen.render.icons import draw_icon, icon_width
from kitgen.render.palette import PAPER, RULE
from kitgen.render.pen import Paint, Point
from kitgen.render.press import Press

_USUAL = PrintSetup()


class SvgPen:
    def text(self, x: float, baseline: float, text: str, font: Font, size: float, color: str) -> str:
        face = font.face
        # Renderers differ over runs of spaces, but all keep no-break ones.
        kept = escape(text).replace("  ", "\xa0\xa0")
        kept = "\xa0" + kept[1:] if kept.startswith(" ") else kept
        slant = ' font-style="italic"' if face.italic else ""
        return (
            f'<text x="{x:.2f}" y="{baseline:.2f}" font-family="{face.family}" font-weight="{face.weight}"{slant} '
            f'font-size="{size:.3g}" fill="{escape(color)}">{kept}</text>'
        )

    def box(self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0) -> str:
        if width == height == 2 * radius:
            return f'<circle cx="{x + radius:.2f}" cy="{y + radius:.2f}" r="{radius:.2f}" {_painted(paint)}/>'
        corners = f' rx="{radius:.2f}" ry="{radius:.2f}"' if radius else ""
        return f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}"{corners} {_painted(paint)}/>'

    def path(self, points: Sequence[Point], paint: Paint, closed: bool = False) -> str:
        outline = " L".join(f"{x:.2f} {y:.2f}" for x, y in points)
        return f'<path d="M{outline}{" Z" * closed}" {_painted(paint)}/>' if points else ""

    def moved(self, marks: str, x: float, y: float) -> str:
        return f'<g transform="translate({x:.2f} {y:.2f})">{marks}</g>' if marks and (x or y) else marks

    def turned(self, marks: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
        return f'<g transform="translate({x:.2f} {y:.2f}) rotate({-angle:g}) scale({scale:g})">{marks}</g>'

    def shared(self, marks: str) -> str:
        return marks


def _painted(paint: Paint) -> str:
    stroke = f' stroke="{escape(paint.stroke)}" stroke-width="{paint.weight:.2f}"' if paint.stroke else ""
    dashes = ' stroke-dasharray="3 2"' if paint.dashed else ""
    return f'fill="{escape(paint.fill or "none")}"{stroke}{dashes}'


def _svg(marks: str, width: float, height: float) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2f}pt" height="{height:.2f}pt" '
        f'viewBox="0 0 {width:.2f} {height:.2f}" overflow="visible" '
        f'style="font-kerning:none;font-variant-ligatures:none">{marks}</svg>'
    )


def card_svg(card: Card, stock: str | None = None, *, setup: PrintSetup = _USUAL) -> str:
    """At true size, with its edge drawn."""
    size = find_stock(stock or ("postcard" if card.kind == "team" else "poker"))
    press = Press(SvgPen(), setup)
    edge = press.pen.box(0.4, 0.4, size.width - 0.8, size.height - 0.8, Paint(PAPER, RULE, 0.6), 7)
    return _svg(edge + draw_fronts(press, [card], size)[0], size.width, size.height)


def icon_svg(icon: Icon, size: float, color: str = INK, *, setup: PrintSetup = _USUAL) -> str:
    press = Press(SvgPen(), setup)
    width = icon_width(icon, size)
    return _svg(press.pen.moved(draw_icon(press.frame(color), icon, size), width / 2, size / 2), width, size)


def blocks_svg(blocks: Iterable[Block], width: float, color: str = INK, *, setup: PrintSetup = _USUAL) -> str:
    """As tall as the blocks need."""
    press = Press(SvgPen(), setup)
    stack = lay_stack(press.frame(color), blocks, width)
    return _svg(press.pen.moved(stack.draw(press.pen, stack.height), 0, 0.5), width, stack.height + 1)


def sheet_svgs(sheet: Sheet, width: float, height: float, *, setup: PrintSetup = _USUAL) -> list[str]:
    """A sheet laid out again for smaller pages, without margins."""
    return [_svg(marks, width, height) for marks in flow_sheet(Press(SvgPen(), setup), sheet, width, height)]
