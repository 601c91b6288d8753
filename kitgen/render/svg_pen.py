"""The pen whose marks are SVG elements."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from kitgen.documents.figures import Point
from kitgen.render.fonts import Face, Font
from kitgen.render.pen import Paint

if TYPE_CHECKING:
    from PIL.Image import Image


class _Letters(NamedTuple):
    marks: str
    """All of a text element that follows its place."""
    width: float
    rise: float


class SvgPen:
    def letters(self, text: str, font: Font, size: float, color: str, rise: float = 0) -> _Letters:
        width = font.width(text) * size
        if not text.strip():
            return _Letters("", width, rise)
        # Renderers differ over runs of spaces, but all keep no-break ones.
        kept = escape(text).replace("  ", "\xa0\xa0")
        if kept.startswith(" "):
            kept = "\xa0" + kept[1:]
        marks = f'{face_attributes(font.face)} font-size="{size:.3g}" fill="{escape(color)}">{kept}</text>'
        return _Letters(marks, width, rise)

    def text(self, x: float, baseline: float, line: Iterable[_Letters]) -> str:
        elements = []
        for letters in line:
            if letters.marks:
                elements.append(f'<text x="{x:.2f}" y="{baseline - letters.rise:.2f}" {letters.marks}')
            x += letters.width
        return "".join(elements)

    def box(self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0) -> str:
        if width == height == 2 * radius:
            return f'<circle cx="{x + radius:.2f}" cy="{y + radius:.2f}" r="{radius:.2f}" {_painted(paint)}/>'
        shape = f'x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}"'
        if radius:
            shape += f' rx="{radius:.2f}" ry="{radius:.2f}"'
        return f"<rect {shape} {_painted(paint)}/>"

    def path(self, points: Sequence[Point], paint: Paint, closed: bool = False) -> str:
        if not points:
            return ""
        outline = " L".join(f"{x:.2f} {y:.2f}" for x, y in points)
        if closed:
            outline += " Z"
        return f'<path d="M{outline}" {_painted(paint)}/>'

    def picture(self, image: "Image") -> str:
        png = BytesIO()
        image.save(png, "PNG")
        address = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
        return f'<image x="-0.5" y="-0.5" width="1" height="1" href="{address}"/>'

    def photo(self, jpeg: bytes, width: float, height: float) -> str:
        address = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
        return f'<image width="{width:.2f}" height="{height:.2f}" href="{address}"/>'

    def moved(self, marks: str, x: float, y: float) -> str:
        if not marks or x == y == 0:
            return marks
        return f'<g transform="translate({x:.2f} {y:.2f})">{marks}</g>'

    def turned(self, marks: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
        return f'<g transform="translate({x:.2f} {y:.2f}) rotate({-angle:g}) scale({scale:g})">{marks}</g>'

    def stretched(self, marks: str, across: float, down: float) -> str:
        return f'<g transform="scale({across:g} {down:g})">{marks}</g>'

    def shared(self, marks: str) -> str:
        return marks


TEXT_STYLE = "font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision"


def face_attributes(face: Face) -> str:
    return f'font-family="{face.family}" font-weight="{face.weight}" font-style="{face.css_style}"'


def svg_element(marks: str, width: float, height: float) -> str:
    """Kerning, ligatures and widths in whole pixels are off, since the layout measured without them."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2f}pt" height="{height:.2f}pt" '
        f'viewBox="0 0 {width:.2f} {height:.2f}" overflow="visible" '
        f'style="{TEXT_STYLE}">{marks}</svg>'
    )


def _painted(paint: Paint) -> str:
    attributes = f'fill="{escape(paint.fill or "none")}"'
    if paint.stroke:
        attributes += f' stroke="{escape(paint.stroke)}" stroke-width="{paint.weight:.2f}"'
    if paint.dashed:
        attributes += ' stroke-dasharray="3 2"'
    return attributes
