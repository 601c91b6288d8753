"""A league as it stands after its last entry, ready to show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kitgen.baseball.players import FIELD_POSITIONS
from kitgen.baseball.schedule import short_date
from kitgen.draft_league.books import Books, Breach, ClubBook, Transaction
from kitgen.draft_league.clubs import Member
from kitgen.draft_league.reports import tally
from kitgen.draft_league.status import statuses
from kitgen.service.leagues.details import LeagueDetails, details_of
from kitgen.service.leagues.recorded import open_league
from kitgen.service.leagues.reports import NextGame, next_game
from kitgen.service.references import FileRef
from kitgen.service.results import TextTable


@dataclass(frozen=True)
class RosterLine:
    name: str
    plays: str
    """His positions, or his role and innings rating."""
    pitches: bool


@dataclass(frozen=True)
class LineupPlace:
    """One position in a lineup, and the batters on the roster who could be put there."""

    position: str
    rated: Sequence[RosterLine]
    others: Sequence[RosterLine]
    """To start one of these is a breach, which a log must still be able to record."""


@dataclass(frozen=True)
class LeagueTeam:
    id: str
    name: str
    roster: Sequence[RosterLine]
    reserves: Sequence[RosterLine]
    lineup_places: Sequence[LineupPlace]
    next_game: NextGame


@dataclass(frozen=True)
class ShownBreach:
    team: str
    text: str
    rule: str
    """Its title."""
    rule_text: str
    line: int | None


@dataclass(frozen=True)
class LeagueOverview:
    details: LeagueDetails
    tally: str
    teams: Sequence[LeagueTeam]
    breaches: Sequence[ShownBreach]
    transactions: TextTable
    """The latest first."""
    season_over: bool
    notes: Sequence[str]


def league_overview(file: FileRef) -> LeagueOverview:
    books = open_league(file)
    teams = [_team(books.clubs[status.club], next_game(status), books.season.dh) for status in statuses(books, ())]
    rows = [_transaction_row(each) for each in reversed(books.transactions)]
    return LeagueOverview(
        details=details_of(books.season),
        tally=tally(books.season),
        teams=teams,
        breaches=[_breach(books, breach) for breach in books.breaches],
        transactions=TextTable(("Date", "Team", "What", "In", "Out"), rows),
        season_over=books.season_over,
        notes=books.season.notes,
    )


def _team(book: ClubBook, coming: NextGame, dh: bool) -> LeagueTeam:
    return LeagueTeam(
        id=book.club.short,
        name=book.club.name,
        roster=_lines(book.roster),
        reserves=_lines(book.reserves),
        lineup_places=_lineup_places(book, dh),
        next_game=coming,
    )


def _lineup_places(book: ClubBook, dh: bool) -> list[LineupPlace]:
    batters = [member for member in book.roster if member.bats]
    places = []
    for position in FIELD_POSITIONS:
        rated = [member for member in batters if position in member.rated]
        others = [member for member in batters if position not in member.rated]
        places.append(LineupPlace(position, _lines(rated), _lines(others)))
    if dh:
        places.append(LineupPlace("DH", _lines(batters), []))
    return places


def _lines(members: Iterable[Member]) -> list[RosterLine]:
    """Batters first."""
    lines = []
    for member in sorted(members, key=lambda member: member.pitches):
        plays = "/".join(member.positions)
        if member.pitches:
            plays = f"{member.role} {member.innings}".strip()
        lines.append(RosterLine(member.name, plays, member.pitches))
    return lines


def _breach(books: Books, breach: Breach) -> ShownBreach:
    return ShownBreach(
        team=breach.club.name if breach.club else "",
        text=breach.text,
        rule=books.rules.title(breach.rule),
        rule_text=books.rules.text(breach.rule),
        line=breach.place.line if breach.place else None,
    )


def _transaction_row(made: Transaction) -> tuple[str, ...]:
    day = short_date(made.day) if made.day else "No date"
    team = made.club.name if made.club else ""
    return day, team, made.kind, ", ".join(made.gained), ", ".join(made.lost)
