import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

import kit
from kit.cli import terminal
from kit.progress import track
from kit.run.register import commands
from tests import pdfs
from tests.samples import DATA


def test_the_board_of_the_readme(kitgen):
    ran = kitgen("board --height 8")
    assert ran.code == 0
    assert f"Wrote {Path('output/race-board-height-8.pdf')} (1 page)" in ran.out
    assert "Race to the Top · --height 8 · A4 · kitgen" in pdfs.text("output/race-board-height-8.pdf")


@pytest.mark.parametrize("name", ["RACE", "Race to the Top", "race-to-the-top"])
def test_a_games_title_works_too(kitgen, name):
    assert Path(kitgen("board --json", name).json["files"][0]["path"]).name == "race-board.pdf"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("board --height 0", "from 1 to 1,000"),
        ("board --height 1001", "from 1 to 1,000"),
        ("board --height 1,2,3", "has 3 numbers, and the board has 11 columns"),
        ("board rase", "Did you mean race?"),
        ("example jogging", "Did you mean desk-jogging?"),
        ("example lost.toml", "There is no file lost.toml"),
        ("board digits --height 8", "belongs to Race to the Top"),
        ("board digits --variant jump", "belongs to Race to the Top"),
        ("odds digits --on 6", "belongs to Race to the Top"),
        ("board --variant jumpy", "Did you mean jump?"),
        ("board digits --variant six-sided --variant tens-and-ones", "Choose one"),
        ("board digits --players 3", "It must be 2"),
        ("board --hieght 8", "--height"),
        ("rules", "needs a game"),
        ("board --square 25", "mm, cm or in"),
        ("board --square 3furlongs", "mm, cm or in"),
        ("board --square 30cm", "does not fit"),
        ("board desk-jogging --square 30cm", "does not fit"),
        ("board --height 1000 --square 15cm --duplex", "limit of 20,000"),
        ("board --missing 5", "Leave --missing out"),
        ("board digits --dice six --missing 37", "only 36"),
        ("board --lang fr", "Choose from: en, en-US, es"),
        ("board --font lost.ttf", "no font file"),
        (f"board --title {'x' * 201}", "limit of 200"),
        ("practice race --versions 5001", "5,000"),
        ("practice race --count 201", "200"),
        ("practice race --versions 501 --count 200", "limit of 100,000"),
        ("practice race --versions 5000 --count 20 --large-print", "limit of 20,000"),
        ("practice race --pupils 3 --versions 2", "Keep one"),
        ("practice race --kind bust", "Choose from"),
        ("kit race --pupils 5000", "limit of 20,000"),
        ("board -o x.png", "add --png"),
        ("practice race --name-column 2", "Add --class"),
        ("kit race -o x.pdf", "Give -o a folder"),
        ("simulate race --games 1000001", "1,000,000"),
        ("simulate race --pace nan", "a number from"),
        ("odds race --on 2,3,4,5", "3 markers"),
        ("odds race --on 7 --taken 7", "is claimed"),
        ("odds race --on 13", "from 2 to 12"),
    ],
    ids=lambda value: value[:50],
)
def test_bad_input_gets_one_line_and_writes_nothing(kitgen, line, complaint):
    ran = kitgen(line)
    assert (ran.code, ran.out, ran.err.count("\n"), list(Path().iterdir())) == (2, "", 1, [])
    assert complaint in ran.err


def test_a_file_that_is_not_a_font(kitgen):
    assert "is not a font" in kitgen("board --font", DATA / "figures.json").err


@pytest.mark.parametrize("command", ["", *commands(), "check", "init"])
def test_help_has_examples(kitgen, command):
    ran = kitgen(f"{command} --help")
    assert ran.code == 0
    assert f"  kitgen {command}" in ran.out


def test_version_and_games(kitgen):
    assert kitgen("--version").out == f"kitgen {kit.__version__}\n"
    assert "--variant one-pair" in kitgen("games").out
    assert [game["name"] for game in kitgen("games --json").json["games"]] == ["desk-jogging", "digits", "race"]


def test_check_exits_with_1_and_says_what_is_true(kitgen):
    path = DATA / "examples" / "race-as-published.toml"
    ran = kitgen("check --json", path)
    (example,) = ran.json["examples"]
    assert (ran.code, ran.json["ok"], example["name"], example["problems"][0]["step"]) == (1, False, str(path), 5)
    assert "Step 5, options" in kitgen("check", path).out


def test_odds_and_simulations_in_a_teachers_words(kitgen):
    assert "39.8%  about 2 in 5" in kitgen("odds race --on 6,7,8 --one-roll").out
    assert "Minutes assume 9 seconds a roll" in kitgen("simulate digits --games 20 --pace 9").out
    assert {"games", "seed", "strategy", "turns", "rolls", "minutes", "first_player_wins"} < kitgen(
        "simulate race --games 5 --json"
    ).json.keys()


def test_a_fresh_seed_is_printed_and_is_in_the_name_and_the_footer(kitgen):
    made = kitgen("practice digits --json").json
    assert made["files"][1]["path"].endswith(f"seed-{made['seed']}-key.pdf")
    assert f"seed {made['seed']}" in pdfs.text(made["files"][0]["path"])
    assert [file["path"] for file in kitgen("practice digits -o x.pdf --json").json["files"]] == ["x.pdf", "x-key.pdf"]


def test_different_settings_have_different_names(kitgen):
    lines = ["", "--paper letter", "--ink bw", "--large-print", "--players 3", "--title A", "--title Á", "--square 2cm"]
    assert len({kitgen(f"board {line} --json").json["files"][0]["path"] for line in lines}) == len(lines)


def test_png_and_open(kitgen, monkeypatch):
    shown = []
    monkeypatch.setattr("kit.saving.viewer.show", lambda path: shown.append(path) or True)
    files = kitgen("example desk-jogging --slides --png --open -o x.pdf --json").json["files"]
    assert [file["path"] for file in files] == ["x.pdf", *(f"x-{step}.png" for step in range(1, 8))]
    assert Image.open("x-1.png").size == (1920, 1080)
    assert shown == [Path("x.pdf")]


def test_odd_paths_and_names_on_a_console_that_is_not_utf_8_give_the_same_bytes():
    Path("my cläss.txt").write_text("[bold]Zoë\x1b[31m\nAnn\U0010fffd", encoding="utf-8")
    for hash_seed in "12":
        line = ["practice", "race", "--class", "my cläss.txt", "--seed", "1", "-o", f"a földer/{hash_seed}.pdf"]
        environment = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONHASHSEED": hash_seed, "LC_ALL": "C.UTF-8"}
        ran = subprocess.run([sys.executable, "-m", "kit", *line], capture_output=True, env=environment, check=True)
        assert (ran.stderr, b"Read 2 names" in ran.stdout) == (b"", True)
    assert Path("a földer/1.pdf").read_bytes() == Path("a földer/2.pdf").read_bytes()


def test_control_characters_do_not_reach_the_terminal(kitgen):
    assert '"[red]\\x1b[2J"' in kitgen("board", "[red]\x1b[2J").err


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_progress_bar_shows_only_on_a_terminal(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr(terminal, "PATIENCE", 0)
    monkeypatch.setenv("TERM", "xterm")
    shown = ""
    with terminal.progress_bar():
        for _ in track(range(400 if is_terminal else 4), "progress.playing"):
            time.sleep(0.05)
            if "Playing" in (shown := shown + capsys.readouterr().err):
                break
    assert ("Playing" in shown) == is_terminal


def test_help_and_check_load_nothing_heavy():
    script = "import sys; from kit.cli.running import run; run(['--help']); run(['check']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"reportlab", "jinja2", "numpy", "openpyxl", "pydantic", "rich", "chardet"}.isdisjoint(loaded)


def test_a_run_that_reads_no_file_of_hers_guesses_no_encoding():
    script = "import sys, kit; kit.render('kit', 'race', pupils=1, lang='es'); print('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
