"""Makes docs/images/page.png, the picture of the web page. It needs the `browser` extra, and chromium on the PATH."""

import shutil
from io import BytesIO
from pathlib import Path
from threading import Thread

from PIL import Image, ImageOps
from playwright.sync_api import expect, sync_playwright

from kit.web.server import listening

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "page.png"
CHOICES = "#game=race&make=lesson&paper=a4&seed=123456"
PATIENCE = 60_000  # Milliseconds.


def screenshot() -> bytes:
    with listening(0) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(locale="en-GB", viewport={"width": 1366, "height": 636})
        page.goto(server.address + CHOICES)
        # The playing time comes last, once the pages in view are drawn.
        expect(page.get_by_text("A game takes")).to_be_visible(timeout=PATIENCE)
        taken = page.screenshot()
        server.shutdown()
    return taken


if __name__ == "__main__":
    framed = ImageOps.expand(Image.open(BytesIO(screenshot())).convert("RGB"), 1, "#c5c8cf")
    framed.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)
