"""The board of Digits at full size, for paper, slides and the screen; and the shells where the counters wait."""

from collections.abc import Set
from functools import partial
from math import inf
from random import Random

from kit.games.digits import workings
from kit.games.digits.rules import Rules
from kit.games.digits.sea import paints, things, world
from kit.games.digits.small_board import first_and_last
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.maths.numbers import Number
from kit.page.blocks import Figure, Say
from kit.page.boards import MOST_GIVEN_UP, Edges, Grid, Tile
from kit.page.shapes import PUPIL_TYPE, Ink, Pen, Picture, Rect, Shape, Size, side_by_side, solid, stack
from kit.pictures import art, grids
from kit.tasks.needs import is_only_read
from kit.teaching.equipment import BoardSetup

SEA = Edges(left=1.5, top=11, right=1.5, bottom=31)
SKY = 0.3  # The share of the spare height that goes over the board.
POINTS_PER_MM = 1.15  # The size of a number's type, for each millimetre of its square.
MOST_POINTS_PER_MM = 1.4  # For a formula's numbers, where they are short enough.
FEW_SQUARES, GIVEN_UP_BY_FEW = 7, 20.0  # So few along a side are large, and leave the sea more room.
NUMBER_SHARE = Size(0.78, 0.72)  # The most of its square that a number takes.
ROUND_A_NUMBER = 1.2  # The least room beside it.
WIDEST_CLUE, CLUE_PAD = 26.0, 1.5
CLUE_SHARE = 0.35  # Of the height of its square, if that is large.
BETWEEN_ROWS = Pen(Ink.ACCENT, width=0.45)  # Heavier, to lead the eye along a row of ten.
BORDER = Pen(Ink.ACCENT, width=0.8)
SHELL_GAP = 2.0
SHELLS_SHARE = 0.5  # Of the width under the board. The animals have the rest.
LEAST_SHELL = 0.5
DISH = Size(27, 20)
COUNTER = 8.6
HEAP = ((-5.6, 2.6), (5.6, 2.6), (0, -3.4))  # From the middle of a dish.


def board(rules: Rules, setup: BoardSetup) -> Grid:
    whole, say = rules.board, setup.say
    points_per_mm = MOST_POINTS_PER_MM if rules.make else POINTS_PER_MM
    has_room_to_spare = rules.make and max(len(whole.rows), len(whole.columns)) <= FEW_SQUARES
    clues = _clues(rules, setup) if setup.hidden and not whole.is_in_order else {}
    needs = [*(each + ROUND_A_NUMBER for each in grids.room_for(whole, setup.least_type))]
    needs += [max(each.width + ROUND_A_NUMBER, each.height + art.WRITING_HEIGHT + CLUE_PAD) for each in clues.values()]

    def draw(tile: Tile, side: float) -> list[Shape]:
        window, size = whole.window(tile.rows, tile.columns), Size(side, side)
        points = max(setup.least_type, type_for(whole, size, side * points_per_mm))
        shapes = numbered(window, size, points, setup.hidden, setup.is_key)
        for square in () if setup.is_key else window.squares:
            if clue := clues.get(square):
                place = grids.area(window, square, side)
                scale = max(1, min(side * NUMBER_SHARE.width / clue.width, side * CLUE_SHARE / clue.height))
                shapes.append(clue.standing(place.middle[0], place.y + CLUE_PAD + clue.height * scale, scale))
        return shapes

    def describe(tile: Tile) -> str:
        return _alt(whole.window(tile.rows, tile.columns), say, has_gaps=bool(setup.hidden) and not setup.is_key)

    return Grid(
        len(whole.columns),
        len(whole.rows),
        draw,
        describe,
        scenery=partial(world.scenery, Tile(whole.columns, whole.rows)),
        wants=SEA,
        gives_up=GIVEN_UP_BY_FEW if has_room_to_spare else MOST_GIVEN_UP,
        sky=SKY,
        waiting=partial(_shells, say),
        least_square=max(needs),
        numbers=sorted(set(numbers_on(whole.squares))),
        data={"squares": whole.numbers_by_row},
    )


def type_for(whole: NumberGrid, square: Size, most: float) -> float:
    """The largest type, up to `most`, in which all of a board's numbers stand clear of their squares' sides."""
    room = Size(square.width * NUMBER_SHARE.width, square.height * NUMBER_SHARE.height)
    return min(most, *(has / needs for has, needs in zip(room, grids.room_for(whole, 1), strict=True)))


def _clues(rules: Rules, setup: BoardSetup) -> dict[Square, Picture]:
    """A working for each empty square, on a board whose order does not tell what is missing."""
    clues = {}
    for square in rules.board.squares:
        if square.number in setup.hidden:
            working = workings.any_plain_way(rules.maths, square.number, Random(str(square.place)))
            widest = inf if is_only_read(rules.maths) else WIDEST_CLUE
            clues[square] = art.scaled(workings.drawn(working, rules.maths, setup.say, widest), setup.zoom)
    return clues


def numbered(
    window: NumberGrid, size: Size, points: float, hidden: Set[Number] = frozenset(), is_key: bool = False
) -> list[Shape]:
    """Squares of this size with their numbers, on rippled rows. A board to fill in has no ripples."""
    columns, rows = len(window.columns), len(window.rows)
    stripes = (down for down, row in enumerate(window.rows) if row % 2 and not hidden)
    return [
        Rect(0, 0, columns * size.width, rows * size.height, solid(Ink.PAPER)),
        *(Rect(0, down * size.height, columns * size.width, size.height, paints.RIPPLE) for down in stripes),
        *grids.numbers(window, size, points, hidden, is_key),
        *grids.ruling(columns, rows, size, level=BETWEEN_ROWS, border=BORDER),
    ]


def without_sea(rules: Rules, say: Say, size: Size, points: float) -> Figure:
    """The whole board, for homework or a slide, with squares of this size."""
    whole = rules.board
    shapes = numbered(whole, size, max(PUPIL_TYPE, points))
    return Figure(Picture(len(whole.columns) * size.width, len(whole.rows) * size.height, shapes), _alt(whole, say))


def _alt(window: NumberGrid, say: Say, has_gaps: bool = False) -> str:
    return say("board.alt", **first_and_last(window.squares), gaps=has_gaps)


def _shells(say: Say, room: Size) -> Figure | None:
    """A dish for each player, in a shell: side by side under the board, or one over the other beside it."""
    shells = [things.scallop(pen) for pen in (paints.PINK, paints.PURPLE)]
    dishes = [_dish(player, shell) for player, shell in enumerate(shells)]
    arrange, share = (side_by_side, SHELLS_SHARE) if room.width > room.height else (stack, 1)
    front, behind = arrange(dishes, SHELL_GAP), arrange(shells, SHELL_GAP)
    scale = min(room.width * share / front.width, room.height / front.height)
    if scale < LEAST_SHELL:
        return None
    return Figure(art.scaled(front, scale), say("board.waiting"), behind=art.scaled(behind, scale))


def _dish(player: int, shell: Picture) -> Picture:
    x, y = shell.width / 2, shell.height / 2
    dish = Rect(x - DISH.width / 2, y - DISH.height / 2, *DISH, Pen(Ink.SOFT, Ink.PAPER, 0.3), 6)
    heap = [art.player_mark(player, COUNTER).centred(x + across, y + down) for across, down in HEAP]
    return Picture(shell.width, shell.height, [dish, *heap])
