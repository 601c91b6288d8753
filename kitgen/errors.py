"""A user's mistakes: where each one is, what is wrong, and how to mend it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Place:
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Problem:
    text: str
    place: Place | None = None

    def __str__(self) -> str:
        return self.text if self.place is None else f"{self.place}: {self.text}"


class KitgenError(Exception):
    """Bad input. `problems` holds everything that was found wrong. Any other exception is a bug in kitgen."""

    def __init__(self, problem: str | Iterable[Problem], place: Place | None = None) -> None:
        self.problems = (Problem(problem, place),) if isinstance(problem, str) else tuple(problem)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    """Collects mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, text: str, place: Place | None = None) -> None:
        self.found.append(Problem(text, place))

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Keeps the problems that the block raises, and carries on after it."""
        try:
            yield
        except KitgenError as error:
            self.found.extend(error.problems)

    def raise_if_any(self) -> None:
        if self.found:
            raise KitgenError(sorted(dict.fromkeys(self.found), key=_position))


def _position(problem: Problem) -> tuple[str, int]:
    return (problem.place.file, problem.place.line or 0) if problem.place else ("", 0)


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists the known ones."""
    choices = list(known)
    if near := get_close_matches(word.lower(), choices, n=1):
        return f'Did you mean "{near[0]}"?'
    if not choices:
        return "There are none to choose from."
    return f"Choose from: {', '.join(choices[:30])}{', …' if len(choices) > 30 else ''}."
