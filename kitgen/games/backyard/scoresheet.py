"""A scoresheet that needs no writing: colour a ball for each run."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.compose.scoresheets import Fixture, innings_shown
from kitgen.documents.drawing import Mark, placed, rounded
from kitgen.documents.figures import Box, Circle, Figure, Label, Path
from kitgen.documents.pieces import Sheet
from kitgen.engine.frame import Frame
from kitgen.games.backyard.art import things
from kitgen.games.backyard.art.children import Child, drawn
from kitgen.games.backyard.art.things import SUN, blob
from kitgen.games.backyard.players import team_color

_WIDTH, _MARGIN, _GUTTER = 527.0, 44.0, 9.0
_COLUMN = (_WIDTH - _MARGIN - _GUTTER - 1) / 2
_HEAD, _FOOT, _ROWS = 84.0, 70.0, 490.0
_INNINGS_A_PAGE, _INNINGS_SAMPLED = 12, 4
_BOOKLET_WIDTH = 306.0
_BALLS_ACROSS, _BALL_PITCH = 7, 26.5


def _head(fixture: Fixture, home: bool) -> Iterator[Mark]:
    side = fixture.home if home else fixture.away
    team = side.rated.team if side else None
    color = team_color(team, home)
    yield from placed(drawn(Child(3 * home, color, not home), "catch" if home else "bat"), 30, _HEAD - 7, 0.74)
    yield Label(66, 28, "Home, batting second" if home else "Visitors, batting first", 12, "bold", color="muted")
    if team:
        yield Label(66, 58, team.name, 24, "display", color=color, max_width=_COLUMN - 70)
    else:
        yield Path(((66, 68), (_COLUMN - 4, 68)), "muted")


def _inning(color: str, height: float, cap: int | None, runs: int | None) -> Iterator[Mark]:
    lines = min(max(int((height - 10) // _BALL_PITCH), 1), 2)
    balls, shrink = max(min(_BALLS_ACROSS * lines, cap or _BALLS_ACROSS * 2), runs or 0), 1.0
    # A big inning has a ball for every run, however small they must be.
    while balls > int(_BALLS_ACROSS / shrink) * max(lines, int((height - 10) / (_BALL_PITCH * shrink))):
        shrink *= 0.95
    across, pitch = int(_BALLS_ACROSS / shrink), _BALL_PITCH * shrink
    top = (height - 5) / 2 - (balls - 1) // across * pitch / 2
    yield blob(rounded(0, 0, _COLUMN, height - 5, 9), "paper", 1, color)
    for index in range(balls):
        line, place = divmod(index, across)
        ball = things.baseball(11, SUN) if index < (runs or 0) else things.baseball(11, "paper", "rule", "muted")
        yield from placed(ball, 6 + (place + 0.5) * pitch, top + line * pitch, shrink)
    yield Path(((_COLUMN - 40, 0), (_COLUMN - 40, height - 5)), color, weight=0.5)
    if runs is not None:
        yield Label(_COLUMN - 20, height / 2 + 4, str(runs), 19, "italic", "center", "pencil")


def _total(color: str, runs: int | None) -> Iterator[Mark]:
    yield blob(rounded(0, 4, _COLUMN, _FOOT - 6, 9), "paper", 2.5, color)
    yield Label(14, _FOOT / 2 + 8, "Runs in all", 17, "display", color=color)
    if runs is not None:
        yield Label(_COLUMN - 40, _FOOT / 2 + 12, str(runs), 32, "italic", "center", "pencil")


def _page(frame: Frame, fixture: Fixture, innings: range, last: bool) -> Figure:
    height = min(_ROWS / len(innings), 44 if fixture.played else 120)
    bottom = _HEAD + len(innings) * height
    marks: list[Mark] = [Label(19, _HEAD - 7, "Inning", 12, "bold", "center", "muted")]
    for row, inning in enumerate(innings):
        y, extra = _HEAD + (row + 0.5) * height - 2.5, inning > frame.rules.innings
        marks.append(Circle(19, y, 16, "rule" if extra else "accent", "paper" if extra else "tint", 1))
        tie = Label(19, y + 4, "Tie?", 12, "bold", "center", "muted")
        marks.append(tie if extra else Label(19, y + 7.5, str(inning), 19, "display", "center"))
    for home, side in ((False, fixture.away), (True, fixture.home)):
        color, club = team_color(side.rated.team if side else None, home), fixture.club(home)
        column = list(_head(fixture, home))
        for row, inning in enumerate(innings):
            runs = club.innings[inning - 1] if club and inning <= len(club.innings) else None
            column += placed(_inning(color, height, frame.rules.spec.game.run_cap, runs), 0, _HEAD + row * height)
        column += placed(_total(color, club.runs if club else None), 0, bottom) if last else []
        marks += placed(column, _MARGIN + home * (_COLUMN + _GUTTER) - 1, 0)
    marks += placed(things.trophy(), 19.5, bottom + _FOOT / 2, 0.9) if last else []
    return Figure(_WIDTH, bottom + _FOOT * last, tuple(marks), frame.rules.spec.look.color)


def first_innings(frame: Frame, fixture: Fixture) -> Figure:
    """The top of a played game's sheet, as wide as the booklet's page."""
    page = _page(frame, fixture, range(1, min(frame.rules.innings, _INNINGS_SAMPLED) + 1), last=False)
    scale = _BOOKLET_WIDTH / page.width
    marks = [shape for shape in page.shapes if not isinstance(shape, Box)]
    return replace(page, width=_BOOKLET_WIDTH, height=page.height * scale, shapes=tuple(placed(marks, 0, 0, scale)))


def scoresheet(frame: Frame, fixture: Fixture) -> Sheet:
    innings = range(1, innings_shown(frame, fixture, spare=0 if fixture.played else 2) + 1)
    parts = [innings[first : first + _INNINGS_A_PAGE] for first in range(0, len(innings), _INNINGS_A_PAGE)]
    pages = tuple(_page(frame, fixture, part, part is parts[-1]) for part in parts)
    spec = frame.rules.spec
    subtitle = fixture.subtitle or spec.booklet.reminder
    return Sheet("Score", pages, subtitle, color=spec.look.color, bookmark=fixture.bookmark, mark=fixture.mark)
