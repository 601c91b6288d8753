"""The ball field on a booklet's cover, seen from above. It is drawn in feet, with home plate at the origin."""

from collections.abc import Iterator
from dataclasses import replace
from math import radians, sin, sqrt

from kitgen.documents.drawing import toward
from kitgen.documents.figures import Circle, Figure, Path, Point, Shape

_FENCE = 235.0
"""A sandlot's, so that the diamond fills the page."""
_TRACK = 9.0
_BASE_PATH = 90.0
_MOUND = 60.5
_INFIELD_ARC = 92.0
_BEHIND_HOME = 22.0
_STRIPE = 18.0
_FOUL = 45.0


def ball_field(width: float, striped: bool = True) -> Figure:
    scale = (width - 4) / (2 * _FENCE * sin(radians(_FOUL)))

    def drawn(point: Point) -> Point:
        return round(width / 2 + point[0] * scale, 2), round(2 + (_FENCE - point[1]) * scale, 2)

    shapes: list[Shape] = []
    for shape in (*_outfield(), *_infield(), *_chalk()):
        if shape.fill == "tint" and not striped:
            shape = replace(shape, fill=None, stroke="rule", weight=0.4)
        if isinstance(shape, Path):
            shapes.append(Path(tuple(map(drawn, shape.points)), shape.stroke, shape.fill, shape.weight, shape.closed))
        else:
            shapes.append(Circle(*drawn((shape.x, shape.y)), shape.radius * scale, shape.stroke, shape.fill))
    return Figure(width, (_FENCE + _BEHIND_HOME) * scale + 4, tuple(shapes))


def _spot(degrees: float, feet: float, start: Point = (0, 0)) -> Point:
    """Zero degrees is straightaway centre field."""
    return toward(start, 90 - degrees, feet)


def _arc(radius: float, first: float, last: float, centre: Point = (0, 0)) -> tuple[Point, ...]:
    return tuple(_spot(first + (last - first) * step / 48, radius, centre) for step in range(49))


def _outfield() -> Iterator[Path]:
    """The mower's rings, the warning track and the fence."""
    grass = _FENCE - _TRACK
    for ring in range(0, 7, 2):
        outer = grass - ring * _STRIPE
        yield Path((*_arc(outer, -_FOUL, _FOUL), *_arc(outer - _STRIPE, _FOUL, -_FOUL)), None, "tint", closed=True)
    yield Path(_arc(grass, -_FOUL, _FOUL), "accent", weight=0.5)
    yield Path(_arc(_FENCE, -_FOUL, _FOUL), "accent", weight=3)


def _infield() -> Iterator[Path | Circle]:
    # The arc of the dirt is struck from the mound, and ends where it meets the foul lines.
    along = _MOUND / sqrt(2)
    corner = _spot(_FOUL, along + sqrt(_INFIELD_ARC**2 - along**2))
    sweep = next(a / 4 for a in range(720) if _spot(a / 4, _INFIELD_ARC, (0, _MOUND))[1] <= corner[1])
    yield Path(((0, 0), *_arc(_INFIELD_ARC, -sweep, sweep, (0, _MOUND))), "accent", "paper", closed=True)
    yield Path(_diamond((0, _BASE_PATH / sqrt(2)), _BASE_PATH / sqrt(2) - 9), None, "tint", closed=True)
    for base in _bases():
        yield Circle(*base, 19, None, "paper")
    yield Circle(0, 0, 18, "accent", "paper")
    yield Circle(0, _MOUND, 9, "accent", "paper")
    yield Path(((-3, _MOUND), (3, _MOUND)), "accent", weight=2)


def _chalk() -> Iterator[Path | Circle]:
    first, second, third = _bases()
    yield Path((_spot(-_FOUL, _FENCE), (0, 0), _spot(_FOUL, _FENCE)), "accent", weight=1.25)
    yield Path((first, second, third), "accent", weight=1.25)
    for base in (first, second, third):
        yield Path(_diamond(base, 6), None, "accent", closed=True)
    yield Path(((-4.5, 4), (4.5, 4), (4.5, -0.5), (0, -5), (-4.5, -0.5)), None, "accent", closed=True)


def _bases() -> tuple[Point, Point, Point]:
    return _spot(_FOUL, _BASE_PATH), (0, _BASE_PATH * sqrt(2)), _spot(-_FOUL, _BASE_PATH)


def _diamond(centre: Point, reach: float) -> tuple[Point, ...]:
    return tuple(_spot(degrees, reach, centre) for degrees in (0, 90, 180, 270))
