"""Worksheets that a teacher composed, and worksheets as slides."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import kit
from tests import pdfs
from tests.skills.arithmetic import checked, numbers_in

MANUAL = (Path(kit.__file__).parent.parent / "docs" / "worksheets.md").read_text(encoding="utf-8")
SHEET = re.search("```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


def made(text, **options):
    return kit.render("worksheet", kit.Source("Friday.toml", text.encode()), **{"seed": 1, "paper": "a4", **options})


def hers(*problems):
    return "[[run]]\nproblems = [\n" + "".join(f"  {json.dumps(each)},\n" for each in problems) + "]\n"


def saved(bundle, which=0):
    Path("made.pdf").write_bytes([*bundle.files.values()][which])
    return "made.pdf"


def words_of(bundle, which=0):
    return " ".join(pdfs.text(saved(bundle, which)).split())


ANSWERS = {
    "7 x ? = 56": 8,
    "7X_=56": 8,
    "[] * 7 = 56": 8,
    "56 : □ = 7": 8,
    "45 + 38": 83,
    "45 + 38 =": 83,
    "56 / 7": 8,
    "3/4 ? 2/3": ">",
    "0.5 _ ½": "=",
    "? - 0.5 = 1,25": "1.75",
    "1.50 + 2.30": "3.80",
    "17 ÷ 5 = ? r ?": [3, 2],
    "? ÷ 5 = 3 R 2": 17,
    "17 ÷ 5": "3.4",
    "25% OF 80": 20,
    "?% of 80 = 20": 25,
    "25% + 30%": "55%",
    "473 to nearest 10": 470,
    "Round 4.56 to the nearest tenth": "4.6",
    "1/4 + 1/4": "2/4",
    "1/2 + 1/3": "5/6",
    "2½ + ¾": "3 1/4",
    "1/2 / 1/4": 2,
    "?/8 = 3/4": 6,
    "7/4 = ?": "1 3/4",
    "3 − 5": -2,
    "8 + 5 = 10 + ? = ?": [3, 13],
    "1,000,000 - 1 000": 999_000,
}


def test_her_problems_are_solved_however_she_types_them():
    (sheet,) = checked(made(hers(*ANSWERS)))
    assert {typed: each["value"] for typed, each in zip(ANSWERS, sheet, strict=True)} == ANSWERS


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2 + 2 = 5", "is false"),
        ("2 + 2 = 4", "Put ? in place"),
        ("0 x ? = 0", "no single answer"),
        ("? < 5", "no single answer"),
        ("? + ? = 10", "no single answer"),
        ("? to nearest 10 = 470", "no single answer"),
        ("0 x ? = 5", "No number makes"),
        ("? ÷ 5 = 3 r 7", "No number makes"),
        ("?/4 = 1/3", "No whole number"),
        ("5 ÷ 0", "divides by zero"),
        ("1,000 + 1", "could be 1000 or 1"),
        ("45 + ?", "Add ="),
        ("45", "nothing to work out"),
        ("3 ? 4 = 12", "in place of a sign"),
        ("seven x 8", '"seven"'),
        ("45 + + 3", "A number belongs there"),
        ("1/2/3", "Write ÷"),
        ("[2 + 3] x 4", "round brackets"),
        ("99999 x 99999", "smaller numbers"),
        ("1 + " * 20 + "1", "too long"),
        (45, "text in quotes"),
    ],
)
def test_a_bad_one_is_an_error_with_its_line(typed, said):
    with pytest.raises(kit.BadInput) as raised:
        made(f"# {typed}\n" + hers("1 + 1") + hers("2 + 1", typed))
    assert str(raised.value).startswith(f"Friday.toml, line {7 if typed == 45 else 9}: ")
    assert said in str(raised.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "has no runs"),
        ('[run]\nskill = "add-to-20"', "has no runs"),
        ('\ntitel = "A"', "line 2: .*title"),
        ('[[run]]\ninstruction = "A"', "line 1: A run needs just one"),
        ('[[run]]\n\nskill = "add-to-twenty"', "line 3: There is no skill"),
        ('[[run]]\nskill = "add-to-20"\ncount = 0', "line 3: "),
        ('[[run]]\nskill = "add-to-20"\nkind = "sums"', "line 3: There is no kind"),
        ('[[run]]\nskill = "add-to-20"\nregroup = "all"', "line 3: .*does not go with"),
        ('[[run]]\nmake = "a x b"\nregroup = "all"', "line 3: .*means nothing"),
        ('[[run]]\nproblems = """\n1 + 1\n\n1 + 1 = 3\n"""', "line 5: .*is false"),
        ('[[run]]\ncolumns = true\nproblems = [\n"12 + 34",\n"12 + ? = 46"]', "line 5: .*cannot be set in columns"),
        ('[[run]]\nproblems = [{ problem = "1 + 1", unit = "cats" }]', "line 2: .*Add the story"),
        ('[[run]]\nmake = "a + b"\ncount = 150\n' * 2, "more than 200 problems"),
    ],
)
def test_so_is_any_other_slip(text, said):
    with pytest.raises(kit.BadInput, match=f"^Friday.toml.*{said}"):
        made(text)


def test_whatever_she_types_is_solved_rightly_or_refused():
    rng, solved = Random(1), 0
    numbers = ["?", "0", "1", "7", "12", "0.5", "1/2", "3/4", "2 1/4", "?/8", "25%", "-3", "(2 + 3)"]
    for _ in range(150):
        one, other, result = rng.choices(numbers, k=3)
        typed = f"{one} {rng.choice(['+', '-', 'x', '÷', 'of'])} {other} {rng.choice(['', '=', '?', '= ?'])}"
        try:
            ((problem,),) = checked(made(hers(typed + f" {result}" * typed.endswith((" =", " ?")))))
        except kit.BadInput as error:
            assert str(error).startswith("Friday.toml, line 3: ")
        else:
            solved += bool(problem["sentence"])
    assert solved > 30


def test_the_manuals_sheet_is_right_and_tidy():
    bundle = made(SHEET)
    assert [len(each) for each in checked(bundle)] == [18]
    pdfs.check_geometry(saved(bundle), most_pages=2)


def test_hers_are_on_every_version_and_the_others_differ_and_keep_clear_of_them():
    run = '[[run]]\nskill = "add-to-20"\nkind = "work-out"\ncount = 6\n'
    sheets = checked(made(run + hers("9 + 8", "? + 7 = 15", "6 + 7 ? 14"), versions=12))
    assert {tuple(each["sentence"] for each in sheet[6:]) for sheet in sheets} == {
        ("9 + 8 = ?", "? + 7 = 15", "6 + 7 ? 14")
    }
    facts = [[tuple(sorted(numbers_in(each))) for each in sheet[:6]] for sheet in sheets]
    assert len({*map(tuple, facts)}) == 12
    assert {each for sheet in facts for each in sheet}.isdisjoint({(8, 9, 17), (7, 8, 15)})


def test_her_words_stay_text():
    words = "<b>{{ 7 * 7 }}</b> & 1/2"
    story = f'[{{ problem = "2 x 3", story = "S {words}", unit = "<i>{{{{ u }}}}" }}]'
    bundle = made(f'title = "T {words}"\naim = "A {words}"\n[[run]]\ninstruction = "I {words}"\nproblems = {story}')
    assert [each for each in "TAIS" if f"{each} {words}" not in words_of(bundle)] == []
    assert "6 <i>{{ u }}" in words_of(bundle, 1)


def test_text_that_no_font_has_gets_a_note():
    (note,) = made('[[run]]\nproblems = [{ problem = "2 x 3", story = "Count \U00013000." }]').notes
    assert "Friday.toml" in note
    assert "U+13000" in note


@pytest.mark.parametrize("options", [{}, {"large_print": True}])
def test_a_long_sheet_takes_more_pages_and_loses_nothing(options):
    bundle = made(hers(*(f"{each} + 1" for each in range(300, 420))), **options)
    assert next(iter(bundle.pages.values())) > 1
    assert re.findall(r"(\d{3}) \+ 1", words_of(bundle)) == [*map(str, range(300, 420))]


def test_its_files_are_named_after_hers_which_is_kept():
    Path("sums.toml").write_text(SHEET, encoding="utf-8")
    files = kit.worksheet("sums.toml", seed=3, paper="a4").files
    assert [each.path.name for each in files] == ["sums-worksheet-seed-3.pdf", "sums-worksheet-seed-3-key.pdf"]
    assert "kitgen worksheet sums.toml --paper a4 --seed 3 --no-config" in pdfs.text(files[1].path)
    Path("sums.toml").rename("sums.pdf")
    with pytest.raises(kit.KitgenError):
        kit.worksheet(Path("sums.pdf"), output="sums.pdf")
    assert Path("sums.pdf").read_text(encoding="utf-8") == SHEET


@pytest.mark.parametrize("options", [{"count": 4}, {"make": "a + b"}, {"skill": "add-to-20"}])
def test_an_option_that_the_file_settles_is_refused(options):
    with pytest.raises(kit.BadInput, match=r"Friday\.toml"):
        made(SHEET, **options)


@pytest.mark.parametrize(
    ("subject", "options"),
    [("add-to-20", {}), (None, {"make": "abc - def"}), (kit.Source("a.toml", SHEET.encode()), {})],
    ids=["skill", "formula", "file"],
)
def test_slides_have_the_sheets_problems_and_use_no_paper(subject, options):
    sheet, slides = (kit.render("worksheet", subject, seed=1, slides=each, **options) for each in (False, True))
    (problems,) = checked(slides)
    assert [problems] == checked(sheet)
    assert [*slides.pages.values()] == [1 + 2 * len(problems), 1]
    assert slides.sheets_of_paper == 0


@pytest.mark.parametrize("kind", ["true-or-false", "put-right"])
def test_what_a_slip_means_is_in_the_key_and_on_no_slide(kind):
    slides = kit.render("worksheet", "times-7", kind=[kind], count=4, slides=True, seed=1)
    (problems,) = checked(slides)
    slips = [each["answer"].split(". ", 1)[1] for each in problems if each["value"] is not True]
    shown, key = words_of(slides), words_of(slides, 1)
    assert slips
    assert [(each[:25] in shown, each[:25] in key) for each in slips] == [(False, True)] * len(slips)
    assert shown.count("False:") == sum(each["value"] is False for each in problems)
    assert "--only" not in key


def test_each_slide_comes_before_its_answer():
    story = '[[run]]\nproblems = [{ problem = "23 x 4", story = "Some pens.", unit = "pens" }]'
    pages = pdfs.texts(saved(made(hers("45 + 38") + story, slides=True, pupils=30)))
    assert [("83" in each, "92" in each) for each in pages] == [(0, 0), (1, 0), (0, 0), (0, 1)]
