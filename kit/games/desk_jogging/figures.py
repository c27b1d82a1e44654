"""Pictures of Desk-Jogging: dice in groups, and numbers on hurdles."""

from kit.games.desk_jogging.world import LANDING_MAT, MAT_EDGE
from kit.maths.groups import Groups, Hand, sums
from kit.page.blocks import Figure, Say
from kit.page.shapes import (
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    Size,
    side_by_side,
    solid,
    stack,
)
from kit.pictures import art
from kit.pictures.dice import SMALL_DIE, USUAL_DIE, dice_picture
from kit.remembering import remembered, remembered_widely

BOARD = Size(11.5, 7)  # Of a hurdle.
BAR = 1.3
BETWEEN_RINGS = 0.25  # Of a die.
LEGS = Pen(Ink.ACCENT, width=0.6)


def groups_figure(groups: Groups, say: Say, size: float = SMALL_DIE) -> Figure:
    """Each group in a ring, over its sum."""
    pictures = [
        stack([art.ringed(dice_picture(group, size)), art.sign(sum(group), bold=True)], gap=0.8) for group in groups
    ]
    return Figure(side_by_side(pictures, gap=3), say("example.groups_alt", groups=groups, sums=sums(groups)))


def ringed_groups(groups: Groups, say: Say, size: float = USUAL_DIE) -> Figure:
    """With their sums left for the pupil to find."""
    return Figure(rings(groups, size, size * BETWEEN_RINGS), say("practice.groups_alt", groups=groups))


@remembered_widely
def ring(group: Hand, size: float) -> Picture:
    return art.ringed(dice_picture(group, size), size * 0.12)


@remembered_widely
def rings(groups: Groups, size: float, gap: float) -> Picture:
    return side_by_side([ring(group, size) for group in groups], gap)


@remembered
def number_board(number: int, fill: Ink) -> Picture:
    label = Label(BOARD.width / 2, BOARD.height / 2, str(number), 14, bold=True)
    return Picture(*BOARD, [Rect(0, 0, *BOARD, Pen(Ink.SOFT, fill, 0.35), 1), label])


@remembered
def hurdle(board: Picture, legs: float) -> Picture:
    """A board under a striped bar, on two legs of this length."""
    ground = BAR + board.height + legs
    shapes: list[Shape] = []
    for x in (board.width * 0.18, board.width * 0.82):
        shapes += [Line(((x, BAR), (x, ground)), LEGS), Line(((x - 1.2, ground), (x + 1.2, ground)), LEGS)]
    return Picture(board.width, ground, [*shapes, Place(0, BAR, board), Place(0, 0, bar(board.width, BAR))])


@remembered
def bar(width: float, height: float) -> Picture:
    """Striped, as on a hurdle or a high jump."""
    stripes = [Rect(width * n / 7, 0, width / 7, height, solid(Ink.ACCENT)) for n in range(0, 7, 2)]
    return Picture(width, height, [Rect(0, 0, width, height, Pen(Ink.ACCENT, Ink.PAPER, 0.3)), *stripes], shared=True)


@remembered
def high_jump(to_beat: int, is_new: bool = False) -> Picture:
    """The number to beat, between a bar and a landing mat."""
    width, height = 10.0, 12.0
    posts = [Line(((x, 0), (x, height - 2)), Pen(Ink.ACCENT, width=0.5)) for x in (1, width - 1)]
    mat = Rect(0, height - 2.4, width, 2.4, Pen(MAT_EDGE, LANDING_MAT), 1)
    number = Label(width / 2, 6.1, str(to_beat), 14, bold=True)
    gold = [Rect(1, 2, width - 2, height - 4, solid(Ink.GOLD))] if is_new else []
    return Picture(width, height, [*gold, *posts, mat, Place(0, 1.2, bar(width, 1.2)), number])


@remembered
def small_high_jump() -> Picture:
    """Stands by the words for the number to beat."""
    posts = [Line(((x, 0), (x, 4.5)), LEGS._replace(width=0.4)) for x in (0.8, 6.2)]
    mat = Rect(0, 4, 7, 1.6, Pen(MAT_EDGE, LANDING_MAT), 0.7)
    return Picture(7, 5.6, [*posts, mat, Place(0, 0.8, bar(7, 1))], shared=True)
