"""Finds a ruleset's files and merges them: `extends`, `include` and fitted overlays."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitgen.errors import KitgenError, Place, suggest
from kitgen.inputs.yaml_file import YamlList, YamlMap, read_yaml
from kitgen.rules.schema import FORMAT_VERSION

RULESET_FILE = "ruleset.yaml"
_GAMES = Path(__file__).resolve().parent.parent / "games"
_MOST_FILES = 32


@dataclass(frozen=True)
class RulesetSource:
    """A ruleset's merged files, before its options are set."""

    tree: YamlMap
    path: Path
    lineage: tuple[str, ...]
    """Its name, then the names of the rulesets that it extends."""
    layers: tuple[YamlMap, ...] = ()
    """The merged files of each of those, in the same order. Charts that are fitted to a league are in none."""


def bundled_games() -> dict[str, Path]:
    return {path.parent.name.replace("_", "-"): path for path in sorted(_GAMES.glob(f"*/{RULESET_FILE}"))}


def read_source(game: str) -> RulesetSource:
    """`game` is a bundled game's name, or the path of a ruleset's file or folder."""
    games = bundled_games()
    if game.lower() in games:
        return _read(games[game.lower()], [])
    path = Path(game)
    try:
        if path.is_dir():
            path /= RULESET_FILE
        exists = path.exists()
    except (OSError, ValueError):
        exists = False
    if exists or path.suffix or len(path.parts) > 1:
        return _read(path, [])
    advice = f"{suggest(game, games)} For a game of your own, give its folder or its file."
    raise KitgenError(f'there is no game called "{game}". {advice}')


def inside_folder(name: str, place: Place) -> Path:
    """The file that a ruleset names. It must lie in that ruleset's own folder, links followed."""
    folder = Path(place.file).parent
    try:
        path = folder / name
        # Its own folder counts too, since the files that it names in turn are looked for there.
        inside = all(each.resolve().is_relative_to(folder.resolve()) for each in (path, path.parent))
        exists = path.is_file()
    except (OSError, ValueError, RuntimeError):
        inside, exists = True, False
    if not inside:
        raise KitgenError(f'"{name}" is outside this ruleset\'s folder. Copy the file into the folder.', place)
    if not exists:
        raise KitgenError(f'there is no file "{name}" in this ruleset\'s folder. Check its spelling.', place)
    return path


def _read(path: Path, seen: list[Path]) -> RulesetSource:
    tree = _read_once(path, seen, Place(str(path)))
    lineage = (_name(tree, path).replace("_", "-").lower(),)
    included = tree.get("include") or []
    if not isinstance(included, list):
        included = [included]
    for part in included:
        place = tree.places["include"]
        tree = merge(_read_once(inside_folder(str(part), place), seen, place), tree, removing=False)
    if tree.get("extends") is None:
        whole = merge(YamlMap(tree.place), tree)
        return RulesetSource(whole, path, lineage, (whole,))
    base = _read(_base_path(str(tree["extends"]), tree.places["extends"], seen), seen)
    whole = merge(base.tree, tree)
    return RulesetSource(whole, path, lineage + base.lineage, (whole, *base.layers))


def _name(tree: YamlMap, path: Path) -> str:
    """A ruleset's own `name:`, else its folder's, else its file's."""
    if isinstance(tree.get("name"), str):
        return str(tree["name"])
    if path.name == RULESET_FILE:
        return path.resolve().parent.name
    return path.stem


def _base_path(name: str, place: Place, seen: list[Path]) -> Path:
    games = bundled_games()
    if name.lower() not in games and not Path(name).suffix:
        raise KitgenError(f'there is no game called "{name}" to extend. {suggest(name, games)}', place)
    path = games.get(name.lower()) or inside_folder(name, place)
    if path.resolve() in seen:
        raise KitgenError(f'"{name}" leads back to this file. A ruleset cannot extend itself.', place)
    return path


def _read_once(path: Path, seen: list[Path], place: Place) -> YamlMap:
    if len(seen) >= _MOST_FILES:
        raise KitgenError(f"this ruleset is past the limit of {_MOST_FILES} files. Merge some of them.", place)
    tree = read_yaml(path)
    seen.append(path.resolve())
    if tree.get("kitgen", str(FORMAT_VERSION)) != str(FORMAT_VERSION):
        raise KitgenError(
            f"this kitgen reads ruleset format {FORMAT_VERSION}, not {tree['kitgen']}. Upgrade kitgen.",
            tree.places["kitgen"],
        )
    return tree


def merge(base: YamlMap, overlay: YamlMap, path: tuple[str, ...] = (), removing: bool = True) -> YamlMap:
    """Maps merge by key, but a named chart and a `bands` map are replaced whole. An empty value removes its key."""
    merged = YamlMap(overlay.place)
    merged.update(base)
    merged.places.update(base.places)
    for key, value in overlay.items():
        merged.places[key] = overlay.places[key]
        old = base.get(key)
        if value is None and removing:
            merged.pop(key, None)
        elif isinstance(value, YamlMap) and path != ("charts",) and key != "bands":
            if not isinstance(old, YamlMap):
                old = YamlMap(value.place)
            merged[key] = merge(old, value, (*path, key), removing)
        else:
            merged[key] = value
    return merged


def as_tree(data: Any, place: Place) -> Any:
    """Plain data as if it had been read from a file, so that a fitter's output is an ordinary overlay."""
    if isinstance(data, Mapping):
        tree = YamlMap(place)
        for key, value in data.items():
            tree[str(key)], tree.places[str(key)] = as_tree(value, place), place
        return tree
    if isinstance(data, list | tuple):
        items = YamlList(place)
        items.extend(as_tree(item, place) for item in data)
        items.places.extend([place] * len(data))
        return items
    if isinstance(data, bool):
        return "on" if data else "off"
    if data is None:
        return None
    return str(data)
