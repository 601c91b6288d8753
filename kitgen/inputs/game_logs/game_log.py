"""Reads a Retrosheet game log: one game a line, in 161 fields. Clubs and players are still Retrosheet's codes here."""

import csv
import sys
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from kitgen.baseball.schedule import MOST_GAMES, Forfeit
from kitgen.errors import KitgenError, Message, Place, Problem, Setting
from kitgen.inputs.archives import bare_name, contents_of, opened_zip
from kitgen.inputs.text import MEGABYTE, decode, too_large

RETROSHEET_NOTICE = (
    "The information used here was obtained free of charge from and is copyrighted by Retrosheet. "
    'Interested parties may contact Retrosheet at "www.retrosheet.org".'
)
LARGEST_LOG = 40 * MEGABYTE
"""Room for the most games that a schedule may have."""
MOST_PROBLEMS = 25
POSITIONS = dict(zip(map(str, range(1, 11)), ("P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH"), strict=True))
GAME_NUMBERS = {"0": 0, "1": 1, "2": 2, "3": 3, "A": 1, "B": 2}

_ALIASES = {"robec102": "robec103"}
_FIELDS = 161
_LONGEST_LINE = 20_000
_FORFEITS: dict[str, Forfeit | None] = {"": None, "V": "away", "H": "home", "T": "neither"}
_FETCH_AGAIN = "Mend the line, or download the log again."


@dataclass(frozen=True)
class _SideFields:
    """Where one club's facts stand in a line, counted from 0. Retrosheet's guide counts from 1."""

    team: int
    runs: int
    home_runs: int
    starter: int
    lineup: int


_AWAY = _SideFields(team=3, runs=9, home_runs=25, starter=101, lineup=105)
_HOME = _SideFields(team=6, runs=10, home_runs=53, starter=103, lineup=132)
_DATE, _NUMBER, _OUTS, _DAY_OR_NIGHT = 0, 1, 11, 12
_COMPLETION, _FORFEIT, _PROTEST, _PARK, _REMARKS = 13, 14, 15, 16, 159
_WINNER, _LOSER, _SAVE = 93, 95, 97


class LoggedMan(NamedTuple):
    id: str
    name: str


NOBODY = LoggedMan("", "")


@dataclass(frozen=True, slots=True)
class LoggedSide:
    team: str
    runs: int
    home_runs: int | None
    starter: LoggedMan
    """NOBODY, if he is not known."""
    lineup: Sequence[str]
    """An ID, a name and a position number for each of nine men in turn, or nothing."""

    @property
    def batter_ids(self) -> Sequence[str]:
        return self.lineup[0::3]

    @property
    def batter_names(self) -> Sequence[str]:
        return self.lineup[1::3]

    @property
    def position_numbers(self) -> Sequence[str]:
        return self.lineup[2::3]


@dataclass(frozen=True, slots=True)
class LoggedGame:
    line: int
    day: date
    number: int
    away: LoggedSide
    home: LoggedSide
    park: str
    forfeit: Forfeit | None
    home_bats_first: bool
    completed_on: date | None
    outs: int | None
    """How long it was: 54 for nine whole innings."""
    day_or_night: str
    """D or N, or empty if that is not known."""
    protest: str
    """Retrosheet's marks: P, V or H for a protest, and X or Y for one that was upheld."""
    winner: LoggedMan
    loser: LoggedMan
    save: LoggedMan

    @property
    def winning_side(self) -> LoggedSide:
        """By the score, whoever was awarded the game. After a tie it is the home side."""
        return self.away if self.away.runs > self.home.runs else self.home

    @property
    def losing_side(self) -> LoggedSide:
        return self.home if self.winning_side is self.away else self.away

    def decisions(self, side: LoggedSide) -> tuple[LoggedMan, ...]:
        """That side's pitchers who won, lost or saved the game."""
        return (self.winner, self.save) if side is self.winning_side else (self.loser,)


def history_id(logged_id: str) -> str:
    """The ID that the bundled statistics have for the same man. It is nearly always the log's own."""
    return _ALIASES.get(logged_id, logged_id)


def parse_game_log(data: bytes, file: str, year: int) -> list[LoggedGame]:
    """`data` is the log, or a zip that holds it."""
    if data.startswith(b"PK"):
        data = _unzipped(data, file, year)
    text = decode(data, file)
    games: dict[tuple[date, int, str], LoggedGame] = {}
    problems: list[Problem] = []
    for line, fields in _lines(text, file):
        try:
            game = _game(fields, line)
            if game.day.year != year:
                raise _another_year(game, year, file)
            if (first := games.setdefault((game.day, game.number, game.home.team), game)) is not game:
                raise ValueError(f"repeats the game on line {first.line}")
        except ValueError as error:
            problems.append(Problem(f"{error}. {_FETCH_AGAIN}", Place(file, line)))
        if len(problems) == MOST_PROBLEMS:
            raise KitgenError([*problems, Problem("has too many damaged lines to read any further.", Place(file))])
    if problems:
        raise KitgenError(problems)
    if not games:
        raise KitgenError(f"holds no games. Give a Retrosheet game log, such as gl{year}.zip.", Place(file))
    return list(games.values())


def _another_year(game: LoggedGame, year: int, file: str) -> KitgenError:
    found = game.day.year
    advice = f"Give the log for {year} (gl{year}.zip), or ask for the season {found}."
    return KitgenError(f"this game was played in {found}, not {year}. {advice}", Place(file, game.line))


def _unzipped(data: bytes, file: str, year: int) -> bytes:
    place = Place(file)
    with opened_zip(data, file, "is a damaged or locked zip file. Download the log again.") as archive:
        member = _log_among(archive.infolist(), year, place)
        if member.file_size > LARGEST_LOG:
            raise too_large(LARGEST_LOG, place)
        return contents_of(member, archive)


def _log_among(members: Sequence[zipfile.ZipInfo], year: int, place: Place) -> zipfile.ZipInfo:
    """Retrosheet also zips a decade of logs together, and a Mac adds hidden files of its own."""
    names = {bare_name(member): member for member in members}
    texts = [member for name, member in names.items() if name.endswith((".txt", ".csv")) and name[0] != "."]
    if f"gl{year}.txt" in names:
        return names[f"gl{year}.txt"]
    if len(texts) == 1:
        return texts[0]
    raise KitgenError(f"has no gl{year}.txt inside it. Give the game log for {year}.", place)


def _lines(text: str, file: str) -> Iterator[tuple[int, list[str]]]:
    """Each line is read alone, so that a lost quotation mark cannot swallow the games after it."""
    games = 0
    if text.count("\n") > 4 * MOST_GAMES:
        raise _too_long(file)
    for number, line in enumerate(text.split("\n"), start=1):
        line = line[:_LONGEST_LINE].strip().strip("\x1a")  # Old logs end with DOS's end-of-file mark.
        if not line.strip(",") or (not games and line.lower().lstrip('"').startswith("date")):
            continue
        games += 1
        if games > MOST_GAMES:
            raise _too_long(file)
        try:
            fields = next(csv.reader([line]))
        except csv.Error:
            fields = [line]
        if games == 1 and len(fields) in (12, 13):
            raise KitgenError(
                Message("looks like a schedule, not a game log. Give it as ", Setting("schedule", "the schedule"), "."),
                Place(file, number),
            )
        yield number, fields


def _too_long(file: str) -> KitgenError:
    return KitgenError(f"is longer than the limit of {MOST_GAMES:,} games. Give one season's log.", Place(file))


def _game(fields: list[str], line: int) -> LoggedGame:
    if len(fields) != _FIELDS:
        raise ValueError(f"has {len(fields)} fields, where a game has {_FIELDS}")
    if fields[_NUMBER] not in GAME_NUMBERS:
        raise ValueError(f'the game number is "{fields[_NUMBER][:20]}", not 0, 1, 2, 3, A or B')
    if fields[_FORFEIT] not in _FORFEITS:
        raise ValueError(f'the forfeit mark is "{fields[_FORFEIT][:20]}", not V, H or T')
    away, home = _side(fields, _AWAY, "visiting"), _side(fields, _HOME, "home")
    if away.team == home.team:
        raise ValueError(f"{home.team} plays itself")
    completion = fields[_COMPLETION].partition(",")[0]
    return LoggedGame(
        line=line,
        day=_date(fields[_DATE]),
        number=GAME_NUMBERS[fields[_NUMBER]],
        away=away,
        home=home,
        park=fields[_PARK],
        forfeit=_FORFEITS[fields[_FORFEIT]],
        home_bats_first="HTBF" in fields[_REMARKS],
        completed_on=_date(completion) if completion else None,
        outs=_count(fields[_OUTS]),
        day_or_night=fields[_DAY_OR_NIGHT].upper(),
        protest=fields[_PROTEST],
        winner=_man(fields, _WINNER),
        loser=_man(fields, _LOSER),
        save=_man(fields, _SAVE),
    )


def _man(fields: list[str], at: int) -> LoggedMan:
    return LoggedMan(fields[at], fields[at + 1]) if fields[at] else NOBODY


def _side(fields: list[str], at: _SideFields, which: str) -> LoggedSide:
    runs = _count(fields[at.runs])
    if runs is None:
        raise ValueError(f'the {which} score is "{fields[at.runs][:20]}", not a number')
    lineup = list(map(sys.intern, fields[at.lineup : at.lineup + 27]))  # The same few men play all season.
    men = set(lineup[0::3])
    if men == {""} or ("" in men and _has_a_vacancy(lineup)):
        lineup = []
    elif len(men) < 9 or "" in men:
        raise ValueError(f"the {which} lineup does not have nine different men")
    elif len(POSITIONS.keys() & lineup[2::3]) < 9:
        raise ValueError(f"the {which} lineup does not have nine different positions from 1 to 10")
    return LoggedSide(fields[at.team], runs, _count(fields[at.home_runs]), _man(fields, at.starter), lineup)


def _has_a_vacancy(lineup: Sequence[str]) -> bool:
    """Clubs played with eight men in 1872 and 1874. The ninth has no ID, and a name such as "(none)" or nothing."""
    return any(not id and name[:1] in ("", "(") for id, name in zip(lineup[0::3], lineup[1::3], strict=True))


def _count(text: str) -> int | None:
    """Early logs leave an unknown figure empty, or write -1."""
    return int(text) if text.isdecimal() and len(text) < 4 else None


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f'"{text[:20]}" is not a date written as yyyymmdd') from None
