"""Checks one club's lineup, backups and substitutions in one game."""

from collections.abc import Mapping, Sequence

from kitgen.baseball.players import FIELD_POSITIONS
from kitgen.draft_league.books import Books, ClubBook
from kitgen.draft_league.clubs import Member
from kitgen.draft_league.cover import CROSSING, least_strain, strain, thin_positions, unfilled, without_backup
from kitgen.draft_league.season import DraftSide, LineupSpot, Named, Substitution
from kitgen.errors import Place
from kitgen.wording import listed


def fit_batters(book: ClubBook) -> list[Member]:
    return [member for member in book.roster if member.bats and not book.condition(member).out]


def lacking_backups(books: Books, batters: Sequence[Member]) -> tuple[str, ...]:
    """The positions that no lineup of these players leaves a backup for."""
    if not books.rules.backups.required:
        return ()
    return thin_positions(tuple(member.rated for member in batters), books.season.dh, books.rules.backups)


def check_fielding(books: Books, book: ClubBook, side: DraftSide) -> None:
    fit = fit_batters(book)
    thin = lacking_backups(books, fit)
    if not set(thin) <= set(book.thin):
        books.breach("backups", book, f"The game began with no fit backup at {listed(thin, 'or')}.", side.place)
    book.thin = thin
    if not side.lineup:
        return
    for spot in side.lineup:
        _check_available(books, book, spot)
        if _out_of_position(spot.member, spot.position):
            books.blame("unrated-position", book, spot, f"started at {spot.position}, which is not on their card.")
    playing = {spot.member: spot.position for spot in side.lineup}
    bench = [member for member in fit if member not in playing]
    if not thin:
        _check_lineup_backups(books, book, playing, bench, side.lineup[0].place)
    _check_substitutions(books, book, side, playing, bench)


def _out_of_position(member: Member, position: str) -> bool:
    return position in FIELD_POSITIONS and position not in member.rated


def _check_available(books: Books, book: ClubBook, named: Named, rule: str = "roster-size") -> None:
    if books.on_roster(book, named, rule) and (bar := book.condition(named.member).bar_to_playing()):
        starting_pitcher = isinstance(named, LineupSpot) and named.position == "P"
        if not starting_pitcher:
            books.blame(bar.rule, book, named, f"played, but {bar.why}.")


def _check_lineup_backups(
    books: Books, book: ClubBook, playing: Mapping[Member, str], bench: Sequence[Member], place: Place
) -> None:
    rules = books.rules.backups
    field = {position: member.rated for member, position in playing.items() if position in FIELD_POSITIONS}
    hitters = [member for member, position in playing.items() if position == "DH"]
    spare = [member.rated for member in bench]
    if rules.dh_counts:
        spare += [member.rated for member in hitters]
    if rules.required and (bare := without_backup(field, spare, rules)):
        text = f"This lineup leaves no backup at {listed(bare, 'or')}."
        if wasted := [member.name for member in hitters if member.rated.intersection(bare)]:
            text += f" {listed(wasted)} is the designated hitter, and does not count."
        books.breach("backups", book, text, place)


def _check_substitutions(
    books: Books, book: ClubBook, side: DraftSide, playing: dict[Member, str], bench: list[Member]
) -> None:
    injured = {injury.member for injury in side.injuries}
    gone: set[Member] = set()
    short_handed = False
    for sub in side.substitutions:
        for_injury = sub.leaves in injured
        if sub.member in gone:
            books.blame("substitution", book, sub, "left the game, and came back into it.")
        elif sub.member not in playing:
            _check_available(books, book, sub, "injury-replacement" if for_injury else "roster-size")
        gaps_before = len(_gaps(playing, bench))
        strain_before = _strain(playing)
        placed = _make(sub, playing, bench)
        gone.add(sub.leaves)
        short_handed = short_handed or for_injury
        gaps = _gaps(playing, bench)
        if not for_injury and len(gaps) > gaps_before and books.rules.backups.required:
            text = f"replaced {sub.leaves.name}, which left nobody rated to play {listed(gaps, 'or')}."
            books.blame("substitution", book, sub, text)
        elif misplaced := [spot for spot in placed if _out_of_position(spot.member, spot.position)]:
            spot = misplaced[0]
            if for_injury or (short_handed and _strain(playing) > strain_before):
                _check_best_effort(books, book, spot, playing, bench)
            elif not short_handed:
                text = f"played {spot.position}, which is not on their card, with nobody injured."
                books.blame("unrated-position", book, spot, text)


def _make(sub: Substitution, playing: dict[Member, str], bench: list[Member]) -> list[LineupSpot]:
    """Makes the substitution in `playing` and `bench`. Returns everyone who took a new position."""
    vacated = playing.pop(sub.leaves, "P")  # A reliever is in the game without being in the lineup.
    placed = [LineupSpot(sub.member, sub.place, sub.position or vacated), *sub.shifts]
    playing.update({spot.member: spot.position for spot in placed})
    if sub.member in bench:
        bench.remove(sub.member)
    return placed


def _candidates(playing: Mapping[Member, str], bench: Sequence[Member]) -> list[Member]:
    return [*(member for member, position in playing.items() if position not in ("DH", "P")), *bench]


def _gaps(playing: Mapping[Member, str], bench: Sequence[Member]) -> tuple[str, ...]:
    return unfilled([member.rated for member in _candidates(playing, bench)])


def _strain(playing: Mapping[Member, str]) -> int:
    return sum(strain(member.rated, position) for member, position in playing.items() if position in FIELD_POSITIONS)


def _check_best_effort(
    books: Books, book: ClubBook, spot: LineupSpot, playing: Mapping[Member, str], bench: Sequence[Member]
) -> None:
    best = least_strain(member.rated for member in _candidates(playing, bench))
    actual = _strain(playing)
    if best is None or actual <= best:
        return
    if best == 0:
        better = "everyone could have been at a position on their card"
    elif best // CROSSING < actual // CROSSING:
        better = "there was a way with less crossing between infield and outfield"
    else:
        better = "there was a way with fewer players out of position"
    books.blame("injury-replacement", book, spot, f"played {spot.position} out of position, though {better}.")
