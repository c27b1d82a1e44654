"""The letters of the choices that a class votes between."""

from kit.page.shapes import PUPIL_TYPE, Circle, Ink, Label, Picture, solid
from kit.remembering import remembered

LETTERS = "ABCD"
BADGE = 6.4


@remembered
def badge(place: int) -> Picture:
    """Dark, since a coloured disc would look like a player's counter."""
    middle = BADGE / 2
    letter = Label(middle, middle, LETTERS[place], PUPIL_TYPE, bold=True, ink=Ink.PAPER)
    return Picture(BADGE, BADGE, [Circle(middle, middle, middle, solid(Ink.DARK)), letter])
