"""She makes a skill's lessons, week and kit, and their short forms."""

from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import expect

import kit
from tests import pdfs
from tests.browser.classroom import Classroom
from tests.browser.teacher import Teacher
from tests.browser.test_weeks import NEW, is_in

CLASS = ("Ava Moreno", "Ben Okafor", "Cai Jones")


def native(material, game=None, **options):
    return next(iter(kit.render(material, game, paper="a4", seed=4, **options).files.values()))


def picks(teacher, skill):
    teacher.control("Skill").select_option(skill)


def is_under(teacher, game):
    expect(teacher.button(game)).to_have_attribute("aria-pressed", "true")


def test_a_skill_brings_its_game_and_days_and_outlives_a_reload_back_and_a_link(teacher, page, context):
    teacher.opens(game="digits", make="lesson", pupils=2, variant="six-sided")
    expect(teacher.field("year")).to_be_hidden()
    teacher.control("Skill").focus()
    picks(teacher, "3/times-3")
    is_under(teacher, "Race to the Top")
    expect(teacher.control("Skill")).to_be_focused()
    expect(teacher.control("The maths")).to_be_hidden()
    expect(teacher.field("day")).to_contain_text("Triangles of straws")
    wanted = native("lesson", skill="times-3", year=3, pupils=2)
    assert teacher.downloads("Download: For you") == wanted

    colleague = Teacher(context.new_page(), teacher.site)
    colleague.page.goto(page.evaluate("location.href"))
    assert colleague.downloads("Download: For you") == wanted
    page.reload()
    expect(teacher.control("Skill")).to_have_value("3/times-3")
    picks(teacher, "")
    expect(teacher.field("day")).not_to_contain_text("Triangles of straws")
    assert teacher.address.keys().isdisjoint({"skill", "year"})
    page.go_back()
    expect(teacher.control("Skill")).to_have_value("3/times-3")
    page.go_back()
    is_under(teacher, "Digits Three in a Row")
    assert teacher.downloads("Download: For you") == native("lesson", "digits", pupils=2, variant="six-sided")


def test_a_skills_week_is_not_its_games_or_another_skills(teacher, page):
    teacher.opens(make="lesson", skill="times-3").pastes(*CLASS)
    teacher.remembers()
    teacher.is_done()
    teacher.prints()
    is_in(teacher, "Week 1: The 3 times table", day=1)
    teacher.presses("Names and scores")
    teacher.types_scores("Day 1: Ava Moreno", "302")
    teacher.sees_levels("Core", "Support", "Core")
    teacher.is_done()
    for other in ("", "3/times-4"):
        picks(teacher, other)
        expect(teacher.control("Week").get_by_role("option")).to_have_text([NEW])
    teacher.prints()
    is_in(teacher, "Week 2: The 4 times table", day=1)
    page.reload()
    is_in(teacher, "Week 2: The 4 times table", day=1)
    picks(teacher, "3/times-3")
    is_in(teacher, "Week 1: The 3 times table", day=2)
    expect(teacher.waits().preview).to_contain_text("Ben Okafor")  # Who has moved.

    teacher.unfolds("What is on the pages")
    teacher.control("Only this pupil").fill("Ben")
    expect(teacher.button("Download: For you")).to_be_hidden()
    sheet = pdfs.text(teacher.downloads("Download: Sheets and exit tickets"))
    assert "Ben Okafor" in sheet
    assert "Ava" not in sheet


def test_a_small_group_is_ticked_from_her_class_and_starts_no_week(teacher, page):
    teacher.opens(make="lesson", skill="make-10").pastes(*CLASS)
    teacher.remembers()
    teacher.is_done()
    stored, group = teacher.stored, page.get_by_role("group", name="Who is in the group?")
    teacher.control("Short form").check()
    expect(teacher.preview).to_contain_text("A lesson of 20 minutes")
    expect(teacher.field("day")).to_contain_text("Play and review")
    expect(teacher.control("Week")).to_be_hidden()
    expect(group).to_be_hidden()
    teacher.control("Whole week").check()
    expect(teacher.field("only")).to_have_count(0)
    for name in CLASS[::2]:
        group.get_by_label(name).check()
    page.reload()
    expect(group.get_by_role("checkbox", checked=True)).to_have_count(2)
    with ZipFile(BytesIO(teacher.waits().downloads("Download all"))) as zipped:
        assert not any(name.endswith(".xlsx") for name in zipped.namelist())
        sheets = pdfs.text(zipped.read(next(name for name in zipped.namelist() if "checks-and-sheets" in name)))
    assert [name in sheets for name in CLASS] == [True, False, True]
    assert teacher.stored == stored
    assert "Ava" not in page.evaluate("location.href + JSON.stringify(history.state)")


def test_play_has_the_rules_of_a_skills_day(page, served):
    classroom = Classroom(page, served)
    for day, one_roll in [(1, True), (3, False)]:
        classroom.sets_up(make="lesson", skill="times-3", pupils=2, day=day).starts()
        assert (classroom.match.rules.make, classroom.match.rules.one_roll) == ("3 x (a + b)", one_roll)
        classroom.presses("Leave")
        expect(classroom.screen).to_be_hidden()


def test_a_day_says_which_files_need_no_printing(teacher):
    teacher.opens(make="lesson", skill="times-3", pupils=2, day=2)
    files = teacher.preview.get_by_role("article")
    expect(files.filter(has_text="do not print").get_by_role("button", name="Reprint:")).to_have_class("button")
    printed = files.filter(has_text="Print", has_not_text="do not print").filter(has_not_text="Slides")
    pages = sum(int(each.split()[0]) for each in printed.locator(".count").all_text_contents())
    expect(teacher.preview.locator(".facts")).to_contain_text(f"{pages} sheets of paper")
    teacher.picks_day(4)
    expect(files.locator(".number")).to_have_text(["1", "3", "4"])
    picks(teacher, "R/count-to-6")
    teacher.picks_day(5)
    expect(files.locator(".number")).to_have_text(["1", "2", "4"])
    expect(teacher.preview.locator(".summary")).to_contain_text("20-minute")
