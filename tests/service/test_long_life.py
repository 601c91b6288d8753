"""What a program that stays running needs: kept games, no side effects, and work that can be stopped."""

import io
import os
import subprocess
import sys
import weakref
import zipfile
from concurrent.futures import ThreadPoolExecutor
from gc import collect, get_objects
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

import kitgen
from kitgen.rules.charts import RollTable
from kitgen.service.kits.documents import compose_kit
from kitgen.service.kits.previews import preview_cards, preview_kit
from kitgen.service.kits.printing import print_kit
from kitgen.service.kits.request import KitRequest
from kitgen.service.opening import GAMES_KEPT, open_game
from kitgen.service.printer.profile import Profile, save_profile
from kitgen.service.progress import Cancelled
from kitgen.service.rated_game import open_selection
from kitgen.service.references import GameRef, SeasonRef, Selection, TeamRef
from kitgen.service.saving import zipped
from kitgen.service.seasons.previews import preview_season
from kitgen.service.seasons.printing import print_seasons
from kitgen.service.seasons.replay import replay_seasons
from kitgen.service.seasons.request import PacketOptions, ScheduleOptions, SeasonRequest
from kitgen.service.seasons.saved import save_seasons
from tests.ballpark import kitgen_process

THREE_ROLL = GameRef("three-roll")
CLUBS = (TeamRef("1908-DET"), TeamRef("1908-CLE"))
CARDS_AND_CHARTS = KitRequest(Selection(THREE_ROLL, CLUBS), pieces=["cards", "charts"])


def short_season(name):
    return SeasonRequest(THREE_ROLL, SeasonRef(name), scheduling=ScheduleOptions(games=2))


def pages_in(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def words_in(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


def test_a_league_is_fitted_once():
    first, again = (open_selection(Selection(GameRef("quick-innings"), CLUBS)).game for _ in range(2))
    assert first is again
    assert first is not first.unfitted


def test_a_kept_game_is_dropped_when_a_file_that_it_extends_changes(workspace):
    base = workspace.folder / "base.yaml"
    base.write_text("extends: three-roll\ngame: {innings: 7}\n")
    (workspace.folder / "house.yaml").write_text("extends: base.yaml\ntitle: House\n")
    house = workspace.game("house.yaml")
    assert open_game(house) is open_game(house)
    before = base.stat()
    base.write_text("extends: three-roll\ngame: {innings: 5}\n")
    os.utime(base, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert open_game(house).rules.innings == 5


def test_only_so_many_games_are_kept(quick_collections):
    first = weakref.ref(open_game(THREE_ROLL, {"run_cap": "30"}))
    for cap in range(1, GAMES_KEPT + 1):
        open_game(THREE_ROLL, {"run_cap": str(cap)})
    collect()
    assert first() is None


def test_a_kept_game_does_not_hold_every_card_that_it_has_made(monkeypatch, quick_collections):
    monkeypatch.setattr("kitgen.engine.exact._MOST_KEPT", 50)
    cards = KitRequest(Selection(GameRef("split-card"), CLUBS), pieces=["cards"])

    def charts_alive_after(kits):
        for _ in range(kits):
            compose_kit(cards)
        collect()
        return sum(type(each) is RollTable for each in get_objects())

    before = charts_alive_after(1)
    assert charts_alive_after(3) <= before + 50


def test_a_kit_comes_as_the_bytes_that_the_command_writes_in_any_thread(run):
    with ThreadPoolExecutor(3) as pool:
        outputs = list(pool.map(print_kit, [CARDS_AND_CHARTS] * 3))
    assert list(Path().iterdir()) == []
    run("cards", "three-roll", "1908-DET", "1908-CLE", "-o", ".")
    assert {output.files["cards.pdf"] for output in outputs} == {Path("cards.pdf").read_bytes()}
    assert zipfile.ZipFile(io.BytesIO(zipped(outputs[0]))).read("cards.pdf") == Path("cards.pdf").read_bytes()


def test_printing_never_sets_an_environment_variable(pango, monkeypatch):
    import_module("numpy")  # It sets one of its own while it loads.
    changed = []
    with monkeypatch.context() as patch:
        patch.setattr(os, "putenv", lambda name, value: changed.append(name))
        assert "booklet.pdf" in print_kit(KitRequest(Selection(THREE_ROLL), pieces=["booklet"])).files
    assert changed == []


def test_a_preview_has_the_pages_that_print():
    files = print_kit(CARDS_AND_CHARTS).files
    previews = preview_kit(CARDS_AND_CHARTS, embed_fonts=False)
    assert {f"{each.name}.pdf": len(each.pages) for each in previews} == {
        name: len(pages_in(pdf)) for name, pdf in files.items()
    }
    cobb = next(card for card in preview_cards(CARDS_AND_CHARTS, embed_fonts=False) if card.name == "Ty Cobb")
    assert "Ty Cobb" in words_in(cobb.pages[0])


def test_a_seasons_preview_is_the_start_of_its_packet():
    [printed] = print_seasons(short_season("1908-AL"), PacketOptions())
    [packet] = printed.packets
    preview = preview_season(short_season("1908-AL"), PacketOptions(), scoresheets=2, embed_fonts=False)
    assert len(preview.pages) == packet.pages - packet.games + 2


def test_a_range_of_seasons_needs_no_other_process(monkeypatch, quick_collections):
    monkeypatch.setitem(sys.modules, "kitgen.service.seasons.workers", None)
    replayed = replay_seasons(short_season("1907-1908-AL"))
    assert [league.id for league in replayed.leagues] == ["1907-AL", "1908-AL"]


def test_cancelled_work_saves_nothing(tmp_path, quick_collections):
    def stop_after_one(done, total):
        if done == 1:
            raise Cancelled

    with pytest.raises(Cancelled):
        save_seasons(print_seasons(short_season("1907-1908-AL"), PacketOptions(), stop_after_one), tmp_path)
    with pytest.raises(Cancelled):
        print_kit(CARDS_AND_CHARTS, stop_after_one)
    assert list(tmp_path.iterdir()) == []


def test_the_api_prints_on_the_profiles_paper_unless_it_is_told(tmp_path):
    schedule = tmp_path / "games.csv"
    schedule.write_text("date,away,home\n1908-05-01,DET,CLE\n")

    def width(**paper):
        [file] = kitgen.season("three-roll", "1908-AL", schedule=schedule, output=tmp_path, **paper)["files"]
        return round(PdfReader(file).pages[0].mediabox.width)

    assert width() == 612
    save_profile(Profile(paper="a4"))
    assert (width(), width(paper="letter")) == (595, 612)


@pytest.mark.parametrize(
    ("command", "unneeded"),
    [
        ("--help", "kitgen.service pydantic rich"),
        ("kit --help", "pydantic kitgen.rules kitgen.render"),
        ("dice d6 --json", "pydantic rich kitgen.inputs"),
        ("teams 1908 --json", "kitgen.game kitgen.rules"),
        ("rate three-roll 1908-DET --json", "reportlab rich"),
    ],
)
def test_a_command_loads_only_what_it_needs(command, unneeded):
    script = (
        "import sys; from kitgen.cli.main import kitgen; kitgen(standalone_mode=False); "
        "print(*sys.modules, file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", script, *command.split()], capture_output=True, text=True, check=True)
    loaded = set(done.stderr.split())
    assert "click" in loaded
    assert loaded.intersection(unneeded.split()) == set()


def test_a_booklet_leaves_no_temporary_files(pango, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    kitgen_process("booklet", "backyard", "-o", tmp_path / "kit", TMPDIR=str(scratch))
    assert (tmp_path / "kit" / "booklet.pdf").is_file()
    assert list(scratch.iterdir()) == []
