"""What several screens share, and what the studio offers because the command line does."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from kitgen.service import rated_game
from kitgen.service.design.compare import RuleChange
from kitgen.studio.screens.design.changes import in_words
from tests.ballpark import ROOT
from tests.studio.asking import downloaded, finished, problems

COMETS = (ROOT / "examples" / "import" / "comets.csv").read_bytes()
GAME = "game=my:games/stoop"


def cells(page, first):
    """The rest of the row that begins so."""
    row = re.search(rf'<th scope="row">{first}</th>(.*?)</tr>', page)
    return re.findall(r"<td>(.*?)</td>", row[1])


def test_emptying_the_deleted_list_spares_what_was_not_seen(client, folder):
    for title in ("Seen", "Unseen"):
        client.post("/design/start?from=porch-ball", data={"title": title})
    client.post("/design/delete?game=my:games/seen")
    (button,) = re.findall(r'data-post="([^"]*/empty)"', client.get("/design").text)
    client.post("/design/delete?game=my:games/unseen")

    client.post(button)
    left = [file.read_text(encoding="utf-8") for file in folder.glob(".studio/*/*/contents/ruleset.yaml")]
    assert ["title: Unseen" in text for text in left] == [True]
    assert client.post("/design/bring-back/1").status_code == 422
    assert client.post("/design/bring-back/2").status_code == 200


def test_a_zipped_spreadsheet_makes_a_team_on_which_everyone_bats(client, folder):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("comets.csv", COMETS)
    zipped.seek(0)
    (key,) = client.post("/teams/tables", data={"file": (zipped, "comets.zip")}).json["tables"]
    assert "go" in finished(client, f"/teams/make?table={key}&lineup=all")
    (team,) = (folder / "teams").iterdir()
    assert team.name == "comets.yaml"
    page = client.get("/?away=my:teams/comets.yaml").text
    assert 'aria-label="Batting 11"' in page


def test_card_sizes_are_offered_in_the_units_that_they_are_sold_in(client):
    page = client.get("/").text
    assert '<option value="tarot">Tarot, 2¾ × 4¾ in</option>' in page
    assert '<option value="a6">A6, 105 × 148 mm</option>' in page


def test_one_drawing_rates_its_clubs_once(client, monkeypatch):
    client.get("/?away=1968-BAL")
    rated, rate_all = [], rated_game._rate_all

    def counting(game, entries):
        rated.extend(entry.team.id for entry in entries)
        return rate_all(game, entries)

    monkeypatch.setattr(rated_game, "_rate_all", counting)
    for part in ("/", "/print/preview", "/print/chances"):
        assert client.get(part).status_code == 200
    assert rated == ["1968-DET", "1968-STL"]


def test_design_shows_ratings_and_the_chances_of_a_roll(client):
    # Willie Horton hit .285, and slugged .543.
    assert cells(client.get("/design/ratings?from=porch-ball").text, "Willie Horton") == ["3", "heavy"]
    assert cells(client.get("/design/dice?roll=2d6").text, "7") == ["6", "16.7%", "58.3%", "58.3%"]
    assert "roll" in problems(client, "/design/dice?roll=banana")


def test_a_game_is_compared_with_its_own_option_on_your_own_teams(client):
    client.post("/design/start?from=ticker-tape", data={"title": "Stoop"})
    for name in ("Otters", "Owls"):
        finished(client, f"/teams/make?way=blank&name={name}")
    (mine,) = client.get("/find-season/or-own-teams?q=my").json["found"]
    compared = finished(client, f"/design/compare?{GAME}&against=itself&season={mine['name']}&options.innings=3")
    assert "<b>Innings</b> <span><del>" in compared["html"]
    assert "<ins>3</ins>" in compared["html"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("charts.hit, column light, roll 2", "Hit chart, column light, roll 2"),
        ("ratings.batter.contact.bands", "Batter’s contact rating, bands"),
        ("option.extra_innings", "Extra innings option"),
    ],
)
def test_a_change_is_put_in_words(keys, words):
    change = in_words(RuleChange(keys, None, "{0: single, .250: home_run}"))
    assert change == RuleChange(words, "not set", "0: single, .250: home run")


def test_a_result_outlasts_a_reload_and_says_when_the_rules_have_changed(studio, client):
    client.post("/design/start?from=porch-ball", data={"title": "Stoop"})
    ruleset = studio.folder / "games" / "stoop" / "ruleset.yaml"
    sound = ruleset.read_text(encoding="utf-8")
    # A fault ends the check before any game is played.
    ruleset.write_text(sound.replace("then: hit", "then: nowhere"), encoding="utf-8")
    page = studio.open(f"/design?{GAME}&view=check&season=1871")
    page.get_by_role("button", name="Check the game").click()
    expect(page.locator(".verdict")).to_contain_text("Stoop")
    expect(page.locator(".findings .fault").first).to_contain_text("Fault. Chart")
    page.reload()
    expect(page.locator("#status")).to_contain_text("Saved")
    expect(page.locator("#check-result:not([data-stale]) .verdict")).to_contain_text("Stoop")

    ruleset.write_text(sound, encoding="utf-8")
    page.reload()
    expect(page.locator("#check-result[data-stale] .verdict")).to_be_visible()


def test_enter_in_the_finder_waits_for_the_last_letter(studio):
    page = studio.open("/teams?way=club")
    finder = page.get_by_role("combobox", name="Club")
    finder.fill("1908 cubs")
    expect(page.get_by_role("option", name="1908 Chicago Cubs")).to_be_visible()
    held = []
    page.route("**/clubs?*", lambda route: held.append(route))
    finder.fill("1908 tigers")
    finder.press("Enter")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(finder).to_have_value("1908 Detroit Tigers")


def test_two_clubs_get_a_packet_each(client):
    chosen = "club=1968-BOS&club=1968-DET&last=1968-04-11"
    first, second = sorted(zipfile.ZipFile(io.BytesIO(downloaded(client, f"/seasons/packet?{chosen}"))).namelist())
    assert "BOS" in first.upper()
    assert "DET" in second.upper()


def test_a_table_of_results_can_have_the_day_first(client):
    for name in ("Otters", "Owls"):
        finished(client, f"/teams/make?way=blank&name={name}")
    chosen = "year=mine&game=three-roll&games=2&opening_day=2026-04-03&seed=5"
    book = finished(client, f"/seasons/scorebooks/start?{chosen}")["go"]
    away, home = re.search(r"<h1>(\w+) at (\w+)</h1>", client.get(f"{book}/games/1").text).groups()
    table = f"date,away,home,away score,home score\n3/4/2026,{away},{home},5,3\n".encode()

    def record(order):
        sent = {"file": (io.BytesIO(table), "results.csv"), "date_order": order}
        return client.post(f"{book}/results", data=sent).status_code

    assert record("mdy") == 422
    assert record("dmy") == 200
