"""A rule booklet as a PDF, or as a page to print from a browser."""

from collections.abc import Sequence
from typing import Any

from kitgen.documents.booklet import Booklet
from kitgen.documents.setup import PrintSetup
from kitgen.render.result import Rendered
from kitgen.render.typeset.desk import Desk
from kitgen.render.typeset.frame import back_html, whole_html
from kitgen.render.typeset.spares import spare_pages
from kitgen.render.typeset.weasy import NoPango, Weasy

__all__ = ["NoPango", "booklet_html", "render_booklet"]

_SMALLER_BACKS = (0.92, 0.84, 0.76)


def booklet_html(booklet: Booklet, setup: PrintSetup) -> str:
    """One file that needs nothing beside it."""
    return whole_html(booklet, Desk(booklet.color, setup, for_browser=True))


def render_booklet(booklet: Booklet, setup: PrintSetup) -> Rendered:
    """In reading order. Its pages are a multiple of four, so the quick reference is on the outside when it is folded.

    Raises `NoPango` on a computer where WeasyPrint cannot load.
    """
    desk = Desk(booklet.color, setup, for_browser=False)
    weasy = Weasy(desk.assets)
    document = weasy.lay_out(whole_html(booklet, desk, spare_pages(desk.page)))
    first_spare, first_back = (_page_of(anchor, document.pages) for anchor in ("spare-1", "back"))
    back = _one_page_back(booklet, desk, weasy, document.pages[first_back:])
    spares = -(first_spare + len(back)) % 4
    pages = [*document.pages[: first_spare + spares], *back]
    return Rendered(weasy.bind(document, pages), tuple(desk.notes), len(pages))


def _page_of(anchor: str, pages: Sequence[Any]) -> int:
    return next(index for index, page in enumerate(pages) if anchor in page.anchors)


def _one_page_back(booklet: Booklet, desk: Desk, weasy: Weasy, full_size: Sequence[Any]) -> Sequence[Any]:
    if len(full_size) == 1:
        return full_size
    for scale in _SMALLER_BACKS:
        pages: Sequence[Any] = weasy.lay_out(back_html(booklet, desk, scale)).pages
        if len(pages) == 1:
            return pages
    note = f'"{booklet.back.title}" is too long for the back of the booklet, so it takes {len(full_size)} pages.'
    desk.notes[note] = None
    return full_size
