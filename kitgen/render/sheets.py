"""Sheets as a PDF: charts, scoresheets, forms, reports and whole seasons."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple, TypeVar

from kitgen.documents.pieces import INK, Sheet, Sheets
from kitgen.documents.setup import PrintSetup
from kitgen.documents.stock import PAPERS
from kitgen.render.emblem import choose_emblem
from kitgen.render.flow import flow_sheet
from kitgen.render.pdf import Pdf
from kitgen.render.press import Frame, Press
from kitgen.render.result import Rendered

_SIDE, _TOP, _FOOT = 34.0, 32.0, 28.0
_PUNCHED = (52.0, 26.0)
_MARK_ROOM = 150.0
_BATCH = 100

Item = TypeVar("Item")


class _LaidSheet(NamedTuple):
    sheet: Sheet
    pages: list[str]
    size: tuple[float, float]
    left: float
    width: float
    baseline: float


def in_batches(items: Iterator[Item]) -> Iterator[Item]:
    """The same items, made some way ahead. A stage runs much faster while it stays in the processor's cache."""
    size = 1  # The first may be all that is wanted.
    while batch := list(islice(items, size)):
        yield from batch
        size = _BATCH


def render_sheets(sheets: Sheets, setup: PrintSetup, on_page: Callable[[int], None] | None = None) -> Rendered:
    """`on_page` is told how many pages are done."""
    pdf = Pdf(sheets.title)
    press = Press(pdf, setup)
    frame = press.frame(INK)
    logo = choose_emblem(pdf, setup.logo) if setup.logo else None

    @cache
    def credits(width: float) -> tuple[str, float]:
        text = frame.type.fit("\n".join(sheets.credits), "muted", 6, width - _MARK_ROOM, 6, 40)
        return pdf.shared(frame.draw(text, 0, -text.drop)), text.drop

    def laid_out(sheet: Sheet) -> _LaidSheet:
        page = PAPERS[setup.paper][:: -1 if sheet.landscape else 1]
        left, right = _PUNCHED if sheet.punched else (_SIDE, _SIDE)
        width, baseline = page[0] - left - right, page[1] - _TOP - _FOOT
        pages = list(flow_sheet(press, sheet, width, baseline - max(credits(width)[1], 7) - 11, logo))
        return _LaidSheet(sheet, pages, (page[0], page[1]), left, width, baseline)

    starts = []
    for sheet, pages, size, left, width, baseline in in_batches(map(laid_out, in_batches(iter(sheets.sheets)))):
        starts.append(pdf.pages + 1)
        if sheet.bookmark:
            pdf.bookmark(sheet.bookmark)
        for marks in pages:
            number = str(pdf.pages + 1) if sheets.numbered else ""
            foot = credits(width)[0] + _folio(frame, (sheets.game, sheet.mark), number, width)
            pdf.add_page(pdf.moved(marks + pdf.moved(foot, 0, baseline), left, _TOP), *size)
            if on_page:
                on_page(pdf.pages)
    press.forget()
    if not pdf.pages:
        pdf.add_page("", *PAPERS[setup.paper])
    return Rendered(pdf.finish(), tuple(press.notes), pdf.pages, tuple(starts))


def _folio(frame: Frame, names: tuple[str, str], number: str, width: float) -> str:
    words = "  ·  ".join(filter(None, names))
    taken = 4 * len(number) + 7 if number else 0
    room, quick = _MARK_ROOM - 8 - taken, frame.type.quick
    marks = quick(words, "bold", 7, room, (width - taken, 0), "right", "muted")
    if marks is None:
        text = frame.type.fit(words, "bold", 7, room, 0, 2)
        marks = frame.draw(text, width - taken, -text.drop, "right", "muted")
    return marks + (
        quick(number, "bold", 8, _MARK_ROOM, (width, 0), "right")
        or frame.draw(frame.type.fit(number, "bold", 8, _MARK_ROOM), width, 0, "right")
    )
