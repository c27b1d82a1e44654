"""What the page is told of a skill's lessons."""

import pytest

from kit.skills.library import Library
from kit.web import skills
from tests import pdfs
from tests.web.asking import ask, files_in

CLASS = {"pupils": [{"name": "Ava"}, {"name": "Ben"}]}


def asked(what, material="lesson", beside=None, **options):
    game = Library().find_all([options["skill"]])[0].game
    return ask(what, material=material, game=game, options={"seed": "4", **options}, **beside or {})


@pytest.mark.parametrize(
    ("skill", "day", "lang"), [("times-3", 1, "en"), ("times-3", 4, "es"), ("count-to-6", 5, "en")]
)
def test_a_days_title_is_the_one_on_its_plan(skill, day, lang):
    plan = next(iter(files_in(asked("make", skill=skill, day=day, lang=lang, pupils=2)).values()))
    assert f"{day}: {skills.days(lang)[skill][''][day - 1]}" in pdfs.text(plan)


@pytest.mark.parametrize(("day", "used_again"), [(1, []), (2, ["2-print-once.pdf"]), (4, [])])
def test_the_paper_is_that_of_the_files_to_print(day, used_again):
    made = asked("make", skill="times-3", day=day, pupils=2)["answer"]
    pdfs_made = [each for each in made["files"] if each["pages"] and "slides" not in each["name"]]
    assert [each["name"].split("/")[-1] for each in pdfs_made if each["used_again"]] == used_again
    assert made["sheets_of_paper"] == sum(each["pages"] for each in pdfs_made if not each["used_again"])


def test_a_week_is_timed_on_the_day_that_is_named_and_a_day_with_no_game_is_not():
    first, third, fourth = (asked("timing", "unit", {"day": day}, skill="times-3")["answer"] for day in (1, 3, 4))
    assert (first["rules"]["one-roll"], third["rules"]["one-roll"]) == (True, False)
    assert (third["minutes"] > 0, fourth["minutes"]) == (True, None)
    assert asked("timing", "unit", {"day": 6}, skill="times-3")["error"]["option"] == "day"


def test_a_skill_starts_a_week_under_its_name_and_a_short_form_starts_none():
    started = asked("week", beside={"class": CLASS}, skill="times-3", year="3")["answer"]["class"]
    assert [(each["topic"], each["options"]["year"]) for each in started["weeks"]] == [("times-3", "3")]
    assert files_in(asked("make", beside={"class": started}, skill="times-3", day=2))
    assert "error" in asked("week", beside={"class": CLASS}, skill="times-3", short=True)
