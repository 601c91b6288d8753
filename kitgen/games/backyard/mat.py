"""The field mat, with places for the count and the outs, and the same backyard for the booklet's cover."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from kitgen.documents.drawing import Mark, arc, arrow, bearing, between, curve, placed, polygon, rounded
from kitgen.documents.figures import Circle, Figure, Label, Path, Point
from kitgen.documents.pieces import Sheet
from kitgen.engine.ballgame import OUTS
from kitgen.frames.bases.running import HOME
from kitgen.games.backyard.art import signs, things
from kitgen.games.backyard.art.children import Child, drawn
from kitgen.games.backyard.art.things import BLUE, BLUSH, GREEN, LEATHER, ORANGE, RED, SAND, blob
from kitgen.rules.ruleset import Ruleset
from kitgen.rules.schema import CountSpec

_WIDTH, _HEIGHT = 527.0, 660.0
_MIDDLE = _WIDTH / 2
_FENCE, _LAWN_END = 98.0, 556.0
_REACH = 178.0
_PLATE: Point = (_MIDDLE, 506.0)
_BASES: tuple[Point, ...] = (
    _PLATE,
    (_MIDDLE + _REACH, _PLATE[1] - _REACH),
    (_MIDDLE, _PLATE[1] - 2 * _REACH),
    (_MIDDLE - _REACH, _PLATE[1] - _REACH),
    _PLATE,
)
_TUFTS = ((120, 150), (40, 235), (165, 122), (395, 135), (490, 250), (350, 120), (240, 258), (296, 396), (30, 400))
_FLOWERS = ((28, 172), (44, 184), (100, 198), (500, 205), (505, 410), (180, 540), (350, 542))
_LAWN = "#6cb544"
_LARGEST_MARKER, _PADDING, _GUTTER = 40.0, 10.0, 8.0


@dataclass(frozen=True)
class Tally:
    """A row of places to cover. The last needs no marker: it shows what happens next."""

    title: str
    color: str
    places: int
    sign: Sequence[Mark]
    ending: Sequence[Mark]
    result: str


def tallies(count: CountSpec) -> tuple[Tally, ...]:
    swap = [*arrow(arc((0, 0), 33, 195, 325), RED, 9), *arrow(arc((0, 0), 33, 15, 145), RED, 9)]
    return (
        Tally("Balls", GREEN, count.balls, signs.ball(), signs.run_to(1), "Walk"),
        Tally("Strikes", ORANGE, count.strikes, signs.strike(), signs.out(), "Out"),
        Tally("Outs", RED, OUTS, signs.out(), swap, "Swap"),
    )


def _spacing(count: CountSpec) -> float:
    """From the middle of one place to the next."""
    return (_WIDTH - 2 - 3 * _PADDING - 2 * _GUTTER) / (count.balls + count.strikes + OUTS)


def marker_size(count: CountSpec) -> float:
    """The side of a marker, and of its place on the mat."""
    return min(_LARGEST_MARKER, _spacing(count) - 3)


def _skyline(width: float, ground: float) -> list[Mark]:
    return [
        *placed(things.sun(), width - 42, ground - 66),
        *placed(things.cloud(), width * 0.36, ground - 70),
        *placed(things.cloud(), width * 0.71, ground - 56, scale=0.75),
        *placed(things.tree(), 52, ground, scale=0.96),
        *placed(things.fence(width, 36), 0, ground),
    ]


def _lawn(width: float, top: float, bottom: float) -> Path:
    corners = (*arc((width - 14, bottom - 14), 14, 0, 90), *arc((14, bottom - 14), 14, 90, 180))
    return Path(((0, top), (width, top), *corners), stroke=None, fill="tint")


def _diamond() -> Iterator[Mark]:
    # Sand and grass are the same grey, so the sand is laid over a darker edge.
    for color, edge in ((LEATHER, 1.2), (SAND, 0)):
        yield Path(_BASES[:HOME], stroke=color, weight=54 + 2 * edge, closed=True)
        yield from (Circle(*base, 44 + edge, stroke=None, fill=color) for base in _BASES[:HOME])
    for start, end in pairwise(_BASES):
        for share in (0.22, 0.66):
            yield from arrow([between(start, end, share), between(start, end, share + 0.08)], BLUE, 3)
        x, y = between(start, end)
        yield Path(arc((x, y), 25, 0, 360), stroke="muted", fill="paper", weight=1, dashed=True)
        yield from placed(things.footprints("rule"), x, y, scale=1.15, angle=bearing(start, end) + 90)
    for number, (x, y) in enumerate(_BASES[1:HOME], 1):
        yield blob(polygon((x, y), (40,), 4), "paper", weight=2)
        yield Label(x, y + 14, str(number), size=36, face="display", align="center", color=BLUE)
    plate = ((-31, -29), (31, -29), (31, 8), (0, 36), (-31, 8))
    yield from placed([blob(plate, "paper", weight=2), *placed(things.house(36, BLUE, BLUE), 0, -3)], *_PLATE)
    yield Circle(_MIDDLE, _PLATE[1] - _REACH, 46, stroke=LEATHER, fill=SAND, weight=1.2)
    yield from placed(drawn(Child(3, GREEN), "throw"), _MIDDLE, _PLATE[1] - _REACH + 34, scale=0.74)


def _benches() -> Iterator[Mark]:
    for left, word in ((12.0, "Up next"), (_WIDTH - 152, "Scored!")):
        yield blob(rounded(left, 470, 140, 74, 10), "paper", weight=1, stroke=GREEN)
        yield Label(left + 70, 536, word, size=12, face="display", align="center", color=GREEN)
    yield from placed(things.bat((-26, 12), (26, -12)), 82, 498)
    yield from placed(things.star(18), _WIDTH - 82, 499)


def _tally(tally: Tally, spacing: float, side: float) -> Iterator[Mark]:
    yield blob(rounded(0, 0, tally.places * spacing + _PADDING, 92, 12), "paper", weight=1.5, stroke=tally.color)
    yield Label(11, 21, tally.title, size=16, face="display", color=tally.color, max_width=tally.places * spacing - 8)
    for place in range(1, tally.places + 1):
        x = 5 + (place - 0.5) * spacing
        if place < tally.places:
            yield Path(
                rounded(x - side / 2, 50 - side / 2, side, side, 4),
                stroke="muted",
                weight=0.8,
                closed=True,
                dashed=True,
            )
            yield from placed(_outline(tally.sign), x, 50, scale=side / 125)
            word, color = str(place), "muted"
        else:
            yield from placed(tally.ending, x, 50, scale=side / 96)
            word, color = f"{place}  {tally.result}!", tally.color
        yield Label(x, 84, word, size=11, face="bold", align="center", color=color, max_width=spacing)


def _outline(sign: Sequence[Mark]) -> Iterator[Mark]:
    """Faint, so that an empty place is not taken for a marker."""
    for mark in sign:
        if isinstance(mark, Path | Circle):
            weight = min(mark.weight, 4)
            if mark.stroke is None:
                yield replace(mark, fill="rule", weight=weight)  # A dot has no outline to keep.
            else:
                yield replace(mark, stroke="rule", fill=None, weight=weight)


def _scoreboard(count: CountSpec) -> Iterator[Mark]:
    left, spacing = 1.0, _spacing(count)
    for tally in tallies(count):
        yield from placed(_tally(tally, spacing, marker_size(count)), left, _LAWN_END + 10)
        left += tally.places * spacing + _PADDING + _GUTTER


def mat(rules: Ruleset) -> Sheet:
    marks = [
        _lawn(_WIDTH, _FENCE, _LAWN_END),
        *_skyline(_WIDTH, _FENCE),
        *(mark for spot in _TUFTS for mark in placed(things.tuft(), *spot)),
        *(mark for n, at in enumerate(_FLOWERS) for mark in placed(things.flower(BLUSH if n % 2 else "paper"), *at)),
        *placed(things.dog(), 462, 182, scale=1.1),
        *placed(things.baseball(6), 430, 177),
        *_diamond(),
        *_benches(),
        *_scoreboard(rules.spec.count),
    ]
    figure = Figure(_WIDTH, _HEIGHT, tuple(marks), _LAWN)
    note = "Runners wait on the footprints while the other team rolls. Cover a place for each ball, strike and out."
    return Sheet(rules.title, (figure,), subtitle=note, color=rules.spec.look.color)


def cover() -> Figure:
    width, ground, height = 340.0, 104.0, 236.0
    marks = [
        _lawn(width, ground, height),
        *_skyline(width, ground),
        *(mark for spot in ((22, 135), (150, 226), (320, 128), (228, 222)) for mark in placed(things.tuft(), *spot)),
        *(mark for spot in ((18, 222), (325, 226)) for mark in placed(things.flower(BLUSH), *spot)),
        *placed(drawn(Child(1, ORANGE, striped=True), "catch"), 268, 206, scale=1.1),
        *placed(things.dog(), 188, 200, scale=0.95),
        *placed(drawn(Child(0, BLUE), "swing"), 76, 222, scale=1.35),
        Path(curve([(146, 122), (168, 78), (204, 42)]), stroke="muted", weight=1.2, dashed=True),
        *placed(things.baseball(10), 212, 35),
    ]
    return Figure(width, height, tuple(marks), _LAWN)
