"""A booklet as a PDF, by way of HTML and WeasyPrint."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

from kitgen.documents.booklet import Booklet
from kitgen.documents.setup import PrintSetup
from kitgen.render.booklet.context import BookletContext
from kitgen.render.booklet.fitting import NEARLY_EMPTY, Inside, fitted_pages
from kitgen.render.booklet.html import back_html, inside_html
from kitgen.render.booklet.weasy import Weasy, position
from kitgen.render.result import Rendered


def render_booklet(booklet: Booklet, setup: PrintSetup) -> Rendered:
    """In reading order. Raises `NoPango` on a computer where WeasyPrint cannot load."""
    context = BookletContext(booklet.color, setup, for_browser=False)
    with closing(Weasy(context.assets)) as weasy:
        return _render(booklet, context, weasy)


def _render(booklet: Booklet, context: BookletContext, weasy: Weasy) -> Rendered:
    documents = []

    def inside() -> Inside[Any]:
        document = weasy.lay_out(inside_html(booklet, context))
        documents.append(document)
        last_page, _ = position("end", document)
        return Inside(document.pages, last_page + 1, _nearly_empty(document, context))

    def back(scale: float) -> tuple[Sequence[Any], float]:
        """The picture that follows the text is dropped if it has no room."""
        document = weasy.lay_out(back_html(booklet, context, scale))
        last_page, depth = position("end", document)
        return document.pages[: last_page + 1], depth

    pages = fitted_pages(booklet, context, inside, back)
    return Rendered(weasy.bind(documents[0], pages), tuple(context.notes), len(pages))


def _nearly_empty(document: Any, context: BookletContext) -> int:
    count = 0
    plates = [name for page in document.pages for name in page.anchors if name.startswith("plate-")]
    for plate in plates:
        page_before, depth = position(f"before-{plate}", document)
        plate_page, _ = position(plate, document)
        fill = (depth - context.page.top) / context.page.text_height
        if page_before < plate_page and fill < NEARLY_EMPTY:
            count += 1
    return count
