"""Binds one packet: its cover, index, standings and charts, and then a scoresheet for every game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from kitgen.compose.packet.contents import Packet
from kitgen.compose.packet.cover import cover_sheet
from kitgen.compose.packet.fixtures import game_numbers, subtitle
from kitgen.compose.packet.index import club_sheets, day_sheets, index_length
from kitgen.compose.packet.standings import standings_sheet
from kitgen.compose.scoresheets import Fixture
from kitgen.documents.pieces import Sheet, Sheets
from kitgen.documents.setup import PrintSetup
from kitgen.errors import KitgenError
from kitgen.files import safe_name
from kitgen.games.season import RatedSeason
from kitgen.league.schedule import ScheduledGame
from kitgen.render.result import Rendered
from kitgen.render.sheets import render_sheets


class Binder:
    def __init__(self, season: RatedSeason, packet: Packet, setup: PrintSetup) -> None:
        self.season, self.packet, self.setup = season, packet, setup
        self.scoresheets = list(self._scoresheets())

    def _scoresheets(self) -> Iterator[tuple[Sheet, int]]:
        games, done = self.packet.games, 0
        for game, run in groupby(games, self.season.game_for):
            for sheet, count in game.packet_sheets(map(self.fixture, run)):
                if count > 1:
                    yield replace(sheet, bookmark=self.packet.bookmark(games[done], several=True)), count
                else:
                    yield sheet, count
                done += count

    def fixture(self, game: ScheduledGame) -> Fixture:
        season, league = self.season, self.season.rated[game.home.team].league
        usual = (game.away.order_chosen == "usual", game.home.order_chosen == "usual")
        return Fixture(
            *season.sides(game),
            subtitle=subtitle(
                game, league.name if game.home.team.bundled else self.packet.name, season.schedule.source
            ),
            usual_lineups=(usual[1], usual[0]) if game.occasion.home_bats_first else usual,
            bookmark=self.packet.bookmark(game),
            mark=game_numbers(game),
        )

    def spreadsheets(self) -> dict[str, bytes]:
        """A self-scoring workbook for each game, by file name."""
        from kitgen.render.workbook import render_workbook

        files = {}
        for game in self.packet.games:
            rules, occasion = self.season.game_for(game), game.occasion
            # Each game of a day gets dice of its own.
            seed = occasion.day.year * 1000 + self.season.schedule.games.index(game)
            if (workbook := rules.workbook(self.fixture(game), seed, self.season.credits)) is None:
                raise KitgenError(f"{rules.rules.title} has no self-scoring spreadsheet. Leave out --xlsx.")
            clubs = safe_name(f"{game.away.team.short} at {game.home.team.short}")
            number = f"-{occasion.number}" if occasion.number else ""
            files[f"{occasion.day}-{clubs}{number}.xlsx"] = render_workbook(workbook).data
        return files

    def loose(self) -> Rendered:
        """The scoresheets alone, to replace a spoilt page."""
        return self._render([sheet for sheet, _ in self.scoresheets], lambda games: None, numbered=False)[0]

    def bound(self, on_games: Callable[[int], None]) -> Rendered:
        """The index comes before the pages that it lists, so it is made on a guess at their lengths.

        The guess is that a scoresheet takes one page. If a long batting order takes two, the packet is set again.
        """
        charts, lengths = self._charts(), [1] * len(self.scoresheets)
        # The cover and the index are cut to their pages. The standings and charts flow, so they are set once to see.
        flowing = self._render([standings_sheet(self.packet), *charts], lambda games: None)[1]
        front_lengths = [1] * (1 + index_length(self.packet)) + flowing
        while True:
            front = self._front(charts, front_lengths, lengths)
            rendered, real = self._render([*front, *(sheet for sheet, _ in self.scoresheets)], on_games)
            if real == front_lengths + lengths:
                return rendered
            front_lengths, lengths = real[: len(front)], real[len(front) :]

    def _charts(self) -> list[Sheet]:
        """The charts that these very scoresheets were made for, so that the packet is all that a player needs."""
        season, packet = self.season, self.packet
        teams = [season.rated[team] for team in packet.league.teams if team in season.rated]
        at_home = next((game for game in packet.games if game.home.team in packet.league.teams), packet.games[0])
        sheets = season.game_for(at_home).chart_sheets([team for team in teams if team.league is teams[0].league])
        return [replace(sheet, bookmark=("Charts", sheet.title or "Cover")) for sheet in sheets]

    def _front(self, charts: Sequence[Sheet], front_lengths: Sequence[int], lengths: Sequence[int]) -> list[Sheet]:
        packet, page, pages = self.packet, sum(front_lengths) + 1, []
        for (_, count), length in zip(self.scoresheets, lengths, strict=True):
            pages += [page] * count
            page += length
        sections = {
            "Index by day": day_sheets(packet, pages),
            "Index" if packet.club else "Index by club": club_sheets(packet, pages),
            "Standings": [standings_sheet(packet)],
            "Charts": charts,
        }
        contents, before = [], 1
        for title, sheets in sections.items():
            contents += [(title, sum(front_lengths[:before]) + 1)] if sheets else []
            before += len(sheets)
        first_pages: dict[str, int] = {}
        for game, page in zip(packet.games, pages, strict=True):
            first_pages.setdefault(packet.section(game), page)
        contents += first_pages.items()
        cover = cover_sheet(packet, self.season.game.rules.title, self.season.schedule.source, contents)
        front = [cover, *(sheet for sheets in sections.values() for sheet in sheets)]
        # A chart is laid out for the whole width. The rest leaves room for a binder's rings, as the scoresheets do.
        return [replace(sheet, punched=True) for sheet in front[: len(front) - len(charts)]] + list(charts)

    def _render(
        self, sheets: Sequence[Sheet], on_games: Callable[[int], None], numbered: bool = True
    ) -> tuple[Rendered, list[int]]:
        """Also gives the number of pages that each sheet took."""
        lengths: list[int] = []
        games = {id(sheet): count for sheet, count in self.scoresheets}

        def counted() -> Iterator[Sheet]:
            done = 0
            for sheet in sheets:
                lengths.append(0)
                yield sheet
                done += games.get(id(sheet), 0)
                on_games(done)

        def on_page(page: int) -> None:
            lengths[-1] += 1

        game = self.season.game.rules.title
        document = Sheets(f"{self.packet.title}: {game}", counted(), game, self.season.credits, numbered)
        return render_sheets(document, self.setup, on_page), lengths
