"""A season's rows gathered by club and player, with the figures that only look recorded taken out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import compress

from kitgen.inputs.history_files import as_dicts
from kitgen.inputs.lahman.extract import SeasonTables

Counts = dict[str, int]

# Batters faced come to this share of outs, hits, walks and hit batters, since some outs are made on the bases.
_FACED_SHARE = 0.975
# Negro League box scores gave these so seldom that a figure is a fragment, and a zero means nothing.
_SELDOM_KEPT = ("cs", "gidp", "sf", "ibb")
_count = cache(int)
"""The same few thousand numbers fill every season, and finding one is quicker than reading it."""


@dataclass
class PlayerSeason:
    """One man's season with one club, his stints added together."""

    person: dict[str, str]
    batting: Counts = field(default_factory=dict)
    pitching: Counts = field(default_factory=dict)
    games_at: Counts = field(default_factory=dict)
    fielding: dict[str, Counts] = field(default_factory=dict)
    stints: set[int] = field(default_factory=set)


def records_by_club(season: SeasonTables) -> dict[str, list[PlayerSeason]]:
    people = as_dicts(season["people"])
    clubs: dict[str, dict[str, PlayerSeason]] = defaultdict(dict)

    def lines(table: str, skip: int) -> Iterator[tuple[PlayerSeason, str, Counts]]:
        """Each row's man, its third cell (a stint or a position), and the counts after its first `skip` cells."""
        keys = season[table][0][skip:]
        for row in season[table][1:]:
            club, player = clubs[row[0]], row[1]
            if player not in club:
                club[player] = PlayerSeason(people[int(player)])
            yield club[player], row[2], _counts(keys, row[skip:])

    for record, stint, counts in lines("batting", 3):
        record.batting = _added(record.batting, _possible(counts))
        record.stints.add(int(stint or 1))
    for record, stint, counts in lines("pitching", 3):
        record.pitching = _added(record.pitching, _with_batters_faced(counts))
        record.stints.add(int(stint or 1))
    for record, _, counts in lines("appearances", 2):
        record.games_at = _added(record.games_at, {position: games for position, games in counts.items() if games})
    for record, position, counts in lines("fielding", 3):
        if position not in ("PH", "PR"):
            line = record.fielding[position] = _added(record.fielding.get(position), counts)
            if "award" in line:
                line["award"] = 1
    return {code: list(club.values()) for code, club in clubs.items()}


def _counts(keys: Sequence[str], cells: Sequence[str]) -> Counts:
    """An empty cell was not recorded."""
    recorded = compress(keys, cells)
    numbers = map(_count, filter(None, cells))
    return dict(zip(recorded, numbers, strict=True))


def _added(total: Counts | None, counts: Counts) -> Counts:
    if not total:
        return counts
    return {key: total.get(key, 0) + counts.get(key, 0) for key in total | counts}


def _possible(batting: Counts) -> Counts:
    """Two short lines in the database could not have happened. The at-bats and hits are believed."""
    hits = batting.get("h", 0)
    if batting.get("so", 0) > batting.get("ab", 0) - hits:
        batting["so"] = max(0, batting.get("ab", 0) - hits)
    if batting.get("2b", 0) + batting.get("3b", 0) + batting.get("hr", 0) > hits:
        batting |= {"2b": 0, "3b": 0, "hr": min(hits, batting.get("hr", 0))}
    return batting


def _with_batters_faced(counts: Counts) -> Counts:
    """A few lines lack batters faced, or hold a zero or a fragment in its place. One has too few games."""
    counts["g"] = max(counts.get("g", 0), counts.get("w", 0) + counts.get("l", 0))
    reached = counts.get("h", 0) + counts.get("bb", 0) + counts.get("hbp", 0)
    events = counts.get("outs", 0) + reached
    least = reached + counts.get("so", 0)
    if counts.get("bf", 0) < max(0.8 * events - 3, least, min(events, 1)):
        counts["bf"] = max(round(_FACED_SHARE * events), least)
    return counts


def drop_fragments(league: Sequence[PlayerSeason]) -> None:
    """For a Negro League. Batters' strikeouts stay only if they nearly match the pitchers', which were kept."""
    by_batters = sum(record.batting.get("so", 0) for record in league)
    by_pitchers = sum(record.pitching.get("so", 0) for record in league)
    fragments = list(_SELDOM_KEPT)
    if by_batters < 0.8 * by_pitchers:
        fragments.append("so")
    for record in league:
        for key in fragments:
            record.batting.pop(key, None)
        for line in record.fielding.values():
            if "cs" not in line or "sb" not in line:
                line.pop("sb", None)
                line.pop("cs", None)
