"""A card's three columns: made from a budget, and read back to see what they really hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from math import inf
from sys import intern
from typing import Any

from kitgen.games.split_card.frame import SplitCardFrame
from kitgen.games.split_card.making.balance import CardKind, Trait
from kitgen.games.split_card.making.figures import default_ratings
from kitgen.games.split_card.making.lines import EVENTS, Rates
from kitgen.games.split_card.making.pace import Pace, test_at
from kitgen.games.split_card.making.packing import ROW_DICE, SPLIT_DIE, Mix, Packer, Spot
from kitgen.games.split_card.making.platoon import Platoon
from kitgen.games.split_card.sections import CardMakerSpec
from kitgen.games.split_card.situation import quiet_situation
from kitgen.games.split_card.vocabulary import COLUMN_RATINGS, COLUMNS, PLATOON
from kitgen.rules.charts import Cell, Check, Result, RollTable
from kitgen.rules.conditions import SITUATION, Fact

CardGrid = Mapping[Spot, Cell]

TRAITS = {
    "batter": {"so": "contact", "bb": "free_swinger", "hr": "weak"},
    "pitcher": {"so": "soft", "bb": "control", "hr": "stingy"},
}
OPPONENT = {"batter": "pitcher", "pitcher": "batter"}
_CHARTS = {"so": "strikeout", "bb": "walk", "hr": "homer"}
_EVENTS = {
    **{"walk": "bb", "hit_by_pitch": "hbp", "strikeout": "so", "triple": "3b", "home_run": "hr"},
    **{"single": "1b", "single_and_error": "1b", "double": "2b", "double_and_error": "2b"},
}
_SINGLE, _DOUBLE, _TRIPLE, _FLY = Result("single"), Result("double"), Result("triple"), Result("fly_out")
_GROUND_A = Result("ground_a")
_CLUTCH_MARKS = {"good": "clutch_hit", "poor": "clutch_out"}
_HANDS = {"batter": Fact("pitcher", "throws"), "pitcher": Fact(SITUATION, "side")}


def chart_for(kind: str, event: str) -> str:
    """The chart that an event on this kind of card leads to, where the opponent's trait has its say."""
    return f"{kind}_{_CHARTS[event]}"


@cache
def _leading_to(kind: str, event: str) -> Result:
    """One cell serves every card."""
    return Result(intern(chart_for(kind, event)))


_ON_LINES = {
    **{event: _leading_to("batter", event) for event in _CHARTS},
    **{"1b": _SINGLE, "2b": _DOUBLE, "3b": _TRIPLE, "hbp": Result("hit_by_pitch")},
}


def as_charts(kind: str, grids: Mapping[str, CardGrid]) -> dict[str, RollTable]:
    """The ratings that the ruleset reads. `grids` are by the opponent's hand, or one under "" for all."""
    by = None if "" in grids else _HANDS[kind]
    charts = {}
    for number in COLUMNS[kind]:
        columns: dict[int | str | None, Mapping[int, Cell]] = {}
        for hand, grid in grids.items():
            columns[hand or None] = {row: grid[number, row] for row in ROW_DICE.ways}
        if "R" in columns:
            columns["S"] = columns["R"]
        charts[COLUMN_RATINGS[number]] = RollTable(dice=ROW_DICE, columns=columns, by=by)
    return charts


def platoon_chart(platoon: Platoon) -> RollTable:
    """A pitcher who can throw with either arm takes the batter's side."""
    lines: dict[int | str | None, Mapping[int, Cell]] = {}
    for hand, faces in platoon.faces.items():
        results = [_ON_LINES[event] for event, count in faces.items() for _ in range(count)]
        results += [_FLY] * (SPLIT_DIE.sides - len(results))
        lines[hand] = dict(zip(SPLIT_DIE.ways, results, strict=True))
    lines["S"] = lines[platoon.bats]
    return RollTable(title=PLATOON, dice=SPLIT_DIE, columns=lines, by=_HANDS["batter"])


@dataclass
class Columns:
    """What the ruleset's charts make of each cell is asked of the charts themselves."""

    frame: SplitCardFrame
    spec: CardMakerSpec

    def events(self, chart: str, **scopes: Mapping[str, Any]) -> Rates:
        """With average players, an average park and the bases empty, but for the facts given."""
        rates = dict.fromkeys(EVENTS, 0.0)
        for result, chance in self._odds(chart, scopes).items():
            if result.name in _EVENTS:
                rates[_EVENTS[result.name]] += float(chance)
        return rates

    def chance_of_safe(self, glove: Mapping[str, Any]) -> float:
        """That a test of this fielder puts the batter on, by a hit or an error."""
        odds = self._odds("fielding", {"fielder": glove})
        return float(sum(chance for result, chance in odds.items() if not self.frame.OUTCOMES[result.name].out))

    def _odds(self, chart: str, scopes: Mapping[str, Mapping[str, Any]]) -> Mapping[Result, Fraction]:
        facts: dict[str, Any] = {SITUATION: quiet_situation(1, 0, frozenset())}
        for scope, kind in (("batter", "batter"), ("pitcher", "pitcher"), ("home_team", "team")):
            facts[scope] = default_ratings(self.frame.rules, kind)
        facts |= {scope: {**facts.get(scope, {}), **given} for scope, given in scopes.items()}
        return self.frame.chart_odds(chart, facts)

    def card_kinds(self, field: Mapping[str, Mapping[str, Any]]) -> dict[str, CardKind]:
        tests = [(size, self.events("fielding", fielder=field[at])) for at, size in self.spec.tests.items()]
        tested = {event: sum(size * rates[event] for size, rates in tests) for event in ("1b", "2b")}
        # Home runs come before singles, since a weak batter turns some of the one into the other.
        events = ("bb", "so", "hr", "2b", "1b")
        return {
            "batter": CardKind(self._traits("batter"), {}, ("hbp", "3b", *events), self.spec.trait_below),
            "pitcher": CardKind(self._traits("pitcher"), tested, events, self.spec.trait_below),
        }

    def _traits(self, kind: str) -> dict[str, Trait]:
        traits = {}
        for event, rating in TRAITS[kind].items():
            rates = self.events(chart_for(OPPONENT[kind], event), **{kind: {rating: "on"}})
            traits[event] = Trait(rating, stands=rates[event], becomes_single=rates["1b"])
        return traits

    @cached_property
    def _worth(self) -> dict[str, tuple[str, float]]:
        """The event that each of a card's results counts toward, and how much of it."""
        worth = {name: (event, 1.0) for name, event in _EVENTS.items()}
        worth |= {chart_for(kind, event): (event, 1) for kind in COLUMNS for event in _CHARTS}
        worth["park_homer"] = ("hr", self.events("park_homer")["hr"])
        pressed = self.spec.pressure_share
        for name in ("clutch_hit", "clutch_out"):
            calm, tense = (self.events(name, situation={"pressure": pressure})["1b"] for pressure in ("off", "on"))
            worth[name] = ("1b", (1 - pressed) * calm + pressed * tense)
        return worth

    def held(self, grid: CardGrid) -> Rates:
        """The chances of each event that a card holds, apart from its fielding tests and its platoon lines."""
        chances = dict.fromkeys(("", *EVENTS), 0.0)
        for (_, row), cell in grid.items():
            parts = [(cell, 1.0)]
            if isinstance(cell, Check):
                first = cell.number({}) / SPLIT_DIE.sides
                parts = [(cell.then, first), (cell.otherwise, 1 - first)]
            for part, share in parts:
                event, worth = self._worth.get(part.name, ("", 0))
                chances[event] += ROW_DICE.ways[row] * share * worth
        return chances

    def batter(
        self, chances: Rates, pace: Pace, seed: int, clutch: str, double_plays: float, platoon: Platoon | None = None
    ) -> CardGrid:
        """`double_plays` is how often he grounded into one, as a multiple of the usual."""
        packer = Packer(COLUMNS["batter"], seed, {self.spec.batter_injury: Result("batter_knock")})
        left = dict(chances)
        if platoon:
            packer.whole(platoon.size, {platoon_chart(platoon): 1})
            left = {event: max(0, left[event] - held) for event, held in platoon.usually().items()}
        left["hr"] -= self._put_park_homer(packer, left["hr"])
        left["1b"] -= self._put_clutch_mark(packer, left["1b"], clutch)
        outs = dict(pace.out)
        if _GROUND_A in outs:
            outs[_GROUND_A] *= double_plays
        return _pack(packer, "batter", left, pace, outs)

    def _put_park_homer(self, packer: Packer, homers: float) -> float:
        """One cell holds the share of his home runs that depend on the park. Returns the home runs that it gives."""
        _, worth = self._worth["park_homer"]
        if not worth:
            return 0
        size = min(max(ROW_DICE.ways.values()), int(homers * self.spec.park_share / worth))
        if not packer.has(size) or size * worth > homers:
            return 0
        packer.put(size, Result("park_homer"))
        return size * worth

    def _put_clutch_mark(self, packer: Packer, singles: float, clutch: str) -> float:
        """Returns the singles that the marked cell gives."""
        if clutch not in _CLUTCH_MARKS:
            return 0
        mark, size = _CLUTCH_MARKS[clutch], self.spec.clutch_chances
        _, worth = self._worth[mark]
        if size * worth > singles:
            return 0
        packer.put(size, Result(mark))
        return size * worth

    def pitcher(self, chances: Rates, pace: Pace, seed: int) -> CardGrid:
        injuries = self.frame.regulations.injuries
        spot = (injuries.pitcher_column, injuries.pitcher_row)
        packer = Packer(COLUMNS["pitcher"], seed, {spot: Result("pitcher_knock")})
        for position, size in self.spec.tests.items():
            packer.put(size, test_at(position), far_end=True)
        return _pack(packer, "pitcher", chances, pace, pace.out)


def _pack(packer: Packer, kind: str, chances: Rates, pace: Pace, outs: Mix) -> CardGrid:
    """Rarest first, while there are cells of every size to choose from."""
    packer.whole(chances["hbp"], {Result("hit_by_pitch"): 1}, far_end=True)
    packer.whole(chances["bb"], {_leading_to(kind, "bb"): 1}, far_end=True)
    homer, singles = _leading_to(kind, "hr"), chances["1b"]
    for event, hit, mix in (("hr", homer, {homer: 1.0}), ("3b", _TRIPLE, {_TRIPLE: 1.0}), ("2b", _DOUBLE, pace.double)):
        singles -= packer.with_split(chances[event], mix, hit, [(_SINGLE, singles), (_FLY, inf)])
    # The singles in splits carry no stars, so the whole cells make up for them.
    plain = 1.0
    if chances["1b"]:
        share_in_splits = 1 - singles / chances["1b"]
        plain = max(0, pace.single.get(_SINGLE, 0) - share_in_splits)
    packer.with_split(singles, {**pace.single, _SINGLE: plain}, _SINGLE, [(_FLY, inf)])
    packer.whole(chances["so"], {_leading_to(kind, "so"): 1})
    packer.fill_the_rest(outs)
    return packer.cells
