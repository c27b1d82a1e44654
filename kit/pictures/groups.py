"""Dice in ringed groups, with room for their sums."""

from collections.abc import Callable

from kit.maths.groups import Groups, Hand, sums
from kit.maths.worth import PLAIN, Worth
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Place, Rect, Size, side_by_side, stack
from kit.pictures import art, choices, track
from kit.pictures.dice import USUAL_DIE
from kit.pictures.equations import added, equation, sign
from kit.pictures.worth import valued_dice, valued_die
from kit.remembering import remembered_widely

SLIDE_DIE = 7.5
KEY_DIE = 4.2
SLOT = Size(9, 7.5)
CAPTION = 32.0
LINK = 3.2  # From a group down to the box for its sum.
LINK_PEN = Pen(Ink.ACCENT, width=0.5)


@remembered_widely
def ringed(group: Hand, size: float, worth: Worth = PLAIN) -> Picture:
    return art.ringed(valued_dice(group, size, worth), max(0.9, size * 0.12))


@remembered_widely
def rings(groups: Groups, size: float, gap: float | None = None, worth: Worth = PLAIN) -> Picture:
    """By default they stand well apart, so that the back of a room can see where a group ends."""
    return side_by_side([ringed(group, size, worth) for group in groups], gap or size * 0.4)


@remembered_widely
def rings_figure(groups: Groups, say: Say, size: float = USUAL_DIE, worth: Worth = PLAIN) -> Figure:
    return Figure(rings(groups, size, size / 4, worth), groups_alt(groups, say, worth))


def over_its_dice(hurdles: Picture, groups: Groups, worth: Worth, skip: float = 0) -> Picture:
    """Hurdles under which an answered sheet draws these groups, right of `skip`, if the dice are ordinary ones."""
    if not worth.is_usual:
        return hurdles
    dice = rings(groups, KEY_DIE, gap=3)
    height = hurdles.height + 0.5 + dice.height
    drawn = dice.standing((skip + hurdles.width) / 2, height)
    return Picture(hurdles.width, height, [Place(0, 0, hurdles)], answers=[drawn])


def groups_alt(groups: Groups, say: Say, worth: Worth) -> str:
    return say("practice.groups_alt", groups=worth.of_groups(groups))


def slot(answer: int) -> Picture:
    """A small box that the answer's slide fills."""
    written = art.answer_label(SLOT.width / 2, SLOT.height / 2, answer)
    return Picture(*SLOT, [Rect(0, 0, *SLOT, choices.FRAME, 1.5)], answers=[written])


def with_sums(
    groups: Groups, size: float = SLIDE_DIE, shown_as: Callable[[int], Picture] = slot, worth: Worth = PLAIN
) -> Picture:
    """Each group over its sum."""
    columns = (stack([ringed(group, size, worth), shown_as(sum(group))], gap=1) for group in groups)
    return side_by_side(columns, size * 0.4)


def labelled(markup: str, picture: Picture) -> Picture:
    """A picture after a few words."""
    label = Picture(CAPTION, 5, [Label(CAPTION, 2.5, plain(markup), bold=True, align="right")])
    return side_by_side([label, picture], gap=2)


@remembered_widely
def over_boxes(groups: Groups, size: float, with_total: bool, worth: Worth) -> Picture:
    """Each group leads down to a box for its sum. With a total, those boxes make a sum of their own."""
    to_add = [
        art.ringed(equation(*added(valued_die(face, size, worth) for face in group), gap=0.7)) for group in groups
    ]
    boxes = [track.sum_box(each, worth) for each in sums(groups)]
    if not with_total:  # Each box then stands right under its group.
        to_add = [art.padded(each, boxes[0].width) if each.width < boxes[0].width else each for each in to_add]
    above = side_by_side(to_add, 2.2)
    starts = ends = art.middles(to_add, 2.2)
    top, width = above.height + LINK, above.width
    if with_total:
        below = equation(*added(boxes), "=", track.sum_box(sum(sums(groups)), worth), gap=0.8)
        left, width = max(0, (above.width - below.width) / 2), max(above.width, below.width)
        ends = art.middles(boxes, sign("+").width + 1.6, left)
        placed = [Place(left, top, below)]
    else:
        placed = [Place(x - each.width / 2, top, each) for x, each in zip(starts, boxes, strict=True)]
    links = [Line(((start, above.height), (end, top)), LINK_PEN) for start, end in zip(starts, ends, strict=True)]
    return Picture(width, top + boxes[0].height, [Place(0, 0, above), *placed, *links])
