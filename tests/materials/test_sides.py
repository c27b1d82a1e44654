"""Each file tells the printer its sides. Printed so, no sheet of paper is two pupils'."""

import io
import re
from pathlib import Path

import pikepdf
import pytest

import kit
from kit.run.register import MATERIALS
from tests import pdfs
from tests.lessons.classes import files_of
from tests.samples import DATA

ODD = DATA / "records" / "edited" / "odd-homework.csv"
PUPILS = ("Bram Tolley", "Dev Marsh", "Esme Rook", "Finn Okoro")
TWO, ONE = "/DuplexFlipLongEdge", "/Simplex"


def sides_told(data):
    with pikepdf.open(io.BytesIO(data)) as pdf:
        return str(pdf.Root.ViewerPreferences.Duplex)


def sheets_of_paper(data):
    pages, step = pdfs.texts(data), 1 + (sides_told(data) == TWO)
    return [" ".join(pages[start : start + step]) for start in range(0, len(pages), step)]


@pytest.mark.parametrize("duplex", [False, True])
@pytest.mark.parametrize("material", [name for name in MATERIALS if name != "unit"])
def test_only_homework_is_two_sided_unless_she_asks(material, duplex):
    options = {"pupils": 2} if MATERIALS[material].is_set else {}
    subject = "add-to-20" if MATERIALS[material].is_by_skill else "digits"
    bundle = kit.render(material, subject, duplex=duplex, seed=1, homework=material == "lesson" or None, **options)
    for name, data in bundle.files.items():
        if name.endswith(".pdf"):
            file = name.rpartition("/")[2]
            is_two_sided = "slides" not in file and (duplex or ("homework" in file and "key" not in file))
            assert (sides_told(data), name in bundle.two_sided) == (TWO if is_two_sided else ONE, is_two_sided), name


@pytest.mark.parametrize("game", ["race", "digits", "desk-jogging"])
def test_a_homework_with_an_odd_number_of_sides_puts_nobody_on_anothers_back(game):
    bundle = kit.render("homework", game, class_=ODD, paper="letter", seed=11)
    homework, key = map(sheets_of_paper, bundle.files.values())
    assert [sum(name in sheet for name in PUPILS) for sheet in homework] == [1] * len(homework)
    assert [sum(name in sheet for sheet in homework) for name in PUPILS[1:]] == [1, 1, 1]
    assert bundle.sheets_of_paper == len(homework) + len(key)


def test_a_lessons_plan_gives_each_files_sides_and_sheets():
    bundle = kit.render("lesson", "race", class_=ODD, paper="letter", seed=11, homework=True)
    files = files_of(bundle)
    homework, plan = sheets_of_paper(files["5-homework.pdf"]), pdfs.texts(files["1-for-you.pdf"])[0]
    assert [sum(name in sheet for name in PUPILS) for sheet in homework] == [1] * bundle.as_json()["paper"]["homework"]
    assert "Print at 100%, one-sided." in plan
    assert f"File 5: {len(homework)} of homework, two-sided." in plan


@pytest.mark.parametrize("duplex", [False, True])
def test_a_kits_plan_gives_each_files_sides_and_sheets(duplex):
    files = files_of(kit.render("kit", "race", pupils=3, seed=1, duplex=duplex))
    plan, words = pdfs.text(files["01-print-plan.pdf"]), {ONE: "one-sided", TWO: "two-sided"}
    rows = re.findall(r"(\d\d) \D+ (\d+) (\w+-sided) (\d+)", plan.partition("file by file")[2])
    assert len(rows) == 10
    for number, copies, sides, sheets in rows:
        data = next(data for name, data in files.items() if name.startswith(number))
        assert (sides, int(sheets)) == (words[sides_told(data)], int(copies) * len(sheets_of_paper(data)))
    everything = files["13-all-pupil-pages.pdf"]
    assert f"file 13 once, {words[sides_told(everything)]}" in plan
    assert f"no answers: {len(sheets_of_paper(everything))} sheets" in plan


def test_the_command_names_a_two_sided_file(kitgen):
    assert re.findall(r"\((\d) pages?\)(.*)", kitgen("homework race").out) == [("2", ", to print two-sided"), ("1", "")]


def test_a_kit_made_again_has_no_homework_in_a_language_that_has_left_the_class():
    Path("c.csv").write_text("Name,Language\nAva,pl\nBen,fr")
    folder = kit.kit("race", class_="c.csv", seed=1, parts="homework").folder
    (folder / "09-homework-monday.pdf").write_bytes((folder / "09-homework-pl.pdf").read_bytes())
    Path("c.csv").write_text("Name,Language\nAva,\nBen,fr")
    kit.kit("race", class_="c.csv", seed=1, parts="homework")
    assert sorted(each.stem for each in folder.glob("09-homework-*")) == ["09-homework-fr", "09-homework-monday"]


def test_nothing_of_a_pupils_gives_her_level_away():
    made = kit.render("practice", "race", level="all", pupils=4, seed=1).as_json()["sheets"]
    in_order_of_code = [each["level"] for each in sorted(made, key=lambda each: (len(each["sheet"]), each["sheet"]))]
    assert in_order_of_code not in (sorted(in_order_of_code), sorted(in_order_of_code, reverse=True))
    assert not [each for each in made if each["sheet"].isdigit()]
    names = [next(iter(kit.render("homework", "race", level=level, seed=1).files)) for level in (1, 2, 3)]
    assert (len(set(names)), [name for name in names if "level" in name]) == (3, [])
