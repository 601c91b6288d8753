"""What every part of one booklet is set with."""

import re
from base64 import b64encode
from dataclasses import fields, is_dataclass
from itertools import count
from typing import Any
from unicodedata import category, east_asian_width

from markupsafe import Markup

from kitgen.documents.blocks import Span, Style, Text
from kitgen.documents.figures import Figure, Icon
from kitgen.documents.setup import PrintSetup
from kitgen.errors import KitgenError
from kitgen.render.fonts import FontCase
from kitgen.render.lettering import Typesetter
from kitgen.render.palette import legible, resolve
from kitgen.render.svg import SvgPen, icon_svg
from kitgen.render.typeset.page import half_of

View = dict[str, Any]
"""Plain data for a template."""

SMALLEST_TYPE = 6.5
_COLOR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_LONGEST_NAME = 40


class Desk:
    def __init__(self, color: str, setup: PrintSetup, for_browser: bool) -> None:
        self.setup = setup
        self.for_browser = for_browser
        self.page = half_of(setup.paper)
        self.color = _checked(color, accent="")
        self.rule_numbers = count(1)
        self.plate_numbers = count(1)
        self.notes: dict[str, None] = {}
        self.assets: dict[str, tuple[str, bytes]] = {}
        """Everything that WeasyPrint may fetch: address to media type and bytes."""
        self._addresses: dict[bytes, str] = {}
        self._fonts = FontCase(setup.fonts, self.notes, setup.faces)
        self._ruler = Typesetter(SvgPen(), FontCase(setup.fonts, {}, setup.faces), {})

    def restart_rules(self) -> None:
        self.rule_numbers = count(1)

    def accent(self, color: str | None) -> str:
        """A colour that is safe in a style sheet, and dark enough for type."""
        return _checked(color, self.color) if color else self.color

    def width(self, text: Text, style: Style, size: float) -> float:
        return self._ruler.width(text, style, size)

    def printable(self, text: str) -> str:
        """A letter that our fonts lack becomes a box and a note, so Pango never borrows from the computer's fonts."""
        if text.isascii() and text.isprintable():
            return text
        # The note quotes what it is given: a name whole, but of a paragraph only the word.
        pieces = re.split(r"(\n)" if len(text) <= _LONGEST_NAME else r"([ \n])", text)
        known = (p if p == "\n" else "".join(run for _, run in self._fonts.runs(p, "serif")) for p in pieces)
        return _as_letters("".join(known))

    def proofread(self, value: object) -> None:
        """Notes the missing letters in something that is drawn, and so never passes through a template."""
        if isinstance(value, str):
            self.printable(value)
        elif isinstance(value, tuple):
            for item in value:
                self.proofread(item)
        elif is_dataclass(value):
            self.proofread(tuple(getattr(value, field.name) for field in fields(value)))

    def address(self, media_type: str, data: bytes) -> str:
        if self.for_browser:
            return f"data:{media_type};base64,{b64encode(data).decode()}"
        address = self._addresses.setdefault(data, f"booklet:{len(self._addresses)}")
        self.assets[address] = (media_type, data)
        return address

    def picture(self, svg: str) -> Markup:
        """A browser lends the page's fonts only to inline SVG; WeasyPrint would style each of its elements, slowly."""
        if self.for_browser:
            return Markup(svg)
        return Markup('<img src="{}">').format(self.address("image/svg+xml", svg.encode()))

    def icon(self, icon: Icon, size: float, color: str | None = None) -> Markup:
        # A user's fonts would be read again for every die, though only a figure can have letters that need them.
        setup = self.setup if isinstance(icon, Figure) else PrintSetup(low_ink=self.setup.low_ink)
        return self.picture(icon_svg(icon, size, self.accent(color), setup=setup))


def _as_letters(text: str) -> str:
    """Pango takes an emoji from the computer's emoji font, whatever it was asked for, unless this selector follows."""
    return "".join(
        f"{c}\ufe0e" if c > "\u2300" and category(c) == "So" and east_asian_width(c) == "W" else c for c in text
    )


def _checked(color: str, accent: str) -> str:
    if not _COLOR.fullmatch(color) and not (color.isalpha() and _COLOR.fullmatch(resolve(color, accent))):
        raise KitgenError(f'"{color}" is not a colour. Write one as "#14305a".')
    return legible(resolve(color, accent))


def spans(text: Text) -> list[View]:
    runs = (Span(text),) if isinstance(text, str) else text
    return [
        {"text": run.text, "classes": classes(run.style, run.underline and "underline", run.raised and "raised")}
        for run in runs
        if run.text
    ]


def classes(*names: str | bool | None) -> str:
    """Those that the style sheet has a rule for."""
    return " ".join(name for name in names if isinstance(name, str) and name not in ("", "plain", "left"))
