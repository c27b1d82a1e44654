"""A new record has all that the teacher put into the last one."""

import io
import re
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet.table import Table

import kit
from kit.records.reading import read_class
from tests.lessons.classes import as_csv, levels_in
from tests.records.teacher import Sheet, class_list, lesson, marks
from tests.samples import DATA


@pytest.fixture
def record():
    return marks(lesson("race", class_list("Ava", "Ben", "Cy")), {"Ava": 0, "Ben": "abs", "Cy": 2})


def next_week(record):
    made = lesson("digits", record, new_week=True)
    return Sheet(made["record"]["path"]), " ".join(made["notes"])


def test_her_columns_sheets_formulas_and_colours_stay_where_they_were(record):
    with Sheet(record) as hers:
        hers.sheet["O1"], hers.sheet["O2"], hers.sheet["A3"] = "Notes", "needs cubes", "Ben (EAL)"
        hers.sheet["A7"], hers.sheet["E7"] = "Average", "=AVERAGE(E2:E4)"
        hers.sheet["E2"].comment, hers.sheet["E2"].fill = Comment("tired", "me"), PatternFill("solid", "FFFF00")
        hers.book.create_sheet("Parents")["A1"] = "='Class record'!E2"
    new, notes = next_week(record)
    kept = [new.sheet[cell].value for cell in ("O1", "O2", "A3", "E3", "A7", "E7")]
    assert kept == ["Notes", "needs cubes", "Ben (EAL)", "abs", "Average", "=AVERAGE(E2:E4)"]
    assert (new.sheet["E2"].comment.text, new.sheet["E2"].fill.fgColor.rgb) == ("tired", "00FFFF00")
    assert new.book["Parents"]["A1"].value == "='Class record'!E2"
    assert "may lack" not in notes
    assert all(cell.value for cell in new.sheet[1])  # A gap would end the block that Excel sorts.


def test_a_chart_is_owned_up_to(record):
    with Sheet(record) as hers:
        chart = BarChart()
        chart.add_data(Reference(hers.sheet, 5, 1, 5, 4))
        hers.sheet.add_chart(chart, "A9")
    assert "may lack your charts" in next_week(record)[1]


def test_a_filter_or_a_table_takes_in_the_new_week(record):
    with Sheet(record) as hers:
        hers.sheet.auto_filter.ref = "A1:M4"
    assert next_week(record)[0].sheet.auto_filter.ref == "A1:S4"
    with Sheet(record) as hers:
        hers.sheet.auto_filter.ref = None
        hers.sheet.add_table(Table(displayName="Class", ref="A1:M4"))
    new = next_week(record)[0].sheet
    assert (new.tables["Class"].ref, new.tables["Class"].column_names) == ("A1:S4", [cell.value for cell in new[1]])


def test_a_leaver_keeps_her_scores_and_stays_a_leaver_in_a_csv(record):
    with Sheet(record) as hers:
        hers.sheet["A2"].font = Font(strike=True)
        hers.add("Li, Di (SEN)")
    Path("r.csv").write_text(as_csv(next_week(record)[0].sheet.values))
    assert list(levels_in(lesson("digits", "r.csv", day=2)["sheets"])) == ["Ben", "Cy", "Di Li"]
    new = next_week("r.csv")[0]
    assert (new.cell("Ava", "Day 1").value, new.sheet["A5"].value) == (0, "Di Li (SEN)")


def test_a_score_that_is_a_formula_is_carried_as_its_value(record):
    with Sheet(record) as hers:
        hers.sheet["E4"] = "=2-1"
    with ZipFile(record) as old, ZipFile("calculated.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<f>2-1</f><v ?/>|<f>2-1</f><v></v>", b"<f>2-1</f><v>1</v>", old.read(name)))
    assert next_week("calculated.xlsx")[0].cell("Cy", "Day 1").value == 1


def test_her_own_list_of_scores_becomes_a_record():
    Path("mine.csv").write_text("Surname,First name,Level,Day 1,Seat\nLi,Ava,green,0,007\nWu,Ben,red,2,=1")
    new, _ = next_week("mine.csv")
    assert [row[:5] for row in new.sheet.values][1:] == [
        ("Li", "Ava", "green", 0, "007"),
        ("Wu", "Ben", "red", 2, "=1"),
    ]
    assert new.sheet["E3"].data_type == "s"
    assert levels_in(lesson("digits", new.path, day=2)["sheets"]) == {"Ava Li": 1, "Ben Wu": 2}


@pytest.mark.parametrize(
    "stored",
    [*sorted((DATA / "stored/1.2.0/saved-again").iterdir()), DATA / "records/edited/record-with-notes.xlsx"],
    ids=lambda path: path.name,
)
def test_format_1_is_migrated_whole(stored):
    def held(record):
        return [
            (each.name, each.level, each.large_print, each.language, each.marks[1].scores) for each in record.members
        ], record.weeks[0].seed

    new, _ = next_week(stored)
    assert held(read_class(Path(new.path)).record) == held(read_class(stored).record)
    if "notes" in stored.name:
        assert (new.cell("Ava Moreno", "Notes").value, new.book.sheetnames[1]) == ("needs cubes", "Parents' evening")


def test_the_same_record_has_the_same_bytes(record):
    one, other = (kit.render("lesson", "digits", class_=record, seed=1) for _ in range(2))
    assert dict(one.files) == dict(other.files)
    assert openpyxl.load_workbook(io.BytesIO(one.files[one.as_json()["record"]["path"]])).active["N1"].value
