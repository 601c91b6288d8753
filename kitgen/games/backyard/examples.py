"""The booklet's examples, as the game plays them: who must run, who may, whom a throw puts out, and who scores."""

from collections.abc import Iterator, Sequence

from kitgen.documents.drawing import Mark, arrow, between, placed
from kitgen.documents.figures import Figure, Label, Point
from kitgen.engine.ballgame import OUTS
from kitgen.frames.bases.running import HOME
from kitgen.games.backyard.art import signs, things
from kitgen.games.backyard.art.children import Child, drawn
from kitgen.games.backyard.art.signs import CORNERS
from kitgen.games.backyard.art.things import BLUE
from kitgen.games.backyard.plays import RunnerMoves, ThirdOut, dashes, fielded
from kitgen.wording import listed

_WIDTH, _HEIGHT, _CHILD = 306.0, 118.0, 0.25


def _outside(point: Point) -> Point:
    """Where a runner's feet go, so that he stands clear of his arrow."""
    x, y = point
    return x * 1.6, y + (21 if y > 0 else -1)


def _play(moves: RunnerMoves, staying: Sequence[int] = ()) -> Iterator[Mark]:
    yield from signs.diamond()
    for start, to in moves:
        end = between(CORNERS[to - 1], CORNERS[to], 0.75)
        yield from arrow([between(CORNERS[start], CORNERS[start + 1], 0.2), *CORNERS[start + 1 : to], end], BLUE, 1.6)
        if start:
            yield from placed(things.flag(), CORNERS[start][0] + 1, CORNERS[start][1] - 5, scale=0.16)
        feet = _outside(between(CORNERS[to - 1], CORNERS[to]))
        yield from placed(drawn(Child(start, BLUE, striped=True), "run"), *feet, scale=_CHILD)
    for base in staying:
        yield from placed(drawn(Child(base, BLUE, striped=True), "wave"), *CORNERS[base], scale=_CHILD)


def who_runs() -> Figure:
    """The batter heads for second each time."""
    [forced] = dashes(frozenset({1}), 2)
    held, sent = dashes(frozenset({3}), 2)
    scenes = (
        (_play(forced.moves), "Forced", "from first, on to third"),
        (_play(held.moves, [3]), "Not forced", "stay on third…"),
        (_play(sent.moves), "Not forced", "…or try for home"),
    )
    marks: list[Mark] = [
        Label(_WIDTH / 2, 9, "The batter has rolled “Run to second”.", size=9.5, face="italic", align="center")
    ]
    for index, (scene, title, words) in enumerate(scenes):
        x = (index + 0.5) * _WIDTH / len(scenes)
        marks += placed(scene, x, 56, scale=0.92)
        marks += [
            Label(x, 106, title, size=9, face="bold", align="center"),
            Label(x, 116, words, size=9, align="center"),
        ]
    return Figure(_WIDTH, _HEIGHT, tuple(marks))


def last_out(third_out: ThirdOut) -> str:
    """Two runners are forced home as the batter makes the last out."""
    runners = {3: "Mia", 2: "Sam"}
    [dash] = dashes(frozenset(runners), 3)
    [play] = fielded(dash, "out_at_third", OUTS - 1, third_out).values()
    scorers = [runners[start] for start, to in play.moves if to == HOME]
    ending = ("Nobody scores.", f"Only {listed(scorers)} scores.", "Both score.")[len(scorers)]
    return (
        "Mia is on third and Sam on second. Leo runs to third, which forces both home, with Sam last in line. "
        f"The throw goes to third, and Leo is the last out. {ending}"
    )


def out_or_safe() -> Figure:
    """One throw, read both ways."""
    scenes = (
        (signs.out_at(1), "Someone is heading", "for that base: out!"),
        (signs.nobody_at(1), "Nobody is heading", "there: all safe!"),
    )
    marks: list[Mark] = []
    for index, (sign, *lines) in enumerate(scenes):
        left = index * _WIDTH / 2
        marks += placed(sign, left + 28, 29, scale=0.58)
        marks += [Label(left + 66, 27 + 11 * row, line, size=9.5, face="bold") for row, line in enumerate(lines)]
    return Figure(_WIDTH, 58, tuple(marks))
