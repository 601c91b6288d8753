"""Dice, diamonds and free drawings. An icon is drawn with its middle at the origin."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from kitgen.documents.blocks import Style
from kitgen.documents.figures import (
    Bases,
    Box,
    Circle,
    Dice,
    Die,
    Figure,
    Icon,
    Label,
    Path,
    Picture,
    Placed,
    Point,
    ScoringDiamond,
    Shape,
    TickBox,
)
from kitgen.documents.pieces import INK
from kitgen.render.layout.context import Context, cached_per_document
from kitgen.render.layout.emblem import PAGE_PIXELS
from kitgen.render.palette import DICE, MUTED, PAPER, PENCIL, RULE, contrast, ink_on, legible, mixed, resolve
from kitgen.render.pen import Paint, circle
from kitgen.render.pictures import read_logo

_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
# Dice that are drawn large enough to have their own shape. Smaller, a square leaves more room for the number.
_OUTLINES = {
    10: ((0, -0.5), (0.49, -0.06), (0.49, 0.14), (0, 0.5), (-0.49, 0.14), (-0.49, -0.06)),
    20: ((0, -0.5), (0.44, -0.25), (0.44, 0.25), (0, 0.5), (-0.44, 0.25), (-0.44, -0.25)),
}
_LEAST_SHAPED = 24
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_A_SPOT = 6.0
"""A shape no larger than this is an eye or a pip."""
_DARK = 2.0
_PALE_DIE = 3.0
"""Contrasts with white paper."""
_DICE_PITCH = 1.16
_BASES = {1: (1, 0), 2: (0, -1), 3: (-1, 0), 4: (0, 1)}


def icon_width(icon: Icon, size: float) -> float:
    if isinstance(icon, Dice):
        return size * (1 + _DICE_PITCH * max(0, len(icon.dice) - 1))
    if isinstance(icon, Figure):
        return size * icon.width / icon.height
    return size


def draw_icon(context: Context, icon: Icon, size: float) -> str:
    return _shared_icon(context, icon, round(size, 1))


@cached_per_document(2048)
def _shared_icon(context: Context, icon: Icon, size: float) -> str:
    return context.pen.shared(_icon(context, icon, size))


def _icon(context: Context, icon: Icon, size: float) -> str:
    match icon:
        case Die():
            return _die(context, icon, size)
        case Dice():
            return _dice(context, icon, size)
        case Bases():
            return _bases(context, icon, size)
        case ScoringDiamond():
            return _scoring_diamond(context, icon, size / 2)
        case TickBox():
            return _tick_box(context, icon, size)
        case Figure():
            marks = draw_figure(context, icon, size / icon.height)
            return context.pen.moved(marks, -icon_width(icon, size) / 2, -size / 2)


def _die(context: Context, die: Die, size: float) -> str:
    fill = DICE.get(die.color, context.accent)
    edge, ink = fill, PAPER
    if contrast(fill) < _PALE_DIE:
        edge = ink = INK
    paint = Paint(fill, edge, min(1.2, max(0.5, size / 22)))
    if context.low_ink and context.on_card:
        # A card shows dice of one colour only, so an outline cannot be mistaken for the white one.
        paint, ink = Paint(None, edge, 0.5), edge
    if die.sides in _OUTLINES and size >= _LEAST_SHAPED:
        outline = context.pen.path([(x * size, y * size) for x, y in _OUTLINES[die.sides]], paint, closed=True)
        return outline + context.centred(str(die.face), "bold", size * 0.46, 0, 0, size * 0.6, ink)
    return die_face(context, die.face, die.sides == 6, size, paint, ink)


def _dice(context: Context, dice: Dice, size: float) -> str:
    first = (size - icon_width(dice, size)) / 2
    marks = ""
    for index, die in enumerate(dice.dice):
        marks += context.pen.moved(draw_icon(context, die, size), first + index * size * _DICE_PITCH, 0)
    return marks


def _tick_box(context: Context, box: TickBox, size: float) -> str:
    half = size * 0.4
    marks = context.pen.box(-half, -half, 2 * half, 2 * half, Paint(PAPER, MUTED, 0.6), radius=size * 0.08)
    if box.ticked:
        tick = ((-0.55 * half, 0), (-0.12 * half, 0.5 * half), (0.6 * half, -0.55 * half))
        marks += context.pen.path(tick, Paint(None, INK, size * 0.11))
    return marks


def die_face(context: Context, face: int, pips: bool, size: float, paint: Paint, ink: str) -> str:
    pen, side = context.pen, size - paint.weight
    marks = pen.box(-side / 2, -side / 2, side, side, paint, size * 0.18)
    if pips and face in _PIPS:
        step, radius = size * 0.245, size * (0.085 if size > 15 else 0.098)
        return marks + "".join(circle(pen, x * step, y * step, radius, Paint(ink)) for x, y in _PIPS[face])
    return marks + context.centred(str(face), "bold", size * 0.68, 0, 0, max(size * 0.82, 3.0 * len(str(face))), ink)


def _diamond(x: float, y: float, reach: float) -> list[Point]:
    """From home, by way of first."""
    return [(x, y + reach), (x + reach, y), (x, y - reach), (x - reach, y)]


def _bases(context: Context, icon: Bases, size: float) -> str:
    lit, unlit = Paint(context.accent, legible(context.accent), 0.35), Paint(PAPER, mixed(RULE, MUTED, 0.3), 0.35)
    marks = ""
    for base, (x, y) in _BASES.items():
        corners = _diamond(x * size * 0.28, y * size * 0.28, size * 0.21)
        marks += context.pen.path(corners, lit if base in icon.lit else unlit, closed=True)
    return marks


def _scoring_diamond(context: Context, icon: ScoringDiamond, reach: float) -> str:
    corners = _diamond(0, 0, reach)
    if icon.reached >= 4:
        return context.pen.path(corners, Paint(mixed(PENCIL, PAPER, 0.86), PENCIL, 0.8), closed=True)
    marks = context.pen.path(corners, Paint(None, mixed(RULE, PAPER, 0.25), 0.4), closed=True)
    if icon.reached:
        marks += context.pen.path(corners[: icon.reached + 1], Paint(None, PENCIL, 0.8))
    return marks


def draw_figure(context: Context, figure: Figure, scale: float) -> str:
    """From its top left. Each shape is scaled by itself, so that no label falls below the smallest size."""
    context = context.colored(figure.color)
    marks = ""
    for index, shape in enumerate(figure.shapes):
        if isinstance(shape, Label) and shape.color == "paper":
            ground = _ground_under(shape, figure.shapes[:index])
            shape = replace(shape, color=ink_on(resolve(ground, context.accent)))
        marks += _shape(context, shape, scale)
    return marks


def _ground_under(label: Label, shapes: Sequence[Shape]) -> str:
    """The topmost colour behind white lettering. It may be a club's, and too pale to show white."""
    x, y = label.x, label.y - label.size / 3
    for shape in reversed(shapes):
        if isinstance(shape, Path | Box | Circle) and shape.fill and shape.fill != "paper":
            left, top, right, foot = _bounds(shape)
            if left <= x <= right and top <= y <= foot:
                return shape.fill
    return INK


def _shape(context: Context, shape: Shape, scale: float) -> str:
    pen = context.pen
    match shape:
        case Path():
            paint = _paint(context, shape, scale)._replace(dashed=shape.dashed)
            return pen.path([(x * scale, y * scale) for x, y in shape.points], paint, shape.closed or bool(shape.fill))
        case Box():
            paint = _paint(context, shape, scale)
            return pen.box(
                shape.x * scale, shape.y * scale, shape.width * scale, shape.height * scale, paint, shape.radius * scale
            )
        case Circle():
            return circle(pen, shape.x * scale, shape.y * scale, shape.radius * scale, _paint(context, shape, scale))
        case Placed():
            return pen.moved(draw_icon(context, shape.icon, shape.size * scale), shape.x * scale, shape.y * scale)
        case Label():
            return _label(context, shape, scale)
        case Picture():
            image = read_logo(shape.file, PAGE_PIXELS)
            size = max(image.size) * min(shape.width / image.width, shape.height / image.height)
            return pen.turned(pen.picture(image), shape.x * scale, shape.y * scale, scale=size * scale)


def _label(context: Context, label: Label, scale: float) -> str:
    style: Style = label.face
    room = label.max_width * scale if label.max_width else inf
    fitted = context.fit(label.text, style, label.size * scale, room)
    color = label.color
    if context.low_ink and contrast(resolve(color, context.accent)) < _DARK:
        color = INK  # Pale lettering has lost the dark ground that it stood on.
    if label.angle:
        marks = context.draw(fitted, 0, 0, label.align, color)
        return context.pen.turned(marks, label.x * scale, label.y * scale, label.angle)
    return context.draw(fitted, label.x * scale, label.y * scale, label.align, color)


def _paint(context: Context, shape: Path | Box | Circle, scale: float) -> Paint:
    fill = shape.fill and resolve(shape.fill, context.accent)
    stroke = shape.stroke and resolve(shape.stroke, context.accent)
    paint = Paint(fill, stroke, max(0.3, shape.weight * scale))
    if context.low_ink:
        return _sparing(paint, _extent(shape) * scale)
    return paint


def _sparing(paint: Paint, extent: float) -> Paint:
    """Like a page from a colouring book: fine outlines and the faintest wash. An eye or a pip stays solid."""
    fill, stroke, weight = paint.fill, paint.stroke, max(0.3, min(paint.weight, 0.25 + paint.weight * 0.25))
    if fill and extent > _A_SPOT:
        if not stroke and contrast(fill) > _DARK:
            stroke, weight = fill, 0.4
        fill = mixed(fill, PAPER, 0.88)
    if stroke == PAPER or (fill == PAPER and not stroke and extent <= _A_SPOT):
        return Paint(fill, MUTED, weight)  # The dark ground that showed it off is gone.
    return Paint(fill, stroke and mixed(stroke, PAPER, 0.22), weight)


def _extent(shape: Path | Box | Circle) -> float:
    """Its width or its height, whichever is greater."""
    left, top, right, foot = _bounds(shape)
    return max(right - left, foot - top)


def _bounds(shape: Path | Box | Circle) -> tuple[float, float, float, float]:
    """Its left, top, right and foot."""
    match shape:
        case Path():
            xs, ys = zip(*(shape.points or ((0, 0),)), strict=True)
            return min(xs), min(ys), max(xs), max(ys)
        case Circle():
            return shape.x - shape.radius, shape.y - shape.radius, shape.x + shape.radius, shape.y + shape.radius
        case Box():
            return shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
