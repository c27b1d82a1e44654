"""The page, used as a teacher uses it: by what it says."""

import json
import re
import time
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from playwright.sync_api import expect

USUAL = {"game": "race", "make": "board", "paper": "a4", "seed": "4"}


def lets_through(page, held):
    """The first request that a route has held. Playwright hears of it some time after the page has sent it."""
    deadline = time.monotonic() + 120
    while not held:
        assert time.monotonic() < deadline, "No request came."
        page.wait_for_timeout(20)
    held[0].continue_()


class Teacher:
    def __init__(self, page, site):
        self.page, self.site, self.asked = page, site, []
        self.preview, self.dialog = (
            page.get_by_role("region", name=re.compile("Your pages|Sus páginas")),
            page.get_by_role("dialog"),
        )
        page.on("request", lambda each: each.method == "POST" and self.asked.append(json.loads(each.post_data)))

    def opens(self, **choices):
        self.page.goto(f"{self.site}#{urlencode(USUAL | choices)}")
        return self.waits()

    def waits(self, state="ready"):
        expect(self.preview).to_have_attribute("data-state", state)
        return self

    def sees_pages(self):
        self.waits()
        expect(self.preview.locator(".page").first).to_have_attribute("data-drawn", "")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def presses(self, name):
        self.button(name).click()

    def control(self, label):
        return self.page.get_by_label(label, exact=True)

    def field(self, option):
        return self.page.locator(f'[data-option="{option}"]')

    def unfolds(self, *titles):
        for title in titles:
            self.page.locator("summary", has_text=title).click()

    def downloads(self, name):
        with self.page.expect_download() as download:
            self.presses(name)
        return Path(download.value.path()).read_bytes()

    def pastes(self, *names):
        self.presses("Add names")
        self.control("Or paste names, one on each line").fill("\n".join(names))
        self.presses("Use these names")
        expect(self.control("Name of pupil 1")).to_be_focused()

    def pastes_more(self, button, *names):
        self.unfolds("Add more names, or another class")
        self.control("Or paste names, one on each line").fill("\n".join(names))
        self.presses(button)
        expect(self.control("Or paste names, one on each line")).to_be_hidden()

    def types_scores(self, cell, scores):
        """Down a column, with a space for a pupil who was away."""
        self.control(cell).click()
        self.page.keyboard.type("".join(f"{score.strip()}\n" for score in scores))

    def remembers(self):
        self.control("Remember this class on this device").check()

    def picks_day(self, day):
        self.field("day").get_by_role("radio").nth(day - 1).check()

    def prints(self):
        """Takes the lesson's first file, and waits for its week to start."""
        data = self.waits().downloads("Download: For you")
        expect(self.field("class")).not_to_contain_text("when you print")
        return data

    def chosen(self, menu):
        return self.page.get_by_role("combobox", name=menu, exact=True).locator("option:checked")

    def opens_file(self, name, data):
        self.drops(name, data)
        expect(self.dialog.get_by_role("status")).to_contain_text("is open")

    def drops(self, name, data):
        holding = """([name, bytes]) => {
          const held = new DataTransfer();
          held.items.add(new File([new Uint8Array(bytes)], name));
          return held;
        }"""
        self.page.dispatch_event("body", "drop", {"dataTransfer": self.page.evaluate_handle(holding, [name, [*data]])})

    def is_done(self, button="Done"):
        """The dialog tells of its closing a moment later."""
        self.page.evaluate("() => { window.shut = new Promise(done => addEventListener('close', done, true)); }")
        self.presses(button)
        self.page.evaluate("shut.then(() => new Promise(done => setTimeout(done)))")

    def column(self, heading):
        return self.dialog.get_by_label(heading).evaluate_all("cells => cells.map(cell => cell.value)")

    def sees_levels(self, *levels):
        expect(self.dialog.get_by_label("Level:").locator("option:checked")).to_have_text(list(levels))

    @property
    def is_warned_on_leaving(self):
        return self.page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    @property
    def stored(self):
        return self.page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie])")

    @property
    def address(self):
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).fragment))
