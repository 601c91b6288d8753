"""The menus with which a team's batting order is changed, where its file has that as a list of names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kitgen.inputs.team_files.cells import LineupEntry, PlayerRef
from kitgen.inputs.team_files.lineup_editing import WhoIsWho
from kitgen.inputs.team_files.team_text import TeamText
from kitgen.service.teams.editing import TeamDraft


@dataclass(frozen=True)
class Hitter:
    name: str
    """As on his card."""
    entry: LineupEntry


@dataclass(frozen=True)
class BattingOrder:
    """A hitter's key is his name, or his id if a teammate has that name."""

    places: Sequence[str]
    """The key in each place, or what is typed there if it names no one hitter. Empty unless the order is a list."""
    hitters: Mapping[str, Hitter]
    """Everyone who could bat, by key."""


def batting_order(draft: TeamDraft) -> BattingOrder:
    team = TeamText(draft.text, draft.team.name)
    if not team.count("lineup"):
        return BattingOrder([], {})
    people = WhoIsWho(team)
    keys: dict[PlayerRef | None, str] = {}
    hitters = {}
    for row, batter in people.hitters.items():
        entry = people.entry_for(row)
        if entry.name:
            keys[row] = _key(entry)
            hitters[_key(entry)] = Hitter(batter.distinct_name, entry)
    places = []
    for named, typed in zip(people.lineup(), draft.cells().lineup, strict=True):
        places.append(keys.get(named, _key(typed)))
    return BattingOrder(places, hitters)


def _key(entry: LineupEntry) -> str:
    return entry.id or entry.name
