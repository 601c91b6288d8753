from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from kitgen.frames.innings.odds import Halves, league_odds, league_slate
from kitgen.frames.innings.outcomes import line_of
from kitgen.game_loader import assemble, open_game
from kitgen.games.quick_innings.schema import BookSpec
from kitgen.inputs.lookup import find_teams
from tests.ballpark import unwatched
from tests.games.quick_innings.clubs import season, side, standard
from tests.render.printed import pages

GRADES = ["F", "D", "C", "B", "B+", "A", "A+"]
# From the value that allows the batting side the fewest runs.
ORDERS = {
    ("pitcher", "grade"): GRADES[::-1],
    ("pitcher", "vs_power"): ["TOUGH", "TOUGH•", "neutral", "SHAKY•", "SHAKY"],
    ("batter", "clutch"): GRADES,
    ("batting_team", "scoring"): ["LOW", "LOW•", "neutral", "HIGH•", "HIGH"],
    ("batting_team", "power"): ["WEAK", "WEAK•", "neutral", "STRONG•", "STRONG"],
    ("fielding_team", "fielding"): ["SOLID", "SOLID•", "neutral", "POROUS•", "POROUS"],
    ("fielding_team", "flashy"): ["yes", "no"],
    ("home_team", "park"): ["Pitcher's Park", "Pitcher's Park•", "neutral", "Hitter's Park•", "Hitter's Park"],
}


def at_least(frame, chart, values):
    """The exact chance of at least each number of runs, then of a homer, then of an error."""
    facts = {}
    for (scope, name), value in values.items():
        facts.setdefault(scope, {})[name] = value
    lines = []
    for result, chance in frame.chart_odds(chart, facts).items():
        onward = frame.chart_odds("clutch_ab", facts) if result.name == "at_bat" else {result: 1}
        lines += [(line_of(ending), chance * share) for ending, share in onward.items()]
    assert sum(chance for _, chance in lines) == 1
    runs = [sum(chance for line, chance in lines if line.runs >= least) for least in range(1, 15)]
    return [*runs, *(sum(chance for line, chance in lines if getattr(line, key)) for key in ("homers", "errors"))]


@pytest.mark.parametrize("name", ["1908-AL", "1961-NL", None])
def test_a_better_quality_never_gives_worse_odds(name):
    frame = (season(name)[0] if name else standard()).frame
    for chart, where in (("game_day", 1), ("extra_innings", -1)):
        others = {fact: order[where] for fact, order in ORDERS.items()}
        for fact, order in ORDERS.items():
            odds = [at_least(frame, chart, {**others, fact: value}) for value in order]
            assert all(a <= b for fewer, more in pairwise(odds) for a, b in zip(fewer, more, strict=True)), fact
            dead_ball = name == "1908-AL" and fact[1] in ("vs_power", "park")
            assert odds[0] != odds[-1] or chart == "extra_innings" or dead_ball, fact


@pytest.mark.parametrize(
    ("name", "games", "totals"),
    [("1908-AL", 1244, {"runs": 4284, "homers": 116}), ("1961-NL", 1238, {"runs": 5600, "homers": 1196})],
)
def test_a_book_gives_its_leagues_totals(name, games, totals):
    game, clubs = season(name)
    real = next(iter(clubs.values())).league.totals
    odds = league_odds(Halves(game.frame, league_slate(game.frame, list(clubs.values()))))
    for key, total in {**totals, "errors": real["e"], "hits": real["h"]}.items():
        assert odds.per_game[key] == pytest.approx(total / games, rel=0.03 if key == "errors" else 0.01, abs=0.01)
        assert odds.per_game[key] == pytest.approx(game.rules.section("book", BookSpec).figures[key].book, abs=0.001)
    assert np.corrcoef(odds.wins, [club.team.stats["w"] for club in clubs.values()])[0, 1] > 0.7


def test_rolled_games_agree_with_the_exact_odds_under_every_option():
    game = standard(starter_form="on", bullpen_form="repeated", bullpen_fatigue="on", manager="grade", innings="4")
    away = side(game, "A", "A", 2, "D", "A+", scoring="HIGH•", fielding="POROUS")
    home = side(game, "H", "C", 1, "B", "F", power="STRONG", park="Hitter's Park•", flashy="yes")
    odds, chance, count = game.odds(away, home), unwatched(game, 1), 4000
    games = [game.frame.play(away, home, chance) for _ in range(count)]
    for sample, exact in (
        ([each.winner is each.home for each in games], odds.home_win),
        ([len(each.away.innings) > 4 for each in games], odds.extra_innings),
        ([sum(each.away.innings[:4]) for each in games], odds.away.regulation.mean),
        ([each.home.innings[0] for each in games], odds.home.first_inning.mean),
    ):
        assert abs(np.mean(sample) - exact) < 3.5 * np.std(sample) / count**0.5


def test_a_saved_book_is_used_as_it_stands_and_any_change_alters_its_mark(run):
    fitted, _ = season("1908-AL")
    assert run("fit", "quick-innings", "1908-AL", "-o", "saved.yaml").exit_code == 0
    saved = open_game("saved.yaml")
    assert saved.fitted(list(season("1961-NL")[1].values())).paper.mark == fitted.paper.mark != standard().paper.mark
    text = Path("saved.yaml").read_text(encoding="utf-8")
    Path("edited.yaml").write_text(text.replace("score runs=4", "score runs=3", 1), encoding="utf-8")
    assert open_game("edited.yaml").paper.mark != fitted.paper.mark
    assert run("charts", "saved.yaml", "-o", "out").exit_code == 0
    book = pages(Path("out/charts.pdf").read_bytes())
    assert len(book) == 5
    assert all(fitted.paper.mark in page.text for page in book)


def test_the_fitter_works_around_a_house_rules_own_chart():
    _, clubs = season("1908-AL")
    own = {"title": "Runs Score", "roll": "d6", "rows": {"1-5": "score runs=1", 6: "big_inning"}}
    game = assemble(standard().rules.overlaid({"charts": {"runs_score": own}})).fitted(list(clubs.values()))
    assert str(game.rules.charts["runs_score"].dice) == "d6"
    assert game.rules.section("book", BookSpec).figures["runs"].book == pytest.approx(4284 / 1244, rel=0.015)


def test_clubs_from_different_years_use_the_cross_era_book_with_shifted_grades():
    clubs = [standard().rater.rate(entry) for entry in find_teams(["1908-CHW", "1961-CIN"])]
    game = standard().fitted(clubs)
    assert game.paper.mark == standard().paper.mark
    walsh = next(row for block in game.paper.deck(clubs).cards[0].blocks for row in getattr(block, "rows", ()))
    assert (walsh.cells[1], walsh.cells[4].text) == ("Ed Walsh", "B+")  # WHIP 0.86 is A+, less two


def typed_league(stats, batter, pitcher):
    Path("league").mkdir()
    for n in range(4):
        hitters = ", ".join(f"{{name: Hitter {k}, {batter(n)}}}" for k in range(9))
        text = f"name: Club {n}\n{stats(n)}\nbatters: [{hitters}]\npitchers: [{{name: Arm, {pitcher}}}]\n"
        Path(f"league/{n}.yaml").write_text(text, encoding="utf-8")


def first_page(run, piece, *flags):
    assert run(piece, "quick-innings", "league", "-o", "out", *flags).exit_code == 0
    return pages(Path(f"out/{piece}.pdf").read_bytes())[0].text


def test_a_hand_typed_league_gets_a_book_of_its_own(run):
    typed_league(
        lambda n: f"stats: {{g: 20, r: {90 + 12 * n}, hr: {10 + 3 * n}, e: {30 - 4 * n}}}",
        lambda n: "ab: 70, h: 20, slg: .400",
        "era: 4.50",
    )
    game, clubs = season(str(Path("league").resolve()))
    assert game.rules.section("book", BookSpec).figures["runs"].book == pytest.approx(432 / 80, rel=0.01)
    assert [club.own.ratings["scoring"] for club in clubs.values()] == ["LOW•", "neutral", "neutral", "HIGH•"]


def test_a_league_with_no_runs_on_record_plays_with_the_cross_era_book(run):
    typed_league(lambda n: "", lambda n: f"ab: 70, h: 20, slg: .{38 + 2 * n}0", "era: 4.50")
    assert "Cross-era" in first_page(run, "charts")


@pytest.mark.parametrize(
    ("stats", "batter", "pitcher"),
    [
        ("", "avg: .320, slg: .600", "era: 2.00"),
        ("ratings: {quick-innings: {scoring: HIGH}}", "pos: OF", "ratings: {quick-innings: {grade: A+}}"),
    ],
    ids=["rates", "ready ratings"],
)
def test_teams_with_no_counts_get_cards(run, stats, batter, pitcher):
    typed_league(lambda n: stats, lambda n: batter, pitcher)
    assert {"HIGH", "A+"} <= set(first_page(run, "cards", "--set", "book=cross_era").split())
