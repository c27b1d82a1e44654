"""Play with a formula: its fractions, its real dice, and whole games."""

import pytest
from playwright.sync_api import expect

from kit.maths.making import Maths
from kit.maths.reading import formula
from kit.page.shapes import Label, Picture
from kit.svg.drawing import svg
from tests.browser.classroom import Classroom
from tests.browser.test_access import VIOLATIONS

# Where the ink of each piece of text starts and ends, in the page's own font.
SPANS = """async source => {
  document.querySelector(".picture .art").innerHTML = source;
  await document.fonts.ready;
  return [...document.querySelectorAll(".art text")].map(text => {
    const { x, width } = text.getBBox();
    return { left: x, right: x + width };
  });
}"""


@pytest.fixture
def room(page, served):
    return Classroom(page, served)


def test_words_stand_clear_of_a_fraction_in_a_picture(room, page):
    room.sets_up().starts()
    working = str(Maths(formula("a/b of 10 to nearest 1")).example)
    top, bottom, words = page.evaluate(SPANS, svg(Picture(90, 20, (Label(0, 10, working, 14, align="left"),)), None))
    assert top["left"] == bottom["left"] == pytest.approx(0.5, abs=0.2)
    assert words["left"] - top["right"] == pytest.approx(0.5, abs=0.2)


def test_large_dice_take_turns_at_one_keypad_and_can_be_typed(room, page, axe):
    room.sets_up(game="digits", formula="a + b + c", faces="1-12").starts().does("Real dice")
    page.get_by_role("radio", name="11", exact=True).click()
    page.keyboard.type("1 2")
    assert room.entered == [11, 1, 2]
    page.keyboard.press("Backspace")
    page.keyboard.type("12")
    room.presses("Die 2 1")
    page.get_by_role("radio", name="9", exact=True).click()
    page.evaluate(axe)
    assert page.evaluate(VIOLATIONS) == []
    page.keyboard.press("Enter")
    assert room.settles().match.roll == (11, 9, 12)
    room.does("Undo")
    expect(room.button("Die 3 12")).to_be_visible()


def test_eight_choices_each_keep_to_one_line_and_the_picked_one_is_pressed(room, page):
    recipes = [f"(a + b) x {times} - 1" for times in range(1, 9)]
    page.set_viewport_size({"width": 390, "height": 844})
    room.sets_up(game="digits", formula=" or ".join(recipes)).starts().does("Roll", "(a + b) × 7 − 1")
    expect(room.button("(a + b) × 7 − 1")).to_have_attribute("aria-pressed", "true")
    faces = room.screen.locator(".moves span").evaluate_all("all => all.map(each => each.offsetHeight)")
    assert len(faces) == 9 and max(faces) < 20
    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [390, 844]


@pytest.mark.parametrize(("faces", "typed", "roll"), [("1-10", "010", (10, 10)), ("5,10,15", "155", (15, 5))])
def test_a_face_of_two_digits_is_typed(room, page, faces, typed, roll):
    room.sets_up(formula="a", faces=faces).starts().does("Real dice")
    page.keyboard.type(f"{typed}\n")
    assert room.settles().match.roll == roll


def test_a_fraction_is_stacked_for_the_eye_and_in_words_for_the_ear(room, page):
    room.sets_up(formula="a/4", lang="es", **{"one-roll": "true"}).starts().does("Real dice")
    room.enters(1, 5)
    room.board.get_by_role("button", name="Columna 1 sobre 4").click()
    room.settles().board.get_by_role("button", name="Columna 1 y 1 sobre 4").click()
    room.settles()
    page.reload()
    sides = room.told.get_by_role("img", name="1 y 1 sobre 4").locator(".fraction > *")
    expect(sides).to_have_count(2)
    top, bottom = sides.all()
    expect(bottom).to_have_text("4")
    assert top.bounding_box()["y"] + top.bounding_box()["height"] == pytest.approx(bottom.bounding_box()["y"], abs=1)
    expect(room.screen.get_by_role("status")).to_contain_text("1 sobre 4")
    expect(room.button("Show the answers")).to_be_visible()
