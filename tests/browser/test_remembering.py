"""What this device remembers: in two tabs, under file:, from release 1.2.0, and when the browser refuses."""

import pytest
from playwright.sync_api import expect

from tests.browser.downloads import rows_of
from tests.browser.teacher import Teacher
from tests.browser.test_her_class import SCHOOL
from tests.samples import ROOT

REMEMBER = "Remember this class on this device"
STORED_BY_1_2_0 = (ROOT / "tests/data/stored/1.2.0/remembered-class.json").read_text(encoding="utf-8")
ITS_HEADINGS = ("Name", "Level", "Large print", "Language", "Day 1", "Day 2")
ITS_ROWS = [
    ["Ava Moreno", 1, None, "es", 3, 2],
    ["Ben Okafor", None, "yes", None, 0, 3],
    ["Zoë Müller", 3, None, None, None, 1],
    ["Dev Patel", 2, None, "Somali", 2, None],
    ["Eli Stone", None, None, None, 1, None],
]
FULL = "() => { Storage.prototype.setItem = () => { throw new DOMException('Full'); }; }"
NEW_SCORES = "Some scores are not yet in a downloaded class record."


@pytest.fixture
def remembered(teacher):
    teacher.opens(make="lesson").pastes("Ava Moreno", "Ben Okafor")
    teacher.remembers()
    teacher.presses("Start a new week")
    expect(teacher.chosen("Scores of")).to_contain_text("Week 1")
    return teacher


@pytest.fixture
def other(remembered, context):
    """A second tab."""
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    yield Teacher(page, remembered.site).opens(make="lesson")
    assert not errors


def test_two_tabs_never_undo_each_other(remembered, other):
    remembered.types_scores("Day 1: Ava Moreno", "31")
    other.picks_day(2)
    other.waits().presses("Names and scores")
    expect(other.control("Day 1: Ben Okafor")).to_have_value("1")
    other.presses("Remove: Ava Moreno")
    other.types_scores("Day 2: Ben Okafor", "0")
    expect(remembered.control("Day 2: Ben Okafor")).to_have_value("0")
    expect(remembered.control("Day 1: Ben Okafor")).to_be_focused()
    remembered.page.reload()
    remembered.presses("Names and scores")
    record = remembered.downloads("Download the class record")
    assert rows_of(record, "Name", "Day 1", "Day 2") == [["Ava Moreno", 3, None], ["Ben Okafor", 1, 0]]


def test_a_tab_that_has_not_heard_of_an_edit_keeps_it(remembered, other):
    other.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    other.page.reload()
    other.presses("Names and scores")
    remembered.types_scores("Day 1: Ava Moreno", "3")
    other.page.wait_for_function("() => JSON.stringify({ ...localStorage }).includes('[3]')")
    assert other.column("Day 1") == ["", ""]
    other.types_scores("Day 1: Ben Okafor", "1")
    expect(remembered.control("Day 1: Ben Okafor")).to_have_value("1")
    assert remembered.column("Day 1") == other.column("Day 1") == ["3", "1"]


def test_each_tab_shows_what_is_remembered_and_loses_nothing(remembered, other):
    other.presses("Names and scores")
    remembered.control(REMEMBER).uncheck()
    expect(other.control(REMEMBER)).not_to_be_checked()
    other.types_scores("Day 1: Ava Moreno", "2")
    assert "Ava" not in other.stored
    remembered.types_scores("Day 1: Ben Okafor", "0")
    remembered.remembers()
    expect(other.dialog.get_by_label("Class in use").locator("option")).to_have_text(["My class", "My class (2)"])
    assert other.column("Day 1") == ["2", ""]
    expect(other.control(REMEMBER)).not_to_be_checked()
    other.dialog.get_by_label("Class in use").select_option(label="My class")
    assert other.column("Day 1") == ["", "0"]
    expect(other.control(REMEMBER)).to_be_checked()


def test_a_second_class_replaces_nothing_and_forgetting_asks_first(remembered, page):
    teacher = remembered
    teacher.opens_file("school.csv", SCHOOL)
    expect(teacher.control(REMEMBER)).not_to_be_checked()
    teacher.remembers()
    teacher.presses("Forget this class")
    expect(teacher.dialog).to_contain_text("Forget “school”, with all its names and scores?")
    teacher.presses("Keep it")
    assert "Cleo Martin" in teacher.stored
    teacher.presses("Forget this class")
    teacher.presses("Forget it")
    assert "Cleo Martin" not in teacher.stored
    page.reload()
    expect(teacher.field("class")).to_contain_text("2 pupils Ava Moreno, Ben Okafor")


def test_it_asks_for_lasting_storage_and_says_when_scores_are_in_no_record(teacher, page):
    page.add_init_script("navigator.storage.persist = async () => { window.hasAsked = true; }")
    teacher.opens(make="practice").pastes("Ava Moreno")
    teacher.remembers()
    assert page.evaluate("window.hasAsked")
    expect(teacher.dialog).not_to_contain_text(NEW_SCORES)
    teacher.types_scores("Day 1: Ava Moreno", "2")
    page.reload()
    expect(teacher.field("class")).to_contain_text(NEW_SCORES)
    teacher.presses("Names and scores")
    teacher.downloads("Download the class record")
    teacher.is_done()
    expect(teacher.field("class")).not_to_contain_text(NEW_SCORES)


def test_every_edit_that_is_kept_nowhere_warns_on_leaving(teacher):
    def starts_a_week():
        teacher.presses("Start a new week")
        expect(teacher.chosen("Scores of")).to_contain_text("Week 1")

    teacher.opens(make="lesson").opens_file("school.csv", SCHOOL)
    edits = [
        lambda: teacher.presses("Remove: Ben Okafor"),
        lambda: teacher.pastes_more("Add to this class", "Dev Patel"),
        lambda: teacher.control("Level: Dev Patel").select_option("Support"),
        lambda: teacher.control("Fixed: Dev Patel").check(),
        starts_a_week,
        lambda: teacher.types_scores("Day 1: Dev Patel", "1"),
        lambda: teacher.pastes_more("Start another class", "Eli Stone"),
    ]
    for number, edit in enumerate(edits):
        assert not teacher.is_warned_on_leaving, number
        edit()
        assert teacher.is_warned_on_leaving, number
        teacher.downloads("Download the class record")
    teacher.control("Name of pupil 1").fill("Elias Stone")
    teacher.dialog.get_by_label("Class in use").select_option(label="school")
    assert teacher.is_warned_on_leaving  # For a class that is not in view, too.


def test_a_full_store_keeps_what_it_had_and_the_page_keeps_the_rest(remembered, page):
    teacher = remembered
    teacher.types_scores("Day 1: Ava Moreno", "3")
    stored = teacher.stored
    page.evaluate(FULL)
    teacher.control("Day 1: Ben Okafor").press("1")
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("will not let the page remember")
    expect(teacher.control(REMEMBER)).not_to_be_checked()
    assert teacher.column("Day 1") == ["3", "1"]
    assert teacher.stored == stored
    assert teacher.is_warned_on_leaving


def with_the_old_class(page, address):
    page.goto(address)
    # Until the page has started, it would find the class and take it up.
    expect(page.get_by_role("heading", name="A maths lesson in a minute")).to_be_visible()
    page.evaluate("(text) => localStorage.setItem('kitgen.class', text)", STORED_BY_1_2_0)
    page.goto("about:blank")
    return Teacher(page, address)


def test_a_class_that_1_2_0_remembered_opens_whole(page, served):
    teacher = with_the_old_class(page, served).opens(make="lesson", seed=481516, day=3)
    assert page.evaluate("localStorage.getItem('kitgen.class')") is None
    page.reload()
    expect(teacher.chosen("Week")).to_have_text("Week 1: game not known")
    expect(teacher.field("class").get_by_label("Class in use")).to_be_hidden()
    teacher.presses("Names and scores")
    expect(teacher.control(REMEMBER)).to_be_checked()
    assert rows_of(teacher.downloads("Download the class record"), *ITS_HEADINGS) == ITS_ROWS


def test_the_old_class_stays_until_the_new_form_is_stored(page, served):
    teacher = with_the_old_class(page, served)
    page.add_init_script(f"({FULL})()")
    expect(teacher.opens(make="practice").field("class")).to_contain_text("5 pupils")
    assert page.evaluate("localStorage.getItem('kitgen.class')") == STORED_BY_1_2_0


def test_the_one_file_offers_the_old_class_as_a_download_and_stores_none(page, one_file):
    teacher = with_the_old_class(page, one_file)
    for _ in range(2):
        page.goto(one_file)
        expect(teacher.dialog).to_contain_text("An earlier kitgen stored this class")
        assert page.evaluate("({ ...localStorage })") == {"kitgen.class": STORED_BY_1_2_0}
    expect(teacher.control(REMEMBER)).to_have_count(0)
    record = teacher.downloads("Download the class record")
    assert rows_of(record, *ITS_HEADINGS) == ITS_ROWS
    teacher.types_scores("Day 3: Ava Moreno", "1")
    assert teacher.stored == '[{},{},""]'
    teacher.is_done()
    teacher.opens(make="lesson", day=3).opens_file("class-record.xlsx", record)
    teacher.is_done()
    assert teacher.address["seed"] == "481516"


def test_the_one_file_erases_the_old_class_when_she_forgets_it(page, one_file):
    teacher = with_the_old_class(page, one_file)
    page.goto(one_file)
    teacher.presses("Forget this class")
    teacher.presses("Forget it")
    assert teacher.stored == '[{},{},""]'
