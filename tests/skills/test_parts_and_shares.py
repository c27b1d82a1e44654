"""The pictures of a whole's parts: to scale, and with nothing drawn that the pupil is asked for."""

from collections import Counter
from fractions import Fraction

import pytest

from kit.page.answers import with_answers
from kit.page.shapes import Ink, Label, Place, Rect, Size
from kit.pictures.parts import bar_model, compare_bars, equal_bar, part_whole
from kit.pictures.shares import fraction_bar, fraction_wall, hundred_square
from kit.pictures.shown import CannotDraw, Shown

BOX = Size(13, 10)


def given(top, bottom=1):
    return Shown(Fraction(top, bottom), str(top), parts=bottom)


def asked(top, bottom=1):
    return given(top, bottom)._replace(room=BOX)


def shapes_in(picture, kind):
    for shape in picture.shapes:
        yield from shapes_in(shape.picture, kind) if isinstance(shape, Place) else [shape] * isinstance(shape, kind)


def shading(picture):
    return Counter(each.pen.fill for each in shapes_in(picture, Rect) if each.pen.fill not in (None, Ink.PAPER))


@pytest.mark.parametrize("draw", [part_whole, bar_model, compare_bars])
def test_a_part_that_is_asked_is_not_printed_and_parts_must_make_their_whole(draw):
    picture = draw(None, given(100), given(63), asked(37))
    assert {each.text for each in shapes_in(picture, Label)} == {"100", "63"}
    with pytest.raises(CannotDraw):
        draw(None, given(100), given(63), asked(47))


@pytest.mark.parametrize(("part", "share"), [(60, 0.6), (50, 0.5), (99, 0.67)])
def test_a_bar_model_is_to_scale_until_a_box_would_not_fit(part, share):
    whole, first, second = (
        each for each in bar_model(None, given(100), given(part), asked(100 - part)).shapes if isinstance(each, Rect)
    )
    assert first.width / whole.width == pytest.approx(share, abs=0.01)
    assert second.width > BOX.width
    assert whole.width == pytest.approx(45)


def test_an_equal_bar_does_not_show_how_many_parts_it_asks_for():
    picture = equal_bar(None, given(24), asked(4), given(6))
    assert [each.text for each in shapes_in(picture, Label)] == ["24", "6"]


@pytest.mark.parametrize(
    ("picture", "on_the_sheet", "in_the_key"),
    [
        (fraction_bar(None, given(3, 4), asked(9, 12)), {Ink.ACCENT: 3}, 9),
        (fraction_bar(None, given(3, 4), more=given(2, 4)), {Ink.ACCENT: 3, Ink.GOLD: 2}, 0),
        (fraction_bar(None, given(2, 5), times=given(3)), {Ink.ACCENT: 4, Ink.GOLD: 2}, 0),
        (fraction_wall(None, given(1, 2), asked(3, 6)), {Ink.GOLD: 1}, 3),
        (hundred_square(None, given(35, 100), more=asked(65, 100)), {Ink.ACCENT: 35}, 65),
    ],
)
def test_only_the_parts_that_are_given_are_shaded_on_the_sheet(picture, on_the_sheet, in_the_key):
    assert shading(picture) == on_the_sheet
    assert shading(with_answers(picture))[Ink.ANSWER_TINT] == in_the_key


def test_a_bar_cannot_add_parts_of_another_size():
    with pytest.raises(CannotDraw):
        fraction_bar(None, given(1, 4), more=given(1, 3))
