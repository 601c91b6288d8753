"""Draft leagues in the studio."""

import html
import io

import pytest
import yaml
from playwright.sync_api import expect
from pypdf import PdfReader

from kitgen.service.leagues.reports import check_league
from kitgen.service.workspace import Workspace
from tests.ballpark import ROOT
from tests.studio.asking import HOSTILE, SCRIPT, downloaded, finished

LEAGUES = "/seasons/leagues"
FILE = "scorebooks/example-league.yaml"
OURS = f"league_file={FILE}"
GAME = (
    "kind=game&first.pitchers.1=Curtis Yoon&first.pitchers.1.figure=6"
    "&second.pitchers.1=Earl Tanaka&second.pitchers.1.figure=6"
)
EXAMPLE = (ROOT / "examples" / "league" / "league.yaml").read_text(encoding="utf-8")


@pytest.fixture
def file(client, folder):
    client.post(f"{LEAGUES}/example")
    return folder / FILE


def log(client, entry, league=OURS):
    return client.post(f"{LEAGUES}/log?{league}&day=2026-05-01&{entry}", headers=SCRIPT).json


def text_of(pdf):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)


def test_a_trade_changes_the_rosters_keeps_the_rest_of_the_file_and_is_undone(client, file):
    answer = log(client, "first.gives.1=Desmond Pike&second.gives.1=Otis Kendrick")
    assert "view=check" not in answer["go"]
    herons, badgers = client.get(answer["go"]).text.split("<h2>Quarry Hill Badgers</h2>")
    assert "<span>Otis Kendrick</span>" in herons
    assert "<span>Desmond Pike</span>" in badgers
    text = file.read_text(encoding="utf-8")
    assert [line for line in EXAMPLE.splitlines() if line not in text] == []

    client.post(f"{LEAGUES}/undo?{OURS}")
    assert file.read_text(encoding="utf-8") == EXAMPLE


def test_a_start_without_rest_is_kept_and_shown_as_a_breach(client, file, folder):
    # Sokol started the last game of the example.
    sokol = "first.pitchers.1=Andre Sokol&first.pitchers.1.figure=7"
    tanaka = "second.pitchers.1=Earl Tanaka&second.pitchers.1.figure=6"
    page = client.get(log(client, f"kind=game&{sokol}&{tanaka}")["go"]).text
    breaches = check_league(Workspace(folder).file(FILE)).as_json()["breaches"]
    (unrested,) = [breach for breach in breaches if breach["player"] == "Andre Sokol"]
    assert unrested["rule"] == "starter-rest"
    assert unrested["message"] in html.unescape(page)


def test_a_lineup_is_logged_and_a_fielder_out_of_position_is_a_breach(client, file, folder):
    # Pike's card has first base alone, and Lindqvist's has catcher and first base.
    fielders = {"C": "Abel Quintero", "1B": "Noah Lindqvist", "2B": "Rafa Montoya", "3B": "Theo Brandt"}
    fielders |= {"SS": "Desmond Pike", "LF": "Isaac Dunmore", "CF": "Luis Peña", "RF": "Owen Szabo"}
    lineup = "&".join(f"first.lineup.{position}={name}" for position, name in fielders.items())
    assert "view=check" in log(client, f"{GAME}&{lineup}&first.lineup.DH=Gus Ferrante")["go"]

    game = yaml.safe_load(file.read_text(encoding="utf-8"))["log"][-1]["game"]
    assert game["CAN"]["lineup"][:2] == ["Abel Quintero C", "Noah Lindqvist 1B"]
    assert game["CAN"]["lineup"][-1] == "Gus Ferrante DH"
    assert "lineup" not in game["QUA"]
    breaches = check_league(Workspace(folder).file(FILE)).as_json()["breaches"]
    assert [breach["player"] for breach in breaches if breach["rule"] == "unrated-position"] == ["Desmond Pike"]


def test_a_league_whose_pitchers_bat_is_offered_no_designated_hitter(client, file):
    assert 'name="first.lineup.DH"' in client.get(f"{LEAGUES}?{OURS}&kind=game").text
    file.write_text(f"dh: no\n{EXAMPLE.partition('log:')[0]}", encoding="utf-8")
    page = client.get(f"{LEAGUES}?{OURS}&kind=game").text
    assert 'name="first.lineup.RF"' in page
    assert 'name="first.lineup.DH"' not in page


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("kind=trade", "Nothing changes hands"),
        ("kind=move", "Nobody moves"),
        ("kind=game&first.pitchers.1=Andre Sokol", "Beside Andre Sokol, type the innings pitched"),
        (f"{GAME}&first.lineup.C=Abel Quintero", "nobody at 1B"),
        (f"{GAME}&first.lineup.C=Abel Quintero&first.lineup.DH=Abel Quintero", "twice"),
        ("first.gives.1=Babe Ruth", "no player"),
        ("first.picks=the best", "round 2"),
    ],
)
def test_a_faulty_entry_is_refused_and_leaves_nothing_behind(client, file, entry, words):
    assert words in log(client, entry)["problems"][0]["text"]
    assert file.read_text(encoding="utf-8") == EXAMPLE
    assert list(file.parent.iterdir()) == [file]


def test_a_league_starts_from_a_real_club_and_a_team_of_your_own(client, folder):
    finished(client, "/teams/make?way=blank&name=Otters")
    chosen = {"name": HOSTILE, "entrant": ["1968-DET", "my:teams/otters.yaml"], "draft": "2026-03-07"}
    address = client.post(f"{LEAGUES}/start", query_string=chosen).json["go"]
    page = client.get(address).text
    assert "<span>Al Kaline</span>" in page
    assert "<h2>Otters</h2>" in page
    assert HOSTILE not in page

    log(client, "kind=end", league=address.partition("?")[2])
    (file,) = (folder / "scorebooks").iterdir()
    written = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    assert (written["name"], written["draft"]) == (HOSTILE, "2026-03-07")
    assert written["log"] == [{"date": "2026-05-01", "end": "regular season"}]


def test_the_league_that_is_first_offered_keeps_the_rules(client):
    address = client.post(f"{LEAGUES}/start").json["go"]
    assert "No breaches" in client.get(f"{address}&view=check").text


def test_a_league_prints_and_lends_its_teams_to_the_other_screens(client, file):
    assert "Victor Halloran" in text_of(downloaded(client, f"{LEAGUES}/status?{OURS}"))
    assert "Victor Halloran" in text_of(downloaded(client, f"{LEAGUES}/forms?{OURS}"))
    (herons,) = client.get("/clubs?q=herons").json["found"]
    assert "Victor Halloran" in client.get("/", query_string={"away": herons["name"]}).text


def test_the_file_is_not_saved_over_a_change_that_was_not_seen(client, file):
    answer = client.post(f"{LEAGUES}/file?{OURS}", json={"text": f"{EXAMPLE}# mine", "over": "old"}, headers=SCRIPT)
    assert "changed somewhere else" in answer.json["problems"][0]["text"]
    assert file.read_text(encoding="utf-8") == EXAMPLE


def test_a_league_reaches_no_file_outside_the_workspace(client, file, folder):
    (folder.parent / "outside.yaml").write_bytes((ROOT / "teams" / "harbor-otters.yaml").read_bytes())
    text = "teams:\n  - from: ../../outside.yaml\n"
    (mistake,) = client.post(f"{LEAGUES}/file?{OURS}", json={"text": text, "over": ""}).json["mistakes"]
    assert "outside the workspace" in mistake["text"]
    for name in ("../outside.yaml", "scorebooks"):
        assert client.post(f"{LEAGUES}/delete?league_file={name}").status_code == 422


def test_a_commissioner_logs_a_move_and_mends_the_file(studio):
    page = studio.open(LEAGUES)
    page.get_by_role("button", name="Try an example league").click()
    page.get_by_label("A roster move").check()
    expect(page.get_by_label("The second team")).to_have_count(0)
    page.get_by_label("Canal Street Herons: calls up 1").select_option("Joel Castellan")
    page.get_by_role("button", name="Add it to the log").click()
    expect(page.locator(".verdict")).to_contain_text("breach")
    studio.check_accessibility()

    page.get_by_role("link", name="Show line").first.click()
    expect(page.get_by_role("textbox", name="The league file")).to_be_focused()
    page.keyboard.insert_text(" oops")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".mistake")).to_be_visible()
    studio.check_accessibility()
    page.reload()
    expect(page.get_by_role("textbox", name="The league file")).to_contain_text("oops")
    expect(page.locator("#status")).to_have_text("Not saved yet")
    assert "oops" not in (studio.folder / FILE).read_text(encoding="utf-8")
