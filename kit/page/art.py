"""The small pictures that all games draw: dice, players' shapes, ticks and writing boxes."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import cos, sin, tau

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
    row,
    solid,
)

DIE = 10.0
SMALL_DIE = 7.0
WRITING_HEIGHT = 10.0
PLAYER_SHAPES = ("circle", "square", "triangle", "diamond")

OUTLINE = Pen(Ink.DARK, Ink.PAPER, 0.35)
HIGHLIGHT = Pen(Ink.ACCENT, Ink.TINT, 0.5)
CUT = Pen(Ink.SOFT, width=0.25, dashed=True)

# Where the pips are, as on a telephone's keypad.
PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}


@cache
def die(face: int, size: float = DIE, highlighted: bool = False) -> Picture:
    shapes: list[Shape] = [Rect(0, 0, size, size, HIGHLIGHT if highlighted else OUTLINE, size * 0.18)]
    if face not in PIPS:  # Only in an example that is wrong on purpose.
        return row([Picture(size, size, shapes), sign(face)], gap=0.5)
    for key in PIPS[face]:
        down, across = divmod(int(key) - 1, 3)
        shapes.append(Circle(size * (0.26 + 0.24 * across), size * (0.26 + 0.24 * down), size * 0.09, solid(Ink.DARK)))
    return Picture(size, size, shapes, shared=True)


def dice(faces: Iterable[int], size: float = DIE, highlighted: bool = False) -> Picture:
    return _dice(tuple(faces), size, highlighted)


@lru_cache(maxsize=8192)
def _dice(faces: tuple[int, ...], size: float, highlighted: bool) -> Picture:
    return row((die(face, size, highlighted) for face in faces), gap=size * 0.14)


@cache
def ten_sided_die(face: str) -> Picture:
    """Seen from the front: one kite-shaped face, and its four neighbours."""
    size = 13.2
    top, bottom, chin = (0.5, 0.0), (0.5, 1.0), (0.5, 0.82)
    outline = (top, (1, 0.42), (1, 0.68), bottom, (0, 0.68), (0, 0.42))
    kite = (top, (0.84, 0.63), chin, (0.16, 0.63))
    edges = (((0.84, 0.63), (1, 0.68)), ((0.16, 0.63), (0, 0.68)), (chin, bottom))
    shapes: list[Shape] = [
        Line(_scaled(outline, size), OUTLINE._replace(fill=Ink.TINT), closed=True),
        Line(_scaled(kite, size), OUTLINE, closed=True),
        *(Line(_scaled(edge, size)) for edge in edges),
        Label(size / 2, size * 0.52, face, 13 if len(face) == 1 else PUPIL_TYPE, bold=True),
    ]
    return Picture(size, size, shapes, shared=True)


@cache
def player_mark(player: int, size: float, pen: Pen | None = None) -> Picture:
    """Players differ by shape, so that a grey copy loses nothing."""
    pen = pen or (HIGHLIGHT if player % 2 == 0 else Pen(Ink.DARK, Ink.SHADE, 0.5))
    outlines = {
        "square": ((0.07, 0.07), (0.93, 0.07), (0.93, 0.93), (0.07, 0.93)),
        "triangle": ((0.5, 0.04), (1, 0.94), (0, 0.94)),
        "diamond": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    }
    corners = outlines.get(PLAYER_SHAPES[player])
    shape = Line(_scaled(corners, size), pen, closed=True) if corners else Circle(size / 2, size / 2, size / 2, pen)
    return Picture(size, size, [shape], shared=True)


@cache
def star(size: float, pen: Pen) -> Picture:
    radii = (0.52, 0.22) * 5
    points = [(0.5 + r * sin(tau * n / 10), 0.55 - r * cos(tau * n / 10)) for n, r in enumerate(radii)]
    return Picture(size, size, [Line(_scaled(points, size), pen, closed=True)], shared=True)


@cache
def tick(size: float = 4.5) -> Picture:
    stroke = Line(_scaled(((0.05, 0.55), (0.37, 0.88), (0.95, 0.12)), size), Pen(Ink.ACCENT, width=0.8))
    return Picture(size, size, [stroke], shared=True)


@cache
def arrow(length: float = 6) -> Picture:
    pen = Pen(Ink.SOFT, width=0.45)
    head = Line(((length - 1.7, 0.3), (length, 2), (length - 1.7, 3.7)), pen)
    return Picture(length, 4, [Line(((0, 2), (length, 2)), pen), head], shared=True)


@cache
def scissors() -> Picture:
    pen = Pen(width=0.4)
    blades = [Line(((2.3, y), (7.5, 5 - y)), pen) for y in (1.6, 3.4)]
    return Picture(7.5, 5, [*blades, *(Circle(1.3, y, 1.05, pen) for y in (1.2, 3.8))])


def crossed_out(picture: Picture) -> Picture:
    width, height = picture.width, picture.height
    slash = Line(((-0.5, height), (width + 0.5, 0)), Pen(Ink.DARK, width=0.45))
    return Picture(width, height, [*picture.shapes, slash])


@cache
def sign(text: str | int, size: float = PUPIL_TYPE, bold: bool = False) -> Picture:
    """A number, or one of + = <, to set in a row of pictures."""
    width = digits_width(str(text), size)
    return Picture(width, size * 0.4, [Label(width / 2, size * 0.2, str(text), size, bold)])


@cache
def writing_box(width: float = 12, filled: str | int = "") -> Picture:
    shapes: list[Shape] = [Rect(0, 0, width, WRITING_HEIGHT, Pen(Ink.SOFT, Ink.PAPER), 1.2)]
    if filled != "":
        shapes.append(Label(width / 2, WRITING_HEIGHT / 2, str(filled), 14, bold=True))
    return Picture(width, WRITING_HEIGHT, shapes, shared=filled == "")


@cache
def tick_box() -> Picture:
    return Picture(7.5, 6, [Rect(1.5, 0, 6, 6, Pen(Ink.SOFT), 1)], shared=True)


def padded(picture: Picture, width: float) -> Picture:
    return Picture(width, picture.height, [picture.centred(width / 2, picture.height / 2)])


def ringed(picture: Picture, pad: float = 1.1, pen: Pen = HIGHLIGHT) -> Picture:
    """With a loop round it, as a pupil rings a group."""
    width, height = picture.width + 2 * pad, picture.height + 2 * pad
    return Picture(width, height, [Rect(0, 0, width, height, pen, 2.2), picture.centred(width / 2, height / 2)])


def _scaled(points: Iterable[Point], size: float) -> tuple[Point, ...]:
    return tuple((x * size, y * size) for x, y in points)
