"""What every game's scoresheet shares: its fixture, its masthead and its line score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from kitgen.baseball.namesakes import short_forms
from kitgen.baseball.players import Player
from kitgen.baseball.teams import Team
from kitgen.compose.house_rules import reminder
from kitgen.compose.phrases import DATE_AND_PARK_BLANK
from kitgen.documents.blocks import Block, Column, Gap, Heading, Paragraph, Row, Table, Text
from kitgen.documents.hashing import TupleHashedOnce
from kitgen.documents.pieces import INK, Sheet
from kitgen.engine.ballgame import Ballgame, Club, Side
from kitgen.engine.frame import Frame

BLANK_ORDER = 9
USUAL_LINEUP = "usual lineup"
_MOST_INNINGS_BESIDE_TITLE = 14
_LOWEST_ROW_BESIDE_A_STORY = 14
_UNNAMED_SIDES = {False: "Visitors", True: "Home"}


@dataclass(frozen=True)
class Fixture:
    """One game, as its scoresheet needs it. With no sides the sheet is a blank."""

    away: Side | None = None
    home: Side | None = None
    subtitle: str = ""
    """The date, the park and the league."""
    usual_lineups: tuple[bool, bool] = (False, False)
    """For each side, whether its usual lineup stands in for a real one that is not known."""
    bookmark: tuple[str, ...] = ()
    mark: str = ""
    played: Ballgame | None = None
    """The sheet is filled in with this game, at a booklet's size."""
    host_bats_first: bool = False
    """`away` bats first as ever, but the park is its own, and the title says so."""
    story: tuple[Block, ...] = ()
    """What a scorebook knows of the games before this one. It goes at the foot of the sheet."""

    @property
    def title(self) -> str:
        if self.away is None or self.home is None:
            return "Scoresheet"
        away, home = self.away.rated.team, self.home.rated.team
        if self.host_bats_first:
            away, home = home, away
        if away.year != home.year and away.bundled and home.bundled:
            return f"{away.label} at {home.label}"
        if away.city and home.city and away.city != home.city:
            return f"{away.city} at {home.city}"
        return f"{away.name} at {home.name}"

    def club(self, home: bool) -> Club | None:
        """That side's record of the game, once it has been played."""
        if self.played is None:
            return None
        return self.played.home if home else self.played.away

    def side(self, home: bool) -> Side | None:
        return self.home if home else self.away


def innings_shown(frame: Frame, fixture: Fixture, spare: int = 1) -> int:
    """The game's innings and some to spare, or as many as were played."""
    room = frame.rules.innings + spare
    if fixture.played:
        return max(room, len(fixture.played.away.innings))
    return room


@lru_cache(maxsize=64)
def _line_score_columns(innings: int, totals: tuple[str, ...]) -> tuple[Column, ...]:
    boxes = [
        Column(str(inning), width=16, align="center", style="written", boxed=True) for inning in range(1, innings + 1)
    ]
    sums = [
        Column(label, width=19, align="center", style="written", boxed=True, heavy_rule=label == "R")
        for label in totals
    ]
    return TupleHashedOnce((Column(width=30, align="right", style="bold"), *boxes, *sums))


def line_score(frame: Frame, fixture: Fixture, innings: int) -> Table:
    keys = [key for key in ("h", "e") if key in frame.TOTALS and frame.counts(key)]
    rows = []
    for home in (False, True):
        side = fixture.side(home)
        cells = [side.rated.team.short if side else _UNNAMED_SIDES[home]]
        if club := fixture.club(home):
            cells += map(str, club.innings)
            cells += [""] * (innings - len(club.innings))
            cells += [str(club.runs), *(str(club.total(key)) for key in keys)]
        rows.append(Row(tuple(cells)))
    return _line_score_table(innings, ("R", *map(str.upper, keys)), tuple(rows))


@lru_cache(maxsize=64)
def _line_score_table(innings: int, totals: tuple[str, ...], rows: tuple[Row, ...]) -> Table:
    """The games of a series share one, which is then laid out once."""
    return Table(_line_score_columns(innings, totals), rows, "ruled", size=8, row_height=13)


@lru_cache(maxsize=64)
def _reminder(frame: Frame) -> tuple[Block, ...]:
    text = reminder(frame)
    if not text:
        return ()
    return Gap(3), Paragraph(text, size=8.5)


def with_story(blocks: Sequence[Block], fixture: Fixture) -> tuple[Block, ...]:
    """The tables that grow to fill the page may start lower, so that the story fits under them."""
    if not fixture.story:
        return tuple(blocks)
    lowered: list[Block] = []
    for block in blocks:
        if isinstance(block, Table) and block.max_row_height:
            block = replace(block, row_height=min(block.row_height, _LOWEST_ROW_BESIDE_A_STORY))
        lowered.append(block)
    return (*lowered, *fixture.story)


def game_sheet(frame: Frame, fixture: Fixture, blocks: Sequence[Block], innings: int) -> Sheet:
    """The masthead and line score over a game's own blocks, and the ruleset's reminder under them."""
    if fixture.played:
        subtitle = fixture.subtitle or "The sample game, as it was scored"
    else:
        subtitle = fixture.subtitle or DATE_AND_PARK_BLANK
        blocks = (*with_story(blocks, fixture), *_reminder(frame))
    score = line_score(frame, fixture, innings)
    beside_title = None
    # A booklet's page has no room for the line score beside the title.
    if fixture.played or innings > _MOST_INNINGS_BESIDE_TITLE:
        blocks = (score, Gap(6), *blocks)
    else:
        beside_title = score
    return Sheet(
        fixture.title, tuple(blocks), subtitle, beside_title, punched=True, bookmark=fixture.bookmark, mark=fixture.mark
    )


def side_heading(fixture: Fixture, home: bool, aside: Text = "") -> Heading:
    side = fixture.side(home)
    if side is None:
        return Heading(_UNNAMED_SIDES[home], aside="against ________________________", level=1, color=INK)
    return _club_heading(side.rated.team, fixture.usual_lineups[home], aside)


@lru_cache(maxsize=256)
def _club_heading(team: Team, usual_lineup: bool, aside: Text) -> Heading:
    return Heading(team.name, USUAL_LINEUP if usual_lineup else "", aside, level=1, color=team.color)


def short_names(players: Sequence[Player], among: Sequence[Player]) -> list[str]:
    """Surnames, with an initial, or else the whole name, where teammates share one."""
    forms = _short_forms(tuple(among))
    return [forms.get(player.id, player.surname) for player in players]


@lru_cache(maxsize=256)
def _short_forms(among: tuple[Player, ...]) -> dict[str, str]:
    return short_forms(among)
