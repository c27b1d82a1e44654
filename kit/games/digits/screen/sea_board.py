"""Digits' board on the screen, in its sea."""

from functools import lru_cache

from kit.games.digits import board as printed
from kit.games.digits import small_board
from kit.games.digits.rules import Rules, winning_line
from kit.games.digits.sea import world
from kit.games.digits.types import DigitsTurn
from kit.games.digits.windows import whole_board
from kit.page.blocks import Figure
from kit.page.boards import Stage
from kit.page.shapes import Area, Ink, Label, Line, Pen, Picture, Place, Rect, Shape, Size
from kit.pictures import art
from kit.remembering import remembered
from kit.teaching.screen import Choice, Touchable

SIZE = Size(207, 180)
GRID = Area(23.5, 10, 160, 160)
POINTS_PER_MM = 1.5  # Of a number, for its square. It is larger than on paper.
SHAPE_SHARE = 0.9
NEWEST = Pen(Ink.ACCENT, Ink.GOLD, 1.4)
WINNING_LINE = Pen(Ink.ACCENT, width=1.6)


def board(turn: DigitsTurn) -> Touchable:
    state, rules, last = turn.state, turn.state.rules, turn.last
    line = winning_line(last) if last else []
    newest = [last.move] if last and last.move is not None else []
    shapes: list[Shape] = [Rect(*_square(rules, number), NEWEST, 2) for number in line or newest]
    if line:
        middles = sorted(_square(rules, number).middle for number in line)
        shapes.append(Line((middles[0], middles[-1]), WINNING_LINE))
    for player, held in enumerate(state.held):
        shapes += [_counter(player, number, _side(rules)).centred(*_square(rules, number).middle) for number in held]
    alt = small_board.position_alt(state, whole_board(rules), turn.say, line)
    choices = [Choice(str(number), str(number), _square(rules, number)) for row in rules.grid for number in row]
    return Touchable(Figure(Picture(*SIZE, shapes), alt, behind=_backdrop(rules)), choices)


def _side(rules: Rules) -> float:
    return GRID.width / len(rules.grid)


def _square(rules: Rules, number: int) -> Area:
    (row, column), side = rules.cells[number], _side(rules)
    return Area(GRID.x + column * side, GRID.y + row * side, side, side)


@remembered
def _counter(player: int, number: int, side: float) -> Picture:
    """It covers the printed number, and bears it."""
    middle, size = side / 2, side * SHAPE_SHARE
    points = side * POINTS_PER_MM * (0.85 if number < 100 else 0.75)
    mark = art.player_mark(player, size).centred(middle, middle)
    return Picture(side, side, [mark, Label(middle, middle, str(number), points, True, art.ON_A_PLAYER[player])])


@lru_cache(maxsize=16)
def _backdrop(rules: Rules) -> Picture:
    tile, side = printed.whole_tile(rules), _side(rules)
    sea = world.scenery(len(rules.grid), Stage(SIZE, GRID, side, tile, clear=[Area(0, 0, 0, GRID.y / 2)]))
    squares = Picture(GRID.width, GRID.height, printed.numbered(rules, tile, side, side * POINTS_PER_MM))
    return Picture(*SIZE, [Place(0, 0, sea), Place(GRID.x, GRID.y, squares)])
