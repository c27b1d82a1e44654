"""The sea's colours, and the strokes that its pictures are made of."""

from kit.page import curves
from kit.page.shapes import Circle, Ink, Line, Paint, Pen, Picture, Point, Shape, solid


def _outlined(edge: str, fill: str) -> Pen:
    return Pen(Paint(edge), Paint(fill), 0.35)


SKY = solid(Paint("#f0f9ff"))
SHALLOWS = solid(Paint("#e0f3fb"))
RIPPLE = solid(Paint("#e9f6fc"))  # Every other row of the board.
FAR_WATER = solid(Paint("#a9dcf2"))
WATER = solid(Paint("#c9ebf8"))
FAR_SAND = solid(Paint("#f3dfae"))
SAND = solid(Paint("#fcf0cd"))
EDGE = Pen(Paint("#c9ebf8"), width=0.5)
WHITE = _outlined("#7fb6d2", "#ffffff")
ORANGE = _outlined("#d9772b", "#ffbd7a")
YELLOW = _outlined("#d6a21e", "#ffe680")
RED = _outlined("#cf5646", "#ffa494")
PINK = _outlined("#d9829b", "#ffdde4")
PURPLE = _outlined("#8f68bd", "#d9bff5")
GREEN = _outlined("#45996a", "#9edcab")
LIME = _outlined("#6a9e45", "#d3eda1")
BROWN = _outlined("#b39659", "#e8d09b")
FACE = Pen(Ink.DARK, width=0.35)
CORNER = 3.0  # Of the sea.
FISH = ((ORANGE, YELLOW), (YELLOW, RED), (PINK, PURPLE))


def blob(pen: Pen, *points: Point) -> Line:
    return curves.smooth(points, pen, closed=True)


def leaf(pen: Pen, *points: Point) -> Line:
    """Smooth, but for a point where it starts."""
    return Line(curves.through([*points, points[0]]), pen, closed=True, curved=True)


def stroke(pen: Pen, *points: Point, width: float = 0.35) -> Line:
    return curves.smooth(points, pen._replace(fill=None, width=width))


def eye(x: float, y: float, radius: float) -> list[Shape]:
    pupil = Circle(x + radius * 0.15, y + radius * 0.1, radius * 0.55, solid(Ink.DARK))
    glint = Circle(x + radius * 0.35, y - radius * 0.12, radius * 0.17, solid(Ink.PAPER))
    return [Circle(x, y, radius, Pen(Ink.SOFT, Ink.PAPER, 0.2)), pupil, glint]


def smile(x: float, y: float, width: float) -> Line:
    return curves.hop((x - width / 2, y), (x + width / 2, y), -width / 3, FACE)


def flipped(shapes: list[Shape], width: float) -> list[Shape]:
    """Lines and circles, from right to left."""
    mirrored: list[Shape] = []
    for shape in shapes:
        assert isinstance(shape, Line | Circle)
        if isinstance(shape, Line):
            mirrored.append(shape._replace(points=tuple((width - x, y) for x, y in shape.points)))
        else:
            mirrored.append(shape._replace(x=width - shape.x))
    return mirrored


def drawing(width: float, height: float, shapes: list[Shape], faces_left: bool = False) -> Picture:
    return Picture(width, height, flipped(shapes, width) if faces_left else shapes, shared=True)
