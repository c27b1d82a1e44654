"""A stand-in for a die, to use with a pencil and a paper clip."""

from collections.abc import Sequence
from math import cos, sin, tau

from kit.maths.dice import Die
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Point, Shape, solid
from kit.pictures import art
from kit.pictures.dice import PIPS, die_picture

FACES_AT = 0.66  # Of the way to the rim.
MANY_FACES, MANY_FACES_AT = 11, 0.8
PIPPED_FACE = 8.5


def spinner_for(die: Die, size: float) -> Picture:
    """With pips where the die has them, and otherwise with numerals."""
    if PIPS.keys() >= set(die):
        return spinner([die_picture(face, PIPPED_FACE, die) for face in die], size)
    return spinner([art.sign(face, 14 if len(die) < MANY_FACES else 12, bold=True) for face in die], size)


def spinner(faces: Sequence[Picture], size: float) -> Picture:
    """Each face has an equal slice."""
    radius, faces_at = size / 2, FACES_AT if len(faces) < MANY_FACES else MANY_FACES_AT

    def at(slices: float, reach: float) -> Point:
        angle = tau * slices / len(faces)
        return radius + reach * sin(angle), radius - reach * cos(angle)

    shapes: list[Shape] = [Circle(radius, radius, radius, Pen(Ink.ACCENT, Ink.TINT, 0.7))]
    for n, face in enumerate(faces):
        shapes.append(Line(((radius, radius), at(n, radius)), Pen(Ink.ACCENT, width=0.4)))
        shapes.append(face.centred(*at(n + 0.5, radius * faces_at)))
    return Picture(size, size, [*shapes, Circle(radius, radius, 1.2, solid(Ink.DARK))])
