"""One game's state. Every report, from the narration to a season's standings, is read from it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from kitgen.baseball.players import Batter, Pitcher
from kitgen.baseball.teams import Slot
from kitgen.engine.chance import Rolling
from kitgen.engine.rolls import Roll
from kitgen.rules.conditions import SITUATION, Facts
from kitgen.rules.rated import RatedTeam
from kitgen.rules.ruleset import Ruleset

OUTS = 3


class Line(dict[str, int]):
    """A player's counts in one game, with the keys of a team file: ab, h, hr, outs and so on. Any other reads as 0.

    A Counter does the same, and costs several times as much to make and to add to.
    """

    __slots__ = ()

    __missing__ = ().count
    """Always 0. A season asks half a million times, and a built-in answers several times sooner than a method."""

    def without_zeros(self) -> dict[str, int]:
        return {key: count for key, count in self.items() if count}


@dataclass(frozen=True)
class Side:
    """A team as it takes the field today."""

    rated: RatedTeam
    lineup: tuple[Slot, ...]
    starter: Pitcher
    bullpen: tuple[Pitcher, ...] = ()
    bench: tuple[Batter, ...] = ()
    absent: frozenset[str] = field(default=frozenset(), kw_only=True)
    """The IDs of the club's players who are elsewhere today."""


@dataclass(slots=True)
class Turn:
    """One line of the story: a batter's turn, a whole half-inning, or an announcement, which has no `who`."""

    who: str
    text: str
    rolls: tuple[Roll, ...] = ()
    slot: int | None = None
    mark: str = ""
    """What the scorer writes in this slot's box."""
    state: str = ""
    bases: frozenset[int] | None = None
    runs: int = 0
    """The runs that came in on it. `Ballgame.tell` fills this in."""
    reached: int = 0
    """How far this batter got in the end; 4 is home."""
    batter: Batter | None = None
    pitcher: Pitcher | None = None
    """Who faced each other. `Ballgame.tell` fills these in."""


@dataclass(slots=True, eq=False)
class Runner:
    batter: Batter
    charged_to: Pitcher
    turn: Turn | None = None
    """The turn on which he reached, if the game is narrated."""


class Club:
    """One side during the game."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.rated = side.rated
        self.order = list(side.lineup)
        self.bench = list(side.bench)
        self.substitutes: list[tuple[int, Slot]] = []
        self.up = 0
        """The place in the order of the man who is batting, or due to."""
        self.pitcher = side.starter
        self.entered = 1
        """The inning in which he came in. This and `relieved` are kept only when a person manages."""
        self.relieved: list[Pitcher] = []
        """Those who have had their turn since the bullpen last started over."""
        self.lead_handed_over = 0
        self.runners_handed_over = 0
        """The lead, and the runners on base, when the latest reliever came in."""
        self.batted_for = False
        """A pinch hitter has taken the pitcher's turn, so another must take the mound."""
        self.innings: list[int] = []
        self.runs = 0
        self.totals = Line()
        """Whatever belongs to no one player: errors as `e`, or hits in a game that names no batters."""
        self.batting: dict[Batter, Line] = defaultdict(Line)
        self.pitching: dict[Pitcher, Line] = defaultdict(Line, {side.starter: Line()})

    @property
    def batter(self) -> Batter:
        return self.order[self.up].batter

    def next_batter(self) -> None:
        self.up = (self.up + 1) % len(self.order)

    def total(self, key: str) -> int:
        return self.totals[key] + sum(line[key] for line in self.batting.values())


@dataclass(slots=True)
class Half:
    inning: int
    batting: Club
    fielding: Club
    bottom: bool
    outs: int = 0
    runs: int = 0
    turns: list[Turn] = field(default_factory=list)
    marks: dict[str, str] = field(default_factory=dict)
    """What the scorer writes under the inning, by the row's label."""
    complete: bool = False
    runners: dict[int, Runner] = field(default_factory=dict)
    """By base, in a game that has them."""
    clean_innings: dict[Pitcher, Any] = field(default_factory=dict)
    """For each pitcher whom the fielders have let down, the frame's record of how it should have gone."""


class Ballgame:
    def __init__(self, rules: Ruleset, away: Side, home: Side, chance: Rolling) -> None:
        self.rules = rules
        self.chance = chance
        self.narrated = chance.narrated
        self.innings = rules.innings
        self.run_cap = rules.spec.game.run_cap
        self.away, self.home = Club(away), Club(home)
        self.opening = self.half = Half(0, self.away, self.home, bottom=False)
        """`opening` holds whatever is rolled before the first pitch."""
        self.halves: list[Half] = []
        self.finished = False
        self.of_record: tuple[Pitcher, Pitcher] | None = None
        """The pitchers who stand to win and to lose."""
        self.state: Any = None
        """The frame's own memory of this game."""
        self.pitching_plan: Callable[[Side, int], Pitcher] | None = None
        """Who is to pitch each inning, in place of whatever the managers would choose."""
        if self.narrated:
            chance.name_of = self._name_of

    def _name_of(self, scope: str, facts: Facts) -> str:
        """Whoever fills that scope of a chart's facts at this moment."""
        if scope in ("", SITUATION):
            return ""
        batting, fielding = self.half.batting, self.half.fielding
        clubs = {"batting_team": batting, "fielding_team": fielding, "home_team": self.home}
        if scope in clubs:
            return clubs[scope].rated.team.everyday_name
        if scope == "pitcher":
            return fielding.pitcher.short_name
        if scope == "fielder":
            position = facts[scope]["position"]
            names = {slot.position: slot.batter.short_name for slot in fielding.order}
            names["P"] = fielding.pitcher.short_name
            return names.get(position, "")
        for club in (batting, fielding):
            for slot in club.order:
                if club.rated.facts(slot.batter) is facts.get(scope):
                    return slot.batter.short_name
        return ""

    def opponent(self, club: Club) -> Club:
        return self.away if club is self.home else self.home

    def begin_half(self, inning: int, bottom: bool) -> None:
        batting = self.home if bottom else self.away
        self.half = Half(inning, batting, self.opponent(batting), bottom)
        self.halves.append(self.half)
        batting.innings.append(0)

    @property
    def can_walk_off(self) -> bool:
        return self.half.bottom and self.half.inning >= self.innings

    @property
    def half_over(self) -> bool:
        half = self.half
        if half.outs >= OUTS or (self.run_cap is not None and half.runs >= self.run_cap):
            return True
        return half.bottom and half.inning >= self.innings and self.home.runs > self.away.runs

    def countable(self, runs: int, in_full: bool = False) -> int:
        """How many of these runs count: the game stops on the winning run, unless a home run brings them `in_full`."""
        if self.run_cap is not None:
            runs = min(runs, self.run_cap - self.half.runs)
        if self.can_walk_off and not in_full:
            runs = min(runs, self.away.runs - self.home.runs + 1)
        return runs

    def score(self, runs: int, off: Pitcher | None = None) -> None:
        """The runs are charged to the man on the mound, unless they are `off` an earlier pitcher."""
        half = self.half
        batting, fielding = half.batting, half.fielding
        if batting.runs <= fielding.runs < batting.runs + runs:
            self.of_record = (batting.pitcher, off or fielding.pitcher)
        half.runs += runs
        batting.runs += runs
        batting.innings[-1] += runs
        fielding.pitching[off or fielding.pitcher]["r"] += runs

    def put_out(self, outs: int = 1) -> None:
        half = self.half
        half.outs += outs
        half.fielding.pitching[half.fielding.pitcher]["outs"] += outs

    def bring_in(self, pitcher: Pitcher) -> None:
        club = self.half.fielding
        if pitcher is club.pitcher:
            return
        if self.narrated:
            self.tell(Turn("", f"{pitcher.name} relieves {club.pitcher.name}."))
        club.pitcher = pitcher
        club.lead_handed_over = club.runs - self.half.batting.runs
        club.runners_handed_over = len(self.half.runners)
        club.batted_for = False
        club.pitching.setdefault(pitcher, Line())
        for index, slot in enumerate(club.order):
            if slot.position == "P" and pitcher.batting:
                self.substitute(club, index, Slot(pitcher.batting, "P"))

    def substitute(self, club: Club, index: int, slot: Slot) -> None:
        club.order[index] = slot
        club.substitutes.append((index, slot))
        if slot.batter in club.bench:
            club.bench.remove(slot.batter)

    def tell(self, turn: Turn) -> Turn:
        """Adds a turn to the story, with the rolls since the last one. Call it only if the game is `narrated`."""
        turn.rolls += self.chance.take_rolls()
        turn.runs = self.half.runs - sum(earlier.runs for earlier in self.half.turns)
        turn.batter, turn.pitcher = self.half.batting.batter, self.half.fielding.pitcher
        self.half.turns.append(turn)
        return turn

    @property
    def winner(self) -> Club | None:
        if not self.finished or self.away.runs == self.home.runs:
            return None
        return self.home if self.home.runs > self.away.runs else self.away
