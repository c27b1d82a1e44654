"""The working that a key draws on the squares, against working that is written out here."""

from fractions import Fraction

import pytest

from kit.maths.signs import as_typed
from kit.page.shapes import Label, Place, Size, digits_height
from kit.pictures import written_methods as methods
from kit.pictures.shown import CannotDraw, Shown


def say(key, **facts):
    return "r"


def shown(text):
    digits = text.strip("[]")
    return Shown(Fraction(digits), digits, Size(13, 10) if text != digits else None)


def drawn(name, numbers):
    return getattr(methods, name)(say, *map(shown, numbers.split()))


def answers_in(picture, x=0, y=0):
    for each in (each for each in picture.answers if isinstance(each, Label)):
        baseline = y + each.y + digits_height(each.text, each.size) / 2
        yield round(baseline, 2), x + each.x, each.text
    for place in (each for each in picture.shapes if isinstance(each, Place)):
        yield from answers_in(place.picture, x + place.x, y + place.y)


def working(picture):
    """Line by line, from the top."""
    lines = {}
    for y, _, text in sorted(answers_in(picture)):
        lines.setdefault(y, []).append(as_typed(text))
    return [" ".join(each) for each in lines.values()]


@pytest.mark.parametrize(
    ("name", "numbers", "lines"),
    [
        ("column_add", "478 256 [734]", ["1 1", "7 3 4"]),
        ("column_add", "99 98 97 9 [303]", ["3", "3 0 3"]),
        ("column_add", "0.7 0.45 [1.15]", ["1", "0", "1 . 1 5"]),
        ("column_subtract", "503 268 [235]", ["4 9 13", "2 3 5"]),
        ("column_subtract", "534 268 [266]", ["4 12 14", "2 6 6"]),
        ("column_subtract", "4 1.25 [2.75]", ["3 9 10", ". 0 0", "2 . 7 5"]),
        ("column_multiply", "347 6 [2082]", ["2 4", "2 0 8 2"]),
        ("column_multiply", "0.3 0.2 [0.06]", ["0 . 0 6"]),
        ("column_multiply", "124 26 [3224]", ["7 4 4", "1 2", "2 4 8 0", "3 2 2 4", "1 1"]),
        ("short_division", "435 4 [108] [3]", ["1 0 8 3", "3"]),
        ("short_division", "7 4 [1.75]", ["1 . 7 5", "3 2", ". 0 0"]),
        ("digits_add", "3 [7] [2] 5 6 2", ["7", "2"]),
        ("column_add", "47 25 62", []),
    ],
)
def test_the_key_draws_the_working(name, numbers, lines):
    assert working(drawn(name, numbers)) == lines


@pytest.mark.parametrize(
    ("name", "short", "long"),
    [
        ("column_add", "111 111 [222]", "999 999 [1998]"),
        ("column_subtract", "901 899 [2]", "999 111 [888]"),
        ("column_multiply", "11 11 [121]", "99 99 [9801]"),
        ("short_division", "108 9 [12] [0]", "999 2 [499] [1]"),
    ],
)
def test_the_grid_does_not_show_how_long_the_answer_is(name, short, long):
    one, other = drawn(name, short), drawn(name, long)
    assert (one.width, one.height) == (other.width, other.height)


def test_the_longest_numbers_fit_a_page_of_large_print():
    assert drawn("column_multiply", f"99999999 99999999 [{99999999**2}]").width <= 105
    assert round(drawn("short_division", "99999999 12 [8333333] [3]").width) <= 105


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("column_add", "47 25 [62]"),
        ("column_add", "1/3 1/3 [2/3]"),
        ("column_subtract", "3 5 [-2]"),
        ("short_division", "17 5 [2] [7]"),
        ("digits_add", "3 [7] 2 [5] 6 2"),
        ("digits_multiply", "4 [3] 2 [0] [8] 6"),
    ],
)
def test_a_wrong_answer_or_one_of_several_is_not_drawn(name, numbers):
    with pytest.raises(CannotDraw):
        drawn(name, numbers)


def test_empty_squares_are_as_many_as_asked_and_never_shrink():
    room = drawn("empty_squares", "10 3")
    assert (room.width, room.height) == (75, 22.5)
    with pytest.raises(CannotDraw):
        drawn("empty_squares", "15 3")
