"""Where each of Split Card's outcomes sends the runners."""

from dataclasses import dataclass, fields, replace
from functools import lru_cache

from kitgen.engine.ballgame import OUTS
from kitgen.frames.bases import running
from kitgen.frames.bases.placing import names_places, placed, play_for, without_places
from kitgen.frames.bases.running import (
    BATTER,
    EMPTY,
    HOME,
    OUT,
    Occupied,
    Play,
    everyone_up,
    forced_by_walk,
)
from kitgen.games.split_card.vocabulary import OUTCOMES
from kitgen.rules.charts import Result

_STILL = {"pop_out": "pops out", "line_out": "lines out", "batter_hurt": "lines out", "pitcher_hurt": "lines out"}
_SEQUELS = {"batter_hurt": "batter_hurt", "pitcher_hurt": "pitcher_hurt", "hit_by_pitch": "beaned"}
_WITH_ERROR = {
    "dropped_fly": (2, "reaches second on a dropped fly", ("ab", "e")),
    "single_and_error": (2, "singles, and takes second on an error", ("ab", "h", "e")),
    "double_and_error": (3, "doubles, and takes third on an error", ("ab", "h", "2b", "e")),
}


@dataclass(frozen=True, slots=True)
class FullPlay(Play):
    """A play, and whatever follows from it before the next batter."""

    then: Play | None = None
    """A second play that the same roll brings, if the half-inning lasts."""
    sequel: str = ""
    """batter_hurt, pitcher_hurt, beaned, or beaned_on_purpose."""

    @property
    def lead_runner(self) -> tuple[int, int] | None:
        """On a hit, the move of the runner who may try for one more base: the foremost who has not scored."""
        for start, to in self.moves:
            if start != BATTER and to < HOME:
                return start, to
        return None

    def whole(self) -> Play:
        if self.then is None:
            return self
        return Play(self.moves + self.then.moves)


def _in_full(play: Play, sequel: str = "") -> FullPlay:
    given = {each.name: getattr(play, each.name) for each in fields(play) if each.init}
    return FullPlay(**given, sequel=sequel)


def _retired(outs: int, bases: tuple[int, ...], others: tuple[tuple[int, int], ...]) -> tuple[tuple[int, int], ...]:
    """The men from these bases are out. The others move as given, unless that makes three."""
    moves = [(base, OUT) for base in bases]
    if outs + len(bases) < OUTS:
        moves += [(start, to) for start, to in others if start not in bases]
    return tuple(sorted(moves, reverse=True))


@lru_cache(maxsize=4096)
def play_of(result: Result, outs: int, occupied: Occupied) -> FullPlay:
    """What a result does when nobody tries for an extra base."""
    name, mark = result.name, OUTCOMES[result.name].mark
    if names_places(result):
        return placed(play_of(without_places(result), 0, occupied), result, outs, occupied)
    if name in _STILL:
        return FullPlay(((BATTER, OUT),), _STILL[name], mark, ("ab",), sequel=_SEQUELS.get(name, ""))
    if name in _WITH_ERROR:
        bases, verb, credits = _WITH_ERROR[name]
        return FullPlay((*everyone_up(occupied, bases), (BATTER, bases)), verb, mark, credits)
    if name == "loose_ball":
        pop_out = play_of(Result("pop_out"), outs, EMPTY)
        if not occupied:
            return pop_out
        return FullPlay(everyone_up(occupied, 1), "A wild pitch.", then=pop_out)
    if name == "bunt_single":
        return replace(play_of(Result("single"), outs, occupied), verb="beats out a bunt")
    if name == "long_fly":
        moves = _retired(outs, (BATTER,), everyone_up(occupied - {1}, 1))
        if (3, HOME) in moves:
            return FullPlay(moves, "hits a sacrifice fly", "SF", ("sf",))
        return FullPlay(moves, "is out on a long fly", mark, ("ab",))
    if name in running.OUTCOMES and name != "double_play":
        return _in_full(play_for(result, outs, occupied), _SEQUELS.get(name, ""))
    return _infield_out(name, outs, occupied)


def _infield_out(name: str, outs: int, occupied: Occupied) -> FullPlay:
    lead, mark = max(occupied, default=1), OUTCOMES[name].mark
    victims, verb, credits = {
        "double_play": ((1, BATTER), "grounds into a double play", ("ab", "gidp")),
        "force_out": ((1,), "grounds into a force at second", ("ab",)),
        "out_at_home": ((3,), "grounds into a play at home", ("ab",)),
        "bunted_over": ((BATTER,), "lays down a bunt", ("sh",)),
        "lead_runner_out": ((lead,), "bunts too hard", ("ab",)),
        "doubled_off": ((lead, BATTER), "pops up a bunt", ("ab",)),
    }[name]
    victims_are_there = occupied.union({BATTER}).issuperset(victims)
    if outs == OUTS - 1 or not victims_are_there:
        return play_of(Result("ground_out"), outs, occupied)
    others_gain = 0 if name == "doubled_off" else 1
    moves = _retired(outs, victims, everyone_up(occupied, others_gain))
    if BATTER not in victims:
        moves += ((BATTER, 1),)
    return FullPlay(moves, verb, mark, credits)


def awarded_first(occupied: Occupied, beaned: bool) -> FullPlay:
    if beaned:
        return FullPlay(forced_by_walk(occupied), "is hit on purpose", "HBP", ("hbp",), sequel="beaned_on_purpose")
    return FullPlay(forced_by_walk(occupied), "is walked on purpose", "IBB", ("bb",))


@lru_cache(maxsize=512)
def with_extra_base(hit: FullPlay, verdict: str, outs: int) -> FullPlay:
    """A throw lets everyone behind the lead runner move up, the batter too."""
    lead = hit.lead_runner
    if verdict == "no_go" or lead is None:
        return hit
    lead_from, lead_to = lead
    others_gain = verdict == "safe" or (verdict == "tagged" and outs < OUTS - 1)
    moves = []
    for start, to in hit.moves:
        if start == lead_from:
            to = OUT if verdict == "tagged" else lead_to + 1
        elif start < lead_from and others_gain:
            to += 1
        moves.append((start, to))
    verb = hit.verb
    if others_gain:
        verb += ", and moves up on the throw"
    return replace(hit, moves=tuple(moves), verb=verb)


@lru_cache(maxsize=128)
def steal_play(verdict: str, base: int, occupied: Occupied) -> FullPlay:
    steal = _in_full(play_for(Result("caught_stealing" if verdict == "tagged" else "steal"), 0, occupied))
    if verdict != "wild_throw":
        return steal
    destinations = dict(everyone_up(occupied, 1))
    destinations[base] += 1
    return replace(
        steal, moves=tuple(destinations.items()), verb="A stolen base, and the throw gets away.", credits=("e",)
    )
