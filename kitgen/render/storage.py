"""Things to keep cards in: a divider for each club, and a tuck box."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from kitgen.documents.figures import Point
from kitgen.documents.pieces import INK, Card, Deck
from kitgen.documents.setup import PrintSetup
from kitgen.documents.stock import MM, Stock, paper_size, stock_for
from kitgen.errors import KitgenError, Message, Setting
from kitgen.render.layout.card_sheet import cut_guides, margin_notes, plan_grid, ruler, true_to_size
from kitgen.render.layout.context import Context, Layout
from kitgen.render.layout.emblem import LARGE_LOGO, Emblem, choose_emblem, club_logo
from kitgen.render.layout.lettering import ANY_NUMBER
from kitgen.render.palette import MUTED, RULE
from kitgen.render.pdf import Pdf
from kitgen.render.pen import Page, Paint, Pen
from kitgen.render.result import Rendered
from kitgen.wording import counted

_TAB = 26.0
_CARD_THICKNESS = 0.3 * MM
_SLACK = 1.5 * MM
_THINNEST_BOX = 8 * MM
_TUCK, _GLUE = 32.0, 26.0
_MARGIN = 20.0


class _BoxSize(NamedTuple):
    width: float
    height: float
    depth: float


def _clubs(deck: Deck) -> dict[str, list[Card]]:
    clubs: dict[str, list[Card]] = {}
    for card in deck.cards:
        without_a_club = card.title if card.kind == "team" else deck.title
        clubs.setdefault(card.club or without_a_club, []).append(card)
    return clubs or {deck.title: []}


def _color(cards: Sequence[Card]) -> str:
    colors = {card.color for card in cards}
    return colors.pop() if len(colors) == 1 else INK


def _own_emblem(context: Context, cards: Sequence[Card], usual: Emblem) -> Emblem:
    """The club's logo, if the cards all have the same one."""
    logos = {card.logo for card in cards}
    if len(logos) == 1 and (logo := logos.pop()):
        return club_logo(context, logo, LARGE_LOGO)
    return usual


def render_dividers(deck: Deck, setup: PrintSetup) -> Rendered:
    """Each is taller than the cards by a tab with the club's name."""
    stock = stock_for(deck.stock, setup)
    flat = replace(setup, backs=None, cut_lines=True)
    grid = plan_grid(Stock(f"{stock.name} divider", stock.width, stock.height + _TAB), flat)
    pdf = Pdf(f"{deck.title}: dividers")
    layout = Layout(pdf, setup)
    emblem = choose_emblem(pdf, setup.logo)
    faces = [
        _divider(layout.context(_color(cards)), club, cards, stock, emblem) for club, cards in _clubs(deck).items()
    ]
    around = cut_guides(pdf, grid, flat) + margin_notes(layout.context(INK), grid, deck.title, deck.credits)
    for first in range(0, len(faces), grid.count):
        marks = grid.filled(pdf, faces[first : first + grid.count])
        pdf.add_page(Page(true_to_size(pdf, marks + around, grid.page, setup), *grid.page))
    return pdf.finish(layout.notes)


def _divider(context: Context, club: str, cards: Sequence[Card], stock: Stock, emblem: Emblem) -> str:
    """Below the tab is the roster, if the club has players and there is room to list them all."""
    pen, width = context.pen, stock.width - 20
    emblem = _own_emblem(context, cards, emblem)
    name = context.fit(club, "display", 13, width, least=8, lines=2)
    marks = context.draw(name, stock.width / 2, name.centred_on(_TAB / 2 + 1), "center")
    marks += pen.box(10, _TAB, width, context.inking.name_bar, Paint(context.accent))
    roster, height = _roster(context, [card.title for card in cards if card.kind != "team"], width, stock.height - 18)
    marks += pen.moved(roster, 10, _TAB + 8)
    top = _TAB + 8 + height
    spare = stock.height + _TAB - 10 - top
    if spare > 36:
        marks += pen.moved(emblem(context, min(spare - 6, width * 0.6)), stock.width / 2, top + spare / 2)
    return marks


def _roster(context: Context, players: list[str], width: float, room: float) -> tuple[str, float]:
    columns = max(1, int(width / 70))
    rows = max(1, ceil(len(players) / columns))
    for size in (8.5, 7, 6):
        names = ["\n".join(players[first : first + rows]) for first in range(0, len(players), rows)]
        lists = [context.fit(text, "plain", size, width / columns - 3, least=size, lines=ANY_NUMBER) for text in names]
        height = max((listed.height for listed in lists), default=0)
        if height <= room:
            return "".join(
                context.draw(listed, i * width / columns, size) for i, listed in enumerate(lists)
            ), height + 4
    return "", 0


def render_tuck_boxes(deck: Deck, setup: PrintSetup) -> Rendered:
    """One box for the whole deck if that fits on a sheet, and otherwise one for each club."""
    page_width, page_height = page = paper_size(setup.paper, landscape=True)
    boxes = _boxes(deck, stock_for(deck.stock, setup), page)
    pdf = Pdf(f"{deck.title}: box")
    layout = Layout(pdf, setup)
    emblem = choose_emblem(pdf, setup.logo)
    for title, cards, size in boxes:
        context = layout.context(_color(cards))
        width, height, depth = size
        box = _net(pdf, size) + _box_faces(context, title, cards, size, _own_emblem(context, cards, emblem))
        box += pdf.moved(_box_advice(context, width), width + 2 * depth + 10, height + depth + 12)
        marks = pdf.moved(box, (page_width - _GLUE) / 2 - width - depth, (page_height - height) / 2)
        marks += pdf.moved(ruler(context), page_width - 310, 30)
        pdf.add_page(Page(true_to_size(pdf, marks, page, setup), *page))
    return pdf.finish(layout.notes)


def _boxes(deck: Deck, stock: Stock, page: tuple[float, float]) -> list[tuple[str, Sequence[Card], _BoxSize]]:
    """The title, cards and size of each. A box also holds a divider for each of its clubs."""
    width = min(stock.width, stock.height) + _SLACK
    height = max(stock.width, stock.height) + _SLACK
    deepest = min((page[0] - 2 * _MARGIN - _GLUE) / 2 - width, (page[1] - 2 * _MARGIN - height) / 2 - _TUCK)
    clubs = _clubs(deck)
    whole_deck = _depth(len(deck.cards) + len(clubs))
    if whole_deck <= deepest:
        return [(deck.title, deck.cards, _BoxSize(width, height, whole_deck))]
    if _depth(max(map(len, clubs.values())) + 1) > deepest:
        problem = f"A box for these {stock.name} cards does not fit on one sheet. Leave out "
        raise KitgenError(Message(problem, Setting("tuck_box", "the tuck box"), "."), field="tuck_box")
    return [(club, cards, _BoxSize(width, height, _depth(len(cards) + 1))) for club, cards in clubs.items()]


def _depth(cards: int) -> float:
    return max(_THINNEST_BOX, cards * _CARD_THICKNESS + _SLACK)


def _net(pen: Pen, size: _BoxSize) -> str:
    """Back, side, front, side and glue flap in a row, with a lid above and below the back."""
    width, height, depth = size
    front, side, end = width + depth, 2 * width + depth, 2 * (width + depth)
    flap = min(depth * 0.9, 30)

    def dust_flap(left: float) -> list[Point]:
        return [(left, 0), (left + 4, -flap), (left + depth - 4, -flap), (left + depth, 0)]

    reach = depth + _TUCK
    upper = [(0, 0), (0, -depth), (2, 10 - reach), (12, -reach), (width - 12, -reach), (width - 2, 10 - reach)]
    upper += [(width, -depth), *dust_flap(width), *dust_flap(side), (end + _GLUE, 8)]
    lower = [(x, height - y) for x, y in reversed(upper)]
    marks = pen.path([*upper, *lower], Paint(None, MUTED, 0.6), closed=True)
    folds: list[tuple[Point, Point]] = [((x, 0), (x, height)) for x in (width, front, side, end)]
    folds += [((a, y), (b, y)) for y in (0, height) for a, b in ((0, front), (side, end))]
    folds += [((0, y), (width, y)) for y in (-depth, height + depth)]
    return marks + "".join(pen.path(fold, Paint(None, RULE, 0.5, dashed=True)) for fold in folds)


def _box_faces(context: Context, title: str, cards: Sequence[Card], size: _BoxSize, emblem: Emblem) -> str:
    pen, (width, height, depth) = context.pen, size
    name = context.fit(title, "display", 20, width - 28, least=16, lines=4)
    picture = min(width * 0.65, height * 0.4)
    top = (height - picture - name.height - 30) / 2
    face = pen.moved(emblem(context, picture), width / 2, top + picture / 2)
    face += context.draw(name, width / 2, top + picture + 8 + name.size, "center")
    y = top + picture + name.height + 16
    face += pen.box(width / 2 - 14, y, 28, 1.5, Paint(context.accent))
    if cards:
        face += context.centred(counted(len(cards), "card"), "muted", 9, width / 2, y + 13, width - 20)
    marks = pen.moved(face, width + depth, 0)
    clubs = context.fit(
        "\n".join(dict.fromkeys(card.club for card in cards)), "plain", 10, width - 24, least=6, lines=ANY_NUMBER
    )
    if clubs.height < height - 30:
        marks += context.draw(clubs, width / 2, clubs.centred_on(height / 2), "center")

    def edge(length: float) -> str:
        words = context.fit(title, "display", min(13, depth * 0.45), length - 16, least=7, lines=2)
        return context.draw(words, 0, words.centred_on(0), "center")

    for x in (width + depth / 2, 2 * width + 1.5 * depth):
        marks += pen.turned(edge(height), x, height / 2, -90)
    glue = context.centred("Glue", "muted", 7, 0, 0, height)
    marks += pen.turned(glue, 2 * (width + depth) + _GLUE / 2, height / 2, -90)
    return marks + pen.turned(edge(width), width / 2, -depth / 2, 180)


def _box_advice(context: Context, width: float) -> str:
    words = "Cut on the solid line and fold on the dashes. Glue the flap inside the back, then tuck in both ends."
    return context.draw(context.fit(words, "muted", 7, width, least=7, lines=4), 0, 0)
