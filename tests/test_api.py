"""The Python API gives what the command line gives. tests/released pins its names."""

import ast
import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

import kitgen
from tests.ballpark import ROOT

SERIES = ("three-roll", "1908-DET", "1908-CLE")


def test_a_scorebook_goes_the_same_way_through_both_doors(run):
    def said(*arguments):
        return json.loads(run("scorebook", *arguments, "--json").stdout.replace("typed", "called"))

    Path("scores.csv").write_text("game,away score,home score\n2,0,4\n", encoding="utf-8")
    typed, called = "typed.book", Path("called.book")
    started = kitgen.scorebook_new(called, *SERIES, best_of=7, yours="DET", options={"innings": 7})
    assert started == said("new", typed, *SERIES, "--best-of", "7", "--team", "DET", "--set", "innings=7")
    printed = kitgen.scorebook_next(called, games=2, xlsx=True, output="called")
    assert printed == said("next", typed, "--games", "2", "--xlsx", "-o", "typed")
    assert Path("called/scoresheets.pdf").read_bytes() == Path("typed/scoresheets.pdf").read_bytes()
    assert kitgen.scorebook_record(called, 1, score=(5, 3)) == said("record", typed, "1", "--score", "5-3")
    assert kitgen.scorebook_record(called, results="scores.csv") == said("record", typed, "--results", "scores.csv")
    assert kitgen.scorebook_roll(called, all=True, seed=1) == said("roll", typed, "--all", "--seed", "1")

    report = kitgen.scorebook_report(called, box_scores=[3])
    assert report == said("report", typed, "--game", "3")
    assert [game["score"] for game in report["games"][:2]] == [[5, 3], [0, 4]]
    [box] = report["box_scores"]
    assert [sum(line["r"] for line in box[side]["batters"]) for side in ("away", "home")] == report["games"][2]["score"]
    assert report["champion"] and kitgen.scorebook_undo(called)["champion"] is None


def test_check_lists_a_fault_and_does_not_raise(run):
    Path("gap.yaml").write_text("extends: three-roll\ncharts:\n  odd: {roll: d6, rows: {1-5: out}}\n", encoding="utf-8")
    checked = kitgen.check("gap.yaml", report="audit.pdf")
    assert checked["passed"] is False
    assert [fault["line"] for fault in checked["faults"]] == [3]
    assert Path("audit.pdf").read_bytes().startswith(b"%PDF")
    assert checked == json.loads(run("check", "gap.yaml", "--report", "audit.pdf", "--json").stdout)


def test_a_season_takes_the_command_lines_choices(run):
    printing = {"low_ink": True}
    kitgen.season("three-roll", "1908-AL", as_played=True, on="April 14", paper="a4", printing=printing, output="a")
    run("season", "three-roll", "1908-AL", "--as-played", "--on", "April 14", "--paper", "a4", "--low-ink", "-o", "b")
    [file] = Path("a").iterdir()
    assert file.read_bytes() == Path("b", file.name).read_bytes()


def test_a_substitute_and_a_batting_order_reach_the_game_the_odds_and_the_kit(run, without_weasyprint):
    lineups = {"substitutes": ["Thomas for Cobb"], "batting_orders": ["Thomas, Crawford", "Lajoie"]}
    played = kitgen.play(*SERIES, seed=1, **lineups)
    away, home = ([batter["name"] for batter in played[side]["batters"]] for side in ("away", "home"))
    assert (away[:2], home[0]) == (["Ira Thomas", "Sam Crawford"], "Nap Lajoie")
    assert "Ty Cobb" not in away

    flags = ("--substitute", "Thomas for Cobb", "--batting-order", "Thomas, Crawford", "--batting-order", "Lajoie")
    assert kitgen.odds(*SERIES, **lineups) == json.loads(run("odds", *SERIES, *flags, "--json").stdout)
    kitgen.kit(*SERIES, output="called", **lineups)
    run("scoresheet", *SERIES, *flags, "-o", "typed")
    assert Path("called/scoresheet.pdf").read_bytes() == Path("typed/scoresheet.pdf").read_bytes()


def test_a_replay_takes_a_generated_schedules_shape():
    teams = kitgen.replay("three-roll", "1908-AL", games=2, opening_day=date(1908, 5, 1), seed=1)["teams"]
    assert [team["games"] for team in teams] == [2] * 8


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"games": 0}, "too few"),
        ({"date_order": "ymd"}, '"mdy" or "dmy"'),
        ({"opening_day": "May"}, "not a date"),
        ({"order": "away"}, '"date" or "home"'),
        ({"printing": {"lowink": True}}, 'Did you mean "low_ink"?'),
    ],
)
def test_a_keyword_that_the_command_line_would_refuse_is_refused(wrong, said, run):
    with pytest.raises(kitgen.KitgenError) as raised:
        kitgen.season("three-roll", "1908-AL", **wrong)
    assert said in str(raised.value)
    assert list(Path().iterdir()) == []


def test_editors_are_told_of_every_name():
    stub = ast.parse((ROOT / "kitgen" / "__init__.pyi").read_text(encoding="utf-8"))
    assert sorted(node.asname for node in ast.walk(stub) if isinstance(node, ast.alias)) == sorted(kitgen.__all__)


def test_importing_kitgen_and_asking_for_help_load_nothing_heavy():
    script = (
        "import sys, kitgen, kitgen.cli.main as main\n"
        "main.kitgen(['--help'], standalone_mode=False)\n"
        "assert not {'kitgen.api', 'kitgen.service', 'pydantic', 'numpy', 'reportlab'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, capture_output=True)
