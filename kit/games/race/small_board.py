"""A part of the board, with its pieces all at one size."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kit.games.race.equipment.squares import flag
from kit.games.race.figures import climber
from kit.games.race.rules import Pair, Rows, State, rows_of
from kit.page.blocks import Say
from kit.page.shapes import (
    Circle,
    Ink,
    Label,
    Paint,
    Pen,
    Picture,
    Place,
    Point,
    Rect,
    Shape,
    Size,
    digits_width,
    solid,
)
from kit.pictures import art
from kit.remembering import remembered

CELL = Size(6.6, 6.0)
NUMBERS = 5.4  # The height of the columns' numbers.
RINGED_NUMBERS = 8.2  # In rings, as on the real board, under squares that are wide enough.
DOTS = 1.2  # The room for the dots over a column that goes on upwards.
INSET = 0.25  # Between a square and its neighbours.
PIECE = Size(0.64, 0.76)  # The most that it takes of a square.
CLIMBER_SCALE = 1.08  # It is slimmer than a shape.

SQUARE = Pen(Paint("#9a8570"), Ink.PAPER, 0.25)
TOP_SQUARE = Pen(Ink.ACCENT, Ink.GOLD, 0.45)
CLAIMED_SQUARE = SQUARE._replace(fill=Ink.SHADE)
RING = Pen(Ink.ACCENT, Ink.PAPER, 0.4)


class View(NamedTuple):
    """The columns and rows that a picture shows."""

    columns: tuple[int, ...]
    rows: tuple[int, ...]
    cell: Size = CELL

    @property
    def gutter(self) -> float:
        """Rows have numbers only where some are left out, so that they cannot be counted."""
        return digits_width(str(self.rows[-1])) + 1.5 if self.rows[-1] > len(self.rows) else 0

    @property
    def floor(self) -> float:
        return DOTS + len(self.rows) * self.cell.height

    @property
    def has_rings(self) -> bool:
        return self.cell.width > RINGED_NUMBERS

    @property
    def size(self) -> Size:
        numbers = RINGED_NUMBERS if self.has_rings else NUMBERS
        return Size(self.gutter + len(self.columns) * self.cell.width, self.floor + numbers)

    @property
    def piece(self) -> float:
        return min(self.cell.width * PIECE.width, self.cell.height * PIECE.height)

    def shown(self, rows: Rows) -> list[Pair]:
        """The column and row of each of these pieces that is in view."""
        return [(column, rows[column]) for column in self.columns if rows[column] and rows[column] in self.rows]

    def middle(self, column: int, row: int) -> Point:
        x = self.gutter + (self.columns.index(column) + 0.5) * self.cell.width
        return x, self.floor - (self.rows.index(row) + 0.5) * self.cell.height

    def square(self, column: int, row: int, pen: Pen) -> Rect:
        x, y = self.middle(column, row)
        width, height = (side - 2 * INSET for side in self.cell)
        return Rect(x - width / 2, y - height / 2, width, height, pen, 1)


def lowest_rows(tops: Rows, most: int) -> tuple[int, ...]:
    return tuple(range(1, min(max(tops), most) + 1))


def small_board(state: State, view: View, under: Iterable[Shape] = (), answers: Sequence[Shape] = ()) -> Picture:
    """`under` is drawn between the squares and the pieces."""
    (columns, rows, cell), left, tops = view, view.gutter, state.rules.tops
    drawn = [
        Place(left + n * cell.width, 0, _column(column, tops[column], column in state.claimed, rows, cell))
        for n, column in enumerate(columns)
    ]
    return Picture(*view.size, [*_row_numbers(view), *drawn, *under, *pieces(state, view)], answers=answers)


def pieces(state: State, view: View) -> list[Place]:
    """Those that share a square overlap, and keep their size."""
    size = view.piece
    everyone = [(art.player_mark(player, size), rows) for player, rows in enumerate(state.saved)]
    everyone.append((climber(size * CLIMBER_SCALE), state.climbers))
    if state.claimed:
        everyone.append((flag(size), rows_of({column: state.rules.tops[column] for column in state.claimed})))
    standing: dict[Pair, list[Picture]] = {}
    for piece, rows in everyone:
        for square in view.shown(rows):
            standing.setdefault(square, []).append(piece)
    spread, places = view.cell.width - size - 2 * INSET, []
    for square, sharing in standing.items():
        x, y = view.middle(*square)
        for n, piece in enumerate(sharing):
            aside = spread * (n / (len(sharing) - 1) - 0.5) if len(sharing) > 1 else 0
            places.append(piece.centred(x + aside, y))
    return places


def claimed_square(size: float) -> Picture:
    return Picture(size, size, [Rect(0, 0, size, size, CLAIMED_SQUARE, 1)])


def describe(state: State, view: View, say: Say) -> str:
    return say(
        "board.position",
        columns=list(view.columns),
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
def _column(column: int, top: int, is_claimed: bool, rows: tuple[int, ...], cell: Size) -> Picture:
    view, middle = View((column,), rows, cell), cell.width / 2
    plain = CLAIMED_SQUARE if is_claimed else SQUARE
    squares = [view.square(column, row, TOP_SQUARE if row == top else plain) for row in rows if row <= top]
    height = len(squares) * cell.height
    shapes: list[Shape] = [Rect(0, view.floor - height, cell.width, height, solid(Ink.SHADE), 1)] if is_claimed else []
    shapes += [square._replace(x=INSET) for square in squares]
    if top > rows[-1]:
        shapes += [Circle(middle + aside, DOTS / 3, 0.25, solid(Ink.SOFT)) for aside in (-1.2, 0, 1.2)]
    y = (view.floor + view.size.height) / 2 + 0.3
    if view.has_rings:
        shapes.append(Circle(middle, y, RINGED_NUMBERS / 2 - 0.6, RING))
    shapes.append(Label(middle, y, str(column), bold=True, ink=Ink.ACCENT))
    return Picture(cell.width, view.size.height, shapes, shared=True)
