"""games and teams: what there is."""

import click

from kitgen.cli import options
from kitgen.cli.terminal import say, say_json, say_table


@click.command("games")
@options.as_json
def games_command(as_json: bool) -> None:
    """List the games, with their options.

    \b
    Example:
      kitgen games
    """
    from kitgen.rules.overlays import bundled_games
    from kitgen.rules.ruleset import load_ruleset

    games = {name: load_ruleset(name) for name in bundled_games()}
    if as_json:
        listing = [
            {
                "id": name,
                "title": rules.title,
                "about": rules.spec.tagline,
                "frame": rules.spec.frame,
                "options": {
                    key: {"default": rules.options[key], "choices": list(option.choices), "about": option.about}
                    for key, option in rules.spec.options.items()
                },
            }
            for name, rules in games.items()
        ]
        say_json({"games": listing})
        return
    for name, rules in games.items():
        say(f"{click.style(name, bold=True)}  {rules.title}. {rules.spec.tagline}")
        for key, option in rules.spec.options.items():
            choices = dict.fromkeys(
                [rules.options[key], *option.choices, *([option.any.upper()] if option.any else [])]
            )
            say(f"    --set {key}={'|'.join(choices)}")
        say()


@click.command("teams")
@click.argument("season")
@options.as_json
def teams_command(season: str, as_json: bool) -> None:
    """List a season's clubs. SEASON is a year, a league such as 1968-AL, or a folder of team files.

    \b
    Example:
      kitgen teams 1968
    """
    from kitgen.inputs.lookup import season_entries

    teams = [
        {
            "id": entry.team.id,
            "name": entry.team.name,
            "league": entry.league.id,
            "wins": entry.team.stats.get("w"),
            "losses": entry.team.stats.get("l"),
        }
        for entry in season_entries(season)
    ]
    if as_json:
        say_json({"teams": teams})
    else:
        rows = (["" if value is None else value for value in team.values()] for team in teams)
        say_table(("Team", "Name", "League", "W", "L"), rows, left=3)
