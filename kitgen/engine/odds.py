"""The exact odds of a whole game, as plain values."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Runs:
    chances: tuple[float, ...]
    """The chance of exactly 0 runs, 1 run, and so on."""

    @property
    def mean(self) -> float:
        return sum(runs * chance for runs, chance in enumerate(self.chances))


@dataclass(frozen=True)
class SideOdds:
    first_inning: Runs
    regulation: Runs
    """Every regulation inning played to three outs."""


@dataclass(frozen=True)
class GameOdds:
    away: SideOdds
    home: SideOdds
    home_win: float
    extra_innings: float
    assumes: tuple[str, ...] = ()
