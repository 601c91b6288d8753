"""Sheets as a PDF: charts, scoresheets, forms, reports and whole seasons."""

from dataclasses import replace

from kitgen.documents.pieces import Sheets
from kitgen.documents.setup import PrintSetup
from kitgen.documents.stock import PAPERS
from kitgen.render.batches import made_ahead
from kitgen.render.layout.context import Layout
from kitgen.render.layout.sheet_pages import sheet_pages
from kitgen.render.pdf import Pdf
from kitgen.render.pen import Page
from kitgen.render.result import Rendered


def page_counts(sheets: Sheets, setup: PrintSetup) -> list[int]:
    """How many pages each sheet takes."""
    return [len(pages) for pages in sheet_pages(Layout(Pdf(sheets.title), setup), sheets)]


def render_sheets(sheets: Sheets, setup: PrintSetup) -> Rendered:
    pdf = Pdf(sheets.title)
    layout = Layout(pdf, setup)
    starts = []
    next_page = 1
    for pages in made_ahead(sheet_pages(layout, sheets)):
        starts.append(next_page)
        next_page += len(pages)
        for page in pages:
            pdf.add_page(page)
    if not starts:
        pdf.add_page(Page("", *PAPERS[setup.paper]))  # A PDF must have a page.
    layout.clear_caches()  # A season's are large, and writing the file needs the room.
    return replace(pdf.finish(layout.notes), starts=tuple(starts))
