from pathlib import Path

import pytest

from kitgen.engine.chance import seeded
from kitgen.errors import KitgenError
from kitgen.render.sheets import render_sheets
from kitgen.rules.overlays import bundled_games
from kitgen.service import words
from kitgen.service.play.saved import SavedReference, Setup, keep, set_table
from kitgen.service.play.table import Action, Table
from kitgen.service.printer.options import PrintOptions, setup_for
from kitgen.service.scorebooks.played import record_played
from kitgen.service.scorebooks.sheets import next_pages
from kitgen.service.workspace import Workspace
from tests.render.printed import texts


def test_each_sheet_has_its_number_and_the_story_so_far(series, do):
    box = "team,batter,ab,r,h,hr,rbi\nDET,Ty Cobb,4,3,3,1,2\nCLE,Lajoie,900,1,2,0,0\n"
    Path("box.csv").write_text(box, encoding="utf-8")
    do("record", series, 1, "--box", "box.csv")
    do("next", series, "--games", 2, "-o", "next")
    second, third = texts("next/scoresheets.pdf")
    assert "Game 2" in second
    assert "Game 3" in third
    for told in ("Detroit Tigers 1–0", "Cleveland Naps 0–1", "Cobb .750, 1 HR, 2 RBI", "Over their real time: Lajoie"):
        assert told in second


def test_the_sheet_says_who_is_hurt_and_who_must_rest(start, do):
    file = start("split-card", "1908-DET", "1908-CLE", best_of=3)
    Path("box.csv").write_text("batter,ab,hurt\nTy Cobb,1,3\npitcher,ip\nAddie Joss,9\n", encoding="utf-8")
    do("record", file, 1, "--box", "box.csv", "--score", "1-0")
    do("next", file, "-o", "next")
    sheet = texts("next/scoresheets.pdf")[0]
    assert "Cobb (hurt, 3 games)" in sheet
    assert "Joss (rests" in sheet


def test_cards_come_when_they_are_first_needed(series, do):
    do("next", series, "-o", "next")
    assert "Cobb" in " ".join(texts("next/cards.pdf"))
    do("record", series, 1, "--score", "1-0")
    do("next", series, "-o", "next")
    assert not Path("next/cards.pdf").exists()
    do("next", series, "--all-cards", "-o", "next")
    assert "Lajoie" in " ".join(texts("next/cards.pdf"))


@pytest.mark.parametrize("game", bundled_games())
def test_the_story_takes_no_second_page(game, start, do, report):
    file = start(game, "1908-DET", "1908-CLE", best_of=3, rolled=True)
    # A tie in place of the last game leaves one more to play.
    do("record", file, len(report(file)["games"]), "--score", "0-0", "--force")
    sheets = next_pages(words.file(file)).sheets
    for paper in ("letter", "a4"):
        assert render_sheets(sheets, setup_for(PrintOptions(paper=paper))).pages == 1


def test_a_finished_scorebook_has_no_next_sheet(start, refused):
    assert "no game left" in refused("next", start("three-roll", "1908-DET", "1908-CLE", best_of=3, rolled=True))


def test_a_game_from_the_play_screen_goes_in_whole(series, report, tmp_path):
    workspace = Workspace(tmp_path)
    setup = Setup(SavedReference("three-roll"), (SavedReference("1908-DET"), SavedReference("1908-CLE")), managed=())
    throw, faces = seeded(1), []

    def more(game, dice):
        faces.extend(thrown := throw(dice))
        return thrown

    played = Table(set_table(workspace, setup).rated, (), [], more).game
    name = keep(workspace, setup, set_table(workspace, setup, [Action(dice=tuple(faces))]))
    with pytest.raises(KitgenError, match="Game 3 is"):
        record_played(words.file(series), workspace, name, 3)
    assert record_played(words.file(series), workspace, name).games == [1]
    found = report(series)
    assert found["games"][0]["score"] == [played.away.runs, played.home.runs]
    assert sum(man["h"] for man in found["batters"]) == played.away.total("h") + played.home.total("h")
