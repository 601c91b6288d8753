"""Blocks that run across the page: a die's faces, a track of circles, labelled values and strips of names."""

from collections.abc import Sequence
from math import ceil, inf
from typing import NamedTuple

from kitgen.documents.blocks import Faces, Pairs, Strip, Style, Text, Track
from kitgen.documents.figures import Point
from kitgen.render.layout.context import Context, cached_per_document
from kitgen.render.layout.headings import Phrase, two_ends
from kitgen.render.layout.icons import die_face
from kitgen.render.layout.lettering import ANY_NUMBER
from kitgen.render.layout.stack import LaidBlock, fixed
from kitgen.render.palette import MUTED, PAPER, RULE, ink_on, legible, mixed
from kitgen.render.pen import HIGHLIGHT, Paint, Pen, circle, line

_SMALLEST_FACE_PITCH = 12.0
_MOST_FACES_IN_A_NARROW_ROW = 10
_NARROW = 240
_ROW_GAP = 2
_CIRCLE_GAP = 1.5


class _Spots(NamedTuple):
    """Where dice or circles of one size stand, in rows."""

    size: float
    pitch: float
    rows: int
    across: int
    left: float = 0
    top: float = 0

    def middle(self, index: int) -> Point:
        row, column = divmod(index, self.across)
        x = self.left + self.size / 2 + column * self.pitch
        return x, self.top + self.size / 2 + row * (self.size + _ROW_GAP)

    @property
    def foot(self) -> float:
        return self.top + self.rows * (self.size + _ROW_GAP) - _ROW_GAP


def even_rows(count: int, most: int) -> tuple[int, int]:
    """The fewest rows that hold them all, and how many go in each."""
    rows = max(1, ceil(count / max(1, most)))
    return rows, max(1, ceil(count / rows))


def _spread_pitch(size: float, across: int, width: float) -> float:
    """They fill the width, unless that would leave them more than half their size apart."""
    return min((width - size) / max(1, across - 1), size * 1.5)


def lay_faces(context: Context, faces: Faces, width: float) -> LaidBlock:
    marks, top = "", 0.0
    if faces.label or faces.summary:
        label = Phrase(faces.label, "plain", context.size(10))
        summary = Phrase(faces.summary, "bold", context.size(11.5))
        marks, top = two_ends(context, label, summary, width)
        top += 2.5 * context.scale
    spots = _face_spots(len(faces.faces), width, top, context.scale)
    pips = faces.faces == (1, 2, 3, 4, 5, 6)
    for index, face in enumerate(faces.faces):
        if face == faces.marked:
            (x, y), reach = spots.middle(index), spots.size / 2 + 2.4
            marks += context.pen.box(x - reach, y - reach, 2 * reach, 2 * reach, HIGHLIGHT, radius=4)
        lit = face in faces.lit
        drawn = _face(context if lit else context.uncolored(), face, pips, spots.size, lit)
        marks += context.pen.moved(drawn, *spots.middle(index))
    return fixed(marks, spots.foot, before=5 * context.scale, after=5 * context.scale)


def _face_spots(count: int, width: float, top: float, scale: float) -> _Spots:
    most = int(width / _SMALLEST_FACE_PITCH)
    if width < _NARROW:
        most = min(most, _MOST_FACES_IN_A_NARROW_ROW)
    rows, across = even_rows(count, most)
    wanted = 22 if rows == 1 else 16
    size = min(wanted * scale, width / (across * 1.14 - 0.14))
    size = max(size, min(10.0, width / across - 1))
    return _Spots(size, _spread_pitch(size, across, width), rows, across, top=top)


@cached_per_document(2048)
def _face(context: Context, face: int, pips: bool, size: float, lit: bool) -> str:
    if not lit:
        fading = 0.3 if pips else 0.1
        if context.low_ink:
            fading += 0.2
        paint, ink = Paint(None, RULE, 0.6), mixed(MUTED, PAPER, fading)
    elif context.low_ink:
        ink = legible(context.accent)  # With no fill, a pale colour would look fainter than the faces that fail.
        paint = Paint(None, ink, max(1.1, size / 14))
    else:
        paint, ink = Paint(context.accent, context.accent, 0.6), ink_on(context.accent)
    return context.pen.shared(die_face(context, face, pips, size, paint, ink))


def lay_track(context: Context, track: Track, width: float) -> LaidBlock:
    """The circles stand beside the label if they fit there, and otherwise under it."""
    label = context.fit(track.label.upper(), "label", context.size(9.2), width, lines=2)
    widest_mark = max((context.text_width(mark, "plain", 6) for mark in track.marks), default=0)
    least = max(10.5, widest_mark + 4)
    size = max(least, context.measures.track_circle * context.scale)
    count = len(track.marks)
    if not label.drop and count * (least + _CIRCLE_GAP) <= width - label.width - 5:
        spots = _circles_beside(context, max(1, count), size, label.width, width)
        marks = context.draw(label, 0, spots.size / 2 + 0.35 * max(6, label.size * 0.8))
    else:
        rows, across = even_rows(count, int(width / (least + _CIRCLE_GAP)))
        size = min(size, width / across - _CIRCLE_GAP)
        spots = _Spots(size, _spread_pitch(size, across, width), rows, across, top=label.height)
        marks = context.draw(label, 0, label.size * 0.75)
    for index, mark in enumerate(track.marks):
        x, y = spots.middle(index)
        marks += circle(context.pen, x, y, spots.size / 2 - 0.3, Paint(None, MUTED, 0.55))
        marks += context.centred(mark, "muted", spots.size * 0.55, x, y, spots.size - 2.5)
    return fixed(marks, spots.foot, before=5 * context.scale, after=4 * context.scale)


def _circles_beside(context: Context, count: int, size: float, label_width: float, width: float) -> _Spots:
    """On a card they stand at the right. On a sheet, which is wide, they follow the label."""
    room_each = (width - label_width - 5) / count
    size = min(size, room_each - _CIRCLE_GAP)
    pitch = min(size * 1.3, room_each)
    left = width - pitch * (count - 1) - size
    if not context.on_card:
        after_label = label_width + 8 if label_width else 0
        left = min(left, after_label)
    return _Spots(size, pitch, rows=1, across=count, left=left)


def lay_pairs(context: Context, pairs: Pairs, width: float) -> LaidBlock:
    size = context.size(pairs.size)
    _, across = even_rows(len(pairs.pairs), int(width / 18))
    marks, y = "", 0.0
    for first in range(0, len(pairs.pairs), across):
        if first:
            y += 3
        row, y = _row_of_pairs(context, pairs.pairs[first : first + across], size, width / across, y)
        marks += row
    return fixed(marks, y, before=5 * context.scale, after=4 * context.scale)


def rows_of_pairs(
    context: Context, pairs: Pairs, width: float, pitch: float, gap: float, top: float = 0
) -> tuple[str, float]:
    """Centred rows, with at least `pitch` for each pair and `gap` under each row. Their marks, and where they end."""
    _, across = even_rows(len(pairs.pairs), int(width / pitch))
    marks, y = "", top
    for first in range(0, len(pairs.pairs), across):
        some = pairs.pairs[first : first + across]
        share = width * len(some) / across
        row = lay_pairs(context, Pairs(some, pairs.size), share)
        marks += context.pen.moved(row.draw(row.height), (width - share) / 2, y)
        y += row.height + gap
    return marks, y


def _row_of_pairs(
    context: Context, pairs: Sequence[tuple[str, Text]], size: float, pitch: float, top: float
) -> tuple[str, float]:
    """Its marks and its foot."""
    pen = context.pen
    smallest_label = 6.3 if context.scale == 1 else 6
    label_size = max(smallest_label, min(8.5, size * 0.68))
    labels = [_pair_text(context, label, "muted", label_size, pitch) for label, _ in pairs]
    values = [_pair_text(context, value, "bold", size, pitch) for _, value in pairs]
    label_baseline = top + max(drop for _, drop in labels) + label_size * 0.8
    is_written_on = not context.on_card and not all(value for _, value in pairs)
    baseline = label_baseline + size * 0.8 + (9 if is_written_on else 2.4)
    marks = ""
    for index, ((label, label_drop), (value, _)) in enumerate(zip(labels, values, strict=True)):
        x = (index + 0.5) * pitch
        marks += pen.moved(label, x, label_baseline - label_drop)
        marks += pen.moved(value or _line_to_write_on(pen, pitch), x, baseline)
    return marks, baseline + max(drop for _, drop in values) + size * 0.2


def _line_to_write_on(pen: Pen, pitch: float) -> str:
    reach = pitch / 2 - min(6, pitch * 0.12)
    return line(pen, (-reach, 1), (reach, 1), RULE)


@cached_per_document(4096)
def _pair_text(context: Context, text: Text, style: Style, size: float, pitch: float) -> tuple[str, float]:
    """Its marks, centred on the origin, and its drop."""
    fitted = context.fit(text, style, size, pitch - 2, least=size * 0.7, lines=context.lines(4))
    return context.draw(fitted, 0, 0, "center"), fitted.drop


def lay_strip(context: Context, strip: Strip, width: float) -> LaidBlock:
    """An item that is too long for one column takes the next as well."""
    size = context.size(strip.size)
    indent = 0.0
    if strip.label:
        indent = min(width * 0.3, max(72 * context.scale, width * 0.145))
    across = max(1, min(strip.per_line, int((width - indent) / 30)))
    pitch = (width - indent) / across
    label, label_drop = _strip_label(context, strip.label, size, max(1, indent - 4))
    marks = [label]
    column, baseline, line_drop = 0, size, 0.0
    for item in strip.items:
        drawn, span, drop = _strip_item(context.suiting(item), item, size, pitch, across)
        if column + span > across:
            baseline = baseline + size * 1.4 + line_drop
            column, line_drop = 0, 0
        marks.append(context.pen.moved(drawn, indent + column * pitch, baseline))
        column += span
        line_drop = max(line_drop, drop)
    last_baseline = max(baseline + line_drop, size + label_drop)
    return fixed("".join(marks), last_baseline + size * 0.3, before=1.5, after=1.5)


@cached_per_document(256)
def _strip_label(context: Context, label: str, size: float, width: float) -> tuple[str, float]:
    """Its marks and its drop."""
    fitted = context.fit(label.upper(), "label", size, width, lines=context.lines(3))
    return context.draw(fitted, 0, size), fitted.drop


@cached_per_document(8192)
def _strip_item(context: Context, item: Text, size: float, pitch: float, across: int) -> tuple[str, int, float]:
    """Its marks, the number of columns that it takes, and its drop."""
    fitted = context.fit(item, "plain", size, inf, least=size, lines=ANY_NUMBER)
    span = 1
    if fitted.width > pitch - 3:
        narrowest = fitted.width * max(6.1 / size, 0.8)
        span = min(across, ceil((narrowest + 4) / pitch))
        fitted = context.fit(item, "plain", size, span * pitch - 3, least=size * 0.75, lines=context.lines(4))
    return context.draw(fitted, 0, 0), span, fitted.drop
