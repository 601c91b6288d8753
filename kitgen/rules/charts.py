"""Charts. `lookup` is the one way to read any of them: play draws from it, odds sum it, and the printer lists it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any, Literal, final

from kitgen.errors import KitgenError, Place
from kitgen.rules.conditions import COMPARISONS, NEUTRAL, ROLL_FACTS, SEMI, YES, Condition, Fact, Facts, Modifier, clamp
from kitgen.rules.dice import Dice

Sense = Literal["at_most", "at_least"]
Known = Mapping[Fact, int | str]
"""Some of the facts, with their values."""


@final
@dataclass(frozen=True, slots=True)
class Result:
    """One of the frame's outcomes, or the name of the next chart. `score runs=2` has a detail."""

    name: str
    details: tuple[tuple[str, int | str], ...] = ()
    say: str = ""
    """The cell's own wording, in place of the outcome's usual label."""
    place: Place | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return " ".join([self.name, *(f"{key}={value}" for key, value in self.details)])

    def detail(self, key: str, default: Any = None) -> Any:
        for name, value in self.details:
            if name == key:
                return value
        return default


@dataclass(frozen=True, slots=True)
class Lookup:
    """A chart as it stands for one situation. With no dice there is one cell, under the roll 0."""

    dice: Dice | None
    cells: Mapping[int, "Cell"]
    yes: frozenset[int] = frozenset()
    """When the dice are the decider, settling a semi-quality: the rolls on which it counts."""

    def ranges(self) -> list[tuple[list[int], "Cell"]]:
        """Neighbouring rolls that share a cell, in roll order."""
        return [(list(rolls), cell) for cell, rolls in groupby(sorted(self.cells), self.cells.__getitem__)]

    def rolls_for(self, cell: "Cell") -> list[int]:
        return sorted(roll for roll, found in self.cells.items() if found == cell)


@dataclass(frozen=True)
class Decider:
    """The die that settles whether a semi-quality counts."""

    dice: Dice = Dice(1, 6)  # noqa: RUF009 - Dice is frozen
    yes: frozenset[int] = frozenset({1, 3, 5})

    def between(self, yes: "Cell", no: "Cell") -> Lookup:
        return Lookup(self.dice, {roll: yes if roll in self.yes else no for roll in self.dice.ways}, self.yes)


@dataclass(frozen=True, eq=False, kw_only=True)
class Chart(ABC):
    name: str = ""
    """Empty for a chart written inside another's cell."""
    title: str = ""
    note: str = ""
    place: Place | None = None

    @abstractmethod
    def lookup(self, facts: Facts) -> Lookup: ...

    @property
    @abstractmethod
    def cells(self) -> tuple["Cell", ...]:
        """Every cell that it can give, whatever the facts."""

    @property
    def reads(self) -> tuple[Fact, ...]:
        return ()

    @property
    def goal(self) -> "Cell | None":
        """What making the number gives, if this is a roll against a number."""
        return None

    @cached_property
    def reads_roll(self) -> bool:
        """Whether it reads the roll that was made before it."""
        return any(fact in ROLL_FACTS for fact in self.reads)

    def cells_when(self, known: Known) -> tuple["Cell", ...]:
        """The cells that it may give when only these facts are known."""
        return self.cells

    def error(self, text: str) -> KitgenError:
        return KitgenError(f"chart {self.name}: {text}" if self.name else text, self.place)

    def nested(self) -> Iterator["Chart"]:
        """Itself, and the charts written inside its cells."""
        yield self
        for cell in self.cells:
            if isinstance(cell, Chart):
                yield from cell.nested()

    def results(self) -> Iterator[Result]:
        return (cell for chart in self.nested() for cell in chart.cells if isinstance(cell, Result))


Cell = Result | Chart


def destination(cell: Cell, charts: Mapping[str, Chart]) -> Cell:
    """The chart that a cell names, or else the cell itself."""
    if isinstance(cell, Result):
        return charts.get(cell.name, cell)
    return cell


@dataclass(frozen=True, eq=False, kw_only=True)
class Unrolled(Chart):
    """A chart with no roll of its own. A semi-quality may still call for the decider."""


@dataclass(frozen=True, eq=False, kw_only=True)
class RollTable(Chart):
    """Rows of rolls, in a column chosen by a fact. A plain table has one column, under None."""

    dice: Dice
    columns: Mapping[int | str | None, Mapping[int, Cell]]
    by: Fact | None = None
    decider: Decider = Decider()

    @cached_property
    def _lookups(self) -> dict[int | str | None, Lookup]:
        lookups = {key: Lookup(self.dice, column) for key, column in self.columns.items()}
        if NEUTRAL in self.columns:
            for key in self.columns:
                lookups.setdefault(f"{key}{SEMI}", self.decider.between(self._only(key), self._only(NEUTRAL)))
        return lookups

    @cached_property
    def _plain(self) -> Lookup:
        return Lookup(self.dice, self.columns[None])

    def _only(self, key: int | str | None) -> "RollTable":
        return RollTable(name=self.name, title=self.title, dice=self.dice, columns={None: self.columns[key]})

    def column(self, key: int | str | None) -> Lookup:
        if key is None:
            return self._plain
        return self._lookups[key]

    def has_column(self, value: int | str) -> bool:
        return value in self._lookups

    def lookup(self, facts: Facts) -> Lookup:
        if self.by is None:
            return self._plain
        scope, name = self.by
        return self._lookups[facts[scope][name]]

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for column in self.columns.values() for cell in column.values()))

    def cells_when(self, known: Known) -> tuple[Cell, ...]:
        if self.by is None or self.by not in known:
            return self.cells
        return tuple(dict.fromkeys(self.columns[known[self.by]].values()))

    @property
    def reads(self) -> tuple[Fact, ...]:
        return (self.by,) if self.by else ()


@dataclass(frozen=True)
class NumberGrid:
    """Numbers looked up by one fact or two."""

    by: tuple[Fact, ...]
    numbers: Mapping[tuple[int | str, ...], int]


@dataclass(frozen=True, eq=False, kw_only=True)
class Check(Chart):
    """A roll against a number. Modifiers move the number, not the roll."""

    dice: Dice
    sense: Sense
    against: int | Fact | NumberGrid
    modifiers: tuple[Modifier, ...] = ()
    least: int | None = None
    most: int | None = None
    then: Cell
    otherwise: Cell
    _lookups: dict[int, Lookup] = field(default_factory=dict, init=False, repr=False)

    def number(self, facts: Facts) -> int:
        against = self.against
        if isinstance(against, int):
            number = against
        elif isinstance(against, Fact):
            number = facts[against.scope][against.name]
        else:
            number = against.numbers[tuple([facts[scope][name] for scope, name in against.by])]
        for modifier in self.modifiers:
            number += modifier.change(facts)
        if self.least is None and self.most is None:
            return number
        return clamp(number, self.least, self.most)

    @property
    def goal(self) -> Cell:
        return self.then

    def passing(self, number: int) -> list[int]:
        passes = COMPARISONS[self.sense]
        return [roll for roll in self.dice.ways if passes(roll, number)]

    def lookup(self, facts: Facts) -> Lookup:
        number = self.number(facts)
        lookup = self._lookups.get(number)
        if lookup is None:
            cells = dict.fromkeys(self.dice.ways, self.otherwise) | dict.fromkeys(self.passing(number), self.then)
            lookup = self._lookups[number] = Lookup(self.dice, cells)
        return lookup

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.then, self.otherwise)

    @property
    def reads(self) -> tuple[Fact, ...]:
        facts = []
        if isinstance(self.against, Fact):
            facts.append(self.against)
        if isinstance(self.against, NumberGrid):
            facts += self.against.by
        for modifier in self.modifiers:
            facts += modifier.reads
        return tuple(facts)


@dataclass(frozen=True, eq=False, kw_only=True)
class Question(Unrolled):
    """A condition picks the cell, with no roll unless a semi-quality calls for the decider."""

    ask: Condition
    then: Cell
    otherwise: Cell
    decider: Decider = Decider()

    @cached_property
    def _answers(self) -> tuple[Lookup, Lookup, Lookup]:
        half = self.decider.between(self.then, self.otherwise)
        return Lookup(None, {0: self.otherwise}), half, Lookup(None, {0: self.then})

    def lookup(self, facts: Facts) -> Lookup:
        return self._answers[self.ask.verdict(facts)]

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.then, self.otherwise)

    def cells_when(self, known: Known) -> tuple[Cell, ...]:
        settled = [clause.accepts(known[clause.fact]) for clause in self.ask.clauses if clause.fact in known]
        if not (self.ask.possible and all(settled)):
            return (self.otherwise,)
        if len(settled) == len(self.ask.clauses):
            return (self.then,)
        return self.cells

    @property
    def reads(self) -> tuple[Fact, ...]:
        return self.ask.reads


@dataclass(frozen=True, eq=False, kw_only=True)
class Choice(Unrolled):
    """A manager decides. The automatic one takes the first course whose policy holds, or else the last."""

    who: Literal["batting", "fielding"]
    among: Mapping[str, Cell]
    policy: Mapping[str, Condition] = field(default_factory=dict)

    def advised(self, facts: Facts) -> str:
        for course, when in self.policy.items():
            if when.verdict(facts) == YES:
                return course
        return self._last

    @cached_property
    def _last(self) -> str:
        return list(self.among)[-1]

    @cached_property
    def _lookups(self) -> dict[str, Lookup]:
        return {course: Lookup(None, {0: cell}) for course, cell in self.among.items()}

    def lookup(self, facts: Facts) -> Lookup:
        return self._lookups[self.advised(facts)]

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(self.among.values())

    @property
    def reads(self) -> tuple[Fact, ...]:
        return tuple(fact for when in self.policy.values() for fact in when.reads)


@dataclass(frozen=True, eq=False, kw_only=True)
class Held(Chart):
    """A chart that is itself a rating, and so differs from card to card."""

    rating: Fact

    def lookup(self, facts: Facts) -> Lookup:
        scope, name = self.rating
        chart: Chart = facts[scope][name]
        return chart.lookup(facts)

    @property
    def cells(self) -> tuple[Cell, ...]:
        return ()

    @property
    def reads(self) -> tuple[Fact, ...]:
        return (self.rating,)
