"""Small pictures for cells, and free drawings such as a field mat or a plot.

A colour is "#rrggbb" or one of "ink", "muted", "rule", "band", "paper", "accent" and "tint" (a pale accent).
"""

import pathlib
from dataclasses import dataclass
from typing import Literal

Point = tuple[float, float]


@dataclass(frozen=True)
class Die:
    """Six-sided dice show pips; any other shows its number."""

    face: int
    sides: int = 6
    color: Literal["white", "black", "red", "blue", "accent"] = "white"


@dataclass(frozen=True)
class Dice:
    dice: tuple[Die, ...]


@dataclass(frozen=True)
class Bases:
    """Four small diamonds. `lit` holds 1, 2, 3 and 4 for home."""

    lit: frozenset[int] = frozenset()


@dataclass(frozen=True)
class ScoringDiamond:
    """The faint diamond in a scoresheet's cell, inked as far as the runner came, and filled if he scored."""

    reached: int = 0


@dataclass(frozen=True)
class TickBox:
    ticked: bool = False


@dataclass(frozen=True)
class Path:
    """Straight lines through the points. Open if it has no fill and is not `closed`."""

    points: tuple[Point, ...]
    stroke: str | None = "ink"
    fill: str | None = None
    weight: float = 0.75
    closed: bool = False
    dashed: bool = False


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    stroke: str | None = "ink"
    fill: str | None = None
    weight: float = 0.75
    radius: float = 0


@dataclass(frozen=True)
class Circle:
    x: float
    y: float
    radius: float
    stroke: str | None = "ink"
    fill: str | None = None
    weight: float = 0.75


@dataclass(frozen=True)
class Label:
    """`y` is the baseline. It shrinks to `max_width`, if that is given."""

    x: float
    y: float
    text: str
    size: float = 10
    face: Literal["plain", "bold", "italic", "display"] = "plain"
    align: Literal["left", "center", "right"] = "left"
    color: str = "ink"
    angle: float = 0
    max_width: float | None = None


@dataclass(frozen=True)
class Placed:
    """An icon, centred on the point."""

    x: float
    y: float
    size: float
    icon: "Icon"


@dataclass(frozen=True)
class Picture:
    """A PNG or JPEG file, whole, centred on the point and as large as fits the width and height."""

    x: float
    y: float
    width: float
    height: float
    file: pathlib.Path


Shape = Path | Box | Circle | Label | Placed | Picture


@dataclass(frozen=True)
class Figure:
    """A drawing in its own coordinates, from the top left, y downward. It is centred, and shrunk if it must be.

    As an icon it is scaled to the cell.
    """

    width: float
    height: float
    shapes: tuple[Shape, ...]
    color: str | None = None


Icon = Die | Dice | Bases | ScoringDiamond | TickBox | Figure
