"""Opens a teacher's record for editing, with as much of her own work in it as can be carried on."""

import re
from collections.abc import Sequence
from typing import cast

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.worksheet.worksheet import Worksheet

from kit import limits
from kit.errors import BadInput
from kit.inputs.class_lists.formats import OLD_OFFICE, ZIP, read_sheets, unzipped, xlsx
from kit.inputs.class_lists.record_marks import SHEET_NAME
from kit.inputs.class_lists.table import UNSAVED, Row
from kit.inputs.sources import InputFile, read_bytes
from kit.inputs.text import one_line
from kit.messages import Message, Note

NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,10})(\.[0-9]{0,3}[1-9])?")  # One that a workbook would show just as it is.
# What openpyxl drops or draws more plainly, by where a workbook keeps it.
NOT_CARRIED = {
    "record.charts": r"xl/charts/",
    "record.pictures": r"xl/media/|xl/drawings/drawing",
    "record.pivot_tables": r"xl/pivot|xl/slicer",
    "record.replies": r"xl/threadedcomments/",
    "record.macros": r"xl/vbaproject",
    "record.links": r"xl/externallinks/",
}


def opened(file: InputFile, sheet_name: str) -> tuple[Workbook, Worksheet, list[Note]]:
    """Her workbook, its sheet of that name, which is made the first, and a note of anything that is left behind."""
    data = read_bytes(file, limits.CLASS_LIST_BYTES)
    parts = unzipped(file, data) if data.startswith(ZIP) else {}
    if parts and "content.xml" not in parts:
        book, lost = _whole(file, parts), _lost_from(parts)
        sheet: Worksheet = next(each for each in book.worksheets if one_line(each.title) == sheet_name)
    else:
        book, sheet = _from_values(file, data, sheet_name)
        is_workbook = data.startswith((ZIP, OLD_OFFICE)) or bool(sheet_name)
        comments = ["record.comments"] if data.startswith(OLD_OFFICE) else []
        lost = ["record.colours", "record.charts", *comments, "record.formulas"] if is_workbook else []
    book.move_sheet(sheet, -book.index(sheet))
    book.active = sheet
    for each in book.worksheets:  # Excel types into every selected sheet at once.
        each.sheet_view.tabSelected = each is sheet
    return book, sheet, [Note("record.not_carried", "class", lost=list(map(Message, lost)), file=file)] if lost else []


def _whole(file: InputFile, parts: dict[str, bytes]) -> Workbook:
    try:
        return xlsx.for_editing(parts)
    except Exception:  # A damaged workbook fails in as many ways as it has parts.
        raise BadInput("record.cannot_carry", file=file) from None


def _lost_from(parts: dict[str, bytes]) -> list[str]:
    lost = [what for what, place in NOT_CARRIED.items() if any(re.match(place, name) for name in parts)]
    has_newer_parts = any(b"<x14:" in xml for name, xml in parts.items() if name.startswith("xl/worksheets/"))
    return lost + ["record.sparklines"] * has_newer_parts


def _from_values(file: InputFile, data: bytes, wanted: str) -> tuple[Workbook, Worksheet]:
    book, found = Workbook(), None
    book.remove(book.worksheets[0])
    for each in read_sheets(file, data)[0]:
        sheet = book.create_sheet(re.sub(r"[\\/?*:\[\]]", " ", one_line(each.name))[:31] or SHEET_NAME)
        _copy(each.rows(), sheet)
        if not found and one_line(each.name) == wanted:
            found = sheet
        elif each.hidden:
            sheet.sheet_state = "hidden"
    assert found
    return book, found


def _copy(rows: Sequence[Row], sheet: Worksheet) -> None:
    for row in rows:
        if row.hidden:
            sheet.row_dimensions[row.number].hidden = True
        for column in row.filled:
            cell, text = cast(Cell, sheet.cell(row.number, column + 1)), row.cells[column]
            put(cell, (float(text) if "." in text else int(text)) if NUMBER.fullmatch(text) else text)
            if column in row.struck:
                cell.font = Font(strike=True)
        for column, comment in row.comments.items():
            sheet.cell(row.number, column + 1).comment = Comment(comment.strip(), "")


def put(cell: Cell, value: str | float | None) -> None:
    """Sets a cell's value. Text stays text, even where it starts with =."""
    cell.value = ILLEGAL_CHARACTERS_RE.sub("", value.replace(UNSAVED, "")) or None if isinstance(value, str) else value
    if isinstance(cell.value, str):
        cell.data_type = "s"
