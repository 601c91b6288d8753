"""Reads one row of a table as a player's lines."""

import re
from dataclasses import replace

from kitgen.baseball.players import Hand, PitchingRole
from kitgen.baseball.stats import Stats
from kitgen.inputs.code_pages import has_lost_letters
from kitgen.inputs.imports.figures import read_figures, took_part
from kitgen.inputs.imports.row_reader import LONGEST_NAME, RowReader
from kitgen.inputs.imports.values import ImportedRow, TableLayout
from kitgen.inputs.spellings import parse_count, parse_hand, parse_name, parse_outs, parse_positions, parse_role
from kitgen.inputs.stat_lines import squeezed

_MARKED_NAME = re.compile(r"(?P<name>.*?)(?P<before>[*#?+]*)(?: ?\([^()]*\))?(?P<after>[*#?+]*)(?: HOF)?")
_HAND_MARKS: dict[str, Hand | None] = {"*": "L", "#": "S", "?": None}
_POSITION_SUMMARY = re.compile(r"[*/1-9DHO]+")
_AFTER_A_NAME = re.compile(r" ?\((fr|so|jr|sr|gr)\.?\)$| ?\.{3,}$", re.IGNORECASE)
"""MaxPreps adds his year in school, and a college's sheet a row of dots."""
_FLEX = re.compile(r"\bflex\b", re.IGNORECASE)
_NOT_IN_THE_ORDER = ("flex", "sub", "bench", "bn", "reserve")


def read_lines(cells: RowReader) -> list[ImportedRow]:
    """A batting line, a pitching line, both, or a roster's line."""
    stats = {kind: read_figures(cells, kind) for kind in cells.heading.stats}
    person = _roster_line(cells)
    if not stats:
        return [_with_hands(cells, person)]
    lines = [replace(person, kind=kind, stats=figures) for kind, figures in stats.items()]
    if len(lines) > 1:
        lines = [line for line in lines if took_part(line.stats)]
    return [_with_hands(cells, line) for line in lines]


def _roster_line(cells: RowReader) -> ImportedRow:
    """Who he is, without his statistics or hands."""
    name, surname, id = _identity(cells)
    _check_lengths(cells)
    _note_spelling(cells, name[:LONGEST_NAME])
    fielding = _innings_played(cells)
    return ImportedRow(
        kind="roster",
        layout=cells.heading.layout,
        place=cells.row.place,
        name=name,
        surname=surname,
        id=id,
        number=cells.detail("number").lstrip("#").removesuffix(".0"),
        team=cells.detail("team") or cells.detail("club"),
        positions=_positions(cells) or _main_positions(fielding),
        role=_role(cells),
        order=cells.parsed_detail("order", _parse_order),
        is_flex=any(_FLEX.search(cells.detail(key)) for key in ("pos", "order")),
        errors=cells.parsed_detail("errors", parse_count),
        fielding=fielding,
    )


def _identity(cells: RowReader) -> tuple[str, str, str]:
    """His name, his surname if the table marks it, and his ID."""
    name = cells.typed_name or f"No. {cells.detail('number')}"
    name = _AFTER_A_NAME.sub("", name) or name
    surname, id = cells.detail("last"), cells.detail("id")
    if _is_baseball_references(cells):
        marked_name, _, id_in_name = name.partition("\\")
        name, _ = _unmarked(marked_name)
        id = id or id_in_name
    if cells.detail("name"):
        name, surname = parse_name(name)
    return name, surname, id


def _note_spelling(cells: RowReader, name: str) -> None:
    if cells.row.was_garbled:
        cells.notes.add("garbled letters were mended in the row of {}.", name)
    if has_lost_letters(name):
        cells.notes.add("a letter was lost from {} before the table was saved. Correct it in the team file.", name)


def _is_baseball_references(cells: RowReader) -> bool:
    """Someone may have kept only a few of its columns."""
    if cells.heading.layout is TableLayout.BASEBALL_REFERENCE:
        return True
    return any(
        squeezed(cells.heading.title(column)) == "possummary" for column in cells.heading.detail_columns(["pos"])
    )


def _parse_order(text: str) -> int | None:
    if text.lower() in _NOT_IN_THE_ORDER:
        return None
    return parse_count(text)


def _check_lengths(cells: RowReader) -> None:
    texts = {"name": cells.typed_name}
    texts |= {key: cells.detail(key) for key in ("first", "last", "id", "number", "team", "club")}
    for key, text in texts.items():
        if len(text) > LONGEST_NAME:
            cells.refuse(f"the {key} is longer than {LONGEST_NAME} characters. Shorten it.")
            return


def _role(cells: RowReader) -> PitchingRole | None:
    if role := cells.parsed_detail("role", parse_role):
        return role
    position = cells.detail("pos").upper()
    if position in ("SP", "RP", "CL"):
        return parse_role(position)
    return None


def _unmarked(name: str) -> tuple[str, Hand | None]:
    """Baseball-Reference marks a left-hander *, a switch hitter # and an unknown hand ?."""
    found = _MARKED_NAME.fullmatch(name[: 2 * LONGEST_NAME])
    if not found:
        return name, "R"
    bare = found["name"].strip() or name
    for mark, hand in _HAND_MARKS.items():
        if mark in found["before"] + found["after"]:
            return bare, hand
    return bare, "R"


def _with_hands(cells: RowReader, line: ImportedRow) -> ImportedRow:
    """Columns for Bats and Throws win over one for both, and that over a bare Hand."""
    bats, throws = cells.parsed_detail("hands", _parse_hands) or (None, None)
    hand = cells.parsed_detail("hand", parse_hand)
    if line.layout is TableLayout.BASEBALL_REFERENCE or (
        _is_baseball_references(cells) and cells.typed_name.endswith(("*", "#"))
    ):
        _, hand = _unmarked(cells.typed_name.partition("\\")[0])
    if line.kind == "pitching":
        throws = throws or hand
    else:
        bats = bats or hand
    return replace(
        line,
        bats=cells.parsed_detail("bats", parse_hand) or bats,
        throws=cells.parsed_detail("throws", parse_hand) or throws,
    )


def _parse_hands(text: str) -> tuple[Hand, Hand]:
    hands = list(text) if len(text) == 2 else re.split("[/-]", text)
    if len(hands) != 2:
        raise ValueError("Write bats, then throws, as in L/R.")
    return parse_hand(hands[0]), parse_hand(hands[1])


def _positions(cells: RowReader) -> tuple[str, ...]:
    """Baseball-Reference may give a named position, a summary of all that he played, or both."""
    summary = _position_summary(cells)
    if not summary:
        return cells.parsed_detail("pos", parse_positions) or ()
    played = _parse_summary(summary)
    if len(cells.heading.details["pos"]) == 1:
        return played
    named = cells.parsed_detail("pos", parse_positions) or ()
    is_vague = named == ("OF",) or len(named) > 1
    if played and is_vague:
        return played
    return tuple(dict.fromkeys([*named, *played]))


def _position_summary(cells: RowReader) -> str:
    if "pos" not in cells.heading.details:
        return ""
    text = cells.row.cell(cells.heading.details["pos"][-1])
    if text == "DH" or not _POSITION_SUMMARY.fullmatch(text):
        return ""
    if _is_baseball_references(cells) or text.startswith("*"):
        return text
    return ""


def _parse_summary(summary: str) -> tuple[str, ...]:
    """*4/6H numbers the positions. Those after the slash were played only a few times, and H is pinch-hitting."""
    often, _, seldom = summary.replace("*", "").replace("H", "").partition("/")
    return parse_positions("/".join(often or seldom).replace("O", "OF"))


def _innings_played(cells: RowReader) -> dict[str, Stats]:
    outs = {}
    for position, column in cells.heading.innings_at.items():
        # Softball's short fielder counts as an outfielder.
        outs[position.replace("SF", "OF")] = cells.parsed(column, parse_outs)
    return {position: {"outs": count} for position, count in outs.items() if count}


def _main_positions(fielding: dict[str, Stats]) -> tuple[str, ...]:
    """Those where he played a tenth of his innings: most played first, but the mound last."""
    outs = {position: line["outs"] for position, line in fielding.items()}
    often = [position for position in outs if 10 * outs[position] >= sum(outs.values())]
    return tuple(sorted(often or outs, key=lambda position: (position == "P", -outs[position])))
