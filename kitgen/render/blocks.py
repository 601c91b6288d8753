"""Lays out any block at a given width, once."""

from collections.abc import Iterable

from kitgen.documents.blocks import (
    Beside,
    Block,
    Faces,
    Gap,
    Heading,
    PageBreak,
    Pairs,
    Paragraph,
    Strip,
    Table,
    Track,
)
from kitgen.documents.figures import Figure
from kitgen.documents.pieces import INK
from kitgen.render.headings import lay_heading, lay_paragraph
from kitgen.render.icons import draw_figure
from kitgen.render.lettering import accented
from kitgen.render.press import Frame
from kitgen.render.stack import Laid, Stack
from kitgen.render.strips import lay_faces, lay_pairs, lay_strip, lay_track
from kitgen.render.tables import lay_table

_FIGURE_GIVE = 0.3
_RECENT_TABLES = 100


def lay_stack(frame: Frame, blocks: Iterable[Block], width: float) -> Stack:
    return Stack([lay(frame, block, width) for block in blocks])


def lay(frame: Frame, block: Block, width: float) -> Laid:
    """A block that was seen before is known by identity. Failing that it is looked up by value, if that is cheap."""
    memory, identity = frame.press.memory, (id(block), frame, width)
    # Holding the block keeps its id from passing to another. Tables are held briefly: most never come again.
    seen = memory("recent tables", _RECENT_TABLES) if type(block) is Table else memory("seen blocks")
    found: tuple[Laid, Block] | None = seen.get(identity)
    if found is not None:
        return found[0]
    if type(block) is Table and not frame.on_card:
        laid = lay_table(frame, block, width)
    elif type(block) is Strip:
        # A club's bench is printed in every colour of the league, and seldom uses any.
        neutral = frame if frame.accent == INK or any(map(accented, block.items)) else frame.colored(INK)
        laid = lay_strip(frame, block, width) if neutral is frame else lay(neutral, block, width)
    else:
        blocks, key = memory("blocks"), (block, frame, width)
        laid = blocks.get(key) or blocks.setdefault(key, _lay(frame, block, width))
    seen[identity] = (laid, block)
    return laid


def _lay(frame: Frame, block: Block, width: float) -> Laid:
    match block:
        case Table():
            return lay_table(frame, block, width)
        case Heading():
            return lay_heading(frame, block, width)
        case Strip():
            return lay_strip(frame, block, width)
        case Paragraph():
            return lay_paragraph(frame, block, width)
        case Faces():
            return lay_faces(frame, block, width)
        case Track():
            return lay_track(frame, block, width)
        case Pairs():
            return lay_pairs(frame, block, width)
        case Beside():
            return _lay_beside(frame, block, width)
        case Figure():
            return _lay_figure(frame, block, width)
        case Gap():
            height = block.height * frame.scale
            return Laid(height, lambda _: "", give=height / 2, gap=True, stretch=block.stretch)
        case PageBreak():
            return Laid(0, lambda _: "", gap=True)


def _lay_figure(frame: Frame, figure: Figure, width: float) -> Laid:
    height = figure.height * min(frame.scale, width / figure.width)

    def draw(room: float) -> str:
        scale = min(room, height) / figure.height
        return frame.pen.moved(draw_figure(frame, figure, scale), (width - figure.width * scale) / 2, 0)

    return Laid(height, draw, give=height * _FIGURE_GIVE, before=5 * frame.scale, after=5 * frame.scale)


def _lay_beside(frame: Frame, beside: Beside, width: float) -> Laid:
    count = len(beside.stacks)
    weights = beside.weights or (1,) * count
    gutter = min(beside.gutter * frame.scale, width * 0.05)
    stacks, lefts, x = [], [], 0.0
    for blocks, weight in zip(beside.stacks, weights, strict=True):
        share = (width - gutter * (count - 1)) * weight / sum(weights)
        stacks.append(lay_stack(frame, blocks, share))
        lefts.append(x)
        x += share + gutter
    height = max((stack.height for stack in stacks), default=0)

    def draw(room: float) -> str:
        pen = frame.pen
        return "".join(pen.moved(stack.draw(pen, room), left, 0) for stack, left in zip(stacks, lefts, strict=True))

    return Laid(
        height,
        draw,
        give=height - max((stack.least for stack in stacks), default=0),
        growth=max((stack.height + stack.growth for stack in stacks), default=0) - height,
        before=max((stack.items[0].before for stack in stacks if stack.items), default=0),
        after=5 * frame.scale,
        stretch=any(stack.stretches for stack in stacks),
    )
