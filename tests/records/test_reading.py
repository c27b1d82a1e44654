"""The class record: what kitgen writes, what programs and teachers make of it, and how that is read."""

import io
import json
import re
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest

import kit
from kit.records.levels import Marks, levels_through
from kit.records.reading import read_class
from kit.records.record import Member, Record, Week
from kit.records.workbook import workbook
from tests import pdfs
from tests.lessons.classes import as_csv, files_of, levels_in, record_of
from tests.samples import DATA

EDITED = DATA / "records" / "edited"
EXPECTED = json.loads((EDITED / "expected.json").read_text(encoding="utf-8"))
FORMAT_1 = DATA / "stored" / "1.2.0" / "saved-again"

# FORMAT_1 holds this record, with these scores typed in, as LibreOffice 7.4 saved it again.
NAMES = ["=SUM(A1)", "-Ava", "Total", "1. Bo", "O’Brien", "007", "Sam Lee", "Sam Lee", "محمد علي", "נועה לוי"]
NAMES += ["Moreno, Ava", "+Cy", "@Di", "TRUE", "1/2", "Name", "'Ola"]
SEED = 4611686018427387905  # Too long for a spreadsheet's numbers.
PUPILS = [(name, n % 3 + 1, n == 1, "es" if n == 2 else None) for n, name in enumerate(NAMES)]
TYPED = [([3, 0, 1, 2, None, "absent"][n % 6], [3, 2][n % 2]) for n in range(len(NAMES))]
SCORES = [[None if first == "absent" else first, second, None, None, None] for first, second in TYPED]


def written(pupils=PUPILS):
    week = Week(1, "race", SEED, date(2026, 1, 5), {"height": "8", "title": "2B, 'Owls'; \"x\" (a=b)"})
    return workbook(Record([Member(*each) for each in pupils], [week]), None, "")[0]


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
    **{path.name: path.read_bytes for path in sorted(FORMAT_1.iterdir())},
    "excel.xlsx": lambda: saved(typed()),
    "excel-utf-8.csv": lambda: as_text().encode("utf-8-sig"),
    "excel-in-europe.csv": lambda: as_text(delimiter=";").encode("utf-8-sig"),
    "excel-unicode.txt": lambda: as_text(delimiter="\t").encode("utf-16"),
    "google.xlsx": as_google_sheets_saves_it,
    "google.csv": lambda: as_text().rstrip().encode(),
    "capitals.csv": lambda: re.sub("^.*", lambda line: line[0].upper(), as_text()).encode(),
}


def read(name, data):
    record = read_class(kit.Source(name, data)).record
    pupils = [(each.name, each.level, each.large_print, each.language) for each in record.members]
    return pupils, (record.weeks[0].seed, [each.marks[1].scores for each in record.members])


@pytest.mark.parametrize("name", SAVED_AGAIN)
def test_a_record_that_is_saved_again_reads_the_same(name):
    assert read(name, SAVED_AGAIN[name]()) == (PUPILS, (SEED, SCORES))


@pytest.mark.parametrize("pupil", PUPILS, ids=range(len(PUPILS)))
def test_a_name_stays_text_even_alone(pupil):
    assert read("r.xlsx", written([pupil]))[0] == [pupil]
    cell = openpyxl.load_workbook(io.BytesIO(written([pupil]))).active["A2"]
    assert (cell.value, cell.data_type) == (pupil[0], "s")


def test_hard_names_reach_their_sheets():
    bundle = kit.render("lesson", "digits", class_=FORMAT_1 / "libreoffice.ods", seed=SEED)
    assert [sheet["pupil"] for sheet in bundle.as_json()["sheets"]] == NAMES
    pages = pdfs.text(files_of(bundle)["3-print-today.pdf"])
    assert [name for name in NAMES if name.isascii() and pages.count(name) < 2] == []


@pytest.mark.parametrize(
    ("cell", "score"),
    [("3", 3), ("0", 0), ("2.0", 2), ("2,0", 2), (" 1 ", 1), ("2/3", 2)]
    + [(away, None) for away in ("", "-", "A", "abs", "Absent", "N/A", "x", "ausente")],
)
def test_scores_as_teachers_type_them(cell, score):
    assert read("r.csv", record_of({"Ava": (2, [cell])}).data)[1][1] == [[score, None, None, None, None]]


@pytest.mark.parametrize("cell", ["7", "-1", "2.5", "33", "good", "2026-02-03", "#REF!"])
def test_any_other_score_is_an_error_with_its_row_and_nothing_is_written(kitgen, cell):
    Path("r.csv").write_bytes(record_of({"Ava": (2, [3]), "Ben": (2, [2, "", cell])}).data)
    ran = kitgen("lesson race --day 2 --class r.csv")
    assert ran.code == 2
    assert "r.csv, row 3: Day 3, in G3, is not a ticket's score. Type 0, 1, 2 or 3" in ran.err
    assert not Path("output").exists()


@pytest.mark.parametrize("name", [name for name in EXPECTED if name != "about"])
def test_records_as_teachers_edit_them(kitgen, name):
    ran, expected = kitgen("lesson race --day 2 --json --class", EDITED / name), EXPECTED[name]
    if "refused" in expected:
        assert (ran.code, expected["refused"] in ran.err, Path("output").exists()) == (2, True, False)
    else:
        assert levels_in(ran.json["sheets"]) == expected["levels"]
        assert not re.search("mum|Average", " ".join(map(pdfs.text, Path("output").rglob("*.pdf"))))


def edited(*changes):
    """A record of format 2, as CSV, in which Ava has scored 0 and Ben 2."""
    text = as_csv(openpyxl.load_workbook(io.BytesIO(written([("Ava", 2), ("Ben", 3)]))).active.values)
    for old, new in (("Ava,2,,,", "Ava,2,,,0"), ("Ben,3,,,", "Ben,3,,,2"), *changes):
        assert old in text
        text = text.replace(old, new, 1)
    return kit.Source("r.csv", text.encode())


def present_levels(file):
    return {each.name: each.level for each in kit.pupils(file).pupils}


@pytest.mark.parametrize(
    "change",
    [("Day 1,", f"{each},") for each in ("Day1", "Day 1 (Mon)", "Mon day 1", "DAY_1", "Day 1 - 3 Jan", "Day 1 5/1")]
    + [("Day 1,", f"{each},") for each in ("Day 1 /3", "Day 1/3", "Day 1 (wk 12)")]
    + [("Status", "Sports Day 2027"), ("Ben,", "Ben {SEN},"), ("Ben,", "Ben (EAL)*,")]
    + [("Day 1,", "Week 1 Day 1,"), ("Day 1,", "Day one,"), ("Day 5,", "Day 1 notes,"), ("Status", "Birthday")]
    + [("Level,", f"{each},") for each in ("Level (Sept)", "Level in autumn", "Maths level")]
    + [("Name,", "Pupil name,"), ("Ben,", "Ben (EAL),"), ("Large print", "Large print?")],
    ids=lambda change: change[1],
)
def test_a_heading_may_gain_words(change):
    assert present_levels(edited(change)) == {"Ava": 1, "Ben": 3}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("record 2", "record 3", "newer kitgen"),
        (str(SEED), "9" * 30, "seed in J1 is too large"),
        ("Ava,2", "Ava,4", "row 2: The level"),
        ("Level,", "Set,", 'no heading "Level".*B1, "Set"'),
        ("Day 1,", "Monday,", 'no heading "Day 1".*E1, "Monday"'),
        ("Day 1,", "Day 6,", '"Day 6", in E1'),
        ("Day 1,", "Day 1 and 2,", "cannot tell which scores .* E1"),
        ("Day 1,", "Week 2 Day 1,", "cannot tell which scores .* E1"),
        ("Day 2,", "Day 1,", "E1 and F1 are both headings for Day 1"),
        ("Week 1 levels: ", "", "cannot tell which scores .* E1"),
        (", seed ", " ", "heading in J1 has been changed"),
        ("2026-01-05", "2026-31-05", "heading in J1 has been changed"),
        ("0,,,,,", "0,,,,,3", "in J2, is not that week's levels"),
        ("0,,,,,,", "0,,,,,,easy", "row 2: The fixed level"),
        (",0,", ",67%,", "in E2, is 67%"),
    ],
)
def test_a_record_that_cannot_be_read_names_the_cell(old, new, complaint):
    with pytest.raises(kit.BadInput, match=complaint):
        kit.pupils(edited((old, new)))


def test_sorting_only_the_names_is_caught():
    with pytest.raises(kit.BadInput, match="pupil in row 2, and in row 3 is on another row"):
        kit.pupils(edited(("Ben,", "Ava,"), ("Ava,", "Ben,")))


def test_rows_that_kitgen_did_not_write_are_judged_and_named():
    more = b'"Li, Cy (EAL)"\r\nAverage,,,,1\r\nring the office about the trip\r\nTotal,,,,2\r\n'
    found = kit.pupils(kit.Source("r.csv", edited().data + more))
    assert [each.name for each in found.pupils] == ["Ava", "Ben", "Cy Li"]
    assert re.findall(r"Row (\d) is not read as a pupil", " ".join(found.notes)) == ["5", "6", "7"]


def test_a_name_that_slips_by_a_row_is_caught():
    pulled_up = edited(("Ben,", ","), ("Ava,", "Ben,"))
    pushed_down = kit.Source("r.csv", edited(("Ben,", "Dan,")).data + b"Ben")
    for file in (pulled_up, pushed_down):
        with pytest.raises(kit.BadInput, match="is on another row"):
            kit.pupils(file)
    assert list(present_levels(kit.Source("r.csv", edited(("Ben,", "Ben Wu,")).data + b"Ben"))) == [
        "Ava",
        "Ben Wu",
        "Ben",
    ]


@pytest.mark.parametrize("note", ["Ben absent Monday", "Check Ava", "Absent,,,,1", "Full marks,,,,2", "Ben - EAL"])
def test_a_short_note_is_no_joiner(note):
    found = kit.pupils(kit.Source("r.csv", edited(("Ben,", "Ben Wu,")).data + f"Nguyen thi Mai,1\n{note}".encode()))
    assert [each.name for each in found.pupils] == ["Ava", "Ben Wu", "Nguyen thi Mai"]
    assert {"Row 5 is not read as a pupil: a title or a note.", "Row 4: new to the record, and read as a pupil."} <= {
        *found.notes
    }


@pytest.mark.parametrize(
    ("status", "stays"), [("has left", False), ("Moved school", False), ("Withdrawn for phonics", True)]
)
def test_a_status_in_her_own_words(status, stays):
    found = kit.pupils(edited(("0,,,,,,,", f"0,,,,,,,{status}")))
    assert ("Ava" in [each.name for each in found.pupils], "does not know" in " ".join(found.notes)) == (stays, stays)


def test_a_copy_of_the_sheet_is_not_read_in_its_place():
    book = openpyxl.load_workbook(io.BytesIO(written([("Ava", 2)])))
    book.move_sheet(book.copy_worksheet(book.active), -1)
    book["Class record"]["E2"] = 0
    found = kit.pupils(kit.Source("r.xlsx", saved(book)))
    assert (found.pupils[0].level, '"Class record" is read' in " ".join(found.notes)) == (1, True)


def test_her_own_list_of_scores_keeps_its_filtered_rows():
    book = openpyxl.Workbook()
    for row in (["Name", "Day 1"], ["Ava", 0], ["Ben", 2]):
        book.active.append(row)
    book.active.row_dimensions[2].hidden = True
    assert present_levels(kit.Source("r.xlsx", saved(book))) == {"Ava": 1, "Ben": 2}


def test_the_record_is_found_whichever_sheet_she_left_open():
    book = typed()
    book.active = book.create_sheet("Trip", 0)
    book.active.append(["Pupil name"])
    book.active.append(["Somebody Else"])
    assert read("r.xlsx", saved(book)) == (PUPILS, (SEED, SCORES))


@pytest.mark.parametrize("command", ["practice", "homework"])
def test_all_that_is_made_from_a_record_has_its_present_levels(command):
    for file in (edited(), record_of({"Ava": (2, [0]), "Ben": (2, [3, None, 3])})):
        assert levels_in(kit.render(command, "race", class_=file).as_json()["sheets"]) == {"Ava": 1, "Ben": 3}


def test_a_register_with_day_columns_is_still_a_class_list():
    assert present_levels(kit.Source("c.csv", b"Name,Level,Day 1\nAva,1,present\nBen,,late")) == {"Ava": 1, "Ben": None}


@pytest.mark.parametrize(
    ("start", "marks", "fixed", "levels"),
    [
        (2, Marks([3]), None, "222222"),
        (1, Marks([3, 3, 3, 3, 3]), None, "112233"),
        (1, Marks([3, None, None, 3]), None, "111122"),
        (1, Marks([3, 2, 3, 2, 3]), None, "111111"),
        (2, Marks([3, 0, 3]), None, "221111"),
        (3, Marks([1, 0, 0, 3, 3]), None, "321112"),
        (3, Marks([3, 3, 3, 1]), None, "333322"),
        (2, Marks([3, 3, 0]), 1, "111111"),
        (2, Marks([3, 3, 3, 2], [None, None, 1]), None, "221111"),
        (2, Marks([2, 3, 3], [None, None, 1]), None, "221111"),
        (2, Marks([0, 2, 3, 3], [None, None, 2]), 2, "212222"),
        (2, Marks([0, 0, 0, 0, 2], [2, 2, 3, 3, 3]), None, "223333"),
    ],
)
def test_the_rule_of_thumb(start, marks, fixed, levels):
    assert "".join(map(str, levels_through(marks, start, fixed))) == levels
