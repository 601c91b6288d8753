"""A team as one game sees it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import Any

from kitgen.baseball.players import Batter, Player
from kitgen.baseball.teams import Entry, League, Team
from kitgen.rules.rosters import Roster


@dataclass(frozen=True)
class Rated:
    ratings: Mapping[str, Any] = field(default_factory=dict)
    """Whole numbers, words, or charts."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """For each rating that did not come from its true statistic, what was used instead."""


@dataclass(frozen=True, eq=False)
class RatedTeam:
    entry: Entry
    roster: Roster
    own: Rated
    """The team's own ratings."""
    rater: Callable[[Player], Rated]
    noter: Callable[[], Iterable[str]] = tuple
    """Works out the `notes`. That may take everyone's ratings, so it waits until they are asked for."""
    of: Callable[[Player], Rated] = field(init=False, repr=False)
    """Anyone can be rated, on the roster or not: a real lineup may hold a man who played one game."""
    facts: Callable[[Player], Mapping[str, Any]] = field(init=False, repr=False)
    """What a chart may read of him. A hand that is not known counts as right."""

    def __post_init__(self) -> None:
        # Each player is worked out once. Every turn of a game asks again, so these are look-ups and not methods.
        of = cache(self.rater)
        object.__setattr__(self, "of", of)
        object.__setattr__(self, "facts", cache(partial(_facts, of)))

    @cached_property
    def notes(self) -> tuple[str, ...]:
        return tuple(self.noter())

    @property
    def team(self) -> Team:
        return self.entry.team

    @property
    def league(self) -> League:
        return self.entry.league


def _facts(rated: Callable[[Player], Rated], player: Player) -> Mapping[str, Any]:
    return {**_hand(player), **rated(player).ratings}


def _hand(player: Player) -> dict[str, str]:
    if isinstance(player, Batter):
        return {"bats": player.bats or "R"}
    return {"throws": player.throws or "R"}
