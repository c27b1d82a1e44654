"""The picture in an example's panel: the board, and what one play changed on it."""

from collections.abc import Set

from kit.games.race.figures import climber
from kit.games.race.rules import BUST, COLUMNS, NOWHERE, State, placed
from kit.games.race.small_board import View, describe_with_the_camp, small_board
from kit.games.race.types import RacePlay
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Ink, Label, Pen, Picture, Place, Shape, Size
from kit.pictures import art

CELL = Size(7.8, 5.8)
WAITING_ROW = 4.8
WHOLE_UP_TO = 8  # A taller board is shown only as far as anything has climbed,
EVERY_ROW_UP_TO = 8  # and beyond this, only the rows where something stands.
FEWEST_ROWS, MOST_ROWS = 6, 24

GHOST = Pen(Ink.SOFT, width=0.25)
ARROW = Pen(Ink.ACCENT, width=0.55)


def position(state: State, say: Say) -> Figure:
    view = _view(state, state)
    return _figure(state, view, [], state.free_climbers, say)


def change(play: RacePlay, say: Say) -> Figure:
    """The climbers stand where the play took them. They have not yet gone back, except where a flag now stands."""
    before, _, move, after = play
    climbed = before.climb(move.sums)
    still_out = tuple(0 if column in after.claimed else row for column, row in enumerate(climbed.climbers))
    shown = after._replace(climbers=NOWHERE if before.rules.one_roll else still_out)
    view = _view(before, shown)
    marks = _falls(before, view) if move == BUST else _climbs(before, climbed, after.claimed, view)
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


def _climbs(before: State, climbed: State, claimed: Set[int], view: View) -> list[Shape]:
    """An arrow up the side of each column that was climbed, from a ghost of what moved."""
    shapes: list[Shape] = []
    for column, row in placed(climbed.climbers).items():
        start = before.row(column)
        if row == start or not {row, start} <= {0, *view.rows}:
            continue
        x, end = view.middle(column, row)
        y = view.middle(column, start)[1] if start else view.floor + 1
        if before.climbers[column]:
            shapes.append(climber(view.piece, GHOST).centred(x, y))
        elif start and before.rules.one_roll:
            shapes.append(art.player_mark(before.player, view.piece, GHOST).centred(x, y))
        if column not in claimed:  # There, a flag takes the arrow's place.
            side = x + view.cell.width / 2
            shapes += art.pointing((side, y), (side, end - 1), ARROW, head=1.4)
    return shapes


def _falls(before: State, view: View) -> list[Shape]:
    """An arrow from each climber down off the board."""
    shapes: list[Shape] = []
    for column, row in placed(before.climbers).items():
        if row in view.rows:
            x, y = view.middle(column, row)
            side = x + view.cell.width / 2
            shapes += art.pointing((side, y - 1), (side, view.floor + 1), ARROW, head=1.4)
    return shapes


def _view(before: State, after: State) -> View:
    everyone = (after.climbers, *after.saved, before.climbers, before.saved[before.player])
    standing = [row for rows in everyone for row in rows if row]
    tallest = max(after.rules.tops)
    highest = tallest if tallest <= WHOLE_UP_TO else min(tallest, max([FEWEST_ROWS - 1, *standing]) + 1)
    if highest <= EVERY_ROW_UP_TO:
        return View(tuple(COLUMNS), tuple(range(1, highest + 1)), CELL)
    between = list(dict.fromkeys(standing))[: MOST_ROWS - 2]
    return View(tuple(COLUMNS), tuple(sorted({1, *between, highest})), CELL)
