"""Writes a class record: a new workbook, or the teacher's own brought up to date.

Nothing of hers is ever moved, so her formulas keep their meaning. New columns go at the right, and new rows below.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from io import BytesIO
from itertools import count
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import TableColumn
from openpyxl.writer.excel import ExcelWriter

from kit.errors import BadInput, concerning
from kit.inputs.class_lists.record_marks import SHEET_NAME
from kit.inputs.class_lists.remarks import parted
from kit.inputs.class_lists.skipping import signs_of_leaving
from kit.messages import Note
from kit.records.carrying import opened, put
from kit.records.headings import IDS, day_heading, week_heading
from kit.records.reading import ClassFile
from kit.records.record import FORMAT, Member, Record, Week
from kit.records.scores import as_cell
from kit.saving.seal import sealed_workbook
from kit.teaching.levels import DAYS

NO_DATE = datetime(2000, 1, 1)  # So that the same record gives the same bytes.
WIDTHS = {"Name": 30, "Level": 8, "Large print": 12, "Language": 14, "Fixed level": 12, "Status": 10, IDS: 16}
DAY_WIDTH, LEVELS_WIDTH = 8, 32
HEADING, KITGENS_OWN = Font(bold=True), Font(color="767676")
SPARE_ROWS = 20  # For joiners.
FILLER = "·"


@concerning("class")
def workbook(record: Record, hers: ClassFile | None, hint: str) -> tuple[bytes, list[Note]]:
    """The record as an .xlsx file, with notes on anything that was lost.

    `hers` is the file that it was read from, if that is to be carried on. `hint` tells how to type a score.
    """
    sheet = _RecordSheet(hers, hint)
    sheet.write(record.numbered())
    sheet.book.properties.creator = sheet.book.properties.creator if hers and hers.format else "kitgen"
    sheet.book.properties.created = sheet.book.properties.modified = NO_DATE
    packed = BytesIO()
    ExcelWriter(sheet.book, ZipFile(packed, "w")).save()
    return sealed_workbook(packed.getvalue()), sheet.notes


class _RecordSheet:
    """The record's sheet, and where everything is on it. Columns count from 0, as the readers count them."""

    def __init__(self, hers: ClassFile | None, hint: str) -> None:
        self._hers, self._hint, self._roster = hers, hint, hers.roster if hers else None
        self._read = {each.row: each for each in hers.record.members} if hers else {}
        self._columns: dict[object, int | None] = {}  # By heading; by a week's number; and by that and a day.
        if hers and (roster := hers.roster) and (headings := roster.columns.headings):
            self.book, self._sheet, self.notes = opened(hers.file, roster.sheet)
            self._top, self._width = headings.number, self._last_filled_column()
            self._find_columns(hers)
        else:
            self.book, self.notes, self._top, self._width = Workbook(), list[Note](), 1, 0
            self._sheet = self.book.worksheets[0]
            self._sheet.title = SHEET_NAME
        self._her_width = self._width
        self._formulas = {place for place, cell in self._sheet._cells.items() if cell.data_type == "f"}

    def _last_filled_column(self) -> int:
        cells = self._sheet._cells
        return max(column for (_, column), cell in cells.items() if cell.value is not None or type(cell) is MergedCell)

    def _find_columns(self, hers: ClassFile) -> None:
        assert hers.roster
        columns = hers.roster.columns
        self._columns = {
            "Name": columns.full if columns.of_names == [columns.headed("Name")] or hers.format else None,
            "Level": columns.level,
            "Large print": columns.large_print,
            "Language": hers.roster.language_column,
            "Fixed level": columns.fixed_level,
            "Status": next(iter(columns.telling("status")), None),
            IDS: columns.mark if hers.format == FORMAT else None,
        }
        for week, days, levels in hers.weeks:
            self._columns[week.number] = levels
            self._columns.update(((week.number, day), column) for day, column in days.items())
        for wanted, taken in (("Name", columns.headed("Name")), ("Level", columns.headed("Level"))):
            if self._columns[wanted] is None and taken is not None:  # Hers holds first names, or reading levels.
                put(self._cell(self._top, taken), f"Own {wanted.lower()}s")
        if hers.format == 1 and columns.mark is not None:
            has_notes = any(row.raw(columns.mark) for row in columns.rows)
            put(self._cell(self._top, columns.mark), "Notes" if has_notes else None)
            self._columns[1] = None if has_notes else columns.mark

    def write(self, record: Record) -> None:
        rows = self._rows_for(record.members)
        last_row = max(rows, default=self._top)
        for heading in ("Name", "Level", "Large print", "Language"):
            self._column(heading, heading, WIDTHS[heading])
        for week in record.weeks[:1]:
            self._head(week, last_row)
        for heading in ("Fixed level", "Status", IDS):
            self._column(heading, heading, WIDTHS[heading])
        for week in record.weeks[1:]:
            self._head(week, last_row)
        for member, row in zip(record.members, rows, strict=True):
            self._write_pupil(member, row, record.weeks)
        self._keep_rows_whole(last_row)
        self._show(record.weeks)

    def _rows_for(self, members: Sequence[Member]) -> list[int]:
        """Each pupil's row. A joiner takes the next empty one under the pupils."""
        columns = self._roster.columns if self._roster else None
        taken = {row.number for row in columns.rows} if columns else set()
        taken |= {
            row for merged in self._sheet.merged_cells.ranges for row in range(merged.min_row, merged.max_row + 1)
        }
        last = max(filter(None, self._read), default=self._top)
        empty: Iterator[int] = (row for row in count(last + 1) if row not in taken)
        return [each.row if each.row and each.row in self._read else next(empty) for each in members]

    def _cell(self, row: int, column: int) -> Cell:
        cell = self._sheet.cell(row, column + 1)
        if not isinstance(cell, Cell):
            raise BadInput("record.merged", cell=cell.coordinate)
        return cell

    def _column(self, key: object, heading: str, width: float) -> int:
        """The column for this key, which is added if the sheet lacks it."""
        if (column := self._columns.get(key)) is None:
            column = self._columns[key] = self._width
            self._width += 1
            cell = self._cell(self._top, column)
            put(cell, heading)
            cell.font, cell.alignment = KITGENS_OWN if key == IDS else HEADING, Alignment(wrap_text=width == DAY_WIDTH)
            self._set_width(column, width)
        return column

    def _set_width(self, column: int, width: float) -> None:
        for each in self._sheet.column_dimensions.values():  # One of hers may reach to the sheet's far edge.
            if each.min and each.max and each.min <= column < each.max:
                each.max = column
        dimensions = self._sheet.column_dimensions[get_column_letter(column + 1)]
        dimensions.width, dimensions.hidden = width, False
        dimensions.min = dimensions.max = column + 1

    def _head(self, week: Week, last_row: int) -> None:
        first_new = self._width
        for day in DAYS:
            self._column((week.number, day), day_heading(week.number, day), DAY_WIDTH)
        if self._width > first_new:
            check = DataValidation(
                "whole", "0", "3", allow_blank=True, showErrorMessage=True, errorStyle="warning", error=self._hint
            )
            check.add(CellRange(None, first_new + 1, self._top + 1, self._width, last_row + SPARE_ROWS))
            self._sheet.add_data_validation(check)
        levels = self._column(week.number, "", LEVELS_WIDTH)
        if not self._hers or self._hers.format < FORMAT or week not in self._hers.record.weeks:
            put(cell := self._cell(self._top, levels), week_heading(week))
            cell.font = KITGENS_OWN

    def _write_pupil(self, member: Member, row: int, weeks: Sequence[Week]) -> None:
        was = self._read.get(member.row) or Member("")

        def update(key: object, value: str | int | None, earlier: object) -> None:
            """What she typed, such as "abs", stays unless its meaning has changed.

            A formula gives way to its value, since openpyxl would save it with none.
            """
            column = self._columns[key]
            assert column is not None
            is_new = column >= self._her_width
            if value != earlier or (row, column + 1) in self._formulas or (is_new and value is not None):
                put(cell := self._cell(row, column), value)
                if isinstance(key, int) or key == IDS:
                    cell.font, cell.number_format = KITGENS_OWN, "@"

        self._write_name(member, row)
        update("Level", member.level, was.level)
        update("Large print", "yes" if member.large_print else None, "yes" if was.large_print else None)
        update("Language", member.language, was.language)
        update("Fixed level", member.fixed_level, was.fixed_level)
        update(IDS, f"p{member.number}", f"p{was.number}")
        for week in weeks:
            marks, before = member.marks_in(week), was.marks_in(week)
            if marks == before and not self._formulas:
                continue
            update(week.number, as_cell(marks.levels) or None, as_cell(before.levels) or None)
            for day in DAYS:
                update((week.number, day), *(next(iter(each.scores[day - 1 :]), None) for each in (marks, before)))
        self._write_leaving(member, was, row)

    def _write_name(self, member: Member, row: int) -> None:
        """Writes the name as it is printed, so "Moreno, Ava" is turned round. The teacher's remarks stay."""
        cell = self._cell(row, self._columns["Name"] or 0)
        name, remarks = parted(str(cell.value or ""))
        is_as_read = member.name in (name, *(f"{name} ({each})" for each in remarks))
        if not is_as_read or cell.data_type != "s":
            kept = [f"({each})" for each in remarks if f"({each})" not in member.name]
            put(cell, " ".join([member.name, *kept]))
            cell.number_format = "@"

    def _write_leaving(self, member: Member, was: Member, row: int) -> None:
        if member.has_left == was.has_left and not member.has_left:
            return
        signs = signs_of_leaving(self._roster.columns).get(row, []) if self._roster else []
        status = self._cell(row, self._columns["Status"] or 0)
        if member.has_left:  # A name that is only struck out would come back in a CSV.
            if not signs or status.data_type == "f":
                put(status, " – ".join(["Left", *([str(status.value)] if status.value and not signs else [])]))
            return
        for column in signs:
            put(self._cell(row, column), None)
        name = self._cell(row, self._columns["Name"] or 0)
        name.font = Font(name.font.name, name.font.sz)
        put(name, member.name)

    def _keep_rows_whole(self, last_row: int) -> None:
        """Widens each filter, table or block of headings over the new columns, so that sorting moves whole rows."""
        for column in range(self._width):
            if type(cell := self._sheet.cell(self._top, column + 1)) is Cell and cell.value is None:
                put(cell, FILLER)

        def widened(area: str) -> str:
            was = CellRange(area)
            return CellRange(
                None, was.min_col, was.min_row, max(was.max_col, self._width), max(was.max_row, last_row)
            ).coord

        if area := self._sheet.auto_filter.ref:
            self._sheet.auto_filter.ref = widened(area)
        for table in self._sheet.tables.values():
            if (area := CellRange(table.ref)).min_row == self._top and len(self._sheet.tables) == 1:
                table.ref = widened(table.ref)
                headings = next(self._sheet.iter_rows(self._top, self._top, area.min_col, CellRange(table.ref).max_col))
                ids = count(max(each.id for each in table.tableColumns) + 1)
                added = [TableColumn(id=next(ids), name="") for _ in headings[len(table.tableColumns) :]]
                table.tableColumns = [*table.tableColumns, *added]
                for each, cell in zip(table.tableColumns, headings, strict=True):  # Excel needs them to agree.
                    each.name = str(cell.value)
                if table.autoFilter:
                    table.autoFilter.ref = widened(table.autoFilter.ref)

    def _show(self, weeks: Sequence[Week]) -> None:
        """Makes the sheet open with the names in view, and the newest week beside them."""
        names = (self._columns["Name"] or 0) + 1
        view = self._sheet.sheet_view
        if not view.pane and names < 3:
            self._sheet.freeze_panes = f"{get_column_letter(names + 1)}{self._top + 1}"
        if view.pane and view.pane.state == "frozen" and len(weeks) > 1:
            first = get_column_letter((self._columns[weeks[-1].number, 1] or 0) + 1)
            view.pane.topLeftCell = f"{first}{int(view.pane.ySplit or 0) + 1}"
