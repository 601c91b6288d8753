"""A chapter's parts, as the plain data that templates/parts.html.j2 sets."""

from collections.abc import Sequence
from itertools import pairwise

from markupsafe import Markup

from kitgen.documents.blocks import Beside, Block, Gap, Heading, PageBreak, Paragraph, Table
from kitgen.documents.booklet import Part, PlayByPlay, Prose, Rule, ShownCards, ShownSheet, ShownTurn, Terms
from kitgen.documents.figures import Bases, Dice
from kitgen.render.svg import blocks_svg, card_svg
from kitgen.render.typeset.desk import SMALLEST_TYPE, Desk, View, classes, spans
from kitgen.render.typeset.prose import curled, prose_html
from kitgen.render.typeset.sheets import sheet_view
from kitgen.render.typeset.tables import is_form, table_view

_WIDEST_TERM = 96
_CARD_GAP = 3
_BESIDE_A_TURN = 111
"""The name on its left, and the bases on its right."""
_SHORT_PROSE = 220


def parts_view(parts: Sequence[Part], width: float, desk: Desk, scale: float = 1) -> list[View]:
    views: list[View] = []
    for part in parts:
        if isinstance(part, ShownSheet):
            under_a_heading = not views or views[-1]["kind"] == "heading"
            number = 0 if under_a_heading else next(desk.plate_numbers)
            views.append(sheet_view(part, under_a_heading, desk) | {"number": number})
        elif isinstance(part, Terms):
            terms = [(term, prose_html(markdown, desk)) for term, markdown in part.terms]
            views.append({"kind": "terms", "terms": terms, "term_width": _term_width(parts, width, scale, desk)})
        else:
            views.append(_view(part, width, scale, desk))
    for view, following in pairwise(views):
        # A line or two that introduce a table or a picture belong on its page.
        if view["kind"] in ("prose", "rule") and following["kind"] in ("table", "picture", "terms", "plays"):
            view["leads_in"] = len(view["html"]) < _SHORT_PROSE
    return views


def _view(part: Prose | Rule | ShownCards | PlayByPlay | Block, width: float, scale: float, desk: Desk) -> View:
    match part:
        case Prose():
            return {"kind": "prose", "html": prose_html(part.markdown, desk), "leads_in": False}
        case Rule():
            number, html = next(desk.rule_numbers), prose_html(part.markdown, desk)
            return {
                "kind": "rule",
                "number": number,
                "title": curled(part.title),
                "tag": part.tag,
                "html": html,
                "leads_in": False,
            }
        case ShownCards():
            return _cards(part, desk)
        case PlayByPlay():
            turns = [_turn(turn, width, desk) for turn in part.turns]
            return {"kind": "plays", "title": part.title, "turns": turns, "summary": part.summary}
        case Table() if not is_form(part):
            return table_view(part, width, scale, desk)
        case Heading():
            return _heading(part, desk)
        case Paragraph():
            size = round(max(min(part.size, 9.5) * scale, SMALLEST_TYPE), 2)
            names = classes(part.style, part.align)
            return {"kind": "paragraph", "text": spans(part.text), "classes": names, "size": size}
        case Gap():
            return {"kind": "gap", "height": round(part.height * scale, 2)}
        case PageBreak():
            return {"kind": "break"}
        case Beside():
            return _beside(part, width, scale, desk)
        case _:
            desk.proofread(part)
            svg = blocks_svg((part,), width, desk.color, setup=desk.setup)
            return {"kind": "picture", "picture": desk.picture(svg)}


def _heading(heading: Heading, desk: Desk) -> View:
    return {
        "kind": "heading",
        "level": int(heading.level),
        "text": heading.text,
        "detail": heading.detail,
        "aside": spans(heading.aside),
        "color": heading.color and desk.accent(heading.color),
    }


def _term_width(parts: Sequence[Part], width: float, scale: float, desk: Desk) -> float:
    """A chapter's terms share one column. If most are too long for it, each has a line of its own, and this is 0."""
    terms = (term for part in parts if isinstance(part, Terms) for term, _ in part.terms)
    widths = sorted(desk.width(term, "bold", 10 * scale) + 11 for term in terms) or [0]
    widest = min(_WIDEST_TERM * scale, width / 3)
    return round(min(widths[-1], widest)) if widths[len(widths) // 2] < 1.7 * widest else 0


def _cards(shown: ShownCards, desk: Desk) -> View:
    desk.proofread(shown)
    rows: list[list[Markup]] = []
    room = 0.0
    for card in shown.cards:
        svg = card_svg(card, setup=desk.setup)
        width = _width(svg)
        if width > room:
            rows.append([])
            room = desk.page.plate_width
        rows[-1].append(desk.picture(svg))
        room -= width + _CARD_GAP
    return {"kind": "cards", "rows": rows, "caption": shown.caption}


def _width(svg: str) -> float:
    return float(svg.partition('viewBox="')[2].split()[2])


def _turn(turn: ShownTurn, width: float, desk: Desk) -> View:
    """A short turn is told on the line that has its dice."""
    rolls = sum(
        desk.width(roll.chart.upper(), "plain", 6.5) + desk.width(roll.reading, "bold", 8.5) + 14 * len(roll.dice) + 10
        for roll in turn.rolls
    )
    return {
        "own_line": bool(turn.rolls) and rolls + 1.14 * desk.width(turn.text, "italic", 9) > width - _BESIDE_A_TURN,
        "who": turn.who,
        "text": turn.text,
        "state": turn.state,
        "bases": "" if turn.bases is None else desk.icon(Bases(turn.bases), 14),
        "rolls": [
            {"chart": roll.chart, "dice": desk.icon(Dice(roll.dice), 12) if roll.dice else "", "reading": roll.reading}
            for roll in turn.rolls
        ],
    }


def _beside(beside: Beside, width: float, scale: float, desk: Desk) -> View:
    weights = beside.weights or (1,) * len(beside.stacks)
    gutter = min(beside.gutter, 12)
    room = width - gutter * (len(weights) - 1)
    widths = [room * weight / sum(weights) for weight in weights]
    stacks = [
        {"width": round(each, 2), "parts": parts_view(stack, each, desk, scale)}
        for stack, each in zip(beside.stacks, widths, strict=True)
    ]
    return {"kind": "beside", "stacks": stacks, "gutter": gutter}
