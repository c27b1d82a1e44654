"""Boards of squares: how large the squares can be, and which of them go on which sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from kit.errors import BadInput
from kit.page.blocks import Block, Figure
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Place, Point, Shape, Size

SMALLEST_SQUARE = 15.0  # Unless the teacher asks for smaller.
JOIN = 6.0  # The room round a sheet's squares for joining marks.


class Tile(NamedTuple):
    """The squares on one sheet. Rows count from the top of the board."""

    columns: range
    rows: range


class Edges(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


@dataclass(frozen=True)
class Grid:
    """A board that is one grid, and may be cut across sheets."""

    columns: int
    rows: int
    draw: Callable[[Tile, float], list[Shape]]  # From the tile's top left corner. Labels may lie in the gutters.
    describe: Callable[[Tile], str]
    gutters: Edges = Edges()  # noqa: RUF009
    aside: Block | None = None  # Stands beside the title of the first sheet.
    aside_width: float = 0
    below: Sequence[Block] = ()  # Stands under a board that leaves room for it.
    bottom_first: bool = False
    numbers: Sequence[int] = ()  # Those that --missing may leave out.


@dataclass(frozen=True)
class Mat:
    """A board whose parts flow down the page."""

    blocks: Sequence[Block]
    square: float


class Tiling(NamedTuple):
    square: float
    across: int
    down: int

    @property
    def sheets(self) -> int:
        return self.across * self.down


def one_sheet(grid: Grid, room: Size, square: float | None) -> Tiling | None:
    width, height = _inside(room, grid.gutters)
    largest = min(width / grid.columns, height / grid.rows)
    if largest < (square or SMALLEST_SQUARE):
        return None
    return Tiling(square or _tidy(largest), 1, 1)


def many_sheets(grid: Grid, room: Size, square: float | None) -> Tiling:
    """As few sheets as can be, and then, unless their size is given, the largest squares."""
    width, height = _inside(room, _joined_gutters(grid))
    size = square or SMALLEST_SQUARE
    if size > min(width, height):
        most = max(floor(min(width, height)), 0)
        raise BadInput(f"A square of {size:g} mm does not fit this page. Choose {most} mm or less, or larger paper.")
    across, down = ceil(grid.columns / floor(width / size)), ceil(grid.rows / floor(height / size))
    largest = min(width / ceil(grid.columns / across), height / ceil(grid.rows / down))
    return Tiling(square or _tidy(largest), across, down)


def tiles(grid: Grid, tiling: Tiling) -> list[Tile]:
    bands = _shares(grid.rows, tiling.down)
    if grid.bottom_first:
        bands.reverse()
    return [Tile(columns, rows) for rows in bands for columns in _shares(grid.columns, tiling.across)]


def sheet_figure(grid: Grid, tiling: Tiling, tile: Tile) -> Figure:
    """Every sheet's picture is the same size, so its squares stand in the same place on the paper."""
    gutters = _joined_gutters(grid) if tiling.sheets > 1 else grid.gutters
    square = tiling.square
    shapes = [*grid.draw(tile, square), *_joining_marks(grid, tile, square)]
    width = ceil(grid.columns / tiling.across) * square + gutters.left + gutters.right
    height = ceil(grid.rows / tiling.down) * square + gutters.top + gutters.bottom
    picture = Picture(width, height, [Place(gutters.left, gutters.top, Picture(width, height, shapes))])
    return Figure(picture, grid.describe(tile), "centre", exact=True)


def _joining_marks(grid: Grid, tile: Tile, square: float) -> list[Shape]:
    """A target at both ends of each edge that meets another sheet. Laid on their twins, they line the squares up."""
    width, height, out = len(tile.columns) * square, len(tile.rows) * square, JOIN / 2
    level = [y for y, joins in ((0, tile.rows.start > 0), (height, tile.rows.stop < grid.rows)) if joins]
    upright = [x for x, joins in ((0, tile.columns.start > 0), (width, tile.columns.stop < grid.columns)) if joins]
    centres = [(x, y) for y in level for x in (-out, width + out)]
    centres += [(x, y) for x in upright for y in (-out, height + out)]
    return [shape for centre in centres for shape in _target(centre)]


def _target(centre: Point) -> list[Shape]:
    x, y = centre
    pen, arm = Pen(Ink.DARK, width=0.2), 2.2
    return [Circle(x, y, 1.3, pen), Line(((x - arm, y), (x + arm, y)), pen), Line(((x, y - arm), (x, y + arm)), pen)]


def _joined_gutters(grid: Grid) -> Edges:
    return Edges(*(max(gutter, JOIN) for gutter in grid.gutters))


def _inside(room: Size, gutters: Edges) -> Size:
    return Size(room.width - gutters.left - gutters.right, room.height - gutters.top - gutters.bottom)


def _shares(count: int, parts: int) -> list[range]:
    return [range(start, stop) for start, stop in pairwise(count * n // parts for n in range(parts + 1))]


def _tidy(square: float) -> float:
    return floor(square * 10) / 10
