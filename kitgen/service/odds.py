"""A game's exact odds."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.engine.ballgame import Side
from kitgen.engine.odds import SideOdds
from kitgen.service.rated_game import open_matchup
from kitgen.service.references import Selection
from kitgen.service.results import Result


@dataclass(frozen=True)
class RunOdds(Result):
    mean: float
    runs: Sequence[float]
    """The chance of exactly 0 runs, 1 run, and so on."""


@dataclass(frozen=True)
class TeamOdds(Result):
    id: str
    name: str
    first_inning: RunOdds
    nine_innings: RunOdds
    """Every regulation inning, however many the game has."""


@dataclass(frozen=True)
class MatchupOdds(Result):
    away: TeamOdds
    home: TeamOdds
    home_win: float
    extra_innings: float
    innings: int
    assumes: Sequence[str]
    notes: Sequence[str]


def game_odds(selection: Selection) -> MatchupOdds:
    rated = open_matchup(selection)
    away, home = rated.sides()
    solved = rated.game.odds(away, home)
    assumes = list(solved.assumes)
    if rated.game.rater.RATES_TEAMS:
        assumes.insert(0, f"{away.starter.distinct_name} starts against {home.starter.distinct_name}.")
    return MatchupOdds(
        away=_team_odds(away, solved.away),
        home=_team_odds(home, solved.home),
        home_win=solved.home_win,
        extra_innings=solved.extra_innings,
        innings=rated.game.rules.innings,
        assumes=assumes,
        notes=rated.notes(),
    )


def _team_odds(side: Side, odds: SideOdds) -> TeamOdds:
    first_inning = RunOdds(odds.first_inning.mean, odds.first_inning.chances)
    regulation = RunOdds(odds.regulation.mean, odds.regulation.chances)
    return TeamOdds(side.rated.team.id, side.rated.team.title, first_inning, regulation)
