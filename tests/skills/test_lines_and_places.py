from fractions import Fraction

import pytest

from kit.page.shapes import Circle, Label, Line, Place, Size
from kit.pictures import lines, places
from kit.pictures.shown import CannotDraw, Shown


def given(text):
    return Shown(Fraction(text), str(text))


def asked(text):
    return given(text)._replace(room=Size(13, 10))


def say(key):
    return "HTh TTh Th H T O"


def shapes_in(shapes, kind, x=0, y=0):
    """Each shape of a kind, however deep, with the corner that it is measured from."""
    for each in shapes:
        if isinstance(each, Place):
            yield from shapes_in(each.picture.shapes, kind, x + each.x, y + each.y)
        elif isinstance(each, kind):
            yield each, x, y


def labels(shapes):
    return {each.text: (round(x + each.x, 3), round(y + each.y, 3)) for each, x, y in shapes_in(shapes, Label)}


def test_a_mark_to_place_is_only_in_the_key_and_points_at_its_own_tick():
    line = lines.number_line(say, given(-4), given(4), given(1), every=given(2), mark=asked(3))
    ticks = labels(line.shapes)
    assert ticks.keys() == {"−2", "0", "2", "-4", "4"}
    shaft, *_ = (each for each in line.answers if isinstance(each, Line))
    assert shaft.points[-1][0] == pytest.approx((ticks["2"][0] + ticks["4"][0]) / 2)


def test_labels_of_close_points_stand_apart_and_inside_the_picture():
    line = lines.number_line(say, given(0), given(100), given(10), given(98), given(99))
    (first, _), (second, _) = (labels(line.shapes)[each] for each in ("98", "99"))
    assert first + 5 < second < line.width - 2


def test_a_hop_takes_its_sign_from_where_it_lands():
    found = labels(lines.hops(say, given(83), given(30), given(53), given(1), asked(54)).shapes)
    assert found.keys() == {"83", "−", "30", "53", "+", "1"}
    assert found["53"] < found["+"] < found["−"] < found["83"]


def test_a_chart_has_each_digit_under_its_place_and_no_zeros_that_are_not_written():
    chart = places.place_chart(say, asked("30.5"), highest=given(100), lowest=given("0.01"))
    headings, digits = labels(chart.shapes), labels(chart.answers)
    assert len(chart.answers) == 3
    assert [digits[each][0] for each in "305"] == [headings[each][0] for each in ("T", "O", "1⁄10")]


def test_each_column_has_as_many_counters_as_its_digit():
    columns = [x for _, x, _ in shapes_in(places.place_counters(say, given(2071)).shapes, Circle)]
    assert [columns.count(x) for x in sorted(set(columns))] == [2, 7, 1]


def test_a_row_of_the_hundred_board_ends_with_its_ten():
    found = labels(places.hundred_board(say, given(29), given(30), given(40)).shapes)
    assert found["29"][1] == found["30"][1] < found["40"][1]
    assert found["29"][0] < found["30"][0] == found["40"][0]


@pytest.mark.parametrize(
    ("draw", "numbers"),
    [
        (lines.number_line, (0, 10, 3)),
        (lines.number_line, (0, 10, 1, 11)),
        (lines.hops, (5, 3, 9)),
        (places.blocks, ("2.5",)),
        (places.place_chart, ("1/3",)),
        (places.hundred_board, (101,)),
    ],
)
def test_numbers_that_do_not_suit_are_refused(draw, numbers):
    with pytest.raises(CannotDraw):
        draw(say, *map(given, numbers))
