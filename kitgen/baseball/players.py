"""Batters and pitchers. A man who does both is one of each, with one `id`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Literal, Self

from kitgen.baseball.pictures import Picture
from kitgen.baseball.stats import BATTING, PITCHING, Number, Statistic, Stats, format_innings, format_number, work_out
from kitgen.errors import Place

Hand = Literal["L", "R", "S"]
PitchingRole = Literal["SP", "RP", "CL"]
Outing = Literal["start", "relief", "emergency"]
"""How a pitcher was used in one game."""
TypedRating = str | Mapping[str, str]
"""A rating, or a player's own chart: a result for each range of rolls."""
GivenRatings = Mapping[str, Mapping[str, TypedRating]]
"""Ready ratings as they were typed, by game and then by rating."""

FIELD_POSITIONS = ("C", "1B", "2B", "3B", "SS", "LF", "CF", "RF")
OUTFIELD = ("LF", "CF", "RF")
# Twenty innings and twenty games in the field make a two-way player, as in the major leagues' own rule.
TWO_WAY_OUTS = 60
TWO_WAY_GAMES = 20

_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")
_PARTICLES = ("da", "de", "del", "den", "der", "di", "du", "la", "le", "los", "st.", "van", "vander", "von")


@dataclass(frozen=True, eq=False, kw_only=True)
class Player:
    """Players compare by identity: two men on one club can share a name and a line of statistics."""

    STATISTICS: ClassVar[Mapping[str, Statistic]] = {}

    name: str
    id: str = ""
    """Lahman's playerID for a bundled player; otherwise anything that is unique on his team."""
    last_name: str = ""
    short_form: str = ""
    """What stands for his surname, if a teammate shares it."""
    retro_id: str = ""
    bbref_id: str = ""
    number: str = ""
    """On his shirt."""
    photo: Picture | None = None
    throws: Hand | None = None
    stats: Stats = field(default_factory=dict)
    real_stats: Stats | None = None
    """His figures as they were recorded, if `stats` have been moved to a major-league scale. These are printed."""
    season: str = ""
    """The bundled league that he is rated against, such as 1927-AL, if it is not his team's."""
    splits: Mapping[Hand, Stats] = field(default_factory=dict)
    """His statistics against left-handers and right-handers, when a team file gives them."""
    fielding: Mapping[str, Stats] = field(default_factory=dict)
    """By position: g, gs, outs, po, a, e, dp, pb, sb, cs and award, as far as they were recorded.

    OF is all three fields together. LF, CF and RF stand beside it where the record splits them.
    """
    stints: tuple[int, ...] = ()
    """Which of his stops that season this club was: (2,) for a man who came in a trade."""
    ratings: GivenRatings = field(default_factory=dict)
    place: Place | None = None

    @property
    def surname(self) -> str:
        if self.last_name:
            return self.last_name
        words = self.name.split()
        start = len(words) - 1
        if len(words) > 2 and words[-1].rstrip(".").lower() in _SUFFIXES:
            start -= 1
        while start > 1 and words[start - 1].lower() in _PARTICLES:
            start -= 1
        return " ".join(words[start:])

    @property
    def short_name(self) -> str:
        """What to call him in a sentence or a narrow column: Robinson, or F. Robinson on a team that has two."""
        return self.short_form or self.surname

    @property
    def year(self) -> str:
        """The year that he comes from, on a team of many years. Otherwise nothing."""
        return self.season[:4]

    @property
    def distinct_name(self) -> str:
        """His whole name: Ann Lee, or Ann Lee #4 on a team that has two."""
        return self.short_form if self.short_form.startswith(self.name) else self.name

    @cached_property
    def listed_name(self) -> str:
        """His name in a list of his team: Ann Lee; Ann Lee #4 on a team that has two; or Babe Ruth 1927."""
        name = self.distinct_name
        if name.endswith(self.year):
            return name
        return f"{name} {self.year}"

    @property
    def as_recorded(self) -> Self:
        """The man with his real figures, for printing."""
        if self.real_stats is None:
            return self
        return replace(self, stats=self.real_stats, real_stats=None)

    def stat(self, name: str) -> Number | None:
        return work_out(name, self.stats, self.STATISTICS)

    def count(self, name: str) -> int:
        """A counting statistic, or zero if it was not recorded."""
        if name in self.stats:
            return int(self.stats[name])
        return int(self.stat(name) or 0)

    def stat_text(self, name: str) -> str:
        """His real figure, as it is printed."""
        value = self.as_recorded.stat(name)
        if name == "ip" and value is not None:
            return format_innings(int(value * 3))
        return format_number(value, self.STATISTICS[name].places)


@dataclass(frozen=True, eq=False, kw_only=True)
class Batter(Player):
    STATISTICS: ClassVar[Mapping[str, Statistic]] = BATTING

    bats: Hand | None = None
    positions: tuple[str, ...] = ()
    """Most played first: the field positions, OF, DH, or P for a pitcher at the plate."""
    games_at: Mapping[str, int] = field(default_factory=dict)

    def plays(self, position: str) -> bool:
        """OF covers all three fields, and anyone may be the designated or an extra hitter."""
        if position in OUTFIELD and "OF" in self.positions:
            return True
        return position in self.positions or position in ("DH", "EH")


@dataclass(frozen=True, eq=False, kw_only=True)
class Pitcher(Player):
    STATISTICS: ClassVar[Mapping[str, Statistic]] = PITCHING

    role: PitchingRole | None = None
    """Only a role that a team file gave. Each game has its own way to tell a starter from a reliever."""
    batting: Batter | None = None
    """The same man at the plate."""
    stand_in: bool = False
    """A league-average pitcher, made up for a team that recorded no pitching."""

    @property
    def usually_starts(self) -> bool:
        """His given role; else whether he started half his games; else whether he averaged four innings."""
        if self.role:
            return self.role == "SP"
        if "gs" in self.stats:
            return self.count("gs") > 0 and 2 * self.count("gs") >= self.count("g")
        innings = self.stat("ip_per_game")
        return innings is None or innings >= 4


def at_the_plate(batters: Iterable[Batter], pitchers: Iterable[Pitcher]) -> list[Batter]:
    """Everyone with a batting line, the batters first. A two-way player is listed once."""
    return list(dict.fromkeys([*batters, *(pitcher.batting for pitcher in pitchers if pitcher.batting)]))


def spelled_out(positions: Iterable[str]) -> list[str]:
    """The positions in order, each once, with all three fields in place of OF."""
    every: list[str] = []
    for position in positions:
        if position == "OF":
            every += OUTFIELD
        else:
            every.append(position)
    return list(dict.fromkeys(every))
