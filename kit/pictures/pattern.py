"""Scenery for older pupils: a band of tiles, which takes the game's colour."""

from math import ceil

from kit.page.shapes import Ink, Line, Pen, Picture, Place, Rect, Shape, Size, solid
from kit.remembering import remembered

CORNER = 3.0
CLEAR = 6.0  # From the words to the first tile.
RISE = 0.5  # Of a cube's top, as a share of its edge.
HALF_WIDTH = 0.866  # Of a cube, in the same way.
EDGE = 4.6
WIDEST = 96.0
OUTLINE = Pen(Ink.ACCENT, width=0.1)
HATCHES = 4


@remembered
def band(size: Size, words_reach: float) -> Picture:
    """The strip behind a title. Tumbling blocks pile up towards its right end, in the room that the words leave."""
    width, height = size
    across, down = 2 * HALF_WIDTH * EDGE, (1 + RISE) * EDGE
    room, rows = min(WIDEST, width - words_reach - CLEAR), ceil(height / down) + 1
    shapes: list[Shape] = [Rect(0, 0, width, height, solid(Ink.TINT), CORNER)]
    for row in range(rows if room >= 3 * across else 0):  # From the foot. Each row is shorter than the one under it.
        reach = room * (1 - 0.62 * row / rows)
        lefts = (width - (n + 0.5 + row % 2 / 2) * across for n in range(ceil(room / across)))
        y = height - EDGE - row * down
        shapes += [Place(x, y, _cube()) for x in lefts if x >= width - reach]
    return Picture(width, height, shapes, shared=True, trimmed=CORNER)


@remembered
def _cube() -> Picture:
    """A white top, a tinted side, and a hatched one."""
    half, rise = HALF_WIDTH * EDGE, RISE * EDGE
    top, left, middle, right = (half, 0.0), (0.0, rise), (half, 2 * rise), (2 * half, rise)
    outline = (top, right, (2 * half, rise + EDGE), (half, 2 * rise + EDGE), (0.0, rise + EDGE), left)
    along_its_top = ((half * (1 + n / HATCHES), rise * (2 - n / HATCHES)) for n in range(HATCHES))
    shapes = [
        Line(outline, OUTLINE, closed=True),
        Line((top, right, middle, left), OUTLINE._replace(fill=Ink.PAPER), closed=True),
        *(Line(((x, y), (x, y + EDGE)), OUTLINE) for x, y in along_its_top),
    ]
    return Picture(2 * half, 2 * EDGE, shapes, shared=True)
