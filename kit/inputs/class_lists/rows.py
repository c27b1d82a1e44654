"""A class list's rows, from a workbook or from text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from kit import limits
from kit.errors import BadInput
from kit.inputs.class_lists.decoding import decoded
from kit.inputs.class_lists.headings import heading_row
from kit.inputs.text import one_line, read_bytes

MOST_ROWS = limits.PUPILS + 200  # With room for titles and totals.
MOST_COLUMNS = 2_000
DELIMITERS = "\t;,"
WHOLE_LINES = "\0"  # In place of a delimiter, for a list that has none.
OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
NUMBERING = re.compile(r"^(?:(?:\(?#?\d{1,4}(?:\s*[.):\-–]+|\s)|[a-z][.)]\s|[-*+–—•·◦▪●○■□☐‣\uf0b7\uf0a7]|o\t)\s*)+")


class Row(NamedTuple):
    number: int  # As a spreadsheet or an editor shows it.
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return one_line(self.cells[column]) if column is not None and column < len(self.cells) else ""


def read_rows(path: Path) -> tuple[list[Row], list[str]]:
    """The rows that are not blank, and notes on how they were read."""
    data = read_bytes(path, limits.CLASS_LIST_BYTES)
    if data.startswith(b"PK\x03\x04"):
        return _workbook_rows(path, data)
    if data.startswith((OLD_WORKBOOK, b"%PDF", b"{\\rtf")):
        raise _unreadable(path)
    text, notes = decoded(path, data)
    return _text_rows(path, text), notes


def too_many(path: Path) -> BadInput:
    return BadInput(f"{path} has more than the limit of {limits.PUPILS:,} pupils. Split it into smaller lists.")


def _filled(path: Path, table: Iterable[Sequence[str]]) -> list[Row]:
    rows = (Row(n, cells[:MOST_COLUMNS]) for n, cells in enumerate(table, 1) if cells and "".join(cells).strip())
    filled = list(islice(rows, MOST_ROWS + 1))
    if len(filled) > MOST_ROWS:
        raise too_many(path)
    return filled


def _text_rows(path: Path, text: str) -> list[Row]:
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    if declared := re.match(r'"?sep=(.)"?[^\w\n]*\n', text, re.IGNORECASE):
        return _split(path, text[declared.end() :], declared[1])
    start = [line for line in text.lstrip()[:50_000].split("\n") if line.strip()][:40]
    delimiter = max((WHOLE_LINES, *DELIMITERS), key=lambda each: _promise(start, each))
    if not _promise(start, delimiter)[0]:
        typed = [NUMBERING.sub("", line.strip()) for line in start]
        delimiter = max(DELIMITERS, key=lambda each: sum(len(_cells(line, each)) > 1 for line in typed))
        if all(_is_one_name(line, delimiter) for line in typed):
            delimiter = WHOLE_LINES
    if delimiter == WHOLE_LINES:
        return _filled(path, ([_unquoted(line)] for line in io.StringIO(text)))
    return _split(path, text, delimiter)


def _promise(lines: Sequence[str], delimiter: str) -> tuple[int, int]:
    """How many headings a delimiter finds, and then how many cells in their row."""
    table = [_cells(line, delimiter) for line in lines]
    at, headings = heading_row(table)
    return headings, len(table[at]) if headings else 0


def _is_one_name(line: str, delimiter: str) -> bool:
    """As in "Moreno, Ava", which a person typed, and unlike "1041,Moreno,Ava" or "Ben Li, nut allergy"."""
    if len(_cells(line, delimiter)) < 2:
        return True
    parts = re.fullmatch(r"([^\d@,]+), ([^\d@,]+)", line)
    if not parts:
        return False
    last, first = parts.groups()
    in_the_same_case = (first.isupper(), first.split()[-1].islower()) == (last.isupper(), last.islower())
    return in_the_same_case or (last.isupper() and first.istitle()) or len(first) <= 3


def _cells(line: str, delimiter: str) -> list[str]:
    return [_unquoted(line)] if delimiter == WHOLE_LINES else next(csv.reader([line], delimiter=delimiter), [])


def _unquoted(line: str) -> str:
    line = line.strip()
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', line) else line


def _split(path: Path, text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    read = 0

    def counted() -> Iterator[list[str]]:
        nonlocal read
        for cells in reader:
            read += 1
            yield cells

    try:
        return _filled(path, counted())
    except csv.Error:
        raise BadInput(
            f'{path}, row {read + 1}: a quote (") is not closed, or a cell is too long. Correct it.'
        ) from None


def _workbook_rows(path: Path, data: bytes) -> tuple[list[Row], list[str]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > limits.CLASS_LIST_UNPACKED_BYTES:
            most = limits.CLASS_LIST_UNPACKED_BYTES // limits.MB
            raise BadInput(f"{path} unpacks to more than the limit of {most} MB. Copy the names to a new workbook.")
        return _best_sheet(path, data)
    except BadInput:
        raise
    except Exception:  # A damaged workbook fails in as many ways as it has parts.
        raise _unreadable(path) from None


def _best_sheet(path: Path, data: bytes) -> tuple[list[Row], list[str]]:
    """The first with a heading of names, starting from the one that was open; or else the first with anything."""
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        with closing(book):
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            found: list[tuple[list[Row], list[str]]] = []
            for sheet in sorted(visible, key=lambda sheet: sheet is not book.active):
                notes = [f'Of its sheets, "{one_line(sheet.title)}" is read.'] if len(visible) > 1 else []
                if rows := _filled(path, _sheet_cells(sheet)):
                    width = max(len(row.cells) for row in rows)
                    found.append(([Row(n, [*cells, *[""] * (width - len(cells))]) for n, cells in rows], notes))
                    if heading_row([row.cells for row in rows])[1]:
                        return found[-1]
    return found[0] if found else ([], [])


def _sheet_cells(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs write the wrong size.
    for values in islice(sheet.iter_rows(values_only=True), 2**20):
        yield ["" if value is None else str(value) for value in values[:MOST_COLUMNS]]


def _unreadable(path: Path) -> BadInput:
    return BadInput(f"{path} is damaged, locked, or of a kind that kitgen cannot read. Save it as .xlsx or CSV UTF-8.")
