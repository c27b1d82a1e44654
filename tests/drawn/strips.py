"""Reads the pictures of a worksheet's problem from the game: formulas, a row of the board, and the tops of columns."""

import re
from math import isclose
from typing import NamedTuple

from tests.drawn.tags import HAIR, Label
from tests.twin.dice import number

TWO_STEPS = re.compile(r"(. \+ .) = \?/(\d+ ×) \?")  # The arrow between them is read as a stroke.


def formula(figure, marks=None):
    """From left to right, as "3? + 4 = ?". A blank die, or an empty box, is a question mark.

    Two steps, in which the first one's answer is then multiplied, are read as one formula with brackets.
    """
    pips, many_sided, text = figure.outlines("circle"), figure.outlines("hexagon"), ""
    for mark in marks or figure.marks:
        if isinstance(mark, Label):
            text += mark.text if mark.text.strip("0123456789.") == "" else f" {mark.text} "
        elif mark.form == "rounded" and not any(map(mark.covers, figure.labels)):
            text += str(sum(map(mark.surrounds, pips)) or "?")
        elif mark.form == "line" and mark.height < HAIR and not any(die.covers(mark) for die in many_sided):
            text += "/"
    return TWO_STEPS.sub(r"\2 (\1)", " ".join(text.split()))


def two_formulas(figure):
    """One over the other, or side by side if they have fractions."""
    along = (lambda mark: mark.x) if "/" in formula(figure) else (lambda mark: mark.y)
    middle = (min(map(along, figure.marks)) + max(map(along, figure.marks))) / 2
    halves = ([mark for mark in figure.marks if (along(mark) > middle) == is_second] for is_second in (False, True))
    return [formula(figure, half) for half in halves]


class Square(NamedTuple):
    number: object  # None if it shows none.
    has_a_circle: bool
    has_a_star: bool = False


def _square(figure, holds):
    written = "".join(label.text for label in figure.labels if holds(label))
    return number(written) if written else None


def rows(figure):
    """The squares of a piece of Digits' board."""
    frame = max(figure.outlines("rectangle"), key=lambda each: each.width)
    across = 1 + sum(line.width < HAIR for line in figure.outlines("line"))
    down = 1 + sum(line.height < HAIR for line in figure.outlines("line"))

    def square(row, column):
        def holds(mark):
            place = (mark.y - frame.top) / frame.height * down, (mark.x - frame.left) / frame.width * across
            return (row, column) == tuple(map(int, place))

        circles, stars = figure.outlines("circle", "rounded"), figure.outlines("polygon")
        return Square(_square(figure, holds), any(map(holds, circles)), any(map(holds, stars)))

    return [[square(row, column) for column in range(across)] for row in range(down)]


def columns(figure):
    """Each of Race's columns that is shown. A circle must be in the square under the flag."""
    squares, poles = figure.outlines("rounded"), figure.outlines("line")
    circles = [each for each in figure.outlines("circle") if isclose(each.width, each.height, abs_tol=HAIR)]

    def column(top, under):
        assert any(map(top.covers, poles)) and not any(map(top.covers, circles))
        return Square(_square(figure, lambda mark: top.left < mark.x < top.right), any(map(under.covers, circles)))

    return [column(top, under) for under, top in zip(squares[::2], squares[1::2], strict=True)]
