"""Excel's workbooks, with openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from threading import Lock
from typing import Any
from xml.parsers import expat

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from kit.inputs.class_lists.table import MOST_COLUMNS, UNSAVED, Budget, Row, Sheet, filled_rows
from kit.inputs.sources import InputFile

LAST_ROW = 2**20
FROM_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/relationships": (
        b"schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}
CONTENT_TYPES = "[Content_Types].xml"
NAMES_A_PART = re.compile(rb"""(?:(?<=PartName=)|(?<=Target=))("[^"]*"|'[^']*')""")

_WARNINGS_LOCK = Lock()  # Python's filters are global, and two threads would restore each other's.


def sheets(file: InputFile, parts: Mapping[str, bytes]) -> list[Sheet]:
    """`parts` have their names in small letters."""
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


@contextmanager
def _quietly() -> Iterator[None]:
    with _WARNINGS_LOCK, warnings.catch_warnings(action="ignore"):
        yield


def _repacked(parts: Mapping[str, bytes]) -> io.BytesIO:
    """openpyxl reads neither Strict Open XML, nor a part whose name is spelled in two ways."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, xml in parts.items():
            for strict, usual in FROM_STRICT.items():
                xml = xml.replace(strict, usual)
            lists_types = name == CONTENT_TYPES.lower()
            if lists_types or name.endswith(".rels"):
                xml = NAMES_A_PART.sub(lambda found: found[0].lower().replace(b"\\", b"/"), xml)
            archive.writestr(CONTENT_TYPES if lists_types else name, xml)
    return packed


class _Survey:
    """What openpyxl leaves out when it streams a sheet: its true size, hidden rows, merges and unsaved formulas."""

    def __init__(self, xml: bytes, budget: Budget, zero_is_unsaved: bool) -> None:
        self.widths: dict[int, int] = {}  # Of each row that has anything in it.
        self.hidden: set[int] = set()
        self.unsaved: set[tuple[int, int]] = set()
        self.spans: dict[int, dict[int, int]] = {}
        self._budget, self._no_values = budget, ("", "0") if zero_is_unsaved else ("",)
        self._row = self._column = 0
        self._inside = self._value = ""
        self._has_formula = self._is_text = False
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._inside = tag.rpartition(":")[2]
        if self._inside == "row":
            self._row, self._column = int(float(attributes.get("r", self._row + 1))), 0
            if attributes.get("hidden") in ("1", "true") or attributes.get("ht") == "0":
                self.hidden.add(self._row)
        elif self._inside == "c":
            self._column = coordinate_to_tuple(attributes["r"])[1] if "r" in attributes else self._column + 1
            self._value, self._has_formula, self._is_text = "", False, attributes.get("t") == "str"
        elif self._inside == "f":
            self._has_formula = True
        elif self._inside == "mergeCell" and re.fullmatch(r"[A-Z]+\d+:[A-Z]+\d+", attributes.get("ref", "")):
            (row, left), (_, right) = map(coordinate_to_tuple, attributes["ref"].split(":"))
            self.spans.setdefault(row, {})[left - 1] = min(right - left + 1, MOST_COLUMNS)

    def _text(self, text: str) -> None:
        if self._inside in ("v", "t"):
            self._value = self._value or text.strip()

    def _end(self, tag: str) -> None:
        if tag.rpartition(":")[2] != "c" or self._column > MOST_COLUMNS or self._row > LAST_ROW:
            return
        is_unsaved = self._has_formula and not self._is_text and self._value in self._no_values
        if is_unsaved:
            self.unsaved.add((self._row, self._column))
        if is_unsaved or self._value:
            self._budget.spend(self._row not in self.widths, 0)
            self.widths[self._row] = self._column


def _rows(file: InputFile, sheet: Any, parts: Mapping[str, bytes], zero_is_unsaved: bool) -> list[Row]:
    budget = Budget(file)
    survey = _Survey(parts[sheet._worksheet_path], budget, zero_is_unsaved)
    if not survey.widths:
        return []
    width = max(survey.widths.values())
    budget.spend(0, width * len(survey.widths))
    with _quietly():
        table = enumerate(sheet.iter_rows(min_row=1, min_col=1, max_row=max(survey.widths), max_col=width), 1)
        return filled_rows(file, (_row(n, cells, survey) for n, cells in table if n in survey.widths))


def _row(number: int, cells: Any, survey: _Survey) -> Row:
    used = cells[: survey.widths[number]]
    texts = [UNSAVED if (number, n) in survey.unsaved else _text(cell.value) for n, cell in enumerate(used, 1)]
    struck = frozenset(n for n, cell in enumerate(used) if cell.value and _is_struck(cell))
    return Row(number, texts, number in survey.hidden, struck, survey.spans.get(number, {}))


def _text(value: object) -> str:
    return "" if value is None else unescape(str(value))


def _is_struck(cell: Any) -> bool:
    try:
        whole = bool(cell.font.strike)
    except IndexError:  # A style that the workbook does not have.
        whole = False
    if isinstance(cell.value, CellRichText):
        return all(run.font.strike if isinstance(run, TextBlock) else whole for run in cell.value if str(run).strip())
    return whole
