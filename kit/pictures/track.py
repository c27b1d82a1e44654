"""A running track: totals along a lane, the hops between them, and hurdles for sums that go up."""

from collections.abc import Sequence
from itertools import pairwise

from kit.maths.worth import PLAIN, Worth
from kit.page import curves
from kit.page.shapes import Ink, Line, Paint, Pen, Picture, Place, Rect, Shape, Size, side_by_side, solid
from kit.pictures import art
from kit.pictures.equations import box, sign
from kit.pictures.worth import room_for_sums, room_for_totals
from kit.remembering import remembered

CLAY = Paint("#fbe1cf")
CLAY_EDGE = Paint("#c98d6b")
STOP = 11.5  # The width of a total, or of a box for one.
ROUND_A_NUMBER = Size(4.0, 5.0)  # In a box, beyond 14 pt type: a child's writing is larger.
HOP = 3.5
BAR = 1.3
LEGS = Pen(Ink.ACCENT, width=0.6)


@remembered
def total(pips: int, worth: Worth = PLAIN) -> Picture:
    """A total that is given, on its square of the track."""
    blank = total_box(None, worth)
    width, height = blank.width, blank.height
    square = Rect(0, 0, width, height, Pen(CLAY_EDGE, CLAY, 0.5))
    return Picture(width, height, [square, sign(worth.written(pips)).centred(width / 2, height / 2)])


def total_box(pips: int | None, worth: Worth = PLAIN) -> Picture:
    """A box for a running total. It has room for any, so its size gives nothing away."""
    return _box(pips, worth, room_for_totals(worth, 14))


def sum_box(pips: int | None, worth: Worth, width: float = STOP) -> Picture:
    """The same for a sum of one turn's dice."""
    return _box(pips, worth, room_for_sums(worth, 14), width)


def given_sum(pips: int, worth: Worth) -> Picture:
    """A sum that is printed in its box."""
    blank = sum_box(None, worth)
    printed = sign(worth.written(pips)).centred(blank.width / 2, blank.height / 2)
    return Picture(blank.width, blank.height, [*blank.shapes, printed])


@remembered
def _box(pips: int | None, worth: Worth, room: Size, width: float = STOP) -> Picture:
    answer = "" if pips is None else worth.written(pips)
    if worth.is_plain:
        return art.writing_box(width, answer=answer)
    return box(answer, max(width, room.width + ROUND_A_NUMBER.width), room.height + ROUND_A_NUMBER.height)


def lane(stops: Sequence[Picture], step: float) -> Picture:
    """Totals along the track, this far apart."""
    stop = stops[0].width
    row = side_by_side(stops, gap=step - stop)
    clay = Rect(stop / 2, row.height / 4, row.width - stop, row.height / 2, solid(CLAY))
    return Picture(row.width, row.height, [clay, *row.shapes])


def hops(stops: Sequence[Picture], lengths: Sequence[Picture], step: float) -> Picture:
    """A lane, with what is added over the hop from each stop to the next."""
    over, under = max(each.height for each in lengths), lane(stops, step)
    ground, pen = over + HOP + 0.6, Pen(Ink.ACCENT, width=0.5)
    shapes: list[Shape] = [Place(0, ground + 0.4, under)]
    for (start, end), length in zip(pairwise(art.middles(stops, step - stops[0].width)), lengths, strict=True):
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
