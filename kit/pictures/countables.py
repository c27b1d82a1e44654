"""Drawings of what a small child counts: fingers, and a few things that she knows by sight."""

from math import atan2, cos, pi, sin

from kit.page.curves import ellipse, smooth
from kit.page.shapes import Circle, Ink, Line, Paint, Pen, Picture, Point, Rect, Shape, solid
from kit.pictures import art
from kit.remembering import remembered

THING = 6.0  # Each fits a square of this side.
APART = 0.92  # Of its square, so that neighbours never touch.
EDGE = 0.22
STALK = Pen(width=0.3)
RED, GREEN, ORANGE, BLUE, YELLOW, PURPLE = (
    Pen(Ink.DARK, Paint(each), EDGE) for each in ("#f4766c", "#8fd16a", "#ffb04d", "#7cc4f2", "#ffdb4d", "#c9a2ee")
)

HAND = (15.0, 18.0)
SKIN = Pen(Ink.DARK, Ink.GOLD, 0.28)
FINGER = 1.05  # Half of its width.
# The knuckle and the tip of each, in the order in which they go up. The thumb is last.
FINGERS = (((8.7, 9.5), (9.9, 2.2)), ((6.6, 9.5), (6.6, 1.3)), ((4.5, 9.5), (3.6, 2.2)), ((2.7, 11), (1.2, 5.4)))
THUMB, TUCKED_THUMB = ((8.8, 14.2), (13.6, 10.2)), ((9.2, 13.7), (5.9, 13.1))
PALM = ((1.7, 9.2), (5.7, 8.2), (9.6, 8.8), (10.2, 13), (8.6, 16.6), (3.4, 16.6), (1.7, 13.4))
CUFF = ((2.6, 16.2), (9.4, 16.2), (9.4, 17.8), (2.6, 17.8))


@remembered
def thing(sort: int) -> Picture:
    """One of `SORTS`, by its place there."""
    drawn = Picture(THING, THING, SORTS[sort]())
    return Picture(THING, THING, [drawn.centred(THING / 2, THING / 2, APART)], shared=True)


def _apple() -> list[Shape]:
    half = ((4.3, 1.5), (5.3, 2.8), (4.9, 4.7), (3.8, 5.6))
    body = smooth([(3, 1.9), *half, (3, 5.45), *((THING - x, y) for x, y in half[::-1])], RED, closed=True)
    leaf = smooth([(3.1, 1.2), (3.6, 0.45), (4.6, 0.35), (4.1, 1.1)], GREEN, closed=True)
    return [body, leaf, Line(((3, 2.2), (2.8, 0.6)), STALK)]


def _fish() -> list[Shape]:
    tail = Line(((2, 3), (0.4, 1.6), (0.7, 3), (0.4, 4.4)), ORANGE, closed=True)
    fin = Line(((2.5, 2), (2.8, 0.9), (4.1, 1.7)), ORANGE, closed=True)
    gill = smooth([(3.7, 2.2), (3.4, 3), (3.7, 3.8)], Pen(width=EDGE))
    return [tail, fin, ellipse(3.55, 3, 2.05, 1.5, ORANGE), gill, Circle(4.6, 2.7, 0.27, solid(Ink.DARK))]


def _balloon() -> list[Shape]:
    string = smooth([(3, 4.4), (2.7, 5), (3.2, 5.4), (2.9, 5.8)], Pen(width=EDGE))
    knot = Line(((3, 3.9), (3.4, 4.6), (2.6, 4.6)), PURPLE, closed=True)
    body = smooth([(3, 0.3), (4.4, 0.9), (4.6, 2.5), (3, 4.2), (1.4, 2.5), (1.6, 0.9)], PURPLE, closed=True)
    return [string, knot, body, smooth([(2, 1.9), (2.15, 1.3), (2.6, 0.95)], Pen(Ink.PAPER, width=0.3))]


def _car() -> list[Shape]:
    roof = Line(((1.2, 2.9), (1.8, 1.3), (3.8, 1.3), (4.7, 2.9)), BLUE._replace(fill=Ink.PAPER), closed=True)
    wheels = (Circle(x, 4.3, 0.7, Pen(Ink.DARK, Ink.SOFT, EDGE)) for x in (1.7, 4.3))
    return [roof, Line(((2.9, 1.3), (2.9, 2.9)), Pen(width=EDGE)), Rect(0.4, 2.7, 5.2, 1.6, BLUE, 0.6), *wheels]


def _star() -> list[Shape]:
    return [art.star(THING - 0.6, YELLOW).centred(THING / 2, THING / 2)]


SORTS = (_apple, _fish, _balloon, _car, _star)


@remembered
def hand(raised: int, is_right: bool = False) -> Picture:
    """Palm forward, with its other fingers curled down."""

    def placed(points: tuple[Point, ...]) -> tuple[Point, ...]:
        return tuple((HAND[0] - x if is_right else x, y) for x, y in points)

    up = [*FINGERS, THUMB][:raised]
    curled = [((x, 8.4), (x + 0.1, 10.6)) for (x, _), _ in FINGERS[raised:]] + [TUCKED_THUMB] * (raised < 5)
    parts = [smooth(placed(PALM), SKIN, closed=True), *(_finger(*placed(each)) for each in up)]
    # Thick outlines, and then the insides over them, leave one outline round the whole hand.
    outlines = [each._replace(pen=Pen(width=2 * SKIN.width)) for each in parts]
    insides = [each._replace(pen=solid(Ink.GOLD)) for each in parts]
    cuff = Line(placed(CUFF), SKIN._replace(fill=Ink.ACCENT), closed=True)
    return Picture(*HAND, [*outlines, *insides, *(_finger(*placed(each)) for each in curled), cuff], shared=True)


def _finger(knuckle: Point, tip: Point) -> Line:
    """A strip with round ends."""
    along = atan2(tip[1] - knuckle[1], tip[0] - knuckle[0])
    ends = ((tip, along), (knuckle, along + pi))
    turns = [(end, facing + pi * step / 8) for end, facing in ends for step in range(-4, 5)]
    return Line(tuple((x + FINGER * cos(turn), y + FINGER * sin(turn)) for (x, y), turn in turns), SKIN, closed=True)
