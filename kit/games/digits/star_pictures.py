"""Pictures of starred squares, and of the lines through them."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot

from kit.games.digits import small_board, stars
from kit.games.digits.lines import ROWS_COLUMNS_DIAGONALS, Slope, steps_along
from kit.games.digits.rules import Rules
from kit.maths.grids import NumberGrid, Square, Squares, numbers_on
from kit.page.blocks import Figure, Say
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Rect, Shape, Size, solid
from kit.pictures import art, grids
from kit.remembering import remembered

STAR = Pen(Ink.DARK, Ink.GOLD, 0.3)
TO_TRACE = Pen(Ink.SOFT, width=0.4, dashed=True)
EDGE = Pen(Ink.DARK, width=0.9)
STARRED_SQUARE = Pen(Ink.DARK, Ink.GOLD, 0.6)
BETWEEN_SQUARES = Pen(Ink.SOFT, width=0.3)
ALONGSIDE = 0.2  # From one line to the next that runs the same way, in squares.


@remembered
def starred(square: Square) -> Figure:
    """A star, and the square's number."""
    star, label = art.star(7, STAR), art.sign(square.label, 14, bold=True)
    room, middle = max(10.2, label.width), max(7, label.height) / 2
    shapes = [star.centred(3.5, middle), label.centred(6.8 + room / 2, middle)]
    return Figure(Picture(6.8 + room, 2 * middle, shapes), square.label)


def board(rules: Rules, window: NumberGrid, squares: Sequence[Square], say: Say) -> Figure:
    """A window on the board, with a star on a corner of each of these squares."""
    framed = small_board.position(rules.start(), window, say, frames=dict.fromkeys(squares, STARRED_SQUARE))
    reach, star = grids.SMALL_SQUARE * 0.4, art.star(3.8, STAR._replace(fill=Ink.DARK))
    marks = [star.centred(x + reach, y - reach) for x, y in (grids.centre(window, each) for each in squares)]
    alt = f"{framed.alt} {say('practice.stars_alt', numbers=numbers_on(squares))}"
    return Figure(grids.picture(window, [*framed.picture.shapes, *marks]), alt)


def line_to_trace(whole: NumberGrid, window: NumberGrid, star: Square, line: Squares, side: float) -> Picture:
    """A window with no numbers, and a dotted line through the star."""
    places = [grids.area(window, each, side) for each in sorted(line)]
    dotted = small_board.stroke_through([place.middle for place in places], TO_TRACE)
    shapes: list[Shape] = [Rect(*place, solid(Ink.TINT)) for place in places]
    shapes += [*grids.empty(window, side, border=grids.FINE), *_edges(whole, window, side), dotted]
    shapes.append(art.star(side, STAR).centred(*grids.centre(window, star, side)))
    return grids.picture(window, shapes, side, answers=[dotted._replace(pen=art.ANSWER._replace(width=0.6))])


def without_numbers(
    board: NumberGrid,
    starred: Sequence[Square],
    height: float,
    lines: Sequence[Squares] = (),
    ringed: Sequence[Square] = (),
) -> Picture:
    """A small board that ends at its heavy border, with stars on it. Its answer draws these lines, or these rings."""
    side = height / len(board.rows)
    shapes = grids.ruling(len(board.columns), len(board.rows), Size(side, side), BETWEEN_SQUARES, BETWEEN_SQUARES, EDGE)
    shapes += [art.star(side * 0.85, STAR).centred(*grids.centre(board, each, side)) for each in starred]
    answers: list[Shape] = [Circle(*grids.centre(board, each, side), side * 0.6, art.ANSWER) for each in ringed]
    for down, across in ROWS_COLUMNS_DIAGONALS:
        alike = [line for line in lines if steps_along(line)[0] == (down, across)]
        for place, line in enumerate(alike):
            aside = (place - (len(alike) - 1) / 2) * ALONGSIDE * side / hypot(down, across)
            middles = (grids.centre(board, each, side) for each in line)
            moved = [(x + aside * down, y - aside * across) for x, y in middles]
            answers.append(small_board.stroke_through(moved, art.ANSWER._replace(width=0.35)))
    return grids.picture(board, shapes, side, answers)


def _edges(whole: NumberGrid, window: NumberGrid, side: float) -> list[Line]:
    """Heavy lines on those sides of the window where the board itself ends."""
    width, height = len(window.columns) * side, len(window.rows) * side
    sides = {
        ((0, 0), (width, 0)): window.rows.start == 0,
        ((0, height), (width, height)): window.rows.stop == whole.rows.stop,
        ((0, 0), (0, height)): window.columns.start == 0,
        ((width, 0), (width, height)): window.columns.stop == whole.columns.stop,
    }
    return [Line(ends, EDGE) for ends, is_an_edge in sides.items() if is_an_edge]


@remembered
def row_of_squares(squares: int, star: int | None, side: float, held: Sequence[int] = (), player: int = 0) -> Picture:
    """A row with no numbers. It may have a star in one place, and a player's counters in others."""
    shapes = grids.ruling(squares, 1, Size(side, side), upright=BETWEEN_SQUARES)
    shapes += [art.player_mark(player, side * 0.86).centred((place + 0.5) * side, side / 2) for place in held]
    if star is not None:
        shapes.append(art.star(side * 0.75, STAR).centred((star + 0.5) * side, side / 2))
    return Picture(squares * side, side, shapes)


def row_figure(squares: int, star: int | None, side: float, say: Say, held: int | None = None) -> Figure:
    """Such a row, where the other player may hold one square."""
    row = row_of_squares(squares, star, side, () if held is None else (held,), player=1)
    star_place, held_place = (0 if each is None else each + 1 for each in (star, held))
    return Figure(row, say("practice.row_alt", squares=squares, star=star_place, held=held_place))


def row_with_lines(squares: int, star: int, length: int, side: float, pitch: float, say: Say) -> Figure:
    """A row with a star. Its answer has a bar under each line through that, and it has room for as many as can be."""
    row, thickness = row_figure(squares, star, side, say), pitch / 2
    bars = [
        Rect(line.start * side + 1, side + n * pitch, length * side - 2, thickness, solid(Ink.ANSWER), thickness / 2)
        for n, line in enumerate(stars.lines_in_a_row(length, squares, star), 1)
    ]
    return Figure(replace(row.picture, height=side + (length + 1) * pitch, answers=bars), row.alt)


@remembered
def way_icon(way: Slope, length: int, size: float = 8) -> Picture:
    """A little line of counters that runs this way."""
    pitch, (down, across) = size / length, way
    offsets = ((n - (length - 1) / 2) * pitch for n in range(length))
    dots = [art.player_mark(0, pitch * 0.95).centred(size / 2 + n * across, size / 2 + n * down) for n in offsets]
    return Picture(size, size, dots)
