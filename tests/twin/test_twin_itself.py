"""The twin against figures that were worked out before either it or the engine."""

import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from tests.twin.desk_jogging import DeskJogging
from tests.twin.digits import Digits
from tests.twin.race import Race

ROOT = Path(__file__).parents[2]
FIGURES = json.loads((ROOT / "tests/data/figures.json").read_text(encoding="utf-8"))
COUNTED = [title for title in FIGURES["formulas"] if title != "about"]


@pytest.mark.parametrize("title", COUNTED)
def test_the_twin_counts_as_the_figures_do(title):
    game, *rules = title.split(", ")
    rules = dict(rule.split(" ", 1) for rule in rules)
    offers = Race(**rules).offers() if game == "race" else Digits(**rules).dice.offers
    assert offers == {Fraction(made): ways for made, ways in FIGURES["formulas"][title].items()}
