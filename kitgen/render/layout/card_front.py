"""The front of one card, fitted to its stock."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.documents.blocks import Block
from kitgen.documents.pieces import Card
from kitgen.documents.stock import STOCKS, Stock
from kitgen.render.layout.blocks import lay_stack
from kitgen.render.layout.card_head import draw_foot, draw_head
from kitgen.render.layout.context import Context, Layout
from kitgen.render.layout.stack import Stack

_SCALES = (1, 0.93, 0.86, 0.79, 0.72, 0.65, 0.58)
_NARROWEST = 84.0
_GUTTER = 9.0
_TEAM_WIDTH = 235.0
LARGE_CARD, _USUAL_CARD = 280, 170
"""A card whose shorter side is longer than this."""
_LOW_CARD = 200


class Area(NamedTuple):
    """The part of a card that is written on, before it is enlarged by `zoom`."""

    left: float
    top: float
    width: float
    height: float
    zoom: float
    head_scale: float
    """The size of the head and foot, beside a poker card's."""


class _Column(NamedTuple):
    blocks: tuple[Block, ...]
    left: float
    top: float
    width: float
    height: float


class _Plan(NamedTuple):
    """One way to arrange a card."""

    head: str
    foot: str
    columns: list[_Column]

    def filled(self, context: Context) -> "_Filled":
        return _Filled(self, [(column, lay_stack(context, column.blocks, column.width)) for column in self.columns])


class _Filled(NamedTuple):
    """A plan, with its blocks laid out at one scale."""

    plan: _Plan
    stacks: list[tuple[_Column, Stack]]

    @property
    def fits(self) -> bool:
        return all(stack.least <= column.height + 0.01 for column, stack in self.stacks)

    @property
    def fullness(self) -> float:
        return max(stack.height / max(1, column.height) for column, stack in self.stacks)


def writing_area(card: Card, stock: Stock) -> Area:
    """On stock that is larger than the card was designed for, it is enlarged."""
    design = STOCKS[card.designed_for]
    zoom = max(1, min(stock.width / design.width, stock.height / design.height))
    side, top = _margins(stock)
    width, height = (stock.width - 2 * side) / zoom, (stock.height - 2 * top) / zoom
    return Area(side, top, width, height, zoom, _head_scale(card, stock))


def _margins(stock: Stock) -> tuple[float, float]:
    """At each side, and at the top and foot."""
    shorter_side = min(stock.width, stock.height)
    if shorter_side > LARGE_CARD:
        return 18, 18
    if shorter_side > _USUAL_CARD:
        return 12, 11
    return 10, 10


def _head_scale(card: Card, stock: Stock) -> float:
    if card.kind == "team" and min(stock.width, stock.height) > LARGE_CARD:
        return 1.3
    if stock.height <= _LOW_CARD:
        return 0.84
    return 1


def draw_front(layout: Layout, card: Card, stock: Stock) -> str | None:
    """From the card's top left corner, or None if it cannot stay legible on this stock."""
    area = writing_area(card, stock)
    if area.width < _NARROWEST:
        return None
    for plans, scales in _attempts(layout.context(card.color, on_card=True), card, area):
        for scale in scales:
            context = layout.context(card.color, scale, on_card=True)
            filled = _roomiest(context, plans)
            if filled:
                return _draw(context, filled, area)
    return None


def _roomiest(context: Context, plans: list[_Plan]) -> _Filled | None:
    """Of the plans in which every column fits, the one whose fullest column is least full."""
    filled = [plan.filled(context) for plan in plans]
    return min((each for each in filled if each.fits), key=lambda each: each.fullness, default=None)


def _draw(context: Context, filled: _Filled, area: Area) -> str:
    pen = context.pen
    airing = max(9 * area.head_scale, area.height / 5 - 38)
    marks = filled.plan.head
    for column, stack in filled.stacks:
        marks += pen.moved(stack.draw(pen, column.height, airing), column.left, column.top)
    return pen.turned(marks + filled.plan.foot, area.left, area.top, scale=area.zoom)


def _attempts(context: Context, card: Card, area: Area) -> Iterator[tuple[list[_Plan], Sequence[float]]]:
    """Plans and the scales to try them at, best first, so that the cards of a deck come out alike."""
    single = _one_column(context, card, area, area.width)
    is_wide = area.width > area.height * 1.15 and area.width >= 2 * _NARROWEST + _GUTTER
    if not is_wide:
        yield [single], _upright_scales(card, area)
        return
    half = (area.width - _GUTTER) / 2
    cuts = _cuts(context, card, area)
    halves = _name_at_left(context, card, area, half, cuts)
    yield halves[1:], _SCALES[2:5]
    yield [single], _SCALES[:3]
    under_the_name = [_split_in_two(single, cut, half) for cut in cuts[1:]]
    narrow_name = _name_at_left(context, card, area, _NARROWEST, cuts)
    yield [single, *halves, *under_the_name, *narrow_name], _SCALES


def _upright_scales(card: Card, area: Area) -> Sequence[float]:
    """A team's card on narrow stock starts small: at full size it might fit, but with every name on two lines."""
    if card.kind != "team":
        return _SCALES
    return [scale for scale in _SCALES if scale <= area.width / _TEAM_WIDTH] or _SCALES[-2:]


def _cuts(context: Context, card: Card, area: Area) -> list[int]:
    """The blocks at which a second column may begin: any but one that follows a heading."""
    items = lay_stack(context, card.blocks, area.width).items
    return [index for index in range(len(items)) if index == 0 or not items[index - 1].keeps_with_next]


def _one_column(context: Context, card: Card, area: Area, width: float) -> _Plan:
    head, top = draw_head(context, card, width, area.head_scale)
    foot, foot_height = draw_foot(context, card, width, area.head_scale)
    foot_top = area.height - foot_height
    return _Plan(head, context.pen.moved(foot, 0, foot_top), [_Column(card.blocks, 0, top, width, foot_top - top)])


def _split_in_two(plan: _Plan, cut: int, half: float) -> _Plan:
    [whole] = plan.columns
    left = whole._replace(blocks=whole.blocks[:cut], width=half)
    right = whole._replace(blocks=whole.blocks[cut:], left=half + _GUTTER, width=half)
    return plan._replace(columns=[left, right])


def _name_at_left(context: Context, card: Card, area: Area, left_width: float, cuts: list[int]) -> list[_Plan]:
    """Name, first blocks and statistics in one column, and the other blocks at full height in a second."""
    name_is_too_long = context.text_width(card.title, "display", 7) > 1.7 * (left_width - 24)
    if name_is_too_long:
        return []
    narrow = _one_column(context, card, area, left_width)
    plans = []
    for cut in cuts:
        left = narrow.columns[0]._replace(blocks=card.blocks[:cut])
        right = _Column(card.blocks[cut:], left_width + _GUTTER, 0, area.width - left_width - _GUTTER, area.height)
        plans.append(narrow._replace(columns=[left, right]))
    return plans
