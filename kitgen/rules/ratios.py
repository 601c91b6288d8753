"""A figure that a ruleset makes from counts: some added, some taken away, over some others."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from kitgen.baseball.stats import Number, Statistic, Stats, work_out

Known = Mapping[str, Statistic]


def total_of(names: Iterable[str], stats: Stats, known: Known) -> Number:
    """A count that was not recorded adds nothing."""
    total: Number = 0
    for name in names:
        total += stats[name] if name in stats else work_out(name, stats, known) or 0
    return total


@dataclass(frozen=True)
class Ratio:
    count: tuple[str, ...]
    less: tuple[str, ...] = ()
    per: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.count, *self.less, *self.per)

    @cached_property
    def essential(self) -> tuple[str, ...]:
        """The first count above the line and the first below it must be recorded. Any other may be missing."""
        return (*self.count[:1], *self.per[:1])

    def parts(self, stats: Stats, known: Known) -> tuple[Number, Number] | None:
        """The top and bottom of the fraction, if the line has the essential counts."""
        for name in self.essential:
            if name not in stats and work_out(name, stats, known) is None:
                return None
        top = total_of(self.count, stats, known) - total_of(self.less, stats, known)
        if not self.per:
            return top, 1
        return top, total_of(self.per, stats, known)

    def of(self, stats: Stats, known: Known) -> Fraction | None:
        parts = self.parts(stats, known)
        if parts is None or not parts[1]:
            return None
        return Fraction(*parts)

    def words(self, known: Known) -> str:
        """(H + BB − CS) ÷ PA."""
        top = " + ".join(known[name].label for name in self.count)
        top += "".join(f" − {known[name].label}" for name in self.less)
        bottom = " + ".join(known[name].label for name in self.per)
        if not bottom:
            return top
        return " ÷ ".join(f"({text})" if " " in text else text for text in (top, bottom))
