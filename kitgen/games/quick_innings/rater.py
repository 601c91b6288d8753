"""Rates team cards with stand-in statistics, and gives each league its Game Book."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, ClassVar

from kitgen.baseball.players import Player
from kitgen.baseball.stats import REAL_INNINGS
from kitgen.baseball.teams import Entry, League, Team
from kitgen.engine.rater import LEAGUES_KEPT, Overlay
from kitgen.frames.innings.frame import InningsFrame
from kitgen.frames.innings.rater import InningsRater
from kitgen.frames.innings.staff import ladder, moved
from kitgen.games.quick_innings import books, ratings
from kitgen.games.quick_innings.clutch_lifts import clutch_lifts, lift_of
from kitgen.games.quick_innings.kept_books import league_book
from kitgen.games.quick_innings.schema import BookSpec
from kitgen.inputs.history import bundled_league
from kitgen.rules.given import given_ratings
from kitgen.rules.rated import Rated, RatedTeam


class QuickInningsRater(InningsRater):
    TUNABLE: ClassVar[bool] = False
    AIMS_AT_RUNS: ClassVar[bool] = True

    def __init__(self, frame: InningsFrame) -> None:
        super().__init__(frame)
        self._book_for = lru_cache(LEAGUES_KEPT)(self._fit_book)
        self._runs_with_this_book = lru_cache(LEAGUES_KEPT)(self._solve_league)
        self._clutch_lifts = lru_cache(LEAGUES_KEPT)(partial(clutch_lifts, rules=self.rules))

    def worked_out(self, subject: Player | Team, entry: Entry) -> Rated:
        closing = subject is self.roster(entry).closer
        lift = lift_of(entry.team, self._clutch_lifts(entry.league))
        return ratings.worked_out(subject, entry, self.rules, closing, lift)

    def rate_player(self, player: Player, entry: Entry) -> Rated:
        """A pitcher from a year of his own takes that year's shift, as his club would with the cross-era book."""
        rated = super().rate_player(player, entry)
        grade = self.frame.staff_spec.grade
        if not (player.season and grade and grade in rated.ratings) or grade in given_ratings(player, self.rules):
            return rated
        shift = books.era_shift(entry.league, self.rules)
        if entry.team.league_id:
            # His team's own league is allowed for by its book, or by its own shift.
            shift -= books.era_shift(bundled_league(entry.team.league_id), self.rules)
        shifted = moved(ladder(self.rules), rated.ratings[grade], shift)
        return replace(rated, ratings={**rated.ratings, grade: shifted})

    def deciding_leagues(self, teams: Sequence[RatedTeam]) -> tuple[League, ...]:
        """The home league if its book is used. Otherwise all of them, since each has its shift."""
        leagues = [rated.league for rated in teams]
        if self._league_book(leagues):
            return (leagues[-1],)
        return tuple(dict.fromkeys(leagues))

    def league_charts(self, leagues: tuple[League, ...]) -> Overlay | None:
        return self._league_book(leagues) or self._shifts(leagues)

    def charts_to_save(self, teams: Sequence[RatedTeam]) -> Overlay | None:
        """The book for these clubs. The cross-era book is already in the ruleset."""
        if self._is_fixed():
            return None
        leagues = self.deciding_leagues(teams)
        return self._league_book(leagues) or {"book": {"saved": True}, **self._shifts(leagues)}

    def league_ratings(self, league: League) -> Mapping[str, Any]:
        return {"book": books.book_mark(self.rules)}

    def scoring_miss(self, league: League) -> float | None:
        """A league's own book knows its runs. Any other book is solved with the league's clubs."""
        if book := self._league_book([league]):
            runs = book["book"]["figures"]["runs"]
            return float(runs["book"]) / float(runs["real"]) - 1
        real = league.team_stat("runs_per_game")
        if not (league.bundled and real) or len(league.teams) < 2:
            return None
        return self._runs_with_this_book(league) / float(real) - 1

    def _solve_league(self, league: League) -> float:
        """A side's runs in nine innings."""
        from kitgen.frames.innings.odds import Halves, league_odds, league_slate  # NumPy is slow to load.

        frame = InningsFrame(self.rules.overlaid(self._shifts([league])))
        clubs = [self.rate(Entry(team, league)) for team in league.teams]
        runs = league_odds(Halves(frame, league_slate(frame, clubs))).per_game["runs"]
        return runs * REAL_INNINGS / self.rules.innings

    def _is_fixed(self) -> bool:
        return self.rules.section("book", BookSpec).saved or self.rules.spec.start in books.own_charts(self.rules)

    def _league_book(self, leagues: Sequence[League]) -> Overlay | None:
        """The last league's book, or None if these leagues play with the book that the ruleset already holds."""
        crossing = self.rules.options.get("book") == "cross_era"
        if not leagues or self._is_fixed() or crossing or not books.is_one_season(leagues):
            return None
        return self._book_for(leagues[-1])

    def _fit_book(self, league: League) -> Overlay | None:
        return league_book(self.rules, league, self.rate)

    def _shifts(self, leagues: Sequence[League]) -> Overlay:
        if not self.rules.section("book", BookSpec).cross_era:
            return {}
        return books.shifts_overlay(leagues, self.rules)
