"""The week that a game has with a teacher's own formula."""

import re
from itertools import combinations_with_replacement

import pytest

import kit
from tests.lessons.weeks import Made, by_level, check_short_lesson, check_unit
from tests.samples import PLAIN_SKILL


def test_it_has_a_skills_arc_and_the_whole_game_from_day_three():
    unit = Made("unit", "race", make="7 x (a + b)", pupils=4)
    check_unit(unit, 4)
    titles = [re.search(r"Day \d: (.*?) Aim", unit.plan(day))[1] for day in range(1, 6)]
    assert titles == ["See it", "Work it out", "Work backwards", "Investigate", "Tournament day"]
    days = unit.json["days"]
    assert [each["same_game_sheets_as"] for each in days] == [None, 1, None, 3, 3]
    assert days[3]["paper"]["once"] == 0
    assert "Expect most on 49" in unit.plan(4)

    lists = [
        each for sheet in by_level(days[3]["sheets"]).values() for each in sheet if each["kind"] == "all-the-rolls"
    ]
    assert lists
    for problem in lists:
        number = int(re.findall(r"\d+", problem["question"])[-1])
        rolls = [[a, b] for a, b in combinations_with_replacement(range(1, 7), 2) if 7 * (a + b) == number]
        assert problem["value"] == rolls


def test_where_no_number_has_two_rolls_day_four_changes_one_die():
    made = Made("lesson", "race", make="10 - a", faces="0-9", day=4, pupils=4)
    assert "Change one die at a time" in made.json["aim"]
    assert "Extension" not in made.pages("1")[0]
    for sheet in by_level(made.json["sheets"]).values():
        first, *rest = next(each["value"] for each in sheet if each["kind"] == "one-die-changes")
        assert rest == [first - 1, first - 2]


def test_desk_jogging_adds_what_two_dice_are_worth():
    made = Made("lesson", "desk-jogging", make="0.a", target=7, day=2, short=True)
    check_short_lesson(made, pairs=15)
    assert "0.a + 0.b" in " ".join(made.json["aim"].split())


def test_dice_with_too_few_facts_for_a_ticket_are_refused():
    with pytest.raises(kit.BadInput, match=r"too few different problems .* --make"):
        Made("lesson", "digits", make="a", faces="99,100", pupils=4)


def test_a_teachers_skill_with_no_investigation_has_one_on_its_games_dice():
    made = Made("lesson", skill="plain", templates=PLAIN_SKILL, day=4, pupils=4)
    for first, *_ in by_level(made.json["sheets"]).values():
        number = int(re.search(r"that make (\d+)", first["question"])[1])
        assert first["value"] == [[a, b] for a, b in combinations_with_replacement(range(1, 7), 2) if a + b == number]
