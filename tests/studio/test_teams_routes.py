"""The My teams screen, asked without a browser."""

import html
import io
import re
import time
import zipfile

import pytest
import yaml
from PIL import Image

from kitgen.inputs.lookup import find_teams
from kitgen.service.ratings import rate_teams
from kitgen.service.references import GameRef, Selection
from kitgen.service.teams.grid import in_plain_words
from kitgen.service.workspace import Workspace

SCRIPT = {"X-Studio": "script"}
TEAM = "team=my:teams/otters.yaml"
INES = {"section": "batters", "index": 0, "name": "Ines Calder"}
OTTERS = """\
name: Otters  # the harbour club
season: 1908-AL
batters:
  - {name: Ines Calder, pos: SS, ab: 400, h: 120, 2b: 20, 3b: 2, hr: 10, bb: 30}  # our captain
  - {name: Tom Reyes, pos: C, ab: 300, h: 70, 2b: 9, 3b: 0, hr: 4, bb: 12}
"""


@pytest.fixture
def otters(folder):
    file = folder / "teams" / "otters.yaml"
    file.parent.mkdir(parents=True)
    file.write_bytes(OTTERS.encode())
    return file


def type_in(client, key, text, over, player=INES, team=TEAM):
    typed = {"player": player, "key": [key], "text": text, "over": over}
    return client.post(f"/teams/cell?{team}", json=typed, headers=SCRIPT).json


def make(client, choices):
    job = client.post(f"/teams/make?{choices}", headers=SCRIPT).json["job"]
    while not (status := client.get(job).json).get("finished"):
        time.sleep(0.02)
    return status


def upload(client, address, name, data, **fields):
    return client.post(address, data={"file": (io.BytesIO(data), name), **fields}, headers=SCRIPT).json


def read(file):
    return yaml.load(file.read_bytes(), yaml.BaseLoader)


def words_of(page):
    return html.unescape(re.sub(r"<[^>]*>", " ", page.text))


def test_a_change_alters_one_figure_and_can_be_taken_back(client, otters):
    type_in(client, "hr", "1", "10")
    type_in(client, "hr", "15", "1")
    assert otters.read_bytes() == OTTERS.replace("hr: 10", "hr: 15").encode()
    client.post(f"/teams/player/remove?{TEAM}", json=INES)
    assert b"Ines" not in otters.read_bytes()
    client.post(f"/teams/undo?{TEAM}")
    client.post(f"/teams/undo?{TEAM}")
    assert otters.read_bytes() == OTTERS.encode()


def test_a_change_made_elsewhere_is_kept_and_is_never_typed_over_unseen(client, otters):
    heading, ines, tom = OTTERS.replace("hr: 10", "hr: 30").rstrip().split("\n  - ")
    otters.write_bytes(f"{heading}\n  - {tom}\n  - {ines}\n".encode())

    assert type_in(client, "bb", "44", "30") == {"kept": "44"}
    assert '"30"' in type_in(client, "hr", "11", "10")["refused"]
    assert [(man["hr"], man["bb"]) for man in read(otters)["batters"]] == [("4", "12"), ("30", "44")]

    otters.write_bytes(otters.read_bytes() + b"park: The Dock\n")
    assert client.post(f"/teams/undo?{TEAM}", headers=SCRIPT).json["problems"]
    assert read(otters)["park"] == "The Dock"


def test_a_mistake_is_saved_and_marked_and_the_others_still_have_cards(client, otters):
    type_in(client, "hr", "lots", "10")
    assert read(otters)["batters"][0]["hr"] == "lots"
    assert 'Ines Calder: HR is "lots"' in words_of(client.get(f"/teams?{TEAM}"))
    assert "Needs mending" in client.get("/teams").text
    assert 'aria-label="Tom Reyes"' in client.get(f"/teams/card?{TEAM}&player=batters-1").text


@pytest.mark.parametrize("more", ["", "lineup: [second, Ines Calder]\n", "  - {name: Bo Fox, hr: lots}\n"])
def test_each_of_two_namesakes_is_shown_their_own_card(client, otters, more):
    namesake = "  - {name: Tom Reyes, id: second, pos: CF, ab: 222, h: 50, 2b: 9, 3b: 0, hr: 4, bb: 12}\n"
    otters.write_bytes((OTTERS + namesake + more).encode())
    first, second = (client.get(f"/teams/card?{TEAM}&player=batters-{row}").text for row in (1, 2))
    assert ">300<" in first and ">222<" not in first
    assert ">222<" in second and ">300<" not in second


def test_each_of_two_namesakes_has_their_own_average_worked_out(client, otters):
    namesake = "  - {name: Tom Reyes, id: second, ab: 200, h: 50}\nlineup: [second, Ines Calder]\n"
    otters.write_bytes((OTTERS + namesake).encode())
    page = client.get(f"/teams?{TEAM}").text
    # 70 for 300, and then 50 for 200.
    assert page.index('placeholder=".233"') < page.index('placeholder=".250"')


def test_either_of_two_namesakes_can_be_put_in_the_batting_order(client, otters):
    namesakes = "  - {name: Al Ito, id: senior, ab: 200, h: 50}\n  - {name: Al Ito, id: junior, ab: 100, h: 20}\n"
    otters.write_bytes((OTTERS + namesakes + "lineup: [{name: Al Ito, id: senior}, Ines Calder]\n").encode())
    page = client.get(f"/teams?{TEAM}").text
    assert '<option value="senior" selected>Al Ito (1)<' in page
    assert '<option value="junior">Al Ito (2)<' in page

    client.post(f"/teams/lineup/1?{TEAM}", data={"name": "junior"})
    client.post(f"/teams/lineup/1?{TEAM}", data={"name": "senior"})
    [entry] = find_teams([str(otters)])
    assert [slot.batter.id for slot in entry.team.lineup] == ["junior", "senior"]


@pytest.mark.parametrize(("key", "at_bats"), [("al ito", 200), ("al ito 2", 100)])
def test_namesakes_need_no_id_to_be_put_in_the_batting_order(client, otters, key, at_bats):
    namesakes = "  - {name: Al Ito, number: 4, ab: 200, h: 50}\n  - {name: Al Ito, number: 9, ab: 100, h: 20}\n"
    otters.write_bytes((OTTERS + namesakes + "lineup: [Ines Calder]\n").encode())
    page = client.get(f"/teams?{TEAM}").text
    assert '<option value="al ito">Al Ito #4<' in page
    assert '<option value="al ito 2">Al Ito #9<' in page

    client.post(f"/teams/lineup/0?{TEAM}", data={"name": key})
    [entry] = find_teams([str(otters)])
    assert [slot.batter.stats["ab"] for slot in entry.team.lineup] == [at_bats]


def test_the_lineup_of_a_game_names_namesakes_as_their_cards_do(client, otters):
    namesakes = "  - {name: Al Ito, avg: .250, slg: .400}\n  - {name: Al Ito, avg: .200, slg: .300}\n"
    staff = (
        "pitchers:\n  - {name: Jo Ng, role: SP, ip: 90, era: 3.00}\n  - {name: Jo Ng, role: SP, ip: 90, era: 5.00}\n"
    )
    otters.write_bytes(("name: Otters\nbatters:\n" + namesakes + staff).encode())
    page = client.get("/?" + TEAM.replace("team=", "away=")).text
    for name in ("Al Ito (1)", "Al Ito (2)", "Jo Ng (1)", "Jo Ng (2)"):
        assert f">{name}</option>" in page


def test_a_batter_keeps_her_place_when_a_namesake_joins(client, otters):
    otters.write_bytes((OTTERS + "lineup: [Ines Calder]\n").encode())
    client.post(f"/teams/add/batters?{TEAM}", data={"name": "Ines Calder"})
    [entry] = find_teams([str(otters)])
    assert [slot.batter.distinct_name for slot in entry.team.lineup] == ["Ines Calder (1)"]


def test_what_a_game_lacks_is_said_with_the_grids_headings(client, otters):
    client.post(f"/teams/add/batters?{TEAM}", data={"name": "Bo Fox"})
    card = client.get(f"/teams/card?{TEAM}&game=fastball")
    assert 'aria-label="Ines Calder"' in card.text
    assert "Bo Fox: Fastball needs OBP" in words_of(card)
    assert "ratings:" not in card.text
    assert in_plain_words('so is "h", so mend it') == 'SO is "h", so mend it'


def test_a_file_that_is_not_yaml_can_be_mended_as_text(client, otters):
    otters.write_bytes(OTTERS.replace("bb: 12}", "bb: 12").encode())
    page = client.get(f"/teams?{TEAM}").text
    assert "Line 5" in page
    over = re.search(r'id="over"[^>]* value="(\w+)"', page)[1]
    assert client.post(f"/teams/text?{TEAM}", data={"text": "name: X", "over": "old"}, headers=SCRIPT).json["problems"]
    client.post(f"/teams/text?{TEAM}", data={"text": OTTERS.replace("\n", "\r\n"), "over": over})
    assert otters.read_bytes() == OTTERS.encode()


def test_a_written_batting_order_can_be_changed(client, otters):
    otters.write_bytes(OTTERS.encode() + b"lineup: [Ines Calder, Tom Reyes]\n")
    assert "Batting order" in client.get(f"/teams?{TEAM}").text
    client.post(f"/teams/lineup/0?{TEAM}", data={"name": "Tom Reyes"})
    assert read(otters)["lineup"] == ["Tom Reyes", "Ines Calder"]


@pytest.mark.parametrize("fourth", ["made", "brought back"])
def test_a_fourth_team_leaves_the_cards_of_the_other_three_alone(client, otters, folder, fourth):
    client.post(f"/teams/delete?{TEAM}")
    for name in "abc":
        otters.with_stem(name).write_bytes(OTTERS.replace("season: 1908-AL\n", "").encode())

    def ratings():
        team = Workspace(folder).team("teams/a.yaml")
        (rated,) = rate_teams(Selection(GameRef("fastball"), [team])).as_json()["teams"]
        return rated["league"], rated["batters"], rated["pitchers"]

    before = ratings()
    if fourth == "made":
        make(client, "way=blank&name=Fourth")
    else:
        client.post("/teams/bring-back/1")
    assert len(list(otters.parent.glob("*.yaml"))) == 4
    assert ratings() == before


def test_a_fourth_amateur_team_is_not_made_without_a_word_about_the_other_three(client, otters):
    def proposal():
        return words_of(client.get("/teams/proposed?table=example"))

    assert "changes the cards" not in proposal()
    for name in ("Ants", "Bees", "Cats"):
        otters.with_stem(name).write_bytes(f"level: own\n{OTTERS}".replace("Otters", name).encode())
    assert "changes the cards of Ants, Bees and Cats" in proposal()
    assert "`" not in proposal()
    assert "changes the cards" not in client.get("/teams/proposed?way=blank").text
    assert "measured with Ants, Bees and Cats" in words_of(client.get(f"/teams?{TEAM}"))


def test_a_real_club_is_copied_and_replaces_no_other_team(client, otters):
    make(client, "way=club&club=1908-DET&name=Otters")
    assert otters.read_bytes() == OTTERS.encode()
    copy = read(otters.with_stem("otters-2"))
    assert (copy["name"], copy["season"]) == ("Otters", "1908-AL")
    assert "Ty Cobb" in [batter["name"] for batter in copy["batters"]]


def test_picked_players_bring_the_figures_of_their_year(client, folder):
    (cobb,) = client.get("/teams/players?q=ty+cobb+1908").json["found"]
    assert "Ty Cobb" in client.get(f"/teams/proposed?way=picks&pick={cobb['name']}").text
    make(client, f"way=picks&pick={cobb['name']}&name=Legends")
    (batter,) = read(folder / "teams" / "legends.yaml")["batters"]
    assert (batter["name"], batter["h"]) == ("Ty Cobb", "188")


def test_a_tables_encoding_and_its_seven_inning_era_can_be_given(client, folder):
    table = "Name,AB,H\nIvan Петров,40,12\n\nName,IP,ERA\nOlga Lee,70,3.00\n".encode("cp1251")
    (key,) = upload(client, "/teams/tables", "..\\..\\school.csv", table)["tables"]
    page = client.get(f"/teams?table={key}").text
    assert "The ERA is for" in page
    assert "Accented letters" in page
    make(client, f"table={key}&encoding=cp1251&era_innings=7")
    team = read(folder / "teams" / "school.yaml")
    assert team["batters"][0]["name"] == "Ivan Петров"
    # Three runs in seven innings are 30 in 70, or 3.86 in nine.
    assert team["pitchers"][0].get("er") == "30" or float(team["pitchers"][0]["era"]) == pytest.approx(3.86, abs=0.01)


def test_a_photo_is_kept_beside_the_team_and_shown_on_the_cards_back(client, otters):
    photo = io.BytesIO()
    Image.new("RGB", (300, 400), "teal").save(photo, "PNG")
    player = '{"section": "batters", "index": 0, "name": "Ines Calder"}'
    upload(client, f"/teams/picture?{TEAM}", "../../ines.png", photo.getvalue(), player=player)
    kept = otters.parent / read(otters)["batters"][0]["photo"]
    assert kept.parent == otters.parent / "pictures"
    assert kept.read_bytes() == photo.getvalue()
    assert "<image" in client.get(f"/teams/card?{TEAM}").text


def test_uploads_past_the_limits_are_refused_by_name(client, otters):
    def refusal(answer):
        return answer["problems"][0]["text"]

    assert "40 MB" in refusal(upload(client, f"/teams/picture?{TEAM}", "big.png", b"\x89PNG" + bytes(41 * 2**20)))
    assert "not a PNG or JPEG" in refusal(upload(client, f"/teams/picture?{TEAM}", "logo.png", b"<svg/>"))
    assert "100 MB" in refusal(upload(client, "/teams/tables", "big.csv", bytes(100_000_001)))

    crowd = "Name,AB,H\n" + "".join(f"Player {number},10,3\n" for number in range(501))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("[Content_Types].xml", "")
        archive.writestr("xl/worksheets/sheet1.xml", bytes(100_000_001))
    for name, data, limit in (("crowd.csv", crowd.encode(), "500"), ("packed.xlsx", packed.getvalue(), "100 MB")):
        (key,) = upload(client, "/teams/tables", name, data)["tables"]
        assert limit in refusal(make(client, f"table={key}"))
    assert [file.name for file in otters.parent.iterdir()] == ["otters.yaml"]
    assert otters.read_bytes() == OTTERS.encode()


@pytest.mark.parametrize(
    "name", ["my:../outside.yaml", "my:teams\\..\\..\\outside.yaml", "my:{outside}", "{outside}", "my:teams"]
)
def test_no_name_leads_out_of_the_workspace(client, otters, tmp_path, name):
    outside = tmp_path / "outside.yaml"
    outside.write_bytes(OTTERS.encode())
    team = f"team={name.format(outside=outside)}"
    assert "Ines" not in client.get(f"/teams?{team}").text
    assert "Ines" not in client.get(f"/teams/card?{team}").text
    assert type_in(client, "hr", "0", "10", team=team)["refused"]
    assert client.post(f"/teams/delete?{team}", headers=SCRIPT).json["problems"]
    assert make(client, f"way=club&club={name.format(outside=outside)}")["problems"]
    assert make(client, "table=../../..")["problems"]
    assert outside.read_bytes() == otters.read_bytes() == OTTERS.encode()


def test_a_name_for_a_new_team_is_only_a_name(client, folder):
    make(client, "way=blank&name=../../con: x")
    (file,) = (folder / "teams").iterdir()
    assert (file.name, read(file)["name"]) == ("con-x.yaml", "../../con: x")
