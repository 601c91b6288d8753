"""The players. A child stands on the origin, 100 high, and keeps within 34 of it on either side unless swinging."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from kitgen.documents.drawing import Mark, arc, bearing, bend, between, curve, oval, placed, tube
from kitgen.documents.figures import Circle, Label, Path, Point
from kitgen.games.backyard.art.things import BLUSH, LEATHER, LINE, RED, WOOD, baseball, bat, blob, glove

Hair = Literal["short", "pigtails", "curls", "ponytail", "bob"]
Limb = tuple[Point, Point]
"""An elbow and a hand, or a knee and a foot."""


@dataclass(frozen=True)
class Pose:
    arms: tuple[Limb, Limb]
    legs: tuple[Limb, Limb] = (((-7, -17), (-8, -5)), ((7, -17), (8, -5)))
    bat: tuple[Point, Point] | None = None
    glove: bool = False
    ball: bool = False
    mouth: Literal["smile", "grin", "oh"] = "smile"
    lean: float = 0


_AT_SIDE: Limb = ((-19, -42), (-19, -32))
_ASTRIDE = (((-11, -17), (-14, -5)), ((12, -18), (14, -5)))
_SWINGING = (((0, -39), (17, -41)), ((18, -47), (22, -44)))
POSES: Mapping[str, Pose] = {
    "bat": Pose((((-19, -40), (-23, -48)), ((3, -38), (-21, -42))), _ASTRIDE, bat=((-21, -36), (-29, -94))),
    "ready": Pose((((-19, -41), (-23, -45)), ((23, -41), (16, -33))), _ASTRIDE, bat=((-22, -37), (-29, -94))),
    "run": Pose(
        (((-22, -47), (-25, -37)), ((19, -43), (25, -51))),
        (((-9, -16), (-22, -16)), ((14, -21), (14, -6))),
        mouth="grin",
        lean=6,
    ),
    "wave": Pose((_AT_SIDE, ((23, -54), (29, -66)))),
    "catch": Pose((_AT_SIDE, ((20, -43), (24, -49))), _ASTRIDE, glove=True),
    "cheer": Pose((((-23, -56), (-29, -69)), ((23, -56), (29, -69))), _ASTRIDE, mouth="grin"),
    "throw": Pose((((-24, -53), (-28, -66)), ((18, -42), (22, -39))), _ASTRIDE, glove=True, ball=True),
    "swing": Pose(_SWINGING, _ASTRIDE, bat=((13, -39), (52, -66)), mouth="grin", lean=-4),
    "miss": Pose(_SWINGING, _ASTRIDE, bat=((13, -44), (52, -28)), mouth="oh", lean=-4),
}
_POSED = ("ready", "run", "wave", "catch", "cheer", "throw")
_SKINS = ("#fbdcc4", "#c68e62", "#f1c49b", "#a9714b", "#fde6d2", "#dcab7c")
_HAIRS: tuple[tuple[Hair, str], ...] = (
    ("pigtails", "#b5622b"),
    ("curls", "#3a2c26"),
    ("short", "#e3b04f"),
    ("ponytail", "#3a2c26"),
    ("bob", "#7a4a2a"),
)
_NO_HAIR: tuple[Hair, str] = ("short", "paper")


@dataclass(frozen=True)
class Child:
    """`which` picks the face. The visitors wear stripes and the home side plain, so that grey tells them apart."""

    which: int = 0
    color: str = "accent"
    striped: bool = False
    number: str = ""
    uncolored: bool = False
    """In outline, for crayons."""
    somebody: bool = False
    """A name says nothing of anyone's looks, so a real person's skin and hair are left for crayons."""

    def paint(self, color: str, uncolored: str = "paper") -> str:
        return uncolored if self.uncolored else color

    @property
    def skin(self) -> str:
        if self.somebody:
            return "paper"
        return self.paint(_SKINS[self.which % len(_SKINS)])

    @property
    def shirt(self) -> str:
        if self.striped:
            return "paper"
        return self.paint(self.color)


def drawn(child: Child, pose: str | None = None) -> list[Mark]:
    """With no pose named, each of a lineup takes the next."""
    stance = POSES[pose or _POSED[child.which % len(_POSED)]]
    return placed(
        [*_legs(child, stance), *_shirt(child), *_head(child, stance), *_arms(child, stance)],
        0,
        0,
        scale=1,
        angle=stance.lean,
    )


def _legs(child: Child, pose: Pose) -> Iterator[Mark]:
    for side, (knee, foot) in zip((-1, 1), pose.legs, strict=True):
        yield blob(tube([knee, foot], 7), child.paint(child.color))
        yield blob(tube([(6 * side, -30), knee], 12, 10.5), "paper")
        shoe = blob(curve([(-5, -2.5), (1, -3), (8, 0), (8, 3.6), (-5, 3.6)], closed=True), "paper")
        angle = 0.0
        if pose.lean > 0:
            angle = bearing(knee, foot) - 90  # A runner's shoes both point forward, and follow the shin.
        elif side < 0:
            shoe = replace(shoe, points=tuple((-x, y) for x, y in shoe.points))
        yield from placed([shoe], *foot, scale=1, angle=angle)


def _shirt(child: Child) -> Iterator[Mark]:
    body = curve([(-10, -55), (0, -57), (10, -55), (13, -43), (13, -28), (0, -26.5), (-13, -28), (-13, -43)], True)
    yield blob(body, child.shirt)
    if child.striped:
        stripes = child.paint(child.color, uncolored="ink")
        yield from (Path(((x, -54.5), (x * 1.08, -27.3)), stroke=stripes, weight=1.1) for x in (-9, -4.5, 0, 4.5, 9))
    if child.number:
        if child.striped:
            yield Circle(0, -41, 8, stroke=child.color, fill="paper", weight=0.8)
        ink = "paper" if child.shirt != "paper" else "ink"
        yield Label(0, -36.2, child.number, size=12, face="display", align="center", color=ink, max_width=15)


def _arms(child: Child, pose: Pose) -> Iterator[Mark]:
    for side, (elbow, hand) in zip((-1, 1), pose.arms, strict=True):
        shoulder = (11.0 * side, -50.5)
        yield blob(tube(bend(shoulder, between(between(shoulder, hand), elbow, 1.4), hand), 6.4), child.skin)
        yield blob(tube([shoulder, between(shoulder, elbow, 0.35)], 9), child.shirt)
    if pose.bat:
        yield from bat(*pose.bat, child.paint(WOOD))
    (_, back), (_, front) = pose.arms
    yield from (Circle(*hand, 4, stroke="ink", fill=child.skin, weight=LINE) for hand in (back, front))
    if pose.glove:
        yield from placed(glove(child.paint(LEATHER)), *front, scale=0.72, angle=15)
    if pose.ball:
        yield from placed(baseball(4.8, seams=child.paint(RED, uncolored="ink")), back[0], back[1] - 5)


def _head(child: Child, pose: Pose) -> Iterator[Mark]:
    style, color = _NO_HAIR if child.somebody else _HAIRS[child.which % len(_HAIRS)]
    hair = child.paint(color)
    yield from _hair(style, hair)
    if style != "bob":
        yield from (Circle(x, -71, 3.6, stroke="ink", fill=child.skin, weight=LINE) for x in (-18.5, 18.5))
    yield blob(oval((0, -73), 18.5, 18), child.skin)
    yield blob((*curve([(-18.3, -74), (-14, -78.5), (-7, -78), (-2, -81)]), (-17, -82)), hair, weight=0.9)
    if not child.uncolored:
        yield from (Path(oval((x, -66), 3.2, 2.2), stroke=None, fill=BLUSH) for x in (-10, 12.5))
    yield from (Path(oval((x, -72), 1.8, 2.3), stroke=None, fill="ink") for x in (-5.5, 8))
    yield Path(arc((1.5, -69), 1.6, 10, 170), weight=0.8)
    yield _mouth(pose)
    yield from _cap(child)


def _mouth(pose: Pose) -> Mark:
    if pose.mouth == "smile":
        return Path(arc((1.3, -67), 6, 35, 145), weight=LINE)
    if pose.mouth == "grin":
        return blob(arc((1.3, -64), 5.2, 0, 180), "paper", weight=1.1)
    return blob(oval((1.3, -61.5), 2.6, 3), "paper", weight=1.1)


def _cap(child: Child) -> Iterator[Mark]:
    """Its button, crown, badge and peak."""
    cap = child.paint(child.color)
    yield Circle(0, -98, 2, stroke="ink", fill=cap, weight=1)
    yield blob(tuple((x, -81 + (y + 81) * 0.9) for x, y in arc((0, -81), 18.5, 180, 360)), child.shirt)
    rim = "ink" if child.shirt == "paper" else None
    yield Circle(3, -89.5, 3, stroke=rim, fill=cap if child.striped else "paper", weight=0.8)
    yield blob(curve([(-2, -81.5), (10, -84), (24, -82.5), (27, -79), (14, -79)], closed=True), cap)


def _hair(style: Hair, color: str) -> Iterator[Mark]:
    if style == "pigtails":
        for side in (-1, 1):
            yield blob(tube(curve([(17 * side, -77), (23 * side, -74), (24.5 * side, -64)]), 8, 4), color, weight=1)
    elif style == "curls":
        for side in (-1, 1):
            yield from (
                Circle(x * side, y, 5, stroke="ink", fill=color, weight=1)
                for x, y in ((17, -64), (21, -71), (19.5, -78))
            )
    elif style == "ponytail":
        yield blob(tube(curve([(-15, -83), (-24, -81), (-26, -70), (-24, -62)]), 9, 3.5), color, weight=1)
    elif style == "bob":
        yield blob(
            curve([(-18, -82), (-22.5, -68), (-19, -57), (0, -60), (19, -57), (22.5, -68), (18, -82)]), color, weight=1
        )
