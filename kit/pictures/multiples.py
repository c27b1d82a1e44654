"""A skill's pictures of multiplying and dividing: equal groups, arrays, and the area model."""

from collections.abc import Sequence
from itertools import accumulate, product
from math import ceil

from kit.page.blocks import Say
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Place, Rect, Shape, Size, side_by_side, solid, stack
from kit.pictures import art, base_ten
from kit.pictures.shown import NONE, CannotDraw, Shown
from kit.remembering import remembered

MOST = 12  # Groups or rows, and counters in each.
PITCH = 2.7  # From one counter to the next, at the least.
ROOMY_PITCH = 3.8  # Where a pencil goes between them.
GIVEN, PUPILS = solid(Ink.ACCENT), solid(Ink.ANSWER)
LATER, TAKEN = Pen(Ink.ACCENT, Ink.PAPER, 0.35), Pen(Ink.SOFT, Ink.PAPER, 0.2)
PLATE = Pen(Ink.DARK, Ink.PAPER, 0.3)
RING = art.ANSWER._replace(width=0.4)

# How many counters stand in each row on a plate, so that their number is seen at a glance.
ON_A_PLATE = (
    *((), (1,), (2,), (1, 2), (2, 2), (2, 1, 2), (3, 3)),
    *((2, 3, 2), (3, 2, 3), (3, 3, 3), (3, 4, 3), (4, 3, 4), (2, 4, 4, 2)),
)
FOR_PLATES = Size(45.0, 23.0)  # They grow to fill this, and go beyond it only where their counters need the room.
LARGEST_PLATE, PLATE_TO_DRAW_ON, BETWEEN_PLATES = 14.0, 14.0, 1.0
MOST_LOOSE, MOST_SHARES, MOST_RODS = 60, 6, 36
ROD_SCALE = 0.7

CELL = Size(17.0, 13.0)  # Of the area model, at the least.
WIDER = 3.0  # A cell, than the one after it, as its part is the larger.
ROUND_A_LABEL = 1.5
GRID_TYPE = 14.0


def groups(say: Say, count: Shown, each: Shown, *, left: Shown = NONE) -> Picture:
    """Plates with the same number of counters on each. Any that are `left` over stand beside them."""
    if count.is_asked or each.is_asked or left.is_asked:
        raise CannotDraw
    return _groups(count.count(MOST, 1), each.count(MOST), left.count(MOST))


def groups_of_rods(say: Say, count: Shown, each: Shown) -> Picture:
    """Equal groups of whole tens."""
    loops = count.count(MOST_SHARES, 1)
    return side_by_side([_loop_of_rods(each.count(min(9, MOST_RODS // loops), 1, of=10))] * loops, BETWEEN_PLATES)


def to_group(say: Say, total: Shown, each: Shown) -> Picture:
    """Loose counters, for a pupil to ring in groups of so many."""
    return _to_group(total.count(MOST_LOOSE, 1), each.count(MOST, 1))


def to_share(say: Say, total: Shown, between: Shown) -> Picture:
    """Loose counters over empty plates, for a pupil to draw each plate's share."""
    plates = between.count(MOST_SHARES, 1)
    return _to_share(total.count(min(MOST_LOOSE, MOST * plates), 1), plates)


def array(say: Say, rows: Shown, each: Shown, *, split: Shown = NONE, taken: Shown = NONE) -> Picture:
    """Rows of dots. Those after the first `split` rows stand apart and are hollow. The last `taken` are struck out."""
    count = rows.count(MOST, 1)
    kept = count - taken.count(count)
    return _array(count, each.count(2 * MOST, 1), split.count(kept) or kept, kept)


def area(say: Say, *numbers: Shown, times: Shown, and_times: Shown = NONE) -> Picture:
    """The grid method. The numbers are the parts along the top, and then the products, row by row.

    Down the side stand `times`, and perhaps `and_times`.
    """
    side = [times] if and_times is NONE else [times, and_times]
    across = len(numbers) // (len(side) + 1)
    top, products = numbers[:across], numbers[across:]
    if not 1 <= across <= 4 or [each.value for each in products] != [a.value * b.value for a, b in product(side, top)]:
        raise CannotDraw
    return _grid(*([each.label(GRID_TYPE) for each in some] for some in (top, side, products)))


@remembered
def _row(count: int, pitch: float, pen: Pen) -> Picture:
    dots = (Circle((n + 0.5) * pitch, pitch / 2, min(pitch * 0.37, 1.2), pen) for n in range(count))
    return Picture(count * pitch, pitch, dots, shared=True)


@remembered
def _array(rows: int, each: int, split: int, kept: int) -> Picture:
    pitch = PITCH if rows > 4 else PITCH * 1.25
    width, y, shapes = each * pitch, 0.0, list[Shape]()
    for row in range(rows):
        y += pitch / 2 * (row in (split, kept))
        shapes.append(Place(0, y, _row(each, pitch, GIVEN if row < split else LATER if row < kept else TAKEN)))
        if row >= kept:
            shapes.append(Line(((0, y + pitch / 2), (width, y + pitch / 2)), Pen(width=0.35)))
        y += pitch
    return Picture(width, y, shapes)


def _least_plate(counters: int) -> float:
    """How wide a plate must be to hold them."""
    return PITCH * (3 if counters <= 4 else 3.95 if counters <= 9 else 4.8)


@remembered
def _huddle(counters: int, across: float, pen: Pen) -> Picture:
    """The counters of a plate that is so wide."""
    pitch, rows = PITCH * across / _least_plate(counters), ON_A_PLATE[counters]
    places = [
        Circle(
            across / 2 + (n - (count - 1) / 2) * pitch * (1.5 if counters == 5 else 1),
            across / 2 + (row - (len(rows) - 1) / 2) * pitch * (0.75 if counters == 5 else 0.95),
            min(pitch * 0.37, 1.4),
            pen,
        )
        for row, count in enumerate(rows)
        for n in range(count)
    ]
    return Picture(across, across, places)


@remembered
def _plate(counters: int, across: float) -> Picture:
    rim = Circle(across / 2, across / 2, across / 2, PLATE)
    return Picture(across, across, [rim, *_huddle(counters, across, GIVEN).shapes], shared=True)


@remembered
def _groups(count: int, each: int, left: int) -> Picture:
    rows = [count] if count <= 3 else [ceil(count / 2), count // 2]
    width = FOR_PLATES.width - (_least_plate(left) if left else 0)
    fitting = min((width + BETWEEN_PLATES) / rows[0], (FOR_PLATES.height + BETWEEN_PLATES) / len(rows))
    across = max(_least_plate(each), min(LARGEST_PLATE, fitting - BETWEEN_PLATES))
    plates = stack((side_by_side([_plate(each, across)] * n, BETWEEN_PLATES) for n in rows), BETWEEN_PLATES)
    whole = side_by_side([plates, _huddle(left, _least_plate(left), GIVEN)], 0) if left else plates
    height = max(FOR_PLATES.height, 2 * _least_plate(each) + BETWEEN_PLATES)
    return Picture(whole.width, height, [whole.centred(whole.width / 2, height / 2)])


@remembered
def _loop_of_rods(rods: int) -> Picture:
    drawn = base_ten.rods_and_cubes(rods, 0)
    without_room_for_cubes = Picture((rods - 1) * base_ten.PITCH + base_ten.CUBE, drawn.height, drawn.shapes)
    return art.ringed(art.scaled(without_room_for_cubes, ROD_SCALE), 1.4, PLATE)


def _loose(total: int, across: int, down: float) -> Picture:
    """Counters in rows of so many, which are `down` apart."""
    rows = [_row(min(across, total - first), ROOMY_PITCH, GIVEN) for first in range(0, total, across)]
    places = [Place(0, n * down + (down - ROOMY_PITCH) / 2, row) for n, row in enumerate(rows)]
    return Picture(rows[0].width, len(rows) * down, places)


@remembered
def _to_group(total: int, each: int) -> Picture:
    """A row holds whole groups, so that no ring need turn a corner."""
    to_a_row, down, inset = 2 if each == 5 else MOST // each, ROOMY_PITCH + 1.4, 0.3
    counters, width = _loose(total, to_a_row * each, down), each * ROOMY_PITCH
    rings = [
        Rect(n * width + inset, row * down + 2 * inset, width - 2 * inset, down - 4 * inset, RING, 1.8)
        for row, n in (divmod(group, to_a_row) for group in range(total // each))
    ]
    return Picture(counters.width, max(counters.height, 3 * down), counters.shapes, answers=rings)


@remembered
def _to_share(total: int, plates: int) -> Picture:
    share = _huddle(total // plates, PLATE_TO_DRAW_ON, PUPILS)
    plate = Picture(share.width, share.height, _plate(0, share.width).shapes, answers=[*share.shapes])
    return stack([_loose(total, 10, ROOMY_PITCH), side_by_side([plate] * plates, BETWEEN_PLATES)])


def _grid(top: Sequence[Picture], side: Sequence[Picture], products: Sequence[Picture]) -> Picture:
    """A rectangle in parts, with a label over each column, beside each row and in each cell."""
    narrowest = max(CELL.width, *(each.width + 2 * ROUND_A_LABEL for each in (*top, *products)))
    widths = [narrowest + WIDER * n * (len(top) < 4) for n in reversed(range(len(top)))]
    height = max(CELL.height, *(each.height + 2 * ROUND_A_LABEL for each in products))
    left = max(each.width for each in side) + ROUND_A_LABEL
    head = max(each.height for each in top) + 1
    columns = [*zip(accumulate(widths, initial=left), widths, strict=False)]
    rows = [head + n * height for n in range(len(side))]
    shapes: list[Shape] = [art.sign("×", GRID_TYPE).standing((left - ROUND_A_LABEL) / 2, head - 1)]
    shapes += [each.standing(x + width / 2, head - 1) for each, (x, width) in zip(top, columns, strict=True)]
    shapes += [each.centred((left - ROUND_A_LABEL) / 2, y + height / 2) for each, y in zip(side, rows, strict=True)]
    for each, (y, (x, width)) in zip(products, product(rows, columns), strict=True):
        shapes += [Rect(x, y, width, height, Pen(Ink.DARK, Ink.TINT, 0.4)), each.centred(x + width / 2, y + height / 2)]
    return Picture(left + sum(widths), head + len(side) * height, shapes)
