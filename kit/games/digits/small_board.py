"""The board or a window on it, drawn small for problems, examples and slides."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from kit.games.digits.rules import State
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.page.blocks import Figure, Say
from kit.page.shapes import PUPIL_TYPE, Ink, Label, Line, Pen, Picture, Point, Rect, Shape, Size, side_by_side
from kit.pictures import art, grids
from kit.pictures.grids import centre
from kit.remembering import remembered

SHAPE = 7.7  # The size of a player's shape on the usual small square.
LOOSE = 11.0  # Its size off the board.
WINNING_LINE = Pen(Ink.DARK, width=1.6)
CLEARING = Size(5.6, 4.2)  # At least this keeps a free number readable, where a line with gaps runs over it.


def position(
    state: State, window: NumberGrid, say: Say, line: Sequence[Square] = (), frames: Mapping[Square, Pen] = {}
) -> Figure:
    """The squares and their counters, with a stroke through any winning line, and a frame behind some squares."""
    side = grids.small_square(state.rules.board)
    shapes, size = grids.empty(window, side), grids.inside(side)
    shapes += [Rect(*grids.area(window, each, side), pen, 1) for each, pen in frames.items() if each.place in window.at]
    if line:
        shapes.append(stroke_through([centre(window, square, side) for square in line], WINNING_LINE))
    squares = dict(_free_squares(window, side, is_crossed=bool(line) and state.rules.line != "adjacent"))
    for player, held in enumerate(state.held):
        squares |= {each: counter(player, each, centre(window, each, side), size) for each in held & {*squares}}
    return Figure(grids.picture(window, chain(shapes, *squares.values()), side), position_alt(state, window, say, line))


def position_alt(state: State, window: NumberGrid, say: Say, line: Sequence[Square] = ()) -> str:
    held = [numbers_on(sorted(each.intersection(window.squares))) for each in state.held]
    if not state.rules.board.steps:
        return _row_by_row(state, window, say, line)
    return say("board.position", **first_and_last(window.squares), held=held, line=numbers_on(line))


def _row_by_row(state: State, window: NumberGrid, say: Say, line: Sequence[Square]) -> str:
    """Every square in words, for a board whose first and last numbers do not tell the rest."""
    rows = [[{"number": each.number, "holder": state.holder(each)} for each in window.row(n)] for n in window.rows]
    return say("board.row_by_row", rows=rows, line=numbers_on(line))


def named(square: Square, shown: NumberGrid, say: Say) -> str:
    """A square's number, and its place on the board or in a window, if another there has the same."""
    row, column = square.row - shown.rows.start + 1, square.column - shown.columns.start + 1
    return say(
        "board.square", number=square.number, row=row, column=column, has_a_twin=len(shown.showing(square.number)) > 1
    )


def first_and_last(squares: Sequence[Square]) -> dict[str, object]:
    """The facts that name a block of squares in words."""
    return {"first": min(squares).number, "last": max(squares).number}


def position_to_ring(state: State, window: NumberGrid, answers: Sequence[Square], say: Say) -> Figure:
    return grids.ringing(position(state, window, say), window, answers, say, grids.small_square(state.rules.board))


def counter(player: int, square: Square, middle: Point, size: grids.Side, points: float = PUPIL_TYPE) -> list[Shape]:
    """A player's shape, which bears the number of its square."""
    label = Label(*middle, square.label, points, bold=True, ink=art.ON_A_PLAYER[player])
    return [mark(player, grids.size_of(size)).centred(*middle), label]


@remembered
def mark(player: int, size: Size, pen: Pen | None = None) -> Picture:
    """A player's shape, drawn out sideways to hold a long number. A circle's ends stay round."""
    width, height = size
    if width == height:
        return art.player_mark(player, width, pen)
    pen, inset = pen or Pen(Ink.DARK, art.PLAYER_INKS[player], 0.4), 0.04 * height
    square = Rect(inset, inset, width - 2 * inset, height - 2 * inset, pen)
    return Picture(*size, [square if player else grids.rounded((width / 2, height / 2), size, pen)], shared=True)


def counters(squares: Iterable[Square]) -> Picture:
    """The first player's counters for these squares, in a row off the board."""
    middle = LOOSE / 2, LOOSE / 2
    return side_by_side((Picture(LOOSE, LOOSE, counter(0, each, middle, LOOSE, 14)) for each in squares), gap=2)


def stroke_through(middles: Sequence[Point], pen: Pen) -> Line:
    """From one end of a line of squares to the other."""
    return Line((min(middles), max(middles)), pen)


@remembered
def _free_squares(window: NumberGrid, side: Size, is_crossed: bool) -> Mapping[Square, Sequence[Shape]]:
    size = Size(*(least + each - grids.SMALL_SQUARE for least, each in zip(CLEARING, side, strict=True)))
    clearing = [Picture(*size, [Rect(0, 0, *size, Pen(None, Ink.PAPER), 1.5)], shared=True)] * is_crossed
    labels = grids.labels(window, side).items()
    return {
        square: [*(each.centred(*centre(window, square, side)) for each in clearing), label] for square, label in labels
    }
