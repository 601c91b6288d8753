"""Changing a league's name, dates and teams in the studio."""

import pytest
import yaml

from tests.studio.asking import HOSTILE, SCRIPT, finished

LEAGUES = "/seasons/leagues"
LEAGUE = """\
Name: Ours   # since 1999
Trading opens: February 14, 2026
draft: March 7, 2026
teams:
  - name: Ants
    roster: {Al Cole: C}

  # The newer team.
  - {name: Bees, roster: {Pat Quin: C}}
"""


@pytest.fixture
def file(client, folder):
    folder.mkdir(exist_ok=True)
    path = folder / "ours.yaml"
    path.write_text(LEAGUE, encoding="utf-8")
    return path


def post(client, route, chosen):
    return client.post(f"{LEAGUES}/{route}", query_string={"league_file": "ours.yaml", **chosen}, headers=SCRIPT).json


def test_only_the_details_that_were_changed_are_rewritten(client, file):
    answer = post(client, "details", {"name": HOSTILE, "trading_opens": "", "dh": "no"})
    top = f'Name: "{HOSTILE}"   # since 1999\ndraft: March 7, 2026\ndh: no\n'
    assert file.read_text(encoding="utf-8") == top + LEAGUE[LEAGUE.index("teams:") :]
    assert HOSTILE not in client.get(answer["go"]).text

    post(client, "undo", {})
    assert file.read_text(encoding="utf-8") == LEAGUE


def test_a_real_club_and_a_team_of_your_own_join_the_league(client, file):
    finished(client, "/teams/make?way=blank&name=Otters")
    post(client, "team", {"newcomer": "1968-DET"})
    page = client.get(post(client, "team", {"newcomer": "my:teams/otters.yaml"})["go"]).text
    assert "<span>Al Kaline</span>" in page
    assert "<h2>Otters</h2>" in page
    (again,) = post(client, "team", {"newcomer": "1968-DET"})["problems"]
    assert "has 1968 Detroit Tigers already" in again["text"]
    text = file.read_text(encoding="utf-8")
    assert text.startswith(LEAGUE)
    assert yaml.safe_load(text)["teams"][2:] == [{"from": "1968-DET"}, {"from": "teams/otters.yaml"}]


def test_pitchers_cannot_be_made_to_bat_once_a_designated_hitter_has_played(client):
    client.post(f"{LEAGUES}/example")  # Ferrante is the DH in its second game.
    (problem,) = post(client, "details", {"league_file": "scorebooks/example-league.yaml", "dh": "no"})["problems"]
    assert problem["field"] == "dh"


@pytest.mark.parametrize(
    ("route", "chosen", "field", "words"),
    [
        ("details", {"name": "x" * 61, "dh": "no"}, "name", "longer than 60"),
        ("details", {"name": "Theirs", "draft": "soon"}, "draft", "not a date"),
        ("team", {}, "team", "Find a team first"),
        ("team", {"newcomer": "my:ours.yaml:Ants"}, "team", "in a draft league already"),
    ],
)
def test_a_faulty_change_is_refused_beside_its_field(client, file, route, chosen, field, words):
    (problem,) = post(client, route, chosen)["problems"]
    assert problem["field"] == field
    assert words in problem["text"]
    assert file.read_text(encoding="utf-8") == LEAGUE
