"""Shapes, in millimetres from a picture's top left corner."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import floor
from typing import Literal, NamedTuple

from kit.maths.signs import MARKS, NO_BREAK, OVER, STACKED, sides_of
from kit.remembering import remembered_widely

POINT = 25.4 / 72
PUPIL_TYPE = 12.0  # The smallest type, in points, that a pupil reads.

# As shares of the size of type. The font's digits and signs are all one width.
DIGIT, DIGIT_HEIGHT = 0.56, 0.69
FRACTION_GAP = 0.17  # Between a fraction's line and its digits.
FRACTION_LINE = 0.065
FRACTION_OVERHANG = 0.1  # Of its line, at each end.
STACKED_HEIGHT = 2 * (DIGIT_HEIGHT + FRACTION_GAP)
OTHER_WIDTHS = {
    MARKS.decimal_point: 0.26,
    MARKS.per_cent: 1.1,
    NO_BREAK: 0.27,
    OVER: 2 * FRACTION_OVERHANG,
    **dict.fromkeys("()", 0.34),
}

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def foot(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def meets(self, other: "Area") -> bool:
        x, y, width, height = other  # Scenery asks this very many times, and properties are slow.
        return self.x < x + width and x < self.x + self.width and self.y < y + height and y < self.y + self.height


class Ink(StrEnum):
    """What a colour is for. The document's palette says what it looks like, in colour or in black and white."""

    DARK = "dark"
    SOFT = "soft"
    FAINT = "faint"
    SHADE = "shade"
    PAPER = "paper"
    ACCENT = "accent"
    TINT = "tint"
    GOLD = "gold"  # A square that wins.
    NO = "no"  # What cannot be played, in every game.
    ANSWER = "answer"
    ANSWER_TINT = "answer tint"
    FIRST = "first player"
    SECOND = "second player"
    THIRD = "third player"
    FOURTH = "fourth player"


class Paint(str):
    """A colour of scenery, as "#rrggbb". In black and white, what it fills is an outline for a child to colour in."""


Colour = Ink | Paint


class Pen(NamedTuple):
    stroke: Colour | None = Ink.DARK
    fill: Colour | None = None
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
    curved: bool = False  # After the first, its points come in threes: two Bézier handles and an end.


class Label(NamedTuple):
    """One line of text. `y` is the middle of its capitals, and the line of any fraction."""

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
    scale: float = 1  # Its lines and type grow with it.


Shape = Rect | Circle | Line | Label | Place


@dataclass(eq=False, slots=True)
class Picture:
    """Shapes that are measured and placed as one."""

    width: float
    height: float
    shapes: Iterable[Shape] = ()
    shared: bool = False  # Stored once in the file, however often it is placed.
    answers: Sequence[Shape] = ()  # Drawn over it on an answered sheet, and nowhere else.
    trimmed: float | None = None  # Nothing shows outside its edges, whose corners have this radius.

    def __post_init__(self) -> None:
        self.shapes = tuple(self.shapes)

    def content(self) -> tuple[object, ...]:
        """A key that is equal for two pictures that look the same."""
        shapes = (
            (s.x, s.y, s.scale, s.picture.content()) if isinstance(s, Place) else (type(s), *s) for s in self.shapes
        )
        return self.width, self.height, self.trimmed, *shapes

    def centred(self, x: float, y: float, scale: float = 1) -> Place:
        return Place(x - self.width * scale / 2, y - self.height * scale / 2, self, scale)

    def filling(self, area: Area) -> Place:
        """In the middle of the area, and as large as it allows."""
        return self.centred(*area.middle, min(area.width / self.width, area.height / self.height))

    def standing(self, x: float, y: float, scale: float = 1) -> Place:
        """Places it with the middle of its foot here."""
        return Place(x - self.width * scale / 2, y - self.height * scale, self, scale)


def solid(ink: Colour) -> Pen:
    return Pen(None, ink)


def side_by_side(pictures: Iterable[Picture], gap: float = 1.5) -> Picture:
    """Joins pictures from left to right, on one middle line."""
    return _side_by_side(tuple(pictures), gap)


@remembered_widely
def _side_by_side(parts: tuple[Picture, ...], gap: float) -> Picture:
    height = max((part.height for part in parts), default=0)
    x, places = 0.0, []
    for part in parts:
        places.append(Place(x, (height - part.height) / 2, part))
        x += part.width + gap
    return Picture(max(x - gap, 0), height, places)


def stack(pictures: Iterable[Picture], gap: float = 1.5) -> Picture:
    """Joins pictures one under another, centred."""
    return _stack(tuple(pictures), gap)


@remembered_widely
def _stack(parts: tuple[Picture, ...], gap: float) -> Picture:
    width = max(part.width for part in parts)
    y, places = 0.0, []
    for part in parts:
        places.append(Place((width - part.width) / 2, y, part))
        y += part.height + gap
    return Picture(width, y - gap, places)


def digits_width(text: str, size: float = PUPIL_TYPE) -> float:
    """The width of a written number or a sum's sign, in the language that needs most room for it."""
    if OVER in text:
        text = STACKED.sub(lambda fraction: max(sides_of(fraction), key=digits_width) + OVER, text)
    narrower = sum([DIGIT - OTHER_WIDTHS[each] for each in text if each in OTHER_WIDTHS])
    return (len(text) * DIGIT - narrower) * size * POINT


def digits_height(text: str, size: float = PUPIL_TYPE) -> float:
    """The height of a written number's ink. A fraction is stacked, with each of its digits at the full size."""
    return (STACKED_HEIGHT if OVER in text else DIGIT_HEIGHT) * size * POINT


def type_to_fit(texts: Iterable[str], room: Size, most: float) -> float:
    """The largest size of type, up to `most`, in which each of these written numbers fits the room."""
    fitting = (min(room.width / digits_width(each, 1), room.height / digits_height(each, 1)) for each in texts)
    return min([most, *(floor(2 * size) / 2 for size in fitting)])
