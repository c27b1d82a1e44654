"""The static site's line to the core, driven with no page on top."""

import gzip
import json
import re

import pytest

from kit.web.answers import answer
from kit.web.catalogue import catalogue
from tests.samples import DATA
from tests.web.asking import as_file

BOARD = {"ask": "make", "material": "board", "game": "race", "options": {"paper": "a4", "seed": "1"}}
ARABIC = BOARD | {"options": BOARD["options"] | {"title": "سباق القمة"}}
LONG = {"ask": "make", "material": "practice", "game": "race", "options": {"versions": 5000}}
CANNOT_PAUSE = "delete WebAssembly.Suspending"  # As in older browsers.


@pytest.fixture
def open_line(page, host):
    """Gives the list of the workers that are started. The page's clock moves only when the test moves it."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    host.files["index.html"] = re.sub(rb"<script.*?</script>", b"", host.files["index.html"])

    def open_(setup="0"):
        workers = []
        page.on("worker", lambda worker: workers.append(worker))
        page.goto(host.address)
        page.evaluate(f"async () => {{ {setup}; window.line = (await import('./line.js')).openLine(); }}")
        return workers

    return open_


def ask(page, request):
    """The reply, or why there is none. It travels as text, which keeps its keys in order."""
    asking = "text => line.ask(JSON.parse(text)).then(JSON.stringify, error => JSON.stringify(error.why))"
    return json.loads(page.evaluate(asking, json.dumps(request)))


def native(request):
    reply = json.loads(answer(json.dumps(request)))
    assert "answer" in reply
    return reply


def test_each_material_and_class_list_gives_the_native_reply(page, open_line):
    open_line()
    for place, material in enumerate(catalogue()["materials"]):
        if games := list(material["games"]):
            game = games[place % len(games)]
            small = {"pupils": 2} if any(field["name"] == "pupils" for field in material["games"][game]) else {}
            small |= {"skill": "times-7"} if material["is_by_skill"] else {}
            request = BOARD | {"material": material["name"], "game": game, "options": BOARD["options"] | small}
            assert ask(page, request) == native(request), material["name"]
    lists = {path.suffix: path.read_bytes() for path in (*(DATA / "class-lists").iterdir(), DATA / "marked-rows.xls")}
    lists[".txt"] = "Имя\nАлександра Иванова\nДмитрий Петров\nЕкатерина Смирнова\n".encode("cp1251")
    for suffix, data in lists.items():
        request = {"ask": "pupils", "file": as_file(f"class{suffix}", data)}
        assert ask(page, request) == native(request), suffix


@pytest.mark.parametrize(("setup", "starts"), [("0", 1), (CANNOT_PAUSE, 2)], ids=["pausing", "restarting"])
def test_a_late_part_comes_when_it_is_first_wanted(page, host, open_line, setup, starts):
    workers = open_line(setup)
    assert ask(page, BOARD) == native(BOARD)
    assert not any(map(host.was_asked_for, ("uharfbuzz", "python", "reportlab")))
    assert ask(page, ARABIC) == native(ARABIC)
    assert host.was_asked_for("uharfbuzz")
    assert host.was_asked_for("openpyxl") == (setup == CANNOT_PAUSE)
    assert len(workers) == starts


@pytest.mark.parametrize(("setup", "starts"), [("0", 1), (CANNOT_PAUSE, 2)], ids=["pausing", "restarting"])
def test_cancelled_work_makes_way(page, open_line, setup, starts):
    workers = open_line(setup)
    why, progress = page.evaluate(
        """request => {
          const stop = new AbortController(), heard = [];
          const onProgress = at => { heard.push(at); stop.abort(); };
          return line.ask(request, stop.signal, onProgress).catch(error => [error.name, heard]);
        }""",
        LONG,
    )
    assert (why, [sorted(each) for each in progress]) == ("AbortError", [["doing", "done", "total"]])
    if setup == CANNOT_PAUSE:
        page.clock.fast_forward("00:10")
    assert ask(page, BOARD) == native(BOARD)
    assert len(workers) == starts


def test_a_part_that_fails_to_come_is_asked_for_again(page, host, open_line):
    open_line()
    name = host.pack("uharfbuzz")
    pack, host.files[name] = host.files[name], b"<h1>Blocked by your school</h1>"
    assert ask(page, ARABIC) == "not-loaded"
    host.files[name] = pack
    assert ask(page, ARABIC) == native(ARABIC)


def test_a_start_that_never_ends_is_timed_out(page, host, open_line):
    host.files[host.pack("runtime")] = gzip.compress(b'[["pyodide.asm.wasm", 4]]\nnone')
    with page.expect_worker():
        open_line()
    page.clock.fast_forward("02:00")
    assert page.evaluate("line.ready.catch(error => error.why)") == "no-webassembly"
