"""The ways that two dice can fall: a grid of what each makes, and bars of how many make each number."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kit.maths.dice import Die, Roll
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Rect, Shape, Size, side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import die_picture
from kit.pictures.equations import ring
from kit.remembering import remembered

GRID_LINE = Pen(Ink.FAINT, width=0.2)
SECOND_DIE = art.OUTLINE._replace(fill=Ink.SHADE)


def two_dice(pair: Roll | None, size: float) -> Picture:
    """A white die plus a grey one, so that 1 + 2 and 2 + 1 look different. With no pair, their faces are unknown."""

    def die(place: int, pen: Pen) -> Picture:
        _, *face = die_picture(pair[place], size).shapes if pair else (None, Label(size / 2, size / 2, "?", bold=True))
        return Picture(size, size, [Rect(0, 0, size, size, pen, size * 0.18), *face])

    return side_by_side([die(0, art.OUTLINE), art.sign("+"), die(1, SECOND_DIE)], gap=0.6)


@remembered
def sums_grid(die: Die, cell: Size, rows_done: int | None = None) -> Picture:
    """The sum of each row's die and each column's. Below the rows that are done, a pupil writes them."""
    (width, height), shapes, answers = cell, list[Shape](), list[Shape]()
    for across, face in enumerate(die, 1):
        heading, x = die_picture(face, height * 0.86, die), (across + 0.5) * width
        shapes += [heading.centred(x, height / 2), heading.centred(width / 2, (across + 0.5) * height)]
        for down, other in enumerate(die, 1):
            shapes.append(Rect(across * width, down * height, width, height, GRID_LINE))
            if rows_done is None or down <= rows_done:
                shapes.append(Label(x, (down + 0.5) * height, str(face + other)))
            else:
                answers.append(art.answer_label(x, (down + 0.5) * height, face + other, 14))
    plus, side = Label(width / 2, height / 2, "+", bold=True), len(die) + 1
    return Picture(side * width, side * height, [plus, *shapes], shared=True, answers=answers)


class Bars(NamedTuple):
    """A chart with a column of squares for each number, as tall as the most ways to make one."""

    maths: Maths
    cell: Size

    @property
    def tallest(self) -> int:
        return max(len(self.maths.ways_to_make(number)) for number in self.maths.numbers)

    def square(self, number: Number, row: int, pen: Pen) -> Rect:
        """Rows count from 0 at the bottom."""
        left, top = self.maths.numbers.index(number) * self.cell.width, (self.tallest - row - 1) * self.cell.height
        return Rect(left, top, *self.cell, pen)

    def filled(self, numbers: Iterable[Number], pen: Pen) -> list[tuple[Rect, Working]]:
        """A square for each way to make these numbers."""
        ways = (way for number in numbers for way in enumerate(self.maths.ways_to_make(number)))
        return [(self.square(working.number, row, pen), working) for row, working in ways]

    def picture(self, done: Iterable[Shape], answers: Sequence[Shape], gap: float) -> Picture:
        """The chart, over its numbers."""
        numbers, (width, height) = self.maths.numbers, self.cell
        empty = [self.square(number, row, GRID_LINE) for number in numbers for row in range(self.tallest)]
        chart = Picture(len(numbers) * width, self.tallest * height, [*empty, *done], answers=answers)
        rings = (art.padded(ring(self.maths.written(number), 7.6), width) for number in numbers)
        return stack([chart, side_by_side(rings, gap=0)], gap)


def tally_gate(marks: int) -> Picture:
    """So many tally marks, the last of them across the others."""
    pen = Pen(width=0.45)
    uprights = [Line(((2 * n, 0), (2 * n, 5)), pen) for n in range(1, marks)]
    return Picture(2 * marks, 5, [*uprights, Line(((0.5, 4.2), (2 * marks - 0.5, 0.8)), pen)])
