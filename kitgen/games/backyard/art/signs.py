"""A sign for each result, the same on the charts, mat and markers. Each fills a square of 100 about the origin."""

from collections.abc import Callable, Mapping
from functools import partial

from kitgen.documents.drawing import Mark, arc, arrow, bearing, between, curve, placed, polygon, rounded
from kitgen.documents.figures import Circle, Label, Path, Point
from kitgen.engine.frame import Outcome
from kitgen.frames.bases.running import HOME
from kitgen.games.backyard.art import things
from kitgen.games.backyard.art.children import Child, drawn
from kitgen.games.backyard.art.things import BLUE, GRASS, GREEN, ORANGE, PEACH, RED, SAND, SUN, blob
from kitgen.games.backyard.plays import FLY_OUT, OUTS_AT, SAFE, WILD_CARD

CORNERS: tuple[Point, ...] = ((0, 35), (35, 0), (0, -35), (-35, 0), (0, 35))
"""The plate, the three bases, and home again."""


def ball() -> list[Mark]:
    seams = (arc((-62, 0), 36, -36, 36), arc((62, 0), 36, 144, 216))
    return [
        Circle(0, 0, 41, stroke=GREEN, fill=GRASS, weight=5),
        *(Path(s, stroke=GREEN, weight=2) for s in seams),
        *things.smile(33, GREEN),
    ]


def strike() -> list[Mark]:
    bars = (Path(((-22, 22 * side), (22, -22 * side)), stroke=ORANGE, weight=12) for side in (-1, 1))
    return [blob(rounded(-40, -40, 80, 80, 10), PEACH, weight=4, stroke=ORANGE), *bars]


def out() -> list[Mark]:
    """A stop sign. Its letters are strokes, so that it can be as small as it must."""
    letters = (
        (*arc((-23, -6), 7.5, 180, 360), *arc((-23, 6), 7.5, 0, 180), (-30.5, -6.5)),
        ((-6.5, -16), *arc((1, 6), 7.5, 180, 0), (8.5, -16)),
        ((14.5, -13.5), (33.5, -13.5)),
        ((24, -13.5), (24, 16)),
    )
    return [
        blob(polygon((0, 0), (47,), 8, 22.5), RED, weight=2),
        *(Path(line, stroke="paper", weight=5.2) for line in letters),
    ]


def diamond() -> list[Mark]:
    bases = (blob(polygon(corner, (7,), 4), "paper", weight=1.1) for corner in CORNERS[1:HOME])
    return [
        blob(CORNERS[:HOME], GRASS, weight=9, stroke=SAND),
        blob(CORNERS[:HOME], GRASS, weight=0.8, stroke="muted"),
        *bases,
        *_home(15),
    ]


def _home(size: float) -> list[Mark]:
    return placed(things.house(size), *CORNERS[0])


def run_to(base: int) -> list[Mark]:
    route = [between(CORNERS[0], CORNERS[1], 0.4 if base == HOME else 0.12), *CORNERS[1:base]]
    route.append(between(CORNERS[base - 1], CORNERS[base], 0.5))
    x, y = CORNERS[base]
    name: list[Mark] = [Label(x, y + 8, str(base), size=20, face="display", align="center")]
    if base == HOME:
        name = placed(things.house(19), x, y)
    return [*diamond(), *arrow(route, BLUE, 5), Circle(x, y, 14.5, stroke="ink", fill=SUN, weight=1.5), *name]


def _approach(base: int) -> list[Mark]:
    """A diamond, with the place where a runner waits to reach that base."""
    return [*diamond(), Circle(*between(CORNERS[base - 1], CORNERS[base]), 9, stroke="muted", fill="paper", weight=0.8)]


def out_at(base: int) -> list[Mark]:
    x, y = between(CORNERS[base - 1], CORNERS[base])
    runner = placed(
        drawn(Child(2, BLUE, striped=bool(base % 2)), "run"), x, y + (16 if base in (2, 3) else 12), scale=0.34
    )
    stop = between((0, 0), CORNERS[base], 1.16)
    return [*_approach(base), *placed(out(), *stop, scale=0.34), *runner]


def all_safe() -> list[Mark]:
    return [
        Circle(0, 0, 45, stroke="ink", fill=GREEN, weight=2),
        Path(((-23, 2), (-7, 19), (24, -18)), stroke="paper", weight=12),
    ]


def nobody_at(base: int) -> list[Mark]:
    start, end = CORNERS[base - 1], CORNERS[base]
    prints = placed(things.footprints(), *between(start, end), scale=0.5, angle=bearing(start, end) + 90)
    return [*_approach(base), *prints, *placed(all_safe(), *between((0, 0), end, 1.16), scale=0.32)]


def wild_card() -> list[Mark]:
    signs = (mark for corner in CORNERS[:HOME] for mark in placed(out(), *corner, scale=0.27))
    return [*diamond(), *signs, *things.star(23), Label(0, 8.5, "?", size=20, face="display", align="center")]


def _flight(*points: Point) -> list[Mark]:
    return [Path(curve(points), stroke="muted", weight=1.4, dashed=True)]


def fly_out() -> list[Mark]:
    return [
        *_flight((-48, 5), (-40, -30), (-22, -46), (-6, -34), (-2, -14)),
        *placed(things.glove(), -6, 8, scale=2.3, angle=-8),
        *placed(things.baseball(11), -4, 8),
        *placed(out(), 31, 31, scale=0.4),
    ]


def safe() -> list[Mark]:
    return [
        *placed(things.glove(), -22, 18, scale=1.7, angle=10),
        *_flight((-48, -22), (-20, -36), (6, -10), (16, 38)),
        *_flight((16, 38), (23, 10), (34, -6)),
        *placed(things.baseball(10), 37, -10),
        *placed(all_safe(), 34, 32, scale=0.32),
    ]


def foul(counts: bool) -> list[Mark]:
    field = ((12, 44), *arc((12, 44), 54, 225, 315))
    marks = [
        blob(field, GRASS, weight=1.3),
        *placed(things.house(13), 12, 40),
        *_flight((4, 42), (-22, 38), (-38, 18), (-39, -8)),
        *placed(things.baseball(11), -37, -19),
    ]
    if counts:
        marks += placed(strike(), 27, -32, scale=0.38)
    return marks


def home_run() -> list[Mark]:
    stars = ((-30, -36, 8), (40, 2, 6), (-2, -44, 5))
    return [
        *placed(things.fence(76, 30), -28, 48),
        *_flight((-48, 40), (-34, 4), (-8, -20), (20, -27)),
        *placed(things.baseball(14), 30, -28),
        *(mark for x, y, size in stars for mark in placed(things.star(size), x, y)),
    ]


def again() -> list[Mark]:
    """The die shows no pips, which a child would take for a roll."""
    die: list[Mark] = [
        blob(rounded(-20, -20, 40, 40, 7), "paper", weight=1.6),
        Label(0, 11, "?", size=28, face="display", align="center"),
    ]
    return [*arrow(arc((0, 0), 40, -50, 245), BLUE, 6), *placed(die, 0, 0, scale=1, angle=14)]


def pitch() -> list[Mark]:
    lines = (Path(((x, y), (-20, y)), stroke="muted", weight=3) for x, y in ((-38, -15), (-47, 0), (-38, 15)))
    return [*lines, *placed(things.baseball(10), 14, 0, scale=3)]


def hit() -> list[Mark]:
    return [
        blob(polygon((-12, -16), (33, 20), 18), SUN, weight=1.5, stroke=ORANGE),
        *placed(things.bat((-20, 21), (19, -14), girth=11), 0, 0, scale=1.9),
        *placed(things.baseball(13), -14, -18),
    ]


def field() -> list[Mark]:
    return placed(things.glove(), 2, 4, scale=3)


def onward() -> list[Mark]:
    return things.star(44)


_SIGNS: Mapping[str, Callable[[], list[Mark]]] = {
    "ball": ball,
    "strike": strike,
    "home_run": home_run,
    FLY_OUT: fly_out,
    WILD_CARD: wild_card,
    SAFE: safe,
    **{name: partial(out_at, base) for name, base in OUTS_AT.items()},
}


def sign_for(name: str, outcome: Outcome) -> list[Mark]:
    """A house rule may use any outcome of the frame, so those with no sign of their own borrow one."""
    if name in _SIGNS:
        return _SIGNS[name]()
    if outcome.bases:
        return run_to(outcome.bases)
    return out()
