"""The board of Digits, and the shells where the counters wait."""

from collections.abc import Set
from functools import partial

from kit.games.digits.rules import Rules
from kit.games.digits.sea import paints, things, world
from kit.games.digits.windows import Window
from kit.page.blocks import Figure, Say
from kit.page.boards import Edges, Grid, Tile
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Rect, Shape, Size, side_by_side, solid, stack
from kit.pictures import art
from kit.pictures.art import scaled
from kit.teaching.equipment import BoardSetup

SEA = Edges(left=1.5, top=11, right=1.5, bottom=31)
SKY = 0.3
POINTS_PER_MM = 1.15  # Of a number, for its square.
BETWEEN_COLUMNS = Pen(Ink.FAINT, width=0.25)
BETWEEN_ROWS = Pen(Ink.ACCENT, width=0.45)  # Heavier, to lead the eye along a row of ten.
BORDER = Pen(Ink.ACCENT, width=0.8)
SHELL_GAP = 2.0
SHELLS_SHARE = 0.5  # Of the width under the board. The animals have the rest.
LEAST_SHELL = 0.5
DISH = Size(27, 20)
COUNTER = 8.6
HEAP = ((-5.6, 2.6), (5.6, 2.6), (0, -3.4))  # From the middle of a dish.


def board(rules: Rules, setup: BoardSetup) -> Grid:
    say, side = setup.say, len(rules.grid)

    def describe(tile: Tile) -> str:
        numbers = Window(tile.rows, tile.columns).numbers(rules)
        return say("board.alt", first=min(numbers), last=max(numbers), gaps=bool(setup.hidden) and not setup.is_key)

    return Grid(
        side,
        side,
        partial(_squares, rules, setup),
        describe,
        scenery=partial(world.scenery, side),
        wants=SEA,
        sky=SKY,
        waiting=partial(_shells, say),
        numbers=list(rules.cells),
    )


def _squares(rules: Rules, setup: BoardSetup, tile: Tile, square: float) -> list[Shape]:
    return numbered(rules, tile, square, max(setup.least_type, square * POINTS_PER_MM), setup.hidden, setup.is_key)


def numbered(
    rules: Rules, tile: Tile, square: float, size: float, hidden: Set[int] = frozenset(), is_key: bool = False
) -> list[Shape]:
    width, height = len(tile.columns) * square, len(tile.rows) * square
    shapes: list[Shape] = [Rect(0, 0, width, height, solid(Ink.PAPER))]
    for down, row in enumerate(tile.rows):
        if row % 2 and not hidden:
            shapes.append(Rect(0, down * square, width, square, paints.RIPPLE))
        for across, column in enumerate(tile.columns):
            number, x, y = rules.grid[row][column], across * square, down * square
            is_answer = number in hidden
            if is_answer and is_key:
                shapes.append(Rect(x, y, square, square, solid(Ink.ANSWER_TINT)))
            if is_key or not is_answer:
                shapes.append(Label(x + square / 2, y + square / 2, str(number), size, bold=is_answer or not is_key))
    shapes += ruling(len(tile.columns), len(tile.rows), Size(square, square))
    return [*shapes, Rect(0, 0, width, height, BORDER)]


def ruling(columns: int, rows: int, square: Size) -> list[Shape]:
    width, height = columns * square.width, rows * square.height
    upright = [Line(((n * square.width, 0), (n * square.width, height)), BETWEEN_COLUMNS) for n in range(1, columns)]
    across = [Line(((0, n * square.height), (width, n * square.height)), BETWEEN_ROWS) for n in range(1, rows)]
    return [*upright, *across]


def whole_tile(rules: Rules) -> Tile:
    return Tile(range(len(rules.grid)), range(len(rules.grid)))


def whole_alt(rules: Rules, say: Say) -> str:
    return say("board.alt", first=min(rules.cells), last=max(rules.cells), gaps=False)


def _shells(say: Say, room: Size) -> Figure | None:
    """A dish for each player, in a shell: side by side under the board, or one over the other beside it."""
    shells = [things.scallop(pen) for pen in (paints.PINK, paints.PURPLE)]
    dishes = [_dish(player, shell) for player, shell in enumerate(shells)]
    arrange, share = (side_by_side, SHELLS_SHARE) if room.width > room.height else (stack, 1)
    front, behind = arrange(dishes, SHELL_GAP), arrange(shells, SHELL_GAP)
    scale = min(room.width * share / front.width, room.height / front.height)
    if scale < LEAST_SHELL:
        return None
    return Figure(scaled(front, scale), say("board.waiting"), behind=scaled(behind, scale))


def _dish(player: int, shell: Picture) -> Picture:
    x, y = shell.width / 2, shell.height / 2
    dish = Rect(x - DISH.width / 2, y - DISH.height / 2, *DISH, Pen(Ink.SOFT, Ink.PAPER, 0.3), 6)
    heap = [art.player_mark(player, COUNTER).centred(x + across, y + down) for across, down in HEAP]
    return Picture(shell.width, shell.height, [dish, *heap])
