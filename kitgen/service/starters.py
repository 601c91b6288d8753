"""Finds which side each named starter pitches for."""

from collections.abc import Sequence

from kitgen.baseball.players import Pitcher
from kitgen.baseball.teams import Team
from kitgen.errors import KitgenError, Problem
from kitgen.inputs.members import SeveralPitchers, find_pitcher

AWAY, HOME = 0, 1


def starters_by_side(names: Sequence[str], teams: Sequence[Team]) -> dict[int, Pitcher]:
    """The names may come in either order. Where either would do, the visitors' is first."""
    if len(teams) != 2 or len(names) > 2:
        raise KitgenError("A game has two teams, with one starter each. Name no more than that.")
    found = [_on_each_side(name, teams) for name in names]
    if len(found) == 1:
        return _alone(names[0], found[0], teams)
    first, second = found
    for one, other in ((AWAY, HOME), (HOME, AWAY)):
        if one in first and other in second:
            return {one: first[one], other: second[other]}
    [side] = first
    both = f"{first[side].distinct_name} and {second[side].distinct_name}"
    raise KitgenError(f"{both} both pitch for {teams[side].title}. Name one for each side.")


def _on_each_side(name: str, teams: Sequence[Team]) -> dict[int, Pitcher]:
    found = {}
    doubts: list[Problem] = []
    misses: list[Problem] = []
    for side, team in enumerate(teams):
        try:
            found[side] = find_pitcher(name, team, None)
        except SeveralPitchers as error:
            doubts += error.problems
        except KitgenError as error:
            misses += error.problems
    if not found:
        # If one side has two of the name, it is no fault that the other has none.
        raise KitgenError(list(dict.fromkeys(doubts or misses)))
    return found


def _alone(name: str, found: dict[int, Pitcher], teams: Sequence[Team]) -> dict[int, Pitcher]:
    if len(found) == 1:
        return found
    if teams[AWAY].id == teams[HOME].id:
        return {AWAY: found[AWAY]}
    choices = " or ".join(f"{found[side].name} of {teams[side].title}" for side in found)
    raise KitgenError(f'"{name}" could be {choices}. Give the whole name, or name both starters, the visitors’ first.')
