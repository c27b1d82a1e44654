"""Race's board on the screen: its pieces, and what has just changed."""

from typing import NamedTuple

from kit.games.race.equipment import camp, squares
from kit.games.race.figures import climber, flag, ghost, pieces_by_square
from kit.games.race.rules import BUST, NOWHERE, Rows, State
from kit.games.race.screen.picked import COLUMN, Picked, RaceTurn
from kit.games.race.screen.view import SQUARE, Viewport, backdrop, is_tall
from kit.games.race.small_board import SmallBoard, lowest_rows
from kit.page.blocks import Figure, Say
from kit.page.shapes import Area, Ink, Label, Pen, Picture, Place, Rect, Shape, Size
from kit.pictures import art
from kit.teaching.equipment import BoardSetup
from kit.teaching.screen import Choice, Touchable

PIECE = 10.0
CAMP_PLACE = 11.0
ROWS_IN_ACTION = 7  # The most that a screen is asked to keep in view.
COVER = Pen(Ink.SOFT, Ink.PAPER, 0.35)  # Hides the rope and the number under a piece.
ARRIVED = Pen(Ink.ACCENT, Ink.GOLD, 1)
CLAIMED = Pen(Ink.SOFT, Ink.SHADE, 0.35)
HALO = Pen(Ink.PAPER, width=2)


class Change(NamedTuple):
    """The position to draw, and how it came from the one before."""

    state: State
    before: State
    climbed: Rows = NOWHERE  # Where the climbers have come to.
    is_a_fall: bool = False

    @property
    def climbs(self) -> Rows:
        return Rows((column, row) for column, row in self.climbed.squares if row != self.before.row(column))

    @property
    def rows(self) -> list[int]:
        """The rows that matter now: those just climbed to, and then those where climbers stand."""
        standing = self.climbed or self.before.climbers
        return [*self.climbs.values(), *(row for _, row in standing.squares)] or [
            max(self.state.saved[self.state.player].values(), default=1)
        ]


def board(turn: RaceTurn) -> Touchable:
    change, say = _change(turn), turn.say
    state, view = change.state, Viewport.around(turn.state.rules, change.rows[0])
    shapes = [*_claimed(state, view), *_ghosts(change, view), *_pieces(change, view), *_arrows(change, view)]
    site = None
    if not is_tall(state.rules) and (tents := _camp(state, say)):
        place = tents.centred(*view.meadow.middle, min(1, view.grid.width / tents.width))
        site = Area(place.x, place.y, tents.width * place.scale, tents.height * place.scale)
        shapes.append(place)
    alt = SmallBoard(state, state.rules.columns, lowest_rows(state.rules.tallest)).described(say, with_the_camp=True)
    figure = Figure(Picture(*view.size, shapes), alt, behind=backdrop(view, site))
    return Touchable(figure, _columns(turn, view), _action(change, view) if is_tall(state.rules) else None)


def camp_for_the_tray(turn: RaceTurn) -> Picture | None:
    """The camp goes on the tray if the board is tall, since its foot is then often out of sight."""
    return _camp(_change(turn).state, turn.say) if is_tall(turn.state.rules) else None


def _camp(state: State, say: Say) -> Picture | None:
    if state.rules.one_roll:
        return None
    return camp.in_play(state.rules.markers, state.free_climbers, CAMP_PLACE, BoardSetup(say, Size(0, 0), zoom=1))


def _change(turn: RaceTurn) -> Change:
    state, last = turn.state, turn.last
    if turn.roll or not last:
        shown = climbed = Picked.of(turn).climbed
        if state.rules.one_roll:  # It has no climbers: the shape itself moves.
            shown = state._replace(saved=climbed.stop().saved)
        return Change(shown, state, climbed.climbers)
    if last.move == BUST:
        return Change(state, last.before, is_a_fall=True)
    return Change(state, last.before, last.before.climb(last.move.sums).climbers)


def _columns(turn: RaceTurn, view: Viewport) -> list[Choice]:
    """The columns, with their numbers, can be touched while there is a sum to find."""
    picked, choices = Picked.of(turn), list[Choice]()
    for column in view.rules.columns if picked.is_finding else ():
        area, label = view.column(column), turn.say("play.column", column=column)
        with_its_number = area._replace(height=area.height + view.foot)
        choices.append(Choice(COLUMN.format(column), label, with_its_number, column in picked.columns))
    return choices


def _claimed(state: State, view: Viewport) -> list[Shape]:
    sign = art.blocked(PIECE * 0.7) if state.rules.claimed == "closed" else art.tick(PIECE * 0.6)
    shapes: list[Shape] = []
    for column in sorted(state.claimed):
        shapes.append(Rect(*view.column(column), CLAIMED, SQUARE * squares.ROUNDING))
        rows = range(view.rows.start, min(state.rules.tops[column], view.rows.stop))
        shapes += [sign.centred(*view.square(column, row).middle) for row in rows]
    return shapes


def _pieces(change: Change, view: Viewport) -> list[Shape]:
    state, drawn = change.state, list[Shape]()
    for (column, row), pieces in pieces_by_square(state, PIECE).items():
        square, is_top = view.square(column, row), row == state.rules.tops[column]
        if row not in view.rows or (column in state.claimed and not is_top):
            continue
        usual = squares.TOP_SQUARE if is_top else COVER
        pen = ARRIVED if change.climbs.get(column) == row else usual
        drawn += [Rect(*square, pen, SQUARE * squares.ROUNDING), *art.huddled(pieces, square)]
        if is_top and column in state.claimed:
            drawn.append(Place(square.x + SQUARE * 0.36, square.y - PIECE * 0.75, flag(PIECE * 0.9)))
    return [*drawn, *_out_of_sight(state, view)]


def _out_of_sight(state: State, view: Viewport) -> list[Shape]:
    """Where only some rows are drawn, a tag at the edge for each of the roller's pieces that is beyond them."""
    shapes: list[Shape] = []
    for column in state.rules.columns:
        if (row := state.row(column)) and row not in view.rows:
            y = view.meadow.y + 1 if row < view.rows.start else 1
            tag = Area(view.square(column, row).x + 0.5, y, SQUARE - 1, SQUARE + 1)
            piece = climber(PIECE) if state.climbers[column] else art.player_mark(state.player, PIECE)
            x = tag.middle[0]
            shapes += [Rect(*tag, COVER, 2), piece.centred(x, y + 4.3, 0.65), Label(x, tag.foot - 2.9, str(row))]
    return shapes


def _ghosts(change: Change, view: Viewport) -> list[Shape]:
    """An outline of each piece where it stood, before it climbed or fell."""
    before, shapes = change.before, list[Shape]()
    for column, row in before.moving.items():
        has_left = column in change.climbs or (change.is_a_fall and column in before.climbers)
        if has_left and row in view.rows:
            square, outline = view.square(column, row), ghost(before, PIECE, COVER)
            shapes += [Rect(*square, COVER, SQUARE * squares.ROUNDING), *art.huddled([outline], square)]
    return shapes


def _arrows(change: Change, view: Viewport) -> list[Shape]:
    """An arrow up the side of each column that was climbed, or down it for a fall."""
    before = change.before
    journeys = [(column, before.row(column), row) for column, row in change.climbs.items()]
    if change.is_a_fall:
        journeys = [(column, row, before.saved[before.player][column]) for column, row in before.climbers.items()]
    shapes: list[Shape] = []
    for column, *rows in journeys:
        ends = (view.square(column, row) for row in rows)
        start, end = ((square.right - 0.6, min(square.middle[1], view.grid.foot + 1)) for square in ends)
        if start != end:
            for pen in (HALO, Pen(Ink.NO if change.is_a_fall else Ink.ACCENT, width=1)):
                shapes += art.pointing(start, end, pen, head=2.6)
    return shapes


def _action(change: Change, view: Viewport) -> Area:
    """The part of a tall board to scroll to: the newest row, and as many others that matter as fit with it."""
    low = high = change.rows[0]
    for row in change.rows:
        if max(high, row) - min(low, row) < ROWS_IN_ACTION - 2:
            low, high = min(low, row), max(high, row)
    column = view.rules.columns[0]
    top, foot = view.square(column, high + 1).y, view.square(column, low - 1).foot
    return view.grid._replace(y=top, height=foot - top)
