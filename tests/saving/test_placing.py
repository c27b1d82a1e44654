"""Whose file is replaced, whose is kept, and which of kitgen's own are cleared away."""

import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import kit
from tests import pdfs
from tests.samples import DATA, ROOT

HERS = b"%PDF-1.4 a teacher's own"
FIRST_RELEASES_KEY = DATA / "stored" / "1.0.0" / "week4-key.pdf"


def names(made):
    return [file.path.name for file in made.files]


def here():
    return sorted(path.name for path in Path().iterdir())


def practice(**options):
    return kit.practice("digits", count=1, **{"seed": 1} | options)


def class_list(path, *pupils):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text("\n".join(pupils))
    return path


@pytest.mark.parametrize("content", [HERS, b"", b"not even a PDF"])
def test_a_file_that_has_the_keys_name_is_kept(content):
    Path("week4.pdf").write_bytes(HERS)
    Path("week4-key.pdf").write_bytes(content)
    for seed in (1, 2):
        made = practice(output="week4.pdf", seed=seed)
        assert names(made) == ["week4.pdf", "week4-key_2.pdf"]
        assert (
            "week4-key.pdf is not kitgen's to replace, so it is kept. The new file is week4-key_2.pdf" in made.notes[0]
        )
    assert (here(), Path("week4-key.pdf").read_bytes()) == (["week4-key.pdf", "week4-key_2.pdf", "week4.pdf"], content)
    assert "seed 2" in pdfs.text("week4.pdf")


def test_a_photo_that_has_an_images_name_is_kept():
    Image.new("L", (1, 1)).save("class.png")
    assert names(kit.board(output="class.pdf", png=True)) == ["class.pdf", "class_2.png"]
    kit.board(output="class.pdf", height=8)
    assert (here(), Image.open("class.png").size) == (["class.pdf", "class.png"], (1, 1))


def test_her_own_file_under_a_default_name_or_in_a_kit_is_kept():
    for make in (kit.board, lambda: kit.kit("digits", pupils=1, seed=1)):
        path = make().files[0].path
        path.write_bytes(HERS)
        assert (make().files[0].path, path.read_bytes()) == (path.with_stem(f"{path.stem}_2"), HERS)


@pytest.mark.parametrize("how", ["saved again", "added to"])
def test_a_key_that_she_wrote_on_is_hers(how):
    key = practice(output="x.pdf").files[1].path
    if how == "added to":
        key.write_bytes(key.read_bytes() + b"\nxref\ntrailer\n%%EOF\n")
    else:
        with pikepdf.open(key, allow_overwriting_input=True) as pdf:
            pdf.add_blank_page()
            pdf.save()
    assert names(practice(output="x.pdf")) == ["x.pdf", "x-key_2.pdf"]


def test_a_stale_key_and_stale_images_go():
    kit.board("digits", missing=3, square="4cm", png=True, output="x.pdf")
    assert {"x-key.pdf", "x-2.png", "x-key-2.png"} < set(here())
    kit.board(png=True, output="x.pdf")
    assert here() == ["x.pdf", "x.png"]
    kit.board(output="x.pdf")
    assert here() == ["x.pdf", "x.png"], "The image still shows that very page."
    kit.rules("race", output="x.pdf")
    assert here() == ["x.pdf"]


def test_the_first_releases_key_is_known_too():
    shutil.copy(FIRST_RELEASES_KEY, ".")
    assert names(practice(output="week4.pdf")) == ["week4.pdf", "week4-key.pdf"]
    shutil.copy(FIRST_RELEASES_KEY, ".")
    kit.board(output="week4.pdf")
    assert here() == ["week4.pdf"]


def test_kitgens_files_under_names_that_she_chose_are_kept():
    for name in ("x-key.pdf", "x-2.pdf"):
        kit.board(output=name, png=True)
    before = {name: Path(name).read_bytes() for name in here()}
    kit.rules("race", output="x.pdf")
    made = kit.practice("digits", versions=2, output="x.pdf", png=True)
    assert names(made) == ["x.pdf", "x-1.png", "x-2_2.png", "x-key_2.pdf", "x-key_2.png"]
    assert {name: Path(name).read_bytes() for name in before} == before


def test_two_classes_with_one_file_name_each_keep_their_sheets():
    first, second = class_list("3A/class.txt", "Ava", "Ben", "Cy"), class_list("3B/class.txt", "Ava", "Dev", "Eli")
    stem = "digits-practice-count-1-class-class-seed-1"
    for _ in range(2):
        assert names(practice(class_=first)) == [f"{stem}.pdf", f"{stem}-key.pdf"]
        made = practice(class_=second)
        assert names(made) == [f"{stem}_2.pdf", f"{stem}_2-key.pdf"]
        assert "was made from another class list" in made.notes[-1]
    assert ("Ben" in pdfs.text(f"output/{stem}.pdf"), "Dev" in pdfs.text(f"output/{stem}_2.pdf")) == (True, True)
    for pupils in (["Ava", "Ben", "Cy", "New"], ["Ava", "Benjamin", "Cy", "New"], ["Cy"]):
        assert names(practice(class_=class_list(first, *pupils)))[0] == f"{stem}.pdf"


def test_so_do_two_kits_and_each_ones_settings_make_it_again():
    lists = class_list("3A/class.txt", "Ava"), class_list("3B/class.txt", "Dev")
    first, second = (kit.kit("digits", class_=each, seed=1).folder for each in lists)
    assert (first.name, second.name) == ("digits-kit-class-class-seed-1", "digits-kit-class-class-seed-1_2")
    assert kit.kit(config=second / "kitgen.toml").folder == second
    assert "Ava" in pdfs.text(first / "08-practice.pdf")


def test_so_do_two_examples():
    for folder, source in (
        ("a", ROOT / "templates/starters/example.toml"),
        ("b", ROOT / "templates/examples/race.toml"),
    ):
        Path(folder).mkdir()
        shutil.copy(source, f"{folder}/mine.toml")
    assert [names(kit.example(f"{folder}/mine.toml"))[0] for folder in "aba"] == [
        "race-example-mine.pdf",
        "race-example-mine_2.pdf",
        "race-example-mine.pdf",
    ]


@pytest.mark.parametrize(
    ("folder", "name"), [("templates", "race-board-templates.pdf"), ("mine", "race-board-templates-mine.pdf")]
)
def test_a_default_name_says_templates_once(folder, name):
    Path(folder, "en", "race").mkdir(parents=True)
    Path(folder, "en", "race", "game.j2").write_text("{% block heading %}Our race{% endblock %}")
    assert kit.board(templates=folder).files[0].path.name == name
