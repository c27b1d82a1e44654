"""Pictures of a grid of numbers: where its squares are, its ruling, and pieces of it to fill in."""

from collections.abc import Iterable, Sequence, Set

from kit.maths.grids import NumberGrid, Square, Squares
from kit.maths.numbers import Number
from kit.page.blocks import Figure, Say
from kit.page.shapes import Area, Circle, Ink, Label, Line, Pen, Picture, Place, Point, Rect, Shape, Size, solid
from kit.pictures import art, elements
from kit.remembering import remembered

SMALL_SQUARE = 8.6
RING = 3.85  # The radius of one round a number.
FINE = Pen(Ink.FAINT, width=0.25)
BORDER = Pen(Ink.DARK, width=0.45)
TO_FILL_IN, GIVEN = Pen(Ink.DARK, Ink.PAPER), Pen(Ink.DARK, Ink.TINT)


def area(grid: NumberGrid, square: Square, side: float = SMALL_SQUARE) -> Area:
    return Area((square.column - grid.columns.start) * side, (square.row - grid.rows.start) * side, side, side)


def centre(grid: NumberGrid, square: Square, side: float = SMALL_SQUARE) -> Point:
    return (square.column - grid.columns.start + 0.5) * side, (square.row - grid.rows.start + 0.5) * side


def picture(
    grid: NumberGrid, shapes: Iterable[Shape], side: float = SMALL_SQUARE, answers: Sequence[Shape] = ()
) -> Picture:
    """Some shapes, as a picture of the grid's size."""
    return Picture(len(grid.columns) * side, len(grid.rows) * side, shapes, answers=answers)


def ruling(
    columns: int, rows: int, square: Size, upright: Pen = FINE, level: Pen = FINE, border: Pen = BORDER
) -> list[Shape]:
    """The lines between some squares, and round them."""
    width, height = columns * square.width, rows * square.height
    shapes: list[Shape] = [Line(((x, 0), (x, height)), upright) for x in (n * square.width for n in range(1, columns))]
    shapes += [Line(((0, y), (width, y)), level) for y in (n * square.height for n in range(1, rows))]
    return [*shapes, Rect(0, 0, width, height, border)]


def empty(grid: NumberGrid, side: float = SMALL_SQUARE, border: Pen = BORDER) -> list[Shape]:
    """The grid, with no numbers in it."""
    lines = _shared_ruling(len(grid.columns), len(grid.rows), side, border)
    return [*_empty_places(grid, Size(side, side)), Place(0, 0, lines)]


def numbers(grid: NumberGrid, size: Size, points: float, hidden: Set[Number], is_key: bool) -> list[Shape]:
    """The grid's numbers, in squares of this size. The hidden ones are left out, or on a key are picked out."""
    shapes, top, left = _empty_places(grid, size), grid.rows.start, grid.columns.start
    for square in grid.squares:
        place = Area((square.column - left) * size.width, (square.row - top) * size.height, *size)
        is_answer = square.number in hidden
        if is_answer and is_key:
            shapes.append(Rect(*place, solid(Ink.ANSWER_TINT)))
        if is_key or not is_answer:
            shapes.append(Label(*place.middle, square.label, points, bold=is_answer or not is_key))
    return shapes


def ringing(shown: Figure, grid: NumberGrid, squares: Sequence[Square], say: Say, side: float = SMALL_SQUARE) -> Figure:
    """A figure of the grid again, with rings round these squares on an answered sheet."""
    rings = [Circle(*centre(grid, square, side), RING, art.ANSWER) for square in squares]
    ringed = picture(grid, shown.picture.shapes, side, rings)
    return elements.to_answer(say, ringed, shown.alt, *(square.label for square in squares))


@remembered
def jigsaw(grid: NumberGrid, given: Squares, blank: Squares, side: float, answers: tuple[Square, ...]) -> Picture:
    """A piece of a grid: some squares with their numbers, and some to fill in."""
    shapes: list[Shape] = []
    for square in sorted(given | blank):
        shapes.append(Rect(*area(grid, square, side), GIVEN if square in given else TO_FILL_IN))
        if square in given:
            shapes.append(Label(*centre(grid, square, side), square.label, type_size(square.label), bold=True))
    written = [art.answer_label(*centre(grid, each, side), each.label, 15) for each in answers]
    return picture(grid, shapes, side, written)


def type_size(label: str) -> float:
    """For a number in a small box, where three digits need smaller type."""
    return 14 if len(label) < 3 else 12


def _empty_places(grid: NumberGrid, square: Size) -> list[Shape]:
    """Shading wherever the grid has no square, so that nobody takes the place for one to fill in."""
    return [
        Rect(across * square.width, down * square.height, *square, solid(Ink.SHADE))
        for down, row in enumerate(grid.rows)
        for across, column in enumerate(grid.columns)
        if (row, column) not in grid.at
    ]


@remembered
def _shared_ruling(columns: int, rows: int, side: float, border: Pen) -> Picture:
    return Picture(columns * side, rows * side, ruling(columns, rows, Size(side, side), border=border), shared=True)
