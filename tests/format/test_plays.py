"""Runners' plays, the details that say where men end, and the facts of the bases frame."""

from math import sqrt
from statistics import fmean, pstdev

import pytest

from kitgen.frames.bases.placing import play_for
from kitgen.game_loader import open_game
from kitgen.rules.results import parse_result
from kitgen.rules.ruleset import BrokenRules
from tests.ballpark import play, unwatched, write_ruleset
from tests.format.tabletop import club, faults_of, game_of


@pytest.mark.parametrize(
    ("result", "outs", "before", "after", "runs", "more_outs", "still_up"),
    [
        ("force_out", 0, "13", "13", 0, 1, False),
        ("force_out", 0, "2", "2", 0, 1, False),
        ("force_out second=3 third=home", 1, "123", "13", 1, 1, False),
        ("wild_pitch", 0, "13", "2", 1, 0, True),
        ("balk", 2, "23", "3", 1, 0, True),
        ("passed_ball", 0, "", "", 0, 0, True),
        ("steal first=2", 0, "13", "23", 0, 0, True),
        ("steal first=2", 0, "3", "3", 0, 0, True),
        ("steal", 0, "12", "13", 0, 0, True),
        ("steal first=2 third=home", 0, "13", "2", 1, 0, True),
        ("caught_stealing first=out", 1, "13", "3", 0, 1, True),
        ("pickoff second=out", 0, "12", "1", 0, 1, True),
        ("single first=3 second=home", 0, "12", "13", 1, 0, False),
        ("single first=3 second=home", 0, "3", "1", 1, 0, False),
        ("single second=2", 0, "2", "12", 0, 0, False),
        ("single batter=out", 0, "1", "2", 0, 1, False),
        ("double_play third=home", 0, "13", "", 1, 2, False),
        ("double_play third=home", 1, "3", "", 1, 1, False),
        ("strikeout batter=1", 2, "", "1", 0, 0, False),
        ("walk third=home", 0, "13", "12", 1, 0, False),
    ],
)
def test_where_a_play_sends_everyone(result, outs, before, after, runs, more_outs, still_up):
    occupied = frozenset(map(int, before))
    made = play_for(parse_result(result), outs, occupied)
    assert (made.after(occupied), made.runs, made.outs) == (frozenset(map(int, after)), runs, more_outs)
    assert made.batted != still_up


@pytest.mark.parametrize(
    ("result", "outs", "runs"),
    [
        ("double_play third=home", 1, 0),
        ("double_play third=home", 2, 0),
        ("force_out third=home", 2, 0),
        ("fly_out third=home first=out", 1, 0),
        ("caught_stealing first=out third=home", 2, 0),
        ("error first=out", 2, 0),
        ("single first=out", 2, 1),
        ("double first=out batter=out", 2, 1),
    ],
)
def test_a_third_out_scores_nothing_unless_it_is_a_hit(result, outs, runs):
    made = play_for(parse_result(result), outs, frozenset({1, 3}))
    assert (made.runs, outs + made.outs) == (runs, 3)


RUNNING = "a: {roll: d6, rows: {1: single, 2: b, 3: caught_stealing first=out, 4: wild_pitch, 5-6: strikeout}}\n"
RUNNING += "b: {by: bases, rows: {1: steal first=2, else: fly_out third=home}}"


def test_a_batter_who_is_still_up_at_the_third_out_leads_off_next_time(tmp_path):
    game = game_of(tmp_path, RUNNING)
    away = club(game, "Away")
    played = play(game, [1, 2, 4, 2, 5, 1, 3, 5, 5, 5, 5], away, club(game, "Home"))
    first, _, second = played.halves[:3]
    assert [turn.mark for turn in first.turns] == ["1B", "", "", "SF", "K", "1B", ""]
    assert second.turns[0].who == "Away4"
    lines = [played.away.batting[slot.batter] for slot in away.lineup]
    assert (lines[0]["sb"], lines[0]["r"], lines[1]["rbi"], lines[1]["pa"], lines[3]["cs"]) == (1, 1, 1, 1, 1)


COUNT = """
a:
  by: strikes
  rows:
    0: {roll: d6, rows: {1: ball first=2 second=3 third=home, 2-3: strike, 4: wild_pitch, 5: single, 6: pickoff}}
    else: {roll: d6, rows: {1: ball, 2-3: strike, 4: balk, 5: caught_stealing, 6: foul}}
"""


def test_the_count_stands_through_a_runners_play(tmp_path):
    game = game_of(tmp_path, COUNT, "count: {balls: 2, strikes: 2}")
    turns = play(game, [5, 1, 2, 4, 1], club(game, "Away"), club(game, "Home")).halves[0].turns
    assert [turn.text for turn in turns][1:] == ["A ball. Away0 to second.", "A balk. Away0 to third.", "Away1 walks."]


@pytest.mark.parametrize(("charts", "more"), [(RUNNING, ""), (COUNT, "count: {balls: 2, strikes: 2}")])
def test_the_odds_with_runners_plays_are_what_seeded_games_give(tmp_path, charts, more):
    game = game_of(tmp_path, charts, more + "\ngame: {innings: 3}")
    away, home = club(game, "Away"), club(game, "Home")
    chance = unwatched(game, 5)
    runs = [sum(game.frame.play(away, home, chance).away.innings[:3]) for _ in range(1500)]
    assert fmean(runs) == pytest.approx(game.odds(away, home).away.regulation.mean, abs=3 * pstdev(runs) / sqrt(1500))


@pytest.mark.parametrize(
    ("cell", "complaint"),
    [
        ("single first=3", 'with runners on first and second and nobody out, "single first=3" leaves two men on third'),
        ("double first=home second=3", "has the runner from first pass the runner from second"),
        ("steal first=2", "leaves two men on second"),
        ("strikeout batter=1", "with a runner on first and nobody out"),
        ("triple first=2", "has the batter pass the runner from first"),
        ("single second=1", "backwards"),
        ("single first=4", "It should be out, 1, 2, 3 or home"),
        ("single frist=3", 'Did you mean "first"?'),
    ],
)
def test_an_impossible_play_is_refused_with_its_situation(tmp_path, cell, complaint):
    assert complaint in faults_of(tmp_path, f"a: {{roll: d6, rows: {{1: {cell}, 2-6: out}}}}")


def test_a_play_is_tried_only_where_it_can_come_up(tmp_path):
    charts = "a: {roll: d6, rows: {1: {ask: {second: off}, then: single first=3, else: b}, 2-6: out}}\n"
    assert not faults_of(tmp_path, charts + "b: {by: bases, rows: {12: steal second=3, else: walk}}")


def test_charts_read_the_lead_the_runner_and_the_fielder_and_the_odds_say_which_they_leave_out(tmp_path):
    charts = """
a: {ask: {lead: {at_least: 1}}, then: strikeout, else: b}
b: {by: bases, rows: {empty: {roll: d2, rows: {1: single, 2: out}}, else: c}}
c: {roll: d6 + runner.power - catcher.power, rows: {4 or less: caught_stealing, 5+: home_run}}
"""
    game = game_of(tmp_path, charts)
    away, weak_arm = club(game, "Away", batting=[{"hr": 40}]), club(game, "Home", batting=[{"hr": 0}])
    assert [turn.mark for turn in play(game, [1, 1], away, weak_arm).halves[0].turns] == ["1B", "HR", "K", "K", "K"]

    odds = game.odds(away, weak_arm)
    assert odds.away.first_inning.mean > game.odds(away, club(game, "Home")).away.first_inning.mean
    left_out = " ".join(sentence for sentence in odds.assumes if "leave out" in sentence)
    assert '"lead"' in left_out and '"runner.power"' in left_out and "catcher" not in left_out


def test_a_split_card_chart_may_read_the_target_and_say_where_men_end(run, tmp_path):
    house_rule = "extends: split-card\ntitle: Trial\ncharts:\n"
    house_rule += "  batter_walk: {ask: {%s}, then: single first=3 second=home, else: walk}"
    path = write_ruleset(tmp_path, house_rule % "target: 3")
    for command in ("odds", "play"):
        assert run(command, path, "1908-DET", "1908-CLE").exit_code == 0
    with pytest.raises(BrokenRules, match="safe_on is not known when a card is read"):
        open_game(write_ruleset(tmp_path, house_rule % "safe_on: 3"))
