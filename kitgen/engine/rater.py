"""A rater turns teams' statistics into one game's ratings, and a league's into its league-wide charts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from kitgen.baseball.players import Player
from kitgen.baseball.teams import Entry, League
from kitgen.engine.frame import Frame
from kitgen.engine.own_cards import Dealer
from kitgen.errors import Problems
from kitgen.inputs.history import is_modern
from kitgen.rules.rated import Rated, RatedTeam
from kitgen.rules.rating_methods import rate
from kitgen.rules.rosters import Roster, choose_roster

Overlay = Mapping[str, Any]
"""Ruleset data, to be laid over a ruleset."""
FrameType = TypeVar("FrameType", bound=Frame, covariant=True)

LEAGUES_KEPT = 16
"""How many leagues' workings an open game remembers."""
_WORTH_A_CAUTION = 0.035
"""Under the 5% that must be told, since the miss is only an estimate."""


class Groundwork(NamedTuple):
    """Slow reading that ratings will need. If nobody does it beforehand, the rater does it when the time comes."""

    read: Callable[[], Any]
    """Another process may do it, so its answer must pickle."""
    keep: Callable[[Any], None]


class Rater(Generic[FrameType]):
    """Applies the ruleset's own `ratings`. A game whose ratings need Python has a subclass."""

    RATES_TEAMS: ClassVar[bool] = True
    """False for a game in which teams only lend their names."""
    TUNABLE: ClassVar[bool] = True
    """Whether `fit` may move the ruleset's bands and cells. False where Python makes the ratings."""
    AIMS_AT_RUNS: ClassVar[bool] = False
    """Whether it tunes its charts to each league's runs, and so must say when it may miss them."""
    KEPT_KINDS: ClassVar[Mapping[str, type]] = {}
    """Any dataclasses of its own in its rosters and ratings, by the names that they have in a scorebook's file."""

    def __init__(self, frame: FrameType) -> None:
        self.frame = frame
        self.rules = frame.rules
        self.dealer: Callable[[League], Dealer] = lru_cache(LEAGUES_KEPT)(self._new_dealer)

    def _new_dealer(self, league: League) -> Dealer:
        if not any(chart.balance for chart in self.rules.own_charts):
            return Dealer(self.frame, league)
        from kitgen.engine.balance.dealer import BalancingDealer  # NumPy is slow to load, and few games need it here.

        return BalancingDealer(self.frame, league)

    def rate(self, entry: Entry) -> RatedTeam:
        """A team with its roster and ratings. Every mistake in a user's team is reported at once."""
        problems = Problems()
        roster = self.roster(entry)
        own = Rated()
        with problems.gathering():
            own = self.rate_team(entry)
        rated = RatedTeam(entry, roster, own, lambda player: self.rate_player(player, entry.for_player(player)))
        # A bundled club's players are sound, so a season rates only those who come to play.
        if not entry.team.bundled:
            for player in (*roster.batters, *roster.pitchers):
                with problems.gathering():
                    rated.of(player)
        problems.raise_if_any()
        return rated

    def rate_player(self, player: Player, entry: Entry) -> Rated:
        if not self.rules.own_charts:
            return rate(player, entry.league, self.rules)
        return rate(player, entry.league, self.rules, self.dealer(entry.league).cards(player, entry.team))

    def rate_team(self, entry: Entry) -> Rated:
        return rate(entry.team, entry.league, self.rules)

    def groundwork(self, leagues: Sequence[League]) -> Groundwork | None:
        """For the players of these bundled leagues."""
        return None

    def roster(self, entry: Entry) -> Roster:
        return choose_roster(entry.team, self.rules.spec.roster, self.rules.spec.pitching)

    def example_teams(self, usual: Sequence[Entry]) -> Sequence[Entry]:
        """Who plays when no teams are named: the visitors, then the home side."""
        return usual

    # Charts that depend on the league

    def deciding_leagues(self, teams: Sequence[RatedTeam]) -> tuple[League, ...]:
        """The leagues on which these teams' charts depend. The last team is the home club."""
        return ()

    def league_charts(self, leagues: tuple[League, ...]) -> Overlay | None:
        """The charts for those leagues, or None if the ruleset's own serve."""
        return None

    def charts_to_save(self, teams: Sequence[RatedTeam]) -> Overlay | None:
        """The same charts as `fit` saves them, or None if the game has no fitter of its own."""
        return self.league_charts(self.deciding_leagues(teams))

    def league_ratings(self, league: League) -> Mapping[str, Any]:
        """What is reported of the league that this game was fitted to, as JSON values."""
        return {}

    # How true the game is to a league

    def scoring_miss(self, league: League) -> float | None:
        """The share by which a season should score more than this league did, reckoned without playing one.

        None if the game makes no such claim, or the league does not record its runs.
        """
        return None

    def scoring_caution(self, league: League) -> str:
        """What a player should be told of a league whose runs the game misses. Empty if there is no need."""
        miss, game = self.scoring_miss(league), self.rules.title
        if miss is not None and abs(miss) >= _WORTH_A_CAUTION:
            direction = "more" if miss > 0 else "fewer"
            return f"{game} scores about {abs(miss):.0%} {direction} runs than the {league.title} really did."
        if self.AIMS_AT_RUNS and league.bundled and not is_modern(league):
            return (
                f"{game} may miss the runs of the {league.title} by 5% or more. It is made for long, even seasons "
                "with full records."
            )
        return ""

    def clubs_caution(self) -> str:
        """What a player should be told of a season's standings, if these ratings distort them."""
        return ""

    def eras_caution(self, leagues: Iterable[League]) -> str:
        """What a player should be told of games between these leagues' clubs, if the ratings favour one year's."""
        return ""
