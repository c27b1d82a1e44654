"""Small pictures of Race: a climber, and a split of the dice."""

from kit.games.race.rules import Pair, Pairs, sums_of
from kit.page.blocks import Figure, Say
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, digits_width, side_by_side, solid
from kit.pictures import art
from kit.pictures.dice import die_picture
from kit.remembering import remembered

SOLID = solid(Ink.DARK)
DIE = 6.0


@remembered
def climber(size: float, pen: Pen = SOLID) -> Picture:
    """It is dark and solid, and like no player's shape."""
    corners = ((0.14, 1), (0.14, 0.68), (0.26, 0.5), (0.5, 0.5), (0.74, 0.5), (0.86, 0.68), (0.86, 1))
    body = Line(tuple((x * size, y * size) for x, y in corners), pen, closed=True, curved=True)
    return Picture(size, size, [body, Circle(size / 2, size * 0.23, size * 0.23, pen)], shared=True)


def split_picture(pairs: Pairs) -> Picture:
    """Two pairs of dice, each with its sum."""
    return side_by_side(map(_sum_picture, pairs), gap=3)


def split_figure(pairs: Pairs, say: Say) -> Figure:
    return Figure(split_picture(pairs), split_alt(pairs, say))


def split_alt(pairs: Pairs, say: Say) -> str:
    return say("example.split_alt", pairs=pairs, sums=sums_of(pairs))


@remembered
def _sum_picture(pair: Pair) -> Picture:
    first, second = (die_picture(face, DIE) for face in pair)
    total = art.padded(art.sign(sum(pair), bold=True), digits_width("12"))
    return side_by_side([first, art.sign("+"), second, art.sign("="), total], gap=0.6)
