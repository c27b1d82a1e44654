"""The README's and the docs' commands and examples run as they are written."""

import re
import runpy
import shlex
import shutil
import tomllib
from copy import copy
from pathlib import Path

import pytest

import kit
from kit.games import find_game
from kit.run import register
from kit.run.request import Request
from kit.teaching.dealer import Dealer
from kit.teaching.topic import practice_lineups
from kit.teaching.week import days_of
from tests import pdfs
from tests.dealing import prompts_of, topic_of
from tests.samples import DATA, ROOT

PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
EVERYTHING = "\n".join(PAGES.values())


def samples(language, page=None):
    found = re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / "docs" / page] if page else EVERYTHING, re.DOTALL)
    assert found
    return found


@pytest.fixture(autouse=True)
def a_teachers_folder(in_an_empty_folder, monkeypatch):
    kit.init()
    Path("class.csv").rename("my-class.csv")
    shutil.copy(DATA / "stored" / "1.2.0" / "class-record.xlsx", ".")
    monkeypatch.setattr("kit.saving.viewer.show", lambda path: True)


@pytest.mark.parametrize(
    "line", sorted({*re.findall(r"(?m)^\$ kitgen (.*)", EVERYTHING), *re.findall(r"bin/kitgen (.*)", EVERYTHING)})
)
def test_commands(kitgen, line):
    ran = kitgen("", *shlex.split(line))
    assert (ran.code, ran.err) == (0, "")
    assert all(Path(path).exists() for path in re.findall(r"Wrote (\S+\.p..)", ran.out))


def test_python():
    for code in samples("python"):
        exec(code, {})
    assert Path("board.pdf").exists()


def test_a_new_games_kinds_and_week(monkeypatch):
    kinds, week = map(tomllib.loads, samples("toml", "new-game.md"))
    (day,) = week["day"]
    for by_level in (kinds["levels"], day["sheet"], day["ticket"], day["homework"]):
        by_level["2"] = by_level["3"] = by_level["1"]
    game = copy(find_game("race"))
    monkeypatch.setattr(game, "data", {"kinds": kinds, "weeks": week}.get)
    topic, (today,) = topic_of(game, game.rules_with(day["rules"])), days_of(game)
    sheet = Dealer(topic.kind, practice_lineups(game)).sheet(1, "key")
    assert [each.question.split(".")[0] for each in sheet] == ["Add the dice"] * 4 + ["You roll this"] * 2
    assert [each.kind.name for each in prompts_of(topic, today, 1)] == [
        "double",
        "near-double",
        "stop-or-roll",
        "bust-or-safe",
    ]


def test_files():
    settings, example = samples("toml", "files.md")
    Path("kitgen.toml").write_text(settings)
    Path("example.toml").write_text(example)
    Path("my-class.csv").write_text(*samples("csv"))
    Path("mine/en/race").mkdir(parents=True)
    Path("mine/en/race/board.j2").write_text(*samples("jinja", "files.md"))
    assert kit.check("example.toml").ok
    assert kit.pupils(Request.read(register.MATERIALS["kit"], {}).settings.class_).pupils == [
        ("Ava Moreno", 1, False, None),
        ("Ben Okafor", None, True, None),
    ]
    assert "Claim three to win!" in pdfs.text(kit.board(templates="mine").files[0].path)


def test_every_option_variation_and_kind_is_in_the_docs():
    names = {f"--{name}" for command in register.commands().values() for name in command.settings}
    for game in kit.list_games():
        names |= {*(f"--{name}" for name in game["options"]), *game["variants"], *game["kinds"]}
    assert [name for name in sorted(names) if name not in EVERYTHING] == []


def test_the_page_of_skills_is_up_to_date():
    script = runpy.run_path(ROOT / "scripts" / "write_skills_page.py")
    assert PAGES[script["PAGE"]] == script["page"](), "Run scripts/write_skills_page.py"


def test_a_new_skill():
    Path("mine/skills").mkdir(parents=True)
    Path("mine/en/skills").mkdir(parents=True)
    Path("mine/skills/add-to-30.toml").write_text("\n".join(samples("toml", "new-skill.md")), encoding="utf-8")
    Path("mine/en/skills/add-to-30.j2").write_text(*samples("jinja", "new-skill.md"), encoding="utf-8")
    sheet, key = kit.worksheet("add-to-30", templates="mine").files
    assert sheet.pages == 1
    assert "stickers" in pdfs.text(sheet.path)
    assert "Sam lost the new ten" in pdfs.text(key.path)
    third = kit.render("unit", None, skill="add-to-30", templates="mine", pupils=1).as_json()["days"][2]
    assert [each["kind"] for each in third["tickets"][0]["problems"]] == ["fill-the-gap", "fill-the-gap", "story"]


def test_links_lead_somewhere():
    links = [(path, link) for path, text in PAGES.items() for link in re.findall(r"\]\(([^)#]+)", text)]
    assert [link for path, link in links if not (path.parent / link).exists()] == []
