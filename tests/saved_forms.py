"""The ways in which editors and spreadsheets save the same text."""

import pytest
from hypothesis import strategies as st

ENCODINGS = {
    "utf-8": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be-no-mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
}
every_encoding = pytest.mark.parametrize("encode", ENCODINGS.values(), ids=ENCODINGS)

_JUNK = [*'{}[]",;:#*&!|\t\n-/.%\\ 0é\0', "", "-1", "1e9", "9" * 30, "null", "\n- ", "Name", "IP", "1927", "\u2028"]


@st.composite
def damaged(draw, data):
    """The bytes with a few stretches overwritten, and sometimes cut short."""
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        junk = draw(st.sampled_from(_JUNK).map(str.encode) | st.binary(max_size=3))
        data = data[:at] + junk + data[at + draw(st.integers(0, 8)) :]
    return data[: draw(st.sampled_from([None, None, None, len(data) // 2]))]


def facts(team):
    """Everything that was read of a team's players, to compare two readings."""
    batters = [(b.name, b.positions, b.bats, dict(b.stats)) for b in team.batters]
    pitchers = [(p.name, p.throws, p.role, dict(p.stats)) for p in team.pitchers]
    return batters, pitchers, [(slot.batter.name, slot.position) for slot in team.lineup]
