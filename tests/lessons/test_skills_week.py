"""A skill's five lessons."""

import re
from itertools import combinations, pairwise
from pathlib import Path

import pytest

import kit
from tests import pdfs
from tests.lessons.classes import class_of, commands_in, levels_in, names, pdfs_in
from tests.lessons.weeks import Made, as_asked, by_level, check_unit, words_in

SIDE_BY_SIDE = {"times-7": "calendar", "make-10": "ten frame", "equal-fractions": "strip"}


def phrases_in(text):
    words = words_in(text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))


def test_three_skills_keep_the_rules_of_a_week_and_no_plan_could_be_taken_for_another():
    units = {skill: Made("unit", skill=skill) for skill in SIDE_BY_SIDE}
    for skill, unit in units.items():
        check_unit(unit, 30, is_for_reception=skill == "make-10")
        assert SIDE_BY_SIDE[skill] in unit.plan(1)
    for day in range(1, 5):
        launches = [re.search(r"Launch (.*?) Play \d", each.plan(day))[1] for each in units.values()]
        for one, other in combinations(map(phrases_in, launches), 2):
            assert len(one & other) < len(one) / 4, f"day {day}"


def test_the_plan_has_the_numbers_of_its_slide():
    for seed in (1, 2):
        made = Made("lesson", skill="times-7", pupils=1, seed=seed)
        plan = made.pages("1")[0]
        weeks, slide = re.search(r"lay out (\d+) weeks.*?Slide (\d+):", plan).groups()
        assert f"{weeks} × 7 = {7 * int(weeks)}" in plan
        assert str(7 * int(weeks)) in made.pages("4")[int(slide) - 1]


@pytest.mark.parametrize(
    ("skill", "day", "has_climbers"), [("times-7", 2, False), ("times-7", 3, True), ("doubles", 3, False)]
)
def test_the_whole_game_starts_on_day_3_from_year_2(skill, day, has_climbers):
    made = Made("lesson", skill=skill, day=day, pupils=2)
    assert ("--one-roll" not in made.pages("2")[0]) == has_climbers
    assert any(page.startswith("New rule") for page in made.pages("4")) == has_climbers
    assert made.json["same_game_sheets_as"] == (None if has_climbers else 1)


def test_a_day_that_uses_its_game_sheets_again_says_so_where_she_prints():
    bundle = kit.render("lesson", None, skill="times-7", day=2, seed=7)
    pages = {Path(name).name[0]: count for name, count in bundle.pages.items()}
    assert bundle.sheets_of_paper == pages["1"] + pages["3"]
    assert any(
        f"do not print file 2. The rest takes {pages['1'] + pages['3']} sheets" in str(each) for each in bundle.notes
    )
    assert "Game sheets (do not print: use day 1’s)" in bundle.labels.values()


def test_day_4_has_no_game_sheets_and_its_key_has_the_whole_list():
    made = Made("lesson", skill="times-7", day=4, pupils=1)
    assert [name[0] for name in made.lengths] == ["1", "3", "4"]
    first = made.json["sheets"][0]["problems"][0]
    assert len(re.findall(r"\d+ × 7 = \d+", first["answer"].replace("\xa0", " "))) == 8
    assert "Extension: tally the rolls. Expect most on 49." in made.pages("1")[0]


def test_reception_is_watched_and_ends_in_free_play():
    unit = Made("unit", skill="count-to-6", pupils=4)
    first, *_, last = unit.json["days"]
    assert (first["paper"]["today"], last["paper"]["today"], last["sheets"]) == (4, 0, [])
    assert "what to watch" in unit.pages("day-1/1")[-1]
    assert "tournament" not in " ".join(unit.pages("day-5/1")).lower()


@pytest.mark.parametrize("share", [2, "each"])
def test_no_sheet_repeats_its_levels_ticket(share):
    made = Made("lesson", skill="add-to-20", day=2, class_=class_of(names(12)), share=share).json
    tickets = by_level(made["tickets"])
    assert len({sheet["sheet"] for sheet in made["sheets"]}) == (6 if share == 2 else 12)
    for sheet in made["sheets"]:
        assert {*map(as_asked, sheet["problems"])}.isdisjoint(map(as_asked, tickets[sheet["level"]]))


def test_a_pupils_own_sheet_is_the_same_alone_as_in_her_class():
    options = {"skill": "times-7", "class_": class_of(names(9)), "share": "each", "homework": True}
    whole, one = Made("lesson", **options).json, Made("lesson", **options, only="Gia").json
    assert [one[each] for each in ("sheets", "tickets", "homework")] == [
        [whole[each][6]] for each in ("sheets", "tickets", "homework")
    ]


def test_homework_after_free_play_looks_back_over_the_week_and_not_at_the_investigation():
    made = Made("lesson", skill="count-to-10", day=5, pupils=1, homework=True, seed=311)
    (page,) = made.pages("5")
    assert all(each in page for each in ("in the frame?", "How many fingers?", "Draw that many dots."))
    assert "Build each step" not in page


def test_receptions_homework_grows_to_fill_its_side():
    made = Made("lesson", skill="count-to-10", day=3, pupils=1, homework=True, seed=311)
    made.check_geometry("5", least_type=16)


def test_a_ticket_keeps_the_days_way_though_the_launch_had_its_last_numbers():
    tickets = by_level(Made("lesson", skill="times-8", day=2, pupils=4, seed=311).json["tickets"])
    assert [each[0]["question"] for each in tickets.values()] == ["Double, double, and double again."] * 3


def test_a_family_with_another_language_gets_the_same_homework_less_its_stories():
    usual, bilingual = (
        Made("lesson", skill="times-7", day=3, pupils=1, homework=True, home_lang=each) for each in (None, "pl")
    )
    hers, theirs = (each.json["homework"][0]["problems"] for each in (usual, bilingual))
    assert any(each["kind"] == "story" for each in hers)
    assert theirs == [each for each in hers if each["kind"] != "story"]
    assert len(bilingual.pages("5")) == 1
    assert "Uzupełnij" in bilingual.pages("5")[0]


def test_its_week_goes_in_the_record_and_its_commands_make_it_again(kitgen, monkeypatch):
    Path("c.csv").write_bytes(class_of(names(3)).data)
    first = kitgen("lesson --skill equal-fractions --year 5 --class c.csv --length 3 --json").json
    record = first["record"]["path"]
    second = kitgen(f"lesson --skill equal-fractions --day 2 --class {record} --json").json
    assert (second["seed"], levels_in(second["sheets"])) == (first["seed"], levels_in(first["sheets"]))
    plan = Path(second["folders"][0], "1-for-you.pdf")
    assert "Ages 9 to 10 (Year 5)" in pdfs.text(plan)
    assert kitgen(f"lesson --skill times-7 --day 2 --class {record}").code == 2

    made = pdfs_in(plan.parent)
    again = kitgen("lesson", "--config", plan.parent / "kitgen.toml", "-o", "again", "--json").json
    assert pdfs_in(again["folders"][0]) == made
    monkeypatch.chdir(Path(record).parent)
    again = kitgen("", *commands_in(Path("../..") / plan)[0], "-o", "again", "--json").json
    assert pdfs_in(again["folders"][0]) == made


@pytest.mark.parametrize(("day", "kind"), [(1, "with-picture"), (2, "written-method"), (5, "written-method")])
def test_long_multiplications_tickets_keep_their_grid_or_columns_on_the_shorter_paper(day, kind):
    made = Made("lesson", skill="long-multiplication", year=6, day=day, pupils=4, paper="letter").json
    assert {ticket["problems"][0]["kind"] for ticket in made["tickets"]} == {kind}


def test_fractions_to_find_stand_further_apart_than_their_own_two_boxes():
    made = Made("lesson", skill="equal-fractions", year=4, day=4, pupils=1)
    with pdfs.opened(next(data for name, data in made.files.items() if name.startswith("3"))) as document:
        page = document[0]
        bounds = [each.get_bounds() for each in page.get_objects()]
        on_the_left = [(top, foot) for _, foot, right, top in bounds if right < page.get_width() / 2]
    boxes = sorted({(round(top), round(foot)) for top, foot in on_the_left if 28 < top - foot < 45}, reverse=True)
    within, between = (above[1] - below[0] for above, below in pairwise(boxes[:3]))
    assert between > within


def test_no_flag_is_printed_on_a_sheet_a_ticket_or_homework():
    made = Made("lesson", skill="times-7", day=2, pupils=1, homework=True, lang="es", height=5)
    assert [page for page in (*made.pages("3"), *made.pages("5")) if "--" in page] == []


@pytest.mark.parametrize(("skill", "day"), [("add-to-20", 2), ("order-of-operations", 4)])
def test_homework_repeats_nothing_from_the_days_sheet(skill, day):
    made = Made("lesson", skill=skill, day=day, pupils=4, homework=True).json
    for sheet, homework in zip(made["sheets"], made["homework"], strict=True):
        assert {*map(as_asked, homework["problems"])}.isdisjoint(map(as_asked, sheet["problems"]))
