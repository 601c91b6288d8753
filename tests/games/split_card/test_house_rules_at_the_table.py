"""The league's rules for stealing, running, bunting, fighting and reading the cards."""

from fractions import Fraction

import pytest

from kitgen.games.split_card.making.packing import split
from kitgen.rules.charts import Result
from tests.games.split_card.tabletop import (
    BASE,
    LEAGUE,
    OUT,
    after,
    batter,
    facts,
    game_of,
    last_turn,
    odds,
    outs_by_pitcher,
    play,
    side,
)


def twentieths(number):
    return Fraction(number, 20)


@pytest.fixture
def league():
    return game_of(LEAGUE)


@pytest.mark.parametrize(
    ("grade", "free", "held"),
    [("AA", 85, 80), ("A", 75, 65), ("B", 65, 50), ("C", 55, 35), ("D", 45, 20), ("E", 35, 5)],
)
def test_the_steal_table(league, grade, free, held):
    for holding, percent in (("off", free), ("on", held)):
        known = facts(league, {1}, situation={"held": holding}, runner={"steal": grade})
        assert odds(league, league.frame.steal, known)["safe"] == Fraction(percent, 100)


def test_the_catchers_arm_moves_the_steal_number_and_his_t_takes_the_lowest_rolls(league):
    known = facts(league, {1}, runner={"steal": "B"}, fielder={"arm": -3, "throwing": 2})
    expected = {"wild_throw": twentieths(2), "safe": twentieths(8), "tagged": twentieths(10)}
    assert odds(league, league.frame.steal, known) == expected


@pytest.mark.parametrize(("roll", "bases", "runs", "errors"), [(2, {3}, 1, 1), (3, {2, 3}, 0, 0), (14, {3}, 0, 0)])
def test_a_wild_throw_moves_every_runner_up_on_top_of_the_steal(league, roll, bases, runs, errors):
    away, home = side(league, jump=1), side(league, throwing=2)
    game = play(league, ["triple", "walk"], [1, roll], ["steal"], away, home)
    steal = game.halves[0].turns[2]
    assert (steal.bases, game.away.runs, game.home.total("e")) == (bases, runs, errors)
    assert (game.away.total("sb"), game.away.total("cs")) == ((0, 1) if roll == 14 else (1, 0))


def test_holding_a_runner_costs_the_first_baseman_a_grade_of_range(league):
    def hits(position, grade, held):
        fielder = {"position": position, "zone": "infield", "range": grade, "error": 0}
        return odds(league, "fielding", facts(league, {1}, situation={"held": held}, fielder=fielder))["Single*"]

    assert hits("1B", 3, "on") == hits("1B", 4, "off") == twentieths(6)
    assert hits("SS", 3, "on") == twentieths(4)


@pytest.mark.parametrize(
    ("outs", "field", "target", "running", "number"),
    [
        (0, "CF", 3, 12, 12),
        (2, "CF", 3, 12, 14),
        (0, "RF", 3, 12, 14),
        (2, "RF", 3, 12, 16),
        (0, "RF", 4, 12, 12),
        (2, "RF", 3, 17, 19),
    ],
)
def test_two_outs_and_a_hit_to_right_each_add_two_to_running(league, outs, field, target, running, number):
    known = facts(league, {1}, outs, {"target": target}, runner={"running": running}, fielder={"position": field})
    assert odds(league, "extra_base", known)["safe"] == twentieths(number)


@pytest.mark.parametrize(
    ("calls", "faces", "bases", "runs", "outs"),
    [
        (["stop"], [], {1, 2, 3}, 0, 0),
        (["send", "let_him_go"], [], {1, 2}, 1, 0),
        (["send", "throw"], [12], {2, 3}, 1, 0),
        (["send", "throw"], [13], {2, 3}, 0, 1),
    ],
)
def test_trailing_runners_move_up_only_on_a_throw(league, calls, faces, bases, runs, outs):
    game = play(league, ["walk", "walk", "single"], faces, calls)
    assert (last_turn(game).bases, game.away.runs, game.half.outs) == (bases, runs, outs)


def test_the_offence_declares_before_the_defence(league):
    game = play(league, ["walk", "single"], calls=["send", "let_him_go"])
    races = [who for who, courses in game.chance.asked if courses[0] in ("send", "throw")]
    assert races == ["batting", "fielding"]


def test_a_starred_hit_offers_no_extra_base_and_an_unstarred_double_offers_one(league):
    assert last_turn(play(league, ["walk", "single runners=1"], calls=["send"])).bases == {1, 2}
    game = play(league, ["walk", "double"], calls=["send", "let_him_go"])
    assert (last_turn(game).bases, game.away.runs) == ({2}, 1)


@pytest.mark.parametrize(
    ("result", "occupied", "outs", "infield", "expected"),
    [
        ("ground_a", {1, 3}, 0, "back", (1, 2, "")),
        ("ground_a", {1, 3}, 1, "back", (0, 2, "3")),
        ("ground_a", {2}, 0, "back", (0, 1, "2")),
        ("ground_b", {1, 2}, 0, "back", (0, 1, "13")),
        ("ground_c", {1, 3}, 1, "back", (1, 1, "2")),
        ("ground_c", {3}, 2, "back", (0, 1, "3")),
        ("ground_a", {1, 3}, 0, "in", (0, 1, "13")),
        ("ground_b", {3}, 0, "in", (0, 1, "1")),
        ("ground_c", {3}, 0, "in", (1, 0, "1")),
        ("long_fly", {1, 2, 3}, 0, "back", (1, 1, "13")),
        ("deep_fly", {2, 3}, 1, "back", (1, 1, "2")),
        ("deep_fly", {3}, 2, "back", (0, 1, "3")),
        ("fly_out", {2, 3}, 0, "back", (0, 1, "23")),
    ],
)
def test_ground_and_fly_balls(league, result, occupied, outs, infield, expected):
    assert after(league, result, occupied, outs, infield) == {expected: 1}


def test_a_fielding_test_rolls_for_range_and_then_for_an_error(league):
    past, error = twentieths(4), twentieths(3)
    assert after(league, "test to=SS", set()) == {
        (0, 1, ""): (1 - past) * (1 - error),
        (0, 0, "1"): (1 - past) * error + past * (1 - error),
        (0, 0, "2"): past * error,
    }


def test_every_bunter_is_one_grade_worse_with_the_infield_in(league):
    assert [league.frame.bunt_grade(grade, "back") for grade in "ABCD"] == list("ABCD")
    assert [league.frame.bunt_grade(grade, "in") for grade in "ABCD"] == list("BCDE")


@pytest.mark.parametrize(("call", "runs"), [("back", 1), ("in", 0)])
def test_a_squeeze_that_works_with_the_infield_back_can_fail_with_it_in(league, call, runs):
    game = play(league, ["triple"], [12], ["squeeze", call], side(league, bunt="A"))
    assert game.away.runs == runs


@pytest.mark.parametrize(("grade", "percent"), list(zip("ABCDE", (80, 70, 60, 50, 40), strict=True)))
def test_the_chance_that_a_sacrifice_moves_the_runner(league, grade, percent):
    found = odds(league, "sacrifice", facts(league, {1}, situation={"bunt_grade": grade}))
    assert found["bunted_over"] + found.get("bunt_single", 0) == Fraction(percent, 100)


def test_nobody_may_bunt_with_the_bases_empty(league):
    assert play(league, [OUT], [5], ["bunt"]).away.total("sh") == 0
    assert play(league, ["walk"], [5], ["bunt"]).away.total("sh") == 1


def test_the_infield_is_set_before_the_bunt_is_called(league):
    asked = [courses[0] for _, courses in play(league, ["triple", OUT]).chance.asked]
    assert asked.index("in") < asked.index("squeeze")


@pytest.mark.parametrize("park", [3, 10, 17])
def test_a_park_homer_goes_by_the_home_parks_one_number(league, park):
    found = odds(league, "park_homer", facts(league, home_team={"park": park}, pitcher={"stingy": "off"}))
    assert found["home_run"] == twentieths(park)


def test_a_weak_hitter_loses_only_the_homer_part_of_a_pitchers_split(league):
    cell = split(Result("pitcher_homer"), 7, Result("fly_out"))
    for weak, hit in (("on", "single"), ("off", "home_run")):
        assert odds(league, cell, facts(league, batter={"weak": weak})) == {
            hit: twentieths(7),
            "fly_out": twentieths(13),
        }


@pytest.mark.parametrize(
    ("name", "triangle", "dagger"), [(LEAGUE, "force_out", "single"), (BASE, "double_play", "pop_out")]
)
def test_only_the_league_reads_triangles_and_ignores_clutch_marks(name, triangle, dagger):
    game = game_of(name)
    assert odds(game, "triangle", facts(game, {1})) == {triangle: 1}
    assert odds(game, "clutch_out", facts(game, {2}, 2)) == {dagger: 1}
    assert odds(game, "clutch_out", facts(game, {2}, 1)) == {"single": 1}


def fight_odds(game, fights, on_purpose="off"):
    return odds(game, "beaning", {"situation": {"fights": fights, "on_purpose": on_purpose}})


def test_fights_are_off_unless_asked_for(league):
    assert fight_odds(league, 0) == {"peace": 1}
    assert last_turn(play(league, [OUT], calls=["bean"])).mark == "K"


def test_the_odds_of_a_fight_and_of_an_ejection():
    game, rare = game_of(LEAGUE, fights="on"), Fraction(1, 1296)
    peace = {"peace": Fraction(35, 36)}
    assert fight_odds(game, 0) == peace | {"pitcher_ejected": rare, "batter_ejected": rare, "scuffle": 34 * rare}
    assert fight_odds(game, 1) == peace | {"both_ejected": 2 * rare, "scuffle": 34 * rare}
    assert fight_odds(game, 0, "on") == peace | {"pitcher_ejected": rare, "scuffle": 35 * rare}
    assert fight_odds(game, 1, "on") == peace | {"pitcher_ejected": 2 * rare, "scuffle": 34 * rare}


def test_a_second_fight_ejects_both_men():
    game = game_of(LEAGUE, fights="on")
    away, home = side(game, bench=[batter("Sub", "1B")]), side(game, relievers=[1])
    played = play(game, ["hit_by_pitch", "hit_by_pitch", OUT], [6, 6, 3, 4, 6, 6, 1, 1], away=away, home=home)
    assert [slot.batter.name for slot in played.away.order[:2]] == ["C", "Sub"]
    assert outs_by_pitcher(played.home) == {"Starter1": 0, "Reliever1": 1}


def test_a_batter_hit_on_purpose_stays_in():
    game = game_of(LEAGUE, fights="on")
    played = play(game, [], [6, 6, 6, 6], ["bean"], side(game, bench=[batter("Sub", "C")]))
    assert played.away.batting[played.away.side.lineup[0].batter]["hbp"] == 1
    assert not played.away.substitutes
