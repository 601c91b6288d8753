"""Makes each player's own charts: as his team file types them, or else dealt from his counts."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from kitgen.baseball.players import Player
from kitgen.baseball.teams import League, Team
from kitgen.engine.frame import Frame
from kitgen.engine.real_rates import Rates, RealLine, cell_weights, counts_lacking, league_rates, real_line
from kitgen.engine.structure import typed_result_faults
from kitgen.errors import KitgenError
from kitgen.rules.given import given_card, kind_of
from kitgen.rules.own_charts import OwnCard, OwnChart
from kitgen.rules.rated import Rated
from kitgen.rules.shares import deal
from kitgen.wording import listed


class Miss(NamedTuple):
    """One figure of a player's, for each turn: in the game and in life."""

    words: str
    game: float
    real: float


class Dealer:
    """Deals to the players who are rated against one league, in plain proportion to their counts."""

    def __init__(self, frame: Frame, league: League) -> None:
        self.frame, self.rules = frame, frame.rules
        self.league_rates = league_rates(league)

    def line(self, player: Player) -> RealLine:
        return real_line(player, self.league_rates)

    def weights(self, chart: OwnChart, his_rates: Rates) -> Sequence[Fraction]:
        """A man who earned none of its cells takes the league's shares."""
        for rates in (his_rates, self.league_rates):
            if any(weights := cell_weights(chart, rates)):
                return weights
        return [Fraction(bool(counts)) for counts in chart.shares.values()]

    def typed(self, player: Player, chart: OwnChart) -> OwnCard | None:
        card = given_card(player, chart, self.rules)
        if card and (faults := typed_result_faults(card, chart, self.frame)):
            raise KitgenError(f"{player.name}: {chart.name}: {' '.join(faults)}", player.place)
        return card

    def cards(self, player: Player, team: Team) -> Rated:
        line = self.line(player)
        cards, stand_ins = {}, {}
        for chart in self.rules.own_charts_of(kind_of(player)):
            if typed := self.typed(player, chart):
                cards[chart.name] = typed
                continue
            self._require_counts(player, chart)
            cards[chart.name] = chart.dealt(deal(self.weights(chart, line.rates), list(chart.dice.ways.values())))
            if why := line.stand_in_for([name for counts in chart.shares.values() for name in counts]):
                stand_ins[chart.name] = why
        return Rated(cards, stand_ins)

    def misses(self, player: Player, team: Team) -> list[Miss]:
        """How near a balanced card came to its aims. A plain one has none."""
        return []

    def _require_counts(self, player: Player, chart: OwnChart) -> None:
        """Only a man in a team file can be given what he lacks. Anyone else takes the league's figures."""
        if player.place and (lacking := counts_lacking(player)):
            ready = f"ratings: {{{self.rules.name}: {{{chart.name}: {{…}}}}}}"
            text = f"{player.name}: {self.rules.title} needs the counts {listed(lacking)}, or else {ready}."
            raise KitgenError(text, player.place)
