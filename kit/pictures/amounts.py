"""Pictures of how much a number is: counters in ten frames, arrays, and shaded parts of a whole."""

from collections.abc import Sequence
from math import ceil

from kit.page.shapes import Area, Circle, Ink, Line, Pen, Picture, Rect, Shape, side_by_side, solid, stack
from kit.remembering import remembered

CELL = 6.0  # Of a ten frame.
DOT_PITCH = 3.0
BAR = (48.0, 6.5)
INSET = 0.5  # Of shading, so that parts can still be counted in black and white.
SPAN = 1.5
HUNDREDTH = 3.2
FRAME = Pen(Ink.DARK, Ink.PAPER, 0.3)
# Each differs from the other in grey too.
FIRST, SECOND = Pen(Ink.DARK, Ink.ACCENT, 0.3), Pen(Ink.DARK, Ink.GOLD, 0.3)
PUPILS = Pen(Ink.ANSWER, Ink.ANSWER_TINT, 0.6)  # What a pupil draws, as the answered sheet has it.


def in_turn(first: int, second: int = 0) -> tuple[Pen, ...]:
    """A pen for each counter or part: so many of one colour, and then so many of another."""
    return (FIRST,) * first + (SECOND,) * second


@remembered
def ten_frames(counters: tuple[Pen, ...], room_for: int = 0, crossed_out: int = 0, cell: float = CELL) -> list[Picture]:
    """Counters in as many frames as they need. The last few may be crossed out."""

    def frame(start: int) -> Picture:
        shapes: list[Shape] = []
        for place in range(10):
            down, across = divmod(place, 5)
            x, y, n = across * cell, down * cell, start + place
            shapes.append(Rect(x, y, cell, cell, FRAME))
            if n < len(counters):
                is_gone = n >= len(counters) - crossed_out
                shapes.append(Circle(x + cell / 2, y + cell / 2, cell * 0.34, FRAME if is_gone else counters[n]))
                shapes += [Line(((x + 0.7, y + cell - 0.7), (x + cell - 0.7, y + 0.7)), Pen(width=0.5))] * is_gone
        return Picture(5 * cell, 2 * cell, shapes)

    return [frame(start) for start in range(0, max(len(counters), room_for, 1), 10)]


@remembered
def dots_in_rows(count: int, across: int) -> Picture:
    """An array, with a small gap after every five so that it can be seen without counting in ones."""

    def along(place: int) -> float:
        return (place + 0.5 + place // 5 / 3) * DOT_PITCH

    places = (divmod(dot, across) for dot in range(count))
    dots = [Circle(along(column), along(row), DOT_PITCH * 0.36, solid(Ink.ACCENT)) for row, column in places]
    return Picture(along(across - 1) + DOT_PITCH / 2, along(ceil(count / across) - 1) + DOT_PITCH / 2, dots)


@remembered
def wholes(shaded: tuple[Pen, ...], parts: int, room_for: int = 1) -> Picture:
    """Bars of so many equal parts, or squares of a hundred, with some parts shaded. There are `room_for` or more."""
    starts = range(0, max(len(shaded), room_for * parts), parts)
    each = [_whole(shaded[start : start + parts], parts) for start in starts]
    return side_by_side(each, gap=3) if parts == 100 else stack(each)


def _whole(shaded: Sequence[Pen], parts: int) -> Picture:
    across, down = (10, 10) if parts == 100 else (parts, 1)
    width, height = (HUNDREDTH, HUNDREDTH) if parts == 100 else (BAR[0] / parts, BAR[1])
    # A hundred square fills by columns, which are its tenths.
    cells = [Area(n // down * width, n % down * height, width, height) for n in range(parts)]
    pens = (pen._replace(stroke=None) if parts == 100 else pen for pen in shaded)
    shading = [Rect(*cell.grown(-INSET), pen) for cell, pen in zip(cells, pens, strict=False)]
    return Picture(across * width, down * height, [*(Rect(*cell, FRAME) for cell in cells), *shading])


def spanned(picture: Picture, label: Picture) -> Picture:
    """Under a label, and a bracket that shows that the label is for the whole of it."""
    ends = ((0, SPAN), (0, 0), (picture.width, 0), (picture.width, SPAN))
    return stack([label, Picture(picture.width, SPAN, [Line(ends, Pen(width=0.4))]), picture], gap=0.5)
