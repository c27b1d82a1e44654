"""The pictures of things to count."""

from itertools import combinations
from math import dist

import pytest

from kit.page.shapes import Circle, Line, Place, Size
from kit.pictures import counters
from kit.pictures.shown import CannotDraw, Shown


def given(number):
    return Shown(number, str(number))


def asked(number):
    return Shown(number, str(number), Size(10, 10))


def count_of(sort, shapes):
    return sum(
        count_of(sort, each.picture.shapes) if isinstance(each, Place) else type(each) is sort for each in shapes
    )


@pytest.mark.parametrize("count", range(11))
def test_scattered_dots_never_touch(count):
    for pattern in range(5):
        _, *dots = counters.dots(None, given(count), pattern=given(pattern)).shapes
        assert len(dots) == count
        assert all(dist(one[:2], other[:2]) > one.radius + other.radius + 0.5 for one, other in combinations(dots, 2))


@pytest.mark.parametrize(
    ("draw", "numbers", "printed"),
    [
        (counters.dots, [asked(4)], 0),
        (counters.five_frame, [given(2), asked(3)], 2),
        (counters.ten_frames, [given(8), asked(5)], 8),
        (counters.ten_frames, [given(8), given(5)], 13),
        (counters.dice, [given(5), asked(2)], 5),
        (counters.two_rows, [given(7), asked(7)], 7),
    ],
)
def test_what_a_pupil_is_to_draw_is_not_printed(draw, numbers, printed):
    assert count_of(Circle, draw(None, *numbers).shapes) == printed


def test_things_are_crossed_out_only_in_the_key_when_that_is_asked():
    done, to_do = (counters.things(None, given(7), taken=each(3)) for each in (given, asked))
    assert [type(each) for each in done.shapes] == [Place] * 7 + [Line] * 3
    assert [type(each) for each in to_do.shapes] == [Place] * 7
    assert [each.points for each in to_do.answers] == [each.points for each in done.shapes[7:]]


@pytest.mark.parametrize(
    ("draw", "numbers"),
    [(counters.fingers, [11]), (counters.fingers, [6, 1]), (counters.five_frame, [3, 3]), (counters.dice, [7])],
)
def test_too_many_cannot_be_drawn(draw, numbers):
    with pytest.raises(CannotDraw):
        draw(None, *map(given, numbers))
