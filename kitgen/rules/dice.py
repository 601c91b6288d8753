"""Dice, the ways of reading them, and ranges of rolls."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate, product
from typing import Literal

from kitgen.errors import KitgenError
from kitgen.rules.keys import open_end, plain_dashes, range_ends
from kitgen.wording import spelled

MOST_COMBINATIONS = 1_000_000

_NOTATION = re.compile(r"(\d{0,9})\s*d\s*(\d{1,9}|%)(\s+from\s+0)?(\s+sorted)?", re.ASCII)
_AFTER_THE_NOTATION = {"added": "", "digits": " as digits", "sorted": " sorted"}
_NUMBER = re.compile(r"[-+]?\d{1,9}", re.ASCII)
_DIGIT_DICE = {66: 2, 666: 3}
_PLACES = {2: "tens and units", 3: "hundreds, tens and units"}


@dataclass(frozen=True)
class Dice:
    """A roll is always one whole number. Dice that are not added are its digits: 1-2-3 sorted is 123."""

    count: int
    sides: int
    lowest: int = 1
    reading: Literal["added", "digits", "sorted"] = "added"

    def __str__(self) -> str:
        if self.reading == "digits" and self.sides == 6:
            return "d" + "6" * self.count
        notation = f"d{self.sides}"
        if self.count > 1:
            notation = f"{self.count}{notation}"
        if self.lowest == 0:
            notation += " from 0"
        return notation + _AFTER_THE_NOTATION[self.reading]

    @property
    def faces(self) -> range:
        return range(self.lowest, self.lowest + self.sides)

    @property
    def handfuls(self) -> tuple["Dice", ...]:
        """The dice of each kind, in the order that they are thrown."""
        return (self,)

    @cached_property
    def is_one_die(self) -> bool:
        """Whether the roll is the very face that one die shows."""
        return self.count == 1

    @property
    def as_sum(self) -> tuple[int, tuple[tuple[int, int], ...]] | None:
        """The roll when every die shows its lowest face; then for each die, its sides and what one pip more adds.

        None for sorted dice, whose worth depends on each other.
        """
        if self.reading == "sorted":
            return None
        lowest = [dice.lowest for dice in self.handfuls for _ in range(dice.count)]
        start, steps = self.read(lowest), []
        for die, sides in enumerate(self.sides_of_each):
            faces = lowest.copy()
            faces[die] += 1
            steps.append((sides, self.read(faces) - start))
        return start, tuple(steps)

    @property
    def sides_of_each(self) -> list[int]:
        return [dice.sides for dice in self.handfuls for _ in range(dice.count)]

    @property
    def combinations(self) -> int:
        return int(self.sides**self.count)

    @property
    def words(self) -> str:
        """For someone who has never seen 2d6 written down."""
        kind = "" if self.sides == 6 else f"{spelled(self.sides)}-sided "
        numbered = "" if self.lowest else f" (0–{self.sides - 1})"
        if self.count == 1:
            return f"one {kind}die{numbered}"
        how = {"added": "added", "digits": _PLACES.get(self.count), "sorted": "lowest first"}[self.reading]
        return f"{spelled(self.count)} {kind}dice{numbered}, {how}"

    @cached_property
    def ways(self) -> Mapping[int, int]:
        """How many of the combinations give each roll, in roll order."""
        if self.reading != "added":
            return dict(sorted(Counter(map(self.read, product(self.faces, repeat=self.count))).items()))
        # With one more die, each total's ways are those of the `sides` totals below it: a running sum's difference.
        totals = [1]
        for _ in range(self.count):
            running = [0] * self.sides + list(accumulate(totals + [0] * (self.sides - 1)))
            totals = [high - low for low, high in zip(running, running[self.sides :], strict=False)]
        return dict(enumerate(totals, self.count * self.lowest))

    @cached_property
    def _rolls(self) -> list[int]:
        return list(self.ways)

    def chance(self, rolls: Iterable[int]) -> Fraction:
        return Fraction(sum(self.ways[roll] for roll in rolls), self.combinations)

    @cached_property
    def _base(self) -> int:
        return int(10 ** len(str(self.faces[-1])))

    def read(self, faces: Sequence[int]) -> int:
        if self.reading == "added":
            return sum(faces)
        if self.reading == "sorted":
            faces = sorted(faces)
        roll = 0
        for face in faces:
            roll = roll * self._base + face
        return roll

    def label(self, roll: int) -> str:
        if self.reading != "sorted":
            return str(roll)
        return "-".join(str(roll // self._base**place % self._base) for place in reversed(range(self.count)))

    def runs_of(self, rolls: Iterable[int]) -> list[list[int]]:
        """Stretches of neighbouring rolls. On d66, 16 and 21 are neighbours."""
        chosen = set(rolls)
        runs: list[list[int]] = [[]]
        for roll in self.ways:
            if roll in chosen:
                runs[-1].append(roll)
            elif runs[-1]:
                runs.append([])
        return [run for run in runs if run]

    def describe(self, rolls: Iterable[int]) -> str:
        """3–4, 10. `parse_rolls` reads it back."""
        return ", ".join(map(self._describe_run, self.runs_of(rolls)))

    def written(self, rolls: Iterable[int]) -> str:
        """The same, as it is typed in a file."""
        return plain_dashes(self.describe(rolls))

    def _describe_run(self, run: Sequence[int]) -> str:
        first, last = self.label(run[0]), self.label(run[-1])
        if len(run) == 1:
            return first
        if "-" in first:  # Sorted dice and numbers below zero have dashes of their own.
            return f"{first} to {last}"
        return f"{first}–{last}"

    def parse_rolls(self, text: str) -> list[int]:
        rolls = []
        for part in plain_dashes(text).split(","):
            first, last = self._open_range(part) or self._closed_range(part)
            rolls += self._rolls[bisect_left(self._rolls, first) : bisect_right(self._rolls, last)]
        return rolls

    def _open_range(self, text: str) -> tuple[int, int] | None:
        """19+, or 5 or less. Its edge need not be a roll, so long as some roll is in it."""
        opening = open_end(text)
        if opening is None:
            return None
        way, start = opening
        if self.reading != "sorted" and start != "00" and _NUMBER.fullmatch(start):
            edge = int(start)
        else:
            edge = self._parse_roll(start)
        first, last = (edge, self._rolls[-1]) if way == "up" else (self._rolls[0], edge)
        if first > last:
            raise KitgenError(f"{self} cannot roll {text.strip()}. Its rolls are {self.describe(self.ways)}.")
        return first, last

    def _closed_range(self, text: str) -> tuple[int, int]:
        ends: Sequence[str] = text.split("to")
        if self.reading != "sorted":
            ends = range_ends(text) or text.split("to" if "to" in text else "-")
        if len(ends) > 2:
            raise KitgenError(f'"{text.strip()}" is not a roll or a range. Write it like {self._example()}.')
        first, last = self._parse_roll(ends[0]), self._parse_roll(ends[-1])
        if first > last:
            raise KitgenError(f'the range "{text.strip()}" runs backwards. Put the lower roll first.')
        return first, last

    @property
    def double_zero(self) -> int:
        """What 00 stands for: 100, unless the dice are numbered from 0."""
        return 100 if self.lowest else 0

    def _parse_roll(self, text: str) -> int:
        numbers = [text.strip()]
        if self.reading == "sorted":
            numbers = [each.strip() for each in text.split("-")]
        elif numbers == ["00"]:
            numbers = [str(self.double_zero)]
        expected = self.count if self.reading == "sorted" else 1
        if len(numbers) != expected or not all(map(_NUMBER.fullmatch, numbers)):
            raise KitgenError(f'"{text.strip()}" is not a roll of {self}. Write it like {self._example()}.')
        faces = [int(number) for number in numbers]
        if faces != sorted(faces):
            raise KitgenError(f"{self} cannot roll {text.strip()}. Write the lowest die first.")
        roll = self.read(faces) if self.reading == "sorted" else faces[0]
        if roll not in self.ways or (self.reading == "sorted" and not set(faces) <= set(self.faces)):
            raise KitgenError(f"{self} cannot roll {text.strip()}. Its rolls are {self.describe(self.ways)}.")
        return roll

    def _example(self) -> str:
        first, second, *_ = self.ways
        return f"{self.label(first)} or {self.written([first, second])}"


@lru_cache(maxsize=256)
def parse_dice(text: str) -> Dice:
    match = _NOTATION.fullmatch(text.strip().lower())
    if not match:
        raise KitgenError(f'"{text}" is not a roll. Write it like d6, 2d6, d66, "3d6 sorted" or "2d10 from 0".')
    typed_count, typed_sides, from_zero, is_sorted = match.groups()
    count, sides = int(typed_count or 1), int(typed_sides.replace("%", "100"))
    if sides in _DIGIT_DICE and count > 1:
        raise KitgenError(
            f'"{text}" is ambiguous. Write d{sides} for dice that are read as digits, '
            f"or d{sides} + d{sides} to add two such rolls."
        )
    if sides in _DIGIT_DICE and not (typed_count or from_zero or is_sorted):
        return Dice(_DIGIT_DICE[sides], 6, reading="digits")
    if count < 1 or sides < 2:
        raise KitgenError(f'"{text}" is not a roll. Use at least one die, with at least two sides.')
    if count >= MOST_COMBINATIONS.bit_length() or sides**count > MOST_COMBINATIONS:
        raise KitgenError(f"{text} is past the limit of a million combinations. Use fewer or smaller dice.")
    lowest = 0 if from_zero else 1
    if is_sorted and count > 1:
        return Dice(count, sides, lowest, reading="sorted")
    return Dice(count, sides, lowest)
