"""Reads pictures of place value: base-ten blocks, and charts of digits or of counters."""

from fractions import Fraction
from itertools import pairwise

from tests.skills.solving.marks import Gap, Given, Picture, in_rows, is_an_answer, labels_in, value_of

LARGEST_CUBE = 10  # Points.
HEADINGS = {"HTh": 10**5, "TTh": 10**4, "Th": 1000, "H": 100, "T": 10, "O": 1, "Tens": 10, "Ones": 1}


def blocks(figure):
    """A block is worth as many cubes as would cover it, and ten times that if it has depth. A key draws sticks."""
    frames = figure.outlines("rounded")
    loops = [each for each in frames if not any(other.surrounds(each) for other in frames)]
    slabs, depths = figure.outlines("rectangle"), figure.outlines("polygon")
    cube = min((min(each.width, each.height) for each in slabs), default=1)
    cube = cube if any(each.width < LARGEST_CUBE for each in slabs) else cube / 10

    def worth(slab):
        layers = 10 if any(each.covers(slab) for each in depths) else 1
        return round(slab.width / cube) * round(slab.height / cube) * layers

    assert {*map(worth, slabs)} <= {1, 10, 100, 1000}
    piles = [[*filter(loop.covers, figure.outlines())] for loop in loops] or [figure.outlines()]
    given = [sum(worth(each) for each in pile if each in slabs) for pile in piles]
    drawn = [sum(10 if each.form == "line" else 1 for each in pile if is_an_answer(each)) for pile in piles]
    given, drawn = [*filter(None, given)], [*filter(None, drawn)]
    return Picture(given, tells=[[*given, *drawn]], in_all=[sum(given)], drawn=drawn)


def groups_of_rods(figure):
    each, *others = blocks(figure).numbers
    assert {*others} <= {each}
    return Picture([1 + len(others), each])


def chart(figure):
    """The worth of each column, from its heading, and the rows of cells under them."""
    labels = labels_in(figure)
    headings, *rows = in_rows(each for each in figure.outlines("rectangle") if each.stroked)
    names = ["".join(each.text for each in labels if cell.covers(each)) for cell in headings]
    worths = [Fraction(HEADINGS.get(each.title() if len(each) == 4 else each) or value_of(each)) for each in names]
    assert all(one == 10 * other for one, other in pairwise(worths))
    return worths, rows, labels


def place_chart(figure):
    worths, rows, labels = chart(figure)
    numbers = []
    for row in rows:
        digits = [
            (each, worth) for cell, worth in zip(row, worths, strict=True) for each in labels if cell.covers(each)
        ]
        number = sum(int(each.text) * worth for each, worth in digits)
        if digits and not is_an_answer(digits[0][0]):
            numbers.append(Given(number))
        else:
            numbers.append(Gap(f"{number.numerator}/{number.denominator}" if digits else "", is_asked=False))
    return Picture(numbers)


def place_counters(figure):
    worths, (row,), _ = chart(figure)
    counters = [each for each in figure.outlines("circle") if each.stroked]
    number = sum(worth * sum(map(cell.covers, counters)) for cell, worth in zip(row, worths, strict=True))
    given, drawn = ([], [number]) if any(map(is_an_answer, counters)) else ([number] * bool(counters), [])
    return Picture(given, tells=[[*given, *drawn]], drawn=drawn)
