"""kitgen scorebook new, next, record, roll, undo and report."""

from pathlib import Path
from typing import Literal

import click

from kitgen.cli import options, printing
from kitgen.cli.help_sections import CommandsInOrder
from kitgen.cli.schedules import schedule_flags
from kitgen.cli.selecting import teams_argument
from kitgen.cli.terminal import open_if_asked, progress, say, say_json, say_next, say_saved, warn
from kitgen.service import words
from kitgen.service.printer.options import PrintOptions
from kitgen.service.scorebooks import recording
from kitgen.service.scorebooks.saved import report_and_save, save_next
from kitgen.service.seasons.request import ScheduleOptions

_file = click.argument("file", type=options.PATH)


@click.group(cls=CommandsInOrder)
def scorebook_command() -> None:
    """Keep your own results: print, play, record, and print what comes next.

    FILE is the scorebook. It holds a season, a series or a tournament, with its own copy of the rules and ratings.

    \b
    Example:
      kitgen scorebook new reds.scorebook fastball 1975 --team CIN
      kitgen scorebook next reds.scorebook
      kitgen scorebook record reds.scorebook 2 --score 1-2
      kitgen scorebook roll reds.scorebook
      kitgen scorebook report reds.scorebook
    """


@scorebook_command.command()
@_file
@options.game
@teams_argument("SEASON|TEAM...|LEAGUE.yaml", required=True)
@click.option(
    "--team", "yours", multiple=True, metavar="TEAM", help="A team that you play yourself. Repeatable.  [default: all]"
)
@click.option("--best-of", type=int, metavar="N", help="The length of a series.  [default: 7]")
@click.option("--bracket", is_flag=True, help="Losers go out. Seeded as listed, with byes for the best seeds.")
@click.option("--round-robin", type=int, metavar="N", help="Every team meets every other N times.")
@schedule_flags
@click.option("--seed", type=int, default=0, metavar="N", help="The same seed gives the same generated schedule.")
@options.settings
@options.as_json
def new(
    file: Path,
    game: str,
    teams: list[str],
    yours: tuple[str, ...],
    best_of: int | None,
    bracket: bool,
    round_robin: int | None,
    scheduling: ScheduleOptions,
    seed: int,
    settings: dict[str, str],
    as_json: bool,
) -> None:
    """Start a season, a series, a tournament, or a draft league from its league file.

    A season is as it was played, if its games are bundled, and ends in that year's play-offs.

    \b
    Examples:
      kitgen scorebook new reds.scorebook fastball 1975 --team CIN
      kitgen scorebook new cup.scorebook three-roll 1927-NYY 1975-CIN 1998-NYY --bracket
      kitgen scorebook new series.scorebook three-roll 1968-DET 1968-STL --best-of 7
    """
    from kitgen.service.scorebooks.starting import NewScorebook, new_scorebook

    request = NewScorebook(
        words.game(game),
        [words.team(team) for team in teams],
        options=settings,
        yours=yours,
        best_of=best_of,
        bracket=bracket,
        round_robin=round_robin,
        scheduling=scheduling,
        seed=seed,
    )
    with progress("Working out the odds") as advance:
        change = new_scorebook(words.file(file), request, advance)
    _say_change(change, as_json)


@scorebook_command.command("next")
@_file
@click.option("--games", type=click.IntRange(1), default=1, metavar="N", help="How many games.  [default: 1]")
@click.option("--all-cards", is_flag=True, help="Also print the cards and charts that earlier games needed.")
@click.option("--xlsx", is_flag=True, help="Also a workbook for each game's players' lines, which record --box reads.")
@options.output
@options.open_result
@printing.card_flags
@options.as_json
def next_sheets(
    file: Path, games: int, all_cards: bool, xlsx: bool, output: Path | None, print_options: PrintOptions, as_json: bool
) -> None:
    """Print your next scoresheets, and any cards and charts that they need.

    \b
    Example:
      kitgen scorebook next reds.scorebook --games 7 -o this-week
    """
    saved = save_next(words.file(file), games, print_options, output, all_cards=all_cards, xlsx=xlsx)
    say_saved(saved, as_json)
    if not as_json:
        say_next("To record its score", "scorebook", "record", file, saved.games[0], "--score", "5-3")


@scorebook_command.command()
@_file
@click.argument("number", type=int, required=False)
@click.option("--score", metavar="5-3", help="The visitors' runs, then the home side's.")
@click.option("--dice", callback=options.faces, metavar="4,7,9", help="Every die of the game, in the order thrown.")
@click.option("--box", type=options.PATH, metavar="TABLE", help="The players' lines, in a spreadsheet or CSV file.")
@click.option(
    "--results", type=options.PATH, metavar="TABLE", help="Many games' scores, in place of NUMBER. All or none."
)
@click.option(
    "--date-order",
    type=click.Choice(["mdy", "dmy"], case_sensitive=False),
    help="Whether 3/4 has the month or the day first.",
)
@click.option("--encoding", default="", metavar="NAME", help="Of the table, such as cp1250.  [default: detected]")
@click.option("--force", is_flag=True, help="Replace a result that is already there.")
@options.as_json
def record(
    file: Path,
    number: int | None,
    score: str | None,
    dice: list[int] | None,
    box: Path | None,
    results: Path | None,
    date_order: Literal["mdy", "dmy"] | None,
    encoding: str,
    force: bool,
    as_json: bool,
) -> None:
    """Record a result. NUMBER is the game's, from its scoresheet.

    A table of results has the columns "game", or "date", "away" and "home"; and then "away score" and "home score".

    \b
    Example:
      kitgen scorebook record reds.scorebook 2 --score 1-2
    """
    result = recording.GameResult(score=score, dice=dice, box=words.optional_file(box), encoding=encoding)
    table = words.optional_file(results)
    change = recording.record(words.file(file), number, result, table, force=force, date_order=date_order)
    _say_change(change, as_json)


@scorebook_command.command()
@_file
@click.option("--all", "to_the_end", is_flag=True, help="Play every game that is left, your own too.")
@options.seed
@options.as_json
def roll(file: Path, to_the_end: bool, seed: int | None, as_json: bool) -> None:
    """Have the computer play the other teams' games, up to your next.

    \b
    Example:
      kitgen scorebook roll reds.scorebook
    """
    with progress("Rolling") as advance:
        change = recording.roll_games(words.file(file), to_the_end=to_the_end, seed=seed, progress=advance)
    _say_change(change, as_json)


@scorebook_command.command()
@_file
@options.as_json
def undo(file: Path, as_json: bool) -> None:
    """Take back the last change. Do it again to take back the one before.

    \b
    Example:
      kitgen scorebook undo reds.scorebook
    """
    _say_change(recording.undo_change(words.file(file)), as_json)


@scorebook_command.command()
@_file
@click.option(
    "--game", "boxes", type=int, multiple=True, metavar="NUMBER", help="Show this game's box score instead. Repeatable."
)
@click.option(
    "-o", "--output", type=options.PATH, metavar="DIR", help="Also write a PDF, a workbook and the results there."
)
@options.open_result
@printing.sheet_flags
@options.as_json
def report(file: Path, boxes: tuple[int, ...], output: Path | None, print_options: PrintOptions, as_json: bool) -> None:
    """Show the standings, the bracket, the leaders and your teams' statistics.

    \b
    Example:
      kitgen scorebook report reds.scorebook
    """
    from kitgen.cli.scorebook_report import say_report

    found = report_and_save(words.file(file), boxes, print_options, output)
    warn(found.saved.notes)
    open_if_asked(found.saved.files)
    if as_json:
        say_json(found.as_json())
        return
    say_report(found.report)
    if found.saved.files:
        say("\n" + "\n".join(map(str, found.saved.files)))


def _say_change(change: recording.Change, as_json: bool) -> None:
    warn(change.notes)
    if as_json:
        say_json(change.as_json())
        return
    say(f"{change.summary}\n{change.outlook}")
    if change.champion:
        say_next("For the whole story", "scorebook", "report", change.file)
    elif change.next_game is None or change.others_are_behind:
        say_next("To have the computer play the other games", "scorebook", "roll", change.file)
    else:
        say_next("To print it", "scorebook", "next", change.file)
