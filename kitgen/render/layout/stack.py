"""Blocks that have been measured, and how a stack of them shares out its height."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kitgen.render.pen import Pen

_USES_BEFORE_SHARING = 3
_SHORTEST_WORTH_SHARING = 600


@dataclass(eq=False, slots=True)
class LaidBlock:
    """A block at a given width. `draw` takes a height from `height - give` to `height + growth`."""

    height: float
    draw: Callable[[float], str]
    give: float = 0
    growth: float = 0
    before: float = 0
    """The space that it wants above it."""
    after: float = 0
    keeps_with_next: bool = False
    is_gap: bool = False
    """It takes the place of the usual space between its neighbours."""
    stretches: bool = False
    keeps_whole: bool = False
    """It is split only if no page can hold it."""
    split: Callable[[float], "tuple[LaidBlock, LaidBlock] | None"] | None = None
    """What fits in the given height, and the rest."""
    extent: "_Extent" = field(init=False)
    _drawn: dict[float, tuple[str, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        heights = self.height, self.give, self.growth, self.before, self.after
        self.extent = _extent(*heights, self.keeps_with_next, self.is_gap, self.stretches)

    @property
    def least(self) -> float:
        return self.height - self.give

    def marks(self, pen: Pen, height: float) -> str:
        """It is drawn once for each height. A block that keeps coming back is shared, to keep the file small."""
        marks, uses = self._drawn.get(height) or (self.draw(height), 0)
        if uses == _USES_BEFORE_SHARING and len(marks) > _SHORTEST_WORTH_SHARING:
            marks = pen.shared(marks)
        self._drawn[height] = (marks, uses + 1)
        return marks


def fixed(marks: str, height: float, before: float = 0, after: float = 0, keeps_with_next: bool = False) -> LaidBlock:
    """A block that neither shrinks nor grows."""
    return LaidBlock(height, lambda _: marks, before=before, after=after, keeps_with_next=keeps_with_next)


@dataclass(frozen=True, eq=False)
class _Extent:
    """All that a stack needs to know of a block, to find its place. Blocks that are alike in this share one."""

    height: float
    give: float
    growth: float
    before: float
    after: float
    keeps_with_next: bool
    is_gap: bool
    stretches: bool


_extent = lru_cache(maxsize=4096)(_Extent)


def space_between(above: LaidBlock | _Extent, below: LaidBlock | _Extent) -> float:
    if above.is_gap and above.stretches:
        return max(0, below.before - above.height)
    if above.is_gap or below.is_gap:
        return 0
    if above.keeps_with_next:
        return above.after
    return max(above.after, below.before)


def share_of(wanted: float, available: float) -> float:
    """How much of what is available is needed, from 0 to 1."""
    if wanted <= 0 or not available:
        return 0
    return min(1, wanted / available)


class _Place(NamedTuple):
    item: int
    """Its index in the stack."""
    top: float
    height: float


class _Spacing:
    """How blocks of these extents share a height, whatever is in them."""

    def __init__(self, extents: Sequence[_Extent]) -> None:
        self._extents = extents
        self._spaces = [0.0, *map(space_between, extents, extents[1:])]
        self.before = extents[0].before if extents else 0
        self.height = sum(self._spaces)
        self.give = self.growth = 0.0
        self.stretching_items = 0
        for item in extents:
            self.height += item.height
            self.give += item.give
            self.growth += item.growth
            self.stretching_items += item.stretches

    def places(self, room: float, airing: float, headings_only: bool) -> list[_Place]:
        """Spare height goes to blocks that grow, then as much as `airing` above each section, then to the gaps."""
        given = share_of(self.height - room, self.give)
        grown = share_of(room - self.height, self.growth)
        spare = max(0, room - self.height - self.growth)
        sections = self._section_starts(headings_only)
        air = min(airing, spare / (len(sections) + 1))
        stretch = (spare - air * len(sections)) / max(1, self.stretching_items)
        places, y = [], 0.0
        for index, item in enumerate(self._extents):
            space = self._spaces[index]
            if index in sections:
                space += air
            y += space
            height = item.height + item.growth * grown - item.give * given
            if item.stretches:
                height += stretch
            if not item.is_gap:
                places.append(_Place(index, y, round(height, 2)))
            y += height
        return places

    def _section_starts(self, headings_only: bool) -> set[int]:
        starts = set()
        for index, (above, item) in enumerate(pairwise(self._extents), 1):
            may_start = item.keeps_with_next or not headings_only
            if may_start and not above.keeps_with_next:
                starts.add(index)
        return starts


# A season's sheets differ in their words, and hardly ever in their heights.
_spacing = lru_cache(maxsize=1024)(_Spacing)
_places = lru_cache(maxsize=1024)(_Spacing.places)


class Stack:
    """Blocks, one under another."""

    def __init__(self, items: Sequence[LaidBlock]) -> None:
        self.items = items
        self.spacing = spacing = _spacing(tuple([item.extent for item in items]))
        self.height = spacing.height
        self.least = spacing.height - spacing.give

    def draw(self, pen: Pen, room: float, airing: float = 0, headings_only: bool = False) -> str:
        """`airing` is the most that is added above each section, or above each heading, where there is room."""
        marks = ""
        for index, top, height in _places(self.spacing, room, airing, headings_only):
            marks += pen.moved(self.items[index].marks(pen, height), 0, top)
        return marks


def as_one_block(stacks: Sequence[Stack], draw: Callable[[float], str], after: float) -> LaidBlock:
    """Stacks that stand side by side. The block is as tall as the tallest."""
    height, give, growth, before, stretches = _tallest(*[stack.spacing for stack in stacks])
    return LaidBlock(height, draw, give, growth, before, after, stretches=stretches)


@lru_cache(maxsize=256)
def _tallest(*spacings: _Spacing) -> tuple[float, float, float, float, bool]:
    height = max(each.height for each in spacings)
    give = height - max(each.height - each.give for each in spacings)
    growth = max(each.height + each.growth for each in spacings) - height
    before = max(each.before for each in spacings)
    return height, give, growth, before, any(each.stretching_items for each in spacings)
