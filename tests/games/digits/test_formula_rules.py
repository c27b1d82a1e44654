"""The board that a formula gives, a teacher's own grid, and the rules that cannot go together."""

from collections import Counter
from fractions import Fraction

import pytest

import kit
from kit.engine.options import spelled
from kit.games.digits.rules import Rules
from tests.printed import example_file
from tests.samples import FIGURES

SUMS = [[2, 3, 4], [5, 6, 7], [7, 8, 12]]
QUARTERS = [[Fraction(1, 2), Fraction(3, 2), 2], [1, Fraction(3, 4), 3]]


def rows(**rules):
    return Rules(**rules).board.numbers_by_row


@pytest.mark.parametrize(
    ("most", "lengths"),
    [(25, [5] * 5), (26, [6, 6, 6, 6, 2]), (59, [8] * 7 + [3]), (60, [10] * 6), (144, [10] * 14 + [4])],
)
def test_many_numbers_stand_in_order(most, lengths):
    board = rows(make="abc", faces="0-9", lowest=1, highest=most)
    assert [len(row) for row in board] == lengths
    assert [number for row in board for number in row] == list(range(1, most + 1))
    assert rows(make="abc", faces="0-9", lowest=1, highest=most, bottom_up=True) == board[::-1]


@pytest.mark.parametrize("layout", [1, 2, 0, -1, 10**12])
def test_a_mixed_board_has_each_sum_as_often_as_it_is_rolled(layout):
    counts = Counter(number for row in rows(make="a + b", layout=layout) for number in row)
    assert counts == {number: 6 - abs(7 - number) for number in range(2, 13)}


def test_a_mixed_board_has_every_number_however_rare():
    board = rows(make="a + b + c", size=4)
    assert sorted(number for row in board for number in row) == list(range(3, 19))


def test_each_layout_is_its_own_and_never_changes():
    assert len({str(rows(make="a + b", layout=layout)) for layout in range(-5, 6)}) == 11
    assert rows(make="a + b")[:2] == [[5, 4, 3, 9, 6, 11], [6, 7, 6, 5, 7, 4]]


def test_like_numbers_do_not_touch_where_there_are_enough_others():
    board = Rules(make="a + b", faces="0-9", size=10).board
    steps = [(0, 1), (1, -1), (1, 0), (1, 1)]
    assert not [each for each in board.squares if each.number in (near.number for near in board.beside(each, steps))]


@pytest.mark.parametrize(
    "typed",
    [
        "2 3 4; 5 6 7; 7 8 12",
        "2,3,4;5,6,7;7,8,12;",
        " 2, 3, 4,\n5, 6, 7,\n7, 8, 12\n",
        "2\t3\t4\r\n5\t6\t7\r\n7\t8\t12\r\n",
        "| 2 | 3 | 4 |\n| 5 | 6 | 7 |\n| 7 | 8 | 12 |",
        "[[2, 3, 4], [5, 6, 7], [7, 8, 12]]",
        SUMS,
    ],
)
def test_a_grid_is_taken_as_people_write_it(typed):
    assert rows(make="a + b", grid=typed) == SUMS


@pytest.mark.parametrize(
    "typed",
    ["1/2, 1 1/2, 2; 1, 3/4, 3", "0,5 1,5 2; 1 0,75 3", "½\t1½\t2\n1\t¾\t3", [[0.5, "6/4", 2], [1, "75 %", 3]]],
)
def test_a_grid_of_fractions_has_one_form_which_its_flag_spells(typed):
    rules = Rules(make="a/4 + b/4", grid=typed)
    assert rules.board.numbers_by_row == QUARTERS
    assert rules.chosen()["grid"] == [["2/4", "1 2/4", 2], [1, "3/4", 3]]
    assert rows(make="a/4 + b/4", grid=spelled("grid", rules.grid).removeprefix("grid ")) == QUARTERS


@pytest.mark.parametrize(
    ("rules", "option", "remedy"),
    [
        ({"make": "abc", "faces": "0-9"}, "make", "--highest 143"),
        ({"make": "a - a"}, "make", "needs 2 or more"),
        ({"make": "a x b", "size": 4}, "size", "Set --size to 5 or more"),
        ({"make": "a + b", "size": 4, "length": 5}, "length", "use --length 4 or use --size 5"),
        ({"make": "a + b", "grid": "2 3; 4 5"}, "length", "give --grid more squares"),
        ({"make": "a + b", "grid": "2 3 4; 5 6 13"}, "grid", "Row 2 of --grid has 13, which the dice cannot make"),
        ({"make": "a + b", "grid": "2 3 4; 5 6; 7 8 9"}, "grid", "Row 2 of --grid has 2 numbers, and another has 3"),
        ({"make": "a + b", "grid": "2 3 four"}, "grid", '"four", which is not a number'),
        ({"make": "a + b", "grid": [2, 3, 4]}, "grid", "It must be rows of numbers"),
        ({"make": "a + b", "grid": [[7] * 16]}, "grid", "15 along a side"),
        ({"make": "a + b", "grid": SUMS, "layout": 2}, "layout", "Leave out one of them"),
        ({"make": "ab", "size": 8}, "size", "makes 36 numbers"),
        ({"make": "a + b", "dice": "six"}, "dice", "--faces"),
        ({"make": "a + b", "numbers": "0-99"}, "numbers", "--lowest"),
        ({"layout": 2}, "layout", "needs a formula"),
        ({"grid": SUMS}, "grid", "needs a formula"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_a_remedy(rules, option, remedy):
    with pytest.raises(kit.BadInput, match=remedy) as raised:
        Rules(**rules)
    assert raised.value.option == option


@pytest.mark.parametrize("name", [name for name in FIGURES["formulas"] if name.startswith("digits")])
def test_the_offers_are_the_independent_counts(name):
    options = dict(each.split(" ", 1) for each in name.split(", ")[1:])
    assert kit.odds("digits", **options).as_json()["offers"] == FIGURES["formulas"][name]


@pytest.mark.parametrize(
    ("step", "faults"),
    [
        ({"take": 7, "at": [3, 1]}, []),
        ({"at": [2, 3]}, []),
        ({"take": 7}, ["at"]),
        ({"take": 7, "at": [1, 1]}, ["at"]),
        ({"take": 7, "at": [4, 1]}, ["at"]),
        ({"take": 2, "at": [1, 1]}, ["take"]),
    ],
)
def test_a_step_says_which_of_several_squares_it_takes(step, faults):
    rules = {"make": "a + b", "grid": SUMS}
    data = {"game": "digits", "players": ["Ava", "Ben"], "rules": rules, "step": [{"roll": [3, 4], **step}]}
    (checked,) = kit.check(example_file(1, data)).examples
    assert [each.key for each in checked.problems] == faults
