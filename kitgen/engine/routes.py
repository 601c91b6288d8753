"""The way through a game's charts, remembered as it is found.

A season asks the same charts the same things a million times. So each chart becomes a step, which keeps where each
value of its fact, or each roll of its dice, has led. The first time round, it asks the chart.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, final

from kitgen.engine.chance import Roller, roller
from kitgen.rules.charts import Cell, Chart, Choice, Held, Lookup, Question, Result, destination
from kitgen.rules.conditions import Clause, Fact
from kitgen.rules.ruleset import Ruleset

_MOST_KEPT = 20_000
"""Several times what a season needs. Some charts and lookups are made afresh, and would pile up for ever."""


@final
@dataclass(slots=True)
class Fork:
    """The value of one fact settles what comes next."""

    scope: str
    name: str
    find: Callable[[Any], "Step"]
    known: dict[Any, "Step"] = field(default_factory=dict)


@final
@dataclass(slots=True)
class Toss:
    """The dice settle what comes next."""

    roller: Roller
    is_decider: bool
    """The decider settles a semi-quality, and is no roll that a later chart can read."""
    cells: Mapping[int, Cell]
    known: dict[int, "Step"] = field(default_factory=dict)


Step = Fork | Toss | Chart | Result
"""A chart that reads too much to be remembered stays as it is. A result is one of the frame's outcomes."""


class Routes:
    """It holds on to every chart and card that it has met, so keep it no longer than the games that it is for."""

    def __init__(self, rules: Ruleset) -> None:
        self.charts = rules.charts
        self.known: dict[str | Chart, Step] = {}
        self._lookups: dict[int, tuple[Lookup, Step]] = {}

    def start(self, chart: str | Chart) -> Step:
        """The first step of a chart, which may be given by its name."""
        if chart not in self.known:
            _make_room(self.known)
            if isinstance(chart, str):
                self.known[chart] = self.start(self.charts[chart])
            else:
                self.known[chart] = self._first_step(chart)
        return self.known[chart]

    def after(self, cell: Cell) -> Step:
        onward = destination(cell, self.charts)
        if isinstance(onward, Result):
            return onward
        return self.start(onward)

    def through(self, lookup: Lookup) -> Step:
        """Charts hand out the same lookups again and again. Each is kept, so that no other can take its ID."""
        if id(lookup) not in self._lookups:
            _make_room(self._lookups)
            self._lookups[id(lookup)] = (lookup, self._step_for(lookup))
        return self._lookups[id(lookup)][1]

    def _step_for(self, lookup: Lookup) -> Step:
        if lookup.dice is None:
            return self.after(lookup.cells[0])
        return Toss(roller(lookup.dice), bool(lookup.yes), lookup.cells)

    def _first_step(self, chart: Chart) -> Step:
        if chart.reads_roll:
            return chart
        if isinstance(chart, Held):
            return Fork(*chart.rating, self.start)
        if isinstance(chart, Choice):
            return self._by_policy(chart)
        if isinstance(chart, Question) and not chart.ask.possible:
            return chart  # An option has settled it, so the facts that it names may not be there.
        reads = set(chart.reads)
        if len(reads) == 1:
            fact = reads.pop()
            return Fork(*fact, partial(self._given, chart, fact))
        if not reads and (lookup := chart.lookup({})).dice:
            return self.through(lookup)
        return chart

    def _given(self, chart: Chart, fact: Fact, value: Any) -> Step:
        return self.through(chart.lookup({fact.scope: {fact.name: value}}))

    def _by_policy(self, choice: Choice) -> Step:
        """A fork for each clause of the automatic manager's policy. They are joined up from the last to the first."""
        otherwise: Fork | Cell = choice.cells[-1]
        for course, when in reversed(list(choice.policy.items())):
            if not when.possible:
                continue
            then: Fork | Cell = choice.among[course]
            for clause in reversed(when.clauses):
                then = Fork(*clause.fact, partial(self._branch, clause, then, otherwise))
            otherwise = then
        if isinstance(otherwise, Fork):
            return otherwise
        return choice

    def _branch(self, clause: Clause, then: Fork | Cell, otherwise: Fork | Cell, value: Any) -> Step:
        onward = then if clause.accepts(value) else otherwise
        if isinstance(onward, Fork):
            return onward
        return self.after(onward)


def _make_room(kept: dict[Any, Any]) -> None:
    if len(kept) >= _MOST_KEPT:
        kept.clear()
