"""A few cards of a deck as SVG, without drawing the rest."""

from collections.abc import Sequence

from kitgen.baseball.players import Player
from kitgen.baseball.teams import Team
from kitgen.documents.pieces import Card
from kitgen.service.kits.documents import compose_deck
from kitgen.service.kits.previews import preview_card
from kitgen.service.kits.request import KitRequest
from kitgen.service.results import Preview


def one_of_each_kind(request: KitRequest) -> dict[str, Preview]:
    """The first "batter" card, the first "pitcher" card and the first "team" card, as far as the game has them."""
    kit, deck = compose_deck(request)
    first: dict[str, Card] = {}
    for card in deck.cards or deck.blanks:
        first.setdefault(card.kind, card)
    return {kind: preview_card(card, deck, kit.setup, embed_fonts=False) for kind, card in first.items()}


def card_of(request: KitRequest, name: str, kind: str, namesakes_above: int) -> Preview | None:
    """That player's card, or else the card of the request's one team. None if the game gives a card to neither.

    `namesakes_above` is how many batters, or pitchers, of the same name come earlier in the team's file.
    """
    kit, deck = compose_deck(request)
    namesakes = _in_file_order(kit.rated.teams[0].team, name, kind)
    title = name
    if namesakes_above < len(namesakes):
        title = namesakes[namesakes_above].distinct_name
    own = [card for card in deck.cards if card.title == title]
    own.sort(key=lambda card: card.kind != kind)
    found = own or [card for card in deck.cards if card.kind == "team"]
    if not found:
        return None
    return preview_card(found[0], deck, kit.setup, embed_fonts=False)


def _in_file_order(team: Team, name: str, kind: str) -> list[Player]:
    """The players of that name. The team itself lists its lineup first."""
    players: Sequence[Player] = team.batters if kind == "batter" else team.pitchers
    return sorted((player for player in players if player.name == name), key=_line_in_file)


def _line_in_file(player: Player) -> int:
    if player.place is None:
        return 0
    return player.place.line or 0
