"""Headings and paragraphs."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from kitgen.documents.blocks import Heading, Paragraph, Span, Style, Text
from kitgen.render.layout.context import Context, cached_per_document
from kitgen.render.layout.lettering import ALIGNED, ANY_NUMBER, LEADING, FittedText
from kitgen.render.layout.stack import LaidBlock, fixed
from kitgen.render.pen import Letters, Paint

_APART = 6.0
_ONE_LINE, _TWO_LINES = 1, 2
_UNDER_HEADING = {1: 2, 2: 3.5, 3: 2.5}
"""By level."""
_UNDER_BAR = 5
_FIRST_BASELINE = 0.88
"""Of a paragraph, as a share of its size."""


class Phrase(NamedTuple):
    text: Text
    style: Style
    size: float


class _End(NamedTuple):
    """A phrase that has been fitted, and drawn at the origin."""

    marks: str
    width: float
    size: float
    drop: float

    @property
    def slack(self) -> float:
        """The width that it can lose by shrinking, and stay legible."""
        return self.width * (1 - max(0.75, 6.1 / self.size))


def two_ends(context: Context, left: Phrase, right: Phrase, width: float) -> tuple[str, float]:
    """Text at each end of a line, and its height. Where both cannot stay legible, the right drops a line."""
    ends = _side_by_side(context, left, right, width)
    if ends is None:
        return _one_under_the_other(context, left, right, width)
    first, second = ends
    size = max((end.size for end in ends if end.width), default=0)
    baseline = size * 0.86
    marks = context.pen.moved(first.marks, 0, baseline)
    marks += context.pen.moved(second.marks, width - second.width, baseline)
    return marks, size * 1.08 + max(first.drop, second.drop)


def _side_by_side(context: Context, left: Phrase, right: Phrase, width: float) -> tuple[_End, _End] | None:
    """If they are too long, each gives up the same share of what it can spare."""
    first = _end(context.suiting(left.text), left, inf, _ONE_LINE)
    second = _end(context.suiting(right.text), right, inf, _ONE_LINE)
    wanted = first.width + second.width
    if not (first.width and second.width):
        return (first, second) if wanted <= width else None
    room = width - _APART
    if wanted <= room:
        return first, second
    slack = first.slack + second.slack
    if wanted - slack > room:
        return None
    share = (wanted - room) / slack
    first = _end(context, left, first.width - max(0, first.slack) * share, _TWO_LINES)
    return first, _end(context, right, room - first.width, _TWO_LINES)


@cached_per_document(4096)
def _end(context: Context, phrase: Phrase, width: float, lines: int) -> _End:
    fitted = context.fit(*phrase, width, lines=lines)
    return _End(context.draw(fitted, 0, 0), fitted.width, fitted.size, fitted.drop)


def _one_under_the_other(context: Context, left: Phrase, right: Phrase, width: float) -> tuple[str, float]:
    first = context.fit(*left, width, least=left.size * 0.75, lines=context.lines(3))
    second = context.fit(*right, width, least=right.size * 0.8, lines=context.lines(4))
    marks, y = "", 0.0
    if first.width:
        marks += context.draw(first, 0, first.size * 0.86)
        y += first.height
    if second.width:
        marks += context.draw(second, width, y + second.size * 0.86, "right")
        y += second.height
    return marks, y


def lay_heading(context: Context, heading: Heading, width: float) -> LaidBlock:
    context = context.colored(heading.color)
    marks, height = _heading_words(context, heading, width)
    if heading.level == 1:
        bar = context.pen.box(0, 0, width, context.inking.heading_bar, Paint(context.accent))
        marks = bar + context.pen.moved(marks, 0, _UNDER_BAR * context.scale)
        height += _UNDER_BAR * context.scale
    before = context.measures.above_heading[heading.level] * context.scale
    after = _UNDER_HEADING[heading.level] * context.scale
    return fixed(marks, height, before, after, keeps_with_next=True)


def _heading_words(context: Context, heading: Heading, width: float) -> tuple[str, float]:
    size = context.size(context.measures.heading_size[heading.level])
    if heading.level == 3:
        label = "  ·  ".join(filter(None, (heading.text.upper(), heading.detail)))
        aside = Phrase(heading.aside, "bold", context.size(context.measures.label_aside_size))
        return two_ends(context, Phrase(label, "label", size), aside, width)
    if heading.detail and not heading.aside:
        return _with_detail(context, heading, size, width)
    title: Text = heading.text
    if heading.detail:
        title = (Span(heading.text), Span(f"   {heading.detail}", "label"))
    return two_ends(context, Phrase(title, "display", size), Phrase(heading.aside, "plain", context.size(9)), width)


def _with_detail(context: Context, heading: Heading, size: float, width: float) -> tuple[str, float]:
    """The detail follows the title if there is room, and otherwise goes beneath it."""
    title = context.fit(heading.text, "display", size, width, least=size * 0.75, lines=context.lines(3))
    detail = context.fit(heading.detail, "muted", context.size(9), width, least=context.size(8), lines=context.lines(6))
    baseline = title.size * 0.86
    marks = context.draw(title, 0, baseline)
    if not title.drop and not detail.drop and title.width + _APART + detail.width <= width:
        return marks + context.draw(detail, title.width + _APART, baseline), title.size * 1.08
    return marks + context.draw(detail, 0, title.height + detail.size * 0.8), title.height + detail.height


def lay_paragraph(context: Context, paragraph: Paragraph, width: float) -> LaidBlock:
    size = context.size(paragraph.size)
    fitted = context.fit(paragraph.text, paragraph.style, size, width, least=size, lines=ANY_NUMBER)
    return _lay_lines(context, paragraph, fitted, width)


def paragraph_of_one_line(context: Context, line: list[Letters], size: float) -> LaidBlock:
    space = context.measures.around_paragraph * context.scale
    return fixed(context.pen.text(0, size * _FIRST_BASELINE, line), size * LEADING, before=space, after=space)


def _lay_lines(context: Context, paragraph: Paragraph, fitted: FittedText, width: float) -> LaidBlock:
    def split(room: float) -> tuple[LaidBlock, LaidBlock] | None:
        """At least two lines stand on each side of the break."""
        count = min(int(room / (fitted.size * LEADING)), len(fitted.lines) - 2)
        if count < 2:
            return None
        above = replace(fitted, lines=fitted.lines[:count])
        below = replace(fitted, lines=fitted.lines[count:])
        return _lay_lines(context, paragraph, above, width), _lay_lines(context, paragraph, below, width)

    def draw(height: float) -> str:
        return context.draw(fitted, width * ALIGNED[paragraph.align], fitted.size * _FIRST_BASELINE, paragraph.align)

    space = context.measures.around_paragraph * context.scale
    return LaidBlock(fitted.height, draw, before=space, after=space, split=split)
