"""Where a frame gets its luck.

A frame asks a `Chance` for results and never touches dice itself. Given `Rolling` it plays one game; given the
`Chance` of `kitgen.engine.exact.every_way`, the same code yields exact odds.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import floor

from kitgen.engine.offers import Offer, call_offer
from kitgen.engine.rolls import Namer, Roll, roll_on, twists_of
from kitgen.errors import KitgenError, in_field
from kitgen.rules.charts import Cell, Chart, Choice, Lookup, Question, Result, destination
from kitgen.rules.conditions import Facts, with_roll
from kitgen.rules.dice import Dice

Throw = Callable[[Dice], list[int]]
Draw = Callable[[], float]
"""The next random number, from 0 to just under 1."""
Roller = Callable[[Draw], int]
Chooser = Callable[[str, str, Sequence[str], str], str]
"""Given the side that decides, the question, the courses and the automatic manager's advice, returns a course."""

MOST_LOOKUPS = 10_000


class Procedure(ABC):
    """A run of rolls that may go on without limit, such as pitches. It cannot be listed, so it gives its own odds."""

    @abstractmethod
    def roll(self, chance: "Chance", facts: Facts) -> Result: ...

    @abstractmethod
    def odds(self, facts: Facts) -> Mapping[Result, Fraction]: ...


class Chance(ABC):
    offerer: Callable[[Offer], str] | None = None
    """Set when a person manages. He is then offered every move that the rules allow, not just the computer's."""

    @abstractmethod
    def consult(self, chart: str | Chart, facts: Facts) -> Result:
        """Follows a chart, and the charts that it names, to one of the frame's outcomes."""

    @abstractmethod
    def roll(self, dice: Dice, title: str, who: str = "") -> int:
        """A roll that no chart reads. `who` is the player whom it is for."""

    def carry_out(self, procedure: Procedure, facts: Facts) -> Result:
        return procedure.roll(self, facts)

    def choose(self, who: str, question: str, courses: Sequence[str], advised: str) -> str:
        return advised

    def offer(self, offer: Offer) -> str:
        if self.offerer:
            return self.offerer(offer)
        return self.choose(offer.who, offer.question, offer.courses, offer.advised)


class OutOfDice(Exception):
    """The listed dice are used up."""


class Rolling(Chance):
    """With `narrated`, keeps the rolls until the game takes them for its record."""

    def __init__(
        self, charts: Mapping[str, Chart], throw: Throw, narrated: bool = False, chooser: Chooser | None = None
    ) -> None:
        self.charts = charts
        self.throw = throw
        self.narrated = narrated
        self.chooser = chooser
        self.rolls: list[Roll] = []
        self.coming: Roll | None = None
        """The latest roll as it stood before its dice fell, if `narrated`."""
        self.name_of: Namer = lambda scope, facts: ""
        self.rollers: Mapping[str, str] = {}
        """For a chart that reads nobody's ratings, the scope of whoever rolls it."""
        self.aside: Callable[[Facts], str] = lambda facts: ""
        """What a manager should be told when a chart puts a choice to him."""
        self.passable: Collection[str] = ()
        """The charts whose choice a manager may let pass. Passing is its last course."""

    def consult(self, chart: str | Chart, facts: Facts) -> Result:
        if isinstance(chart, str):
            chart = self.charts[chart]
        title, first, earlier_rolls = chart.title, chart, len(self.rolls)
        latest = 0
        for _ in range(MOST_LOOKUPS):
            title = chart.title or title
            if chart.reads_roll:
                facts = with_roll(facts, latest)
            lookup = chart.lookup(facts)
            if lookup.dice is not None:
                if self.narrated:
                    self.coming = roll_on(chart, title, lookup, facts, self.name_of, self.rollers)
                faces = _throw_all(self.throw, lookup.dice)
                total = lookup.dice.read(faces)
                cell = lookup.cells[total]
                if not lookup.yes:
                    latest = total
                if self.narrated:
                    self._note_roll(lookup, faces)
            elif self.chooser and isinstance(chart, Choice):
                cell = chart.among[self._decide(chart, title, facts, may_pass=first.name in self.passable)]
            else:
                cell = lookup.cells[0]
            if lookup.dice is None and len(self.rolls) > earlier_rolls:
                self._note_answer(chart, cell, facts)
            onward = destination(cell, self.charts)
            if isinstance(onward, Result):
                return onward
            chart = onward
        raise _endless(chart, title)

    def _decide(self, choice: Choice, title: str, facts: Facts, may_pass: bool) -> str:
        if aside := self.aside(facts):
            title = f"{title} ({aside})"
        if may_pass:
            return self.offer(call_offer(choice, title, choice.advised(facts)))
        return self.choose(choice.who, title, list(choice.among), choice.advised(facts))

    def _note_roll(self, lookup: Lookup, faces: list[int]) -> None:
        assert self.coming is not None
        number = self.coming.dice.read(faces)
        if lookup.yes:
            reading = "yes" if number in lookup.yes else "no"
            thrown = replace(self.coming, faces=tuple(faces), reading=reading)
        else:
            thrown = replace(self.coming, faces=tuple(faces), cell=lookup.cells[number])
        self.rolls.append(thrown)

    def _note_answer(self, asked: Chart, answer: Cell, facts: Facts) -> None:
        last = self.rolls[-1]
        if not asked.title and (last.answer or last.cell) is asked:
            last = replace(last, answer=answer)
        if isinstance(asked, Question):
            last = replace(last, twists=last.twists + twists_of(asked, facts, self.name_of))
        self.rolls[-1] = last

    def roll(self, dice: Dice, title: str, who: str = "") -> int:
        if not self.narrated:
            return dice.read(_throw_all(self.throw, dice))
        self.coming = Roll(title, dice, (), who=who)
        faces = self.throw(dice)
        self.rolls.append(Roll(title, dice, tuple(faces), who=who))
        return dice.read(faces)

    def choose(self, who: str, question: str, courses: Sequence[str], advised: str) -> str:
        if self.chooser is None:
            return advised
        return self.chooser(who, question, courses, advised)

    def take_rolls(self) -> tuple[Roll, ...]:
        rolls, self.rolls = self.rolls, []
        return tuple(rolls)


def _endless(chart: Chart, title: str) -> KitgenError:
    return KitgenError(f"chart {chart.name or title}: it keeps leading back to itself. Give it a way out.", chart.place)


def _throw_all(throw: Throw, dice: Dice) -> list[int]:
    return [face for handful in dice.handfuls for face in throw(handful)]


class Seeded:
    """A `Throw` built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int | str) -> None:
        self.draw = random.Random(seed).random

    def __call__(self, dice: Dice) -> list[int]:
        return _faces_drawn(dice, self.draw)


def _faces_drawn(dice: Dice, draw: Draw) -> list[int]:
    return [dice.lowest + floor(draw() * dice.sides) for _ in range(dice.count)]


@lru_cache(maxsize=1024)
def roller(dice: Dice) -> Roller:
    """The quickest way to what a `Seeded` throw of these dice reads as. A season throws a million times."""
    as_sum = dice.as_sum
    if as_sum is None:
        return lambda draw: dice.read(_faces_drawn(dice, draw))
    lowest, each_die = as_sum

    def total(draw: Draw) -> int:
        so_far = lowest
        for sides, step in each_die:
            so_far += step * floor(draw() * sides)
        return so_far

    match each_die:
        case [(sides, 1)]:
            return lambda draw: lowest + floor(draw() * sides)
    return total


def seeded(seed: int | str) -> Seeded:
    return Seeded(seed)


def scripted(faces: Iterable[int], afterwards: Throw | None = None) -> Throw:
    """One listed face for each die. When they run out, `afterwards` takes over, or the game stops."""
    remaining = enumerate(faces, 1)

    def one(dice: Dice) -> int:
        number, face = next(remaining, (0, None))
        if face is None:
            if afterwards is None:
                raise OutOfDice
            return afterwards(Dice(1, dice.sides, dice.lowest))[0]
        if face not in dice.faces:
            raise KitgenError(
                f"die number {number} is {face}, but that roll is {dice.words}, which shows "
                f"{dice.faces[0]} to {dice.faces[-1]}. List one face for each die.",
                in_field("dice"),
            )
        return face

    return lambda dice: [one(dice) for _ in range(dice.count)]
