"""A deck as a PDF of sheets to cut up."""

from itertools import cycle, islice

from kitgen.documents.pieces import INK, Card, Deck
from kitgen.documents.setup import PrintSetup
from kitgen.documents.stock import STOCKS, Stock, find_stock
from kitgen.errors import KitgenError
from kitgen.render.card_front import draw_front
from kitgen.render.card_sheet import cut_guides, margin_notes, plan_grid
from kitgen.render.pdf import Pdf
from kitgen.render.press import Press
from kitgen.render.result import Rendered


def render_deck(deck: Deck, setup: PrintSetup) -> Rendered:
    stock = find_stock(setup.stock or deck.stock)
    grid = plan_grid(stock, setup)
    pdf = Pdf(deck.title)
    press = Press(pdf, setup)
    spare = -len(deck.cards) % grid.count if deck.cards else grid.count
    cards = [*deck.cards, *islice(cycle(deck.blanks), spare)]
    fronts = draw_fronts(press, cards, stock)
    around = pdf.shared(cut_guides(pdf, grid, setup) + margin_notes(press.frame(INK), grid, deck.title, deck.credits))
    for first in range(0, max(1, len(cards)), grid.count):
        marks = "".join(pdf.moved(front, *grid.corner(i)) for i, front in enumerate(fronts[first : first + grid.count]))
        pdf.add_page(marks + around, *grid.page)
    return Rendered(pdf.finish(), tuple(press.notes), pdf.pages)


def draw_fronts(press: Press, cards: list[Card], stock: Stock) -> list[str]:
    """Refuses a stock on which any card would be illegible, and names the smallest that would serve."""
    fronts = [draw_front(press, card, stock) for card in cards]
    failed = [card for card, front in zip(cards, fronts, strict=True) if front is None]
    if not failed:
        return [front or "" for front in fronts]
    by_size = sorted(STOCKS.values(), key=lambda other: (other.name != "poker", other.width * other.height))
    works = next((other for other in by_size if all(draw_front(press, card, other) for card in cards)), None)
    who = f"The card for {failed[0].title}" if failed[0].title else "The blank card"
    others = f" and {len(failed) - 1} more" if len(failed) > 1 else ""
    advice = f"Use --stock {works.name}." if works else "Put less on it, or try a larger size such as --stock 7x10in."
    raise KitgenError(f"{who}{others} cannot stay legible on {stock.name} stock. {advice}")
