"""The small pictures that all games draw: players' shapes, ticks and writing boxes."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import atan2, cos, sin, tau

from kit.page.shapes import (
    PUPIL_TYPE,
    Area,
    Circle,
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Place,
    Point,
    Rect,
    Shape,
    digits_height,
    digits_width,
)
from kit.remembering import remembered, remembered_widely

WRITING_HEIGHT = 10.0
PLAYER_SHAPES = ("circle", "square", "triangle", "diamond")
PLAYER_INKS = (Ink.FIRST, Ink.SECOND, Ink.THIRD, Ink.FOURTH)
ON_A_PLAYER = (Ink.PAPER, Ink.DARK, Ink.DARK, Ink.DARK)  # For a number that is printed on their shape.

OUTLINE = Pen(Ink.DARK, Ink.PAPER, 0.4)
HIGHLIGHT = Pen(Ink.ACCENT, Ink.TINT, 0.5)
ANSWER = Pen(Ink.ANSWER, width=0.8)
GHOST = Pen(Ink.SOFT, Ink.PAPER, 0.3, dashed=True)  # Where something stood before.
CUT = Pen(Ink.SOFT, width=0.25, dashed=True)

# By how many share a square: the share of it that each takes, and their middles.
CORNERS = ((0.26, 0.74), (0.74, 0.74), (0.26, 0.26), (0.74, 0.26))
HUDDLES = {
    1: (0.8, ((0.5, 0.5),)),
    2: (0.58, ((0.32, 0.66), (0.68, 0.34))),
    3: (0.48, (*CORNERS[:2], (0.5, 0.28))),
    4: (0.44, CORNERS),
    5: (0.42, (*CORNERS, (0.5, 0.5))),
}


@remembered
def player_mark(player: int, size: float, pen: Pen | None = None) -> Picture:
    """Players differ by shape, so that a grey copy loses nothing."""
    pen = pen or Pen(Ink.DARK, PLAYER_INKS[player], min(0.2 + size / 40, 0.6))
    outlines = {
        "square": ((0.07, 0.07), (0.93, 0.07), (0.93, 0.93), (0.07, 0.93)),
        "triangle": ((0.5, 0.04), (1, 0.94), (0, 0.94)),
        "diamond": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    }
    corners = outlines.get(PLAYER_SHAPES[player])
    shape = Line(stretched(corners, size), pen, closed=True) if corners else Circle(size / 2, size / 2, size / 2, pen)
    return Picture(size, size, [shape], shared=True)


@remembered
def star(size: float, pen: Pen) -> Picture:
    radii = (0.52, 0.22) * 5
    points = [(0.5 + r * sin(tau * n / 10), 0.55 - r * cos(tau * n / 10)) for n, r in enumerate(radii)]
    return Picture(size, size, [Line(stretched(points, size), pen, closed=True)], shared=True)


@remembered
def tick(size: float = 4.5) -> Picture:
    stroke = Line(stretched(((0.05, 0.55), (0.37, 0.88), (0.95, 0.12)), size), Pen(Ink.ACCENT, width=0.8))
    return Picture(size, size, [stroke], shared=True)


@remembered
def arrow(length: float = 6) -> Picture:
    pen = Pen(Ink.SOFT, width=0.45)
    head = Line(((length - 1.7, 0.3), (length, 2), (length - 1.7, 3.7)), pen)
    return Picture(length, 4, [Line(((0, 2), (length, 2)), pen), head], shared=True)


@remembered
def scissors() -> Picture:
    pen = Pen(width=0.4)
    blades = [Line(((2.3, y), (7.5, 5 - y)), pen) for y in (1.6, 3.4)]
    return Picture(7.5, 5, [*blades, *(Circle(1.3, y, 1.05, pen) for y in (1.2, 3.8))])


@remembered
def sign(text: str | int, size: float = PUPIL_TYPE, bold: bool = False) -> Picture:
    """A number, or one of + = <, to set in a row of pictures."""
    width, height = digits_width(str(text), size), max(size * 0.4, digits_height(str(text), size))
    return Picture(width, height, [Label(width / 2, height / 2, str(text), size, bold)])


@remembered
def writing_box(width: float = 12, filled: str | int = "", answer: str | int = "") -> Picture:
    shapes: list[Shape] = [Rect(0, 0, width, WRITING_HEIGHT, Pen(Ink.SOFT, Ink.PAPER, 0.35), 1.8)]
    if filled != "":
        shapes.append(Label(width / 2, WRITING_HEIGHT / 2, str(filled), 14, bold=True))
    answers = [] if answer == "" else [answer_label(width / 2, WRITING_HEIGHT / 2, answer)]
    return Picture(width, WRITING_HEIGHT, shapes, shared=filled == "", answers=answers)


def answer_label(x: float, y: float, answer: str | int, size: float = 16) -> Label:
    return Label(x, y, str(answer), size, bold=True, ink=Ink.ANSWER)


@remembered
def tick_box(is_right: bool = False) -> Picture:
    answer = Line(((2.6, 3), (4.2, 4.9), (7.4, -0.2)), ANSWER._replace(width=1))
    return Picture(
        7.5, 6, [Rect(1.5, 0, 6, 6, Pen(Ink.SOFT, Ink.PAPER, 0.35), 1.2)], shared=True, answers=[answer] * is_right
    )


@remembered_widely
def to_ring(picture: Picture, is_right: bool, pad: float = 1.2) -> Picture:
    """With room for a pupil's ring, which an answered sheet draws if this is a right one."""
    width, height = picture.width + 2 * pad, picture.height + 2 * pad
    ring = Rect(0, 0, width, height, ANSWER, min(3, height / 2))
    return Picture(width, height, [picture.centred(width / 2, height / 2)], answers=[ring] * is_right)


@remembered
def blocked(size: float = 5) -> Picture:
    """A ring with a slash, for what cannot be played. A bar across would read as a minus sign."""
    middle, pen = size / 2, Pen(Ink.NO, Ink.PAPER, size * 0.15)
    slash = Line(stretched(((0.2, 0.2), (0.8, 0.8)), size), pen._replace(fill=None))
    return Picture(size, size, [Circle(middle, middle, middle - pen.width / 2, pen), slash], shared=True)


def pointing(start: Point, end: Point, pen: Pen, head: float = 1.8) -> list[Shape]:
    """An arrow between two points."""
    angle = atan2(start[1] - end[1], start[0] - end[0])
    left, right = ((end[0] + head * cos(angle + turn), end[1] + head * sin(angle + turn)) for turn in (-0.7, 0.7))
    return [Line((start, end), pen), Line((left, end, right), pen)]


def huddled(pieces: Sequence[Picture], square: Area) -> list[Shape]:
    """Up to five pieces on one square, each as large as the others let it be."""
    share, places = HUDDLES[len(pieces)]
    return [
        piece.centred(square.x + x * square.width, square.y + y * square.height, share * square.height / piece.height)
        for piece, (x, y) in zip(pieces, places, strict=True)
    ]


def in_thought(picture: Picture) -> Picture:
    """In a thought bubble, for what is only supposed."""
    pad, trail = 1.5, 5.0
    width, height = picture.width + 2 * pad, picture.height + 2 * pad
    bubbles = [Circle(0.8, height - 1.2, 0.6, Pen(Ink.SOFT)), Circle(3, height - 2.8, 1.1, Pen(Ink.SOFT))]
    cloud = Rect(trail, 0, width, height, GHOST._replace(width=0.4), 3.5)
    return Picture(trail + width, height, [*bubbles, cloud, picture.centred(trail + width / 2, height / 2)])


@remembered_widely
def padded(picture: Picture, width: float) -> Picture:
    return Picture(width, picture.height, [picture.centred(width / 2, picture.height / 2)])


@remembered_widely
def ringed(picture: Picture, pad: float = 1.1, pen: Pen = HIGHLIGHT) -> Picture:
    """With a loop round it, as a pupil rings a group."""
    width, height = picture.width + 2 * pad, picture.height + 2 * pad
    return Picture(width, height, [Rect(0, 0, width, height, pen, 2.2), picture.centred(width / 2, height / 2)])


def middles(pictures: Sequence[Picture], gap: float, left: float = 0) -> list[float]:
    """How far across each picture's middle is, when they stand side by side."""
    lefts = accumulate((each.width + gap for each in pictures), initial=left)
    return [x + each.width / 2 for x, each in zip(lefts, pictures, strict=False)]


def scaled(picture: Picture, scale: float) -> Picture:
    return Picture(picture.width * scale, picture.height * scale, [Place(0, 0, picture, scale)])


def stretched(points: Iterable[Point], size: float) -> tuple[Point, ...]:
    """Points that were given as shares of a size."""
    return tuple((x * size, y * size) for x, y in points)
