"""Picks starters and lineups for games that name none, so that each man plays about as much as he really did."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import filterfalse
from math import ceil
from typing import Generic, TypeVar

from kitgen.baseball.players import OUTFIELD, Batter, Pitcher
from kitgen.baseball.schedule import Chosen, Lineup, Listed, Listing, ScheduledGame, in_playing_order
from kitgen.baseball.teams import Entry, Slot, Team
from kitgen.errors import KitgenError

Man = TypeVar("Man", Batter, Pitcher)

# An ace who took more of his club's starts than this did it on three days' rest.
_FIVE_MAN_SHARE = 0.215


@dataclass(frozen=True)
class Squad:
    """The men whom a game's rules let a club pick from."""

    batters: tuple[Batter, ...]
    starters: tuple[Pitcher, ...]
    dh: bool
    """Whether games in its park have a designated hitter."""


SquadPicker = Callable[[Entry], Squad]


def whole_squad(entry: Entry) -> Squad:
    """Everyone who batted, and everyone who started."""
    team = entry.team
    starters = tuple(filter(_may_start, team.pitchers))
    return Squad(team.batters, starters or team.pitchers, team.uses_dh)


def _may_start(pitcher: Pitcher) -> bool:
    return pitcher.usually_starts or (pitcher.role is None and pitcher.count("gs") > 0)


class SharedJob(Generic[Man]):
    """Shares out a job. Each day everyone is owed a little more of it, and the man who is owed most does it."""

    def __init__(self, weights: Mapping[Man, float]) -> None:
        # Whole numbers, so that men with equal shares tie exactly and go in their listed order.
        self.shares: dict[Man, int] = {man: ceil(weight * 100) for man, weight in weights.items() if weight}
        self.whole = sum(self.shares.values())
        self.owed: dict[Man, int] = dict.fromkeys(self.shares, 0)

    def give(self, free: Sequence[Man]) -> Man:
        """Today's turn goes to one of these."""
        owed = self.owed
        for man, share in self.shares.items():
            owed[man] += share
        man = free[0] if len(free) == 1 else max(free, key=owed.__getitem__)
        if man in owed:  # A schedule may name a starter who has no share.
            owed[man] -= self.whole
        return man


def _days_rest(aces_share: float, real: bool) -> int:
    """Early aces started every other day, or every day. Only `real` starts can call for less than three days."""
    if aces_share <= _FIVE_MAN_SHARE:
        return 4
    if not real:
        return 3
    return min(3, round(1 / aces_share) - 1)


class Rotation:
    """The first starter opens the season, and then all work in proportion to their real starts.

    If one has none on record, all take equal turns.
    """

    def __init__(self, starters: Sequence[Pitcher]) -> None:
        weights = real_starts = {man: man.count("gs") for man in starters if not man.stand_in}
        if not weights or 0 in weights.values():
            weights = dict.fromkeys(starters, 1)
        self.turns: SharedJob[Pitcher] = SharedJob(weights)
        self.days_rest = _days_rest(max(self.turns.shares.values()) / self.turns.whole, real=weights is real_starts)
        self.last_start: dict[Pitcher, date] = {}

    def starter(self, day: date, named: Pitcher | None) -> Pitcher:
        free = [named] if named else self._rested(day)
        is_opening_day = not self.last_start
        man = self.turns.give(free[:1] if is_opening_day else free)
        self.last_start[man] = day
        return man

    def _rested(self, day: date) -> list[Pitcher]:
        """Those who have had their days of rest; failing any, the man who has waited longest."""
        idle = {man: (day - self.last_start.get(man, date.min)).days - 1 for man in self.turns.owed}
        rested = [man for man, days in idle.items() if days >= self.days_rest]
        return rested or [max(idle, key=idle.__getitem__)]


class DepthChart:
    """Who plays each place in the usual lineup. A reserve bats where the man he rests would have."""

    def __init__(self, team: Team, batters: Sequence[Batter]) -> None:
        self.team = team
        self.usual_place = {slot.batter: place for place, slot in enumerate(team.lineup)}
        self.positions = [slot.position for slot in team.lineup]
        time = {batter: _time_by_position(batter) for batter in batters}
        self.jobs: list[SharedJob[Batter]] = [SharedJob(_candidates(slot, time)) for slot in team.lineup]
        # The designated hitter is picked last, from whoever is not needed in the field.
        self._places = sorted(range(len(self.positions)), key=lambda place: self.positions[place] in ("DH", "EH"))
        # A season repeats the same few slots, and shares them.
        self._slot = cache(Slot)

    def order(self, starter: Pitcher, dh: bool) -> tuple[Slot, ...]:
        places = self._places
        pitcher = []
        if starter.batting and not dh and "DH" in self.positions:
            places = [place for place in places if self.positions[place] != "DH"]
            pitcher = [self._slot(starter.batting, "P")]
        picked = self._pick(places, starter)
        if picked is None:
            return self.team.batting_order(starter, dh)
        men = sorted(picked, key=lambda man: self.usual_place.get(man, picked[man]))
        order = [self._slot(man, self.positions[picked[man]]) for man in men]
        place = self.team.pitchers_place if self.team.fielders else len(order)
        return (*order[:place], *pitcher, *order[place:])

    def _pick(self, places: Sequence[int], starter: Pitcher) -> dict[Batter, int] | None:
        """Today's men, each with the usual place that he fills. None if nobody is free for one of them."""
        picked: dict[Batter, int] = {}
        for place in places:
            job = self.jobs[place]
            free = list(filterfalse(picked.__contains__, job.owed))
            if starter.batting in free and self.positions[place] not in ("DH", "P"):
                free.remove(starter.batting)
            if not free:
                return None
            picked[job.give(free)] = place
        return picked


def _time_by_position(batter: Batter) -> dict[str, float]:
    """His trips to the plate, divided as his games were. They tell a regular from a late-inning substitute."""
    games = {position: count for position, count in batter.games_at.items() if position != "P"}
    if any(games.get(field) for field in OUTFIELD):
        games.pop("OF", None)
    if not any(games.values()):
        games = dict.fromkeys(batter.positions[:1], 1)
    return {position: batter.count("pa") * count / sum(games.values()) for position, count in games.items()}


def _candidates(slot: Slot, time: Mapping[Batter, Mapping[str, float]]) -> dict[Batter, float]:
    """Each man's claim on one place in the lineup. If nobody has any, it is the regular's alone."""
    weights = {}
    for batter, time_at in time.items():
        weight = time_at.get(slot.position, 0)
        if slot.position in OUTFIELD:
            weight += time_at.get("OF", 0) / len(OUTFIELD)
        if batter is slot.batter and not batter.games_at:
            weight = batter.count("pa")
        if weight:
            weights[batter] = weight
    return weights or {slot.batter: 1.0}


class _LineupMaker:
    """Fills in one club's lineups, game after game."""

    def __init__(self, team: Team, squad: Squad, named: Chosen, regulars: bool) -> None:
        if not (squad.starters and team.lineup):
            lacking = "pitchers" if team.lineup else "batters"
            raise KitgenError(f"{team.title} has no {lacking}, so it cannot play a season. Add some.", team.place)
        self.team, self.named, self.dh = team, named, squad.dh
        self.rotation = Rotation(squad.starters)
        self.depth: DepthChart | None = None
        if not regulars and all(slot.batter.count("pa") for slot in team.lineup):
            self.depth = DepthChart(team, squad.batters)
        self.games = 0

    def lineup(self, listed: Listed, day: date, dh: bool) -> Lineup:
        self.games += 1
        starter = self.rotation.starter(day, listed.starter)
        starter_chosen: Chosen = self.named if listed.starter else "playing time"
        if listed.order:
            return Lineup(self.team, starter, listed.order, starter_chosen, self.named, self.games, listed.absent)
        if self.depth is None:
            order = self.team.batting_order(starter, dh)
            return Lineup(self.team, starter, order, starter_chosen, "usual", self.games, listed.absent)
        return Lineup(self.team, starter, self.depth.order(starter, dh), starter_chosen, "playing time", self.games)


def fill_lineups(
    listings: Sequence[Listing], squads: Mapping[Team, Squad], named: Chosen, regulars: bool
) -> tuple[ScheduledGame, ...]:
    """`named` says where the listings' own men came from. With `regulars`, the usual lineup fills every gap."""
    clubs = {team: _LineupMaker(team, squad, named, regulars) for team, squad in squads.items()}
    games = []
    for listing in in_playing_order(listings):
        day, dh = listing.occasion.day, clubs[listing.home.team].dh
        away, home = (clubs[side.team].lineup(side, day, dh) for side in (listing.away, listing.home))
        games.append(ScheduledGame(listing.occasion, away, home))
    return tuple(games)
