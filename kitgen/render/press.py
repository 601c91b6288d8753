"""What the layout of one document shares: its pen, its fonts, its notes and all that it has drawn before."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from kitgen.documents.blocks import Align, Style, Text
from kitgen.documents.setup import PrintSetup
from kitgen.render.fonts import FontCase
from kitgen.render.lettering import ANY_NUMBER, SMALLEST, Setting, Typesetter
from kitgen.render.palette import legible
from kitgen.render.pen import Pen

_MOST_REMEMBERED = 6000


class Press:
    def __init__(self, pen: Pen, setup: PrintSetup) -> None:
        self.pen = pen
        self.low_ink = setup.low_ink
        self.notes: dict[str, None] = {}
        self.type = Typesetter(pen, FontCase(setup.fonts, self.notes, setup.faces), self.notes)
        self._memories: defaultdict[Hashable, dict[Any, Any]] = defaultdict(dict)
        self._frames: dict[tuple[str, float, bool], Frame] = {}

    def frame(self, color: str, scale: float = 1, on_card: bool = False) -> "Frame":
        key = (color, scale, on_card)
        if key not in self._frames:
            self._frames[key] = Frame(self, self.pen, self.type, legible(color), scale, on_card)
        return self._frames[key]

    def memory(self, topic: Hashable, most: int = _MOST_REMEMBERED) -> dict[Any, Any]:
        """A cache that starts afresh when it is full, so that a long season does not fill the machine."""
        memory = self._memories[topic]
        if len(memory) > most:
            memory.clear()
        return memory

    def forget(self) -> None:
        """Frames and what they drew refer back to the press, so without this they would wait for the collector."""
        self._memories.clear()
        self._frames.clear()


@dataclass(frozen=True, eq=False)
class Frame:
    """The conditions that a block is laid out under. The press keeps one of each, so identity is a cheap key."""

    press: Press
    pen: Pen
    type: Typesetter
    accent: str
    scale: float
    """Below one where content has to shrink. Type follows it only as far as the smallest legible size."""
    on_card: bool

    def size(self, size: float) -> float:
        return max(SMALLEST, round(size * self.scale, 1))

    def lines(self, most: int) -> int:
        """Nothing in a card's blocks is ever cut short: the card is refused instead."""
        return ANY_NUMBER if self.on_card else most

    def colored(self, color: str | None) -> "Frame":
        return self.press.frame(color, self.scale, self.on_card) if color and color != "accent" else self

    def draw(self, setting: Setting, x: float, baseline: float, align: Align = "left", color: str = "") -> str:
        return self.type.draw(setting, x, baseline, align, self.accent, color)

    def centred(self, text: Text, style: Style, size: float, x: float, y: float, width: float, color: str = "") -> str:
        """One line with its middle on the point."""
        setting = self.type.fit(text, style, size, width)
        return self.draw(setting, x, setting.centred_on(y), "center", color)
