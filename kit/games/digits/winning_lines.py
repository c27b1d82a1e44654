"""Small boards with no numbers, which show the shapes of line that win."""

from kit.games.digits.lines import ACROSS, DOWN, FALLING, RISING, Slope
from kit.games.digits.plays import take
from kit.games.digits.rules import Rules, State
from kit.games.digits.small_board import stroke_through
from kit.maths.grids import NumberGrid
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Pen, Picture, Rect, Shape, Size, side_by_side, solid
from kit.pictures import art, grids

GENTLE = (1, 2)  # A slope that only `line = any` allows.
GAP = 3.0
LARGEST_SQUARE = 8.0
COUNTER_SHARE = 0.76  # Of its square.


def wins(rules: Rules) -> list[State]:
    """Games that have just been won: along a row, down a column, and on a slope."""
    games = _won(rules, ACROSS), _won(rules, DOWN), _won(rules, GENTLE) or _won(rules, FALLING) or _won(rules, RISING)
    return [game for game in games if game]


def figure(rules: Rules, room: Size, say: Say) -> Figure:
    games = wins(rules)
    windows = [rules.board.window_round(game.taken) for game in games]
    rows, columns = max(len(each.rows) for each in windows), sum(len(each.columns) for each in windows)
    side = min(LARGEST_SQUARE, room.height / rows, (room.width - GAP * (len(games) - 1)) / columns)
    pictures = (_picture(game, window, side) for game, window in zip(games, windows, strict=True))
    alt = say("pictures.lines_alt", slope=bool(_won(rules, GENTLE)), every_way=len(games) == 3)
    return Figure(side_by_side(pictures, GAP), alt)


def _won(rules: Rules, slope: Slope) -> State | None:
    """A game won along this slope, if one can be. Where a line may have a gap, a row's is taken and a column's free."""
    side = len(rules.board.columns if slope == ACROSS else rules.board.rows)
    has_gap = rules.line != "adjacent" and slope in (ACROSS, DOWN) and side > rules.length
    steps = [(n * slope[0], n * slope[1]) for n in range(rules.length + has_gap)]
    for start in rules.board.squares:
        squares = rules.board.beside(start, steps)
        if len(squares) == len(steps):
            *mine, last = squares
            gap = [mine.pop()] if has_gap else []
            game = take(State(rules, (frozenset(mine), frozenset(gap if slope == ACROSS else []))), last).after
            return game if game.winners else None
    return None


def _picture(game: State, window: NumberGrid, side: float) -> Picture:
    line = [grids.area(window, square, side) for square in sorted(game.held[0])]
    shapes: list[Shape] = [*(Rect(*place, solid(Ink.GOLD)) for place in line), *grids.empty(window, side)]
    shapes.append(stroke_through([place.middle for place in line], Pen(width=0.45)))
    for player, held in enumerate(game.held):
        mark = art.player_mark(player, side * COUNTER_SHARE)
        shapes += [mark.centred(*grids.centre(window, square, side)) for square in sorted(held)]
    return grids.picture(window, shapes, side)
