"""The scoresheet, with every ON and SPT worked out against today's starter."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kitgen.baseball.players import Batter, Pitcher, Player
from kitgen.compose.lineups import close_together, reserve_item
from kitgen.compose.phrases import dotted
from kitgen.compose.pitching_lines import filled_lines, lines_to_fill, staff_title
from kitgen.compose.scoresheets import Fixture, game_sheet, innings_shown, short_names, side_heading
from kitgen.documents.blocks import Beside, Block, Column, Gap, Paragraph, Row, RunOn, Span, Strip, Text
from kitgen.documents.pieces import Sheet
from kitgen.engine.ballgame import Side
from kitgen.frames.points.paper.pages import filled_grid, points_grid, runs_grid, runs_strip
from kitgen.games.fastball.extras import homer_words
from kitgen.games.fastball.frame import FastballFrame
from kitgen.games.fastball.sums import obag_and_slug, printed
from kitgen.rules.rated import RatedTeam
from kitgen.wording import ordinal, signed

_RESERVES = 6
_PITCHERS = 4
_PLAYED = (Column("ON", 16, align="center", style="bold", shaded=True), Column("SPT", 18, align="center", shaded=True))
_ABOVE_LINEUP, _BETWEEN_SIDES = Gap(2), Gap(5)


class _Grades(NamedTuple):
    """The grades that a starter may roll, and the heading of each one's pair of columns."""

    grades: tuple[int, ...]
    headings: tuple[str, ...]


def scoresheet(frame: FastballFrame, fixture: Fixture) -> Sheet:
    innings = innings_shown(frame, fixture, spare=0 if fixture.played else 1)
    blocks = _one_side(frame, fixture, innings, home=False)
    blocks += [_BETWEEN_SIDES, *_one_side(frame, fixture, innings, home=True)]
    if fixture.played:
        blocks += [Gap(4), filled_lines(frame, fixture.played)]
    elif fixture.story:
        blocks += [Gap(2), small_runs_table(frame)]
    else:
        blocks += runs_strip(frame)
    return game_sheet(frame, fixture, blocks, innings)


@lru_cache(maxsize=64)
def small_runs_table(frame: FastballFrame) -> Block:
    """For a crowded page."""
    return runs_grid(frame, first=1, count=16, size=8.5)


def _one_side(frame: FastballFrame, fixture: Fixture, innings: int, *, home: bool) -> list[Block]:
    batting, fielding = fixture.away, fixture.home
    if home:
        batting, fielding = fielding, batting
    if batting is None or fielding is None:
        return _blank(frame, fixture, innings, home=home)
    if fixture.played:
        return _filled(frame, fixture, innings, home=home)
    notes = (against(frame, batting, fielding, size=8), *reserves(batting, fielding, _RESERVES, size=7))
    pitchers = lines_to_fill(frame, staff_title(fielding), (fielding.starter.short_name,), _PITCHERS)
    return [_over_lineup(fixture, home, notes, pitchers), _ABOVE_LINEUP, _lineup(frame, batting, fielding, innings)]


def _over_lineup(fixture: Fixture, home: bool, notes: Sequence[Block], pitchers: Block) -> Beside:
    """The club's name and its notes, and beside them the lines of the pitchers whom it faces."""
    return Beside(((side_heading(fixture, home), *notes), (pitchers,)), weights=(2, 1), gutter=8)


def reserves(batting: Side, fielding: Side, most: int, size: float) -> list[Block]:
    """The batting side's bench, and the relievers whom it may face."""
    bench = _bench(batting.rated, batting.bench[:most], size)
    bullpen = _bullpen(fielding.rated, fielding.bullpen[:most], fielding.starter, size)
    return close_together((bench, bullpen))


def against(frame: FastballFrame, batting: Side, fielding: Side, size: float) -> Paragraph:
    """The other club's starter: his grades, and when he tires."""
    pg, bfp = frame.sums.starters_pg(fielding), frame.sums.starters_bfp(fielding)
    return _starter_line(frame, fielding.rated, fielding.starter, pg, bfp, len(batting.lineup), size)


@lru_cache(maxsize=1024)
def _starter_line(
    frame: FastballFrame, rated: RatedTeam, starter: Pitcher, pg: int, bfp: int, batters: int, size: float
) -> Paragraph:
    spec = frame.spec
    facts = [f" ({starter.throws or 'R'})", f"PG {printed(pg)}: {_grade_words(frame, pg)}"]
    if spec.strikeouts:
        facts.append(f"KG {signed(rated.facts(starter)['kg'])}")
    if spec.fatigue.used:
        times_round, slot = divmod(bfp + spec.fatigue.grace, batters)
        facts.append(f"BFP {bfp}, tires at No. {slot + 1}’s {ordinal(times_round + 1)} turn")
    return Paragraph((Span("against "), Span(starter.name, "bold"), Span(dotted(*facts))), size=size)


@lru_cache(maxsize=256)
def _grade_words(frame: FastballFrame, pg: int) -> str:
    days = frame.sums.days(pg)
    if len(days) == 1:
        (grade,) = days
        return f"grade {printed(grade)}"
    rolls = (f"{frame.sums.die.describe(faces)} is grade {printed(grade)}" for grade, faces in days.items())
    return f"die {'; '.join(rolls)}"


def _lineup(frame: FastballFrame, batting: Side, fielding: Side, innings: int) -> Block:
    columns, cells = worked_out(frame, batting, fielding)
    rows = [
        Row((str(place + 1), slot.batter.listed_name, slot.position, *cells[place]))
        for place, slot in enumerate(batting.lineup)
    ]
    return points_grid(columns, rows, innings)


def worked_out(frame: FastballFrame, batting: Side, fielding: Side) -> tuple[tuple[Column, ...], list[tuple[str, ...]]]:
    """The columns beside the names, and each batter's cells in them."""
    spec, rated = frame.spec, batting.rated
    batters = [slot.batter for slot in batting.lineup]
    grades, headings = _grades_rolled(frame, frame.sums.starters_pg(fielding))
    rows = [_numbers(frame, rated, grades, batter) for batter in batters]
    if len(grades) > 1 and all(numbers[:2] == numbers[-2:] for numbers in rows):
        headings, rows = ("either grade",), [numbers[:2] for numbers in rows]
    if spec.strikeouts or spec.homers.used:
        kg = fielding.rated.facts(fielding.starter)["kg"]
        rows = [numbers + _optional_cells(frame, rated, man, kg) for man, numbers in zip(batters, rows, strict=True)]
    return _columns(headings, spec.strikeouts, spec.homers.used), rows


@lru_cache(maxsize=256)
def _grades_rolled(frame: FastballFrame, pg: int) -> _Grades:
    days = frame.sums.days(pg)
    if pg < 0:
        headings = ["no roll"]
    elif len(days) == 1:
        headings = ["any roll"]
    else:
        headings = [f"starter {frame.sums.die.describe(faces)}" for faces in days.values()]
    return _Grades(tuple(days), tuple(headings))


@lru_cache(maxsize=16_384)
def _numbers(frame: FastballFrame, rated: RatedTeam, grades: tuple[int, ...], batter: Batter) -> tuple[str, ...]:
    """His ON and his SPT against each of the grades in turn."""
    own = rated.facts(batter)
    numbers: tuple[int, ...] = ()
    for grade in grades:
        numbers += frame.sums.on_and_spt(own["obag"], own["slug"], grade)
    return _as_cells(numbers)


@lru_cache(maxsize=1024)
def _as_cells(numbers: tuple[int, ...]) -> tuple[str, ...]:
    """A season has few different ones."""
    return tuple(map(str, numbers))


def _optional_cells(frame: FastballFrame, rated: RatedTeam, batter: Batter, kg: int) -> tuple[str, ...]:
    spec, own = frame.spec, rated.facts(batter)
    cells = []
    if spec.strikeouts:
        cells.append(str(frame.sums.matchup(own, grade=0, kg=kg).ko))
    if spec.homers.used:
        cells.append(homer_words(own["homer"], spec) or "–")
    return tuple(cells)


@lru_cache(maxsize=256)
def _columns(groups: tuple[str, ...], strikeouts: bool, homers: bool) -> tuple[Column, ...]:
    width = (40 if strikeouts or homers else 42) / len(groups)
    columns = []
    for group in groups:
        spt = Column("SPT", width, align="center", size=12, group=group, shaded=group == groups[0])
        columns += [spt._replace(heading="ON", style="bold"), spt]
    if strikeouts:
        columns.append(Column("KO", 16, align="center", style="muted"))
    if homers:
        columns.append(Column("Home run", 46, align="center", style="muted", size=7, wrap=True))
    return tuple(columns)


@lru_cache(maxsize=2048)
def _surname(rated: RatedTeam, player: Player) -> str:
    return short_names([player], (*rated.roster.batters, *rated.roster.pitchers))[0]


def _bench(rated: RatedTeam, bench: tuple[Batter, ...], size: float) -> RunOn:
    return RunOn("Bench  OBAG/SLUG", tuple([_bench_item(rated, man) for man in bench]), size)


@lru_cache(maxsize=2048)
def _bench_item(rated: RatedTeam, batter: Batter) -> Text:
    return reserve_item(_surname(rated, batter), obag_and_slug(rated.facts(batter)))


@lru_cache(maxsize=512)
def _bullpen(rated: RatedTeam, bullpen: tuple[Pitcher, ...], starter: Pitcher, size: float) -> RunOn:
    """The other club's, since it is this lineup's numbers that its relievers change."""
    starters_pg = rated.facts(starter)["pg"]
    items = []
    for man in bullpen:
        own = rated.facts(man)
        items.append(reserve_item(_surname(rated, man), f"{signed(own['pg'] - starters_pg)} ({own['bfp']})"))
    return RunOn(f"{rated.team.short} relief  gap (BFP)", tuple(items), size)


def blank_columns(frame: FastballFrame) -> tuple[Column, ...]:
    to_work_out = ["ON", "SPT"]
    if frame.spec.strikeouts:
        to_work_out.append("KO")
    return tuple(
        Column(label, 24, align="center", boxed=True, shaded=label in to_work_out)
        for label in ("OBAG", "SLUG", *to_work_out)
    )


def _blank(frame: FastballFrame, fixture: Fixture, innings: int, *, home: bool) -> list[Block]:
    pitching = ("PG ______", "die ______", "grade ______", "BFP ______")
    notes = (Gap(6), Strip("Their starter", pitching, len(pitching)), Gap(4), Strip("Relief", ("_" * 60,), 1))
    pitchers = lines_to_fill(frame, "Their pitching", (), _PITCHERS)
    return [_over_lineup(fixture, home, notes, pitchers), _ABOVE_LINEUP, points_grid(blank_columns(frame), (), innings)]


def _filled(frame: FastballFrame, fixture: Fixture, innings: int, *, home: bool) -> list[Block]:
    game, club, other = fixture.played, fixture.club(home), fixture.club(not home)
    assert game and club and other
    grade = game.state[other].grade

    def beside(batter: Batter) -> tuple[str, ...]:
        return _numbers(frame, club.side.rated, (grade,), batter)

    heading = side_heading(fixture, home, f"against {other.side.starter.short_name}, grade {printed(grade)}")
    return [heading, filled_grid(game, club, _PLAYED, beside, innings)]
