"""A skill's pictures of sums in columns, on squares. The working is among the answers, as a teacher would write it.

The grid depends only on the numbers that are given, so it never shows how long an answer is. A result that is not
asked is printed as it stands, right or wrong.
"""

import operator
from collections.abc import Callable, Sequence
from itertools import accumulate, product

from kit.maths.formulas import AS_PRINTED
from kit.maths.numbers import Number, places_in
from kit.maths.regrouping import carried_in_adding, carried_in_multiplying, digits_of, exchanged
from kit.maths.signs import MARKS
from kit.page.blocks import Say
from kit.page.shapes import (
    DIGIT_HEIGHT,
    POINT,
    PUPIL_TYPE,
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    digits_width,
    solid,
)
from kit.pictures import art
from kit.pictures.equations import box
from kit.pictures.shown import NONE, CannotDraw, Shown
from kit.remembering import remembered

SQUARE, NARROWEST, WIDEST_GRID = 7.5, 5.0, 105.0
TO_WRITE_IN, FOR_CARRIES = art.WRITING_HEIGHT, 5.5  # Heights of rows.
TYPE, POINT_TYPE = 14.0, 20.0
FOR_THE_R = 4.0
MOST_ROWS = 10  # Of empty squares.
MOST_GAPS = 3  # In the two numbers that are worked on.
PALE, RULE, STRIKE = Pen(Ink.FAINT, width=0.2), Pen(width=0.45), Pen(Ink.ANSWER, width=0.45)
PLUS, MINUS, TIMES = (AS_PRINTED.get(each, each) for each in "+-x")


class _Squares:
    """A grid that is being written on. Rows count from the top, and columns from the right."""

    def __init__(self, columns: int, heights: Sequence[float], square: float = SQUARE) -> None:
        self.square = min(square, WIDEST_GRID / columns)
        if self.square < NARROWEST:
            raise CannotDraw
        self.columns, self.width, self.tops = columns, columns * self.square, (0.0, *accumulate(heights))
        self.printed: list[Shape] = [Place(0, 0, _grid(columns, self.square, self.tops))]
        self.answers: list[Shape] = []

    def middle(self, row: int, column: int) -> tuple[float, float]:
        return self.width - (column + 0.5) * self.square, (self.tops[row] + self.tops[row + 1]) / 2

    def put(self, row: int, column: int, text: str | int, is_asked: bool = False) -> None:
        x, y = self.middle(row, column)
        if is_asked:
            self.answers.append(art.answer_label(x, y, text, TYPE))
        else:
            self.printed.append(Label(x, y, str(text), TYPE))

    def point(self, row: int, places: int, is_asked: bool = False) -> None:
        """It stands on a line of the grid, where one of the usual size is lost."""
        x, y = self.middle(row, places)
        rise = (POINT_TYPE - TYPE) * DIGIT_HEIGHT * POINT / 2
        ink, shapes = (Ink.ANSWER, self.answers) if is_asked else (Ink.DARK, self.printed)
        shapes.append(Label(x + self.square / 2, y - rise, MARKS.decimal_point, POINT_TYPE, True, ink))

    def write(self, row: int, number: Number, places: int = 0, is_asked: bool = False, last: int = 0) -> None:
        """A number to so many decimal places, with its last digit in this column."""
        digits = _digits(number, places)
        if last + len(digits) > self.columns:
            raise CannotDraw
        for column, digit in enumerate(digits, last):
            self.put(row, column, digit, is_asked)
        if places:
            self.point(row, last + places, is_asked)

    def note(self, row: int, column: int, number: int, across: float = 0, down: float = 0) -> None:
        """A small number of the working."""
        x, y = self.middle(row, column)
        self.answers.append(Label(x + across, y + down, str(number), PUPIL_TYPE, ink=Ink.ANSWER))

    def carry(self, row: int, carries: Sequence[int], first: int = 1, in_the_corner: bool = False) -> None:
        """All but the last, which goes straight into the answer."""
        for column, carried in enumerate(carries[:-1], first):
            if carried:
                self.note(row, column, carried, *((self.square / 2 - 1.3, 3.0) if in_the_corner else ()))

    def strike(self, row: int, column: int) -> None:
        x, y = self.middle(row, column)
        self.answers.append(Line(((x - 1.9, y + 2.1), (x + 1.9, y - 2.1)), STRIKE))

    def rule_over(self, *rows: int) -> None:
        self.printed += [Line(((0, self.tops[row]), (self.width, self.tops[row])), RULE) for row in rows]

    def picture(self) -> Picture:
        return Picture(self.width, self.tops[-1], self.printed, answers=self.answers)


@remembered
def _grid(columns: int, square: float, tops: tuple[float, ...]) -> Picture:
    width, height = columns * square, tops[-1]
    across = [Line(((0, y), (width, y)), PALE) for y in tops]
    down = [Line(((n * square, 0), (n * square, height)), PALE) for n in range(columns + 1)]
    return Picture(width, height, [Rect(0, 0, width, height, solid(Ink.PAPER)), *across, *down], shared=True)


def _places(*numbers: Number) -> int:
    """How many decimal places they need."""
    places = [places_in(each) for each in numbers]
    if None in places or min(numbers) < 0:
        raise CannotDraw
    return max(each or 0 for each in places)


def _digits(number: Number, places: int) -> list[int]:
    """From the last, with a zero before the point if there are no ones."""
    return digits_of(_without_its_point(number, places), places + 1)


def _without_its_point(number: Number, places: int) -> int:
    return int(number * 10**places)


def _check(result: Shown, right: Number) -> None:
    if result.is_asked and result.value != right:
        raise CannotDraw


def empty_squares(say: Say, columns: Shown, rows: Shown) -> Picture:
    """Room in which a pupil sets out a sum for herself."""
    return _Squares(columns.count(int(WIDEST_GRID / SQUARE), 1), [SQUARE] * rows.count(MOST_ROWS, 1)).picture()


def column_add(say: Say, *numbers: Shown) -> Picture:
    """The last number is the total. What is carried stands over the next column."""
    if not 3 <= len(numbers) <= 5:
        raise CannotDraw
    *parts, total = numbers
    _check(total, sum(each.value for each in parts))
    squares, wholes = _lined_up(parts, PLUS, total)
    if total.is_asked:
        squares.carry(0, [*carried_in_adding(wholes), 0][: squares.columns - 1])
    return squares.picture()


def column_subtract(say: Say, first: Shown, second: Shown, result: Shown) -> Picture:
    """A digit that an exchange alters is struck out, and what it becomes stands over it."""
    _check(result, first.value - second.value)
    squares, (larger, smaller) = _lined_up([first, second], MINUS, result)
    if result.is_asked:
        needs_ten = exchanged(larger, smaller)
        for column, (digit, gets, gives) in enumerate(zip(digits_of(larger), needs_ten, [0, *needs_ten], strict=False)):
            if gets or gives:
                squares.strike(1, column)
                squares.note(0, column, digit + 10 * gets - gives)
    return squares.picture()


def _lined_up(numbers: Sequence[Shown], sign: str, result: Shown) -> tuple[_Squares, list[int]]:
    """With their points in line, under a row for regrouping. Also gives the numbers without their points."""
    values = [each.value for each in numbers]
    places, last_row = _places(*values, result.value), len(values) + 1
    longest = max(len(_digits(each, places)) for each in values)
    squares = _Squares(longest + 1, [FOR_CARRIES, *[SQUARE] * len(values), TO_WRITE_IN])
    for row, value in enumerate(values, 1):
        empty = places - _places(value)
        squares.write(row, value, places - empty, last=empty)
        for column in range(empty * result.is_asked):
            squares.put(row, column, 0, is_asked=True)
        if result.is_asked and 0 < places == empty:
            squares.point(row, places, is_asked=True)
    squares.put(last_row - 1, longest, sign)
    squares.rule_over(last_row, last_row + 1)
    squares.write(last_row, result.value, places, result.is_asked)
    return squares, [_without_its_point(each, places) for each in values]


def column_multiply(say: Say, first: Shown, second: Shown, result: Shown) -> Picture:
    """Short multiplication, or long where the second number has several digits other than zero."""
    _check(result, first.value * second.value)
    factors = [(each.value, _places(each.value)) for each in (first, second)]
    number, by = (_without_its_point(*each) for each in factors)
    steps = [(column, digit) for column, digit in enumerate(digits_of(by)) if digit] * result.is_asked
    is_long = len(steps) > 1
    heights = [SQUARE, SQUARE, *[TO_WRITE_IN] * (len(steps) + 1)] if is_long else [SQUARE, SQUARE, TO_WRITE_IN]
    columns = sum(len(_digits(*each)) for each in factors)
    squares = _Squares(columns, [0 if is_long else FOR_CARRIES, *heights])
    for row, (value, places) in enumerate(factors, 1):
        squares.write(row, value, places)
    squares.put(2, columns - 1, TIMES)
    last_row = len(heights)
    squares.rule_over(*sorted({3, last_row, last_row + 1}))
    places = max(sum(places for _, places in factors) * result.is_asked, _places(result.value))
    squares.write(last_row, result.value, places, result.is_asked)
    if is_long:
        partials = [number * digit * 10**column for column, digit in steps]
        for row, (partial, (column, digit)) in enumerate(zip(partials, steps, strict=True), 3):
            squares.write(row, partial, is_asked=True)
            squares.carry(row, carried_in_multiplying(number, digit), column + 1, in_the_corner=True)
        squares.carry(last_row, carried_in_adding(partials), in_the_corner=True)
    elif steps:
        squares.carry(0, carried_in_multiplying(number, steps[0][1]))
    return squares.picture()


def short_division(say: Say, amount: Shown, divisor: Shown, result: Shown, left: Shown = NONE) -> Picture:
    """Each remainder stands before the next digit. Without `left`, the division goes on past the point."""
    by, has_a_remainder = divisor.count(10**8, 1), left != NONE
    if result.is_asked and (result.value * by + left.value != amount.value or not 0 <= left.value < by):
        raise CannotDraw
    places, own_places = _places(amount.value, result.value), _places(amount.value)
    digits = _digits(amount.value, places)
    start, carry_width = digits_width(str(by), TYPE) + 1.4, digits_width(str(by - 1))
    spare = WIDEST_GRID - start - has_a_remainder * (FOR_THE_R + SQUARE * len(str(by - 1)))
    one_digit = digits_width("0", TYPE)
    roomy = SQUARE if by <= 10 else 2 * carry_width + one_digit
    squares = _Squares(len(digits), [TO_WRITE_IN] * 2, min(roomy, spare / len(digits)))
    if squares.square < carry_width + one_digit:
        raise CannotDraw
    squares.write(0, result.value, places, result.is_asked)
    squares.write(1, amount.value, own_places, last=places - own_places)
    if result.is_asked:
        for column in range(places - own_places):
            squares.put(1, column, 0, is_asked=True)
        if places and not own_places:
            squares.point(1, places, is_asked=True)
        remainders = accumulate(digits[::-1], lambda left_over, digit: (10 * left_over + digit) % by, initial=0)
        for column, left_over in zip(reversed(range(len(digits))), remainders, strict=False):
            if left_over:
                squares.note(1, column, left_over, -1.2 - digits_width(str(left_over)) / 2, -2.6)
    squares.printed.append(Line(((0, 2 * TO_WRITE_IN), (0, TO_WRITE_IN), (squares.width, TO_WRITE_IN)), RULE))
    shapes: list[Shape] = [Label(start - 1.4, 1.5 * TO_WRITE_IN, str(by), TYPE, align="right")]
    shapes.append(Place(start, 0, squares.picture()))
    end = start + squares.width
    if has_a_remainder:
        room = _Squares(len(str(by - 1)), [TO_WRITE_IN])
        room.write(0, left.count(10**8), is_asked=left.is_asked)
        shapes.append(Label(end + FOR_THE_R / 2, TO_WRITE_IN / 2, str(say("pictures/written_methods.r")), TYPE))
        shapes.append(Place(end + FOR_THE_R, 0, room.picture()))
        end += FOR_THE_R + room.width
    return Picture(end, 2 * TO_WRITE_IN, shapes)


def digits_add(say: Say, *digits: Shown, places: Shown = NONE) -> Picture:
    """An addition with boxes for some digits. They are listed row by row, in three rows of one length."""
    return _with_gaps(_in_three(digits), PLUS, operator.add, places.count(len(digits) // 3 - 1))


def digits_subtract(say: Say, *digits: Shown, places: Shown = NONE) -> Picture:
    """The same, for a subtraction."""
    return _with_gaps(_in_three(digits), MINUS, operator.sub, places.count(len(digits) // 3 - 1))


def digits_multiply(say: Say, *digits: Shown) -> Picture:
    """The same, for a number, the one digit that multiplies it, and a product that is one digit longer."""
    length, odd = divmod(len(digits) - 2, 2)
    if odd or length < 1:
        raise CannotDraw
    return _with_gaps([digits[:length], digits[length : length + 1], digits[length + 1 :]], TIMES, operator.mul, 0)


def _in_three(digits: Sequence[Shown]) -> list[Sequence[Shown]]:
    length, odd = divmod(len(digits), 3)
    if odd or not length:
        raise CannotDraw
    return [digits[start : start + length] for start in range(0, len(digits), length)]


def _with_gaps(rows: Sequence[Sequence[Shown]], sign: str, work: Callable[[int, int], int], places: int) -> Picture:
    """Raises CannotDraw unless its own digits, and no others, make it true."""
    if sum(each.is_asked for row in rows[:2] for each in row) > MOST_GAPS:
        raise CannotDraw
    firsts, seconds, results = ({*_could_be(row)} for row in rows)
    right = tuple(int("".join(str(each.count(9)) for each in row)) for row in rows)
    if [(*pair, work(*pair)) for pair in product(firsts, seconds) if work(*pair) in results] != [right]:
        raise CannotDraw
    squares = _Squares(len(rows[0]) + 1, [TO_WRITE_IN] * 3, TO_WRITE_IN)
    for row, digits in enumerate(rows):
        for column, digit in enumerate(reversed(digits)):
            if digit.is_asked:
                squares.printed.append(box(digit.text, SQUARE).centred(*squares.middle(row, column)))
            elif digit.text:
                squares.put(row, column, digit.text)
        if places:
            squares.point(row, places)
    squares.put(1, len(rows[0]), sign)
    squares.rule_over(2, 3)
    return squares.picture()


def _could_be(digits: Sequence[Shown]) -> list[int]:
    numbers = [0]
    for each in digits:
        choices = range(10) if each.is_asked else [each.count(9)]
        numbers = [10 * number + digit for number in numbers for digit in choices]
    return numbers
