"""`kitgen skills`."""

import tomllib
from pathlib import Path

import pytest

import kit
from tests.samples import ROOT

NAMES = sorted(path.stem for path in (ROOT / "templates/skills").glob("[!_]*.toml"))


def names(*words, **options):
    return [each["name"] for each in kit.list_skills(*words, **options)]


def test_every_skill_is_listed_once_under_its_first_year(kitgen):
    lines = kitgen("skills").out.splitlines()
    assert sorted(line.split()[0] for line in lines[1:] if line.startswith("  ")) == NAMES
    headings = [line for line in lines[:-1] if line[:1].isalpha()]
    assert headings == ["Reception", *(f"Year {year}" for year in range(1, 7))]
    assert lines.index("Year 4") < [line.split()[:1] for line in lines].index(["times-7"]) < lines.index("Year 5")


def test_the_teaching_order_has_just_the_skills():
    assert sorted(tomllib.loads((ROOT / "templates/skills.toml").read_text(encoding="utf-8"))["order"]) == NAMES


def test_the_json(kitgen):
    listed = {each["name"]: each for each in kitgen("skills --json").json["skills"]}
    assert list(listed["make-10"]) == ["name", "title", "years", "grades", "standards", "game", "rules"]
    assert (listed["make-10"]["years"], listed["make-10"]["grades"][0]) == (["R", 1], "K")
    sevens = listed["times-7"]
    assert (sevens["game"], sevens["rules"]) == ("race", {"make": "7 x (a + b)", "height": 4, "one-roll": True})


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("add within 20", "add-to-20"),
        ("Adding within twenty", "add-to-20"),
        ("number bonds", "make-10"),
        ("NUMBER-BOND", "make-10"),
        ("number bonds to 100", "make-100"),
        ("equivalent fractions", "equal-fractions"),
        ("equivelant fractons", "equal-fractions"),
        ("7 times table", "times-7"),
        ("seven times tables", "times-7"),
        ("×7", "times-7"),
        ("multiplication facts", "times-tables"),
        ("mutliplication facts", "times-tables"),
        ("add within 1,000", "add-to-1000"),
        ("fracciones equivalentes", "equal-fractions"),
        ("numeros negativos", "negative-numbers"),
    ],
)
def test_a_teachers_words_find_the_skill_first(words, best):
    assert names(words)[0] == best


def test_each_skills_name_and_title_find_it_first():
    for each in kit.list_skills():
        assert (names(each["name"])[0], names(each["title"])[0]) == (each["name"], each["name"])


def test_regrouping_finds_adding_and_subtracting_and_a_number_is_never_a_slip():
    assert {"add-to-100", "subtract-to-100", "add-to-1000", "subtract-to-1000"} <= set(names("regrouping"))
    assert names("13 times table") == []


@pytest.mark.parametrize("code", ["2.NBT.B.5", "2.nbt.5", "CCSS.MATH.CONTENT.2.NBT.B.5", "2nbt5", "2 NBT B 5"])
def test_a_code_however_it_is_typed(code):
    wanted = [each["name"] for each in kit.list_skills() if "2.NBT.B.5" in each["standards"]]
    assert "add-to-100" in wanted
    assert names(code) == names(standard=code) == wanted


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("3nf-2", "3NF-2"),
        ("3.NF.2", "3.NF.A.2"),
        ("3NF", "3NF-"),
        ("3.nf", "3.NF."),
        ("k.cc", "K.CC."),
        ("4.NF.B.3a", "4.NF.B.3"),
    ],
)
def test_the_start_of_a_code_keeps_to_its_own_country(typed, start):
    wanted = [each["name"] for each in kit.list_skills() if any(code.startswith(start) for code in each["standards"])]
    assert names(typed) == wanted != []


def test_years_grades_codes_and_words_together():
    everything = kit.list_skills()
    assert set(names(year="Reception")) == {each["name"] for each in everything if "R" in each["years"]}
    assert set(names(grade=3)) == {each["name"] for each in everything if 3 in each["grades"]}
    assert names("year 3 fractions") == names("fractions", year=3) != names("fractions")
    assert names("equivalent 4.NF") == names("equivalent", standard="4.NF")
    assert "equal-fractions" in names("equivalent 4.NF")


def test_the_rules_are_those_of_the_year():
    makes = [kit.list_skills("add-fractions", year=year)[0]["rules"]["make"] for year in (3, 4)]
    assert makes == ["a/12 + b/12", "a/4 + b/4"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("long division", 'No skill matches "long division". The nearest are '),
        ("2.NBT.B.99", "The nearest are "),
        ("3.G.A.2", 'No skill matches "3.G.A.2". kitgen skills lists them.'),
        ("zzzz", "kitgen skills lists them."),
        ("times-7 --year 1", "No skill matches all of that. The nearest is times-7."),
    ],
)
def test_no_match_says_so(kitgen, line, said):
    ran = kitgen(f"skills {line}")
    assert (ran.code, ran.out.count("\n")) == (0, 1)
    assert said in ran.out
    assert kitgen(f"skills {line} --json").json["skills"] == []


@pytest.mark.parametrize(("name", "nearest"), [("number-bonds", "make-10"), ("tmes7", "times-7"), ("3NF-2", "times-")])
def test_an_unknown_name_gets_the_nearest(name, nearest):
    with pytest.raises(kit.BadInput, match=f"The nearest (is|are) {nearest}"):
        kit.render("worksheet", name)


@pytest.mark.parametrize(
    "options",
    [{"words": 7}, {"words": "a" * 201}, {"year": 7}, {"year": 1, "grade": 1}, {"lang": "xx"}, {"standard": 2}],
)
def test_bad_input(options):
    with pytest.raises(kit.BadInput):
        kit.list_skills(**options)


def test_her_own_skills_and_her_settings_language():
    Path("mine/skills").mkdir(parents=True)
    Path("mine/skills/ours.toml").write_text('like = "times-7"\nyears = [6]\nstandards = ["AC9M6N01"]')
    Path("kitgen.toml").write_text('templates = "mine"\nlang = "es"\nyear = 1')
    last = kit.list_skills()[-1]
    assert (last["name"], last["years"]) == ("ours", [6])
    assert "tabla del 7" in last["title"].lower()
    assert names("ac9m6") == ["ours"]
