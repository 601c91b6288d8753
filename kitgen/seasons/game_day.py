"""What one real day changes about a game: how long it is, and who is there to play it."""

from dataclasses import replace
from functools import lru_cache

from kitgen.baseball.schedule import Occasion
from kitgen.baseball.teams import Team
from kitgen.engine.ballgame import Side
from kitgen.game import Game

_REGULATION = 9


def as_scheduled(game: Game, occasion: Occasion) -> Game:
    """The game, cut to seven innings if that day's was. A game that is not nine innings long keeps its own length."""
    if occasion.innings is None or game.rules.innings != _REGULATION:
        return game
    return _lasting(game, occasion.innings)


@lru_cache(maxsize=4)
def _lasting(game: Game, innings: int) -> Game:
    return game.overlaid({"game": {"innings": innings}})


def without(side: Side, absent: frozenset[str]) -> Side:
    """The side with these men off its bench and out of its bullpen, unless that would leave it no bullpen."""
    if not absent:
        return side
    bullpen = tuple([man for man in side.bullpen if man.id not in absent])
    bench = tuple([man for man in side.bench if man.id not in absent])
    return replace(side, bullpen=bullpen or side.bullpen, bench=bench, absent=absent)


def with_the_other_club(visitors: Team, hosts: Team) -> tuple[frozenset[str], frozenset[str]]:
    """Who is absent from each when there is no real day to go by: a man who played for both is where he played most."""
    if not (visitors.bundled and hosts.bundled) or visitors.year != hosts.year or visitors.id == hosts.id:
        return frozenset(), frozenset()
    for_visitors, for_hosts = _games_played(visitors), _games_played(hosts)
    with_both = frozenset(for_visitors.keys() & for_hosts.keys())
    with_hosts = frozenset(id for id in with_both if for_hosts[id] >= for_visitors[id])
    return with_hosts, with_both - with_hosts


@lru_cache(maxsize=64)
def _games_played(team: Team) -> dict[str, int]:
    return {man.id: man.count("g") for man in (*team.pitchers, *team.batters)}
