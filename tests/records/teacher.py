"""A teacher who works by command, and edits her record with a spreadsheet."""

import shutil
import subprocess
from copy import copy
from pathlib import Path

import openpyxl

import kit
from tests.lessons.classes import as_csv


class Sheet:
    """The first sheet of a workbook, which is saved when the `with` ends."""

    def __init__(self, path):
        self.path, self.book = path, openpyxl.load_workbook(path)
        self.sheet = self.book.worksheets[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.book.save(self.path)

    def cell(self, name, heading):
        headings, names = ([cell.value for cell in cells] for cells in (self.sheet[1], self.sheet["A"]))
        return self.sheet.cell(names.index(name) + 1, headings.index(heading) + 1)

    def fill(self, heading, values):
        for name, value in values.items():
            self.cell(name, heading).value = value

    def add(self, name):
        self.sheet.append([name])

    def sort(self, key):
        rows = [[(cell.value, copy(cell.font)) for cell in row] for row in self.sheet.iter_rows(min_row=2)]
        rows.sort(key=lambda row: (row[0][0] is None, key(row[0][0] or "")))
        for number, row in enumerate(rows, 2):
            for column, (value, font) in enumerate(row, 1):
                cell = self.sheet.cell(number, column)
                cell.value, cell.font = value, font


def class_list(*names, file="class.csv"):
    Path(file).write_text(as_csv([["Name"], *([name] for name in names)]), encoding="utf-8")
    return file


def lesson(game, class_, **options):
    return kit.lesson(game, class_=class_, **options).as_json()


def marks(made, scores):
    """Types them where that lesson says, and gives the record's path."""
    with Sheet(made["record"]["path"]) as sheet:
        sheet.fill(made["record"]["column"], scores)
    return made["record"]["path"]


def handouts(made):
    """By pupil: all that she is handed."""
    sorts = [made[each] for each in ("sheets", "tickets", "homework") if each in made]
    return {own[0]["pupil"]: own for own in zip(*sorts, strict=True)}


def saved_by_libreoffice(path, form, folder="again"):
    assert shutil.which("soffice"), "This test needs LibreOffice's soffice on the PATH."
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    filters = {"csv": "csv:Text - txt - csv (StarCalc):44,34,76"}
    command = ["soffice", profile, "--headless", "--convert-to", filters.get(form, form), "--outdir", folder, path]
    subprocess.run(command, check=True, capture_output=True)
    return Path(folder, Path(path).with_suffix(f".{form}").name)
