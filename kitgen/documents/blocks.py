"""The blocks that cards, sheets and booklets are made of. Sizes are in points. Text is never markup."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kitgen.documents.figures import Figure, Icon

Align = Literal["left", "center", "right"]
Style = Literal["plain", "bold", "muted", "label", "italic", "accent", "display", "written"]
"""`label` is small, bold and grey; `display` is the headline face; `written` stands for a scorer's pencil."""


class Span(NamedTuple):
    """A named tuple, like a column and a row, because a season builds and hashes them by the hundred thousand."""

    text: str
    style: Style = "plain"
    underline: bool = False
    raised: bool = False


Text = str | tuple[Span, ...]


@dataclass(frozen=True)
class Cell:
    """Whatever is None here is taken from the column."""

    text: Text = ""
    style: Style | None = None
    align: Align | None = None
    icon: Icon | None = None
    """Drawn before the text; a `ScoringDiamond` is drawn behind it."""
    span: int = 1
    shaded: bool = False


class Column(NamedTuple):
    heading: str = ""
    width: float = 0
    """The least it takes."""
    flex: float = 0
    """Its share of the width that is left over."""
    align: Align = "left"
    style: Style = "plain"
    size: float | None = None
    group: str = ""
    """A heading above the heading, shared by neighbours that have the same one."""
    shaded: bool = False
    boxed: bool = False
    """Ruled on both sides, for writing in."""
    halved: bool = False
    """A faint rule divides each body row, so that a substitute has the lower half."""
    heavy_rule: bool = False
    """A strong rule on its left."""
    wrap: bool = False
    """Long text takes more lines, and the row grows. Otherwise it shrinks to fit."""
    icon: Icon | None = None
    """Drawn in each body cell that has no icon of its own."""


class Row(NamedTuple):
    """Cells left off the end are empty."""

    cells: tuple[Cell | str, ...] = ()
    kind: Literal["body", "total", "heading"] = "body"
    height: float | None = None


@dataclass(frozen=True)
class Table:
    """A chart, a scoring grid or a form. A long one breaks across pages with its headings repeated."""

    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    look: Literal["banded", "ruled", "bare"] = "banded"
    size: float = 10
    row_height: float = 16
    max_row_height: float | None = None
    """If given, the body rows grow up to this to fill the page or card. On a card they also shrink to fit."""
    sub_line: bool = False
    """Unboxed text stands at the top of each body row, leaving room below it for a substitute."""
    color: str | None = None
    marked: tuple[tuple[int, int | None], ...] = ()
    """What came up in play: a row and a column, or None for the whole row."""
    titles_vary: bool = False
    """Its first heading and its groups' names differ from page to page, so the drawing that pages share omits them."""


@dataclass(frozen=True)
class Heading:
    """Stays with the block after it.

    Level 1 has a heavy rule above; level 2 titles a chart; level 3 is a small grey label in capitals,
    whose `detail` follows it after a dot. `aside` stands at the right: bold at level 3, plain otherwise.
    """

    text: str
    detail: str = ""
    aside: Text = ""
    level: Literal[1, 2, 3] = 2
    color: str | None = None


@dataclass(frozen=True)
class Paragraph:
    text: Text
    style: Style = "plain"
    align: Align = "left"
    size: float = 9.5


@dataclass(frozen=True)
class Faces:
    """Every face of one die in a row, with the ones that succeed filled in: "vs left … Swing on 1–3"."""

    faces: tuple[int, ...]
    lit: frozenset[int]
    label: str = ""
    summary: str = ""
    marked: int | None = None
    """The face that came up in play."""


@dataclass(frozen=True)
class Track:
    """A label and a row of circles to tick off or cover with a coin."""

    label: str
    marks: tuple[str, ...]


@dataclass(frozen=True)
class Pairs:
    """Labelled values spread evenly in a row, each label above its value. An empty value is a line to write on."""

    pairs: tuple[tuple[str, Text], ...]
    size: float = 9.5


@dataclass(frozen=True)
class Strip:
    """A label, then short items that flow in columns: BENCH  Buford 36/49  Motton 29/35 …"""

    label: str
    items: tuple[Text, ...]
    per_line: int = 6
    size: float = 8


@dataclass(frozen=True)
class RunOn:
    """A label and short items as running text, for a space too narrow for a strip. No item is broken or underlined."""

    label: str
    items: tuple[Text, ...]
    size: float = 8


@dataclass(frozen=True)
class Gap:
    height: float = 8
    stretch: bool = False
    """Takes whatever height is left once the tables have grown."""


@dataclass(frozen=True)
class PageBreak:
    pass


@dataclass(frozen=True)
class Beside:
    """Stacks of blocks side by side. It is never split across pages."""

    stacks: tuple[tuple["Block", ...], ...]
    weights: tuple[float, ...] = ()
    gutter: float = 18

    def widths(self, width: float, gutter: float) -> list[float]:
        """Of each stack, when all share `width` and stand `gutter` apart."""
        weights = self.weights or (1,) * len(self.stacks)
        room = width - gutter * (len(weights) - 1)
        whole = sum(weights)
        return [room * weight / whole for weight in weights]


Block = Table | Heading | Paragraph | Faces | Track | Pairs | Strip | RunOn | Gap | PageBreak | Beside | Figure
