"""Exact odds of a single play, as fractions."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

from kitgen.engine.chance import Chance
from kitgen.engine.count import FIRST_PITCH, Count, endless_fouls
from kitgen.errors import KitgenError
from kitgen.rules.charts import Cell, Chart, Lookup, Result
from kitgen.rules.conditions import Fact, Facts
from kitgen.rules.dice import Dice
from kitgen.rules.ruleset import Ruleset
from kitgen.rules.schema import CountSpec

Ending = TypeVar("Ending", bound=Hashable)


def cell_odds(lookup: Lookup) -> dict[Cell, Fraction]:
    """One roll's chances."""
    if lookup.dice is None:
        return {lookup.cells[0]: Fraction(1)}
    ways: dict[Cell, int] = defaultdict(int)
    for roll, cell in lookup.cells.items():
        ways[cell] += lookup.dice.ways[roll]
    return {cell: Fraction(count, lookup.dice.combinations) for cell, count in ways.items()}


@dataclass(frozen=True)
class CountOdds:
    """How a turn that goes pitch by pitch ends."""

    endings: dict[Result, Fraction]
    pitches: Fraction
    """How many it takes, on average."""


class ChartOdds:
    """The chance of each outcome that a chart leads to, cached by the facts that it reads."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._reads: dict[Chart, tuple[Fact, ...]] = {}
        self._odds: dict[Hashable, dict[Result, Fraction]] = {}
        self._counts: dict[Hashable, CountOdds] = {}

    def __call__(self, chart: str | Chart, facts: Facts) -> dict[Result, Fraction]:
        chart = self._rules.charts[chart] if isinstance(chart, str) else chart
        key = self.key(chart, facts)
        if key not in self._odds:
            self._odds[key] = self._solve(chart, facts)
        return self._odds[key]

    def through_count(self, chart: str, facts: Facts, rules: CountSpec, start: Count = FIRST_PITCH) -> CountOdds:
        pitch = self._rules.charts[chart]
        key = (self.key(pitch, start.among(facts)), rules, start)
        if key not in self._counts:
            self._counts[key] = self._solve_count(pitch, facts, rules, start)
        return self._counts[key]

    def _solve_count(self, pitch: Chart, facts: Facts, rules: CountSpec, start: Count) -> CountOdds:
        """A count never goes down, so once the lowest has been passed on, nothing more can reach it."""
        reaching, pitches = {start: Fraction(1)}, Fraction(0)
        endings: dict[Result, Fraction] = defaultdict(Fraction)
        while reaching:
            count = min(reaching)
            onward = [(count.after(result, rules), p) for result, p in self(pitch, count.among(facts)).items()]
            leaving = sum(chance for after, chance in onward if after != count)
            if not leaving:
                raise endless_fouls(pitch)
            thrown = reaching.pop(count) / leaving
            pitches += thrown
            for after, chance in onward:
                if isinstance(after, Result):
                    endings[after] += thrown * chance
                elif after != count:
                    reaching[after] = reaching.get(after, 0) + thrown * chance
        return CountOdds(dict(endings), pitches)

    def key(self, chart: Chart, facts: Facts) -> Hashable:
        """Equal for two situations that this chart cannot tell apart."""
        if chart not in self._reads:
            own = [fact for inner in chart.nested() for fact in inner.reads]
            onward = self._rules.facts_read(result.name for result in chart.results())
            self._reads[chart] = tuple(dict.fromkeys([*own, *onward]))
        # A card's chart may go unread in this situation, and with it the facts that only it needs.
        values = (facts.get(scope, {}).get(name) for scope, name in self._reads[chart])
        return (chart, *(self.key(value, facts) if isinstance(value, Chart) else value for value in values))

    def _solve(self, start: Chart, facts: Facts) -> dict[Result, Fraction]:
        """Removes the charts one by one from the graph, which handles "roll again" exactly."""
        charts = self._rules.charts
        leads: dict[Chart | None, dict[Cell, Fraction]] = {None: {start: Fraction(1)}}
        found = [start]
        for chart in found:
            leads[chart] = defaultdict(Fraction)
            for cell, chance in cell_odds(chart.lookup(facts)).items():
                onward = charts.get(cell.name, cell) if isinstance(cell, Result) else cell
                leads[chart][onward] += chance
                if isinstance(onward, Chart) and onward not in found:
                    found.append(onward)
        for chart in found:
            exits = leads.pop(chart)
            leaving = 1 - exits.pop(chart, 0)
            if not leaving:
                name = chart.name or start.name
                raise KitgenError(f"chart {name}: it keeps leading back to itself. Give it a way out.", chart.place)
            for others in leads.values():
                if entering := others.pop(chart, 0):
                    for cell, chance in exits.items():
                        others[cell] = others.get(cell, 0) + entering * chance / leaving
        return {cell: chance for cell, chance in leads[None].items() if isinstance(cell, Result)}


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

    def work_count(self, chart: str, facts: Facts, rules: CountSpec) -> Result:
        result: Result = self._fork(lambda: list(self.odds.through_count(chart, facts, rules).endings.items()))
        return result

    def roll(self, dice: Dice, title: str) -> int:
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
    endings: dict[Ending, Fraction] = defaultdict(Fraction)
    pending: list[tuple[list[Any], Fraction]] = [([], Fraction(1))]
    while pending:
        branching = _Branching(odds, *pending.pop())
        ending = play(branching)
        endings[ending] += branching.chance
        pending += reversed(branching.untaken)
    return dict(endings)
