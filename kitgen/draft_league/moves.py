"""Checks a roster, and the moves between it and the reserve pool."""

from collections.abc import Sequence

from kitgen.draft_league.books import Books, ClubBook, Transaction
from kitgen.draft_league.clubs import Member
from kitgen.draft_league.fielding import lacking_backups
from kitgen.draft_league.rules import RosterRules
from kitgen.draft_league.season import Move, Named
from kitgen.wording import counted, listed


def check_roster(books: Books, book: ClubBook, backups: bool = False) -> None:
    """A fault is put down to the line that last changed the roster, and reported once for as long as it stands."""
    faults = _faults(book, books.rules.roster)
    for rule, text in faults.items():
        if book.standing.get(rule) != text:
            books.breach(rule, book, text, book.changed_at)
    book.standing = faults
    if backups or book.unchecked_trade:
        thin = lacking_backups(books, [member for member in book.roster if member.bats])
        if not set(thin) <= set(book.thin):
            books.breach("backups", book, f"The roster has no backup at {listed(thin, 'or')}.", book.changed_at)
            book.thin = thin
    book.unchecked_trade = False


def _faults(book: ClubBook, rules: RosterRules) -> dict[str, str]:
    faults = {}
    if len(book.roster) > rules.size:
        faults["roster-size"] = f"The roster has {len(book.roster)} players; the most is {rules.size}."
    starters = sum(member.starts for member in book.roster)
    if starters < rules.rotation:
        faults["rotation"] = f"The roster has {counted(starters, 'starting pitcher')}; the fewest is {rules.rotation}."
    return faults


def make_move(books: Books, move: Move) -> None:
    book = books.clubs[move.club]
    down = [named for named in move.down if _is_in(books, book, named, book.roster, "sent down")]
    up = [named for named in move.up if _is_in(books, book, named, book.reserves, "called up")]
    kind = "Roster move"
    if book.games and books.rules.roster.frozen:
        kind = _check_grounds(books, book, up, down)
    for named in down:
        book.reserves[named.member] = book.roster.pop(named.member)
    for named in up:
        book.roster[named.member] = book.reserves.pop(named.member)
    book.changed_at = move.place
    gained, lost = (tuple(named.member.name for named in group) for group in (up, down))
    books.transactions.append(Transaction(move.day, book.club, kind, gained, lost, len(book.games)))


def _is_in(books: Books, book: ClubBook, named: Named, group: dict[Member, None], verb: str) -> bool:
    if named.member not in group:
        books.blame("roster-moves", book, named, f"{books.whereabouts(book, named.member)}, so cannot be {verb}.")
    return named.member in group


def _check_grounds(books: Books, book: ClubBook, up: Sequence[Named], down: Sequence[Named]) -> str:
    """Accounts for each player by a return, an injury or a trade, in that order. Returns the move's kind."""
    returning = [named for named in up if named.member in book.stand_ins]
    others_up = [named for named in up if named not in returning]
    others_down = list(down)
    for named in returning:
        _check_return(books, book, named, others_down)
    injured = [named for named in others_down if book.condition(named.member).out]
    others_down = [named for named in others_down if named not in injured]
    _fill_vacancies(book, injured, others_up)
    if not others_up and not others_down:
        return "Return" if returning and not injured else "Injury"
    if not book.trade_move:
        for named in others_down:
            books.blame("roster-moves", book, named, "was sent down, but is not injured, and no trade allows it.")
        for named in others_up:
            books.blame("roster-moves", book, named, "was called up with no injury or uneven trade to allow it.")
        return "Roster move"
    _check_refill(books, book, len(book.roster) + len(up) - len(down), others_up, others_down)
    return "After trade"


def _fill_vacancies(book: ClubBook, injured: Sequence[Named], up: list[Named]) -> None:
    """Takes from `up` a stand-in for each injured player who has none yet, as far as it goes."""
    vacancies = [named.member for named in injured]
    vacancies += [member for member, stand_in in book.stand_ins.items() if stand_in is None]
    for member in vacancies:
        book.stand_ins[member] = None
        if up:
            book.stand_ins[member] = up.pop(0).member
        if hurt := book.latest_injuries.get(member):
            hurt.stand_in = book.stand_ins[member]


def _check_return(books: Books, book: ClubBook, named: Named, down: list[Named]) -> None:
    """Takes from `down` the player who makes room for him."""
    if bar := book.condition(named.member).bar_to_playing():
        books.blame("roster-moves", book, named, f"was brought back, but {bar.why}.")
    stand_in = book.stand_ins.pop(named.member)
    while stand_in is not None and stand_in in book.stand_ins:
        # His replacement was hurt and replaced in turn.
        stand_in = book.stand_ins.pop(stand_in)
    if stand_in is None:
        return
    leaving = next((each for each in down if each.member is stand_in), None)
    if leaving is None:
        leaving = next((each for each in down if not book.condition(each.member).out), None)
        if leaving and stand_in in book.roster and books.rules.roster.return_reverses_move:
            text = f"went down for {named.member.name}, whose place was taken by {stand_in.name}."
            books.blame("roster-moves", book, leaving, text)
    if leaving:
        down.remove(leaving)


def _check_refill(books: Books, book: ClubBook, size_after: int, up: Sequence[Named], down: Sequence[Named]) -> None:
    book.trade_move = False
    full = books.rules.roster.size
    size = size_after - len(up) + len(down)
    for group, allowed, verb in ((up, full - size, "called up"), (down, size - full, "sent down")):
        allowed = max(0, allowed)
        text = f"The trade left {size} on the roster, so {allowed or 'nobody'} may be {verb}."
        for named in group[allowed:]:
            books.blame("uneven-trade", book, named, f"is one move too many. {text}")
