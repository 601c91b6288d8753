"""The Python API. These functions, reached as `kitgen.kit` and so on, are all of it.

They take the same words as the command line, return what its `--json` prints, and raise `KitgenError` for bad input.
"""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Literal

from kitgen.documents.setup import PrintSetup
from kitgen.errors import KitgenError
from kitgen.jobs import results
from kitgen.jobs.kit import Order, print_kit
from kitgen.jobs.table import set_matchup, set_table

Name = str | PathLike[str]
Options = Mapping[str, str | int] | None


def _words(game: Name, teams: Sequence[Name], options: Options) -> tuple[str, list[str], dict[str, str]]:
    return fspath(game), [fspath(team) for team in teams], {key: str(value) for key, value in (options or {}).items()}


def kit(
    game: Name,
    *teams: Name,
    output: Name | None = None,
    paper: Literal["letter", "a4"] = "letter",
    seed: int | None = None,
    options: Options = None,
) -> dict[str, Any]:
    """Writes a whole kit, and returns its `files` and `notes`."""
    if paper not in ("letter", "a4"):
        raise KitgenError(f'there is no paper "{paper}". Use "letter" or "a4".')
    order = Order(setup=PrintSetup(paper=paper), seed=seed)
    written = print_kit(set_table(*_words(game, teams, options)), order, None if output is None else Path(output))
    return {"files": [str(path) for path in written.files], "notes": list(dict.fromkeys(written.notes))}


def rate(game: Name, *teams: Name, options: Options = None) -> dict[str, Any]:
    return results.ratings(set_table(*_words(game, teams, options)))


def odds(game: Name, *teams: Name, options: Options = None) -> dict[str, Any]:
    """For the visitors and the home side, in that order."""
    return results.odds(set_matchup(*_words(game, teams, options)))


def play(
    game: Name, *teams: Name, seed: int | None = None, dice: Sequence[int] | None = None, options: Options = None
) -> dict[str, Any]:
    """Plays with the listed faces, then with the seed. With neither, a seed is drawn and returned."""
    table = set_matchup(*_words(game, teams, options))
    seed = results.seed_for(seed, dice)
    return results.played(results.play(table, seed, dice), table.game.frame, seed)
