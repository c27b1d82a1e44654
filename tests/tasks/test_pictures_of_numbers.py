"""Counts what the pictures of the shared tasks show, and compares that with the arithmetic of their dice."""

from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from kit.games import find_game
from kit.maths.signs import as_typed
from kit.page.answers import with_answers
from kit.page.blocks import Figure, Strip
from kit.page.shapes import Circle, Ink, Label, Line, Place, Rect
from tests.dealing import topic_of


def problems(kind, game="race", level=1, **rules):
    found = find_game(game)
    dealt = topic_of(found, found.rules(**rules)).kind(kind).problems(level, Random(1))
    some = list(islice(dealt, 12))
    assert some
    return some


def figures(problem):
    blocks = (item for each in problem.draw() for item in (each.items if isinstance(each, Strip) else [each]))
    return [each.picture for each in blocks if isinstance(each, Figure)]


def shapes(picture, form):
    inner = (shapes(each.picture, form) if isinstance(each, Place) else [each] for each in picture.shapes)
    return [each for some in inner for each in some if isinstance(each, form)]


def value_of(label):
    text = as_typed(label).replace("−", "-")
    return Fraction(text[:-1]) / 100 if text.endswith("%") else sum(map(Fraction, text.split()))


def shaded(picture):
    """How many wholes are shaded. Each whole is a row of a bar, or a square of a hundred."""
    rects = shapes(picture, Rect)
    cells = [each for each in rects if each.pen.fill == Ink.PAPER]
    parts = len({cell.x for cell in cells}) * len({cell.y for cell in cells})
    return Fraction(len(rects) - len(cells), parts)


def arrow_at(line):
    """The number that a line's arrow points at, from the labels at its ends."""
    first, *_, last = shapes(line, Label)
    tip = next(each for each in shapes(line, Line) if each.pen.stroke == Ink.ACCENT).points[1][0]
    low, high = value_of(first.text), value_of(last.text)
    return low + (high - low) * (tip - first.x) / (last.x - first.x)


PARTS = [{"make": "a/6"}, {"make": "a/4 + b/4"}, {"make": "0.a"}, {"make": "a/20", "shown_as": "percent"}]


@pytest.mark.parametrize("rules", PARTS, ids=str)
def test_as_much_is_shaded_as_the_answer_says(rules):
    for problem in problems("how-much", **rules):
        assert shaded(figures(problem)[0]) == problem.value
    for problem in problems("show-it", **rules):
        to_shade = figures(problem)[1]
        assert (shaded(to_shade), shaded(with_answers(to_shade))) == (0, problem.value)


def test_the_room_to_draw_in_does_not_tell_the_answer():
    rooms = {len(shapes(figures(each)[1], Rect)) for each in problems("show-it", make="a + a", faces="1-10")}
    assert rooms == {20}


def test_as_many_counters_are_drawn_as_the_answer_says():
    for problem in problems("how-much", make="a + a", faces="1-10"):
        assert len(shapes(figures(problem)[0], Circle)) == problem.value


@pytest.mark.parametrize("rules", [*PARTS[:3], {"make": "7 x (a + b)"}, {"make": "a - b", "lowest": -5}], ids=str)
def test_the_arrow_points_at_the_answer_which_has_no_label(rules):
    for problem in problems("on-the-line", **rules):
        line = figures(problem)[0]
        assert arrow_at(line) == pytest.approx(problem.value)
        assert problem.value not in [value_of(each.text) for each in shapes(line, Label)]


def aids(**rules):
    """The dice of some problems at the first level, each with the picture that helps."""
    return [(each.facts["pair"], figures(each)[1]) for each in problems("work-out", **rules)]


def test_a_product_is_an_array():
    for (a, b), array in aids(make="a x b"):
        dots = shapes(array, Circle)
        assert (len({dot.y for dot in dots}), len({dot.x for dot in dots}), len(dots)) == (a, b, a * b)


def test_what_is_taken_away_is_crossed_out():
    for (a,), frames in aids(make="10 - a", faces="0-9"):
        assert (len(shapes(frames, Circle)), len(shapes(frames, Line))) == (10, a)


def test_two_fractions_are_shaded_differently():
    for (a, b), bars in aids(make="a/4 + b/4"):
        fills = [cell.pen.fill for cell in shapes(bars, Rect)]
        assert (fills.count(Ink.ACCENT), fills.count(Ink.GOLD), shaded(bars)) == (a, b, Fraction(a + b, 4))


def test_a_number_to_round_stands_between_its_tens():
    for (a, b), line in aids(make="ab to nearest 10"):
        assert [each.text for each in shapes(line, Label)] == [f"{a}0", f"{a + 1}0"]
        assert arrow_at(line) == pytest.approx(10 * a + b)


@pytest.mark.parametrize(
    ("make", "first"),
    [("7 x (a + b)", lambda a, b: f"{a} + {b} = {a + b}"), ("[a0] x 0.b", lambda a, b: f"{a} × {b} = {a * b}")],
)
def test_an_easier_step_comes_first(make, first):
    for dice, step in aids(make=make):
        assert " ".join(each.text for each in shapes(with_answers(step), Label)) == first(*dice)


def test_only_the_first_level_has_a_picture():
    assert {len(figures(each)) for each in problems("work-out", level=2, make="a x b")} == {1}
