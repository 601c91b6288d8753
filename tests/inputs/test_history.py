"""The expected figures are from the record books."""

import io
import subprocess
import sys
import zipfile
from fractions import Fraction

import pytest
from PIL.ImageColor import getrgb

from kitgen.baseball.players import FIELD_POSITIONS
from kitgen.bundled import bundled
from kitgen.errors import KitgenError
from kitgen.inputs import history
from kitgen.inputs.lookup import find_season, find_teams


def club(name):
    return find_teams([name])[0].team


def named(players, name):
    [player] = [player for player in players if player.name == name]
    return player


def test_every_season_is_there():
    assert history.seasons() == tuple(range(1871, 2026))


def test_famous_lines_are_as_the_record_books_have_them():
    ruth, gibson = named(club("1927-NYY").batters, "Babe Ruth"), named(club("1968-STL").pitchers, "Bob Gibson")
    assert (ruth.stat_text("avg"), ruth.count("hr"), ruth.bats, ruth.positions) == (".356", 60, "L", ("RF", "LF"))
    assert (gibson.stat_text("era"), gibson.stat_text("ip"), gibson.fielding["P"]["award"]) == ("1.12", "304.2", 1)
    assert history.bundled_league("1968-al").pitching_stat("era") == pytest.approx(2.98, abs=0.005)


def test_the_regulars_play_their_own_positions():
    lineup = club("1927-NYY").lineup
    assert {slot.position: slot.batter.surname for slot in lineup if slot.position != "DH"} == {
        "C": "Collins", "1B": "Gehrig", "2B": "Lazzeri", "3B": "Dugan", "SS": "Koenig",
        "LF": "Meusel", "CF": "Combs", "RF": "Ruth",
    }  # fmt: skip
    assert [lineup[i].batter.surname for i in (0, 2, 3)] == ["Combs", "Ruth", "Gehrig"]


def test_brock_leads_off_and_maxvill_bats_low():
    order = [slot.batter.surname for slot in club("1968-STL").lineup]
    assert order[0] == "Brock"
    assert order.index("Maxvill") >= 5


@pytest.mark.parametrize("year", [1871, 1884, 1915, 1927, 1943, 1968, 2023])
def test_every_club_can_take_the_field(year):
    teams = [team for league in history.season_leagues(year) for team in league.teams]
    assert len(teams) >= 9
    for team in teams:
        assert sorted(slot.position for slot in team.lineup) == sorted([*FIELD_POSITIONS, "DH"])
        assert all(slot.batter.plays(slot.position) for slot in team.lineup)
        assert [slot.batter for slot in team.lineup] == list(team.batters[:9])
        assert team.pitchers[0].usually_starts
        assert all(pitcher.count("bf") >= pitcher.count("h") and pitcher.batting for pitcher in team.pitchers)


def test_two_stints_with_one_club_are_one_player():
    luke = named(club("1998-LAD").batters, "Matt Luke")
    assert (luke.stints, luke.count("hr")) == ((1, 3), 12)


def test_a_two_way_player_is_one_man_in_both_lists():
    angels = club("2023-LAA")
    assert named(angels.pitchers, "Shohei Ohtani").batting is named(angels.batters, "Shohei Ohtani")


def test_position_players_stay_out_of_the_bullpen_but_in_the_totals():
    cubs = club("2016-CHC")
    assert [man.name for man in cubs.mop_up] == ["Miguel Montero"]
    assert "Miguel Montero" not in [man.name for man in cubs.pitchers]
    assert cubs.pitching["outs"] == cubs.stats["outs"]


def test_the_designated_hitter_follows_the_club_s_own_games():
    used = {name: club(name).uses_dh for name in ("1968-DET", "2004-BOS", "2016-CHC", "2020-CHC", "2021-CHC")}
    assert [name for name in used if used[name]] == ["2004-BOS", "2020-CHC"]


def test_what_was_not_recorded_is_absent_and_not_zero():
    assert "cs" not in named(club("1927-PIT").batters, "Paul Waner").stats
    assert "so" not in named(club("1943-HG").batters, "Josh Gibson").stats
    assert named(club("1974-OAK").batters, "Herb Washington").stat("slg") is None
    assert named(club("2018-CIN").pitchers, "Zack Weiss").stat("era") is None


def test_a_false_zero_of_batters_faced_is_estimated():
    bailey = named(club("1915-BAL").pitchers, "Bill Bailey")
    assert 4 < Fraction(bailey.count("bf")) / bailey.stat("ip") < 5


def test_negro_league_games_come_from_the_innings():
    grays = club("1943 Grays")
    assert 7 < grays.stat("runs_per_game") < 9
    assert "box scores that survive" in grays.notes[0]


def test_every_colour_carries_white_text():
    for team in history.latest_league().teams:
        channels = [((value / 255 + 0.055) / 1.055) ** 2.4 for value in getrgb(team.color)]
        luminance = 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]
        assert 1.05 / (luminance + 0.05) >= 4.5, team.name
    assert club("1955-BRO").color == club("2025-LAD").color


@pytest.mark.parametrize("name", ["1980-SDP", "1980-sdn", "1980 Padres", "padres 1980", "1980 San Diego", "1980sdp"])
def test_a_club_answers_to_many_names(name):
    [entry] = find_teams([name])
    assert (entry.team.id, entry.league.id) == ("1980-SDP", "1980-NL")
    assert entry.team in entry.league.teams


def test_every_bad_name_is_reported_with_the_nearest():
    with pytest.raises(KitgenError) as caught:
        find_teams(["1968 Tigres", "1968 Chicago", "1850-NYY", "Tigers", "1932-COT", "1968-DET"])
    misspelt, ambiguous, early, yearless, empty = map(str, caught.value.problems)
    assert "Did you mean 1968-DET" in misspelt
    assert "1968-CHW" in ambiguous and "1968-CHC" in ambiguous
    assert "1871 to 2025" in early and "needs its year" in yearless and "No players are on record" in empty


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("27 yanks", "Did you mean 1927-NYY (New York Yankees)?"),
        ("Cubs '08", "Did you mean 1908-CHC (Chicago Cubs) or 2008-CHC (Chicago Cubs)?"),
        ("27 Astros", "A club needs its year"),
    ],
)
def test_a_year_of_two_digits_is_answered_with_the_clubs_that_it_could_mean(typed, said):
    with pytest.raises(KitgenError) as caught:
        find_teams([typed])
    assert said in str(caught.value)


def test_a_year_is_its_fully_recorded_leagues():
    ids = {name: [league.id for league in find_season(name)] for name in ("1927", "1915", "1943-nn2", "1927-all")}
    assert ids["1927"] == ["1927-AL", "1927-NL"]
    assert ids["1915"] == ["1915-AL", "1915-NL", "1915-FL"]
    assert ids["1943-nn2"] == ["1943-NN2"]
    assert {"1927-AL", "1927-NNL", "1927-ECL"} <= set(ids["1927-all"])
    assert len(find_teams(["1968-AL", "1968-STL"])) == 11


def test_a_club_s_code_wins_where_no_league_has_it():
    assert club("1887-IND").name == "Indianapolis Hoosiers"


def test_a_bundled_club_loads_without_the_heavy_libraries():
    code = (
        "import sys; from kitgen.inputs.lookup import find_teams; find_teams(['1968-DET']);"
        "print({'pydantic', 'numpy', 'yaml', 'openpyxl'} & set(sys.modules))"
    )
    printed = subprocess.run([sys.executable, "-c", code], cwd=bundled("teams").parent, capture_output=True, text=True)
    assert printed.stdout.strip() == "set()"


def test_the_script_makes_the_bundled_tables(real_data):
    from kitgen.inputs.history_files import pack
    from kitgen.inputs.lahman.release import read_release

    seasons = read_release(real_data / "lahman_1871-2025_csv.zip", 1968)
    made = zipfile.ZipFile(io.BytesIO(pack(seasons)))
    with zipfile.ZipFile(bundled("teams") / "history" / "lahman.zip") as shipped:
        assert len(made.namelist()) == 6
        assert all(made.read(name) == shipped.read(name) for name in made.namelist())
