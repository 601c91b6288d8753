"""Cards and sheets as SVG, from the same layout as the PDFs.

Each page stands alone: it carries the fonts that it uses, which come to a few hundred kilobytes. A web page that shows
many inline can pass `embed_fonts=False`, and serve `font_css` once.
"""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from kitgen.documents.pieces import Card, Deck, Sheets
from kitgen.documents.setup import PrintSetup
from kitgen.documents.stock import Stock, stock_for
from kitgen.render.fonts import Face, all_faces
from kitgen.render.layout.context import Layout
from kitgen.render.layout.deck_pages import deck_pages, draw_backs, draw_fronts
from kitgen.render.layout.sheet_pages import sheet_pages
from kitgen.render.palette import PAPER, RULE
from kitgen.render.pen import Page, Paint, Pen
from kitgen.render.svg_pen import SvgPen, face_attributes, svg_element


@dataclass(frozen=True)
class SvgPages:
    pages: tuple[str, ...]
    notes: tuple[str, ...]
    """What the user should know: a letter that no font has, or text that was cut short."""


def sheets_svg(sheets: Sheets, setup: PrintSetup, *, embed_fonts: bool = True) -> SvgPages:
    """The pages of `render_sheets`."""
    layout = Layout(SvgPen(), setup)
    pages = chain.from_iterable(sheet_pages(layout, sheets))
    return _finished(layout, [_on_paper(layout.pen, page) for page in pages], embed_fonts)


def deck_svg(deck: Deck, setup: PrintSetup, *, embed_fonts: bool = True) -> SvgPages:
    """The pages of `render_deck`."""
    layout = Layout(SvgPen(), setup)
    return _finished(layout, [_on_paper(layout.pen, page) for page in deck_pages(layout, deck)], embed_fonts)


def card_svg(card: Card, setup: PrintSetup, stock: str = "poker", *, embed_fonts: bool = True) -> SvgPages:
    """One card with its edge drawn: the front, and then the back if the setup has backs. `stock` is its deck's."""
    layout = Layout(SvgPen(), setup)
    size = stock_for(stock, setup)
    faces = draw_fronts(layout, [card], size)
    if setup.backs:
        faces += draw_backs(layout, [card], size)
    return _finished(layout, [cut_card(layout.pen, face, size) for face in faces], embed_fonts)


def font_css(setup: PrintSetup) -> str:
    """A style sheet with every font that a page might use."""
    return "".join(map(_font_rule, all_faces(setup)))


def cut_card(pen: Pen, face: str, stock: Stock) -> Page:
    """A card's face inside the outline that it has once it is cut out."""
    edge = pen.box(0.4, 0.4, stock.width - 0.8, stock.height - 0.8, Paint(PAPER, RULE, 0.6), radius=7)
    return Page(edge + face, stock.width, stock.height)


def _on_paper(pen: Pen, page: Page) -> Page:
    return page._replace(marks=pen.box(0, 0, page.width, page.height, Paint(PAPER)) + page.marks)


def _finished(layout: Layout, pages: Iterable[Page], embed_fonts: bool) -> SvgPages:
    layout.clear_caches()  # They refer back to the layout, so they would wait for the garbage collector.
    svgs = []
    for page in pages:
        marks = page.marks
        if embed_fonts:
            used = [face for face in all_faces(layout.setup) if face_attributes(face) in marks]
            marks = f"<style>{''.join(map(_font_rule, used))}</style>{marks}"
        svgs.append(svg_element(marks, page.width, page.height))
    return SvgPages(tuple(svgs), tuple(layout.notes))


def _font_rule(face: Face) -> str:
    data = b64encode(face.path.read_bytes()).decode()
    return (
        f'@font-face{{font-family:"{face.family}";font-weight:{face.weight};font-style:{face.css_style};'
        f'src:url("data:font/ttf;base64,{data}")}}'
    )
