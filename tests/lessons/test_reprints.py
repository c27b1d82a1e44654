"""A reprint is the same sheet. The commands here are read from the pages, and run as they stand."""

import re
import shlex
from pathlib import Path

import pytest

import kit
from kit.materials.codes import Which, code_of, sheet_with
from kit.records.numbers import NUMBERS
from tests import pdfs
from tests.samples import DATA, ROOT

MADE_BY = {
    "02-guide": "guide",
    "03-rule-cards": "rules",
    "04-worked-example": "example",
    "05-board": "board",
    "06-scoresheets": "scoresheet",
    "07-pieces": "pieces",
    "12-example-slides": "example",
}
KITS = {
    "race": ["--level", "3", "--square", "22mm", "--minutes", "5", "--jump", "--title", '2B\'s $5 "Owls"'],
    "digits": ["--level", "all", "--kind", "both-numbers", "--count", "2", "--lang", "es", "--paper", "letter"],
    "desk-jogging": ["--level", "1", "--large-print", "--ink", "bw", "--pace", "9", "--title", "Room 4"],
}


def command_in(path):
    """The whole one. A print plan also names other commands."""
    return shlex.split(re.search(r"kitgen [a-z]+ (?:(?!kitgen ).)*? --no-config", pdfs.text(path))[0])[1:]


def footers_command(material, game, page):
    """A footer gives the game, the flags, the paper, the version and any seed."""
    flags, paper, seed = re.search(r"(?: · (--[^·]*))? · (\w+) · kitgen [\d.]+(?: · \w+ (\d+))?", page).groups()
    paper = {"Carta": "letter"}.get(paper, paper)
    return [material, game, *(flags or "").split(), "--paper", paper, *(["--seed", seed] if seed else [])]


@pytest.fixture
def again(kitgen):
    def run(*arguments):
        ran = kitgen("", *arguments, "--json", "-o", "again")
        assert ran.code == 0, ran.err
        return [Path(file["path"]) for file in ran.json["files"]]

    return run


@pytest.mark.parametrize("game", KITS)
def test_every_page_of_a_kit_can_be_printed_again(game, kitgen, again, monkeypatch):
    Path("private folder").mkdir()
    Path("private folder/my class.csv").write_text("Name,Large print\nAva,yes\nBen,\nCy,\nDev,")
    made = kitgen(f"kit {game} --seed 7 --json --class", "private folder/my class.csv", *KITS[game]).json
    files = {Path(file["path"]).stem: Path(file["path"]).absolute() for file in made["files"]}
    assert not any("private" in pdfs.text(path) for path in files.values())
    monkeypatch.chdir("private folder")
    Path("kitgen.toml").write_text("pupils = 9\nlevel = 1\nduplex = true\n[race]\nheight = 9")

    whole = again(*command_in(files["01-print-plan"]))
    assert [path.read_bytes() for path in whole] == [path.read_bytes() for path in files.values()]

    for sheets, key in (("08-practice", "10-practice-key"), ("09-homework", "11-homework-key")):
        assert list(map(pdfs.texts, again(*command_in(files[key])))) == [
            pdfs.texts(files[sheets]),
            pdfs.texts(files[key]),
        ]
    for code in re.findall(r"Ben · \w+ (\w+)", pdfs.text(files["10-practice-key"])):
        lost, _ = again(*command_in(files["10-practice-key"]), "--only", code)
        assert pdfs.texts(lost) == [page for page in pdfs.texts(files["08-practice"]) if code in page]

    title = KITS[game][KITS[game].index("--title") :] if "--title" in KITS[game] else []
    for name, path in files.items():
        if material := MADE_BY.get(name.removesuffix("-large-print")):
            line = footers_command(material, game, pdfs.texts(path)[0])
            assert pdfs.texts(again(*line, *title, "--no-config")[0]) == pdfs.texts(path), line
        elif name.startswith(("08", "09")):
            again(*footers_command(name[3:].removesuffix("-large-print"), game, pdfs.texts(path)[0]), "--no-config")


@pytest.mark.parametrize(
    "line",
    [
        "board digits --missing 20 --numbers 0-99",
        "example mine.toml --slides",
        "homework race --pupils 2 --level 1",
        "practice race --versions 2",
    ],
)
def test_every_other_key_gives_its_command_too(line, kitgen, again):
    Path("mine.toml").write_bytes((ROOT / "templates/starters/example.toml").read_bytes())
    files = [Path(file["path"]) for file in kitgen(f"{line} --json").json["files"]]
    assert [path.read_bytes() for path in again(*command_in(files[1]))] == [path.read_bytes() for path in files]


def codes(*pupils, **options):
    names = kit.Source("c.txt", "\n".join(pupils).encode())
    made = kit.render("practice", "race", class_=names, kind="add-the-pairs", count=2, seed=1, **options)
    return {sheet["pupil"]: sheet["sheet"] for sheet in made.as_json()["sheets"]}


def test_codes_are_unique_in_a_class_whatever_its_order():
    both = codes("Kai Garcia", "Ava Chen")
    assert both == codes("Ava Chen", "Kai Garcia") == codes("Ava Chen") | codes("Kai Garcia")
    assert both["Ava Chen"] != both["Kai Garcia"]
    assert codes("Kai Garcia", "Ava Chen", only=both["Kai Garcia"]) == {"Kai Garcia": both["Kai Garcia"]}


def test_a_whole_school_has_codes_enough_and_each_leads_back_to_its_sheet():
    sheets = [Which(level, number) for level in (1, 2, 3) for number in (*range(5_000), *NUMBERS[-100:])]
    given = [code_of(each, 7, 2) for each in sheets]
    assert len(set(given)) == len(sheets)
    assert [sheet_with(code.lower(), 7, 2) for code in given] == sheets


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("Jose", "José Núñez"),
        ("jose nunez", "José Núñez"),
        ("Soren", "Søren"),
        ("lucja", "Łucja"),
        ("Zoe", "Zoe"),
        ("Zoë", "Zoë"),
        ("o'neill", "O’Neill"),
    ],
)
def test_only_finds_a_name_typed_without_its_accents(typed, found):
    assert list(codes("José Núñez", "Søren", "Łucja", "Zoë", "Zoe", "O’Neill", only=typed)) == [found]


def test_only_never_picks_between_two():
    with pytest.raises(kit.BadInput, match="could be René or Renè"):
        codes("René", "Renè", only="Rene")


def test_settings_from_another_version_say_so():
    def notes(config):
        return " ".join(kit.render("board", config=config).notes)

    assert f"stored by kitgen 1.0.0, and this is {kit.__version__}" in notes(DATA / "stored/1.0.0/kit/kitgen.toml")
    stored = kit.kit("digits", pupils=1).folder / "kitgen.toml"
    assert "stored by" not in notes(stored)
    stored.write_text(stored.read_text().replace(kit.__version__, "7.0.0"))
    assert "stored by kitgen 7.0.0" in notes(stored)
