"""A fielder's range, from the plays that he made in his season and in those around it.

One season's plays are mostly luck and pitching, so a real player's neighbouring seasons count too.
"""

from functools import cache, cached_property, partial
from weakref import WeakKeyDictionary

from kitgen.baseball.players import OUTFIELD, Batter, Player
from kitgen.baseball.stats import Stats
from kitgen.baseball.teams import Team
from kitgen.games.split_card.making.plays_made import Defence, Fielder, Plays, PlaysByMan, UsualPlays, group_of
from kitgen.games.split_card.making.real_men import RealMen
from kitgen.games.split_card.making.recorded_plays import plays_of_season
from kitgen.games.split_card.sections import RangeSpec

_STAFF_KEYS = {"outs": "outs", "so": "soa", "h": "ha", "hr": "hra"}


class RangeNorms:
    def __init__(self, real_men: RealMen, spec: RangeSpec, prior: int) -> None:
        """`prior` is the outs of average fielding that are mixed into every man's own."""
        self.league, self.spec, self.prior = real_men.league, spec, prior
        self._real_men = real_men
        self._seasons_around = cache(partial(seasons_around, spec=spec))
        self._typed: WeakKeyDictionary[Team, PlaysByMan] = WeakKeyDictionary()

    def figure(self, player: Player, position: str, team: Team) -> float | None:
        """The share of plays that he makes above the average man there. None if there is nothing to go by."""
        group = group_of(position)
        plays = self._plays(player, group, team)
        award = self.spec.award * _won_an_award(player, position)
        if not plays.due:
            return award or None
        trust = plays.outs / (plays.outs + self.prior)
        above = trust * (plays.made / plays.due - 1) * self.spec.weights.get(group, 1)
        if position in OUTFIELD:
            # He was measured against the men of the fields that he played, and centre fielders are the better ones.
            above += self.spec.centre_field * (plays.in_centre / plays.outs - (position == "CF"))
        return above + award

    def _plays(self, player: Player, group: str, team: Team) -> Plays:
        player, team = self._real_men.find(player, team)
        key = (_id(player), group)
        if not (team.bundled and team.year):
            if team not in self._typed:
                self._typed[team] = self._usual.of(_defence(team))
            return self._typed[team].get(key, Plays())
        plays = Plays()
        for year, weight in self._seasons_around(team.year):
            if that_year := plays_of_season(year).get(key):
                plays = plays.plus(that_year, weight)
        return plays

    @cached_property
    def _usual(self) -> UsualPlays:
        return UsualPlays([_defence(team) for team in self.league.teams])


def seasons_around(year: int, spec: RangeSpec) -> list[tuple[int, float]]:
    """The years whose plays count toward that one's ratings, each with its weight."""
    weighted = []
    for years_away, weight in enumerate(spec.seasons):
        weighted += [(other, weight) for other in sorted({year - years_away, year + years_away})]
    return weighted


def _won_an_award(player: Player, position: str) -> bool:
    return any(player.fielding.get(name, {}).get("award") for name in (position, group_of(position)))


def _id(player: Player) -> str:
    return player.id or player.name


def as_fielder(player: Player) -> Fielder:
    if isinstance(player, Batter):
        return Fielder(_id(player), player.fielding, player.games_at, player.stats)
    return Fielder(_id(player), player.fielding, {}, {})


def _defence(team: Team) -> Defence:
    return Defence([as_fielder(man) for man in team.everyone], _staff(team), whole=team.bundled)


def _staff(team: Team) -> Stats:
    """The club's own totals where it gives them, since its pitchers may be stand-ins or only some of the staff."""
    own = {key: team.stats[name] for key, name in _STAFF_KEYS.items() if name in team.stats}
    if {"outs", "so", "h"} <= own.keys():
        return own
    return team.pitching
