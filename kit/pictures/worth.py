"""Dice that show what they are worth, and the room that their sums take."""

from collections.abc import Iterable

from kit.maths.groups import DICE
from kit.maths.worth import Worth
from kit.page.blocks import Figure, Say
from kit.page.shapes import Picture, Size, digits_height, digits_width, side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import USUAL_DIE, dice_figure, dice_picture, die_picture
from kit.pictures.equations import fraction, worked
from kit.remembering import remembered, remembered_widely

LARGEST_DIE = 8.0  # Over its worth.


@remembered
def valued_die(face: int, size: float, worth: Worth) -> Picture:
    """A die over what it is worth, unless that is what it shows. In a/4 it is the top of its fraction."""
    if worth.is_plain:
        return die_picture(face, size, worth.die)
    die, denominator = die_picture(face, min(size, LARGEST_DIE), worth.die), worth.maths.notation.denominator
    if denominator and worth.pip * denominator == 1:
        whole = fraction(die, art.sign(denominator, bold=True))
        foot = (whole.height - die.height) / 2  # A fraction is as deep as it is high, which would waste a row's room.
        return Picture(whole.width, whole.height - foot + 1.2, whole.shapes)
    room, tag = room_up_to(worth, max(worth.die), 12), art.sign(worth.written(face), bold=True)
    height = max(room.height, tag.height)
    return stack([die, Picture(room.width, height, [tag.centred(room.width / 2, height / 2)])], gap=0.6)


def valued_dice(faces: Iterable[int], size: float, worth: Worth) -> Picture:
    """In a row."""
    return dice_picture(faces, size, worth.die) if worth.is_plain else _row(tuple(faces), size, worth)


def valued_figure(roll: tuple[int, ...], say: Say, worth: Worth, size: float = USUAL_DIE) -> Figure:
    if worth.is_plain:
        return dice_figure(roll, say, size, worth.die)
    return Figure(valued_dice(roll, size, worth), say("practice.worth_alt", roll=roll, worths=worth.of_each(roll)))


def in_the_formula(face: int, size: float, worth: Worth, say: Say) -> Picture:
    """As 10 × die."""
    return worked(worth.maths.as_they_lie((face,))[0], worth.maths, say, size, is_tight=True)


@remembered
def room_up_to(worth: Worth, most: int, points: float) -> Size:
    """The least room that holds what any number of pips is worth, up to so many, in this size of type."""
    texts = [*map(worth.written, range(most + 1))]
    return Size(max(digits_width(each, points) for each in texts), max(digits_height(each, points) for each in texts))


def room_for_sums(worth: Worth, points: float) -> Size:
    return room_up_to(worth, DICE * max(worth.die), points)


def room_for_totals(worth: Worth, points: float) -> Size:
    """They go up to the maths' `highest`, and one turn past it."""
    return room_up_to(worth, int((worth.maths.highest or 0) / worth.pip) + DICE * max(worth.die), points)


@remembered_widely
def _row(faces: tuple[int, ...], size: float, worth: Worth) -> Picture:
    return side_by_side((valued_die(face, size, worth) for face in faces), gap=max(1.6, size * 0.2))
