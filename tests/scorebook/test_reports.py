"""A scorebook's PDF and workbooks."""

import io
from itertools import pairwise

import openpyxl
import pytest
from pypdf import PdfReader

from kitgen.compose.plots import Course, race_lines
from kitgen.documents.figures import Label
from kitgen.service.references import FileRef, GameRef, TeamRef
from kitgen.service.scorebooks.boxes import box_scores
from kitgen.service.scorebooks.lines_workbook import lines_workbook, save_lines_workbooks
from kitgen.service.scorebooks.printing import print_report
from kitgen.service.scorebooks.recording import GameResult, record_game, roll_games
from kitgen.service.scorebooks.report import read_report
from kitgen.service.scorebooks.starting import NewScorebook, new_scorebook
from kitgen.service.scorebooks.tables import box_tables

FORMULA = "=A1+B"


def start(folder, game="three-roll", teams=None, **kind):
    file = FileRef("my.scorebook", within=folder)
    teams = teams or [TeamRef("1908-DET"), TeamRef("1908-CHC")]
    new_scorebook(file, NewScorebook(GameRef(game), teams, **(kind or {"best_of": 1})))
    return file


def rows_of(data, tab):
    return list(openpyxl.load_workbook(io.BytesIO(data))[tab].iter_rows(values_only=True))


def test_the_reports_give_the_scores_that_were_typed(tmp_path):
    file = start(tmp_path, round_robin=3)
    for game in read_report(file).games:
        detroit, chicago = (2, 7) if game.number == 3 else (5, 1)
        score = f"{detroit}-{chicago}" if game.away == "1908-DET" else f"{chicago}-{detroit}"
        record_game(file, game.number, GameResult(score=score))
    files = print_report(file).files
    assert ("1908 Detroit Tigers", 2, 1, 0.667, "–", 12, 9, 1) in rows_of(files["report.xlsx"], "Standings")
    (standings,) = (page.extract_text() for page in PdfReader(io.BytesIO(files["report.pdf"])).pages)
    assert "Champions: 1908 Detroit Tigers" in standings
    assert "Wins less losses" in standings
    assert print_report(file).files == files


def test_a_name_like_a_formula_stays_text(tmp_path):
    batters = "".join(f"  - {{name: '{FORMULA}{n}', avg: .275, slg: .400}}\n" for n in range(9))
    pitchers = "  - {name: '007', throws: R, g: 32, gs: 32, ip: 200, era: 3.50, so: 180}\n"
    team = f"name: '{FORMULA}'\nseason: 1908-AL\nbatters:\n{batters}pitchers:\n{pitchers}"
    (tmp_path / "odd.yaml").write_text(team, encoding="utf-8")
    file = start(tmp_path, teams=[TeamRef("odd.yaml", within=tmp_path), TeamRef("1908-CHC")])
    roll_games(file, to_the_end=True, seed=1)
    for data in (print_report(file).files["report.xlsx"], *lines_workbook(file, 1).files.values()):
        cells = [cell for tab in openpyxl.load_workbook(io.BytesIO(data)) for row in tab.rows for cell in row]
        assert {f"{FORMULA}0", "007"} <= {cell.value for cell in cells}
        assert not [cell for cell in cells if cell.data_type == "f"]


def test_a_workbook_with_the_names_is_filled_in_and_read_back(tmp_path):
    file = start(tmp_path)
    (path,) = save_lines_workbooks(file, [1], tmp_path).files
    book = openpyxl.load_workbook(path)
    rows = list(book["Lines"].rows)
    headings = next([cell.value for cell in row] for row in rows if row[1].value == "Batter")
    for name, runs in (("Ty Cobb", 3), ("Joe Tinker", 1)):
        next(row for row in rows if row[1].value == name)[headings.index("R")].value = runs
    book.save(path)
    assert save_lines_workbooks(file, [1], tmp_path).files == []

    record_game(file, 1, GameResult(box=FileRef(path.name, within=tmp_path)))
    report = read_report(file)
    assert {man.name: man.counts["r"] for man in report.batters} == {"Ty Cobb": 3, "Joe Tinker": 1}
    assert report.champion == "1908-DET"


@pytest.mark.parametrize("typed_under", ["SAFE", "ON"])
def test_times_on_base_are_headed_safe_and_an_older_workbooks_on_is_still_read(tmp_path, typed_under):
    file = start(tmp_path, "fastball")
    (path,) = save_lines_workbooks(file, [1], tmp_path).files
    book = openpyxl.load_workbook(path)
    rows = list(book["Lines"].rows)
    headings = next(row for row in rows if row[1].value == "Batter")
    assert "ON" not in [cell.value for row in rows for cell in row]
    column = [cell.value for cell in headings].index("SAFE")
    headings[column].value = typed_under
    next(row for row in rows if row[1].value == "Ty Cobb")[column].value = 3
    book.save(path)

    record_game(file, 1, GameResult(score="2-1", box=FileRef(path.name, within=tmp_path)))
    assert {man.name: man.counts["on"] for man in read_report(file).batters} == {"Ty Cobb": 3}


@pytest.mark.parametrize("game", ["three-roll", "fastball"])
def test_a_rolled_games_workbook_goes_back_in_unchanged(tmp_path, game):
    def lines():
        (box,) = box_scores(file, [1])
        return box_tables(box)

    file = start(tmp_path, game)
    roll_games(file, to_the_end=True, seed=3)
    before = lines()
    (path,) = save_lines_workbooks(file, [1], tmp_path).files
    record_game(file, 1, GameResult(box=FileRef(path.name, within=tmp_path)), force=True)
    assert lines() == before


def test_clubs_that_end_level_are_named_on_lines_of_their_own():
    courses = [Course(f"Club {number}", [-1, -2], "#14305a") for number in range(10)]
    figure = race_lines(courses, ["Day 1", "Day 2"], "Wins less losses", 520, 185)
    heights = [shape.y for shape in figure.shapes if isinstance(shape, Label) and shape.text.startswith("Club")]
    assert min(lower - upper for upper, lower in pairwise(heights)) >= 9
    assert 0 < heights[0] < heights[-1] < figure.height
