"""A booklet's front cover."""

from io import BytesIO
from pathlib import Path

from kitgen.documents.booklet import Booklet
from kitgen.errors import KitgenError, Place
from kitgen.render.typeset.desk import Desk, View
from kitgen.render.typeset.field import ball_field

_TITLE_SIZES = (54, 48, 42, 36, 30, 26, 22, 18, 14)
_TITLE_HEIGHT = 116
_ART_HEIGHT = 250
_ART_BESIDE_LOGO = 215
_DIE_SIZE = 38
_MOST_DICE = 7
_LOGO_PIXELS = (900, 300)


def cover_view(booklet: Booklet, desk: Desk) -> View:
    width = desk.page.width - 2 * desk.page.frame
    figure = booklet.cover_figure or ball_field(width, striped=not desk.setup.low_ink)
    desk.proofread(booklet.cover_figure)
    height = min(_ART_BESIDE_LOGO if desk.setup.logo else _ART_HEIGHT, width * figure.height / figure.width)
    return {
        "title_size": _title_size(booklet.title.upper(), width - 24, desk),
        "tagline": booklet.tagline,
        "edition": booklet.edition,
        "art": desk.icon(figure, height),
        "dice": [desk.icon(die, _DIE_SIZE) for die in booklet.cover_dice[:_MOST_DICE]],
        "logo": desk.setup.logo and desk.address("image/png", _logo(desk.setup.logo)),
    }


def _title_size(title: str, width: float, desk: Desk) -> float:
    """The largest at which no word is broken and the lines leave room for the picture."""
    for size in _TITLE_SIZES:
        lines: list[str] = []
        for word in title.split():
            if lines and desk.width(f"{lines[-1]} {word}", "display", size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if len(lines) * size * 1.06 <= _TITLE_HEIGHT and all(desk.width(x, "display", size) <= width for x in lines):
            return size
    return _TITLE_SIZES[-1]


def _logo(path: Path) -> bytes:
    """Saved afresh, so that only pixels reach the page."""
    from PIL import Image

    try:
        with Image.open(path, formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            pixels = image.convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise KitgenError("cannot be read as a picture. Use a PNG or JPEG file.", Place(str(path))) from error
    pixels.thumbnail(_LOGO_PIXELS)
    data = BytesIO()
    pixels.save(data, "PNG")
    return data.getvalue()
