"""A PDF file, and the pen that draws in it.

ReportLab embeds the fonts. Its canvas is passed over, because formatting each operator and
page there costs several times what the whole layout does.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import cos, radians, sin

from kitgen.documents.pieces import INK
from kitgen.render.fonts import Font
from kitgen.render.palette import channels
from kitgen.render.pdf_objects import FONTS, Objects
from kitgen.render.pen import Paint, Point

_ESCAPES = {code: f"\\{code:03o}" for code in (*range(32), *b"()\\/", *range(127, 256))}
# A slash in anyone's text is escaped, so this finds only the uses of shared objects.
# It begins with the rarer letter, which is much quicker to search for.
_USE = re.compile("X(?<=/X)([0-9]+)")
_BEZIER_INSET = 1 - 0.5523

_Encoding = tuple[str, set[str], dict[int, str]]
"""A font's name in the file, the letters that have codes so far, and those codes."""


@dataclass
class _Bookmark:
    title: str
    page: int
    children: list["_Bookmark"] = field(default_factory=list)


@lru_cache(maxsize=512)
def _rgb(color: str) -> str:
    return " ".join(f"{channel:.3g}" for channel in channels(color))


_size = lru_cache(maxsize=256)("{:.3g}".format)
_tenths = lru_cache(maxsize=1024)("{:.1f}".format)


@lru_cache(maxsize=4096)
def _shift(x: float, y: float) -> str:
    return f"q 1 0 0 1 {x + 0.0:.2f} {0.0 - y:.2f} cm\n"


@lru_cache(maxsize=64)
def _page_frame(width: float, height: float, bleed: float | None) -> tuple[str, str]:
    """What a page's marks begin with, and its boxes."""
    boxes = f"/MediaBox[0 0 {width:g} {height:g}]"
    if bleed is not None:
        boxes += f"/BleedBox[0 0 {width:g} {height:g}]"
        boxes += f"/TrimBox[{bleed:g} {bleed:g} {width - bleed:g} {height - bleed:g}]"
    return f"1 0 0 1 0 {height:.2f} cm {_rgb(INK)} rg\n", boxes


def _painted(outline: str, paint: Paint) -> str:
    fill = f"{_rgb(paint.fill)} rg " if paint.fill else ""
    stroke = f"{_rgb(paint.stroke)} RG {paint.weight:.2f} w " if paint.stroke else ""
    operator = "B" if fill and stroke else "f" if fill else "S" if stroke else "n"
    return f"q {fill}{stroke}{'[3 2]0 d ' if paint.dashed else ''}{outline} {operator} Q\n"


def _unicode(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class Pdf:
    """Between marks the fill colour is always ink, which spares most text from naming one."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._objects = Objects()
        self._document = self._objects.fonts
        self._tree = self._objects.reserve()
        self._pages: list[int] = []
        self._outline = _Bookmark("", 0)
        self._encodings: dict[Font, _Encoding] = {}
        self._forms: dict[str, str] = {}

    @property
    def pages(self) -> int:
        return len(self._pages)

    def text(self, x: float, baseline: float, text: str, font: Font, size: float, color: str) -> str:
        name, letters, codes = self._encodings.get(font) or self._encodings.setdefault(font, self._encoding(font))
        if letters.issuperset(text):
            shown = f"{name} {_size(size)} Tf({text.translate(codes)})Tj"
        else:
            shown = self._with_new_letters(text, font, size)
        marks = f"BT {x:.1f} {_tenths(0.0 - baseline)} Td{shown} ET\n"
        return marks if color == INK else f"q {_rgb(color)} rg {marks}Q\n"

    def _encoding(self, font: Font) -> _Encoding:
        font.truetype.splitString(" ", self._document)
        return font.truetype.getSubsetInternalName(0, self._document), set(), {}

    def _with_new_letters(self, text: str, font: Font, size: float) -> str:
        """ReportLab gives out the codes, 256 to a subset. Those of the first subset are remembered."""
        _, letters, codes = self._encodings[font]
        shown, unread = "", iter(text)
        for subset, data in font.truetype.splitString(text, self._document):
            written = [_ESCAPES.get(code, chr(code)) for code in data]
            for code, letter in zip(written, unread, strict=False):
                if subset == 0:
                    letters.add(letter)
                    codes[ord(letter)] = code
            name = font.truetype.getSubsetInternalName(subset, self._document)
            shown += f"{name} {size:.3g} Tf({''.join(written)})Tj"
        return shown

    def box(self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0) -> str:
        if not radius:
            return _painted(f"{x:.2f} {-y - height:.2f} {width:.2f} {height:.2f} re", paint)
        left, right, top, foot = x, x + width, -y, -y - height
        r = min(radius, width / 2, height / 2)
        k = r * _BEZIER_INSET
        outline = (
            f"{left + r:.2f} {top:.2f} m {right - r:.2f} {top:.2f} l "
            f"{right - k:.2f} {top:.2f} {right:.2f} {top - k:.2f} {right:.2f} {top - r:.2f} c "
            f"{right:.2f} {foot + r:.2f} l "
            f"{right:.2f} {foot + k:.2f} {right - k:.2f} {foot:.2f} {right - r:.2f} {foot:.2f} c "
            f"{left + r:.2f} {foot:.2f} l "
            f"{left + k:.2f} {foot:.2f} {left:.2f} {foot + k:.2f} {left:.2f} {foot + r:.2f} c "
            f"{left:.2f} {top - r:.2f} l "
            f"{left:.2f} {top - k:.2f} {left + k:.2f} {top:.2f} {left + r:.2f} {top:.2f} c h"
        )
        return _painted(outline, paint)

    def path(self, points: Sequence[Point], paint: Paint, closed: bool = False) -> str:
        outline = " ".join(f"{x:.2f} {-y:.2f} {'l' if i else 'm'}" for i, (x, y) in enumerate(points))
        return _painted(outline + " h" * closed, paint) if points else ""

    def moved(self, marks: str, x: float, y: float) -> str:
        return f"{_shift(x, y)}{marks}Q\n" if marks else ""

    def turned(self, marks: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
        a, b = scale * cos(radians(angle)), scale * sin(radians(angle))
        return f"q {a:.5f} {b:.5f} {-b:.5f} {a:.5f} {x:.2f} {-y:.2f} cm\n{marks}Q\n"

    def shared(self, marks: str) -> str:
        if marks and marks not in self._forms:
            entries = f"/Type/XObject/Subtype/Form/BBox[-2000 -2000 2000 2000]{self._resources(marks)}"
            self._forms[marks] = f"/X{self._objects.add_stream(f'{_rgb(INK)} rg {marks}'.encode(), entries)} Do\n"
        return self._forms.get(marks, "")

    def picture(self, rgb: bytes, pixels: tuple[int, int]) -> str:
        """Centred on the origin, with its longer side one point long."""
        entries = f"/Type/XObject/Subtype/Image/Width {pixels[0]}/Height {pixels[1]}"
        number = self._objects.add_stream(rgb, f"{entries}/ColorSpace/DeviceRGB/BitsPerComponent 8")
        width, height = (side / max(pixels) for side in pixels)
        return f"q {width:.4f} 0 0 {height:.4f} {-width / 2:.4f} {-height / 2:.4f} cm /X{number} Do Q\n"

    def add_page(self, marks: str, width: float, height: float, bleed: float | None = None) -> None:
        """With a bleed, the page says where it is to be trimmed."""
        opening, boxes = _page_frame(width, height, bleed)
        content = self._objects.add_stream((opening + marks).encode())
        page = f"/Type/Page/Parent {self._tree} 0 R{boxes}/Contents {content} 0 R{self._resources(marks)}"
        self._pages.append(self._objects.add(page))

    def bookmark(self, path: Sequence[str]) -> None:
        """Marks the next page. It shares its parents with the bookmark before it, but is always a new entry."""
        parent = self._outline
        for depth, title in enumerate(path, 1):
            if depth == len(path) or not parent.children or parent.children[-1].title != title:
                parent.children.append(_Bookmark(title, len(self._pages)))
            parent = parent.children[-1]

    def finish(self, duplex: str | None = None) -> bytes:
        objects = self._objects
        kids = " ".join(f"{page} 0 R" for page in self._pages)
        objects.put(self._tree, f"/Type/Pages/Count {len(self._pages)}/Kids[{kids}]")
        preferences = "/PrintScaling/None/DisplayDocTitle true" + (f"/Duplex/{duplex}" if duplex else "")
        catalog = f"/Type/Catalog/Pages {self._tree} 0 R/Lang(en)/ViewerPreferences<<{preferences}>>"
        if self._outline.children:
            root = objects.reserve()
            objects.put(root, f"/Type/Outlines{self._branch(self._outline, root, 1)}")
            catalog += f"/Outlines {root} 0 R/PageMode/UseOutlines"
        info = f"/Title{_unicode(self._title)}/Creator(kitgen)/Producer(ReportLab)"
        return objects.file(objects.add(catalog), objects.add(info))

    def _branch(self, parent: _Bookmark, parent_number: int, sign: int) -> str:
        """Writes the children, and returns their parent's entries. A negative count shows a branch closed."""
        if not parent.children:
            return ""
        numbers = [self._objects.reserve() for _ in parent.children]
        for i, child in enumerate(parent.children):
            links = f"/Prev {numbers[i - 1]} 0 R" if i else ""
            links += f"/Next {numbers[i + 1]} 0 R" if i + 1 < len(numbers) else ""
            self._objects.put(
                numbers[i],
                f"/Title{_unicode(child.title)}/Parent {parent_number} 0 R{links}"
                f"/Dest[{self._pages[child.page]} 0 R/Fit]{self._branch(child, numbers[i], -1)}",
            )
        return f"/First {numbers[0]} 0 R/Last {numbers[-1]} 0 R/Count {sign * len(numbers)}"

    def _resources(self, marks: str) -> str:
        used = "".join([f"/X{number} {number} 0 R" for number in dict.fromkeys(_USE.findall(marks))])
        return f"/Resources<</Font {FONTS} 0 R/XObject<<{used}>>>>"
