import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kitgen.service.catalogue import game_names
from tests.ballpark import ROOT
from tests.render.printed import texts
from tests.studio.asking import HOSTILE, problems


def test_it_opens_on_a_finished_kit(studio):
    page = studio.open()
    expect(page.get_by_role("heading", level=1)).to_have_text("Detroit at St. Louis")
    expect(page.get_by_role("img", name="Bob Gibson")).to_be_visible()
    expect(page.locator("#chances")).to_contain_text("Chance of winning: ")
    studio.check_accessibility()


def test_a_found_club_and_a_chosen_lineup_reach_the_scoresheet(studio):
    page = studio.open("/?piece=scoresheet")
    page.get_by_role("combobox", name="Visitors").fill("27 yanks")
    page.get_by_role("option", name="1927 New York Yankees").click()
    studio.settle()
    page.get_by_text("Visitors ·").click()
    page.locator("#away-starter").select_option(label="Herb Pennock")
    studio.settle()
    for _ in range(8):
        page.get_by_role("button", name="Move Babe Ruth up").click()
    studio.settle()
    page.reload()
    studio.settle()
    text = PdfReader(BytesIO(studio.download("Download the scoresheet"))).pages[0].extract_text()
    assert text.index("Babe Ruth") < text.index("Earle Combs")
    assert "Herb Pennock" in text


def test_a_bad_option_is_explained_beside_its_field_and_nothing_else_is_lost(studio):
    page = studio.open("/?away=1975-CIN&away.starter=Gullett&piece=charts")
    page.get_by_text("The rules as written").click()
    page.get_by_label("Innings", exact=True).fill("many")
    page.keyboard.press("Enter")
    studio.settle()
    expect(page.locator("[data-problems='options.innings']")).to_contain_text("whole number")
    expect(page.get_by_text("Don Gullett starts")).to_be_visible()
    studio.check_accessibility()
    page.go_back()
    expect(page.get_by_label("Innings", exact=True)).to_have_value("9")
    expect(page.get_by_role("img", name="Charts, page 1")).to_be_visible()


@pytest.mark.parametrize("screen", ["/?", "/play?new=on&"])
def test_a_lopsided_game_is_pointed_out_until_the_eras_are_levelled(studio, screen):
    address = f"{screen}game=fastball&away=1968-OAK&home=1930-PIT"
    page = studio.open(address)
    caution = page.get_by_text("Batters hit better in the 1930 National League")
    expect(caution).to_be_in_viewport()
    studio.open(f"{address}&options.eras=level")
    expect(caution).to_have_count(0)


def test_a_ticked_card_is_printed_alone(studio):
    page = studio.open()
    page.get_by_label("Print only Al Kaline").check()
    studio.settle()
    text = " ".join(texts(studio.download("Download the cards")))
    assert "Al Kaline" in text
    assert "Norm Cash" not in text


def test_the_whole_kit_downloads_on_a_phone(studio, without_weasyprint):
    studio.page.set_viewport_size({"width": 390, "height": 800})
    page = studio.open("/?piece=booklet")
    expect(page.get_by_role("img", name="Rule booklet, page 2")).to_be_attached()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    studio.check_accessibility()
    text = " ".join(texts(studio.download("Download the kit")))
    assert "Denny McLain" in text
    assert "Lahman" in text


def test_a_name_that_looks_like_markup_stays_text(studio, folder):
    team = (ROOT / "teams" / "harbor-otters.yaml").read_text(encoding="utf-8")
    (folder / "teams").mkdir(parents=True)
    renamed = team.replace("Ines Calder", f'"{HOSTILE}"').replace("name: Harbor Otters", f'name: "{HOSTILE} club"')
    (folder / "teams" / "otters.yaml").write_text(renamed, encoding="utf-8")
    page = studio.open()
    page.get_by_role("combobox", name="Visitors").fill("onerror")
    page.get_by_role("option", name=f"{HOSTILE} club").click()
    studio.settle()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{HOSTILE} club at St. Louis")
    expect(page.get_by_role("img", name=HOSTILE)).to_contain_text("onerror=alert(1)>")
    page.get_by_label("Scoresheet").check()
    studio.settle()
    expect(page.get_by_role("img", name="Scoresheet, page 1")).to_contain_text("<img src=x")
    assert page.locator("img[src=x]").count() == 0


def test_the_printer_is_lined_up_for_the_command_line_too(studio, run):
    page = studio.open("/printer")
    assert len(PdfReader(BytesIO(studio.download("Download the test sheet"))).pages) == 2
    page.get_by_label("The level scale").fill("2")
    page.get_by_label("The upright scale").fill("lots")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("[data-problems='offset_mm']")).to_contain_text("not a number")
    studio.check_accessibility()
    page.get_by_label("The upright scale").fill("−1,5")
    page.get_by_label("The ruler at the side").fill("99")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("status")).to_contain_text("Saved")
    saved = json.loads(run("calibrate", "--json").stdout)
    assert (saved["offset_mm"], saved["scale_percent"], saved["scale_down_percent"]) == ([2, -1.5], 100, 99)


def test_the_printer_profile_can_be_forgotten(client, run):
    run("calibrate", "--offset", "2,-1.5", "--scale", "99", "--paper", "a4")
    assert 'value="-1.5"' in client.get("/printer").text
    page = client.post("/printer/forget", headers={"Origin": "http://127.0.0.1:8642"}, follow_redirects=True)
    assert "Forgotten." in page.text
    saved = json.loads(run("calibrate", "--json").stdout)
    assert (saved["offset_mm"], saved["scale_percent"], saved["paper"]) == ([0, 0], 100, "letter")


@pytest.mark.parametrize("game", game_names())
def test_every_piece_of_every_game_is_previewed(client, game):
    address = f"game={game}&away=1908-CHW&home=1908-DET"
    pieces = re.findall(r'name="piece" value="(.+?)"', client.get(f"/?{address}").text)
    assert len(pieces) >= 5
    for piece in set(pieces) - {"booklet"}:
        assert "<svg" in client.get(f"/print/preview?{address}&piece={piece}").text, piece


def test_a_substitute_takes_a_regulars_place(client):
    sheet = client.get("/print/preview?away=1927-NYY&piece=scoresheet&away.order=ruthba01|durstce01").text
    assert sheet.index("Durst") < sheet.index("Combs") < sheet.index("Gehrig")
    assert (
        "twice"
        in problems(client, "/print/preview?away=1927-NYY&piece=scoresheet&away.order=ruthba01|gehrilo01")["away"]
    )


@pytest.mark.parametrize(
    ("typed", "club"),
    [
        ("68 tig", "1968-DET"),
        ("st. louis card 1934", "1934-STL"),
        ("2004redsox", "2004-BOS"),
        ("1943 grays", "1943-HG"),
    ],
)
def test_a_club_is_found_by_any_part_of_its_name(client, typed, club):
    assert [found["name"] for found in client.get("/clubs", query_string={"q": typed}).json["found"]] == [club]


def test_the_rule_book_is_previewed_with_weasyprint_and_without(client, both_ways):
    preview = client.get("/print/preview?game=backyard&away=1908-CHW&home=1908-DET&piece=booklet").text
    assert preview.count("data:image/png") in (8, 12)


def test_the_backs_can_be_reversed_and_each_club_given_its_own_sheets(studio):
    page = studio.open("/?away=1908-CHW&home=1908-DET")
    page.locator("#printing summary").click()
    for option in ("Backs in reverse order", "Each team on a new sheet", "The same, with no margin"):
        page.get_by_label(option).check()
        studio.settle()
    with ZipFile(BytesIO(studio.download("Download the cards alone"))) as files:
        read = {Path(name).name: PdfReader(BytesIO(files.read(name))).pages for name in files.namelist()}
    assert "Detroit" not in read["cards.pdf"][2].extract_text()
    assert "Detroit" in read["cards-backs.pdf"][0].extract_text()
    assert read["cards-shop-no-bleed.pdf"][0].mediabox.width == 180
