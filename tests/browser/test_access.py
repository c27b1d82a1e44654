"""By keyboard and by touch, from a phone's width up, with no axe-core violations."""

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.teacher import Teacher
from tests.browser.test_her_class import SCHOOL

PHONE = {"locale": "en-GB", "viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
LAPTOP = {"locale": "en-GB", "viewport": {"width": 1366, "height": 768}}
VIOLATIONS = """async () => {
  await Promise.all(document.getAnimations().map(each => each.finished));
  const { violations } = await axe.run();
  return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
}"""


def states(teacher):
    """Takes the page through each of its states, and names it."""
    page = teacher.page
    page.goto(teacher.site)
    teacher.button("Make a lesson: Desk-Jogging").wait_for()
    yield "welcome"
    teacher.opens(game="desk-jogging", make="", pupils=2)
    yield "the first pages"
    teacher.opens(game="digits", make="kit", pupils=2, parts="board,rules")
    teacher.unfolds("Rules of the game", "What is on the pages", "More about printing")
    yield "a kit, unfolded"
    teacher.preview.locator(".page").first.click()
    yield "one page, large"
    page.keyboard.press("Escape")
    teacher.opens(make="practice").presses("Add names")
    yield "no class"
    teacher.drops("school.csv", SCHOOL)
    teacher.control("Day 1: Ava Moreno").press("9")
    yield "a class, and a wrong score"
    teacher.types_scores("Day 2: Ava Moreno", "31")
    teacher.presses("Remove: Ava Moreno")
    teacher.unfolds("1 leaver")
    teacher.presses("Forget this class")
    yield "a leaver, and a question"
    teacher.pastes_more("Start another class", "Dev Patel")
    teacher.is_done()
    teacher.opens(make="lesson")
    yield "two classes, and a new week"
    teacher.opens(make="practice")
    teacher.control("Column height").fill("0")
    teacher.waits("refused")
    yield "an error"
    teacher.opens(make="example").drops("mine.toml", b'game = "race"\n[[step]]\nroll = [1, 1, 1, 1]\nplay = [3, 3]')
    teacher.waits("refused")
    yield "a wrong example"
    teacher.opens().presses("Copy link")
    page.get_by_text("without your pupils’ names").wait_for()
    yield "a message"
    page.route("**/ask", lambda route: None)
    teacher.presses("Column height: one more")
    yield "working"
    teacher.presses("Cancel")
    yield "cancelled"
    page.route("**/ask", lambda route: route.abort())
    teacher.presses("Try again")
    teacher.waits("lost")
    yield "lost"


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_no_state_has_a_violation_or_is_too_wide(browser, served, axe, device):
    with browser.new_context(**device) as context:
        context.add_init_script(axe)
        page, found = context.new_page(), {}
        for state in states(Teacher(page, served)):
            found[state] = page.evaluate(VIOLATIONS)
            assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"], state
    assert {state: violations for state, violations in found.items() if violations} == {}


def test_by_keyboard_alone(teacher, page):
    def tab_to(target):
        for _ in range(60):
            page.keyboard.press("Tab")
            if target.evaluate("target => target === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {target}")

    page.goto(teacher.site)
    tab_to(teacher.button("Make a lesson: Race to the Top"))
    page.keyboard.press("Enter")
    expect(teacher.button("Race to the Top")).to_be_focused()
    tab_to(page.get_by_role("radio", checked=True).first)
    while teacher.address["make"] != "practice":
        page.keyboard.press("ArrowRight")
    tab_to(teacher.control("Pupils"))
    page.keyboard.type("2")
    page.keyboard.press("ArrowUp")
    tab_to(teacher.button("Practice, page 1 of 3"))
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    expect(teacher.dialog.get_by_role("img", name="Practice, page 2 of 3")).to_be_visible()
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
    assert len(pdfs.texts(download.value.path())) == 3


def test_by_touch_on_a_phone(browser, served):
    with browser.new_context(**PHONE) as context:
        teacher = Teacher(context.new_page(), served)
        teacher.page.goto(served)
        teacher.button("Make a lesson: Race to the Top").tap()
        teacher.page.get_by_role("radio", name="Board").tap()
        teacher.button("Column height: one more").tap()
        teacher.button("See the pages").tap()
        teacher.sees_pages()
        expect(teacher.button("Print: Board")).to_be_in_viewport()
        assert "--height 7" in pdfs.text(teacher.downloads("Download: Board"))
