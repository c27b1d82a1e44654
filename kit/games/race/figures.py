"""Small pictures of Race: a climber, and a split of the dice."""

from kit.games.race.rules import Pair, Pairs
from kit.page import art
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, digits_width, remembered, side_by_side, solid

SOLID = solid(Ink.DARK)


@remembered
def climber(size: float, pen: Pen = SOLID) -> Picture:
    """It is dark and solid, and like no player's shape."""
    corners = ((0.14, 1), (0.14, 0.68), (0.26, 0.5), (0.5, 0.5), (0.74, 0.5), (0.86, 0.68), (0.86, 1))
    body = Line(tuple((x * size, y * size) for x, y in corners), pen, closed=True, curved=True)
    return Picture(size, size, [body, Circle(size / 2, size * 0.23, size * 0.23, pen)], shared=True)


def split_picture(pairs: Pairs, size: float = 6) -> Picture:
    """Two pairs of dice, each with its sum."""
    return side_by_side((_sum_picture(pair, size) for pair in pairs), gap=3)


@remembered
def _sum_picture(pair: Pair, size: float) -> Picture:
    first, second = (art.die(face, size) for face in pair)
    total = art.padded(art.sign(sum(pair), bold=True), digits_width("12"))
    return side_by_side([first, art.sign("+"), second, art.sign("="), total], gap=0.6)
