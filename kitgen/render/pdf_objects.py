"""The numbered objects that a PDF is made of, and the table that finds them."""

import zlib
from hashlib import sha256
from itertools import accumulate
from typing import Any

from reportlab.pdfbase import pdfdoc

FONTS = 1
"""The number that ReportLab gives its dictionary of fonts."""

_HEADER = b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n"
_WINDOW_BITS = 13
_STREAMS_AT_ONCE = 128
"""Compressing between one page and the next would push the layout out of the processor's cache."""


class Objects:
    """ReportLab's document holds only the fonts, since it spends longer on an object than it takes to write one."""

    def __init__(self) -> None:
        self.fonts: Any = pdfdoc.PDFDocument(compression=1, invariant=1, pdfVersion=(1, 6))
        self._written = [_HEADER, b""]
        self._unpacked: list[tuple[int, bytes, str]] = []

    def reserve(self) -> int:
        """A number for an object that must be referred to before it can be written."""
        self._written.append(b"")
        return len(self._written) - 1

    def put(self, number: int, dictionary: str) -> None:
        self._written[number] = f"{number} 0 obj\n<<{dictionary}>>\nendobj\n".encode()

    def add(self, dictionary: str) -> int:
        self.put(number := self.reserve(), dictionary)
        return number

    def add_stream(self, data: bytes, entries: str = "") -> int:
        self._unpacked.append((number := self.reserve(), data, entries))
        if len(self._unpacked) == _STREAMS_AT_ONCE:
            self._pack()
        return number

    def _pack(self) -> None:
        for number, data, entries in self._unpacked:
            packed = zlib.compress(data, 1, _WINDOW_BITS)
            head = f"{number} 0 obj\n<<{entries}/Filter/FlateDecode/Length {len(packed)}>>\nstream\n"
            self._written[number] = b"%b%b\nendstream\nendobj\n" % (head.encode(), packed)
        self._unpacked.clear()

    def file(self, catalog: int, info: int) -> bytes:
        self._pack()
        self._embed_fonts()
        written = self._written
        *offsets, end = accumulate(map(len, written))
        rows = "".join([f"{offset:010} 00000 n \n" for offset in offsets])
        name = sha256(written[info] + rows.encode()).hexdigest()[:32]
        table = (
            f"xref\n0 {len(written)}\n0000000000 65535 f \n{rows}trailer\n"
            f"<</Size {len(written)}/Root {catalog} 0 R/Info {info} 0 R/ID[<{name}><{name}>]>>\n"
            f"startxref\n{end}\n%%EOF\n"
        )
        return b"".join([*written, table.encode()])

    def _embed_fonts(self) -> None:
        document = self.fonts

        def formatted(number: int) -> bytes:
            name = document.numberToId[number]
            indirect: Any = pdfdoc.PDFIndirectObject(name, document.idToObject[name])
            return bytes(indirect.format(document))

        document.objectcounter = len(self._written) - 1
        for font in document.delayedFonts:
            font.addObjects(document)
        self._written[FONTS] = formatted(FONTS)
        while len(self._written) <= document.objectcounter:
            self._written.append(formatted(len(self._written)))
