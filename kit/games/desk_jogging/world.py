"""Desk-Jogging's world: a sports day, with a clay track on grass, and a high jump for the number to beat."""

from itertools import cycle

from kit.games.desk_jogging.athletes import ATHLETES, RUNNER_HEIGHT, WHITE, runner
from kit.maths.worth import PLAIN, Worth
from kit.page import curves
from kit.page.shapes import (
    Circle,
    Ink,
    Label,
    Line,
    Paint,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    digits_height,
    digits_width,
    solid,
)
from kit.pictures.track import CLAY, bar
from kit.remembering import remembered

SKY = Paint("#e4f2fc")
GRASS = Paint("#e0f2d2")
LEAVES = Paint("#b9dfa9")
LANDING_MAT = Paint("#bcdcf7")
MAT_EDGE = Paint("#6f9cc7")
STEEL = Paint("#a9bccd")
FLAGS = (Paint("#f79c94"), Paint("#ffd966"), Paint("#8fc1f5"), Paint("#9bd6a0"))
CORNER = 3.0
SWAG = 36.0  # The length of one loop of bunting.
SEAT = 6.5


@remembered
def high_jump(pips: int, worth: Worth = PLAIN, is_new: bool = False) -> Picture:
    """The number to beat, between a bar and a landing mat."""
    to_beat = worth.written(pips)
    width, height = max(10.0, digits_width(to_beat, 14) + 4), max(12.0, digits_height(to_beat, 14) + 6.5)
    posts = [Line(((x, 0), (x, height - 2)), Pen(Ink.ACCENT, width=0.5)) for x in (1, width - 1)]
    mat = Rect(0, height - 2.4, width, 2.4, Pen(MAT_EDGE, LANDING_MAT), 1)
    number = Label(width / 2, height / 2 + 0.1, to_beat, 14, bold=True)
    gold = [Rect(1, 2, width - 2, height - 4, solid(Ink.GOLD))] if is_new else []
    return Picture(width, height, [*gold, *posts, mat, Place(0, 1.2, bar(width, 1.2)), number])


@remembered
def small_high_jump() -> Picture:
    """An empty one, to stand by the words for the number to beat."""
    posts = [Line(((x, 0), (x, 4.5)), Pen(Ink.ACCENT, width=0.4)) for x in (0.8, 6.2)]
    mat = Rect(0, 4, 7, 1.6, Pen(MAT_EDGE, LANDING_MAT), 0.7)
    return Picture(7, 5.6, [*posts, mat, Place(0, 0.8, bar(7, 1))], shared=True)


@remembered
def bunting(width: float) -> Picture:
    loops = max(1, round(width / SWAG))
    step = width / loops
    return Picture(width, 8, [Place(n * step, 0, _swag(), step / SWAG) for n in range(loops)])


@remembered
def _swag() -> Picture:
    def on_the_string(x: float) -> tuple[float, float]:
        return x, 12 * x / SWAG * (1 - x / SWAG)

    shapes: list[Shape] = [curves.smooth([on_the_string(SWAG * n / 6) for n in range(7)], Pen(STEEL))]
    for x, colour in zip(range(1, int(SWAG), 6), cycle(FLAGS), strict=False):
        tip = (x + 2, on_the_string(x + 2)[1] + 4.5)
        shapes.append(Line((on_the_string(x), on_the_string(x + 4), tip), solid(colour), closed=True))
    return Picture(SWAG, 8, shapes, shared=True)


def runners(width: float, height: float) -> Picture:
    """As many runners of this height as fit the width, evenly spread."""
    scale = height / RUNNER_HEIGHT
    count = min(len(ATHLETES), int(width / (runner(0).width * scale * 1.1)))
    return Picture(width, height, [runner(n).standing(width * (n + 0.5) / count, height, scale) for n in range(count)])


def stadium(width: float, height: float) -> Picture:
    """A crowd between trees under bunting, and a race in front of it. It draws no sky."""
    lane = height * 0.2
    foot = height - lane
    rows = min(4, int((foot - 12) / SEAT))
    seats = int(width * 0.62 / SEAT)
    left = (width - seats * SEAT) / 2
    tree = min((foot - 9) / _tree().height, (left - 2) / _tree().width)
    shapes: list[Shape] = [Place(0, 0, bunting(width))]
    shapes += [_tree().standing(x, foot, tree) for x in (left / 2, width - left / 2)]
    for row in range(rows):
        y = foot - (rows - row) * SEAT
        shapes += [Place(left + n * SEAT, y, _fan((n + 2 * row) % (len(ATHLETES) * len(FLAGS)))) for n in range(seats)]
        shapes.append(Rect(left - 1, y + SEAT - 1.6, seats * SEAT + 2, 1.6, solid(WHITE)))
    shapes.append(Rect(0, foot, width, lane, solid(CLAY), lane / 2))
    shapes.append(Line(((lane / 2, foot + lane / 2), (width - lane / 2, foot + lane / 2)), Pen(WHITE, width=0.5)))
    shapes.append(runners(width * 0.9, min(height * 0.6, width / 4.5)).standing(width / 2, height - lane / 4))
    return Picture(width, height, shapes)


@remembered
def _fan(number: int) -> Picture:
    body = curves.hop((0.8, SEAT - 1.6), (SEAT - 0.8, SEAT - 1.6), 2, solid(FLAGS[number % len(FLAGS)]))
    head = Circle(SEAT / 2, 1.8, 1.4, solid(ATHLETES[number % len(ATHLETES)].skin))
    return Picture(SEAT, SEAT, [body._replace(closed=True), head], shared=True)


@remembered
def _tree() -> Picture:
    crown = ((8, 0), (12, 2.5), (13, 6), (15.5, 10), (13, 15), (8, 15.5), (3, 15), (0.5, 10), (3, 6), (4, 2.5))
    trunk = Rect(7, 13, 2, 8, solid(Paint("#d3b394")))
    return Picture(16, 21, [trunk, curves.smooth(crown, solid(LEAVES), closed=True)], shared=True)
