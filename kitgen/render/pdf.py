"""A PDF file on ReportLab's Canvas, and the pen that draws in it.

The pen's marks are PDF drawing operators, which the canvas takes through `addLiteral`. The canvas encodes the text,
embeds the fonts and pictures, and writes the file. A PDF's y runs upward, so the pen changes its sign.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from io import BytesIO
from math import cos, radians, sin
from typing import TYPE_CHECKING

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from kitgen.documents.figures import Point
from kitgen.documents.pieces import INK
from kitgen.render.font_files import FONT_LOCK
from kitgen.render.fonts import Font, bundled_font
from kitgen.render.palette import channels
from kitgen.render.pdf_letters import Spelling
from kitgen.render.pen import Page, Paint
from kitgen.render.result import Rendered

if TYPE_CHECKING:
    from PIL.Image import Image

_FORM_MARKER = "\0"
"""Stands on each side of a form's name in the marks. It is never found in text, which the canvas escapes."""
_FORM_BOUNDS = (-2000, -2000, 2000, 2000)
_BEZIER_INSET = 1 - 0.5523
"""How far from a corner, in radii, the control points of a quarter circle lie."""
_PAINT_OPERATORS = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}
"""By whether a shape is filled, and whether it is stroked."""


class Pdf:
    """Between marks the fill colour is always ink, which spares most text from naming one."""

    def __init__(self, title: str) -> None:
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            pageCompression=1,
            invariant=1,  # No date and no random identifier, so that the same input gives the same bytes.
            # Or every page would name Helvetica, unembedded. The type stubs take this name for a number.
            initialFontName=bundled_font("plain").pdf_name,  # type: ignore[arg-type]
            lang="en",
        )
        self._canvas.setTitle(title.encode(errors="replace").decode())
        self._canvas.setCreator("kitgen")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("DisplayDocTitle", "true")
        self._form_count = 0
        self._forms: dict[str, str] = {}
        self._last_bookmark: Sequence[str] = ()
        self._page_count = 0
        self._spellings: dict[Font, Spelling] = {}

    def letters(self, text: str, font: Font, size: float, color: str, rise: float = 0) -> str:
        if font not in self._spellings:
            self._spellings[font] = Spelling(partial(self._canvas_operators, font))
        marks = self._spellings[font].operators(text, size)
        if color != INK:
            marks = f" {_rgb(color)} rg{marks} {_rgb(INK)} rg"
        if rise:
            marks = f" {rise:.1f} Ts{marks} 0 Ts"
        return marks

    def text(self, x: float, baseline: float, line: Iterable[str]) -> str:
        return f"BT {x:z.1f} {-baseline:z.1f} Td{''.join(line)} ET\n"

    def _canvas_operators(self, font: Font, text: str) -> str:
        words = self._canvas.beginText()
        words.setFont(font.pdf_name, 10)
        words.textOut(text)
        return words.getCode()

    def box(self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0) -> str:
        if radius:
            return _painted(_rounded_outline(x, -y, width, height, radius), paint)
        return _painted(f"{x:.2f} {-y - height:.2f} {width:.2f} {height:.2f} re", paint)

    def path(self, points: Sequence[Point], paint: Paint, closed: bool = False) -> str:
        if not points:
            return ""
        start, *rest = (f"{x:.2f} {-y:.2f}" for x, y in points)
        outline = f"{start} m" + "".join(f" {point} l" for point in rest)
        if closed:
            outline += " h"
        return _painted(outline, paint)

    def picture(self, image: "Image") -> str:
        width, height = (side / max(image.size) for side in image.size)
        use = self._begin_form()
        self._canvas.drawImage(ImageReader(image), -width / 2, -height / 2, width, height)
        self._canvas.endForm()
        return use

    def photo(self, jpeg: bytes, width: float, height: float) -> str:
        use = self._begin_form()
        self._canvas.drawImage(ImageReader(BytesIO(jpeg)), 0, -height, width, height)
        self._canvas.endForm()
        return use

    def moved(self, marks: str, x: float, y: float) -> str:
        if not marks or x == y == 0:
            return marks
        return f"{_move_to(x, y)}{marks}Q\n"

    def turned(self, marks: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
        along, across = scale * cos(radians(angle)), scale * sin(radians(angle))
        return f"q {along:.5f} {across:.5f} {-across:.5f} {along:.5f} {x:.2f} {-y:.2f} cm\n{marks}Q\n"

    def stretched(self, marks: str, across: float, down: float) -> str:
        return f"q {across:.5f} 0 0 {down:.5f} 0 0 cm\n{marks}Q\n"

    def shared(self, marks: str) -> str:
        """The marks become a form, which the file holds once however often it is used."""
        if not marks:
            return ""
        if marks not in self._forms:
            self._forms[marks] = self._begin_form()
            self._draw(marks)
            self._canvas.endForm()
        return self._forms[marks]

    def letter_spaced(self, marks: str, spacing: float) -> str:
        """The same text, with so many points added after each letter."""
        if not spacing:
            return marks
        return f"q {spacing:.2f} Tc\n{marks}Q\n"

    def add_target(self, key: str, title: str, height: float) -> None:
        """A bookmark, which links can also lead to, at a height above the foot of the page that is added next."""
        self._canvas.bookmarkPage(key, fit="XYZ", left=0, top=height)
        self._canvas.addOutlineEntry(title.encode(errors="replace").decode() or key, key)

    def add_link(self, key: str, box: tuple[float, float, float, float]) -> None:
        """On the page that is added next. The box is its left, foot, right and top, from the page's bottom left."""
        self._canvas.linkAbsolute("", key, box, Border="[0 0 0]")

    def add_page(self, page: Page) -> None:
        canvas = self._canvas
        self._page_count += 1
        if page.stood_upright:
            # The canvas takes the size that the page has once it is turned.
            canvas.setPageSize((page.height, page.width))
            canvas.setPageRotation(90)
        else:
            canvas.setPageSize((page.width, page.height))
            canvas.setPageRotation(0)
        if page.bleed is not None:
            canvas.setBleedBox((0, 0, page.width, page.height))
            canvas.setTrimBox((page.bleed, page.bleed, page.width - page.bleed, page.height - page.bleed))
        if page.bookmark:
            self._add_bookmark(page.bookmark)
        self._draw(self.moved(page.marks, 0, -page.height))
        canvas.showPage()

    def finish(self, notes: Iterable[str] = (), duplex: str | None = None) -> Rendered:
        """`duplex` is the PDF's own word for how the print dialog should turn the paper."""
        if duplex:
            self._canvas.setViewerPreference("Duplex", duplex)
        with FONT_LOCK, _binary_streams():
            self._canvas.save()
        return Rendered(self._file.getvalue(), tuple(notes), self._page_count)

    def _begin_form(self) -> str:
        """Returns the marks that will draw it."""
        self._form_count += 1
        name = str(self._form_count)
        self._canvas.beginForm(name, *_FORM_BOUNDS)
        return f"{_FORM_MARKER}{name}{_FORM_MARKER}"

    def _draw(self, marks: str) -> None:
        # On a whole page, `partition` finds a marker many times sooner than `split` does.
        opening, _, rest = marks.partition(_FORM_MARKER)
        self._canvas.addLiteral(f"{_rgb(INK)} rg {opening}")
        while rest:
            form, _, rest = rest.partition(_FORM_MARKER)
            operators, _, rest = rest.partition(_FORM_MARKER)
            self._canvas.doForm(form)
            self._canvas.addLiteral(operators)

    def _add_bookmark(self, path: Sequence[str]) -> None:
        """It shares its parents with the bookmark before it, but is always a new entry itself."""
        shared = 0
        for parent, earlier in zip(path[:-1], self._last_bookmark, strict=False):
            if parent != earlier:
                break
            shared += 1
        for level in range(shared, len(path)):
            key = f"{self._page_count}.{level}"
            title = path[level].encode(errors="replace").decode()
            self._canvas.bookmarkPage(key)
            self._canvas.addOutlineEntry(title, key, level, closed=True)
        self._canvas.showOutline()
        self._last_bookmark = path


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ReportLab would spell out each compressed page in ASCII, which is slow and a quarter longer."""
    usual, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = usual


@lru_cache(maxsize=4096)
def _move_to(x: float, y: float) -> str:
    return f"q 1 0 0 1 {x:z.2f} {-y:z.2f} cm\n"


@lru_cache(maxsize=512)
def _rgb(color: str) -> str:
    return " ".join(f"{channel:.3f}".removeprefix("0") for channel in channels(color))


def _painted(outline: str, paint: Paint) -> str:
    settings = ""
    if paint.fill:
        settings += f"{_rgb(paint.fill)} rg "
    if paint.stroke:
        settings += f"{_rgb(paint.stroke)} RG {paint.weight:.2f} w "
    if paint.dashed:
        settings += "[3 2]0 d "
    operator = _PAINT_OPERATORS[bool(paint.fill), bool(paint.stroke)]
    return f"q {settings}{outline} {operator} Q\n"


@lru_cache(maxsize=1024)
def _rounded_outline(left: float, top: float, width: float, height: float, radius: float) -> str:
    """Clockwise from the top left: each side, and then the corner after it."""
    right, foot = left + width, top - height
    radius = min(radius, width / 2, height / 2)
    inset = radius * _BEZIER_INSET
    return (
        f"{left + radius:z.2f} {top:z.2f} m {right - radius:z.2f} {top:z.2f} l "
        f"{right - inset:z.2f} {top:z.2f} {right:z.2f} {top - inset:z.2f} {right:z.2f} {top - radius:z.2f} c "
        f"{right:z.2f} {foot + radius:z.2f} l "
        f"{right:z.2f} {foot + inset:z.2f} {right - inset:z.2f} {foot:z.2f} {right - radius:z.2f} {foot:z.2f} c "
        f"{left + radius:z.2f} {foot:z.2f} l "
        f"{left + inset:z.2f} {foot:z.2f} {left:z.2f} {foot + inset:z.2f} {left:z.2f} {foot + radius:z.2f} c "
        f"{left:z.2f} {top - radius:z.2f} l "
        f"{left:z.2f} {top - inset:z.2f} {left + inset:z.2f} {top:z.2f} {left + radius:z.2f} {top:z.2f} c h"
    )
