"""The size of a booklet's page: half of the user's paper, so that it can be folded from it."""

from dataclasses import dataclass

from kitgen.documents.stock import INCH, MM

_HALVES = {"letter": (5.5 * INCH, 8.5 * INCH), "a4": (148 * MM, 210 * MM)}


@dataclass(frozen=True)
class Page:
    """In points."""

    width: float
    height: float
    text_width: float = 306
    """About 65 characters of the text face."""
    top: float = 42
    bottom: float = 50
    frame: float = 30
    """The cover's margin."""
    back_margin: float = 34
    plate_margin: float = 17
    """Two poker cards at true size leave no more than this on half a Letter sheet."""

    @property
    def side(self) -> float:
        return (self.width - self.text_width) / 2

    @property
    def back_width(self) -> float:
        return self.width - 2 * self.back_margin

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.bottom

    @property
    def overhang(self) -> float:
        """How far cards and sheets may stand out from the text on each side."""
        return self.side - self.plate_margin + 1

    @property
    def plate_width(self) -> float:
        return self.text_width + 2 * self.overhang


def half_of(paper: str) -> Page:
    return Page(*_HALVES[paper])
