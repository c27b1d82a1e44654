"""The tray beside a board on the screen, where the dice lie."""

from kit.maths.dice import SIX_SIDED, Die
from kit.page.shapes import Area, Ink, Pen, Picture, Place, Rect, Shape, Size
from kit.pictures.dice import USUAL_DIE, die_picture

SIZE = Size(80, 60)
STEP = SIZE.width / 4  # From one die to the next.
DIE = 16.0
PICKED = Pen(Ink.ACCENT, Ink.GOLD, 1.1)
MOST_GROWTH = 3.0


def holding(picture: Picture) -> Picture:
    scale = min((SIZE.width - 4) / picture.width, (SIZE.height - 4) / picture.height, MOST_GROWTH)
    return Picture(*SIZE, [picture.centred(SIZE.width / 2, SIZE.height / 2, scale)])


def places(count: int, y: float) -> list[Area]:
    """For a row of up to four dice. Each is what a finger may touch."""
    left = (SIZE.width - count * STEP) / 2
    return [Area(left + n * STEP, y, STEP, STEP) for n in range(count)]


def die(face: int, place: Area, is_picked: bool = False, faces: Die = SIX_SIDED) -> list[Shape]:
    inset, picture = (STEP - DIE) / 2, die_picture(face, die=faces)
    ring = Rect(place.x + 0.7, place.y + 0.7, STEP - 1.4, STEP - 1.4, PICKED, 4)
    return [*([ring] if is_picked else []), Place(place.x + inset, place.y + inset, picture, DIE / USUAL_DIE)]
