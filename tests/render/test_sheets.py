import re
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from kitgen.documents.blocks import (
    Beside,
    Cell,
    Column,
    Gap,
    Heading,
    PageBreak,
    Paragraph,
    Row,
    RunOn,
    Span,
    Strip,
    Table,
)
from kitgen.documents.figures import Box, Die, Figure, Label, Placed
from kitgen.documents.pieces import Sheet, Sheets
from kitgen.documents.setup import PrintSetup
from kitgen.render.fonts import FACES
from kitgen.render.sheets import render_sheets
from tests.render.printed import pages, scoresheet

USUAL = PrintSetup()


def printed(*blocks, setup=USUAL):
    return pages(render_sheets(Sheets("Test", [Sheet("Charts", blocks)]), setup).data)


def chart(rows, name="Row"):
    return Table((Column("Roll", 60), Column("Result", flex=1)), tuple(Row((f"{name}{n}", "Out")) for n in range(rows)))


def test_a_long_table_repeats_its_headings_and_loses_no_row():
    found = printed(chart(120))
    assert len(found) == 3
    assert all("Roll Result" in page.text for page in found)
    assert re.findall(r"Row(\d+)", " ".join(page.text for page in found)) == [str(n) for n in range(120)]


@pytest.mark.parametrize("filler", range(560, 700, 20))
def test_a_heading_stays_with_its_table(filler):
    found = printed(Figure(10, filler, ()), Heading("Bunts"), chart(30, "Bunt"))
    assert ["Bunts" in page.text for page in found] == ["Bunt0" in page.text for page in found]


def test_a_page_break_starts_a_page_but_never_leaves_an_empty_one():
    found = printed(PageBreak(), Paragraph("First"), PageBreak(), PageBreak(), Paragraph("Second"), PageBreak())
    assert [("First" in page.text, "Second" in page.text) for page in found] == [(True, False), (False, True)]


def test_stacks_too_tall_to_stand_side_by_side_lose_nothing():
    text = " ".join(page.text for page in printed(Beside(((chart(70, "Left"),), (chart(70, "Right"),)))))
    assert (len(re.findall(r"Left\d", text)), len(re.findall(r"Right\d", text))) == (70, 70)


def test_a_long_paragraph_runs_on_to_the_next_page():
    found = printed(Paragraph("word " * 3000))
    assert len(found) > 1
    assert sum(page.text.count("word") for page in found) == 3000


def test_a_stretching_gap_sends_what_follows_to_the_foot():
    [page] = printed(Paragraph("Top"), Gap(stretch=True), Paragraph("Foot"))
    assert page.middle("Foot")[1] < 72


def test_a_shrunken_figure_keeps_its_labels_legible():
    [page] = printed(Figure(3000, 3000, (Box(0, 0, 3000, 3000), Label(500, 500, "Mound", 12))))
    assert page.glyphs("Mound")[0].size == pytest.approx(6)


@settings(max_examples=25)
@given(st.lists(st.text("Wil- .éПШ⅓(\\\n", max_size=120), min_size=4, max_size=4), st.integers(20, 200))
def test_no_text_overprints_its_neighbour_or_leaves_the_page(texts, width):
    a, b, c, d = texts
    table = Table((Column(a, width), Column(b, width, align="right"), Column(flex=1, wrap=True)), (Row((c, d, a)),) * 2)
    blocks = (Heading(a, b, c, 1), table, Strip(d, (a, b, c)), Heading(b, aside=d, level=3), Paragraph(a))
    blocks += (RunOn(a, (b, c, d)),)
    for page in pages(render_sheets(Sheets("Any", [Sheet(c, blocks, d, mark=a)]), USUAL).data):
        assert not page.overprinted()
        assert all(g.size > 5.99 and g.box[0] > 30 and g.box[2] < 582 for g in page.glyphs())


def bench(count):
    return tuple((Span(f"Van Dyke{n}"), Span(f"  3{n}/41", "bold")) for n in range(count))


def test_running_text_that_fits_looks_like_the_paragraph_typed_out():
    spans = (Span("BENCH  ", "label"), Span("Van Dyke0"), Span(" 30/41", "bold"))
    spans += (Span("   Van Dyke1"), Span(" 31/41", "bold"))
    [ours] = printed(RunOn("Bench", bench(2), size=9), Paragraph("Next"))
    [typed] = printed(Paragraph(spans, size=9), Paragraph("Next"))
    assert ours.grey(2).tobytes() == typed.grey(2).tobytes()


def test_running_text_that_is_too_long_breaks_only_between_its_items():
    [page] = printed(RunOn("Bench", bench(30), size=12))
    lines = page.text.replace("\xa0", " ").splitlines()
    assert len(lines) > 3
    assert re.findall(r"Van Dyke(\d+) 3\1/41", "\n".join(lines)) == [str(n) for n in range(30)]
    assert all(glyph.box[2] < 582 for glyph in page.glyphs())


def test_text_that_has_to_be_cut_is_reported():
    sheet = Sheet("Roster", (Table((Column(width=40),), (Row(("far too many words " * 9,)),)),))
    assert "cut short" in render_sheets(Sheets("Test", [sheet]), USUAL).notes[0]


def test_bookmarks_nest_and_repeated_titles_stay_apart():
    paths = [("Detroit", "May", "Boston"), ("Detroit", "May", "Boston"), ("Chicago", "May", "Boston")]
    sheets = (Sheet("Game", (), bookmark=path) for path in paths)
    reader = PdfReader(BytesIO(render_sheets(Sheets("Season", sheets), USUAL).data), strict=True)

    def shape(entries):
        return [shape(e) if isinstance(e, list) else (e.title, reader.get_destination_page_number(e)) for e in entries]

    assert shape(reader.outline) == [
        ("Detroit", 0),
        [("May", 0), [("Boston", 0), ("Boston", 1)]],
        ("Chicago", 2),
        [("May", 2), [("Boston", 2)]],
    ]


def test_every_page_of_a_packet_has_its_own_words_number_and_credits_in_few_bytes():
    def season(games):
        return (scoresheet(f"Game {n}", [f"Batter{(n + i) % 40}x" for i in range(9)]) for n in range(games))

    rendered = render_sheets(Sheets("Season", season(150), "Porch Ball", ("By kind leave.",), True), USUAL)
    assert len(rendered.data) / 150 < 4096
    for n, page in enumerate(pages(rendered.data)):
        assert re.findall(r"Batter(\d+)x", page.text) == [str((n + i) % 40) for i in range(9)] * 2
        assert f"Game {n}" in page.text and "By kind leave." in page.text and page.text.split()[-1] == str(n + 1)


def test_a_repeated_cell_takes_each_sheets_own_colour():
    table = Table((Column(flex=1),), (Row((Cell("WWWW", "accent"),)),), "bare", 60, 80)
    sheets = [Sheet("", (table,), color=color) for color in ("#aa0000", "#0000aa")]
    images = [
        page.page.render().to_pil().convert("RGB") for page in pages(render_sheets(Sheets("", sheets), USUAL).data)
    ]
    assert [sorted(image.getcolors())[-2][1] for image in images] == [(170, 0, 0), (0, 0, 170)]


@pytest.mark.parametrize(("paper", "size"), [("letter", (792, 612)), ("a4", (841.89, 595.28))])
def test_a_landscape_sheet_is_its_paper_turned(paper, size):
    [page] = pages(render_sheets(Sheets("Wide", [Sheet("Wide", (), landscape=True)]), PrintSetup(paper)).data)
    assert page.size == pytest.approx(size, abs=0.01)


def test_a_low_ink_scoresheet_is_under_five_percent_dark():
    [page] = pages(render_sheets(Sheets("Score", [scoresheet()]), PrintSetup(low_ink=True)).data)
    assert page.darkness() < 0.05


@pytest.mark.parametrize("low_ink", [False, True])
def test_dice_colours_differ_in_greyscale(low_ink):
    dice = [Placed(50 + 100 * i, 50, 80, Die(1, 6, color)) for i, color in enumerate(("black", "red", "blue", "white"))]
    [page] = pages(
        render_sheets(Sheets("", [Sheet("", (Figure(544, 100, tuple(dice)),))]), PrintSetup(low_ink=low_ink)).data
    )
    greys = [page.grey().getpixel((34 + 25 + 100 * i, 32 + 50)) for i in range(4)]
    assert min(greys[i + 1] - greys[i] for i in range(3)) > 50


def test_a_designers_faces_replace_the_bundled_ones_even_if_one_file_serves_twice():
    serif = FACES["serif"].path
    [page] = printed(chart(3), setup=PrintSetup(faces=(("display", serif), ("table", serif))))
    assert ["SourceSerif" in page.glyphs(words)[0].font for words in ("Charts", "Row1", "Roll")] == [True, True, False]


def test_a_logo_stands_at_the_right_of_the_title(tmp_path):
    Image.new("RGB", (40, 40), "black").save(tmp_path / "logo.png")
    [page] = printed(chart(3), setup=PrintSetup(logo=tmp_path / "logo.png"))
    assert page.grey().getpixel((560, 45)) == 0


def test_a_line_break_in_a_cell_does_not_shrink_its_type():
    [page] = printed(Table((Column(flex=1),), (Row(("Upper\nLower",)),), size=11))
    assert page.glyphs("Lower")[0].size == pytest.approx(11)
    assert page.middle("Upper")[1] > page.middle("Lower")[1] + 9


def test_low_ink_washes_out_a_picture_but_keeps_its_outline_and_white_lettering():
    sign = Figure(544, 200, (Box(0, 0, 544, 200, None, "ink"), Label(20, 150, "OUT", 120, color="paper")))
    usual, low = (printed(sign, setup=PrintSetup(low_ink=on))[0] for on in (False, True))
    assert low.darkness() < usual.darkness() / 3
    assert low.grey().crop(low.box_on_screen("OUT")).getextrema()[0] < 60
