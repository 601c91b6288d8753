"""Facts that a chart may read, and conditions on them."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from sys import intern
from typing import Any, NamedTuple

from kitgen.rules.keys import Key

Facts = Mapping[str, Mapping[str, Any]]
"""Values by scope and then by name: facts["batter"]["power"], facts["situation"]["outs"]."""

SITUATION = "situation"
RUNNERS = {"runner_on_first": 1, "runner_on_second": 2, "runner_on_third": 3}
LEAD_RUNNER = "runner"
FIELDERS = {
    "catcher": "C",
    "first_baseman": "1B",
    "second_baseman": "2B",
    "third_baseman": "3B",
    "shortstop": "SS",
    "left_fielder": "LF",
    "center_fielder": "CF",
    "right_fielder": "RF",
}
ON_THE_FIELD = (LEAD_RUNNER, *RUNNERS, *FIELDERS)
"""The scopes of the runners and the fielders, who have batters' ratings."""
RATED_SCOPES = {
    "batter": "batter",
    "pitcher": "pitcher",
    "batting_team": "team",
    "fielding_team": "team",
    "home_team": "team",
    **dict.fromkeys(ON_THE_FIELD, "batter"),
}
"""Which of the ruleset's ratings each scope holds."""

SEMI = "•"
"""A quality that ends in this counts only when the decider die says so."""
NEUTRAL = "neutral"
"""What a semi-quality is when the decider die says no."""

NO, HALF, YES = range(3)
"""How far a condition holds. HALF is when it would hold if the semi-qualities counted."""

COMPARISONS: Mapping[str, Callable[[Any, Any], bool]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "above": operator.gt,
    "below": operator.lt,
}


class Fact(NamedTuple):
    scope: str
    name: str

    def __str__(self) -> str:
        return self.name if self.scope == SITUATION else f"{self.scope}.{self.name}"

    def read(self, facts: Facts) -> Any:
        return facts[self.scope][self.name]


ROLL = Fact(SITUATION, "roll")
LAST_DIGIT = Fact("roll", "last_digit")
ROLL_FACTS = (ROLL, LAST_DIGIT)


def last_digit(total: int) -> int:
    return abs(total) % 10


def with_roll(facts: Facts, total: int) -> Facts:
    """The facts as they stand after a roll."""
    situation = {**facts.get(SITUATION, {}), ROLL.name: total}
    return {**facts, SITUATION: situation, LAST_DIGIT.scope: {LAST_DIGIT.name: last_digit(total)}}


def full_quality(value: int | str, keys: Iterable[Key]) -> str | None:
    """HIGH, for a semi-quality HIGH• that has no key of its own. The decider must then be rolled."""
    if isinstance(value, str) and value.endswith(SEMI) and not any(key.names(value) for key in keys):
        return value.removesuffix(SEMI)
    return None


def settled_values(values: Iterable[int | str], keys: Iterable[Key]) -> list[int | str]:
    """Once the decider has spoken, a semi-quality is the whole quality or else neutral."""
    settled: list[int | str] = []
    for value in values:
        if quality := full_quality(value, keys):
            settled += [quality, NEUTRAL]
        else:
            settled.append(value)
    return list(dict.fromkeys(settled))


@lru_cache(maxsize=1024)
def parse_fact(text: str) -> Fact:
    scope, _, name = text.strip().rpartition(".")
    # Every turn looks these up, and an interned word is found without comparing its letters.
    return Fact(intern(scope or SITUATION), intern(name))


def parse_value(text: str) -> int | str:
    """A rating is a whole number or a word."""
    return int(text) if re.fullmatch(r"[-+]?\d{1,9}", text, re.ASCII) else intern(text)


@dataclass(frozen=True)
class Clause:
    """The fact is one of `among`, or lies within `bounds`."""

    fact: Fact
    among: tuple[int | str, ...] = ()
    bounds: tuple[tuple[str, Fraction], ...] = ()

    def accepts(self, value: Any) -> bool:
        if self.among:
            return value in self.among
        return isinstance(value, int | Fraction) and all(COMPARISONS[how](value, bound) for how, bound in self.bounds)

    def half_accepts(self, value: Any) -> bool:
        return isinstance(value, str) and value.endswith(SEMI) and value[:-1] in self.among

    def verdict(self, value: Any) -> int:
        if self.accepts(value):
            return YES
        if self.half_accepts(value):
            return HALF
        return NO


class _Verdicts(dict[Any, int]):
    """What a clause makes of each value that it has met. A season asks the same few questions a million times."""

    def __init__(self, clause: Clause) -> None:
        self.clause = clause

    def __missing__(self, value: Any) -> int:
        self[value] = self.clause.verdict(value)
        return self[value]


@dataclass(frozen=True, slots=True)
class Condition:
    """Every clause must hold. Clauses about options were settled when the ruleset was read."""

    clauses: tuple[Clause, ...] = ()
    possible: bool = True
    _tests: tuple[tuple[str, str, _Verdicts], ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_tests", tuple((*clause.fact, _Verdicts(clause)) for clause in self.clauses))

    def verdict(self, facts: Facts) -> int:
        if not self.possible:
            return NO
        least = YES
        for scope, name, verdicts in self._tests:
            verdict = verdicts[facts[scope][name]]
            if not verdict:
                return NO
            if verdict == HALF:
                least = HALF
        return least

    def holds(self, facts: Facts) -> bool:
        return self.verdict(facts) == YES

    @property
    def reads(self) -> tuple[Fact, ...]:
        return tuple(clause.fact for clause in self.clauses)


@dataclass(frozen=True)
class Modifier:
    """Adds a number, or a rating times `sign`, when its condition holds."""

    amount: int | Fact
    sign: int = 1
    when: Condition = Condition()
    why: str = ""

    def change(self, facts: Facts) -> int:
        if self.when.verdict(facts) != YES:
            return 0
        if isinstance(self.amount, int):
            return self.sign * self.amount
        return self.sign * int(self.amount.read(facts))

    @property
    def reads(self) -> tuple[Fact, ...]:
        if isinstance(self.amount, int):
            return self.when.reads
        return (*self.when.reads, self.amount)


def clamp(number: int, least: int | None, most: int | None) -> int:
    if least is not None and number < least:
        return least
    if most is not None and number > most:
        return most
    return number
