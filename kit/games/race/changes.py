"""The picture in an example's panel: the board, and what one play changed on it."""

from kit.games.race.figures import climber, ghost
from kit.games.race.rules import BUST, NOWHERE, RacePlay, Rows, State
from kit.games.race.small_board import Cell, SmallBoard, lowest_rows
from kit.maths.numbers import Number
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Ink, Label, Pen, Picture, Place, Shape
from kit.pictures import art

CELL = Cell(7.8, 5.8)
WAITING_ROW = 4.8
FOR_THE_WORDS = 42.0  # That stand in that row.
NARROWEST = 56.0  # A board of few columns has wider squares.
WIDEST = 86.0  # A wider board loses some of its empty columns,
WIDEST_IF_FULL = 112.0  # and then those in which nothing moves.
EVERY_ROW_UP_TO = 8  # A taller board is shown as far as anything has climbed; above this, only where something stands.
FEWEST_ROWS, MOST_ROWS = 6, 24

GHOST = Pen(Ink.SOFT, width=0.25)
ARROW = Pen(Ink.ACCENT, width=0.55)


def position(state: State, say: Say) -> Figure:
    return _figure(_board(state, state), [], state.free_climbers, say)


def change(play: RacePlay, say: Say) -> Figure:
    """The board after a play. Its climbers have not yet gone back, except where a flag now stands."""
    before, _, move, after = play
    climbed = before.climb(move.sums).climbers
    still_out = Rows((column, row) for column, row in climbed.items() if column not in after.claimed)
    board = _board(before, after._replace(climbers=NOWHERE if before.rules.one_roll else still_out))
    falls = [line for square in board.shown(before.climbers) for line in _arrow(board, *square, 0)]
    return _figure(board, falls if move == BUST else _climbs(board, before, climbed), before.free_climbers, say)


def _figure(board: SmallBoard, marks: list[Shape], were_free: int, say: Say) -> Figure:
    """The board, under the free climbers and a ghost of each that this play put on it."""
    picture, alt = board.figure(say, marks).picture, board.described(say, with_the_camp=True)
    if board.state.rules.one_roll:
        return Figure(picture, alt)
    free, size, y = board.state.free_climbers, board.piece, WAITING_ROW / 2
    words = Label(board.gutter, y, plain(say("example.free", count=free)), ink=Ink.SOFT, align="left")
    fitting = int((picture.width - FOR_THE_WORDS) / (size * 0.85))
    climbers = [climber(size) if n < free else climber(size, GHOST) for n in range(min(max(free, were_free), fitting))]
    waiting = [each.centred(picture.width - size / 2 - n * size * 0.85, y) for n, each in enumerate(climbers)]
    shapes: list[Shape] = [words, *waiting, Place(0, WAITING_ROW, picture)]
    return Figure(Picture(picture.width, picture.height + WAITING_ROW, shapes), alt)


def _climbs(board: SmallBoard, before: State, climbed: Rows) -> list[Shape]:
    """An arrow up the side of each column that was climbed, from a ghost of what moved."""
    shapes: list[Shape] = []
    for column, row in climbed.squares:
        start = before.row(column)
        if row != start and {row, start} <= {0, *board.rows}:
            if column in before.moving:
                shapes.append(ghost(before, board.piece, GHOST).centred(*board.middle(column, start)))
            if column not in board.state.claimed:  # There, a flag takes the arrow's place.
                shapes += _arrow(board, column, start, row)
    return shapes


def _arrow(board: SmallBoard, column: Number, start: int, end: int) -> list[Shape]:
    """An arrow up or down the side of a column. Row 0 is just under the board."""
    low, (x, high) = min(start, end), board.middle(column, max(start, end))
    side = x + board.cell.width / 2
    foot, head = (side, board.middle(column, low)[1] if low else board.floor + 1), (side, high - 1)
    return art.pointing(foot, head, ARROW, head=1.4) if start < end else art.pointing(head, foot, ARROW, head=1.4)


def _board(before: State, after: State) -> SmallBoard:
    """As much of the board as fits. The squares where something stands, or stood, come first."""
    rules, everyone = after.rules, (after.climbers, *after.saved, before.climbers, before.saved[before.player])
    standing = list(dict.fromkeys(row for pieces in everyone for _, row in pieces.squares))
    highest = rules.tallest
    if highest > EVERY_ROW_UP_TO:
        highest = min(highest, max([FEWEST_ROWS - 1, *standing]) + 1)
    rows = lowest_rows(highest) if highest <= EVERY_ROW_UP_TO else {1, *standing[: MOST_ROWS - 2], highest}
    cell = CELL._replace(width=max(CELL.width, NARROWEST / len(rules.columns)))
    whole, occupied = SmallBoard.of(after, rules.columns, rows, cell), set[Number]().union(*everyone)
    fitting = max(min(len(occupied), int(WIDEST_IF_FULL / whole.cell.width)), int(WIDEST / whole.cell.width))
    moved = {column for column in rules.columns if before.row(column) != after.saved[before.player][column]}
    in_play = moved.union(before.climbers, after.climbers)
    by_interest = sorted(whole.columns, key=lambda each: (each not in in_play, each not in occupied))
    return whole._replace(columns=sorted(by_interest[:fitting]))
