"""Which sheet of a workbook holds the class."""

from collections.abc import Sequence
from contextlib import suppress

from kit.errors import BadInput
from kit.inputs.class_lists import groups
from kit.inputs.class_lists.formats.text import split_further
from kit.inputs.class_lists.headings import SEARCHED_ROWS, heading_row, of_pupils
from kit.inputs.class_lists.names import NUMBERING, is_sentence
from kit.inputs.class_lists.outline import marked_row
from kit.inputs.class_lists.record_marks import SHEET_NAME
from kit.inputs.class_lists.table import Row, Sheet, filled_columns
from kit.inputs.class_lists.vocabulary import names_a_class, says
from kit.inputs.sources import InputFile
from kit.inputs.text import one_line
from kit.messages import Message, Note

MOST_LISTED = 20
# A list on the open sheet beats a bare "Name" on another, which may be of helpers, but not "Pupil".
EMPTY, ANYTHING, HEADED, OPEN_LIST, OF_PUPILS = range(5)


def choose_sheet(
    file: InputFile, sheets: Sequence[Sheet], wanted: str | None, group: str | None
) -> tuple[str, list[Row], list[Note]]:
    """The name and rows of the class's sheet, with notes. Unless one is wanted, the open one is tried first."""
    visible = [sheet for sheet in sheets if not sheet.hidden]
    records = [] if wanted else _with_a_record(visible)
    if wanted:
        candidates = [_named(file, sheets, wanted)]
    else:
        of_group = [sheet for sheet in visible if group and groups.key(sheet.name) == groups.key(group)]
        candidates = of_group or records or sorted(visible, key=lambda sheet: not sheet.is_open)
    best: tuple[int, str, list[Row], list[Message]] = (0, "", [], [])
    for sheet in candidates:
        rows, how = split_further(file, sheet.rows())
        if (promise := _promise(rows, sheet.is_open)) > best[0]:
            best = (promise, one_line(sheet.name), rows, how)
        if promise in (HEADED, OF_PUPILS) and best[0] != OPEN_LIST:
            break
    _, name, rows, how = best
    notes = [Note(each, "class") for each in how]
    if len(visible) > 1 and not wanted and len(records) != 1:
        notes.append(Note("columns.sheet_read", "sheet", name=name, sheets=_listed(visible)))
    return name, rows, notes


def _with_a_record(sheets: Sequence[Sheet]) -> list[Sheet]:
    """The sheets that hold a class record, kitgen's own before any copy."""
    found = []
    for sheet in sheets if len(sheets) > 1 else ():
        with suppress(BadInput):  # That is told only of the sheet which is chosen.
            if marked_row(rows := sheet.rows()) is not None:
                found.append(sheet._replace(rows=rows.copy))
    return sorted(found, key=lambda sheet: (sheet.name != SHEET_NAME, not sheet.is_open))


def _promise(rows: Sequence[Row], is_open: bool) -> int:
    if not rows:
        return EMPTY
    if marked_row(rows) is not None:
        return OF_PUPILS
    at, sure = heading_row([row.cells for row in rows[:SEARCHED_ROWS]])
    if sure:
        return OF_PUPILS if of_pupils(rows[at].cells) else HEADED
    return OPEN_LIST if is_open and _is_plain_list(rows) else ANYTHING


def _is_plain_list(rows: Sequence[Row]) -> bool:
    """Whether a sheet is one column of names, unlike a cover or a page of instructions."""
    if len(filled_columns(rows)) > 1:
        return False
    lines = [NUMBERING.sub("", row.cell(row.filled[0])) for row in rows[:SEARCHED_ROWS]]
    names = [line for line in lines if _looks_like_a_name(line)]
    return len(names) > 1 and len(lines) - len(names) <= len(names) // 3


def _looks_like_a_name(line: str) -> bool:
    is_wording = is_sentence(line) or names_a_class(line) or says("title", line) or says("cover", line)
    return not (is_wording or any(each.isdigit() or each in ":!?" for each in line) or len(line.split()) > 5)


def _named(file: InputFile, sheets: Sequence[Sheet], wanted: str) -> Sheet:
    """The sheet that has this name, in any case, or this place among the tabs."""
    if not any(sheet.name for sheet in sheets):
        raise BadInput("columns.no_sheets", "sheet", file=file)
    visible = [sheet for sheet in sheets if not sheet.hidden]
    by_place = {str(n): sheet for n, sheet in enumerate(visible, 1)}
    by_name = {one_line(sheet.name).casefold(): sheet for sheet in sheets}
    if found := (by_place | by_name).get(one_line(wanted).casefold()):
        return found
    raise BadInput("columns.no_such_sheet", "sheet", file=file, wanted=wanted, sheets=_listed(visible))


def _listed(sheets: Sequence[Sheet]) -> list[str]:
    return [one_line(sheet.name) for sheet in sheets[:MOST_LISTED]]
