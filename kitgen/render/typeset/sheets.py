"""One of the kit's sheets inside a booklet."""

import re
from collections.abc import Sequence

from kitgen.documents.booklet import ShownSheet
from kitgen.render.flow import flow_sheet
from kitgen.render.fonts import Font
from kitgen.render.pen import Paint, Point
from kitgen.render.press import Press
from kitgen.render.svg import sheet_svgs
from kitgen.render.typeset.desk import Desk, View

_ROOM_FOR_A_HEADING = 56
_SPACE_ABOVE = 8


def sheet_view(shown: ShownSheet, under_a_heading: bool, desk: Desk) -> View:
    """A landscape sheet is turned on its side. An upright one takes only the height it uses, so text can follow."""
    desk.proofread(shown)
    sheet, across, down = shown.sheet, desk.page.plate_width - 8, desk.page.text_height - 1
    if sheet.landscape and not under_a_heading:
        pictures = [desk.picture(svg) for svg in sheet_svgs(sheet, down, across, setup=desk.setup)]
        return {"kind": "sheet", "turned": True, "pages": [{"picture": each, "height": down} for each in pictures]}
    down -= _ROOM_FOR_A_HEADING if under_a_heading else _SPACE_ABOVE
    depths = [min(down, _lowest(marks) + 2) for marks in flow_sheet(Press(_Plumb(), desk.setup), sheet, across, down)]
    pages = [
        {"picture": desk.picture(_cropped(svg, depth)), "height": round(depth, 2)}
        for svg, depth in zip(sheet_svgs(sheet, across, down, setup=desk.setup), depths, strict=True)
    ]
    return {"kind": "sheet", "turned": False, "pages": pages}


def _cropped(svg: str, height: float) -> str:
    svg = re.sub(r'height="[\d.]+pt"', f'height="{height:.2f}pt"', svg, count=1)
    return re.sub(r'(viewBox="0 0 [\d.]+) [\d.]+', rf"\1 {height:.2f}", svg, count=1)


def _lowest(marks: str) -> float:
    return max(map(float, marks.split()), default=0)


class _Plumb:
    """A pen whose only marks are how far down each shape reaches."""

    def text(self, x: float, baseline: float, text: str, font: Font, size: float, color: str) -> str:
        return f"{baseline + size / 4} "

    def box(self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0) -> str:
        return f"{y + height} "

    def path(self, points: Sequence[Point], paint: Paint, closed: bool = False) -> str:
        return "".join(f"{y} " for _, y in points)

    def moved(self, marks: str, x: float, y: float) -> str:
        return marks and f"{_lowest(marks) + y} "

    def turned(self, marks: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
        """Only labels are ever at an angle, and those lie within their figure."""
        return marks and f"{_lowest(marks) * scale + y} "

    def shared(self, marks: str) -> str:
        return marks
