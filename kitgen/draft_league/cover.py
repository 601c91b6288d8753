"""Who can field where: backups, and the best arrangement that an injury leaves."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from kitgen.baseball.players import FIELD_POSITIONS, OUTFIELD, spelled_out
from kitgen.draft_league.rules import BackupRules

RatedAt = frozenset[str]
"""A player is given as the set of field positions on his card."""
# More than a whole field out of position, so that one crossing is worse than any number of lesser moves.
CROSSING = len(FIELD_POSITIONS) + 1


def rated_at(positions: Iterable[str]) -> RatedAt:
    """OF stands for all three fields; DH and P are no place in the field."""
    return frozenset(spelled_out(positions)).intersection(FIELD_POSITIONS)


def unfilled(players: Sequence[RatedAt], positions: Sequence[str] = FIELD_POSITIONS) -> tuple[str, ...]:
    """The positions left empty when as many as possible are filled by rated players."""
    taken: dict[int, str] = {}
    return tuple(position for position in positions if not _can_fill(position, players, taken, set()))


def _can_fill(position: str, players: Sequence[RatedAt], taken: dict[int, str], tried: set[int]) -> bool:
    """Finds a player for the position, moving others if need be. `taken` has each placed player's position."""
    for index, player in enumerate(players):
        if position in player and index not in tried:
            tried.add(index)
            if index not in taken or _can_fill(taken[index], players, taken, tried):
                taken[index] = position
                return True
    return False


def without_backup(field: Mapping[str, RatedAt], bench: Sequence[RatedAt], rules: BackupRules) -> tuple[str, ...]:
    """The positions that nobody could take over if the player there left."""
    covered = set().union(*bench)
    while rules.by_shifting:
        # A fielder is free to move once his own position is covered.
        more = {each for position, player in field.items() if position in covered for each in player} - covered
        if not more:
            break
        covered |= more
    return tuple(position for position in FIELD_POSITIONS if position not in covered)


@lru_cache(maxsize=1024)
def thin_positions(players: tuple[RatedAt, ...], dh: bool, rules: BackupRules) -> tuple[str, ...]:
    """The same when no lineup is known: the positions without a backup under the best choice of designated hitter."""
    if not dh or rules.dh_counts:
        return _thin(players)
    best: tuple[str, ...] = FIELD_POSITIONS
    for hitter in sorted(dict.fromkeys(players), key=len):
        index = players.index(hitter)
        best = min(best, _thin(players[:index] + players[index + 1 :]), key=len)
        if not best:
            break
    return best


def _thin(players: Sequence[RatedAt]) -> tuple[str, ...]:
    taken: dict[int, str] = {}
    for position in FIELD_POSITIONS:
        _can_fill(position, players, taken, set())
    # A position has a backup if it could be filled a second time with the rest of the field still manned.
    return tuple(position for position in FIELD_POSITIONS if not _can_fill(position, players, dict(taken), set()))


@lru_cache(maxsize=4096)
def strain(player: RatedAt, position: str) -> int:
    """0 at a position on his card, 1 out of position, `CROSSING` between infield and outfield."""
    if position in player:
        return 0
    same_part = any((each in OUTFIELD) == (position in OUTFIELD) for each in player)
    if same_part or position == "C":
        return 1
    return CROSSING


def least_strain(players: Iterable[RatedAt], positions: Sequence[str] = FIELD_POSITIONS) -> int | None:
    """The total `strain` of the best arrangement. None if there are too few players."""
    # The least total for each set of filled positions, which is kept as one bit a position.
    best = {0: 0}
    for player in players:
        costs = [(1 << bit, strain(player, position)) for bit, position in enumerate(positions)]
        for filled, total in list(best.items()):
            for bit, cost in costs:
                if not filled & bit and total + cost < best.get(filled | bit, total + cost + 1):
                    best[filled | bit] = total + cost
    return best.get((1 << len(positions)) - 1)
