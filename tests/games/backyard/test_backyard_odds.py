import json
from collections import Counter
from fractions import Fraction
from math import sqrt
from statistics import fmean, stdev

import pytest

from kitgen.engine.exact import every_way
from kitgen.frames.bases.count import Count
from kitgen.frames.bases.odds import game_odds
from kitgen.frames.bases.situation import base_situation
from kitgen.game_loader import open_game
from kitgen.games.backyard.strategy import LEAD_OFF, NO_CAP, BaseOutState
from kitgen.games.backyard.tips import times_to_send, times_to_spare_the_lead, tips
from kitgen.service import words
from kitgen.service.rated_game import open_matchup
from tests.ballpark import unwatched
from tests.known_odds import cases, close, exact

EMPTY = {"situation": base_situation(1, 0, frozenset())}


@cases("backyard", "count")
def test_the_count(case):
    frame = open_game("backyard", case["rulings"]).frame
    odds = frame.pitches.odds_from(Count(**case["inputs"]), EMPTY)
    ends = Counter()
    for result, chance in odds.endings.items():
        ends[result.name if result.name in ("walk", "strikeout") else "contact"] += chance
    assert {**ends, "mean_pitches": odds.pitches} == {key: exact(value) for key, value in case["expected"].items()}


@cases("backyard", "plate_appearance_bases_empty")
def test_a_turn_with_the_bases_empty(case):
    frame = open_game("backyard").frame
    ends = Counter()
    for play, chance in every_way(frame.chart_odds, lambda luck: frame.turn(luck, EMPTY, 0, frozenset())).items():
        homer = "HR_out_of_park" if play.verb == "hits a home run" else "HR_inside"
        ends[{"HR": homer, "F": "fly_out", "O": "thrown_out"}.get(play.mark, play.mark)] += chance
    assert ends == {key: exact(value) for key, value in case["expected"].items()}


@cases("backyard", "half_inning")
def test_an_inning_under_fixed_choices(case, run):
    send = {"hold": "never", "send": "always"}[case["inputs"]["offence"]]
    settings = {"send": send, "wild_card": case["inputs"]["defence"], **case["rulings"]}
    odds = json.loads(run("odds", "backyard", "--json", *(f"--set={k}={v}" for k, v in settings.items())).stdout)
    inning = odds["away"]["first_inning"]
    assert inning["mean"] == close(case["expected"]["mean"])
    assert inning["runs"][:4] == close(case["expected"]["p_runs"])
    assert odds["home_win"] == pytest.approx(0.5)


@cases("backyard", "optimal_expected_runs")
def test_best_play(case):
    strategy = open_game("backyard").frame.strategy
    states = [BaseOutState(state["outs"], frozenset(state["occupied"])) for state in case["inputs"]["states"]]
    assert [strategy.expected_runs(state, NO_CAP) for state in states] == close(case["expected"])


def test_the_tip_is_to_send_only_a_lone_runner_on_third_and_always_tag_the_lead():
    strategy = open_game("backyard").frame.strategy
    third, send = frozenset({3}), "send the runner on third"
    assert times_to_send(strategy) == {(third, 1, send): [1, 2], (third, 2, send): [2]}
    assert not times_to_spare_the_lead(strategy)


def test_the_tip_ignores_how_the_computer_is_told_to_play():
    assert tips(open_game("backyard", {"send": "always"}).frame) == tips(open_game("backyard").frame)


def test_fielders_who_never_throw_home_change_the_tip(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("extends: backyard\ncharts:\n  field: {roll: d6, rows: {1: out_at_first, 2-6: safe}}\n")
    advice = times_to_send(open_game(str(house)).frame.strategy)
    assert advice[frozenset({3}), 2, "send the runner on third"] == [0, 1, 2]


@pytest.mark.parametrize("settings", [{}, {"third_out": "all", "foul": "strike", "extra_runner": "on"}])
def test_the_solver_agrees_with_the_turn_that_is_played(settings):
    table = open_matchup(words.selection("backyard", [], settings))
    own, shared = table.game.odds(*table.sides()), game_odds(table.game.frame, *table.sides())
    assert own.home.regulation.chances[:40] == pytest.approx(shared.home.regulation.chances[:40], abs=1e-12)
    assert own.extra_innings == pytest.approx(shared.extra_innings, abs=1e-12)


@pytest.mark.parametrize("cap", ["1", "3"])
def test_under_a_cap_neither_side_gains_by_leaving_best_play(cap):
    def runs(**settings):
        strategy = open_game("backyard", {"run_cap": cap, **settings}).frame.strategy
        mean = sum(runs * chance for runs, chance in enumerate(strategy.inning()))
        assert mean == pytest.approx(strategy.expected_runs(LEAD_OFF, int(cap)))
        return mean

    assert (
        max(runs(send="never"), runs(send="always")) < runs() <= min(runs(wild_card="lead"), runs(wild_card="batter"))
    )


def test_with_a_cap_of_one_and_nothing_but_homers_and_strikeouts(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("extends: backyard\ncharts:\n  pitch: {roll: d6, rows: {1-5: strikeout, 6: home_run}}\n")
    scoreless = float(Fraction(5, 6) ** 3)
    assert open_game(str(house), {"run_cap": "1"}).frame.strategy.inning() == pytest.approx([scoreless, 1 - scoreless])


@pytest.mark.parametrize("settings", [{}, {"run_cap": "2", "third_out": "none", "foul": "ignored"}])
def test_seeded_play_agrees_with_the_exact_odds(settings):
    table = open_matchup(words.selection("backyard", [], settings))
    sides, chance = table.sides(), unwatched(table.game, 11)
    games = [table.game.frame.play(*sides, chance) for _ in range(500)]
    innings = [runs for game in games for club in (game.away, game.home) for runs in club.innings[:8]]
    odds = table.game.odds(*sides).away.first_inning
    assert fmean(innings) == pytest.approx(odds.mean, abs=3.5 * stdev(innings) / sqrt(len(innings)))
    for runs, share in enumerate(odds.chances[:3]):
        error = sqrt(share * (1 - share) / len(innings))
        assert innings.count(runs) / len(innings) == pytest.approx(share, abs=3.5 * error)
