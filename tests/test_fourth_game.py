import json
import os
import re
import subprocess
import sys
from pathlib import Path

from tests import pdfs
from tests.samples import ROOT

# The same as copying the game's folder into kit/games/.
WITH_THE_GAME = "import sys, kit.games; kit.games.__path__.append(sys.argv.pop(1)); from kit.cli import main; main()"
PLAYED = """
import json, sys, kit.games
kit.games.__path__.append(sys.argv[1])
from tests.web.playing import Table, ask
table = Table("first-past")
for face in (6, 1, 6, 1, 6, 1, 6):
    (button,) = table.play([face])["buttons"]
    table.touch(button["key"])
print(json.dumps([table.shown, ask("played", match=table.kept)["answer"]["example"]]))
"""


def kitgen(line):
    command = [sys.executable, "-c", WITH_THE_GAME, ROOT / "tests" / "fourth_game", *line.split(), "--json"]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ran.returncode < 2, ran.stderr
    return json.loads(ran.stdout)


def test_a_fourth_game_gets_its_pages():
    files = [file["path"] for file in kitgen("kit first-past --post 15 --pupils 2")["files"]]
    assert len(files) == 13
    for path in files:
        pdfs.check_geometry(path, least_type=9)
        assert "First Past the Post · --post 15" in pdfs.text(path)
    assert "be first to reach 15" in pdfs.text(files[2])


def test_a_fourth_game_gets_a_station():
    made = kitgen("kit first-past --short --pupils 2")
    assert [file["pages"] for file in made["files"] if file["pages"]] == [1, 3, 1]


def test_a_fourth_game_gets_its_commands():
    assert "first-past" in [game["name"] for game in kitgen("games")["games"]]
    assert kitgen("odds first-past")["average_roll"] == 3.5
    assert kitgen("simulate first-past --variant sprint --games 50")["turns"]["median"] < 10
    Path("x.toml").write_text('game = "first-past"\nplayers = ["A", "B"]\n[[step]]\nroll = [3]\nland = 4')
    assert kitgen("check x.toml")["examples"][0]["problems"][0]["message"] == "The right square is 3."


def test_two_games_each_have_their_own_option_of_one_name():
    turns = [kitgen(f"simulate first-past --dice {dice} --games 200 --seed 1")["turns"]["median"] for dice in (1, 2)]
    assert turns[0] > 1.5 * turns[1]
    assert kitgen("odds digits --dice six")["rolls"] == 36
    Path("kitgen.toml").write_text('[first-past]\ndice = 2\n[digits]\ndice = "six"', encoding="utf-8")
    assert kitgen("odds digits")["rolls"] == 36
    command = [sys.executable, "-c", WITH_THE_GAME, ROOT / "tests" / "fourth_game", "board", "--help"]
    said = " ".join(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "digits: Two 0-9 dice" in said and "first-past: How many dice to roll." in said


def test_a_fourth_game_is_played_on_the_screen_with_only_a_picture():
    command = [sys.executable, "-c", PLAYED, ROOT / "tests" / "fourth_game"]
    ran = subprocess.run(
        command, capture_output=True, text=True, check=True, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    shown, example = json.loads(ran.stdout)
    assert (shown["prompt"], shown["told"]) == ("Ava won!", "Ava lands on 24.")
    assert shown["board"]["alt"] == "Counters on 24 and 3" and "<circle" in shown["board"]["svg"]
    Path(example["name"]).write_text(example["text"])
    assert kitgen(f"check {example['name']}")["examples"][0]["problems"] == []


def test_no_shared_code_names_a_game():
    """Apart from the help's examples, and the game that `kitgen board` means when none is named."""
    shared = [path for path in (ROOT / "kit").rglob("*.py") if "games" not in path.relative_to(ROOT).parts[1:-1]]
    named = re.compile(r"""(?<!\()["'](race|digits|desk.jogging)["']""")
    assert len(shared) > 50
    assert [path.name for path in shared if named.search(path.read_text(encoding="utf-8"))] == []
