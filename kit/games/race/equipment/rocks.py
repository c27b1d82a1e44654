"""The scoresheet's rocks, which are roped together. Each has room for the two sums of one roll."""

from kit.games.race.equipment import squares
from kit.games.race.rules import Pair, Pairs
from kit.page.blocks import Figure
from kit.page.shapes import (
    Circle,
    Ink,
    Label,
    Line,
    Paint,
    Pen,
    Picture,
    Rect,
    Shape,
    Size,
    side_by_side,
    solid,
    stack,
)
from kit.pictures import art
from kit.remembering import remembered

SIZE = Size(41.5, 25.0)  # With the shortest rope.
WIDTH = 40.5  # Without it.
ROPE = 1.4
DIE = 7.6  # The line for one die's number.
EDGE = Pen(Ink.SOFT, width=0.35)
TO_WRITE_ON = Pen(Ink.SOFT, width=0.3)
TOTAL = Pen(Ink.ACCENT, Ink.PAPER, 0.45)
OUTLINES = (
    ((0, 7), (4, 1.5), (17, 0), (36, 0.4), (40.5, 5), (40.1, 20.5), (36, 25), (13, 24.4), (2.5, 25), (0.6, 17)),
    ((0.8, 4), (9, 0), (23, 1.2), (36, 0), (40, 4), (40.5, 20), (36.5, 24.7), (20, 25), (3.5, 24.2), (0, 20)),
    ((0, 13), (2, 3), (12, 0.8), (28, 0), (37, 0.8), (40.5, 7), (40, 21), (35, 25), (8, 25), (1.2, 23)),
)


def rock(alt: str, width: float = WIDTH, line: int = 0, place: int = 0, pairs: Pairs | None = None) -> Figure:
    """Its rope fills the width. Neighbours differ in outline, and lines in colour."""
    outline, paint = (line + place) % len(OUTLINES), squares.ALTITUDES[line % len(squares.ALTITUDES)]
    return Figure(_to_write_on(width, outline, pairs), alt, behind=_scenery(width, outline, paint))


@remembered
def _to_write_on(width: float, outline: int, pairs: Pairs | None) -> Picture:
    sums = stack(map(_sum, pairs or (None, None)), gap=0.8)
    shapes: list[Shape] = [_edge(width, outline, EDGE), sums.centred(width / 2, SIZE.height / 2)]
    return Picture(width, SIZE.height, shapes, shared=True)


@remembered
def _scenery(width: float, outline: int, paint: Paint) -> Picture:
    rope = Rect(0, (SIZE.height - ROPE) / 2, width, ROPE, squares.ROPE)
    stone = _edge(width, outline, solid(paint))
    return Picture(width, SIZE.height, [rope, stone] if width > WIDTH else [stone], shared=True)


def _edge(width: float, outline: int, pen: Pen) -> Line:
    return Line(tuple((x + (width - WIDTH) / 2, y) for x, y in OUTLINES[outline]), pen, closed=True)


def _sum(pair: Pair | None) -> Picture:
    """Its total goes in a ring, as a column's number does."""
    height = art.WRITING_HEIGHT
    line = Line(((0, height - 0.8), (DIE, height - 0.8)), TO_WRITE_ON)
    ring = Circle(height / 2, height / 2, height / 2, TOTAL)
    first, second, total = (*pair, sum(pair)) if pair else (0, 0, 0)
    plus, equals = (art.sign(each, 14, bold=True) for each in "+=")
    parts = (
        _blank(DIE, line, first),
        plus,
        _blank(DIE, line, second),
        equals,
        _blank(height, ring, total),
    )
    return side_by_side(parts, gap=0.7)


def _blank(width: float, guide: Shape, number: int) -> Picture:
    written = [Label(width / 2, art.WRITING_HEIGHT / 2, str(number), 16, bold=True)] if number else []
    return Picture(width, art.WRITING_HEIGHT, [guide, *written])
