"""Which way round a grid lies on the paper, on how many tiles, and with squares of what size."""

from collections.abc import Iterable
from typing import NamedTuple

from kit import limits
from kit.materials.board_surround import Frame, Surround, TilePlace
from kit.materials.printout import check_pages
from kit.page.boards import Grid, Tiling, inside_joins, many_tiles, one_tile, too_large

# Those with the longest headings that the first tile and any later one could have.
LAST_POSSIBLE = TilePlace(limits.PAGES, limits.PAGES, limits.PAGES, limits.PAGES, limits.PAGES)
FIRST_OF_MOST = LAST_POSSIBLE._replace(number=1)


class Way(NamedTuple):
    frame: Frame
    tiling: Tiling


def on_one_tile(surround: Surround, grid: Grid, frames: Iterable[Frame]) -> Way | None:
    """The first of the frames in which the whole grid has the largest squares, if any has them large enough."""
    tilings = ((frame, one_tile(grid, surround.room(frame, grid), surround.square)) for frame in frames)
    ways = (Way(frame, tiling) for frame, tiling in tilings if tiling)
    return max(ways, key=lambda way: way.tiling.square, default=None)


def alone(surround: Surround, grid: Grid) -> Way:
    """The grid with no rules beside it, upright or turned: on the fewest tiles, and then with the largest squares."""

    def square_with_no_heading(frame: Frame) -> float:
        return min(frame.stage.width / grid.columns, frame.stage.height / grid.rows)

    frames = sorted(surround.frames(), key=square_with_no_heading, reverse=True)
    if way := on_one_tile(surround, grid, frames):
        return way
    rooms = [min(surround.room(frame, grid, place) for place in (FIRST_OF_MOST, LAST_POSSIBLE)) for frame in frames]
    tilings = (many_tiles(grid, room, surround.square) for room in rooms)
    ways = [Way(frame, tiling) for frame, tiling in zip(frames, tilings, strict=True) if tiling]
    if not ways:
        raise too_large(surround.square or grid.smallest_square, max(min(inside_joins(grid, room)) for room in rooms))
    best = min(ways, key=lambda way: (way.tiling.tiles, -way.tiling.square))
    check_pages(best.tiling.tiles * (2 if surround.job.settings.duplex else 1))
    return best
