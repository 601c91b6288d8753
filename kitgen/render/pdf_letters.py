"""How one PDF spells one font's text.

A PDF embeds a font in parts of 256 letters, and text names each letter by its place in a part. The canvas chooses those
places. It is asked once for each letter, because asking it for each of a season's phrases takes many times as long.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

_ONE_LETTER = re.compile(r"(?P<part>/\S+) \S+ Tf .*?\((?P<code>.+)\) Tj", re.DOTALL)
"""The operators that choose a part of a font, and show a letter of it."""


class Spelling:
    def __init__(self, operators_for: Callable[[str], str]) -> None:
        """`operators_for` gives the canvas's own operators for some text in the font."""
        self._operators_for = operators_for
        self._codes: dict[int, str] = {}
        """A table for `str.translate`. It grows as new letters come up."""
        self._known: set[str] = set()
        self._part_with: dict[str, str] = {}
        self._parts: set[str] = set()

    def operators(self, text: str, size: float) -> str:
        """Those that show the text, from wherever the last text ended."""
        if not self._known.issuperset(text):
            self._learn(text)
        if len(self._parts) == 1:
            [part] = self._parts
            return self._shown(part, size, text)
        stretches = groupby(text, self._part_with.__getitem__)
        return "".join(self._shown(part, size, "".join(letters)) for part, letters in stretches)

    def _shown(self, part: str, size: float, text: str) -> str:
        return f"{_font_choice(part, size)}({text.translate(self._codes)})Tj"

    def _learn(self, text: str) -> None:
        for letter in text:
            if letter not in self._known:
                shown = _ONE_LETTER.search(self._operators_for(letter))
                assert shown, "A canvas shows TrueType text with Tf and Tj."
                self._known.add(letter)
                self._codes[ord(letter)] = shown["code"]
                self._part_with[letter] = shown["part"]
                self._parts.add(shown["part"])


@lru_cache(maxsize=256)
def _font_choice(part: str, size: float) -> str:
    return f"{part} {size:.3g} Tf"
