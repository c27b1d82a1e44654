"""A unit is five lessons that follow on."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import kit
from kit.games import find_game
from kit.teaching.week import Unfit, days_of
from tests import pdfs
from tests.lessons.classes import class_of, commands_in, files_of, names, pdfs_in, record_of
from tests.samples import GAMES

# Two dice have so few sums that Race's week asks for more of these than there are.
USED_UP_BY_HOMEWORK = {"add-two-dice", "use-a-double", "finish-the-ways", "how-many-ways", "more-ways"}


@pytest.mark.parametrize(("game", "day"), list(zip(GAMES, (5, 3, 2), strict=True)))
def test_a_lesson_is_that_day_of_the_unit(game, day):
    options = {"class_": class_of(names(5)), "seed": 7, "homework": game == "race"}
    unit, lesson = kit.render("unit", game, **options), kit.render("lesson", game, day=day, **options)
    in_unit, alone = files_of(unit), files_of(lesson)
    assert in_unit["class-record.xlsx"] == alone.pop("class-record.xlsx")
    assert {name: in_unit[f"day-{day}/{name}"] for name in alone} == alone

    days, own = unit.as_json()["days"], lesson.as_json()
    assert [each["day"] for each in days] == [1, 2, 3, 4, 5]
    assert len({each["aim"] for each in days}) == 5
    assert days[day - 1].keys() == own.keys() - {"folders"}
    assert [key for key in days[day - 1] if days[day - 1][key] != own[key]] == ["files", "record", "notes"]
    assert days[day - 1]["record"] == {"path": f"{unit.folders[0]}/class-record.xlsx", "column": f"Day {day}"}


def test_the_folder_the_json_and_the_overview(kitgen):
    Path("c.csv").write_bytes(class_of(names(4)).data)
    made = kitgen("unit digits --class c.csv --seed 7 --json").json
    (folder,) = Path("output").iterdir()
    days = [f"day-{day}" for day in range(1, 6)]
    assert sorted(path.name for path in folder.iterdir()) == ["class-record.xlsx", *days, "kitgen.toml", "overview.pdf"]
    assert list(folder.rglob("*.xlsx")) == [folder / "class-record.xlsx"]
    assert made.keys() >= {"files", "notes", "seed", "days"}
    overview, in_all = pdfs.text(folder / "overview.pdf"), 0
    for day in made["days"]:
        assert day.keys() >= {"files", "notes", "seed", "day", "aim", "sheets", "tickets", "paper", "moved"}
        assert {Path(file["path"]) for file in day["files"]} == set((folder / f"day-{day['day']}").glob("*.pdf"))
        assert day["aim"] in overview
        own, earlier = Path(day["files"][1]["path"]), day["same_game_sheets_as"]
        alike = [name for name in days if pdfs.texts(folder / name / own.name) == pdfs.texts(own)]
        assert alike[0] == f"day-{earlier or day['day']}"
        assert (f"Skip file 2: use day {earlier}’s game sheets" in pdfs.text(day["files"][0]["path"])) == bool(earlier)
        in_all += day["paper"]["teacher"] + day["paper"]["today"] + (0 if earlier else day["paper"]["once"])
    assert f"on {in_all} sheets of paper in all" in overview


def test_the_printed_commands_and_the_settings_make_the_same_pages_again(kitgen, monkeypatch):
    Path("my class.csv").write_bytes(class_of(names(3)).data)
    options = {"class_": "my class.csv", "minutes": 3, "share": "each", "key": "list", "title": "2B", "lang": "es"}
    folder = kit.unit("race", **options, columns_to_win=2, paper="letter").folder.resolve()
    Path("kitgen.toml").write_text("pupils = 9\nday = 4\n[race]\nheight = 9")

    def again(*arguments):
        ran = kitgen("", *arguments, "--json", "-o", f"again-{len(list(Path().iterdir()))}")
        return pdfs_in(ran.json["folders"][0])

    assert again(*commands_in(folder / "overview.pdf")[0]) == pdfs_in(folder)
    assert again("unit", "--config", folder / "kitgen.toml") == pdfs_in(folder)
    assert again(*commands_in(folder / "day-3" / "1-for-you.pdf")[0]) == pdfs_in(folder / "day-3")
    monkeypatch.chdir(folder / "day-1")
    first_day = pdfs_in(".")
    assert again("lesson") == first_day


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("share", [1, 2, "each"])
def test_no_pupil_meets_a_problem_twice_even_after_moving_level(game, share):
    record = record_of(
        {
            "Ava": (1, [3, 3, 0, 3]),
            "Ben": (3, [0, 0, 3, 3]),
            "Cy": (2, [3, 3, 1, 1]),
            **{f"At {level}": (level, []) for level in (1, 2, 3)},
        }
    )
    days = kit.render("unit", game, class_=record, homework=True, share=share, seed=7).as_json()["days"]
    assert [day["sheets"][1]["level"] for day in days] == [3, 2, 1, 1, 2]

    def kinds_met_twice(*handouts):
        met = Counter(
            (problem["kind"], sheet["pupil"], problem["question"], repr(problem["shows"]), problem["answer"])
            for day in days
            for handout in handouts
            for sheet in day[handout]
            for problem in sheet["problems"]
        )
        return {kind for (kind, *_), times in met.items() if times > 1}

    assert kinds_met_twice("sheets", "tickets") == set()
    assert kinds_met_twice("sheets", "tickets", "homework") <= USED_UP_BY_HOMEWORK


def test_a_new_seed_gives_a_new_lesson():
    one, other = (files_of(kit.render("lesson", "race", pupils=1, seed=seed)) for seed in (1, 2))
    for name in ("3-print-today.pdf", "4-slides.pdf"):
        words = [re.sub(r"seed \d|[A-Z]\d\d", "", pdfs.text(files[name])) for files in (one, other)]
        assert words[0] != words[1]


def test_rules_that_do_not_suit_one_day_refuse_that_day_and_no_other(kitgen, monkeypatch):
    first, second, *others = days_of(find_game("race"))
    unfit = replace(second, unfit=lambda rules: Unfit("jump", "nobody climbs") if rules.jump else None)
    monkeypatch.setattr("kit.teaching.week.days_of", lambda game: (first, unfit, *others))
    for line in ("unit race --jump", "lesson race --jump --day 2"):
        ran = kitgen(line)
        assert ran.code == 2
        assert "Day 2 does not suit these rules: nobody climbs. Leave --jump out" in ran.err
    assert not Path("output").exists()
    assert kitgen("lesson race --jump --day 3 --pupils 2").code == 0
