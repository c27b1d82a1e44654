"""A part of the board, with its pieces all at one size."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kit.games.race import figures
from kit.games.race.rules import Rows, Rules, Square, State
from kit.maths.numbers import Number
from kit.page.blocks import Say
from kit.page.shapes import Circle, Ink, Label, Paint, Pen, Picture, Place, Point, Rect, Shape, Size, digits_width
from kit.pictures.equations import ring
from kit.remembering import remembered

NUMBERS, RINGED_NUMBERS, NO_NUMBERS = 5.4, 8.2, 0.0  # The room under a column for its number.
DOTS = 1.2  # The room for the dots over a column that goes on upwards.
BETWEEN_NUMBERS = 1.5
INSET = 0.25  # Between a square and its neighbours.
PIECE = Size(0.64, 0.76)  # The most that it takes of a square.
CLIMBER_SCALE = 1.08  # It is slimmer than a shape.

SQUARE = Pen(Paint("#9a8570"), Ink.PAPER, 0.25)
TOP_SQUARE = Pen(Ink.ACCENT, Ink.GOLD, 0.45)
CLAIMED_SQUARE = SQUARE._replace(fill=Ink.SHADE)


class Cell(NamedTuple):
    """The size of a square, and of the room for its column's number."""

    width: float = 6.6
    height: float = 6.0
    numbers: float = NUMBERS


class View(NamedTuple):
    """The columns and rows that a picture shows."""

    columns: Sequence[Number]
    rows: Sequence[int]
    cell: Cell = Cell()

    @staticmethod
    def of(rules: Rules, columns: Iterable[Number], rows: Iterable[int], cell: Cell) -> "View":
        """Rows above the board are left out, and the squares are widened if the columns' numbers need that."""
        on_the_board = tuple(sorted(row for row in rows if row <= rules.tallest))
        width = max(cell.width, figures.label_width(rules.maths) + BETWEEN_NUMBERS)
        return View(tuple(sorted(columns)), on_the_board, cell._replace(width=width))

    @property
    def gutter(self) -> float:
        """The width of the rows' numbers. Rows are numbered only if some are left out, and so cannot be counted."""
        return digits_width(str(self.rows[-1])) + 1.5 if self.rows[-1] > len(self.rows) else 0

    @property
    def floor(self) -> float:
        return DOTS + len(self.rows) * self.cell.height

    @property
    def size(self) -> Size:
        return Size(self.gutter + len(self.columns) * self.cell.width, self.floor + self.cell.numbers)

    @property
    def piece(self) -> float:
        return min(self.cell.width * PIECE.width, self.cell.height * PIECE.height)

    def shown(self, rows: Rows) -> list[Square]:
        """The column and row of each of these pieces that is in view."""
        return [(column, row) for column, row in rows.squares if column in self.columns and row in self.rows]

    def middle(self, column: Number, row: int) -> Point:
        x = self.gutter + (self.columns.index(column) + 0.5) * self.cell.width
        return x, self.floor - (self.rows.index(row) + 0.5) * self.cell.height

    def square(self, column: Number, row: int, pen: Pen) -> Rect:
        x, y = self.middle(column, row)
        width, height = self.cell.width - 2 * INSET, self.cell.height - 2 * INSET
        return Rect(x - width / 2, y - height / 2, width, height, pen, 1)


def lowest_rows(count: int) -> range:
    return range(1, count + 1)


def small_board(state: State, view: View, under: Iterable[Shape] = (), answers: Sequence[Shape] = ()) -> Picture:
    """`under` is drawn between the squares and the pieces."""
    (columns, rows, cell), left = view, view.gutter
    drawn = [
        Place(left + n * cell.width, 0, _column(state.rules, column, column in state.claimed, rows, cell))
        for n, column in enumerate(columns)
    ]
    return Picture(*view.size, [*_row_numbers(view), *drawn, *under, *pieces(state, view)], answers=answers)


def pieces(state: State, view: View) -> list[Place]:
    """The pieces and flags that are in view. Those that share a square overlap, and keep their size."""
    standing = figures.pieces_by_square(state, view.piece, CLIMBER_SCALE)
    for column in sorted(state.claimed):
        standing.setdefault((column, state.rules.tops[column]), []).append(figures.flag(view.piece))
    spread, places = view.cell.width - view.piece - 2 * INSET, []
    for (column, row), sharing in standing.items():
        if column in view.columns and row in view.rows:
            x, y = view.middle(column, row)
            for n, piece in enumerate(sharing):
                aside = spread * (n / (len(sharing) - 1) - 0.5) if len(sharing) > 1 else 0
                places.append(piece.centred(x + aside, y))
    return places


def claimed_square(size: float) -> Picture:
    return Picture(size, size, [Rect(0, 0, size, size, CLAIMED_SQUARE, 1)])


def describe(state: State, view: View, say: Say) -> str:
    return say(
        "board.position",
        columns=view.columns,
        markers=view.shown(state.climbers),
        saved=[{"player": player, "places": view.shown(saved)} for player, saved in enumerate(state.saved)],
        claimed=sorted(state.claimed.intersection(view.columns)),
    )


def describe_with_the_camp(state: State, view: View, say: Say) -> str:
    position = describe(state, view, say)
    return position if state.rules.one_roll else f"{position} {say('example.free', count=state.free_climbers)}"


def _row_numbers(view: View) -> list[Label]:
    rows = view.rows if view.gutter else ()
    return [
        Label(view.gutter - 1.3, view.middle(view.columns[0], row)[1], str(row), ink=Ink.SOFT, align="right")
        for row in rows
    ]


@remembered
def _column(rules: Rules, column: Number, is_claimed: bool, rows: Sequence[int], cell: Cell) -> Picture:
    view, middle, top = View((column,), rows, cell), cell.width / 2, rules.tops[column]
    plain = CLAIMED_SQUARE if is_claimed else SQUARE
    squares = [view.square(column, row, TOP_SQUARE if row == top else plain) for row in rows if row <= top]
    height = len(squares) * cell.height
    shapes: list[Shape] = (
        [Rect(0, view.floor - height, cell.width, height, Pen(None, Ink.SHADE), 1)] if is_claimed else []
    )
    shapes += [square._replace(x=INSET) for square in squares]
    if top > rows[-1]:
        shapes += [Circle(middle + aside, DOTS / 3, 0.25, Pen(None, Ink.SOFT)) for aside in (-1.2, 0, 1.2)]
    y, number = view.floor + cell.numbers / 2 + 0.3, rules.maths.written(column)
    if cell.numbers == RINGED_NUMBERS:
        shapes.append(ring(number, RINGED_NUMBERS - 1.2).centred(middle, y))
    elif cell.numbers:
        shapes.append(Label(middle, y, number, bold=True, ink=Ink.ACCENT))
    return Picture(cell.width, view.size.height, shapes, shared=True)
