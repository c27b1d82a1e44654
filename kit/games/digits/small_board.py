"""The board or a part of it, drawn small for problems, examples and slides."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from itertools import chain
from math import atan2, cos, pi, sin
from typing import NamedTuple

from kit.games.digits.rules import Rules, Squares, State
from kit.page import art
from kit.page.blocks import Figure, Say
from kit.page.elements import answer_alt
from kit.page.shapes import Circle, Ink, Label, Line, Pen, Picture, Place, Point, Rect, Shape, remembered

SMALL_SQUARE = 8.6
SHAPE = 7.7  # A player's, on a small square.
WINNING_LINE = Pen(Ink.DARK, width=1.6)
GRID_LINE = Pen(Ink.FAINT, width=0.25)
BORDER = Pen(Ink.DARK, width=0.45)
TO_FILL_IN, GIVEN = Pen(Ink.DARK, Ink.PAPER), Pen(Ink.DARK, Ink.TINT)
# Keeps a free number readable where a line with gaps runs over it.
CLEARING = Picture(5.6, 4.2, [Rect(0, 0, 5.6, 4.2, Pen(None, Ink.PAPER), 1.5)], shared=True)


class Window(NamedTuple):
    """A part of the board."""

    rows: range
    columns: range

    def numbers(self, rules: Rules) -> list[int]:
        numbers: list[int] = []
        for row in self.rows:
            numbers += rules.grid[row][self.columns.start : self.columns.stop]
        return numbers

    def centre(self, rules: Rules, number: int, square: float = SMALL_SQUARE) -> Point:
        row, column = rules.cells[number]
        return (column - self.columns.start + 0.5) * square, (row - self.rows.start + 0.5) * square


def window_round(rules: Rules, numbers: Iterable[int], rows: int, columns: int) -> Window:
    """The part of the board that holds these numbers, and is at least this large."""
    side = len(rules.grid)
    cells = [rules.cells[number] for number in numbers] or [(0, 0)]

    def span(places: Sequence[int], least: int) -> range:
        length = min(side, max(least, max(places) - min(places) + 1))
        start = min(max((min(places) + max(places) + 1 - length) // 2, 0), side - length)
        return range(start, start + length)

    down, across = zip(*cells, strict=True)
    return Window(span(down, rows), span(across, columns))


def whole_board(rules: Rules) -> Window:
    return Window(range(len(rules.grid)), range(len(rules.grid)))


def mirrored_windows(rules: Rules, side: int) -> list[Window]:
    """The square parts of the board that hold both numbers of a roll, if they hold one."""
    corners = [(first, first + 11 * (side - 1)) for first in range(0, 100, 11)]
    windows = [window_round(rules, each, side, side) for each in corners if rules.cells.keys() >= set(each)]
    return [window for window in windows if len(window.rows) == len(window.columns) == side]


def position(state: State, window: Window, say: Say, line: Sequence[int] = ()) -> Figure:
    return Figure(board_part(state.rules, window, state.held, line), position_alt(state, window, say, line))


def position_alt(state: State, window: Window, say: Say, line: Sequence[int] = ()) -> str:
    shown = set(window.numbers(state.rules))
    held = [sorted(each & shown) for each in state.held]
    return say("board.position", first=min(shown), last=max(shown), held=held, line=list(line))


def ringing(
    board: Figure, rules: Rules, window: Window, answers: Sequence[int], say: Say, square: float = SMALL_SQUARE
) -> Figure:
    """With rings round these numbers on an answered sheet."""
    rings = [Circle(*window.centre(rules, number, square), SHAPE / 2, art.ANSWER) for number in answers]
    return replace(board, picture=replace(board.picture, answers=rings), answer_alt=answer_alt(say, *answers))


def board_part(rules: Rules, window: Window, held: Sequence[Squares] = (), line: Sequence[int] = ()) -> Picture:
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
    centres = {number: window.centre(rules, number) for number in pens}
    half = SMALL_SQUARE / 2
    frames = [Rect(x - half, y - half, SMALL_SQUARE, SMALL_SQUARE, pens[n], 1) for n, (x, y) in centres.items()]
    grid, *on_it = board.picture.shapes
    return replace(board, picture=replace(board.picture, shapes=[grid, *frames, *on_it]))


def fragment(
    rules: Rules, window: Window, given: Set[int], blank: Set[int], size: float, answers: Sequence[int]
) -> Picture:
    """Some squares of the board, as a jigsaw piece: with their numbers, or empty to be filled in."""
    squares, shapes = _jigsaw_squares(rules, window, size), list[Shape]()
    for number in sorted(given | blank):
        empty, tinted, label = squares[number]
        shapes += (tinted, label) if number in given else (empty,)
    written = [art.answer_label(*window.centre(rules, each, size), each, 15) for each in answers]
    return Picture(len(window.columns) * size, len(window.rows) * size, shapes, answers=written)


@remembered
def _jigsaw_squares(rules: Rules, window: Window, size: float) -> Mapping[int, tuple[Rect, Rect, Label]]:
    """Each square as it is left empty, as it is given, and its number."""

    def square(number: int) -> tuple[Rect, Rect, Label]:
        row, column = rules.cells[number]
        x, y = (column - window.columns.start) * size, (row - window.rows.start) * size
        label = Label(x + size / 2, y + size / 2, str(number), 14 if number < 100 else 12, bold=True)
        return Rect(x, y, size, size, TO_FILL_IN), Rect(x, y, size, size, GIVEN), label

    return {number: square(number) for number in window.numbers(rules)}


def ruling(columns: int, rows: int, square: float, pen: Pen) -> list[Shape]:
    width, height = columns * square, rows * square
    upright = [Line(((n * square, 0), (n * square, height)), pen) for n in range(1, columns)]
    across = [Line(((0, n * square), (width, n * square)), pen) for n in range(1, rows)]
    return [*upright, *across, Rect(0, 0, width, height, BORDER)]


@remembered
def _empty_grid(columns: int, rows: int) -> Picture:
    lines = ruling(columns, rows, SMALL_SQUARE, GRID_LINE)
    return Picture(columns * SMALL_SQUARE, rows * SMALL_SQUARE, lines, shared=True)


def loop_round(start: Point, end: Point) -> Line:
    """An answer's loop round a line of squares, which leaves their numbers clear."""
    heading, radius = atan2(end[1] - start[1], end[0] - start[0]), SHAPE * 0.47
    turns = [heading + pi * (n / 12 - 0.5) for n in range(13)]
    caps = (
        (x + way * radius * cos(t), y + way * radius * sin(t)) for (x, y), way in ((end, 1), (start, -1)) for t in turns
    )
    return Line(tuple(caps), art.ANSWER._replace(width=0.5), closed=True)
