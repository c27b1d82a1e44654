"""A number line across the page, to count on along."""

from itertools import count

from kit.maths.worth import PLAIN, Worth
from kit.page import curves
from kit.page.blocks import Figure, Fitted, Say
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Shape, digits_height
from kit.pictures.worth import room_up_to
from kit.remembering import remembered

HOP = 4.0
TICK = 1.3
CLOSEST_TICKS = 1.5
ROUND_STEPS = (1, 2, 5, 10, 20, 50, 100)


def number_line(numbers: range, say: Say, hops: range = range(0), worth: Worth = PLAIN) -> Fitted:
    """`hops` are the numbers from which a hop is drawn to the next. All are pips, and are labelled with their worth."""
    ends = {"last": worth.of(numbers[-1]), "start": worth.of(hops.start), "end": hops.stop and worth.of(hops.stop)}
    alt = say("practice.number_line_alt", numbers=worth.of_each(numbers), **ends)
    return Fitted(lambda room: [Figure(_drawn(numbers, room.width, hops, worth), alt)])


@remembered
def _drawn(numbers: range, width: float, hops: range, worth: Worth) -> Picture:
    label = room_up_to(worth, numbers[-1], 12)
    margin, axis = max(3.0, label.width / 2), HOP + 1 if hops else 1.5
    step, pen = (width - 2 * margin) / (len(numbers) - 1), Pen(width=0.4)
    labelled = _one_in(label.width / step, worth)
    marked = next(each for each in count(1) if each * step >= CLOSEST_TICKS and labelled % each == 0)
    deeper = label.height - digits_height("0")  # For fractions.
    shapes: list[Shape] = [Line(((margin, axis), (width - margin, axis)), pen)]
    for place, number in enumerate(numbers):
        x, steps = margin + place * step, number // numbers.step
        if steps % labelled == 0:
            text = worth.written(number)
            shapes += [Line(((x, axis - TICK), (x, axis + TICK)), pen), Label(x, axis + 4.2 + deeper / 2, text)]
        elif steps % marked == 0:
            shapes.append(Line(((x, axis - TICK / 2), (x, axis + TICK / 2)), pen))
        if number in hops:
            shapes.append(curves.hop((x, axis - TICK), (x + step, axis - TICK), HOP - 0.6, Pen(Ink.ACCENT, width=0.5)))
    return Picture(width, axis + 6.5 + deeper, shapes, shared=True)


def _one_in(steps_wide: float, worth: Worth) -> int:
    """How many steps apart labels of this width stand. Those of fractions fall on the wholes."""
    parts = worth.pip.denominator if worth.maths.notation.form == "fraction" else 1
    choices = sorted({*(each for each in range(1, parts) if parts % each == 0), *(parts * n for n in ROUND_STEPS)})
    roomy = (each for each in choices if each >= steps_wide * (1 if worth.is_plain else 1.35))
    return next(roomy, choices[-1])
