"""Her own example: kept, saved, numbered, with its own game, and never where its names could be read."""

import re

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.teacher import Teacher

STEP = "\n[[step]]\nroll = [1, 1, 4, 4]\nplay = [5, 5]\n"
RACE = f'game = "race"\nplayers = ["Zoë", "Quentin"]\n{STEP}'
DIGITS = 'game = "Digits"\nplayers = ["Uma", "Vic"]\n'
TEXT = "The example’s text"


def writes(teacher, text=RACE):
    teacher.opens(make="example", height=8).unfolds("Your own example")
    teacher.control(TEXT).fill(text)
    return teacher


@pytest.mark.parametrize("form", ["served", "one_file"])
def test_it_outlasts_a_reload_and_is_in_neither_the_address_nor_the_storage(page, request, form):
    teacher = writes(Teacher(page, request.getfixturevalue(form)))
    page.reload()
    expect(teacher.control(TEXT)).to_have_value(RACE)
    assert "Quentin" in pdfs.text(teacher.waits().downloads("Download: Worked example"))
    assert "Quentin" not in teacher.stored + page.url
    teacher.presses("Clear")
    expect(teacher.control("Column height")).to_have_value("8")


def test_it_outlasts_back_and_a_reload_elsewhere(teacher, page):
    page.goto(teacher.site)
    writes(teacher)
    page.go_back()
    expect(page.locator(".welcome")).to_be_visible()
    page.reload()
    teacher.presses("Make a lesson: Race to the Top")
    page.get_by_role("radio", name="Worked example").check()
    expect(teacher.control(TEXT)).to_have_value(RACE)


def test_what_she_clears_or_replaces_can_be_brought_back_and_saved(teacher, page):
    writes(teacher).presses("Clear")
    page.reload()
    teacher.unfolds("Your own example")
    expect(teacher.control(TEXT)).to_have_value("")
    teacher.presses("Bring back the last one")
    teacher.drops("other.toml", RACE.replace("Quentin", "Rae").encode())
    expect(teacher.control(TEXT)).not_to_have_value(RACE)
    teacher.presses("Bring back the last one")
    with page.expect_download() as saved:
        teacher.presses("Save")
    assert (saved.value.suggested_filename, saved.value.path().read_bytes()) == ("my-example.toml", RACE.encode())


@pytest.mark.parametrize("way", ["dropped", "pasted"])
def test_each_is_under_its_own_game(teacher, way):
    writes(teacher).presses("Desk-Jogging")
    expect(teacher.control(TEXT)).to_have_value("")
    assert "Desk-Jogging" in pdfs.text(teacher.waits().downloads("Download: Worked example"))
    teacher.presses("Race to the Top")
    teacher.drops("d.toml", DIGITS.encode()) if way == "dropped" else teacher.control(TEXT).fill(DIGITS)
    expect(teacher.button("Digits Three in a Row")).to_have_attribute("aria-pressed", "true")
    expect(teacher.control(TEXT)).to_have_value(DIGITS)
    expect(teacher.control(TEXT)).to_be_focused()
    teacher.presses("Race to the Top")
    expect(teacher.control(TEXT)).to_have_value(RACE)


def test_copy_link_says_what_the_link_lacks(teacher, page):
    toast = page.locator(".toast")
    writes(teacher).waits().presses("Copy link")
    expect(toast).to_contain_text("Your own example is not in it")
    assert "makes these pages" not in toast.text_content()
    teacher.opens(make="practice", pupils=2, title="For Ava").presses("Copy link")
    expect(toast).to_contain_text(re.compile("makes these pages.*Your title is in it"))
    teacher.unfolds("What is on the pages")
    teacher.control("Only this pupil").fill("2")
    teacher.waits().presses("Copy link")
    expect(toast).to_contain_text("It leaves out “Only this pupil”.")


def test_the_editor_numbers_the_lines_and_steps_that_messages_name(teacher, page):
    writes(teacher, f"{RACE}{STEP * 9}stop = True")
    expect(page.locator(".example .error")).to_contain_text("line 43, column 8). Write true there, in small letters.")
    lines, steps = (page.locator(each).text_content().split("\n") for each in (".line-numbers", ".step-numbers"))
    assert (lines[-1], steps[3], steps[39], steps[40]) == ("43", "Step 1", "Step 10", "")
    teacher.control(TEXT).evaluate("box => new Promise(done => { box.scrollTop = 1e6; requestAnimationFrame(done); })")
    box, numbers = teacher.control(TEXT).bounding_box(), page.locator(".line-numbers").bounding_box()
    assert numbers["y"] + numbers["height"] == pytest.approx(box["y"] + box["height"], abs=8)
