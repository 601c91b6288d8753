from dataclasses import replace
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageStat
from pypdf import PdfReader

from kitgen.documents.blocks import Column, Paragraph, Row, Span, Table
from kitgen.documents.pieces import Card, Deck
from kitgen.documents.setup import PrintSetup
from kitgen.documents.stock import STOCKS
from kitgen.errors import KitgenError
from kitgen.inputs.game_logs.game_log import RETROSHEET_NOTICE
from kitgen.render.cards import render_card_files, render_deck, render_single_cards
from kitgen.render.fonts import FACES
from tests.render.printed import MM, batter, cuts, deck, pages, pitcher

NAMES = ("Christian Encarnacion-Strand", "Łukasz Wałęsa", "Иван Петров", "A&M <b>", r"(Lefty) \ /X9 Do")
USUAL = PrintSetup()


def one(card, setup=USUAL, sides="fronts"):
    rendered = render_single_cards(Deck("One", (card,)), setup, 0, sides)
    return pages(rendered.data)[0], rendered.notes


@pytest.mark.parametrize("name", NAMES)
def test_a_name_prints_whole_as_typed_and_in_one_face(name):
    page, notes = one(batter(name))
    glyphs = page.glyphs(name)
    assert not notes
    assert len({glyph.font for glyph in glyphs}) == 1
    assert min(glyph.size for glyph in glyphs) >= 9
    assert min(glyph.box[1] for glyph in glyphs) > 252 - 36


def test_loose_accents_are_composed():
    assert "José Peña" in one(batter("Jose\u0301 Pen\u0303a"))[0].text


def test_a_name_too_long_for_nine_points_takes_two_lines():
    page, _ = one(batter("Juan Carlos de la Santísima Trinidad Fernández"))
    assert page.middle("Juan")[1] - page.middle("Fernández")[1] > 9
    assert page.glyphs("Juan")[0].size == pytest.approx(9)


def test_an_endless_name_is_cut_short_with_a_note():
    page, notes = one(batter("Wolfeschlegel " * 20))
    assert "…" in page.text
    assert "Wolfeschlegel" in notes[0]
    assert not page.overprinted()


def test_a_letter_that_no_font_has_is_a_box_and_a_note():
    page, notes = one(batter("Oh 王"))
    assert "Oh □" in page.text
    assert '"Oh 王"' in notes[0] and "U+738B" in notes[0] and "Add a font" in notes[0]


def test_the_users_font_supplies_what_the_bundled_ones_lack(tmp_path):
    from fontTools.ttLib import TTFont

    font = TTFont(FACES["serif"].path)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[0x738B] = table.cmap[ord("W")]
    font.save(tmp_path / "mine.ttf")
    page, notes = one(batter("Oh 王"), PrintSetup(fonts=(tmp_path / "mine.ttf",)))
    assert "Oh 王" in page.text and not notes


@pytest.mark.parametrize("kept", [0, 5, 400, 20_000])
def test_a_damaged_font_is_refused_by_name(tmp_path, kept):
    (tmp_path / "bad.ttf").write_bytes(FACES["plain"].path.read_bytes()[:kept])
    with pytest.raises(KitgenError, match=r"bad\.ttf: is not a TrueType font"):
        one(batter("Oh"), PrintSetup(fonts=(tmp_path / "bad.ttf",)))


@pytest.mark.parametrize("stock", [*STOCKS, "60x80mm"])
def test_on_every_stock_text_is_legible_apart_and_inside_the_cut(stock):
    cards = (batter(NAMES[0]), batter("Al", faces=tuple(range(1, 21))), pitcher("Иван Петров"), batter(""))
    rendered = render_single_cards(Deck("All", cards), PrintSetup(stock=stock), 0, "both")
    assert rendered.pages == 8 and not rendered.notes
    for page in pages(rendered.data):
        width, height = page.size
        assert not page.overprinted()
        for glyph in page.glyphs():
            assert glyph.size > 5.99
            assert min(*glyph.box[:2], width - glyph.box[2], height - glyph.box[3]) >= 9


def test_a_card_too_full_for_its_stock_names_one_that_works():
    table = Table((Column(flex=1),), tuple(Row((f"Result {n}",)) for n in range(32)))
    full = Deck("Full", (Card("Bo Fox", blocks=(table,)),))
    with pytest.raises(KitgenError, match=r"Bo Fox cannot stay legible on poker stock\. Use tarot stock"):
        render_deck(full, USUAL)
    assert "Result 31" in pages(render_deck(full, PrintSetup(stock="tarot")).data)[0].text


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("landscape", "across", "down"), [(False, 3, 3), (True, 4, 2)])
def test_cuts_are_centred_true_to_size_and_the_same_on_every_page(paper, landscape, across, down):
    rendered = render_deck(deck(), PrintSetup(paper, landscape=landscape))
    xs, ys = cuts(rendered.data)
    assert rendered.pages == -(-26 // (across * down))
    assert all(cuts(rendered.data, n) == (xs, ys) for n in range(rendered.pages))
    assert [b - a for a, b in pairwise(xs)] == pytest.approx([180] * across, abs=0.02)
    assert [b - a for a, b in pairwise(ys)] == pytest.approx([252] * down, abs=0.02)
    assert (xs[0] + xs[-1], ys[0] + ys[-1]) == pytest.approx(pages(rendered.data)[0].size, abs=0.02)


def test_avery_5371_matches_its_template():
    xs, ys = cuts(render_deck(deck(3), PrintSetup(stock="avery-5371")).data)
    assert xs == pytest.approx([72 * x for x in (0.75, 4.25, 7.75)], abs=0.1 * MM)
    assert ys == pytest.approx([72 * y for y in (0.5, 2.5, 4.5, 6.5, 8.5, 10.5)], abs=0.1 * MM)


def test_the_shop_page_has_bleed_and_a_trim_box():
    reader = PdfReader(BytesIO(render_single_cards(deck(2), USUAL).data))
    assert [(list(page.mediabox), list(page.trimbox)) for page in reader.pages] == [
        ([0, 0, 198, 270], [9, 9, 189, 261])
    ] * 2


def test_spare_slots_hold_blanks_and_the_margins_hold_ruler_and_credits():
    [page] = pages(render_deck(deck(2), USUAL).data)
    assert page.text.count("Porch Ball") == 9
    assert "1 inch" in page.text and "club's own books" in page.text


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_on_a_sheet_with_no_margin_the_credits_stay_whole_on_one_card(paper):
    credits = ("Statistics adapted from the Lahman Baseball Database, © SABR, CC BY-SA 3.0.", RETROSHEET_NOTICE)
    quarters = replace(deck(4), stock="postcard", credits=credits)
    [page] = pages(render_deck(quarters, PrintSetup(paper)).data)
    width, height = page.size
    start, end = page.text.index("Statistics"), page.text.index('.org".')
    boxes = [page.glyph(index).box for index in range(start, end) if not page.text[index].isspace()]
    assert " ".join(credits) in " ".join(page.text.split())
    assert all(left > 9 and right < width / 2 - 9 and foot > height / 2 + 3 for left, foot, right, _ in boxes)
    assert not page.overprinted()


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
def test_every_back_lies_behind_its_own_front(paper, landscape, edge):
    data = render_deck(deck(), PrintSetup(paper, landscape=landscape, backs=edge)).data
    printed, (xs, ys) = pages(data), cuts(data)
    width, height = printed[0].size
    hinge_is_upright = (edge, landscape) in (("long-edge", False), ("short-edge", True))
    for n in range(26):
        sheet, name = n // (8 if landscape else 9), f"Name{n:02}"
        front, back = printed[2 * sheet], printed[2 * sheet + 1]
        (x, y), (back_x, back_y) = front.middle(name), back.middle(name)
        seen_through = (width - back_x, back_y) if hinge_is_upright else (back_x, height - back_y)
        left, foot = max(cut for cut in xs if cut < x), max(cut for cut in ys if cut < y)
        assert seen_through[0] == pytest.approx(left + 90, abs=1)
        assert foot < seen_through[1] < foot + 252
        assert back.glyphs(name)[0].angle == (0 if hinge_is_upright else 180)


def test_a_folded_back_is_the_next_panel_to_its_front():
    [page] = pages(render_deck(replace(deck(1), blanks=()), PrintSetup(backs="fold")).data)
    assert page.middle("Harbor Otters")[0] == pytest.approx(36 + 90, abs=1)
    assert 36 + 180 < page.middle("Bats R")[0] < 36 + 360


def test_separate_files_hold_the_same_pages_as_the_duplex_one():
    both = [page.text for page in pages(render_deck(deck(12), PrintSetup(backs="long-edge")).data)]
    files = render_card_files(deck(12), PrintSetup(backs="long-edge", separate_backs=True))
    assert {name: [page.text for page in pages(file.data)] for name, file in files.items()} == {
        "cards": both[::2],
        "cards-backs": both[1::2],
    }


def test_each_club_has_a_divider_and_a_deck_too_thick_for_one_box_has_a_box_a_club():
    cards = tuple(replace(batter(f"Name{n}"), club=f"Club {'ABCDEF'[n // 30]}") for n in range(180))
    files = render_card_files(Deck("League", cards), PrintSetup(dividers=True, tuck_box=True))
    dividers = "".join(page.text for page in pages(files["cards-dividers"].data))
    assert all(card.title in dividers and card.club in dividers for card in cards)
    assert ["30 cards" in page.text for page in pages(files["cards-box"].data)] == [True] * 6


def test_a_logo_goes_on_the_back(tmp_path):
    Image.new("RGB", (40, 40), "black").save(tmp_path / "logo.png")
    plain, with_logo = (one(pitcher("Al"), PrintSetup(logo=logo), "backs")[0] for logo in (None, tmp_path / "logo.png"))
    assert with_logo.darkness() > plain.darkness() + 0.1


def test_low_ink_cards_are_under_six_percent_dark_and_lit_dice_still_stand_out():
    usual, low = (pages(render_deck(deck(9), PrintSetup(low_ink=on)).data)[0] for on in (False, True))
    assert low.darkness() < 0.06 < usual.darkness()
    page, _ = one(batter("Al"), PrintSetup(low_ink=True))
    top = 252 - page.middle("Hit on")[1] + 7
    lit, unlit = (ImageStat.Stat(page.grey().crop((x, top, x + 78, top + 24))).mean[0] for x in (12, 90))
    assert 255 - lit > 2 * (255 - unlit)


def test_a_pitchers_badge_is_dark_and_a_batters_light():
    light, dark = (
        ImageStat.Stat(one(c)[0].grey().crop((149, 15, 165, 32))).mean[0] for c in (batter("A"), pitcher("A"))
    )
    assert light > dark + 80


def test_a_pale_team_colour_is_darkened_enough_to_read():
    page, _ = one(batter("Al", "#ffffcc"))
    assert page.grey(4).crop((151 * 4, 17 * 4, 163 * 4, 30 * 4)).getextrema()[0] < 135


def test_a_bullet_beside_a_rating_is_larger_than_the_letters():
    card = Card("Otters", kind="team", blocks=(Paragraph((Span("POWER•", underline=True),), size=12),))
    page, _ = one(card, PrintSetup(stock="postcard"))
    assert page.size == (306, 396)
    assert page.glyphs("•")[0].size > 1.5 * page.glyphs("POWER")[0].size


def test_the_file_is_repeatable_unscaled_and_has_its_fonts():
    data = render_deck(deck(3), USUAL).data
    render_deck(Deck("Other", (batter("Łukasz Иван"),)), USUAL)
    assert render_deck(deck(3), USUAL).data == data
    reader = PdfReader(BytesIO(data), strict=True)
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    fonts = reader.pages[0]["/Resources"]["/Font"]
    assert fonts and all("/FontFile2" in fonts[name]["/FontDescriptor"] for name in fonts)
