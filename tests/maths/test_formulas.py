"""Formulas as people type them, what dice make under them, and how those numbers are written."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from kit.maths.dice import TEN_SIDED, TENS
from kit.maths.making import Maths
from kit.maths.reading import BadFormula, formula
from kit.maths.signs import as_typed

FIGURES = json.loads((Path(__file__).parents[1] / "data" / "figures.json").read_text(encoding="utf-8"))["formulas"]


def made(text, *roll, **options):
    return [each.number for each in Maths(formula(text), TEN_SIDED, **options).workings(roll)]


@pytest.mark.parametrize("case", sorted(FIGURES.keys() - {"about"}))
def test_the_independent_counts(case):
    game, *options = case.split(", ")
    given = dict(each.split(" ", 1) for each in options)
    first, last = map(int, given.get("faces", "1-6").split("-"))
    limits = {name: int(given[name]) for name in ("lowest", "highest") if name in given}
    maths = Maths(formula(given["make"]), tuple(range(first, last + 1)), **limits)
    offers = maths.offers
    if game == "race":
        rolls = product(*maths.dice, *maths.dice)
        offers = Counter(n for roll in rolls for n in {each.number for split in maths.splits(roll) for each in split})
    assert {str(number): count for number, count in offers.items()} == FIGURES[case]


@pytest.mark.parametrize(
    ("text", "roll", "numbers"),
    [
        ("7 x (a + b)", (2, 3), [35]),
        ("a + b x c", (1, 2, 3), [5, 7]),
        ("a - b", (2, 5), [3]),
        ("ab", (0, 7), [7, 70]),
        ("[1a] + [b0]", (2, 3), [33, 42]),
        ("0.ab", (2, 5), [Fraction(1, 4), Fraction(52, 100)]),
        ("a ÷ b", (4, 6), []),
        ("a ÷ b", (0, 0), []),
        ("ab ÷ 100", (5, 5), [Fraction(55, 100)]),
        ("a/b of 60", (2, 3), [40, 90]),
        ("a x b/4", (3, 3), [Fraction(9, 4)]),
        ("ab rem 7", (2, 3), [2, 4]),
        ("ab to nearest 10", (4, 5), [50]),
        ("a.bb to nearest 0.1", (5, 5), [Fraction(56, 10)]),
        ("a + 1 or a - 1", (4,), [3, 5]),
    ],
)
def test_what_a_roll_makes(text, roll, numbers):
    assert made(text, *roll) == numbers
    assert [isinstance(each, int) for each in made(text, *roll)] == [isinstance(each, int) for each in numbers]


def test_a_tens_die_keeps_its_place_and_two_zeros_may_be_a_hundred():
    maths = Maths(formula("a + b"), TEN_SIDED, first_die=TENS, zero_counts_as=100)
    assert list(maths.numbers) == list(range(1, 101))
    assert [(each.number, each.dice) for each in maths.workings((40, 7))] == [(47, (40, 7))]


def test_splits_are_the_different_pairs_of_numbers():
    def splits(*roll):
        return [" and ".join(map(str, split)) for split in Maths(formula("a + b")).splits(roll)]

    assert splits(6, 1, 4, 2) == ["1 + 2 and 4 + 6", "1 + 4 and 2 + 6", "2 + 4 and 1 + 6"]
    assert splits(3, 3, 3, 5) == ["3 + 3 and 3 + 5"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [("7*(A+b)", "7 x (a + b)"), (" a−b ", "a - b"), ("24:a", "24 ÷ a"), ("0,a", "0.a"), ("( a+b ) / 4", "(a + b)/4")],
)
def test_a_formula_as_people_type_it(typed, read):
    assert str(formula(typed)) == read


@pytest.mark.parametrize(
    ("text", "place"),
    [("", 0), ("7a", 0), ("a + ", 3), ("(a + b", 6), ("a ^ 2", 2), ("a b", 2), ("a or b", 5), ("a to nearest 5", 13)],
)
def test_the_place_of_what_makes_no_sense(text, place):
    with pytest.raises(BadFormula) as caught:
        formula(text)
    assert caught.value.place == place


@pytest.mark.parametrize(
    ("text", "options", "written"),
    [
        ("a/4", {}, "1/4, 2/4, 3/4, 1, 1 1/4, 1 2/4"),
        ("a/2 or a/4", {"highest": 1}, "1/4, 1/2, 3/4, 1"),
        ("a/4", {"shown_as": "decimal"}, "0.25, 0.50, 0.75, 1.00, 1.25, 1.50"),
        ("a/6", {"shown_as": "percent"}, "50%, 100%"),
        ("a - 3", {"lowest": -2}, "−2, −1, 0, 1, 2, 3"),
    ],
)
def test_numbers_that_stand_together_are_written_alike(text, options, written):
    maths = Maths(formula(text), **options)
    assert as_typed(", ".join(map(maths.written, maths.numbers))) == written


def test_a_made_fraction_is_equal_to_just_the_numbers_that_any_fraction_would_be():
    quarters, tenths = Maths(formula("a/4")).numbers, Maths(formula("a.5 - 1")).numbers
    assert [(one, other) for one in quarters for other in tenths if one == other] == [(0.5, 0.5), (1.5, 1.5)]
    assert {Fraction(1, 2): "half", 2: "two"}.keys() & {*tenths, *Maths(formula("a.0")).numbers} == {0.5, 2}
    minus_two, minus_one = Maths(formula("a.0 - 3"), lowest=-2).numbers[:2]
    assert minus_two != minus_one  # Python gives these two one hash.
    assert minus_two == -2
