"""Which week a lesson belongs to, and what starting one writes."""

import re
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

import kit
from tests import pdfs
from tests.lessons.classes import HEADINGS, commands_in, files_of, levels_in, pdfs_in, record_of, type_in
from tests.records.teacher import Sheet, class_list, handouts, lesson, marks
from tests.samples import DATA

EDITED = DATA / "records" / "edited"


@pytest.fixture
def first():
    return lesson("race", class_list("Ava", "Ben", "Cy"), seed=7)


def scored(made, *days):
    """The first week's record, with each day's scores for Ava, Ben and Cy."""
    with Sheet(made["record"]["path"]) as sheet:
        for day, scores in enumerate(days, 1):
            sheet.fill(f"Day {day}", dict(zip(("Ava", "Ben", "Cy"), scores, strict=True)))
    return made["record"]["path"]


def plan_of(made):
    return pdfs.text(made["files"][0]["path"])


def test_a_teacher_types_the_scores_and_tomorrows_sheets_follow_them(kitgen, monkeypatch):
    Path("school.csv").write_text("Name,Class,Language,Carer\nAva,4B,es,Rosa\nBen,4B,,\nCy,4B,,\nDi,4B,,\nEd,4C,,")
    first = kit.lesson("race", class_="school.csv", group="4B", paper="letter", height=4)
    monkeypatch.chdir(first.folder)
    rows = list(Sheet("class-record.xlsx").sheet.values)
    assert list(rows[0][:9]) == HEADINGS
    assert [row[:4] for row in rows[1:3]] == [("Ava", 2, None, "es"), ("Ben", 2, None, None)]
    assert not re.search("Rosa|Ed", repr(rows))
    type_in("class-record.xlsx", {"E2": 3, "E3": 1, "E4": 2, "E5": "absent", "F2": 3, "F4": 0})

    ran = kitgen("", *commands_in("1-for-you.pdf")[-1], "--json")
    assert (ran.json["day"], ran.json["seed"]) == (2, first.seed)
    assert levels_in(ran.json["sheets"]) == levels_in(ran.json["tickets"]) == {"Ava": 2, "Ben": 1, "Cy": 2, "Di": 2}
    assert ran.json["record"] == {"path": "class-record.xlsx", "column": "Day 2"}
    assert not list(Path("output").rglob("*.xlsx"))

    ran = kitgen("lesson race --day 3 --class class-record.xlsx --json")
    assert ran.json["moved"] == [{"pupil": "Ava", "from": 2, "to": 3}, {"pupil": "Cy", "from": 2, "to": 1}]
    assert "Ava from 2 to 3, Cy from 2 to 1. This is a rule of thumb" in ran.err
    plan, checklist, *_ = pdfs.texts(ran.json["files"][0]["path"])
    assert "rule of thumb. Up to level 3: Ava. Down to level 1: Cy." in plan
    assert re.search(r"Ava \w+ · 3 ↑", checklist)
    assert "--height 4" in plan


def test_the_next_game_starts_where_the_last_ended_and_has_scores_of_its_own(first):
    race = scored(first, *[(3, 0, 2)] * 4, (3, 2, 3))
    hers = Path(race).read_bytes()
    digits = lesson("digits", race)
    assert levels_in(digits["sheets"]) == {"Ava": 3, "Ben": 1, "Cy": 2}
    assert (digits["record"]["column"], digits["seed"] != 7, Path(race).read_bytes()) == ("Week 2 Day 1", True, hers)
    assert "under “Week 2 Day 1” in class-record.xlsx" in plan_of(digits)
    record = marks(digits, {"Ava": 1, "Ben": 3, "Cy": 3})
    second = lesson("digits", record, day=2)
    assert (second["seed"], levels_in(second["sheets"])) == (digits["seed"], {"Ava": 2, "Ben": 1, "Cy": 2})
    assert Sheet(record).cell("Ava", "Day 1").value == 3
    with pytest.raises(kit.BadInput, match=r"no week of Digits .* the record that day 1 wrote"):
        lesson("digits", race, day=2)


def test_later_edits_never_change_a_week_that_is_written_down(first):
    race = scored(first, (3, 0, 2), (3, 2, 2))
    before, digits = handouts(lesson("race", race, day=3)), lesson("digits", race)
    with Sheet(record := digits["record"]["path"]) as sheet:
        sheet.fill("Day 1", {"Ava": 0, "Ben": 3})
        sheet.fill("Level", {"Cy": 3})
        sheet.fill("Fixed level", {"Ben": 3})
    assert handouts(lesson("race", record, day=3)) == before
    again = lesson("digits", record)
    assert levels_in(again["sheets"]) == {"Ava": 3, "Ben": 3, "Cy": 2}
    assert "Row 4: Level is only where a pupil's first week started" in " ".join(again["notes"])
    with pytest.raises(kit.BadInput, match="is finished"):
        lesson("race", record)


def test_a_fixed_level_holds_until_it_is_cleared(first):
    with Sheet(record := scored(first, (3, 0, 2), (3, 0, 2))) as sheet:
        sheet.fill("Fixed level", {"Ava": "support", "Ben": 3})
    assert levels_in(lesson("race", record, day=3)["sheets"]) == {"Ava": 1, "Ben": 3, "Cy": 2}
    with Sheet(record) as sheet:
        sheet.fill("Fixed level", {"Ava": None})
    assert levels_in(lesson("race", record, day=3)["sheets"]) == {"Ava": 3, "Ben": 3, "Cy": 2}


def test_the_level_that_the_class_was_given_is_kept_for_joiners_too():
    with Sheet(record := lesson("race", class_list("Ava"), level=1)["record"]["path"]) as sheet:
        sheet.add("Ben")
    assert levels_in(lesson("race", record, day=2)["sheets"]) == {"Ava": 1, "Ben": 1}
    with Sheet(record := lesson("digits", record)["record"]["path"]) as sheet:
        sheet.add("Cy")
    assert levels_in(lesson("digits", record, day=2)["sheets"]) == {"Ava": 1, "Ben": 1, "Cy": 1}


@pytest.mark.parametrize("command", ["lesson", "unit"])
def test_a_finished_week_stops_and_offers_its_seed_or_a_new_week(kitgen, first, command):
    record = scored(first, *[(2, 2, 2)] * 5)
    ran = kitgen(f"{command} race --class", record)
    assert (ran.code, bool(re.search("is finished.*--seed 7.*--new-week", ran.err))) == (2, True)
    assert not [
        each for each in kitgen(f"{command} race --seed 7 --json --class", record).json["files"] if not each["pages"]
    ]
    (new,) = [
        each for each in kitgen(f"{command} race --new-week --json --class", record).json["files"] if not each["pages"]
    ]
    assert lesson("race", new["path"], day=2)["record"]["column"] == "Week 2 Day 2"
    assert lesson("race", new["path"], day=2, seed=7)["record"]["column"] == "Day 2"


@pytest.mark.parametrize(("days", "stops"), [(21, False), (22, True)])
def test_an_old_week_stops_too(kitgen, first, days, stops):
    with Sheet(record := first["record"]["path"]) as sheet:
        sheet.sheet["J1"] = sheet.sheet["J1"].value.replace(str(date.today()), str(date.today() - timedelta(days)))
    ran = kitgen("lesson race --day 2 --class", record)
    assert (ran.code == 2, "over three weeks ago" in ran.err and "--seed 7" in ran.err) == (stops, stops)


def test_a_seed_never_changes_a_week(first):
    record = scored(first, (0, 0, 0))
    with pytest.raises(kit.BadInput, match="no week of Race to the Top with the seed 8"):
        lesson("race", record, day=2, seed=8)
    assert lesson("race", record, seed=8)["record"]["column"] == "Week 2 Day 1"


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("race", {"height": 8, "share": 2, "lang": "es", "homework": True}),
        ("race", {"height": [2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2], "one_roll": False, "title": '2B\'s "Owls"'}),
        ("digits", {"variant": "six-sided", "paper": "letter", "ink": "bw"}),
        ("desk-jogging", {"minutes": 6, "pace": 7.5, "players": 3}),
    ],
)
def test_later_days_take_the_weeks_options(game, options):
    record = lesson(game, class_list("Ava", "Ben", "Cy"), **options)["record"]["path"]
    Path("kitgen.toml").write_text("paper = 'a4'\n[digits]\ndice = 'tens-ones'" if game == "digits" else "")
    bare, told = (kit.lesson(game, class_=record, day=2, output=str(n), **each) for n, each in enumerate([{}, options]))
    assert pdfs_in(bare.folder) == pdfs_in(told.folder)


def test_other_options_beat_the_weeks_and_need_new_game_sheets(kitgen):
    record = lesson("race", class_list("Ava", "Ben"), height=8, homework=True)["record"]["path"]
    assert lesson("race", record, day=2)["same_game_sheets_as"] == 1
    made = lesson("race", record, day=2, height=5, homework=False)
    assert (made["same_game_sheets_as"], "homework" in made) == (None, False)
    assert "--height 5" in pdfs.text(made["files"][1]["path"])
    shutil.copy(record, ".")
    again = kitgen("", *commands_in(made["files"][0]["path"])[0], "--json", "-o", "again").json
    assert pdfs_in(again["folders"][0]) == pdfs_in(made["folders"][0])


def test_in_last_weeks_folder_its_settings_pick_no_week(first, monkeypatch):
    scored(first, *[(2, 2, 2)] * 5)
    monkeypatch.chdir(first["folders"][0])
    for game, options in (("digits", {}), ("race", {"new_week": True})):
        made = lesson(game, "class-record.xlsx", **options)
        assert made["seed"] != 7
        assert lesson(game, made["record"]["path"], day=2)["seed"] == made["seed"]


def test_a_started_week_is_made_again_from_its_new_record(kitgen, first, monkeypatch):
    shutil.copy(scored(first, (0, 3, 2)), "4B.xlsx")
    folder = kit.unit("race", class_="4B.xlsx", new_week=True).folder.resolve()
    monkeypatch.chdir(folder)
    for line in (commands_in("day-2/1-for-you.pdf")[0], ["lesson", "--config", "day-2/kitgen.toml"]):
        again = kitgen("", *line, "--json", "-o", folder.parent / "again").json
        assert pdfs_in(again["folders"][0]) == pdfs_in("day-2")
        assert again["record"]["column"] == "Week 2 Day 2"


def test_day_1_made_again_with_a_joiner_has_one_record(first):
    again = lesson("race", class_list("Ava", "Ben", "Cy", "Di"), seed=7)
    assert [str(each) for each in Path("output").rglob("*.xlsx")] == [again["record"]["path"]]
    assert Sheet(again["record"]["path"]).cell("Di", "Level").value == 2


def test_a_record_with_scores_is_never_replaced_and_the_plan_names_the_one_to_use(first):
    hers = Path(scored(first, (0, 3, 2)))
    typed = hers.read_bytes()
    assert lesson("race", "class.csv", seed=7)["record"]["path"] == str(hers)
    assert list(hers.parent.glob("*.xlsx")) == [hers]
    again = lesson("race", class_list("Ava", "Ben", "Cy", "Di"), seed=7)
    assert (again["record"]["path"], hers.read_bytes()) == (str(hers.with_name("class-record-2.xlsx")), typed)
    assert "--class class-record-2.xlsx" in plan_of(again)
    assert levels_in(lesson("race", again["record"]["path"], day=2)["sheets"]) == {"Ava": 1, "Ben": 2, "Cy": 2, "Di": 2}


def test_a_name_corrected_in_the_list_doubles_nobody_and_is_told(first):
    hers = scored(first, (0, 3, 2))
    assert "differ" not in " ".join(lesson("race", "class.csv", seed=7)["notes"])
    again = lesson("race", class_list("Eva", "Ben", "Cy"), seed=7)
    assert (again["record"]["path"], "make your changes there" in " ".join(again["notes"])) == (hers, True)


def test_a_new_level_for_the_class_leaves_a_joiners_last_week_alone(first):
    with Sheet(record := first["record"]["path"]) as sheet:
        sheet.add("Di")
        sheet.fill("Day 1", {"Di": 2})
        sheet.add("Ed")
    assert levels_in(lesson("digits", record, level=1)["sheets"]) == {"Ava": 2, "Ben": 2, "Cy": 2, "Di": 2, "Ed": 1}


def test_she_is_told_what_will_not_follow_on(first):
    assert "give --class the record" in " ".join(lesson("race", "class.csv", day=2)["notes"])
    assert "Give --height on later days" in " ".join(lesson("race", first["record"]["path"], height=8)["notes"])
    migrated = lesson("digits", EDITED / "race-week-record.xlsx", new_week=True)["record"]["path"]
    with pytest.raises(kit.BadInput, match="If week 1 was of this game, add --seed 7"):
        lesson("race", migrated, day=3)


def test_the_file_that_she_gave_is_never_replaced(first):
    second = Path(lesson("race", first["record"]["path"], new_week=True, seed=8)["record"]["path"])
    given = second.read_bytes()
    third = lesson("race", second, new_week=True, seed=8)["record"]
    assert third == {"path": str(second.with_name("class-record-2.xlsx")), "column": "Week 3 Day 1"}
    assert second.read_bytes() == given


def test_a_day_with_no_scores_at_all_is_told(first):
    assert 'no scores under "Day 1"' in " ".join(lesson("race", first["record"]["path"], day=2)["notes"])
    assert "no scores" not in " ".join(lesson("race", scored(first, (None, 2, None)), day=2)["notes"])


def test_a_day_that_has_its_scores_is_made_again_with_a_word_on_new_weeks(first):
    record = scored(first, (2, 2, 2))
    assert ["add --new-week" in " ".join(lesson("race", record, day=day)["notes"]) for day in (1, 2)] == [True, False]


def test_no_class_list_has_no_record():
    assert kit.render("lesson", "race", pupils=2).as_json()["record"] is None


def test_her_own_list_of_scores_is_this_week_and_with_another_seed_or_none_gets_a_note():
    assert "The record's seed is 8" in " ".join(lesson("race", EDITED / "drift-after.csv", day=5, seed=1)["notes"])
    bundle = kit.render("lesson", "digits", class_=record_of({"Ava": (1, [])}))
    assert f"The record has no seed. Give --seed {bundle.seed} on each day" in " ".join(bundle.notes)
    assert "class-record.xlsx" not in files_of(bundle)


@pytest.mark.parametrize(
    ("beside", "line", "column"),
    [
        (None, "digits", None),
        (None, "race --day 5", None),
        (None, "race --day 2 --seed 8", None),
        (None, "race --day 2 --seed 7", "Day 2"),
        (None, "race --new-week", "Week 2 Day 1"),
        ('game = "race"\nseed = 7', "digits", "Week 2 Day 1"),
        ('game = "race"\nseed = 7', "digits --seed 7", "Week 2 Day 1"),
        ('game = "race"\nseed = 7', "race", None),
        ('game = "race"\nseed = 9', "digits", None),
    ],
)
def test_whose_week_a_record_of_format_1_is(kitgen, beside, line, column):
    Path("old").mkdir()
    record = shutil.copy(EDITED / "race-week-record.xlsx", "old")
    if beside:
        Path("old/kitgen.toml").write_text(beside)
    ran = kitgen(f"lesson {line} --json --class {record}")
    if column:
        assert ran.json["record"]["column"] == column
    else:
        assert (ran.code, "--seed 7" in ran.err, "--new-week" in ran.err) == (2, True, True)


def test_format_1_takes_its_options_from_the_settings_beside_it():
    Path("old").mkdir()
    record = shutil.copy(EDITED / "heading-day-1-mon.xlsx", "old")
    Path("old/kitgen.toml").write_text('game = "race"\nseed = 7\n[race]\nheight = 8')
    for day in (1, 2):
        made = lesson("race", record, day=day)
        assert (made["seed"], "--height 8" in pdfs.text(made["files"][1]["path"])) == (7, True)
    later = lesson("digits", record)["record"]["path"]
    assert handouts(lesson("race", later, day=2)) == handouts(made)


SEVENS = "7 x (a + b)"


def test_a_formulas_week_goes_on_with_that_formula_and_its_other_options():
    first = lesson("race", class_list("Ava", "Ben", "Cy"), make=SEVENS, faces="1-5", seed=7)
    second = lesson("race", scored(first, (3, 0, 2)), make="7*(A+B)", day=2)
    assert (second["seed"], second["moved"]) == (7, [{"pupil": "Ben", "from": 2, "to": 1}])
    assert f'--faces 1-5 --make "{SEVENS}"' in plan_of(second)


@pytest.mark.parametrize(
    ("begun", "asked", "told"),
    [
        (SEVENS, None, f'no week of Race to the Top. .* For week 1, add --make "{re.escape(SEVENS)}"'),
        (SEVENS, "a - b", f'with the formula a - b. .* For week 1, add --make "{re.escape(SEVENS)}"'),
        (None, SEVENS, "For week 1, leave out --make"),
    ],
)
def test_a_game_is_another_topic_with_each_formula(begun, asked, told):
    record = scored(lesson("race", class_list("Ava", "Ben", "Cy"), make=begun, seed=7), (3, 0, 2))
    with pytest.raises(kit.BadInput, match=told):
        lesson("race", record, make=asked, day=2)
    assert lesson("race", record, make=asked)["record"]["column"] == "Week 2 Day 1"


def test_a_skills_week_goes_on_in_the_game_and_the_formula_that_it_began_with():
    first = lesson("digits", class_list("Ava", "Ben", "Cy"), skill="times-7", make="7 x a", length=4, year=4, seed=7)
    record = scored(first, (3, 0, 2))
    plan = plan_of(lesson(None, record, skill="times-7", day=2))
    assert all(each in plan for each in ("kitgen lesson digits --skill times-7", '--make "7 x a"', "--length 4"))
    assert "File 2" in plan_of(lesson(None, record, skill="times-7", day=2, length=3))
    with pytest.raises(kit.BadInput, match=r"Week 1 of times-7 is played in Digits Three in a Row\. Name digits"):
        lesson("race", record, skill="times-7", day=2)
    with pytest.raises(kit.BadInput, match="has no week of times-8"):
        lesson(None, record, skill="times-8", day=2)
