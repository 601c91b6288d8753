"""What a commissioner adds to a league's log. Teams go by their short names, and players by their full ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from kitgen.errors import KitgenError
from kitgen.inputs.yaml_editing.source import Value


@dataclass(frozen=True)
class Handover:
    """What one team gives to one other in a trade. Its fields are the log's own keys."""

    to: str
    gives: Sequence[str] = ()
    picks: Sequence[str] = ()
    later: Sequence[str] = ()
    back: Sequence[str] = ()
    other: Sequence[str] = ()

    def terms(self) -> dict[str, Value]:
        lists = {"gives": self.gives, "picks": self.picks, "later": self.later, "back": self.back, "other": self.other}
        return _filled_in(lists)


@dataclass(frozen=True)
class Sub:
    """One substitution."""

    enters: str
    leaves: str
    position: str = ""
    """Empty to take over the place of the player who leaves."""
    shifts: Sequence[str] = ()
    """Each with a new position: Ines Calder 2B."""

    def written(self) -> Value:
        return _filled_in({"in": self.enters, "for": self.leaves, "pos": self.position, "shift": self.shifts})


@dataclass(frozen=True)
class TimeOut:
    """An injury: the games to be missed, the figure on a full season's chart, or both."""

    player: str
    games: str = ""
    chart: str = ""

    def written(self) -> Value:
        if not self.chart:
            return f"{self.player} {self.games}"
        return {self.player: _filled_in({"chart": self.chart, "games": self.games})}


@dataclass(frozen=True)
class Part:
    """One team's part in an entry."""

    team: str
    handovers: Sequence[Handover] = ()
    up: Sequence[str] = ()
    down: Sequence[str] = ()
    pitchers: Sequence[str] = ()
    """Each with his innings: Walt Okafor 6.1."""
    lineup: Sequence[str] = ()
    """Each with a position: Ines Calder SS."""
    subs: Sequence[Sub] = ()
    injured: Sequence[TimeOut] = ()

    def written(self) -> dict[str, Value]:
        """All but its handovers, whose form depends on how many teams trade."""
        lists: dict[str, Value] = {
            "pitchers": self.pitchers,
            "lineup": self.lineup,
            "subs": [sub.written() for sub in self.subs],
            "injured": [injury.written() for injury in self.injured],
            "up": self.up,
            "down": self.down,
        }
        return _filled_in(lists)


@dataclass(frozen=True)
class LogEntry:
    words: str
    """What to call it, for undoing it."""
    written: Mapping[str, Value]

    def with_note(self, note: str) -> "LogEntry":
        return replace(self, written=_filled_in({"note": note, **self.written}))


def trade(parts: Sequence[Part]) -> LogEntry:
    if not _dealing(parts):
        raise KitgenError("Nothing changes hands yet. Choose a player or a pick.")
    says_to_whom = len(parts) > 2
    return LogEntry("the trade", {"trade": {part.team: _traded(part, says_to_whom) for part in parts}})


def bystanders(parts: Sequence[Part]) -> list[str]:
    """The teams in a trade that neither give nor get anything."""
    dealing = _dealing(parts)
    return [part.team for part in parts if part.team not in dealing]


def move(parts: Sequence[Part]) -> LogEntry:
    if not all(part.up or part.down for part in parts):
        raise KitgenError("Nobody moves yet. Choose a player to call up or to send down.")
    return LogEntry("the move", {"move": _by_team(parts)})


def game(parts: Sequence[Part], tournament: str = "") -> LogEntry:
    """`tournament` is yes or no, or empty to go by whether the regular season has ended."""
    if not all(part.pitchers for part in parts):
        raise KitgenError("Each team needs a pitcher. Choose who started.")
    return LogEntry("the game", _filled_in({"tournament": tournament, "game": _by_team(parts)}))


def end_of_season() -> LogEntry:
    return LogEntry("the season’s end", {"end": "regular season"})


def _dealing(parts: Sequence[Part]) -> set[str]:
    teams = set()
    for part in parts:
        for handover in part.handovers:
            if handover.terms():
                teams |= {part.team, handover.to}
    return teams


def _traded(part: Part, says_to_whom: bool) -> Value:
    """A map, or a list of maps for a team that gives to several. Its roster move goes in the last."""
    maps = []
    for handover in part.handovers:
        terms = handover.terms()
        if terms and says_to_whom:
            maps.append({"to": handover.to, **terms})
        elif terms:
            maps.append(terms)
    if not maps:
        return part.written()
    maps[-1].update(part.written())
    if len(maps) == 1:
        return maps[0]
    return maps


def _by_team(parts: Sequence[Part]) -> dict[str, Value]:
    return {part.team: part.written() for part in parts}


def _filled_in(values: Mapping[str, Value]) -> dict[str, Value]:
    return {key: value for key, value in values.items() if value}
