"""Boards of squares: how large the squares can be, and which of them go on which tile."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from kit.errors import BadInput
from kit.maths.numbers import Number
from kit.page.blocks import Block, Figure
from kit.page.shapes import Area, Circle, Ink, Line, Pen, Picture, Place, Point, Shape, Size

SMALLEST_SQUARE = 15.0
COUNTERS = (19.0, 20.0, 25.0)  # The common ones.
MOST_GIVEN_UP = 0.7
JOIN = 6.0  # The room round a tile's squares for joining marks.


def too_large(square: float, most: float) -> BadInput:
    return BadInput("pages.square_too_large", "square", square=square, most=max(floor(most), 0))


class Tile(NamedTuple):
    """The squares on one sheet of paper. Rows count from the top of the board."""

    columns: range
    rows: range


class Edges(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


class Stage(NamedTuple):
    """Where everything is on one tile of a board, for its scenery. Places count from the scenery's corner."""

    size: Size
    squares: Area
    square: float
    tile: Tile
    clear: Sequence[Area]  # Words and pieces stand here. Only a plain, pale colour may be behind them.


@dataclass(frozen=True)
class Grid:
    """A board that is one grid, and may be cut across tiles."""

    columns: int
    rows: int
    draw: Callable[[Tile, float], list[Shape]]  # From the tile's top left corner. Labels may lie in the gutters.
    describe: Callable[[Tile], str]
    gutters: Edges = Edges()  # noqa: RUF009
    scenery: Callable[[Stage], Picture] | None = None
    wants: Edges = Edges()  # noqa: RUF009  Room for scenery outside the gutters. Squares give up a little for it.
    gives_up: float = MOST_GIVEN_UP  # The most that they give up.
    sky: float = 0.5  # The share of the spare height that goes over the grid.
    waiting: Callable[[Size], Figure | None] | None = None  # Places for the pieces that wait, to fit this room.
    waiting_width: float = 0  # Kept for those beside the title.
    narrowest_side: float = 44  # For a heading beside the grid, at 12 pt.
    bottom_first: bool = False
    least_square: float = 0  # That holds its numbers.
    numbers: Sequence[Number] = ()  # Those that --missing may leave out.
    data: Mapping[str, object] = field(default_factory=dict)  # Its numbers, for the JSON.

    @property
    def smallest_square(self) -> float:
        """Unless the teacher asks for smaller."""
        return max(SMALLEST_SQUARE, self.least_square)


@dataclass(frozen=True)
class Mat:
    """A board whose parts flow down the page."""

    blocks: Sequence[Block]
    square: float
    wants_width: float = 0  # For its rows to be whole.


class Tiling(NamedTuple):
    square: float
    across: int
    down: int

    @property
    def tiles(self) -> int:
        return self.across * self.down


def one_tile(grid: Grid, room: Size, square: float | None) -> Tiling | None:
    width, height = _inside(room, grid.gutters)
    largest = min(width / grid.columns, height / grid.rows)
    if largest < (square or grid.smallest_square):
        return None
    return Tiling(square or down_to_a_tenth(largest), 1, 1)


def many_tiles(grid: Grid, room: Size, square: float | None) -> Tiling | None:
    """As few tiles as can be, and then, unless their size is given, the largest squares. None if no square fits."""
    width, height = inside_joins(grid, room)
    size = square or grid.smallest_square
    if size > min(width, height):
        return None
    across, down = ceil(grid.columns / floor(width / size)), ceil(grid.rows / floor(height / size))
    largest = min(width / ceil(grid.columns / across), height / ceil(grid.rows / down))
    return Tiling(square or down_to_a_tenth(largest), across, down)


def inside_joins(grid: Grid, room: Size) -> Size:
    """The room for squares on one of several tiles."""
    return _inside(room, _joined_gutters(grid))


def tiles(grid: Grid, tiling: Tiling) -> list[Tile]:
    bands = _shares(grid.rows, tiling.down)
    if grid.bottom_first:
        bands.reverse()
    return [Tile(columns, rows) for rows in bands for columns in _shares(grid.columns, tiling.across)]


def gutters_of(grid: Grid, tiling: Tiling) -> Edges:
    return _joined_gutters(grid) if tiling.tiles > 1 else grid.gutters


def tile_size(grid: Grid, tiling: Tiling) -> Size:
    """The size of a tile's picture. All have the same, so their squares stand in the same place on the paper."""
    left, top, right, bottom = gutters_of(grid, tiling)
    width, height = ceil(grid.columns / tiling.across) * tiling.square, ceil(grid.rows / tiling.down) * tiling.square
    return Size(width + left + right, height + top + bottom)


def tile_figure(grid: Grid, tiling: Tiling, tile: Tile) -> Figure:
    gutters, size = gutters_of(grid, tiling), tile_size(grid, tiling)
    shapes = [*grid.draw(tile, tiling.square), *_joining_marks(grid, tile, tiling.square)]
    picture = Picture(*size, [Place(gutters.left, gutters.top, Picture(*size, shapes))])
    return Figure(picture, grid.describe(tile), "centre", exact=True)


def with_room_for_scenery(grid: Grid, room: Size, square: float) -> float:
    """The square, made a little smaller if the scenery needs that, but never too small for a counter that fitted."""
    width, height = _inside(_inside(room, grid.gutters), grid.wants)
    least = max([square - grid.gives_up, *(size for size in (grid.smallest_square, *COUNTERS) if size <= square)])
    return round(min(square, max(least, down_to_a_tenth(min(width / grid.columns, height / grid.rows)))), 1)


def _joining_marks(grid: Grid, tile: Tile, square: float) -> list[Shape]:
    """A target at both ends of each edge that meets another tile. Laid on their twins, they line the squares up."""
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


def down_to_a_tenth(square: float) -> float:
    return floor(square * 10) / 10
