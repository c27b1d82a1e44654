"""The main jobs in Firefox and WebKit, in each form of the page. Downloads are real, and are the command's bytes."""

import re
import time
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import openpyxl
import pytest

import kit
from tests.browser.other_browsers import Firefox, Refused, WebKit, eventually, virtual_screen

NAMES = ["Zoë Müller", "ليلى حسن", "Nguyễn Thị Ánh 🌸", "Ben Okafor"]
RECORD = "class-record.xlsx"
# The first that can be used, of those whose label or words start so.
FIND = """const [selector, name] = arguments;
const nameOf = each => (each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent).trim();
return [...(document.querySelector("dialog:modal") ?? document).querySelectorAll(selector)].find(each =>
  (!name || new RegExp(`^${name}\\\\b`).test(nameOf(each))) && each.checkVisibility()
  && !each.matches(":disabled, [aria-disabled=true]"));"""
PLACE = "return JSON.stringify(arguments[0].getBoundingClientRect())"
SLOWER_THAN_A_DOUBLE_TAP = 0.8  # Seconds.
PREVIEW = '[data-state="ready"] [data-drawn] img'
WORDS = """const labels = [...document.querySelectorAll("[role=img]")].map(each => each.ariaLabel);
return [document.body.innerText, ...labels].join("\\n")"""


class Visit:
    def __init__(self, browser, site, downloads):
        self.browser, self.site, self.downloads = browser, site, downloads

    def opens(self, choices):
        self.browser.goes_to(f"{self.site}#{choices}&paper=a4&lang=en")

    def finds(self, selector, name=""):
        return eventually(lambda: self.browser.runs(FIND, selector, name), f"{selector} {name}")

    def presses(self, name):
        """Once the button stands still, since the driver aims first and clicks a moment later."""
        places = [None]

        def press():
            if not (found := self.browser.runs(FIND, "button", name)):
                raise Refused(self.browser.runs(WORDS))
            places.append(self.browser.runs(PLACE, found))
            if places[-1] != places[-2]:
                return False
            self.browser.clicks(found)
            return True

        eventually(press, name)

    def plays(self, name, words):
        """Play ignores a press that comes as soon after the last as a double tap would."""
        time.sleep(SLOWER_THAN_A_DOUBLE_TAP)
        self.presses(name)
        return self.reads(words)

    def reads(self, words):
        return eventually(lambda: re.search(words, self.browser.runs(WORDS)), words)

    def downloaded(self, pattern, is_whole):
        return eventually(lambda: next(filter(is_whole, self.downloads.glob(pattern)), None), pattern)


@pytest.fixture(scope="module")
def screen():
    with virtual_screen() as display:
        yield display


@pytest.fixture(params=[Firefox, WebKit])
def visit(request, screen, each_form, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with request.param.started(home, screen) as browser:
        yield Visit(browser, each_form, home)
        print(browser.runs(WORDS))  # pytest shows this where a test fails.


def make_a_lesson(visit):
    visit.opens("game=race&make=lesson&seed=7")
    visit.presses("Add names")
    pasting = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', { bubbles: true }))"
    visit.browser.runs(pasting, visit.finds("textarea", "Or paste names"), "\n".join(NAMES))
    visit.presses("Use these names")
    visit.finds("input", "Name of (pupil|student) 4")
    visit.presses("Done")
    eventually(lambda: "pupils=4" in visit.browser.runs("return location.hash"), "the class")
    visit.finds(PREVIEW)
    visit.presses("Download all")
    with ZipFile(visit.downloaded("*.zip", is_zipfile)) as archive:
        made = {Path(name).name: archive.read(name) for name in archive.namelist()}
    Path(RECORD).write_bytes(made.pop(next(name for name in made if name.endswith(".xlsx"))))
    assert [cell.value for cell in openpyxl.load_workbook(RECORD).active["A"][1:]] == NAMES
    # The folder's name is left out, since it says what is unusual in the browser's own region.
    native = kit.render("lesson", "race", class_=RECORD, paper="a4", seed=7).files
    assert made == {Path(name).name: data for name, data in native.items()}


def open_a_board(visit):
    visit.opens("game=digits&make=board")
    visit.finds("button", "Download: Board")
    visit.finds(PREVIEW)


def make_a_board(visit):
    open_a_board(visit)
    visit.presses("Download: Board")
    saved = visit.downloaded("*.pdf", lambda file: file.read_bytes().rstrip().endswith(b"%%EOF"))
    assert [saved.read_bytes()] == list(kit.render("board", "digits", paper="a4").files.values())


def play_three_moves(visit):
    open_a_board(visit)
    visit.presses("Play on the screen")
    visit.presses("Start a new game")
    taken = set()
    for player in ("Teacher", "Class", "Teacher"):
        visit.plays("Roll", "make a number|Special rule")
        made = visit.plays("Show the sums", r"They make (\d+)(?: or (\d+))?").groups()
        if number := next((each for each in made if each and each not in taken), None):
            visit.plays(number, rf"{player} (takes|took) {number}\b")
            taken.add(number)
        else:
            visit.plays("(It is|Both are) taken", f"{player} (loses|lost) the turn")


def test_a_lesson_a_game_and_a_board(visit):
    make_a_lesson(visit)
    play_three_moves(visit)
    make_a_board(visit)  # Last, since Firefox opens a PDF over the page.


@pytest.mark.parametrize("each_form", ["served"], indirect=True)
def test_a_press_outlasts_a_refresh(visit):
    """WebKit alone drops a click if the text under the pointer is replaced while the button is down."""
    visit.opens("game=race&make=lesson&seed=7")
    visit.finds(PREVIEW)
    button = visit.finds("button", "Add names")
    visit.browser.runs("arguments[0].scrollIntoView({ block: 'center' })", button)
    visit.browser.runs("addEventListener('mousedown', () => { window.isDown = true })")
    visit.browser.points(
        {"type": "pointerMove", "origin": button, "x": 0, "y": 0}, {"type": "pointerDown", "button": 0}
    )
    eventually(lambda: visit.browser.runs("return window.isDown"), "the press")
    visit.browser.runs("dispatchEvent(new PopStateEvent('popstate'))")
    visit.browser.points({"type": "pointerUp", "button": 0})
    visit.finds("textarea", "Or paste names")
