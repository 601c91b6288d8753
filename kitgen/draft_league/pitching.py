"""Checks one club's pitching in one game."""

from collections.abc import Collection

from kitgen.baseball.players import Outing
from kitgen.baseball.stats import format_innings
from kitgen.draft_league.books import Books, ClubBook
from kitgen.draft_league.clubs import Member
from kitgen.draft_league.rules import LeagueRules
from kitgen.draft_league.season import DraftSide, Stint
from kitgen.wording import counted, listed


def check_pitching(books: Books, book: ClubBook, side: DraftSide) -> dict[Member, tuple[Outing, int]]:
    """Returns how each pitcher was used, and his outs."""
    outings: dict[Member, tuple[Outing, int]] = {}
    used = {named.member for named in (*side.lineup, *side.substitutions)}
    outs_before = 0
    for stint in side.stints:
        used.add(stint.member)
        books.on_roster(book, stint)
        if stint.outs is None:
            continue
        if not stint.member.pitches and not side.injuries:
            books.blame("unrated-position", book, stint, "pitched, but is not rated as a pitcher.")
        if outings:
            extras = outs_before >= 3 * books.season.innings
            outing = _check_relief(books, book, stint, stint.outs, extras, used)
        else:
            outing = _check_start(books, book, stint, stint.outs)
        outings[stint.member] = (outing, stint.outs)
        outs_before += stint.outs
    return outings


def relief_rating(member: Member, rules: LeagueRules) -> int:
    """A starter with no rating as a reliever has the one that an emergency would give him."""
    return member.relief_innings or rules.emergency.relief_innings


def in_bullpen(books: Books, member: Member) -> bool:
    """A man rated for both roles is whichever he was last used as, and a starter until then."""
    return member.relieves and (not member.starts or books.last_outings.get(member) == "relief")


def _check_start(books: Books, book: ClubBook, stint: Stint, outs: int) -> Outing:
    condition = book.condition(stint.member)
    if bar := condition.bar_to_starting():
        books.blame(bar.rule, book, stint, f"started, but {bar.why}.")
    most = books.rules.emergency.next_start_innings
    if condition.short_start and outs > 3 * most:
        text = f"pitched {format_innings(outs)} innings in the first start since emergency relief; the most is {most}."
        books.blame("emergency-start", book, stint, text)
    return "start"


def _check_relief(
    books: Books, book: ClubBook, stint: Stint, outs: int, extras: bool, used: Collection[Member]
) -> Outing:
    rules, member = books.rules, stint.member
    condition = book.condition(member)
    # A starter may relieve without enough rest only in extra innings, when nobody is left in the bullpen.
    left, emergency = [], False
    if extras and rules.emergency.allowed and _counts_as_a_starter(books, book, member):
        left = _relievers_left(books, book, used)
        emergency = not left
    bar = condition.bar_to_relieving(rules, emergency)
    if bar and bar.rule == "starter-rest" and left:
        text = f"relieved without enough rest while {listed(man.name for man in left)} could still pitch."
        books.blame("emergency-relief", book, stint, text)
    elif bar:
        books.blame(bar.rule, book, stint, f"relieved, but {bar.why}.")
    if emergency:
        _check_length(books, book, stint, outs, rules.emergency.relief_innings)
        return "emergency"
    _check_length(books, book, stint, outs, relief_rating(member, rules))
    return "relief"


def _counts_as_a_starter(books: Books, book: ClubBook, member: Member) -> bool:
    is_resting_after_a_start = book.condition(member).start_to_relief > 0
    return is_resting_after_a_start or (member.starts and not in_bullpen(books, member))


def _check_length(books: Books, book: ClubBook, stint: Stint, outs: int, rating: int) -> None:
    most = books.rules.relief_outs(rating)
    if outs > most:
        allowed = counted(most // 3, "inning")
        text = f"pitched {format_innings(outs)} innings in relief; a rating of {rating} allows {allowed}."
        books.blame("relief-innings", book, stint, text)


def _relievers_left(books: Books, book: ClubBook, used: Collection[Member]) -> list[Member]:
    return [
        member
        for member in book.roster
        if member not in used and in_bullpen(books, member) and not book.condition(member).bar_to_relieving(books.rules)
    ]
