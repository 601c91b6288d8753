"""The batting order of a team file."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.baseball.lineups import take_positions
from kitgen.baseball.names import folded, nearest
from kitgen.baseball.players import Batter, Pitcher, at_the_plate
from kitgen.baseball.teams import Slot
from kitgen.inputs.nodes import Node
from kitgen.inputs.spellings import parse_name, parse_positions, tidy
from kitgen.inputs.team_files.values import parsed, read_name, read_words
from kitgen.inputs.team_files.vocabulary import LINEUP_ENTRY, respelt
from kitgen.inputs.yaml_file import shown

USUAL_LENGTH = 9

# A youth team may field four outfielders, and bat any number of extra hitters.
_MAY_REPEAT = ("EH", "OF", "CF")


@dataclass(frozen=True)
class TypedPlace:
    """One place of a lineup, as the file has it."""

    name: str
    """The id if one is given, and otherwise the name."""
    is_id: bool = False
    position: str | None = None


class BatterIndex:
    """Finds whom a lineup means: by full name, then by id, then by surname."""

    def __init__(self, batters: Sequence[Batter]) -> None:
        self.by_name: dict[str, list[Batter]] = {}
        self.by_id: dict[str, list[Batter]] = {}
        self.by_surname: dict[str, list[Batter]] = {}
        for batter in batters:
            self.by_name.setdefault(_key(batter.name), []).append(batter)
            self.by_id.setdefault(_key(batter.id), []).append(batter)
            self.by_surname.setdefault(_key(batter.surname), []).append(batter)

    def meant_in(self, place: TypedPlace) -> list[Batter]:
        """An id comes first where it is given as one: a batter with no id of his own has his name for it."""
        if place.is_id:
            for batter in self.by_id.get(_key(place.name), []):
                if batter.id == place.name:
                    return [batter]
        return self.matches(place.name)

    def matches(self, name: str) -> list[Batter]:
        spellings = (_in_reading_order(name), folded(name), name)
        for index in (self.by_name, self.by_id, self.by_surname):
            for spelling in spellings:
                if spelling in index:
                    return index[spelling]
        return []

    def advice(self, name: str) -> str:
        """What to say of a name that matches nobody."""
        near = nearest(_in_reading_order(name)[:60], self.by_name)
        if not near:
            return "Add the player under batters."
        return f'Did you mean "{near[0][0].name}"?'


def read_lineup(team: Node, batters: Sequence[Batter], pitchers: Sequence[Pitcher]) -> tuple[Slot, ...]:
    """`lineup:` is a list of names, each with a position if wanted; or how many bat, or `all`. Else nine do."""
    node = team.child("lineup")
    if node.is_text:
        length = parsed(node, parse_length) or USUAL_LENGTH
        return take_positions(batters[:length], {})
    items = node.list_items()
    if not items:
        return take_positions(batters[:USUAL_LENGTH], {})

    everyone = at_the_plate(batters, pitchers)
    index = BatterIndex(everyone)
    # A batter who could not be read has been reported already, and may be the one whom the lineup names.
    all_were_read = "" not in index.by_name and "batters" not in team.misspelt
    order: list[Batter] = []
    fixed: dict[int, str] = {}
    for item in items[: len(everyone) + USUAL_LENGTH]:
        place = typed_place(item)
        position = place.position
        batter = _named_batter(place, item, index, all_were_read)
        if batter is None:
            continue
        if batter in order:
            item.complain(f"{batter.name} is in the lineup twice. Remove one.")
            continue
        if position in fixed.values() and position not in _MAY_REPEAT:
            item.complain(f"{batter.name}: {position} is already taken in the lineup. Move one of them.")
        elif position and position != "OF":
            fixed[len(order)] = position
        order.append(batter)
    return take_positions(order, fixed)


def parse_length(text: str) -> int:
    if text.lower() in ("all", "everyone"):
        return sys.maxsize
    if not re.fullmatch("[1-9][0-9]{0,2}", text):
        raise ValueError('Write how many bat, such as 10, or "all", or a list of names with "- " before each.')
    return int(text)


def typed_place(item: Node) -> TypedPlace:
    if item.is_text:
        return TypedPlace(tidy(item.value))
    if not item.is_map:
        item.complain("a lineup entry is a list. Write a name, or {name: Bo Fox, pos: CF}.")
        return TypedPlace("")
    entry = respelt(item, LINEUP_ENTRY)
    id = read_words(entry.child("id"))
    return TypedPlace(id or read_name(entry), is_id=bool(id), position=parsed(entry.child("pos"), _parse_position))


def _parse_position(text: str) -> str:
    positions = parse_positions(text)
    if len(positions) != 1:
        raise ValueError("A place in the lineup takes one position.")
    return positions[0]


def _named_batter(place: TypedPlace, item: Node, index: BatterIndex, all_were_read: bool) -> Batter | None:
    name = place.name
    if not name:
        return None
    matches = index.meant_in(place)
    if len(matches) == 1:
        return matches[0]
    if matches:
        item.complain(f"the lineup's {shown(name)} fits several batters. Use a full name, or give each an id.")
    elif all_were_read:
        item.complain(f"the lineup names {shown(name)}, who is not among the batters. {index.advice(name)}")
    return None


def _key(name: str) -> str:
    """A name with no letter or digit in it is compared as it stands."""
    return folded(name) or name


def _in_reading_order(name: str) -> str:
    return folded(parse_name(name)[0])
