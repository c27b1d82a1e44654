"""Number lines whose steps may be of any size, such as sevens, tenths or quarters."""

from kit.page.shapes import Ink, Label, Line, Pen, Picture, Shape, digits_height, digits_width
from kit.pictures import art
from kit.remembering import remembered

TICK, POINTER = 1.3, 6.0
PEN = Pen(width=0.4)


@remembered
def scale(labels: tuple[str, ...], width: float, pointer: float | None = None) -> Picture:
    """An even step for each label, which may be empty. An arrow may point at a place, counted in steps."""
    margin = max(map(digits_width, (labels[0], labels[-1]))) / 2 + 0.5
    step, axis = (width - 2 * margin) / (len(labels) - 1), 2 * TICK if pointer is None else POINTER + TICK
    under = max(map(digits_height, labels))
    shapes: list[Shape] = [Line(((margin, axis), (width - margin, axis)), PEN)]
    for place, label in enumerate(labels):
        x, tick = margin + place * step, 1.5 * TICK if label else TICK
        shapes.append(Line(((x, axis - tick), (x, axis + tick)), PEN))
        shapes += [Label(x, axis + 2.5 * TICK + under / 2, label)] if label else []
    if pointer is not None:
        x = margin + pointer * step
        shapes += art.pointing((x, 0), (x, POINTER - 0.8), Pen(Ink.ACCENT, width=0.7))
    return Picture(width, axis + 3 * TICK + under, shapes, shared=True)
