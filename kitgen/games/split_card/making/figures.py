"""Turns a figure that the card maker has worked out into a rating, by the ruleset's own bands and scales."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import floor
from typing import Any

from kitgen.rules.conditions import clamp
from kitgen.rules.ratings import Rating
from kitgen.rules.ruleset import Ruleset


def default_ratings(rules: Ruleset, kind: str) -> dict[str, Any]:
    """Those of an average batter, pitcher or team."""
    return {key: rating.default for key, rating in rules.ratings[kind].items()}


@dataclass
class Figures:
    """One player's ratings as they are gathered. Those that his team file gives are kept."""

    known: Mapping[str, Rating]
    given: Mapping[str, Any]
    ratings: dict[str, Any] = field(default_factory=dict)
    stand_ins: dict[str, str] = field(default_factory=dict)

    def set(self, key: str, value: Any) -> None:
        self.ratings[key] = self.given.get(key, value)

    def rate(self, key: str, figure: float | None, needs: str = "") -> None:
        """With no figure he takes the default, and is labelled as lacking what it `needs`."""
        rating = self.known[key]
        if figure is None:
            self.default(key, rating.default, needs)
        elif rating.bands:
            self.set(key, rating.bands.rate(figure))
        else:
            nearest = floor(figure * float(rating.times) + float(rating.plus) + 0.5)
            self.set(key, clamp(nearest, rating.least, rating.most))

    def default(self, key: str, value: Any, needs: str) -> None:
        """Sets a value that stands in for want of what it `needs`."""
        self.set(key, value)
        if needs and key not in self.given:
            self.stand_ins[key] = f"the default, for want of {needs}"
