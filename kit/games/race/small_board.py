"""A part of the board, with its pieces all at one size."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kit.games.race import figures
from kit.games.race.rules import Rows, Rules, Square, State, Sums
from kit.maths.making import Maths
from kit.maths.numbers import Number
from kit.page.blocks import Figure, Say
from kit.page.shapes import Circle, Ink, Label, Paint, Pen, Picture, Place, Point, Rect, Shape, digits_width, solid
from kit.pictures.equations import ring
from kit.remembering import remembered, remembered_widely

NUMBERS, RINGED_NUMBERS, NO_NUMBERS = 5.4, 8.2, 0.0  # The room under a column for its number.
DOTS = 1.2  # The room for the dots over a column that goes on upwards.
BETWEEN_NUMBERS, BETWEEN_LONG_NUMBERS, BETWEEN_LONG_RINGS = 1.5, 4.2, 4.6
INSET = 0.25  # Between a square and its neighbours.
PIECE_ACROSS, PIECE_DOWN = 0.64, 0.76  # The most that a piece takes of a square.
CLIMBER_SCALE = 1.08  # It is slimmer than a shape.

SQUARE = Pen(Paint("#9a8570"), Ink.PAPER, 0.25)
TOP_SQUARE = Pen(Ink.ACCENT, Ink.GOLD, 0.45)
CLAIMED_SQUARE = SQUARE._replace(fill=Ink.SHADE)


class Cell(NamedTuple):
    """The size of a square, and of the room for its column's number."""

    width: float = 6.6
    height: float = 6.0
    numbers: float = NUMBERS

    def widened_for(self, maths: Maths) -> "Cell":
        """Wide enough for any column's number."""
        between = BETWEEN_NUMBERS
        if not figures.fit_a_ring(maths):
            between = BETWEEN_LONG_RINGS if self.numbers == RINGED_NUMBERS else BETWEEN_LONG_NUMBERS
        return self._replace(width=max(self.width, figures.label_width(maths) + between))


class SmallBoard(NamedTuple):
    """Some columns and rows of a position."""

    state: State
    columns: Sequence[Number]
    rows: Sequence[int]
    cell: Cell = Cell()

    @staticmethod
    def of(state: State, columns: Iterable[Number], rows: Iterable[int], cell: Cell) -> "SmallBoard":
        """Rows above the board are left out, and squares are widened if the columns' numbers need that."""
        on_the_board = tuple(sorted(row for row in rows if row <= state.rules.tallest))
        return SmallBoard(state, tuple(sorted(columns)), on_the_board, cell.widened_for(state.rules.maths))

    @property
    def gutter(self) -> float:
        """The width of the rows' numbers. Rows are numbered only if some are left out, and so cannot be counted."""
        return digits_width(str(self.rows[-1])) + 1.5 if self.rows[-1] > len(self.rows) else 0

    @property
    def floor(self) -> float:
        return DOTS + len(self.rows) * self.cell.height

    @property
    def foot(self) -> float:
        """The room for the columns' numbers."""
        return self.cell.numbers and self.cell.numbers + figures.for_fractions(self.state.rules.maths)

    @property
    def piece(self) -> float:
        return min(self.cell.width * PIECE_ACROSS, self.cell.height * PIECE_DOWN)

    def shown(self, rows: Rows) -> tuple[Square, ...]:
        """The column and row of each of these pieces that is in view."""
        return tuple([(column, row) for column, row in rows.squares if column in self.columns and row in self.rows])

    def middle(self, column: Number, row: int) -> Point:
        x = self.gutter + (self.columns.index(column) + 0.5) * self.cell.width
        return x, self.floor - (self.rows.index(row) + 0.5) * self.cell.height

    def square(self, column: Number, row: int, pen: Pen) -> Rect:
        x, y = self.middle(column, row)
        width, height = self.cell.width - 2 * INSET, self.cell.height - 2 * INSET
        return Rect(x - width / 2, y - height / 2, width, height, pen, 1)

    def pieces(self) -> list[Place]:
        """The pieces and flags that are in view. Those that share a square overlap, and keep their size."""
        standing = figures.pieces_by_square(self.state, self.piece, CLIMBER_SCALE)
        for column in sorted(self.state.claimed):
            standing.setdefault((column, self.state.rules.tops[column]), []).append(figures.flag(self.piece))
        spread, places = self.cell.width - self.piece - 2 * INSET, []
        for (column, row), sharing in standing.items():
            if column in self.columns and row in self.rows:
                x, y = self.middle(column, row)
                for n, piece in enumerate(sharing):
                    aside = spread * (n / (len(sharing) - 1) - 0.5) if len(sharing) > 1 else 0
                    places.append(piece.centred(x + aside, y))
        return places

    def figure(
        self, say: Say, under: Iterable[Shape] = (), answers: Sequence[Shape] = (), answer_alt: str = "", alt: str = ""
    ) -> Figure:
        """The board as a page shows it. `under` is drawn between the squares and the pieces.

        With no `alt`, a screen reader is told the whole position.
        """
        (state, columns, rows, cell), left, shapes = self, self.gutter, list[Shape]()
        for row in rows if left else ():
            shapes.append(Label(left - 1.3, self.middle(columns[0], row)[1], str(row), ink=Ink.SOFT, align="right"))
        for n, column in enumerate(columns):
            drawn = _column(state.rules, column, column in state.claimed, rows, cell)
            shapes.append(Place(left + n * cell.width, 0, drawn))
        width, height = left + len(columns) * cell.width, self.floor + self.foot
        picture = Picture(width, height, [*shapes, *under, *self.pieces()], answers=answers)
        return Figure(picture, alt or self.described(say), "centre", answer_alt=answer_alt)

    def described(self, say: Say, with_the_camp: bool = False) -> str:
        """The position in words, for a screen reader."""
        state, columns = self.state, self.columns
        markers, claimed = self.shown(state.climbers), sorted(state.claimed.intersection(columns))
        words = _in_words(say, tuple(columns), tuple(claimed), markers, *map(self.shown, state.saved))
        has_a_camp = with_the_camp and not state.rules.one_roll
        return f"{words} {say('example.free', count=state.free_climbers)}" if has_a_camp else words


@remembered_widely
def _in_words(say: Say, columns: Sums, claimed: Sums, climbers: Sequence[Square], *saved: Sequence[Square]) -> str:
    shapes = [{"player": player, "places": places} for player, places in enumerate(saved)]
    return say("board.position", columns=columns, markers=climbers, saved=shapes, claimed=claimed)


def lowest_rows(count: int) -> range:
    return range(1, count + 1)


@remembered
def _column(rules: Rules, column: Number, is_claimed: bool, rows: Sequence[int], cell: Cell) -> Picture:
    """One column's empty squares, over its number."""
    alone, middle, top = SmallBoard(rules.start(), (column,), rows, cell), cell.width / 2, rules.tops[column]
    pens = dict.fromkeys(rows, CLAIMED_SQUARE if is_claimed else SQUARE) | {top: TOP_SQUARE}
    shapes: list[Shape] = [alone.square(column, row, pens[row])._replace(x=INSET) for row in rows if row <= top]
    if is_claimed:
        height = len(shapes) * cell.height
        shapes.insert(0, Rect(0, alone.floor - height, cell.width, height, solid(Ink.SHADE), 1))
    if top > rows[-1]:
        shapes += [Circle(middle + aside, DOTS / 3, 0.25, solid(Ink.SOFT)) for aside in (-1.2, 0, 1.2)]
    y, number = alone.floor + alone.foot / 2 + 0.3, rules.maths.written(column)
    if cell.numbers == RINGED_NUMBERS:
        shapes.append(ring(number, RINGED_NUMBERS - 1.2).centred(middle, y))
    elif cell.numbers:
        shapes.append(Label(middle, y, number, bold=True, ink=Ink.ACCENT))
    return Picture(cell.width, alone.floor + alone.foot, shapes, shared=True)
