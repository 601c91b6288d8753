"""Arguments and flags that several commands share."""

from pathlib import Path

import click


def _settings(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    for value in values:
        if "=" not in value:
            raise click.BadParameter(f'"{value}" has no "=". Write it as KEY=VALUE, such as innings=7.')
    return {key.strip(): text.strip() for key, _, text in (value.partition("=") for value in values)}


game = click.argument("game")
teams = click.argument("teams", nargs=-1, metavar="[TEAM]...")
matchup = click.argument("teams", nargs=-1, metavar="[AWAY HOME]")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
seed = click.option("--seed", type=int, help="The same seed gives the same dice.")
settings = click.option(
    "--set", "settings", multiple=True, metavar="KEY=VALUE", callback=_settings, help="Set one of the game's options."
)
paper = click.option(
    "--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), help="Paper size.  [default: letter]"
)
output = click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="Where to write.  [default: under output/]"
)
force = click.option("--force", is_flag=True, help="Replace files that already exist.")
