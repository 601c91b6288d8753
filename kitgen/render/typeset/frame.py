"""Fills the templates: a whole booklet as one HTML page."""

from functools import cache
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from kitgen.bundled import bundled
from kitgen.documents.booklet import Booklet, Chapter
from kitgen.documents.pieces import INK
from kitgen.render.fonts import FACES, chosen_faces, extra_faces
from kitgen.render.palette import BAND, MUTED, PAPER, RULE, resolve
from kitgen.render.typeset.cover import back_emblem, cover_view
from kitgen.render.typeset.desk import Desk, View
from kitgen.render.typeset.parts import parts_view
from kitgen.render.typeset.prose import curled
from kitgen.render.typeset.spares import game_log, spare_pages

_TEXT_SIZE = 10
_SMALL_PRINT = 0.85
_LONGEST_FOOT = 48
_LEFT_OUT: View = {"cover": None, "log": None, "spares": (), "back": None, "emblem": None}


def whole_html(booklet: Booklet, desk: Desk) -> str:
    return _fill(booklet, desk, _inside(booklet, desk) | {"back": _back(booklet, desk, 1)})


def inside_html(booklet: Booklet, desk: Desk) -> str:
    """All but the back, and every spare page."""
    spares = [_chapter(spare, desk.page.text_width, desk) for spare in spare_pages(desk.page)]
    return _fill(booklet, desk, _inside(booklet, desk) | {"log": game_log(desk), "spares": spares})


def back_html(booklet: Booklet, desk: Desk, scale: float) -> str:
    return _fill(booklet, desk, {"back": _back(booklet, desk, scale), "emblem": back_emblem(booklet, desk)})


def _inside(booklet: Booklet, desk: Desk) -> View:
    desk.restart_rules()
    return {
        "cover": cover_view(booklet, desk),
        "chapters": [
            _chapter(chapter, desk.page.text_width, desk, desk.page.type_scale) for chapter in booklet.chapters
        ],
        "back_title": curled(booklet.back.title),
        "contents": booklet.contents,
    }


def _chapter(chapter: Chapter, width: float, desk: Desk, scale: float = 1) -> View:
    scale *= _SMALL_PRINT if chapter.small_print else 1
    return {
        "size": round(_TEXT_SIZE * scale, 2),
        "title": curled(chapter.title),
        "new_page": chapter.new_page,
        "parts": parts_view(chapter.parts, width, desk, scale),
    }


def _back(booklet: Booklet, desk: Desk, scale: float) -> View:
    # Its rules are steps to follow, and count from one.
    desk.restart_rules()
    return _chapter(booklet.back, desk.page.back_width, desk, scale)


def _fill(booklet: Booklet, desk: Desk, content: View) -> str:
    title = desk.printable(booklet.title)
    foot = _css_string(title if len(title) <= _LONGEST_FOOT else title[: _LONGEST_FOOT - 1] + "…")
    frame = {
        "title": title,
        "browser": desk.for_browser,
        "page": desk.page,
        "bar": 2 if desk.setup.low_ink else 5,
        "colors": _colors(desk),
        "running_title": foot,
        # No browser yet carries a heading into the margin.
        "running_chapter": foot if desk.for_browser else Markup("string(chapter)"),
    }
    data = _LEFT_OUT | _lettered(content, desk) | frame | _fonts(desk)
    return _templates().get_template("booklet.html.j2").render(data)


def _lettered(view: Any, desk: Desk) -> Any:
    """The same data with every plain string made printable. What is already HTML has been seen to."""
    if isinstance(view, dict):
        return {key: _lettered(value, desk) for key, value in view.items()}
    if isinstance(view, list | tuple):
        return [_lettered(item, desk) for item in view]
    return desk.printable(view) if type(view) is str else view


def _colors(desk: Desk) -> dict[str, str]:
    band, tint = (PAPER, PAPER) if desk.setup.low_ink else (BAND, resolve("tint", desk.color))
    return {"accent": desk.color, "tint": tint, "band": band, "ink": INK, "muted": MUTED, "rule": RULE}


def _fonts(desk: Desk) -> View:
    extra = extra_faces(desk.setup.fonts)

    def stack(first: str) -> Markup:
        faces = (FACES[first], FACES["fallback"], *extra, FACES["serif"])
        return Markup(", ").join(_css_string(family) for family in dict.fromkeys(face.family for face in faces))

    return {
        "stacks": {
            "serif": stack("serif"),
            "narrow": stack("plain"),
            "display": stack("display"),
            "sans": stack("fallback"),
        },
        "fonts": [
            {
                "family": face.family,
                "weight": face.weight,
                "style": "italic" if face.italic else "normal",
                "url": desk.address("font/ttf", face.path.read_bytes()),
            }
            for face in (*chosen_faces(desk.setup.faces).values(), *extra)
        ],
    }


def _css_string(text: str) -> Markup:
    """HTML's escapes mean nothing inside <style>, so this uses CSS's own."""
    escaped = "".join(c if c.isalnum() or c == " " else f"\\{ord(c):06x} " for c in text)
    return Markup(f'"{escaped}"')


@cache
def _templates() -> ImmutableSandboxedEnvironment:
    return ImmutableSandboxedEnvironment(
        loader=FileSystemLoader(bundled("templates"), encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
