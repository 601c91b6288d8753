"""Who may pitch and play in each club's next game, and why not."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.draft_league.books import Books, ClubBook
from kitgen.draft_league.clubs import DraftClub, Member
from kitgen.draft_league.condition import Bar, PlayerCondition
from kitgen.draft_league.fielding import fit_batters, lacking_backups
from kitgen.draft_league.pitching import relief_rating
from kitgen.draft_league.reading.names import Names
from kitgen.draft_league.rules import LeagueRules
from kitgen.draft_league.trades import may_trade
from kitgen.errors import Problems, in_field
from kitgen.inputs.nodes import Node
from kitgen.wording import capitalized, counted, listed


@dataclass(frozen=True)
class PitcherStatus:
    member: Member
    start_bar: Bar | None
    relief_bar: Bar | None
    emergency_only: bool
    """He may relieve, but only in extra innings with the bullpen used up."""
    start_outs: int | None
    """The most in his next start, if that is limited."""
    relief_outs: int
    note: str


@dataclass(frozen=True)
class PlayerStatus:
    member: Member
    bar: Bar | None
    note: str


@dataclass(frozen=True)
class ClubStatus:
    club: DraftClub
    next_game: int
    pitchers: tuple[PitcherStatus, ...]
    batters: tuple[PlayerStatus, ...]
    reserves: tuple[PlayerStatus, ...]
    may_trade: bool
    warnings: tuple[str, ...]
    """What the manager must see to before the game."""


def statuses(books: Books, teams: Sequence[str] = ()) -> tuple[ClubStatus, ...]:
    """Of the teams that are named, or of them all."""
    problems, names = Problems(), Names(books.season.clubs)
    clubs = [names.club(name, Node("team", name, in_field("teams"), problems)) for name in teams] or books.clubs
    problems.raise_if_any()
    return tuple(_club(books, books.clubs[club]) for club in dict.fromkeys(clubs) if club)


def _club(books: Books, book: ClubBook) -> ClubStatus:
    pitchers = tuple(_pitcher(books, book, member) for member in book.staff())
    return ClubStatus(
        club=book.club,
        next_game=len(book.games) + 1,
        pitchers=pitchers,
        batters=tuple(_player(book, member) for member in book.roster if member.bats),
        reserves=tuple(_player(book, member) for member in book.reserves),
        may_trade=may_trade(books, book),
        warnings=_warnings(books, book, pitchers),
    )


def _pitcher(books: Books, book: ClubBook, member: Member) -> PitcherStatus:
    rules, condition = books.rules, book.condition(member)
    relief_bar = condition.bar_to_relieving(rules)
    free_in_an_emergency = rules.emergency.allowed and not condition.bar_to_relieving(rules, emergency=True)
    start_outs = None
    if condition.short_start:
        start_outs = 3 * rules.emergency.next_start_innings
    return PitcherStatus(
        member=member,
        start_bar=condition.bar_to_starting(),
        relief_bar=relief_bar,
        emergency_only=bool(relief_bar) and free_in_an_emergency,
        start_outs=start_outs,
        relief_outs=rules.relief_outs(relief_rating(member, rules)),
        note=_pitcher_note(condition, rules),
    )


def _pitcher_note(condition: PlayerCondition, rules: LeagueRules) -> str:
    start, relief = condition.bar_to_starting(), condition.bar_to_relieving(rules)
    notes = []
    if relief and (start is None or start.rule != relief.rule):
        notes.append(relief.why)
    if start and start.rule == "relief-to-start":
        notes.append(f"to start, {start.why}")
    elif start:
        notes.append(start.why)
    if condition.keeps_turn:
        notes.append("keeps their turn")
    if condition.short_start:
        tires, most = rules.emergency.next_start_tires, rules.emergency.next_start_innings
        notes.append(f"next start: tires in inning {tires}, {counted(most, 'inning')} at most")
    return capitalized("; ".join(map(_short, notes)))


def _player(book: ClubBook, member: Member) -> PlayerStatus:
    bar = book.condition(member).bar_to_playing()
    his_stand_in = book.stand_ins.get(member)
    notes = []
    if bar:
        notes.append(_short(bar.why))
    elif his_stand_in and his_stand_in in book.roster:
        notes.append(f"fit to come back for {his_stand_in.name}")
    elif member in book.stand_ins:
        notes.append("fit to come back")
    notes += [f"up for {hurt.name}" for hurt, stand_in in book.stand_ins.items() if stand_in is member]
    return PlayerStatus(member, bar, capitalized("; ".join(notes)))


def _short(why: str) -> str:
    return why.removeprefix("is ").removeprefix("has ")


def _warnings(books: Books, book: ClubBook, pitchers: tuple[PitcherStatus, ...]) -> tuple[str, ...]:
    warnings = list(book.standing.values())
    if thin := lacking_backups(books, fit_batters(book)):
        warnings.append(f"There is no fit backup at {listed(thin, 'or')}.")
    if all(pitcher.start_bar for pitcher in pitchers):
        warnings.append("No pitcher may start.")
    if book.trade_move and len(book.roster) != books.rules.roster.size:
        warnings.append(
            f"The trade allows one move, before this game, to restore the roster to {books.rules.roster.size}."
        )
    return tuple(warnings)
