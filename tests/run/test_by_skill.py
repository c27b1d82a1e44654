"""--skill, --year and --grade, on the commands that take a game and on worksheets."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import kit
from kit.run.register import MATERIALS
from tests import pdfs
from tests.samples import ROOT

SEVENS = {"make": "7 x (a + b)", "height": 4, "one_roll": True}
SAME = {"paper": "a4", "seed": 3}
LIKE_ADDING = 'like = "add-to-20"\n'


def first(bundle):
    return next(iter(bundle.files.values()))


def her_skill(text, name="ours"):
    path = Path("mine/skills", f"{name}.toml")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def written(ran):
    assert ran.code == 0, ran.err
    return {Path(each["path"]).name: Path(each["path"]).read_bytes() for each in ran.json["files"]}


@pytest.mark.parametrize("material", ["board", "scoresheet", "rules", "example", "practice", "pieces", "homework"])
def test_a_skill_prints_what_its_game_and_rules_print(material):
    by_skill = kit.render(material, skill="times-7", **SAME)
    assert pdfs.text(first(by_skill)) == pdfs.text(first(kit.render(material, "race", **SEVENS, **SAME)))
    assert next(iter(by_skill.files)).startswith(f"times-7-{material}")


def test_every_material_takes_a_skill(kitgen):
    assert [name for name, each in MATERIALS.items() if "skill" not in each.settings] == []
    assert "--skill" in kitgen("lesson --help").out


def test_odds_and_simulate(kitgen):
    assert list(kitgen("odds --skill times-7 --json").json["columns"]) == [str(7 * n) for n in range(2, 13)]
    by_skill, by_rules = kit.simulate(skill="times-7", games=5, seed=1), kit.simulate("race", **SEVENS, games=5, seed=1)
    assert by_skill.as_json() == by_rules.as_json()


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ({"height": 6}, {"height": 6}),
        ({"one_roll": False}, {"one_roll": False}),
        ({"variant": "jump"}, {"jump": True}),
        ({"make": "8 x a"}, {"make": "8 x a"}),
    ],
)
def test_an_option_or_a_variant_beats_the_skill(options, rules):
    wanted = kit.render("board", "race", **SEVENS | rules, **SAME)
    assert pdfs.text(first(kit.render("board", skill="times-7", **options, **SAME))) == pdfs.text(first(wanted))


def test_minutes_beat_the_skills_size():
    (name,) = kit.render("board", skill="times-7", minutes=25, **SAME).files
    assert int(re.fullmatch(r"times-7-board-height-(\d+)\.pdf", name)[1]) > 4


def test_a_skills_rule_gives_way_to_one_that_it_cannot_stand_beside():
    her_skill(LIKE_ADDING + "game = { size = 5 }")
    assert len(kit.board(skill="ours", templates="mine").data["squares"]) == 5
    grid = [[2, 4, 6], [8, 10, 12], [6, 4, 2]]
    assert kit.board(skill="ours", templates="mine", grid=grid).as_json()["squares"] == grid


def test_another_game_takes_just_the_formula():
    made = kit.board("digits", skill="times-7")
    assert {number for row in made.data["squares"] for number in row} == set(range(14, 85, 7))
    assert made.files[0].path.name == "times-7-digits-board.pdf"


def test_a_settings_file_does_not_spoil_a_skills_game():
    rules = '[race]\nheight = 9\nmake = "a"\nhighest = 5\n[digits]\ndice = "six"\n'
    Path("kitgen.toml").write_text(f'year = 3\ngame = "digits"\nplayers = 3\n{rules}')
    assert kit.board(skill="times-7").files[0].path.name == "times-7-board-players-3-year-3.pdf"
    assert kit.board(skill="add-to-20", grade=1).files[0].path.name == "add-to-20-board-grade-1.pdf"
    assert kit.worksheet("times-7", year=4, seed=1).files[0].path.name == "times-7-worksheet-year-4-seed-1.pdf"
    assert "year" not in kit.board().files[0].path.name


def test_a_settings_file_may_name_a_skill_and_change_its_rules():
    Path("kitgen.toml").write_text('skill = "times-7"\n[race]\nheight = 5\n')
    assert kit.board().files[0].path.name == "times-7-board-height-5.pdf"
    assert kit.lesson("race", pupils=2, seed=1).folder.name.startswith("times-7-lesson")


@pytest.mark.parametrize(
    "line",
    [
        "worksheet times-7 --height 6 --no-one-roll --level all",
        "worksheet times-7 make-100 --year 4 --minutes 20 --key sheets",
        "worksheet add-to-20 --grade 1 --faces 1-6 --variant four-in-a-row --pupils 2",
        "practice --skill times-7 --jump",
        "practice digits --skill times-7 --length 4",
    ],
)
def test_the_command_on_a_key_prints_the_same_files(kitgen, line):
    files = written(kitgen(f"{line} --json"))
    key = pdfs.text(next(data for name, data in files.items() if name.endswith("-key.pdf")))
    command = re.search(r"kitgen ((?:worksheet|practice) .*?--no-config)", key)[1]
    assert written(kitgen("", *shlex.split(command), "-o", "again", "--json")) == files


@pytest.mark.parametrize("line", ["--skill times-7 --height 6 --no-one-roll", "digits --skill times-7 --year 4"])
def test_a_kits_settings_make_it_again(kitgen, line):
    ran = kitgen(f"kit {line} --pupils 2 --parts board,practice --json")
    (folder,) = ran.json["folders"]
    again = kitgen("kit --json -o again --config", Path("output", Path(folder).name, "kitgen.toml"))
    assert (Path(again.json["folders"][0]).name, written(again)) == (Path(folder).name, written(ran))


@pytest.mark.parametrize(
    ("option", "typed", "is_read_as"),
    [
        *(("year", typed, "r") for typed in ("R", "r", "Reception", "YR", "year R")),
        *(("year", typed, "3") for typed in (3, "3", "Y3", "y 3", "Year 3", "yr3")),
        *(("grade", typed, "k") for typed in ("K", "k", "kindergarten", "Grade K")),
        *(("grade", typed, "2") for typed in (2, "2nd", "2nd grade", "G2", "Grade 2")),
    ],
)
def test_years_and_grades_as_people_type_them(option, typed, is_read_as):
    (name,) = kit.render("scoresheet", skill="add-to-20", **{option: typed}).files
    assert name == f"add-to-20-scoresheet-{option}-{is_read_as}.pdf"


def test_the_year_chooses_the_rules_and_one_outside_takes_the_nearest():
    her_skill(LIKE_ADDING + 'years = [2, 4]\ngrades = [1, 3]\nyear-4.game.make = "a + b + 100"')

    def lowest_and_notes(**options):
        made = kit.board(skill="ours", templates="mine", **options)
        return min(map(min, made.data["squares"])), [note for note in made.notes if note.option in ("year", "grade")]

    assert [lowest_and_notes(**each) for each in ({}, {"year": 4}, {"grade": 3})] == [(0, []), (100, []), (100, [])]
    assert lowest_and_notes(year=6) == (100, ["ours is not for Year 6. This is for its nearest, Year 4."])
    assert lowest_and_notes(year="R") == (0, ["ours is not for Reception. This is for its nearest, Year 2."])
    assert lowest_and_notes(grade=5) == (100, ["ours is for grades 1 and 3, and not 5. This is for its nearest year."])


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("worksheet", "run kitgen skills"),
        ("worksheet --year 3", "run kitgen skills"),
        ("worksheet race", "kitgen practice race"),
        ("worksheet tmies-7", "times-7"),
        ("worksheet 7 times table", "times-7"),
        ("worksheet times-7 zzzz", "kitgen skills lists them"),
        ("worksheet times-7 --dice six", "belongs to Digits"),
        ("worksheet times-7 --templates lost", "lost"),
        ("worksheet times-7 --year 3 --grade 2", "Keep one"),
        ("worksheet times-7 --year 7", "R, 1, 2, 3, 4, 5 or 6"),
        ("worksheet times-7 --grade R", "K, 1, 2"),
        ("board --year 3", "Add --skill"),
        ("odds race --grade 3", "Add --skill"),
        ("board --skill times-7 --skill make-100", "Only a worksheet"),
        ("board times-7", "kitgen board --skill times-7"),
        ("board desk-jogging --skill make-100", "its own game, Digits Three in a Row"),
        ("simulate", "--skill"),
        ("lesson --skill times-7 --skill make-10", "Only a worksheet"),
    ],
)
def test_a_refusal_is_one_line_with_a_remedy(kitgen, line, complaint):
    ran = kitgen(line)
    assert (ran.code, ran.err.count("\n"), list(Path().iterdir())) == (2, 1, [])
    assert complaint in ran.err


def test_an_example_file_has_its_own_rules():
    with pytest.raises(kit.BadInput, match="--skill"):
        kit.example(ROOT / "templates/examples/race.toml", skill="times-7")


def test_a_published_game_has_no_formula_for_another():
    her_skill(LIKE_ADDING + 'game = { name = "desk-jogging", target = 60 }')
    assert kit.board(skill="ours", templates="mine").files
    with pytest.raises(kit.BadInput, match="ours has no formula to play in Race to the Top"):
        kit.board("race", skill="ours", templates="mine")


def test_every_way_to_name_a_worksheets_skills():
    wanted = dict(kit.render("worksheet", ["times-7", "make-100"], **SAME).files)
    assert list(wanted) == ["times-7-make-100-worksheet-seed-3.pdf", "times-7-make-100-worksheet-seed-3-key.pdf"]
    assert dict(kit.render("worksheet", skill=("Times_7", "make-100", "times-7"), **SAME).files) == wanted
    assert dict(kit.render("worksheet", "times-7", skill="make-100", **SAME).files) == wanted
    made = kit.worksheet("times-7", "make-100", **SAME)
    assert {each.path.name: each.path.read_bytes() for each in made.files} == wanted


def test_a_class_list_is_read_as_for_practice():
    listed = kit.Source("4B.csv", b"Name,House,Level\nAva Moreno,Oak,1\nBen Okafor,Elm,\n")
    worksheet, practice = (
        kit.render(*each, class_=listed) for each in [("worksheet", "times-7"), ("practice", "race")]
    )
    sheets = worksheet.as_json()["sheets"]
    assert [(each["pupil"], each["level"]) for each in sheets] == [("Ava Moreno", 1), ("Ben Okafor", 2)]
    assert [note for note in worksheet.notes if "4B" in note] == [note for note in practice.notes if "4B" in note] != []


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        ('{ name = "rase" }', "Did you mean race"),
        ("{ hieght = 4 }", "hieght"),
        ("{ length = 9 }", "from 3 to 5"),
        ('{ make = "a +" }', "a +"),
        ('{ name = "race", make = "ab + cd" }', "room for two"),
        ('"race"', "must be a table"),
    ],
)
@pytest.mark.parametrize("line", ["worksheet ours", "board --skill ours", "skills"])
def test_a_bad_game_in_her_skill_names_her_file(kitgen, line, game, complaint):
    path = her_skill(f"{LIKE_ADDING}game = {game}")
    ran = kitgen(f"{line} --templates mine")
    assert ran.code == 2
    assert ran.err.startswith(f"{path}: ")
    assert complaint in ran.err


def test_a_skill_that_is_like_another_needs_no_words():
    text = 'like = "times-7"\ngame.height = 5'
    her_skill(text, "Our Sevens")
    for templates in ("mine", [kit.Source("skills/Our Sevens.toml", text.encode())]):
        bundle = kit.render("worksheet", "our-sevens", templates=templates, **SAME)
        assert pdfs.text(first(bundle)).startswith(kit.list_skills("times-7")[0]["title"])


def test_a_skills_words_are_found_copied_and_edited():
    her_skill(LIKE_ADDING)
    found = kit.find_wording("Add within 20", copy=True, templates="mine", lang="en")
    path = Path("mine/en/skills/add-to-20.j2")
    assert path in [each.path for each in found.files]
    path.write_text(path.read_text(encoding="utf-8").replace("Add within 20", "Our sums"), encoding="utf-8")
    assert pdfs.text(first(kit.render("worksheet", "ours", templates="mine"))).startswith("Our sums")
    assert {each["name"] for each in kit.list_skills("our sums", templates="mine")} == {"ours", "add-to-20"}


def test_a_new_skill_may_start_from_the_words_that_init_copied():
    kit.init(templates=True)
    words = Path("templates/en/skills/add-to-20.j2").read_text(encoding="utf-8")
    Path("templates/en/skills/ours.j2").write_text(words.replace("Add within 20", "Our sums"), encoding="utf-8")
    Path("templates/skills").mkdir()
    Path("templates/skills/ours.toml").write_bytes((ROOT / "templates/skills/add-to-20.toml").read_bytes())
    assert pdfs.text(kit.worksheet("ours").files[0].path).startswith("Our sums")
    assert "en/skills/ours.j2" in [each.file for each in kit.find_wording("Our sums", lang="en").phrases]


def test_a_plain_board_loads_no_skill():
    run = "import sys, kit.cli.running as c; c.run(['board']); print([m for m in sys.modules if 'kit.skills' in m])"
    env = {"PYTHONPATH": str(ROOT)}
    assert subprocess.check_output([sys.executable, "-c", run], text=True, env=env).endswith("\n[]\n")


def test_in_a_skills_lesson_folder_another_topic_takes_nothing_from_that_skill(monkeypatch):
    monkeypatch.chdir(kit.lesson(skill="equal-fractions", year=5, pupils=1, seed=1).folder)
    assert kit.lesson().folder.name == "equal-fractions-lesson-day-1-year-5-pupils-1-seed-1"
    assert kit.lesson("digits").folder.name == "digits-lesson-day-1-pupils-1-seed-1"
    assert kit.lesson(skill="percent", day=2).folder.name == "percent-lesson-day-2-pupils-1-seed-1"
