"""Makes the docs' pictures of the web page and of Play. It needs the `browser` extra, and chromium on the PATH."""

import shutil
from io import BytesIO
from pathlib import Path
from threading import Thread

from PIL import Image, ImageOps
from playwright.sync_api import Page, expect, sync_playwright

from kit.web.server import listening

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PATIENCE = 60_000  # Milliseconds.
# Each roll, and what is touched after it.
GAME = (
    ((1, 3, 5, 6), "die-0 die-1 column-4 column-11 go-on"),
    ((4, 5, 5, 6), "die-0 die-1 column-9 column-11 stop"),
    ((2, 6, 6, 6), "die-0 die-1 column-8 column-12 go-on"),
    ((1, 3, 4, 6), "die-0 die-1"),
)


def show_a_lesson(page: Page, address: str) -> None:
    page.goto(f"{address}#game=race&make=lesson&paper=a4&seed=123456")
    # The playing time comes last, once the pages in view are drawn.
    expect(page.get_by_text("A game takes")).to_be_visible(timeout=PATIENCE)


def play_a_few_rolls(page: Page, address: str) -> None:
    def press(name: str) -> None:
        page.get_by_role("button", name=name, exact=True).click()

    page.goto(f"{address}#game=race&make=board")
    for name in ("Play on the screen", "Start a new game", "Real dice"):
        press(name)
    for roll, touches in GAME:
        for number, face in enumerate(roll, 1):
            page.get_by_role("radiogroup", name=f"Die {number}").get_by_label(str(face), exact=True).check()
        press("Use these dice")
        for key in touches.split():
            page.locator(f'[data-key="{key}"]').click()
            page.wait_for_selector("main.play:not([data-busy])")
    page.mouse.move(0, 0)


def save(page: Page, name: str) -> None:
    shot = Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    ImageOps.expand(shot, 1, "#c5c8cf").save(IMAGES / name, optimize=True)


def main() -> None:
    with listening(0) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, height, show in (("page.png", 660, show_a_lesson), ("play.png", 768, play_a_few_rolls)):
            page = browser.new_page(locale="en-GB", viewport={"width": 1366, "height": height})
            show(page, server.address)
            save(page, name)
        server.shutdown()


if __name__ == "__main__":
    main()
