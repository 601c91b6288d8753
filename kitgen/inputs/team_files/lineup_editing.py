"""Edits a team file's `lineup:`, and keeps it naming the same people when players change."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

from kitgen.baseball.players import Batter, at_the_plate
from kitgen.errors import Problems
from kitgen.inputs.nodes import Node
from kitgen.inputs.spellings import tidy
from kitgen.inputs.team_files.cells import LineupEntry, PlayerRef, team_cells
from kitgen.inputs.team_files.lineup import BatterIndex, typed_place
from kitgen.inputs.team_files.players import read_players
from kitgen.inputs.team_files.team_text import TeamText
from kitgen.inputs.team_files.vocabulary import TEAM_KEYS, respelt
from kitgen.inputs.yaml_editing.source import Value


@dataclass
class WhoIsWho:
    """Whom the names in a team file stand for, as far as its mistakes allow."""

    team: TeamText

    def __post_init__(self) -> None:
        self._node = respelt(Node.root(self.team.tree, Problems()), TEAM_KEYS)
        self.batters, self.pitchers = read_players(self._node)

    @cached_property
    def hitters(self) -> dict[PlayerRef, Batter]:
        """Everyone who can be in the lineup. A two-way player is here once, as a batter."""
        hitters = {PlayerRef("batters", index): batter for index, batter in enumerate(self.batters)}
        for index, pitcher in enumerate(self.pitchers):
            if pitcher.batting and pitcher.batting not in self.batters:
                hitters[PlayerRef("pitchers", index)] = pitcher.batting
        return hitters

    def lineup(self) -> list[PlayerRef | None]:
        """The player in each place of the lineup, or None where it does not name exactly one."""
        items = self._node.child("lineup").list_items()
        return [self._only_row(self._index.meant_in(typed_place(item))) for item in items]

    def named(self, name: str) -> PlayerRef | None:
        return self._only_row(self._index.matches(name))

    def entry_for(self, row: PlayerRef) -> LineupEntry:
        """How a lineup names that hitter. It needs his id too if a teammate has his name."""
        batter = self.hitters[row]
        if self.named(batter.name) == row:
            return LineupEntry(batter.name)
        return LineupEntry(batter.name, id=batter.id)

    def other_half(self, row: PlayerRef) -> PlayerRef | None:
        """A two-way player's row in the other list."""
        for index, pitcher in enumerate(self.pitchers):
            if pitcher.batting not in self.batters:
                continue
            pitching = PlayerRef("pitchers", index)
            batting = PlayerRef("batters", self.batters.index(pitcher.batting))
            if row == pitching:
                return batting
            if row == batting:
                return pitching
        return None

    def _only_row(self, matches: Sequence[Batter]) -> PlayerRef | None:
        for row, batter in self.hitters.items():
            if matches == [batter]:
                return row
        return None

    @cached_property
    def _index(self) -> BatterIndex:
        return BatterIndex(at_the_plate(self.batters, self.pitchers))


def lineup_rows(team: TeamText) -> list[PlayerRef | None]:
    if not team.count("lineup"):
        return []
    return WhoIsWho(team).lineup()


def with_lineup_naming(team: TeamText, rows: Sequence[PlayerRef | None]) -> TeamText:
    """Rewrites each place of the lineup that no longer names the player whom `rows` has there."""
    if not rows:
        return team
    people = WhoIsWho(team)
    entries = team_cells(team.text, team.file).lineup
    for place, (row, named_now) in enumerate(zip(rows, people.lineup(), strict=True)):
        if row is None or row == named_now or row not in people.hitters:
            continue
        batter = people.hitters[row]
        if not batter.name:
            continue
        team = team.with_item_cell("lineup", place, ("name",), batter.name)
        if people.named(batter.name) != row:
            team = team.with_item_cell("lineup", place, ("id",), batter.id)
        elif entries[place].id:
            team = team.with_item_cell("lineup", place, ("id",), None)
    return team


def with_lineup(team: TeamText, wanted: Sequence[LineupEntry]) -> TeamText:
    """An entry that is there already is moved as it is typed, with its comment."""
    if not wanted:
        return team.with_team_cell(("lineup",), None)
    entries = list(team_cells(team.text, team.file).lineup)
    for place, entry in enumerate(wanted):
        if entry in entries[place:]:
            old_place = entries.index(entry, place)
            team = team.with_item_moved("lineup", old_place, place)
            del entries[old_place]
        else:
            team = team.with_item("lineup", place, _as_value(entry))
        entries.insert(place, entry)
    for place in reversed(range(len(wanted), len(entries))):
        team = team.without_item("lineup", place)
    return team


def _as_value(entry: LineupEntry) -> Value:
    if not entry.pos and not entry.id:
        return tidy(entry.name)
    return {key: tidy(text) for key, text in asdict(entry).items() if text}
