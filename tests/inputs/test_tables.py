import datetime
import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given

from kitgen.errors import KitgenError
from kitgen.inputs.tables import parse_table, read_tables
from tests.saved_forms import damaged


def read_table(path):
    return read_tables(path)[0]


def cells(table):
    return [(row.place.line, *row.cells) for row in table.rows()]


def workbook(*rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        'Name,AVG\n"Fox, Bo","0,275"\n',
        "Name;AVG\nFox, Bo;0,275\n",
        "Name\tAVG\t\nFox, Bo\t0,275\t\n",
        "Name | AVG\nFox, Bo | 0,275",
        ' Name , AVG\n "Fox,  Bo" , "0,275" \n',
    ],
)
def test_the_delimiter_is_found(text):
    assert cells(parse_table(text, "f")) == [(1, "Name", "AVG"), (2, "Fox, Bo", "0,275")]


def test_line_numbers_count_empty_rows_and_breaks_inside_cells():
    assert cells(parse_table('sep=;\na;b\n\n;\n"c\nd";e\nf;g', "f")) == [(2, "a", "b"), (5, "c d", "e"), (7, "f", "g")]


def test_a_stray_quote_does_not_swallow_the_rows_below():
    with pytest.raises(KitgenError, match="f:2: has a quotation mark"):
        cells(parse_table('a,b\n"c,d\ne,f\n', "f"))


def test_a_workbook_reads_as_its_cells_show(tmp_path):
    (tmp_path / "t.xlsx").write_bytes(workbook(["a"], [], [datetime.date(1968, 4, 10), 0.1 + 0.2, 12.0, "=1+2"]))
    assert cells(read_table(tmp_path / "t.xlsx")) == [(1, "a"), (3, "1968-04-10", "0.3", "12", "=1+2")]


def test_the_size_limit_is_on_the_unpacked_workbook(tmp_path):
    with zipfile.ZipFile(tmp_path / "t.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(100_000_001))
    with pytest.raises(KitgenError, match="unpacks to more than the limit of 100 MB"):
        read_table(tmp_path / "t.xlsx")


def test_a_table_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "t.csv").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(KitgenError, match="limit of 100 MB"):
        read_table(tmp_path / "t.csv")


SOUND = zipfile.ZipFile(io.BytesIO(workbook(["Name", "AB"], ["Bo Fox", 12])))
SHEET = "xl/worksheets/sheet1.xml"


@given(damaged(SOUND.read(SHEET)))
def test_a_damaged_workbook_raises_only_our_own_error(tmp_path_factory, sheet):
    path = tmp_path_factory.getbasetemp() / "damaged.xlsx"
    with zipfile.ZipFile(path, "w") as archive:
        for name in SOUND.namelist():
            archive.writestr(name, sheet if name == SHEET else SOUND.read(name))
    with suppress(KitgenError):
        assert cells(read_table(path))
