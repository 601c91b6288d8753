"""What is on a card, made from the charts: whatever a player's own ratings settle is printed there."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from kitgen.compose.card_contents import (
    RATINGS_ROWS,
    ROOM,
    PlayerKind,
    Rolled,
    card_contents,
    card_spec,
    facts_read,
    left_off,
    reads_hands,
    rows_needed,
)
from kitgen.compose.card_reminders import reminder
from kitgen.compose.card_rows import (
    MOST_ROWS,
    blank_rows,
    dice_on_a_card,
    lines_of,
    own_table,
    result_table,
    roll_in_brief,
    summed_reading,
    to_fill_in,
)
from kitgen.compose.cell_phrases import cell_words
from kitgen.compose.rating_phrases import HAND_WORDS
from kitgen.compose.shown import printed_charts
from kitgen.documents.blocks import Block, Faces, Gap, Heading, Pairs, Paragraph, Track
from kitgen.engine.frame import Frame, hands
from kitgen.rules import charts
from kitgen.rules.conditions import SITUATION, Facts
from kitgen.rules.kit_schema import is_spelt_out
from kitgen.rules.own_charts import OwnChart
from kitgen.rules.summed_charts import Ladder, Summed, TotalsTable
from kitgen.wording import capitalized, listed

_OPPONENTS_HANDS = {"batter": "RL", "pitcher": "RLS"}
_MOST_FACES = 12
# How many letters of ratings fit across a card in large type.
_BIG_LETTERS = 10
_LINE_LETTERS = 36

_Plain = charts.RollTable | charts.Check
Variant = tuple[str, charts.Lookup | None]
"""Whom a chart is read against, and what it then says. On a blank card that may be left to write in."""


def _answered(lookup: charts.Lookup, facts: Facts) -> charts.Lookup:
    """A question about the player himself has the same answer every time, so his card prints that."""

    def answer(cell: charts.Cell) -> charts.Cell:
        while isinstance(cell, charts.Question) and (found := cell.lookup(facts)).dice is None:
            cell = found.cells[0]
        return cell

    return replace(lookup, cells={roll: answer(cell) for roll, cell in lookup.cells.items()})


class CardLayout:
    """Sets the blocks of one kind of card."""

    def __init__(self, frame: Frame, kind: PlayerKind) -> None:
        self.frame, self.rules, self.kind = frame, frame.rules, kind
        self.spec = card_spec(self.rules, kind)
        self.charts, self.ratings = card_contents(frame, kind)
        self.left_off = left_off(frame, kind)
        self._blocks: dict[Any, tuple[Block, ...]] = {}

    @property
    def is_needed(self) -> bool:
        return self.kind == "batter" or self.rules.pitchers_differ

    def blocks(self, facts: Mapping[str, Any] | None, innings: int | None = None) -> tuple[Block, ...]:
        """For a blank card, `facts` is None. Players who rate alike share their blocks."""
        if facts is None:
            return tuple(self._build(None, innings))
        key = (tuple(facts.items()), innings)
        if key not in self._blocks:
            self._blocks[key] = tuple(self._build(facts, innings))
        return self._blocks[key]

    def _build(self, facts: Mapping[str, Any] | None, innings: int | None) -> Iterator[Block]:
        if self.ratings and not self._is_crowded:
            yield self._rating_pairs(facts)
        if facts and self.spec.show is None:
            yield from self._reminders(facts)
        for chart in self.charts:
            yield from self._chart(chart, facts)
        if self.left_off:
            titles = listed(chart.title for chart in self.left_off)
            yield Paragraph(f"{titles}: see the chart page.", style="italic", align="center", size=8)
        if self.spec.note:
            yield Paragraph(self.spec.note, style="italic", align="center", size=8)
        if innings:
            yield Gap(0, stretch=True)
            yield Track("Innings", tuple(map(str, range(1, innings + 1))))

    def _chart(self, chart: Rolled, facts: Mapping[str, Any] | None) -> Iterator[Block]:
        if isinstance(chart, OwnChart):
            yield from self._own_chart(chart, facts)
        elif isinstance(chart, Ladder | TotalsTable):
            yield from self._summed(chart, facts)
        else:
            variants = self._blank_variants(chart) if facts is None else self._variants(chart, facts)
            if isinstance(chart, charts.Check) and _shows_faces(chart):
                yield from self._faces(chart, variants)
            else:
                yield from self._tables(chart, variants)

    @property
    def _is_crowded(self) -> bool:
        """Whether a player's own chart leaves no room for a row of ratings. A short rating then joins its heading."""
        rows = sum(rows_needed(chart, self.frame) for chart in self.charts)
        return len(self.ratings) == 1 and rows + RATINGS_ROWS > ROOM and isinstance(self.charts[0], OwnChart)

    def _own_chart(self, chart: OwnChart, facts: Mapping[str, Any] | None) -> Iterator[Block]:
        aside = ""
        if self._is_crowded and chart is self.charts[0]:
            [(label, value)] = self._rating_pairs(facts).pairs
            aside = f"{label} {value or '___'}"
        yield Heading(chart.title, dice_on_a_card(chart.dice, bool(aside)), aside=aside, level=3)
        table = own_table(chart, facts[chart.name] if facts else None, self.frame)
        yield table or blank_rows(MOST_ROWS)

    def _summed(self, chart: Ladder | TotalsTable, facts: Mapping[str, Any] | None) -> Iterator[Block]:
        if facts is None:
            yield Heading(chart.title, roll_in_brief(chart, self.frame), level=3)
            yield (
                to_fill_in(chart.cells, self.frame)
                if isinstance(chart, Ladder)
                else blank_rows(rows_needed(chart, self.frame) - 1)
            )
        else:
            reading = summed_reading(chart, self.kind, facts, self.frame)
            yield Heading(chart.title, reading.dice, level=3)
            yield result_table(reading.lines, self.frame)

    def _rating_pairs(self, facts: Mapping[str, Any] | None) -> Pairs:
        """They are set large if they have the card to themselves, and are short enough."""
        ratings = self.rules.ratings[self.kind]
        pairs = tuple((ratings[key].label, str(facts[key]) if facts else "") for key in self.ratings)
        lengths = [len(str(value)) for key in self.ratings for value in ratings[key].values]
        letters = len(pairs) * max([3, *lengths])
        if not self.charts and letters <= _BIG_LETTERS:
            return Pairs(pairs, size=28)
        return Pairs(pairs, size=14)

    def _spare_rows(self) -> int:
        room = ROOM - sum(rows_needed(chart, self.frame) for chart in self.charts) - RATINGS_ROWS
        if not self.charts:
            room -= RATINGS_ROWS  # In large type they take twice the room.
        room -= bool(self.spec.note) + bool(self.left_off)
        limits = self.rules.spec.pitching
        if self.kind == "pitcher" and (limits.starter_limit or limits.reliever_limit):
            room -= 2  # For the track of innings.
        return room

    def _reminders(self, facts: Mapping[str, Any]) -> Iterator[Block]:
        """What his ratings do to the charts that are not on his card, as far as there is room."""
        room = self._spare_rows()
        for chart in printed_charts(self.frame):
            if chart not in self.charts and isinstance(chart, charts.RollTable | charts.Check | Summed):
                words = reminder(chart, self.kind, facts, self.frame)
                rows = 1 + math.ceil(len(words) / _LINE_LETTERS)
                if words and rows <= room:
                    room -= rows
                    dice = roll_in_brief(chart, self.frame) if isinstance(chart, Summed) else chart.dice.words
                    yield Heading(chart.title, dice, level=3)
                    yield Paragraph(words)

    def _blank_variants(self, chart: _Plain) -> list[Variant]:
        if reads_hands(chart):
            return [(f"vs {HAND_WORDS[hand]}", None) for hand in _OPPONENTS_HANDS[self.kind]]
        if facts_read(chart):
            return [("", None)]
        return [("", chart.lookup({}))]

    def _against(self, chart: _Plain, own: Mapping[str, Any], hand: str) -> charts.Lookup:
        facts: dict[str, Mapping[str, Any]] = {"batter": {"bats": hand}, "pitcher": {"throws": hand}, self.kind: own}
        facts[SITUATION] = {"hands": hands(facts["batter"]["bats"], facts["pitcher"]["throws"])}
        if isinstance(chart, charts.RollTable):
            return _answered(chart.lookup(facts), facts)
        return chart.lookup(facts)

    def _variants(self, chart: _Plain, own: Mapping[str, Any]) -> list[Variant]:
        """The chart against each hand. Hands that read alike share a row."""
        lookups: list[charts.Lookup] = []
        sharing: dict[int, list[str]] = {}
        for hand in _OPPONENTS_HANDS[self.kind]:
            lookup = self._against(chart, own, hand)
            if lookup not in lookups:
                lookups.append(lookup)
            sharing.setdefault(lookups.index(lookup), []).append(HAND_WORDS[hand])
        if not reads_hands(chart):
            return [("", lookups[0])]
        if len(lookups) == 1:
            return [("vs anyone", lookups[0])]
        return [(f"vs {listed(words, 'or')}", lookups[index]) for index, words in sharing.items()]

    def _face_row(self, chart: charts.Check, label: str, lookup: charts.Lookup | None) -> Faces:
        faces, success = tuple(chart.dice.faces), self.frame.label(chart.then)
        if lookup is None:
            return Faces(faces, frozenset(), label, f"{success} on ____")
        lit = lookup.rolls_for(chart.then)
        if not lit:
            return Faces(faces, frozenset(), label, f"No {success.lower()}")
        return Faces(faces, frozenset(lit), label, f"{success} on {chart.dice.describe(lit)}")

    def _faces(self, chart: charts.Check, variants: list[Variant]) -> Iterator[Block]:
        rows = [self._face_row(chart, label, lookup) for label, lookup in variants]
        if rows[0].label:
            yield Heading(chart.title, chart.dice.words, level=3)
            yield from rows
        else:
            yield Heading(chart.title, chart.dice.words, aside=rows[0].summary, level=3)
            yield replace(rows[0], summary="")
        if _is_told_only(chart.then, self.frame):
            yield Paragraph(f"{capitalized(cell_words(chart.then, self.frame))}.", "italic", "center", size=8.5)
        can_fail = any(len(row.lit) < len(row.faces) for row in rows)
        if can_fail and (len(self.charts) == 1 or not _is_plain_out(chart.otherwise)):
            yield Paragraph(_any_other(chart.otherwise, self.frame), style="italic", align="center", size=8.5)

    def _tables(self, chart: _Plain, variants: list[Variant]) -> Iterator[Block]:
        for label, lookup in variants:
            yield Heading(chart.title, chart.dice.words, aside=label, level=3)
            if lookup:
                yield result_table(lines_of(lookup), self.frame)
            else:
                # A real card joins the rolls that read alike, so it may need far fewer rows than its chart has.
                yield blank_rows(min(rows_needed(chart, self.frame), ROOM // len(variants)) - 1)


def _shows_faces(chart: charts.Check) -> bool:
    return chart.dice.is_one_die and chart.dice.sides <= _MOST_FACES and isinstance(chart.then, charts.Result)


def _is_told_only(cell: charts.Cell, frame: Frame) -> bool:
    """Whether its label alone would leave a player wondering where to go."""
    if not isinstance(cell, charts.Result) or cell.name not in frame.rules.charts:
        return False
    return bool(cell.say) or is_spelt_out(cell.name, frame.rules)


def _is_plain_out(cell: charts.Cell) -> bool:
    return isinstance(cell, charts.Result) and cell.name == "out" and not cell.details


def _any_other(cell: charts.Cell, frame: Frame) -> str:
    words = cell_words(cell, frame)
    if not isinstance(cell, charts.Result) or cell.name in frame.rules.charts or cell.say:
        return f"Any other roll: {words}."
    article = "an" if words[:1] in "AEIOU" else "a"
    return f"Any other roll is {article} {words.lower()}."
