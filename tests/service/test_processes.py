"""Work that is spread over other processes."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from kitgen.errors import KitgenError, Place
from kitgen.games.split_card.making import recorded_plays
from kitgen.inputs.history import season_table
from kitgen.service.opening import open_game
from kitgen.service.progress import Cancelled, quietly
from kitgen.service.references import GameRef, SeasonRef
from kitgen.service.seasons import workers
from kitgen.service.seasons.printing import print_seasons
from kitgen.service.seasons.processes import in_processes, meanwhile, side_by_side
from kitgen.service.seasons.replay import replay_seasons
from kitgen.service.seasons.request import PacketOptions, ScheduleOptions, SeasonRequest

ROOT = Path(__file__).parents[2]
JOBS = """
import os, time
from functools import partial
from kitgen.service.seasons.processes import Task
from pathlib import Path
from kitgen.errors import KitgenError, Place

def endless(mark, progress):
    Path(mark + ".part").write_text(str(os.getpid()))
    Path(mark + ".part").replace(mark)
    time.sleep(600)

def refuse(year, progress):
    raise KitgenError("is wrong.", Place(year))

def own_process(letter, progress):
    progress(1, 2)
    return letter, os.getpid()

def three_tasks():
    return [Task(partial(own_process, letter), 2) for letter in "abc"]

def one_task():
    return three_tasks()[:1]

def report_for_ever(progress):
    while True:
        progress(0, 1)
        time.sleep(0.01)

def two_endless_tasks():
    return [Task(report_for_ever, 1), Task(partial(endless, "a"), 1)]

def second_task_refuses():
    return [*one_task(), Task(partial(refuse, "1968"), 1)]

def die_unless_in(parent, progress):
    if os.getpid() != parent:
        os._exit(1)
    return "done"

def deadly_tasks(parent):
    return [Task(partial(die_unless_in, parent), 1)] * 2
"""
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="sends signals as Unix does")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


@pytest.fixture
def jobs(tmp_path, monkeypatch):
    (tmp_path / "season_jobs.py").write_text(JOBS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    yield __import__("season_jobs")
    del sys.modules["season_jobs"]


def both_have_begun():
    return Path("a").exists() and Path("b").exists()


def assert_both_have_ended():
    for mark in "ab":
        with pytest.raises(ProcessLookupError):
            os.kill(int(Path(mark).read_text(encoding="utf-8")), 0)


def test_a_script_with_no_main_guard_runs_once(jobs):
    script = (
        "import kitgen, kitgen.api\n"
        "kitgen.api.all_cores = lambda: 2\n"
        "print('begun')\n"
        "print(len(kitgen.season('three-roll', '1871-1872', teams=['Boston'])['files']))\n"
    )
    Path("plain.py").write_text(script, encoding="utf-8")
    done = subprocess.run([sys.executable, "plain.py"], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["begun", "2"], "")


@on_unix
def test_ctrl_c_does_not_wait_for_the_seasons_under_way(jobs):
    script = (
        "import signal, season_jobs\n"
        "from kitgen.service.seasons.processes import in_processes\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "list(in_processes(season_jobs.endless, 'abc', lambda done, total: None, 2))\n"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        while parent.poll() is None and not both_have_begun():
            time.sleep(0.05)
        parent.send_signal(signal.SIGINT)
        _, said = parent.communicate(timeout=60)
    assert said.count(b"KeyboardInterrupt") == 1
    assert_both_have_ended()


@on_unix
def test_cancelling_ends_the_workers(jobs):
    def cancel(done, total):
        if both_have_begun():
            raise Cancelled

    with pytest.raises(Cancelled):
        list(in_processes(jobs.endless, "ab", cancel, 2))
    assert_both_have_ended()


def test_the_problems_of_every_season_under_way_are_reported(jobs):
    with pytest.raises(KitgenError) as caught:
        list(in_processes(jobs.refuse, ["1967", "1968"], quietly, 2))
    assert [problem.place for problem in caught.value.problems] == [Place("1967"), Place("1968")]


@pytest.fixture(params=["spawned", "forked"])
def either_way(request, monkeypatch):
    if request.param == "forked" and sys.platform != "linux":
        pytest.skip("only Linux forks")
    monkeypatch.setattr(workers, "can_fork", lambda: request.param == "forked")


# The test runner has threads of its own, but these tasks take no lock.
forks_anyway = pytest.mark.filterwarnings("ignore:This process.*multi-threaded")


@forks_anyway
def test_tasks_are_shared_with_another_process_and_answered_in_order(jobs, either_way):
    told = []
    answers = side_by_side(jobs.three_tasks, lambda done, total: told.append((done, total)), 2)
    assert [(letter, pid == os.getpid()) for letter, pid in answers] == [("a", True), ("b", False), ("c", True)]
    assert told == sorted(told)
    assert told[-1] == (6, 6)


@forks_anyway
def test_more_cores_than_tasks_do_no_harm(jobs, either_way):
    assert side_by_side(jobs.one_task, quietly, 3) == [("a", os.getpid())]


@on_unix
@forks_anyway
def test_cancelling_ends_the_other_share(jobs, either_way):
    def cancel(done, total):
        if Path("a").exists():
            raise Cancelled

    with pytest.raises(Cancelled):
        side_by_side(jobs.two_endless_tasks, cancel, 2)
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("a").read_text(encoding="utf-8")), 0)


@forks_anyway
def test_a_problem_in_the_other_share_is_reported(jobs, either_way):
    with pytest.raises(KitgenError, match="1968: is wrong"):
        side_by_side(jobs.second_task_refuses, quietly, 2)


@forks_anyway
def test_the_share_of_a_process_that_dies_is_done_here(jobs, either_way):
    assert side_by_side(partial(jobs.deadly_tasks, os.getpid()), quietly, 2) == ["done", "done"]


def test_work_goes_on_where_no_process_can_be_started(jobs, monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "can_fork", lambda: False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    here = [(letter, os.getpid()) for letter in "abc"]
    assert side_by_side(jobs.three_tasks, quietly, 2) == here
    assert list(in_processes(jobs.own_process, "abc", quietly, 2)) == here


@on_linux
@forks_anyway
def test_a_head_start_is_made_in_another_process_and_leaves_no_thread(monkeypatch):
    monkeypatch.setattr(workers, "can_fork", lambda: True)
    kept, threads = [], threading.active_count()
    with meanwhile(lambda: (os.getpid(), bytes(1_000_000)), kept.append):
        assert kept == []
        assert threading.active_count() == threads
    [(pid, more_than_a_pipe_holds)] = kept
    assert pid != os.getpid()
    assert more_than_a_pipe_holds == bytes(1_000_000)


@on_linux
@forks_anyway
def test_a_head_start_ends_with_the_work_that_it_was_for(jobs, monkeypatch):
    monkeypatch.setattr(workers, "can_fork", lambda: True)

    def cancel_once_it_has_begun():
        while not Path("a").exists():
            time.sleep(0.01)
        raise Cancelled

    with pytest.raises(Cancelled), meanwhile(partial(jobs.endless, "a", quietly), pytest.fail):
        cancel_once_it_has_begun()
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("a").read_text(encoding="utf-8")), 0)


def test_there_is_no_head_start_without_a_fork(monkeypatch):
    monkeypatch.setattr(workers, "can_fork", lambda: False)
    done = []
    with meanwhile(lambda: done.append("the job"), done.append):
        done.append("the block")
    assert done == ["the block"]


@on_linux
@forks_anyway
def test_fielders_plays_that_another_process_read_give_the_same_season(monkeypatch):
    request = SeasonRequest(GameRef("split-card"), SeasonRef("1911-NL"), scheduling=ScheduleOptions(games=2))
    tables_read_here = []

    def watched(year, table):
        tables_read_here.append(year)
        return season_table(year, table)

    def replayed(cores):
        recorded_plays.plays_of_season.cache_clear()
        open_game(request.game, request.options).rater.maker.cache_clear()
        return replay_seasons(request, cores=cores)

    monkeypatch.setattr(workers, "can_fork", lambda: True)
    monkeypatch.setattr(recorded_plays, "season_table", watched)
    with_a_head_start = replayed(cores=2)
    assert tables_read_here == []
    assert replayed(cores=1) == with_a_head_start
    assert set(tables_read_here) == {1909, 1910, 1911, 1912, 1913}


def test_a_process_with_a_second_thread_is_not_forked():
    with ThreadPoolExecutor(1) as threads:
        assert not threads.submit(workers.can_fork).result()


@pytest.mark.parametrize("game", ["split-card", "quick-innings"])
def test_a_replay_is_the_same_on_any_number_of_cores(game):
    request = SeasonRequest(GameRef(game), SeasonRef("1908-AL"), scheduling=ScheduleOptions(games=4), seed=1)
    assert replay_seasons(request, times=3, cores=2) == replay_seasons(request, times=3, cores=1)


def test_a_seasons_packets_are_the_same_bytes_on_any_number_of_cores():
    request = SeasonRequest(GameRef("fastball"), SeasonRef("1908"), scheduling=ScheduleOptions(games=2))
    [shared], [alone] = (print_seasons(request, PacketOptions(), cores=cores) for cores in (2, 1))
    assert list(alone.output.files) == ["1908-AL.pdf", "1908-NL.pdf"]
    assert shared == alone
