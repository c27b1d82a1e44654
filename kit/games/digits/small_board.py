"""The board or a window on it, drawn small for problems, examples and slides."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from kit.games.digits.rules import State
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.page.blocks import Figure, Say
from kit.page.shapes import PUPIL_TYPE, Ink, Label, Line, Pen, Picture, Point, Rect, Shape, side_by_side
from kit.pictures import art, grids
from kit.pictures.grids import centre
from kit.remembering import remembered

SHAPE = 7.7  # The size of a player's shape on a small square.
LOOSE = 11.0  # Its size off the board.
WINNING_LINE = Pen(Ink.DARK, width=1.6)
# Keeps a free number readable where a line with gaps runs over it.
CLEARING = Picture(5.6, 4.2, [Rect(0, 0, 5.6, 4.2, Pen(None, Ink.PAPER), 1.5)], shared=True)


def position(
    state: State, window: NumberGrid, say: Say, line: Sequence[Square] = (), frames: Mapping[Square, Pen] = {}
) -> Figure:
    """The squares and their counters, with a stroke through any winning line, and a frame behind some squares."""
    shapes = grids.empty(window)
    shapes += [Rect(*grids.area(window, square), pen, 1) for square, pen in frames.items()]
    if line:
        shapes.append(stroke_through([centre(window, square) for square in line], WINNING_LINE))
    squares = dict(_free_squares(window, is_crossed=bool(line) and state.rules.line != "adjacent"))
    for player, held in enumerate(state.held):
        squares |= {each: counter(player, each, centre(window, each)) for each in held.intersection(squares)}
    return Figure(grids.picture(window, chain(shapes, *squares.values())), position_alt(state, window, say, line))


def position_alt(state: State, window: NumberGrid, say: Say, line: Sequence[Square] = ()) -> str:
    held = [numbers_on(sorted(each.intersection(window.squares))) for each in state.held]
    return say("board.position", **first_and_last(window.squares), held=held, line=numbers_on(line))


def first_and_last(squares: Sequence[Square]) -> dict[str, object]:
    """The facts that name a block of squares in words."""
    return {"first": min(squares).number, "last": max(squares).number}


def position_to_ring(state: State, window: NumberGrid, answers: Sequence[Square], say: Say) -> Figure:
    return grids.ringing(position(state, window, say), window, answers, say)


def counter(player: int, square: Square, middle: Point, size: float = SHAPE, points: float = PUPIL_TYPE) -> list[Shape]:
    """A player's shape, which bears the number of its square."""
    label = Label(*middle, square.label, points, bold=True, ink=art.ON_A_PLAYER[player])
    return [art.player_mark(player, size).centred(*middle), label]


def counters(squares: Iterable[Square]) -> Picture:
    """The first player's counters for these squares, in a row off the board."""
    middle = LOOSE / 2, LOOSE / 2
    return side_by_side((Picture(LOOSE, LOOSE, counter(0, each, middle, LOOSE, 14)) for each in squares), gap=2)


def stroke_through(middles: Sequence[Point], pen: Pen) -> Line:
    """From one end of a line of squares to the other."""
    return Line((min(middles), max(middles)), pen)


@remembered
def _free_squares(window: NumberGrid, is_crossed: bool) -> Mapping[Square, Sequence[Shape]]:
    def drawn(square: Square) -> list[Shape]:
        middle = centre(window, square)
        label = Label(*middle, square.label)
        return [CLEARING.centred(*middle), label] if is_crossed else [label]

    return {square: drawn(square) for square in window.squares}
