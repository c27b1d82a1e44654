"""Excel's workbooks. openpyxl reads their strings and styles, and each sheet's cells are gone through here."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from threading import Lock
from typing import Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl import Workbook, load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils.cell import column_index_from_string, coordinate_to_tuple
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHEET_MAIN_NS

from kit.inputs.class_lists.table import MOST_COLUMNS, UNSAVED, Budget, Row, Sheet, as_shown
from kit.inputs.sources import InputFile

ROW, CELL, VALUE, FORMULA, INLINE, TEXT, MERGE = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "c", "v", "f", "is", "t", "mergeCell")
)
LAST_ROW = 2**20
FROM_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/relationships": (
        b"schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}
CONTENT_TYPES = "[Content_Types].xml"
PLAIN_TEXT = re.compile(rb't="inlineStr"><is><t>([^<]+)</t></is>')
NAMES_A_PART = re.compile(rb"""(?:(?<=PartName=)|(?<=Target=))("[^"]*"|'[^']*')""")

_WARNINGS_LOCK = Lock()  # Python's filters are global, and two threads would restore each other's.


def sheets(file: InputFile, parts: Mapping[str, bytes]) -> list[Sheet]:
    """The sheets of a workbook, from its unzipped parts, which have their names in small letters."""
    with _quietly():
        book = load_workbook(_repacked(parts), read_only=True, data_only=True, keep_links=False, rich_text=True)
    # Programs that cannot work formulas out save each as 0, and ask for this.
    zero_is_unsaved = b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"")
    return [
        Sheet(
            sheet.title,
            partial(_rows, file, sheet, parts, zero_is_unsaved),
            is_open=sheet is book.active,
            hidden=sheet.sheet_state != "visible",
        )
        for sheet in book.worksheets
    ]


def for_editing(parts: Mapping[str, bytes]) -> Workbook:
    """The whole workbook, with its formulas and formats."""
    # openpyxl is slow with text that is stored in its cell, as it stores all text itself, but not with a saved value.
    quicker = {
        name: PLAIN_TEXT.sub(rb't="str"><v>\1</v>', xml) if name.endswith(".xml") else xml
        for name, xml in parts.items()
    }
    with _quietly():
        return load_workbook(_repacked(quicker), rich_text=True)


@contextmanager
def _quietly() -> Iterator[None]:
    with _WARNINGS_LOCK, warnings.catch_warnings(action="ignore"):
        yield


def _repacked(parts: Mapping[str, bytes]) -> io.BytesIO:
    """Zips the parts again in a form that openpyxl reads: not Strict Open XML, and each name spelled one way."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, xml in parts.items():
            xml = _not_strict(xml)
            lists_types = name == CONTENT_TYPES.lower()
            if lists_types or name.endswith(".rels"):
                xml = NAMES_A_PART.sub(lambda found: found[0].lower().replace(b"\\", b"/"), xml)
            archive.writestr(CONTENT_TYPES if lists_types else name, xml)
    return packed


def _not_strict(xml: bytes) -> bytes:
    for strict, usual in FROM_STRICT.items():
        xml = xml.replace(strict, usual)
    return xml


def _rows(file: InputFile, sheet: Any, parts: Mapping[str, bytes], zero_is_unsaved: bool) -> list[Row]:
    """Reads a sheet's XML. openpyxl's rows are several times slower, and lack hiding, merges and unsaved formulas."""
    reader, budget = _CellReader(sheet, zero_is_unsaved), Budget(file)
    rows, spans = list[Row](), dict[int, dict[int, int]]()
    texts, struck, number, column = list[str](), set[int](), 0, 0
    for _, element in iterparse(io.BytesIO(_not_strict(parts[sheet._worksheet_path]))):
        if element.tag == CELL:
            column = column_index_from_string(at.rstrip("0123456789")) if (at := element.get("r")) else column + 1
            text, is_struck = reader.read(element) if len(element) and column <= MOST_COLUMNS else ("", False)
            if text:
                texts += [""] * (column - len(texts))
                texts[column - 1] = text
            if is_struck:
                struck.add(column - 1)
            element.clear()
        elif element.tag == ROW:
            number = int(float(element.get("r", number + 1)))
            if "".join(texts).strip() and 0 < number <= LAST_ROW:
                budget.spend(1, len(texts))
                is_hidden = element.get("hidden") in ("1", "true") or element.get("ht") == "0"
                rows.append(Row(number, texts, is_hidden, frozenset(struck)))
            texts, struck, column = [], set(), 0
            element.clear()
        elif element.tag == MERGE and re.fullmatch(r"[A-Z]+\d+:[A-Z]+\d+", merged := element.get("ref", "")):
            (top, left), (_, right) = map(coordinate_to_tuple, merged.split(":"))
            spans.setdefault(top, {})[left - 1] = min(right - left + 1, MOST_COLUMNS)
    return [row._replace(spans=spans.get(row.number, {})) for row in rows]


class _CellReader:
    def __init__(self, sheet: Any, zero_is_unsaved: bool) -> None:
        self._sheet, self._no_values = sheet, ("", "0") if zero_is_unsaved else ("",)
        self._style, self._number = cache(self._read_style), cache(self._read_number)

    def read(self, cell: Element) -> tuple[str, bool]:
        """Its text, and whether that is struck out."""
        kind, saved = cell.get("t", "n"), cell.findtext(VALUE, "").strip()
        is_struck, number_format = self._style(cell.get("s", "0"))
        if kind != "str" and saved in self._no_values and cell.find(FORMULA) is not None:
            return UNSAVED, False
        if kind == "n":
            return self._number(saved, number_format), is_struck
        value = self._value(cell, kind, saved)
        if isinstance(value, CellRichText):
            runs = (run for run in value if str(run).strip())
            is_struck = all(run.font.strike if isinstance(run, TextBlock) else is_struck for run in runs)
        return unescape(text) if "_x" in (text := str(value)) else text, is_struck

    def _value(self, cell: Any, kind: str, saved: str) -> object:
        if (inline := cell.find(INLINE)) is not None:
            return (
                inline.findtext(TEXT) if len(inline) == 1 and inline[0].tag == TEXT else CellRichText.from_tree(inline)
            )
        if saved and kind in ("s", "b"):
            return self._sheet._shared_strings[int(saved)] if kind == "s" else bool(int(saved))
        return saved

    def _read_style(self, style: str) -> tuple[bool, str]:
        """Whether it strikes text out, and its format for numbers."""
        cell = ReadOnlyCell(self._sheet, 1, 1, None, style_id=int(style))
        try:
            return bool(cell.font.strike), cell.number_format
        except IndexError:  # A style that the workbook does not have.
            return False, ""

    def _read_number(self, saved: str, number_format: str) -> str:
        if saved and is_date_format(number_format) and 1 <= float(saved) < 1e6:
            return str(from_excel(float(saved), self._sheet.parent.epoch))
        return saved and as_shown(float(saved), number_format)
