"""A skill's pictures of multiplying and dividing."""

from kit.page.blocks import Say
from kit.page.shapes import Circle, Ink, Pen, Picture, solid
from kit.pictures.shown import NONE, Shown
from kit.remembering import remembered

PITCH = 2.7
LATER = Pen(Ink.ACCENT, Ink.PAPER, 0.3)


def array(say: Say, rows: Shown, each: Shown, *, split: Shown = NONE) -> Picture:
    """Rows of dots. Those after the first `split` rows stand apart, and are hollow."""
    return _dots(rows.count(12, 1), each.count(12, 1), split.count(12) or rows.count(12))


@remembered
def _dots(rows: int, each: int, split: int) -> Picture:
    dots = [
        Circle((across + 0.5) * PITCH, (down + 0.5 + (down >= split) / 2) * PITCH, PITCH * 0.36, pen)
        for down in range(rows)
        for pen in [LATER if down >= split else solid(Ink.ACCENT)]
        for across in range(each)
    ]
    return Picture(each * PITCH, (rows + (rows > split) / 2) * PITCH, dots, shared=True)
