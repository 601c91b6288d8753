"""Fits a Runs Table to a league.

An inning's points do not depend on the table, so their chances are worked out once and the search is instant. It is
on the path of every season packet, so it does without NumPy, and it uses only arithmetic that every machine rounds
alike.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import fsum, prod
from operator import mul

from kitgen.baseball.stats import BUNCHING
from kitgen.baseball.teams import League
from kitgen.engine.ballgame import OUTS
from kitgen.frames.points.plays import OUTCOMES, OVER, Inning, PointsPlay, advance, every_inning
from kitgen.frames.points.table import RunsTable

Contest = tuple[float, Mapping[PointsPlay, float]]
"""One club's bats against one kind of pitching: its share of the league's innings, and the chances of a turn."""

_FEWEST_INNINGS = 150
_LISTED_RUNS = 6
MOST_POINTS_AN_INNING = 600
_NEGLIGIBLE = 2e-7
# What the search minimises, beside the error in the share of innings with each number of runs.
_MEAN_WEIGHT, _UNEVEN_WEIGHT = 30, 2e-5


def runs_an_inning(league: League, innings: int) -> Fraction | None:
    """The league's real scoring, if its clubs record enough of it. `innings` is the length of a game."""
    runs = outs = 0
    for team in league.teams:
        played = team.stat("outs") or OUTS * innings * (team.stat("g") or 0)
        scored = team.stat("r")
        if played and scored is not None:
            runs += int(scored)
            outs += int(played)
    if not runs or outs < OUTS * _FEWEST_INNINGS:
        return None
    return Fraction(OUTS * runs, outs)


def points_chances(contests: Iterable[Contest], double_plays: bool) -> list[float]:
    """The chance of each total in an inning, with every batter drawn at random from his club."""
    totals = [0.0] * MOST_POINTS_AN_INNING
    for share, plays in contests:
        if double_plays or any(play.points and OUTCOMES[play.outcome].out for play in plays):
            _add_contest(totals, share, plays, double_plays)
        else:
            _add_plain_contest(totals, share, plays)
    return totals


def _add_plain_contest(totals: list[float], share: float, plays: Mapping[PointsPlay, float]) -> None:
    """A quicker way, for when an out is only ever one out.

    The batters who bank points in an inning are then a negative binomial count. So the chance of each total follows
    from those of the lower totals, by Panjer's recursion.
    """
    out = fsum(chance for play, chance in plays.items() if OUTCOMES[play.outcome].out)
    if not out:
        return
    banked: dict[int, float] = defaultdict(float)
    for play, chance in plays.items():
        if play.points:
            banked[play.points] += chance
    counted = out + fsum(banked.values())  # A safe batter with no points only delays the next one.
    gains = [(points, (OUTS - 1) * points, chance / counted) for points, chance in sorted(banked.items())]
    ended = [share * prod([out / counted] * OUTS)]
    unfinished = share
    for total in range(MOST_POINTS_AN_INNING):
        if total:
            ways = 0.0
            for points, weight, chance in gains:
                if points <= total:
                    ways += (total + weight) * chance * ended[total - points]
            ended.append(ways / total)
        totals[total] += ended[total]
        unfinished -= ended[total]
        if unfinished < _NEGLIGIBLE:
            return


def _add_contest(totals: list[float], share: float, plays: Mapping[PointsPlay, float], double_plays: bool) -> None:
    """Pushes this contest's share of the innings along a list, until next to none of them is unfinished.

    The list has a stretch for the present total of points, and one for each total that a play could make of it.
    A stretch has a place for each state, and one last for "over".
    """
    steps = [_steps(here, ends, plays.values()) for here, ends in enumerate(_ends(tuple(plays), double_plays))]
    stretch = len(steps) + 1
    most_points = max(play.points for play in plays)
    waiting = [share] + [0.0] * (stretch * (most_points + 1))
    unfinished = share
    for points in range(MOST_POINTS_AN_INNING):
        for here, onward in enumerate(steps):
            if mass := waiting[here]:
                for there, chance in onward:
                    waiting[there] += mass * chance
        ended = waiting[stretch - 1]
        waiting = waiting[stretch:] + [0.0] * stretch
        totals[points] += ended
        unfinished -= ended
        if unfinished < _NEGLIGIBLE:
            return


def _steps(here: int, ends: Sequence[int], chances: Iterable[float]) -> list[tuple[int, float]]:
    """Plays that lead to the same place are one step. A play that changes nothing only delays the next one."""
    merged: dict[int, float] = {}
    for there, chance in zip(ends, chances, strict=True):
        merged[there] = merged.get(there, 0) + chance
    leaving = 1 - merged.pop(here, 0)
    if leaving <= 0:
        return []
    return [(there, chance / leaving) for there, chance in merged.items()]


@lru_cache(maxsize=256)
def _ends(plays: tuple[PointsPlay, ...], double_plays: bool) -> list[list[int]]:
    """For each state of an inning, the place in the list that each play leads to."""
    innings = sorted(every_inning(plays, double_plays), key=_progress)
    places = {inning: place for place, inning in enumerate([*innings, OVER])}

    def end(inning: Inning, play: PointsPlay) -> int:
        after, gain = advance(inning, play, double_plays)
        return gain * len(places) + places[after]

    return [[end(inning, play) for play in plays] for inning in innings]


def _progress(inning: Inning) -> tuple[int, ...]:
    """An order in which a play that gains no points never leads backwards."""
    return inning.outs, -inning.lost, inning.can_double, -(inning.runner or 0)


def fit_table(chances: Sequence[float], runs: float) -> RunsTable | None:
    """The table that gives these runs an inning, in ones and bunches as baseball does. None if nobody can score."""
    search = _TableSearch(chances, runs)
    if search.reaching(1) < _NEGLIGIBLE:
        return None
    return RunsTable(min(search.tables((), runs), key=search.cost))


class _TableSearch:
    """The Runs Tables that are worth trying, as their thresholds, and how badly each misses."""

    def __init__(self, chances: Sequence[float], runs: float) -> None:
        self.runs = runs
        self.out_of_reach = len(chances)
        from_the_top = list(accumulate(reversed(chances)))
        self.at_least = [*reversed(from_the_top), 0.0]
        self.onward = 1 - BUNCHING / (1 + BUNCHING * runs)
        """In real baseball, the chance that an inning with a run in has another."""
        first_run = runs * (1 - self.onward)
        self.real = list(accumulate([self.onward] * (_LISTED_RUNS - 1), mul, initial=first_run))
        """The share of real innings with at least one run, at least two, and so on."""

    def reaching(self, points: int) -> float:
        """The share of innings with at least that many points."""
        return self.at_least[min(points, self.out_of_reach)]

    def tables(self, chosen: tuple[int, ...], owed: float) -> Iterator[tuple[int, ...]]:
        """Each threshold lies near the one that would give its share of the runs that are still owed."""
        if len(chosen) == _LISTED_RUNS:
            yield chosen
            return
        wanted = max(owed, self.runs / 200) * (1 - self.onward)
        nearest = next((points for points, share in enumerate(self.at_least) if share <= wanted), self.out_of_reach)
        lowest = min(nearest - 2, self.out_of_reach - 3)
        lowest = max(lowest, max(chosen, default=0) + 1)
        for points in range(lowest, lowest + 3):
            yield from self.tables((*chosen, points), owed - self.reaching(points))

    def cost(self, table: tuple[int, ...]) -> float:
        shares = [self.reaching(points) for points in table]
        steps = [high - low for low, high in pairwise(table)]
        unlisted_runs = fsum(self.at_least[table[-1] + steps[-1] :: steps[-1]])
        miss = fsum(shares) + unlisted_runs - self.runs
        shape = fsum((share - real) * (share - real) for share, real in zip(shares, self.real, strict=True))
        uneven = sum((step - following) ** 2 for step, following in pairwise(steps))
        return _MEAN_WEIGHT * miss * miss + shape + _UNEVEN_WEIGHT * uneven
