"""Workbooks and web pages: what they hide, which sheet is read, and their limits."""

import io
import struct
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

import kit
from kit import BadInput, Source
from tests.samples import DATA

MARKED = [(3, "hidden or filtered out"), (4, "struck out"), (5, "an error cell")]


def read(data, **options):
    return kit.pupils(Source("list", data), **options)


def names(data, **options):
    return [pupil.name for pupil in read(data, **options).pupils]


def zipped(parts):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def workbook(sheets, change=lambda sheet: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book.worksheets[0])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(*rows, start=""):
    style = '<style:style style:name="x"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    return zipped({"content.xml": f"{start}<d>{style}<table:table>{''.join(rows)}</table:table></d>"})


def ods_row(text, row="", cell=""):
    return (
        f"<table:table-row {row}><table:table-cell {cell}><text:p>{text}</text:p></table:table-cell></table:table-row>"
    )


def marked_xlsx():
    def mark(sheet):
        sheet.row_dimensions[3].hidden = True
        sheet["A4"].font = Font(strike=True)

    return workbook({"4B": [["Name"], ["Ava Li"], ["Ben"], ["Cy"], ["#REF!"]]}, mark)


def marked_ods():
    return ods(
        ods_row("Name"),
        ods_row("Ava<text:s/>Li<office:annotation><text:p>secret</text:p></office:annotation>"),
        ods_row("Ben", row='table:visibility="filter"'),
        ods_row('<text:span text:style-name="x">Cy</text:span>'),
        ods_row("#REF!"),
        ods_row("", 'table:number-rows-repeated="1048570"', 'table:number-columns-repeated="16384"'),
    )


def marked_html():
    return (
        b"<html><style>.x {text-decoration: line-through}</style><table><tr><th>Name<tr><td>Ava&nbsp;<b>Li</b>"
        b"<script>secret</script><tr style='display:none'><td>Ben<tr><td class=x>Cy<tr><td>#REF!</table>"
    )


def marked_xls():
    return (DATA / "marked-rows.xls").read_bytes()


@pytest.mark.parametrize("make", [marked_xlsx, marked_xls, marked_ods, marked_html])
def test_every_format_tells_of_rows_that_are_marked_out(make):
    found = read(make())
    assert ([pupil.name for pupil in found.pupils], found.skipped) == (["Ava Li"], MARKED)


def test_cells_that_span_in_a_web_page():
    page = b"<table><tr><th>Class<th colspan=2>Name<tr><td rowspan=2>4B<td>Ava<td>Li<tr><td>Ben<td>Wu</table>"
    assert names(page) == ["Ava Li", "Ben Wu"]


def test_a_sheet_can_be_chosen():
    book = workbook({"4B": [["Name"], ["Ava"]], "5A": [["Name"], ["Ben"]]})
    assert [note.option for note in read(book).notes] == ["class", "sheet"]
    assert names(book, sheet="5a") == names(book, sheet="2") == names(book, group="5A") == ["Ben"]
    with pytest.raises(BadInput, match='one of: "4B", "5A"') as error:
        read(book, sheet="6C")
    assert error.value.option == "sheet"


def test_a_cover_is_not_a_list():
    assert names(workbook({"Cover": [["Oak Primary"], ["Autumn Term"]], "4B": [["Name"], ["Ava"]]})) == ["Ava"]


def test_a_formula_with_no_value_among_names_is_owned_up_to():
    assert read(workbook({"4B": [["Name"], ["Ava"], ["=B9"]]})).skipped == [(3, "a formula with no saved value")]


def test_a_stray_cell_in_the_far_corner_costs_nothing():
    assert names(workbook({"4B": [["Name"], ["Ava"]]}, lambda sheet: sheet.cell(2**20, 2**14, "x"))) == ["Ava"]


REFUSED = {
    "Word document": zipped({"word/document.xml": ""}),
    "Apple Numbers": zipped({"Index/Document.iwa": ""}),
    "xlsb": zipped({"xl/workbook.bin": ""}),
    "zip archive": zipped({"class.csv": ""}),
    "Excel 2003 XML": b'<?xml version="1.0"?>\n<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">',
    "password": b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "damaged": b"\xd0\xcf\x11\xe0 and no more",
    "a PDF": b"%PDF-1.7",
    "no table": b"<!DOCTYPE html><p>Sign in",
    "XML entities": ods(ods_row("&a;"), start='<!DOCTYPE d [<!ENTITY a "Ava">]>'),
    "100,000 rows": ods(ods_row("Ava", 'table:number-rows-repeated="999999999999"')),
    "12,000,000 cells": ods(ods_row("A", 'table:number-rows-repeated="9000"', 'table:number-columns-repeated="99999"')),
}


@pytest.mark.parametrize("complaint", REFUSED)
def test_what_is_not_read_is_named(complaint):
    with pytest.raises(BadInput, match=complaint) as error:
        read(REFUSED[complaint])
    assert error.value.option == "class"


def test_an_old_workbook_whose_sectors_form_a_loop_is_refused():
    data = (DATA / "stored/1.2.0/saved-again/libreoffice.xls").read_bytes()
    chain, loop = struct.pack("<3i", 1, 2, 3), struct.pack("<3i", 1, 2, 0)
    assert data.count(chain) == 1
    with pytest.raises(BadInput, match="damaged"):
        read(data.replace(chain, loop))


def test_a_huge_span_is_cut_short():
    assert names(b"<table><tr><th>Name<tr><td>Ava<td colspan=99999999999 rowspan=99999999999></table>") == ["Ava"]
