"""Curves and outlines for free drawings, as the points of a `Path`. Angles are degrees, clockwise from the right."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import atan2, cos, degrees, radians, sin

from kitgen.documents.figures import Circle, Label, Path, Placed

Point = tuple[float, float]
Points = tuple[Point, ...]
Mark = Path | Circle | Label | Placed
"""The shapes that `placed` can turn."""

_STEPS = 6
_DEGREES_A_STEP = 10


def toward(start: Point, angle: float, distance: float) -> Point:
    return start[0] + distance * cos(radians(angle)), start[1] + distance * sin(radians(angle))


def bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arc(centre: Point, radius: float, start: float, end: float) -> Points:
    steps = max(int(abs(end - start) / _DEGREES_A_STEP), 2)
    return tuple(toward(centre, start + (end - start) * step / steps, radius) for step in range(steps + 1))


def oval(centre: Point, across: float, down: float) -> Points:
    return tuple((centre[0] + x * across, centre[1] + y * down) for x, y in arc((0, 0), 1, 0, 350))


def polygon(centre: Point, radii: Sequence[float], corners: int, first: float = -90) -> Points:
    """The radii take turns, so two of them make a star."""
    return tuple(toward(centre, first + 360 * n / corners, radii[n % len(radii)]) for n in range(corners))


def rounded(x: float, y: float, width: float, height: float, radius: float) -> Points:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    corners = ((right, bottom), (left, bottom), (left, top), (right, top))
    return tuple(point for n, corner in enumerate(corners) for point in arc(corner, radius, 90 * n, 90 * n + 90))


def curve(points: Sequence[Point], closed: bool = False) -> Points:
    """A smooth line through every point: a Catmull-Rom spline."""
    guides = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]

    def along(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    smooth = [
        (along(a[0], b[0], c[0], d[0], step / _STEPS), along(a[1], b[1], c[1], d[1], step / _STEPS))
        for a, b, c, d in zip(guides, guides[1:], guides[2:], guides[3:], strict=False)
        for step in range(_STEPS)
    ]
    return (*smooth, *(() if closed else points[-1:]))


def bend(start: Point, corner: Point, end: Point) -> Points:
    """One gentle curve that cuts the corner, like an arm round its elbow."""
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return tuple(between(between(start, corner, share), between(corner, end, share), share) for share in shares)


def tube(spine: Sequence[Point], width: float, end_width: float | None = None) -> Points:
    """The outline of a thick line with round ends, which may taper."""
    angles = [bearing(*pair) for pair in pairwise(spine)]
    angles = [angles[0], *(bearing(a, b) for a, b in zip(spine, spine[2:], strict=False)), angles[-1]]
    change = 0 if end_width is None else end_width - width
    ribs = [(p, angles[n], (width + change * n / (len(spine) - 1)) / 2) for n, p in enumerate(spine)]
    (first, setting_out, first_half), (last, arriving, last_half) = ribs[0], ribs[-1]
    return (
        *(toward(point, angle - 90, half) for point, angle, half in ribs[1:-1]),
        *arc(last, last_half, arriving - 90, arriving + 90),
        *(toward(point, angle + 90, half) for point, angle, half in ribs[-2:0:-1]),
        *arc(first, first_half, setting_out + 90, setting_out + 270),
    )


def arrow(line: Sequence[Point], color: str, weight: float, dashed: bool = False) -> list[Mark]:
    """The head is added beyond the last point."""
    end, angle, size = line[-1], bearing(line[-2], line[-1]), 2.5 + weight * 1.5
    base = toward(end, angle, -0.3)
    head = (toward(end, angle, size), toward(base, angle + 90, size * 0.7), toward(base, angle - 90, size * 0.7))
    return [Path(tuple(line), color, weight=weight, dashed=dashed), Path(head, None, color)]


def placed(marks: Iterable[Mark], x: float, y: float, scale: float = 1, angle: float = 0) -> list[Mark]:
    """Marks drawn about the origin, scaled and turned about it, and then moved. An icon stays upright."""
    along, across = scale * cos(radians(angle)), scale * sin(radians(angle))

    def moved(point: Point) -> Point:
        return x + point[0] * along - point[1] * across, y + point[0] * across + point[1] * along

    def one(mark: Mark) -> Mark:
        if isinstance(mark, Path):
            return replace(mark, points=tuple(map(moved, mark.points)), weight=mark.weight * scale)
        left, top = moved((mark.x, mark.y))
        if isinstance(mark, Circle):
            return replace(mark, x=left, y=top, radius=mark.radius * scale, weight=mark.weight * scale)
        if isinstance(mark, Placed):
            return replace(mark, x=left, y=top, size=mark.size * scale)
        room = mark.max_width and mark.max_width * scale
        return replace(mark, x=left, y=top, size=mark.size * scale, angle=mark.angle - angle, max_width=room)

    return list(map(one, marks))
