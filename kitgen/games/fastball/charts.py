"""The chart pages. Every figure on them comes from the code that plays the game."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil

from kitgen.baseball.stats import BATTING, format_number
from kitgen.compose.rating_phrases import statistic_words
from kitgen.documents.blocks import Beside, Block, Cell, Column, Gap, Heading, Paragraph, Row, Table
from kitgen.documents.pieces import Sheet
from kitgen.frames.points.paper.pages import runs_chart
from kitgen.games.fastball.extras import homer_totals
from kitgen.games.fastball.frame import FastballFrame
from kitgen.games.fastball.spec import Formulas, RatingFormula
from kitgen.games.fastball.sums import printed, span_words
from kitgen.rules.dice import parse_dice
from kitgen.rules.ratings import Rating
from kitgen.wording import ordinal, signed, spelled

_GRADES = range(-3, 15)
_RESULTS = range(11)
_EXAMPLE_GAP = 26
_HOMER_COLUMNS = 5


def _note(text: str) -> Paragraph:
    return Paragraph(text, "muted", size=9)


def _across(rows: Sequence[tuple[str, Iterable[str]]], width: float = 56, size: float = 10.5) -> Table:
    """A chart laid on its side: the first row is what you look up."""
    (label, keys), *rest = rows
    top = Row((Cell(label, shaded=True), *(Cell(key, "bold", shaded=True) for key in keys)))
    columns = (Column(width=width, style="muted", size=8.5), *[Column(flex=1, align="center")] * (len(top.cells) - 1))
    return Table(
        columns, (top, *(Row((label, *cells)) for label, cells in rest)), look="bare", size=size, row_height=size + 4.5
    )


def safe_chart(frame: FastballFrame, with_odds: bool = False) -> Table:
    die, ons = frame.sums.die, range(frame.spec.most_on + 1)
    rows = [("ON", list(map(str, ons))), ("Safe on", [die.describe(frame.safe_faces(on)) or "never" for on in ons])]
    if with_odds:
        rows.append(("Chance", [f"{float(die.chance(frame.safe_faces(on))):.0%}" for on in ons]))
    return _across(rows, width=38)


def lookup_chart(frame: FastballFrame) -> Table:
    tens = frame.spec.tens
    columns = (
        Column("Grade", 34, align="center", style="bold", size=11),
        *(
            Column(str(result), flex=1, align="center", group="OBAG or SLUG that gives an ON or SPT of")
            for result in _RESULTS
        ),
    )
    rows = []
    for grade in _GRADES:
        rows.append(Row((printed(grade), *(_ratings_that_give(result, grade, tens) for result in _RESULTS))))
    return Table(columns, tuple(rows), size=10.5, row_height=14.4, max_row_height=20)


def _ratings_that_give(result: int, grade: int, tens: int) -> str:
    lowest = max(result * tens - grade, 0)
    if result == 0:
        lowest = 0  # A sum below zero gives 0 too.
    ratings = range(lowest, (result + 1) * tens - grade)
    if not ratings:
        return "–"
    return span_words(ratings)


def relief_chart(frame: FastballFrame) -> Table:
    step = frame.spec.relief_step
    columns = (
        Column("Gap", 62, flex=0.6, style="bold"),
        Column("Such as", 34, flex=0.5, align="center"),
        Column("Roll under", 42, flex=0.5, align="center"),
        Column("If under", 36, flex=0.5, align="center", style="bold"),
        Column("If not", 30, flex=0.5, align="center"),
    )
    rows = []
    for sure, sign in ((1, -1), (0, -1), (0, 1), (1, 1)):
        low, high = sign * max(sure * step, 1), sign * (sure * step + step - 1)
        under, over = frame.sums.relief_steps(high, 0), frame.sums.relief_steps(high, step - 1)
        size = _EXAMPLE_GAP % step
        example = signed(sign * (sure * step + size))
        rows.append(Row((f"{signed(low)} to {signed(high)}", example, str(size), signed(under), signed(over))))
    return Table(columns, tuple(rows), size=10, row_height=16)


def _penalty_chart(label: str, first: int) -> Table:
    penalties = range(1, 6)
    counts = [ordinal(first + penalty - 1) for penalty in penalties]
    return _across([(label, counts), ("ON and SPT", map(signed, penalties))], width=64)


def shelling_blocks(frame: FastballFrame) -> list[Block]:
    if not frame.spec.shelling.used:
        return []
    return [_penalty_chart("Run allowed", first=frame.spec.shelling.from_run)]


def fatigue_blocks(frame: FastballFrame) -> list[Block]:
    if not frame.spec.fatigue.used:
        return []
    return [_penalty_chart("Safe, once tired", first=1)]


def penalty_blocks(frame: FastballFrame) -> list[Block]:
    blocks = shelling_blocks(frame)
    if blocks:
        blocks.append(Gap(4))
    return blocks + fatigue_blocks(frame)


def _penalty_note(frame: FastballFrame) -> str:
    spec = frame.spec
    sentences = []
    if spec.fatigue.used:
        sentences += [
            f"Tiring starts after BFP + {spec.fatigue.grace} batters; a starter's BFP is at least {spec.spot_start}.",
            "Runners do not count during a shutout.",
        ]
        if spec.shelling.used:
            sentences.append("The two penalties add.")
    return " ".join([*sentences, "A new pitcher starts clean."])


def _playing_page(frame: FastballFrame, with_odds: bool) -> list[Block]:
    spec = frame.spec
    relief: tuple[Block, ...] = (
        Heading("Relievers", f"two dice, 00–99; {spec.colors[0]} is the tens"),
        relief_chart(frame),
        _note(
            "The gap is the reliever's PG less the starter's. Try to roll under its last two digits, "
            "ignoring the sign. The result moves every printed ON and SPT."
        ),
    )
    tiring: tuple[Block, ...] = (Gap(0),)
    if penalties := penalty_blocks(frame):
        tiring = (Heading("Shelled or tired"), *penalties, _note(_penalty_note(frame)))
    return [
        *runs_chart(frame),
        Gap(14),
        Heading("The batter's roll", frame.sums.die.words),
        safe_chart(frame, with_odds),
        _note(
            f"Safe: write the SPT. Out: write 0. ON is never over {spec.most_on}. "
            f"A pinch hitter with no ratings is ON {spec.unrated.on}, SPT {spec.unrated.spt}."
        ),
        Gap(14),
        Heading("ON and SPT", "for anyone who is not on the scoresheet"),
        lookup_chart(frame),
        _note(
            "Find the starter's grade, go across to the batter's rating, and read the number at the top. "
            f"Off the chart, add the grade to the rating and drop the last digit. ON stops at {spec.most_on}. "
            "For the grade, add one die to the PG, then drop the last digit; a one-digit sum is grade 0. "
            "A PG below zero takes no roll."
        ),
        Gap(14),
        Beside((relief, tiring)),
    ]


def totals_chart(frame: FastballFrame) -> Table:
    dice = parse_dice(frame.spec.homers.roll)
    totals = list(dice.ways)

    def share(rolls: Sequence[int]) -> str:
        return f"{float(dice.chance(rolls)) * 100:.3g}"

    return _across(
        [
            ("Total", map(str, totals)),
            ("Exactly, %", [share([total]) for total in totals]),
            ("Or more, %", [share(totals[index:]) for index in range(len(totals))]),
        ],
        width=48,
        size=10,
    )


def homer_chart(frame: FastballFrame) -> Table:
    die, others = frame.sums.die, parse_dice(frame.spec.homers.roll)
    length = ceil(others.combinations / _HOMER_COLUMNS)
    pair = (Column("HR/PA", 32, align="right", style="bold"), Column(width=6), Column("Totals", 50, flex=1))
    rows = []
    for first in range(1, length + 1):
        cells: list[str] = []
        for rating in range(first, others.combinations + 1, length):
            totals = homer_totals(rating, die, others)[die.faces[-1]]
            cells += [format_number(Fraction(rating, die.sides * others.combinations), 3), "", others.describe(totals)]
        rows.append(Row(tuple(cells)))
    return Table(pair * _HOMER_COLUMNS, tuple(rows), size=10.5, row_height=14.4, max_row_height=20)


def formula_chart(frame: FastballFrame) -> Table:
    formulas = dict(frame.rules.section("formulas", Formulas))
    rows = []
    for kind in ("batter", "pitcher"):
        for key, rating in frame.rules.ratings[kind].items():
            if key != "homer" and (key in formulas or rating.statistic):
                words = _rating_words(rating, kind, formulas.get(key)) + _levelled(frame, rating, key)
                rows.append(Row((rating.label, words + _kept(frame, key))))
    return Table((Column(width=36, style="bold"), Column(flex=1, wrap=True)), tuple(rows), size=9.5, row_height=14.4)


def _rating_words(rating: Rating, kind: str, formula: RatingFormula | None) -> str:
    """How to work a rating out by hand."""
    text = formula.ratio.words(BATTING) if formula else statistic_words(rating, kind)
    if rating.times != 1:
        text = f"{float(rating.times):g} × {text}"
    if rating.plus > 0:
        text += f" + {float(rating.plus):g}"
    elif rating.plus < 0:
        text += f" − {-float(rating.plus):g}"
    return text


def _levelled(frame: FastballFrame, rating: Rating, key: str) -> str:
    level = frame.spec.level_of(key)
    if level is None:
        return ""
    return f", then × {rating.of(level)} ÷ the {rating.label} of all the league’s hitters together"


def _kept(frame: FastballFrame, key: str) -> str:
    """How far a rating is then drawn toward the league's average."""
    spec, formula = frame.spec, dict(frame.rules.section("formulas", Formulas)).get(key)
    usual = {"obag": spec.balance.batters, "slug": spec.balance.batters, "pg": spec.balance.pitchers}
    if spec.is_balanced and key in usual:
        return f", keeping {float(usual[key]):.0%} of the distance from the average"
    if formula and formula.spread != 1 and not spec.is_balanced:
        return f", keeping {float(formula.spread):.0%} of the distance from the average"
    return ""


def classic_chart(frame: FastballFrame) -> Table:
    classic = frame.points.classic
    columns = (Column("Runs a game", 56, style="bold"), Column("Points for each run", flex=1))
    rows = (
        Row((f"{float(level):g}", ", ".join(map(str, classic.table(Fraction(level)).thresholds)) + " …"))
        for level in sorted(classic.first_run)
    )
    return Table(columns, tuple(rows), size=9.5, row_height=14.4)


def _reference_page(frame: FastballFrame) -> list[Block]:
    die, others = frame.sums.die, parse_dice(frame.spec.homers.roll)
    top, most = die.faces[-1], format_number(Fraction(1, die.sides), 3)
    rounding = "Drop any fraction." if frame.rules.ratings["batter"]["obag"].truncate else "Round halves up."
    limits = f"A missing count is zero. {rounding} PG stops at {frame.spec.worst_pg}."
    if frame.spec.is_balanced:
        limits += " A real club’s ratings are then all moved a little, to give it its real runs."
    formulas = (Heading("Rate your own players"), formula_chart(frame), _note(limits))
    classic = (Heading("Classic Runs Tables"), classic_chart(frame), _note("For a league with no table of its own."))
    return [
        Heading("Home run numbers", "optional"),
        homer_chart(frame),
        _note(
            f"When a batter is safe on a {top}, add the other {spelled(others.count)} dice. These totals are a home "
            f"run, which adds no points and no runs. Over {most}, every {top} is a home run: look up the rest of the "
            f"rate, and use those totals on {'an' if top == 9 else 'a'} {top - 1}."
        ),
        Gap(14),
        Heading("Odds of a total", others.words),
        totals_chart(frame),
        Gap(12),
        Beside((formulas, classic), (2, 1)),
    ]


def chart_sheets(frame: FastballFrame, with_odds: bool) -> list[Sheet]:
    pages = {"Charts": _playing_page(frame, with_odds), "Home runs and ratings": _reference_page(frame)}
    rules = frame.rules
    return [
        Sheet(title, tuple(blocks), subtitle=rules.title, color=rules.spec.look.color)
        for title, blocks in pages.items()
    ]
