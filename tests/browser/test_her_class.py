"""Her classes: read, corrected, joined, left and saved."""

from base64 import b64encode
from io import BytesIO

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

import kit
from tests import pdfs
from tests.browser.downloads import rows_of, unzipped
from tests.browser.teacher import USUAL
from tests.samples import ROOT

SCHOOL = b"""Name,Class,Level,Carer
Ava Moreno,4A,1,Rosa Moreno
Ben Okafor,4B,2,Ada Okafor
Cleo Martin,4A,3,Luc Martin
Total,,,
"""
THIRTY = [
    f"{first} {last}"
    for first in ("Ava", "Ben", "Cleo", "Dev", "Eli")
    for last in ["Ash", "Bay", "Cox", "Day", "Eze", "Fox"]
]
EDITED = ROOT / "tests/data/records/edited"


@pytest.fixture
def teacher(teacher):
    return teacher.opens(make="practice")


def test_she_sees_who_was_read_and_picks_the_class_and_column(teacher):
    teacher.drops("school.csv", SCHOOL)
    expect(teacher.dialog).to_contain_text("Row 5, Total: a total")
    assert teacher.column("Name of pupil") == ["Ava Moreno", "Ben Okafor", "Cleo Martin"]
    teacher.control("Name of pupil 3").fill("Cléo Martin")
    teacher.control("Class").select_option("4A")
    expect(teacher.dialog).to_contain_text("Row 3, Ben Okafor: in another class")
    teacher.presses("Add anyway: Ben Okafor")
    assert teacher.column("Name of pupil") == ["Ava Moreno", "Cléo Martin", "Ben Okafor"]
    teacher.control("Column of names").select_option("4: Carer")
    expect(teacher.control("Name of pupil 1")).to_have_value("Rosa Moreno")


def test_another_group_brings_nobody_back_and_doubles_nobody(teacher):
    teacher.opens_file("school.csv", SCHOOL)
    teacher.control("Class").select_option("4B")
    expect(teacher.control("Name of the class")).to_have_value("4B")
    teacher.control("Class").select_option("4A")
    expect(teacher.control("Name of the class")).to_have_value("4A")
    expect(teacher.dialog.get_by_label("Class in use")).to_be_hidden()  # She had done nothing with the others.
    teacher.presses("Remove: Ava Moreno")
    teacher.presses("Add anyway: Ben Okafor")
    teacher.control("Class").select_option("Everyone")
    expect(teacher.control("Name of the class")).to_have_value("school")
    assert teacher.column("Name of pupil") == ["Ben Okafor", "Cleo Martin"]
    teacher.control("Class").select_option("4A")
    expect(teacher.control("Name of the class")).to_have_value("4A")
    assert teacher.column("Name of pupil") == ["Cleo Martin", "Ben Okafor"]
    expect(teacher.dialog.get_by_label("Class in use")).to_be_hidden()


def test_another_group_replaces_no_class_that_is_remembered(teacher, page):
    teacher.opens_file("school.csv", SCHOOL)
    for group in ("4A", "4B"):
        teacher.control("Class").select_option(group)
        expect(teacher.control("Name of the class")).to_have_value(group)
        teacher.remembers()
    page.reload()
    expect(teacher.field("class")).to_contain_text("1 pupil Ben Okafor")
    teacher.field("class").get_by_label("Class in use").select_option(label="4A")
    page.reload()
    expect(teacher.field("class")).to_contain_text("2 pupils Ava Moreno, Cleo Martin")


def test_she_picks_the_column_of_classes(teacher):
    teacher.opens_file("school.csv", b"Name,Base\nAva Moreno,Oak\nBen Okafor,Elm\nCleo Martin,Oak\n")
    expect(teacher.control("Class")).to_have_count(0)
    teacher.control("Column of classes").select_option("2: Base")
    teacher.control("Class").select_option("Oak")
    expect(teacher.control("Name of pupil 2")).to_have_value("Cleo Martin")


def test_pasted_names_join_the_class_or_start_another(teacher):
    teacher.pastes("Ava Moreno", "Ben Okafor")
    teacher.types_scores("Day 1: Ava Moreno", "31")
    teacher.pastes_more("Add to this class", "ben  okafor", "Cleo Martin")
    expect(teacher.dialog.get_by_role("status")).to_contain_text("1 name added. Already in this class: ")
    teacher.pastes_more("Start another class", "Dev Patel")
    assert teacher.column("Name of pupil") == ["Dev Patel"]
    teacher.control("Name of the class").fill("5C")
    teacher.dialog.get_by_label("Class in use").select_option(label="My class")
    assert teacher.column("Name of pupil") == ["Ava Moreno", "Ben Okafor", "Cleo Martin"]
    assert teacher.column("Day 1") == ["3", "1", ""]
    expect(teacher.dialog.get_by_label("Class in use").locator("option")).to_have_text(["5C", "My class"])


def test_a_leaver_keeps_her_scores_gets_no_pages_and_can_come_back(teacher):
    teacher.pastes("Ava Moreno", "Ben Okafor", "Cleo Martin")
    teacher.types_scores("Day 1: Ava Moreno", "31")
    teacher.presses("Remove: Ava Moreno")
    teacher.presses("Remove: Cleo Martin")
    record = teacher.downloads("Download the class record")
    assert rows_of(record, "Name", "Day 1") == [["Ava Moreno", 3], ["Ben Okafor", 1]]
    teacher.is_done()
    printed = pdfs.text(teacher.downloads("Download: Practice"))
    assert "Ben" in printed
    assert "Ava" not in printed
    teacher.opens_file("class-record.xlsx", record)
    assert teacher.column("Name of pupil") == ["Ben Okafor"]
    teacher.unfolds("1 leaver")
    teacher.presses("Bring back: Ava Moreno")
    assert teacher.column("Day 1") == ["3", "1"]


def test_her_table_is_the_class_record_and_makes_the_commands_pages(teacher):
    teacher.pastes("Ava Moreno", "Ben Okafor")
    teacher.control("Level: Ava Moreno").select_option("Support")
    teacher.control("Large print: Ben Okafor").check()
    teacher.control("Day 2: Ben Okafor").press("3")
    teacher.presses("Add a pupil")
    record = teacher.downloads("Download the class record")
    assert rows_of(record, "Name", "Level", "Large print", "Day 1", "Day 2") == [
        ["Ava Moreno", 1, None, None, None],
        ["Ben Okafor", None, "yes", None, 3],
    ]
    teacher.is_done()
    made = kit.render("practice", "race", class_=kit.Source("class-record.xlsx", record), seed=4, paper="a4")
    assert unzipped(teacher.downloads("Download all")) == made.files


def test_the_record_keeps_her_own_columns_and_sheets(teacher, page):
    teacher.opens(make="lesson").opens_file("4B.xlsx", (EDITED / "record-with-notes.xlsx").read_bytes())
    teacher.remembers()
    page.reload()
    teacher.waits().prints()
    teacher.presses("Names and scores")
    teacher.types_scores("Day 1: Ava Moreno", "1230")
    downloaded = teacher.downloads("Download the class record")
    teacher.is_done()
    (zipped,) = (data for name, data in unzipped(teacher.downloads("Download all")).items() if name.endswith(".xlsx"))
    for record in (downloaded, zipped):
        assert load_workbook(BytesIO(record)).sheetnames == ["Class record", "Parents' evening"]
        assert rows_of(record, "Notes", "Day 1", "Week 2 Day 1") == [
            ["needs cubes", 3, 1],
            [None, 0, 2],
            [None, 2, 3],
            [None, "abs", 0],
        ]


def test_a_schools_export_is_not_kept(teacher):
    teacher.opens_file("school.csv", SCHOOL)
    teacher.remembers()
    assert "Rosa" not in teacher.stored
    assert b64encode(SCHOOL).decode() not in teacher.stored
    sheet = load_workbook(BytesIO(teacher.downloads("Download the class record"))).active
    assert "Rosa" not in str(list(sheet.values))


def test_a_note_under_the_names_is_no_pupil(teacher):
    teacher.opens_file("note-row.xlsx", (EDITED / "note-row.xlsx").read_bytes())
    assert teacher.column("Name of pupil") == ["Ava Moreno", "Ben Okafor", "Cara Li", "Dev Patel"]
    expect(teacher.dialog).to_contain_text("1 row skipped")


@pytest.mark.parametrize("material", ["homework", "lesson"])
def test_a_zip_for_one_pupil_holds_nothing_of_another(teacher, material):
    teacher.opens(make=material, png="true").pastes("Ava Moreno", "Ben Okafor")
    teacher.is_done()
    teacher.unfolds("What is on the pages")
    teacher.control("Only this pupil").fill("Ava")
    files = unzipped(teacher.downloads("Download all"))
    assert {name.rsplit(".")[-1] for name in files} <= {"pdf", "png", "toml"}
    printed = " ".join(pdfs.text(data) for name, data in files.items() if name.endswith(".pdf"))
    printed += "".join(data.decode() for name, data in files.items() if name.endswith(".toml")) + str(list(files))
    assert "Ava" in printed
    assert "Ben" not in printed
    assert [each for each in teacher.asked if each["ask"] in ("week", "record")] == []


@pytest.mark.parametrize(("choices", "records"), [({"make": "homework"}, 0), ({"make": "kit", "parts": "board"}, 1)])
def test_only_a_sets_zip_holds_the_record(teacher, choices, records):
    teacher.opens(**choices, png="true").pastes("Ava Moreno", "Ben Okafor")
    teacher.is_done()
    assert sum(name.endswith(".xlsx") for name in unzipped(teacher.downloads("Download all"))) == records


def test_a_record_brings_back_its_scores_and_seed(teacher):
    teacher.opens(make="lesson", day=2)
    teacher.drops("record.csv", b"Name,Day 1,kitgen record 1 seed 9007199254740993\nAva Moreno,3\n")
    expect(teacher.control("Day 1: Ava Moreno")).to_have_value("3")
    teacher.is_done()
    assert teacher.address["seed"] == "9007199254740993"


def test_nothing_that_she_typed_is_lost(teacher):
    teacher.presses("Add names")
    teacher.control("Or paste names, one on each line").fill("Ava Moreno\nBen Okafor")
    teacher.presses("Done")
    teacher.presses("Remove: Ava Moreno")
    teacher.presses("Undo")
    teacher.drops("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\0")
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("photo.png")
    teacher.opens_file("school.csv", SCHOOL)
    teacher.presses("Undo")
    assert teacher.column("Name of pupil") == ["Ava Moreno", "Ben Okafor"]
    teacher.control("Name of pupil 2").fill("42")
    teacher.is_done()
    expect(teacher.field("class")).to_contain_text("Pupil 2: The name has no letters.")
    with teacher.page.expect_event("dialog") as asking:
        teacher.page.close(run_before_unload=True)
    assert asking.value.type == "beforeunload"
    asking.value.accept()


def test_names_stay_out_of_the_address_and_are_kept_only_if_she_asks(teacher, page):
    teacher.pastes("Ava Moreno", "Ben Okafor")
    teacher.is_done()
    teacher.unfolds("What is on the pages")
    teacher.control("Only this pupil").fill("Ava")
    assert "Ben" not in pdfs.text(teacher.downloads("Download: Practice"))
    assert teacher.address == USUAL | {"make": "practice", "lang": "en", "pupils": "2"}
    assert "Ava" not in teacher.stored + page.title()

    teacher.presses("Names and scores")
    teacher.remembers()
    teacher.control("Day 1: Ava Moreno").press("2")
    page.reload()
    teacher.presses("Names and scores")
    assert teacher.column("Day 1") == ["2", ""]
    teacher.presses("Forget this class")
    teacher.presses("Forget it")
    teacher.is_done()
    assert "Ava Moreno" not in teacher.stored + page.content()  # An image in base 64 may spell "Ava".


def test_a_browser_that_keeps_nothing_says_so(teacher, page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('Full'); }; }")
    teacher.pastes("Ava Moreno")
    teacher.control("Remember this class on this device").click()
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("will not let the page remember")
    expect(teacher.control("Remember this class on this device")).not_to_be_checked()


def test_markup_stays_text(teacher, page):
    markup = "<u>Ava</u> <img src=x>"
    teacher.drops(f"{markup}.csv", f"Name,Class,{markup}\n{markup},{markup},a\nBen Okafor,4B,b\n".encode())
    teacher.control("Class").select_option("4B")
    expect(teacher.dialog.locator(".skipped")).to_contain_text("<u>Ava</u>")
    teacher.control("Name of pupil 1").fill(markup)
    teacher.is_done()
    expect(teacher.field("class")).to_contain_text(markup)
    assert markup in pdfs.text(teacher.downloads("Download: Practice"))
    teacher.unfolds("Rules of the game")
    teacher.control("Players").fill(markup)
    expect(teacher.field("players")).to_contain_text(markup)
    expect(page.locator("u, img[src=x]")).to_have_count(0)


def test_a_whole_school_comes_a_hundred_rows_at_a_time(teacher):
    teacher.drops("school.txt", "\n".join(THIRTY * 100).encode())
    teacher.presses("Show more (2,900 left)")
    expect(teacher.dialog.locator("tbody tr")).to_have_count(200)
