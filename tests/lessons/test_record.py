"""The class record: what kitgen writes, what programs make of it, and how its scores move pupils."""

import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest

import kit
from kit.inputs.class_lists import read_roster
from kit.inputs.class_lists.record import record_in
from kit.lessons.levels import level_after
from kit.lessons.record import workbook
from tests import pdfs
from tests.lessons.classes import HEADINGS, as_csv, class_of, commands_in, files_of, levels_in, record_of, type_in
from tests.samples import DATA

# data/records holds this record, with these scores typed in, as LibreOffice 7.4 saved it again.
NAMES = ["=SUM(A1)", "-Ava", "Total", "1. Bo", "O’Brien", "007", "Sam Lee", "Sam Lee", "محمد علي", "נועה לוי"]
NAMES += ["Moreno, Ava", "+Cy", "@Di", "TRUE", "1/2", "Name", "'Ola"]
SEED = 4611686018427387905  # Too long for a spreadsheet's numbers.
PUPILS = [(name, n % 3 + 1, n == 1, "es" if n == 2 else None) for n, name in enumerate(NAMES)]
TYPED = [([3, 0, 1, 2, None, "absent"][n % 6], [3, 2][n % 2]) for n in range(len(NAMES))]
SCORES = [[None if first == "absent" else first, second, None, None, None] for first, second in TYPED]


def written(pupils=PUPILS):
    return workbook([[name, level, "yes" if large else None, home] for name, level, large, home in pupils], SEED, "")


def typed():
    book = openpyxl.load_workbook(io.BytesIO(written()))
    for row, scores in enumerate(TYPED, 2):
        book.active[f"E{row}"], book.active[f"F{row}"] = scores
    return book


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_text(**dialect):
    return as_csv(typed().active.values, **dialect)


def as_google_sheets_saves_it():
    """Whole numbers as 3.0, and a thousand rows that hold only a style."""
    book = typed()
    for row in range(len(NAMES) + 2, 1001):
        book.active[f"A{row}"].number_format = "@"
    with zipfile.ZipFile(io.BytesIO(saved(book))) as old, zipfile.ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb'( t="n"><v>\d)</v>', rb"\1.0</v>", old.read(name)))
    return data.getvalue()


SAVED_AGAIN = {
    **{path.name: path.read_bytes for path in sorted((DATA / "records").iterdir())},
    "excel.xlsx": lambda: saved(typed()),
    "excel-utf-8.csv": lambda: as_text().encode("utf-8-sig"),
    "excel-in-europe.csv": lambda: as_text(delimiter=";").encode("utf-8-sig"),
    "excel-unicode.txt": lambda: as_text(delimiter="\t").encode("utf-16"),
    "google.xlsx": as_google_sheets_saves_it,
    "google.csv": lambda: as_text().rstrip().encode(),
    "capitals.csv": lambda: re.sub("^.*", lambda line: line[0].upper(), as_text()).encode(),
}


def read(name, data):
    roster, _ = read_roster(file := kit.Source(name, data))
    return [entry.pupil for entry in roster.entries], record_in(file, roster)


@pytest.mark.parametrize("name", SAVED_AGAIN)
def test_a_record_that_is_saved_again_reads_the_same(name):
    assert read(name, SAVED_AGAIN[name]()) == (PUPILS, (SEED, SCORES))


@pytest.mark.parametrize("pupil", PUPILS, ids=range(len(PUPILS)))
def test_a_name_stays_text_even_alone(pupil):
    assert read("r.xlsx", written([pupil]))[0] == [pupil]
    cell = openpyxl.load_workbook(io.BytesIO(written([pupil]))).active["A2"]
    assert (cell.value, cell.data_type) == (pupil[0], "s")


def test_hard_names_reach_their_sheets():
    bundle = kit.render("lesson", "digits", class_=DATA / "records" / "libreoffice.ods")
    assert [sheet["pupil"] for sheet in bundle.as_json()["sheets"]] == NAMES
    pages = pdfs.text(files_of(bundle)["3-print-today.pdf"])
    assert [name for name in NAMES if name.isascii() and pages.count(name) < 2] == []


@pytest.mark.parametrize(
    ("cell", "score"),
    [("3", 3), ("0", 0), ("2.0", 2), ("2,0", 2), (" 1 ", 1), ("2/3", 2)]
    + [(away, None) for away in ("", "-", "A", "abs", "Absent", "N/A", "x", "ausente")],
)
def test_scores_as_teachers_type_them(cell, score):
    assert read("r.csv", record_of({"Ava": (2, [cell])}).data)[1].scores == [[score, None, None, None, None]]


@pytest.mark.parametrize("cell", ["7", "-1", "2.5", "33", "good", "2026-02-03", "#REF!"])
def test_any_other_score_is_an_error_with_its_row_and_nothing_is_written(kitgen, cell):
    Path("r.csv").write_bytes(record_of({"Ava": (2, [3]), "Ben": (2, [2, "", cell])}).data)
    ran = kitgen("lesson race --day 2 --class r.csv")
    assert ran.code == 2
    assert "r.csv, row 3: Day 3 is not a ticket's score. Type 0, 1, 2 or 3" in ran.err
    assert not Path("output").exists()


def test_only_lessons_read_the_scores():
    record = record_of({"Ava": (1, [3]), "Ben": (2, [7])})
    assert levels_in(kit.render("practice", "race", class_=record).as_json()["sheets"]) == {"Ava": 1, "Ben": 2}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("record 1", "record 2", "newer kitgen"),
        (str(SEED), "9" * 30, "seed .* is too large"),
        ("Ava,2", "Ava,4", "row 3: The level"),
    ],
)
def test_a_record_that_cannot_be_read_says_why(old, new, complaint):
    with pytest.raises(kit.BadInput, match=complaint):
        read("r.csv", as_text().replace(old, new).encode())


@pytest.mark.parametrize(
    ("start", "scores", "level"),
    [(2, [3], 3), (2, [2], 2), (2, [1], 1), (2, [0], 1), (2, [None], 2), (3, [3, 3, 0], 2), (1, [0, 0, 3], 2)],
)
def test_the_rule_of_thumb(start, scores, level):
    assert level_after(start, scores) == level


def test_a_teacher_types_the_scores_and_tomorrows_sheets_follow_them(kitgen, monkeypatch):
    Path("school.csv").write_text("Name,Class,Language\nAva,4B,es\nBen,4B,\nCy,4B,\nDi,4B,\nEd,4C,")
    first = kit.lesson("race", class_="school.csv", group="4B", paper="letter", height=4)
    monkeypatch.chdir(first.folder)
    rows = list(openpyxl.load_workbook("class-record.xlsx").active.values)
    assert list(rows[0][:9]) == HEADINGS
    assert [row[:4] for row in rows[1:3]] == [("Ava", 2, None, "es"), ("Ben", 2, None, None)]
    type_in("class-record.xlsx", {"E2": 3, "E3": 1, "E4": 2, "E5": "absent", "F4": 0})

    tomorrow = commands_in("1-for-you.pdf")[-1]
    ran = kitgen("", *tomorrow, "--json")
    assert (ran.json["day"], ran.json["seed"]) == (2, first.seed)
    assert levels_in(ran.json["sheets"]) == levels_in(ran.json["tickets"]) == {"Ava": 3, "Ben": 1, "Cy": 2, "Di": 2}
    assert ran.json["moved"] == [{"pupil": "Ava", "from": 2, "to": 3}, {"pupil": "Ben", "from": 2, "to": 1}]
    assert "Ava from 2 to 3, Ben from 2 to 1. This is a rule of thumb" in ran.err
    plan, checklist, *_ = pdfs.texts(ran.json["files"][0]["path"])
    assert "rule of thumb. Up to level 3: Ava. Down to level 1: Ben." in plan
    assert re.search(r"Ava \w+ · 3 ↑", checklist)
    assert "--height 4" in plan
    assert not list(Path("output").rglob("*.xlsx"))

    later = kit.render("lesson", "race", day=3, class_="class-record.xlsx").as_json()
    assert (later["seed"], later["moved"]) == (first.seed, [{"pupil": "Cy", "from": 2, "to": 1}])


def test_another_seed_or_none_gets_a_note():
    assert "The record's seed is" in " ".join(
        kit.render("lesson", "digits", class_=kit.Source("r.xlsx", written(PUPILS[:1])), seed=1).notes
    )
    bundle = kit.render("lesson", "digits", class_=record_of({"Ava": (1, [])}))
    assert f"The record has no seed. Give --seed {bundle.seed} on each day" in " ".join(bundle.notes)
    assert "class-record.xlsx" not in files_of(bundle)


def test_a_record_is_never_replaced():
    options = {"class_": class_of(["Ava", "Ben"]), "seed": 1}
    folder = kit.lesson("digits", **options).folder
    record = folder / "class-record.xlsx"
    kit.lesson("digits", **options)
    assert list(folder.glob("*.xlsx")) == [record]
    type_in(record, {"E2": 3})
    hers = record.read_bytes()
    assert "is not kitgen's to replace" in " ".join(kit.lesson("digits", **options).notes)
    assert record.read_bytes() == hers
