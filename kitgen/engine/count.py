"""Balls and strikes, for a game whose charts go pitch by pitch."""

from collections.abc import Mapping
from typing import NamedTuple

from kitgen.errors import KitgenError
from kitgen.rules.charts import Chart, Result
from kitgen.rules.conditions import SITUATION, Facts
from kitgen.rules.schema import CountSpec
from kitgen.wording import capitalized, spelled_count

WALK, STRIKEOUT = Result("walk"), Result("strikeout")


class Count(NamedTuple):
    balls: int = 0
    strikes: int = 0

    def among(self, facts: Facts) -> Facts:
        """The facts as they stand at this count."""
        return {**facts, SITUATION: {**facts.get(SITUATION, {}), "balls": self.balls, "strikes": self.strikes}}

    def after(self, pitch: Result, rules: CountSpec) -> "Count | Result":
        """The next count, or whatever ends the turn."""
        last_strike = self.strikes + 1 == rules.strikes
        if pitch.name == "ball":
            return WALK if self.balls + 1 == rules.balls else Count(self.balls + 1, self.strikes)
        if pitch.name == "foul" and (rules.foul == "ignored" or (rules.foul == "standard" and last_strike)):
            return self
        if pitch.name in ("strike", "foul"):
            return STRIKEOUT if last_strike else Count(self.balls, self.strikes + 1)
        return pitch


FIRST_PITCH = Count()


def pitch_meanings(rules: CountSpec) -> Mapping[str, str]:
    def enough(number: int, noun: str) -> str:
        return capitalized(spelled_count(number, noun)) + (" is" if number == 1 else " make")

    fouls = {
        "standard": "Count a strike, unless it would be the last one.",
        "ignored": "It does not count. Pitch again.",
        "strike": "Count a strike, even the last one.",
    }
    return {
        "ball": f"Count a ball. {enough(rules.balls, 'ball')} a walk.",
        "strike": f"Count a strike. {enough(rules.strikes, 'strike')} an out.",
        "foul": fouls[rules.foul],
    }


def endless_fouls(chart: Chart) -> KitgenError:
    return KitgenError(
        f"chart {chart.name}: a batter can foul off pitches for ever. Give it another result.", chart.place
    )
