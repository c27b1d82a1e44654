"""The twin and the engine against figures that were worked out before either."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

import kit
from tests.twin.desk_jogging import DeskJogging
from tests.twin.digits import Digits
from tests.twin.race import Race

ROOT = Path(__file__).parents[2]
FIGURES = json.loads((ROOT / "tests/data/figures.json").read_text(encoding="utf-8"))
COUNTED = [title for title in FIGURES["formulas"] if title != "about"]


def game_in(title):
    game, *rules = title.split(", ")
    return game, dict(rule.split(" ", 1) for rule in rules)


@pytest.mark.parametrize("title", COUNTED)
def test_the_twin_counts_as_the_figures_do(title):
    game, rules = game_in(title)
    offers = Race(**rules).offers() if game == "race" else Digits(**rules).dice.offers
    assert offers == {Fraction(made): ways for made, ways in FIGURES["formulas"][title].items()}


@pytest.mark.parametrize("title", COUNTED)
def test_kitgens_odds_count_as_the_figures_do(title):
    game, rules = game_in(title)
    if game == "race":
        offers = kit.odds(game, one_roll=True, **rules).as_json()["columns"]
    else:
        offers = kit.odds(game, **rules).as_json()["offers"]
    assert offers == FIGURES["formulas"][title]


def test_the_twin_has_the_published_games_figures():
    for line, count in FIGURES["digits"]["lines"]["length 3"].items():
        assert Digits(make="ab", faces="0-9", line=line).odds()["lines"] == count

    race, survive = Race(make="a + b"), FIGURES["race"]["survive, need both"]
    assert race.surviving_low_down([6, 7, 8]) == survive["6,7,8"]
    assert race.surviving_low_down([5, 7]) == survive["5,7 with a marker free"]
    assert race.surviving_low_down([5, 6, 8], taken=[7]) == survive["5,6,8 with 7 claimed"]
    survive = FIGURES["race"]["survive, need one, three markers"]
    assert Race(make="a + b", need="one").surviving_low_down([2, 3, 12]) == survive["2,3,12"]

    jogging, figures = DeskJogging(make="10 x a"), FIGURES["desk-jogging"]
    assert len(jogging.groupings((1, 2, 2, 4), 0)) == figures["groupings of 1,2,2,4 over 0"]
    assert len(jogging.groupings((3, 4, 4, 4), 60)) == figures["groupings of 3,4,4,4 over 6"]
    assert jogging.score_chance(180) == pytest.approx(figures["score_chance"]["18"])


@pytest.mark.parametrize("name", ["formula", "dice", "digits", "race", "desk_jogging"])
def test_the_twin_imports_nothing_of_kitgens(name):
    source = Path(__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
    ours = re.findall(r"^\s*(?:from|import) ((?:kit|tests)\S*)", source, re.MULTILINE)
    assert set(ours) <= {"tests.twin.formula", "tests.twin.dice"}
