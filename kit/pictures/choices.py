"""Lettered choices, for a class to vote between. The answer frames the right one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kit.page.blocks import Figure, Say
from kit.page.shapes import PUPIL_TYPE, Circle, Ink, Label, Pen, Picture, Place, Rect, side_by_side, solid, stack
from kit.pictures import art, elements
from kit.remembering import remembered

LETTERS = "ABCD"
BADGE = 6.4
FRAME = Pen(Ink.FAINT, width=0.4)
RIGHT = art.ANSWER._replace(width=1)


@remembered
def badge(place: int) -> Picture:
    """A choice's letter. It is dark, since a coloured disc would look like a player's counter."""
    middle = BADGE / 2
    letter = Label(middle, middle, LETTERS[place], PUPIL_TYPE, bold=True, ink=Ink.PAPER)
    return Picture(BADGE, BADGE, [Circle(middle, middle, middle, solid(Ink.DARK)), letter])


def in_a_row(choices: Sequence[Picture], right: int | None = None) -> Picture:
    """Cards of one size, each with its letter astride its top edge."""
    rim = BADGE / 2
    width, height = max(each.width for each in choices) + 4, max(each.height for each in choices) + rim + 4
    frame, cards = Rect(0, rim, width, height, FRAME, 3), []
    for place, choice in enumerate(choices):
        framed = [frame._replace(pen=RIGHT)] * (place == right)
        card = Picture(width, rim + height, [frame, choice.centred(width / 2, rim * 1.5 + height / 2)], answers=framed)
        cards.append(Picture(width, card.height, [Place(0, 0, card), badge(place).centred(width / 2, rim)]))
    return side_by_side(cards, gap=3)


def abreast(choices: Sequence[Picture], right: int) -> Picture:
    """Cards with their letters at their left, for choices that are tall."""
    tallest = max(each.height for each in choices)
    alike = (elements.piece(each, each.width, tallest) for each in choices)
    return side_by_side((_card(each, place, place == right, 2.2) for place, each in enumerate(alike)), gap=4)


def in_a_column(choices: Sequence[Picture], right: int) -> Picture:
    """The same cards one under another, to stand beside a board."""
    widest = max(each.width for each in choices)
    return stack((_card(art.padded(each, widest), place, place == right, 0.8) for place, each in enumerate(choices)), 1)


def _card(choice: Picture, place: int, is_right: bool, pad: float) -> Picture:
    card = art.ringed(side_by_side([badge(place), choice], gap=2), pad, FRAME)
    return replace(card, answers=[Rect(0, 0, card.width, card.height, RIGHT, 2.2)] * is_right)


def described(
    arrange: Callable[[Sequence[Picture], int], Picture], choices: Sequence[Figure], right: int, say: Say
) -> Figure:
    """Choices in a row or a column, which a screen reader gives by their letters."""
    alt = " ".join(f"{letter}: {each.alt}." for letter, each in zip(LETTERS, choices, strict=False))
    return elements.to_answer(say, arrange([each.picture for each in choices], right), alt, LETTERS[right])
