import json
from pathlib import Path

import pytest


def fouls_only(rule):
    text = f"title: Fouls\nframe: bases\nstart: pitch\ncount: {{strikes: 2, foul: {rule}}}\n"
    Path("fouls.yaml").write_text(text + "charts:\n  pitch: {roll: d6, rows: {1-5: foul, 6: home_run}}\n")
    return "fouls.yaml"


def test_fouls_that_can_be_the_last_strike_end_an_inning(run):
    game = fouls_only("strike")
    assert run("check", game).exit_code == 0
    assert run("charts", game, "-o", "kit").exit_code == 0
    assert json.loads(run("play", game, "--seed", 1, "--json").stdout)["finished"]


@pytest.mark.parametrize("rule", ["standard", "ignored"])
def test_other_fouls_do_not(run, rule):
    result = run("odds", fouls_only(rule))
    assert result.exit_code == 2
    assert "an inning cannot end" in result.stderr
