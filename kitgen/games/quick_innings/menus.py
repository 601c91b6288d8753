"""The rows of the Game Day and Extra Innings charts: what each may hold, and how the chosen ones are written."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kitgen.games.quick_innings.schema import FittedChartSpec, FittingSpec
from kitgen.games.quick_innings.search import Place
from kitgen.games.quick_innings.targets import Targets
from kitgen.rules.dice import parse_dice

NO_RUNS = "no_runs"


@dataclass(frozen=True)
class Entry:
    """A question with its two results, or with no question, one result twice."""

    question: str
    yes: str
    no: str

    @property
    def most_hits(self) -> int:
        """What its No Runs may carry, without the better answer giving up more hits than the worse."""
        if NO_RUNS not in (self.yes, self.no) or "error" in (self.yes, self.no):
            return 0
        return 1 if self.question else 2


def entries_for(name: str, spec: FittingSpec) -> list[Entry]:
    if name not in spec.questions:
        return [Entry("", name, name)]
    question = spec.questions[name]
    return [Entry(name, *(pair if question.helps == "fielding" else pair[::-1])) for pair in question.between]


class Menus:
    def __init__(self, chart: FittedChartSpec, spec: FittingSpec, targets: Targets) -> None:
        self.chart, self.spec, self.dice = chart, spec, parse_dice(chart.roll)
        self.entries: list[Entry] = []
        self.rolls: list[list[int]] = []
        self.places: list[Place] = []
        self._sections: list[int] = []
        for number, section in enumerate(chart.sections):
            names = section.menu + (section.error_prone if targets.errors > spec.error_prone else [])
            names += section.dead_ball if targets.homers < spec.dead_ball / 2 else []
            menu, rolls = self._menu(names), self.dice.parse_rolls(section.rolls)
            pinned = {**section.pinned, **(section.homer_pinned if targets.homers >= spec.dead_ball else {})}
            pins = {roll: name for text, name in pinned.items() for roll in self.dice.parse_rolls(text)}
            for row in [[roll] for roll in rolls] if len(menu) > 1 or pins else [rolls]:
                ways = sum(self.dice.ways[roll] for roll in row)
                self.places.append(Place(ways, self._menu([pins[row[0]]]) if row[0] in pins else menu))
                self.rolls.append(row)
                self._sections.append(number)

    def _menu(self, names: Sequence[str]) -> tuple[int, ...]:
        offered = [entry for name in names for entry in entries_for(name, self.spec)]
        self.entries += [entry for entry in dict.fromkeys(offered) if entry not in self.entries]
        return tuple(map(self.entries.index, offered))

    def tidied(self, chosen: Sequence[int]) -> list[int]:
        """Rows of one section that are equally likely can change places, so like questions are put together."""
        order = {name: rank for rank, name in enumerate(self.spec.questions)}
        alike: dict[tuple[int, int], list[int]] = {}
        for row, place in enumerate(self.places):
            if len(place.menu) > 1 or self.entries[chosen[row]].question:
                alike.setdefault((self._sections[row], place.ways), []).append(row)
        tidy = list(chosen)
        for rows in alike.values():
            entries = sorted((chosen[row] for row in rows), key=lambda e: (order.get(self.entries[e].question, 99), e))
            for row, entry in zip(rows, entries, strict=True):
                tidy[row] = entry
        return tidy

    def written(self, chosen: Sequence[int], hits: Mapping[int, int], asks: Mapping[str, Any]) -> dict[str, Any]:
        """The chart as ruleset data. `hits` is for each row's No Runs, and `asks` holds the questions as typed."""
        rows: dict[str, Any] = {}
        told: Counter[str] = Counter()
        for row, (rolls, index) in enumerate(zip(self.rolls, chosen, strict=True)):
            entry, key = self.entries[index], self.dice.describe(rolls)
            yes, no = (
                f"{name} hits={hits[row]}" if name == NO_RUNS and hits.get(row) else name
                for name in (entry.yes, entry.no)
            )
            if entry.question:
                title = self.spec.questions[entry.question].title
                rows[key] = {
                    **({"title": title} if title else {}),
                    "ask": asks[entry.question],
                    "then": yes,
                    "else": no,
                }
            elif stories := self.spec.stories.get(yes):
                rows[key] = {"result": yes, "say": stories[told[yes] % len(stories)]}
                told[yes] += 1
            else:
                rows[key] = yes
        return {"title": self.chart.title, "roll": self.chart.roll, "rows": rows}
