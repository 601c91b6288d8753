from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.engine.chance import Rolling, scripted, seeded
from kitgen.errors import KitgenError
from kitgen.service import words
from kitgen.service.rated_game import open_matchup
from tests.ballpark import game_from, unwatched
from tests.games.fastball.clubs import AVERAGE, OUT, SAFE, club, fastball, marks, play

STARTERS = [0, 0]
QUIET = [OUT] * 3


def first_half(faces, game=None, away=None, **pitching):
    game = game or fastball(manager="patient")
    return play(game, away or club(game), club(game, **pitching), [*STARTERS, *faces]).halves[0]


def test_the_home_starter_rolls_first_and_a_negative_pg_takes_no_die():
    game = fastball()
    played = play(game, club(game, pg=24), club(game, pg=49), [0, 6])
    assert [played.state[side].grade for side in (played.home, played.away)] == [4, 3]
    played = play(game, club(game, pg=24), club(game, pg=-10), [6])
    assert [played.state[side].grade for side in (played.home, played.away)] == [-1, 3]


def test_a_literal_negative_grade_is_the_whole_pg():
    assert fastball(negative="literal").frame.sums.day_odds(-12) == {-12: 1}


def test_the_seventh_run_adds_one_and_the_eighth_two():
    # 32 points are seven runs, 37 are eight, and 43 nine.
    assert marks(first_half([SAFE] * 10)) == ["4"] * 8 + ["5", "6"]
    assert marks(first_half([SAFE] * 8 + [6, 4])) == ["4"] * 8 + ["5", "0"]
    assert marks(first_half([SAFE] * 10, fastball(shelling="off"))) == ["4"] * 10


def through_the_order(game, first_inning):
    """Six innings, in which the visitors send up 18 batters and those of `first_inning`, and then more runners."""
    faces = [*STARTERS, *first_inning, *QUIET * 12, OUT, OUT, *[SAFE] * 4]
    return marks(play(game, club(game), club(game, bfp=5), faces).halves[12])


def test_a_spot_starter_tires_after_21_batters():
    # The 23rd batter is the first runner after BFP 18 and three more.
    assert through_the_order(fastball(manager="patient"), [SAFE, SAFE]) == ["0", "0", "4", "5", "6", "4"]
    assert through_the_order(fastball(manager="patient", fatigue="off"), [SAFE, SAFE])[2:] == ["4"] * 4


def test_a_shutout_spares_him_until_it_ends():
    assert through_the_order(fastball(manager="patient"), [SAFE]) == ["0", "0", "4", "4", "5", "6"]


@pytest.mark.parametrize(
    ("reliever", "dice", "points"), [(17, [3, 5], "3"), (17, [3, 6], "4"), (87, [3, 3], "5"), (178, [9, 9], "5")]
)
def test_a_reliever_moves_every_rating_on_a_roll_under_the_gap(reliever, dice, points):
    assert marks(first_half([*[SAFE] * 8, *dice, SAFE], fastball(), pg=53, bullpen=[reliever]))[-1] == points


def test_a_second_reliever_is_compared_with_the_starter():
    half = first_half([*[SAFE] * 8, 0, 0, *[SAFE] * 6, 0, 0, SAFE], fastball(), pg=50, bullpen=[150, 50])
    assert marks(half) == ["4"] * 8 + ["5"] * 6 + ["4"]
    assert [line["r"] for line in half.fielding.pitching.values()] == [7, 7, 1]


def test_a_double_play_takes_points_but_not_runs():
    game = fastball(double_play="on")
    half = first_half([SAFE, SAFE, 0, SAFE, SAFE, 0], game)
    assert (marks(half), half.runs, half.complete) == (["4", "4", "DP", "4", "4", "0"], 2, True)
    assert first_half([SAFE, SAFE, 0, OUT], game).runs == 1
    assert marks(first_half([0, 0, SAFE, 0], game)) == ["0", "0", "4", "0"]


def test_a_home_run_takes_two_more_dice_and_adds_nothing():
    game = fastball(homers="on")
    half = first_half([9, 2, 2, 9, 2, 3, 8, *QUIET], game, club(game, homer=50))
    assert (half.batting.total("hr"), half.batting.total("on"), half.runs) == (1, 3, 2)


def test_fielders_change_the_starters_pg_but_the_designated_hitter_does_not():
    game = fastball(defense="on")
    assert game.frame.sums.starters_pg(club(game, field=-1)) == 42
    assert fastball().frame.sums.starters_pg(club(fastball(), field=-1)) == 50


def test_the_game_stops_on_the_winning_run():
    game = fastball()
    played = play(game, club(game), club(game, [(30, 200)] * 9), [*STARTERS, *QUIET * 17, SAFE])
    assert (played.finished, played.home.innings[-1]) == (True, 1)


def test_the_active_manager_bats_for_a_spent_pitcher_who_then_leaves():
    table = open_matchup(words.selection("fastball", ["1968-BAL", "1968-DET"]))
    seen = 0
    for seed in range(20):
        halves = play(table.game, *table.sides(), seed=seed).halves
        for half, following in pairwise(halves):
            if any(" bats for " in turn.text for turn in half.turns):
                seen += 1
                assert " relieves " in following.turns[0].text
    assert seen > 5


def test_a_player_may_overrule_the_manager():
    game = fastball()
    chance = Rolling(game.rules.charts, scripted([*STARTERS, *[SAFE] * 9]), True, lambda *asked: "Leave him in")
    assert marks(game.frame.play(club(game), club(game, bullpen=[0]), chance).halves[0])[-1] == "5"


@pytest.mark.parametrize("double_play", ["off", "on"])
def test_seeded_play_agrees_with_the_exact_odds(double_play):
    game = fastball(shelling="off", fatigue="off", double_play=double_play)
    away, home = club(game, [(36, 49), (27, 34), (33, 44)] * 3, pg=24), club(game, AVERAGE, pg=67)
    odds, chance, count = game.odds(away, home), unwatched(game, 1), 1000
    games = [game.frame.play(away, home, chance) for _ in range(count)]
    runs = [sum(each.away.innings[:9]) for each in games]
    assert fmean(runs) == pytest.approx(odds.away.regulation.mean, abs=3.5 * stdev(runs) / sqrt(count))
    assert fmean(each.winner is each.home for each in games) == pytest.approx(
        odds.home_win, abs=3.5 * 0.5 / sqrt(count)
    )


@given(
    bat=st.tuples(st.sampled_from([0, 30, 100]), st.sampled_from([0, 40, 200])),
    pg=st.sampled_from([-50, 50, 300]),
    bullpen=st.lists(st.integers(-50, 300), max_size=2),
    manager=st.sampled_from(["active", "patient"]),
    seed=st.integers(0, 99),
)
@settings(max_examples=30)
def test_no_game_runs_for_ever(bat, pg, bullpen, manager, seed):
    game = fastball(manager=manager)
    side = club(game, [bat] * 9, pg, 1, bullpen)
    played = game.frame.play(side, side, Rolling(game.rules.charts, seeded(seed)))
    assert played.finished
    assert all(half.runs <= 6 * half.batting.total("pa") for half in played.halves)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("fastball: {most_on: 10}", "never out"),
        ("ratings: {batter: {obag: }}", "needs the batter's rating obag"),
        ("charts: {at_bat: {roll: d10 from 0, at_most: outs, then: reach, else: out}}", "read only matchup.on"),
        ("points: {worth: {reach: 4}}", "worth matchup.spt"),
        ("formulas: {obag: {count: [hits]}}", 'no statistic "hits"'),
    ],
)
def test_a_house_rule_that_the_mechanics_cannot_play_is_refused(tmp_path, change, complaint):
    with pytest.raises(KitgenError, match=complaint):
        game_from(tmp_path, f"extends: fastball\n{change}\n")
