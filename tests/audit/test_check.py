import json
import re
from pathlib import Path

import pytest

from kitgen.rules.overlays import bundled_games
from tests.ballpark import PORCH_BALL, ROOT, porch_ball_with, write_ruleset
from tests.render.printed import pages

LAST_LINE = 'heavy: {"2, 3": home_run, 4-8: single, 9-12: double}\n'
SWING = "swing: {roll: d10, at_most: batter.contact, then: hit, else: miss}"

# What is changed in Porch Ball, the text on the line that should be blamed, and what should be said of it.
FAULTS = {
    "a roll with no result": ("4-6: out", "4-5: out", "miss: {roll", "chart miss: a roll of 6 has no result"),
    "a roll with two": (
        "4-8: single",
        "4-9: single",
        "heavy: {",
        "chart hit: a roll of 9 has two results in column heavy",
    ),
    "a row out of reach": ("4-6: out", "4-6: out, 7: out", "miss: {roll", "chart miss: d6 cannot roll 7"),
    "a chart nothing leads to": ("else: miss", "else: out", "miss: {roll", "chart miss: nothing leads to it"),
    "an unknown result": (
        "2: triple",
        "2: tripel",
        "light: {2",
        'chart hit: "tripel" is neither .* Did you mean "triple"',
    ),
    "an unknown rating": (
        "batter.contact",
        "batter.contakt",
        "swing: {",
        'chart swing: .*Did you mean "batter.contact"',
    ),
    "an unknown statistic": ("from: slg", "from: slug", "power: {", 'no statistic "slug". Did you mean "slg"'),
    "an unknown start": ("start: swing", "start: swung", "start:", 'no chart "swung"'),
    "a loop": ("1: walk, 2-3: strikeout, 4-6: out", "1-6: miss", "miss: {roll", "chart miss: .*cannot end"),
    "a loop for one rating": (
        LAST_LINE,
        "heavy: {2-12: hit}\n",
        "  hit:",
        "chart hit: it keeps leading back.*batter.power is heavy",
    ),
    "no outs at all": ("2-3: strikeout, 4-6: out", "2-6: walk", "swing: {", "chart swing: it never leads to an out"),
    "no outs for one rating": (
        ".300: 4",
        ".300: 10",
        "swing: {",
        "chart swing: nobody can be put out when batter.contact is 10",
    ),
    "a rating with no column": (
        ".450: heavy",
        ".450: heavy, .600: huge",
        "  hit:",
        "chart hit: batter.power can be huge",
    ),
    "a word where a number belongs": (
        "batter.contact",
        "batter.power",
        "swing: {",
        "chart swing: batter.power is a word",
    ),
    "bands out of order": (
        ".250: 3, .300: 4",
        ".250: 4, .300: 3",
        "swing: {",
        "chart swing: batter.contact 3 is the better",
    ),
    "columns out of order": (
        "0: light, .450: heavy",
        "0: heavy, .450: light",
        "  hit:",
        "chart hit: batter.power light is the better",
    ),
    "a false claim": (
        LAST_LINE,
        LAST_LINE + "claims:\n  - {chart: miss, result: walk, chance: 1/5}\n",
        "1/5",
        "chart miss: .*claimed to be 1/5, but it is 1/6",
    ),
    "a claim that depends on a rating": (
        LAST_LINE,
        LAST_LINE + "claims:\n  - {result: hit, chance: 20%}\n",
        "20%",
        "chart swing: .*but it is 3/10 .* batter.contact is 3",
    ),
    "a missed target": (
        LAST_LINE,
        LAST_LINE + "targets:\n  - {season: 1901-AL, measure: hr_per_game, within: 5%}\n",
        "within",
        "Home runs a game in 1901-AL is .* the target is 0.21 within 5%",
    ),
    "a number that the booklet cannot find": (
        LAST_LINE,
        LAST_LINE + "booklet:\n  about:\n    a: 'Play {game.inings} innings.'\n",
        "inings",
        'Did you mean "innings"',
    ),
    "a card that shows what there is not": (
        LAST_LINE,
        LAST_LINE + "cards:\n  batter: {show: [swing, hitt]}\n",
        "hitt",
        'cannot show "hitt"',
    ),
}


@pytest.mark.parametrize(("old", "new", "blamed", "message"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_caught_and_located(run, old, new, blamed, message):
    path = porch_ball_with(Path(), old, new)
    [line] = [n for n, text in enumerate(Path(path).read_text().splitlines(), 1) if blamed in text]
    result = run("check", path)
    assert result.exit_code == 1
    assert re.search(rf"(?m)^game\.yaml:{line}: .*{message}", result.stdout), result.stdout


def test_every_fault_in_the_file_is_listed_at_once(run):
    text = PORCH_BALL.read_text().replace("4-6: out", "4-5: out").replace("2: triple", "2: tripel")
    audit = json.loads(run("check", write_ruleset(Path(), text), "--json").stdout)
    assert (audit["passed"], [(f["file"], f["kind"]) for f in audit["faults"]]) == (
        False,
        [("game.yaml", "structure")] * 2,
    )


@pytest.mark.parametrize("fault", ["a roll with two", "a loop for one rating", "no outs for one rating"])
def test_kit_refuses_to_print_a_broken_chart(run, fault):
    old, new, _, message = FAULTS[fault]
    result = run("kit", porch_ball_with(Path(), old, new))
    assert (result.exit_code, Path("output").exists()) == (2, False)
    assert re.search(message, result.stderr)


def test_true_claims_pass_to_the_precision_that_they_are_written_in(run):
    claims = """claims:
  - {chart: miss, result: [out, strikeout], chance: 5 in 6}
  - {chart: hit, given: {batter.power: heavy}, result: home_run, chance: 8.3%}
  - {given: {batter.contact: 3}, result: walk, chance: .117}
"""
    result = run("check", porch_ball_with(Path(), LAST_LINE, LAST_LINE + claims), "--json")
    assert (result.exit_code, "claim" in json.loads(result.stdout)["checked"]) == (0, True)


@pytest.mark.parametrize("game", [*bundled_games(), *sorted(map(str, ROOT.glob("examples/*/ruleset.yaml")))])
def test_the_bundled_games_and_the_examples_pass(run, game):
    result = run("check", game, "1927-NYY", "2016-CHC")
    assert result.exit_code == 0, result.output


def test_an_illegal_roster_fails(run):
    Path("nine.yaml").write_text("name: Nine\nbatters:\n" + "  - {name: Bo, avg: .250, slg: .400}\n" * 9)
    result = run("check", "three-roll", "nine.yaml")
    assert result.exit_code == 1
    assert "nine.yaml: Nine: the roster has 14 players" in result.stdout


def test_three_roll_scores_about_twice_the_runs_of_1998_which_only_warns(run):
    result = run("check", "three-roll", "1998", "--json", "--report", "audit.pdf")
    audit = json.loads(result.stdout)
    measures = audit["seasons"][0]["measures"]
    assert (result.exit_code, audit["faults"]) == (0, [])
    assert "about twice the real 4.79" in audit["warnings"][0]["message"]
    assert [round(measures[key]["real"], 3) for key in ("avg", "obp", "slg")] == [0.266, 0.335, 0.420]
    # A separate model of the same rules, with every player of 1998 in it, gave .455 and .677.
    assert (measures["avg"]["game"], measures["slg"]["game"]) == pytest.approx((0.455, 0.677), abs=0.01)
    assert (measures["avg"]["exact"], measures["runs_per_game"]["exact"]) == (True, False)
    first, *rest = (page.text for page in pages(Path("audit.pdf").read_bytes()))
    assert "Passed" in first
    assert all(words in " ".join(rest) for words in ("1/36", "Runs in an inning", "Mark McGwire"))


def test_a_failed_check_still_writes_its_report(run):
    assert run("check", porch_ball_with(Path(), "4-6: out", "4-5: out"), "--report", "audit.pdf").exit_code == 1
    [page] = pages(Path("audit.pdf").read_bytes())
    assert "Failed, with 1 fault" in page.text


def test_watch_checks_again_when_the_file_is_saved(run, monkeypatch):
    path = porch_ball_with(Path(), "4-6: out", "4-5: out")
    saves = [lambda: write_ruleset(Path(), "title: ["), lambda: write_ruleset(Path(), PORCH_BALL.read_text())]

    def pause(seconds):
        if not saves:
            raise KeyboardInterrupt
        saves.pop(0)()

    monkeypatch.setattr("kitgen.cli.watch.time.sleep", pause)
    result = run("check", path, "--watch")
    assert re.findall("Failed|Passed", result.stdout) == ["Failed", "Passed"]
    assert (result.exit_code, result.stderr.count("Watching"), result.stderr.count("1 problem")) == (0, 3, 1)
