"""A scoresheet that needs no writing: colour a ball for each run."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kitgen.baseball.teams import Team
from kitgen.compose.house_rules import reminder
from kitgen.compose.scoresheets import Fixture, innings_shown
from kitgen.documents.drawing import Mark, placed, rounded
from kitgen.documents.figures import Box, Circle, Figure, Label, Path, Picture, Placed
from kitgen.documents.pieces import Sheet
from kitgen.engine.ballgame import Club
from kitgen.engine.frame import Frame
from kitgen.games.backyard.art import things
from kitgen.games.backyard.art.children import Child, drawn
from kitgen.games.backyard.art.things import SUN, blob
from kitgen.games.backyard.players import team_color

_WIDTH, _MARGIN, _GUTTER = 527.0, 44.0, 9.0
_COLUMN = (_WIDTH - _MARGIN - _GUTTER - 1) / 2
_HEAD, _FOOT, _ROWS = 84.0, 70.0, 490.0
_INNINGS_A_PAGE, _INNINGS_SAMPLED = 12, 2
_BOOKLET_WIDTH = 306.0
_BALLS_ACROSS, _BALL_PITCH = 7, 26.5


def _team(fixture: Fixture, home: bool) -> Team | None:
    side = fixture.home if home else fixture.away
    return side.rated.team if side else None


def _head(team: Team | None, home: bool) -> Iterator[Mark]:
    color = team_color(team, home)
    if home:
        child, words = drawn(Child(3, color), "catch"), "Home, batting second"
    else:
        child, words = drawn(Child(0, color, striped=True), "bat"), "Visitors, batting first"
    yield from placed(child, 30, _HEAD - 7, scale=0.74)
    yield Label(66, 28, words, size=12, face="bold", color="muted")
    if team:
        yield Label(66, 58, team.name, size=24, face="display", color=color, max_width=_COLUMN - 70)
    else:
        yield Path(((66, 68), (_COLUMN - 4, 68)), stroke="muted")


def _balls(height: float, cap: int | None, runs: int) -> Iterator[Mark]:
    """One or two lines of balls, with the first `runs` coloured in."""
    room = height - 10
    lines = min(max(int(room // _BALL_PITCH), 1), 2)
    balls = _BALLS_ACROSS * lines
    if cap:
        balls = min(balls, cap)
    # A big inning has a ball for every run, however small they must be.
    balls = max(balls, runs)
    scale = 1.0
    while balls > int(_BALLS_ACROSS / scale) * max(lines, int(room / (_BALL_PITCH * scale))):
        scale *= 0.95
    across, pitch = int(_BALLS_ACROSS / scale), _BALL_PITCH * scale
    top = (height - 5) / 2 - (balls - 1) // across * pitch / 2
    colored, empty = things.baseball(11, SUN), things.baseball(11, seams="rule", rim="muted")
    for index in range(balls):
        line, place = divmod(index, across)
        yield from placed(
            colored if index < runs else empty, 6 + (place + 0.5) * pitch, top + line * pitch, scale=scale
        )


def _inning(color: str, height: float, cap: int | None, runs: int | None) -> Iterator[Mark]:
    yield blob(rounded(0, 0, _COLUMN, height - 5, 9), "paper", weight=1, stroke=color)
    yield from _balls(height, cap, runs or 0)
    yield Path(((_COLUMN - 40, 0), (_COLUMN - 40, height - 5)), stroke=color, weight=0.5)
    if runs is not None:
        yield Label(_COLUMN - 20, height / 2 + 4, str(runs), size=19, face="italic", align="center", color="pencil")


def _total(color: str, club: Club | None) -> Iterator[Mark]:
    yield blob(rounded(0, 4, _COLUMN, _FOOT - 6, 9), "paper", weight=2.5, stroke=color)
    yield Label(14, _FOOT / 2 + 8, "Runs in all", size=17, face="display", color=color)
    if club:
        yield Label(
            _COLUMN - 40, _FOOT / 2 + 12, str(club.runs), size=32, face="italic", align="center", color="pencil"
        )


def _inning_numbers(frame: Frame, innings: range, height: float) -> Iterator[Mark]:
    yield Label(19, _HEAD - 7, "Inning", size=12, face="bold", align="center", color="muted")
    for row, inning in enumerate(innings):
        y = _HEAD + (row + 0.5) * height - 2.5
        if inning <= frame.rules.innings:
            yield Circle(19, y, 16, stroke="accent", fill="tint", weight=1)
            yield Label(19, y + 7.5, str(inning), size=19, face="display", align="center")
        else:
            yield Circle(19, y, 16, stroke="rule", fill="paper", weight=1)
            yield Label(19, y + 4, "Tie?", size=12, face="bold", align="center", color="muted")


@lru_cache(maxsize=64)
def _column(team: Team | None, home: bool, cap: int | None, runs: tuple[int | None, ...], height: float) -> Figure:
    """A team's heading and its innings, each of that height. As an icon, it is in a season's file only once."""
    color = team_color(team, home)
    marks = list(_head(team, home))
    for row, scored in enumerate(runs):
        marks += placed(_inning(color, height, cap, scored), 0, _HEAD + row * height)
    return Figure(_COLUMN, _HEAD + len(runs) * height, tuple(marks))


def _page(frame: Frame, fixture: Fixture, innings: range, last: bool) -> Figure:
    """Only the last page has the totals."""
    height = min(_ROWS / len(innings), 44 if fixture.played else 120)
    bottom = _HEAD + len(innings) * height
    marks = list(_inning_numbers(frame, innings, height))
    for place, home in enumerate((False, True)):
        team, club = _team(fixture, home), fixture.club(home)
        scored = dict(enumerate(club.innings, 1)) if club else {}
        column = _column(team, home, frame.rules.spec.game.run_cap, tuple(map(scored.get, innings)), height)
        left = _MARGIN + place * (_COLUMN + _GUTTER) - 1
        marks.append(Placed(left + _COLUMN / 2, bottom / 2, bottom, column))
        if last:
            marks += placed(_total(team_color(team, home), club), left, bottom)
    if last:
        marks += placed(things.trophy(), 19.5, bottom + _FOOT / 2, scale=0.9)
        bottom += _FOOT
    return Figure(_WIDTH, bottom, tuple(marks), frame.rules.spec.look.color)


def first_innings(frame: Frame, fixture: Fixture) -> Figure:
    """The top of a played game's sheet, as wide as the booklet's page."""
    page = _page(frame, fixture, range(1, min(frame.rules.innings, _INNINGS_SAMPLED) + 1), last=False)
    scale = _BOOKLET_WIDTH / page.width
    marks = [shape for shape in page.shapes if not isinstance(shape, Box | Picture)]
    return replace(
        page, width=_BOOKLET_WIDTH, height=page.height * scale, shapes=tuple(placed(marks, 0, 0, scale=scale))
    )


def scoresheet(frame: Frame, fixture: Fixture) -> Sheet:
    innings = range(1, innings_shown(frame, fixture, spare=0 if fixture.played else 2) + 1)
    parts = [innings[first : first + _INNINGS_A_PAGE] for first in range(0, len(innings), _INNINGS_A_PAGE)]
    pages = tuple(_page(frame, fixture, part, part is parts[-1]) for part in parts)
    spec = frame.rules.spec
    subtitle = fixture.subtitle or reminder(frame)
    blocks = (*pages, *fixture.story)
    return Sheet(
        "Score", blocks, subtitle=subtitle, color=spec.look.color, bookmark=fixture.bookmark, mark=fixture.mark
    )
