"""In a process that lives long, and has threads. A crash would take pytest with it, so some run in their own."""

import gc
import subprocess
import sys
import weakref
from pathlib import Path

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics

import kit
from kit.fonts.fonts import Fonts
from kit.fonts.shaping import Face
from kit.page.shapes import Picture
from kit.remembering import forgetting_afterwards
from kit.run import rendering
from kit.wording.language import Language
from tests.samples import GAMES

FROM_THREADS = """
import sys, threading, kit
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-4)
names = kit.Source("c.txt", "Zoë\\nنور\\nПётр".encode())
calls = [("board", "race", {"png": True}), ("practice", "digits", {"class_": names, "seed": 1, "count": 1})] * 3
together = threading.Barrier(len(calls))
def make(call, wait=True):
    if wait:
        together.wait()
    return dict(kit.render(call[0], call[1], **call[2]).files)
with ThreadPoolExecutor(len(calls)) as pool:
    made = list(pool.map(make, calls))
assert made == [make(call, False) for call in calls[:2]] * 3
"""

REPLACED_FONT = """
import kit, pathlib, pymupdf_fonts
def notes(font, title):
    pathlib.Path("f.ttf").write_bytes(pymupdf_fonts.myfont(font))
    return kit.render("rules", "race", font="f.ttf", title=title).notes
assert notes("music", "𝄞") == []
assert "no font here can print" in notes("spacemo", "𝄢")[0]
assert notes("music", "𝄢") == []
"""
NO_SYSTEM_FONTS = "import kit.fonts.system; kit.fonts.system.system_font_files = list\n"


def test_threads_that_start_together_make_what_one_alone_does():
    subprocess.run([sys.executable, "-c", FROM_THREADS], check=True)


def test_a_font_file_may_change_between_calls():
    subprocess.run([sys.executable, "-c", NO_SYSTEM_FONTS + REPLACED_FONT], check=True)


def test_nothing_of_a_teachers_outlives_her_run():
    def alive():
        gc.collect()
        return {weakref.ref(each) for each in gc.get_objects() if isinstance(each, Fonts | Face | Language)}

    def run(number):
        Path(f"{number}.ttf").write_bytes(pymupdf_fonts.myfont("music"))
        own = kit.Source("en/race/board.j2", b"{%% block reminder %%}%d{%% endblock %%}" % number)
        kit.render("example", "race", font=f"{number}.ttf", templates=own, title="𝄞 " * 60)

    run(0)
    before = alive(), pdfmetrics.getRegisteredFontNames()
    run(1)
    assert (alive(), pdfmetrics.getRegisteredFontNames()) == before


def test_no_picture_outlives_its_run():
    def pictures_after(game, square):
        kit.render("kit", game, parts="board,pieces,practice", pupils=2, square=f"{square}mm", seed=square)
        gc.collect()
        return sum(isinstance(each, Picture) for each in gc.get_objects())

    for game in GAMES:
        assert pictures_after(game, 21) == pictures_after(game, 22)


def test_the_bytes_do_not_depend_on_what_is_remembered(monkeypatch):
    first = dict(kit.render("practice", "race", versions=4, seed=1).files)
    # As if another thread's run ended after each page.
    monkeypatch.setattr(rendering, "check_pages", forgetting_afterwards()(rendering.check_pages))
    assert kit.render("practice", "race", versions=4, seed=1).files == first
