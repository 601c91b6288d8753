"""Spreads work over several cores, for a caller that asks for them.

The answers are the same on any number of cores, and work that no other process can take is done in this one. Whatever
ends the work early, such as Ctrl-C or `progress` raising, ends the other processes at once.
"""

import atexit
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from kitgen.errors import KitgenError, Problems
from kitgen.service.progress import Progress, quietly

if TYPE_CHECKING:
    from kitgen.service.seasons.workers import Worker

Year = TypeVar("Year")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Task(Generic[Answer]):
    """One part of a piece of work, such as a league's packet. Its answer must pickle."""

    run: Callable[[Progress], Answer]
    size: int
    """How far its own progress will count."""


Plan = Callable[[], Sequence[Task[Answer]]]
"""Reads whatever the work needs, and lists its tasks."""


def side_by_side(plan: Plan[Answer], progress: Progress, cores: int) -> list[Answer]:
    """The answer to each of the plan's tasks, in order. This process takes a share of them itself.

    Where a process can be forked, the plan is made once. Elsewhere each process makes it again, so `plan` must pickle
    and must list the same tasks every time. Those processes start before the tasks are known: ask for no more `cores`
    than the work is likely to use.
    """
    workers: list[Worker[list[Answer]]] = []
    try:
        tasks = _plan_and_start(plan, cores, workers)
        sharers = len(workers) + 1
        total = sum(task.size for task in tasks)
        done_here = [0] * sharers

        def report() -> None:
            progress(sum(done_here) + sum(worker.done for worker in workers), total)

        def advance(share: int, done: int, size: int) -> None:
            done_here[share] = done
            report()

        shares = [_do_all(tasks[::sharers], partial(advance, 0))]
        for share, worker in enumerate(workers, 1):
            shares.append(worker.answer(partial(advance, share), report))
    finally:
        _stop_all(workers)
    if workers:
        progress(total, total)
    return [shares[number % sharers][number // sharers] for number in range(len(tasks))]


def _plan_and_start(plan: Plan[Answer], cores: int, workers: "list[Worker[list[Answer]]]") -> Sequence[Task[Answer]]:
    """Fills `workers` as it goes, so that the caller can stop them whatever happens."""
    if cores < 2:
        return plan()
    from kitgen.service.seasons.workers import Forked, Spawned, can_fork

    if not can_fork():
        workers.extend(Spawned(partial(_do_share, plan, share, cores)) for share in range(1, cores))
    tasks = plan()
    sharers = max(min(cores, len(tasks)), 1)
    if not workers and can_fork():  # Making the plan may have started a thread.
        workers.extend(Forked(partial(_do_share, lambda: tasks, share, cores)) for share in range(1, sharers))
    while len(workers) >= sharers:
        workers.pop().stop()
    for worker in workers:
        worker.listen()
    return tasks


def _do_share(plan: Plan[Answer], share: int, cores: int, progress: Progress) -> list[Answer]:
    return _do_all(plan()[share::cores], progress)


def _do_all(tasks: Sequence[Task[Answer]], progress: Progress) -> list[Answer]:
    total = sum(task.size for task in tasks)
    finished = 0

    def advance(done: int, size: int) -> None:
        progress(finished + done, total)

    answers = []
    for task in tasks:
        answers.append(task.run(advance))
        finished += task.size
    return answers


@contextmanager
def meanwhile(job: Callable[[], Answer], keep: Callable[[Answer], None]) -> Iterator[None]:
    """A copy of this process does the job while the block runs, and its answer then goes to `keep`.

    It is only a head start. Where no copy can be made, the job is left undone.
    """
    from kitgen.service.seasons.workers import Forked, can_fork

    if not can_fork():
        yield
        return
    worker = Forked(lambda progress: job())
    try:
        yield
        worker.wait()
        keep(worker.answer(quietly, while_waiting=lambda: None))
    finally:
        worker.stop()


def in_processes(
    job: Callable[[Year, Progress], Answer], years: Sequence[Year], progress: Progress, cores: int
) -> Iterator[Answer]:
    """Each season has a process of its own, whose memory goes back to the system when it is done. `job` must pickle."""
    from kitgen.service.seasons.workers import Spawned

    waiting = deque(years)
    running: deque[Worker[Answer]] = deque()
    stop_all = partial(_stop_all, running)
    atexit.register(stop_all)  # The caller may be interrupted between two answers, and never come back.
    try:
        for done in range(len(years)):
            while waiting and len(running) < cores:
                running.append(Spawned(partial(job, waiting.popleft())))
                running[-1].listen()
            report = partial(progress, done, len(years))
            report()
            try:
                answer = _answer(running[0], report)
            except KitgenError:
                _raise_all(running, report)
                raise
            running.popleft()
            yield answer
    finally:
        stop_all()
        atexit.unregister(stop_all)


def _answer(worker: "Worker[Answer]", report: Callable[[], None]) -> Answer:
    return worker.answer(lambda games_done, games: report(), report)


def _raise_all(workers: "Iterable[Worker[Answer]]", report: Callable[[], None]) -> None:
    problems = Problems()
    for worker in workers:
        with problems.gathering():
            _answer(worker, report)
    problems.raise_if_any()


def _stop_all(workers: "Iterable[Worker[Answer]]") -> None:
    for worker in workers:
        worker.stop()
