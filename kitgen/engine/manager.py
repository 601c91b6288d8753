"""The automatic manager's fixed pitching plan, which play and the exact odds both follow."""

from kitgen.engine.ballgame import Side
from kitgen.league.players import Pitcher
from kitgen.rules.schema import PitchingSpec
from kitgen.wording import spelled_count


def starter_innings(rules: PitchingSpec) -> int | None:
    return rules.starter_innings or rules.starter_limit


def pitcher_for(side: Side, inning: int, rules: PitchingSpec) -> Pitcher:
    """The starter, then the relievers in listed order, starting over when all have been used."""
    innings = starter_innings(rules)
    if innings is None or inning <= innings or not side.bullpen:
        return side.starter
    return side.bullpen[(inning - innings - 1) // (rules.reliever_limit or 1) % len(side.bullpen)]


def pitching_plan(rules: PitchingSpec) -> str:
    innings = starter_innings(rules)
    if innings is None:
        return "Each starter pitches the whole game."
    return (
        f"Each starter pitches {spelled_count(innings, 'inning')}. The relievers follow in listed order, "
        f"{spelled_count(rules.reliever_limit or 1, 'inning')} each, starting over when all have been used."
    )
