"""The booklet's sample game and its odds. The engine plays the one and solves the other."""

from collections.abc import Iterator

from kitgen.compose.phrases import percent, sentences
from kitgen.compose.plots import Series, run_bars
from kitgen.compose.prose import escaped
from kitgen.documents.blocks import Column, Heading, Row, Table
from kitgen.documents.booklet import Part, PlayByPlay, Prose, ShownRoll, ShownSheet, ShownTurn
from kitgen.documents.figures import Die
from kitgen.documents.pieces import Sheet
from kitgen.engine import reports
from kitgen.engine.ballgame import Ballgame, Half, Side, Turn
from kitgen.engine.chance import Rolling, seeded
from kitgen.engine.frame import UNNAMED, Frame
from kitgen.engine.odds import GameOdds
from kitgen.engine.rolls import Roll
from kitgen.rules.kit_schema import is_spelt_out
from kitgen.wording import counted, ordinal, spelled_count

_SEEDS_TRIED = 60
_ROLLS_SHOWN = 26
"""Whole innings are told roll by roll until at least this many rolls have been seen."""
_LONGEST_SUMMARY = 220


def play_sample(frame: Frame, away: Side, home: Side, seed: int | None) -> tuple[Ballgame, int]:
    """Without a seed, the first that gives a game worth learning from: close, and with a run early on."""

    def play(number: int) -> Ballgame:
        return frame.play(away, home, Rolling(frame.rules.charts, seeded(number), narrated=True))

    def flaws(game: Ballgame) -> tuple[bool, ...]:
        told = _told_in_full(game)
        return (
            len(game.away.innings) > game.innings,
            not any(half.runs for half in told),
            sum(map(_rolls, told)) > 2 * _ROLLS_SHOWN,
            min(game.away.runs, game.home.runs) == 0 or abs(game.away.runs - game.home.runs) > 3,
        )

    if seed is None:
        tried = {}
        for number in range(1, _SEEDS_TRIED + 1):
            tried[number] = flaws(play(number))
            if not any(tried[number]):
                break
        seed = min(tried, key=tried.__getitem__)
    return play(seed), seed


def _rolls(half: Half) -> int:
    return sum(len(turn.rolls) for turn in half.turns)


def _told_in_full(game: Ballgame) -> list[Half]:
    told: list[Half] = []
    for half in game.halves:
        if not half.bottom and sum(map(_rolls, told)) >= _ROLLS_SHOWN:
            break
        told.append(half)
    return told


def shown_turn(turn: Turn, frame: Frame) -> ShownTurn:
    rolls = []
    hidden = [chart.title for name, chart in frame.rules.charts.items() if is_spelt_out(name, frame.rules)]
    for roll in turn.rolls:
        title = UNNAMED if roll.title in hidden else reports.roll_title(roll, turn.who)
        rolls.append(ShownRoll(title, drawn_dice(roll), reports.full_reading(roll, frame)))
    return ShownTurn(turn.who, tuple(rolls), turn.text, turn.bases, turn.state)


def drawn_dice(roll: Roll) -> tuple[Die, ...]:
    """The tens die is drawn black, to tell it from the units."""
    dice = [Die(face, sides, roll.color) for face, sides in zip(roll.faces, roll.dice.sides_of_each, strict=True)]
    if roll.dice.reading == "digits":
        dice[0] = Die(roll.faces[0], roll.dice.sides, "black")
    return tuple(dice)


def report_table(report: reports.ScoreTable, color: str | None = None) -> Table:
    first, *rest = report.headings
    columns = [Column(first, width=40, flex=1, style="bold")]
    columns += [Column(heading, width=min(22, 250 / len(rest)), align="right") for heading in rest]
    return Table(tuple(columns), tuple(map(Row, report.rows)), size=8.5, row_height=12, color=color)


def _introduction(game: Ballgame, told: list[Half], frame: Frame) -> Prose:
    away, home = game.away.side, game.home.side
    said = [f"{away.rated.team.title} at {home.rated.team.title}."]
    if frame.rules.pitchers_differ:
        said.append(f"{away.starter.name} starts against {home.starter.name}.")
    innings = spelled_count(told[-1].inning, "inning").removeprefix("one ")
    said.append(f"Lay out the kit and follow along: here is every roll of the first {innings}.")
    if any(turn.bases is not None for turn in told[0].turns):
        said.append("The diamond beside each play shows which bases are occupied after it.")
    return Prose(escaped(sentences(*said)))


def _summaries(game: Ballgame, halves: list[Half]) -> Table:
    columns = (
        Column("Inning", width=44, style="bold"),
        Column(flex=1, wrap=True),
        Column(f"{game.away.rated.team.short}–{game.home.rated.team.short}", width=44, align="right"),
    )
    return Table(columns, tuple(_in_brief(game, half) for half in halves), size=8.5, row_height=12)


def _box_score(game: Ballgame, frame: Frame) -> Iterator[Part]:
    yield Heading("Box score")
    yield report_table(reports.line_score(game, frame))
    for club in (game.away, game.home):
        lines = [reports.batting_lines(club, frame)]
        if frame.rules.pitchers_differ:
            lines.append(reports.pitching_lines(club, frame))
        for report in lines:
            if report.rows:
                yield report_table(report, club.rated.team.color)


def sample_game(game: Ballgame, frame: Frame, sheet: Sheet) -> Iterator[Part]:
    told = _told_in_full(game)
    yield _introduction(game, told, frame)
    if game.opening.turns:
        yield PlayByPlay("Before the first pitch", tuple(shown_turn(turn, frame) for turn in game.opening.turns))
    for half in told:
        turns = tuple(shown_turn(turn, frame) for turn in half.turns)
        yield PlayByPlay(reports.half_title(half), turns, reports.half_summary(game, half))
    if rest := game.halves[len(told) :]:
        yield Heading("The rest of the game")
        yield _summaries(game, rest)
    verdict = escaped(reports.verdict(game))
    yield Prose(f"**{verdict}**")
    yield from _box_score(game, frame)
    yield ShownSheet(sheet)


def _in_brief(game: Ballgame, half: Half) -> Row:
    """The announcements and the turns that scored."""
    story = [turn.text for turn in half.turns if not turn.who or turn.runs]
    if not half.runs:
        story.append("No runs.")
    elif len(" ".join(story)) > _LONGEST_SUMMARY:
        story = [*(turn.text for turn in half.turns if not turn.who), f"{counted(half.runs, 'run')} come in."]
    away, home = reports.runs_after(game, half)
    return Row((f"{'Bot' if half.bottom else 'Top'} {ordinal(half.inning)}", " ".join(story), f"{away}–{home}"))


def odds_parts(odds: GameOdds, away: Side, home: Side, innings: int) -> Iterator[Part]:
    teams, sides = (away.rated.team, home.rated.team), (odds.away, odds.home)
    yield Prose("These figures for the sample game's two clubs are worked out exactly from the charts in this kit.")
    rows = (
        Row(("Chance of winning", percent(1 - odds.home_win), percent(odds.home_win))),
        Row(
            (f"Average runs in {spelled_count(innings, 'inning')}", *(f"{side.regulation.mean:.2f}" for side in sides))
        ),
        Row(("Chance of scoring in the first", *(percent(1 - side.first_inning.chances[0]) for side in sides))),
        Row(("Chance of no runs at all", *(percent(side.regulation.chances[0]) for side in sides))),
    )
    yield Table(
        (Column(flex=1), *(Column(team.short, width=54, align="right", style="bold") for team in teams)),
        rows,
        size=9,
        row_height=14,
    )
    series = [Series(team.label, side.regulation.chances, team.color) for team, side in zip(teams, sides, strict=True)]
    yield run_bars(series, f"Runs in {spelled_count(innings, 'inning')}", width=300, height=130)
    yield Prose(escaped(f"{percent(odds.extra_innings)} of games go to extra innings."))
