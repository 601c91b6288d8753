"""The pieces of a Fastball kit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from kitgen.compose.booklet import BookletExtras
from kitgen.compose.cards_in_play import AtBat
from kitgen.compose.keeping_score import keeping_pitchers_lines
from kitgen.compose.scoresheets import Fixture
from kitgen.documents.pieces import Card, Deck, Sheet
from kitgen.engine.ballgame import Side
from kitgen.frames.points.paper.pieces import PointsPaper
from kitgen.games.fastball import booklet, cards, charts
from kitgen.games.fastball.frame import FastballFrame
from kitgen.games.fastball.scoresheet import scoresheet
from kitgen.games.fastball.team_sheet import team_sheet
from kitgen.games.fastball.two_games import fits_half_a_page, shared_page, two_to_a_page
from kitgen.rules.rated import RatedTeam

if TYPE_CHECKING:
    from kitgen.documents.workbook import Workbook


class FastballPaper(PointsPaper[FastballFrame]):
    OPTIONAL: ClassVar[Mapping[str, str]] = {"cards": "Only the variation “Kinds of hit” needs them."}

    def deck(self, teams: Sequence[RatedTeam]) -> Deck:
        return cards.deck(self.frame, teams)

    def cards_in_play(self, turn: AtBat) -> list[Card]:
        on_table = super().cards_in_play(turn)
        if not turn.game.halves:
            return on_table
        own, grade = turn.batting.rated.facts(turn.batter), turn.game.state[turn.fielding].grade
        return [cards.with_grade_marked(self.frame, card, own, grade) for card in on_table]

    def chart_sheets(self, teams: Sequence[RatedTeam], with_odds: bool = False) -> Sequence[Sheet]:
        return charts.chart_sheets(self.frame, with_odds)

    def scoresheet(self, fixture: Fixture) -> Sheet:
        return scoresheet(self.frame, fixture)

    def scoresheets(self, fixture: Fixture) -> Sequence[Sheet]:
        if self.frame.spec.games_a_page == 1 or not fits_half_a_page(fixture):
            return super().scoresheets(fixture)
        return [shared_page(self.frame, [each, each]) for each in dict.fromkeys([fixture, Fixture()])]

    def packet_sheets(self, fixtures: Iterable[Fixture]) -> Iterator[tuple[Sheet, int]]:
        if self.frame.spec.games_a_page == 1:
            return super().packet_sheets(fixtures)
        return two_to_a_page(self.frame, fixtures)

    def extras(self, teams: Sequence[RatedTeam]) -> Mapping[str, Sequence[Sheet] | Deck]:
        return {"team-sheets": [team_sheet(self.frame, rated) for rated in teams] or [team_sheet(self.frame, None)]}

    def booklet_extras(self, away: Side, home: Side) -> BookletExtras:
        extras = booklet.booklet_extras(self.frame, super().booklet_extras(away, home))
        return replace(extras, chapters=(*extras.chapters, keeping_pitchers_lines(self.frame)))

    def workbook(self, fixture: Fixture, seed: int = 1, credits: tuple[str, ...] = ()) -> "Workbook":
        from kitgen.games.fastball.autoscore.sheet import workbook

        return workbook(self.frame, fixture, seed, credits)
