"""A team file as the cells of a grid: each value as it was typed, under the usual name of its key."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from kitgen.errors import Problems
from kitgen.inputs.stat_lines import BATTING_LINE, PITCHING_LINE
from kitgen.inputs.team_files import vocabulary as words
from kitgen.inputs.team_files.reader import LONGEST_LIST
from kitgen.inputs.team_files.values import rating_key
from kitgen.inputs.team_files.vocabulary import TypedPair, Vocabulary
from kitgen.inputs.yaml_file import YamlList, YamlMap, parse_yaml

Section = Literal["batters", "pitchers"]
CellKey = tuple[str, ...]
"""("hr",), ("splits", "left", "avg") or ("ratings", "fastball", "obag")."""

SECTIONS: tuple[Section, ...] = ("batters", "pitchers")

_SIDES = {"l": "left", "r": "right"}
_TOP_MAPS = {"batters": words.BATTER_KEYS, "pitchers": words.PITCHER_KEYS, "lineup": words.LINEUP_ENTRY}


@dataclass(frozen=True)
class PlayerRef:
    """Which player: his list, and his number in it from 0, in the file's order."""

    section: Section
    index: int


@dataclass(frozen=True)
class LineupEntry:
    name: str = ""
    pos: str = ""
    id: str = ""


@dataclass(frozen=True)
class TeamCells:
    """A key that is unknown keeps the spelling that it was typed in. An empty value has no cell."""

    team: Mapping[CellKey, str]
    """It has ("lineup",) if that is a number or `all`, and ("credits",) with a line for each."""
    lineup: tuple[LineupEntry, ...]
    """The batting order, if it is a list of names."""
    batters: tuple[Mapping[CellKey, str], ...]
    pitchers: tuple[Mapping[CellKey, str], ...]

    def rows(self, section: Section) -> tuple[Mapping[CellKey, str], ...]:
        if section == "batters":
            return self.batters
        return self.pitchers


def team_cells(text: str, file: str) -> TeamCells:
    """The cells of any text that is YAML, whatever mistakes they hold. `file` names it in messages."""
    tree = parse_team_text(text, file, Problems())
    team = dict(_cells(tree, (), ()))
    return TeamCells(
        team=team,
        lineup=tuple(_lineup_entry(row) for row in _rows(tree, "lineup")),
        batters=_rows(tree, "batters"),
        pitchers=_rows(tree, "pitchers"),
    )


def parse_team_text(text: str, file: str, problems: Problems) -> YamlMap:
    return parse_yaml(text, file, problems, LONGEST_LIST)


def usual_key(where: CellKey, typed: str) -> str:
    """The usual spelling of a key in the map at `where`, such as ("batters", "splits")."""
    if "ratings" in where:
        return rating_key(typed)
    key = _vocabulary(where).key(typed) or typed
    if where[-1:] == ("splits",):
        return _SIDES.get(key, key)
    return key


def usual_keys(where: CellKey, typed: CellKey) -> CellKey:
    usual: CellKey = ()
    for step in typed:
        usual += (usual_key(where + usual, step),)
    return usual


def typed_pairs(tree: Any, where: CellKey) -> dict[str, TypedPair]:
    """A map's pairs by their usual keys. Of two with one meaning the first counts, as it does for the reader."""
    pairs: dict[str, TypedPair] = {}
    if isinstance(tree, YamlMap):
        for pair in _vocabulary(where).pairs(tree):
            pairs.setdefault(usual_key(where, pair.typed), pair)
    return pairs


def numbered_items(tree: YamlMap, key: str) -> list[tuple[int, Any]]:
    """The items of one of the file's lists that are not empty, each with its number as YAML counts."""
    pair = typed_pairs(tree, ()).get(key)
    if pair is None or not isinstance(pair.value, YamlList):
        return []
    return [(number, item) for number, item in enumerate(pair.value) if item is not None]


def _vocabulary(where: CellKey) -> Vocabulary:
    match where:
        case ():
            return words.TEAM_KEYS
        case ("stats",):
            return words.TEAM_STATS
        case (key,) if key in _TOP_MAPS:
            return _TOP_MAPS[key]
        case ("pitchers", "batting"):
            return words.PITCHER_AT_BAT
        case (*_, "splits"):
            return words.SPLIT_SIDES
        case ("pitchers", "splits", _):
            return words.STATS_OF[PITCHING_LINE]
        case (*_, "splits", _):
            return words.STATS_OF[BATTING_LINE]
        case (_, "fielding"):
            return words.FIELDING_POSITIONS
        case (_, "fielding", _):
            return words.FIELDING_STATS
    return Vocabulary()


def _rows(tree: YamlMap, key: str) -> tuple[dict[CellKey, str], ...]:
    rows: list[dict[CellKey, str]] = []
    for _, item in numbered_items(tree, key):
        if isinstance(item, str):
            rows.append({("name",): item})
        else:
            rows.append(dict(_cells(item, (key,), ())))
    return tuple(rows)


def _cells(tree: Any, owner: CellKey, above: CellKey) -> Iterator[tuple[CellKey, str]]:
    for key, pair in typed_pairs(tree, owner + above).items():
        cell = (*above, key)
        has_rows = not owner and not above and key in _TOP_MAPS
        if isinstance(pair.value, YamlMap):
            yield from _cells(pair.value, owner, cell)
        elif isinstance(pair.value, YamlList) and not has_rows:
            yield cell, _joined(key, pair.value)
        elif isinstance(pair.value, str) and pair.value:
            yield cell, pair.value


def _joined(key: str, items: YamlList) -> str:
    """A list in one cell: a line for each credit, or positions with slashes between."""
    texts = [item for item in items if isinstance(item, str)]
    if key == "credits":
        return "\n".join(texts)
    return "/".join(texts)


def _lineup_entry(row: Mapping[CellKey, str]) -> LineupEntry:
    return LineupEntry(name=row.get(("name",), ""), pos=row.get(("pos",), ""), id=row.get(("id",), ""))
