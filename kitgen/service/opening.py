"""Follows references to games, and keeps the games that were opened lately.

An open game keeps the charts that it has fitted to leagues, so these are not fitted again either.
"""

import hashlib
import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from kitgen.baseball.names import folded
from kitgen.compose.imprint import PICTURES, picture
from kitgen.documents.setup import PrintSetup
from kitgen.errors import KitgenError, about_field, suggest
from kitgen.files import is_file, is_folder
from kitgen.game import Game
from kitgen.game_loader import sound_game
from kitgen.rules.overlays import RULESET_FILE, RulesetSource, bundled_games, inside_folder, read_source
from kitgen.rules.ruleset import Ruleset, build_ruleset
from kitgen.service.references import GameRef

GAMES_KEPT = 12


@dataclass(frozen=True)
class _Edition:
    """A ruleset's files as they read at one moment. Two editions are equal if nothing in the files differs."""

    digest: bytes
    source: RulesetSource = field(compare=False)
    is_bundled: bool = False


def open_game(game: GameRef, options: Mapping[str, str] | None = None) -> Game:
    """A game that is fit to print and play."""
    with about_field("game"):
        edition = _edition(game)
        if edition.is_bundled and not options:
            opened = _bundled_game(edition)
        else:
            opened = _sound_game(edition, tuple((options or {}).items()))
        _require_look_inside(game, opened.rules)
    return opened


def read_rules(game: GameRef, options: Mapping[str, str] | None = None) -> Ruleset:
    """Its ruleset, whether or not the game has faults."""
    with about_field("game"):
        rules = _ruleset(_edition(game), tuple((options or {}).items()))
        _require_look_inside(game, rules)
    return rules


@lru_cache(GAMES_KEPT)
def _sound_game(edition: _Edition, options: tuple[tuple[str, str], ...]) -> Game:
    return sound_game(_ruleset(edition, options))


@lru_cache(GAMES_KEPT)
def _bundled_game(edition: _Edition) -> Game:
    """Kept apart, so that a designer's every edit does not push out a bundled game and all that it has fitted."""
    return sound_game(_ruleset(edition, ()))


@lru_cache(GAMES_KEPT)
def _ruleset(edition: _Edition, options: tuple[tuple[str, str], ...]) -> Ruleset:
    return build_ruleset(edition.source, dict(options))


def _edition(game: GameRef) -> _Edition:
    """A user's files are read each time: a time stamp can miss a quick change, or one in a file that is extended."""
    bundled = bundled_games()
    if game.within is not None:
        path = game.path()
        game.require_inside(path.glob(RULESET_FILE))
        return _read(str(path))
    if game.name.lower() in bundled:
        return _read_bundled(game.name.lower())
    if game.anywhere:
        return _titled(game.name) or _read(game.name)
    raise KitgenError(f'there is no game called "{game.name}". {suggest(game.name, bundled)}')


def _titled(name: str) -> _Edition | None:
    """The bundled game that has this title on its paper. A file or a folder of the name wins."""
    if Path(name).suffix or is_folder(name) or is_file(name):
        return None
    for edition in map(_read_bundled, bundled_games()):
        if folded(str(edition.source.tree["title"])) == folded(name):
            return edition
    return None


def _read(name: str) -> _Edition:
    source = read_source(name)
    return _Edition(hashlib.sha256(pickle.dumps(source)).digest(), source)


@lru_cache(GAMES_KEPT)
def _read_bundled(name: str) -> _Edition:
    return _Edition(name.encode(), read_source(name), is_bundled=True)


def look_files(rules: Ruleset) -> dict[str, Path]:
    """A ruleset's own fonts by their role, its "logo" and its kit's pictures. They must lie in its folder."""
    look = rules.spec.look
    files = {}
    for role, name in look.fonts:
        if name:
            files[role] = inside_folder(name, rules.place("look", "fonts", role))
    if look.logo:
        files["logo"] = inside_folder(look.logo, rules.place("look", "logo"))
    for key in PICTURES:
        if path := picture(rules, key):
            files[key] = path
    return files


def _require_look_inside(game: GameRef, rules: Ruleset) -> None:
    """An option can name a logo too, and an option's value lies in no folder."""
    if game.within is not None:
        game.require_inside(look_files(rules).values())


def with_look(setup: PrintSetup, rules: Ruleset) -> PrintSetup:
    """A logo that the user asked for wins over the designer's."""
    faces = look_files(rules)
    logo = faces.pop("logo", None)
    faces = {role: path for role, path in faces.items() if role not in PICTURES}
    return replace(setup, faces=tuple(faces.items()), logo=setup.logo or logo)
