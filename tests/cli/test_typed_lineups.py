"""--substitute and --batting-order. The 1908 Tigers had Cobb and Crawford, and the Naps had Lajoie."""

import json

import pytest

GAME = ("play", "three-roll", "1908-DET", "1908-CLE", "--seed", "1", "--json")


def lineups(run, *flags):
    played = json.loads(run(*GAME, *flags).stdout)
    return [[batter["name"] for batter in played[side]["batters"]] for side in ("away", "home")]


def test_those_named_bat_first_for_whichever_side_has_them_and_the_rest_follow(run):
    away, home = lineups(run)
    changed = lineups(run, "--batting-order", "lajoie", "--batting-order", "Ty Cobb, Crawford")
    first = ["Ty Cobb", "Sam Crawford"]
    assert changed[0] == first + [name for name in away if name not in first]
    assert changed[1] == ["Nap Lajoie"] + [name for name in home if name != "Nap Lajoie"]


def test_a_substitute_takes_the_place_and_can_then_be_moved(run):
    away, home = lineups(run)
    swapped = [name.replace("Ty Cobb", "Ira Thomas") for name in away]
    assert lineups(run, "--substitute", "Thomas for Cobb") == [swapped, home]
    assert lineups(run, "--substitute", "Thomas for Cobb", "--batting-order", "Thomas")[0][0] == "Ira Thomas"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--substitute", "Cobb"], "does not say who plays for whom"),
        (["--substitute", "Thomas for Ruth"], '"Ruth" is in neither lineup'),
        (["--substitute", "Lajoie for Cobb"], "not on the bench of 1908 Detroit Tigers"),
        (["--substitute", "Thomas for Cobb", "--substitute", "Thomas for Crawford"], "not on the bench"),
        (["--set", "dh=off", "--starter", "Mullin", "--substitute", "Thomas for Mullin"], "use --starter"),
        (["--batting-order", "Cobb,Lajoie"], "does not list batters of one lineup"),
        (["--batting-order", "Cobb,Ty Cobb"], "a batter twice"),
        (["--batting-order", "Cobb", "--batting-order", "Crawford"], "a second order for the same side"),
    ],
)
def test_a_lineup_that_cannot_be_is_refused(run, flags, said):
    result = run(*GAME, *flags)
    assert result.exit_code == 2
    assert said in result.stderr


def test_a_game_with_no_batting_order_says_so(run):
    assert "has no batting order" in run("odds", "quick-innings", "--batting-order", "Calder").stderr


NAMESAKES = """name: Twin Lakes
batters:
  - {name: Sam Lee, avg: .300, slg: .450}
  - {name: Sam Lee, avg: .220, slg: .300}
  - {name: Bo Fox, avg: .250, slg: .400}
pitchers:
  - {name: Pat Kim, number: 2, role: SP, ip: 200, era: 3.00}
  - {name: Pat Kim, number: 1, role: SP, ip: 180, era: 5.00}
"""


@pytest.fixture
def twins(tmp_path):
    """A game in which the visitors have two batters of one name, and two pitchers."""
    file = tmp_path / "twins.yaml"
    file.write_text(NAMESAKES, encoding="utf-8")
    return ("play", "three-roll", str(file), "1908-CLE", "--seed", "1")


def test_a_namesake_is_named_as_on_his_card(run, twins):
    story = run(*twins, "--batting-order", "Sam Lee (2)", "--starter", "Pat Kim #1").stdout
    assert story.index("Sam Lee (2)") < story.index("Sam Lee (1)")
    assert "Pitch (Pat Kim #1)" in story


def test_a_name_that_two_share_is_answered_with_both_cards_and_nothing_else(run, twins):
    assert "could be Sam Lee (1) or Sam Lee (2)" in run(*twins, "--batting-order", "Sam Lee").stderr
    said = run(*twins, "--starter", "Kim").stderr
    assert "could be Pat Kim #2 or Pat Kim #1" in said
    assert "1 problem." in said
