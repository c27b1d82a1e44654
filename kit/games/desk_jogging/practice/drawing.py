"""The parts that problems are drawn from."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from kit.games.desk_jogging import figures
from kit.games.desk_jogging.figures import high_jump
from kit.games.desk_jogging.world import CLAY, CLAY_EDGE
from kit.maths.dice import Roll
from kit.maths.groups import Groups, Hand, sums
from kit.page import curves
from kit.page.blocks import Block, Figure, Fitted, Say, Strip, Text
from kit.page.shapes import Ink, Line, Pen, Picture, Place, Rect, Shape, side_by_side, solid
from kit.pictures import art, elements, supports
from kit.pictures.dice import die_picture
from kit.remembering import remembered, remembered_widely

DIE = 11.0
BOX = 11.5
BETWEEN_GROUPS = 2.2
LINK = 3.2  # From a group down to the box for its sum.
LINK_PEN = Pen(Ink.ACCENT, width=0.5)
HOP = 3.5
STEP = 2.0  # How much higher each hurdle is than the one before.


def number_to_beat(say: Say, to_beat: int) -> Strip:
    return Strip([Figure(figures.small_high_jump(), ""), Text(say("practice.to_beat", to_beat=to_beat))], gap=2)


def yes_or_no(say: Say, yes: bool) -> Strip:
    return elements.tick_boxes(say, say("practice.yes"), say("practice.no"), right=0 if yes else 1)


def sign(text: str) -> Picture:
    return art.sign(text, 14, bold=True)


def box(answer: int) -> Picture:
    return art.writing_box(BOX, answer=answer)


def with_plus_signs(terms: Iterable[Picture]) -> list[Picture]:
    return [part for term in terms for part in (sign("+"), term)][1:]


def equation(*terms: Picture) -> Picture:
    """The last is the sum of the others."""
    *added, total = terms
    return side_by_side([*with_plus_signs(added), sign("="), total], gap=1.2)


def lane(stops: Sequence[Picture], step: float) -> Picture:
    """Totals along the track."""
    row = side_by_side(stops, gap=step - BOX)
    clay = Rect(BOX / 2, row.height / 4, row.width - BOX, row.height / 2, solid(CLAY))
    return Picture(row.width, row.height, [clay, *row.shapes])


def hops(stops: Sequence[Picture], lengths: Sequence[Picture], step: float) -> Picture:
    """A lane, with what is added over the hop from each stop to the next."""
    over, track = max(each.height for each in lengths), lane(stops, step)
    ground, pen = over + HOP + 0.6, Pen(Ink.ACCENT, width=0.5)
    shapes: list[Shape] = [Place(0, ground + 0.4, track)]
    for (start, end), length in zip(pairwise(middles(stops, step - BOX)), lengths, strict=True):
        _, head = art.pointing((end - 3, ground - 1), (end - 2, ground), pen)
        arch = curves.hop((start + 2, ground), (end - 2, ground), HOP, pen)
        shapes += [arch, head, length.standing((start + end) / 2, over)]
    return Picture(track.width, ground + 0.4 + track.height, shapes)


@remembered
def on_the_track(total: int) -> Picture:
    square = Rect(0, 0, BOX, art.WRITING_HEIGHT, Pen(CLAY_EDGE, CLAY, 0.5))
    return Picture(BOX, art.WRITING_HEIGHT, [square, sign(str(total)).centred(BOX / 2, art.WRITING_HEIGHT / 2)])


def groups_to_add(groups: Groups, say: Say, with_total: bool = False) -> Figure:
    """Each group leads down to a box for its sum. With a total, those boxes make a sum of their own."""
    answers = sums(groups)
    answers += [sum(answers)] if with_total else []
    alt = say("practice.groups_alt", groups=groups)
    return elements.to_answer(say, _groups_over_boxes(groups, with_total), alt, *answers)


@remembered_widely
def _groups_over_boxes(groups: Groups, with_total: bool) -> Picture:
    rings, totals = [_to_add(group) for group in groups], sums(groups)
    above = side_by_side(rings, BETWEEN_GROUPS)
    starts = middles(rings, BETWEEN_GROUPS)
    foot, top = above.height, above.height + LINK
    shapes: list[Shape] = [Place(0, 0, above)]
    if with_total:
        parts = [*with_plus_signs(map(box, totals)), sign("="), box(sum(totals))]
        below = side_by_side(parts, gap=0.8)
        left = max(0, (above.width - below.width) / 2)
        shapes.append(Place(left, top, below))
        ends, width = middles(parts, 0.8, left)[:-1:2], max(above.width, below.width)
    else:
        shapes += [Place(x - BOX / 2, top, box(each)) for x, each in zip(starts, totals, strict=True)]
        ends, width = starts, above.width
    shapes += [Line(((start, foot), (end, top)), LINK_PEN) for start, end in zip(starts, ends, strict=True)]
    return Picture(width, top + art.WRITING_HEIGHT, shapes)


def dice_to_add(roll: Roll, say: Say) -> Figure:
    return elements.to_answer(say, _added(roll), say("common.dice", roll=list(roll)), sum(roll))


@remembered_widely
def _added(roll: Roll) -> Picture:
    return supports.added(roll, box(sum(roll)))


def hurdles_to_fill(to_beat: int, answers: Sequence[int], say: Say) -> Figure:
    """The number to beat, and then a higher hurdle for each sum."""
    picture = rising(to_beat, tuple(answers))
    alt = say("practice.hurdles_alt", to_beat=to_beat)
    return elements.to_answer(say, picture, alt, *answers)


def number_line(last: int, say: Say, hops_from: range = range(0), first: int = 0) -> list[Block]:
    """A number line across the page."""
    alt = say("practice.number_line_alt", numbers=list(range(first, last + 1)))
    return [Fitted(lambda room: [Figure(supports.number_line(last, room.width, hops_from, first), alt)])]


def dice_to_ring(faces: Sequence[int], right: Sequence[bool], say: Say, size: float = DIE) -> Figure:
    dice = [art.to_ring(die_picture(face, size), ringed, pad=1) for face, ringed in zip(faces, right, strict=True)]
    answers = [face for face, ringed in zip(faces, right, strict=True) if ringed]
    alt = say("common.dice", roll=list(faces))
    return elements.to_answer(say, side_by_side(dice, gap=1), alt, *answers)


@remembered
def _to_add(group: Hand) -> Picture:
    return art.ringed(side_by_side(with_plus_signs(die_picture(face, DIE) for face in group), gap=0.7))


@remembered
def rising(to_beat: int, answers: tuple[int, ...], gap: float = 7.0) -> Picture:
    hurdles = [high_jump(to_beat), *(figures.hurdle(box(each), STEP * place) for place, each in enumerate(answers, 1))]
    height = hurdles[-1].height
    places = middles(hurdles, gap)
    shapes: list[Shape] = [each.standing(x, height) for each, x in zip(hurdles, places, strict=True)]
    shapes += [sign("<").centred(x - (BOX + gap) / 2, height / 2) for x in places[1:]]
    return Picture(places[-1] + hurdles[-1].width / 2, height, shapes)


def middles(pictures: Sequence[Picture], gap: float, left: float = 0) -> list[float]:
    found = []
    for picture in pictures:
        found.append(left + picture.width / 2)
        left += picture.width + gap
    return found
