"""Pictures that help a child to add: a sum of dice, and a number line."""

from collections.abc import Sequence

from kit.page import curves
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Shape, side_by_side
from kit.pictures import art
from kit.pictures.dice import USUAL_DIE, die_picture
from kit.remembering import remembered

HOP = 4.0


def added(faces: Sequence[int], result: Picture, size: float = USUAL_DIE) -> Picture:
    """die + die = result."""
    terms = [part for face in faces for part in (art.sign("+", 14, True), die_picture(face, size))]
    return side_by_side([*terms[1:], art.sign("=", 14, True), result], gap=size * 0.12)


@remembered
def number_line(last: int, width: float, hops: range = range(0), first: int = 0) -> Picture:
    """With a hop from each number in `hops` to the next."""
    margin, axis = 3.0, HOP + 1 if hops else 1.5
    step, pen = (width - 2 * margin) / (last - first), Pen(width=0.4)
    shapes: list[Shape] = [Line(((margin, axis), (width - margin, axis)), pen)]
    for number in range(first, last + 1):
        x = margin + (number - first) * step
        shapes += [Line(((x, axis - 1.3), (x, axis + 1.3)), pen), Label(x, axis + 4.2, str(number))]
        if number in hops:
            shapes.append(curves.hop((x, axis - 1.3), (x + step, axis - 1.3), HOP - 0.6, Pen(Ink.ACCENT, width=0.5)))
    return Picture(width, axis + 6.5, shapes, shared=True)
