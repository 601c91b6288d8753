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
from kitgen.render.layout.context import Context, cached_per_document
from kitgen.render.layout.headings import lay_heading, lay_paragraph
from kitgen.render.layout.icons import draw_figure
from kitgen.render.layout.lettering import uses_accent
from kitgen.render.layout.run_on import lay_run_on
from kitgen.render.layout.stack import LaidBlock, Stack, as_one_block
from kitgen.render.layout.strips import lay_faces, lay_pairs, lay_strip, lay_track
from kitgen.render.layout.tables import lay_table

_FIGURE_GIVE = 0.3
_FEW_ROWS = 8
_SELDOM_EQUAL = (Beside, RunOn)


def lay_stack(context: Context, blocks: Iterable[Block], width: float) -> Stack:
    return Stack([lay(context, block, width) for block in blocks])


def lay(context: Context, block: Block, width: float) -> LaidBlock:
    """A season's sheets are mostly the very same blocks, which are known again without being read."""
    if isinstance(block, Table) and len(block.rows) > _FEW_ROWS:
        return lay_table(context, block, width)  # A long table seldom comes again.
    known = context.layout.pigeonhole(context, id(block), width)
    if not known:
        lay_new = _lay if isinstance(block, _SELDOM_EQUAL) else _lay_small
        known += lay_new(context, block, width), block  # While the block is kept, no other can have its id.
    laid: LaidBlock = known[0]
    return laid


@cached_per_document(2048)
def _lay_small(context: Context, block: Block, width: float) -> LaidBlock:
    """Equal blocks are laid out once."""
    if isinstance(block, Strip) and context != context.uncolored() and not any(map(uses_accent, block.items)):
        return _lay_small(context.uncolored(), block, width)
    return _lay(context, block, width)


def _lay(context: Context, block: Block, width: float) -> LaidBlock:
    match block:
        case Beside():
            return _lay_beside(context, block, width)
        case RunOn():
            return lay_run_on(context, block, width)
        case Table():
            return lay_table(context, block, width)
        case Heading():
            return lay_heading(context, block, width)
        case Strip():
            return lay_strip(context, block, width)
        case Paragraph():
            return lay_paragraph(context, block, width)
        case Faces():
            return lay_faces(context, block, width)
        case Track():
            return lay_track(context, block, width)
        case Pairs():
            return lay_pairs(context, block, width)
        case Figure():
            return _lay_figure(context, block, width)
        case Gap():
            height = block.height * context.scale
            return LaidBlock(height, lambda _: "", give=height / 2, is_gap=True, stretches=block.stretch)
        case PageBreak():
            return LaidBlock(0, lambda _: "", is_gap=True)


def _lay_figure(context: Context, figure: Figure, width: float) -> LaidBlock:
    height = figure.height * min(context.scale, width / figure.width)

    def draw(room: float) -> str:
        scale = min(room, height) / figure.height
        return context.pen.moved(draw_figure(context, figure, scale), (width - figure.width * scale) / 2, 0)

    return LaidBlock(height, draw, give=height * _FIGURE_GIVE, before=5 * context.scale, after=5 * context.scale)


def _lay_beside(context: Context, beside: Beside, width: float) -> LaidBlock:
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

    return as_one_block(stacks, draw, after=space)
