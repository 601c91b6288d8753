"""Takes a game from the Play screen into a scorebook, whole."""

from kitgen.engine.ballgame import Ballgame
from kitgen.errors import KitgenError
from kitgen.scorebook.book import Scorebook
from kitgen.scorebook.entering import described, require_unplayed
from kitgen.scorebook.kept import Kept
from kitgen.scorebook.playing import result_of
from kitgen.scorebook.values import BookGame
from kitgen.service.play.saved import read_game, resume
from kitgen.service.references import FileRef
from kitgen.service.scorebooks.opening import changing
from kitgen.service.scorebooks.recording import Change, recorded
from kitgen.service.workspace import Workspace


def record_played(file: FileRef, workspace: Workspace, name: str, number: int | None = None) -> Change:
    """`name` is a saved game's. With no number, it is the first of those two clubs' games still to be played."""
    table = resume(workspace, read_game(workspace, name))
    played = table.game
    if not played.finished:
        raise KitgenError("That game is not over. Finish it, and then record it.")
    with changing(file) as book:
        game = _first_unplayed(book, played) if number is None else book.game(number)
        if not _fits(book, game, played):
            text = f"Game {game.number} is {described(book, game)}, and that game was {_teams(played)}."
            raise KitgenError(f"{text} Choose another.", field="number")
        require_unplayed(book, game)
        rules = Kept(book).game.rules
        if played.rules.name != rules.name:
            raise KitgenError(f"That game was {played.rules.title}, and this scorebook is for {rules.title}.")
        notes = []
        if played.rules.options != rules.options:
            notes.append("That game was played with other options than the scorebook's.")
        return recorded(book, game, *result_of(played, game, table.frame.carry_over()), notes)


def _first_unplayed(book: Scorebook, played: Ballgame) -> BookGame:
    for game in book.in_order():
        if game.score is None and _fits(book, game, played):
            return game
    raise KitgenError(f"This scorebook has no game of {_teams(played)} still to be played.", field="number")


def _fits(book: Scorebook, game: BookGame, played: Ballgame) -> bool:
    first, second = played.away.rated.team.id, played.home.rated.team.id
    if game.clubs == (second, first):
        lineups = book.lineups(game.number)
        return bool(lineups and lineups.get("home_bats_first"))
    return game.clubs == (first, second)


def _teams(played: Ballgame) -> str:
    return f"{played.away.rated.team.title} at {played.home.rated.team.title}"
