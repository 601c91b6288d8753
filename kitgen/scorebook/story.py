"""What a scoresheet says of the games before it: the records, the figures, and who is tired, hurt or overused."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from kitgen.baseball.players import Pitcher, Player
from kitgen.baseball.schedule import long_date
from kitgen.baseball.stats import OUTS_IN_NINE
from kitgen.compose.phrases import DOT
from kitgen.compose.scoresheets import Fixture
from kitgen.documents.blocks import Block, Gap, Paragraph, Span, Strip, Text
from kitgen.engine.ballgame import Side
from kitgen.scorebook.book import Scorebook
from kitgen.scorebook.bracket import all_series
from kitgen.scorebook.kept import key_of, role_of
from kitgen.scorebook.sides import Clubhouses, Meeting
from kitgen.scorebook.standings import main_games, records
from kitgen.scorebook.usage import usage
from kitgen.scorebook.values import BookGame
from kitgen.wording import box_score_figure, counted

_SIZE = 7.5
_MEN_TO_A_LINE = 5
_MOST_NAMED = 8


class Storyteller:
    def __init__(self, book: Scorebook, clubhouses: Clubhouses) -> None:
        self.book, self.clubhouses = book, clubhouses
        self.records = records(main_games(book))
        self.series = {series.plan.key: series for series in all_series(book)}
        self.real = book.copy("real lines")

    def fixture(self, game: BookGame, meeting: Meeting) -> Fixture:
        """Ask straight after `Clubhouses.meeting`, while the clubs stand as they will that day."""
        lineups = self.book.lineups(game.number) if self.book.contest.is_dated else None
        usual = (False, False)
        marks = [f"Game {game.number}"]
        if lineups:
            first, second = ("home", "away") if meeting.home_bats_first else ("away", "home")
            usual = (lineups[first]["usual"], lineups[second]["usual"])
            marks.append(lineups["mark"])
        story = [block for side in meeting.in_batting_order for block in self._club_story(side, game)]
        return Fixture(
            *meeting.in_batting_order,
            subtitle=DOT.join([marks[0], *self._occasion(game, lineups)]),
            usual_lineups=usual,
            bookmark=(marks[0],),
            mark=DOT.join(marks),
            host_bats_first=meeting.home_bats_first,
            story=(*story, Gap(4)),
        )

    def _occasion(self, game: BookGame, lineups: Mapping[str, str] | None) -> Iterator[str]:
        if lineups:
            yield lineups["subtitle"]
        elif not game.series:
            yield self.book.contest.title
        else:
            plan = self.series[game.series].plan
            yield f"{plan.name}, game {game.turn + 1} of {max(len(plan.hosts), game.turn + 1)}"
            if self.book.contest.is_dated:
                yield long_date(date.fromordinal(game.day))

    def _club_story(self, side: Side, game: BookGame) -> Iterator[Block]:
        club = side.rated.team.id
        record = f"{self.book.clubs[club].name} {self.records[club]}"
        if game.series and self.book.contest.kind != "series":
            series = self.series[game.series]
            other = game.away if club == game.home else game.home
            record += f", and {series.wins(club)}–{series.wins(other)} in this series"
        spans = [Span(record, "bold")]
        for label, men in self._cautions(side, game).items():
            if men:
                spans += [Span(f"{DOT}{label}: ", "bold"), Span(_some_of(men))]
        yield Gap(8)
        yield Paragraph(tuple(spans), size=_SIZE + 0.5)
        if items := [item for man in _starting(side) if (item := self._so_far(club, man))]:
            yield Strip("So far", tuple(items), per_line=_MEN_TO_A_LINE, size=_SIZE)

    def _cautions(self, side: Side, game: BookGame) -> dict[str, list[str]]:
        club = side.rated.team.id
        unfit = self.clubhouses.unfit(side, game)
        shares = {man: self._usage(club, man) for man in (*_starting(side), *side.bench, *side.bullpen)}
        over = sorted((man for man in shares if shares[man] > 1), key=lambda man: -shares[man])
        cautions = {
            "Not fit": [f"{man.short_name} ({why})" for man, why in unfit.items()],
            "Over their real time": [f"{man.short_name} {shares[man]:.0%}" for man in over],
        }
        if not self.book.contest.pitching:
            return cautions
        last = self.clubhouses.last_pitched
        idle = {man: max(game.day - last[man] - 1, 0) for man in side.rated.team.pitchers if man in last}
        if side.starter in idle:
            cautions["Rested"] = [f"{side.starter.short_name}, {counted(idle[side.starter], 'day')}"]
        cautions["Just pitched"] = [man.short_name for man in side.bullpen if idle.get(man) == 0]
        return cautions

    def _counts(self, club: str, man: Player) -> Mapping[str, int]:
        counts: Mapping[str, int] = self.book.totals(club)[role_of(man)].get(key_of(man), {}).get("counts", {})
        return counts

    def _usage(self, club: str, man: Player) -> float:
        real = self.real[club][role_of(man)].get(key_of(man), {})
        return usage(role_of(man), self._counts(club, man), real) or 0

    def _so_far(self, club: str, man: Player) -> Text:
        counts = self._counts(club, man)
        figures = _batting(counts, self.book.contest.batting)
        if isinstance(man, Pitcher):
            figures = _pitching(counts) if self.book.contest.pitching else []
        if not counts or not figures:
            return ""
        return Span(man.short_name, "bold"), Span("  " + ", ".join(figures))


def _starting(side: Side) -> list[Player]:
    return [*(slot.batter for slot in side.lineup if slot.position != "P"), side.starter]


def _batting(counts: Mapping[str, int], columns: Sequence[str]) -> list[str]:
    figures = []
    if counts.get("ab"):
        figures.append(box_score_figure(counts.get("h", 0) / counts["ab"], 3))
    elif counts.get("pa"):
        figures.append(f"{box_score_figure(counts.get('on', 0) / counts['pa'], 3)} on")
    return figures + [f"{counts.get(key, 0)} {key.upper()}" for key in ("pts", "hr", "rbi") if key in columns]


def _pitching(counts: Mapping[str, int]) -> list[str]:
    figures = [f"{counts.get('w', 0)}–{counts.get('l', 0)}"]
    if outs := counts.get("outs"):
        figures.append(f"{OUTS_IN_NINE * counts.get('r', 0) / outs:.2f} RA/9")
    return figures


def _some_of(men: Sequence[str]) -> str:
    named = ", ".join(men[:_MOST_NAMED])
    if len(men) > _MOST_NAMED:
        return f"{named} and {len(men) - _MOST_NAMED} more"
    return named
