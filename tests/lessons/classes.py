"""Classes and records for the lessons' tests, and ways to read what is made for them."""

import csv
import io
import re
import shlex
from pathlib import Path

import openpyxl

import kit
from tests import pdfs

FIRST_NAMES = [
    "Ava",
    "Ben",
    "Cleo",
    "Dev",
    "Elif",
    "Finn",
    "Gia",
    "Hugo",
    "Isla",
    "Jon",
    "Kai",
    "Lena",
    "Mateo",
    "Nia",
    "Omar",
    "Pia",
]
LAST_NAMES = ("Moreno", "Okafor", "Zhang")
LONG_LAST_NAMES = ("Guadalupe Fernández de la Concepción", "Wolfeschlegel-Montgomery Abdurrahman")
HEADINGS = ["Name", "Level", "Large print", "Language", "Day 1", "Day 2", "Day 3", "Day 4", "Day 5"]


def names(count, last_names=LAST_NAMES):
    return [f"{first} {last}" for last in last_names for first in FIRST_NAMES][:count]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def class_of(pupils, large=()):
    """At levels 1, 2 and 3 in turn."""
    rows = [[name, n % 3 + 1, "yes" * (name in large)] for n, name in enumerate(pupils)]
    return kit.Source("class.csv", as_csv([HEADINGS[:3], *rows]).encode())


def record_of(levels_and_scores):
    """A CSV with the record's columns, from {name: (level, scores)}."""
    rows = [[name, level, "", "", *scores] for name, (level, scores) in levels_and_scores.items()]
    return kit.Source("record.csv", as_csv([HEADINGS, *rows]).encode())


def type_in(path, cells):
    book = openpyxl.load_workbook(path)
    for cell, value in cells.items():
        book.active[cell] = value
    book.save(path)


def files_of(bundle):
    """By their names inside the set's folder."""
    return {name.partition("/")[2]: data for name, data in bundle.files.items()}


def pdfs_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.pdf")}


def commands_in(path):
    return [shlex.split(each)[1:] for each in re.findall(r"kitgen (?:lesson|unit) .*? --no-config", pdfs.text(path))]


def levels_in(sheets):
    return {sheet["pupil"]: sheet["level"] for sheet in sheets}
