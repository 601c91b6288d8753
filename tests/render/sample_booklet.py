"""A small booklet with one of everything in it."""

from kitgen.documents.blocks import Beside, Cell, Column, Faces, Heading, Paragraph, Row, Span, Table
from kitgen.documents.booklet import (
    Booklet,
    Chapter,
    PlayByPlay,
    Prose,
    Rule,
    ShownCards,
    ShownRoll,
    ShownSheet,
    ShownTurn,
    Terms,
)
from kitgen.documents.figures import Bases, Die, ScoringDiamond
from kitgen.documents.pieces import Card, Sheet

WORDS = "The batter's card says which faces of the die are hits, and the *pitcher's* card which let him **swing**. "


def chart(rows, heading="Result", word="Outcome"):
    columns = (Column("Roll", 40, align="center", style="bold"), Column(heading, flex=1), Column("", 24))
    body = (Row((str(n), f"{word} {n}", Cell(icon=Bases(frozenset({n % 4 + 1}))))) for n in range(1, rows + 1))
    return Table(columns, tuple(body))


def card(name):
    blocks = (Faces((1, 2, 3, 4, 5, 6), frozenset({1, 2}), "Swing", "Hit on 1–2"), chart(5, word="Hit"))
    return Card(name, "Harbor Otters", "SS", color="#c8470c", blocks=blocks, stats=(("AVG", ".275"),))


def scoresheet(landscape=False):
    innings = (Column(str(n), 22, 1, "center", boxed=True, icon=ScoringDiamond()) for n in range(1, 10))
    rows = (Row((f"Batter {n}", Cell("1B", "written", icon=ScoringDiamond(n % 5)))) for n in range(1, 10))
    grid = Table((Column("Batter", 80), *innings), tuple(rows), "ruled", row_height=22)
    return Sheet("Otters at Millers", (Heading("Otters", level=1), grid), landscape=landscape)


def inning(name):
    rolls = (ShownRoll("Pitch", (Die(2),), "swing"), ShownRoll("Hit", (Die(3), Die(5, color="red")), "8, single"))
    turns = tuple(ShownTurn(name, rolls, "Singles to left.", frozenset({1}), f"{n % 3} out") for n in range(6))
    return PlayByPlay("Top of the first", turns, "2 runs, 3 hits")


def one_of_everything(name="Ines Calder"):
    terms = Terms((("Dice", "Two, with six sides."), ("A pencil", WORDS)))
    rules = tuple(Rule(f"Step {letter}", WORDS * 3, "Optional" * (letter == "B")) for letter in "ABCDEFG")
    note = Paragraph((Span("Ties ", "bold"), Span("go on", underline=True)))
    return Booklet(
        "Porch Ball",
        "Nine innings with two dice and a pencil",
        (
            Chapter("What you need", (Prose(WORDS * 4 + "\n\n- One thing\n- Another\n\n> " + WORDS), terms)),
            Chapter("The rules", (*rules, ShownCards((card(name), card("Bo Fox")), "Two cards, at true size."))),
            Chapter("The charts", (Heading("Long chart", "d100", "Read down"), chart(50, "What happens"), note)),
            Chapter("A sample game", (inning(name), ShownSheet(scoresheet())), new_page=True),
        ),
        Chapter("Quick reference", (Rule("Pitch", "Roll one die."), Beside(((chart(6),), (chart(4),))))),
        edition="Harbor Otters at Mill Town Millers",
        cover_dice=(Die(5), Die(3, color="red"), Die(7, 10, "accent")),
        color="#14305a",
    )
