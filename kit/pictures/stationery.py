"""Small pictures of the things on a table, for a child who cannot read their names."""

from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Rect, Shape, solid
from kit.pictures import art

SIZE = 9.0
FINE = Pen(Ink.SOFT, width=0.25)


def pencil() -> Picture:
    body = art.stretched(((0.18, 0.64), (0.78, 0.04), (0.96, 0.22), (0.36, 0.82)), SIZE)
    point = art.stretched(((0.18, 0.64), (0.04, 0.96), (0.36, 0.82)), SIZE)
    lead = art.stretched(((0.09, 0.84), (0.04, 0.96), (0.16, 0.91)), SIZE)
    parts = ((body, art.OUTLINE._replace(fill=Ink.GOLD)), (point, art.OUTLINE), (lead, solid(Ink.DARK)))
    return Picture(SIZE, SIZE, [Line(corners, pen, closed=True) for corners, pen in parts])


def lined_sheet() -> Picture:
    lines: list[Shape] = [Line(((2.3, y), (6.7, y)), FINE) for y in (2.5, 4, 5.5, 7)]
    return Picture(SIZE, SIZE, [Rect(1, 0, SIZE - 2, SIZE, art.OUTLINE, 0.4), *lines])


def ruled_card() -> Picture:
    across: list[Shape] = [Line(((0, y), (SIZE, y)), FINE) for y in (2.25, 4.5, 6.75)]
    down: list[Shape] = [Line(((x, 0), (x, SIZE)), FINE) for x in (2.25, 4.5, 6.75)]
    return Picture(SIZE, SIZE, [Rect(0, 0, SIZE, SIZE, art.OUTLINE, 0.4), *across, *down])


def game_sheet() -> Picture:
    spots: list[Shape] = [Circle(x, y, 1, Pen(Ink.ACCENT, Ink.PAPER, 0.3)) for x in (2.5, 6, 9.5) for y in (2.8, 6.2)]
    return Picture(SIZE + 3, SIZE, [Rect(0, 0, SIZE + 3, SIZE, art.HIGHLIGHT, 0.8), *spots])
