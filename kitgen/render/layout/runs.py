"""Text as runs of one font and colour, and how those are broken into words and lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.render.fonts import Font

SMALLEST = 6.0
"""No type is ever set smaller."""
_BREAKS_AFTER = "-–/"
_LONGEST_ORDINARY_WORD = 10


@dataclass(slots=True)
class Run:
    text: str
    font: Font
    color: str
    em: float
    """Its width at a size of one point."""
    factor: float = 1
    """Its size, as a share of its line's."""
    rise: float = 0
    underline: bool = False

    def with_text(self, text: str) -> "Run":
        return Run(text, self.font, self.color, self.font.width(text), self.factor, self.rise, self.underline)

    @property
    def look(self) -> tuple[Font, str, float, float, bool]:
        return self.font, self.color, self.factor, self.rise, self.underline


Runs = list[Run]


class Word(NamedTuple):
    space_before: Runs
    runs: Runs

    @property
    def is_ordinary(self) -> bool:
        """A short word or a number, which would look like a mistake if it were broken."""
        text = "".join(run.text for run in self.runs)
        return len(text) <= _LONGEST_ORDINARY_WORD and not re.search(f"[{_BREAKS_AFTER}].", text)


def measure(runs: Runs, size: float) -> float:
    width = 0.0
    for run in runs:
        run_size = size * run.factor
        width += run.em * (run_size if run_size > SMALLEST else SMALLEST)
    return width


def words_of(runs: Runs) -> Iterator[Word]:
    word = Word([], [])
    for run in runs:
        for piece in re.findall(" +|[^ ]+", run.text):
            if not piece.startswith(" "):
                word.runs.append(run.with_text(piece))
                continue
            if word.runs:
                yield word
                word = Word([], [])
            word.space_before.append(run.with_text(piece))
    if word.runs:
        yield word


def letters_of(runs: Runs) -> Runs:
    return [run.with_text(letter) for run in runs for letter in run.text]


def fill_lines(words: list[Word], size: float, width: float) -> list[Runs]:
    lines: list[Runs] = [[]]
    used = 0.0
    for word in words:
        spaced = word.space_before + word.runs
        needed = measure(spaced, size)
        if used + needed <= width:
            lines[-1] += spaced
            used += needed
            continue
        if not lines[-1]:
            lines.pop()
        lines += _broken(word.runs, size, width)
        used = measure(lines[-1], size)
    return [merged(line) for line in lines]


def _broken(word: Runs, size: float, width: float) -> list[Runs]:
    """A word that is wider than the line breaks after a hyphen if it has one, and otherwise anywhere."""
    if measure(word, size) <= width:
        return [list(word)]
    lines: list[Runs] = [[]]
    for letter in letters_of(word):
        last = lines[-1]
        if last and measure([*last, letter], size) > width:
            after_hyphens = [index + 1 for index, run in enumerate(last) if run.text in _BREAKS_AFTER]
            cut = max(after_hyphens, default=len(last))
            lines[-1:] = [last[:cut], last[cut:]]
        lines[-1].append(letter)
    return lines


def merged(runs: Runs) -> Runs:
    """Neighbours that look alike become one run."""
    line: Runs = []
    for run in runs:
        if line and line[-1].look == run.look:
            before = line.pop()
            run = replace(run, text=before.text + run.text, em=before.em + run.em)
        line.append(run)
    return line
