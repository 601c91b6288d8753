"""Reads a copy of the Lahman database as SABR, R or an older release lays it out: a folder or zip of CSV files."""

import csv
import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from kitgen.errors import KitgenError, Place
from kitgen.inputs.lahman.extract import OPTIONAL, REQUIRED, Row, Season, extract
from kitgen.inputs.text import MEGABYTE, decode, read_bytes, too_large
from kitgen.wording import listed

LARGEST = 100 * MEGABYTE

_FILES = {f"{name.lower()}.csv": name for name in (*REQUIRED, *OPTIONAL)} | {"master.csv": "People"}
_FROM_R = {"x2b": "2b", "x3b": "3b"}
_LINE = ("playerid", "yearid", "teamid")
_NEEDED = {
    "Teams": ("yearid", "teamid", "lgid", "name"),
    "People": ("playerid", "namelast"),
    "Batting": (*_LINE, "ab", "h"),
    "Pitching": (*_LINE, "ipouts"),
    "Appearances": _LINE,
    "Fielding": (*_LINE, "pos", "g"),
    "FieldingOFsplit": (*_LINE, "pos", "g"),
    "AwardsPlayers": ("playerid", "yearid", "awardid"),
}
_COUNTS = frozenset(
    "yearid stint g gs w l r ra ab h 2b 3b hr rbi sb cs bb so ibb hbp sh sf gidp cg sho sv gf ipouts er wp bk bfp ha "  # noqa: SIM905
    "hra bba soa e dp bpf ppf innouts po a pb g_p g_c g_1b g_2b g_3b g_ss g_lf g_cf g_rf g_of g_dh".split()
)


def is_release(path: Path) -> bool:
    """Any zip is taken for one. A folder must hold Lahman's table of people, so that other CSV files are not."""
    if not os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, this never raises for an impossible name
        return path.suffix.lower() == ".zip"
    return any(_FILES.get(file.name.lower()) == "People" for file in (*path.glob("*"), *path.glob("*/*")))


def read_release(source: Path, year: int | None = None) -> dict[int, Season]:
    """Every season, or only `year`."""
    files = _from_folder(source) if source.is_dir() else _from_zip(source)
    if missing := [f"{name}.csv" for name in REQUIRED if name not in files]:
        raise KitgenError(
            f"lacks {listed(missing)}. Give the whole Lahman database, in its CSV form.", Place(str(source))
        )
    return extract(lambda name: _rows(name, *files[name], year) if name in files else ())


def _from_folder(folder: Path) -> dict[str, tuple[str, bytes]]:
    paths = sorted(folder.glob("*/*")) + sorted(folder.glob("*"))
    found = {_FILES[path.name.lower()]: path for path in paths if path.name.lower() in _FILES}
    return {name: (str(path), read_bytes(path, LARGEST)) for name, path in found.items()}


def _from_zip(path: Path) -> dict[str, tuple[str, bytes]]:
    place = Place(str(path))
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(path, LARGEST))) as archive:
            named = ((PurePosixPath(member.filename).name.lower(), member) for member in archive.infolist())
            found = {_FILES[name]: member for name, member in named if name in _FILES}
            if sum(member.file_size for member in found.values()) > LARGEST:
                raise too_large(LARGEST, place)
            return {name: (f"{path}/{m.filename}", archive.open(m).read(m.file_size)) for name, m in found.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise KitgenError("is not a zip file that can be opened. Download it again.", place) from error


def _rows(name: str, file: str, data: bytes, year: int | None) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(decode(data, file)))
    try:
        headings = [_FROM_R.get(word, word) for word in (cell.strip().lower() for cell in next(reader, []))]
        if missing := [heading for heading in _NEEDED[name] if heading not in headings]:
            raise KitgenError(f"has no column for {listed(missing)}. Use Lahman's file as it came.", Place(file, 1))
        at = headings.index("yearid") if year and "yearid" in headings else None
        for cells in reader:
            if any(cells) and (at is None or len(cells) != len(headings) or cells[at] == str(year)):
                yield _row(headings, cells, Place(file, reader.line_num))
    except csv.Error as error:
        raise KitgenError("is damaged. Download it again.", Place(file, reader.line_num)) from error


def _row(headings: list[str], cells: list[str], place: Place) -> Row:
    if len(cells) != len(headings):
        raise KitgenError(f"has {len(cells)} cells under {len(headings)} headings. Download it again.", place)
    # R writes NA for a blank, but NA is also the National Association.
    row = {
        key: "" if cell == "NA" and key != "lgid" else cell.strip() for key, cell in zip(headings, cells, strict=True)
    }
    for key in _COUNTS.intersection(row):
        if (row[key] or key == "yearid") and not (row[key].isdecimal() and len(row[key]) < 9):
            raise KitgenError(f'{key} is "{row[key][:20]}". It should be a whole number.', place)
    return row
