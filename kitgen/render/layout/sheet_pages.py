"""Sheets as whole pages, with their margins, credits and page numbers."""

from collections.abc import Iterator

from kitgen.documents.pieces import INK, Sheet, Sheets
from kitgen.documents.stock import paper_size
from kitgen.render.layout.context import Context, Layout, cached_per_document
from kitgen.render.layout.emblem import Emblem, choose_emblem
from kitgen.render.layout.flow import flow_sheet
from kitgen.render.pen import Page

_TOP, _FOOT = 32.0, 28.0
_SIDES = (34.0, 34.0)
_PUNCHED_SIDES = (52.0, 26.0)
_FOLIO_WIDTH = 150.0
"""Kept at the right of the foot for the game's name, the sheet's mark and the page number."""


def sheet_pages(layout: Layout, sheets: Sheets) -> Iterator[list[Page]]:
    """The pages of each sheet in turn. They are made as they are asked for."""
    logo = None
    if layout.setup.logo:
        logo = choose_emblem(layout.pen, layout.setup.logo)
    first_number = 1
    for sheet in sheets.sheets:
        pages = _pages(layout, sheets, sheet, first_number, logo)
        first_number += len(pages)
        yield pages


def _pages(layout: Layout, sheets: Sheets, sheet: Sheet, first_number: int, logo: Emblem | None) -> list[Page]:
    pen, context = layout.pen, layout.context(INK)
    page_width, page_height = paper_size(layout.setup.paper, sheet.landscape)
    left, right = _PUNCHED_SIDES if sheet.punched else _SIDES
    width = page_width - left - right
    foot_baseline = page_height - _TOP - _FOOT
    credits, credits_height = _credits(context, sheets.credits, width)
    body_height = foot_baseline - max(credits_height, 7) - 11
    names = "  ·  ".join(filter(None, (sheets.game, sheet.mark)))
    pages: list[Page] = []
    for number, body in enumerate(flow_sheet(layout, sheet, width, body_height, logo), first_number):
        foot = credits + _folio(context, names, str(number) if sheets.numbered else "", width)
        marks = pen.moved(body + pen.moved(foot, 0, foot_baseline), left, _TOP)
        pages.append(Page(marks, page_width, page_height, bookmark=() if pages else sheet.bookmark))
    return pages


@cached_per_document(8)
def _credits(context: Context, credits: tuple[str, ...], width: float) -> tuple[str, float]:
    """Their marks, with the last line on the baseline, and how far above it the first line is."""
    fitted = context.fit("\n".join(credits), "muted", 6, width - _FOLIO_WIDTH, least=6, lines=40)
    return context.pen.shared(context.draw(fitted, 0, -fitted.drop)), fitted.drop


def _folio(context: Context, names: str, number: str, width: float) -> str:
    number_marks, number_width = "", 0
    if number:
        number_marks = context.draw(context.fit(number, "bold", 8, _FOLIO_WIDTH), width, 0, "right")
        number_width = 4 * len(number) + 7
    fitted = context.fit(names, "bold", 7, _FOLIO_WIDTH - 8 - number_width, lines=2)
    return context.draw(fitted, width - number_width, -fitted.drop, "right", "muted") + number_marks
