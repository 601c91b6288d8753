"""What a renderer hands back."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rendered:
    data: bytes
    notes: tuple[str, ...] = ()
    """What the user should know: a letter that no font has, or text that was cut short."""
    pages: int = 0
    starts: tuple[int, ...] = ()
    """The page on which each sheet begins."""
