"""Two games on a page. The clubs stand side by side, with a box for each turn at bat instead of each inning."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from kitgen.compose.house_rules import reminder
from kitgen.compose.lineups import blank_rows
from kitgen.compose.phrases import DATE_AND_PARK_BLANK, dotted, sentences
from kitgen.compose.pitching_lines import lines_to_fill, staff_title
from kitgen.compose.scoresheets import BLANK_ORDER, Fixture, innings_shown, line_score, side_heading
from kitgen.documents.blocks import Beside, Block, Column, Gap, Heading, Paragraph, Row, Table
from kitgen.documents.pieces import INK, Sheet
from kitgen.games.fastball import scoresheet as whole_page
from kitgen.games.fastball.frame import FastballFrame
from kitgen.wording import ordinal

_BOX = 21.6
_TURNS = 6
_PITCHERS = 3
_RESERVES = 4
_HOW = (
    "Write each turn’s points in the batter’s next box, and rule a line under the inning’s last out. "
    "Add the points since the line before, and write the runs in the line score."
)


def two_to_a_page(frame: FastballFrame, fixtures: Iterable[Fixture]) -> Iterator[tuple[Sheet, int]]:
    """Each page, with the number of games on it. A game that needs more room keeps a page to itself."""
    waiting: list[Fixture] = []
    for fixture in fixtures:
        fits = fits_half_a_page(fixture)
        if fits:
            waiting.append(fixture)
        if len(waiting) == 2 or (waiting and not fits):
            yield shared_page(frame, waiting), len(waiting)
            waiting = []
        if not fits:
            yield whole_page.scoresheet(frame, fixture), 1
    if waiting:
        yield shared_page(frame, waiting), len(waiting)


def fits_half_a_page(fixture: Fixture) -> bool:
    """It cannot with a long batting order, or with the story of the season so far."""
    if fixture.story:
        return False
    return all(len(side.lineup) <= BLANK_ORDER for side in (fixture.away, fixture.home) if side)


def shared_page(frame: FastballFrame, fixtures: Sequence[Fixture]) -> Sheet:
    blocks = [block for fixture in fixtures for block in _game(frame, fixture)]
    return Sheet("", (*blocks, *_foot(frame)), punched=True, bookmark=fixtures[0].bookmark)


@lru_cache(maxsize=64)
def _foot(frame: FastballFrame) -> tuple[Block, ...]:
    how = Paragraph(sentences(reminder(frame), _HOW), size=7.5)
    return whole_page.small_runs_table(frame), Gap(2), how


def _game(frame: FastballFrame, fixture: Fixture) -> list[Block]:
    details = dotted(fixture.subtitle or DATE_AND_PARK_BLANK, fixture.mark)
    title = (Heading(fixture.title, level=1, color=INK), Paragraph(details, "muted", size=8))
    score = replace(line_score(frame, fixture, innings_shown(frame, fixture)), row_height=11.5)
    clubs = tuple(_club(frame, fixture, home) for home in (False, True))
    return [Beside((title, (score,)), weights=(3, 2), gutter=10), Gap(2), Beside(clubs, gutter=10), Gap(7)]


def _club(frame: FastballFrame, fixture: Fixture, home: bool) -> tuple[Block, ...]:
    batting, fielding = fixture.side(home), fixture.side(not home)
    heading = side_heading(fixture, home)
    name = dotted(heading.text, heading.detail)
    if batting is None or fielding is None:
        against = Paragraph("against ______________  PG ____  die ____  grade ____  BFP ____", size=7.5)
        grid = _grid(name, whole_page.blank_columns(frame), blank_rows(), homers=False)
        return against, Gap(1), grid, Gap(2), lines_to_fill(frame, "Their pitching", (), _PITCHERS)
    ratings, cells = whole_page.worked_out(frame, batting, fielding)
    rows = [Row((str(place + 1), slot.batter.short_name, *cells[place])) for place, slot in enumerate(batting.lineup)]
    return (
        _grid(name, ratings, rows, frame.spec.homers.used),
        Gap(2),
        whole_page.against(frame, batting, fielding, size=6.5),
        Gap(1),
        lines_to_fill(frame, staff_title(fielding), (fielding.starter.short_name,), _PITCHERS),
        *whole_page.reserves(batting, fielding, _RESERVES, size=6.5),
    )


def _grid(club: str, ratings: tuple[Column, ...], rows: Sequence[Row], homers: bool) -> Table:
    """The column of home runs takes the room of the last turn."""
    turns = _TURNS - 1 if homers else _TURNS
    return Table(_columns(club, ratings, turns), tuple(rows), "ruled", size=8.5, row_height=_BOX, sub_line=True)


@lru_cache(maxsize=512)
def _columns(club: str, ratings: tuple[Column, ...], turns: int) -> tuple[Column, ...]:
    box = Column(width=_BOX, align="center", boxed=True, group="Turn at bat")
    return (
        Column(width=8, style="muted", size=7, group=club),
        Column("Batter", width=40, flex=1, style="bold", group=club),
        *map(_narrowed, ratings),
        *(box._replace(heading=ordinal(turn), heavy_rule=turn == 1) for turn in range(1, turns + 1)),
    )


def _narrowed(column: Column) -> Column:
    width = max(column.width * 0.68, 3.9 * min(len(column.heading), 4))
    size = min(column.size or 8.5, 10)
    return column._replace(width=width, size=size, group=column.group.replace("starter", "die"))
