"""A child process that does one job, and sends back its progress and then its answer.

Those of `multiprocessing` would run the caller's script again, which breaks one that has no main guard, and a pool of
them cannot be stopped in the middle of a job.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread
from typing import IO, Generic, TypeVar

from kitgen.errors import KitgenError
from kitgen.service.progress import Progress

Answer = TypeVar("Answer")

_SECONDS_BETWEEN_LOOKS = 0.1
# The caller's import path comes first, so that the worker runs the same kitgen.
_START = f"import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); import {__name__} as it; it.work()"


@dataclass(frozen=True)
class _Reply(Generic[Answer]):
    """A worker's last message. Each one before it is a number: how much is done."""

    outcome: Answer | KitgenError


class Worker(ABC, Generic[Answer]):
    def __init__(self, job: Callable[[Progress], Answer]) -> None:
        self.job = job
        self.done = 0
        self._reply: _Reply[Answer] | None = None
        self._listener: Thread | None = None
        self._messages: IO[bytes] | None = None
        with suppress(OSError):  # The system has no process to give, so `answer` will do the job here.
            self._messages = self._start()

    @abstractmethod
    def _start(self) -> IO[bytes]:
        """Returns the pipe on which its messages come."""

    @abstractmethod
    def _kill(self) -> None: ...

    def listen(self) -> None:
        if self._messages:
            self._listener = Thread(target=self._read, args=(self._messages,), daemon=True)
            self._listener.start()

    def wait(self) -> None:
        """In place of `listen`, for a short job. It starts no thread, so this process can still be forked."""
        if self._messages:
            self._read(self._messages)

    def _read(self, messages: IO[bytes]) -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while not isinstance(message := pickle.load(messages), _Reply):
                self.done = message
            self._reply = message

    def answer(self, progress: Progress, while_waiting: Callable[[], None]) -> Answer:
        """If the process never began, or died, the job is done here, with this `progress`."""
        while self._listener and self._listener.is_alive():
            while_waiting()
            self._listener.join(_SECONDS_BETWEEN_LOOKS)  # A long wait could not be interrupted on Windows.
        self.stop()
        if self._reply is None:
            self.done = 0
            return self.job(progress)
        if isinstance(self._reply.outcome, KitgenError):
            raise self._reply.outcome
        return self._reply.outcome

    def stop(self) -> None:
        messages, self._messages = self._messages, None
        if messages is None:
            return
        self._kill()
        if self._listener:
            self._listener.join()
        messages.close()


class Spawned(Worker[Answer]):
    """A new Python, which every system can start. Its job must pickle."""

    def _start(self) -> IO[bytes]:
        orders = pickle.dumps(sys.path) + pickle.dumps(gc.get_threshold()) + pickle.dumps(self.job)
        # In a group of its own, it does not hear the terminal's Ctrl-C. The parent alone answers that.
        self._process = subprocess.Popen(
            [sys.executable or "", "-P", "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process.stdin:  # It may be dead already.
            self._process.stdin.write(orders)
        return self._process.stdout

    def _kill(self) -> None:
        self._process.kill()
        self._process.wait()


class Forked(Worker[Answer]):
    """A copy of this process, which begins with all that has been imported and read. See `can_fork`."""

    def _start(self) -> IO[bytes]:
        reading, writing = os.pipe()
        messages = os.fdopen(reading, "rb")
        with os.fdopen(writing, "wb") as replies:
            self._pid = os.fork()
            if not self._pid:
                try:
                    os.setpgid(0, 0)
                    messages.close()
                    _serve(self.job, replies)
                finally:
                    os._exit(0)  # It must never return into the caller's program.
        return messages

    def _kill(self) -> None:
        with suppress(ProcessLookupError, ChildProcessError):  # The caller's program may reap its own children.
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)


def can_fork() -> bool:
    """Only Linux forks safely, and then only with one thread: another might hold a lock that the copy needs."""
    threads = "/proc/self/task"
    return sys.platform == "linux" and os.path.isdir(threads) and len(os.listdir(threads)) == 1  # noqa: PTH112, PTH208


def work() -> None:
    """A spawned worker's whole life. Its orders come on standard input, and its messages go to standard output."""
    gc.set_threshold(*pickle.load(sys.stdin.buffer))
    job = pickle.load(sys.stdin.buffer)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    _serve(job, replies)


def _serve(job: Callable[[Progress], Answer], replies: IO[bytes]) -> None:
    last_told = 0.0

    def send(message: int | _Reply[Answer]) -> None:
        try:
            replies.write(pickle.dumps(message))
            replies.flush()
        except OSError:
            os._exit(1)  # The parent has gone.

    def tell(done: int, total: int) -> None:
        nonlocal last_told
        if time.monotonic() - last_told > _SECONDS_BETWEEN_LOOKS:
            last_told = time.monotonic()
            send(done)

    try:
        send(_Reply(job(tell)))
    except KitgenError as error:
        send(_Reply(error))
