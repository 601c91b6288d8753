"""Who plays in a game, and who else could: what a user needs in order to choose starters and lineups."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kitgen.baseball.players import Player
from kitgen.compose.plain_rules import dice_needed
from kitgen.engine.ballgame import Side
from kitgen.service.rated_game import RatedGame, open_matchup
from kitgen.service.real_games import RealGameListing, real_games_between
from kitgen.service.references import LineupChoice, Selection
from kitgen.service.sides import in_chosen_order, player_key, slot_key


@dataclass(frozen=True)
class PlayerListing:
    key: str
    name: str
    """As on his card, so that teammates of one name differ."""


@dataclass(frozen=True)
class PlaceListing:
    """One place in a batting order."""

    usual: PlayerListing
    playing: PlayerListing
    position: str


@dataclass(frozen=True)
class SideListing:
    title: str
    everyday_name: str
    color: str
    starter: PlayerListing
    starters: Sequence[PlayerListing]
    """The first starts unless another is chosen. Empty in a game where it makes no difference who pitches."""
    order: Sequence[PlaceListing]
    """Empty in a game with no batting order."""
    bench: Sequence[PlayerListing]


@dataclass(frozen=True)
class MatchupListing:
    away: SideListing
    home: SideListing
    dice: str
    """What to fetch, in words."""
    innings: int
    cautions: Sequence[str]
    notes: Sequence[str]
    """Those that are not among the cautions."""
    real_games: Sequence[RealGameListing]
    """Those that the two clubs played in the home club's park."""
    real_games_away: int
    """How many more they played in the visitors'."""


def describe_matchup(selection: Selection) -> MatchupListing:
    rated = open_matchup(selection)
    frame = rated.game.frame
    away, home = rated.visitors_and_hosts()
    cautions = rated.cautions()
    return MatchupListing(
        away=_side_listing(rated, "away", away, rated.away),
        home=_side_listing(rated, "home", home, rated.home),
        dice=dice_needed(frame),
        innings=rated.game.rules.innings,
        cautions=cautions,
        notes=[note for note in rated.notes() if note not in cautions],
        real_games=real_games_between(away.rated.entry, home.rated.entry),
        real_games_away=len(real_games_between(home.rated.entry, away.rated.entry)),
    )


def _side_listing(rated: RatedGame, name: Literal["away", "home"], side: Side, choice: LineupChoice) -> SideListing:
    team, frame = side.rated.team, rated.game.frame
    usual = rated.side(name, LineupChoice(choice.starter))
    order = []
    if frame.HAS_BATTING_ORDER:
        for slot, filled in zip(in_chosen_order(usual, choice), side.lineup, strict=True):
            regular = PlayerListing(slot_key(slot), slot.batter.distinct_name)
            order.append(PlaceListing(regular, _listing(filled.batter), slot.position))
    starters = []
    if rated.game.rater.RATES_TEAMS:
        unchosen = rated.side(name, LineupChoice()).starter
        starters = list(map(_listing, dict.fromkeys([unchosen, *side.rated.roster.starters, side.starter])))
    return SideListing(
        title=team.title,
        everyday_name=team.everyday_name,
        color=team.color,
        starter=_listing(side.starter),
        starters=starters,
        order=order,
        bench=list(map(_listing, usual.bench)),
    )


def _listing(player: Player) -> PlayerListing:
    return PlayerListing(player_key(player), player.distinct_name)
