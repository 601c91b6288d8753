"""Paper for games of points: the Runs Table, and a scoresheet with a box for each batter's points."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from kitgen.baseball.players import Batter
from kitgen.compose.lineups import blank_rows, both_sides, innings_to_score, line_lead, lineup_rows, usual_notes
from kitgen.compose.prose import escaped
from kitgen.compose.rating_phrases import fact_words
from kitgen.compose.scored_lines import line_height, scored_lines
from kitgen.compose.scoresheets import Fixture, game_sheet
from kitgen.documents.blocks import Beside, Block, Cell, Column, Gap, Heading, Paragraph, Row, Table
from kitgen.documents.booklet import Part, Rule
from kitgen.documents.hashing import TupleHashedOnce
from kitgen.documents.pieces import Sheet
from kitgen.engine.ballgame import Ballgame, Club
from kitgen.frames.points.frame import POINTS_ROW, PointsFrame
from kitgen.rules.conditions import Fact
from kitgen.wording import capitalized, counted, listed

_LEAD = (
    Column(width=11, style="muted", size=7),
    Column("Batter", width=64, flex=3, style="bold"),
    Column("Pos", width=19, align="center", style="muted", size=8),
)
_ROW = 21.6


def runs_grid(frame: PointsFrame, first: int, count: int, size: float = 11, width: float = 38) -> Table:
    """A stretch of the Runs Table, laid across the page."""
    runs = range(first, first + count)
    columns = (Column(width=width, style="muted", size=8.5), *[Column(flex=1, align="center")] * count)
    points = (Cell(str(frame.table.points_for(run)), "bold", shaded=True) for run in runs)
    rows = (Row((Cell("Points", shaded=True), *points)), Row(("Runs", *map(str, runs))))
    return Table(columns, rows, look="bare", size=size, row_height=size + 4)


def runs_note(frame: PointsFrame) -> str:
    table = frame.table
    return (
        f"Fewer than {counted(table.thresholds[0], 'point')} score nothing. Read the highest number that the inning "
        f"has reached. Past the end, every {counted(table.step, 'point')} more is another run."
    )


def runs_chart(frame: PointsFrame) -> list[Block]:
    return [
        Heading("Runs Table", frame.points.league),
        runs_grid(frame, first=1, count=16, size=12),
        Paragraph(runs_note(frame), "muted", size=9),
    ]


def worth_note(frame: PointsFrame) -> str:
    """The points that no chart can print, because they differ from batter to batter."""
    outcomes: dict[Fact, list[str]] = {}
    for name in frame.outcomes_used:
        if isinstance(worth := frame.worth.get(name), Fact):
            outcomes.setdefault(worth, []).append(frame.rules.spec.words.get(name) or frame.OUTCOMES[name].label)
    return " ".join(
        capitalized(f"{listed(names, 'or')}: the points are {fact_words(fact, frame.rules)}.")
        for fact, names in outcomes.items()
    )


def scoring_rules(frame: PointsFrame) -> list[Part]:
    writing = "There are no runners to move. Write each batter's points in the box, and 0 for an out."
    adding = (
        "Add the points as the inning goes, and read the runs from the Runs Table. Each inning starts from nothing."
    )
    return [
        Rule("Points", escaped(f"{writing} {worth_note(frame)}")),
        Rule("Runs", escaped(f"{adding} {runs_note(frame)}")),
        runs_grid(frame, first=1, count=10, size=10),
    ]


@lru_cache(maxsize=64)
def runs_strip(frame: PointsFrame) -> tuple[Block, ...]:
    """The Runs Table at the foot of a scoresheet."""
    title = (Heading("Runs Table"), Paragraph(frame.points.league, "muted", size=8))
    return Gap(8), Beside((title, (runs_grid(frame, first=1, count=13),)), weights=(1, 4), gutter=6)


@lru_cache(maxsize=256)
def grid_columns(ratings: tuple[Column, ...], innings: int, filled: bool) -> tuple[Column, ...]:
    widest, room = (19, 160) if filled else (25, 250)
    box = Column(width=min(widest, room / innings), flex=0.25, align="center", style="written", size=8, boxed=True)
    boxes = [box._replace(heading=str(inning), heavy_rule=inning == 1) for inning in range(1, innings + 1)]
    total = box._replace(heading="Total", width=20 if filled else 25, flex=0.1, heavy_rule=True)
    return TupleHashedOnce((*_LEAD, *ratings, *boxes, total))


@lru_cache(maxsize=64)
def foot_row(label: str, ratings: int, boxes: tuple[str, ...] = ()) -> Row:
    return Row((Cell(label, "muted", "right", span=len(_LEAD) + ratings), *boxes), "total", height=15)


def points_grid(ratings: tuple[Column, ...], rows: Sequence[Row], innings: int) -> Table:
    """A lineup to score on. Each row has the batter's number, name and position, then a cell for each rating."""
    lines = (*(rows or blank_rows()), foot_row("Points this inning", len(ratings)))
    columns = grid_columns(ratings, innings, False)
    return Table(columns, lines, "ruled", size=9.5, row_height=_ROW, max_row_height=34, sub_line=True, titles_vary=True)


def filled_grid(
    game: Ballgame, club: Club, ratings: tuple[Column, ...], beside: Callable[[Batter], Sequence[str]], innings: int
) -> Table:
    """The same after the game, at a booklet's size. `beside` gives a batter's cells under `ratings`."""
    halves = [half for half in game.halves if half.batting is club]
    unplayed = [""] * (innings - len(halves))
    lines, rows = scored_lines(game, club), []
    for line in lines:
        marks = [[turn.mark for turn in turns] for turns in line.innings]
        total = sum(int(mark) for box in marks for mark in box if mark.isdigit())
        boxes = [*map(" ".join, marks), *unplayed, str(total)]
        rows.append(Row((*line_lead(line), *beside(line.slot.batter), *boxes)))
    rows.append(foot_row("Points", len(ratings), tuple(half.marks.get(POINTS_ROW, "") for half in halves)))
    return Table(
        grid_columns(ratings, innings, True), tuple(rows), "ruled", size=8, row_height=line_height(15, 11, lines)
    )


def points_scoresheet(frame: PointsFrame, fixture: Fixture) -> Sheet:
    innings, notes = innings_to_score(frame, fixture), usual_notes(frame)

    def lineup(home: bool) -> Sequence[Block]:
        if fixture.played and (club := fixture.club(home)):
            return [filled_grid(fixture.played, club, ratings=(), beside=lambda _: (), innings=innings)]
        grid = points_grid(notes.columns, lineup_rows(notes, fixture, home), innings)
        return [grid, *notes.reserves(fixture.side(home))]

    blocks = both_sides(fixture, lineup)
    if not fixture.played:
        blocks += runs_strip(frame)
    return game_sheet(frame, fixture, blocks, innings)
