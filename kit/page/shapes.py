"""Shapes, in millimetres from a picture's top left corner."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

POINT = 25.4 / 72
PUPIL_TYPE = 12.0  # The smallest type, in points, that a pupil reads.

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


class Ink(StrEnum):
    """What a colour is for. The document's palette says what it looks like, in colour or in black and white."""

    DARK = "dark"
    SOFT = "soft"
    FAINT = "faint"
    SHADE = "shade"
    PAPER = "paper"
    ACCENT = "accent"
    TINT = "tint"


class Pen(NamedTuple):
    stroke: Ink | None = Ink.DARK
    fill: Ink | None = None
    width: float = 0.3
    dashed: bool = False


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    pen: Pen = Pen()
    radius: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    pen: Pen = Pen()


class Line(NamedTuple):
    points: tuple[Point, ...]
    pen: Pen = Pen()
    closed: bool = False


class Label(NamedTuple):
    """One line of text. `y` is the middle of its capitals."""

    x: float
    y: float
    text: str
    size: float = PUPIL_TYPE
    bold: bool = False
    ink: Ink = Ink.DARK
    align: Align = "centre"


class Place(NamedTuple):
    x: float
    y: float
    picture: "Picture"


Shape = Rect | Circle | Line | Label | Place


@dataclass(eq=False, slots=True)
class Picture:
    width: float
    height: float
    shapes: Iterable[Shape] = ()
    shared: bool = False  # Stored once in the file, however often it is placed. Build it in a cached function.

    def __post_init__(self) -> None:
        self.shapes = tuple(self.shapes)

    def centred(self, x: float, y: float) -> Place:
        return Place(x - self.width / 2, y - self.height / 2, self)


def solid(ink: Ink) -> Pen:
    return Pen(None, ink)


def row(pictures: Iterable[Picture], gap: float = 1.5) -> Picture:
    """Side by side, on one middle line."""
    parts = list(pictures)
    height = max((part.height for part in parts), default=0)
    x, places = 0.0, []
    for part in parts:
        places.append(Place(x, (height - part.height) / 2, part))
        x += part.width + gap
    return Picture(max(x - gap, 0), height, places)


def stack(pictures: Iterable[Picture], gap: float = 1.5) -> Picture:
    """One under another, centred."""
    parts = list(pictures)
    width = max(part.width for part in parts)
    y, places = 0.0, []
    for part in parts:
        places.append(Place((width - part.width) / 2, y, part))
        y += part.height + gap
    return Picture(width, y - gap, places)


def digits_width(text: str, size: float = PUPIL_TYPE) -> float:
    """The width of a number or a sum's sign. The font's digits and signs are all one width."""
    return len(text) * size * POINT * 0.58
