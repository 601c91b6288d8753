"""The paint box, and the things that lie about a backyard. Each is drawn about the origin."""

from kitgen.documents.drawing import Mark, arc, between, curve, oval, placed, polygon, tube
from kitgen.documents.figures import Circle, Path, Point

# Fills are pale, to spare ink. Nothing depends on colour alone: every sign has a shape of its own.
GREEN, RED, BLUE, ORANGE = "#2e7d4f", "#c8372d", "#2563a8", "#c96a12"
LEAF, GRASS, SKY, PEACH = "#c5e4b0", "#eaf5e0", "#e2effa", "#fdecd6"
SUN, WOOD, LEATHER, SAND, BLUSH = "#ffdf6b", "#f1d09b", "#dfa566", "#faedd3", "#f5a79b"
LINE = 1.3


def blob(points: tuple[Point, ...], fill: str, weight: float = LINE, stroke: str = "ink") -> Path:
    return Path(points, stroke=stroke, fill=fill, weight=weight, closed=True)


def baseball(radius: float = 10, fill: str = "paper", seams: str = RED, rim: str = "ink") -> list[Mark]:
    weight = min(LINE, radius / 6)
    seam = [arc((-1.3 * radius, 0), 0.92 * radius, -45, 45), arc((1.3 * radius, 0), 0.92 * radius, 135, 225)]
    return [
        Circle(0, 0, radius, stroke=rim, fill=fill, weight=weight),
        *placed([Path(s, stroke=seams, weight=weight) for s in seam], 0, 0, scale=1, angle=25),
    ]


def bat(knob: Point, tip: Point, fill: str = WOOD, girth: float = 9) -> list[Mark]:
    spine = [between(knob, tip, step / 4) for step in range(5)]
    return [
        blob(tube(spine, girth * 0.3, girth), fill),
        Circle(*knob, girth * 0.3, stroke="ink", fill=fill, weight=LINE),
    ]


def glove(fill: str = LEATHER) -> list[Mark]:
    """About 26 across, with its fingers up."""
    fingers = [((7, 3), (11, -7)), ((3.5, 1), (6, -11.5)), ((0, 0), (0, -13)), ((-5, 5), (-12, -4))]
    palm = curve([(-8, 2), (-3, -3), (5, -3), (10.5, 1), (8, 9), (0, 12), (-6, 9)], closed=True)
    return [
        blob(((-11, -6), (-2, -12), (0, 0), (-6, 2)), fill, weight=0.9),
        *(blob(tube(finger, 7), fill, weight=1.1) for finger in fingers),
        Path(palm, stroke=None, fill=fill),
        Path(palm[18:] + palm[:1], weight=1.1),
        Path(arc((1, 2), 4.5, 10, 170), weight=0.7),
    ]


def star(radius: float, fill: str = SUN) -> list[Mark]:
    return [blob(polygon((0, 0), (radius, radius * 0.5), 10), fill, weight=min(LINE, radius / 8))]


def smile(size: float, color: str = "ink") -> list[Mark]:
    eyes = (Circle(side * 0.36 * size, -0.2 * size, 0.11 * size, stroke=None, fill=color) for side in (-1, 1))
    return [*eyes, Path(arc((0, 0), 0.52 * size, 25, 155), stroke=color, weight=0.11 * size)]


def sun() -> list[Mark]:
    rays = zip(polygon((0, 0), (22,), 12), polygon((0, 0), (29, 26), 12), strict=True)
    return [
        *(Path(ray, stroke=ORANGE, weight=LINE) for ray in rays),
        Circle(0, 0, 18, stroke="ink", fill=SUN, weight=LINE),
        *smile(14),
    ]


def _puffs(puffs: tuple[tuple[float, float, float], ...], fill: str, stroke: str) -> list[Mark]:
    """Overlapping circles with one outline round them all."""
    return [*(Circle(*puff, stroke, fill, 2 * LINE) for puff in puffs), *(Circle(*puff, None, fill) for puff in puffs)]


def cloud() -> list[Mark]:
    return _puffs(((-16, 3, 7), (-5, -2, 11), (8, 0, 9), (18, 4, 6)), "paper", "rule")


def tree() -> list[Mark]:
    """It stands on the origin, about 100 high."""
    crown = ((-22, -58, 17), (22, -58, 17), (-14, -78, 17), (13, -80, 18), (0, -56, 19))
    apples = ((-22, -60), (-6, -82), (4, -56), (23, -68))
    return [
        blob(((-6, 0), (-5, -45), (5, -45), (6, 0)), WOOD),
        *_puffs(crown, LEAF, "ink"),
        *(Circle(x, y, 3.2, stroke="ink", fill=RED, weight=0.7) for x, y in apples),
    ]


def fence(width: float, height: float) -> list[Mark]:
    """It runs to the right of the origin, and stands on it."""
    pickets = round(width / (height * 0.42))
    pitch = width / pickets
    marks: list[Mark] = [
        blob(((0, y), (width, y), (width, y + height / 9), (0, y + height / 9)), "paper", weight=0.7, stroke="muted")
        for y in (-0.66 * height, -0.3 * height)
    ]
    for left in (pitch * (n + 0.14) for n in range(pickets)):
        right, shoulder = left + 0.72 * pitch, -0.82 * height
        picket = ((left, 0), (left, shoulder), ((left + right) / 2, -height), (right, shoulder), (right, 0))
        marks.append(blob(picket, "paper", weight=0.8, stroke="muted"))
    return marks


def house(size: float, fill: str = "paper", stroke: str = "ink") -> list[Mark]:
    """The sign for home, for those who cannot read the word."""
    walls = ((0, -10), (11, 0), (7.5, 0), (7.5, 9), (2.3, 9), (2.3, 2), (-2.3, 2), (-2.3, 9), (-7.5, 9), (-7.5, 0))
    return placed([blob((*walls, (-11, 0)), fill, weight=0.8, stroke=stroke)], 0, 0, scale=size / 20)


def tuft() -> list[Mark]:
    return [Path(((x, 0), (2.2 * x, y)), stroke=GREEN, weight=0.8) for x, y in ((-2, -5), (0, -7), (2, -5))]


def flower(fill: str = "paper") -> list[Mark]:
    petals = (Circle(x, y, 2.6, stroke="ink", fill=fill, weight=0.5) for x, y in polygon((0, -12), (3.6,), 5))
    return [
        Path(((0, 0), (0, -9)), stroke=GREEN, weight=0.9),
        *petals,
        Circle(0, -12, 2, stroke="ink", fill=SUN, weight=0.5),
    ]


def dog() -> list[Mark]:
    """Sitting on the origin, about 50 high, with an eye on the ball."""
    return [
        blob(tube(curve([(12, -6), (22, -11), (25, -22)]), 5, 3), "paper"),
        blob(curve([(-9, -28), (4, -28), (14, -14), (14, -1), (-8, -1)], closed=True), "paper"),
        Path(oval((6, -16), 4.5, 5.5), stroke=None, fill=LEATHER),
        *(blob(tube([(x, -16), (x - 1, -2.5)], 6.5), "paper") for x in (-8, -1)),
        Path(((-12, -22), (3, -22), (3, -14.5), (-10, -14.5)), stroke=None, fill="paper"),
        blob(oval((-5, -36), 13, 11.5), "paper"),
        *(blob(tube([(-5 + 10 * side, -44), (-5 + 15 * side, -32)], 5, 8.5), LEATHER) for side in (-1, 1)),
        *(Circle(x, -38.5, 1.4, stroke=None, fill="ink") for x in (-9.5, -0.5)),
        blob(oval((-5, -28), 2, 2.8), BLUSH, weight=0.6),
        *(Path(arc((x, -32.5), 2.5, 0, 170), weight=0.8) for x in (-7.5, -2.5)),
        Path(oval((-5, -34), 2.6, 1.9), stroke=None, fill="ink"),
    ]


def footprints(fill: str = "muted") -> list[Mark]:
    shoe = [Path(oval((0, -4), 4, 6.5), stroke=None, fill=fill), Path(oval((0, 7), 3.1, 3), stroke=None, fill=fill)]
    return [*placed(shoe, -5.5, 2, scale=1, angle=-10), *placed(shoe, 5.5, -2, scale=1, angle=10)]


def flag() -> list[Mark]:
    return [
        blob(oval((-12, 36), 20, 5), SAND, weight=1.5),
        blob(((-12, -36), (34, -18), (-12, 0)), SKY, weight=3, stroke=BLUE),
        blob(tube([(-12, 34), (-12, -38)], 5), WOOD, weight=1.5),
    ]


def trophy() -> list[Mark]:
    cup = ((-13, -18), (13, -18), *arc((0, -9), 13, 0, 78), (2.5, 10), (8, 13), (8, 17), (-8, 17), (-8, 13), (-2.5, 10))
    return [
        *(Circle(x, -9, 6, stroke="ink", fill=None, weight=LINE) for x in (-14, 14)),
        blob((*cup, *arc((0, -9), 13, 102, 180)), SUN),
        *placed(star(6.5, "paper"), 0, -8),
    ]
