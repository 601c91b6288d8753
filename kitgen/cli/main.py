"""The `kitgen` command. Each subcommand's module is imported only when it is run, so help is instant."""

import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from kitgen import __version__
from kitgen.cli.terminal import at_a_terminal, say_problems
from kitgen.errors import KitgenError

BAD_INPUT = 2

# Under each heading of the help, a command has its module, which defines `<command>_command`, and its summary.
_SECTIONS = {
    "Start here": {
        "studio": ("kitgen.studio.command", "Open the studio: all of kitgen, in your browser."),
        "games": (".games", "List the games, and the options that each takes."),
        "teams": (".teams", "List a season's clubs, or find a club by its name."),
        "players": (".players", "List the real players of a name."),
    },
    "Print a game": {
        "kit": (".paper", "Print everything needed to play."),
        "cards": (".paper", "Print the cards alone."),
        "charts": (".paper", "Print the charts alone."),
        "scoresheet": (".paper", "Print the scoresheet alone."),
        "booklet": (".paper", "Print the rule booklet alone."),
        "import": (".import_", "Turn spreadsheets and stat exports into team files."),
        "rate": (".rate", "Show the players' ratings."),
        "play": (".play", "Play one game, roll by roll."),
        "calibrate": (".calibrate", "Calibrate your printer, so that backs meet fronts."),
    },
    "Print and keep a season": {
        "season": (".season", "Print a scoresheet for every game of a season."),
        "scorebook": (".scorebook", "Keep your own results: a season, a series or a tournament."),
        "replay": (".replay", "Roll a whole season: standings and leaders."),
        "league": (".league", "Check a draft league, and print its forms."),
    },
    "Design and check a game": {
        "new": (".new", "Write a ruleset or a team file, to edit."),
        "dice": (".dice", "Show the exact odds of a roll."),
        "odds": (".odds", "Work out a game's exact odds."),
        "check": (".check", "Audit a game before you publish it."),
        "compare": (".compare", "Show what a rule change does."),
        "fit": (".fit", "Tune a game's charts to a real season."),
    },
    "Set up your tools": {
        "schema": (".new", "Print a JSON Schema, for your editor."),
        "completion": (".completion", "Set up Tab completion in your shell."),
    },
}
COMMANDS = {name: entry for section in _SECTIONS.values() for name, entry in section.items()}


class Kitgen(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(COMMANDS[cmd_name][0], package="kitgen.cli")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Click suggests only commands that are loaded, and these are not."""
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:
            raise click.NoSuchCommand(error.command_name, possibilities=COMMANDS, ctx=ctx) from None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, commands in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), summary) for name, (_, summary) in commands.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KitgenError as error:
            say_problems(error)
            ctx.exit(BAD_INPUT)


@click.group(
    cls=Kitgen,
    invoke_without_command=True,
    epilog="Each command has its own help, with examples: kitgen kit --help",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="kitgen", message="%(prog)s %(version)s")
@click.pass_context
def kitgen(ctx: click.Context) -> None:
    """Printable tabletop baseball games, with exact odds. With no command, it guides you to a first kit.

    \b
    Examples:
      kitgen kit three-roll 1968-DET 1968-STL
      kitgen scorebook new reds.scorebook fastball 1975 --team CIN
      kitgen new ruleset my-game
    """
    if ctx.invoked_subcommand is not None:
        return
    if at_a_terminal():
        import_module("kitgen.cli.guide").guide()
    else:
        click.echo(ctx.get_help())


def _leave_if_the_disk_is_full(error: OSError) -> None:
    """Results that are sent to a file can meet a full disk too."""
    from kitgen.service.saving import full_disk

    if cause := full_disk(error):
        with suppress(OSError):
            click.echo(f"The results cannot be written: {cause}. Make room, and try again.", err=True)
        # Python would try to write them once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(BAD_INPUT)


def main() -> None:
    # A console that cannot show Wałęsa must not stop the kit.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # The matrices are small, so NumPy's threads would only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would read every installed package's entry points, for plugins that kitgen has no use for.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # A season or a booklet keeps over half a million small values. The collector need not look so often.
    gc.set_threshold(750_000, 20, 20)
    try:
        kitgen(prog_name="kitgen")
    except OSError as error:
        _leave_if_the_disk_is_full(error)
        raise
    finally:
        gc.freeze()  # Nor need it search the whole heap on the way out.


def run() -> None:
    """`main`, as a whole process. After a success it ends at once, where Python would first free every value."""
    try:
        main()
    except SystemExit as ending:
        if ending.code == 0:
            _end_at_once()
        raise


def _end_at_once() -> None:
    """Unless some output cannot be written. Python then reports that in its usual way."""
    with suppress(OSError):
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(0)
