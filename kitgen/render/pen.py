"""What the layout draws with.

A pen keeps no page. Each call returns its marks as a string, so that a drawing is made once and then joined,
moved and repeated for next to nothing. Lengths are in points, from the top left, y downward.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from kitgen.documents.figures import Point
from kitgen.render.fonts import Font

if TYPE_CHECKING:
    from PIL.Image import Image


class Paint(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.5
    dashed: bool = False


HIGHLIGHT = Paint("#ffe9a3", "#d98e04", 1.4)
"""Behind whatever came up in play."""


class Page(NamedTuple):
    """A finished drawing and its size."""

    marks: str
    width: float
    height: float
    bleed: float | None = None
    """How much of each edge is to be trimmed off."""
    bookmark: tuple[str, ...] = ()
    stood_upright: bool = False
    """It is drawn wide, and its PDF turns it a quarter clockwise, so that no printer chooses a way of its own."""


Letters = Any
"""Some text in one font, size and colour, which has no place yet. Only the pen that made it can read it."""


class Pen(Protocol):
    def letters(self, text: str, font: Font, size: float, color: str, rise: float = 0) -> Letters:
        """`rise` is how far above the baseline they stand."""

    def text(self, x: float, baseline: float, line: Iterable[Letters]) -> str:
        """Each part of the line begins where the last one ended."""

    def box(self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0) -> str: ...

    def path(self, points: Sequence[Point], paint: Paint, closed: bool = False) -> str: ...

    def picture(self, image: "Image") -> str:
        """Centred on the origin, with its longer side one point long."""

    def photo(self, jpeg: bytes, width: float, height: float) -> str:
        """From its top left."""

    def moved(self, marks: str, x: float, y: float) -> str: ...

    def turned(self, marks: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
        """Scaled, turned anticlockwise by degrees about the origin, and then moved."""

    def stretched(self, marks: str, across: float, down: float) -> str:
        """Scaled about the origin."""

    def shared(self, marks: str) -> str:
        """The same drawing, in the form that is cheapest to repeat."""


def line(pen: Pen, start: Point, end: Point, color: str, weight: float = 0.5) -> str:
    return pen.path((start, end), Paint(None, color, weight))


def circle(pen: Pen, x: float, y: float, radius: float, paint: Paint) -> str:
    return pen.box(x - radius, y - radius, 2 * radius, 2 * radius, paint, radius)
