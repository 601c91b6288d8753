"""A game's paper: which pieces its kit has, and what is on each."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from kitgen.baseball.players import Player
from kitgen.compose.booklet import BookletExtras
from kitgen.compose.cards import player_deck
from kitgen.compose.cards_in_play import AtBat, card_of, with_rolls_marked
from kitgen.compose.charts import chart_sheet
from kitgen.compose.lineups import batting_scoresheet
from kitgen.compose.rosters import roster_sheet
from kitgen.compose.scoresheets import Fixture
from kitgen.documents.pieces import Card, Deck, Sheet
from kitgen.engine.ballgame import Side
from kitgen.engine.rater import FrameType, Rater
from kitgen.rules.rated import RatedTeam

if TYPE_CHECKING:
    from kitgen.documents.workbook import Workbook


class Paper(Generic[FrameType]):
    """The usual pieces, made from the ruleset alone. With no teams, each piece is a blank to fill in."""

    PLAYERS_HAVE_CARDS: ClassVar[bool] = True
    """False where a man can play with no card of his own."""
    OPTIONAL: ClassVar[Mapping[str, str]] = {"roster": "It lists each club’s players."}
    """The files that a game can be played without, by name without the .pdf, each with what it is for."""

    def __init__(self, frame: FrameType, rater: Rater[FrameType], paper_for: "PaperFor") -> None:
        self.frame = frame
        self.rules = frame.rules
        self.rater = rater
        self.paper_for = paper_for

    def deck(self, teams: Sequence[RatedTeam]) -> Deck:
        return player_deck(self.frame, teams)

    def carded(self, rated: RatedTeam) -> list[Player]:
        """The men in the team's deck."""
        return [*rated.roster.batters, *rated.roster.pitchers]

    def uncarded(self, rated: RatedTeam, men: Iterable[Player]) -> list[Player]:
        """Those of the men who need a card and are not in the deck."""
        if not self.PLAYERS_HAVE_CARDS:
            return []
        carded = set(self.carded(rated))
        return [man for man in men if man not in carded]

    def cards_in_play(self, turn: AtBat) -> list[Card]:
        """The batter's card and the pitcher's, as far as they have cards."""
        deck = self.deck([turn.game.away.rated, turn.game.home.rated])
        cards = (card_of(deck, turn.batting, turn.batter), card_of(deck, turn.fielding, turn.pitcher))
        return [with_rolls_marked(card, turn.rolls) for card in cards if card]

    def chart_sheets(self, teams: Sequence[RatedTeam], with_odds: bool = False) -> Sequence[Sheet]:
        return [chart_sheet(self.frame, with_odds)]

    def scoresheet(self, fixture: Fixture) -> Sheet:
        return batting_scoresheet(self.frame, fixture)

    def scoresheets(self, fixture: Fixture) -> Sequence[Sheet]:
        """The pages of a kit's scoresheet.pdf: tonight's game, then a blank."""
        return [self.scoresheet(each) for each in dict.fromkeys([fixture, Fixture()])]

    def packet_sheets(self, fixtures: Iterable[Fixture]) -> Iterator[tuple[Sheet, int]]:
        """A season's pages, each with the number of games on it."""
        return ((self.scoresheet(fixture), 1) for fixture in fixtures)

    def extras(self, teams: Sequence[RatedTeam]) -> Mapping[str, Sequence[Sheet] | Deck]:
        """The kit's other files, by name without the .pdf."""
        return {"roster": [roster_sheet(self.frame, rated) for rated in teams] or [roster_sheet(self.frame, None)]}

    def workbook(self, fixture: Fixture, seed: int = 1, credits: tuple[str, ...] = ()) -> "Workbook | None":
        """A spreadsheet that scores this game, if the game has one. `seed` chooses the dice that it rolls."""
        return None

    def booklet_extras(self, away: Side, home: Side) -> BookletExtras:
        """Figures and values for the booklet's prose, beyond those that the ruleset holds."""
        return BookletExtras()


PaperFor = Callable[[Sequence[RatedTeam]], Paper[Any]]
"""Gives the same game's paper, with the league-wide charts of other teams."""
