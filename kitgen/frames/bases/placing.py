"""Runners' plays, and the details that say where men end: `single first=3 second=home`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import TypeVar

from kitgen.engine.ballgame import OUTS
from kitgen.engine.frame import Outcome
from kitgen.frames.bases.running import (
    BATTER,
    HOME,
    OUT,
    PITCHES,
    Occupied,
    Play,
    everyone_up,
    station_to_station,
)
from kitgen.rules.charts import Result

AnyPlay = TypeVar("AnyPlay", bound=Play)
Places = dict[int, int]
"""Where each man ends, by where he starts."""

STARTS = {"batter": BATTER, "first": 1, "second": 2, "third": 3}
ENDS: Mapping[int | str, int] = {"out": OUT, 1: 1, 2: 2, 3: 3, "home": HOME}

_ONE_BASE = "Every runner moves up one base. The batter is still up."
RUNNERS_PLAYS: Mapping[str, Outcome] = {
    "wild_pitch": Outcome("Wild pitch", "WP", _ONE_BASE, 0.1),
    "passed_ball": Outcome("Passed ball", "PB", _ONE_BASE, 0.1),
    "balk": Outcome("Balk", "BK", _ONE_BASE, 0.1),
    "steal": Outcome("Steal", "SB", "The runner takes the next base. The batter is still up.", 0.18),
    "caught_stealing": Outcome("Caught stealing", "CS", "The runner is out. The batter is still up.", -0.42, out=True),
    "pickoff": Outcome("Pickoff", "PO", "The runner is out. The batter is still up.", -0.42, out=True),
}
"""The batter is still up after these."""
FORCE_OUT = Outcome(
    "Force out",
    "FC",
    "Batter to first, and the runner from first is out. With nobody there, a ground out.",
    -0.28,
    out=True,
)

_MOST_KEPT = 8192
_ONE_RUNNER = ("steal", "caught_stealing", "pickoff")
_ANNOUNCED = {
    "wild_pitch": "A wild pitch.",
    "passed_ball": "A passed ball.",
    "balk": "A balk.",
    "steal": "A stolen base.",
    "caught_stealing": "Caught stealing.",
    "pickoff": "A pickoff.",
    "ball": "A ball.",
    "strike": "A strike.",
    "foul": "A foul.",
}
_PITCHERS_FAULTS = {"wild_pitch": ("wp",), "balk": ("bk",)}
_FLIES = ("fly_out", "deep_fly")
_SHORT_NAMES = {1: "1st", 2: "2nd", 3: "3rd"}


def with_places(outcomes: Mapping[str, Outcome]) -> dict[str, Outcome]:
    """The same outcomes, which now take details of where men end. A ball or a strike moves only runners."""
    placed = {}
    for name, outcome in outcomes.items():
        men = [man for man in STARTS if man != "batter" or name not in PITCHES]
        placed[name] = replace(outcome, word_details=(*outcome.word_details, *men))
    return placed


def names_places(result: Result) -> bool:
    return any(key in STARTS for key, _ in result.details)


def without_places(result: Result) -> Result:
    return replace(result, details=tuple(detail for detail in result.details if detail[0] not in STARTS))


def named_places(result: Result) -> Places:
    return {STARTS[key]: ENDS[value] for key, value in result.details if key in STARTS}


def leaves_batter_up(result: Result) -> bool:
    return (result.name in RUNNERS_PLAYS or result.name in PITCHES) and result.detail("batter") is None


@lru_cache(maxsize=8)
@cache
def stealer(occupied: Occupied) -> int | None:
    """The base of the runner who has an open base ahead of him. Nobody steals home."""
    return next((base for base in (1, 2) if base in occupied and base + 1 not in occupied), None)


Circumstances = tuple[str, tuple[tuple[str, int | str], ...], int, Occupied]
"""A result's name and details, the outs and the bases."""


class KnownPlays(dict[Circumstances, AnyPlay]):
    """The play for each result. Every turn asks, and plain values are much quicker to look up than a Result is."""

    def __init__(self, play_of: Callable[[Result, int, Occupied], AnyPlay]) -> None:
        self.play_of = play_of

    def __missing__(self, circumstances: Circumstances) -> AnyPlay:
        if len(self) >= _MOST_KEPT:
            self.clear()
        name, details, outs, occupied = circumstances
        play = self[circumstances] = self.play_of(Result(name, details), outs, occupied)
        return play


@lru_cache(maxsize=_MOST_KEPT)
def play_for(result: Result, outs: int, occupied: Occupied) -> Play:
    """Where any outcome of the bases frame sends everyone."""
    if result.name == "force_out" and 1 not in occupied:
        result = replace(result, name="ground_out")
    if result.name == "double_play" and outs == OUTS - 1:
        result = replace(result, name="ground_out")
    if result.name in _ANNOUNCED:
        return _runners_play(result, outs, occupied)
    if result.name == "force_out":
        force = Play(((1, OUT), (BATTER, 1)), "grounds into a force out", FORCE_OUT.mark, ("ab",))
        return placed(force, result, outs, occupied)
    if names_places(result):
        return placed(station_to_station(result, 0, occupied), result, outs, occupied)
    return station_to_station(result, outs, occupied)


def _runners_play(result: Result, outs: int, occupied: Occupied) -> Play:
    """With no details, a steal is by the runner who has an open base. If nobody has, the lead runner is put out."""
    name, base = result.name, stealer(occupied)
    if name != "steal":
        base = base or max(occupied, default=None)
    moves: tuple[tuple[int, int], ...] = ()
    if name in RUNNERS_PLAYS and name not in _ONE_RUNNER:
        moves = everyone_up(occupied, 1)
    elif name in _ONE_RUNNER and base and not names_places(result):
        moves = ((base, base + 1 if name == "steal" else OUT),)
    usual = Play(moves, _ANNOUNCED[name], credits=_PITCHERS_FAULTS.get(name, ()), passed_ball=name == "passed_ball")
    play = placed(usual, result, outs, occupied)
    if result.detail("strikes") is not None:
        play = replace(play, count=(result.detail("balls"), result.detail("strikes")))
    if play.batted:
        outcome = RUNNERS_PLAYS[name]
        verb = "is out" if (BATTER, OUT) in play.moves else "reaches"
        return replace(play, verb=f"{verb} on a {outcome.label.lower()}", mark=outcome.mark, credits=("ab",))
    if not play.moves:
        return replace(play, verb="Nothing comes of it.", credits=())
    if name not in _ONE_RUNNER:
        return play
    return replace(play, runner_credits=_runners_credits(name, play), runner_on=play.moves[0][0])


def _runners_credits(name: str, play: Play) -> tuple[tuple[int, str], ...]:
    """Nobody is given a steal on a play that puts another runner out."""
    if name == "pickoff":
        return ()
    if play.outs:
        return tuple((start, "cs") for start, to in play.moves if to == OUT)
    return tuple((start, "sb") for start, _ in play.moves)


def final_places(usual: Play, result: Result, occupied: Occupied) -> Places:
    """Every runner, and the batter if his turn ends. A detail about an empty base is ignored."""
    named = {start: to for start, to in named_places(result).items() if start in occupied or start == BATTER}
    return {base: base for base in occupied} | dict(usual.moves) | named


def placed(usual: AnyPlay, result: Result, outs: int, occupied: Occupied) -> AnyPlay:
    """The play with the result's details applied. `usual` is what the outcome does with nobody out."""
    places = final_places(usual, result, occupied)
    moves = sorted(((start, to) for start, to in places.items() if start != to), reverse=True)
    retired = [start for start, to in moves if to == OUT]
    if outs + len(retired) >= OUTS:
        moves = _ending_the_inning(moves, OUTS - outs, is_hit="h" in usual.credits)
    return _scored(replace(usual, moves=tuple(moves)), result)


def _ending_the_inning(moves: list[tuple[int, int]], outs_left: int, is_hit: bool) -> list[tuple[int, int]]:
    """Only the outs that are needed are made, the batter's first. Nobody scores, unless it is a hit."""
    retired = sorted((start for start, to in moves if to == OUT), key=lambda start: start != BATTER)[:outs_left]
    kept = []
    for start, to in moves:
        if start in retired or (to != OUT and is_hit):
            kept.append((start, to))
        elif start == BATTER:
            kept.append((BATTER, 1))
    return kept


def _scored(play: AnyPlay, result: Result) -> AnyPlay:
    """The details may make a sacrifice fly of a fly, or undo one, or undo a double play."""
    is_a_fly = result.name in _FLIES or "sf" in play.credits
    if is_a_fly and play.runs and (BATTER, OUT) in play.moves:
        return replace(play, verb="hits a sacrifice fly", mark="SF", credits=("sf",))
    if "sf" in play.credits:
        return replace(play, verb="flies out deep", mark="F", credits=("ab",))
    if "gidp" in play.credits and play.outs < 2:
        return replace(play, verb="hits a ground ball", mark="FC", credits=("ab",))
    return play


def places_in_words(result: Result) -> str:
    """Such as "2nd scores, 1st to 3rd". Nothing, if it names nobody."""
    said = []
    for start, to in sorted(named_places(result).items(), reverse=True):
        man = "batter" if start == BATTER else _SHORT_NAMES[start]
        if to == OUT:
            said.append(f"{man} is out")
        elif to == HOME:
            said.append(f"{man} scores")
        elif to == start:
            said.append(f"{man} holds")
        else:
            said.append(f"{man} to {_SHORT_NAMES[to]}")
    return ", ".join(said)
