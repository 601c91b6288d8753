"""Sheets as a PDF: charts, scoresheets, forms, reports and whole seasons."""

from collections.abc import Callable
from functools import cache

from kitgen.documents.pieces import INK, Sheets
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

    for sheet in sheets.sheets:
        page_width, page_height = PAPERS[setup.paper][:: -1 if sheet.landscape else 1]
        left, right = _PUNCHED if sheet.punched else (_SIDE, _SIDE)
        width, baseline = page_width - left - right, page_height - _TOP - _FOOT
        credit_marks, drop = credits(width)
        if sheet.bookmark:
            pdf.bookmark(sheet.bookmark)
        for marks in flow_sheet(press, sheet, width, baseline - max(drop, 7) - 11, logo):
            number = str(pdf.pages + 1) if sheets.numbered else ""
            foot = credit_marks + _folio(frame, (sheets.game, sheet.mark), number, width)
            pdf.add_page(pdf.moved(marks + pdf.moved(foot, 0, baseline), left, _TOP), page_width, page_height)
            if on_page:
                on_page(pdf.pages)
    press.forget()
    if not pdf.pages:
        pdf.add_page("", *PAPERS[setup.paper])
    return Rendered(pdf.finish(), tuple(press.notes), pdf.pages)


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
