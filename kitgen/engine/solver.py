"""Solves half-innings and whole games as Markov chains.

Nothing is sampled. The only error is floating point's, and a tail of less than `TAIL` that is cut off.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kitgen.engine.odds import GameOdds, Runs, SideOdds
from kitgen.errors import KitgenError

Array = NDArray[np.float64]

TAIL = 1e-14
TAIL_NOTE = "Scores so high that their chances total less than one in a trillion are left out."
MOST_RUNS = 1000
_MOST_INNINGS = 1000
LONGEST_ORDER = 40


@dataclass(frozen=True, eq=False)
class TurnOdds:
    """One batter's chances, indexed [runs, situation, next situation]. One past the last situation ends the half."""

    passes: Array
    """The next batter comes up."""
    stays: Array | None = None
    """The same batter is still up, as after a stolen base."""


def half_inning(turns: Sequence[TurnOdds], start: int = 0, run_cap: int | None = None) -> Array:
    """Chances indexed [lead-off slot, next lead-off slot, runs]."""
    slots = len(turns)
    jumps, size, _ = turns[0].passes.shape  # A play scores from 0 to `jumps` - 1 runs.
    if slots > LONGEST_ORDER:
        raise KitgenError(f"exact odds take a batting order of {LONGEST_ORDER} at most. Give the team a lineup.")
    passes = np.stack([turn.passes for turn in turns])  # [slot, runs, situation, next situation]
    stays = np.stack([0 * turn.passes if turn.stays is None else turn.stays for turn in turns])
    settle = _scoreless_visits(passes[:, 0], stays[:, 0])
    # All of a slot's moves side by side, so that one product takes every step from one number of runs.
    passing, staying = (each.transpose(0, 2, 1, 3).reshape(slots, size, -1) for each in (passes, stays))
    previous = np.arange(slots) - 1
    any_stays = stays.any()

    last = run_cap or MOST_RUNS
    waiting = np.zeros((jumps, slots, slots, size + 1))  # [runs still to add, lead-off slot, slot, situation]
    waiting[0, np.arange(slots), np.arange(slots), start] = 1
    ended: list[Array] = []
    # Each pass settles all that happens at one number of runs, and hands the scoring plays on to later passes.
    while len(ended) < last and (len(ended) % jumps or waiting.sum() > TAIL):
        now = waiting[0]
        visits = (now[..., :size].reshape(slots, -1) @ settle).reshape(slots, slots, size).transpose(1, 0, 2)
        moved = (visits @ passing)[previous]
        if any_stays:
            moved += visits @ staying
        by_runs = moved.reshape(slots, slots, jumps, size + 1).transpose(2, 1, 0, 3)
        ended.append(now[..., size] + by_runs[0, ..., size])
        waiting[:-1] = waiting[1:] + by_runs[1:]
        waiting[-1] = 0
    if len(ended) == last:
        ended.append(waiting.sum(axis=0).sum(axis=2))
        if run_cap is None and not ended[-1].sum() < TAIL:
            raise _endless()
    return np.stack(ended, axis=2)


def _scoreless_visits(passes: Array, stays: Array) -> Array:
    """From each slot and situation, the expected visits to each other before a run scores or the half ends."""
    slots, size = passes.shape[:2]
    step = np.zeros((slots, size, slots, size))
    for slot in range(slots):
        step[slot, :, slot] += stays[slot, :, :size]
        step[slot, :, (slot + 1) % slots] += passes[slot, :, :size]
    try:
        return np.linalg.inv(np.eye(slots * size) - step.reshape(slots * size, -1)).astype(np.float64)
    except np.linalg.LinAlgError:
        raise _endless() from None


def _endless() -> KitgenError:
    return KitgenError("with these players a half-inning may never end. Give every batter a real chance of an out.")


Innings = Callable[[int], Array]
"""One side's half-inning table for each inning, from 1. Any state that carries over can stand for the slot."""

Mixture = Sequence[tuple[float, Innings]]
"""The ways that a side's game can be set up, each with its chance: a pitcher's roll before the game, say."""


def regulation(table: Innings, innings: int) -> Array:
    """Chances indexed [next lead-off slot, runs] once every inning has been played to its end."""
    total: Array = table(1)[0]
    for inning in range(2, innings + 1):
        half = table(inning)
        steps = np.tensordot(half, total, axes=(0, 0))  # [next slot, runs this inning, runs before]
        total = np.zeros((half.shape[1], half.shape[2] + steps.shape[2] - 1))
        for runs in range(half.shape[2]):
            total[:, runs : runs + steps.shape[2]] += steps[:, runs]
        total = total[:, : length_without_tail(total.sum(axis=0))]
    return total


def length_without_tail(chances: Array) -> int:
    """How many of these chances to keep, so that the rest total no more than `TAIL`."""
    return max(int(np.count_nonzero(np.cumsum(chances[::-1]) > TAIL)), 1)


def as_runs(chances: Array) -> Runs:
    return Runs(tuple(np.maximum(chances[: length_without_tail(chances)], 0).tolist()))


def _padded(chances: Array, width: int) -> Array:
    missing = np.zeros((*chances.shape[:-1], width - chances.shape[-1]))
    return np.append(chances, missing, axis=-1)


def _compare(away: Array, home: Array) -> tuple[Array, Array, Array]:
    """Pads both to the same runs, and gives the chance that the home side has more than each number."""
    width = max(away.shape[-1], home.shape[-1])
    away, home = _padded(away, width), _padded(home, width)
    exactly = home.sum(axis=-2)
    at_least = np.cumsum(exactly[..., ::-1], axis=-1)[..., ::-1]
    return away, home, at_least - exactly


def _home_wins(away: Array, home: Array, tables: tuple[Innings, Innings], innings: int) -> tuple[float, float]:
    """The chances of a home win and of extra innings.

    A walk-off changes the score but never the winner, so every half can be played out.
    """
    away, home, more = _compare(away, home)
    wins = float(away.sum(axis=0) @ more)
    tied = away @ home.T  # [the visitors' next lead-off slot, the home side's]
    extras = float(tied.sum())
    for inning in range(innings + 1, _MOST_INNINGS):
        if tied.sum() < TAIL:
            return wins, extras
        away, home, more = _compare(tables[0](inning), tables[1](inning))
        wins += float((tied * (away.sum(axis=1) @ more.T)).sum())
        tied = np.tensordot(np.tensordot(tied, away, axes=(0, 0)), home, axes=((0, 2), (0, 2)))
    if tied.sum() > 1e-9:
        raise KitgenError("with these players a tied game may never end. Give the batters a real chance to score.")
    return wins, extras


class _Setup(NamedTuple):
    """One part of a `Mixture`, with its regulation innings solved."""

    chance: float
    innings: Innings
    regulation: Array


def solve_game(away: Mixture, home: Mixture, innings: int, assumes: Sequence[str]) -> GameOdds:
    """For games in which neither side's chances depend on the score."""
    away_setups = [_Setup(chance, table, regulation(table, innings)) for chance, table in away]
    home_setups = [_Setup(chance, table, regulation(table, innings)) for chance, table in home]
    home_win = extra_innings = 0.0
    for visitors, hosts in product(away_setups, home_setups):
        wins, extras = _home_wins(visitors.regulation, hosts.regulation, (visitors.innings, hosts.innings), innings)
        home_win += visitors.chance * hosts.chance * wins
        extra_innings += visitors.chance * hosts.chance * extras
    return GameOdds(_side_odds(away_setups), _side_odds(home_setups), home_win, extra_innings, (*assumes, TAIL_NOTE))


def _side_odds(setups: Sequence[_Setup]) -> SideOdds:
    return SideOdds(
        first_inning=_mixed([(setup.chance, setup.innings(1)[0]) for setup in setups]),
        regulation=_mixed([(setup.chance, setup.regulation) for setup in setups]),
    )


def _mixed(parts: Sequence[tuple[float, Array]]) -> Runs:
    chances = np.zeros(max(part.shape[1] for _, part in parts))
    for weight, part in parts:
        chances[: part.shape[1]] += weight * part.sum(axis=0)
    return as_runs(chances)
