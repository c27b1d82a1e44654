"""Pictures of starred squares, and of the lines through them."""

from collections.abc import Sequence
from dataclasses import replace

from kit.games.digits import small_board, stars
from kit.games.digits.lines import Cell
from kit.games.digits.rules import Rules
from kit.games.digits.windows import SMALL_SQUARE, Window
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Line, Pen, Picture, Rect, Shape, solid
from kit.pictures import art
from kit.remembering import remembered

STAR = Pen(Ink.DARK, Ink.GOLD, 0.3)
TO_TRACE = Pen(Ink.SOFT, width=0.4, dashed=True)
EDGE = Pen(Ink.DARK, width=0.9)
STARRED_SQUARE = Pen(Ink.DARK, Ink.GOLD, 0.6)
BEST_SQUARE = Pen(Ink.ANSWER, Ink.GOLD, 0.5)


def starred(number: int) -> Figure:
    return Figure(_starred(number), str(number))


@remembered
def _starred(number: int) -> Picture:
    size = 14
    star, label = art.star(size / 2, STAR), art.sign(number, 14, bold=True)
    return Picture(size + 3, size / 2, [star.centred(size / 4, size / 4), label.centred(size * 0.85, size / 4)])


def board(rules: Rules, window: Window, numbers: Sequence[int], say: Say) -> Figure:
    """With a star on a corner of each of these squares."""
    empty = small_board.position(rules.start(), window, say)
    framed = small_board.framing(empty, rules, window, dict.fromkeys(numbers, STARRED_SQUARE))
    reach, star = SMALL_SQUARE * 0.4, art.star(3.8, STAR._replace(fill=Ink.DARK))
    marks = [star.centred(x + reach, y - reach) for x, y in (window.centre(rules, each) for each in numbers)]
    picture = replace(framed.picture, shapes=[*framed.picture.shapes, *marks])
    return Figure(picture, f"{framed.alt} {say('practice.stars_alt', numbers=list(numbers))}")


def line_picture(rules: Rules, window: Window, number: int, line: Sequence[int], square: float) -> Picture:
    """With no numbers. The line is dotted, to be traced."""
    centres = sorted(window.centre(rules, each, square) for each in line)
    columns, rows, ends = len(window.columns), len(window.rows), (centres[0], centres[-1])
    shapes: list[Shape] = [Rect(x - square / 2, y - square / 2, square, square, solid(Ink.TINT)) for x, y in centres]
    shapes += [*small_board.ruling(columns, rows, square, border=small_board.GRID_LINE), *_edges(rules, window, square)]
    shapes.append(Line(ends, TO_TRACE))
    shapes.append(art.star(square, STAR).centred(*window.centre(rules, number, square)))
    return Picture(columns * square, rows * square, shapes, answers=[Line(ends, art.ANSWER._replace(width=0.6))])


def _edges(rules: Rules, window: Window, square: float) -> list[Line]:
    """Heavy, on those sides of the window where the board itself ends."""
    side, width, height = len(rules.grid), len(window.columns) * square, len(window.rows) * square
    sides = {
        ((0, 0), (width, 0)): window.rows.start == 0,
        ((0, height), (width, height)): window.rows.stop == side,
        ((0, 0), (0, height)): window.columns.start == 0,
        ((width, 0), (width, height)): window.columns.stop == side,
    }
    return [Line(ends, EDGE) for ends, is_an_edge in sides.items() if is_an_edge]


@remembered
def row_of_squares(squares: int, star: int | None, square: float, line: range = range(0)) -> Picture:
    """With no numbers. Counters stand on the line."""
    shapes: list[Shape] = small_board.ruling(squares, 1, square, Pen(Ink.SOFT, width=0.3))
    shapes += [art.player_mark(0, square * 0.86).centred((place + 0.5) * square, square / 2) for place in line]
    if star is not None:
        shapes.append(art.star(square * 0.75, STAR).centred((star + 0.5) * square, square / 2))
    return Picture(squares * square, square, shapes)


def row_figure(squares: int, star: int | None, square: float, say: Say, held: int | None = None) -> Figure:
    """The other player may hold one of its squares."""
    row = row_of_squares(squares, star, square)
    marks = [] if held is None else [art.player_mark(1, square * 0.86).centred((held + 0.5) * square, square / 2)]
    star_place, held_place = (0 if each is None else each + 1 for each in (star, held))
    alt = say("practice.row_alt", squares=squares, star=star_place, held=held_place)
    return Figure(replace(row, shapes=[*row.shapes, *marks]), alt)


@remembered
def way_icon(way: Cell, length: int, size: float = 8) -> Picture:
    pitch, (down, across) = size / length, way
    offsets = ((n - (length - 1) / 2) * pitch for n in range(length))
    dots = [art.player_mark(0, pitch * 0.95).centred(size / 2 + n * across, size / 2 + n * down) for n in offsets]
    return Picture(size, size, dots)


def map_of_counts(rules: Rules, window: Window) -> Picture:
    """Empty squares, whose answers are their counts. The best are tinted."""
    columns, rows, shown = len(window.columns), len(window.rows), window.numbers(rules)
    tints = [Rect(*window.area(rules, each), BEST_SQUARE) for each in stars.best(rules) if each in shown]
    labels = [art.answer_label(*window.centre(rules, each), stars.count(rules, each), 14) for each in shown]
    grid = small_board.ruling(columns, rows)
    return Picture(columns * SMALL_SQUARE, rows * SMALL_SQUARE, grid, answers=[*tints, *labels])
