"""new and schema: commented starting points, and help for an editor."""

from pathlib import Path

import click

from kitgen.cli import options
from kitgen.cli.help_sections import CommandsInOrder
from kitgen.cli.terminal import say_json, say_next, say_saved
from kitgen.service import words
from kitgen.service.saving import save


@click.group("new", cls=CommandsInOrder)
def new_command() -> None:
    """Write a ruleset or a team file, with comments, to edit.

    \b
    Examples:
      kitgen new ruleset my-game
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
    from kitgen.service.teams.importing import new_team

    saved = save(new_team(file.name), file.parent, overwrite=force)
    say_saved(saved, as_json)
    if not as_json:
        say_next(
            "Type your players over these. Then, to print a game", "kit", "three-roll", saved.files[0], "1927 Yankees"
        )


@new_command.command("ruleset")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option("--from", "game", metavar="GAME", help="Start from this game or example, not from a small new one.")
@options.force
@options.as_json
def ruleset(folder: Path, game: str | None, force: bool, as_json: bool) -> None:
    """Write a folder that holds a playable game, to change into your own.

    kitgen games lists the games and the examples that you can start from.

    \b
    Examples:
      kitgen new ruleset house-rules --from three-roll
      kitgen new ruleset my-game --from penny-jar
    """
    from kitgen.service.design.game_folders import MAIN_FILE
    from kitgen.service.design.rulesets import new_ruleset

    start = None if game is None else words.game(game)
    say_saved(save(new_ruleset(words.file(folder), start), folder, overwrite=force), as_json)
    if not as_json:
        say_next(f"Edit {MAIN_FILE}. To check it each time that you save", "check", folder, "--watch")
        say_next("To print it", "kit", folder, "1968-DET", "1968-STL")


@click.command("schema")
@click.argument("kind", type=click.Choice(["ruleset", "team"]))
def schema_command(kind: str) -> None:
    """Print the JSON Schema of a ruleset or a team file, so that an editor can check it as you type.

    \b
    Example:
      kitgen schema team
    """
    from kitgen.service.design.schemas import schema

    say_json(schema(kind))
