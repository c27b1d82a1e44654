"""A skill's pictures of a share of a whole: fraction bars, a fraction wall and a hundred square."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from kit.maths.signs import OVER
from kit.page.blocks import Say
from kit.page.shapes import Area, Ink, Label, Line, Pen, Picture, Place, Rect, Shape, side_by_side, stack
from kit.pictures import art
from kit.pictures.amounts import FIRST, FRAME, PUPILS, SECOND
from kit.pictures.shown import NONE, ONE, CannotDraw, Shown
from kit.remembering import remembered, remembered_widely

MOST_BARS, MOST_WHOLES, MOST_PARTS, MOST_BRICKS = 6, 4, 24, 12
ONE_WHOLE, SEVERAL_WHOLES = 45.0, 74.0  # The width of a row of bars.
BAR_HEIGHT = 7.0
BETWEEN_WHOLES = 3.5
WALL, BRICK_HEIGHT, TOP_BRICK_HEIGHT = 74.0, 9.6, 5.5
HUNDREDTH = 2.9
INSET = 0.7  # Of shading, so that the parts can still be counted on a photocopy.
THIN, EDGE = Pen(width=0.2), Pen(width=0.45)
CUT = Pen(Ink.DARK, width=0.25, dashed=True)

Shading = tuple[Pen | None, ...]  # A pen for each part in turn.


def fraction_bar(
    say: Say,
    *fractions: Shown,
    more: Shown = NONE,
    taken: Shown = NONE,
    times: Shown = ONE,
    wholes: Shown = ONE,
    cut: Shown = NONE,
) -> Picture:
    """A row of bars for each fraction, one over another, with at least so many `wholes` in each.

    The first may be shaded several `times`, have `more` in a second colour, or have its last parts `taken`: crossed
    out. Dashes `cut` every whole into so many smaller parts.
    """
    if not 0 < len(fractions) <= MOST_BARS:
        raise CannotDraw
    first, *others = fractions
    rows = [[first] * times.count(MOST_PARTS, 1) + [more], *([each] for each in others)]
    count = max(wholes.count(MOST_WHOLES, 1), *(ceil(sum(each.value for each in row)) for row in rows))
    if count > MOST_WHOLES or any(not 0 < each.parts <= MOST_PARTS for each in fractions):
        raise CannotDraw
    width = ONE_WHOLE if count == 1 else (SEVERAL_WHOLES + BETWEEN_WHOLES) / count - BETWEEN_WHOLES

    def bars(row: Sequence[Shown], crossed: Shown, is_done: bool) -> Picture:
        parts = row[0].parts
        pens = _shading(row, parts, is_done)
        gone = crossed.count(len(pens), of=Fraction(1, parts)) if is_done or not crossed.is_asked else 0
        smaller = cut.count(MOST_PARTS // parts, of=parts) if is_done or not cut.is_asked else 0
        kept = len(pens) - gone
        starts = range(0, count * parts, parts)
        return side_by_side(
            (_bar(pens[n : n + parts], parts, width, kept - n, smaller) for n in starts), BETWEEN_WHOLES
        )

    def drawn(is_done: bool) -> Picture:
        return stack((bars(row, NONE if n else taken, is_done) for n, row in enumerate(rows)), gap=1.2)

    return _to_finish(drawn(False), drawn(True))


def fraction_wall(say: Say, *fractions: Shown) -> Picture:
    """One whole, over a row of labelled bricks for each fraction."""
    if not 0 < len(fractions) <= MOST_BARS or any(not 0 < each.parts <= MOST_BRICKS for each in fractions):
        raise CannotDraw
    shaded = [each.count(each.parts, of=Fraction(1, each.parts)) for each in fractions]

    def drawn(is_done: bool) -> Picture:
        pens = ((PUPILS if is_done else None) if each.is_asked else SECOND for each in fractions)
        rows = (_bricks(each.parts, count, pen) for each, count, pen in zip(fractions, shaded, pens, strict=True))
        return stack([_bricks(1, 0, None), *rows], gap=0)

    return _to_finish(drawn(False), drawn(True))


def hundred_square(say: Say, amount: Shown, *, more: Shown = NONE, wholes: Shown = ONE) -> Picture:
    """Squares of a hundred, shaded by columns, which are their tenths. There may be `more` in a second colour."""
    count = max(wholes.count(3, 1), ceil(amount.value + more.value))
    if count > 3:
        raise CannotDraw

    def drawn(is_done: bool) -> Picture:
        pens = _shading((amount, more), 100, is_done)
        return side_by_side((_square(pens[n : n + 100]) for n in range(0, 100 * count, 100)), BETWEEN_WHOLES)

    return _to_finish(drawn(False), drawn(True))


def _shading(amounts: Sequence[Shown], parts: int, is_done: bool) -> Shading:
    """The amounts take the two colours in turn. Those that are asked are left for the pupil until it is done."""
    pens: list[Pen | None] = []
    for n, amount in enumerate(amounts):
        hers = PUPILS._replace(fill=Ink.ANSWER) if n % 2 and amounts[n - 1].is_asked else PUPILS
        pen = (hers if is_done else None) if amount.is_asked else (FIRST, SECOND)[n % 2]
        pens += [pen] * amount.count(MOST_WHOLES * parts, of=Fraction(1, parts))
    return tuple(pens)


def _thin(pen: Pen) -> Pen:
    """Pale shading keeps an outline, since a photocopier may lose its tint."""
    return pen._replace(stroke=None if pen is FIRST else pen.stroke, width=0.2)


def _to_finish(to_do: Picture, done: Picture) -> Picture:
    return done if to_do is done else Picture(done.width, done.height, to_do.shapes, answers=[Place(0, 0, done)])


@remembered_widely
def _bar(pens: Shading, parts: int, width: float, kept: int, smaller: int) -> Picture:
    """One whole. Shaded parts after the first `kept` are crossed out, and each part is cut into `smaller` ones."""
    cells = [Area(n * width / parts, 0, width / parts, BAR_HEIGHT) for n in range(parts)]
    shapes: list[Shape] = [Rect(0, 0, width, BAR_HEIGHT, art.OUTLINE)]
    shapes += [Line(((cell.x, 0), (cell.x, BAR_HEIGHT))) for cell in cells[1:]]
    for n, (cell, pen) in enumerate(zip(cells, pens, strict=False)):
        inside = cell.grown(-min(INSET, cell.width / 5))
        if pen:
            shapes.append(Rect(*inside, _thin(pen if n < kept else SECOND)))
        if n >= kept:
            shapes += [Line(((inside.x, y), (inside.right, BAR_HEIGHT - y)), EDGE) for y in (inside.y, inside.foot)]
    for x in (cell.x + n * cell.width / smaller for cell in cells for n in range(1, smaller)):
        ends = (x, INSET), (x, BAR_HEIGHT - INSET)
        shapes += [Line(ends, Pen(Ink.PAPER, width=0.6)), Line(ends, CUT)]  # So that it shows on dark shading too.
    return Picture(width, BAR_HEIGHT, shapes, shared=True)


@remembered
def _bricks(parts: int, shaded: int, pen: Pen | None) -> Picture:
    height, name = (BRICK_HEIGHT, f"1{OVER}{parts}") if parts > 1 else (TOP_BRICK_HEIGHT, "1")
    shapes: list[Shape] = []
    for n in reversed(range(parts)):  # So that a shaded brick's heavy edge is over its neighbour.
        brick = Area(n * WALL / parts, 0, WALL / parts, height)
        shapes += [Rect(*brick, FRAME._replace(fill=pen.fill, width=0.6) if pen and n < shaded else FRAME)]
        shapes += [Label(*brick.middle, name)]
    return Picture(WALL, height, shapes, shared=True)


@remembered_widely
def _square(pens: Shading) -> Picture:
    side = 10 * HUNDREDTH
    columns = [Place(n // 10 * HUNDREDTH, 0, _column(pens[n : n + 10])) for n in range(0, len(pens), 10)]
    return Picture(side, side, [Place(0, 0, _grid()), *columns])


@remembered
def _column(pens: Shading) -> Picture:
    cells = ((Area(0, n * HUNDREDTH, HUNDREDTH, HUNDREDTH), pen) for n, pen in enumerate(pens))
    shapes = [Rect(*cell.grown(-HUNDREDTH / 5), _thin(pen)) for cell, pen in cells if pen]
    return Picture(HUNDREDTH, 10 * HUNDREDTH, shapes, shared=True)


@remembered
def _grid() -> Picture:
    """Heavier lines half way help a child to count in fives."""
    side = 10 * HUNDREDTH
    rules = [(n * HUNDREDTH, EDGE if n == 5 else THIN) for n in range(1, 10)]
    lines = [Line(ends, pen) for at, pen in rules for ends in (((at, 0), (at, side)), ((0, at), (side, at)))]
    return Picture(side, side, [Rect(0, 0, side, side, art.OUTLINE), *lines], shared=True)
