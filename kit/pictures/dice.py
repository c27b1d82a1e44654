"""Dice, drawn as the ones that a school has: with pips, with many sides, or else as cubes with numerals."""

from collections.abc import Iterable, Sequence
from math import cos, sin, tau

from kit.maths.dice import ONE_TO_TEN, SIX_SIDED, TEN_SIDED, TENS, Die, Roll, sort_of
from kit.page.blocks import Figure, Say
from kit.page.shapes import (
    PUPIL_TYPE,
    Circle,
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Point,
    Rect,
    Shape,
    digits_width,
    side_by_side,
    solid,
)
from kit.pictures import art
from kit.remembering import remembered, remembered_widely

USUAL_DIE = 10.0
SMALL_DIE = 7.0
LARGE_DIE = 13.2  # A ten-sided die's numeral is then as large as a written answer.
SMALLEST_WITH_FACETS = 9.0  # On a smaller ten-sided die, their edges would cross the numeral.
ROUND_A_NUMERAL = 1.2
# Where the pips are, as on a telephone's keypad.
PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}
CORNERS = {8: (4, 4), 12: (10, 5), 20: (6, 6)}  # By a die's sides: those of its outline, and of its nearest face.
TINTED = art.OUTLINE._replace(fill=Ink.TINT)  # So that a die is not taken for a box that someone has written in.
FACET = Pen(Ink.ACCENT, width=0.25)
PALE_FACET = Pen(Ink.FAINT, width=0.15)  # Pale enough to write over.


@remembered
def die_picture(face: int, size: float = USUAL_DIE, die: Die = SIX_SIDED) -> Picture:
    """One face of a die."""
    if is_ten_sided(die):
        return ten_sided(f"{face:02}" if die == TENS else str(face), size)
    if not PIPS.keys() >= set(die):  # A numeral is never under a pupil's least type, so the die may have to grow.
        size = max(size, digits_width(str(max(die))) + ROUND_A_NUMERAL)
    if sort_of(die) == "many-sided":
        return _with_a_numeral(_many_sided(len(die), size), face, size)
    cube = Rect(0, 0, size, size, art.OUTLINE, size * 0.18)
    if face not in PIPS or not PIPS.keys() >= set(die):
        return _with_a_numeral([cube._replace(pen=TINTED)], face, size)
    places = (divmod(int(key) - 1, 3) for key in PIPS[face])
    middles = art.stretched(((0.26 + 0.24 * across, 0.26 + 0.24 * down) for down, across in places), size)
    return Picture(size, size, [cube, *(Circle(x, y, size * 0.09, solid(Ink.DARK)) for x, y in middles)], shared=True)


@remembered
def as_a_digit(face: int, size: float, die: Die) -> Picture:
    """A face that is one digit of a number. It has a numeral, since pips side by side ask to be added."""
    if not PIPS.keys() >= set(die):
        return die_picture(face, size, die)
    return _with_a_numeral([Rect(0, 0, size, size, TINTED, size * 0.18)], face, size)


def is_ten_sided(die: Die) -> bool:
    return die in (TEN_SIDED, ONE_TO_TEN, TENS)


def to_write_on(die: Die, size: float) -> Picture:
    """A blank die, on which a pupil writes what she rolled."""
    if not is_ten_sided(die):
        return Picture(size, size, [Rect(0.5, 0.5, size - 1, size - 1, art.OUTLINE, size * 0.18)])
    outline, *facets = (shape for shape in ten_sided("", LARGE_DIE).shapes if isinstance(shape, Line))
    lines = [outline._replace(pen=art.OUTLINE), *(each._replace(pen=PALE_FACET) for each in facets)]
    return art.scaled(Picture(LARGE_DIE, LARGE_DIE, lines), size / LARGE_DIE)


def _with_a_numeral(body: Sequence[Shape], face: int, size: float) -> Picture:
    points = max(PUPIL_TYPE, size * (1.4 if face < 100 else 1.2))
    return Picture(size, size, [*body, Label(size / 2, size / 2, str(face), points, True)], shared=True)


def _many_sided(sides: int, size: float) -> list[Shape]:
    """A die of 8, 12 or 20 sides from the front. Its nearest face is drawn large, to hold the numeral."""

    def corners(count: int, reach: float) -> tuple[Point, ...]:
        turns = (tau * n / count for n in range(count))
        return art.stretched(((0.5 + reach * sin(turn), 0.5 - reach * cos(turn)) for turn in turns), size)

    round_it, on_its_face = CORNERS[sides]
    outline = Line(corners(round_it, 0.53), TINTED, closed=True)
    if size < SMALLEST_WITH_FACETS:
        return [outline]
    face = corners(on_its_face, 0.42)
    edges = [Line(ends, FACET) for ends in zip(face, outline.points[:: round_it // on_its_face], strict=True)]
    return [outline, Line(face, FACET._replace(fill=Ink.PAPER), closed=True), *edges]


def dice_picture(faces: Iterable[int], size: float = USUAL_DIE, die: Die = SIX_SIDED) -> Picture:
    """Like dice in a row."""
    return _row(tuple(faces), size, die)


def dice_figure(roll: Sequence[int], say: Say, size: float = USUAL_DIE, die: Die = SIX_SIDED) -> Figure:
    return Figure(dice_picture(roll, size, die), _in_words(tuple(roll), say))


def roll_figure(roll: Roll, dice: tuple[Die, ...], say: Say) -> Figure:
    """A roll of dice that may differ, each at the size that suits it."""
    return Figure(_roll(tuple(roll), dice), _in_words(tuple(roll), say))


@remembered
def _roll(roll: Roll, dice: tuple[Die, ...]) -> Picture:
    if not is_ten_sided(dice[-1]):
        return dice_picture(roll, die=dice[-1])
    # A mistake in an example may roll too many dice, or too few.
    first, *others = roll
    faces = [die_picture(first, LARGE_DIE, dice[0]), *(die_picture(face, LARGE_DIE, dice[-1]) for face in others)]
    return side_by_side(faces, gap=1)


@remembered
def ten_sided(numeral: str, size: float) -> Picture:
    """Seen from the front: one kite-shaped face, and its four neighbours."""
    top, bottom, chin, left, right = (0.5, 0.0), (0.5, 1.0), (0.5, 0.88), (0.13, 0.66), (0.87, 0.66)
    outline = (top, (0.98, 0.38), (1, 0.68), bottom, (0, 0.68), (0.02, 0.38))
    if size < SMALLEST_WITH_FACETS:
        plain = Line(art.stretched(outline, size), art.OUTLINE, closed=True)
        return Picture(size, size, [plain, Label(size / 2, size * 0.53, numeral, bold=True)], shared=True)
    edges = ((right, (1, 0.68)), (left, (0, 0.68)), (chin, bottom))
    points = max(PUPIL_TYPE, (18 if len(numeral) == 1 else 14) * size / LARGE_DIE)
    shapes: list[Shape] = [
        Line(art.stretched(outline, size), TINTED, closed=True),
        Line(art.stretched((top, right, chin, left), size), FACET._replace(fill=Ink.PAPER), closed=True),
        *(Line(art.stretched(edge, size), FACET) for edge in edges),
        Label(size / 2, size * 0.56, numeral, points, bold=True),
    ]
    return Picture(size, size, shapes, shared=True)


@remembered_widely
def _in_words(roll: Roll, say: Say) -> str:
    return say("common.dice", roll=list(roll))


@remembered_widely
def _row(faces: tuple[int, ...], size: float, die: Die) -> Picture:
    return side_by_side((die_picture(face, size, die) for face in faces), gap=size * 0.14)
