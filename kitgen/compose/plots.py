"""Plots, drawn as figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from kitgen.documents.figures import Box, Figure, Label, Path, Shape

_LEFT, _TOP, _FOOT = 26, 18, 24


@dataclass(frozen=True)
class Series:
    label: str
    chances: Sequence[float]
    color: str = "accent"


def run_bars(series: Sequence[Series], axis: str, width: float, height: float) -> Figure:
    """The chance of each number of runs. The first series is solid and the second hollow, for greyscale."""
    count = min(max(_bars_needed(each.chances) for each in series), 21)
    bars = [
        [*each.chances[: count - 1], *[0.0] * (count - 1 - len(each.chances)), sum(each.chances[count - 1 :])]
        for each in series
    ]
    highest = max(map(max, bars))
    step = next(step for step in (0.02, 0.05, 0.1, 0.25) if highest <= 4.001 * step)
    lines = max(ceil(highest / step), 1)
    floor, pitch = height - _FOOT, (width - _LEFT) / count
    scale = (floor - _TOP) / (lines * step)
    shapes: list[Shape] = []
    for line in range(lines + 1):
        y = floor - line * step * scale
        shapes += [
            Path(((_LEFT, y), (width, y)), "rule", weight=0.4),
            Label(_LEFT - 4, y + 2.5, f"{line * step:.0%}", 7, align="right", color="muted"),
        ]
    thickness = pitch * 0.76 / len(series)
    for index, (each, chances) in enumerate(zip(series, bars, strict=True)):
        fill = "paper" if index % 2 else each.color
        for runs, chance in enumerate(chances):
            x = _LEFT + pitch * (runs + 0.12) + index * thickness
            shapes.append(Box(x, floor - chance * scale, thickness - 0.8, chance * scale, each.color, fill, 0.6))
        x = _LEFT + index * (width - _LEFT) / len(series)
        shapes += [
            Box(x, 2, 7, 7, each.color, fill, 0.6),
            Label(x + 11, 8.5, each.label, 8, max_width=(width - _LEFT) / len(series) - 16),
        ]
    for runs in range(count):
        shapes.append(
            Label(_LEFT + pitch * (runs + 0.5), floor + 9, f"{runs}{'+' * (runs == count - 1)}", 7, align="center")
        )
    shapes.append(Label((_LEFT + width) / 2, height - 3, axis, 7.5, align="center", color="muted"))
    return Figure(width, height, tuple(shapes))


def _bars_needed(chances: Sequence[float]) -> int:
    return next(runs for runs in range(4, len(chances) + 5) if sum(chances[runs:]) < 0.02) + 1
