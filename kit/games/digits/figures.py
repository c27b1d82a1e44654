"""Small pictures of Digits: its dice, and numbers on cards and shapes."""

from collections.abc import Sequence

from kit.games.digits.rules import DICE, Rules
from kit.maths.dice import Roll
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Pen, Picture, Place, Rect, side_by_side
from kit.pictures import art
from kit.pictures.dice import LARGE_DIE, dice_picture, die_picture
from kit.remembering import remembered

CARD = Pen(Ink.DARK, Ink.GOLD, 0.3)
COUNTER = 11.0
NUMBER_BOX, NARROW_BOX = 15.0, 13.0  # Widths of a box to write a number in.


@remembered
def dice(rules: Rules, roll: Roll) -> Picture:
    if rules.dice == "six":
        return dice_picture(roll)
    each_die = zip(roll, DICE[rules.dice], strict=False)
    return side_by_side((die_picture(face, LARGE_DIE, die) for face, die in each_die), gap=1)


def dice_figure(rules: Rules, roll: Roll, say: Say) -> Figure:
    return Figure(dice(rules, roll), say("common.dice", roll=list(roll)))


def counter(number: int) -> Picture:
    """One of yours, which bears the number of its square."""
    label = Label(COUNTER / 2, COUNTER / 2, str(number), 14, bold=True, ink=art.ON_A_PLAYER[0])
    return Picture(COUNTER, COUNTER, [Place(0, 0, art.player_mark(0, COUNTER)), label])


def counters(numbers: Sequence[int]) -> Picture:
    return side_by_side(map(counter, numbers), gap=2)


@remembered
def card(number: int) -> Picture:
    """A number or a digit that is given. It stands as tall as a writing box."""
    width, height = 4 + 2.6 * len(str(number)), art.WRITING_HEIGHT
    label = Label(width / 2, height / 2, str(number), 16, bold=True)
    return Picture(width, height, [Rect(0, 0, width, height, CARD, 0.6), label])


def sign(text: str) -> Figure:
    """Heavy enough to stand between cards."""
    return Figure(art.sign(text, 14, bold=True), text)


def cards(numbers: Sequence[int], gap: float = 1) -> Figure:
    return Figure(side_by_side(map(card, numbers), gap), ", ".join(map(str, numbers)))
