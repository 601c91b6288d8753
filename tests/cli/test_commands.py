import json
from pathlib import Path

import pytest

import kitgen
from kitgen.cli.main import COMMANDS

CLUBS = ("1968-DET", "1968-STL")


@pytest.mark.parametrize("command", COMMANDS)
def test_each_commands_help_has_an_example(run, command):
    result = run(command, "--help")
    assert result.exit_code == 0
    assert f"kitgen {command}" in result.stdout.partition("Example")[2]


def test_teams_lists_a_season_with_its_records(run):
    teams = json.loads(run("teams", "1968-AL", "--json").stdout)["teams"]
    assert len(teams) == 10
    assert {"id": "1968-DET", "name": "Detroit Tigers", "league": "1968-AL", "wins": 103, "losses": 59} in teams


def test_games_lists_each_game_with_its_options(run):
    assert "--set starter_innings=5|4|3" in run("games").stdout


def test_dice_gives_single_and_cumulative_odds(run):
    assert ["10", "9", "9.00%", "64.00%", "45.00%"] in [
        line.split() for line in run("dice", "2d10 from 0").stdout.splitlines()
    ]


def test_rate_gives_the_keys_that_scripts_rely_on(run):
    result = json.loads(run("rate", "three-roll", "1968 tigers", "--json").stdout)
    [team] = result["teams"]
    ratings = {man["name"]: man["ratings"] for man in team["batters"] + team["pitchers"]}
    assert (team["id"], team["name"], team["league"], team["ratings"]) == ("1968-DET", "Detroit Tigers", "1968-AL", {})
    assert (ratings["Ray Oyler"], ratings["Denny McLain"]) == ({"swing": 2, "power": 1}, {"pitch": 2})
    assert result["leagues"] == [{"id": "1968-AL"}]
    assert result == kitgen.rate("three-roll", "1968-DET")


def test_odds_gives_the_keys_that_scripts_rely_on(run):
    odds = json.loads(run("odds", "three-roll", *CLUBS, "--json").stdout)
    for runs in (odds[side][span] for side in ("away", "home") for span in ("first_inning", "nine_innings")):
        assert sum(runs["runs"]) == pytest.approx(1, abs=1e-12)
        assert runs["mean"] == pytest.approx(sum(k * chance for k, chance in enumerate(runs["runs"])))
    assert "Denny McLain starts against Bob Gibson." in odds["assumes"]
    assert odds["home_win"] == pytest.approx(1 - kitgen.odds("three-roll", *CLUBS[::-1])["home_win"])
    assert f"win {odds['home_win']:.2%}" in run("odds", "three-roll", *CLUBS).stdout


def test_a_games_own_dice_replay_it(run):
    game = kitgen.play("three-roll", *CLUBS, seed=3)
    faces = [
        f for half in game["half_innings"] for turn in half["turns"] for roll in turn["rolls"] for f in roll["faces"]
    ]
    replayed = json.loads(run("play", "three-roll", *CLUBS, "--dice", ",".join(map(str, faces)), "--json").stdout)
    assert replayed == {**game, "seed": None}
    assert game["home"]["runs"] == sum(batter.get("r", 0) for batter in game["home"]["batters"])


def test_play_stops_when_the_dice_run_out(run):
    result = run("play", "three-roll", *CLUBS, "--dice", "6,6")
    assert (result.exit_code, result.stdout.count("strikes out")) == (0, 2)
    assert "The dice ran out" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["kit", "three-rol"], 'Did you mean "three-roll"?'),
        (["kit", "missing.yaml"], "missing.yaml"),
        (["kit", "three-roll", "1968-DTE"], "1968-DET"),
        (["odds", "three-roll", "1968-DET"], "takes two teams"),
        (["play", "three-roll", "--dice", "7"], "die number 1 is 7"),
        (["play", "three-roll", "--dice", "1,x"], '"x" is not a face'),
        (["play", "three-roll", "--set", "innings"], "KEY=VALUE"),
        (["dice", "100d100"], "a million combinations"),
    ],
)
def test_a_mistake_exits_2_and_writes_nothing(run, arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout, list(Path().iterdir())) == (2, "", [])
    assert message in result.stderr


def test_files_go_under_output_and_their_paths_are_printed(run):
    path = Path("output/three-roll-1968-DET-1968-STL/charts.pdf")
    assert run("charts", "three-roll", *CLUBS).stdout == f"{path}\n"
    assert path.read_bytes().startswith(b"%PDF")


def test_the_python_api_raises_the_projects_own_error():
    with pytest.raises(kitgen.KitgenError, match="no option"):
        kitgen.odds("three-roll", options={"colour": "red"})
