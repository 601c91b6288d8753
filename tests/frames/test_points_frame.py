"""A game of points written in YAML alone."""

from fractions import Fraction
from math import comb, sqrt
from statistics import fmean, stdev

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.errors import KitgenError
from kitgen.frames.points.fit import fit_table, points_chances
from kitgen.frames.points.plays import PointsPlay
from kitgen.frames.points.table import RunsTable
from kitgen.game_loader import open_game
from kitgen.inputs.seasons import Source
from kitgen.seasons.rated import RatedSeason
from kitgen.seasons.replay import replay
from kitgen.service import words
from kitgen.service.rated_game import open_matchup
from tests.ballpark import ROOT, game_from, play, side, unwatched

SANDLOT = str(ROOT / "tests" / "data" / "sandlot-points")
SMALLEST = """\
title: Smallest
frame: points
points:
  runs_table: [8, 12]
start: swing
charts:
  swing: {roll: d10, rows: {1-7: out, 8-10: reach points=4}}
"""


def runners(count, safe=Fraction(3, 10)):
    """The chance of exactly that many before the third out."""
    return float(comb(count + 2, 2) * safe**count * (1 - safe) ** 3)


@given(st.lists(st.integers(1, 20), min_size=1, max_size=6), st.integers(1, 40))
def test_a_run_comes_at_its_threshold_and_not_before(steps, runs):
    table = RunsTable(tuple(sum(steps[: n + 1]) for n in range(len(steps))))
    points = sum((steps + steps[-1:] * runs)[:runs])
    assert (table.points_for(runs), table.runs(points), table.runs(points - 1)) == (points, runs, runs - 1)


@pytest.mark.parametrize("cap", [None, 2])
def test_exact_odds_are_the_negative_binomials(tmp_path, cap):
    game = game_from(tmp_path, SMALLEST, **({"run_cap": str(cap)} if cap else {}))
    chances = game.odds(side(game), side(game)).away.first_inning.chances
    two = 1 - sum(map(runners, range(3))) if cap else runners(3)
    assert chances[:3] == pytest.approx([runners(0) + runners(1), runners(2), two], abs=1e-12)


def test_the_fitters_chances_are_too():
    chances = points_chances([(1, {PointsPlay("out"): 0.7, PointsPlay("reach", 4): 0.3})], double_plays=False)
    assert chances[:24:4] == pytest.approx(list(map(runners, range(6))))
    assert not any(chances[1::4])


@given(st.dictionaries(st.integers(0, 9), st.integers(1, 20), min_size=1, max_size=4), st.integers(40, 90))
def test_the_quick_way_to_those_chances_agrees_with_following_every_state(safe, outs):
    """Double plays are allowed in the second, which makes it follow the states, but no play is one."""
    ways = {PointsPlay("out"): outs, **{PointsPlay("reach", points): count for points, count in safe.items()}}
    contests = [(0.5, {play: count / sum(ways.values()) for play, count in ways.items()})]
    quick, followed = (points_chances(contests, double_plays) for double_plays in (False, True))
    assert quick == pytest.approx(followed, abs=1e-12)


@given(st.floats(0.25, 0.7), st.floats(0.28, 0.38))
def test_a_fitted_table_gives_the_runs_that_were_asked_for(runs, safe):
    plays = {PointsPlay("out"): 1 - safe, **{PointsPlay("reach", points): safe / 3 for points in (3, 4, 5)}}
    chances = points_chances([(1, plays)], double_plays=False)
    table = fit_table(chances, runs)
    assert sum(chance * table.runs(points) for points, chance in enumerate(chances)) == pytest.approx(runs, rel=0.015)


def test_an_out_can_earn_points(tmp_path):
    game = game_from(tmp_path, SMALLEST.replace("1-7: out", "1-7: out points=3"))
    assert play(game, [1, 1, 1]).away.innings == [1]


def test_seeded_play_agrees_with_the_exact_odds():
    table = open_matchup(words.selection(SANDLOT, ["1968-BAL", "1968-DET"]))
    game, sides, chance = table.game, table.sides(), unwatched(table.game, 2)
    runs = [sum(game.frame.play(*sides, chance).away.innings[:9]) for _ in range(1000)]
    assert fmean(runs) == pytest.approx(game.odds(*sides).away.regulation.mean, abs=3.5 * stdev(runs) / sqrt(1000))


def test_its_table_is_fitted_to_the_league():
    season = RatedSeason(open_game(SANDLOT), "1927-NL", Source())
    assert replay(season).per_game(season.leagues[0], "r") == pytest.approx(4.58, rel=0.07)


def test_it_prints_a_kit(run, tmp_path, without_weasyprint):
    assert run("kit", SANDLOT, "1968-BAL", "1968-DET", "-o", ".").exit_code == 0
    for piece in ("charts", "scoresheet", "booklet"):
        text = " ".join(
            page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / f"{piece}.pdf")
        )
        assert "Runs Table" in text
        assert "Power" in text


def test_the_docs_show_the_example_whole():
    example = (ROOT / "tests" / "data" / "sandlot-points" / "ruleset.yaml").read_text(encoding="utf-8")
    assert example in (ROOT / "docs" / "frames" / "points.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (" points=4", "", r':7: chart swing: "reach" has no points'),
        ("[8, 12]", "[12, 8]", r":4: .*more points than the one before"),
        ("[8, 12]", "[8]\n  worth: {reach: batter.pop}", r':5: there is no rating "batter.pop"'),
        ("[8, 12]", "[8]\n  worth: {raech: 3}", r':5: .*Did you mean "reach"'),
        ("[8, 12]", "[8]\n  worth: {reach: -1}", r":5: points are whole numbers from 0 to 99"),
        ("start:", "game: {extra_runner: on}\nstart:", r":5: .*no bases"),
        ("1-7: out", "1-7: reach points=1", r"never leads to an out"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, complaint):
    with pytest.raises(KitgenError, match=complaint):
        game_from(tmp_path, SMALLEST.replace(old, new))
