"""The picture in an example's panel: the board, and what one play changed on it."""

from collections.abc import Set

from kit.games.race.figures import climber, ghost
from kit.games.race.rules import BUST, NOWHERE, RacePlay, Rows, State
from kit.games.race.small_board import Cell, View, describe_with_the_camp, lowest_rows, small_board
from kit.maths.numbers import Number
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Ink, Label, Pen, Picture, Place, Shape
from kit.pictures import art

CELL = Cell(7.8, 5.8)
WAITING_ROW = 4.8
WIDEST = 86.0  # A wider board loses some of its empty columns.
EVERY_ROW_UP_TO = 8  # A taller board is shown as far as anything has climbed; above this, only where something stands.
FEWEST_ROWS, MOST_ROWS = 6, 24

GHOST = Pen(Ink.SOFT, width=0.25)
ARROW = Pen(Ink.ACCENT, width=0.55)


def position(state: State, say: Say) -> Figure:
    return _figure(state, _view(state, state), [], state.free_climbers, say)


def change(play: RacePlay, say: Say) -> Figure:
    """The board after a play. Its climbers have not yet gone back, except where a flag now stands."""
    before, _, move, after = play
    climbed = before.climb(move.sums)
    still_out = Rows(square for square in climbed.climbers.items() if square[0] not in after.claimed)
    shown = after._replace(climbers=NOWHERE if before.rules.one_roll else still_out)
    view = _view(before, shown)
    falls = [line for square in view.shown(before.climbers) for line in _arrow(view, *square, 0)]
    marks = falls if move == BUST else _climbs(before, climbed, after.claimed, view)
    return _figure(shown, view, marks, before.free_climbers, say)


def _figure(state: State, view: View, marks: list[Shape], were_free: int, say: Say) -> Figure:
    board, alt = small_board(state, view, marks), describe_with_the_camp(state, view, say)
    if state.rules.one_roll:
        return Figure(board, alt)
    waiting = _waiting(state.free_climbers, were_free, view, say)
    picture = Picture(board.width, board.height + WAITING_ROW, [*waiting, Place(0, WAITING_ROW, board)])
    return Figure(picture, alt)


def _waiting(free: int, were_free: int, view: View, say: Say) -> list[Shape]:
    """The free climbers, and a ghost of each that this play put on the board."""
    size, y = view.piece, WAITING_ROW / 2
    words = Label(view.gutter, y, plain(say("example.free", count=free)), ink=Ink.SOFT, align="left")
    climbers = [climber(size) if n < free else climber(size, GHOST) for n in range(max(free, were_free))]
    right = view.size.width - size / 2
    return [words, *(each.centred(right - n * size * 0.85, y) for n, each in enumerate(climbers))]


def _climbs(before: State, climbed: State, claimed: Set[Number], view: View) -> list[Shape]:
    """An arrow up the side of each column that was climbed, from a ghost of what moved."""
    shapes: list[Shape] = []
    for column, row in climbed.climbers.squares:
        start = before.row(column)
        if row != start and {row, start} <= {0, *view.rows}:
            if column in before.moving:
                shapes.append(ghost(before, view.piece, GHOST).centred(*view.middle(column, start)))
            if column not in claimed:  # There, a flag takes the arrow's place.
                shapes += _arrow(view, column, start, row)
    return shapes


def _arrow(view: View, column: Number, start: int, end: int) -> list[Shape]:
    """Up or down the side of a column. Row 0 is just under the board."""
    low, (x, high) = min(start, end), view.middle(column, max(start, end))
    side = x + view.cell.width / 2
    foot, head = (side, view.middle(column, low)[1] if low else view.floor + 1), (side, high - 1)
    return art.pointing(foot, head, ARROW, head=1.4) if start < end else art.pointing(head, foot, ARROW, head=1.4)


def _view(before: State, after: State) -> View:
    """As much of the board as fits. The squares where something stands come first."""
    rules, everyone = after.rules, (after.climbers, *after.saved, before.climbers, before.saved[before.player])
    standing = [row for rows in everyone for _, row in rows.squares]
    highest = rules.tallest
    if highest > EVERY_ROW_UP_TO:
        highest = min(highest, max([FEWEST_ROWS - 1, *standing]) + 1)
    rows = (
        lowest_rows(highest)
        if highest <= EVERY_ROW_UP_TO
        else {1, *[*dict.fromkeys(standing)][: MOST_ROWS - 2], highest}
    )
    view = View.of(rules, rules.columns, rows, CELL)
    occupied = {column for rows in everyone for column in rows}
    empty = [column for column in rules.columns if column not in occupied]
    return View.of(rules, [*occupied, *empty[: max(0, int(WIDEST / view.cell.width) - len(occupied))]], rows, CELL)
