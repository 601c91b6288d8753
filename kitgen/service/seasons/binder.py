"""Binds one packet: its cover, index, standings and charts, and then a scoresheet for every game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain, groupby, islice

from kitgen.baseball.schedule import ScheduledGame
from kitgen.baseball.teams import Team
from kitgen.compose.imprint import notice
from kitgen.compose.scoresheets import Fixture
from kitgen.documents.pieces import Sheet, Sheets
from kitgen.documents.setup import PrintSetup
from kitgen.errors import KitgenError, Message, Setting
from kitgen.files import safe_name
from kitgen.game import Game
from kitgen.render.batches import made_ahead
from kitgen.render.result import Rendered
from kitgen.render.sheets import SheetsPdf
from kitgen.seasons.packet.contents import Packet
from kitgen.seasons.packet.cover import cover_sheet
from kitgen.seasons.packet.fixtures import dated_fixture
from kitgen.seasons.packet.index import club_sheets, day_sheets, index_length
from kitgen.seasons.packet.standings import standings_sheet
from kitgen.seasons.rated import RatedSeason


@dataclass(frozen=True)
class Pagination:
    front: list[int]
    """The first page of each sheet before the scoresheets."""
    games: list[int]
    """The page of each game."""


@dataclass(frozen=True)
class Binder:
    season: RatedSeason
    packet: Packet
    setup: PrintSetup
    on_games: Callable[[int], None]
    """Is told how many games have been set."""

    def loose(self) -> Rendered:
        """The scoresheets alone, to replace a spoilt page."""
        return self._render(self._new_pdf(), (), self._all_scoresheets(), numbered=False)[0]

    def bound(self) -> Rendered:
        """The index comes before the pages that it lists, so it is made on a guess at where they will fall.

        If the guess is wrong, because a long batting order takes two pages, the packet is set again.
        """
        charts, pdf = self._charts(), self._new_pdf()
        pages = self._guess(pdf, charts)
        while True:
            rendered, real = self._render(pdf, self._front(charts, pages), self._all_scoresheets())
            if real == pages:
                return rendered
            pages, pdf = real, self._new_pdf()

    def first_pages(self, games: int) -> Sheets:
        """How the packet begins: everything before the scoresheets, and then a few of them."""
        charts = self._charts()
        front = self._front(charts, self._guess(self._new_pdf(), charts))
        return self._document([*front, *self._first_scoresheets(games)], numbered=True)

    def some_scoresheets(self, skip: int, most: int) -> tuple[Sheets, bool]:
        """A few of the scoresheets alone, and whether more follow."""
        sheets = [sheet for sheet, _ in islice(self._scoresheets(), skip, skip + most + 1)]
        return self._document(sheets[:most], numbered=False), len(sheets) > most

    def _first_scoresheets(self, most: int) -> list[Sheet]:
        return [sheet for sheet, _ in islice(self._scoresheets(), most)]

    def _document(self, sheets: Iterable[Sheet], numbered: bool) -> Sheets:
        game = self.season.game.rules.title
        credits = (*notice(self.season.game.rules), *self.season.credits)
        return Sheets(self._title, sheets, game, credits, numbered)

    @property
    def _title(self) -> str:
        return f"{self.packet.title}: {self.season.game.rules.title}"

    def _new_pdf(self) -> SheetsPdf:
        return SheetsPdf(self._title, self.setup)

    def spreadsheets(self) -> dict[str, bytes]:
        """A self-scoring workbook for each game, by file name."""
        from kitgen.render.workbook import render_workbook

        files = {}
        for game in self.packet.games:
            rules, occasion = self.season.game_for(game), game.occasion
            # Each game of a day gets dice of its own.
            seed = occasion.day.year * 1000 + self.season.schedule.games.index(game)
            if (workbook := rules.paper.workbook(self._fixture(game), seed, self.season.credits)) is None:
                advice = Message("Leave out ", Setting("xlsx", "the spreadsheets"), ".")
                text = Message(f"{rules.rules.title} has no self-scoring spreadsheet. ", advice)
                raise KitgenError(text, field="xlsx")
            clubs = safe_name(f"{game.away.team.short} at {game.home.team.short}")
            stem = f"{occasion.day}-{clubs}"
            if occasion.number:
                stem += f"-{occasion.number}"
            files[f"{stem}.xlsx"] = render_workbook(workbook).data
        return files

    def _guess(self, pdf: SheetsPdf, charts: Sequence[Sheet]) -> Pagination:
        """The cover and the index are cut to their pages. The standings and charts flow, so they are set to see."""
        cut = [1] * (1 + index_length(self.packet))
        flowing = pdf.page_counts(self._document([standings_sheet(self.packet), *charts], numbered=True))
        *front, first_game = accumulate([*cut, *flowing], initial=1)
        _, games_a_page = next(self._scoresheets())
        return Pagination(front, [first_game + number // games_a_page for number in range(len(self.packet.games))])

    def _all_scoresheets(self) -> Iterator[tuple[Sheet, int]]:
        """The same as `_scoresheets`, but quicker for a caller that will take every one."""
        return made_ahead(self._scoresheets(take=made_ahead))

    def _scoresheets(
        self, take: Callable[[Iterable[Fixture]], Iterator[Fixture]] = iter
    ) -> Iterator[tuple[Sheet, int]]:
        """Each with the number of games on it. They are made as they are asked for."""
        games, done = self.packet.games, 0
        for game, run in groupby(games, self.season.game_for):
            fixtures = take(map(self._fixture, run))
            for sheet, count in game.paper.packet_sheets(fixtures):
                if count > 1:
                    sheet = replace(sheet, bookmark=self.packet.bookmark(games[done], several=True))
                yield sheet, count
                done += count

    def _fixture(self, game: ScheduledGame) -> Fixture:
        season = self.season
        league = self.packet.league.name
        if game.home.team.bundled:
            league = season.rated[game.home.team].league.name
        return dated_fixture(game, season.sides(game), league, season.schedule.source, self.packet.bookmark(game))

    def _charts(self) -> list[Sheet]:
        """The charts that these very scoresheets were made for, so that the packet is all that a player needs."""
        hosts: dict[Game, dict[Team, None]] = {}
        # A club that visits the other league needs that league's charts too, after its own.
        for game in sorted(self.packet.games, key=lambda game: game.home.team not in self.packet.league.teams):
            hosts.setdefault(self.season.fitted_for(game), {})[game.home.team] = None
        sheets: list[Sheet] = []
        for rules, teams in hosts.items():
            charts = rules.paper.chart_sheets([self.season.rated[team] for team in teams])
            sheets += [sheet for sheet in charts if sheet not in sheets]
        return [replace(sheet, bookmark=("Charts", sheet.title or "Cover")) for sheet in sheets]

    def _front(self, charts: Sequence[Sheet], pages: Pagination) -> list[Sheet]:
        packet = self.packet
        sections = {
            "Index by day": day_sheets(packet, pages.games),
            "Index" if packet.club else "Index by club": club_sheets(packet, pages.games),
            "Standings": [standings_sheet(packet)],
            "Charts": charts,
        }
        contents = {}
        first_sheet = 1  # The cover comes before them all.
        for title, sheets in sections.items():
            if sheets:
                contents[title] = pages.front[first_sheet]
            first_sheet += len(sheets)
        for game, page in zip(packet.games, pages.games, strict=True):
            contents.setdefault(packet.section(game), page)
        cover = cover_sheet(packet, self.season, list(contents.items()))
        front = [cover, *chain.from_iterable(sections.values())]
        # A chart is laid out for the whole width. The rest leaves room for a binder's rings, as the scoresheets do.
        return [replace(sheet, punched=True) for sheet in front[: len(front) - len(charts)]] + list(charts)

    def _render(
        self, pdf: SheetsPdf, front: Sequence[Sheet], scoresheets: Iterable[tuple[Sheet, int]], numbered: bool = True
    ) -> tuple[Rendered, Pagination]:
        counts: list[int] = []

        def sheets() -> Iterator[Sheet]:
            yield from front
            done = 0
            for sheet, count in scoresheets:
                counts.append(count)
                yield sheet
                done += count
                self.on_games(done)

        rendered = pdf.finish_with(self._document(sheets(), numbered))
        starts = list(rendered.starts)
        games = [page for page, count in zip(starts[len(front) :], counts, strict=True) for _ in range(count)]
        return rendered, Pagination(starts[: len(front)], games)
