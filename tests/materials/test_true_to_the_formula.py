"""Words and pictures that must agree with a teacher's formula, and with each other."""

import re

import pytest

import kit
from tests import pdfs
from tests.drawn import tags


def printed(material, game, **options):
    return " ".join(pdfs.text(getattr(kit, material)(game, **options).files[0].path).split())


@pytest.mark.parametrize(("make", "is_said"), [("ab ÷ c", True), ("ab ÷ 10", False)])
def test_only_a_division_that_must_be_whole_is_called_exact(make, is_said):
    assert ("only where it is exact" in printed("rules", "digits", make=make)) == is_said


@pytest.mark.parametrize(("make", "is_said"), [("ab + c", True), ("a + b", False), ("a.b", False)])
def test_a_zero_may_go_first_where_dice_are_digits(make, is_said):
    assert ("A 0 may go first" in printed("rules", "digits", make=make, faces="0-9")) == is_said


def test_a_key_puts_a_zero_in_its_box():
    options = {"make": "abc to nearest 10", "faces": "0-9", "kind": "place-the-dice", "count": 30, "seed": 1}
    (sheet,) = kit.render("practice", "digits", **options).as_json()["sheets"]
    numerals = [found for each in sheet["problems"] for found in re.findall(r"(\d+) to nearest", each["answer"])]
    assert any(each.startswith("0") for each in numerals)
    assert set(map(len, numerals)) == {3}


def test_an_example_on_a_mixed_board_shows_every_square_that_it_counts():
    made = kit.example("digits", make="a + b", seed=1)
    rows = kit.render("board", "digits", make="a + b").as_json()["squares"]
    board = next(each for each in tags.read(made.files[0].path).all("Figure") if each.alt.startswith("Board"))
    said = re.findall(r"(\d+) is on (\d+) free squares", " ".join(pdfs.text(made.files[0].path).split()))
    number, count = said[0]
    assert (
        [each.text for each in board.labels].count(number) == sum(row.count(int(number)) for row in rows) >= int(count)
    )


def test_a_guide_names_each_dies_number_in_the_order_of_the_dice():
    text = printed("guide", "race", make="10 - a", faces="0-9")
    a, b, first, second = map(int, re.search(r"dice (\d) and (\d)\..*?answer is (\d+) and (\d+)", text).groups())
    assert (first, second) == (10 - a, 10 - b)


def test_a_sheet_that_asks_for_splits_says_which_numbers_count():
    assert "Only these count" in printed("practice", "race", make="a/b", highest=1, kind="all-the-splits", seed=1)


def test_no_fraction_to_simplify_is_simple_already():
    options = {"make": "a/b", "highest": 1, "kind": "work-out", "count": 8, "seed": 1}
    (sheet,) = kit.render("practice", "digits", **options).as_json()["sheets"]
    assert [
        each["answer"] for each in sheet["problems"] if each["answer"] == f"{each['value']} ({each['value']})"
    ] == []


def test_numbers_that_are_all_below_zero_are_offered_a_lowest():
    with pytest.raises(kit.BadInput, match="use --lowest -9"):
        kit.render("board", "race", make="a - 10")
