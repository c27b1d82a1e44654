"""Race's board: on its own sheet, and among other things on a slide or a homework sheet."""

from dataclasses import replace
from functools import partial

from kit.games.race.equipment import camp, squares, world
from kit.games.race.equipment.record import short_record
from kit.games.race.rules import Rules
from kit.maths.dice import Die
from kit.page.blocks import Block, Columns, Figure, Fitted, Say, Text
from kit.page.boards import Edges, Grid, Stage, Tile, Tiling, tile_figure, tile_size, tiles
from kit.page.shapes import PUPIL_TYPE, Area, Picture, Size, digits_width
from kit.pictures import elements
from kit.pictures.dice import PIPS, die_picture
from kit.pictures.spinner import spinner, spinner_for
from kit.teaching.equipment import BoardSetup

FOR_THE_MOUNTAIN = Edges(left=1, top=20, right=3.5, bottom=0.5)
HEADROOM = 11.0  # Larger type keeps a little more distance from the squares.
NARROW = 6  # Columns, and rows.
NARROWEST_SIDE = 31.5  # Beside the grid. The camp's places then stand one above another.
PENCIL_SQUARE = 7.0  # The smallest square that a child can draw her shape in.
SPINNER, LARGE_SPINNER = 38.0, 50.0
FEW_FACES = 12
GAP = 5.0
SHORTEST_RECORD = 57.0  # The height of that table, with the words round it.


def board(rules: Rules, setup: BoardSetup) -> Grid:
    """The squares of a narrow board are large enough to give up some height to the peaks."""
    grid = _grid(rules, setup)
    if max(grid.columns, grid.rows) > NARROW or setup.square:
        return grid
    return replace(grid, gutters=grid.gutters._replace(top=FOR_THE_MOUNTAIN.top))


def _grid(rules: Rules, setup: BoardSetup) -> Grid:
    tallest, has_climbers = rules.tallest, not rules.one_roll

    def describe(tile: Tile) -> str:
        columns = [rules.columns[tile.columns[end]] for end in (0, -1)]
        return setup.say("board.alt", columns=columns, rows=[tallest - tile.rows[end] for end in (-1, 0)])

    return Grid(
        len(rules.columns),
        tallest,
        partial(squares.drawn, rules, setup.least_type),
        describe,
        Edges(
            left=digits_width(str(tallest), setup.least_type) + 2.5,
            top=HEADROOM * (setup.zoom - 1),
            bottom=squares.under_the_squares(rules.maths, setup.least_type),
        ),
        scenery=partial(world.scenery, rules, setup.least_type),
        wants=FOR_THE_MOUNTAIN,
        sky=0.55,
        waiting=partial(camp.camp, rules.markers, setup) if has_climbers else None,
        waiting_width=camp.width_beside_the_title(rules.markers) if has_climbers else 0,
        narrowest_side=NARROWEST_SIDE,
        bottom_first=True,
        least_square=squares.least_square(rules.maths, setup.least_type),
        data={"columns": rules.columns},
    )


def largest_square(grid: Grid, room: Size) -> float:
    return min((room.width - grid.gutters.left) / grid.columns, (room.height - grid.gutters.bottom - 1) / grid.rows)


def on_its_ropes(rules: Rules, grid: Grid, square: float) -> Figure:
    """The whole board without its mountain, to stand among other blocks."""
    tiling = Tiling(square, 1, 1)
    (tile,), size = tiles(grid, tiling), tile_size(grid, tiling)
    area = Area(grid.gutters.left, grid.gutters.top, grid.columns * square, grid.rows * square)
    ropes = Picture(*size, squares.ledges(rules, PUPIL_TYPE, Stage(size, area, square, tile, clear=())))
    return replace(tile_figure(grid, tiling, tile), exact=False, behind=ropes)


def home_record(rules: Rules, say: Say) -> list[Block]:
    """A board to mark in pencil, and a spinner for a home with no dice."""
    wheel = Figure(_spinner(rules.maths.die), say("homework.spinner_alt", faces=rules.maths.die))
    how, players, across = Text(say("homework.spinner")), elements.name_lines(rules.players, say), wheel.picture.width

    def build(room: Size) -> list[Block]:
        grid = _grid(rules, BoardSetup(say, room, zoom=1))
        beside = largest_square(grid, Size(room.width - across - GAP, room.height))
        above = largest_square(grid, Size(room.width, room.height - across - GAP))
        if max(beside, above) < max(PENCIL_SQUARE, grid.least_square):
            draw_your_own = Text(say("homework.no_board", columns=rules.columns))
            too_tall = Columns([[draw_your_own, how], [wheel]], [0, across], narrowest=0)
            has_room = room.height > across + SHORTEST_RECORD
            return [too_tall, short_record(rules, say, least=2)] if has_room else [too_tall]
        if beside >= above:
            return [Columns([[on_its_ropes(rules, grid, beside)], [wheel, how]], [0, across], narrowest=0)]
        return [on_its_ropes(rules, grid, above), Columns([[wheel], [how, *players]], [across, 0], narrowest=0)]

    return [Text(say("homework.record")), Fitted(build)]


def _spinner(die: Die) -> Picture:
    if PIPS.keys() >= set(die):
        return spinner([die_picture(face, 7, die) for face in die], SPINNER)
    return spinner_for(die, SPINNER if len(die) <= FEW_FACES else LARGE_SPINNER)
