"""Chromium, and the page in each of its forms. A form's fixture gives the address to open."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from kit.web.server import listening
from tests.browser.hosting import hosting
from tests.browser.teacher import Teacher
from tests.samples import ROOT

PATIENCE = 120_000  # Milliseconds.
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.fail("The browser tests need chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def context(browser):
    with browser.new_context(locale="en-GB", viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(PATIENCE)
        yield context


@pytest.fixture
def page(context):
    """An error that the page does not catch fails the test."""
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert not errors


@pytest.fixture(scope="session")
def axe():
    """The source of axe-core, for `page.evaluate`."""
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def served():
    with listening(0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server.address
        server.shutdown()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The build's folder. KITGEN_BUILT names one that is there already."""
    if "KITGEN_BUILT" in os.environ:
        return ROOT / os.environ["KITGEN_BUILT"]
    folder = tmp_path_factory.mktemp("built")
    subprocess.run([sys.executable, ROOT / "site/build.py", "-o", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def site_files(built):
    site = built / "site"
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}


@pytest.fixture
def host(site_files):
    with hosting(site_files) as host:
        yield host


@pytest.fixture
def hosted(host):
    return host.address


@pytest.fixture
def one_file(built, tmp_path):
    """Alone in a folder, as a teacher would have it."""
    return Path(shutil.copy(built / "kitgen.html", tmp_path / "sent to me.html")).as_uri()


@pytest.fixture(params=["served", "hosted", "one_file"])
def each_form(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def teacher(page, served):
    return Teacher(page, served)
