"""What is said of a bad formula, and each limit on what a teacher may type, from both sides."""

from fractions import Fraction

import pytest

import kit
from kit.games import find_game
from kit.games.race.rules import Rules
from kit.maths.numbers import read_number
from kit.maths.reading import BadFormula, formula
from tests.twin.fuzzing import check_wording


def read(name, value):
    return Rules.options()[name].read(value)


# A ‸ stands before the place that is at fault.
@pytest.mark.parametrize(
    ("marked", "remedy"),
    [
        ("‸7a", "Write 7 x a to multiply, or [7a] for the digits"),
        ("b + ‸A0", "Write a x 0 to multiply, or [a0] for the digits"),
        ("‸1,5a", "Write 1.5 x a to multiply, or [1.5a] for the digits"),
        ("a +‸", "Put a die or a number there"),
        ("a + ‸+ b", "Put a die or a number there"),
        ("‸-a", "Put a die or a number there"),
        ("a x (‸)", "Put a die or a number there"),
        ("a or‸", "Put a die or a number there"),
        ("a ‸b", "Put a sign before it"),
        ("7‸(a + b)", "Put a sign before it"),
        ("(a + b)‸2", "Put a sign before it"),
        ("a.b‸.c", "Put a sign before it"),
        ("a ‸^ 2", "Use a, b, c and d for the dice"),
        ("a + ‸e", "Use a, b, c and d for the dice"),
        ("a + b ‸= 7", "Use a, b, c and d for the dice"),
        ("a‸²", "Use a, b, c and d for the dice"),
        ("‸\N{CYRILLIC SMALL LETTER A} + b", "Use a, b, c and d for the dice"),
        ("‸__import__('os')", "Use a, b, c and d for the dice"),
        ("2 x (a + b‸", "Close the bracket that opens at character 5"),
        ("a + b‸)", "Take it out, or open one before it"),
        ("(a + b‸]", "Take it out, or open one before it"),
        ("[a ‸+ b] x 2", "Use round ones to group a calculation"),
        ("(a ‸or a + 1) x 2", "Move it out of the brackets"),
        ("(ab ‸to nearest 10) + 1", "Move it out of the brackets"),
        ("ab to nearest ‸5", "Round to 1, 10, 100"),
        ("ab to nearest ‸c", "Round to 1, 10, 100"),
        ("ab to nearest 10 ‸+ 1", 'Put "to nearest" and its number last'),
        ("‸3 + 4", "Put in a, b, c or d for each die"),
        ("a + b or ‸a + c", "Use a and b here too, and no other"),
        ("a x ‸1,000", "That could be 1000 or 1."),
        ("a x ‸2,500", "That could be 2500 or 2.5."),
        ("a + ‸1234567890", "A number may have 9 characters"),
        ("a + ‸.12345678", "A number may have 9 characters"),
        ("a or " * 8 + "‸a", "A formula may have 8 choices"),
        ("(" * 10 + "‸(a" + ")" * 11, "Brackets may go 10 deep"),
    ],
)
def test_a_bad_formula_has_a_place_and_a_remedy(marked, remedy):
    before, after = marked.split("‸")
    with pytest.raises(BadFormula) as caught:
        read("make", before + after)
    assert caught.value.place == len(before)
    assert (f"at character {len(before) + 1}," if after else "at its end") in str(caught.value)
    assert remedy in str(caught.value)
    assert caught.value.option == "make"
    check_wording(caught.value)


@pytest.mark.parametrize(
    ("name", "at_the_limit", "past_it", "said"),
    [
        ("make", "a" + " + 1" * 49 + "000", "a" + " + 1" * 49 + "0000", "201 characters, over the limit of 200"),
        ("make", "a" + "+1" * 99 + "0", "a" + "+1" * 100, "201 characters, over the limit of 200"),
        ("make", "a" + "+.5" * 66 + "5", "a" + "+.5" * 66 + "55", "201 characters, over the limit of 200"),
        ("make", "a or " * 7 + "a", "a or " * 8 + "a", "8 choices"),
        ("make", "(" * 10 + "a" + ")" * 10, "(" * 11 + "a" + ")" * 11, "10 deep"),
        ("make", "a + 123456789", "a + 1234567890", "9 characters"),
        ("make", "a + b + c + d", "a + b + c + d + e", "a, b, c and d"),
        ("faces", "1-2", "1-1", "2 to 20"),
        ("faces", "1-20", "0-20", "2 to 20"),
        ("faces", range(20), range(10**15), "2 to 20"),
        ("faces", "99,100", "99,101", "0 to 100"),
        ("faces", [0, 1], [-1, 1], "0 to 100"),
        ("faces", "1,2,3", "1,2,2", "different"),
        ("faces", "1,2," + " " * 195 + "3", "1,2" + " " * 197 + ",3", "as a range such as 0-9"),
        ("highest", "1/536870912", "0.123456789%", '"0.123456789%"'),
    ],
    ids=lambda value: str(value)[:12],
)
def test_each_limit_from_both_sides(name, at_the_limit, past_it, said):
    accepted = read(name, at_the_limit)
    assert read(name, accepted) == accepted
    with pytest.raises(kit.BadInput, match=said):
        read(name, past_it)


def test_a_long_formula_with_no_spaces_means_the_same_when_it_is_read_back():
    typed = "a" + "+.5xb" * 10 + "rem[1a]of10.5" * 10 + "tonearest.1"
    assert formula(str(formula(typed))) == formula(typed)


@pytest.mark.parametrize("typed", ["a⋅b‑1", "a∗b‐1", "a\N{ZERO WIDTH SPACE}×b—1", "\N{BYTE ORDER MARK}A X B – 1"])
def test_signs_that_are_pasted_from_elsewhere(typed):
    assert str(formula(typed)) == "a x b - 1"


@pytest.mark.parametrize(("typed", "number"), [("2½", Fraction(5, 2)), ("−¾", Fraction(-3, 4)), ("１２", 12)])
def test_numbers_that_are_pasted_from_elsewhere(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize("typed", ["10²", "2¹⁄₂", "1₀", "①"])
def test_a_raised_or_lowered_digit_is_no_ordinary_one(typed):
    with pytest.raises(kit.BadInput):
        read("highest", typed)


@pytest.mark.parametrize(
    ("game", "at_the_limit", "past_it", "said"),
    [
        ("race", {"make": "a", "faces": "1-3"}, {"make": "a", "faces": "1-2"}, "needs 3 or more"),
        ("race", {"make": "ab", "highest": 43}, {"make": "ab", "highest": 44}, "use --highest 43"),
        ("race", {"make": "a + b"}, {"make": "a + b + c"}, "use only a and b or play digits"),
        ("digits", {"make": "a", "faces": "1-2"}, {"make": "a - a"}, "needs 2 or more"),
        ("digits", {"make": "abc", "highest": 466}, {"make": "abc", "highest": 511}, "use --highest 466"),
        ("digits", {"make": "ab", "faces": "8-9"}, {"make": "ab", "faces": "9-10"}, "cannot show 10"),
        ("digits", {"make": "a + 9999993"}, {"make": "a + 9999994"}, "makes 10000000, and a square has room for 7"),
        ("digits", {"make": "1000 + ab/100"}, {"make": "10000 + ab/100"}, "makes 10000 11/100, and a square has room"),
        ("desk-jogging", {"make": "0.a", "target": 1}, {"make": "0.a", "target": "0.9"}, "from 1.0 to 30.0"),
        ("desk-jogging", {"make": "a/4", "target": 75}, {"make": "a/4", "target": "75 1/4"}, "from 2 2/4 to 75"),
    ],
)
def test_each_games_limits_from_both_sides(game, at_the_limit, past_it, said):
    find_game(game).rules(**at_the_limit)
    with pytest.raises(kit.BadInput, match=said):
        find_game(game).rules(**past_it)


@pytest.mark.parametrize(
    ("make", "remedy"),
    [("9999970 + ab", "You can use --highest 9999996 or use --faces 1-2."), ("ab x 1000000", "You can try another")],
)
def test_a_remedy_for_too_many_numbers_leaves_none_that_is_too_long(make, remedy):
    with pytest.raises(kit.BadInput, match=remedy):
        Rules(make=make)
