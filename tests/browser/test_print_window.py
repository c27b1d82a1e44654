"""Print opens the browser's real print window. Headless Chromium has none, so this one is on a virtual screen."""

import os
import shutil

from playwright.sync_api import expect

from tests.browser.conftest import QUIET
from tests.browser.other_browsers import eventually, virtual_screen


def test_print_opens_the_print_window_with_a_preview(browser, hosted):
    with virtual_screen() as display:
        on_screen = {"headless": False, "env": os.environ | {"DISPLAY": display}}
        seen = browser.browser_type.launch(executable_path=shutil.which("chromium"), args=QUIET, **on_screen)
        page, windows = seen.new_page(), seen.new_browser_cdp_session()

        def previews():
            addresses = (each["url"] for each in windows.send("Target.getTargets")["targetInfos"])
            return [each for each in addresses if each.startswith("chrome-untrusted://print/")]

        page.goto(f"{hosted}#game=race&make=board")
        expect(page.locator("[data-drawn] img")).to_be_visible()
        assert previews() == []
        page.get_by_role("button", name="Print:").click()
        assert eventually(previews, "the print window")[0].endswith("/print.pdf")
        seen.close()
