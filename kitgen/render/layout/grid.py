"""A table's columns at a given width: how wide each is, where its cells go, and the headings above them."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from kitgen.documents.blocks import Column, Table
from kitgen.render.layout.cells import CellSpace
from kitgen.render.layout.context import Context
from kitgen.render.layout.lettering import ALIGNED, LEADING
from kitgen.render.palette import RULE
from kitgen.render.pen import line

_LEAST_FLEXIBLE = 36.0


class Flex(NamedTuple):
    """A flexible column's claim: it takes `base`, and its `share` of what is left over, but never less than `least`."""

    base: float
    share: float
    least: float = 0


def column_widths(room: float, steps: Sequence[Sequence[float]], flexible: Mapping[int, Flex]) -> list[float]:
    """The widths of a table's columns, on a card, on a sheet or in a booklet.

    `steps` are widths that would do, each roomier than the last. The columns widen step by step, and stop part of the
    way to the first that does not fit. If all fit, the `flexible` columns, given by index, take up the rest.
    """
    fitting = [0.0] * len(steps[0])
    for step in steps:
        if sum(step) > room:
            part = (room - sum(fitting)) / (sum(step) - sum(fitting))
            return [narrow + (wide - narrow) * part for narrow, wide in zip(fitting, step, strict=True)]
        fitting = list(step)
    return _flexed(room, fitting, flexible)


def _flexed(room: float, widths: list[float], flexible: Mapping[int, Flex]) -> list[float]:
    """A column whose share would leave it cramped keeps its width, and the others share again without it."""
    if not flexible:
        return widths
    flexed = list(widths)
    for index, flex in flexible.items():
        flexed[index] = flex.base
    one_share = (room - sum(flexed)) / sum(flex.share for flex in flexible.values())
    for index, flex in flexible.items():
        flexed[index] += flex.share * one_share
    roomy = {index: flex for index, flex in flexible.items() if flexed[index] >= flex.least}
    if 0 < len(roomy) < len(flexible):
        return _flexed(room, widths, roomy)
    return flexed


def _declared_widths(columns: Sequence[Column], room: float, scale: float) -> list[float]:
    """From what the columns declare, without measuring their text, so that a season's tables all come out alike."""
    scaled = [column.width * scale for column in columns]
    flexible = {}
    for index, column in enumerate(columns):
        if column.flex or not column.width:
            flexible[index] = Flex(scaled[index], column.flex or 1)
    if not flexible:
        return column_widths(room, [scaled, [column.width for column in columns]], flexible)
    # Some room is kept for the columns that have no width of their own, even if the others must lose by it.
    unsized = {index: flex.share for index, flex in flexible.items() if not flex.base}
    reserved = min(_LEAST_FLEXIBLE * scale, room / len(columns)) * len(unsized)
    least = list(scaled)
    for index, share in unsized.items():
        least[index] = reserved * share / sum(unsized.values())
    return column_widths(room, [least], flexible)


class _Group(NamedTuple):
    """Neighbouring columns under one name."""

    name: str
    first: int
    span: int


class Grid:
    """It takes the table's columns, look and sizes, and nothing of its rows."""

    def __init__(self, context: Context, table: Table, room: float) -> None:
        self.context = context
        self.table = table
        self.columns = table.columns
        self.edges = [0.0, *accumulate(_declared_widths(table.columns, room, context.scale))]
        self.size = context.size(table.size)
        self.body_slots = [self._slot(index, 1, "body") for index in range(len(table.columns))]
        self.largest_body_size = max(slot.size for slot in self.body_slots)
        head, self.head_height = self._head()
        titles = 2 if table.titles_vary else 0  # The groups' names, and the first heading.
        self.title_marks, self.head_marks = "".join(head[:titles]), "".join(head[titles:])

    def slot(self, index: int, span: int, row_kind: str) -> CellSpace:
        if span == 1 and row_kind == "body":
            return self.body_slots[index]
        return self._slot(index, span, row_kind)

    def _slot(self, index: int, span: int, row_kind: str) -> CellSpace:
        column, table = self.columns[index], self.table
        in_body = row_kind == "body"
        whole_row = span == len(self.columns)
        style, align = column.style, column.align
        if row_kind == "heading":
            style = "accent"
            if whole_row:
                align = "left"
        elif row_kind == "total" and style == "plain":
            style = "bold"
        size = self.context.size(column.size or table.size)
        if whole_row and span > 1:
            size = self.size
        return CellSpace(
            x=self.edges[index],
            width=self.edges[index + span] - self.edges[index],
            style=style,
            align=align,
            size=size,
            wrap=column.wrap,
            at_top=table.sub_line and in_body and not column.boxed,
            icon=column.icon if in_body and span == 1 else None,
            icon_size=max(table.size * 1.3, table.row_height * 0.8) * self.context.scale,
            large=not in_body and (column.size or 0) > table.size * LEADING,
        )

    def _head(self) -> tuple[list[str], float]:
        """The names of all the groups, then each column's heading, and their height."""
        context = self.context
        size = context.size(min(8.5, max(6.8, self.table.size * 0.76)))
        group_names, height = self._group_names(size)
        marks = [group_names]
        if not any(column.heading for column in self.columns):
            return marks, height
        headings = []
        for column, slot in zip(self.columns, self.body_slots, strict=True):
            padding = slot.padding(column.align)
            room = slot.width - 2 * padding
            fitted = context.fit(column.heading, "bold", size, room, least=size * 0.85, lines=context.lines(4))
            headings.append((fitted, slot.x + padding + room * ALIGNED[column.align], column.align))
        height += max(fitted.height for fitted, _, _ in headings) + context.measures.column_heading_padding
        baseline = height - context.measures.under_column_heading
        for fitted, x, align in headings:
            marks.append(context.draw(fitted, x, baseline - fitted.drop, align, "muted"))
        return marks, height

    def _groups(self) -> list[_Group]:
        groups, first = [], 0
        for name, members in groupby(column.group for column in self.columns):
            span = len(list(members))
            if name:
                groups.append(_Group(name, first, span))
            first += span
        return groups

    def _group_names(self, size: float) -> tuple[str, float]:
        """Over one column a group's name follows its alignment. Over several it is centred, on a hairline."""
        context, groups = self.context, self._groups()
        if not groups:
            return "", 0
        sides = [(self.edges[group.first], self.edges[group.first + group.span]) for group in groups]
        names = [
            context.fit(group.name, "bold", size, right - left - 4, lines=context.lines(3))
            for group, (left, right) in zip(groups, sides, strict=True)
        ]
        marks, height = "", max(name.height for name in names) + 2
        for group, name, (left, right) in zip(groups, names, sides, strict=True):
            align = self.columns[group.first].align if group.span == 1 else "center"
            padding = min(self.body_slots[group.first].padding(align), right - left - name.width)
            x = left + padding + (right - left - 2 * padding) * ALIGNED[align]
            marks += context.draw(name, x, height - 3 - name.drop, align)
            if group.span > 1:
                marks += line(context.pen, (left + 3, height - 0.3), (right - 3, height - 0.3), RULE, 0.4)
        return marks, height
