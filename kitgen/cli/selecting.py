"""The arguments and flags that say which game is played, and by whom. A command is handed one `selection`."""

import os
import re
from collections.abc import Callable
from typing import Any

import click

from kitgen.cli import options
from kitgen.cli.completion import complete_team
from kitgen.cli.help_sections import flags_under
from kitgen.cli.options import Command, Flags, as_one
from kitgen.service import words
from kitgen.service.references import Selection

_YEAR = re.compile(r"(\d{4}|\d{2})( .*)?")
_WORD_OF_A_NAME = re.compile(r"(?!all-?time)[^\W\d_][^\d/\\]*", re.IGNORECASE)

_flag = flags_under("Lineups, for two teams")
_LINEUPS: Flags = {
    "on": _flag(
        "--on",
        metavar="DATE",
        help='Use the lineups and starters of the two clubs\' real game that day, or "DATE game 2".',
    ),
    "starters": _flag(
        "--starter", "starters", multiple=True, metavar="NAME", help="Start this pitcher. Give it once for each side."
    ),
    "substitutes": _flag(
        "--substitute",
        "substitutes",
        multiple=True,
        metavar='"NAME for NAME"',
        help="Start a player from the bench in another's place. Repeatable.",
    ),
    "batting_orders": _flag(
        "--batting-order",
        "batting_orders",
        multiple=True,
        metavar="NAME,NAME",
        help="These bat first, and the rest follow. Give it once for each side.",
    ),
}


def teams_argument(metavar: str, *, required: bool = False) -> Callable[[Command], Command]:
    return click.argument(
        "teams", nargs=-1, required=required, metavar=metavar, callback=_whole_names, shell_complete=complete_team
    )


def _whole_names(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    """Without its quotes, "1968 Tigers" comes as two words. A club's name means nothing alone, so they are joined."""
    names: list[str] = []
    for word in typed:
        if names and _YEAR.fullmatch(names[-1]) and _is_part_of_a_name(word):
            names[-1] += f" {word}"
        else:
            names.append(word)
    return names


def _is_part_of_a_name(word: str) -> bool:
    is_a_file = bool(os.path.splitext(word)[1].strip(".")) or os.path.exists(word)  # noqa: PTH110, PTH122 - never raise
    return bool(_WORD_OF_A_NAME.fullmatch(word)) and not is_a_file


def _selection(given: dict[str, Any]) -> Selection:
    return words.selection(given["game"], given["teams"], given["settings"])


def _selection_with_lineups(given: dict[str, Any]) -> Selection:
    return words.selection(
        given["game"],
        given["teams"],
        given["settings"],
        on=given["on"],
        starters=given["starters"],
        substitutes=given["substitutes"],
        batting_orders=given["batting_orders"],
    )


def game_and_teams(metavar: str, *, required: bool = False) -> Callable[[Command], Command]:
    flags: Flags = {
        "game": options.game,
        "teams": teams_argument(metavar, required=required),
        "settings": options.settings,
    }
    return lambda command: as_one(command, flags, "selection", _selection)


def game_and_lineups(metavar: str) -> Callable[[Command], Command]:
    """For a command that sets two teams against each other."""
    flags: Flags = {"game": options.game, "teams": teams_argument(metavar), "settings": options.settings, **_LINEUPS}
    return lambda command: as_one(command, flags, "selection", _selection_with_lineups)
