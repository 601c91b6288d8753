"""A column of a given width, and text set in it line by line."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.documents.blocks import Align, Span, Style, Text
from kitgen.documents.figures import Icon
from kitgen.render.booklet.context import BookletContext
from kitgen.render.booklet.direct.slices import Slice
from kitgen.render.booklet.drawings import icon_drawing
from kitgen.render.layout.lettering import ALIGNED, FittedText
from kitgen.render.layout.runs import SMALLEST, Run, Runs, fill_lines, measure, words_of
from kitgen.render.palette import RULE, resolve
from kitgen.render.pdf import Pdf
from kitgen.render.pen import Page, Paint, line

TEXT_SIZE = 10
_BELOW_THE_MIDDLE = 0.36
"""How far a line's baseline is below its middle, as a share of the type's size."""


class Look(NamedTuple):
    face: str
    color: str = "ink"
    factor: float = 1
    """Its size, as a share of its line's."""


STYLES: dict[Style, Look] = {
    "plain": Look("plain"),
    "bold": Look("bold"),
    "muted": Look("plain", "muted"),
    "label": Look("bold", "muted"),
    "italic": Look("italic"),
    "accent": Look("bold", "accent"),
    "display": Look("display"),
    "written": Look("italic"),
}


@dataclass(frozen=True)
class Galley:
    context: BookletContext
    pdf: Pdf
    """The pen of the context's layout."""
    width: float
    size: float = TEXT_SIZE
    """Of the text. Most spaces are shares of it."""
    leading: float = 1.3

    @property
    def scale(self) -> float:
        return self.size / TEXT_SIZE

    def narrowed(self, by: float) -> "Galley":
        return replace(self, width=self.width - by)

    def sized(self, size: float, leading: float | None = None) -> "Galley":
        return replace(self, size=max(size, SMALLEST), leading=leading or self.leading)

    def runs(self, text: str, look: Look) -> Runs:
        """Each line break is a run of its own."""
        runs: Runs = []
        for number, paragraph in enumerate(self.context.printable(text).split("\n")):
            parts = self.context.fonts.runs(paragraph, look.face)
            if number:
                [(font, _)] = self.context.fonts.runs(" ", look.face)
                runs.append(Run("\n", font, look.color, 0))
            runs += [Run(part, font, look.color, font.width(part), look.factor) for font, part in parts]
        return runs

    def styled(self, text: Text, style: Style, factor: float = 1) -> Runs:
        """A plain span takes the style of the text around it."""
        if isinstance(text, str):
            text = (Span(text),)
        runs: Runs = []
        for span in text:
            look = STYLES[style if span.style == "plain" else span.style]._replace(factor=factor)
            rise = 0.25 if span.raised else 0
            runs += [replace(run, underline=span.underline, rise=rise) for run in self.runs(span.text, look)]
        return runs

    def measure(self, runs: Runs) -> float:
        return measure(runs, self.size)

    def wrapped(self, runs: Runs) -> list[Runs]:
        paragraphs: list[Runs] = [[]]
        for run in runs:
            if run.text == "\n":
                paragraphs.append([])
            else:
                paragraphs[-1].append(run)
        return [line for each in paragraphs for line in fill_lines(list(words_of(each)), self.size, self.width + 0.01)]

    def lines(self, runs: Runs, align: Align = "left") -> list[Slice]:
        """A page break leaves at least two of them on each side."""
        lines = self.wrapped(runs)
        slices = []
        for number, words in enumerate(lines, 1):
            kept = number < len(lines) and number in (1, len(lines) - 1)
            slices.append(replace(self.line(words, align), kept=kept))
        return slices

    def line(self, runs: Runs, align: Align = "left", spacing: float = 0) -> Slice:
        """One line, however long. `spacing` is added between its letters."""
        height = self.size * self.leading
        baseline = height / 2 + self.size * _BELOW_THE_MIDDLE
        width = self.measure(runs) + spacing * (sum(len(run.text) for run in runs) - 1)
        left = (self.width - width) * ALIGNED[align]
        grounds = letters = ""
        for run in runs:
            run_width = self.measure([run]) + spacing * len(run.text)
            if run.color == "code":
                grounds += self.band(left, 0.5, run_width, height - 0.5)
            fitted = FittedText([[run]], self.size)
            letters += self.context.layout.typesetter.draw(fitted, left, baseline, "left", self.context.color, "")
            left += run_width
        return Slice(grounds + self.pdf.letter_spaced(letters, spacing), height)

    def rule(self, y: float, color: str = RULE, weight: float = 0.5) -> str:
        """Right across, with its top at `y`."""
        middle = y + weight / 2
        return line(self.pdf, (0, middle), (self.width, middle), resolve(color, self.context.color), weight)

    def band(self, x: float, y: float, width: float, height: float, color: str = "band") -> str:
        if self.context.setup.low_ink:
            return ""
        return self.pdf.box(x, y, width, height, Paint(resolve(color, self.context.color)))

    def icon(self, icon: Icon, size: float, color: str | None = None) -> Page:
        return icon_drawing(self.context.layout, icon, size, self.context.accent(color))

    def centred(self, drawing: Page) -> Slice:
        return Slice(self.pdf.moved(drawing.marks, (self.width - drawing.width) / 2, 0), drawing.height)
