"""The mix of starred hits and kinds of out on a league's cards: the one setting that is fitted to its runs."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitgen.games.split_card.frame import SplitCardFrame
from kitgen.games.split_card.gloves import Glove
from kitgen.games.split_card.making.balance import CHANCES
from kitgen.games.split_card.making.lines import Rates
from kitgen.games.split_card.making.packing import Mix
from kitgen.games.split_card.sections import CardMakerSpec
from kitgen.rules.charts import Result
from kitgen.rules.conditions import parse_value

_PLAIN = {"bb": "walk", "hbp": "hit_by_pitch", "so": "strikeout", "3b": "triple", "hr": "home_run"}


@dataclass(frozen=True)
class Pace:
    setting: float
    """From 0, where runners creep, to 1, where they fly."""
    single: Mix
    double: Mix
    out: Mix


def result_named(text: str) -> Result:
    name, *details = text.split() or [""]
    return Result(name, tuple((key, parse_value(value)) for key, _, value in (each.partition("=") for each in details)))


def test_at(position: str) -> Result:
    return Result("test", (("to", position),))


def pace_at(setting: float, spec: CardMakerSpec) -> Pace:
    def mix(ends: Mapping[str, tuple[float, float]]) -> Mix:
        shares = {result_named(text): slow + setting * (quick - slow) for text, (slow, quick) in ends.items()}
        return {result: share / sum(shares.values()) for result, share in shares.items()}

    return Pace(setting, mix(spec.mixes.single), mix(spec.mixes.double), mix(spec.mixes.out))


def fit_pace(
    frame: SplitCardFrame, spec: CardMakerSpec, rates: Rates, tested: Rates, field: Mapping[str, Glove], runs: float
) -> Pace:
    """`runs` are the league's for three outs, and `tested` are the hits that the fielding tests already give."""
    from kitgen.games.split_card.odds import Turns, runs_an_inning  # NumPy is slow to load.

    usual = {
        kind: {key: each.default for key, each in ratings.items()} for kind, ratings in frame.rules.ratings.items()
    }
    batter = {**usual["batter"], "bats": "R"}
    pitcher = {**usual["pitcher"], **field["P"], "throws": "R"}
    turns = Turns(frame, field, round(frame.rules.ratings["batter"]["running"].plus), usual["team"])

    def scored(pace: Pace) -> float:
        chances = {Result(name): CHANCES * rates[event] for event, name in _PLAIN.items()}
        chances |= {test_at(position): size for position, size in spec.tests.items()}
        for event, mix in (("1b", pace.single), ("2b", pace.double)):
            chances |= {hit: share * max(0, CHANCES * rates[event] - tested[event]) for hit, share in mix.items()}
        outs = max(0, CHANCES - sum(chances.values()))
        cells = [*chances.items(), *((out, share * outs) for out, share in pace.out.items())]
        total = sum(count for _, count in cells)
        first, *rest = (count / total * turns.of_cell(cell, batter, pitcher) for cell, count in cells)
        return runs_an_inning(sum(rest, first))

    slow, quick = scored(pace_at(0, spec)), scored(pace_at(1, spec))
    setting = (runs * spec.run_share - slow) / (quick - slow) if quick != slow else 0
    return pace_at(round(min(1, max(0, setting)), 2), spec)
