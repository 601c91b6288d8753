"""Lays out any block at a given width."""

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
    RunOn,
    Strip,
    Table,
    Track,
)
from kitgen.documents.figures import Figure
from kitgen.documents.hashing import Itself
from kitgen.render.layout.context import Context, cached_per_document
from kitgen.render.layout.headings import lay_heading, lay_paragraph
from kitgen.render.layout.icons import draw_figure
from kitgen.render.layout.lettering import uses_accent
from kitgen.render.layout.run_on import lay_run_on
from kitgen.render.layout.stack import LaidBlock, Stack
from kitgen.render.layout.strips import lay_faces, lay_pairs, lay_strip, lay_track
from kitgen.render.layout.tables import lay_table

_FIGURE_GIVE = 0.3
_FEW_ROWS = 8


def lay_stack(context: Context, blocks: Iterable[Block], width: float) -> Stack:
    return Stack([lay(context, block, width) for block in blocks])


def lay(context: Context, block: Block, width: float) -> LaidBlock:
    """Equal blocks are laid out once, bar long tables, which seldom come again."""
    if isinstance(block, Table) and len(block.rows) > _FEW_ROWS:
        return lay_table(context, block, width)
    if isinstance(block, RunOn):
        return _lay_run_on(context, Itself(block), width)
    if isinstance(block, Beside):
        return _lay_beside(context, Itself(block), width)
    return _lay_small(context, block, width)


@cached_per_document(2048)
def _lay_small(context: Context, block: Block, width: float) -> LaidBlock:
    if isinstance(block, Strip) and context != context.uncolored() and not any(map(uses_accent, block.items)):
        return _lay_small(context.uncolored(), block, width)
    return _lay(context, block, width)


def _lay(context: Context, block: Block, width: float) -> LaidBlock:
    match block:
        case Table():
            return lay_table(context, block, width)
        case Heading():
            return lay_heading(context, block, width)
        case Strip():
            return lay_strip(context, block, width)
        case Paragraph():
            return lay_paragraph(context, block, width)
        case RunOn():
            return lay_run_on(context, block, width)
        case Faces():
            return lay_faces(context, block, width)
        case Track():
            return lay_track(context, block, width)
        case Pairs():
            return lay_pairs(context, block, width)
        case Beside():
            return _lay_beside(context, Itself(block), width)
        case Figure():
            return _lay_figure(context, block, width)
        case Gap():
            height = block.height * context.scale
            return LaidBlock(height, lambda _: "", give=height / 2, is_gap=True, stretches=block.stretch)
        case PageBreak():
            return LaidBlock(0, lambda _: "", is_gap=True)


@cached_per_document(512)
def _lay_run_on(context: Context, kept: Itself[RunOn], width: float) -> LaidBlock:
    return lay_run_on(context, kept.value, width)


def _lay_figure(context: Context, figure: Figure, width: float) -> LaidBlock:
    height = figure.height * min(context.scale, width / figure.width)

    def draw(room: float) -> str:
        scale = min(room, height) / figure.height
        return context.pen.moved(draw_figure(context, figure, scale), (width - figure.width * scale) / 2, 0)

    return LaidBlock(height, draw, give=height * _FIGURE_GIVE, before=5 * context.scale, after=5 * context.scale)


@cached_per_document(32)
def _lay_beside(context: Context, kept: Itself[Beside], width: float) -> LaidBlock:
    """Stacks side by side come again on the next page or never, so few are kept."""
    beside = kept.value
    space = 5 * context.scale
    if not beside.stacks:
        return LaidBlock(0, lambda _: "", after=space)
    gutter = min(beside.gutter * context.scale, width * 0.05)
    widths = beside.widths(width, gutter)
    stacks = [lay_stack(context, blocks, each) for blocks, each in zip(beside.stacks, widths, strict=True)]

    def draw(room: float) -> str:
        marks, left = "", 0.0
        for stack, stack_width in zip(stacks, widths, strict=True):
            marks += context.pen.moved(stack.draw(context.pen, room), left, 0)
            left += stack_width + gutter
        return marks

    height = max(stack.height for stack in stacks)
    return LaidBlock(
        height,
        draw,
        give=height - max(stack.least for stack in stacks),
        growth=max(stack.height + stack.growth for stack in stacks) - height,
        before=max((stack.items[0].before for stack in stacks if stack.items), default=0),
        after=space,
        stretches=any(stack.stretches for stack in stacks),
    )
