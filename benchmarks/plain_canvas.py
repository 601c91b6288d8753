"""The yardstick for packets: scoresheets drawn the obvious way, with ReportLab's canvas at its defaults.

Each page rules its own grids, draws 216 diamonds and places about 210 strings, one call apiece. It reads no data and
rates nobody. Do not tune it: its worth is that it stays the same.

    python benchmarks/plain_canvas.py PAGES OUT.pdf
    python benchmarks/plain_canvas.py --quick
"""

import sys
from io import BytesIO
from itertools import accumulate, pairwise
from random import Random

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

GIVEN_NAMES = ("Ada", "Ramón", "Wes", "Lou", "Iván", "Teddy", "Marcus", "Joaquín", "Hal", "Noriko", "Dutch", "Emmett")
SURNAMES = ("Acuña", "Birdsall", "Crowe", "D'Amico", "Esterhazy", "Ibáñez", "Kemp", "Lindgren", "Moss", "Thibodeaux")
POSITIONS = ("SS", "CF", "1B", "RF", "3B", "DH", "LF", "C", "2B")
BATTING_HEADINGS = ("Batter", "Pos", "OBAG", "SLUG", "ON", "SPT")
PITCHING_HEADINGS = ("Pitcher", "PG", "KG", "BFP", "T")
INNINGS = 12
BOX = 26
BATTING_EDGES = list(accumulate([32, 92, 24, 24, 24, 22, 22] + [BOX] * (INNINGS + 1)))
PITCHING_EDGES = list(accumulate([32, 116, 24, 24, 22, 22] + [BOX] * 6))


def somebody(dice: Random) -> str:
    return f"{dice.choice(GIVEN_NAMES)} {dice.choice(SURNAMES)}"


def club(number: int, dice: Random) -> tuple[str, list[tuple[str, int, int]], list[list[str]]]:
    batters = [(somebody(dice), dice.randrange(24, 44), dice.randrange(30, 62)) for _ in range(13)]
    pitchers = [[somebody(dice), *(str(dice.randrange(top)) for top in (100, 7, 33)), "R"] for _ in range(12)]
    return f"{dice.choice(SURNAMES)} Heights Nine {number}", batters, pitchers


def draw_row(canvas: Canvas, edges: list[int], baseline: float, texts: list[str]) -> None:
    canvas.drawString(edges[0] + 2, baseline, texts[0])
    for text, (left, right) in zip(texts[1:], pairwise(edges[1:]), strict=False):
        canvas.drawCentredString((left + right) / 2, baseline, text)


def draw_diamond(canvas: Canvas, x: float, y: float) -> None:
    outline = canvas.beginPath()
    outline.moveTo(x - 7, y)
    outline.lineTo(x, y + 7)
    outline.lineTo(x + 7, y)
    outline.lineTo(x, y - 7)
    outline.close()
    canvas.drawPath(outline)


def draw_side(canvas: Canvas, top: int, batting: list[list[str]], pitching: list[list[str]]) -> None:
    rules = [top, *range(top - 14, top - 15 - 9 * BOX, -BOX)]
    lower_rules = list(range(rules[-1] - 6, rules[-1] - 63, -14))
    canvas.setLineWidth(0.5)
    canvas.grid(BATTING_EDGES, rules)
    canvas.grid(PITCHING_EDGES, lower_rules)
    canvas.setStrokeGray(0.6)
    for floor in rules[2:]:
        for left in BATTING_EDGES[6 : 6 + INNINGS]:
            draw_diamond(canvas, left + BOX // 2, floor + BOX // 2)
    canvas.setStrokeGray(0)
    canvas.setFont("Plain", 7)
    draw_row(canvas, BATTING_EDGES, top - 10, [*BATTING_HEADINGS, *(str(n + 1) for n in range(INNINGS)), "Pts"])
    draw_row(canvas, PITCHING_EDGES, lower_rules[0] - 10, [*PITCHING_HEADINGS, "IP", "H", "R", "ER", "BB", "SO"])
    canvas.setFont("Plain", 8)
    for floor, texts in zip(rules[2:], batting, strict=True):
        draw_row(canvas, BATTING_EDGES, floor + 10, texts)
    for floor, texts in zip(lower_rules[2:], pitching, strict=True):
        draw_row(canvas, PITCHING_EDGES, floor + 4, texts)


def draw_packet(pages: int, path: str | BytesIO) -> None:
    dice = Random(0)
    clubs = [club(number, dice) for number in range(1, 31)]
    registerFont(TTFont("Plain", "Vera.ttf"))
    canvas = Canvas(path, pagesize=(612, 792))
    for page in range(pages):
        day, first_of_day = f"Day {page // 15 + 1}", page % 15 == 0
        if first_of_day:
            canvas.bookmarkPage(day)
            canvas.addOutlineEntry(day, day)
        away, home = dice.sample(clubs, 2)
        canvas.setFont("Plain", 14)
        canvas.drawString(32, 756, f"{away[0]} at {home[0]}")
        canvas.setFont("Plain", 8)
        facts = (
            day,
            f"Game {page + 1}",
            "Riverside Park",
            "Runs table 9",
            "Invented League",
            "Day",
            f"Page {page + 1}",
        )
        for column, fact in enumerate(facts):
            canvas.drawString(32 + 80 * column, 740, fact)
        for top, (name, batters, pitchers) in ((712, away), (372, home)):
            grade = dice.randrange(10)
            canvas.drawString(32, top + 4, name)
            canvas.drawString(240, top + 4, f"PG {grade} today")
            batting = [
                [man, position, str(obag), str(slug), str((obag + grade) // 10), str((slug + grade) // 10)]
                for (man, obag, slug), position in zip(dice.sample(batters, 9), POSITIONS, strict=True)
            ]
            draw_side(canvas, top, batting, dice.sample(pitchers, 3))
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    if sys.argv[1:] == ["--quick"]:
        draw_packet(15, BytesIO())
    elif len(sys.argv) == 3:
        draw_packet(int(sys.argv[1]), sys.argv[2])
    else:
        sys.exit(__doc__)
