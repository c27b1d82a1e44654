"""Errors, long work, late results and a core that is not there."""

from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from tests import pdfs

# In place of line.js: the real one, but deaf to cancelling, and with each `make` held until `release()` is called.
HOLDING_LINE = """
  import { openLine as real } from "./line.js?real";
  window.held = [];
  export function openLine() {
    const line = real();
    return { ...line, async ask(request) {
      const reply = await line.ask(request);
      if (request.ask === "make" && window.isHolding) await new Promise(release => held.push(release));
      return reply;
    } };
  }
"""
UNREADY_LINE = """
  import { LineError } from "./line-error.js";
  import { openLine as real } from "./line.js?real";
  const ready = new Promise((start, fail) => Object.assign(window, { start, fail: why => fail(new LineError(why)) }));
  export const openLine = () => ({ ...real(), ready });
"""


def use_line(page, source):
    page.route("**/line.js", lambda route: route.fulfill(body=source, content_type="text/javascript"))


def wait_until_held(page, count):
    page.evaluate("async count => { while (held.length < count) await new Promise(on => setTimeout(on, 20)); }", count)


def test_an_error_is_beside_its_field_and_keeps_what_she_typed(teacher):
    teacher.opens().sees_pages()
    height = teacher.control("Column height")
    height.fill("tall")
    expect(teacher.field("height")).to_contain_text('“Column height” cannot be "tall". It must be')
    expect(height).to_have_value("tall")
    expect(height).to_have_attribute("aria-invalid", "true")
    expect(teacher.preview.locator(".page img")).to_have_count(1)
    expect(teacher.button("Print: Board")).to_be_disabled()
    height.fill("7")
    expect(teacher.field("height")).not_to_contain_text("cannot")
    expect(teacher.button("Print: Board")).to_be_enabled()


def test_an_error_in_a_folded_field_unfolds_it(teacher, page):
    page.goto(f"{teacher.site}#game=race&make=board&square=3mm&unknown=1")
    expect(teacher.field("square").get_by_text("at least 10mm")).to_be_visible()
    teacher.presses("Show me")
    expect(teacher.control("Size of squares")).to_be_focused()


def test_old_pages_stay_and_a_late_result_never_replaces_a_newer_one(teacher, page):
    use_line(page, HOLDING_LINE)
    teacher.opens().sees_pages()
    image = teacher.preview.locator(".page img")
    old = image.get_attribute("src")
    page.evaluate("window.isHolding = true")
    for count, height in enumerate("45", 1):
        teacher.control("Column height").fill(height)
        wait_until_held(page, count)
    assert image.get_attribute("src") == old
    page.evaluate("held[1]()")
    teacher.sees_pages()
    page.evaluate("held[0]()")
    assert "--height 5" in pdfs.text(teacher.downloads("Download: Board"))
    assert image.get_attribute("src") != old


def test_long_work_shows_progress_and_can_be_cancelled(teacher):
    teacher.opens(make="practice").control("Pupils").fill("5000")
    expect(teacher.preview).to_contain_text("of 5,000")
    teacher.presses("Cancel")
    expect(teacher.preview.get_by_role("status")).to_contain_text("Stopped.")
    expect(teacher.button("Download: Practice")).to_be_disabled()
    teacher.control("Pupils").fill("2")
    assert len(pdfs.texts(teacher.downloads("Download: Practice"))) == 2


def test_of_a_thousand_pages_only_those_in_view_are_drawn(teacher):
    teacher.opens(make="practice", pupils=1000, share=1).sees_pages()
    file = teacher.preview.get_by_role("article").first
    file.get_by_role("button", name="Show all").click()
    expect(file.locator(".page")).to_have_count(1000)
    for number in (500, 1000):
        sheet = teacher.button(f"Practice, page {number} of 1000")
        sheet.scroll_into_view_if_needed()
        expect(sheet).to_have_attribute("data-drawn", "")
    expect(teacher.button("Practice, page 500 of 1000").locator("img")).to_have_count(0)
    assert sum(each["ask"] == "page" for each in teacher.asked) < 40


def test_a_lost_server_is_said_and_she_can_try_again(teacher, page):
    teacher.opens().sees_pages()
    page.route("**/ask", lambda route: route.abort())
    teacher.control("Column height").fill("8")
    expect(teacher.preview.get_by_role("alert")).to_contain_text("kitgen has stopped")
    page.unroute("**/ask")
    teacher.presses("Try again")
    assert "--height 8" in pdfs.text(teacher.downloads("Download: Board"))


def test_the_form_works_before_the_core_has_loaded(teacher, page):
    use_line(page, UNREADY_LINE)
    page.goto(f"{teacher.site}#game=race&make=board")
    expect(teacher.preview.get_by_role("status")).to_contain_text("Getting ready.")
    teacher.presses("Column height: one more")
    page.evaluate("start()")
    assert "--height 7" in pdfs.text(teacher.downloads("Download: Board"))
    assert sum(each["ask"] == "make" for each in teacher.asked) == 1


@pytest.mark.parametrize(("why", "said"), [("no-webassembly", "blocks WebAssembly"), ("not-loaded", "finish loading")])
def test_a_core_that_cannot_start_is_said_on_both_screens(teacher, page, why, said):
    use_line(page, UNREADY_LINE)
    page.goto(teacher.site)
    page.evaluate("why => fail(why)", why)
    expect(page.get_by_role("alert")).to_contain_text(said)
    teacher.presses("Make a lesson: Race to the Top")
    expect(teacher.preview.get_by_role("alert")).to_contain_text(said)
    expect(teacher.button("Load the page again")).to_be_visible()


def test_a_missing_catalogue_is_said(teacher, page):
    page.route("**/catalogue.json", lambda route: route.fulfill(body="<h1>Blocked by your school</h1>"))
    page.goto(teacher.site)
    expect(page.get_by_role("alert")).to_contain_text("could not finish loading")


def test_a_fault_in_the_core_is_not_called_a_lack_of_memory(teacher, page):
    use_line(page, UNREADY_LINE.replace("ready });", "ask: () => Promise.reject(new LineError('crashed')) });"))
    page.goto(f"{teacher.site}#game=race&make=board")
    alert = teacher.waits("lost").preview.get_by_role("alert")
    assert "fault in kitgen" in alert.text_content()
    assert "memory" not in alert.text_content()


@pytest.mark.parametrize(("fault", "said"), [(ZeroDivisionError, "fault in kitgen"), (MemoryError, "out of memory")])
def test_the_server_says_memory_only_when_it_is_that(teacher, page, monkeypatch, fault, said):
    monkeypatch.setattr("kit.web.making.in_memory", Mock(side_effect=fault))
    page.goto(f"{teacher.site}#game=race&make=board")
    told = teacher.waits("refused").preview.get_by_role("alert").text_content()
    assert (said in told, "memory" in told) == (True, fault is MemoryError)


def test_both_screens_say_when_the_site_is_ready_to_use_offline(teacher, page):
    use_line(page, UNREADY_LINE.replace("ready });", "offline: ready });"))
    note = page.get_by_text("Ready to use offline").filter(visible=True)
    teacher.opens()
    assert note.count() == 0
    page.evaluate("start()")
    expect(teacher.preview.get_by_text("Ready to use offline")).to_be_visible()
    teacher.presses("kitgen: all the games")
    expect(note).to_have_count(1)
