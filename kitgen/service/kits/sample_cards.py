"""A few cards of a deck as SVG, without drawing the rest."""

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


def card_of(request: KitRequest, title: str, kind: str) -> Preview | None:
    """The player's card of that title, or else the team's. None if the game gives a card to neither."""
    kit, deck = compose_deck(request)
    own = [card for card in deck.cards if card.title == title]
    own.sort(key=lambda card: card.kind != kind)
    found = own or [card for card in deck.cards if card.kind == "team"]
    if not found:
        return None
    return preview_card(found[0], deck, kit.setup, embed_fonts=False)
