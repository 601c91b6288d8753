"""Fastball's arithmetic. Play, the odds, the fitter and every printed number come through here."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, NamedTuple

from kitgen.baseball.players import FIELD_POSITIONS
from kitgen.engine.ballgame import Side
from kitgen.games.fastball.spec import FastballSpec
from kitgen.rules.dice import Dice, parse_dice


class Matchup(NamedTuple):
    on: int
    spt: int
    ko: int


class Sums:
    """The sums that turn ratings and rolls into a grade, an ON and an SPT."""

    def __init__(self, spec: FastballSpec) -> None:
        self.spec = spec
        self.die = parse_dice(spec.die)
        # A season asks for the same few hundred totals again and again.
        self._spt = cache(lambda total: max(total // spec.tens, 0))
        self._on = cache(lambda total: min(max(total // spec.tens, 0), spec.most_on))

    @cached_property
    def percentage(self) -> Dice:
        return Dice(2, self.die.sides, self.die.lowest, "digits")

    def starters_pg(self, side: Side) -> int:
        """With his fielders' pluses and minuses, if they are in use."""
        pg: int = side.rated.facts(side.starter)["pg"]
        if self.spec.defense:
            fielders = (slot.batter for slot in side.lineup if slot.position in FIELD_POSITIONS)
            pg += sum(side.rated.facts(man)["field"] for man in fielders)
        return pg

    def starters_bfp(self, side: Side) -> int:
        return max(int(side.rated.facts(side.starter)["bfp"]), self.spec.spot_start)

    def grade(self, pg: int, face: int) -> int:
        """A starter's grade for the day. A PG below zero takes no roll."""
        if pg >= 0:
            return (pg + face) // self.spec.tens
        if self.spec.negative == "literal":
            return pg
        return pg // self.spec.tens

    def days(self, pg: int) -> Mapping[int, list[int]]:
        """The grades that a starter can have, each with the faces that give it."""
        days: dict[int, list[int]] = {}
        for face in self.die.faces:
            days.setdefault(self.grade(pg, face), []).append(face)
        return days

    def day_odds(self, pg: int) -> dict[int, Fraction]:
        return {grade: self.die.chance(faces) for grade, faces in self.days(pg).items()}

    def on_and_spt(self, obag: int, slug: int, grade: int) -> tuple[int, int]:
        """As the scoresheet has them."""
        return self._on(obag + grade), self._spt(slug + grade)

    def matchup(self, batter: Mapping[str, Any], grade: int, kg: int = 0, steps: int = 0) -> Matchup:
        """`steps` is what a reliever and the penalties add to the ON and SPT on the scoresheet."""
        tens, most = self.spec.tens, self.spec.most_on
        on, spt = self.on_and_spt(batter["obag"], batter["slug"], grade)
        ko = max((batter["krat"] + kg) // tens, 0)
        if steps:
            on, spt = min(max(on + steps, 0), most), max(spt + steps, 0)
        return Matchup(on, spt, ko)

    def relief_steps(self, gap: int, roll: int) -> int:
        """`gap` is the reliever's PG less the starter's, and `roll` runs from 00 to 99."""
        steps, chance_of_another = divmod(abs(gap), self.spec.relief_step)
        if roll < chance_of_another:
            steps += 1
        return steps if gap > 0 else -steps

    def relief_ways(self, gap: int) -> list[tuple[int, int]]:
        """The steps that a gap can give, each with the number of rolls that give it."""
        ways, under = self.spec.relief_step, abs(gap) % self.spec.relief_step
        return [(self.relief_steps(gap, roll), count) for roll, count in ((0, under), (under, ways - under)) if count]

    def shelling(self, runs: int) -> int:
        rule = self.spec.shelling
        if not rule.used:
            return 0
        return max(runs - rule.from_run + 1, 0)


def printed(number: int) -> str:
    return str(number).replace("-", "−")


def span_words(numbers: Sequence[int]) -> str:
    """3–7, or −2 to 4, where a dash would read as a sign."""
    first, last = printed(numbers[0]), printed(numbers[-1])
    if first == last:
        return first
    if numbers[0] < 0:
        return f"{first} to {last}"
    return f"{first}–{last}"


def obag_and_slug(batter: Mapping[str, Any]) -> str:
    """36/43."""
    return f"{batter['obag']}/{batter['slug']}"
