"""Credits for cards that have no sheet around them: at the foot of each, or else on a card of their own."""

from dataclasses import replace

from kitgen.documents.pieces import INK, Card, Deck
from kitgen.documents.stock import Stock, stock_for
from kitgen.render.layout.card_front import draw_front, writing_area
from kitgen.render.layout.card_head import draw_head
from kitgen.render.layout.context import Layout
from kitgen.render.layout.lettering import ANY_NUMBER, LEADING

_SIZE = 8.5
_LONGEST_FOOTNOTE = 120


def with_credits_on_each_card(layout: Layout, deck: Deck) -> Deck:
    """They leave the deck for its cards' footers, unless they are long or would crowd any card."""
    footnote = " ".join(deck.credits)
    if not deck.cards or not 0 < len(footnote) <= _LONGEST_FOOTNOTE:
        return deck
    cards = [replace(card, footer="  ·  ".join(filter(None, (card.footer, footnote)))) for card in deck.cards]
    stock = stock_for(deck.stock, layout.setup)
    if not all(draw_front(layout, card, stock) for card in cards):
        return deck
    return replace(deck, cards=tuple(cards), credits=())


def draw_credit_cards(layout: Layout, deck: Deck, stock: Stock) -> list[str]:
    """As many as the credits fill: as a rule one, and none for a deck without credits."""
    if not deck.credits:
        return []
    pen, context = layout.pen, layout.context(INK, on_card=True)
    card = Card("Credits", deck.title)
    area = writing_area(card, stock)
    head, top = draw_head(context, card, area.width, area.head_scale)
    words = context.fit("\n\n".join(deck.credits), "plain", _SIZE, area.width, least=_SIZE, lines=ANY_NUMBER)
    lines_a_card = max(1, int((area.height - top) / (words.size * LEADING)))
    faces = []
    for first in range(0, len(words.lines), lines_a_card):
        some = replace(words, lines=words.lines[first : first + lines_a_card])
        faces.append(pen.turned(head + context.draw(some, 0, top + words.size), area.left, area.top, scale=area.zoom))
    return faces
