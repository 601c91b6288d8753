from fractions import Fraction
from math import sqrt

import pytest

from kitgen.baseball.players import Pitcher
from kitgen.frames.bases.odds import Matchups
from kitgen.frames.bases.premises import Premises
from kitgen.frames.bases.situation import base_situation
from kitgen.frames.bases.turn_odds import TurnBuilder
from kitgen.game_loader import open_game
from kitgen.rules.rating_methods import rate
from kitgen.rules.rosters import is_starter
from tests.ballpark import NOWHERE, batter, pitcher, play, side, unwatched
from tests.known_odds import CASES, cases, close, exact

GAME = open_game("three-roll")
NAMES = {"K": "strikeout", "OUT": "out", "1B": "single", "2B": "double", "3B": "triple", "HR": "home_run"}

# Faces for a .275/.450 right-hander against a right-hander with a 3.50 ERA.
K, OUT, SINGLE, DOUBLE, TRIPLE, HOMER = [6], [1, 6], [1, 1, 3, 4], [1, 1, 2, 2], [1, 1, 5, 6], [1, 1, 1, 1]
SCORELESS = K * 3


def under(case):
    return open_game("three-roll", {key: str(value) for key, value in case["rulings"].items()})


def chances(game, chart, batting, pitching):
    offence, defence = side(game, [batting] * 9), side(game, starter=pitching)
    situation = base_situation(1, 0, frozenset())
    facts = game.frame.facts(offence, defence, defence, offence.lineup[0].batter, defence.starter, situation)
    return {result.name: chance for result, chance in game.frame.chart_odds(chart, facts).items()}


@cases("three-roll", "era_faces")
def test_era_gives_the_pitchers_number(case):
    numbers = [rate(pitcher(era), NOWHERE, GAME.rules).ratings["pitch"] for era in case["inputs"]["era"]]
    assert numbers == case["expected"]


@cases("three-roll", "avg_faces")
def test_average_gives_the_batters_number(case):
    numbers = [rate(batter(avg), NOWHERE, GAME.rules).ratings["swing"] for avg in case["inputs"]["avg"]]
    assert numbers == case["expected"]


@cases("three-roll", "hit_mix")
def test_slugging_gives_the_mix_of_hits(case):
    for slg, expected in zip(case["inputs"]["slg"], case["expected"], strict=True):
        mix = {NAMES[hit]: exact(chance) for hit, chance in zip(case["inputs"]["order"], expected, strict=True)}
        assert chances(GAME, "hit", {"slg": slg}, {}) == mix


@cases("three-roll", "role")
def test_four_innings_an_outing_make_a_starter(case):
    men = [Pitcher(name="P", stats={"outs": outs, "g": games}) for outs, games in case["inputs"]["ip_outs_games"]]
    assert [("reliever", "starter")[is_starter(man, GAME.rules.spec.pitching)] for man in men] == case["expected"]


@cases("three-roll", "plate_appearance")
def test_a_plate_appearance_is_exact(case):
    expected = {NAMES[key]: exact(chance) for key, chance in case["expected"].items() if exact(chance)}
    assert chances(under(case), "pitch", case["inputs"]["batter"], case["inputs"]["pitcher"]) == expected


@cases("three-roll", "half_inning")
def test_a_half_inning_is_exact(case):
    inputs, expected = case["inputs"], case["expected"]
    offence, defence = side(GAME, inputs["lineup"]), side(GAME, starter=inputs["pitcher"])
    inning = 10 if inputs["runner_on_second"] else 1
    table = Matchups(TurnBuilder(Premises(GAME.frame)), offence, defence, defence).half(defence.starter, inning)[
        inputs["leadoff"]
    ]
    runs = table.sum(axis=0)
    assert sum(k * chance for k, chance in enumerate(runs)) == close(expected["mean"])
    assert list(runs[: len(expected["p_runs"])]) == close(expected["p_runs"])
    assert list(table.sum(axis=1)) == close(expected["p_next_leadoff"])


@cases("three-roll", "game_runs")
def test_nine_innings_are_exact(case):
    game, inputs, expected = under(case), case["inputs"], case["expected"]
    odds = game.odds(side(game, inputs["lineup"]), side(game, starter=inputs["starter"], pen=inputs["pen"]))
    assert odds.away.regulation.mean == close(expected["mean"])
    assert list(odds.away.regulation.chances[: len(expected["p_runs"])]) == close(expected["p_runs"])


@cases("three-roll", "win")
def test_the_chance_of_winning_is_exact(case):
    odds = GAME.odds(side(GAME, **case["inputs"]["away"]), side(GAME, **case["inputs"]["home"]))
    assert odds.home_win == close(case["expected"]["home_win"])
    assert odds.extra_innings == close(case["expected"]["extra_innings"])


def test_seeded_play_agrees_with_the_exact_odds_within_sampling_error():
    case = next(case for case in CASES if case["id"] == "V16")
    away, home = side(GAME, **case["inputs"]["away"]), side(GAME, **case["inputs"]["home"])
    odds, chance, count = GAME.odds(away, home), unwatched(GAME, 1), 2500
    games = [GAME.frame.play(away, home, chance) for _ in range(count)]

    def agrees(happened, chance):
        return abs(sum(map(happened, games)) / count - chance) < 4 * sqrt(chance * (1 - chance) / count)

    assert agrees(lambda game: game.winner is game.home, odds.home_win)
    assert agrees(lambda game: len(game.away.innings) > 9, odds.extra_innings)
    assert agrees(lambda game: game.home.innings[0] == 0, odds.home.first_inning.chances[0])
    runs = odds.away.regulation
    spread = sqrt(sum(chance * (k - runs.mean) ** 2 for k, chance in enumerate(runs.chances)))
    assert abs(sum(sum(game.away.innings[:9]) for game in games) / count - runs.mean) < 4 * spread / sqrt(count)


def test_runners_move_as_far_as_the_batter_and_never_on_an_out():
    game = play(GAME, DOUBLE + OUT + SINGLE + OUT + SINGLE + TRIPLE + K)
    turns = game.halves[0].turns
    assert [sorted(turn.bases) for turn in turns] == [[2], [2], [1, 3], [1, 3], [1, 2], [3], [3]]
    assert [turn.runs for turn in turns] == [0, 0, 0, 0, 1, 2, 0]
    assert not game.finished


def test_the_home_side_does_not_bat_in_the_ninth_when_it_leads():
    game = play(GAME, SCORELESS + HOMER + SCORELESS * 16)
    assert (game.finished, len(game.away.innings), game.home.innings) == (True, 9, [1] + [0] * 7)


@pytest.mark.parametrize(("last", "runs"), [(TRIPLE, 1), (HOMER, 3)])
def test_the_game_stops_on_the_winning_run_unless_it_is_a_home_run(last, runs):
    game = play(GAME, SCORELESS * 17 + SINGLE + SINGLE + last)
    assert (game.finished, game.home.runs) == (True, runs)


@pytest.mark.parametrize(("option", "runs"), [("on", 1), ("off", 0)])
def test_extra_innings_start_with_the_previous_batter_on_second(option, runs):
    game = play(open_game("three-roll", {"extra_runner": option}), SCORELESS * 18 + DOUBLE + SCORELESS)
    assert game.away.runs == runs
    assert game.away.batting[game.away.order[8].batter]["r"] == runs


def test_the_starter_lasts_five_then_each_reliever_one_inning_until_all_have_pitched():
    home = side(GAME, pen=[{}] * 3, name="Home")
    game = play(GAME, SCORELESS * 21, home=home)
    assert [line["outs"] for line in game.home.pitching.values()] == [15, 6, 6, 6]


def test_a_pinch_hitter_must_play_the_position_of_the_man_he_replaces():
    game = open_game("three-roll", {"pinch_hitters": "on"})
    slugger = batter(".400", ".700", name="Slugger", positions=("2B",))
    played = play(game, SCORELESS * 14, away=side(game, bench=[slugger]))
    assert [(index, slot.batter.name, slot.position) for index, slot in played.away.substitutes] == [
        (2, "Slugger", "2B")
    ]


def test_hits_are_as_likely_as_the_three_rolls_multiplied():
    hits = chances(GAME, "pitch", {"avg": ".310", "bats": "L"}, {"era": "2.50"})
    assert 1 - hits["strikeout"] - hits["out"] == Fraction(4, 6) * Fraction(4, 6)
