"""What the layout of one document shares, and the conditions that each block is laid out under."""

from collections.abc import Callable
from functools import cache, lru_cache, partial, wraps
from typing import Any, TypeVar, TypeVarTuple, cast

from kitgen.documents.blocks import Align, Style, Text
from kitgen.documents.pieces import INK
from kitgen.documents.setup import PrintSetup
from kitgen.render.fonts import FontSet
from kitgen.render.layout.lettering import ANY_NUMBER, FittedText, Typesetter, uses_accent
from kitgen.render.layout.measures import LOW_INK, ON_A_CARD, ON_A_SHEET, USUAL_INK
from kitgen.render.layout.runs import SMALLEST
from kitgen.render.palette import visible
from kitgen.render.pen import Pen
from kitgen.render.result import Notes

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_PIGEONHOLES = 1024


class Layout:
    """One document's pen, fonts, notes and caches. It belongs to one thread."""

    def __init__(self, pen: Pen, setup: PrintSetup) -> None:
        self.pen = pen
        self.setup = setup
        self.notes = Notes()
        self.typesetter = Typesetter(pen, FontSet(setup, self.notes), self.notes)
        self.caches: dict[Callable[..., Any], Callable[..., Any]] = {}
        self.pigeonhole = lru_cache(_PIGEONHOLES)(lambda *key: [])
        """A list for each key, which is empty the first time. Only the latest are kept."""
        self._contexts = cache(partial(Context, self))

    def context(self, color: str, scale: float = 1, on_card: bool = False) -> "Context":
        return self._contexts(visible(color), scale, on_card)

    def clear_caches(self) -> None:
        self.caches.clear()
        self.pigeonhole.cache_clear()


class Context:
    """The conditions that a block is laid out under. `Layout.context` gives the same one for the same conditions."""

    def __init__(self, layout: Layout, accent: str, scale: float, on_card: bool) -> None:
        self.layout = layout
        self.accent = accent
        self.scale = scale
        """Below one where content has to shrink. Type follows it only as far as the smallest legible size."""
        self.on_card = on_card
        self.pen = layout.pen
        self.low_ink = layout.setup.low_ink
        self.inking = LOW_INK if self.low_ink else USUAL_INK
        self.measures = ON_A_CARD if on_card else ON_A_SHEET
        self._uncolored = self if accent == INK else layout.context(INK, scale, on_card)

    def size(self, size: float) -> float:
        return max(SMALLEST, round(size * self.scale, 1))

    def lines(self, most: int) -> int:
        """Nothing in a card's blocks is ever cut short: the card is refused instead."""
        return ANY_NUMBER if self.on_card else most

    def colored(self, color: str | None) -> "Context":
        if not color or color == "accent":
            return self
        return self.layout.context(color, self.scale, self.on_card)

    def uncolored(self) -> "Context":
        """For what uses no accent, so that it is cached once and not for every club's colour."""
        return self._uncolored

    def suiting(self, text: Text) -> "Context":
        """Uncoloured, unless a span of the text is in the accent."""
        return self if uses_accent(text) else self.uncolored()

    def text_width(self, text: Text, style: Style, size: float) -> float:
        return self.layout.typesetter.width(text, style, size)

    def fit(self, text: Text, style: Style, size: float, width: float, least: float = 0, lines: int = 1) -> FittedText:
        """On one line down to the size `least`, and after that on as many as `lines`."""
        return self.layout.typesetter.fit(text, style, size, width, least, lines)

    def draw(self, fitted: FittedText, x: float, baseline: float, align: Align = "left", color: str = "") -> str:
        """`x` is the left, the middle or the right, as `align` says. A `color` overrides the styles'."""
        return self.layout.typesetter.draw(fitted, x, baseline, align, self.accent, color)

    def centred(self, text: Text, style: Style, size: float, x: float, y: float, width: float, color: str = "") -> str:
        """One line with its middle on the point."""
        fitted = self.fit(text, style, size, width)
        return self.draw(fitted, x, fitted.centred_on(y), "center", color)


LayoutStep = Callable[[Context, *Arguments], Result]


def cached_per_document(size: int) -> Callable[[LayoutStep[*Arguments, Result]], LayoutStep[*Arguments, Result]]:
    """`lru_cache`, with a cache for each document: marks name one file's fonts and forms, so no other can use them."""

    def decorate(step: LayoutStep[*Arguments, Result]) -> LayoutStep[*Arguments, Result]:
        @wraps(step)
        def cached(*arguments: Any) -> Any:
            caches = arguments[0].layout.caches
            if step not in caches:
                caches[step] = lru_cache(size)(step)
            return caches[step](*arguments)

        return cast("LayoutStep[*Arguments, Result]", cached)

    return decorate
