"""kitgen new: commented starting points."""

from pathlib import Path

import click

from kitgen.cli import options
from kitgen.cli.terminal import say_written


@click.group("new")
def new_command() -> None:
    """Write a commented starting point, to edit.

    \b
    Example:
      kitgen new team my-teams/otters.yaml
    """


@new_command.command("team")
@click.argument("file", type=click.Path(path_type=Path))
@options.force
@options.as_json
def team(file: Path, force: bool, as_json: bool) -> None:
    """Write a team file with a full roster to type over.

    \b
    Example:
      kitgen new team my-teams/otters.yaml
    """
    from kitgen.jobs.team_files import new_team

    say_written([new_team(file, force=force)], [], as_json)
