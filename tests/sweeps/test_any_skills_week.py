"""Every skill's unit in each of its years, and its short forms. Each has a seed and a size of paper of its own."""

from zlib import crc32

import pytest

from tests.lessons.test_paper import LEAST_TEACHERS_TYPE
from tests.lessons.weeks import Made, check_short_lesson, check_small_group, check_unit
from tests.skills.lineups import SKILLS, years_of

CASES = [(skill, year) for skill in SKILLS for year in years_of(skill)]


def options_for(skill, year):
    seed = crc32(f"{skill} {year}".encode()) % 10**6
    return {"skill": skill, "year": year, "seed": seed, "paper": ("a4", "letter")[seed % 2]}


@pytest.mark.parametrize(("skill", "year"), CASES)
def test_its_unit(skill, year):
    options = options_for(skill, year)
    unit = Made("unit", **options)
    check_unit(unit, 30, is_for_reception=year == "R")
    day = 1 + options["seed"] % 5
    unit.check_geometry(f"day-{day}/1", LEAST_TEACHERS_TYPE)
    unit.check_geometry(f"day-{day}/3", 12)


@pytest.mark.parametrize("skill", SKILLS)
def test_its_unit_in_spanish_on_letter_with_homework(skill):
    unit = Made("unit", skill=skill, year=years_of(skill)[-1], lang="es", paper="letter", pupils=4, homework=True)
    for day in unit.json["days"]:
        tickets = len(day["tickets"][0]["problems"]) > 1
        assert (day["paper"]["today"], day["paper"]["homework"]) == (len(day["sheets"]) + tickets, 4), day["day"]


@pytest.mark.parametrize("skill", SKILLS)
def test_its_short_forms(skill):
    options = options_for(skill, years_of(skill)[0])
    check_short_lesson(Made("lesson", short=True, day=1 + options["seed"] % 5, **options), pairs=15)
    group = Made("unit", short=True, level=1 + options["seed"] % 3, **options)
    check_small_group(group, pupils=4)
    group.check_geometry("3", 12)
