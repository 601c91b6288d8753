"""The sections of the ruleset that Fastball's mechanics read."""

from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from kitgen.baseball.stats import BATTING
from kitgen.errors import KitgenError, suggest
from kitgen.rules.dice import parse_dice
from kitgen.rules.ratios import Ratio
from kitgen.rules.schema_fields import Amount, Count, Section

Small = Annotated[int, Field(ge=0, le=99)]


def _dice(text: str) -> str:
    try:
        parse_dice(text)
    except KitgenError as error:
        raise ValueError(str(error)) from None
    return text


def _statistic(name: str) -> str:
    if name not in BATTING:
        raise ValueError(f'a batter has no statistic "{name}". {suggest(name, BATTING)}')
    return name


DiceText = Annotated[str, AfterValidator(_dice)]
StatisticName = Annotated[str, AfterValidator(_statistic)]


class RatingFormula(Section):
    count: Annotated[list[StatisticName], Field(min_length=1)]
    """These are added. The first must be recorded; any other that is not counts as zero."""
    less: list[StatisticName] = Field(default=[])
    per: Annotated[list[StatisticName], Field(min_length=1)]
    rate: StatisticName
    """What a team file may give in place of the counts."""
    spread: Annotated[Amount, Field(ge=0, le=2)] = Decimal(1)
    """How much of his distance from the league's average a batter keeps."""
    pitchers: Annotated[Amount, Field(ge=0, le=1)]
    """The figure for pitchers at bat, in a league where too few of them batted."""

    @cached_property
    def ratio(self) -> Ratio:
        return Ratio(tuple(self.count), tuple(self.less), tuple(self.per))


class Formulas(Section):
    obag: RatingFormula
    slug: RatingFormula
    krat: RatingFormula
    homer: RatingFormula


class Unrated(Section):
    on: Small
    spt: Small


class Shelling(Section):
    used: bool
    from_run: Count


class Fatigue(Section):
    used: bool
    grace: Small
    """The batters that he may face beyond his BFP."""


class Homers(Section):
    used: bool
    roll: DiceText


class DoublePlay(Section):
    used: bool
    face: Small


class SmallSamples(Section):
    """A line shorter than the first two is made up to them with the figures of those under the last two."""

    plate_appearances: Count
    innings: Count
    part_time_appearances: Count
    part_time_innings: Count


class Outings(Section):
    starter: Count
    reliever: Count


class Lifts(Section):
    batters: Small
    pitchers: Small


class BalanceSpec(Section):
    batters: Annotated[Amount, Field(ge=0, le=2)]
    pitchers: Annotated[Amount, Field(ge=0, le=2)]
    """How much of their distance from the league's average they keep."""
    most_lift: Lifts
    """The most by which a whole club's ratings are then moved, to give it its real runs."""


class ManagerStyle(Section):
    lifts_at: Annotated[int, Field(ge=1, le=5)]
    """The penalty at which a pitcher comes out."""
    plans_ahead: bool
    early_by: Small = 0
    """A pitcher within this many batters of his BFP does not start another inning."""
    pinch_hits_from: Count = 1
    save_lead: Small = 0


class FastballSpec(Section):
    die: DiceText
    """What a starter rolls for his day. Two of them, as tens and units, settle a reliever."""
    colors: Annotated[list[Literal["red", "white", "blue", "black"]], Field(min_length=1, max_length=4)]
    """The batters' dice, in the order that they are read."""
    tens: Annotated[int, Field(ge=5, le=100)]
    most_on: Annotated[int, Field(ge=1, le=99)]
    negative: Literal["tens", "literal"]
    ratings: Literal["straight", "balanced"]
    balance: BalanceSpec
    eras: Literal["own", "level"] = "own"
    level: dict[Literal["obag", "slug"], Annotated[Amount, Field(gt=0, le=1)]] = Field(default={})
    """What each league's average hitter is scaled to, when `eras` is level."""
    relief_step: Annotated[int, Field(ge=20, le=1000)]
    spot_start: Count
    """The least BFP of a pitcher who starts."""
    worst_pg: Count
    """The highest that is worked out from an ERA. A team file may give a higher one."""
    unrated: Unrated
    shelling: Shelling
    fatigue: Fatigue
    strikeouts: bool
    homers: Homers
    hit_types: bool
    double_play: DoublePlay
    defense: bool
    small_samples: SmallSamples
    usual_outing: Outings
    """The BFP of a pitcher whose games are not recorded."""
    manager: str
    managers: dict[str, ManagerStyle]
    games_a_page: Annotated[int, Field(ge=1, le=2)] = 1

    @property
    def is_balanced(self) -> bool:
        return self.ratings == "balanced"

    def level_of(self, rating: str) -> Fraction | None:
        """None if that rating is left as each league made it."""
        for key, level in self.level.items():
            if key == rating and self.eras == "level":
                return Fraction(level)
        return None

    @model_validator(mode="after")
    def _consistent(self) -> "FastballSpec":
        die = parse_dice(self.die)
        if self.manager not in self.managers:
            raise ValueError(f'there is no manager "{self.manager}". {suggest(self.manager, self.managers)}')
        if die.count != 1 or die.lowest or die.sides > self.tens:
            raise ValueError("die must be one die numbered from 0, with no more sides than tens. Try d10 from 0.")
        if self.relief_step != die.sides * die.sides:
            raise ValueError(f"relief_step must be {die.sides * die.sides}, the ways that two of the die can fall.")
        return self
