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


class SheetsPdf:
    """One file of sheets. Whatever was laid out to count its pages is not laid out again to print them."""

    def __init__(self, title: str, setup: PrintSetup) -> None:
        self._pdf = Pdf(title)
        self._layout = Layout(self._pdf, setup)

    def page_counts(self, sheets: Sheets) -> list[int]:
        """How many pages each sheet would take."""
        return [len(pages) for pages in sheet_pages(self._layout, sheets)]

    def finish_with(self, sheets: Sheets) -> Rendered:
        pdf, layout = self._pdf, self._layout
        starts = []
        next_page = 1
        for pages in made_ahead(sheet_pages(layout, sheets)):
            starts.append(next_page)
            next_page += len(pages)
            for page in pages:
                pdf.add_page(page)
        if not starts:
            pdf.add_page(Page("", *PAPERS[layout.setup.paper]))  # A PDF must have a page.
        layout.clear_caches()  # A season's are large, and writing the file needs the room.
        return replace(pdf.finish(layout.notes), starts=tuple(starts))


def render_sheets(sheets: Sheets, setup: PrintSetup) -> Rendered:
    return SheetsPdf(sheets.title, setup).finish_with(sheets)
