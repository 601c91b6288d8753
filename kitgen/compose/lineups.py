"""A batting order on a scoresheet, and the usual sheet, which has a box for each turn at bat."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from kitgen.baseball.players import Batter, Pitcher
from kitgen.baseball.teams import Slot
from kitgen.compose.card_contents import HAND_FACTS
from kitgen.compose.phrases import DASH
from kitgen.compose.pitching_lines import LINE_HEIGHT, filled_lines, lines_to_fill, staff_title
from kitgen.compose.rating_phrases import rating_of
from kitgen.compose.scored_lines import ScoredLine, line_height, scored_lines
from kitgen.compose.scoresheets import BLANK_ORDER, Fixture, game_sheet, innings_shown, short_names, side_heading
from kitgen.compose.shown import shown_ratings
from kitgen.documents.blocks import (
    Beside,
    Block,
    Cell,
    Column,
    Gap,
    PageBreak,
    Row,
    RunOn,
    Span,
    Strip,
    Table,
)
from kitgen.documents.figures import ScoringDiamond
from kitgen.documents.hashing import TupleHashedOnce
from kitgen.documents.pieces import Sheet
from kitgen.engine.ballgame import Club, Line, Side
from kitgen.engine.frame import Frame, hands
from kitgen.rules.charts import Check
from kitgen.rules.conditions import SITUATION, Fact
from kitgen.rules.rated import RatedTeam
from kitgen.rules.rosters import card_positions
from kitgen.rules.schema import RosterSpec

_MOST_RESERVES = 8
_MOST_RATINGS = 4
_SHORT_LABEL = 5
_ROOM_FOR_RATINGS = 92
_BOX = 28.8
"""0.4 in, the least in which a play can be written."""
_BOXES_ACROSS = 10
_TOTALS = ("ab", "r", "h", "rbi")
_MOST_WITH_SUBSTITUTES = 10
"""In a longer order everybody bats, and the rows are too low to halve."""
_MOST_ON_A_PAGE = 26
"""Batters, in both orders together."""
_ABOVE_RUN_ON = Gap(1)


@dataclass(frozen=True, eq=False)
class LineupNotes:
    """What a scoresheet prints around each lineup. A game makes its own once, and keeps it."""

    columns: tuple[Column, ...]
    beside: Callable[[Side, Slot, Side], Sequence[str]]
    """A batter's cells in those columns, given his side, his slot and the other side."""
    reserves: Callable[[Side | None], tuple[Strip, ...]]
    pitcher_columns: tuple[Column, ...] = ()
    beside_starter: Callable[[Side], tuple[str, ...]] = lambda side: ()
    """The starting pitcher's cells in those columns."""


@lru_cache(maxsize=16)
def usual_notes(frame: Frame) -> LineupNotes:
    """Each batter's numbers against the starter, and the bench and the bullpen."""

    def beside(side: Side, slot: Slot, other: Side) -> Sequence[str]:
        starter = tuple(other.rated.facts(other.starter).items())
        return _beside_name(frame, side.rated, slot.batter, starter)

    def reserves(side: Side | None) -> tuple[Strip, ...]:
        if side is None:
            return ()
        changes_pitchers = frame.rules.spec.pitching.starter_limit
        return _reserves(side.rated, side.bench, side.bullpen if changes_pitchers else ())

    columns = [Column("B", width=11, align="center", style="muted", size=8)]
    ratings = _shown_beside_names(frame)
    for shown in ratings:
        width = min(30, _ROOM_FOR_RATINGS / len(ratings))
        columns.append(Column(_heading(shown, frame), width, align="center", shaded=True))
    return LineupNotes(tuple(columns), beside, reserves)


@lru_cache(maxsize=16)
def _shown_beside_names(frame: Frame) -> tuple[Check | Fact, ...]:
    """Each roll that a batter and the starter settle between them, then the batter's other ratings."""
    shown: list[Check | Fact] = []
    for chart in frame.rules.reachable(frame.entry_charts):
        personal = all(fact.scope in ("batter", "pitcher") or fact in HAND_FACTS for fact in chart.reads)
        if isinstance(chart, Check) and chart.reads and personal:
            shown.append(chart)
        else:
            shown += [fact for fact in chart.reads if fact.scope == "batter" and rating_of(fact, frame.rules)]
    shown += [fact for fact in frame.own_reads if fact.scope == "batter"]
    visible = shown_ratings(frame.rules, "batter")
    shown = [each for each in shown if not isinstance(each, Fact) or each.name in visible]
    return tuple(dict.fromkeys(shown))[:_MOST_RATINGS]


def _heading(shown: Check | Fact, frame: Frame) -> str:
    if isinstance(shown, Fact):
        return frame.rules.ratings["batter"][shown.name].label
    success = frame.label(shown.then)
    if len(success) <= _SHORT_LABEL:
        return f"{success} on"
    return shown.title


@lru_cache(maxsize=8192)
def _beside_name(
    frame: Frame, rated: RatedTeam, batter: Batter, starter: tuple[tuple[str, object], ...]
) -> tuple[str, ...]:
    own, pitcher = rated.facts(batter), dict(starter)
    facts = {"batter": own, "pitcher": pitcher, SITUATION: {"hands": hands(own["bats"], str(pitcher["throws"]))}}
    cells = [own["bats"]]
    for shown in _shown_beside_names(frame):
        if isinstance(shown, Check):
            rolls = shown.lookup(facts).rolls_for(shown.then)
            cells.append(shown.dice.describe(rolls) or DASH)
        else:
            cells.append(str(shown.read(facts)))
    return tuple(cells)


def reserve_item(name: str, note: str) -> tuple[Span, Span]:
    return Span(name), Span(f"  {note}", "bold")


@lru_cache(maxsize=2048)
def _reserves(rated: RatedTeam, bench: tuple[Batter, ...], bullpen: tuple[Pitcher, ...]) -> tuple[Strip, ...]:
    everyone = (*rated.roster.batters, *rated.roster.pitchers)
    closers = rated.team.closers
    shown = sorted(bullpen, key=lambda man: man not in closers)[:_MOST_RESERVES]
    bench, bullpen = bench[:_MOST_RESERVES], tuple(man for man in bullpen if man in shown)
    strips = []
    if bench:
        positions = ["/".join(card_positions(batter, rated.team, RosterSpec())) for batter in bench]
        items = tuple(map(reserve_item, short_names(bench, everyone), positions))
        strips.append(Strip("Bench", items, per_line=max(len(bench), 6)))
    if bullpen:
        notes = [_bullpen_note(pitcher, closers) for pitcher in bullpen]
        items = tuple(map(reserve_item, short_names(bullpen, everyone), notes))
        strips.append(Strip("Bullpen", items, per_line=_MOST_RESERVES))
    return tuple(strips)


def _bullpen_note(pitcher: Pitcher, closers: Sequence[Pitcher]) -> str:
    throws = pitcher.throws or "R"
    return f"{throws} CL" if pitcher in closers else throws


def close_together(lines: Iterable[RunOn]) -> list[Block]:
    """Those that have any items, each just under the last."""
    blocks: list[Block] = []
    for line in lines:
        if line.items:
            blocks += _ABOVE_RUN_ON, line
    return blocks


@lru_cache(maxsize=512)
def _run_on(strip: Strip) -> RunOn:
    return RunOn(strip.label, strip.items, size=7.5)


def blank_rows() -> list[Row]:
    return [Row((str(number),)) for number in range(1, BLANK_ORDER + 1)]


def lineup_rows(notes: LineupNotes, fixture: Fixture, home: bool) -> list[Row]:
    """One side's order before the game: each batter's number, name, position and notes."""
    side, other = fixture.side(home), fixture.side(not home)
    if side is None or other is None:
        return blank_rows()
    return [
        Row((str(number), slot.batter.listed_name, slot.position, *notes.beside(side, slot, other)))
        for number, slot in enumerate(side.lineup, 1)
    ]


def line_lead(line: ScoredLine) -> tuple[str, Cell, str]:
    """The number, name and position that start a filled-in row. A substitute is in italics."""
    return line.number, Cell(line.slot.batter.short_name, None if line.number else "italic"), line.slot.position


def _written_boxes(line: ScoredLine) -> list[Cell]:
    """His box for each inning. One who bats twice in an inning has both marks in it."""
    boxes = []
    for turns in line.innings:
        reached = max((turn.reached for turn in turns), default=0)
        marks = " ".join(turn.mark for turn in turns if turn.mark)
        boxes.append(Cell(marks, icon=ScoringDiamond(reached)))
    return boxes


@lru_cache(maxsize=64)
def _columns(ratings: tuple[Column, ...], innings: int, box_width: float, halved: bool) -> tuple[Column, ...]:
    lead = (
        Column("Batter", width=56, flex=3, style="bold"),
        Column("Pos", width=15, flex=0.1, align="center", style="muted", size=7.5),
        *ratings,
    )
    box = Column(
        width=box_width, flex=0.2, align="center", style="written", size=7.5, boxed=True, icon=ScoringDiamond()
    )
    total = Column(width=12, flex=0.25, align="center", style="written", size=7.5, boxed=True, halved=halved)
    columns = (
        Column(width=9, style="muted", size=7),
        *(column._replace(halved=halved) for column in lead),
        *(box._replace(heading=str(inning), heavy_rule=inning == 1) for inning in range(1, innings + 1)),
        *(total._replace(heading=key.upper(), heavy_rule=key == _TOTALS[0]) for key in _TOTALS),
    )
    return TupleHashedOnce(columns)


def _filled_table(club: Club, lines: list[ScoredLine], innings: int) -> Table:
    columns = _columns((), innings, box_width=min(24, 180 / innings), halved=False)
    rows = []
    for line in lines:
        boxes = _written_boxes(line)
        unplayed = [""] * (innings - len(boxes))
        figures = club.batting.get(line.slot.batter, Line())
        totals = [str(figures[key]) for key in _TOTALS]
        rows.append(Row((*line_lead(line), *boxes, *unplayed, *totals)))
    return Table(columns, tuple(rows), look="ruled", size=8, row_height=line_height(usual=16.5, least=12, lines=lines))


def _table_to_fill(notes: LineupNotes, rows: Sequence[Row], innings: int) -> Table:
    box_width = _BOX * min(1, _BOXES_ACROSS / innings)
    halved = len(rows) <= _MOST_WITH_SUBSTITUTES
    columns = _columns(notes.columns, innings, box_width, halved)
    return Table(columns, tuple(rows), look="ruled", size=9, row_height=22, max_row_height=36, sub_line=halved)


def innings_to_score(frame: Frame, fixture: Fixture) -> int:
    """A sheet that is still to be filled in has room for one extra inning."""
    return innings_shown(frame, fixture, spare=0 if fixture.played else 1)


def _club_heading(fixture: Fixture, home: bool) -> Block:
    other = fixture.side(not home)
    if other is None:
        return side_heading(fixture, home)
    return side_heading(fixture, home, f"against {other.starter.listed_name} ({other.starter.throws or 'R'})")


def both_sides(fixture: Fixture, lineup: Callable[[bool], Sequence[Block]]) -> list[Block]:
    """The visitors, then the home side, each under its heading. `lineup` is told whether it is the home side's."""
    return [_club_heading(fixture, False), *lineup(False), Gap(4), _club_heading(fixture, True), *lineup(True)]


def _club_to_score(frame: Frame, notes: LineupNotes, fixture: Fixture, home: bool, innings: int) -> list[Block]:
    """The pitchers stand beside the club's name and its reserves, which leaves the most height for the boxes."""
    side, rows = fixture.side(home), lineup_rows(notes, fixture, home)
    club = (_club_heading(fixture, home), *close_together(map(_run_on, notes.reserves(side))))
    pitchers, share = _pitchers(frame, notes, side, long_order=len(rows) > _MOST_WITH_SUBSTITUTES)
    over_lineup = Beside((club, (pitchers,)), weights=(1 - share, share), gutter=8)
    return [over_lineup, Gap(1), _table_to_fill(notes, rows, innings)]


def _pitchers(frame: Frame, notes: LineupNotes, side: Side | None, long_order: bool) -> tuple[Block, float]:
    """Their lines, and the share of the page's width that these need. With no ratings to show, two tables fit."""
    starter = (side.starter.short_name, *notes.beside_starter(side)) if side else ()
    if notes.pitcher_columns:
        count = 3 if long_order else 4
        return lines_to_fill(frame, staff_title(side), starter, count, notes.pitcher_columns), 0.43
    height = LINE_HEIGHT if long_order else 13
    first = lines_to_fill(frame, staff_title(side), starter, 3, height=height)
    later = lines_to_fill(frame, "Relievers", (), 3, height=height)
    return Beside(((first,), (later,)), gutter=4), 0.52


def _between_clubs(fixture: Fixture) -> Block:
    batters = sum(len(side.lineup) for side in (fixture.away, fixture.home) if side)
    return PageBreak() if batters > _MOST_ON_A_PAGE else Gap(4)


def batting_scoresheet(frame: Frame, fixture: Fixture, own_notes: LineupNotes | None = None) -> Sheet:
    innings = innings_to_score(frame, fixture)
    if game := fixture.played:

        def lineup(home: bool) -> Sequence[Block]:
            club = game.home if home else game.away
            return [_filled_table(club, scored_lines(game, club), innings)]

        blocks = [*both_sides(fixture, lineup), Gap(4), filled_lines(frame, game)]
    else:
        notes = own_notes or usual_notes(frame)
        visitors, hosts = (_club_to_score(frame, notes, fixture, home, innings) for home in (False, True))
        blocks = [*visitors, _between_clubs(fixture), *hosts]
    return game_sheet(frame, fixture, blocks, innings)
