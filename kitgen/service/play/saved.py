"""Games at the table, kept as one small file each in the workspace."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from kitgen.errors import KitgenError, Place
from kitgen.files import safe_name, write_files
from kitgen.service import deleting
from kitgen.service.play import fingerprint
from kitgen.service.play.narration import box_score
from kitgen.service.play.record import GameRecord, record_of
from kitgen.service.play.steps import SideName
from kitgen.service.play.table import Action, Table
from kitgen.service.rated_game import open_matchup
from kitgen.service.references import FileRef, GameRef, LineupChoice, Reference, Selection, TeamRef
from kitgen.service.results import TextTable
from kitgen.service.scorebooks.meeting import BookedMatchup, open_meeting
from kitgen.service.scorebooks.shelf import book_file
from kitgen.service.workspace import Workspace

FORMAT_VERSION = 1
FOLDER = "played"


@dataclass(frozen=True)
class SavedReference:
    name: str
    own: bool = False
    """The name is a path in the workspace. Otherwise it is bundled."""


@dataclass(frozen=True)
class Booking:
    """A game of one of the workspace's scorebooks."""

    scorebook: str
    number: int


@dataclass(frozen=True)
class Setup:
    game: SavedReference
    teams: tuple[SavedReference, SavedReference]
    managed: tuple[SideName, ...]
    options: Mapping[str, str] = field(default_factory=dict)
    away: LineupChoice = field(default_factory=LineupChoice)
    home: LineupChoice = field(default_factory=LineupChoice)
    on: str = ""
    """The day of the real game that it replays, if any."""
    booking: Booking | None = None
    """With one, the rules, the ratings and the lineups are the scorebook's own."""

    def selection(self, workspace: Workspace) -> Selection:
        def within(source: SavedReference) -> Path | None:
            return workspace.folder if source.own else None

        teams = [TeamRef(team.name, within(team)) for team in self.teams]
        game = GameRef(self.game.name, within(self.game))
        return Selection(game, teams, self.options, self.away, self.home, on=self.on)


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """All but `setup` and `actions` is a note of how it stood, which outlasts any change to its teams or rules."""

    kitgen_game: int
    """The version of this format."""
    title: str
    score: str
    stage: str
    """Top of the 3rd, or Final."""
    played_at: datetime
    setup: Setup
    cards_fingerprint: str
    play_fingerprint: str
    actions: tuple[Action, ...]
    box_score: tuple[TextTable, ...]
    record: GameRecord | None = None
    """The whole game, once it is over."""


_FILE = TypeAdapter(SavedGame)


def setup_for(selection: Selection, managed: Sequence[SideName]) -> Setup:
    def source(reference: Reference) -> SavedReference:
        return SavedReference(reference.name, own=not reference.is_bundled)

    away, home = map(source, selection.teams)
    return Setup(
        source(selection.game),
        (away, home),
        tuple(managed),
        selection.options,
        selection.away,
        selection.home,
        selection.on,
    )


def begin_booked(workspace: Workspace, booking: Booking) -> str:
    """The name of the saved game in which it is played: the one under way, or else a new one."""
    for name, game in saved_games(workspace).items():
        if game and game.setup.booking == booking and not game.record:
            with suppress(KitgenError):
                resume(workspace, game)
                return name
    matchup = _booked(workspace, booking)
    away, home = (SavedReference(rated.team.id) for rated in matchup.teams)
    setup = Setup(SavedReference(matchup.game.rules.name), (away, home), matchup.managed, booking=booking)
    return keep(workspace, setup, Table(matchup, setup.managed, ()))


def _booked(workspace: Workspace, booking: Booking) -> BookedMatchup:
    return open_meeting(book_file(workspace, booking.scorebook), booking.number)


def set_table(workspace: Workspace, setup: Setup, actions: Sequence[Action] = ()) -> Table:
    """With the teams and the rules as they are today."""
    if setup.booking:
        return Table(_booked(workspace, setup.booking), setup.managed, actions)
    return Table(open_matchup(setup.selection(workspace)), setup.managed, actions)


def is_as_saved(table: Table, saved: SavedGame) -> bool:
    return has_same_plays(table, saved) and fingerprint.of_the_cards(table.game) == saved.cards_fingerprint


def has_same_plays(table: Table, saved: SavedGame) -> bool:
    return fingerprint.of_the_play(table.game) == saved.play_fingerprint


def resume(workspace: Workspace, saved: SavedGame) -> Table:
    """The game as it was left. A finished one has its whole `Ballgame`, as `game`."""
    table = set_table(workspace, saved.setup, saved.actions)
    if not is_as_saved(table, saved):
        raise KitgenError("a team or the rules have changed since this game was saved, so it cannot go on as it was.")
    return table


def without_unused(table: Table) -> Table:
    """Under changed rules, a game's old dice may stop fitting. This is the game up to the last action that fits."""
    fitting, faces = [], 0
    for action in table.actions:
        if faces + len(action.dice) > table.faces_used:
            break
        faces += len(action.dice)
        fitting.append(action)
    return Table(table.rated, table.managed, fitting)


def keep(workspace: Workspace, setup: Setup, table: Table, name: str = "") -> str:
    """Returns its name. Without one, it is a new file."""
    game = table.game
    away, home = game.away.rated.team, game.home.rated.team
    saved = SavedGame(
        kitgen_game=FORMAT_VERSION,
        title=game.rules.title,
        score=f"{away.label} {game.away.runs}, {home.label} {game.home.runs}",
        stage=table.stage,
        played_at=datetime.now().astimezone(),
        setup=setup,
        cards_fingerprint=fingerprint.of_the_cards(game),
        play_fingerprint=fingerprint.of_the_play(game),
        actions=tuple(table.actions),
        box_score=tuple(box_score(game, table.frame)),
    )
    if game.finished:
        saved = replace(saved, record=record_of(game, table.frame, seed=None))
    name = name or _free_name(workspace, safe_name(f"{saved.played_at:%Y-%m-%d} {away.short} at {home.short}"))
    write_files({_file(workspace, name).path(): _FILE.dump_json(saved, exclude_defaults=True)})
    return name


def read_game(workspace: Workspace, name: str) -> SavedGame:
    path = _file(workspace, name).path()
    place = Place(str(path))
    try:
        content = json.loads(path.read_bytes())
    except FileNotFoundError:
        raise KitgenError("there is no such saved game. It may have been deleted.", place) from None
    except (OSError, ValueError, RecursionError):
        raise KitgenError("is damaged, or is not a saved game. Put back a copy, or delete it.", place) from None
    if isinstance(content, dict) and content.get("kitgen_game", FORMAT_VERSION) != FORMAT_VERSION:
        raise KitgenError("was saved by a newer kitgen. Upgrade kitgen to open it.", place)
    try:
        return _FILE.validate_python(content)
    except ValidationError:
        raise KitgenError("is damaged, or is not a saved game. Put back a copy, or delete it.", place) from None


def saved_games(workspace: Workspace) -> dict[str, SavedGame | None]:
    """By name, the latest first. One that cannot be read is None, and comes last."""
    readable, damaged = {}, []
    for path in workspace.file(FOLDER).path().glob("*.json"):
        try:
            readable[path.stem] = read_game(workspace, path.stem)
        except KitgenError:
            damaged.append(path.stem)
    latest_first = sorted(readable, key=lambda name: readable[name].played_at.timestamp(), reverse=True)
    return {name: readable.get(name) for name in (*latest_first, *sorted(damaged))}


def delete_game(workspace: Workspace, name: str) -> deleting.Deleted:
    title = name
    with suppress(KitgenError):
        title = read_game(workspace, name).score
    return deleting.delete(workspace, _file(workspace, name), FOLDER, title)


def _file(workspace: Workspace, name: str) -> FileRef:
    if "/" in name or "\\" in name:
        raise KitgenError(f'there is no saved game called "{name}".')
    return workspace.file(f"{FOLDER}/{name}.json")


def _free_name(workspace: Workspace, stem: str) -> str:
    names = (f"{stem}-{number}" for number in count(1))
    return next(name for name in names if not _file(workspace, name).path().exists())
