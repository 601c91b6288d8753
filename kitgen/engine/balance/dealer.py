"""Balances a league's cards.

Each side's cards depend on the other's, so they are settled in three steps: the batters as groups, against pitchers
who are dealt plainly; each pitcher, against those groups; and each batter, against the pitchers' finished cards.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np

from kitgen.baseball.players import Player
from kitgen.baseball.teams import Entry, League, Team
from kitgen.engine.balance.aims import Aims
from kitgen.engine.balance.chain import Card, Party, Reading, TurnChain, telling_facts
from kitgen.engine.balance.search import Fit
from kitgen.engine.exact import rough_cell_odds
from kitgen.engine.frame import Frame
from kitgen.engine.own_cards import Dealer, Miss
from kitgen.engine.real_rates import Rates
from kitgen.engine.solver import Array
from kitgen.engine.turn_shape import EVENTS, event_of
from kitgen.errors import KitgenError
from kitgen.rules.charts import Cell
from kitgen.rules.conditions import FIELDERS, LEAD_RUNNER, RUNNERS, Facts
from kitgen.rules.given import given_card, kind_of
from kitgen.rules.own_charts import REST, OwnCard, OwnChart
from kitgen.rules.rated import Rated, RatedTeam
from kitgen.rules.rating_methods import rate
from kitgen.rules.rosters import choose_roster

_CLUBS_KEPT = 64
_ROUNDS = 6
_SETTLED = 1e-4
_KEEP_PLAIN = 0.01
"""Between deals that give the same results, the one nearer to the plain shares wins."""
_KEEP_RATE = 1.0
"""The weight of a count that no turn ends in, such as steals."""
_TEAM_SCOPES = {"batter": "batting_team", "pitcher": "fielding_team"}
_WITH_HIM = {"batter": (LEAD_RUNNER, *RUNNERS), "pitcher": tuple(FIELDERS)}


@dataclass(frozen=True)
class _Man:
    party: Party
    rates: Rates
    unsettled: tuple[OwnChart, ...]
    """His charts that are to be balanced, and that his team file does not type."""


@dataclass(frozen=True)
class _Club:
    rated: RatedTeam
    """With no cards."""
    facts: Mapping[str, Facts]
    """What it brings to the turn of one of its batters, and of one of its pitchers."""


class BalancingDealer(Dealer):
    def __init__(self, frame: Frame, league: League) -> None:
        super().__init__(frame, league)
        self.league = league
        self.aims = Aims({event_of(outcome) for outcome in frame.outcomes_used})
        self._reads = self.rules.facts_read(frame.entry_charts)
        self._club = lru_cache(_CLUBS_KEPT)(self._rate_club)
        self._dealt: WeakKeyDictionary[Player, dict[str, OwnCard]] = WeakKeyDictionary()
        self._chains: dict[str, TurnChain] = {}

    def cards(self, player: Player, team: Team) -> Rated:
        plain = super().cards(player, team)
        if not any(chart.balance for chart in self.rules.own_charts_of(kind_of(player))):
            return plain
        if player not in self._dealt:
            self._dealt[player] = self._balanced(self._man(player, team, plain), self._chain(kind_of(player), team))
        return replace(plain, ratings={**plain.ratings, **self._dealt[player]})

    def misses(self, player: Player, team: Team) -> list[Miss]:
        man = self._man(player, team, self.cards(player, team))
        if not man.unsettled:
            return []
        in_the_game = self.aims.matrix @ self._chain(kind_of(player), team).read(man.party).events
        real = self.aims.matrix @ self.aims.real_events(man.rates)
        words = [measure.words for measure in self.aims.measures]
        return list(map(Miss, words, in_the_game.tolist(), real.tolist()))

    # One man

    def _man(self, player: Player, team: Team, cards: Rated) -> _Man:
        kind, line = kind_of(player), self.line(player)
        club = self._club(team)
        facts = {kind: club.rated.facts(player), **club.facts[kind]}
        charts = self.rules.own_charts_of(kind)
        party = Party(facts, {chart: _chances(cards.ratings[chart.name]) for chart in charts}, float(line.turns) or 1)
        unsettled = [chart for chart in charts if chart.balance and not given_card(player, chart, self.rules)]
        return _Man(party, line.rates, tuple(unsettled))

    def _rate_club(self, team: Team) -> _Club:
        roster = choose_roster(team, self.rules.spec.roster, self.rules.spec.pitching)
        own = rate(team, self.league, self.rules)
        rated = RatedTeam(Entry(team, self.league), roster, own, lambda man: rate(man, self.league, self.rules))
        field = self.frame.usual_field(rated, team.lineup, rated, team.lineup)
        facts = {}
        for kind, scope in _TEAM_SCOPES.items():
            with_him = {other: field[other] for other in _WITH_HIM[kind] if other in field}
            facts[kind] = {scope: own.ratings, "home_team": own.ratings, **with_him}
        return _Club(rated, facts)

    def _fit(self, man: _Man, chart: OwnChart, reading: Reading) -> Fit:
        """The turn as a straight line in this card's shares. It is one, unless the card can be read twice."""
        weighted = self.aims.weights[:, None] * self.aims.matrix
        slopes = weighted @ reading.slopes[chart]
        shares = np.array([man.party.cards[chart].get(cell, 0) for cell in chart.cells])
        target = weighted @ (self.aims.real_events(man.rates) - reading.events) + slopes @ shares

        earned = np.array([float(each) for each in self.weights(chart, man.rates)])
        plain = earned / earned.sum()
        is_aside = np.array([{*EVENTS, "h", REST}.isdisjoint(counts) for counts in chart.shares.values()])
        keep = np.where(is_aside, _KEEP_RATE * reading.visits[chart], _KEEP_PLAIN / np.sqrt(plain + 0.01))
        kept_at = np.where(is_aside, _KEEP_RATE * earned, keep * plain)
        open_cells = tuple(index for index, counts in enumerate(chart.shares.values()) if counts)
        return Fit(np.vstack([slopes, np.diag(keep)]), np.append(target, kept_at), open_cells)

    def _with_best_shares(self, man: _Man, chain: TurnChain) -> _Man:
        """As if his dice had no end of rolls."""
        for _ in range(_ROUNDS):
            moved = 0.0
            for chart in man.unsettled:
                shares = self._fit(man, chart, chain.read(man.party)).best_shares()
                before = [man.party.cards[chart].get(cell, 0) for cell in chart.cells]
                moved += np.abs(shares - before).sum()
                man = _holding(man, chart, _as_card(chart, shares))
            if moved < _SETTLED:
                break
        return man

    def _balanced(self, man: _Man, chain: TurnChain) -> dict[str, OwnCard]:
        man = self._with_best_shares(man, chain)
        cards = {}
        for chart in man.unsettled:
            rolls_each = self._fit(man, chart, chain.read(man.party)).best_deal(list(chart.dice.ways.values()))
            cards[chart.name] = chart.dealt(rolls_each)
            man = _holding(man, chart, _chances(cards[chart.name]))
        return cards

    # The league

    def _chain(self, kind: str, team: Team) -> TurnChain:
        """`team` supplies the opponents, if the league has none."""
        if kind not in self._chains:
            opponents = self._groups("pitcher", team, self.cards) if kind == "batter" else self._batters(team)
            self._chains[kind] = TurnChain(self.frame, kind, [group.party for group in opponents])
        return self._chains[kind]

    def _batters(self, team: Team) -> list[_Man]:
        groups = self._groups("batter", team, super().cards)
        if not any(group.unsettled for group in groups):
            return groups
        pitchers = self._groups("pitcher", team, super().cards)
        chain = TurnChain(self.frame, "batter", [group.party for group in pitchers])
        return [self._with_best_shares(group, chain) for group in groups]

    def _groups(self, kind: str, team: Team, deal: Callable[[Player, Team], Rated]) -> list[_Man]:
        """The league's players of one kind. Those whom only their cards tell apart are pooled."""
        men = list(self._men(kind, self.league.teams, deal)) or list(self._men(kind, [team], deal))
        if not men:
            raise KitgenError(
                f"{team.title} needs a {kind} who can be rated, to balance its cards against.", team.place
            )
        alike: dict[Hashable, list[_Man]] = defaultdict(list)
        for man in men:
            alike[man.unsettled, telling_facts(man.party.facts, self._reads)].append(man)
        return [_pooled(group) for group in alike.values()]

    def _men(self, kind: str, teams: Sequence[Team], deal: Callable[[Player, Team], Rated]) -> Iterator[_Man]:
        """Anyone who cannot be rated is left out. He is reported when his own club is rated."""
        for team in teams:
            roster = choose_roster(team, self.rules.spec.roster, self.rules.spec.pitching)
            for player in roster.batters if kind == "batter" else roster.pitchers:
                with suppress(KitgenError):
                    yield self._man(player, team, deal(player, team))


def _chances(card: OwnCard) -> Card:
    chances: dict[Cell, float] = defaultdict(float)
    for cell, chance in rough_cell_odds(card.column(None)):
        chances[cell] += chance
    return dict(chances)


def _as_card(chart: OwnChart, shares: Array) -> Card:
    return dict(zip(chart.cells, shares.tolist(), strict=True))


def _holding(man: _Man, chart: OwnChart, card: Card) -> _Man:
    return replace(man, party=replace(man.party, cards={**man.party.cards, chart: card}))


def _pooled(men: Sequence[_Man]) -> _Man:
    """One man who is the average of these, by their turns."""
    first, turns = men[0], sum(man.party.weight for man in men)
    cards: dict[OwnChart, dict[Cell, float]] = {chart: defaultdict(float) for chart in first.party.cards}
    rates = dict.fromkeys(first.rates, 0.0)
    for man in men:
        share = man.party.weight / turns
        for chart, card in man.party.cards.items():
            for cell, chance in card.items():
                cards[chart][cell] += share * chance
        for name in rates:
            rates[name] += share * man.rates[name]
    exact_rates = {name: Fraction(rate) for name, rate in rates.items()}
    return _Man(Party(first.party.facts, cards, turns), exact_rates, first.unsettled)
