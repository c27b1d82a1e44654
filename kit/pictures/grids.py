"""Pictures of a grid of numbers: where its squares are, its ruling, and pieces of it to fill in."""

from collections.abc import Iterable, Mapping, Sequence, Set

from kit.maths.grids import NumberGrid, Square, Squares
from kit.maths.numbers import Number
from kit.maths.signs import MARKS
from kit.page.blocks import Figure, Say
from kit.page.shapes import (
    PUPIL_TYPE,
    Area,
    Circle,
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Place,
    Point,
    Rect,
    Shape,
    Size,
    digits_height,
    digits_width,
    solid,
    type_to_fit,
)
from kit.pictures import art, elements
from kit.remembering import remembered

SMALL_SQUARE = 8.6
ROUND_A_RING = 0.45  # From a ring, or a counter, to the sides of its square.
WIDEST_WINDOW = 72.0  # That a problem shows, so that two share a row.
TAG = 7.6  # Its least width and height.
FINE = Pen(Ink.FAINT, width=0.25)
BORDER = Pen(Ink.DARK, width=0.45)
TO_FILL_IN, GIVEN = Pen(Ink.DARK, Ink.PAPER), Pen(Ink.DARK, Ink.TINT)

Side = float | Size  # Of a square. One that holds a long number is wider than it is high.


def size_of(side: Side) -> Size:
    return side if isinstance(side, Size) else Size(side, side)


@remembered
def room_for(grid: NumberGrid, points: float = PUPIL_TYPE) -> Size:
    """The least room that holds any of the grid's numbers."""
    labels = {square.label for square in grid.squares}
    return Size(max(digits_width(each, points) for each in labels), max(digits_height(each, points) for each in labels))


@remembered
def has_short_numbers(grid: NumberGrid) -> bool:
    """Whether all are about as small as a hundred square's: two digits, but for one of three."""
    *_, next_widest, widest = sorted([0, *map(digits_width, {square.label for square in grid.squares})])
    is_low = room_for(grid).height == digits_height("1")
    return is_low and widest <= digits_width("100") and next_widest < digits_width("100")


@remembered
def small_square(grid: NumberGrid) -> Size:
    """The smallest square in which a ring, or a counter, goes round any of the grid's numbers."""
    if has_short_numbers(grid):
        return Size(SMALL_SQUARE, SMALL_SQUARE)
    width, height = room_for(grid)
    is_stacked = height > SMALL_SQUARE / 2
    high = height + 3.3 if is_stacked else SMALL_SQUARE
    return Size(max(high, width + (5 if is_stacked else 3.2)), high)


def area(grid: NumberGrid, square: Square, side: Side = SMALL_SQUARE) -> Area:
    width, height = size_of(side)
    return Area((square.column - grid.columns.start) * width, (square.row - grid.rows.start) * height, width, height)


def centre(grid: NumberGrid, square: Square, side: Side = SMALL_SQUARE) -> Point:
    width, height = size_of(side)
    return (square.column - grid.columns.start + 0.5) * width, (square.row - grid.rows.start + 0.5) * height


def picture(
    grid: NumberGrid, shapes: Iterable[Shape], side: Side = SMALL_SQUARE, answers: Sequence[Shape] = ()
) -> Picture:
    """Some shapes, as a picture of the grid's size."""
    width, height = size_of(side)
    return Picture(len(grid.columns) * width, len(grid.rows) * height, shapes, answers=answers)


def ruling(
    columns: int, rows: int, square: Size, upright: Pen = FINE, level: Pen = FINE, border: Pen = BORDER
) -> list[Shape]:
    """The lines between some squares, and round them."""
    width, height = columns * square.width, rows * square.height
    shapes: list[Shape] = [Line(((x, 0), (x, height)), upright) for x in (n * square.width for n in range(1, columns))]
    shapes += [Line(((0, y), (width, y)), level) for y in (n * square.height for n in range(1, rows))]
    return [*shapes, Rect(0, 0, width, height, border)]


def empty(grid: NumberGrid, side: Side = SMALL_SQUARE, border: Pen = BORDER) -> list[Shape]:
    """The grid, with no numbers in it."""
    lines = _shared_ruling(len(grid.columns), len(grid.rows), size_of(side), border)
    return [*_empty_places(grid, size_of(side)), Place(0, 0, lines)]


def numbers(grid: NumberGrid, size: Size, points: float, hidden: Set[Number], is_key: bool) -> list[Shape]:
    """The grid's numbers, in squares of this size. The hidden ones are left out, or on a key are picked out."""
    shapes = _empty_places(grid, size)
    for square, label in labels(grid, size, points).items():
        is_answer = square.number in hidden
        if is_answer and is_key:
            shapes.append(Rect(*area(grid, square, size), solid(Ink.ANSWER_TINT)))
        if is_key or not is_answer:
            shapes.append(label._replace(bold=is_answer or not is_key))
    return shapes


def labels(grid: NumberGrid, side: Side, points: float = PUPIL_TYPE) -> Mapping[Square, Label]:
    """Each number in the middle of its square. Decimals end level down a column, so that their points line up."""
    centred = {square: Label(*centre(grid, square, side), square.label, points) for square in grid.squares}
    if not any(MARKS.decimal_point in square.label for square in grid.squares[:1]):
        return centred
    widest = dict.fromkeys(grid.columns, 0.0)
    for square in grid.squares:
        widest[square.column] = max(widest[square.column], digits_width(square.label, points))
    return {each: label._replace(x=label.x + widest[each.column] / 2, align="right") for each, label in centred.items()}


def rounded(middle: Point, size: Size, pen: Pen) -> Shape:
    """A circle, drawn out sideways if it is wider than it is high."""
    (x, y), (width, height) = middle, size
    return (
        Circle(x, y, height / 2, pen)
        if width == height
        else Rect(x - width / 2, y - height / 2, *size, pen, height / 2)
    )


def inside(side: Side) -> Size:
    """The size of a ring or a counter on a square."""
    return Size(*(round(each - 2 * ROUND_A_RING, 2) for each in size_of(side)))


@remembered
def tag(number: str) -> Picture:
    """A number that the dice make, on a gold patch."""
    points = type_size(number)
    width, height = digits_width(number, points), digits_height(number, points)
    size = Size(TAG if width < TAG else width + 1.6, TAG if height < TAG / 2 else height + 2)
    label = Label(size.width / 2, size.height / 2, number, points, bold=True)
    return Picture(*size, [Rect(0, 0, *size, Pen(None, Ink.GOLD), 1.2), label])


def ringing(shown: Figure, grid: NumberGrid, squares: Sequence[Square], say: Say, side: Side = SMALL_SQUARE) -> Figure:
    """A figure of the grid again, with rings round these squares on an answered sheet."""
    size = inside(side if isinstance(side, Size) else SMALL_SQUARE)
    rings = [rounded(centre(grid, square, side), size, art.ANSWER) for square in squares]
    ringed = picture(grid, shown.picture.shapes, side, rings)
    return elements.to_answer(say, ringed, shown.alt, *(square.label for square in squares))


@remembered
def jigsaw(grid: NumberGrid, given: Squares, blank: Squares, side: Side, answers: tuple[Square, ...]) -> Picture:
    """A piece of a grid: some squares with their numbers, and some to fill in."""
    shapes: list[Shape] = []
    for square in sorted(given | blank):
        shapes.append(Rect(*area(grid, square, side), GIVEN if square in given else TO_FILL_IN))
        if square in given:
            shapes.append(Label(*centre(grid, square, side), square.label, type_size(square.label), bold=True))
    room = Size(*(each - 1 for each in size_of(side)))
    points = type_to_fit((each.label for each in answers), room, 15)
    written = [art.answer_label(*centre(grid, each, side), each.label, points) for each in answers]
    return picture(grid, shapes, side, written)


def type_size(label: str) -> float:
    """For a number in a small box, where three digits, or a fraction, need smaller type."""
    return 14 if label.isdigit() and len(label) < 3 else 12


def _empty_places(grid: NumberGrid, square: Size) -> list[Shape]:
    """Shading wherever the grid has no square, so that nobody takes the place for one to fill in."""
    return [
        Rect(across * square.width, down * square.height, *square, solid(Ink.SHADE))
        for down, row in enumerate(grid.rows)
        for across, column in enumerate(grid.columns)
        if (row, column) not in grid.at
    ]


@remembered
def _shared_ruling(columns: int, rows: int, size: Size, border: Pen) -> Picture:
    return Picture(columns * size.width, rows * size.height, ruling(columns, rows, size, border=border), shared=True)
