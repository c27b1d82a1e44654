"""Small boards with no numbers, which show the shapes of line that win."""

from kit.games.digits import small_board
from kit.games.digits.lines import ACROSS, DOWN, FALLING, Cell
from kit.games.digits.plays import as_read
from kit.games.digits.rules import Rules, State
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Line, Pen, Picture, Point, Rect, Shape, Size, side_by_side, solid
from kit.pictures import art

SLOPE = (1, 2)  # One that only `line = any` allows.
GAP = 3.0
COUNTER_SHARE = 0.76  # Of its square.


def wins(rules: Rules) -> list[State]:
    """A game that has just been won, for each way that a line may run."""
    games = [_played(rules, step) for step in (ACROSS, DOWN, SLOPE if _slopes_fit(rules) else FALLING)]
    return [game for game in games if game.winners]


def figure(rules: Rules, room: Size, say: Say) -> Figure:
    games = wins(rules)
    rows, columns = zip(*map(_extent, games), strict=True)
    square = min(room.height / max(rows), (room.width - GAP * (len(games) - 1)) / sum(columns))
    alt = say("pictures.lines_alt", slope=_slopes_fit(rules))
    return Figure(side_by_side((_picture(game, square) for game in games), GAP), alt)


def _slopes_fit(rules: Rules) -> bool:
    return rules.line == "any" and SLOPE[1] * (rules.length - 1) < len(rules.grid)


def _played(rules: Rules, step: Cell) -> State:
    """From the top left corner. Where gaps are allowed, the row's is taken and the column's is free."""
    has_gap = rules.line != "adjacent" and step in (ACROSS, DOWN)
    *mine, last = (rules.grid[n * step[0]][n * step[1]] for n in range(rules.length + has_gap))
    gap = [mine.pop()] if has_gap else []
    before = State(rules, (frozenset(mine), frozenset(gap if step == ACROSS else [])))
    return before.after(as_read(rules, last), last)


def _extent(game: State) -> Cell:
    rows, columns = zip(*(game.rules.cells[number] for number in game.taken), strict=True)
    return max(rows) + 1, max(columns) + 1


def _picture(game: State, square: float) -> Picture:
    def centre(number: int) -> Point:
        row, column = game.rules.cells[number]
        return (column + 0.5) * square, (row + 0.5) * square

    rows, columns = _extent(game)
    line = sorted(map(centre, game.held[0]))
    shapes: list[Shape] = [Rect(x - square / 2, y - square / 2, square, square, solid(Ink.GOLD)) for x, y in line]
    shapes += [
        *small_board.ruling(columns, rows, square),
        Line((line[0], line[-1]), Pen(width=0.45)),
    ]
    for player, held in enumerate(game.held):
        shapes += [art.player_mark(player, square * COUNTER_SHARE).centred(*centre(number)) for number in sorted(held)]
    return Picture(columns * square, rows * square, shapes)
