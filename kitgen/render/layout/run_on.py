"""A label and short items as running text."""

from kitgen.documents.blocks import Paragraph, RunOn, Span, Text
from kitgen.render.layout.context import Context, cached_per_document
from kitgen.render.layout.headings import lay_paragraph, paragraph_of_one_line
from kitgen.render.layout.stack import LaidBlock
from kitgen.render.pen import Letters

_AFTER_LABEL, _BETWEEN_ITEMS = "  ", "   "

_Part = tuple[list[Letters], float]
"""Some of a line, and its width."""


def lay_run_on(context: Context, run_on: RunOn, width: float) -> LaidBlock:
    """A season's benches differ, but their men come again. So a line that fits is just their letters, joined."""
    size = context.size(run_on.size)
    parts = [_set_span(context, _label(run_on), size)]
    before = ""
    for item in run_on.items:
        parts.append(_set_item(context, before, item, size))
        before = _BETWEEN_ITEMS
    line, length = _joined(parts)
    if length <= width:
        return paragraph_of_one_line(context, line, size)
    return lay_paragraph(context, _as_paragraph(run_on), width)


def _as_paragraph(run_on: RunOn) -> Paragraph:
    spans, before = [_label(run_on)], ""
    for item in run_on.items:
        spans += _spans(before, item)
        before = _BETWEEN_ITEMS
    return Paragraph(tuple(spans), size=run_on.size)


@cached_per_document(8192)
def _set_item(context: Context, before: str, item: Text, size: float) -> _Part:
    return _joined([_set_span(context, span, size) for span in _spans(before, item)])


@cached_per_document(8192)
def _set_span(context: Context, span: Span, size: float) -> _Part:
    return context.layout.typesetter.letters((span,), "plain", size, context.accent)


def _joined(parts: list[_Part]) -> _Part:
    line, length = [], 0.0
    for letters, width in parts:
        line += letters
        length += width
    return line, length


def _label(run_on: RunOn) -> Span:
    return Span(run_on.label.upper() + _AFTER_LABEL, "label")


def _spans(before: str, item: Text) -> list[Span]:
    """A line may break only at the space that comes before an item."""
    spans = []
    for span in (Span(item),) if isinstance(item, str) else item:
        unbroken = span.text.replace("  ", " ").replace(" ", "\N{NO-BREAK SPACE}")
        spans.append(Span(before + unbroken, span.style, raised=span.raised))
        before = ""
    return spans
