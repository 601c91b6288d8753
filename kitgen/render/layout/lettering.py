"""Measures text, and makes it fit: by shrinking, then by wrapping, and as a last resort by cutting it short."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from math import floor
from typing import NamedTuple

from kitgen.documents.blocks import Align, Span, Style, Text
from kitgen.render.fonts import FontSet
from kitgen.render.layout.runs import SMALLEST, Run, Runs, Word, fill_lines, letters_of, measure, merged, words_of
from kitgen.render.palette import LARGE_TYPE, legible, resolve
from kitgen.render.pen import Letters, Paint, Pen
from kitgen.render.result import Notes

LEADING = 1.18
CAP_HEIGHT = 0.7
ALIGNED = {"left": 0.0, "center": 0.5, "right": 1.0}
"""How far across its room a line's anchor stands."""
ANY_NUMBER = 10_000
"""Of lines."""


class _Look(NamedTuple):
    face: str
    color: str
    factor: float = 1


_STYLES: dict[Style, _Look] = {
    "plain": _Look("plain", "ink"),
    "bold": _Look("bold", "ink"),
    "muted": _Look("plain", "muted"),
    "label": _Look("bold", "muted", factor=0.8),
    "italic": _Look("italic", "muted"),
    "accent": _Look("bold", "accent"),
    "display": _Look("display", "ink"),
    "written": _Look("italic", "pencil"),
}
_BULLET = "•"
_LONGEST_RATING = 16


@dataclass(slots=True)
class FittedText:
    """Text that is ready to draw."""

    lines: list[Runs]
    size: float
    mangled: bool = False
    """An ordinary word or number had to be broken in the middle."""

    @property
    def width(self) -> float:
        return max([measure(line, self.size) for line in self.lines])

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING

    @property
    def drop(self) -> float:
        """From the first baseline to the last."""
        return (len(self.lines) - 1) * self.size * LEADING

    def centred_on(self, y: float) -> float:
        """The first baseline that puts the middle of the capitals at `y`."""
        return y + (self.size * CAP_HEIGHT - self.drop) / 2


def plain(text: Text) -> str:
    if isinstance(text, str):
        return text
    return "".join([span.text for span in text])


def uses_accent(text: Text) -> bool:
    return not isinstance(text, str) and "accent" in [span.style for span in text]


class Typesetter:
    def __init__(self, pen: Pen, fonts: FontSet, notes: Notes) -> None:
        self._pen = pen
        self._fonts = fonts
        self._notes = notes

    def width(self, text: Text, style: Style, size: float) -> float:
        return measure(self._runs(text, style), size)

    def fit(self, text: Text, style: Style, size: float, width: float, least: float, lines: int) -> FittedText:
        """On one line down to the size `least`, and after that on as many as `lines`."""
        size = max(size, SMALLEST)
        runs = self._runs(text, style)
        natural = measure(runs, size)
        has_breaks = lines > 1 and "\n" in plain(text)
        if natural <= width + 0.01 and not has_breaks:
            return FittedText([runs], size)
        least = min(size, max(least, SMALLEST))
        if has_breaks:
            return self._fit_paragraphs(text, style, size, width, least, lines)
        smaller = _shrunk(size, natural, width)
        while smaller >= least:
            if measure(runs, smaller) <= width:
                return FittedText([runs], smaller)
            smaller -= 0.2
        return self._wrapped(text, style, least, width, lines)

    def draw(self, fitted: FittedText, x: float, baseline: float, align: Align, accent: str, color: str) -> str:
        marks = ""
        size = fitted.size
        for line in fitted.lines:
            left = x
            if align != "left":
                left -= measure(line, size) * ALIGNED[align]
            marks += self._draw_line(line, left, baseline, size, accent, color)
            baseline += size * LEADING
        return marks

    def letters(self, text: Text, style: Style, size: float, accent: str) -> tuple[list[Letters], float]:
        """And their width. It is for a caller that keeps the parts of a line to use again. Underlines are left out."""
        runs = self._runs(text, style)
        return [self._letters(run, size, accent, "") for run in runs], measure(runs, size)

    def _draw_line(self, line: Runs, left: float, baseline: float, size: float, accent: str, color: str) -> str:
        letters = []
        is_blank, is_underlined = True, False
        for run in line:
            letters.append(self._letters(run, size, accent, color))
            is_blank = is_blank and not run.text.strip()
            is_underlined = is_underlined or run.underline
        marks = "" if is_blank else self._pen.text(left, baseline, letters)
        if is_underlined:
            marks += self._underlines(line, left, baseline, size, accent, color)
        return marks

    def _letters(self, run: Run, size: float, accent: str, color: str) -> Letters:
        run_size, ink = _size_and_ink(size * run.factor, color or run.color, accent)
        return self._pen.letters(run.text, run.font, run_size, ink, run.rise * size)

    def _underlines(self, line: Runs, left: float, baseline: float, size: float, accent: str, color: str) -> str:
        marks = ""
        for run in line:
            run_size, ink = _size_and_ink(size * run.factor, color or run.color, accent)
            width = run.em * run_size
            if run.underline:
                marks += self._pen.box(left, baseline + 0.12 * size, width, 0.1 * size, Paint(ink))
            left += width
        return marks

    def _runs(self, text: Text, style: Style) -> Runs:
        if isinstance(text, str):
            return self._span_runs(text, _STYLES[style])
        runs: Runs = []
        for span in text:
            # A plain span takes the style of the text around it.
            look = _STYLES[style if span.style == "plain" else span.style]
            runs += self._span_runs(span.text, look, span.underline, span.raised)
        return runs

    def _span_runs(self, text: str, look: _Look, underline: bool = False, raised: bool = False) -> Runs:
        if _BULLET in text and len(text) <= _LONGEST_RATING:
            return self._rating_runs(text, look, underline, raised)
        factor, rise = look.factor, 0.0
        if raised:
            factor, rise = factor * 0.7, 0.3
        runs = []
        for font, part in self._fonts.runs(text, look.face):
            runs.append(Run(part, font, look.color, font.width(part), factor, rise, underline))
        return runs

    def _rating_runs(self, text: str, look: _Look, underline: bool, raised: bool) -> Runs:
        """Beside a rating a bullet is a rule of the game. The font's own is easily missed, so it is enlarged."""
        [(bold, _)] = self._fonts.runs(_BULLET, "bold")
        runs: Runs = []
        for part in re.split(f"({_BULLET})", text):
            if part == _BULLET:
                runs.append(Run(_BULLET, bold, look.color, bold.width(_BULLET), look.factor * 1.6, rise=-0.21))
            elif part:
                runs += self._span_runs(part, look, underline, raised)
        return runs

    def _fit_paragraphs(
        self, text: Text, style: Style, size: float, width: float, least: float, lines: int
    ) -> FittedText:
        """Text with line breaks of its own shrinks to suit its longest line."""
        longest = max(self.width(paragraph, style, size) for paragraph in _paragraphs(text))
        if longest <= width + 0.01:
            return self._wrapped(text, style, size, width + 0.02, lines)
        return self._wrapped(text, style, max(least, _shrunk(size, longest, width)), width, lines)

    def _wrapped(self, text: Text, style: Style, size: float, width: float, most_lines: int) -> FittedText:
        """It shrinks further until every word is whole and the lines are few enough, or it can shrink no more."""
        paragraphs = [list(words_of(self._runs(paragraph, style))) for paragraph in _paragraphs(text)]
        while True:
            lines = [line for words in paragraphs for line in fill_lines(words, size, width)]
            too_wide = _too_wide(paragraphs, size, width)
            fits = not too_wide and len(lines) <= most_lines
            if fits or size <= SMALLEST:
                break
            size = max(SMALLEST, size - 0.5)
        if len(lines) > most_lines:
            self._notes.add(f'"{plain(text)}" is too long for its place and was cut short. Shorten it.')
            lines = lines[:most_lines]
            lines[-1] = self._ending_in_dots(lines[-1], size, width)
        return FittedText(lines, size, mangled=any(word.is_ordinary for word in too_wide))

    def _ending_in_dots(self, line: Runs, size: float, width: float) -> Runs:
        dots = self._runs("…", "plain")
        letters = letters_of(line)
        while letters and measure(letters + dots, size) > width:
            letters.pop()
        return merged(letters + dots)


@lru_cache(maxsize=1024)
def _size_and_ink(size: float, color: str, accent: str) -> tuple[float, str]:
    """As they are printed: no type is too small to read, or too pale for its size."""
    size, ink = max(SMALLEST, size), resolve(color, accent)
    if ink == accent and size < LARGE_TYPE:
        return size, legible(accent)
    return size, ink


def _shrunk(size: float, natural_width: float, width: float) -> float:
    """The size, in whole tenths, at which text of that natural width takes `width`."""
    if not natural_width:
        return size
    return floor(10 * size * width / natural_width) / 10


def _too_wide(paragraphs: list[list[Word]], size: float, width: float) -> list[Word]:
    return [word for word in chain.from_iterable(paragraphs) if measure(word.runs, size) > width]


def _paragraphs(text: Text) -> list[Text]:
    if isinstance(text, str):
        return list(text.split("\n"))
    paragraphs: list[list[Span]] = [[]]
    for span in text:
        first, *others = span.text.split("\n")
        paragraphs[-1].append(span._replace(text=first))
        paragraphs += [[span._replace(text=other)] for other in others]
    return [tuple(spans) for spans in paragraphs]
