"""One workbook in each format, as LibreOffice saves it, gives the same grids."""

import io
import shutil
import subprocess
import zipfile
from datetime import date

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment

from kg.formats.tables.grid import UnreadableTable
from kg.formats.tables.workbooks import read_workbook
from tests.support import need
from tests.tables.helpers import workbook

CELLS = [
    (1234567.25, "#,##0", "1234567.25"),
    (0.4, "0", "0.4"),
    (1.25, '0.0" million"', "1.25 million"),
    (1234567, '0.0,," million"', "1234567"),
    (45000, "#,##0,", "45000"),
    (-12, '"$"#,##0.00_);\\("$"#,##0.00\\)', "-$12"),
    (0.125, "0%", "12.5%"),
    (120000, "0.0E+00", "120000"),
    (date(1943, 11, 1), "mmm-yy", "1943-11"),
    (date(1943, 11, 8), "d-mmm", "1943-11-08"),
    ("=1/0", "General", "#DIV/0!"),
    ("=2*3", "General", "6"),
    (CellRichText("12", TextBlock(InlineFont(vertAlign="superscript"), "3")), "General", "12[3]"),
]


def _dress(book):
    sheet = book["Tolls"]
    for line, (_, number_format, _) in enumerate(CELLS, 3):
        sheet.cell(line, 2).number_format = number_format
    sheet.merge_cells("A1:B1")
    sheet["B3"].comment = Comment("99 more", "Ash")
    sheet.row_dimensions[4].hidden = True
    book["Old"].sheet_state = "hidden"


BOOK = workbook({"Tolls": [["Both"], [], *(["a", c[0]] for c in CELLS)], "Old": [[7, 7]]}, _dress)


def changed(data, change):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as before, zipfile.ZipFile(copy, "w") as after:
        for name in before.namelist():
            after.writestr(name, change(before.read(name)))
    return copy.getvalue()


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_each_format_reads_as_it_shows(tmp_path, tmp_path_factory, suffix):
    office = need(shutil.which("localc"), "LibreOffice Calc is not installed")
    (tmp_path / "book.xlsx").write_bytes(BOOK)
    # Making a profile is much of a first run's time.
    own_profile = f"-env:UserInstallation={(tmp_path_factory.getbasetemp() / 'office').as_uri()}"
    convert = [office, own_profile, "--convert-to", suffix, "--outdir", "out", "book.xlsx"]
    subprocess.run(convert, cwd=tmp_path, check=True, capture_output=True)
    tolls, old = read_workbook((tmp_path / "out" / f"book.{suffix}").read_bytes(), "book")
    assert [row.cells[1] for row in tolls.rows] == ["Both", *(text for _, _, text in CELLS)]
    assert [(p.rule, p.place.line) for p in tolls.problems] == [
        ("hidden-cells", 4),
        ("hidden-scale", 7),
    ]
    assert (old.name, old.rows[0].cells, len(old.problems)) == ("Old", ["7", "7"], 1)


def test_a_strict_workbook_is_read():
    def strict(xml):
        for part in (b"spreadsheetml", b"officeDocument"):
            usual = b"http://schemas.openxmlformats.org/%s/2006/" % part
            xml = xml.replace(usual, b"http://purl.oclc.org/ooxml/%s/" % part)
        return xml

    (grid,) = read_workbook(changed(workbook({"S": [["Avon", 12]]}), strict), "book")
    assert grid.rows[0].cells == ["Avon", "12"]


def test_an_east_asian_date_is_a_date():
    data = workbook(
        {"S": [[45516]]}, lambda book: setattr(book["S"]["A1"], "number_format", "0.00")
    )
    (grid,) = read_workbook(changed(data, lambda x: x.replace(b'FmtId="2"', b'FmtId="56"')), "book")
    assert (grid.rows[0].cells, grid.rows[0].kind(0)) == (["2024-08-12"], "date")


def test_a_cell_repeated_past_the_limit_is_refused_before_it_is_made():
    spaces = (
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("table", "text")
    )
    content = (
        f'<table:table {" ".join(spaces)}><table:table-row table:number-rows-repeated="1000000">'
        '<table:table-cell table:number-columns-repeated="1000000000"><text:p>1</text:p>'
        "</table:table-cell></table:table-row></table:table>"
    )
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", content)
    with pytest.raises(UnreadableTable, match="more than 20,000,000 cells"):
        read_workbook(data.getvalue(), "book")
