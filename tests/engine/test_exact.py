from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.engine.chance import Rolling, scripted
from kitgen.engine.exact import every_way
from kitgen.errors import KitgenError
from kitgen.game_loader import assemble, open_game
from kitgen.rules.dice import parse_dice
from kitgen.rules.ruleset import load_ruleset
from tests.ballpark import PORCH_BALL, side, unwatched

PORCH = load_ruleset(str(PORCH_BALL))


def frame_with(overlay):
    game = assemble(PORCH.overlaid(overlay))
    assert game.faults() == []
    return game.frame


def by_name(odds):
    return {result.name: chance for result, chance in odds.items()}


@given(st.lists(st.sampled_from(["out", "walk", "single", "miss", "swing"]), min_size=10, max_size=10))
def test_charts_that_lead_back_to_each_other_agree_with_icepool(cells):
    first, second = ["out", *cells[:5]], ["strikeout", *cells[5:]]
    charts = {
        name: {"roll": "d6", "rows": dict(enumerate(rows, 1))} for name, rows in (("swing", first), ("miss", second))
    }
    onward = {"swing": icepool.Die(first), "miss": icepool.Die(second)}
    expected = icepool.Die(["swing"]).map(lambda cell: onward.get(cell, cell), repeat="inf")
    odds = by_name(frame_with({"charts": charts}).chart_odds("swing", {}))
    assert odds == {name: expected.probability(name) for name in expected if expected.probability(name)}


@pytest.mark.parametrize(("quality", "chance"), [("HIGH", 1), ("HIGH•", Fraction(1, 2)), ("neutral", 0)])
def test_a_semi_quality_counts_half_the_time(quality, chance):
    frame = frame_with(
        {
            "ratings": {"team": {"scoring": {"values": ["HIGH", "HIGH•", "neutral"]}}},
            "charts": {
                "swing": {"ask": {"batting_team.scoring": "HIGH"}, "then": "single", "else": "out"},
                "miss": {
                    "roll": "d6",
                    "by": "batting_team.scoring",
                    "columns": {"HIGH": {"1-6": "single"}, "neutral": {"1-6": "out"}},
                },
            },
        }
    )
    facts = {"batting_team": {"scoring": quality}}
    assert [by_name(frame.chart_odds(chart, facts)).get("single", 0) for chart in ("swing", "miss")] == [chance] * 2


def test_a_grid_and_its_modifiers_set_the_number_to_beat():
    swing = {
        "roll": "d20",
        "at_least": {"by": ["batter.power"], "grid": {"light": 15, "heavy": 11}},
        "modifiers": [{"subtract": "batter.contact", "when": {"outs": 2}}],
        "min": 8,
        "then": "single",
        "else": "out",
    }
    odds = frame_with({"charts": {"swing": swing}}).chart_odds

    def single(power, outs):
        return by_name(odds("swing", {"batter": {"power": power, "contact": 4}, "situation": {"outs": outs}}))["single"]

    assert [single("light", 0), single("light", 2), single("heavy", 2)] == [Fraction(n, 20) for n in (6, 10, 13)]


def test_a_choice_follows_the_policy_unless_a_person_decides():
    choice = {"choose": "batting", "among": {"take": "walk", "hack": "out"}, "policy": {"take": {"outs": 0}}}
    charts = frame_with({"charts": {"swing": choice}}).rules.charts
    automatic, person = Rolling(charts, scripted([])), Rolling(charts, scripted([]), chooser=lambda *asked: "hack")
    assert [automatic.consult("swing", {"situation": {"outs": outs}}).name for outs in (0, 1)] == ["walk", "out"]
    assert person.consult("swing", {"situation": {"outs": 0}}).name == "out"


def test_every_way_weighs_each_path_through_a_play():
    d6 = parse_dice("d6")

    def exploding(chance):
        first = chance.roll(d6, "")
        return first + (chance.roll(d6, "") if first == 6 else 0)

    expected = icepool.d6.explode(depth=1)
    assert every_way(frame_with({}).chart_odds, exploding) == {n: expected.probability(n) for n in expected}


def test_a_loop_that_only_some_ratings_reach_is_an_error_and_not_a_hang():
    frame = frame_with(
        {"charts": {"swing": {"roll": "d4", "at_most": "batter.contact", "then": "swing", "else": "out"}}}
    )
    rolling = Rolling(frame.rules.charts, lambda dice: [1])
    for consult in (frame.chart_odds, rolling.consult, unwatched(frame, 1).consult):
        with pytest.raises(KitgenError, match="keeps leading back"):
            consult("swing", {"batter": {"contact": 4}})


@pytest.mark.parametrize("cap", [30, 2])
def test_porch_ball_solves_as_icepool_does(cap):
    """Nine .275 hitters with power, written out by hand from the charts."""
    hit = icepool.Die({4: 3, 1: 23, 2: 10})
    turn = (icepool.d10 <= 3).if_else(hit, icepool.Die({0: 1, -1: 5}))

    def step(outs, bases, runs, result):
        if outs == 3 or runs >= cap:
            return 3, 0, min(runs, cap)
        if result < 0:
            return outs + 1, bases, runs
        moved = bases | (bases + 1) if result == 0 else (bases * 2 + 1) << (result - 1)
        return outs, moved & 7, runs + (moved >> 3).bit_count()

    states = {(0, 0, 0): 1.0}
    for _ in range(cap + 8):
        after = {}
        for state, chance in states.items():
            for result in turn:
                key = step(*state, result)
                after[key] = after.get(key, 0) + chance * turn.probability(result)
        states = after
    game = open_game(str(PORCH_BALL), {"run_cap": str(cap)} if cap < 30 else {})
    chances = game.odds(side(game), side(game)).away.first_inning.chances
    shown = min(cap + 1, 10)
    assert list(chances[:shown]) == pytest.approx([states[3, 0, runs] for runs in range(shown)], abs=1e-12)
