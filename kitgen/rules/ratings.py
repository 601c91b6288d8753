"""How a statistic becomes a rating."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from kitgen.baseball.stats import BATTING, PITCHING, TEAM, Number, Statistic, Stats, round_half_up, work_out
from kitgen.errors import Place
from kitgen.rules.conditions import Modifier, clamp
from kitgen.rules.ratios import Ratio
from kitgen.wording import listed

STATISTICS = {"batter": BATTING, "pitcher": PITCHING, "team": TEAM}


@dataclass(frozen=True)
class Bands:
    """Each edge is the lowest figure in its band. A figure under the first edge joins the first band."""

    edges: tuple[Fraction, ...]
    ratings: tuple[int | str, ...]
    toward_middle: bool = False
    """A value on an edge takes the band that is nearer the middle one instead."""

    def rate(self, value: Number | float) -> int | str:
        """A float is an estimate, so it is held against the floats that are nearest the edges."""
        edges = self._float_edges if isinstance(value, float) else self.edges
        band = bisect_right(edges, value) - 1
        if self.toward_middle and band > len(edges) // 2:
            band = bisect_left(edges, value) - 1
        return self.ratings[max(band, 0)]

    @cached_property
    def _float_edges(self) -> tuple[float, ...]:
        return tuple(map(float, self.edges))


@dataclass(frozen=True)
class Rating:
    """With no `statistic`, the game's own code or the team file supplies it."""

    key: str
    label: str
    statistic: str | None = None
    """Its name. For a `ratio`, that is its formula in words."""
    ratio: Ratio | None = None
    versus_league: Literal["ratio", "difference", "z"] | None = None
    places: int | None = None
    bands: Bands | None = None
    times: Fraction = Fraction(1)
    plus: Fraction = Fraction(0)
    truncate: bool = False
    modifiers: tuple[Modifier, ...] = ()
    least: int | None = None
    most: int | None = None
    words: tuple[int | str, ...] = ()
    default: int | str | None = None
    better: Literal["higher", "lower", "neither"] | None = None
    place: Place | None = None

    def source(self, kind: str) -> Statistic:
        """How its statistic is printed."""
        if self.ratio is None:
            return STATISTICS[kind][self.statistic or ""]
        return Statistic(self.statistic or "", places=3 if self.ratio.per else 0)

    def figure(self, stats: Stats, kind: str) -> Number | None:
        """Its statistic, from a line of counts."""
        if self.ratio:
            return self.ratio.of(stats, STATISTICS[kind])
        if self.statistic:
            return work_out(self.statistic, stats, STATISTICS[kind])
        return None

    def of(self, value: Number) -> int | str:
        """The rating before its modifiers."""
        if self.places is not None:
            value = round_half_up(value, self.places)
        if self.bands:
            return self.bands.rate(value)
        # In whole numbers, since fractions are slow and a season rates thousands.
        times, plus = self.times, self.plus
        bottom = value.denominator * times.denominator
        top = value.numerator * times.numerator * plus.denominator + plus.numerator * bottom
        bottom *= plus.denominator
        return top // bottom if self.truncate else (2 * top + bottom) // (2 * bottom)

    @cached_property
    def values(self) -> tuple[int | str, ...]:
        """Every value that it can take, or nothing if it is any whole number."""
        if self.words:
            return self.words
        if self.bands:
            return self._banded_values(self.bands)
        if self.least is None or self.most is None:
            return ()
        return tuple(range(self.least, self.most + 1))

    def _banded_values(self, bands: Bands) -> tuple[int | str, ...]:
        """The bands' own ratings, what the modifiers can make of them, and the default."""
        values = dict.fromkeys(bands.ratings)
        for modifier in self.modifiers:
            if isinstance(modifier.amount, int):
                step = modifier.sign * modifier.amount
                values |= dict.fromkeys(value + step for value in values if isinstance(value, int))
        held = [clamp(value, self.least, self.most) if isinstance(value, int) else value for value in values]
        if self.default is not None:
            held.append(self.default)
        return tuple(dict.fromkeys(held))

    @property
    def floor(self) -> int | None:
        """The least that it can be, if that is known. No count or plain rate is below zero."""
        can_fall = self.versus_league in ("difference", "z") or self.modifiers or self.times < 0
        if self.least is not None or can_fall or self.statistic in (None, "clutch", "rtot", "ops_plus"):
            return self.least
        if self.ratio and self.ratio.less:
            return None
        floor = int(self.of(0))
        return min(floor, self.default) if isinstance(self.default, int) else floor

    @property
    def is_number(self) -> bool:
        return all(isinstance(value, int) for value in self.values)

    def allows(self, value: int | str) -> bool:
        if not self.values:
            return isinstance(value, int)
        return value in self.values

    @property
    def range_in_words(self) -> str:
        numbers = sorted(value for value in self.values if isinstance(value, int))
        if len(numbers) > 3 and len(self.values) == numbers[-1] - numbers[0] + 1:
            return f"a whole number from {numbers[0]} to {numbers[-1]}"
        return listed(map(str, self.values), "or") or "a whole number"
