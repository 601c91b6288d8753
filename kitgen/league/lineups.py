"""Who plays where, and who bats when, for a team that does not say."""

from collections.abc import Mapping, Sequence

from kitgen.league.players import FIELD_POSITIONS, OUTFIELD, Batter, Pitcher
from kitgen.league.teams import Slot

# A hitter's rates are pulled toward an ordinary line by this many at-bats, so a hot week does not bat cleanup.
_STEADYING_AT_BATS = 60


def playing_time(batter: Batter) -> tuple[int, int]:
    stats = batter.stats
    return int(stats.get("pa") or stats.get("ab", 0) + stats.get("bb", 0)), int(stats.get("g", 0))


def usual_lineup(batters: Sequence[Batter], uses_dh: bool) -> tuple[Slot, ...]:
    """The man who played each position most. A club that had no designated hitter uses its busiest reserve."""
    regulars = _regulars(sorted(batters, key=playing_time, reverse=True), uses_dh)
    return tuple(_in_order([Slot(batter, position) for position, batter in regulars.items()]))


def take_positions(order: Sequence[Batter], fixed: Mapping[int, str]) -> tuple[Slot, ...]:
    """Positions for a given batting order, covering as much of the field as the players' own positions allow.

    `fixed` holds those already settled, by place in the order. Batters left over fill the gaps in the field;
    then one is the designated hitter and the rest are extra hitters.
    """
    free = [i for i in range(len(order)) if i not in fixed]
    options = {i: [p for p in _options(order[i]) if p not in fixed.values()] for i in free}
    holders: dict[str, int] = {}
    for i in sorted(free, key=lambda i: order[i].positions[:1] == ("OF",)):
        if options[i] and options[i][0] not in holders and options[i][0] in (*order[i].positions[:1], *OUTFIELD):
            holders[options[i][0]] = i
    for i in free:
        if i not in holders.values():
            _seat(i, options, holders, set())
    taken = {**fixed, **{i: position for position, i in holders.items()}}
    gaps = [p for p in (*FIELD_POSITIONS, "DH") if p not in taken.values()]
    if "P" in taken.values() and "DH" in gaps:
        gaps.remove("DH")
    for i in free:
        if i not in taken:
            taken[i] = gaps.pop(0) if gaps else "EH"
    return tuple(Slot(batter, taken[i]) for i, batter in enumerate(order))


def staff_order(pitchers: Sequence[Pitcher]) -> tuple[Pitcher, ...]:
    """The rotation by starts, then the bullpen by relief outings."""

    def rank(pitcher: Pitcher) -> tuple[bool, int, int]:
        starts, starter = pitcher.count("gs"), pitcher.usually_starts
        return starter, starts if starter else pitcher.count("g") - starts, pitcher.count("outs")

    return tuple(sorted(pitchers, key=rank, reverse=True))


def _options(batter: Batter) -> list[str]:
    spread = (p for position in batter.positions for p in (OUTFIELD if position == "OF" else (position,)))
    return [p for p in dict.fromkeys(spread) if p in FIELD_POSITIONS or p == "DH"]


def _seat(who: int, options: Mapping[int, Sequence[str]], holders: dict[str, int], tried: set[str]) -> bool:
    """Finds him a position, moving others along if they have somewhere else to go."""
    for position in sorted(options[who], key=lambda p: p in holders):
        if position not in tried:
            tried.add(position)
            if position not in holders or _seat(holders[position], options, holders, tried):
                holders[position] = who
                return True
    return False


def _games(batter: Batter, position: str) -> int:
    games = batter.games_at
    return games.get(position, 0) or (games.get("OF", 0) if position in OUTFIELD else 0)


def _regulars(batters: Sequence[Batter], uses_dh: bool) -> dict[str, Batter]:
    positions = (*FIELD_POSITIONS, "DH") if uses_dh else FIELD_POSITIONS
    claims = [(games, p, batter) for batter in batters for p in positions if (games := _games(batter, p))]
    regulars: dict[str, Batter] = {}
    for _, position, batter in sorted(claims, key=lambda claim: -claim[0]):
        if position not in regulars and batter not in regulars.values():
            regulars[position] = batter
    for position in positions:
        _shift_to_cover(position, regulars, batters)
    reserves = [batter for batter in batters if batter not in regulars.values()]
    for position in (*FIELD_POSITIONS, "DH"):
        if position not in regulars and reserves:
            regulars[position] = next((b for b in reserves if b.plays(position)), reserves[0])
            reserves.remove(regulars[position])
    return regulars


def _shift_to_cover(position: str, regulars: dict[str, Batter], batters: Sequence[Batter]) -> None:
    """Moves another regular here, and a reserve into his place, if more real games are covered that way."""
    holder = regulars.get(position)
    reserves = [batter for batter in batters if batter is holder or batter not in regulars.values()]
    best, move = 0, None
    for other, mover in regulars.items():
        if other != position and _games(mover, position) and reserves:
            cover = max(reserves, key=lambda batter: _games(batter, other))
            before = _games(mover, other) + (_games(holder, position) if holder else -1000)
            gain = _games(mover, position) + _games(cover, other) - before
            if gain > best and _games(cover, other):
                best, move = gain, {position: mover, other: cover}
    regulars.update(move or {})


def _skills(batter: Batter) -> tuple[float, float, float]:
    """Getting on base, slugging and speed."""
    stats, steady = batter.stats, _STEADYING_AT_BATS
    at_bats, hits, walks = (float(stats.get(key, 0)) for key in ("ab", "h", "bb"))
    bases = hits + float(stats.get("2b", 0) + 2 * stats.get("3b", 0) + 3 * stats.get("hr", 0))
    on_base = (hits + walks + 0.3 * steady) / (at_bats + walks + steady)
    return on_base, (bases + 0.35 * steady) / (at_bats + steady), float(stats.get("sb", 0)) / (at_bats + steady)


def _in_order(slots: Sequence[Slot]) -> list[Slot]:
    """The traditional order: the two best hitters third and fourth, with quick men who get on base ahead of them."""
    skills = {slot: _skills(slot.batter) for slot in slots}
    waiting = list(slots)

    def pick(on_base: float, slugging: float, speed: float) -> list[Slot]:
        def score(slot: Slot) -> float:
            return on_base * skills[slot][0] + slugging * skills[slot][1] + speed * skills[slot][2]

        return [waiting.pop(waiting.index(max(waiting, key=score)))] if waiting else []

    heart = sorted(pick(1, 1, -0.5) + pick(1, 1, -0.5), key=lambda slot: skills[slot][1] - 2 * skills[slot][0])
    first, fifth, second = pick(1, -0.1, 1), pick(0.5, 1, 0), pick(1, 0.1, 0.5)
    rest = sorted(waiting, key=lambda slot: -skills[slot][0] - skills[slot][1])
    return [*first, *second, *heart, *fifth, *rest]
