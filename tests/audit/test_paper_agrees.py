"""Whatever play can reach is on the paper, and the odds are what play gives."""

from pathlib import Path

import pytest

from kitgen.audit.played import disagreements
from kitgen.documents.blocks import Heading, Table
from kitgen.service import words
from kitgen.service.rated_game import open_selection
from tests.audit.house_rules import CASES, checked, document, printed, saved, stale

SMALL = "title: Small\nframe: bases\nstart: swing\n"


def test_a_cell_with_its_own_words_still_says_where_to_go():
    assert "To short: go to Grounder" in printed(CASES / "say-pointer.yaml", "charts")


def test_split_cards_d8_and_its_chart_are_printed_and_asked_for():
    path = CASES / "column-d8.yaml"
    house = document(path, "charts").sheets[0]
    [table] = [block for block in house.blocks if isinstance(block, Table)]
    assert [(row.cells[0], row.cells[1].text) for row in table.rows][6] == (
        "7",
        "Read the batter’s column 1 with two dice, added",
    )
    assert "one eight-sided die" in printed(path, "charts")
    assert "The house rules need one eight-sided die" in printed(path, "booklet")
    assert "One die for the column" not in printed(path, "scoresheet")


NEW_CHARTS = {
    "split-card": "park_homer: {roll: d20, at_most: 9, then: odd, else: deep_fly}\n  odd: {ROLL triple, 5-12: double}}",
    "quick-innings": "error: {roll: d6, rows: {1: odd, 2-6: no_runs}}\n  odd: {ROLL gem, 5-12: no_runs}}",
    "backyard": "hit: {roll: d6, rows: {1: odd, 2-6: run_to_first}}\n  odd: {ROLL home_run, 5-12: out}}",
    "three-roll": "hit: {roll: d6, rows: {1: odd, 2-6: single}}\n  odd: {ROLL triple, 5-12: double}}",
}


@pytest.mark.parametrize("game", NEW_CHARTS)
def test_a_new_chart_is_printed_and_explained_with_its_die(game, tmp_path):
    charts = NEW_CHARTS[game].replace("ROLL", "title: Oddity, roll: d12, rows: {1-4:")
    path = saved(tmp_path, f"extends: {game}\ncharts:\n  {charts}")
    page, booklet = printed(path, "charts"), printed(path, "booklet")
    assert page.count("Oddity") >= 2
    assert "twelve-sided die" in page
    assert "read the result from the Oddity chart" in booklet
    assert "twelve-sided die" in booklet[: booklet.index("Oddity")]


def test_fastballs_rule_follows_a_reshaped_roll(tmp_path):
    chart = "{roll: d10 from 0, at_most: matchup.on, then: reach, else: out}"
    path = saved(tmp_path, f"extends: fastball\nfastball: {{most_on: 8}}\ncharts: {{at_bat: {chart}}}")
    assert "rules.roll" in stale(path)
    assert "At or under the batter’s ON" in printed(path, "booklet")


def test_charts_print_in_the_order_written(tmp_path):
    charts = """charts:
  zebra: {roll: d6, rows: {1-6: single}}
  swing: {roll: d6, rows: {1: apple, 2: zebra, 3-6: out}}
  apple: {roll: d6, rows: {1-6: double}}
"""
    [sheet] = document(saved(tmp_path, SMALL + charts), "charts").sheets
    headings = [(block.text, block.aside) for block in sheet.blocks if isinstance(block, Heading)]
    assert headings[:3] == [("Zebra", ""), ("Swing", "start here"), ("Apple", "")]


def test_nested_questions_are_a_table(tmp_path):
    charts = """charts:
  swing: {roll: d6, rows: {1-2: single, 3-6: grounder}}
  grounder:
    ask: {first: on}
    then: {ask: {outs: 2}, then: out, else: double_play}
    else: {ask: {third: on}, then: deep_fly, else: ground_out}
"""
    [sheet] = document(saved(tmp_path, SMALL + charts), "charts").sheets
    table = [block for block in sheet.blocks if isinstance(block, Table)][1]
    assert [(when, result.text) for when, result in (row.cells for row in table.rows)] == [
        ("A runner is on first and there are 2 outs", "Out"),
        ("A runner is on first", "Double play"),
        ("A runner is on third", "Deep fly"),
        ("Otherwise", "Ground out"),
    ]


def test_a_chart_that_is_left_off_a_card_gets_a_note(tmp_path):
    rows = ", ".join(f"{roll}: {'single' if roll % 2 else 'out'}" for roll in range(1, 21))
    text = "ratings: {batter: {eye: {from: avg, bands: {0: A}}}}\n"
    text += f"charts: {{swing: {{roll: d20, by: batter.eye, columns: {{A: {{{rows}}}}}}}}}"
    path = saved(tmp_path, SMALL + text)
    assert "Swing: see the chart page." in printed(path, "cards")
    assert any("Swing chart does not fit on a batter's card" in note for note in checked(path).notes)


def test_a_filler_blank_and_a_trifling_loss_stop_nothing(run):
    path = CASES / "blank-card.yaml"
    assert run("cards", path, "2000-NYY", "2000-BOS", "-o", "kit").exit_code == 0
    assert Path("kit/cards.pdf").is_file()
    audit = checked(path)
    assert audit.passed
    assert "better: neither" in audit.warnings[0].problem.text


def test_odds_that_miss_a_rule_are_caught_by_seeded_games():
    rated = open_selection(words.selection("three-roll", (), {}))
    game, sides = rated.game, rated.sides()
    assert list(disagreements(game, *sides, game.odds(*sides), seed=0)) == []

    weaker = game.overlaid({"charts": {"hit": {"roll": "d6", "rows": {"1-5": "single", "6": "double"}}}})
    findings = list(disagreements(game, *sides, weaker.odds(*sides), seed=0))
    assert findings
    assert findings[0].is_fault
    assert "the visitors' runs" in findings[0].text
