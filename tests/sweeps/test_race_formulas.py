"""Race's materials under awkward formulas and random variations, read back from their PDFs."""

from random import Random

import pytest

import kit
from tests.materials.test_geometry import make_and_check

AWKWARD = {
    "20 faces": {"make": "a - b", "faces": "1-20"},
    "3 columns": {"make": "a + b", "faces": "1-2"},
    "21 columns": {"make": "a + b", "faces": "0-10"},
    "7 characters": {"make": "111111 x (a + b)"},
    "negative": {"make": "(a - b) x 1.125", "lowest": -9},
    "fractions": {"make": "a/4 + b/4"},
    "often nothing": {"make": "a ÷ 2", "faces": "1-10"},
    "long": {"make": "(a + b) x 2 + (a + b) x 3 - (a + b) x 4 + a x 0 + b x 0 + 100 - 50 - 25 - 25"},
    "8 choices": {
        "make": "a - b or a + b or a x b or a ÷ b or a rem b or a + b - 1 or a + a - b or a + b + 1",
        "highest": 15,
    },
}
MATERIALS = {
    "board": {"with_rules": True},
    "rules": {},
    "scoresheet": {},
    "example": {},
    "practice": {"level": "all"},
    "homework": {},
    "pieces": {},
    "guide": {},
}
VARIED = {
    "one_roll": True,
    "jump": True,
    "need": "one",
    "claimed": "closed",
    "markers": 2,
    "columns_to_win": 1,
    "players": 4,
    "height": "pyramid",
    "large_print": True,
    "lang": "es",
    "paper": "letter",
}


@pytest.mark.parametrize("material", MATERIALS)
@pytest.mark.parametrize("name", AWKWARD)
def test_any_formula_gives_good_pages(name, material):
    rng = Random(f"{name} {material}")
    varied = {option: value for option, value in VARIED.items() if rng.random() < 0.3}
    make_and_check(material, "race", **AWKWARD[name], **MATERIALS[material], **varied)


@pytest.mark.parametrize("name", AWKWARD)
def test_a_class_of_thirty_has_a_kit(name):
    assert kit.render("kit", "race", pupils=30, seed=1, **AWKWARD[name]).files
