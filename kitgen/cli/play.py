"""play: one game, narrated roll by roll."""

import re

import click

from kitgen.cli import options
from kitgen.cli.terminal import say, say_json, say_table, warn
from kitgen.engine import reports
from kitgen.engine.ballgame import Ballgame, Turn
from kitgen.engine.frame import Frame
from kitgen.jobs.results import play, played, seed_for
from kitgen.jobs.table import set_matchup


def _faces(ctx: click.Context, param: click.Parameter, text: str | None) -> list[int] | None:
    if text is None:
        return None
    words = text.replace(",", " ").split()
    if odd := [word for word in words if not re.fullmatch(r"\d{1,7}", word, re.ASCII)]:
        raise click.BadParameter(f'"{odd[0]}" is not a face of a die. List one number for each die, such as 4,7,9.')
    return list(map(int, words))


@click.command("play")
@options.game
@options.matchup
@options.seed
@click.option("--dice", "faces", callback=_faces, metavar="4,7,9", help="Use these faces, one for each die thrown.")
@options.settings
@options.as_json
def play_command(
    game: str,
    teams: tuple[str, ...],
    seed: int | None,
    faces: list[int] | None,
    settings: dict[str, str],
    as_json: bool,
) -> None:
    """Play one game, roll by roll, with a box score.

    With --dice the game stops when the faces run out, unless --seed is given to roll the rest.

    \b
    Example:
      kitgen play three-roll 1968-DET 1968-STL --seed 7
    """
    table = set_matchup(game, teams, settings)
    seed = seed_for(seed, faces)
    ballgame, frame = play(table, seed, faces), table.game.frame
    warn(table.notes())
    if as_json:
        say_json(played(ballgame, frame, seed))
        return
    away, home = ballgame.away.rated.team, ballgame.home.rated.team
    say(f"{frame.rules.title}: {away.title} at {home.title}" + ("" if seed is None else f" (seed {seed})"))
    for turn in ballgame.opening.turns:
        say_turn(turn, frame)
    for half in ballgame.halves:
        say(click.style(f"\n{reports.half_title(half)}", bold=True))
        for turn in half.turns:
            say_turn(turn, frame)
        say(f"  {reports.half_summary(ballgame, half)}")
    say_box_score(ballgame, frame)


def say_turn(turn: Turn, frame: Frame) -> None:
    rolls = [
        " ".join([roll.title, *(f"[{face}]" for face in roll.faces), reports.reading(roll, frame)]).strip()
        for roll in turn.rolls
    ]
    if turn.who or rolls:
        say(f"  {turn.who}{': ' if turn.who and rolls else ''}{'; '.join(rolls)}")
    say(f"  {'    ' if turn.who or rolls else ''}{turn.text}{f' ({turn.state})' if turn.state else ''}")


def say_box_score(game: Ballgame, frame: Frame) -> None:
    say(f"\n{reports.verdict(game)}")
    lines = [
        report(club, frame)
        for club in (game.away, game.home)
        for report in (reports.batting_lines, reports.pitching_lines)
    ]
    for report in (reports.line_score(game, frame), *lines):
        if report.rows:
            say()
            say_table(report.headings, report.rows)
