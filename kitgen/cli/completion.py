"""completion: teaches a shell kitgen's commands, games and clubs."""

import click
from click.shell_completion import CompletionItem, get_completion_class

from kitgen.cli.terminal import say


def complete_game(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    from kitgen.rules.overlays import bundled_games

    return [CompletionItem(name) for name in bundled_games() if name.startswith(typed)] or [
        CompletionItem(typed, "file")
    ]


def complete_team(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    """Once a year has been typed, its leagues and clubs. Until then, files."""
    from kitgen.inputs.history import season_leagues, seasons

    year = typed[:4]
    if not (year.isascii() and year.isdigit() and int(year) in seasons()):
        return [CompletionItem(typed, "file")]
    leagues = season_leagues(int(year))
    known = {league.id: league.name for league in leagues} | {t.id: t.name for league in leagues for t in league.teams}
    return [CompletionItem(code, help=name) for code, name in known.items() if code.startswith(typed.upper())]


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion_command(ctx: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete commands, games and clubs. Load it from your shell's start-up file.

    \b
    Example:
      eval "$(kitgen completion bash)"
    """
    script = get_completion_class(shell)
    assert script
    say(script(ctx.find_root().command, {}, "kitgen", "_KITGEN_COMPLETE").source())
