"""The workbooks of Excel 97 to 2003, with xlrd."""

import io
from functools import partial
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc, CompDocError

from kit.inputs.class_lists.table import Row, Sheet, as_shown, filled_rows
from kit.inputs.sources import InputFile


def sheets(file: InputFile, data: bytes) -> list[Sheet]:
    _refuse_loops(data)
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO(), on_demand=False
    )
    return [
        # xlrd's "visible" means that it is the one on view.
        Sheet(sheet.name, partial(_rows, file, sheet), is_open=bool(sheet.sheet_visible), hidden=bool(sheet.visibility))
        for sheet in book.sheets()
    ]


def _refuse_loops(data: bytes) -> None:
    """Refuses a workbook whose chain of sectors is a loop, which xlrd would follow for ever."""
    container = CompDoc(data, logfile=io.StringIO())
    seen: set[int] = set()
    for stream in container.dirlist:
        if stream.name.lower() in ("workbook", "book") and stream.tot_size < container.min_size_std_stream:
            sector = stream.first_SID
            while sector >= 0:
                if sector in seen:
                    raise CompDocError("The workbook's sectors form a loop.")
                seen.add(sector)
                sector = container.SSAT[sector]


def _rows(file: InputFile, sheet: Any) -> list[Row]:
    spans: dict[int, dict[int, int]] = {}
    for top, _, left, right in sheet.merged_cells:
        spans.setdefault(top, {})[left] = right - left
    return filled_rows(file, (_row(sheet, n, spans.get(n, {})) for n in range(sheet.nrows)))


def _row(sheet: Any, at: int, spans: dict[int, int]) -> Row:
    book, cells = sheet.book, sheet.row(at)
    struck = frozenset(
        n
        for n, cell in enumerate(cells)
        if cell.value and book.font_list[book.xf_list[cell.xf_index].font_index].struck_out
    )
    hidden = at in sheet.rowinfo_map and bool(sheet.rowinfo_map[at].hidden)
    return Row(at + 1, [_text(cell, book) for cell in cells], hidden, struck, spans)


def _text(cell: Any, book: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(cell.value))
    if cell.ctype == xlrd.XL_CELL_DATE and 1 <= cell.value < 1e6:
        return str(xlrd.xldate_as_datetime(cell.value, book.datemode))
    if isinstance(cell.value, float):
        number_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return as_shown(cell.value, number_format.format_str if number_format else "")
    return str(cell.value)
