"""The fuller entries of a league's log: substitutions, trades among several teams, and the rarer terms."""

import pytest
import yaml
from playwright.sync_api import expect

from kitgen.service.leagues.reports import check_league
from kitgen.service.workspace import Workspace
from tests.studio.asking import HOSTILE, SCRIPT

LEAGUES = "/seasons/leagues"
FILE = "scorebooks/ours.yaml"
OURS = f"league_file={FILE}"
LEAGUE = """\
# Ours, as we typed it.
teams:
  - short: ANT   # the champions
    name: Ants
    roster: {Al Cole: C, Bo Dunn: 1B, Cy Eng: 2B/SS, Di Fox: 3B, Ed Gray: SS, Flo Hart: LF, Gus Ito: CF, Hal Joy: RF,
             Ida Kim: 2B, Jo Lund: OF, Kit Moss: C, Lee Nash: SP 7, Mo Orr: RP 2}
    reserves: {Ned Poe: OF}
  - {short: BEE, name: Bees, roster: {Pat Quin: C, Ray Ross: 1B, Sam Tate: SP 7}}
  - {short: CAT, name: Cats, roster: {Uma Vale: C, Wes Yost: SP 7}}

log:
  - {date: 2026-03-01, trade: {BEE: {picks: round 9}, CAT: {picks: round 8}}}   # a small one
# The end.
"""
STARTERS = {"C": "Al Cole", "1B": "Bo Dunn", "2B": "Cy Eng", "3B": "Di Fox"}
STARTERS |= {"SS": "Ed Gray", "LF": "Flo Hart", "CF": "Gus Ito", "RF": "Hal Joy"}
PITCHED = "kind=game&second=(none)&first.pitchers.1=Lee Nash&first.pitchers.1.figure=9"
LINED_UP = PITCHED + "".join(f"&first.lineup.{position}={name}" for position, name in STARTERS.items())
KIM_FOR_GRAY = f"{LINED_UP}&first.subs.1=Ida Kim&first.subs.1.for=Ed Gray"


@pytest.fixture
def file(folder):
    path = folder / FILE
    path.parent.mkdir(parents=True)
    path.write_text(LEAGUE, encoding="utf-8")
    return path


def log(client, entry):
    return client.post(f"{LEAGUES}/log?{OURS}&day=2026-05-01&{entry}", headers=SCRIPT).json


def logged(file):
    """The one entry that was added. Every other line must be as it was typed."""
    text = file.read_text(encoding="utf-8")
    assert [line for line in text.splitlines() if "2026-05-01" not in line] == LEAGUE.splitlines()
    return yaml.load(text, yaml.BaseLoader)["log"][-1]


def blamed(folder, rule):
    breaches = check_league(Workspace(folder).file(FILE)).as_json()["breaches"]
    return [breach["player"] for breach in breaches if breach["rule"] == rule]


def test_substitutions_are_logged_in_order_with_their_positions_and_shifts(client, file, folder):
    shift = "first.subs.1.pos=2B&first.subs.1.shift.1=Cy Eng&first.subs.1.shift.1.pos=SS"
    pinch_hitter = "first.subs.2=Jo Lund&first.subs.2.for=Al Cole&first.subs.2.pos=PH"
    catcher = "first.subs.3=Kit Moss&first.subs.3.for=Jo Lund&first.subs.3.pos=C"
    log(client, f"{KIM_FOR_GRAY}&{shift}&{pinch_hitter}&{catcher}")
    assert logged(file)["game"]["ANT"]["subs"] == [
        {"in": "Ida Kim", "for": "Ed Gray", "pos": "2B", "shift": ["Cy Eng SS"]},
        {"in": "Jo Lund", "for": "Al Cole", "pos": "PH"},
        {"in": "Kit Moss", "for": "Jo Lund", "pos": "C"},
    ]
    assert blamed(folder, "unrated-position") == []


def test_without_the_shift_the_second_baseman_at_shortstop_is_a_breach(client, file, folder):
    assert "view=check" in log(client, KIM_FOR_GRAY)["go"]
    assert blamed(folder, "unrated-position") == ["Ida Kim"]


def test_a_game_keeps_its_rarer_facts(client, file):
    reliever = "first.pitchers.2=Mo Orr&first.pitchers.2.figure=0&first.pitchers.2.no_batter=on"
    injuries = "first.injured.1=Di Fox&first.injured.1.chart=8&first.injured.2=Al Cole&first.injured.2.figure=1"
    log(client, f"{PITCHED}&{reliever}&{injuries}&first.up.1=Ned Poe&tournament=yes")
    entry = logged(file)
    assert entry["tournament"] == "yes"
    assert entry["game"] == {
        "ANT": {
            "pitchers": ["Lee Nash 9", "Mo Orr no-batter"],
            "injured": [{"Di Fox": {"chart": "8"}}, "Al Cole 1"],
            "up": ["Ned Poe"],
        }
    }


def test_in_a_trade_among_three_each_player_reaches_the_team_that_was_chosen(client, file):
    ants = "first.gives.1=Jo Lund&first.to.team3.gives.1=Kit Moss&first.up.1=Ned Poe"
    others = "second.to.team3.gives.1=Ray Ross&team3=CAT&team3.to.first.gives.1=Uma Vale&team3.to.second.picks=round 2"
    page = client.get(log(client, f"{ants}&{others}")["go"].replace("view=check", "")).text
    assert logged(file)["trade"] == {
        "ANT": [{"to": "BEE", "gives": ["Jo Lund"]}, {"to": "CAT", "gives": ["Kit Moss"], "up": ["Ned Poe"]}],
        "BEE": {"to": "CAT", "gives": ["Ray Ross"]},
        "CAT": [{"to": "ANT", "gives": ["Uma Vale"]}, {"to": "BEE", "picks": ["round 2"]}],
    }
    rosters = page.split('<div class="sheet">')[1:]
    for roster, newcomers in zip(rosters, (["Uma Vale"], ["Jo Lund"], ["Kit Moss", "Ray Ross"]), strict=True):
        assert all(f"<span>{name}</span>" in roster for name in newcomers)


def test_a_player_from_the_trade_may_be_sent_down_after_it(client, file):
    page = client.get(f"{LEAGUES}?{OURS}&second.gives.1=Ray Ross").text
    offered = page.partition('name="first.down.1"')[2].partition("</select>")[0]
    assert "Ray Ross" in offered
    assert "Pat Quin" not in offered


def test_other_terms_and_a_note_stay_the_text_that_was_typed(client, file):
    words = f'{HOSTILE}, "a": [b] # c'
    chosen = {"league_file": FILE, "day": "2026-05-01", "note": words, "first.other": words}
    chosen |= {"first.later.1": "Jo Lund", "first.promised": "null", "second.back.1": "Ray Ross"}
    answer = client.post(f"{LEAGUES}/log", query_string=chosen).json
    entry = logged(file)
    assert entry["note"] == words
    assert entry["trade"] == {"ANT": {"later": ["Jo Lund", "null"], "other": [words]}, "BEE": {"back": ["Ray Ross"]}}
    for page in (client.get(answer["go"]).text, client.get(LEAGUES, query_string=chosen).text):
        assert HOSTILE not in page
        assert "&lt;img" in page


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (f"{PITCHED}&first.subs.1=Ida Kim&first.subs.1.for=Ed Gray", "Choose who started at each position"),
        (f"{LINED_UP}&first.subs.1=Ida Kim", "Beside Ida Kim, choose who left the game"),
        (f"{KIM_FOR_GRAY}&first.subs.1.shift.1=Cy Eng", "Beside Cy Eng, choose the new position"),
        (f"{KIM_FOR_GRAY}&first.subs.2=Jo Lund&first.subs.2.for=Ed Gray", "Ed Gray is not in the game"),
        (f"{LINED_UP}&first.subs.1=Cy Eng&first.subs.1.for=Ed Gray", "Cy Eng is already in the game"),
        (f"{PITCHED}&first.injured.1=Di Fox", "Beside Di Fox, type the games to be missed"),
        (f"{PITCHED}&first.injured.1=Di Fox&first.injured.1.chart=lots", 'Di Fox: chart is "lots"'),
        ("first.gives.1=Jo Lund&team3=CAT", "Nothing goes to or from Cats"),
        ("first.gives.1=Jo Lund&team3=CAT&first.to.team3.gives.1=Jo Lund", "Jo Lund is in this trade twice"),
    ],
)
def test_a_faulty_entry_is_refused_and_nothing_is_written(client, file, entry, words):
    (problem,) = log(client, entry)["problems"]
    assert words in problem["text"]
    assert file.read_text(encoding="utf-8") == LEAGUE


def test_a_substitution_keeps_its_details_when_the_one_above_is_taken_off(studio, file):
    page = studio.open(f"{LEAGUES}?{OURS}&day=2026-05-01&{LINED_UP}&first.subs.1=Jo Lund&first.subs.1.for=Hal Joy")
    for label, choice in (
        ("Ants: substitutes, in order 2", "Ida Kim"),
        ("Ida Kim: For", "Ed Gray"),
        ("Ida Kim: Plays", "2B"),
        ("Ida Kim: who shifts position, if anyone 1", "Cy Eng"),
        ("Cy Eng: new position", "SS"),
        ("Ants: substitutes, in order 1", ""),
    ):
        page.get_by_label(label).select_option(choice)
        studio.settle()
    expect(page.get_by_label("Cy Eng: new position")).to_have_value("SS")
    studio.check_accessibility()
    page.get_by_role("button", name="Add it to the log").click()
    expect(page.get_by_role("button", name="Undo the game")).to_be_visible()
    (sub,) = logged(file)["game"]["ANT"]["subs"]
    assert sub == {"in": "Ida Kim", "for": "Ed Gray", "pos": "2B", "shift": ["Cy Eng SS"]}
