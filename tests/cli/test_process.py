"""The command as a process of its own, which starts and leaves more quickly than a call in Python does."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import kit


def process(*line, before=""):
    script = f"import atexit, sys\n{before}\nfrom kit.cli import main\nmain()"
    return subprocess.run([sys.executable, "-c", script, *line], capture_output=True, text=True)


def test_names_are_shaped_and_images_made_as_they_are_in_python():
    Path("class.csv").write_text("Name\nمحمد\nअनन्या\n", encoding="utf-8")
    ran = process("worksheet", "make-10", "--class", "class.csv", "--seed", "1", "--png", "-o", "by-command")
    assert (ran.returncode, ran.stderr) == (0, "")
    kit.worksheet("make-10", class_="class.csv", seed=1, png=True, output="in-python")
    by_command, in_python = (
        {path.name: Image.open(path).tobytes() for path in Path(folder).rglob("*.png")}
        for folder in ("by-command", "in-python")
    )
    assert len(by_command) >= 3
    assert by_command == in_python


@pytest.mark.parametrize("skill", ["times-7", "equal-fractions"])
def test_a_worksheet_loads_nothing_for_boards_or_images(skill):
    script = "import sys; from kit.cli.running import run; run(sys.argv[1:]); print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", script, "worksheet", skill], capture_output=True, text=True, check=True)
    loaded = ran.stdout.split()
    assert "kit.materials.worksheet" in loaded
    assert {"kit.page.boards", "PIL._imaging", "uharfbuzz"}.isdisjoint(loaded)


def test_all_that_was_said_reaches_a_pipe(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    assert len(json.loads(process("skills", "--json").stdout)["skills"]) >= 59


def test_a_refusal_keeps_its_exit_code():
    ran = process("board", "chess")
    assert ran.returncode == 2
    assert "chess" in ran.stderr


def test_a_crash_is_not_taken_for_success():
    ran = process(before="import kit.cli.running; kit.cli.running.run = lambda _: 1 / 0")
    assert ran.returncode == 1
    assert "ZeroDivisionError" in ran.stderr


def test_a_library_may_still_tidy_up():
    registers = "lambda _: atexit.register(print, 'tidied') and 0"
    ran = process(before=f"import kit.cli.running; kit.cli.running.run = {registers}")
    assert (ran.returncode, ran.stdout) == (0, "tidied\n")
