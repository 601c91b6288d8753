"""The outcomes of the bases frame, and where each one sends the runners."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import permutations

from kitgen.engine.ballgame import OUTS
from kitgen.engine.frame import Outcome
from kitgen.rules.charts import Result

BATTER, HOME, OUT = 0, 4, -1
Occupied = frozenset[int]
"""The bases that have runners on them."""
BASES = (1, 2, 3)
BASE_NAMES = {1: "first", 2: "second", 3: "third", HOME: "home"}
EVERY_OCCUPIED = tuple(frozenset(bases) for bases in ((), (1,), (2,), (1, 2), (3,), (1, 3), (2, 3), (1, 2, 3)))
EMPTY: Occupied = EVERY_OCCUPIED[0]
OCCUPIED = {bases: occupied for occupied in EVERY_OCCUPIED for bases in permutations(occupied)}
"""By the bases, in any order. Every turn looks things up by its set, and a shared one is found sooner."""

_RUNNERS = ("runners",)
OUTCOMES: Mapping[str, Outcome] = {
    "single": Outcome(
        "Single", "1B", "Batter to first. Every runner moves up one base.", 0.47, bases=1, details=_RUNNERS
    ),
    "double": Outcome("Double", "2B", "Batter to second. Every runner moves up two.", 0.78, bases=2, details=_RUNNERS),
    "triple": Outcome("Triple", "3B", "Batter to third. Every runner scores.", 1.07, bases=3),
    "home_run": Outcome("HOME RUN", "HR", "The batter and every runner score.", 1.4, bases=4),
    "walk": Outcome("Walk", "BB", "Batter to first. Runners move only if forced.", 0.32, bases=1),
    "hit_by_pitch": Outcome("Hit by pitch", "HBP", "Batter to first. Runners move only if forced.", 0.32, bases=1),
    "error": Outcome("Error", "E", "Batter safe at first. Every runner moves up one.", 0.47, bases=1, details=_RUNNERS),
    "strikeout": Outcome("Strikeout", "K", "The batter is out. Runners stay put.", -0.28, out=True),
    "out": Outcome("Out", "O", "The batter is out. Runners stay put.", -0.28, out=True, details=_RUNNERS),
    "ground_out": Outcome("Ground out", "G", "The batter is out. Runners stay put.", -0.28, out=True, details=_RUNNERS),
    "fly_out": Outcome("Fly out", "F", "The batter is out. Runners stay put.", -0.28, out=True, details=_RUNNERS),
    "deep_fly": Outcome(
        "Deep fly", "F", "The batter is out. A runner on third scores, unless it is the third out.", -0.25, out=True
    ),
    "double_play": Outcome(
        "Double play", "DP", "The batter is out, and so is a runner on first. Others stay put.", -0.37, out=True
    ),
}
PITCHES: Mapping[str, Outcome] = {
    "ball": Outcome("Ball", worth=0.06),
    "strike": Outcome("Strike", worth=-0.07, out=True),
    "foul": Outcome("Foul", worth=-0.04),
}
"""These change the count, and the same batter rolls again."""

_CREDITS = {
    "single": ("ab", "h"),
    "double": ("ab", "h", "2b"),
    "triple": ("ab", "h", "3b"),
    "home_run": ("ab", "h", "hr"),
    "error": ("ab", "e"),
    "strikeout": ("ab", "so"),
}
_VERBS = {
    "single": "singles",
    "double": "doubles",
    "triple": "triples",
    "home_run": "hits a home run",
    "walk": "walks",
    "hit_by_pitch": "is hit by the pitch",
    "error": "reaches on an error",
    "strikeout": "strikes out",
    "out": "is out",
    "ground_out": "grounds out",
    "fly_out": "flies out",
    "deep_fly": "flies out deep",
    "double_play": "grounds into a double play",
}


@dataclass(frozen=True, slots=True)
class Play:
    """What one turn does. Runs that a third out cancels are not among its moves."""

    moves: tuple[tuple[int, int], ...]
    """From a base (BATTER for the plate) to a base, HOME or OUT, lead runner first. Anyone not listed stays."""
    verb: str = ""
    mark: str = ""
    credits: tuple[str, ...] = ()
    """The keys that go up by one in the batter's line and the pitcher's; `e` goes to the fielding team."""
    runner_on: int | None = field(default=None, kw_only=True)
    """The base of the runner whose play it is, as on a steal."""
    runner_credits: tuple[tuple[int, str], ...] = field(default=(), kw_only=True)
    """The base that a runner left, and the key that goes up in his line."""
    count: tuple[int, int] = field(default=(0, 0), kw_only=True)
    """The balls and strikes with which the batter goes on, if he is still up."""
    passed_ball: bool = field(default=False, kw_only=True)

    # These follow from the fields above. Every turn reads them, so they are worked out once.
    runs: int = field(init=False, compare=False)
    outs: int = field(init=False, compare=False)
    batted: bool = field(init=False, compare=False)
    """False when the batter is still up, as after a stolen base."""
    misplayed: bool = field(init=False, compare=False)
    """Whether the fielders gave something away, which the pitcher does not answer for."""
    is_plain_out: bool = field(init=False, compare=False)
    """The batter is out, and nothing else happens."""
    puts_runner_on: bool = field(init=False, compare=False)
    """By a hit, a walk or a hit batter."""

    def __post_init__(self) -> None:
        starts, ends = [start for start, _ in self.moves], [to for _, to in self.moves]
        put = partial(object.__setattr__, self)
        put("runs", ends.count(HOME))
        put("outs", ends.count(OUT))
        put("batted", BATTER in starts)
        put("misplayed", self.passed_ball or "e" in self.credits)
        put("is_plain_out", self.moves == ((BATTER, OUT),) and not self.misplayed and not self.runner_credits)
        put("puts_runner_on", not {"h", "bb", "hbp"}.isdisjoint(self.credits))

    def after(self, occupied: Occupied) -> Occupied:
        left = {start for start, _ in self.moves}
        reached = {to for _, to in self.moves if BATTER < to < HOME}
        return (occupied - left) | reached

    def whole(self) -> "Play":
        """This play together with any other that the same roll brings."""
        return self


def everyone_up(occupied: Occupied, bases: int) -> tuple[tuple[int, int], ...]:
    return tuple((base, min(base + bases, HOME)) for base in sorted(occupied, reverse=True) if bases)


def forced_by_walk(occupied: Occupied) -> tuple[tuple[int, int], ...]:
    first_open = min({1, 2, 3, HOME} - occupied)
    return tuple((base, base + 1) for base in reversed(range(first_open)))


@lru_cache(maxsize=4096)
def station_to_station(result: Result, outs: int, occupied: Occupied) -> Play:
    """Runners move as far as the batter, unless the cell says `runners=N`."""
    name = result.name
    if name == "double_play" and (1 not in occupied or outs == OUTS - 1):
        name = "ground_out"
    outcome, verb = OUTCOMES[name], _VERBS[name]
    if name in ("walk", "hit_by_pitch"):
        return Play(forced_by_walk(occupied), verb, outcome.mark, (outcome.mark.lower(),))
    if name == "double_play":
        return Play(((1, OUT), (BATTER, OUT)), verb, outcome.mark, ("ab", "gidp"))
    runners_gain = max(result.detail("runners", 0), outcome.bases)
    if not outcome.out:
        moves = (*everyone_up(occupied, runners_gain), (BATTER, outcome.bases))
        return Play(moves, verb, outcome.mark, _CREDITS[name])
    if outs == OUTS - 1:
        runners_gain = 0
    elif name == "deep_fly" and 3 in occupied:
        return Play(((3, HOME), (BATTER, OUT)), "hits a sacrifice fly", "SF", ("sf",))
    moves = (*everyone_up(occupied, runners_gain), (BATTER, OUT))
    return Play(moves, verb, outcome.mark, _CREDITS.get(name, ("ab",)))
