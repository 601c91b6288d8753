"""A folded booklet has a multiple of four pages. These make up the number, in front of the back cover."""

from kitgen.documents.blocks import Column, Row, Table
from kitgen.documents.booklet import Chapter
from kitgen.render.typeset.page import Page

_LINE = 22
_TITLE_AND_HEADINGS = 62


def spare_pages(page: Page) -> tuple[Chapter, ...]:
    """One page each, the most useful first."""
    rows = (Row(),) * int((page.text_height - _TITLE_AND_HEADINGS) // _LINE)

    def form(title: str, *columns: Column) -> Chapter:
        return Chapter(title, (Table(columns, rows, look="ruled", row_height=_LINE),))

    def side(name: str) -> tuple[Column, Column]:
        return Column(name, flex=1, boxed=True), Column("Runs", 30, align="center", boxed=True)

    return (
        form("Your games", Column("Date", 48), *side("Visitors"), *side("Home")),
        form("House rules", Column("What you changed", flex=1), Column("Since", 54, boxed=True)),
        form("Record book", Column("Feat", flex=3), Column("Who", flex=2, boxed=True), Column("Date", 48, boxed=True)),
    )
