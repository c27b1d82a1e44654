"""A number line across the page, to count on along."""

from kit.page import curves
from kit.page.blocks import Figure, Fitted, Say
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Shape
from kit.remembering import remembered

HOP = 4.0


def number_line(numbers: range, say: Say, hops: range = range(0)) -> Fitted:
    """`hops` are the numbers from which a hop is drawn to the next."""
    alt = say("practice.number_line_alt", numbers=list(numbers), last=numbers[-1], start=hops.start, end=hops.stop)
    return Fitted(lambda room: [Figure(_drawn(numbers, room.width, hops), alt)])


@remembered
def _drawn(numbers: range, width: float, hops: range) -> Picture:
    margin, axis = 3.0, HOP + 1 if hops else 1.5
    step, pen = (width - 2 * margin) / (len(numbers) - 1), Pen(width=0.4)
    shapes: list[Shape] = [Line(((margin, axis), (width - margin, axis)), pen)]
    for place, number in enumerate(numbers):
        x = margin + place * step
        shapes += [Line(((x, axis - 1.3), (x, axis + 1.3)), pen), Label(x, axis + 4.2, str(number))]
        if number in hops:
            shapes.append(curves.hop((x, axis - 1.3), (x + step, axis - 1.3), HOP - 0.6, Pen(Ink.ACCENT, width=0.5)))
    return Picture(width, axis + 6.5, shapes, shared=True)
