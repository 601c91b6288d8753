import json
from fractions import Fraction
from statistics import fmean

import pytest

import kitgen
from kitgen.baseball.players import Batter, Pitcher
from kitgen.errors import KitgenError
from kitgen.game_loader import open_game
from kitgen.games.fastball.extras import hit_ranges
from kitgen.inputs.lookup import find_teams
from kitgen.inputs.seasons import Source
from kitgen.seasons.rated import RatedSeason
from kitgen.seasons.replay import replay
from tests.games.fastball.clubs import fastball


def real(team, name, **settings):
    rated = fastball(**settings).rater.rate(*find_teams([team]))
    return rated.of(next(man for man in (*rated.roster.batters, *rated.roster.pitchers) if man.name == name))


def typed(player, **settings):
    return fastball(**settings).rater.rate_player(player, *find_teams(["1968-BAL"]))


def test_gibson_by_the_formulas():
    # 38 earned runs and 268 strikeouts in 304.2 innings, and 1,161 batters in 34 games; the league had 2.99 and 5.8.
    assert real("1968-STL", "Bob Gibson").ratings == {"pg": -12, "kg": 4, "bfp": 34}


def test_three_hits_in_three_at_bats_do_not_rate_a_hundred():
    paciorek = real("1963-HOU", "John Paciorek")
    assert 25 < paciorek.ratings["obag"] < 40
    assert "part-timers" in paciorek.stand_ins["obag"]


def test_men_with_nothing_to_divide_by_still_rate():
    assert real("1974-OAK", "Herb Washington").ratings["slug"] < 100
    assert 50 < real("2018-CIN", "Zack Weiss").ratings["pg"] < 200


def test_given_ratings_win_then_rates_then_counts():
    counts = {"ab": 500, "h": 150, "2b": 0, "3b": 0, "hr": 0, "bb": 0}
    assert typed(Batter(name="A", stats=counts)).ratings["slug"] == 30
    rates = {**counts, "slg": Fraction(".455")}
    assert typed(Batter(name="A", stats=rates)).ratings["slug"] == 46
    assert typed(Batter(name="A", stats=rates, ratings={"fastball": {"slug": "55"}})).ratings["slug"] == 55


def test_an_average_alone_gets_the_leagues_walks_and_says_so():
    rated = typed(Batter(name="A", stats={"avg": Fraction(".230"), "slg": Fraction(".339")}))
    assert rated.ratings["obag"] == 30  # The league hit .230, and reached base at .297.
    assert "for want of obp" in rated.stand_ins["obag"]


@pytest.mark.parametrize(
    ("player", "missing"), [(Batter(name="Bo", stats={"avg": Fraction(".3")}), "slg"), (Pitcher(name="Bo"), "era")]
)
def test_a_player_who_cannot_be_rated_is_named_with_what_he_lacks(player, missing):
    with pytest.raises(KitgenError, match=f"Bo: Fastball needs {missing}"):
        typed(player)


def test_spread_moves_a_batter_halfway_to_the_league():
    full, half, mean = (real("1927-NYY", "Babe Ruth", spread=s).ratings["slug"] for s in ("1", "0.5", "0"))
    assert full > 75
    assert half == pytest.approx((full + mean) / 2, abs=1)


def test_counts_that_nobody_kept_are_noted_once():
    (note,) = fastball().rater.rate(*find_teams(["1927-PIT"])).notes
    assert note.startswith("CS, GIDP and SF were not recorded")


def test_how_he_reached_follows_his_record():
    # Of 329 times on base: 137 walks, 95 singles, 29 doubles, 8 triples and 60 home runs.
    chart = real("1927-NYY", "Babe Ruth", hit_types="on").ratings["reached"]
    assert hit_ranges(chart) == [("BB", "0–3"), ("1B", "4–6"), ("2B", "7"), ("HR", "8–9")]


@pytest.mark.parametrize(("team", "first"), [("1968-BAL", 8), ("1980-SDP", 9), ("1980-BAL", 10), ("1930-NYY", 11)])
def test_the_classic_table_follows_the_leagues_scoring(run, team, first):
    leagues = json.loads(run("rate", "fastball", team, "--set", "table=classic", "--json").stdout)["leagues"]
    assert leagues[0]["runs_table"] == [first, first + 4, first + 8, first + 12]


@pytest.mark.parametrize("table", ["8,8", "12,8", "0", "high", "8.5", "-4"])
def test_a_bad_table_is_refused_at_its_flag(run, table):
    result = run("odds", "fastball", "--set", f"table={table}")
    assert result.exit_code == 2
    assert "--set table" in result.stderr


def test_a_fitted_table_replays_its_league_at_the_real_runs():
    season = RatedSeason(open_game("fastball"), "1968-NL", Source())
    # 3.43 a game. Two replays have a standard error of 1.5%.
    assert replay(season, 2).per_game(season.leagues[0], "r") == pytest.approx(5577 / 1626, rel=0.05)


def test_a_saved_table_is_not_fitted_again():
    game = open_game("fastball")
    teams = [game.rater.rate(*find_teams(["1968-BAL"]))]
    assert game.fitted(teams).frame.table.thresholds[:2] == (9, 13)
    assert game.fitted(teams).rater.charts_to_save(teams) is None


@pytest.mark.parametrize("ratings", ["straight", "balanced"])
@pytest.mark.parametrize("league", ["1930-NL", "1968-AL"])
def test_level_eras_give_every_league_the_same_average_hitter(league, ratings):
    rater = fastball(eras="level", ratings=ratings).rater
    hitters = [(man, rated.facts(man)) for rated in map(rater.rate, find_teams([league])) for man in rated.team.batters]
    turns = [man.count("pa") for man, _ in hitters]
    averages = [fmean([facts[key] for _, facts in hitters], turns) for key in ("obag", "slug")]
    assert averages == pytest.approx([33, 44], abs=1)


def test_two_middling_clubs_of_different_years_are_even_only_with_level_eras():
    # The Athletics went 82-80 in the year of the pitcher, and the Pirates 80-74 in the year of the hitter.
    own, level = (kitgen.odds("fastball", "1968-OAK", "1930-PIT", options={"eras": each}) for each in ("own", "level"))
    assert own["home_win"] > 0.8
    assert level["home_win"] == pytest.approx(0.5, abs=0.08)
    assert "better in the 1930 National League than in the 1968 American League" in own["notes"][-1]
    assert not any("eras=level" in note for note in level["notes"])


@pytest.mark.parametrize("clubs", [("1930-PHA", "1930-STL"), ("1968-DET", "1967-BOS")])
def test_clubs_of_one_year_or_of_like_years_get_no_caution(clubs):
    assert not any("eras=level" in note for note in kitgen.odds("fastball", *clubs)["notes"])
