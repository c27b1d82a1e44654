"""Sets one tile of a grid in its game's world, with the heading over it or beside it."""

from dataclasses import replace
from typing import NamedTuple

from kit.materials.board_surround import INSET, Frame, Surround, TilePlace
from kit.materials.tiling import Way
from kit.page.blocks import Pinned, Poster
from kit.page.boards import (
    COUNTERS,
    Grid,
    Stage,
    Tile,
    Tiling,
    gutters_of,
    tile_figure,
    tile_size,
    tiles,
    with_room_for_scenery,
)
from kit.page.document import Section
from kit.page.shapes import Area, Place, Size

GAP = 3.0
MOST_GROWTH = 1.2
LEAST_SPARE_FOR_RULES = 12.0  # Left for scenery, once the picture rules are under a low board.


class Plan(NamedTuple):
    heading: Area
    waiting: Area  # For the pieces.
    grid: Area  # With its gutters.


def staged(surround: Surround, grid: Grid, way: Way) -> tuple[list[Section], float]:
    """Makes a section for each tile, and gives the size of the squares."""
    frame, tiling = way
    if tiling.tiles == 1:
        frame = _filled_out(surround, grid, frame, tiling)
        if not surround.square and not surround.job.settings.plain and not _beside(surround, grid, frame, tiling):
            tiling = tiling._replace(square=with_room_for_scenery(grid, surround.room(frame, grid), tiling.square))
        elif not surround.square and surround.job.settings.with_rules:
            tiling = _grown_for_a_counter(surround, grid, frame, tiling)
    sections = []
    for index, tile in enumerate(tiles(grid, tiling)):
        row, column = divmod(index, tiling.across)
        place = TilePlace(index + 1, tiling.tiles, row + 1, column + 1, tiling.across) if tiling.tiles > 1 else None
        poster = _poster(surround, grid, Way(frame, tiling), tile, place)
        sections.append(surround.section([poster], frame.paper, place))
    return sections, tiling.square


def _filled_out(surround: Surround, grid: Grid, frame: Frame, tiling: Tiling) -> Frame:
    """Adds the picture rules under a board that is low enough, whether or not they were asked for."""
    needed = tile_size(grid, tiling).height + grid.wants.top + grid.wants.bottom + LEAST_SPARE_FOR_RULES
    if frame.rules or surround.hidden or surround.room(frame, grid).height < needed + 2 * LEAST_SPARE_FOR_RULES:
        return frame
    fuller = surround.with_rules_below(frame)
    return fuller if surround.room(fuller, grid).height >= needed else frame


def _grown_for_a_counter(surround: Surround, grid: Grid, frame: Frame, tiling: Tiling) -> Tiling:
    """Enlarges squares that just miss a counter's size, if they then fit with the heading beside them."""
    size = next((size for size in COUNTERS if 0 < size - tiling.square <= MOST_GROWTH), tiling.square)
    grown = tiling._replace(square=size)
    fits = tile_size(grid, grown).height + grid.wants.top / 2 <= frame.stage.height
    return grown if fits and _beside(surround, grid, frame, grown) else tiling


def _poster(surround: Surround, grid: Grid, way: Way, tile: Tile, place: TilePlace | None) -> Poster:
    frame, tiling = way
    beside = None if place else _beside(surround, grid, frame, tiling)
    plan = beside or _over(surround, grid, way, place)
    heading = [surround.heading(frame, grid, place, beside=plan.heading.width if beside else 0)]
    pinned = [Pinned(*plan.heading[:3], heading)]
    clear = [Area(*plan.heading[:2], *surround.extent(heading, plan.heading.width))]
    wants_pieces = not surround.hidden and (not place or place.number == 1)
    if wants_pieces and grid.waiting and (pieces := grid.waiting(Size(*plan.waiting[2:]))):
        clear.append(_within(plan.waiting, Size(pieces.picture.width, pieces.picture.height)))
        pinned.append(Pinned(*clear[-1][:3], [replace(pieces, exact=True)]))
    pinned.append(Pinned(*plan.grid[:3], [tile_figure(grid, tiling, tile)]))
    gutters, square = gutters_of(grid, tiling), tiling.square
    squares = Area(
        plan.grid.x + gutters.left, plan.grid.y + gutters.top, len(tile.columns) * square, len(tile.rows) * square
    )
    scenery = []
    if grid.scenery and not surround.job.settings.plain and not surround.is_key:
        scenery.append(Place(0, 0, grid.scenery(Stage(frame.stage, squares, square, tile, clear))))
    return Poster(frame.whole, [*pinned, *frame.rules], scenery)


def _beside(surround: Surround, grid: Grid, frame: Frame, tiling: Tiling) -> Plan | None:
    """The plan with the heading on the left and the grid at full height, if the grid leaves width for that."""
    size, stage = tile_size(grid, tiling), frame.stage
    left = stage.width - size.width - grid.wants.right
    width = left - INSET.width - GAP
    if width < grid.narrowest_side * surround.job.pupil_zoom or surround.hidden:
        return None
    words = surround.extent([surround.heading(frame, grid, beside=width)], width)
    if words.height > stage.height / 2 or words.width > width:
        return None
    top = 2 * INSET.height + words.height + GAP
    waiting = Area(INSET.width, top, width, stage.height - top - INSET.width)
    y = _down(grid, 0, stage.height - size.height)
    return Plan(Area(INSET.width, 2 * INSET.height, width, words.height), waiting, Area(left, y, *size))


def _over(surround: Surround, grid: Grid, way: Way, place: TilePlace | None) -> Plan:
    """The plan with the heading over the grid."""
    frame, tiling = way
    size, stage, width = tile_size(grid, tiling), frame.stage, surround.heading_width(frame, grid, place)
    room = surround.room(frame, grid, place)
    top = stage.height - room.height
    # The tiles of one board all have their squares in the same place, whatever their headings.
    y = stage.height - size.height if place else _down(grid, top, room.height - size.height)
    under = Area(
        INSET.width,
        y + size.height + GAP,
        stage.width - 2 * INSET.width,
        stage.height - y - size.height - GAP - INSET.width,
    )
    sky = max(top, y - grid.wants.top) - INSET.height
    beside = Area(INSET.width + width, INSET.height, stage.width - 2 * INSET.width - width, sky)
    waiting = max(beside, under, key=lambda area: area.height * (area.width > 0))
    return Plan(Area(*INSET, width, top - INSET.height), waiting, Area((stage.width - size.width) / 2, y, *size))


def _within(room: Area, size: Size) -> Area:
    """Places the waiting pieces: in the tile's top right corner, or else in the middle of the room's foot."""
    if room.y <= INSET.height:
        return Area(room.right - size.width, room.y, *size)
    return Area(room.x + (room.width - size.width) / 2, room.foot - size.height, *size)


def _down(grid: Grid, top: float, spare: float) -> float:
    """Where the grid starts, once its scenery has what it wants of the spare height."""
    wanted = grid.wants.top + grid.wants.bottom
    if 0 <= spare < wanted:
        return top + spare * grid.wants.top / wanted
    return top + grid.wants.top + (spare - wanted) * grid.sky
