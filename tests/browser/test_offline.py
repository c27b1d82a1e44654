"""The static site mends its cache, and says that it is ready for offline use only when it is."""

import re

import pytest

from tests.browser.test_worker_line import BOARD, ask, native

OPEN_LINE = "async () => { window.line = (await import('./line.js')).openLine(); await line.ready; }"
DELETE = """async pattern => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) if (request.url.match(pattern)) await cache.delete(request);
    if (!(await cache.keys()).length) await caches.delete(name);
  }
}"""
CACHED = """async () => {
  const each = await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys()));
  return each.flat().map(request => request.url).sort();
}"""


def is_ready(page, within=60_000):
    waiting = "time => Promise.race([line.offline.then(() => true), new Promise(done => setTimeout(done, time))])"
    return page.evaluate(waiting, within)


@pytest.fixture
def visit(page, host):
    """Opens the line with no page on top. The first visit is made already, and has kept the site."""
    host.files["index.html"] = re.sub(rb"<script.*?</script>", b"", host.files["index.html"])

    def visit_():
        page.goto(host.address)
        page.evaluate(OPEN_LINE)

    visit_()
    (board,) = ask(page, BOARD)["answer"]["files"]
    ask(page, {"ask": "page", "file": board, "page": 1, "width": 100})
    assert is_ready(page)
    return visit_


def test_the_next_visit_puts_back_whatever_was_deleted(page, host, visit):
    whole = page.evaluate(CACHED)
    for deleted in (".", "main.js|openpyxl"):
        page.evaluate(DELETE, deleted)
        assert page.evaluate(CACHED) != whole
        visit()
        assert is_ready(page)
        assert page.evaluate(CACHED) == whole
    host.is_down = True
    visit()
    assert is_ready(page)
    assert ask(page, BOARD) == native(BOARD)


def test_it_is_not_ready_while_a_part_cannot_come(page, host, visit):
    page.evaluate(DELETE, "xlrd")
    name = host.pack("xlrd")
    pack = host.files.pop(name)
    visit()
    assert not is_ready(page, within=1500)
    host.files[name] = pack
    page.evaluate("dispatchEvent(new Event('online'))")
    assert is_ready(page)
    assert host.address + name in page.evaluate(CACHED)


def test_what_is_left_of_one_release_is_never_mixed_with_the_next(page, host, visit):
    page.evaluate(DELETE, "main.js")
    host.files["catalogue.json"] = b"the next release's"
    assert page.evaluate("fetch('catalogue.json').then(response => response.text())") == "the next release's"


def test_a_font_is_kept_once_a_name_has_needed_it(page, host, visit):
    korean = BOARD | {"options": BOARD["options"] | {"title": "김민준"}}
    reply = ask(page, korean)
    assert "no font here" not in str(reply["answer"]["notes"])
    while host.address + host.pack("font-kr") not in page.evaluate(CACHED):
        assert page.evaluate("performance.now()") < 300_000
    host.is_down = True
    visit()
    assert ask(page, korean) == reply
