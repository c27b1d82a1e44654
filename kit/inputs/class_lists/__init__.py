"""Class lists, as schools really save them: bytes → sheets → columns → the roster → pupils and notes.

Only names, levels, large print, languages and the names of classes are kept, and no message quotes more.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kit import limits
from kit.errors import BadInput, concerning
from kit.inputs.class_lists import groups, report
from kit.inputs.class_lists.columns import Columns, find_columns
from kit.inputs.class_lists.formats import read_sheets
from kit.inputs.class_lists.roster import Roster, take_roster
from kit.inputs.class_lists.sheets import choose_sheet
from kit.inputs.class_lists.skipping import FORMULA, MOST_TITLES
from kit.inputs.class_lists.table import UNSAVED, Row
from kit.inputs.sources import InputFile, read_bytes
from kit.messages import Note


class Picks(NamedTuple):
    """Where the class is in a file, if the teacher has said."""

    name_column: str | None = None
    group: str | None = None
    sheet: str | None = None
    group_column: str | None = None


NO_PICKS = Picks()


@concerning("class")
def read_roster(file: InputFile, picks: Picks = NO_PICKS) -> tuple[Roster, list[Note]]:
    """Reads a class list's pupils, each with their row, and gives notes on how it was read."""
    name_column, group, sheet, group_column = picks
    sheets, how_decoded = read_sheets(file, read_bytes(file, limits.CLASS_LIST_BYTES))
    sheet_name, rows, how_chosen = choose_sheet(file, sheets, sheet, group)
    if not rows:
        raise BadInput("class.no_names", file=file)
    try:
        columns = find_columns(file, rows, name_column)
    except BadInput:
        if _has_column_of_unsaved(rows):
            raise BadInput("class.names_are_formulas", file=file) from None
        raise
    _check_headings_are_on_top(file, columns)
    sheet_is_group = group and sheet_name and groups.key(sheet_name) == groups.key(group)
    is_whole_sheet = sheet_is_group and not (group_column or columns.telling("group"))
    roster = take_roster(file, columns, None if is_whole_sheet else group, group_column)
    if not roster.entries:
        if any(each.reason == FORMULA for each in roster.skipped):
            raise BadInput("class.names_are_formulas", file=file)
        raise BadInput("class.all_skipped", file=file, reasons=report.reasons(roster.skipped))
    return replace(roster, sheet=sheet_name), [
        report.summary(file, roster),
        *how_decoded,
        *how_chosen,
        *columns.notes,
        *report.warnings(file, roster, group),
    ]


def _check_headings_are_on_top(file: InputFile, columns: Columns) -> None:
    above = columns.outline.above if columns.record_format else ()
    if columns.headings and (len(above) > MOST_TITLES or any(map(columns.is_kitgens, above))):
        raise BadInput("class.headings_sorted", file=file, row=columns.headings.number)


def _has_column_of_unsaved(rows: Sequence[Row]) -> bool:
    """Whether formulas with no saved values stand where the names or their headings should be."""
    return any(row.raw(row.filled[0]) == UNSAVED for row in rows[:2])
