"""A label and short items as running text."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, repeat

from kitgen.documents.blocks import Paragraph, RunOn, Span, Text
from kitgen.render.layout.context import Context, cached_per_document
from kitgen.render.layout.headings import lay_paragraph, paragraph_of_one_line
from kitgen.render.layout.stack import LaidBlock
from kitgen.render.pen import Letters

_AFTER_LABEL, _BETWEEN_ITEMS = "  ", "   "

_Part = tuple[list[Letters], float]
"""Some of a line, and its width."""


def lay_run_on(context: Context, run_on: RunOn, width: float) -> LaidBlock:
    size = context.size(run_on.size)
    line, length = _line_setter(context, size).line(run_on)
    if length <= width:
        return paragraph_of_one_line(context, line, size)
    items = map(_spans, _spaces(), run_on.items)
    return lay_paragraph(context, Paragraph((_label(run_on), *chain(*items)), size=run_on.size), width)


class _LineSetter:
    """A season's benches differ, but their men come again. So a line is just their letters, joined."""

    def __init__(self, context: Context, size: float) -> None:
        self._context, self._size = context, size
        self._span: Callable[[Span], _Part] = cache(self._set_span)
        self._item: Callable[[str, Text], _Part] = cache(self._set_item)

    def line(self, run_on: RunOn) -> _Part:
        return _joined([self._span(_label(run_on)), *map(self._item, _spaces(), run_on.items)])

    def _set_item(self, space: str, item: Text) -> _Part:
        return _joined(map(self._span, _spans(space, item)))

    def _set_span(self, span: Span) -> _Part:
        return self._context.layout.typesetter.letters((span,), "plain", self._size, self._context.accent)


@cached_per_document(16)
def _line_setter(context: Context, size: float) -> _LineSetter:
    return _LineSetter(context, size)


def _joined(parts: Iterable[_Part]) -> _Part:
    line, length = [], 0.0
    for letters, width in parts:
        line += letters
        length += width
    return line, length


def _label(run_on: RunOn) -> Span:
    return Span(run_on.label.upper() + _AFTER_LABEL, "label")


def _spaces() -> Iterator[str]:
    """What comes before each item in turn."""
    return chain([""], repeat(_BETWEEN_ITEMS))


def _spans(space: str, item: Text) -> list[Span]:
    """A line may break only at the space that comes before an item."""
    spans = []
    for span in (Span(item),) if isinstance(item, str) else item:
        unbroken = span.text.replace("  ", " ").replace(" ", "\N{NO-BREAK SPACE}")
        spans.append(Span(space + unbroken, span.style, raised=span.raised))
        space = ""
    return spans
