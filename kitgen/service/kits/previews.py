"""A kit's pages as SVG, from the very layout that is printed."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.documents.pieces import Card, Deck, Sheets
from kitgen.documents.setup import PrintSetup
from kitgen.render.svg import card_svg, deck_svg, font_css, sheets_svg
from kitgen.render.svg_pen import TEXT_STYLE
from kitgen.service.kits.documents import compose_deck, compose_kit
from kitgen.service.kits.request import KitRequest
from kitgen.service.opening import open_game, with_look
from kitgen.service.printer.options import setup_for
from kitgen.service.results import Preview

PREVIEW_STYLE = TEXT_STYLE
"""The one `style` attribute in a preview, which a page's content policy must allow."""


def preview_kit(request: KitRequest, *, embed_fonts: bool = True) -> Sequence[Preview]:
    """Each piece that was asked for, bar the booklet, which is typeset as a PDF alone.

    Without `embed_fonts` the pages are far smaller, and must be shown inline beside `preview_fonts`.
    """
    kit = compose_kit(replace(request, pieces=[piece for piece in request.pieces if piece != "booklet"]))
    previews = []
    for name, document in kit.documents.items():
        if isinstance(document, Deck):
            drawn = deck_svg(document, kit.setup, embed_fonts=embed_fonts)
        else:
            assert isinstance(document, Sheets)
            drawn = sheets_svg(document, kit.setup, embed_fonts=embed_fonts)
        previews.append(Preview(name, drawn.pages, [*kit.rated.notes(), *getattr(document, "notes", ()), *drawn.notes]))
    return previews


def preview_booklet(request: KitRequest) -> Preview:
    """Pictures of the printed booklet's own pages."""
    from kitgen.render.page_pictures import pages_as_svg
    from kitgen.service.kits.printing import print_kit

    output = print_kit(replace(request, pieces=["booklet"]))
    return Preview("booklet", pages_as_svg(output.files["booklet.pdf"]), output.notes)


def piece_names(request: KitRequest) -> list[str]:
    """The game's pieces beyond the usual four, by their files' names without the .pdf."""
    game = open_game(request.selection.game, request.selection.options)
    return list(game.paper.extras(()))


def preview_cards(request: KitRequest, *, embed_fonts: bool = True) -> Sequence[Preview]:
    """Each card by itself, named for its player: the front, and then the back if it has one."""
    kit, deck = compose_deck(request)
    return [preview_card(card, deck, kit.setup, embed_fonts=embed_fonts) for card in deck.cards or deck.blanks]


def preview_card(card: Card, deck: Deck, setup: PrintSetup, *, embed_fonts: bool) -> Preview:
    drawn = card_svg(card, setup, deck.stock, embed_fonts=embed_fonts)
    return Preview(card.title, drawn.pages, drawn.notes)


def usual_fonts() -> str:
    """A style sheet with the bundled fonts."""
    return font_css(PrintSetup())


def preview_fonts(request: KitRequest) -> str:
    """A style sheet with every font that the request's previews might use."""
    game = open_game(request.selection.game, request.selection.options)
    return font_css(with_look(setup_for(request.printing), game.rules))
