"""Balls and strikes, for a game whose charts go pitch by pitch."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from kitgen.engine.chance import MOST_LOOKUPS, Chance, Procedure
from kitgen.engine.exact import ChartOdds
from kitgen.errors import KitgenError
from kitgen.frames.bases.placing import leaves_batter_up, names_places
from kitgen.rules.charts import Chart, Result
from kitgen.rules.conditions import SITUATION, Facts
from kitgen.rules.schema import CountSpec
from kitgen.wording import capitalized, pluralized, spelled_count

WALK, STRIKEOUT = Result("walk"), Result("strikeout")
_PITCHES_KEPT = 1024


class Count(NamedTuple):
    balls: int = 0
    strikes: int = 0

    def among(self, facts: Facts) -> Facts:
        """The facts as they stand at this count."""
        return {**facts, SITUATION: {**facts.get(SITUATION, {}), "balls": self.balls, "strikes": self.strikes}}

    def after(self, pitch: Result, rules: CountSpec) -> "Count | Result":
        """The next count, or else a play. One that leaves the batter up has the count among its details."""
        after = self._counted(pitch, rules)
        if isinstance(after, Count):
            return after._noted_on(pitch) if names_places(pitch) else after
        if after is not pitch:
            return Result(after.name, pitch.details)
        return self._noted_on(pitch) if leaves_batter_up(pitch) else pitch

    def _noted_on(self, play: Result) -> Result:
        return Result(play.name, (*play.details, ("balls", self.balls), ("strikes", self.strikes)))

    def _counted(self, pitch: Result, rules: CountSpec) -> "Count | Result":
        last_strike = self.strikes + 1 == rules.strikes
        if pitch.name == "ball":
            return WALK if self.balls + 1 == rules.balls else Count(self.balls + 1, self.strikes)
        if pitch.name == "foul" and (rules.foul == "ignored" or (rules.foul == "standard" and last_strike)):
            return self
        if pitch.name in ("strike", "foul"):
            return STRIKEOUT if last_strike else Count(self.balls, self.strikes + 1)
        return pitch


FIRST_PITCH = Count()


def count_in(facts: Facts) -> Count:
    """A turn starts on the first pitch, unless a runner's play broke into it."""
    situation = facts.get(SITUATION, {})
    return Count(situation.get("balls", 0), situation.get("strikes", 0))


def every_count(rules: CountSpec) -> list[Count]:
    return [Count(balls, strikes) for balls in range(rules.balls) for strikes in range(rules.strikes)]


@dataclass(frozen=True)
class CountOdds:
    """How a turn that goes pitch by pitch ends."""

    endings: dict[Result, Fraction]
    pitches: Fraction
    """How many it takes, on average."""


class Pitches(Procedure):
    """Consults a chart for one pitch after another, until something ends the batter's turn."""

    def __init__(self, chart: Chart, rules: CountSpec, chart_odds: ChartOdds) -> None:
        self.chart = chart
        self.rules = rules
        self.chart_odds = chart_odds
        self._solved: dict[Hashable, CountOdds] = {}
        self._after = lru_cache(_PITCHES_KEPT)(partial(Count.after, rules=rules))

    def roll(self, chance: Chance, facts: Facts) -> Result:
        count = count_in(facts)
        for _ in range(MOST_LOOKUPS):
            after = self._after(count, chance.consult(self.chart, count.among(facts)))
            if isinstance(after, Result):
                return after
            count = after
        raise self._endless_fouls()

    def odds(self, facts: Facts) -> Mapping[Result, Fraction]:
        return self.odds_from(count_in(facts), facts).endings

    def odds_from(self, start: Count, facts: Facts) -> CountOdds:
        key = (self.chart_odds.key(self.chart, start.among(facts)), start)
        if key not in self._solved:
            self._solved[key] = self._solve(start, facts)
        return self._solved[key]

    def _solve(self, start: Count, facts: Facts) -> CountOdds:
        """A count never goes down, so once the lowest has been passed on, nothing more can reach it."""
        reaching = {start: Fraction(1)}
        pitches = Fraction(0)
        endings: dict[Result, Fraction] = defaultdict(Fraction)
        while reaching:
            count = min(reaching)
            results = self.chart_odds(self.chart, count.among(facts))
            onward = [(count.after(result, self.rules), chance) for result, chance in results.items()]
            leaving = sum(chance for after, chance in onward if after != count)
            if not leaving:
                raise self._endless_fouls()
            thrown = reaching.pop(count) / leaving
            pitches += thrown
            for after, chance in onward:
                if isinstance(after, Result):
                    endings[after] += thrown * chance
                elif after != count:
                    reaching[after] = reaching.get(after, 0) + thrown * chance
        return CountOdds(dict(endings), pitches)

    def _endless_fouls(self) -> KitgenError:
        text = f"chart {self.chart.name}: a batter can foul off pitches for ever. Give it another result."
        return KitgenError(text, self.chart.place)


def pitch_meanings(rules: CountSpec) -> Mapping[str, str]:
    def enough(number: int, noun: str) -> str:
        return capitalized(spelled_count(number, noun)) + pluralized(number, " is", " make")

    fouls = {
        "standard": "Count a strike. If it would be the last one, count nothing.",
        "ignored": "It does not count. Pitch again.",
        "strike": "Count a strike, even the last one.",
    }
    return {
        "ball": f"Count a ball. {enough(rules.balls, 'ball')} a walk.",
        "strike": f"Count a strike. {enough(rules.strikes, 'strike')} an out.",
        "foul": fouls[rules.foul],
    }
