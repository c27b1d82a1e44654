"""A class's weeks: which one the pages are for, what starts one, and a term of them."""

import random
import re
import subprocess
from datetime import datetime, timedelta
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

import kit
from tests import pdfs
from tests.browser.downloads import rows_of
from tests.browser.teacher import lets_through
from tests.browser.test_her_class import THIRTY

FORMAT_1 = b"Name,Day 1,Day 2,kitgen record 1 seed 77\nAva Moreno,3,3\nBen Okafor,0,2\n"
NEW = "A new week"


@pytest.fixture
def teacher(teacher):
    return teacher.opens(make="lesson")


@pytest.fixture
def in_a_week(teacher):
    """A remembered class, with two days of Race behind it, on columns of 8."""
    teacher.opens(make="lesson", height=8).pastes("Ava Moreno", "Ben Okafor")
    teacher.remembers()
    teacher.is_done()
    teacher.prints()
    teacher.presses("Names and scores")
    teacher.types_scores("Day 1: Ava Moreno", "30")
    teacher.types_scores("Day 2: Ava Moreno", "32")
    teacher.is_done()
    return teacher


def comes_back(teacher, address="#game=race&make=lesson"):
    teacher.page.goto("about:blank")
    teacher.page.goto(teacher.site + address)
    teacher.waits()


def is_in(teacher, week, day):
    expect(teacher.chosen("Week")).to_contain_text(week)
    expect(teacher.field("day").get_by_role("radio", checked=True)).to_have_value(str(day))


def test_browsing_starts_no_week_and_printing_does(teacher, page):
    teacher.pastes("Ava Moreno", "Ben Okafor")
    teacher.remembers()
    teacher.is_done()
    stored = teacher.stored
    expect(teacher.field("class")).to_contain_text("This week starts when you print")
    teacher.picks_day(3)
    for button in ("New problems", "Digits Three in a Row"):
        teacher.waits().presses(button)
    assert teacher.waits().stored == stored
    page.evaluate("Object.defineProperty(navigator, 'pdfViewerEnabled', { value: false })")
    made = sum(each["ask"] == "make" for each in teacher.asked)
    teacher.presses("Print: For you")
    expect(teacher.chosen("Week")).to_contain_text("Week 1: Digits Three in a Row")
    expect(page.locator(".toast")).to_contain_text("print at 100%")
    assert sum(each["ask"] == "make" for each in teacher.asked) == made


def test_pages_are_the_same_before_and_after_their_week_starts(in_a_week):
    teacher = in_a_week
    teacher.presses("Digits Three in a Row")
    before = teacher.prints()
    teacher.picks_day(2)
    teacher.waits().picks_day(1)
    assert teacher.downloads("Download: For you") == before


def test_she_comes_back_to_the_next_day_under_the_weeks_rules(in_a_week):
    teacher = in_a_week
    teacher.asked.clear()
    comes_back(teacher)
    is_in(teacher, "Week 1: Race to the Top", day=3)
    expect(teacher.preview).to_contain_text("A game takes")
    assert teacher.address["seed"] == "4"
    assert teacher.address["height"] == "8"  # For a colleague, who does not have the week.
    expect(teacher.control("Column height")).to_have_attribute("placeholder", "8")
    teacher.presses("Play on the screen")
    teacher.presses("Start a new game")
    expect(teacher.button("Roll")).to_be_visible()
    for ask in ("make", "timing", "play"):
        given = [each["options"] for each in teacher.asked if each["ask"] == ask and "options" in each]
        assert {options.get("height") for options in given} == {"8"}, ask


def test_a_formula_has_its_own_week_however_it_is_typed(in_a_week):
    teacher = in_a_week
    teacher.control("The maths").select_option(label="Your own formula")
    teacher.control("Formula").fill("7*(a+b)")
    expect(teacher.chosen("Week")).to_have_text(NEW)
    teacher.picks_day(1)
    teacher.prints()
    is_in(teacher, "Week 2: Race to the Top, 7 x (a + b)", day=1)
    comes_back(teacher)
    is_in(teacher, "Week 1", day=3)
    teacher.control("Week").select_option("2")
    expect(teacher.control("Formula")).to_have_value("7 x (a + b)")
    teacher.control("The maths").select_option(label="The published game")
    is_in(teacher, "Week 1", day=3)


def test_a_week_that_is_finished_or_old_is_not_carried_on(in_a_week, page):
    teacher = in_a_week
    for days_later, week, day in [(21, "Week 1", 3), (22, NEW, 1)]:
        page.clock.set_fixed_time(datetime.now() + timedelta(days=days_later))
        comes_back(teacher)
        is_in(teacher, week, day)
    page.clock.set_fixed_time(datetime.now())
    teacher.presses("Names and scores")
    teacher.types_scores("Day 5: Ava Moreno", "2")
    comes_back(teacher)
    is_in(teacher, NEW, day=1)


def test_another_game_starts_at_her_levels_and_has_its_own_scores(in_a_week):
    teacher = in_a_week
    teacher.presses("Digits Three in a Row")
    is_in(teacher, NEW, day=1)
    teacher.presses("Names and scores")
    expect(teacher.chosen("Scores of")).to_contain_text("Week 1: Race to the Top")
    expect(teacher.dialog).to_contain_text(
        "Your Digits Three in a Row pages are for a new week, which has not started."
    )
    teacher.presses("Start a new week")
    expect(teacher.chosen("Scores of")).to_contain_text("Week 2: Digits Three in a Row")
    assert teacher.column("Day 1") == ["", ""]
    teacher.sees_levels("Stretch", "Support")
    teacher.types_scores("Day 1: Ava Moreno", "12")
    teacher.sees_levels("Core", "Support")
    record = teacher.downloads("Download the class record")
    assert rows_of(record, "Day 1", "Day 2", "Week 2 Day 1") == [[3, 3, 1], [0, 2, 2]]
    teacher.is_done()
    teacher.presses("Race to the Top")
    is_in(teacher, "Week 1: Race to the Top", day=3)


def test_new_problems_and_a_colleagues_link_replace_nothing(in_a_week):
    teacher = in_a_week
    stored = teacher.stored
    teacher.presses("New problems")
    expect(teacher.chosen("Week")).to_have_text(NEW)
    teacher.opens(make="lesson", seed=99, height=5, level=3)
    expect(teacher.chosen("Week")).to_have_text(NEW)
    assert teacher.stored == stored
    teacher.control("Week").select_option("1")
    assert teacher.address.items() >= {"seed": "4", "day": "3", "height": "8"}.items()
    teacher.control("Practice").check()
    teacher.waits().presses("New problems")
    teacher.control("Lesson").check()
    is_in(teacher, "Week 1", day=3)


def test_undo_after_a_wrong_record_brings_back_her_class_seed_and_day(in_a_week):
    teacher = in_a_week
    teacher.picks_day(4)
    before = teacher.address
    teacher.opens_file("wrong.csv", FORMAT_1.replace(b"Ava", b"Zed"))
    expect(teacher.chosen("Scores of")).to_have_text("Week 1: game not known")
    teacher.presses("Undo")
    teacher.is_done()
    assert teacher.address == before
    expect(teacher.field("class")).to_contain_text("Ava Moreno")
    expect(teacher.field("class").get_by_label("Class in use")).to_be_hidden()


def test_a_week_that_was_started_by_mistake_can_be_undone(in_a_week):
    teacher = in_a_week
    teacher.presses("Names and scores")
    record = teacher.downloads("Download the class record")
    teacher.presses("Start a new week")
    expect(teacher.chosen("Scores of")).to_contain_text("Week 2")
    teacher.presses("Undo")
    assert teacher.downloads("Download the class record") == record
    teacher.is_done()
    expect(teacher.chosen("Week")).to_contain_text("Week 1")


def test_a_week_of_no_known_game_steers_none_until_she_claims_it(teacher):
    teacher.opens_file("class-record.csv", FORMAT_1)
    teacher.is_done()
    is_in(teacher, NEW, day=1)
    expect(teacher.field("class")).to_contain_text("If week 1 was this game’s, choose it")
    teacher.control("Week").select_option("1")
    is_in(teacher, "Week 1: game not known", day=3)
    teacher.presses("Digits Three in a Row")
    is_in(teacher, NEW, day=1)
    teacher.presses("Race to the Top")
    teacher.control("Week").select_option("1")
    teacher.prints()
    is_in(teacher, "Week 1: Race to the Top", day=3)
    assert teacher.address["seed"] == "77"
    teacher.presses("Digits Three in a Row")
    expect(teacher.control("Week").locator("option")).to_have_text([NEW])


def test_what_she_types_while_a_week_starts_is_kept(teacher, page):
    teacher.pastes("Ava Moreno", "Ben Okafor")
    held = []

    def hold_the_first_week(route):
        is_first = route.request.post_data_json["ask"] == "week" and not held
        held.append(route) if is_first else route.continue_()

    page.route("**/ask", hold_the_first_week)
    teacher.types_scores("Day 1: Ava Moreno", "31")
    teacher.control("Name of pupil 2").fill("Benjamin Okafor")
    teacher.control("Level: Ava Moreno").select_option("Support")
    expect(teacher.chosen("Scores of")).to_have_text("Week 1: game not known")
    lets_through(page, held)
    expect(teacher.chosen("Scores of")).to_contain_text("Week 1: Race to the Top")
    record = teacher.downloads("Download the class record")
    assert rows_of(record, "Name", "Day 1") == [["Ava Moreno", 3], ["Benjamin Okafor", 1]]
    teacher.sees_levels("Support", "Support")


def sorted_and_saved_again(record, folder, ending):
    """Sorted from Z to A by last name, and then saved by LibreOffice."""
    book = load_workbook(BytesIO(record))
    rows = [row for row in book.active.iter_rows(min_row=2, values_only=True) if row[0]]
    for number, row in enumerate(sorted(rows, key=lambda row: row[0].split()[::-1], reverse=True), 2):
        for column, value in enumerate(row, 1):
            book.active.cell(number, column).value = value
    book.save(folder / "sorted.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", ending, "--outdir", folder / "saved"]
    subprocess.run([*command, folder / "sorted.xlsx"], check=True, capture_output=True, timeout=180)
    return (folder / "saved" / f"sorted.{ending}").read_bytes()


def reprint(teacher, name):
    """The words and the pictures of all that one pupil gets."""
    teacher.control("Only this pupil").fill(name)
    teacher.control("Only this pupil").press("Enter")
    files = []
    for button in teacher.waits().page.get_by_role("button", name="Download:").all():
        with teacher.page.expect_download() as download:
            button.click()
        files.append(Path(download.value.path()).read_bytes())
    teacher.control("Only this pupil").fill("")
    return [(pdfs.text(each), [page.tobytes() for page in pdfs.images(each)]) for each in files]


def test_a_class_of_thirty_goes_through_three_games(teacher, page, tmp_path):
    dice, typed, printed = random.Random(20), {}, {}
    watched = ["Ava Bay", "Cleo Day", "Eli Fox"]
    teacher.opens(make="lesson", share="each", height=7).pastes(*THIRTY)
    teacher.is_done()
    weeks = [("Race to the Top", "xlsx"), ("Digits Three in a Row", "ods"), ("Desk-Jogging", "xlsx")]
    for week, (game, ending) in enumerate(weeks, 1):
        teacher.presses(game)
        is_in(teacher, NEW, day=1)
        teacher.prints()
        teacher.unfolds("What is on the pages")
        for day in range(1, 6):
            if day == 4:
                teacher.picks_day(day)
                printed[week] = {name: reprint(teacher, name) for name in watched}
            teacher.presses("Names and scores")
            expect(teacher.chosen("Scores of")).to_contain_text(f"Week {week}: {game}")
            if (week, day) == (1, 5):
                teacher.pastes_more("Add to this class", "Gus Gill")
            if (week, day) == (2, 3):
                teacher.presses("Remove: Ben Cox")
            if (week, day) == (2, 5):
                teacher.control(f"Name of pupil {teacher.column('Name of pupil').index('Dev Ash') + 1}").fill(
                    "Devi Nash"
                )
                typed["Devi Nash"] = typed.pop("Dev Ash")
            names = teacher.column("Name of pupil")
            scores = dice.choices("0123 ", [1, 2, 3, 6, 1], k=len(names))
            teacher.types_scores(f"Day {day}: {names[0]}", scores)
            for name, score in zip(names, scores, strict=True):
                typed.setdefault(name, {})[week, day] = None if score == " " else int(score)
            teacher.is_done()
        teacher.presses("Names and scores")
        saved = sorted_and_saved_again(teacher.downloads("Download the class record"), tmp_path, ending)
        assert not teacher.is_warned_on_leaving
        comes_back(teacher, "#game=race&make=lesson&paper=a4")
        teacher.opens_file(f"4B class-record.{ending}", saved)
        assert teacher.column("Name of pupil")[0] == ("Devi Nash" if week > 1 else "Gus Gill")
        teacher.is_done()

    teacher.presses("Names and scores")
    days = [(week, day) for week in (1, 2, 3) for day in range(1, 6)]
    headings = [re.sub("^Week 1 ", "", f"Week {week} Day {day}") for week, day in days]
    in_record = {name: row for name, *row in rows_of(teacher.downloads("Download the class record"), "Name", *headings)}
    assert in_record == {name: [scores.get(each) for each in days] for name, scores in typed.items()}
    assert len(in_record) == 31
    names = teacher.column("Name of pupil")
    assert set(names) == set(typed) - {"Ben Cox"}
    for week, day in days:
        teacher.control("Scores of").select_option(str(week))
        shown = [int(each) if each else None for each in teacher.column(f"Day {day}")]
        assert shown == [typed[name].get((week, day)) for name in names]
    teacher.is_done()
    teacher.unfolds("What is on the pages")
    for week, (game, _) in enumerate(weeks, 1):
        teacher.presses(game)
        teacher.control("Week").select_option(str(week))
        teacher.picks_day(4)
        for name in watched:
            assert reprint(teacher, name) == printed[week][name], (game, name)


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_minutes_set_in_mid_week_beat_the_weeks_height_as_in_a_command(in_a_week, page, is_reloaded):
    teacher = in_a_week
    teacher.presses("Names and scores")
    record = kit.Source("class-record.xlsx", teacher.downloads("Download the class record"))
    comes_back(teacher)
    if is_reloaded:  # Then the address has spelled out the week's height.
        page.reload()
    teacher.control("Minutes of play").fill("5")
    by_command = kit.render("lesson", "race", class_=record, day=3, minutes=5)
    height = re.search(r"height (\d+) is picked", str(by_command.notes))[1]
    assert height != "8"
    assert f"“Column height” is set to {height}." in teacher.waits().preview.text_content()
    teacher.unfolds("Rules of the game")
    teacher.control("Column height").fill("8")
    page.reload()
    assert "the rules stay as they are" in teacher.waits().preview.text_content()


def test_a_variation_picked_in_mid_week_beats_the_weeks_rule(teacher):
    teacher.opens(make="lesson", jump="false").pastes("Ava Moreno", "Ben Okafor")
    teacher.remembers()
    teacher.is_done()
    teacher.prints()
    comes_back(teacher)
    teacher.unfolds("Rules of the game")
    teacher.field("variant").locator("[value=jump]").check()
    assert "--jump" in pdfs.text(teacher.downloads("Download: For you"))
