import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

import kit
from kit.lessons.partners import groups_of
from tests import pdfs


def by_name(made):
    return {file.path.stem: file for file in made.files}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("pupils", "size", "groups"),
    [
        (30, 2, (15, 0, False)),
        (7, 2, (3, 0, True)),
        (10, 4, (2, 2, False)),
        (1, 2, (0, 1, False)),
        (3, 1, (3, 0, False)),
    ],
)
def test_every_pupil_is_in_a_group(pupils, size, groups):
    assert groups_of(pupils, size)[2:] == groups


def test_the_print_job_is_what_the_plan_says_and_has_no_answers():
    files = by_name(kit.kit("race", pupils=7, seed=3))
    plan, everything = pdfs.text(files["01-print-plan"].path), pdfs.texts(files["13-all-pupil-pages"].path)
    assert files["01-print-plan"].pages == 1
    assert "3 groups of 2. The pupil left over" in plan
    assert "12 ordinary dice" in plan
    assert f"no answers: {len(everything)} sheets" in plan
    teachers = sum(files[name].pages for name in ("02-guide", "10-practice-key", "11-homework-key"))
    assert f"Paper in all: {len(everything) - 7 + teachers} sheets" in plan  # Alone, the homework is two-sided.
    counts = [
        sum(f"Race to the Top {label}" in page for page in everything) for label in ("Board", "Practice", "Homework")
    ]
    assert counts == [3, 7, 7]
    assert not any("answer key" in page or "Teacher" in page for page in everything)
    assert pdfs.text(kit.homework("race", seed=3).files[0].path) == pdfs.text(files["09-homework"].path)
    with_a_seed = [name[:2] for name, file in files.items() if "seed 3" in pdfs.text(file.path)]
    assert with_a_seed == ["01", "08", "09", "10", "11", "13"]


def test_duplex_keeps_handouts_apart_and_large_print_pupils_get_large_pages():
    Path("c.csv").write_text("Name,Large print\nAva,yes\nBen,\nCleo,")
    files = by_name(kit.kit("digits", class_="c.csv", duplex=True, square="4cm"))
    for name in ("03-rule-cards-large-print", "06-scoresheets-large-print", "09-homework-large-print"):
        pdfs.check_geometry(files[name].path, 18)
    pages = pdfs.texts(files["13-all-pupil-pages"].path)
    assert not any(page.startswith("Digits Three in a Row") for page in pages[1::2])
    assert all(back == "" for front, back in zip(pages[::2], pages[1::2], strict=True) if "Make two piles" in front)


def test_the_kits_settings_make_the_same_kit_again(monkeypatch):
    Path("c.txt").write_text("Ava\nBen")
    first = kit.kit("race", class_="c.txt", minutes=5, jump=True, ink="bw", title='2B "Owls"').folder.resolve()
    before = contents(first)
    monkeypatch.chdir(first)
    again = contents(kit.kit().folder)
    assert {name: data for name, data in again.items() if name.endswith(".pdf")}.items() < before.items()
    assert len(again) == len(before)


def test_a_kit_made_again_harms_nothing_of_the_teachers():
    Path("c.csv").write_text("Name,Large print\nAva,yes\nBen,")
    folder = kit.kit("digits", class_="c.csv", seed=1).folder
    shutil.copy(kit.board(png=True).files[1].path, folder / "08-practice-2.png")
    Image.new("L", (1, 1)).save(folder / "08-my-photo.png")
    (folder / "mine.pdf").write_text("mine")
    (folder / "kitgen.toml").write_text("# edited\n" + (folder / "kitgen.toml").read_text())
    before = contents(folder)
    with pytest.raises(kit.BadInput):
        kit.kit("digits", class_="c.csv", seed=1, name_column="Nobody")
    assert contents(folder) == before
    Path("c.csv").write_text("Ava\nBen")
    assert "is kept as it is" in " ".join(kit.kit("digits", class_="c.csv", seed=1).notes)
    after = contents(folder)
    assert (after["mine.pdf"], after["kitgen.toml"]) == (before["mine.pdf"], before["kitgen.toml"])
    assert [name for name in after if "large-print" in name or "png" in name] == ["08-my-photo.png"]


def test_with_no_game_there_is_a_folder_for_each_and_each_takes_its_own_options():
    folders = [
        Path(folder).name for folder in kit.kit(pupils=2, height=4, variant="fresh-start", seed=1).data["folders"]
    ]
    assert folders == [
        "desk-jogging-kit-after-miss-reset-pupils-2-seed-1",
        "digits-kit-pupils-2-seed-1",
        "race-kit-height-4-pupils-2-seed-1",
    ]


def test_separate_commands_agree_on_the_minutes():
    names = [make("race", minutes=5).files[0].path.stem for make in (kit.board, kit.rules)]
    assert len({re.search(r"height-\d+", name)[0] for name in names}) == 1


def test_init_writes_files_that_work_and_never_overwrites(kitgen):
    Path("class.csv").write_text("Mine")
    assert kitgen("init --templates").code == 0
    assert Path("class.csv").read_text() == "Mine"
    assert kit.check("example.toml").ok
    settings = Path("kitgen.toml")
    settings.write_text(re.sub(r"(?m)^# (?!pupils|minutes)(\S+ = )", r"\1", settings.read_text()))
    ran = kitgen("practice race --json")
    assert ran.json["sheets"][0]["pupil"] == "Mine"
    assert "Using the settings in kitgen.toml." in ran.err
    assert kitgen("init --json").json["files"] == []


def test_the_plan_leads_with_the_lightest_way_and_says_how_to_get_named_homework():
    files = by_name(kit.kit("digits", pupils=6, seed=1))
    plan = pdfs.text(files["01-print-plan"].path)
    needed = {"02-guide": 1, "05-board": 3, "08-practice": 1, "10-practice-key": 1}
    sheets = sum(files[name].pages * copies for name, copies in needed.items())
    assert f"Print plan The lightest way: {sheets} sheets. Print only 02 (Teacher’s guide), 05 (Board) × 3, 08" in plan
    assert sheets < files["13-all-pupil-pages"].pages / 2
    assert "run kitgen homework digits with --class" in plan


@pytest.mark.parametrize("parts", ["board,rules", "rule-cards, board"])
def test_parts_are_the_only_files_and_the_only_pages_for_the_photocopier(kitgen, parts):
    made = kitgen("kit race --pupils 4 --json --parts", parts).json
    files = {Path(file["path"]).stem: file["path"] for file in made["files"]}
    assert list(files) == ["01-print-plan", "03-rule-cards", "05-board", "13-all-pupil-pages"]
    cards, board = pdfs.texts(files["03-rule-cards"]), pdfs.texts(files["05-board"])
    assert pdfs.texts(files["13-all-pupil-pages"]) in (cards + board * 2, cards * 2 + board * 2)
    plan = pdfs.text(files["01-print-plan"])
    assert [words for words in ("guide", "pieces", "homework", "lightest") if words in plan] == []


def test_a_part_brings_its_key_and_a_part_that_is_unknown_is_an_error():
    assert list(by_name(kit.kit("digits", parts="practice", pupils=1))) == [
        "01-print-plan",
        "08-practice",
        "10-practice-key",
        "13-all-pupil-pages",
    ]
    with pytest.raises(kit.BadInput, match="Did you mean board"):
        kit.kit("digits", parts="bord")
