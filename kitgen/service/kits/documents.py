"""A kit's pieces as documents, from which its files and its previews are both made."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitgen.audit.charts import require_sound
from kitgen.baseball.teams import credits_of
from kitgen.compose import imprint
from kitgen.compose.booklet import BookletExtras, Passages, Worked, booklet
from kitgen.compose.cards import require_pictures
from kitgen.compose.sample_game import odds_parts, play_sample, sample_game
from kitgen.compose.scoresheets import Fixture
from kitgen.documents.blocks import Gap, Paragraph
from kitgen.documents.booklet import Booklet, Part
from kitgen.documents.pieces import Card, Deck, Sheet, Sheets
from kitgen.documents.setup import PrintSetup
from kitgen.engine.ballgame import Ballgame
from kitgen.rules.kit_schema import kit_spec
from kitgen.seasons.packet.fixtures import dated_fixture
from kitgen.service.kits.decks import kit_deck
from kitgen.service.kits.request import EXPORTS, PIECES, KitRequest
from kitgen.service.opening import with_look
from kitgen.service.printer.options import require_choice, setup_for
from kitgen.service.rated_game import RatedGame, open_selection

Document = Deck | Sheets | Booklet


@dataclass(frozen=True)
class ComposedKit:
    rated: RatedGame
    setup: PrintSetup
    documents: dict[str, Document]
    """By their files' names, without the .pdf."""


def compose_kit(request: KitRequest) -> ComposedKit:
    for piece in request.pieces:
        require_choice("pieces", piece, PIECES)
    for export in request.exports:
        require_choice("exports", export, EXPORTS)
    setup = setup_for(request.printing)
    rated = open_selection(request.selection)
    require_sound(rated.game, rated.playing)
    return ComposedKit(rated, with_look(setup, rated.game.rules), _documents(rated, request))


def compose_deck(request: KitRequest) -> tuple[ComposedKit, Deck]:
    """A kit of the cards alone, and its deck."""
    kit = compose_kit(replace(request, pieces=["cards"]))
    deck = kit.documents["cards"]
    assert isinstance(deck, Deck)
    return kit, deck


def _documents(rated: RatedGame, request: KitRequest) -> dict[str, Document]:
    paper, teams = rated.game.paper, rated.teams
    documents: dict[str, Document] = {}
    if "cards" in request.pieces:
        require_pictures(each.team for each in teams)
        documents["cards"] = imprint.dressed(kit_deck(rated, request), rated.game.rules)
    if "charts" in request.pieces:
        documents["charts"] = _one_file(rated, "charts", _chart_sheets(rated, request.with_odds))
    if "scoresheet" in request.pieces:
        documents["scoresheet"] = _one_file(rated, "scoresheet", paper.scoresheets(fixture_of(rated)))
    if "extras" in request.pieces:
        for name, extra in paper.extras(teams).items():
            if isinstance(extra, Deck):
                documents[name] = imprint.dressed(extra, rated.game.rules)
            else:
                documents[name] = _one_file(rated, name, extra)
    if "booklet" in request.pieces:
        documents["booklet"] = rule_booklet(rated, request.seed)
    return documents


def _chart_sheets(rated: RatedGame, with_odds: bool) -> list[Sheet]:
    """They end by naming any league whose runs the game misses."""
    sheets = list(rated.game.paper.chart_sheets(rated.teams, with_odds))
    if sheets and (cautions := rated.scoring_cautions()):
        sheets[-1] = replace(
            sheets[-1], blocks=(*sheets[-1].blocks, Gap(6), Paragraph(" ".join(cautions), "bold", size=9))
        )
    return sheets


def _one_file(rated: RatedGame, name: str, sheets: Sequence[Sheet]) -> Sheets:
    title = rated.game.rules.title
    credits = (*imprint.notice(rated.game.rules), *credits_of(each.team for each in rated.teams))
    return Sheets(f"{title} {name}", sheets, title, credits)


def fixture_of(rated: RatedGame) -> Fixture:
    """Tonight's game if two teams were named, and otherwise a blank."""
    if rated.real:
        return dated_fixture(rated.real, rated.sides(), rated.playing[1].league.name)
    if len(rated.teams) == 2:
        return Fixture(*rated.sides())
    return Fixture()


def rule_booklet(rated: RatedGame, seed: int | None) -> Booklet:
    game, frame = rated.game, rated.game.frame
    away, home = rated.sides()
    extras = game.paper.booklet_extras(away, home)
    worked = Worked()
    if kit_spec(game.rules).sample_game:
        played, seed = play_sample(frame, away, home, seed)
        worked = Worked(_sample_game(rated, extras, played), seed)
    if extras.with_odds:
        odds = game.odds(away, home)
        worked = replace(worked, odds=list(odds_parts(odds, away, home, game.rules.innings)), odds_assume=odds.assumes)
    passages = Passages(
        frame, extras, _first_to_meet(rated, away.lineup[0].batter.distinct_name, home.starter.distinct_name)
    )
    visitors, hosts = away.rated.team, home.rated.team
    edition = ""
    if len(rated.teams) == 2:
        edition = f"{visitors.title} at {hosts.title}"
    return booklet(passages, [visitors, hosts], worked, edition)


def _sample_game(rated: RatedGame, extras: BookletExtras, played: Ballgame) -> list[Part]:
    frame = rated.game.frame
    away, home = rated.sides()
    sheet = rated.game.paper.scoresheet(Fixture(away, home, played=played))
    if extras.sample:
        return list(extras.sample(played, sheet))
    return list(sample_game(played, frame, sheet))


def _first_to_meet(rated: RatedGame, batter: str, pitcher: str) -> list[Card]:
    """The cards that open the sample game: the home starter's and the lead-off man's, or else a team's."""
    visiting, hosting = (rated.game.paper.deck([team]).cards for team in rated.playing[:2])
    found = [card for card in hosting if (card.title, card.kind) == (pitcher, "pitcher")][:1]
    found += [card for card in visiting if (card.title, card.kind) == (batter, "batter")][:1]
    return found or list(visiting[:1])
