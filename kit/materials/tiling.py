"""Which way round a grid lies on the paper, on how many tiles, and with squares of what size."""

from typing import NamedTuple

from kit import limits
from kit.materials.board_surround import Frame, Surround, TilePlace
from kit.materials.printout import check_pages
from kit.page.boards import Grid, SquareTooLarge, Tiling, many_tiles, one_tile

# Those with the longest headings that the first tile and any later one could have.
LAST_POSSIBLE = TilePlace(limits.PAGES, limits.PAGES, limits.PAGES, limits.PAGES, limits.PAGES)
FIRST_OF_MOST = LAST_POSSIBLE._replace(number=1)


class Way(NamedTuple):
    frame: Frame
    tiling: Tiling


def with_rules(surround: Surround, grid: Grid) -> Way | None:
    """The game sheet with the largest squares, if any has squares large enough."""
    tilings = (
        (frame, one_tile(grid, surround.room(frame, grid), surround.setup.square))
        for frame in surround.frames_with_rules()
    )
    return max(
        (Way(frame, tiling) for frame, tiling in tilings if tiling), key=lambda way: way.tiling.square, default=None
    )


def alone(surround: Surround, grid: Grid) -> Way:
    """Upright or sideways: whichever takes fewer tiles, and then whichever gives larger squares."""

    def square_with_no_heading(frame: Frame) -> float:
        return min(frame.stage.width / grid.columns, frame.stage.height / grid.rows)

    def cannot_be_beaten_in(frame: Frame, way: Way) -> bool:
        return way.tiling.tiles == 1 and way.tiling.square >= square_with_no_heading(frame)

    ways: list[Way] = []
    refusals: list[SquareTooLarge] = []
    for frame in sorted(surround.frames(), key=square_with_no_heading, reverse=True):
        if any(cannot_be_beaten_in(frame, way) for way in ways):
            break
        try:
            ways.append(Way(frame, _tiling(surround, grid, frame)))
        except SquareTooLarge as refusal:
            refusals.append(refusal)
    if not ways:
        raise max(refusals, key=lambda each: each.most)
    best = min(ways, key=lambda way: (way.tiling.tiles, -way.tiling.square))
    check_pages(best.tiling.tiles * (2 if surround.job.settings.duplex else 1))
    return best


def _tiling(surround: Surround, grid: Grid, frame: Frame) -> Tiling:
    square = surround.setup.square
    if tiling := one_tile(grid, surround.room(frame, grid), square):
        return tiling
    return many_tiles(grid, min(surround.room(frame, grid, place) for place in (FIRST_OF_MOST, LAST_POSSIBLE)), square)
