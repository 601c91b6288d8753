"""The facts of the bases frame: the outs and the bases, and who is on them and around them."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from kitgen.baseball.players import Batter
from kitgen.baseball.teams import Slot
from kitgen.engine.frame import hands
from kitgen.frames.bases.running import BASE_NAMES, BASES, Occupied
from kitgen.rules.conditions import FIELDERS, RUNNERS
from kitgen.rules.rated import RatedTeam
from kitgen.rules.ruleset import Ruleset
from kitgen.wording import listed

OFF_ON = ("off", "on")
"""A fact's words for False and True, which index it."""
BASES_VALUES = ("empty", 1, 2, 3, 12, 13, 23, 123)

Ratings = Mapping[str, Any]


def base_facts(outs: int, occupied: Occupied) -> dict[str, Any]:
    each = {BASE_NAMES[base]: OFF_ON[base in occupied] for base in BASES}
    digits = "".join(map(str, sorted(occupied)))
    return {"outs": outs, "runners": len(occupied), **each, "bases": int(digits) if digits else "empty"}


@cache
def base_situation(inning: int, outs: int, occupied: Occupied) -> Mapping[str, Any]:
    """In a tied game."""
    return {"inning": inning, "lead": 0, **base_facts(outs, occupied)}


@cache
def turn_situation(inning: int, outs: int, occupied: Occupied, bats: str, throws: str) -> Mapping[str, Any]:
    """The same, with the hands of the batter and the pitcher."""
    return {"hands": hands(bats, throws), **base_situation(inning, outs, occupied)}


def bases_in_words(occupied: Occupied) -> str:
    if not occupied:
        return "the bases empty"
    if len(occupied) == len(BASES):
        return "the bases loaded"
    names = listed(BASE_NAMES[base] for base in sorted(occupied))
    return f"a runner on {names}" if len(occupied) == 1 else f"runners on {names}"


def middle_man(rules: Ruleset, rated: RatedTeam, order: Sequence[Slot]) -> Ratings:
    """For each rating, the lineup's middle one. He stands in for an empty base or an unfilled position."""
    return _middle_of(rules, rated, tuple([slot.batter for slot in order]))


@lru_cache(maxsize=256)
def _middle_of(rules: Ruleset, rated: RatedTeam, batters: tuple[Batter, ...]) -> Ratings:
    middle = {}
    for key, rating in rules.ratings["batter"].items():
        values = [rated.facts(batter)[key] for batter in batters]
        if all(isinstance(value, int) for value in values):
            values.sort()
        else:
            values.sort(key=[*rating.values, *values].index)
        middle[key] = values[(len(values) - 1) // 2]
    return middle


def runners_facts(
    scopes: Collection[str], rules: Ruleset, rated: RatedTeam, order: Sequence[Slot], runners: Mapping[int, Batter]
) -> dict[str, Ratings]:
    """The ratings for these scopes, each of which is the man on some base or else the lead runner."""
    facts = {}
    for scope in scopes:
        base = RUNNERS.get(scope) or max(runners, default=1)
        man = runners.get(base)
        facts[scope] = rated.facts(man) if man else middle_man(rules, rated, order)
    return facts


def fielders_facts(
    scopes: Collection[str], rules: Ruleset, rated: RatedTeam, order: Sequence[Slot]
) -> dict[str, Ratings]:
    """The ratings for these scopes, each of which is a fielder."""
    facts = {}
    for scope in scopes:
        man = next((slot.batter for slot in order if slot.position == FIELDERS[scope]), None)
        facts[scope] = rated.facts(man) if man else middle_man(rules, rated, order)
    return facts
