"""A running track: totals along a lane, the hops between them, and hurdles for sums that go up."""

from collections.abc import Sequence
from itertools import pairwise

from kit.page import curves
from kit.page.shapes import Ink, Line, Paint, Pen, Picture, Place, Rect, Shape, side_by_side, solid
from kit.pictures import art
from kit.pictures.equations import sign
from kit.remembering import remembered

CLAY = Paint("#fbe1cf")
CLAY_EDGE = Paint("#c98d6b")
STOP = 11.5  # The width of a total, or of a box for one.
HOP = 3.5
BAR = 1.3
LEGS = Pen(Ink.ACCENT, width=0.6)


@remembered
def total(number: int) -> Picture:
    """A total that is given, on its square of the track."""
    square = Rect(0, 0, STOP, art.WRITING_HEIGHT, Pen(CLAY_EDGE, CLAY, 0.5))
    return Picture(STOP, art.WRITING_HEIGHT, [square, sign(number).centred(STOP / 2, art.WRITING_HEIGHT / 2)])


def total_box(answer: int) -> Picture:
    return art.writing_box(STOP, answer=answer)


def lane(stops: Sequence[Picture], step: float) -> Picture:
    """Totals along the track, this far apart."""
    row = side_by_side(stops, gap=step - STOP)
    clay = Rect(STOP / 2, row.height / 4, row.width - STOP, row.height / 2, solid(CLAY))
    return Picture(row.width, row.height, [clay, *row.shapes])


def hops(stops: Sequence[Picture], lengths: Sequence[Picture], step: float) -> Picture:
    """A lane, with what is added over the hop from each stop to the next."""
    over, under = max(each.height for each in lengths), lane(stops, step)
    ground, pen = over + HOP + 0.6, Pen(Ink.ACCENT, width=0.5)
    shapes: list[Shape] = [Place(0, ground + 0.4, under)]
    for (start, end), length in zip(pairwise(art.middles(stops, step - STOP)), lengths, strict=True):
        _, head = art.pointing((end - 3, ground - 1), (end - 2, ground), pen)
        arch = curves.hop((start + 2, ground), (end - 2, ground), HOP, pen)
        shapes += [arch, head, length.standing((start + end) / 2, over)]
    return Picture(under.width, ground + 0.4 + under.height, shapes)


@remembered
def hurdle(board: Picture, legs: float) -> Picture:
    """A board under a striped bar, on two legs of this length."""
    ground = BAR + board.height + legs
    shapes: list[Shape] = []
    for x in (board.width * 0.18, board.width * 0.82):
        shapes += [Line(((x, BAR), (x, ground)), LEGS), Line(((x - 1.2, ground), (x + 1.2, ground)), LEGS)]
    return Picture(board.width, ground, [*shapes, Place(0, BAR, board), Place(0, 0, bar(board.width, BAR))])


def rising(hurdles: Sequence[Picture], gap: float) -> Picture:
    """Ever higher hurdles on one ground, with < between them."""
    height, middles = hurdles[-1].height, art.middles(hurdles, gap)
    shapes = [each.standing(x, height) for each, x in zip(hurdles, middles, strict=True)]
    shapes += [sign("<").centred(each.x - gap / 2, height / 2) for each in shapes[1:]]
    return Picture(middles[-1] + hurdles[-1].width / 2, height, shapes)


@remembered
def bar(width: float, height: float) -> Picture:
    """Striped, as on a hurdle or a high jump."""
    stripes = [Rect(width * n / 7, 0, width / 7, height, solid(Ink.ACCENT)) for n in range(0, 7, 2)]
    return Picture(width, height, [Rect(0, 0, width, height, Pen(Ink.ACCENT, Ink.PAPER, 0.3)), *stripes], shared=True)
