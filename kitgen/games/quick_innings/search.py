"""Chooses one entry for each row of a chart, so that a sum of the entries' effects comes nearest a target.

The effects are rounded to whole numbers first. Every score is then exact, and every machine makes the same choices.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kitgen.engine.flow import Indexes
from kitgen.engine.solver import Array

_GRAIN = 64
_SHAKEN_ROWS = 5


@dataclass(frozen=True)
class Place:
    """A row: how many ways the dice give it, and the entries that it may take."""

    ways: int
    menu: tuple[int, ...]


class Search:
    def __init__(self, places: Sequence[Place], effects: Array, target: Array) -> None:
        """`effects[entry]` is for one way of the dice. Both are in units of what may be missed."""
        self.places = places
        effects, target = np.rint(effects * _GRAIN), np.rint(target * _GRAIN)
        self.gram, self.pull = effects @ effects.T, effects @ target
        self.ways = np.array([place.ways for place in places], dtype=np.float64)

    def best(self, start: Sequence[int], shakes: int) -> list[int]:
        """Descends, then upsets a few rows and descends again, keeping whatever is better."""
        draw = random.Random(0).random
        best = self._descend(list(start))
        free = [row for row, place in enumerate(self.places) if len(place.menu) > 1]
        for _ in range(shakes if free else 0):
            shaken = list(best)
            for _ in range(_SHAKEN_ROWS):
                row = free[int(draw() * len(free))]
                shaken[row] = self.places[row].menu[int(draw() * len(self.places[row].menu))]
            best = min(best, self._descend(shaken), key=self._cost)
        return best

    def _weights(self, chosen: Sequence[int]) -> Array:
        return np.bincount(chosen, self.ways, len(self.pull)).astype(np.float64)

    def _cost(self, chosen: Sequence[int]) -> float:
        weights = self._weights(chosen)
        return float(weights @ (self.gram @ weights - 2 * self.pull))

    def _moves(self, chosen: Sequence[int]) -> tuple[Indexes, Indexes]:
        """Rows that are alike would offer the same moves, so only the first of them offers any."""
        first = {(self.places[row], chosen[row]): row for row in reversed(range(len(chosen)))}
        moves = [(row, entry) for (place, now), row in first.items() for entry in place.menu if entry != now]
        rows, entries = np.array(moves, dtype=np.intp).reshape(-1, 2).T
        return rows, entries

    def _descend(self, chosen: list[int]) -> list[int]:
        """The league's totals are held so tightly that most gains need two rows to change together."""
        while True:
            rows, new = self._moves(chosen)
            if not len(rows):
                return chosen
            old, ways = np.array(chosen)[rows], self.ways[rows]
            slope = self.gram @ self._weights(chosen) - self.pull
            shifted = (self.gram[new] - self.gram[old]) * ways[:, None]
            each = np.arange(len(rows))
            alone = ways * (2 * (slope[new] - slope[old]) + shifted[each, new] - shifted[each, old])
            steps = np.zeros_like(shifted)
            steps[each, new], steps[each, old] = 2 * ways, -2 * ways
            paired = shifted @ steps.T
            paired += alone
            paired[rows[:, None] == rows] = 0
            partners = paired.argmin(axis=1)
            gains = alone + paired[each, partners]
            first = int(gains.argmin())
            if gains[first] >= 0:
                return chosen
            for move in (partners[first], first):
                chosen[rows[move]] = int(new[move])


def spread_hits(shares: Sequence[float], limits: Sequence[int], wanted: float) -> list[int]:
    """Hits for each row, scattered evenly down the chart and then adjusted until the total is nearest."""
    room = float(np.dot(shares, limits))
    hits, owed = [], 0.0
    for share, limit in zip(shares, limits, strict=True):
        owed += share * limit * wanted / room if room else 0
        hits.append(min(max(round(owed / share), 0), limit) if share else 0)
        owed -= hits[-1] * share
    while True:
        miss = wanted - float(np.dot(shares, hits))
        steps = [(0, 0)] + [
            (row, s) for row, n in enumerate(hits) for s in (-1, 1) if 0 <= n + s <= limits[row] and shares[row]
        ]
        pairs = ((one, two) for one in steps for two in steps if one[0] != two[0] or not two[1])
        best = min(pairs, key=lambda pair: round(abs(miss - sum(shares[row] * step for row, step in pair)), 3))
        if not any(step for _, step in best):
            return hits
        for row, step in best:
            hits[row] += step
