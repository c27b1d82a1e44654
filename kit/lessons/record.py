"""Writes the class record, into which a teacher types each day's ticket scores."""

from dataclasses import replace
from datetime import datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile, ZipInfo

from kit.inputs.class_lists.record import HEADINGS, mark
from kit.inputs.settings import SETTINGS, names_in
from kit.lessons.levels import seats_on
from kit.materials.job import Job

FILE_NAME = "class-record.xlsx"
WIDTHS = (30, 8, 12, 14, 8, 8, 8, 8, 8, 46)
NO_DATE = datetime(2000, 1, 1)  # So that the same class and seed give the same bytes.


def files_for(job: Job) -> dict[str, bytes]:
    """None without a class list, or where that is a record already."""
    if not _needs_one(job) or job.seed is None:
        return {}
    rows = [
        [pupil.name, seat.level, "yes" if pupil.large_print else None, pupil.language]
        for pupil, seat in zip(job.pupils, seats_on(job, 1), strict=True)
    ]
    return {FILE_NAME: workbook(rows, job.seed, str(job.say("lesson.record_hint")))}


def following(job: Job, day: int) -> Job:
    """The lesson for a later day, made from the class record."""
    settings = replace(job.settings, day=day)
    if _needs_one(job):
        settings = replace(settings.only_these(SETTINGS.keys() - names_in("class list")), class_=Path(FILE_NAME))
    return replace(job, material="lesson", settings=settings)


def _needs_one(job: Job) -> bool:
    return bool(job.pupils) and not (job.timetable and job.timetable.record)


def workbook(rows: list[list[str | int | None]], seed: int, hint: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.worksheet.datavalidation import DataValidation
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Class record", "B2"
    sheet.append([*HEADINGS, mark(seed)])
    for row in rows:
        sheet.append(row)
    for text in (cell for cells in sheet.iter_rows() for cell in cells if isinstance(cell.value, str)):
        text.data_type, text.number_format = "s", "@"  # A name that starts with = is still no formula.
    for letter, width in zip("ABCDEFGHIJ", WIDTHS, strict=True):
        cell = sheet[f"{letter}1"]
        cell.font = Font(bold=True) if cell.value in HEADINGS else Font(color="767676")
        sheet.column_dimensions[letter].width = width
    scores = DataValidation(
        "whole", "0", "3", allow_blank=True, showErrorMessage=True, errorStyle="warning", error=hint
    )
    scores.add(f"E2:I{len(rows) + 1}")
    sheet.add_data_validation(scores)
    book.properties.creator, book.properties.created, book.properties.modified = "kitgen", NO_DATE, NO_DATE
    packed = BytesIO()
    ExcelWriter(book, ZipFile(packed, "w")).save()
    return _undated(packed)


def _undated(packed: BytesIO) -> bytes:
    again = BytesIO()
    with ZipFile(packed) as dated, ZipFile(again, "w", ZIP_STORED) as undated:
        for name in dated.namelist():
            entry = ZipInfo(name)
            entry.create_system = 0
            undated.writestr(entry, dated.read(name))
    return again.getvalue()
