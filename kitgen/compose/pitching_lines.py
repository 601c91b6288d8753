"""The pitchers' lines on a scoresheet: to fill in, or as the sample game filled them."""

from functools import lru_cache

from kitgen.baseball.stats import DECISIONS
from kitgen.documents.blocks import Beside, Column, Row, Table
from kitgen.documents.hashing import TupleHashedOnce
from kitgen.engine.ballgame import Ballgame, Club, Side
from kitgen.engine.frame import Frame
from kitgen.engine.reports import line_cells, line_headings

DECISION_HEADING = "/".join(DECISIONS.values())
_LEFT_TO_THE_BOX_SCORE = ("hr",)
LINE_HEIGHT = 10.5


def pitching_keys(frame: Frame) -> tuple[str, ...]:
    """The figures that a scorer keeps for each pitcher."""
    return tuple(key for key in frame.PITCHING_LINE if frame.counts(key) and key not in _LEFT_TO_THE_BOX_SCORE)


def staff_title(side: Side | None) -> str:
    return f"{side.rated.team.short} pitching" if side else "Pitcher"


@lru_cache(maxsize=256)
def _columns(frame: Frame, title: str, ratings: tuple[Column, ...]) -> tuple[Column, ...]:
    headings = line_headings(pitching_keys(frame))
    figures = [_box(heading, max(12.5, 4.6 * len(heading))) for heading in headings]
    name = Column(title, width=40, flex=1, style="bold")
    return TupleHashedOnce((name, *ratings, *figures, _box(DECISION_HEADING, 22)))


def _box(heading: str, width: float) -> Column:
    return Column(heading, width, flex=0.08, align="center", style="written", boxed=True)


@lru_cache(maxsize=2048)
def lines_to_fill(
    frame: Frame,
    title: str,
    starter: tuple[str, ...],
    count: int,
    ratings: tuple[Column, ...] = (),
    height: float = LINE_HEIGHT,
) -> Table:
    """`starter` is the first line's name, and its cells under `ratings`."""
    rows = (Row(starter), *[Row()] * (count - 1))
    return Table(_columns(frame, title, ratings), rows, "ruled", size=8, row_height=height, titles_vary=True)


def filled_lines(frame: Frame, game: Ballgame) -> Beside:
    """Both clubs' pitchers, side by side, at a booklet's size."""
    return Beside(tuple((_filled(frame, club),) for club in (game.away, game.home)), gutter=8)


def _filled(frame: Frame, club: Club) -> Table:
    rows = []
    for pitcher, line in club.pitching.items():
        decision = "".join(mark for key, mark in DECISIONS.items() if line[key])
        rows.append(Row((pitcher.short_name, *line_cells(line, pitching_keys(frame)), decision)))
    return Table(_columns(frame, staff_title(club.side), ()), tuple(rows), "ruled", size=7, row_height=9.5)
