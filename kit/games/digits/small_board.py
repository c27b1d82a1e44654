"""The board or a part of it, drawn small for problems, examples and slides."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from math import atan2, cos, pi, sin

from kit.games.digits.rules import Rules, Squares, State
from kit.games.digits.windows import SMALL_SQUARE, Window
from kit.page.blocks import Figure, Say
from kit.page.shapes import Circle, Ink, Label, Line, Pen, Picture, Place, Point, Rect, Shape
from kit.pictures import art
from kit.pictures.elements import answer_alt
from kit.remembering import remembered

SHAPE = 7.7  # A player's, on a small square.
WINNING_LINE = Pen(Ink.DARK, width=1.6)
GRID_LINE = Pen(Ink.FAINT, width=0.25)
BORDER = Pen(Ink.DARK, width=0.45)
# Keeps a free number readable where a line with gaps runs over it.
CLEARING = Picture(5.6, 4.2, [Rect(0, 0, 5.6, 4.2, Pen(None, Ink.PAPER), 1.5)], shared=True)


def position(state: State, window: Window, say: Say, line: Sequence[int] = ()) -> Figure:
    return Figure(_picture(state.rules, window, state.held, line), position_alt(state, window, say, line))


def position_alt(state: State, window: Window, say: Say, line: Sequence[int] = ()) -> str:
    shown = set(window.numbers(state.rules))
    held = [sorted(each & shown) for each in state.held]
    return say("board.position", first=min(shown), last=max(shown), held=held, line=list(line))


def position_to_ring(state: State, window: Window, answers: Sequence[int], say: Say) -> Figure:
    return ringing(position(state, window, say), state.rules, window, answers, say)


def ringing(
    board: Figure, rules: Rules, window: Window, answers: Sequence[int], say: Say, square: float = SMALL_SQUARE
) -> Figure:
    """With rings round these numbers on an answered sheet."""
    rings = [Circle(*window.centre(rules, number, square), SHAPE / 2, art.ANSWER) for number in answers]
    return replace(board, picture=replace(board.picture, answers=rings), answer_alt=answer_alt(say, *answers))


def _picture(rules: Rules, window: Window, held: Sequence[Squares], line: Sequence[int]) -> Picture:
    """Held squares outside the window are left out."""
    grid = _empty_grid(len(window.columns), len(window.rows))
    shapes: list[Shape] = [Place(0, 0, grid)]
    squares = dict(_free_squares(rules, window, is_crossed=bool(line) and rules.line != "adjacent"))
    if line:
        ends = sorted(window.centre(rules, number) for number in line)
        shapes.append(Line((ends[0], ends[-1]), WINNING_LINE))
    for player, numbers in enumerate(held):
        for number in numbers.intersection(squares):
            squares[number] = _held_square(player, number, *window.centre(rules, number))
    return Picture(grid.width, grid.height, chain(shapes, *squares.values()))


@remembered
def _free_squares(rules: Rules, window: Window, is_crossed: bool) -> Mapping[int, Sequence[Shape]]:
    def square(number: int) -> list[Shape]:
        x, y = window.centre(rules, number)
        label = Label(x, y, str(number))
        return [CLEARING.centred(x, y), label] if is_crossed else [label]

    return {number: square(number) for number in window.numbers(rules)}


def _held_square(player: int, number: int, x: float, y: float) -> list[Shape]:
    label = Label(x, y, str(number), bold=True, ink=art.ON_A_PLAYER[player])
    return [art.player_mark(player, SHAPE).centred(x, y), label]


def framing(board: Figure, rules: Rules, window: Window, pens: Mapping[int, Pen]) -> Figure:
    """With a frame behind each of these numbers."""
    frames = [Rect(*window.area(rules, number), pen, 1) for number, pen in pens.items()]
    grid, *on_it = board.picture.shapes
    return replace(board, picture=replace(board.picture, shapes=[grid, *frames, *on_it]))


def ruling(
    columns: int, rows: int, square: float = SMALL_SQUARE, pen: Pen = GRID_LINE, border: Pen = BORDER
) -> list[Shape]:
    width, height = columns * square, rows * square
    upright = [Line(((n * square, 0), (n * square, height)), pen) for n in range(1, columns)]
    across = [Line(((0, n * square), (width, n * square)), pen) for n in range(1, rows)]
    return [*upright, *across, Rect(0, 0, width, height, border)]


@remembered
def _empty_grid(columns: int, rows: int) -> Picture:
    return Picture(columns * SMALL_SQUARE, rows * SMALL_SQUARE, ruling(columns, rows), shared=True)


def loop_round(start: Point, end: Point) -> Line:
    """An answer's loop round a line of squares, which leaves their numbers clear."""
    heading, radius = atan2(end[1] - start[1], end[0] - start[0]), SHAPE * 0.47
    turns = [heading + pi * (n / 12 - 0.5) for n in range(13)]
    caps = (
        (x + way * radius * cos(t), y + way * radius * sin(t)) for (x, y), way in ((end, 1), (start, -1)) for t in turns
    )
    return Line(tuple(caps), art.ANSWER._replace(width=0.5), closed=True)
