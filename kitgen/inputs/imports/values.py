"""What an import has read, and what it has made of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from kitgen.baseball.players import Hand, PitchingRole
from kitgen.baseball.stats import Stats
from kitgen.baseball.teams import Team
from kitgen.errors import Message, Place, Setting
from kitgen.wording import listed, listed_up_to

TableKind = Literal["batting", "pitching", "roster"]

TEAM_NAME = Setting("name", "a team name")
SAY_WHICH = Message(
    "If a column goes by another name, say which is which with ", Setting("columns", "the columns"), "."
)

MOST_TEAMS = 1000
TOO_MANY_TEAMS = f"has more than the limit of {MOST_TEAMS:,} teams. Split it."

_MOST_NAMED = 6


class TableLayout(Enum):
    SPREADSHEET = "spreadsheet"
    BASEBALL_REFERENCE = "Baseball-Reference"
    FANGRAPHS = "FanGraphs"
    SAVANT = "Baseball Savant"
    GAMECHANGER = "GameChanger"

    @property
    def is_major_league(self) -> bool:
        return self in (TableLayout.BASEBALL_REFERENCE, TableLayout.FANGRAPHS, TableLayout.SAVANT)


@dataclass(frozen=True, kw_only=True)
class TableOptions:
    """What the user says about the tables of an import."""

    columns: Mapping[str, str] = field(default_factory=dict)
    """What a column is, by its heading or its number from 1. A file's name and a colon may stand before either."""
    encoding: str = ""
    """Detected, if it is empty."""
    era_innings: int | None = None
    """The length of the game that an ERA is given for. Nine, with a note, if it is not said."""


@dataclass(frozen=True, kw_only=True)
class ImportedRow:
    """One player's row in one table."""

    kind: TableKind
    layout: TableLayout
    place: Place
    name: str
    surname: str = ""
    id: str = ""
    number: str = ""
    team: str = ""
    bats: Hand | None = None
    throws: Hand | None = None
    positions: tuple[str, ...] = ()
    role: PitchingRole | None = None
    order: int | None = None
    is_flex: bool = False
    """Softball's tenth player, who takes the field while the designated player bats."""
    errors: int | None = None
    stats: Stats = field(default_factory=dict)
    fielding: Mapping[str, Stats] = field(default_factory=dict)


@dataclass(frozen=True)
class Imported:
    team: Team
    source: str
    """What it was read from, for the head of its file."""
    notes: tuple[str, ...] = ()
    """What was assumed for this team."""
    asides: Mapping[str, str] = field(default_factory=dict)
    """A comment for each player's line in the file, by his id."""


class ImportNotes:
    """Remarks that each apply to many players or rows, gathered into one sentence apiece."""

    def __init__(self) -> None:
        self._subjects: dict[str, dict[str, None]] = {}

    def add(self, sentence: str, subject: str = "") -> None:
        """`sentence` has a {} where its subjects go."""
        self._subjects.setdefault(sentence, {})[subject] = None

    def add_finished(self, sentence: str) -> None:
        """A sentence whose subjects are filled in. Any {} in it is the user's own text."""
        if "{}" in sentence:
            self.add("{}", sentence)
        else:
            self.add(sentence)

    def sentences(self, prefix: str = "") -> list[str]:
        filled = (Message(sentence).filled("{}", a_few_of(subjects)) for sentence, subjects in self._subjects.items())
        return [Message(prefix, sentence.filled("Jr..", "Jr.")) for sentence in filled]


def a_few_of(names: Iterable[str], most: int = _MOST_NAMED) -> str:
    """A, B, C and 12 more. A last name is given, since it takes no more room than "1 more"."""
    every = list(names)
    if len(every) == most + 1:
        return listed(every)
    return listed_up_to(every, most)
