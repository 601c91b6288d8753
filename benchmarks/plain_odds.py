"""The yardstick for `kitgen odds`: one whole game solved the plain way with icepool. It is not to be tuned.

Each side has nine batters with six outcomes each, in 216ths. Runs are capped at 30. Regulation is exact, and extra
innings are summed in floats.
"""

import sys
from collections import Counter
from itertools import product

from icepool import Die

MOST_RUNS = 30
SLOTS = 9
OUT, WALK = -1, 0


def order(power: int) -> list[Die]:
    """Out, walk, and hits of one to four bases, weakening down the order."""
    reaching = [
        {WALK: 25 - slot, 1: 38 - slot % 5, 2: 11 - slot // 4, 3: 1, 4: power + slot * 5 % 9} for slot in range(SLOTS)
    ]
    return [Die({OUT: 216 - sum(ways.values()), **ways}) for ways in reaching]


def after(state: tuple[int, int, int, int], result: int) -> tuple[int, int, int, int]:
    outs, bases, slot, runs = state
    if result == OUT:
        outs += 1
    else:
        bases = bases | (bases + 1) if result == WALK else (2 * bases + 1) << (result - 1)
        runs += (bases // 8).bit_count()
    over = outs == 3 or runs >= MOST_RUNS
    return 3 if over else outs, 0 if over else bases % 8, (slot + 1) % SLOTS, min(runs, MOST_RUNS)


def half_inning(batters: list[Die], first: int) -> Die:
    """Runs, and who leads off next."""

    def turn(state: tuple[int, int, int, int]) -> object:
        return state if state[0] == 3 else batters[state[2]].map(lambda result: after(state, result))

    ended = Die([(0, 0, first, 0)]).map(turn, star=False, repeat=MOST_RUNS + 6)
    return ended.map(lambda state: (state[3], state[2]), star=False).simplify()


def regulation(halves: list[Die], innings: int) -> Die:
    def inning(so_far: int, first: int) -> Die:
        return halves[first].map(lambda runs, following: (min(so_far + runs, MOST_RUNS), following), star=True)

    return Die([(0, 0)]).map(inning, star=True, repeat=innings)


def settle(away: Die, home: Die) -> tuple[float, Counter[tuple[int, int]]]:
    """The chance that the home side is ahead, and of each pair of lead-off men if it is level."""
    chances = [[(*end, ways / die.denominator()) for end, ways in die.items()] for die in (away, home)]
    ahead, level = 0.0, Counter[tuple[int, int]]()
    for (away_runs, away_next, p), (home_runs, home_next, q) in product(*chances):
        if home_runs > away_runs:
            ahead += p * q
        elif home_runs == away_runs:
            level[away_next, home_next] += p * q
    return ahead, level


def home_win(innings: int = 9) -> float:
    away, home = ([half_inning(batters, first) for first in range(SLOTS)] for batters in (order(2), order(3)))
    wins, level = settle(regulation(away, innings), regulation(home, innings))
    extra = {(a, h): settle(away[a], home[h]) for a, h in product(range(SLOTS), repeat=2)}
    while level.total() > 1e-15:
        still = Counter[tuple[int, int]]()
        for slots, chance in level.items():
            wins += chance * extra[slots][0]
            still.update({following: chance * share for following, share in extra[slots][1].items()})
        level = still
    return wins


if __name__ == "__main__":
    print(f"The home side wins {home_win(1 if '--quick' in sys.argv else 9):.12f}")
