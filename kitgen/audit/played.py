"""Plays seeded games, and holds them to the exact odds. Each is worked out without the other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean
from typing import Any

from kitgen.audit.findings import Finding
from kitgen.baseball.players import Batter, Player
from kitgen.engine.ballgame import Ballgame, Side
from kitgen.engine.chance import seeded
from kitgen.engine.odds import GameOdds, Runs
from kitgen.engine.routes import Routes
from kitgen.engine.unwatched import Unwatched
from kitgen.game import Game
from kitgen.rules.rated import Rated

GAMES = 400
_SUSPICIOUS = 3.0
"""Standard errors. So far out, more games are played with fresh dice."""
_CLOSER_LOOK = 5
_WRONG = 4.0
"""Standard errors, in those further games."""


@dataclass(frozen=True)
class Comparison:
    what: str
    exact: float
    played: float
    error: float

    def is_out_by(self, errors: float) -> bool:
        return abs(self.played - self.exact) > errors * self.error


def disagreements(game: Game, away: Side, home: Side, odds: GameOdds, seed: int) -> Iterator[Finding]:
    """`odds` are those of these two sides, in the game as it is written."""
    assumed = game.parts.as_assumed(game.frame)
    plain = game.overlaid(assumed.overlay) if assumed.overlay else game
    away, home = (_as_assumed(side, assumed.batters) for side in (away, home))
    if assumed.overlay or assumed.batters:
        odds = plain.odds(away, home)
    chance = Unwatched(Routes(plain.rules), seeded(seed))

    def compared(count: int) -> list[Comparison]:
        games = [Ballgame(plain.rules, away, home, chance) for _ in range(count)]
        for each in games:
            each.pitching_plan = assumed.pitching_plan
            plain.frame.play_out(each)
        return _comparisons(odds, games, plain.rules.innings)

    if not any(each.is_out_by(_SUSPICIOUS) for each in compared(GAMES)):
        return
    left_out = [sentence for sentence in odds.assumes if "leave out" in sentence]
    for each in compared(_CLOSER_LOOK * GAMES):
        if each.is_out_by(_WRONG):
            text = (
                f"the exact odds put {each.what} at {each.exact:.3f}, but {_CLOSER_LOOK * GAMES:,} seeded games "
                f"gave {each.played:.3f} ± {2 * each.error:.3f}. "
            )
            text += " ".join(left_out) or "The odds miss some rule of this game, so do not publish them."
            yield Finding("played", text, game.rules.place("start"), is_warning=bool(left_out))


def _as_assumed(side: Side, alike: Mapping[str, Any]) -> Side:
    rated = side.rated

    def levelled(player: Player) -> Rated:
        own = rated.of(player)
        if not isinstance(player, Batter):
            return own
        return replace(own, ratings={**own.ratings, **alike})

    if alike:
        side = replace(side, rated=replace(rated, rater=levelled))
    return replace(side, bench=())


def _comparisons(odds: GameOdds, games: Sequence[Ballgame], innings: int) -> list[Comparison]:
    """The home side's last inning may be cut short, so only the visitors' whole game is counted."""
    went_on = [len(each.away.innings) > innings for each in games]
    found = [
        _runs("the visitors' runs", odds.away.regulation, [sum(each.away.innings[:innings]) for each in games]),
        _runs("the visitors' first-inning runs", odds.away.first_inning, [each.away.innings[0] for each in games]),
        _chance("the chance of extra innings", odds.extra_innings, went_on),
    ]
    if innings > 1:
        first = [each.home.innings[0] for each in games]
        found.append(_runs("the home side's first-inning runs", odds.home.first_inning, first))
    if all(each.winner for each in games):
        found.append(_chance("the chance of a home win", odds.home_win, [each.winner is each.home for each in games]))
    return found


def _runs(what: str, exact: Runs, sample: Sequence[int]) -> Comparison:
    mean = exact.mean
    variance = sum(chance * (runs - mean) ** 2 for runs, chance in enumerate(exact.chances))
    return Comparison(what, mean, fmean(sample), _error(variance, len(sample)))


def _chance(what: str, exact: float, sample: Sequence[bool]) -> Comparison:
    return Comparison(what, exact, fmean(sample), _error(exact * (1 - exact), len(sample)))


def _error(variance: float, count: int) -> float:
    """Never under one event in the sample, so that a rare thing may happen once or twice."""
    return max(sqrt(max(variance, 0) / count), 1 / count)
