"""WeasyPrint, which needs a system library that many computers lack, and which would fetch any address if let."""

import io
import sys
import warnings
from base64 import b64decode
from collections.abc import Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from threading import RLock
from typing import Any

from fontTools.ttLib import TTFont
from PIL import ImageFile

_INLINE_PNG = "data:image/png;base64,"
_POINTS_TO_A_PIXEL = 0.75
_LOCK = RLock()
"""WeasyPrint makes no promise about threads, so they take turns."""
_COMPLAINTS: dict[object, str] = {}
"""By module, since it makes them only the first time that it is imported."""


class NoPango(Exception):
    """WeasyPrint cannot load, most often for want of the Pango library."""


class Weasy:
    """Lays out HTML. The only things that it can fetch are the `assets`: address to (media type, bytes)."""

    def __init__(self, assets: Mapping[str, tuple[str, bytes]]) -> None:
        with _LOCK:
            try:
                self._weasyprint = _load()
                self._fetcher = _fetcher(self._weasyprint, assets)
                self._fonts = self._weasyprint.text.fonts.FontConfiguration()
            except Exception as error:  # A library that is old or half installed can fail in any way.
                raise NoPango(f"WeasyPrint cannot load: {error}") from error

    def lay_out(self, html: str) -> Any:
        with _LOCK:
            return self._weasyprint.HTML(string=html, url_fetcher=self._fetcher).render(font_config=self._fonts)

    def bind(self, document: Any, pages: Sequence[Any]) -> bytes:
        """These pages as a PDF, under the document's title."""
        chosen = document.copy(pages)
        chosen.fonts = _FontsForEmbedding()
        with _LOCK:
            data: bytes = chosen.write_pdf(finisher=_finish)
        return data

    def close(self) -> None:
        """WeasyPrint keeps copies of the fonts on disk until they are collected as garbage, which may be never."""
        self._fonts.__del__()


def position(anchor: str, document: Any) -> tuple[int, float]:
    """The index of the page that has this id, and how many points down it is."""
    index, page = next((index, page) for index, page in enumerate(document.pages) if anchor in page.anchors)
    return index, page.anchors[anchor][1] * _POINTS_TO_A_PIXEL


class _FontsForEmbedding(dict[Any, Any]):
    """Drops each font's shaping tables, which a PDF does not use.

    Where HarfBuzz's subsetter is not installed, fontTools would take longer to read them than all the rest takes.
    """

    def __setitem__(self, key: Any, font: Any) -> None:
        tables = TTFont(io.BytesIO(font.file_content), fontNumber=font.index, recalcTimestamp=False)
        for tag in {"GPOS", "GSUB", "GDEF", "BASE"}.intersection(tables.keys()):
            del tables[tag]
        font.file_content = _saved(tables)
        super().__setitem__(key, font)


def _load() -> Any:
    """A WeasyPrint that complains as it loads, of having no fonts for instance, would set the pages badly."""
    weasyprint = sys.modules.get("weasyprint") or _import_quietly()
    if weasyprint in _COMPLAINTS:
        raise ImportError(_COMPLAINTS[weasyprint])
    return weasyprint


def _import_quietly() -> Any:
    """It prints a banner of its own before it fails. Silencing that silences every thread, so it is kept brief."""
    printed = io.StringIO()
    with redirect_stdout(printed), redirect_stderr(io.StringIO()), warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("ignore")
        warnings.simplefilter("always", UserWarning)
        accepts_damaged_pictures = ImageFile.LOAD_TRUNCATED_IMAGES
        try:
            weasyprint = import_module("weasyprint")
        finally:
            # It turns this on for the whole process, and half a photo would then print without a word.
            ImageFile.LOAD_TRUNCATED_IMAGES = accepts_damaged_pictures
    complaint = printed.getvalue() + "".join(str(warning.message) for warning in warned)
    if complaint:
        _COMPLAINTS[weasyprint] = complaint
    return weasyprint


def _fetcher(weasyprint: Any, assets: Mapping[str, tuple[str, bytes]]) -> Any:
    class Confined(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith(_INLINE_PNG):  # A logo on a card.
                media_type, data = "image/png", b64decode(url.removeprefix(_INLINE_PNG))
            else:
                media_type, data = assets[url]
            return weasyprint.urls.URLFetcherResponse(url, data, {"Content-Type": media_type})

    return Confined()


def _finish(_document: Any, pdf: Any) -> None:
    """Asks the print dialog for true size, and takes the time of day out of the embedded fonts."""
    pdf.catalog.setdefault("ViewerPreferences", type(pdf.catalog)())["PrintScaling"] = "/None"
    for item in pdf.objects:
        is_truetype_font = "Length1" in getattr(item, "extra", ())
        if is_truetype_font:
            font = _undated(b"".join(item.stream))
            item.stream = [font]
            item.extra["Length1"] = len(font)


def _undated(font: bytes) -> bytes:
    """fontTools stamps the time on each font that it subsets, so no two booklets would have the same bytes."""
    tables = TTFont(io.BytesIO(font), recalcTimestamp=False, recalcBBoxes=False)
    tables["head"].modified = tables["head"].created
    return _saved(tables)


def _saved(tables: Any) -> bytes:
    file = io.BytesIO()
    tables.save(file)
    return file.getvalue()
