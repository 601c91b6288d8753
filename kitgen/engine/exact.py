"""Exact odds of a single play, as fractions."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from math import gcd
from typing import Any, TypeVar

from kitgen.engine.chance import Chance, Procedure
from kitgen.errors import KitgenError
from kitgen.rules.charts import Cell, Chart, Lookup, Result, destination
from kitgen.rules.conditions import ROLL_FACTS, Fact, Facts
from kitgen.rules.dice import Dice
from kitgen.rules.latest_roll import LatestRoll
from kitgen.rules.ruleset import Ruleset

Ending = TypeVar("Ending", bound=Hashable)
_Ways = dict[Cell, int]
"""Each cell's chance is its share of the total. Whole numbers are many times quicker than fractions."""
_CERTAIN = Fraction(1)
_MOST_CHARTS = 5000
_MOST_KEPT = 8192
"""Enough for several seasons' cards. An open game meets new ones for as long as the program runs."""


def cell_odds(lookup: Lookup) -> dict[Cell, Fraction]:
    """One roll's chances."""
    if lookup.dice is None:
        return {lookup.cells[0]: Fraction(1)}
    ways: dict[Cell, int] = defaultdict(int)
    for roll, cell in lookup.cells.items():
        ways[cell] += lookup.dice.ways[roll]
    return {cell: Fraction(count, lookup.dice.combinations) for cell, count in ways.items()}


def rough_cell_odds(lookup: Lookup) -> list[tuple[Cell, float]]:
    """The same in floating point, which is much faster. A cell may be listed more than once."""
    dice = lookup.dice
    if dice is None:
        return [(lookup.cells[0], 1.0)]
    return [(cell, sum(map(dice.ways.__getitem__, rolls)) / dice.combinations) for rolls, cell in lookup.ranges()]


class ChartOdds:
    """The chance of each outcome that a chart leads to, cached by the facts that it reads."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self.latest_roll = LatestRoll(rules.charts)
        self._reads: dict[Chart, tuple[Fact, ...]] = {}
        self._odds: dict[Hashable, dict[Result, Fraction]] = {}

    def __call__(self, chart: str | Chart, facts: Facts) -> dict[Result, Fraction]:
        if isinstance(chart, str):
            chart = self._rules.charts[chart]
        key = self.key(chart, facts)
        odds = self._odds.get(key)
        if odds is None:
            if len(self._odds) >= _MOST_KEPT:
                self._odds, self._reads = {}, {}
                self.latest_roll = LatestRoll(self._rules.charts)
            odds = self._odds[key] = self._solve(chart, facts)
        return odds

    def key(self, chart: Chart, facts: Facts) -> Hashable:
        """Equal for two situations that this chart cannot tell apart."""
        reads = self._reads.get(chart)
        if reads is None:
            own = [fact for inner in chart.nested() for fact in inner.reads if fact not in ROLL_FACTS]
            own += sorted(self.latest_roll.needs(chart))
            onward = self._rules.facts_read(result.name for result in chart.results())
            reads = self._reads[chart] = tuple(dict.fromkeys([*own, *onward]))
        key: list[Hashable] = [chart]
        for scope, name in reads:
            # A card's chart may go unread in this situation, and with it the facts that only it needs.
            value = facts.get(scope, {}).get(name)
            if isinstance(value, Chart):
                value = self.key(value, facts)
            key.append(value)
        return tuple(key)

    def _solve(self, start: Chart, facts: Facts) -> dict[Result, Fraction]:
        """Removes the charts one by one from the graph, which handles "roll again" exactly."""
        leads = self._graph(start, facts)
        from_start: _Ways = {start: 1}
        for chart in list(leads):
            exits = leads.pop(chart)
            exits.pop(chart, 0)  # Rolling again leaves the other ways in the same proportions.
            if not exits:
                name = chart.name or start.name
                raise KitgenError(f"chart {name}: it keeps leading back to itself. Give it a way out.", chart.place)
            for others in (from_start, *leads.values()):
                if chart in others:
                    _pass_through(others, chart, exits)
        total = sum(from_start.values())
        return {cell: Fraction(ways, total) for cell, ways in from_start.items() if isinstance(cell, Result)}

    def _graph(self, start: Chart, facts: Facts) -> dict[Chart, _Ways]:
        """For each chart that can come up, where one roll on it leads."""
        leads: dict[Chart, _Ways] = {}
        found = [start]
        for chart in found:
            exits = leads[chart] = {}
            for cell, ways in _stretches(self.latest_roll.lookup(chart, facts)):
                onward = destination(cell, self._rules.charts)
                exits[onward] = exits.get(onward, 0) + ways
                if not isinstance(onward, Result) and onward not in found:
                    found.append(onward)
            if len(found) > _MOST_CHARTS:
                raise chart.error("its rolls build on each other without end. Give it a way out.")
        return leads


def _stretches(lookup: Lookup) -> list[tuple[Cell, int]]:
    """Each run of rolls that have the very same cell, with its number of ways. A cell may be listed more than once."""
    if lookup.dice is None:
        return [(lookup.cells[0], 1)]
    ways = lookup.dice.ways
    stretches: list[tuple[Cell, int]] = []
    for roll, cell in lookup.cells.items():
        if stretches and stretches[-1][0] is cell:
            stretches[-1] = (cell, stretches[-1][1] + ways[roll])
        else:
            stretches.append((cell, ways[roll]))
    return stretches


def _pass_through(ways: _Ways, chart: Chart, exits: _Ways) -> None:
    """Shares the ways that lead to a chart among its exits. All are multiplied up, so that the shares are whole."""
    entering, leaving = ways.pop(chart), sum(exits.values())
    common = gcd(entering, leaving)
    entering, multiple = entering // common, leaving // common
    if multiple > 1:
        for cell, count in ways.items():
            ways[cell] = count * multiple
    for cell, count in exits.items():
        ways[cell] = ways.get(cell, 0) + entering * count


class _Branching(Chance):
    """Takes the branches on `path`, then the first of each new fork, and notes the forks for later."""

    def __init__(self, odds: ChartOdds, path: Sequence[Any], chance: Fraction) -> None:
        self.odds = odds
        self.path = list(path)
        self.chance = chance
        self.depth = 0
        self.untaken: list[tuple[list[Any], Fraction]] = []

    def consult(self, chart: str | Chart, facts: Facts) -> Result:
        result: Result = self._fork(lambda: list(self.odds(chart, facts).items()))
        return result

    def carry_out(self, procedure: Procedure, facts: Facts) -> Result:
        result: Result = self._fork(lambda: list(procedure.odds(facts).items()))
        return result

    def roll(self, dice: Dice, title: str, who: str = "") -> int:
        roll: int = self._fork(lambda: [(roll, dice.chance([roll])) for roll in dice.ways])
        return roll

    def _fork(self, branches: Callable[[], list[tuple[Any, Fraction]]]) -> Any:
        if self.depth == len(self.path):
            (first, chance), *rest = branches()
            self.untaken += [([*self.path, branch], self.chance * share) for branch, share in rest]
            self.path.append(first)
            self.chance *= chance
        self.depth += 1
        return self.path[self.depth - 1]


def every_way(odds: ChartOdds, play: Callable[[Chance], Ending]) -> dict[Ending, Fraction]:
    """Runs `play` once for each way that its rolls can fall. It must change nothing, and must not loop."""
    endings: dict[Ending, Fraction] = {}
    pending: list[tuple[list[Any], Fraction]] = [([], _CERTAIN)]
    while pending:
        branching = _Branching(odds, *pending.pop())
        ending = play(branching)
        if ending in endings:
            endings[ending] += branching.chance
        else:
            endings[ending] = branching.chance
        pending += reversed(branching.untaken)
    return endings
