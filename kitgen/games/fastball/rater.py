"""Fastball's ratings for a team, and the contests that its Runs Table is fitted to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import ClassVar

from kitgen.baseball.players import Player
from kitgen.baseball.stats import runs_an_inning_for
from kitgen.baseball.teams import Entry, League
from kitgen.engine.rater import LEAGUES_KEPT
from kitgen.frames.points.fit import Contest
from kitgen.frames.points.rater import PointsRater
from kitgen.frames.points.table import RunsTable
from kitgen.games.fastball import odds
from kitgen.games.fastball.balance import Balance, fit_balance
from kitgen.games.fastball.frame import FastballFrame
from kitgen.games.fastball.ratings import LeagueRater
from kitgen.games.fastball.spec import Formulas
from kitgen.games.fastball.staffs import opposing_grades
from kitgen.rules.rated import Rated, RatedTeam
from kitgen.wording import listed

_LOPSIDED = 3
"""Points of OBAG and SLUG between two leagues. Each is worth two or three games in a hundred."""


class FastballRater(PointsRater[FastballFrame]):
    TUNABLE: ClassVar[bool] = False
    AIMS_AT_RUNS: ClassVar[bool] = True

    def __init__(self, frame: FastballFrame) -> None:
        super().__init__(frame)
        self.league_rater = lru_cache(LEAGUES_KEPT)(self._league_rater)
        self._balance = lru_cache(LEAGUES_KEPT)(self._fit_balance)

    def _league_rater(self, league: League) -> LeagueRater:
        return LeagueRater(self.rules, league)

    def rate_player(self, player: Player, entry: Entry) -> Rated:
        straight = self.league_rater(entry.league).rate(player)
        if not self.frame.spec.is_balanced:
            return straight
        balanced = self._balance(entry.league).ratings(player, entry.team)
        return replace(straight, ratings={**straight.ratings, **balanced})

    def _fit_balance(self, league: League) -> Balance:
        straight = self.league_rater(league)
        entries = [Entry(team, league) for team in league.teams if team.lineup and team.pitchers]
        clubs = [RatedTeam(entry, self.roster(entry), Rated(), straight.rate) for entry in entries]
        runs = self.wanted_runs(league)
        if runs and clubs:
            runs /= Fraction(self.allowance(clubs[0]))
        return fit_balance(self.frame, straight, {rated: self.bats(rated) for rated in clubs}, float(runs or 0))

    def fitted_table(self, league: League, runs: Fraction) -> RunsTable | None:
        if self.frame.spec.is_balanced and (table := self._balance(league).table):
            return table
        return super().fitted_table(league, runs)

    def scoring_miss(self, league: League) -> float | None:
        expected, wanted = self.expected_runs(league), self.wanted_runs(league)
        if expected is None or not wanted:
            return None
        return expected / float(wanted) - 1

    def clubs_caution(self) -> str:
        formulas = self.rules.section("formulas", Formulas)
        if self.frame.spec.is_balanced or min(formulas.obag.spread, formulas.slug.spread) < 1:
            return ""
        return (
            "Straight ratings put clubs about twice as far apart as they were: a good one wins far more games than it "
            "really did, and a poor one far fewer. For clubs that play like themselves, set ratings=balanced."
        )

    def eras_caution(self, leagues: Iterable[League]) -> str:
        seasons = sorted((each for each in leagues if each.bundled), key=self._average_bat)
        if not seasons:
            return ""
        low, high = seasons[0], seasons[-1]
        if low.year == high.year or self._average_bat(high) - self._average_bat(low) < _LOPSIDED:
            return ""
        return (
            f"Batters hit better in the {high.title} than in the {low.title}, and these ratings favour that year's "
            'clubs. For a fair game, set the option "Clubs from different years" to level (eras=level).'
        )

    def _average_bat(self, league: League) -> float:
        return self.league_rater(league).average_bat

    def rate(self, entry: Entry) -> RatedTeam:
        rated = super().rate(entry)
        if missing := self.league_rater(entry.league).unrecorded(entry.team.batters):
            verb = "was not recorded, and counts" if len(missing) == 1 else "were not recorded, and count"
            return replace(rated, noter=lambda: [f"{listed(missing)} {verb} as zero in OBAG and SLUG."])
        return rated

    def wanted_runs(self, league: League) -> Fraction | None:
        """Many early games were cut short by darkness. Ours never are, and should score the same in all."""
        runs, runs_a_game = super().wanted_runs(league), league.team_stat("runs_per_game")
        if runs and runs_a_game and league.bundled:
            return Fraction(runs_an_inning_for(float(runs_a_game)))
        return runs

    def contests(self, teams: Sequence[RatedTeam]) -> Iterator[Contest]:
        clubs = []
        for rated in teams:
            bats: dict[tuple[int, int], float] = defaultdict(float)
            for batter, share in self.bats(rated).items():
                own = rated.facts(batter)
                bats[own["obag"], own["slug"]] += share
            clubs.append(bats)
        return odds.contests(self.frame, clubs, opposing_grades(self.frame, teams))
