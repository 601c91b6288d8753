"""What a newcomer meets: slips that are understood, and hints that can be typed as they stand."""

import json
import shlex
from pathlib import Path

import pytest

from tests.ballpark import ROOT


def hints(result):
    return [shlex.split(line.partition(": kitgen ")[2]) for line in result.stderr.splitlines() if ": kitgen " in line]


def test_a_mistyped_command_is_offered_the_right_one(run):
    assert "'scorebook'" in run("scorbok").stderr


def test_a_club_is_found_by_part_of_its_name(run):
    teams = json.loads(run("teams", "27", "yanks", "--json").stdout)["teams"]
    assert teams == [{"id": "1927-NYY", "name": "New York Yankees", "league": "1927-AL", "wins": 110, "losses": 44}]
    assert "no club has that name" in run("teams", "zebras").stderr
    assert "1927-AL" in run("teams", "1927-XYZ").stderr


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("1908 Tigers 1908 St. Louis Browns", ["1908-DET", "1908-SLB"]),
        ("1908 Tigers otters.yaml", ["1908-DET", "HAR"]),
    ],
)
def test_a_clubs_name_needs_no_quotes(run, typed, ids):
    Path("otters.yaml").write_bytes((ROOT / "teams" / "harbor-otters.yaml").read_bytes())
    rated = json.loads(run("rate", "three-roll", *typed.split(), "--json").stdout)
    assert [team["id"] for team in rated["teams"]] == ids


def test_a_folder_that_is_named_like_a_file_is_pointed_out_once(run):
    assert "x.pdf is a folder" in run("charts", "three-roll", "-o", "x.pdf").stderr
    assert Path("x.pdf/charts.pdf").is_file()
    assert "is a folder" not in run("charts", "three-roll", "-o", "x.pdf").stderr


def test_a_scorebooks_hints_lead_from_its_start_to_its_champion(run):
    result = run("scorebook", "new", "my cup.book", "three-roll", "1908-DET", "1908-CLE", "--best-of", "1")
    followed = []
    while hints(result):
        [hint] = hints(result)
        followed.append(hint[1])
        result = run(*hint)
        assert result.exit_code == 0
    assert followed == ["next", "record", "report"]
    assert "Champions: 1908 Detroit Tigers" in result.stdout


def test_a_new_ruleset_can_start_from_an_example_and_keeps_its_comments(run):
    made = run("new", "ruleset", "my game", "--from", "penny-jar")
    example = (ROOT / "examples" / "penny-jar" / "ruleset.yaml").read_text(encoding="utf-8")
    copy = Path("my game/ruleset.yaml").read_text(encoding="utf-8")
    assert copy.endswith(example.replace("title: Penny Jar", "title: My Game"))
    assert hints(made)[0] == ["check", "my game", "--watch"]


def test_a_generated_schedule_says_that_the_real_one_can_be_had(run):
    day = ("season", "three-roll", "1908-AL", "--team", "DET", "--to", "April 20", "--set", "innings=7")
    generated = run(*day)
    assert "add --as-played" in generated.stderr
    assert hints(generated) == [["cards", "three-roll", "1908-AL", "--set", "innings=7"]]
    assert "add --as-played" not in run(*day, "--as-played").stderr


def test_a_schedule_is_read_in_the_encoding_that_is_named(run):
    Path("teams").mkdir()
    for file, name in (("harbor-otters.yaml", "Łódź"), ("prairie-larks.yaml", "Plzeň")):
        text = (ROOT / "teams" / file).read_text(encoding="utf-8")
        old = next(line for line in text.splitlines() if line.startswith("name:"))
        Path("teams", file).write_text(text.replace(old, f"name: {name}"), encoding="utf-8")
    Path("games.csv").write_bytes("date,away,home\n2024-05-01,Łódź,Plzeň\n".encode("cp852"))
    replay = ("replay", "three-roll", "teams", "--schedule", "games.csv", "--json")
    assert run(*replay, "--encoding", "cp1252").exit_code == 2
    assert [team["games"] for team in json.loads(run(*replay, "--encoding", "cp852").stdout)["teams"]] == [1, 1]


def test_a_club_typed_as_in_the_studios_search_is_answered_with_its_code(run):
    said = run("rate", "three-roll", "27", "yanks").stderr
    assert "Did you mean 1927-NYY" in said
    assert "1 problem." in said


def test_a_misspelt_game_is_told_that_a_folder_will_do(run):
    assert "For a game of your own, give its folder" in run("check", "my-gam").stderr
