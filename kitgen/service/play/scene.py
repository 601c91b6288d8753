"""A game at the table as it is seen: the field, the cards, the last roll and the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kitgen.compose.cards_in_play import AtBat
from kitgen.compose.sample_game import drawn_dice
from kitgen.documents.figures import Die
from kitgen.documents.setup import PrintSetup
from kitgen.engine import reports
from kitgen.engine.ballgame import Ballgame, Club, Half, Turn
from kitgen.engine.frame import Frame
from kitgen.engine.rolls import Roll
from kitgen.render.svg import card_svg
from kitgen.service.opening import with_look
from kitgen.service.play.narration import Passage, box_score, narrate
from kitgen.service.play.steps import Question, outs_and_runners
from kitgen.service.play.table import Move, Table
from kitgen.service.results import Preview, TextTable
from kitgen.wording import counted, humanized

_MOST_ROWS = 7
"""A longer chart is shown only around the row that came up."""


@dataclass(frozen=True)
class ChartRow:
    rolls: str
    result: str
    marked: bool = False


@dataclass(frozen=True)
class SeenRoll:
    title: str
    dice: Sequence[Die]
    reading: str


@dataclass(frozen=True)
class LastPlay:
    who: str
    rolls: Sequence[SeenRoll]
    chart: Sequence[ChartRow]
    """For the last of the rolls."""
    story: Sequence[str]
    """Empty while the turn is under way."""
    runs: int
    cards: Sequence[Preview]


@dataclass(frozen=True)
class NextRoll:
    title: str
    dice: str
    """In words."""
    count: int
    chart: Sequence[ChartRow]
    """Empty if it is long."""


@dataclass(frozen=True)
class SeenClub:
    name: str
    short: str
    color: str
    innings: Sequence[str]
    totals: Sequence[str]
    at_bat: bool


@dataclass(frozen=True)
class Field:
    outs: int | None
    """None in a game that settles a half-inning at once."""
    runners: Mapping[int, str]
    batter: str
    pitcher: str
    batting_color: str
    fielding_color: str
    remarks: Sequence[str] = ()
    in_words: str = ""


@dataclass(frozen=True)
class Scene:
    title: str
    stage: str
    inning: int
    """The one being played, or 0."""
    total_headings: Sequence[str]
    clubs: Sequence[SeenClub]
    field: Field
    up: str
    """The batter, or the club in a game that names no batters."""
    cards: Sequence[Preview]
    """For whoever is up. Empty if the last play's are his."""
    last: LastPlay | None
    next_roll: NextRoll | None
    question: Question | None
    offers: Sequence[Question]
    called: Sequence[str]
    """The choices that have been made since the last roll."""
    verdict: str
    story: Sequence[tuple[str, Sequence[Passage]]]
    """Each half-inning's title, and what happened in it."""
    box_score: Sequence[TextTable]
    actions: int
    """How many there have been."""


def scene_of(table: Table) -> Scene:
    game, frame = table.game, table.frame
    half = game.half
    line_score, *lines = box_score(game, frame)
    innings = len(game.away.innings)
    cards: Sequence[Preview] = ()
    if not (game.chance.rolls or game.finished):
        cards = _cards(table, _at_bat_now(game))
    return Scene(
        title=game.rules.title,
        stage=table.stage,
        inning=0 if game.finished else half.inning,
        total_headings=line_score.headings[1 + innings :],
        clubs=[_club(game, club, row[1:]) for club, row in zip((game.away, game.home), line_score.rows, strict=True)],
        field=_field(table),
        up=_who_is_up(game, frame),
        cards=cards,
        last=_last_play(table),
        next_roll=_next_roll(table),
        question=table.question,
        offers=table.offers,
        called=_called(table),
        verdict=reports.verdict(game) if game.finished else "",
        story=_story(game, frame),
        box_score=lines,
        actions=len(table.actions),
    )


def _story(game: Ballgame, frame: Frame) -> list[tuple[str, list[Passage]]]:
    opening: list[Passage] = []
    halves = [("Before the first pitch", opening)]
    for passage in narrate(game, frame, seed=None, stopped=False).passages:
        if passage.kind == "half":
            halves.append((passage.text, []))
        elif passage.kind != "title":
            halves[-1][1].append(passage)
    return halves if opening else halves[1:]


def _club(game: Ballgame, club: Club, numbers: Sequence[str]) -> SeenClub:
    team, begun = club.rated.team, len(game.away.innings)
    to_come = [""] * (game.innings - begun)
    at_bat = bool(game.halves) and not game.finished and club is game.half.batting
    return SeenClub(team.label, team.short, team.color, [*numbers[:begun], *to_come], numbers[begun:], at_bat)


def _who_is_up(game: Ballgame, frame: Frame) -> str:
    if not game.halves:
        return ""
    if frame.HAS_BATTING_ORDER:
        return game.half.batting.batter.distinct_name
    return game.half.batting.rated.team.everyday_name


def _field(table: Table) -> Field:
    game, frame, half = table.game, table.frame, table.game.half
    colors = half.batting.rated.team.color, half.fielding.rated.team.color
    if game.finished or not game.halves:
        return Field(None, {}, "", "", *colors)
    runners = {base: runner.batter.short_name for base, runner in half.runners.items()}
    pitcher = half.fielding.pitcher.short_name if game.rules.ratings["pitcher"] else ""
    remarks = [*frame.remarks(game), *_circumstances(table)]
    if frame.HAS_BATTING_ORDER:
        batter = half.batting.batter.short_name
        return Field(half.outs, runners, batter, pitcher, *colors, remarks, outs_and_runners(half))
    return Field(None, runners, _who_is_up(game, frame), pitcher, *colors, remarks)


def _circumstances(table: Table) -> list[str]:
    if table.coming is None:
        return []
    situation = table.coming.situation
    said = [words for (name, value), words in table.frame.CIRCUMSTANCES.items() if situation.get(name) == value]
    if "balls" in situation:
        said.append(f"{counted(situation['balls'], 'ball')}, {counted(situation['strikes'], 'strike')}")
    return list(map(humanized, said))


def _called(table: Table) -> list[str]:
    moves = [action.move for action in table.actions if action.move]
    now = table.moment
    return [_in_words(move) for move in moves if move.moment == now]


def _in_words(move: Move) -> str:
    course = move.course.replace("_", " ")
    if move.question.endswith("?"):
        return f"{move.question} {humanized(course)}."
    if course in move.question.lower().split():
        return f"{move.question}."
    return f"{move.question}: {course}."


def _at_bat_now(game: Ballgame) -> AtBat:
    half = game.half
    return AtBat(game, half.batting, half.fielding, half.batting.batter, half.fielding.pitcher, game.chance.rolls)


def _last_play(table: Table) -> LastPlay | None:
    """The turn that is under way, or else the last that had dice or a batter, with whatever was announced after it."""
    game = table.game
    if game.chance.rolls:
        return _play(table, _at_bat_now(game), _who_is_up(game, table.frame), [], runs=0)
    story: list[str] = []
    for half in reversed([game.opening, *game.halves]):
        if half.complete:
            story.insert(0, f"End of the half-inning. {reports.half_summary(game, half)}")
        for turn in reversed(half.turns):
            story.insert(0, turn.text)
            if turn.who or turn.rolls:
                return _play(table, _at_bat_of(game, half, turn), turn.who, story, turn.runs)
    return None


def _at_bat_of(game: Ballgame, half: Half, turn: Turn) -> AtBat:
    assert turn.batter is not None
    assert turn.pitcher is not None
    return AtBat(game, half.batting, half.fielding, turn.batter, turn.pitcher, turn.rolls)


def _play(table: Table, at_bat: AtBat, who: str, story: Sequence[str], runs: int) -> LastPlay:
    frame = table.frame
    rolls = [
        SeenRoll(reports.roll_title(roll, who), drawn_dice(roll), reports.full_reading(roll, frame))
        for roll in at_bat.rolls
    ]
    chart = _chart(at_bat.rolls[-1], frame) if at_bat.rolls else []
    return LastPlay(who, rolls, _around_the_mark(chart), story, runs, _cards(table, at_bat))


def _next_roll(table: Table) -> NextRoll | None:
    roll = table.coming
    if roll is None:
        return None
    chart = _chart(roll, table.frame)
    if len(chart) > _MOST_ROWS:
        chart = []
    title = reports.roll_title(roll, _who_is_up(table.game, table.frame))
    return NextRoll(title, roll.dice.words, len(roll.dice.sides_of_each), chart)


def _chart(roll: Roll, frame: Frame) -> list[ChartRow]:
    """Rolls that read alike share a row, unless the chart is long enough to be read down the page."""
    if roll.lookup is None:
        return []
    if roll.lookup.yes:
        no = [number for number in roll.dice.ways if number not in roll.lookup.yes]
        ranges = [(sorted(roll.lookup.yes), "It counts"), (no, "It does not")]
    else:
        ranges = [(rolls, frame.label(cell)) for rolls, cell in roll.lookup.ranges()]
    alike: dict[str, list[int]] = {}
    for rolls, result in ranges:
        alike.setdefault(result, []).extend(rolls)
    if len(alike) <= _MOST_ROWS:
        ranges = [(rolls, result) for result, rolls in alike.items()]
    thrown = roll.dice.read(roll.faces) if roll.faces else None
    return [ChartRow(roll.dice.describe(rolls), result, thrown in rolls) for rolls, result in ranges]


def _around_the_mark(chart: list[ChartRow]) -> list[ChartRow]:
    if len(chart) <= _MOST_ROWS:
        return chart
    marked = next(index for index, row in enumerate(chart) if row.marked)
    return chart[max(marked - 1, 0) : marked + 2]


def _cards(table: Table, at_bat: AtBat) -> list[Preview]:
    """They are drawn without their fonts."""
    game = table.rated.game
    setup = with_look(PrintSetup(), game.rules)
    return [
        Preview(card.title, card_svg(card, setup, card.designed_for, embed_fonts=False).pages, ())
        for card in game.paper.cards_in_play(at_bat)
    ]
