"""Small pictures that Race uses everywhere: its pieces, and a split of the dice."""

from functools import partial

from kit.games.race.rules import Square, State, sums_of
from kit.maths.making import Maths, Split, Working
from kit.page.blocks import Figure, Say
from kit.page.shapes import (
    PUPIL_TYPE,
    Circle,
    Ink,
    Line,
    Pen,
    Picture,
    Rect,
    Size,
    digits_height,
    digits_width,
    side_by_side,
    solid,
    stack,
)
from kit.pictures import art
from kit.pictures.dice import PIPS, die_picture
from kit.pictures.equations import in_lines, room_for_numbers, terms
from kit.remembering import remembered

SOLID = solid(Ink.DARK)
TOGETHER = Pen(Ink.FAINT, width=0.25)
DIE = 6.0
ROUND_A_NUMERAL = 2.6
WIDEST_SPLIT = 64.0


@remembered
def climber(size: float, pen: Pen = SOLID) -> Picture:
    """A little person. It is dark and solid, so that it looks like no player's shape."""
    corners = ((0.14, 1), (0.14, 0.68), (0.26, 0.5), (0.5, 0.5), (0.74, 0.5), (0.86, 0.68), (0.86, 1))
    body = Line(art.stretched(corners, size), pen, closed=True, curved=True)
    return Picture(size, size, [body, Circle(size / 2, size * 0.23, size * 0.23, pen)], shared=True)


@remembered
def flag(size: float) -> Picture:
    corners = ((0.2, 0.04), (0.45, 0), (0.65, 0.24), (0.98, 0.28), (0.7, 0.46), (0.45, 0.44), (0.2, 0.6))
    cloth = Line(art.stretched(corners, size), solid(Ink.ACCENT), closed=True, curved=True)
    return Picture(size, size, [cloth, Line(((size * 0.2, 0), (size * 0.2, size)), Pen(width=size / 16))], shared=True)


def pieces_by_square(state: State, size: float, climber_scale: float = 1) -> dict[Square, list[Picture]]:
    """What stands on each square that is not empty: the players' shapes, and then a climber."""
    shapes = [(art.player_mark(player, size), rows) for player, rows in enumerate(state.saved)]
    standing: dict[Square, list[Picture]] = {}
    for piece, rows in (*shapes, (climber(size * climber_scale), state.climbers)):
        for square in rows.items():
            standing.setdefault(square, []).append(piece)
    return standing


def ghost(state: State, size: float, pen: Pen) -> Picture:
    """An outline of the piece that the roller moves: a climber or, where a turn is one roll, their own shape."""
    return art.player_mark(state.player, size, pen) if state.rules.one_roll else climber(size, pen)


def label_width(maths: Maths) -> float:
    """The width of the longest number of any column."""
    return room_for_numbers(maths, PUPIL_TYPE).width


def for_fractions(maths: Maths, points: float = PUPIL_TYPE) -> float:
    """How much taller the columns' numbers stand than plain digits."""
    return room_for_numbers(maths, points).height - digits_height("0", points)


@remembered
def fit_a_ring(maths: Maths) -> bool:
    """Whether every column's number is short enough for a round ring."""
    return all(len(maths.written(column)) <= 2 for column in maths.numbers)


def plate(size: Size, pen: Pen) -> Picture:
    """What a number stands on: a disc, stretched to any size."""
    radius = min(size) / 2
    shape = Circle(radius, radius, radius, pen) if size.width == size.height else Rect(0, 0, *size, pen, radius * 0.8)
    return Picture(*size, [shape])


def legible(maths: Maths, size: float) -> float:
    """A die's size, made larger if its numerals need that."""
    return size if PIPS.keys() >= set(maths.die) else max(size, digits_width(str(maths.die[-1])) + ROUND_A_NUMERAL)


def sentence(maths: Maths, working: Working, say: Say, result: Picture, die: float, gap: float, room: float) -> Picture:
    """Dice in their formula, and what they make. It goes on to more lines if the room is too narrow."""
    dice = terms(working, say, partial(die_picture, size=legible(maths, die), die=maths.die), art.sign)
    return in_lines([*dice, side_by_side([art.sign("="), result], gap)], gap, room)


def split_picture(maths: Maths, split: Split, say: Say) -> Picture:
    """Two groups of dice, each with its sum. Long ones stand one under the other, in a frame."""
    both = [_with_its_sum(maths, working, say) for working in split]
    abreast = side_by_side(both, gap=3)
    return abreast if abreast.width <= WIDEST_SPLIT else art.ringed(stack(both, gap=0.8), 0.8, TOGETHER)


def split_figure(maths: Maths, split: Split, say: Say) -> Figure:
    return Figure(split_picture(maths, split, say), split_alt(split, say))


def split_alt(split: Split, say: Say) -> str:
    return say("example.split_alt", workings=list(map(str, split)), sums=sums_of(split))


@remembered
def _with_its_sum(maths: Maths, working: Working, say: Say) -> Picture:
    total = art.padded(art.sign(maths.written(working.number), bold=True), label_width(maths))
    return sentence(maths, working, say, total, DIE, 0.6, WIDEST_SPLIT)
