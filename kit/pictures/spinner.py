"""A stand-in for a die, to use with a pencil and a paper clip."""

from collections.abc import Sequence
from math import cos, sin, tau

from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Point, Shape, solid

FACES_AT = 0.66  # Of the way to the rim.


def spinner(faces: Sequence[Picture], size: float) -> Picture:
    """Each face has an equal slice."""
    radius = size / 2

    def at(slices: float, reach: float) -> Point:
        angle = tau * slices / len(faces)
        return radius + reach * sin(angle), radius - reach * cos(angle)

    shapes: list[Shape] = [Circle(radius, radius, radius, Pen(Ink.ACCENT, Ink.TINT, 0.7))]
    for n, face in enumerate(faces):
        shapes.append(Line(((radius, radius), at(n, radius)), Pen(Ink.ACCENT, width=0.4)))
        shapes.append(face.centred(*at(n + 0.5, radius * FACES_AT)))
    return Picture(size, size, [*shapes, Circle(radius, radius, 1.2, solid(Ink.DARK))])
