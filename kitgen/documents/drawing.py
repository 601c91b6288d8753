"""Curves and outlines for free drawings, as the points of a `Path`. Angles are degrees, clockwise from the right."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import atan2, cos, degrees, radians, sin

from kitgen.documents.figures import Circle, Label, Path, Placed, Point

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
    if closed:
        return _spline([points[-1], *points, *points[:2]])
    return (*_spline([points[0], *points, points[-1]]), points[-1])


def _spline(guides: Sequence[Point]) -> Points:
    """From the second guide up to the last but one. The first and the last only steer it."""

    def along(four: Sequence[float], t: float) -> float:
        a, b, c, d = four
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    smooth = []
    for first in range(len(guides) - 3):
        xs, ys = zip(*guides[first : first + 4], strict=True)
        for step in range(_STEPS):
            smooth.append((along(xs, step / _STEPS), along(ys, step / _STEPS)))
    return tuple(smooth)


def bend(start: Point, corner: Point, end: Point) -> Points:
    """One gentle curve that cuts the corner, like an arm round its elbow."""
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return tuple(between(between(start, corner, share), between(corner, end, share), share) for share in shares)


def tube(spine: Sequence[Point], width: float, end_width: float | None = None) -> Points:
    """The outline of a thick line with round ends, which may taper."""
    if end_width is None:
        end_width = width
    last = len(spine) - 1
    angles, one_side, other_side = [], [], []
    for index, point in enumerate(spine):
        angle = bearing(spine[max(index - 1, 0)], spine[min(index + 1, last)])
        half_width = (width + (end_width - width) * index / last) / 2
        angles.append(angle)
        one_side.append(toward(point, angle - 90, half_width))
        other_side.append(toward(point, angle + 90, half_width))
    far_end = arc(spine[-1], end_width / 2, angles[-1] - 90, angles[-1] + 90)
    near_end = arc(spine[0], width / 2, angles[0] + 90, angles[0] + 270)
    return (*one_side[1:-1], *far_end, *reversed(other_side[1:-1]), *near_end)


def arrow(line: Sequence[Point], color: str, weight: float) -> list[Mark]:
    """The head is added beyond the last point."""
    end, angle, size = line[-1], bearing(line[-2], line[-1]), 2.5 + weight * 1.5
    base = toward(end, angle, -0.3)
    head = (toward(end, angle, size), toward(base, angle + 90, size * 0.7), toward(base, angle - 90, size * 0.7))
    return [Path(tuple(line), color, weight=weight), Path(head, None, color)]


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
