"""A press takes a moment, and the page may change in it. A browser drops the click if the pressed node has gone."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.classroom import Classroom
from tests.browser.teacher import lets_through
from tests.browser.test_holding_up import use_line
from tests.browser.test_play import COMPUTER, hold_requests

# Chromium forgives the loss of a text node, which WebKit does not, so this looks for the loss itself.
WATCH_CONTROLS = """() => {
  window.rewritten = new Set();
  new MutationObserver(changes => {
    for (const { target, removedNodes } of changes) {
      const control = target.closest("button:not(.page), label, summary, a, select");
      if (control && removedNodes.length) rewritten.add(control.textContent);
    }
  }).observe(document.body, { childList: true, subtree: true });
}"""
REWRITTEN = "[...rewritten]"
# In place of line.js: it never answers, and tells of progress when `report()` is called.
WORKING_LINE = """
  import { openLine as real } from "./line.js?real";
  const ask = (request, signal, onProgress) => new Promise(() => { window.report ??= onProgress; });
  export const openLine = () => ({ ...real(), ask });
"""


@contextmanager
def pressing(page, control):
    control.hover()
    page.mouse.down()
    yield
    page.mouse.up()


def test_new_pages_rewrite_no_control(teacher, page):
    teacher.opens(make="practice", pupils=8, share=1, height=5).sees_pages()
    page.evaluate(WATCH_CONTROLS)
    teacher.presses("New problems")
    teacher.sees_pages()
    assert page.evaluate(REWRITTEN) == [""]  # Cancel alone, which has gone with the work.


def test_progress_rewrites_no_control(teacher, page):
    use_line(page, WORKING_LINE)
    page.goto(f"{teacher.site}#game=race&make=practice&height=5")
    page.wait_for_function("() => window.report")
    page.evaluate(WATCH_CONTROLS)
    page.evaluate("report({ doing: 'Practice', done: 1, total: 9 })")
    expect(teacher.preview).to_contain_text("2 of 9")
    assert page.evaluate(REWRITTEN) == []


def test_a_change_to_the_class_rewrites_no_control(teacher, page):
    teacher.opens(make="lesson").pastes("Ava Moreno", "Ben Okafor")
    teacher.waits()
    page.evaluate(WATCH_CONTROLS)
    teacher.control("Name of pupil 2").fill("Benjamin Okafor")
    assert page.evaluate(REWRITTEN) == []


def test_a_page_opens_though_its_image_is_replaced_as_she_presses(teacher, page):
    teacher.opens().sees_pages()
    held = hold_requests(page)
    teacher.presses("Column height: one more")
    with pressing(page, teacher.preview.locator(".page")):
        lets_through(page, held)
        teacher.sees_pages()
    expect(teacher.dialog).to_be_visible()


def test_the_computer_can_be_stopped_just_as_the_core_answers(page, served):
    room = Classroom(page, served)
    page.clock.install(time=0)
    room.sets_up(COMPUTER, game="digits").starts().plays_a_move()
    page.clock.pause_at(3600)  # So its turn lasts, however slow the machine is.
    page.evaluate(WATCH_CONTROLS)
    held = hold_requests(page)
    room.presses("Play by itself")
    with pressing(page, room.button("Play by itself")):
        lets_through(page, held)
        room.settles()
    expect(room.button("Play by itself")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate(REWRITTEN) == []
