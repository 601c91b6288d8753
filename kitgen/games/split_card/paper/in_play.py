"""The two cards for a turn: the right one for each hand, with the spot that was rolled."""

from itertools import pairwise

from kitgen.baseball.players import Player
from kitgen.compose.cards_in_play import AtBat, Spots, with_tables_marked
from kitgen.documents.blocks import Table
from kitgen.documents.pieces import Card
from kitgen.engine.rolls import Roll
from kitgen.games.split_card.frame import SplitCardFrame
from kitgen.games.split_card.making.packing import ROW_DICE
from kitgen.games.split_card.paper.cards import hitting_cards, player_cards
from kitgen.games.split_card.rater import SplitCardRater
from kitgen.games.split_card.situation import side_of_the_plate
from kitgen.games.split_card.vocabulary import COLUMN_RATINGS, COLUMNS
from kitgen.rules.charts import Held, RollTable
from kitgen.rules.rated import RatedTeam


def cards_in_play(frame: SplitCardFrame, rater: SplitCardRater, turn: AtBat) -> list[Card]:
    throws = turn.fielding.rated.facts(turn.pitcher)["throws"]
    side = side_of_the_plate(turn.batting.rated.facts(turn.batter)["bats"], throws)
    batting = _batting_card(frame, rater, turn, throws)
    pitching = _card_against(frame, turn.fielding.rated, turn.pitcher, side)
    return [
        with_tables_marked(batting, lambda table: _spots(table, turn, "batter", throws)),
        with_tables_marked(pitching, lambda table: _spots(table, turn, "pitcher", side)),
    ]


def _batting_card(frame: SplitCardFrame, rater: SplitCardRater, turn: AtBat, throws: str) -> Card:
    rated = turn.batting.rated
    for pitcher in rated.team.pitchers:
        if pitcher.batting is turn.batter and turn.batter not in rated.roster.batters:
            number = str(rated.facts(pitcher)["hitting"])
            cards = hitting_cards(frame, rated.league, rater.maker(rated.league))
            return next(card for card in cards if card.badge == number)
    return _card_against(frame, rated, turn.batter, throws)


def _card_against(frame: SplitCardFrame, rated: RatedTeam, player: Player, hand: str) -> Card:
    cards = dict(zip(rated.of(player).ratings["grids"], player_cards(frame, rated, player), strict=True))
    return cards.get(hand) or next(iter(cards.values()))


def _spots(table: Table, turn: AtBat, kind: str, opponents_hand: str) -> Spots:
    for column, row in pairwise(turn.rolls):
        if not (isinstance(column.cell, Held) and column.cell.rating.scope == kind):
            continue
        if len(table.rows) > len(ROW_DICE.ways):
            return _spot_in_grid(column.cell, row, kind)
        if isinstance(row.cell, RollTable):
            # The cell sent him on to his line against that hand.
            return [(index, None) for index, line in enumerate(table.rows) if f"vs {opponents_hand}" in line.cells]
    return []


def _spot_in_grid(column: Held, row: Roll, kind: str) -> Spots:
    """The grid's first row holds the dice, and its first column the rolls."""
    columns = [COLUMN_RATINGS[number] for number in COLUMNS[kind]]
    if column.rating.name not in columns:
        return []
    down = list(ROW_DICE.ways).index(ROW_DICE.read(row.faces))
    return [(down + 1, columns.index(column.rating.name) + 1)]
