"""Her class: read, corrected, scored, saved, remembered and forgotten."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

import kit
from tests import pdfs
from tests.browser.teacher import USUAL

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
STORED = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie])"


@pytest.fixture
def teacher(teacher):
    return teacher.opens(make="practice")


def rows_of(record):
    return [list(row[:9]) for row in load_workbook(BytesIO(record)).active.iter_rows(min_row=2, values_only=True)]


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


def test_her_table_is_the_class_record_and_makes_the_commands_pages(teacher):
    teacher.pastes("Ava Moreno", "Ben Okafor")
    teacher.control("Level: Ava Moreno").select_option("Support")
    teacher.control("Large print: Ben Okafor").check()
    teacher.control("Day 2: Ben Okafor").press("3")
    teacher.presses("Add a pupil")
    record = teacher.downloads("Download the class record")
    assert rows_of(record) == [["Ava Moreno", 1, *[None] * 7], ["Ben Okafor", None, "yes", None, None, 3, *[None] * 3]]
    teacher.is_done()
    made = kit.render("practice", "race", class_=kit.Source("class-record.xlsx", record), seed=4, paper="a4")
    with ZipFile(BytesIO(teacher.downloads("Download all"))) as packed:
        assert {name: packed.read(name) for name in packed.namelist()} == {**made.files, "class-record.xlsx": record}


def test_thirty_scores_are_thirty_keys(teacher, page):
    teacher.pastes(*THIRTY)
    teacher.control("Day 1: Ava Ash").click()
    page.keyboard.type("012\n3" * 6)
    assert teacher.column("Day 1") == ["0", "1", "2", "", "3"] * 6
    page.keyboard.press("7")
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("0, 1, 2 or 3")
    for key in ("ArrowUp", "ArrowUp", "0", "Tab", "1"):
        page.keyboard.press(key)
    rows = rows_of(teacher.downloads("Download the class record"))
    assert [row[4:6] for row in rows[-3:]] == [[0, None], [None, 1], [3, None]]


def test_a_column_of_scores_can_be_pasted(teacher):
    teacher.pastes(*THIRTY[:4])
    teacher.control("Day 1: Ava Bay").evaluate("""cell => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "3\\r\\n\\r\\n1\\r\\n2\\r\\n");
      cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    assert teacher.column("Day 1") == ["", "3", "", "1"]


def test_a_record_brings_back_its_scores_and_seed(teacher):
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
    teacher.drops("school.csv", SCHOOL)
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
    assert "Ava" not in page.evaluate(STORED) + page.title()

    teacher.presses("Names and scores")
    teacher.control("Remember my class on this device").check()
    teacher.control("Day 1: Ava Moreno").press("2")
    page.reload()
    teacher.presses("Names and scores")
    assert teacher.column("Day 1") == ["2", ""]
    teacher.presses("Forget my class")
    teacher.is_done()
    assert "Ava Moreno" not in page.evaluate(STORED) + page.content()  # An image in base 64 may spell "Ava".


def test_a_browser_that_keeps_nothing_says_so(teacher, page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('Full'); }; }")
    teacher.pastes("Ava Moreno")
    teacher.control("Remember my class on this device").click()
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("will not let the page remember")
    expect(teacher.control("Remember my class on this device")).not_to_be_checked()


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
