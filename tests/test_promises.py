"""What worked with a release still works. Each folder in data/stored was written by that release, and never changes."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest

import kit
from kit.inputs.text import read_text
from kit.wording.copies import blocks_in, released
from kit.wording.folders import templates_in
from tests import pdfs
from tests.lessons.classes import type_in
from tests.samples import DATA, GAMES, ROOT

STORED = DATA / "stored" / "1.0.0"
INTERFACE = json.loads((STORED / "interface.json").read_text(encoding="utf-8"))
RENAMES = tomllib.loads((ROOT / "templates/renames.toml").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def a_teachers_folder(in_an_empty_folder):
    shutil.copytree(STORED, ".", dirs_exist_ok=True)


def shape(value):
    """Every path of keys in some JSON, with the type of what it leads to."""
    if isinstance(value, dict):
        return {f".{key}{below}" for key, each in value.items() for below in shape(each)}
    if isinstance(value, list):
        return {f"[]{below}" for each in value for below in shape(each)}
    return {f": {'number' if type(value) in (int, float) else type(value).__name__}"}


def flags_in(help_text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", help_text.partition("Options:")[2]))


def test_the_public_names():
    assert [name for name in INTERFACE["names"] if name not in kit.__all__ or not hasattr(kit, name)] == []


@pytest.mark.parametrize("command", INTERFACE["flags"])
def test_the_flags(kitgen, command):
    assert set(INTERFACE["flags"][command]) - flags_in(kitgen(f"{command} --help").out) == set()


@pytest.mark.parametrize("line", INTERFACE["json"])
def test_the_keys_of_the_json(kitgen, line):
    found = {re.sub(r"\.example\..*", ".example", path) for path in shape(kitgen(f"{line} --json").json)}
    assert set(INTERFACE["json"][line]) - found == set()


def test_the_variations_and_kinds():
    for game in kit.list_games():
        assert set(INTERFACE["games"][game["name"]]) - {*game["variants"], *game["kinds"]} == set()


def test_stored_examples():
    examples = [Path("example.toml"), *Path("examples").iterdir()]
    assert [example.ok for example in kit.check(*examples).examples] == [True] * 4
    assert "Our own example" in pdfs.text(kit.example("example.toml").files[0].path)


def test_a_kits_stored_settings_make_that_kit():
    made = kit.kit(config="kit/kitgen.toml")
    assert made.seed == 7
    assert set(INTERFACE["kit"]) - {file.path.name for file in made.files} == set()
    assert made.folder.name == INTERFACE["kit folder"]
    practice = made.folder / "08-practice.pdf"
    assert set(pdfs.sizes(practice)) == {(215.9, 279.4)}
    text = pdfs.text(practice)
    assert [
        words for words in ('2B "Owls"', "Cleo Zhang", "--height 5 --jump", "hidden die") if words not in text
    ] == []


def edit_every_block(lang):
    """So that none is a mere copy, which today's wording would stand in for."""
    for path in Path("templates", lang).rglob("*.j2"):
        text = path.read_text(encoding="utf-8")
        edited = text.replace("{% endblock %}", "{# hers #}{% endblock %}")
        path.write_text(edited if edited != text else f"{text}Zebra {path.stem}.\n", encoding="utf-8")


def take_the_templates_of(release):
    shutil.rmtree("templates")
    shutil.copytree(DATA / "stored" / release / "templates", "templates")


def blocks_of(path):
    return re.findall(r"block (\w+) -?%", path.read_text(encoding="utf-8")) if path.exists() else []


def has_gone(path, block):
    """From its file, from the shared file that it might reword, and to nowhere that she has not reworded too."""
    _, lang, *file = path.parts
    if (moved := RENAMES.get("/".join(file), {}).get(block)) is not None:
        if isinstance(moved, str) and moved.startswith("day_"):
            day, name = moved.split(".")
            return name in blocks_of(path.with_name(f"{day}.j2"))
        return not moved
    return block not in (*blocks_of(ROOT / path), *blocks_of(ROOT / "templates" / lang / path.name))


@pytest.mark.parametrize(("release", "lang"), [("1.0.0", "en"), ("1.0.0", "es"), ("1.2.0", "en")])
@pytest.mark.parametrize("game", GAMES)
def test_stored_templates_are_printed_or_else_named_in_a_note(game, release, lang):
    take_the_templates_of(release)
    edit_every_block(lang)
    made = kit.kit(game, lang=lang, pupils=1, level="all", seed=1)
    files = {file.path.stem: file.path for file in made.files}
    assert "Zebra guide." in pdfs.text(files["02-guide"])
    assert "Zebra rules." in pdfs.text(files["03-rule-cards"])
    assert "Zebra rules." in pdfs.text(files["09-homework"])
    assert len(pdfs.texts(files["09-homework"])) == 2
    for level in (1, 2, 3):
        (sheet,) = kit.practice(game, lang=lang, kind=INTERFACE["kinds"][game], level=level, seed=1).as_json()["sheets"]
        assert [problem["kind"] for problem in sheet["problems"]] == INTERFACE["kinds"][game]
    named = dict(re.findall(r"In (\S+), your wording of (.*?) is no longer printed", " ".join(made.notes)))
    for path in (*Path("templates", lang).glob("*.j2"), *Path("templates", lang, game).glob("*.j2")):
        gone = [block for block in blocks_of(path) if has_gone(path, block)]
        assert named.get(str(path), "") == ", ".join(gone)


@pytest.mark.parametrize("game", [GAMES[0], *(pytest.param(each, marks=pytest.mark.in_full) for each in GAMES[1:])])
def test_a_unit_is_made_with_edited_templates_of_its_release(game):
    take_the_templates_of("1.2.0")
    edit_every_block("en")
    path = Path("templates/en/common.j2")
    path.write_text(path.read_text(encoding="utf-8").replace("Date:", "Zebra:"), encoding="utf-8")
    made = kit.unit(game, lang="en", pupils=4, seed=1)
    assert any("Zebra:" in pdfs.text(file.path) for file in made.files if "print-today" in file.path.name)
    assert made.as_json()["days"]  # This words the answers.


@pytest.mark.parametrize("release", ["1.0.0", "1.2.0"])
@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_copy_that_she_never_touched_gives_way_to_todays_wording(release, lang):
    take_the_templates_of(release)
    hers, ours = (
        kit.render("homework", "race", lang=lang, seed=1, templates=each, output="x.pdf")
        for each in ("templates", None)
    )
    assert hers.files["x.pdf"] == ours.files["x.pdf"]
    assert hers.notes == []


@pytest.mark.parametrize("release", ["1.0.0", "1.2.0"])
def test_the_wording_of_the_release_is_on_record(release):
    take_the_templates_of(release)
    for name, file in templates_in(Path("templates")).files.items():
        for block in blocks_in(read_text(file)).values():
            assert block.digest in released()[name.partition("/")[2], block.name]


def test_a_stored_class_record():
    record = shutil.copy(DATA / "stored" / "1.2.0" / "class-record.xlsx", ".")
    assert kit.pupils(record).pupils == [
        ("Ava Moreno", 1, False, "es"),
        ("Ben Okafor", 2, True, None),
        ("José O’Brien", 3, False, None),
    ]
    type_in(record, {"E2": 3, "F2": 3, "E4": 0})
    made = kit.render("lesson", "race", day=3, class_=record).as_json()
    assert (made["seed"], [sheet["level"] for sheet in made["sheets"]]) == (123456, [2, 2, 2])


def test_a_stored_record_of_format_2():
    record = DATA / "stored" / "1.3.0" / "class-record.xlsx"
    assert kit.pupils(record).pupils == [("Ava Moreno", 2, False, "es"), ("Ben Okafor", 3, True, None)]
    for game, seed, levels, rule in (("race", 7, [2, 1], "--height 8"), ("digits", 8, [2, 3], "--dice six")):
        made = kit.lesson(game, day=3, seed=seed, class_=record)
        assert [sheet["level"] for sheet in made.as_json()["sheets"]] == levels
        assert rule in pdfs.text(made.files[1].path)
