"""Times the static site in Chromium, in alternation with the native command, and prints ratios.

python benchmarks/web.py [--repeats N] [SITE]    after python site/build.py
"""

import argparse
import resource
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright
from run import kitgen

BOARD, ADDRESS = "board --height 8 --paper a4", "#game=race&make=board&height=8&paper=a4"
REDRAWS = 5
MOST_MEGABYTES, MOST_COLD, MOST_REDRAW, MOST_MOVE = 12, 8, 1, 1
SETTLING = 4_000  # Milliseconds in which the parts for later come.
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]

# Notes, by the page's own clock, when the form is there, when a choice is made, and when a new image is in place.
WATCH = """
window.times = {};
addEventListener("keydown", () => { times.chosen = performance.now(); }, true);
window.nextImage = () => new Promise(resolve => { times.resolve = resolve; });
window.image = nextImage();
new MutationObserver(() => {
  if (document.querySelector("input")) times.form ??= performance.now();
  const source = document.querySelector(".page[data-drawn] img")?.src;
  if (source && source !== times.source) times.resolve(performance.now());
  times.source = source ?? times.source;
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
# From a press to the frame after its answer is on the screen.
PRESS = """button => new Promise(resolve => {
  const [screen, start] = [button.closest("main"), performance.now()];
  button.click();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(screen, { attributeFilter: ["data-busy"] });
})"""
BYTES_BEFORE = """time => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
  .filter(each => each.startTime < time).reduce((sum, each) => sum + each.transferSize, 0)"""


class Round(NamedTuple):
    """In seconds, but for the first."""

    megabytes: float
    form: float
    cold: float
    redraw: float
    move: float
    native: float
    cold_processor: float
    native_processor: float


class Host(ThreadingHTTPServer):
    request_queue_size = 64  # At the usual 5, a connection that is turned away waits a second.


class Files(SimpleHTTPRequestHandler):
    """It compresses nothing."""

    def log_message(self, format: str, *args: object) -> None:
        pass


def one_round(browser: Browser, site: str) -> Round:
    before = children_seconds()
    native = kitgen(BOARD).seconds
    native_processor = children_seconds() - before
    page = browser.new_page(locale="en-GB", viewport={"width": 1366, "height": 768})
    page.add_init_script(WATCH)
    page.wait_for_timeout(SETTLING / 4)
    before = browser_seconds(browser)
    page.goto(site + ADDRESS)
    cold = page.evaluate("image")
    processor = browser_seconds(browser) - before
    page.wait_for_timeout(SETTLING)
    megabytes, form = page.evaluate(BYTES_BEFORE, cold) / 1e6, page.evaluate("times.form")
    redraw = median(redrawn(page) for _ in range(REDRAWS))
    move = median(moves(page))
    return Round(megabytes, form / 1000, cold / 1000, redraw / 1000, move / 1000, native, processor, native_processor)


def redrawn(page: Page) -> float:
    """One square higher, so never a board that was made before."""
    page.evaluate("void (image = nextImage())")
    page.get_by_role("textbox", name="height").press("ArrowUp")
    took = page.evaluate("image.then(time => time - times.chosen)")
    page.wait_for_timeout(SETTLING / 4)
    return took


def moves(page: Page) -> list[float]:
    """Each is the computer's, so its time includes choosing it."""
    press = partial(page.get_by_role, "button", exact=True)
    press(name="Play on the screen").click()
    page.get_by_label("A pupil against the computer").check()
    press(name="Start a new game").click()
    press(name="Real dice").click()
    took: list[float] = []
    for face in range(1, REDRAWS + 1):
        for die in range(1, 5):
            page.get_by_role("radiogroup", name=f"Die {die}").get_by_label(str(face)).check()
        press(name="Use these dice").click()
        for key in ("die-0", "die-1", f"column-{2 * face}", f"column-{2 * face}", "stop"):
            page.locator(f'[data-key="{key}"]').evaluate(PRESS)
        while press(name="Next").is_visible():
            press(name="Next").evaluate(PRESS)  # It rolls.
            took.append(press(name="Next").evaluate(PRESS))
        if len(took) >= REDRAWS:
            break
    return took


def children_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def browser_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(each["cpuTime"] for each in processes)


def report(rounds: list[Round]) -> None:
    print("| Static site | Ratio to `kitgen board` | Goal | Seconds |\n" + "| --- " * 4 + "|")
    for what, pairs, goal in (
        ("The form, from cold", [(each.form, each.native) for each in rounds], None),
        ("The first board, from cold", [(each.cold, each.native) for each in rounds], MOST_COLD),
        ("The same, in processor time", [(each.cold_processor, each.native_processor) for each in rounds], None),
        ("A board redrawn", [(each.redraw, each.native) for each in rounds], MOST_REDRAW),
    ):
        ratio, seconds = median(web / native for web, native in pairs), median(web for web, _ in pairs)
        print(f"| {what} | {ratio:.1f}{' (missed)' * (ratio > (goal or ratio))} | {goal or ''} | {seconds:.2f} |")
    ratio, seconds = median(each.move / each.redraw for each in rounds), median(each.move for each in rounds)
    print(
        f"\nA move in Play takes {seconds:.2f} s: {ratio:.2f}{' (missed)' * (ratio > MOST_MOVE)} of a board redrawn.",
        end=" ",
    )
    print(f"The goal is {MOST_MOVE}.")
    megabytes = max(each.megabytes for each in rounds)
    missed = " (missed)" * (megabytes > MOST_MEGABYTES)
    print(f"\n{megabytes:.1f} MB{missed} came before the first preview. The goal is {MOST_MEGABYTES}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, default=Path(__file__).parent.parent / "dist/site")
    parser.add_argument("--repeats", type=int, default=15)
    options = parser.parse_args()
    if not (options.site / "index.html").is_file() or not (chromium := shutil.which("chromium")):
        sys.exit("This needs chromium on the PATH, and the site that python site/build.py makes.")
    kitgen(BOARD)  # Python compiles its modules on the first run.
    host = Host(("127.0.0.1", 0), partial(Files, directory=options.site))
    Thread(target=host.serve_forever, daemon=True).start()
    rounds = []
    with sync_playwright() as playwright:
        for _ in range(options.repeats):  # A new browser has nothing cached or compiled.
            browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
            rounds.append(one_round(browser, f"http://127.0.0.1:{host.server_port}/"))
            browser.close()
    report(rounds)


if __name__ == "__main__":
    main()
