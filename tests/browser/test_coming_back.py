"""What carries from one material to another, and what Back and a reload keep."""

import re

import pymupdf_fonts
import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.teacher import Teacher
from tests.browser.test_choosing import first, native


def picks(teacher, material):
    teacher.page.get_by_role("radio", name=material, exact=True).check()


def test_make_a_lesson_makes_a_lesson_after_a_board(teacher):
    teacher.opens().presses("kitgen: all the games")
    teacher.presses("Make a lesson: Race to the Top")
    assert teacher.address["make"] == "lesson"


@pytest.mark.parametrize("way", ["back", "reload"])
def test_the_day_and_the_size_of_the_class_outlast_another_material(teacher, page, way):
    teacher.opens(make="lesson", pupils=2).picks_day(3)
    picks(teacher, "Board")
    if way == "back":
        page.go_back()
    else:
        page.reload()
        picks(teacher, "Lesson")
    expect(teacher.control("Pupils")).to_have_value("2")
    assert teacher.address.items() >= {"make": "lesson", "day": "3", "pupils": "2"}.items()


def test_a_boards_own_rules_stay_out_of_lessons_and_a_board_follows_theirs(teacher):
    teacher.opens(height=9, variant="jump", square="15mm")
    picks(teacher, "Lesson")
    assert not teacher.address.keys() & {"height", "variant", "square"}
    teacher.unfolds("Rules of the game")
    teacher.control("Players").fill("3")
    teacher.unfolds("Rules of the game")
    expect(teacher.page.locator("summary").get_by_text("Players")).to_be_visible()
    picks(teacher, "Board")
    assert teacher.downloads("Download: Board") == first(native(height=9, variant="jump", square="15mm", players=3))


def test_only_this_pupil_is_said_and_ends_with_its_pages(teacher, page):
    teacher.opens(make="practice").pastes("Ava Moreno", "Ben Okafor")
    teacher.is_done()
    teacher.unfolds("What is on the pages")
    only, notice = teacher.control("Only this pupil"), teacher.preview.get_by_text("only for “Ava”")
    only.fill("2")
    expect(teacher.field("only")).to_contain_text("such as")
    only.fill(re.search(r"such as (\w+)", teacher.field("only").text_content())[1])
    assert len(pdfs.texts(teacher.downloads("Download: Practice"))) == 1
    ways_on = [
        lambda: teacher.presses("Show everyone’s"),
        lambda: picks(teacher, "Homework"),
        lambda: teacher.presses("Desk-Jogging"),
        page.go_back,
    ]
    for goes_on in ways_on:
        only.fill("Ava")
        expect(notice).to_be_visible()
        assert "Ava" not in page.evaluate("JSON.stringify(history.state)") + page.url
        goes_on()
        expect(only).to_have_value("")
        expect(notice).to_be_hidden()


def test_the_one_file_remembers_her_font_until_she_clears_it(context, one_file):
    def opens_a_tab():
        teacher = Teacher(context.new_page(), one_file).opens()
        teacher.unfolds("More about printing")
        return teacher, teacher.field("font")

    teacher, field = opens_a_tab()
    expect(field).to_contain_text("Korean names, download Noto Sans")
    font = {"name": "mine.ttf", "mimeType": "font/ttf", "buffer": pymupdf_fonts.myfont("notos")}
    field.get_by_label("Choose a file").set_input_files(font)
    expect(field).to_contain_text("remembers the font")
    teacher, field = opens_a_tab()
    expect(field).to_contain_text("mine.ttf")
    teacher.presses("Clear")
    teacher.waits().sees_pages()
    teacher, field = opens_a_tab()
    assert "mine.ttf" not in field.text_content()
