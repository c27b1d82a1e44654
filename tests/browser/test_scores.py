"""Typing and pasting scores, none of which may reach another pupil; and the levels that they give."""

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.downloads import rows_of, unzipped
from tests.browser.test_her_class import THIRTY

FOUR = ["Ava Moreno", "Ben Okafor", "Cleo Martin", "Dev Patel"]
PASTE = """(cell, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


@pytest.fixture
def teacher(teacher):
    return teacher.opens(make="practice")


def saved(teacher, heading):
    return [score for (score,) in rows_of(teacher.downloads("Download the class record"), heading)]


def test_thirty_scores_are_typed_down_a_column(teacher, page):
    teacher.pastes(*THIRTY)
    teacher.types_scores("Day 1: Ava Ash", "012 3" * 6)
    assert teacher.column("Day 1") == ["0", "1", "2", "", "3"] * 6
    page.keyboard.press("7")
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("no score for Eli Fox")
    for key in ("Backspace", "ArrowUp", "ArrowUp", "0", "ArrowDown", "Tab", "1"):
        page.keyboard.press(key)
    rows = rows_of(teacher.downloads("Download the class record"), "Day 1", "Day 2")
    assert rows[-3:] == [[0, None], [None, 1], [3, None]]


@pytest.mark.parametrize(
    ("keys", "scores", "refused"),
    [
        ("2/3\n0/3\n3\n1\n", [2, 0, 3, 1], None),
        ("abs\nx\n-\n1\n", [None, None, None, 1], None),
        ("1\n23\n0\n3\n", [1, None, None, None], "Ben Okafor"),
        ("1\n2/5\n0\n", [1, None, None, None], "Ben Okafor"),
        ("1\n7\n0\n", [1, None, None, None], "Ben Okafor"),
        ("1\n2\n3\n0\n2\n", [1, 2, 3, 0], "Dev Patel"),
    ],
)
def test_no_way_of_typing_puts_a_score_on_another_pupil(teacher, page, keys, scores, refused):
    teacher.pastes(*FOUR)
    teacher.control("Day 1: Ava Moreno").click()
    page.keyboard.type(keys)
    if refused:
        expect(teacher.control(f"Day 1: {refused}")).to_be_focused()
        expect(teacher.dialog.get_by_role("alert")).to_contain_text(f"no score for {refused}")
    assert saved(teacher, "Day 1") == scores
    assert teacher.column("Day 1") == ["" if each is None else str(each) for each in scores]


@pytest.mark.parametrize(
    ("text", "scores", "said"),
    [
        ("3\r\n\r\n1\r\n", ["2", "3", "", "1"], ""),
        ("abs\n0/3\n1", ["2", "", "0", "1"], ""),
        ("0\r\n", ["2", "0", "2", "2"], ""),
        ("3\n1\n", ["2"] * 4, "your column has 2 lines, and the table has 3 rows"),
        ("3\n1\n0\n1\n", ["2"] * 4, "your column has 4 lines, and the table has 3 rows"),
        ("3\nill\n0\n", ["2"] * 4, "line 2, for Cleo Martin,"),
        ("3\t1\n1\t0\n0\t1\n", ["2"] * 4, "line 1, for Ben Okafor,"),
    ],
)
def test_a_pasted_column_is_taken_whole_or_not_at_all(teacher, text, scores, said):
    teacher.pastes(*FOUR)
    teacher.types_scores("Day 1: Ava Moreno", "2222")
    teacher.control("Day 1: Ben Okafor").evaluate(PASTE, text)
    assert teacher.column("Day 1") == scores
    alert = teacher.dialog.get_by_role("alert").text_content()
    assert said in alert if said else not alert


def sheet_of(teacher, name, day):
    """The words of all that one pupil gets on that day."""
    teacher.picks_day(day)
    teacher.control("Only this pupil").fill(name)
    teacher.control("Only this pupil").press("Enter")
    teacher.waits()
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("button", name="Download:").first.click()
    return pdfs.text(download.value.path())


def test_setting_a_level_sets_the_present_one_and_leaves_earlier_days(teacher):
    teacher.opens(make="lesson").unfolds("What is on the pages")
    teacher.pastes(*FOUR)
    teacher.types_scores("Day 1: Ava Moreno", "3302")
    teacher.sees_levels("Core", "Core", "Support", "Core")
    teacher.types_scores("Day 2: Ava Moreno", "3222")
    teacher.sees_levels("Stretch", "Core", "Support", "Core")
    teacher.is_done()
    earlier = sheet_of(teacher, "Ava", 2)
    teacher.presses("Names and scores")
    teacher.control("Level: Ava Moreno").select_option("Support")
    teacher.is_done()
    assert sheet_of(teacher, "Ava", 2) == earlier
    assert sheet_of(teacher, "Ava", 3).replace("Ava Moreno", "") == sheet_of(teacher, "Cleo", 3).replace(FOUR[2], "")
    assert sheet_of(teacher, "Ava", 3).replace("Ava Moreno", "") != sheet_of(teacher, "Dev", 3).replace(FOUR[3], "")


def test_a_fixed_level_holds_and_its_days_stay_when_it_is_freed(teacher):
    teacher.opens(make="lesson").unfolds("What is on the pages")
    teacher.pastes(*FOUR[:2])
    teacher.types_scores("Day 1: Ava Moreno", "22")
    teacher.control("Fixed: Ava Moreno").check()
    teacher.types_scores("Day 2: Ava Moreno", "00")
    teacher.types_scores("Day 3: Ava Moreno", "12")
    teacher.sees_levels("Core", "Support")
    teacher.is_done()
    while_fixed = [sheet_of(teacher, "Ava", day) for day in (3, 4)]
    teacher.presses("Names and scores")
    teacher.control("Fixed: Ava Moreno").uncheck()
    teacher.types_scores("Day 4: Ava Moreno", "0")
    teacher.sees_levels("Support", "Support")
    teacher.is_done()
    assert [sheet_of(teacher, "Ava", day) for day in (3, 4)] == while_fixed


def test_a_named_class_is_never_mixed_and_keeps_the_level_that_she_gave(teacher, page):
    teacher.opens(make="lesson")
    expect(teacher.control("Mixed")).to_be_checked()
    teacher.pastes(*FOUR[:2])
    teacher.control("Level: Ben Okafor").select_option("Stretch")
    teacher.remembers()
    teacher.is_done()
    expect(teacher.control("Mixed")).to_be_hidden()
    expect(teacher.control("Core")).to_be_checked()
    teacher.control("Support").check()
    page.goto("about:blank")
    teacher.opens(make="lesson")
    expect(teacher.control("Support")).to_be_checked()
    teacher.presses("Names and scores")
    assert saved(teacher, "Level") == [1, 3]
    teacher.is_done()
    (record,) = (data for name, data in unzipped(teacher.downloads("Download all")).items() if name.endswith(".xlsx"))
    assert rows_of(record, "Level") == [[1], [3]]
    expect(teacher.field("level")).to_be_hidden()  # Each pupil now has her own.
