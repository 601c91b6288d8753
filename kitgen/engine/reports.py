"""A played game in words and tables, for the terminal and the booklet alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kitgen.baseball.stats import DECISIONS, format_innings
from kitgen.engine.ballgame import Ballgame, Club, Half, Line
from kitgen.engine.frame import Frame
from kitgen.engine.rolls import Roll, Twist
from kitgen.rules.charts import Result
from kitgen.rules.conditions import RATED_SCOPES, SITUATION
from kitgen.wording import capitalized, ordinal, spelled_count

# ON would be taken for the rating of that name.
_HEADINGS = {"outs": "IP", "on": "SAFE"}


@dataclass(frozen=True)
class ScoreTable:
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def reading(roll: Roll, frame: Frame) -> str:
    """How a roll was read: "7, Single"."""
    parts = []
    if not roll.dice.is_one_die:
        parts.append(roll.dice.label(roll.dice.read(roll.faces)))
    if roll.reading:
        parts.append(roll.reading)
    elif roll.cell:
        parts.append(frame.label(roll.answer or roll.cell))
    return ", ".join(filter(None, parts))


def roll_title(roll: Roll, turn_of: str) -> str:
    """With the name of whoever it was rolled for, unless the turn stands under his name: "Pitch (Gibson)"."""
    if not roll.who or roll.who in turn_of:
        return roll.title
    return f"{roll.title} ({roll.who})"


def full_reading(roll: Roll, frame: Frame) -> str:
    """The reading, the number that was needed, and any trait that acted: "Out (Hit on 1–3)"."""
    told = reading(roll, frame)
    if needed := _number_needed(roll, frame):
        told += f" ({needed})"
    if roll.reading:
        return told  # The frame has put it in its own words.
    for twist in roll.twists:
        why = _reason(twist, frame)
        if not why:
            continue
        if twist.cell is roll.answer:
            told += f", as {why}"
        elif isinstance(twist.cell, Result):
            told += f", but {why}: {frame.label(twist.cell)}"
        else:
            told += f", but {why}"
    return told


def _number_needed(roll: Roll, frame: Frame) -> str:
    if roll.goal is None:
        return ""
    if not roll.needed:
        return "on any roll"
    rolls = roll.dice.describe(roll.needed)
    if roll.cell == roll.goal and not roll.reading:
        return f"on {rolls}"
    return f"{frame.label(roll.goal)} on {rolls}"


def _reason(twist: Twist, frame: Frame) -> str:
    """Empty for a fact that anyone at the table can see, such as a runner on first."""
    scope, name = twist.fact
    if scope == SITUATION:
        return frame.CIRCUMSTANCES.get((name, twist.value), "")
    rating = frame.rules.ratings.get(RATED_SCOPES.get(scope, ""), {}).get(name)
    if rating is None or not twist.who:
        return ""
    if twist.value in ("on", "yes"):
        return f"{twist.who}’s card says {rating.label.upper()}"
    return f"{twist.who}’s {rating.label} is {twist.value}"


def half_title(half: Half) -> str:
    return f"{'Bottom' if half.bottom else 'Top'} of the {ordinal(half.inning)}: {half.batting.rated.team.label}"


def runs_after(game: Ballgame, half: Half) -> tuple[int, int]:
    return sum(game.away.innings[: half.inning]), sum(game.home.innings[: half.inning - 1 + half.bottom])


def score_after(game: Ballgame, half: Half) -> str:
    away, home = runs_after(game, half)
    return f"{game.away.rated.team.short} {away}, {game.home.rated.team.short} {home}"


def half_summary(game: Ballgame, half: Half) -> str:
    runs = capitalized(spelled_count(half.runs, "run"))
    if not half.complete:
        runs += " so far"
    return f"{runs}. {score_after(game, half)}."


def verdict(game: Ballgame) -> str:
    if not game.finished:
        return "The dice ran out before the game ended."
    if game.winner is None:
        return f"Called a tie after {len(game.away.innings)} innings."
    winner, loser = game.winner, game.opponent(game.winner)
    score = f"{winner.rated.team.title} {winner.runs}, {loser.rated.team.title} {loser.runs}"
    innings = len(game.away.innings)
    if innings > game.innings:
        return f"{score}, in {innings} innings."
    return f"{score}."


def line_score(game: Ballgame, frame: Frame) -> ScoreTable:
    innings = len(game.away.innings)
    totals = [key for key in ("h", "e") if key in frame.TOTALS and frame.counts(key)]
    rows = []
    for club in (game.away, game.home):
        unplayed = ["x" if game.finished else ""] * (innings - len(club.innings))
        numbers = [*club.innings, *unplayed, club.runs, *map(club.total, totals)]
        rows.append((club.rated.team.short, *map(str, numbers)))
    return ScoreTable(("", *map(str, range(1, innings + 1)), "R", *map(str.upper, totals)), tuple(rows))


def batting_lines(club: Club, frame: Frame) -> ScoreTable:
    keys = [key for key in frame.BATTING_LINE if frame.counts(key)]
    headings = (club.rated.team.label, *line_headings(keys))
    if not keys:
        return ScoreTable(headings, ())
    in_order = sorted([*enumerate(club.side.lineup), *club.substitutes], key=lambda entry: entry[0])
    positions = {slot.batter: slot.position for _, slot in in_order}
    rows = []
    for batter, position in positions.items():
        line = club.batting.get(batter, Line())
        rows.append((f"{batter.listed_name} {position}".strip(), *line_cells(line, keys)))
    return ScoreTable(headings, tuple(rows))


def pitching_lines(club: Club, frame: Frame) -> ScoreTable:
    keys = [key for key in frame.PITCHING_LINE if frame.counts(key)]
    headings = (f"{club.rated.team.short} pitching", *line_headings(keys))
    if not keys:
        return ScoreTable(headings, ())
    rows = []
    for pitcher, line in club.pitching.items():
        decision = "".join(f" ({mark})" for key, mark in DECISIONS.items() if line[key])
        rows.append((pitcher.listed_name + decision, *line_cells(line, keys)))
    return ScoreTable(headings, tuple(rows))


def line_headings(keys: Sequence[str]) -> list[str]:
    return [_HEADINGS.get(key) or key.upper() for key in keys]


def line_cells(line: Mapping[str, int], keys: Sequence[str]) -> list[str]:
    return [format_innings(line[key]) if key == "outs" else str(line[key]) for key in keys]
