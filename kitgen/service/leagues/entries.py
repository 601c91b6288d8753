"""What a commissioner adds to a league's log. Teams go by their short names, and players by their full ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kitgen.errors import KitgenError
from kitgen.inputs.yaml_editing.source import Value


@dataclass(frozen=True)
class Part:
    """One team's part in an entry. Its fields are the log's own keys."""

    team: str
    gives: Sequence[str] = ()
    picks: Sequence[str] = ()
    up: Sequence[str] = ()
    down: Sequence[str] = ()
    pitchers: Sequence[str] = ()
    """Each with his innings: Walt Okafor 6.1."""
    lineup: Sequence[str] = ()
    """Each with a position: Ines Calder SS."""
    injured: Sequence[str] = ()
    """Each with the games that he will miss: Tom Reyes 3."""

    def written(self) -> dict[str, Value]:
        lists = {
            "gives": self.gives,
            "picks": self.picks,
            "up": self.up,
            "down": self.down,
            "pitchers": self.pitchers,
            "lineup": self.lineup,
            "injured": self.injured,
        }
        return {key: list(items) for key, items in lists.items() if items}


@dataclass(frozen=True)
class LogEntry:
    words: str
    """What to call it, for undoing it."""
    written: Mapping[str, Value]


def trade(parts: Sequence[Part]) -> LogEntry:
    if not any(part.gives or part.picks for part in parts):
        raise KitgenError("Nothing changes hands yet. Choose a player or a pick.")
    return LogEntry("the trade", {"trade": _by_team(parts)})


def move(parts: Sequence[Part]) -> LogEntry:
    if not all(part.up or part.down for part in parts):
        raise KitgenError("Nobody moves yet. Choose a player to call up or to send down.")
    return LogEntry("the move", {"move": _by_team(parts)})


def game(parts: Sequence[Part]) -> LogEntry:
    if not all(part.pitchers for part in parts):
        raise KitgenError("Each team needs a pitcher. Choose who started.")
    return LogEntry("the game", {"game": _by_team(parts)})


def end_of_season() -> LogEntry:
    return LogEntry("the season’s end", {"end": "regular season"})


def _by_team(parts: Sequence[Part]) -> dict[str, Value]:
    return {part.team: part.written() for part in parts}
