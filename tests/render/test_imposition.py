from io import BytesIO

import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

from kitgen.render.collation import Batch, collate
from kitgen.render.imposition import impose, saddle_order
from kitgen.render.result import Rendered


def numbered(pages, size=(396, 612), word="page"):
    """Each page says its number in its top left corner."""
    data = BytesIO()
    canvas = Canvas(data, size)
    for number in range(1, pages + 1):
        canvas.drawString(20, size[1] - 30, f"{word}{number}")
        canvas.showPage()
    canvas.save()
    return Rendered(data.getvalue(), pages=pages)


def halves(page):
    (width, height), text = page.get_size(), page.get_textpage()
    return tuple(text.get_text_bounded(left, 0, left + width / 2, height).strip() for left in (0, width / 2))


def test_seven_pages_fold_from_two_sheets():
    folded = pdfium.PdfDocument(impose(numbered(7).data, "letter").data)
    assert [halves(side) for side in folded] == [
        ("", "page1"),
        ("page2", "page7"),
        ("page6", "page3"),
        ("page4", "page5"),
    ]
    assert folded[0].get_size() == (792, 612)


def test_a5_pages_meet_at_the_fold_of_an_a4_sheet():
    folded = impose(numbered(4, (419.53, 595.28)).data, "a4")
    side = pdfium.PdfDocument(folded.data)[1]
    text = side.get_textpage()
    left, right = (text.get_charbox(text.search(word).get_next()[0])[0] for word in ("page2", "page3"))
    assert side.get_size() == pytest.approx((841.89, 595.28), abs=0.01)
    assert (right - left, right) == pytest.approx((419.53, 841.89 / 2 + 20), abs=1)
    assert PdfReader(BytesIO(folded.data)).viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"


@given(st.integers(1, 80))
def test_leafing_through_the_nested_sheets_reads_the_pages_in_order(pages):
    sides = saddle_order(pages)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    inward = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    outward = [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]
    assert inward + outward == [*range(1, pages + 1), *[None] * (-pages % 4)]


def test_one_sided_pages_get_blank_backs_and_every_batch_starts_a_sheet():
    batches = (
        Batch("Charts", numbered(2, (612, 792), "chart")),
        Batch("Odd", numbered(3, (612, 792), "odd"), "long-edge"),
        Batch("Cards", numbered(2, (612, 792), "card"), "long-edge"),
    )
    joined = collate("Kit", batches, "long-edge")
    pages = [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(joined.data)]
    assert pages == ["chart1", "", "chart2", "", "odd1", "odd2", "odd3", "", "card1", "card2"]
    assert 2 * sum(batch.sheets for batch in batches) == joined.pages


def inked_corner(page):
    picture = page.render().to_pil().convert("L").point(lambda shade: 255 - shade)
    left, top, _, _ = picture.getbbox()
    return left > picture.width / 2, top > picture.height / 2


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_both_sides_of_a_booklet_sheet_have_their_tops_at_the_same_edge(flip):
    joined = collate("Kit", [Batch("Booklet", numbered(2, (792, 612)), "short-edge")], flip)
    front, back = pdfium.PdfDocument(joined.data)
    assert front.get_size() == back.get_size() == (612, 792)
    # Stood upright, a top runs down a long side. Turning over on the long edge swaps those sides; the short keeps them.
    assert (inked_corner(front)[0] != inked_corner(back)[0]) == (flip == "long-edge")
