"""Making in memory."""

import pickle
import subprocess
import sys
from pathlib import Path

import pymupdf_fonts
import pytest

import kit
from kit.run.register import MATERIALS
from tests import pdfs
from tests.samples import DATA, ROOT

CLASS = kit.Source("4B.csv", "Name,Level,Large print\nAva,1,\nZoë,,yes\n".encode())
EXAMPLE = kit.Source("mine.toml", (ROOT / "templates/starters/example.toml").read_bytes())

# Python tells this hook of every file that is opened, listed or changed.
WATCHED_RENDER = """
import os, sys, kit
touched = []
def watch(event, arguments):
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    is_here = arguments and isinstance(arguments[0], str) and os.path.abspath(arguments[0]).startswith(os.getcwd())
    if event in ("open", "os.mkdir", "os.rename", "os.scandir") and (writes or is_here):
        touched.append(arguments[0])
sys.addaudithook(watch)
bundle = kit.render("kit", "digits", class_=kit.Source("c.txt", b"Ava"), output="x", open=True)
assert touched == [], touched
kit.board()
assert "kitgen.toml" in touched
"""


def written(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.*")}


@pytest.mark.parametrize("material", MATERIALS)
def test_a_bundle_is_what_the_command_writes(material):
    options = {"seed": 1, "ink": "bw"} | ({"pupils": 2} if material == "kit" else {"png": material == "homework"})
    subject = "add-to-20" if MATERIALS[material].is_by_skill else "digits"
    bundle, made = kit.render(material, subject, **options), getattr(kit, material)(subject, **options)
    assert bundle.files == written("output")
    assert (bundle.notes, bundle.seed) == (made.notes, made.seed)
    as_written = made.as_json()
    assert bundle.as_json().keys() == as_written.keys()
    assert [Path("output", each["path"]) for each in bundle.as_json()["files"]] == [file.path for file in made.files]
    assert bundle.as_json().get("sheets") == as_written.get("sheets")


def test_render_reads_no_settings_and_touches_nothing():
    Path("kitgen.toml").write_text('ink = "bw"')
    assert list(kit.render("board").files) == ["race-board.pdf"]
    subprocess.run([sys.executable, "-B", "-P", "-c", WATCHED_RENDER], check=True)


def test_a_named_pdf_names_the_files():
    assert list(kit.render("practice", "race", output="a/week4.pdf").files) == ["week4.pdf", "week4-key.pdf"]


def test_page_images_come_in_any_order():
    files = kit.render("board", height=300, paper="a4", png=True).files
    names = [name for name in files if name.endswith(".png")]
    assert len(names) > 16
    last = files[names[-1]]
    assert last.startswith(b"\x89PNG")
    assert files[names[-2]] != last
    assert files[names[-1]] == last


@pytest.mark.parametrize(
    ("material", "option", "source"),
    [
        ("practice", "class_", CLASS),
        ("practice", "class_", kit.Source("list.xlsx", (DATA / "class-lists/workbook.xlsx").read_bytes())),
        ("rules", "font", kit.Source("music.ttf", pymupdf_fonts.myfont("music"))),
        ("rules", "config", kit.Source("mine.toml", b"[race]\nheight = 9")),
        ("example", "game", EXAMPLE),
    ],
    ids=str,
)
def test_a_source_stands_in_for_a_file(material, option, source):
    options = {"game": "race", "seed": 1, "title": "Clef 𝄞" if option == "font" else None}
    from_memory = kit.render(material, **options | {option: source})
    Path(source.name).write_bytes(source.data)
    from_disk = getattr(kit, material)(**options | {option: source.name})
    assert (from_memory.files, from_memory.notes) == (written("output"), from_disk.notes)


def test_sources_serve_the_commands_that_write_and_check():
    assert kit.check(EXAMPLE).examples[0].name == "mine.toml"
    assert 'class = "4B.csv"' in (kit.kit("digits", class_=CLASS).folder / "kitgen.toml").read_text()
    own = [kit.Source("en/race/rules.j2", b"Our way")]
    assert "Our way" in pdfs.text(kit.rules("race", templates=own).files[0].path)


@pytest.mark.parametrize(
    "call",
    [
        lambda: kit.board(8),
        lambda: kit.rules(8),
        lambda: kit.example(None),
        lambda: kit.example(b"race"),
        lambda: kit.example("x" * 5000),
        lambda: kit.kit(["race"]),
        lambda: kit.odds(None),
        lambda: kit.simulate(object()),
        lambda: kit.check(None),
        lambda: kit.check(["a.toml"]),
        lambda: kit.init(None),
        lambda: kit.render(None),
        lambda: kit.render("odds", "race"),
        lambda: kit.render("rules"),
        lambda: kit.render("board", EXAMPLE),
        lambda: kit.Source("c.csv", "Ava"),
        lambda: kit.Source(None, b"Ava"),
        lambda: kit.render("practice", "race", class_=kit.Source("c.txt", bytes(10 * 2**20 + 1))),
        lambda: kit.render("rules", "race", templates=[kit.Source("rules.j2", b"Hello")]),
    ],
)
def test_an_argument_of_the_wrong_sort_is_bad_input(call):
    with pytest.raises(kit.BadInput):
        call()
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("value", [object(), b"x", [[]], {}, {1: 2}, float("nan"), -1, [None], 10**5000], ids=range(9))
def test_no_option_takes_a_value_of_the_wrong_sort(value):
    for material in MATERIALS.values():
        for name, option in material.options().items():
            with pytest.raises(kit.BadInput) as refusal:
                kit.render(
                    material.name, "tens-and-ones" if material.is_by_skill else "race", **{option.attribute: value}
                )
            assert refusal.value.option == name


@pytest.mark.parametrize(
    ("material", "options", "option"),
    [
        ("board", {"game": "rase"}, "game"),
        ("board", {"variant": "jumpy"}, "variant"),
        ("board", {"columns_to_win": 9}, "columns-to-win"),
        ("board", {"square": "30cm"}, "square"),
        ("board", {"missing": 3}, "missing"),
        ("board", {"lang": "xx"}, "lang"),
        ("board", {"font": CLASS}, "font"),
        ("board", {"title": "x" * 201}, "title"),
        ("board", {"config": kit.Source("k.toml", b"paper = 3")}, "paper"),
        ("board", {"config": kit.Source("k.toml", b"[")}, "config"),
        (
            "board",
            {"templates": kit.Source("en/race/board.j2", b"{% block reminder %}{{ x }}{% endblock %}")},
            "templates",
        ),
        ("rules", {"per_page": 50}, "per-page"),
        ("practice", {"kind": "bust"}, "kind"),
        ("practice", {"count": 200, "versions": 501}, "count"),
        ("practice", {"class_": kit.Source("c.csv", b"Name,Level\nA,1\nB,7")}, "class"),
        ("practice", {"class_": CLASS, "name_column": "9"}, "name-column"),
        ("practice", {"class_": CLASS, "only": "Bo"}, "only"),
        ("kit", {"output": "x.pdf"}, "output"),
    ],
)
def test_an_error_names_its_option(material, options, option):
    with pytest.raises(kit.BadInput) as refusal:
        kit.render(material, **{"game": "race"} | options)
    assert pickle.loads(pickle.dumps(refusal.value)).option == option


def test_a_note_is_text_and_names_its_option():
    notes = kit.render("practice", "digits", class_=CLASS, only="Ava", minutes=5, title="\U0010fffd").notes
    assert [note.option for note in pickle.loads(pickle.dumps(notes))] == ["minutes", "class", "font", "seed"]
    assert all(isinstance(note, str) for note in notes)
