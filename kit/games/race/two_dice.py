"""The 36 ways that two dice can fall, and a grid of their sums."""

from collections.abc import Set
from functools import cache

from kit.games.race.rules import COLUMNS, Pair
from kit.maths.dice import SIX_SIDED
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Shape, Size
from kit.pictures import art
from kit.pictures.dice import die_picture
from kit.remembering import remembered

GRID_LINE = Pen(Ink.FAINT, width=0.2)


@cache
def pairs_making(column: int) -> tuple[Pair, ...]:
    """1 + 2 and 2 + 1 are two ways."""
    return tuple((face, column - face) for face in SIX_SIDED if column - face in SIX_SIDED)


def ways_to_make(*columns: int) -> int:
    return sum(len(pairs_making(column)) for column in columns)


def different_pairs(column: int) -> list[Pair]:
    return [(low, high) for low, high in pairs_making(column) if low <= high]


def twin_of(column: int) -> int:
    """The column that has as many ways. The middle one is its own."""
    return COLUMNS[0] + COLUMNS[-1] - column


@remembered
def sums_grid(cell: Size, blank: Set[Pair] = frozenset()) -> Picture:
    """The sums of the `blank` rolls, each a row's die and a column's, are left for a pupil to write."""
    (width, height), shapes, answers = cell, list[Shape](), list[Shape]()
    for face in SIX_SIDED:
        die = die_picture(face, height * 0.86)
        shapes += [die.centred((face + 0.5) * width, height / 2), die.centred(width / 2, (face + 0.5) * height)]
        for other in SIX_SIDED:
            x, y = (face + 0.5) * width, (other + 0.5) * height
            shapes.append(Rect(face * width, other * height, width, height, GRID_LINE))
            if (other, face) in blank:
                answers.append(art.answer_label(x, y, face + other, 14))
            else:
                shapes.append(Label(x, y, str(face + other)))
    plus = Label(width / 2, height / 2, "+", bold=True)
    return Picture(7 * width, 7 * height, [plus, *shapes], shared=True, answers=answers)
