"""A skill's pictures of place value: base-ten blocks, a place chart, and a piece of the 100-board."""

from collections.abc import Sequence
from fractions import Fraction

from kit.maths.numbers import Number
from kit.maths.signs import OVER
from kit.page.blocks import Say
from kit.page.markup import plain
from kit.page.shapes import (
    Circle,
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    side_by_side,
    solid,
    stack,
)
from kit.pictures import art
from kit.pictures.base_ten import APART, BLOCK, CUBE, MAT_COLUMN, MAT_HEADING, ROD, sticks_and_dots
from kit.pictures.lines import WIDEST, squares
from kit.pictures.shown import NONE, CannotDraw, Shown
from kit.remembering import remembered

SMALL_CUBE = 1.6  # Where there are hundreds.
GAP = 1.0  # Between blocks of one kind. It is twice as much after five rods, so that they are seen at a glance.
FAN, WHOLE_FAN = 4.0, 19.2  # The most that shows of a flat that lies under another, and of all those under the first.
DEPTH = 4.0  # Of a thousand's side and top.
EDGE, JOINT = BLOCK._replace(width=0.35), Pen(Ink.SOFT, width=0.08)
ROUND_A_NUMBER = Pen(Ink.SOFT, width=0.25)
TO_DRAW_IN = 44.0

POWERS = range(5, -4, -1)
HEADING, CELL = Pen(Ink.SOFT, Ink.TINT), Pen(Ink.SOFT, Ink.PAPER)
COLUMN, FRACTION_HEADING = 11.0, 10.0
COUNTER_PITCH = 4.0
DIGIT_TYPE = 16.0


def blocks(say: Say, *numbers: Shown, rods: Shown = NONE, cubes: Shown = NONE) -> Picture:
    """Each number in the fewest blocks, in a loop if there are several. The last may have more `rods` and `cubes`."""
    counts = [[int(digit) for digit in f"{each.count(9999):04}"] for each in numbers]
    if not counts:
        raise CannotDraw
    counts[-1][2] += rods.count(19)
    counts[-1][3] += cubes.count(19)
    cube = SMALL_CUBE if len(numbers) > 2 or any(each.value >= 100 for each in numbers) else CUBE
    piles = [_to_draw(*n) if each.is_asked else _pile(cube, *n) for each, n in zip(numbers, counts, strict=True)]
    if max(each.width for each in piles) > WIDEST:
        raise CannotDraw
    if len(piles) == 1:
        return piles[0]
    rows: list[list[Picture]] = [[]]
    for pile in (art.ringed(each, 1.5, ROUND_A_NUMBER) for each in piles):
        if sum(each.width + APART for each in rows[-1]) + pile.width > WIDEST and rows[-1]:
            rows.append([])
        rows[-1].append(pile)
    return stack(side_by_side(row, APART) for row in rows)


def place_chart(say: Say, *numbers: Shown, highest: Shown = NONE, lowest: Shown = NONE) -> Picture:
    """A row of digits for each number, in columns from the `highest` place to the `lowest`, or those that they need."""
    powers = _powers(numbers, highest, lowest)
    width = MAT_COLUMN if powers == range(1, -1, -1) else COLUMN
    chart = _chart(say, powers, len(numbers), width, art.WRITING_HEIGHT)
    shapes: list[Shape] = [Place(0, 0, chart)]
    answers: list[Shape] = []
    for row, each in enumerate(numbers):
        y = chart.height - (len(numbers) - row - 0.5) * art.WRITING_HEIGHT
        for power in _powers([each]) if each.text else ():
            x, digit = (powers.index(power) + 0.5) * width, _digit(each.value, power)
            if each.is_asked:
                answers.append(art.answer_label(x, y, digit, DIGIT_TYPE))
            else:
                shapes.append(Label(x, y, str(digit), DIGIT_TYPE))
    return Picture(chart.width, chart.height, shapes, answers=answers)


def place_counters(say: Say, number: Shown, *, highest: Shown = NONE, lowest: Shown = NONE) -> Picture:
    """A place chart with as many counters in each column as its digit."""
    powers, side = _powers([number], highest, lowest), 3 * COUNTER_PITCH + 1.5
    chart = _chart(say, powers, 1, side, side)
    counters = [
        _counters(_digit(number.value, power), number.is_asked).centred((n + 0.5) * side, chart.height - side / 2)
        for n, power in enumerate(powers)
    ]
    given, answers = ([], counters) if number.is_asked else (counters, [])
    return Picture(chart.width, chart.height, [Place(0, 0, chart), *given], answers=answers)


def hundred_board(say: Say, *numbers: Shown) -> Picture:
    """The squares of these numbers, cut from a board that has 1 to 10 in its top row."""
    places = [divmod(each.count(100, 1) - 1, 10) for each in numbers]
    if not places or len(set(places)) < len(places):
        raise CannotDraw
    top, left = (min(each) for each in zip(*places, strict=True))
    return squares([(across - left, down - top, each) for (down, across), each in zip(places, numbers, strict=True)])


@remembered
def _pile(cube: float, thousands: int, hundreds: int, tens: int, ones: int) -> Picture:
    """The blocks stand on one line, from the largest."""
    side, pitch = 10 * cube, cube + GAP
    fan = min(FAN, WHOLE_FAN / max(1, hundreds - 1))
    drop = fan * (ROD - side) / WHOLE_FAN
    kinds = [
        [Place(n * (side + DEPTH + GAP), ROD - side - DEPTH, _thousand(cube)) for n in range(thousands)],
        [Place(n * fan, ROD - side - (hundreds - 1 - n) * drop, _slab(cube, 10, 10)) for n in range(hundreds)],
        [Place(n * pitch + n // 5 * GAP, ROD - side, _slab(cube, 1, 10)) for n in range(tens)],
        [Place(n // 5 * pitch, ROD - cube - n % 5 * pitch, _slab(cube, 1, 1)) for n in range(ones)],
    ]
    return side_by_side((Picture(kind[-1].x + kind[-1].picture.width, ROD, kind) for kind in kinds if kind), APART)


@remembered
def _slab(cube: float, across: int, down: int) -> Picture:
    width, height = across * cube, down * cube
    joints = [Line(((n * cube, 0), (n * cube, height)), JOINT) for n in range(1, across)]
    joints += [Line(((0, n * cube), (width, n * cube)), JOINT) for n in range(1, down)]
    return Picture(width, height, [Rect(0, 0, width, height, EDGE), *joints], shared=True)


@remembered
def _thousand(cube: float) -> Picture:
    side = 10 * cube
    far = side + DEPTH
    shapes: list[Shape] = [Line(((0, DEPTH), (DEPTH, 0), (far, 0), (far, side), (side, far)), EDGE, closed=True)]
    for n in range(1, 10):
        at = n * cube
        shapes += [Line(((at, DEPTH), (at + DEPTH, 0)), JOINT), Line(((side, DEPTH + at), (far, at)), JOINT)]
    shapes += [Line(((side, DEPTH), (far, 0)), BLOCK), Place(0, DEPTH, _slab(cube, 10, 10))]
    return Picture(far, far, shapes, shared=True)


def _to_draw(thousands: int, hundreds: int, tens: int, ones: int) -> Picture:
    """A frame in which to draw a number under 100, as sticks and dots."""
    if thousands or hundreds or max(tens, ones) > 9:
        raise CannotDraw
    frame = Rect(0, 0, TO_DRAW_IN, ROD, art.GHOST, 2)
    return Picture(TO_DRAW_IN, ROD, [frame], answers=sticks_and_dots(tens, ones, ROD))


def _worth(power: int) -> Fraction:
    return Fraction(10) ** power


def _digit(number: Number, power: int) -> int:
    return number // _worth(power) % 10


def _powers(numbers: Sequence[Shown], highest: Shown = NONE, lowest: Shown = NONE) -> range:
    """The places from left to right, as powers of ten. The ones are always among them."""
    values = [each.value for each in (*numbers, highest, lowest)]
    if not numbers or any(not 0 <= each < 10 * _worth(POWERS[0]) or each % _worth(POWERS[-1]) for each in values):
        raise CannotDraw
    used = [0, *(power for power in POWERS if any(_digit(each, power) for each in values))]
    return range(max(used), min(used) - 1, -1)


@remembered
def _chart(say: Say, powers: range, rows: int, width: float, height: float) -> Picture:
    """Its headings are words where they fit, and otherwise initials. Places after the point have fractions."""
    top = FRACTION_HEADING if powers[-1] < 0 else MAT_HEADING
    names = [say("practice.ones"), say("practice.tens")] if width >= MAT_COLUMN else []
    names = names or [*plain(say("pictures/places.initials")).split()[::-1]]
    shapes: list[Shape] = []
    for n, power in enumerate(powers):
        heading = plain(names[power]) if power >= 0 else f"1{OVER}{10**-power}"
        shapes += [Rect(n * width, 0, width, top, HEADING), Label((n + 0.5) * width, top / 2, heading)]
        shapes += [Rect(n * width, top + row * height, width, height, CELL) for row in range(rows)]
    if powers[-1] < 0:
        x = (powers.index(0) + 1) * width
        shapes += [Circle(x, top + (row + 0.7) * height, 0.9, solid(Ink.DARK)) for row in range(rows)]
    return Picture(len(powers) * width, top + rows * height, shapes, shared=True)


@remembered
def _counters(count: int, is_drawn_by_the_pupil: bool) -> Picture:
    pen = art.ANSWER._replace(width=0.5) if is_drawn_by_the_pupil else Pen(Ink.DARK, Ink.ACCENT, 0.2)
    places = (divmod(n, 3) for n in range(count))
    discs = [Circle((across + 0.5) * COUNTER_PITCH, (down + 0.5) * COUNTER_PITCH, 1.5, pen) for down, across in places]
    return Picture(3 * COUNTER_PITCH, 3 * COUNTER_PITCH, discs, shared=True)
