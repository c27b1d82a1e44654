"""Equal groups, arrays and the area model hold the numbers that they are given."""

from fractions import Fraction

import pytest

from kit.page.shapes import Circle, Label, Line, Place, Rect, Size
from kit.pictures import multiples
from kit.pictures.shown import CannotDraw, Shown


def given(*numbers):
    return [Shown(each, str(each)) for each in numbers]


def shapes_in(picture, sort, answered=False, x=0, y=0):
    """Each shape of a sort, with where its picture stands."""
    for shape in (*picture.shapes, *(picture.answers if answered else ())):
        if isinstance(shape, Place):
            yield from shapes_in(shape.picture, sort, answered, x + shape.x, y + shape.y)
        elif isinstance(shape, sort):
            yield shape if sort is Line else shape._replace(x=shape.x + x, y=shape.y + y)


def on_each_plate(picture, pen, answered=False):
    circles = [*shapes_in(picture, Circle, answered)]
    counters, plates = ([each for each in circles if each.pen == one] for one in (pen, multiples.PLATE))
    inside = [
        sum(abs(complex(each.x - plate.x, each.y - plate.y)) + each.radius < plate.radius for each in counters)
        for plate in plates
    ]
    return inside, len(counters) - sum(inside)


@pytest.mark.parametrize("each", range(13))
def test_each_plate_holds_its_counters_and_those_left_over_are_on_none(each):
    for count in (1, 3, 7, 12):
        picture = multiples.groups(None, *given(count, each), left=Shown(2, "2"))
        assert on_each_plate(picture, multiples.GIVEN) == ([each] * count, 2)


def test_only_the_key_shares_the_counters_out():
    picture = multiples.to_share(None, *given(14, 3))
    assert on_each_plate(picture, multiples.GIVEN) == ([0, 0, 0], 14)
    assert on_each_plate(picture, multiples.PUPILS, answered=True) == ([4, 4, 4], 0)


@pytest.mark.parametrize("each", range(2, 13))
def test_only_the_key_rings_the_groups(each):
    picture = multiples.to_group(None, *given(29, each))
    counters = [*shapes_in(picture, Circle)]
    ringed = [
        sum(0 < one.x - ring.x < ring.width and 0 < one.y - ring.y < ring.height for one in counters)
        for ring in shapes_in(picture, Rect, answered=True)
    ]
    assert (len(counters), ringed, [*shapes_in(picture, Rect)]) == (29, [each] * (29 // each), [])


def test_an_array_tells_its_later_rows_and_those_taken_without_colour():
    picture = multiples.array(None, *given(10, 4), split=Shown(5, "5"), taken=Shown(1, "1"))
    pens = [each.pen for each in shapes_in(picture, Circle)]
    assert pens == [multiples.GIVEN] * 20 + [multiples.LATER] * 16 + [multiples.TAKEN] * 4
    assert len([*shapes_in(picture, Line)]) == 1


def test_an_area_model_hides_what_is_asked_and_refuses_a_wrong_product():
    asked, four = Shown(Fraction(6, 5), "1.2", Size(15, 10)), Shown(4, "4")
    picture = multiples.area(None, Shown(2, "2"), Shown(Fraction(3, 10), "0.3"), Shown(8, "8"), asked, times=four)
    printed, in_the_key = ({each.text for each in shapes_in(picture, Label, answered)} for answered in (False, True))
    assert (printed, in_the_key - printed) == ({"×", "2", "0.3", "4", "8"}, {"1.2"})
    with pytest.raises(CannotDraw):
        multiples.area(None, *given(20, 3, 80, 7), times=four)


def test_each_loop_holds_its_rods_and_nothing_but_whole_tens():
    picture = multiples.groups_of_rods(None, *given(3, 40))
    rods = [each for each in shapes_in(picture, Rect) if each.height == 10 * each.width]
    loops = [each for each in shapes_in(picture, Rect) if each.pen == multiples.PLATE]
    assert (len(loops), len(rods)) == (3, 12)
    with pytest.raises(CannotDraw):
        multiples.groups_of_rods(None, *given(3, 45))
