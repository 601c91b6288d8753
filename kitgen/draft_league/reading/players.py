"""Reads what a league file says of one player's card: "SS/2B", "SP 7", or the same as a map."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from kitgen.baseball.players import FIELD_POSITIONS
from kitgen.draft_league.clubs import Member
from kitgen.inputs.dates import FIRST_YEAR, LAST_YEAR
from kitgen.inputs.nodes import Node
from kitgen.inputs.yaml_file import shown

KEYS = ("name", "pos", "role", "innings", "year")
_POSITIONS = (*FIELD_POSITIONS, "OF", "DH")
_ROLES = {"SP": "SP", "RP": "RP", "CL": "RP"}
_WORD = re.compile(r"[123]B|[0-9]{1,4}|[A-Z]+|[^\s/,;()-]")
_EXAMPLES = 'Write positions as "SS/2B", and a pitcher with an innings rating as "SP 7", "RP 2" or "SP 6/RP 2".'


@dataclass
class _Description:
    """What has been read of a card so far."""

    positions: list[str] = field(default_factory=list)
    innings: dict[str, int | None] = field(default_factory=dict)
    """By role."""
    year: int | None = None
    latest_role: str = ""

    def take(self, word: str) -> bool:
        """Adds one word. False if it is no position, role, year or innings rating."""
        if word in _POSITIONS:
            self.positions.append(word)
            return True
        if word in _ROLES:
            self.latest_role = _ROLES[word]
            self.innings[self.latest_role] = None
            return True
        if not (word.isascii() and word.isdigit()):
            return False
        number = int(word)
        if FIRST_YEAR <= number <= LAST_YEAR:
            self.year = number
            return True
        if self.latest_role and self.innings[self.latest_role] is None and 1 <= number <= 9:
            self.innings[self.latest_role] = number
            return True
        return False


def described_member(name: str, card: Node) -> Member:
    """A player whose card is described in the file. If that has a mistake he is still returned, to be named later."""
    found = _Description()
    if mistake := _read_into(found, _as_text(card)):
        card.complain(name + mistake)
    return Member(
        name=name,
        positions=tuple(dict.fromkeys(found.positions)),
        starts="SP" in found.innings,
        start_innings=found.innings.get("SP"),
        relief_innings=found.innings.get("RP"),
        year=found.year,
        place=card.place,
    )


def _read_into(found: _Description, text: str) -> str:
    """Returns the first mistake, worded to follow the player's name, or nothing."""
    for word in _WORD.findall(text.upper()):
        if not found.take(word):
            return f": {shown(word)} in {shown(text)} is no position, role or rating. {_EXAMPLES}"
    if not found.positions and not found.innings:
        return f" has no position or role. {_EXAMPLES}"
    if "RP" in found.innings and found.innings["RP"] is None:
        return ' relieves, and so needs an innings rating. Write it as in "RP 2", or "innings: 2".'
    return ""


def _as_text(card: Node) -> str:
    """A card in its short form: {pos: 1B, role: SP, innings: 7} is 1B/SP 7."""
    if not card.is_map:
        return _slashed(card)
    fields = card.fields(KEYS)
    positions = _slashed(fields["pos"]).split("/")
    roles = [role for role in _slashed(fields["role"]).split("/") if role]
    ratings = _slashed(fields["innings"]).split("/")
    if roles:
        positions = [position for position in positions if position.strip().upper() != "P"]
    pitching = [f"{role} {rating}".strip() for role, rating in zip_longest(roles, ratings, fillvalue="")]
    return "/".join(part for part in (*positions, *pitching, fields["year"].text()) if part)


def _slashed(node: Node) -> str:
    return "/".join(item.text() for item in node.items())
