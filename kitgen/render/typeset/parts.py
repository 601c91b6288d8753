"""A chapter's parts, as the plain data that templates/parts.html.j2 sets."""

from collections.abc import Iterable
from itertools import pairwise

from markupsafe import Markup

from kitgen.documents.blocks import Beside, Gap, Heading, PageBreak, Paragraph, Table
from kitgen.documents.booklet import Part, PlayByPlay, Prose, Rule, ShownCards, ShownSheet, ShownTurn, Terms
from kitgen.documents.figures import Bases, Dice
from kitgen.render.svg import blocks_svg, card_svg, sheet_svgs
from kitgen.render.typeset.desk import SMALLEST_TYPE, Desk, View, classes, spans
from kitgen.render.typeset.prose import prose_html
from kitgen.render.typeset.tables import is_form, table_view

_WIDEST_TERM = 96
_CARD_GAP = 3
_ROOM_FOR_A_HEADING = 70
_SHORT_PROSE = 220


def parts_view(parts: Iterable[Part], width: float, desk: Desk, scale: float = 1) -> list[View]:
    views = [_view(part, width, scale, desk) for part in parts]
    for view, following in pairwise(views):
        # A line or two that introduce a table or a picture belong on its page.
        if view["kind"] == "prose" and following["kind"] in ("table", "cards", "sheet", "picture", "terms", "plays"):
            view["leads_in"] = len(view["html"]) < _SHORT_PROSE
    return views


def _view(part: Part, width: float, scale: float, desk: Desk) -> View:
    match part:
        case Prose():
            return {"kind": "prose", "html": prose_html(part.markdown, desk), "leads_in": False}
        case Rule():
            number, html = next(desk.rule_numbers), prose_html(part.markdown, desk)
            return {"kind": "rule", "number": number, "title": part.title, "tag": part.tag, "html": html}
        case Terms():
            return _terms(part, width, scale, desk)
        case ShownCards():
            return _cards(part, desk)
        case ShownSheet():
            return _sheet(part, desk)
        case PlayByPlay():
            turns = [_turn(turn, desk) for turn in part.turns]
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


def _terms(terms: Terms, width: float, scale: float, desk: Desk) -> View:
    """Terms stand in a column of their own, unless most of them are too long for it."""
    widths = sorted(desk.width(term, "bold", 10 * scale) + 10 for term, _ in terms.terms) or [0]
    widest = min(_WIDEST_TERM, width / 3)
    return {
        "kind": "terms",
        "term_width": round(min(widths[-1], widest)) if widths[len(widths) // 2] < 1.7 * widest else 0,
        "terms": [(term, prose_html(markdown, desk)) for term, markdown in terms.terms],
    }


def _cards(shown: ShownCards, desk: Desk) -> View:
    desk.proofread(shown)
    rows: list[list[Markup]] = []
    room = 0.0
    for card in shown.cards:
        svg = card_svg(card, setup=desk.setup)
        width, _ = _size(svg)
        if width > room:
            rows.append([])
            room = desk.page.plate_width
        rows[-1].append(desk.picture(svg))
        room -= width + _CARD_GAP
    return {"kind": "cards", "rows": rows, "caption": shown.caption}


def _sheet(shown: ShownSheet, desk: Desk) -> View:
    """A landscape sheet is turned on its side."""
    desk.proofread(shown)
    across, down = desk.page.plate_width - 8, desk.page.text_height - 1
    turned = shown.sheet.landscape
    size = (down, across) if turned else (across, down - _ROOM_FOR_A_HEADING)
    pages = [
        {"picture": desk.picture(svg), "height": down if turned else _size(svg)[1]}
        for svg in sheet_svgs(shown.sheet, *size, setup=desk.setup)
    ]
    return {"kind": "sheet", "turned": turned, "pages": pages}


def _size(svg: str) -> tuple[float, float]:
    *_, width, height = svg.partition('viewBox="')[2].partition('"')[0].split()
    return float(width), float(height)


def _turn(turn: ShownTurn, desk: Desk) -> View:
    return {
        "who": turn.who,
        "text": turn.text,
        "state": turn.state,
        "bases": "" if turn.bases is None else desk.icon(Bases(turn.bases), 15),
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
