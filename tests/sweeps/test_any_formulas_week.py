"""A week of lessons on each formula that the web page offers, and on random ones. KITGEN_WIDER=5 tries more."""

import os
from random import Random

import pytest

import kit
from tests.lessons.test_paper import LEAST_TEACHERS_TYPE
from tests.lessons.weeks import (
    Made,
    as_asked,
    as_shown,
    check_short_lesson,
    check_small_group,
    check_unit,
    formulas_to_start_from,
)
from tests.twin.refusals import TWINS, any_accepted_rules

WIDER = int(os.environ.get("KITGEN_WIDER", "1"))
OFFERED = formulas_to_start_from()


@pytest.mark.parametrize(("game", "rules"), OFFERED.values(), ids=OFFERED)
def test_its_unit(game, rules):
    unit = Made("unit", game, **rules)
    check_unit(unit, 30, told_apart=as_asked if "c" in rules["make"] else as_shown)  # Two dice have few facts.
    unit.check_geometry("day-4/1", LEAST_TEACHERS_TYPE)
    unit.check_geometry("day-4/3", 12)


@pytest.mark.parametrize(("game", "rules"), OFFERED.values(), ids=OFFERED)
def test_its_short_forms(game, rules):
    check_short_lesson(Made("lesson", game, short=True, day=1 + len(rules["make"]) % 5, **rules), pairs=15)
    check_small_group(Made("unit", game, short=True, level=1 + len(rules["make"]) % 3, **rules), pupils=4)


@pytest.mark.parametrize(("game", "seed"), [(game, seed) for seed in range(8 * WIDER) for game in TWINS])
def test_a_random_formula_has_a_week_or_is_refused_clearly(game, seed):
    rules = any_accepted_rules(game, Random(f"week {game} {seed}"))
    rules = {name: value for name, value in rules.items() if name in ("make", "faces", "lowest", "highest", "shown_as")}
    options = {"pupils": 4, "homework": True, "lang": ("en", "es")[seed % 2], "paper": ("a4", "letter")[seed % 2]}
    try:
        unit, refusal = Made("unit", game, **options, **rules), None
    except kit.BadInput as error:
        refusal = error
    if refusal:
        assert "too few different problems" in str(refusal), rules
        assert "--make" in str(refusal)
        return
    for day in unit.json["days"]:
        assert [len(each["problems"]) for each in day["tickets"]] == [3] * 4, rules
        assert day["paper"]["homework"] == 4, rules
        assert day["paper"]["today"] <= 4 + 2, rules  # A very long formula's tickets are two to a page.
