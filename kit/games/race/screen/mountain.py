"""Race's board on the screen: its pieces, and what has just changed."""

from typing import NamedTuple

from kit.games.race.equipment import camp, squares
from kit.games.race.figures import climber
from kit.games.race.rules import BUST, COLUMNS, NOWHERE, Pair, Rows, State, placed
from kit.games.race.screen.picked import COLUMN_KEYS, RaceTurn, Working
from kit.games.race.screen.view import SQUARE, Viewport, backdrop, is_tall
from kit.games.race.small_board import View, describe_with_the_camp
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
GHOST = Pen(Ink.SOFT, Ink.PAPER, 0.35)
HALO = Pen(Ink.PAPER, width=2)


class Change(NamedTuple):
    """What the board shows."""

    state: State
    before: State
    climbed: Rows = NOWHERE  # Where the climbers have come to.
    is_a_fall: bool = False

    @property
    def climbs(self) -> dict[int, int]:
        return {column: row for column, row in placed(self.climbed).items() if row != self.before.row(column)}

    @property
    def rows(self) -> list[int]:
        """Where the action is, with the newest first."""
        standing = placed(self.climbed) or placed(self.before.climbers)
        return [*self.climbs.values(), *standing.values()] or [max(*self.state.saved[self.state.player], 1)]


def board(turn: RaceTurn) -> Touchable:
    change, say = _change(turn), turn.say
    state, view = change.state, Viewport.around(turn.state.rules, change.rows[0])
    shapes = [*_claimed(state, view), *_ghosts(change, view), *_pieces(change, view), *_arrows(change, view)]
    site = None
    if not is_tall(state.rules) and (tents := _camp(state, say)):
        place = tents.centred(*view.meadow.middle, min(1, view.grid.width / tents.width))
        site = Area(place.x, place.y, tents.width * place.scale, tents.height * place.scale)
        shapes.append(place)
    figure = Figure(Picture(*view.size, shapes), _described(state, say), behind=backdrop(view, site))
    return Touchable(figure, _columns(turn, view), _action(change, view) if is_tall(state.rules) else None)


def camp_for_the_tray(turn: RaceTurn) -> Picture | None:
    """The foot of a tall board is often out of sight."""
    return _camp(_change(turn).state, turn.say) if is_tall(turn.state.rules) else None


def _camp(state: State, say: Say) -> Picture | None:
    if state.rules.one_roll:
        return None
    return camp.in_play(state.rules.markers, state.free_climbers, CAMP_PLACE, BoardSetup(say, Size(0, 0), zoom=1))


def _change(turn: RaceTurn) -> Change:
    state, last = turn.state, turn.last
    if turn.roll or not last:
        shown = climbed = Working.of(turn.picks).climbed(state)
        if state.rules.one_roll:  # It has no climbers: the shape itself moves.
            shown = state._replace(saved=climbed.stop().saved)
        return Change(shown, state, climbed.climbers)
    if last.move == BUST:
        return Change(state, last.before, is_a_fall=True)
    return Change(state, last.before, last.before.climb(last.move.sums).climbers)


def _columns(turn: RaceTurn, view: Viewport) -> list[Choice]:
    working = Working.of(turn.picks)
    if not working.is_paired or working.is_settled:
        return []
    areas = {column: view.column(column) for column in COLUMNS}
    return [
        Choice(
            key,
            turn.say("play.column", column=column),
            areas[column]._replace(height=areas[column].height + squares.FOOT),
            column in working.columns,
        )
        for key, column in COLUMN_KEYS.items()
    ]


def _claimed(state: State, view: Viewport) -> list[Shape]:
    sign = art.blocked(PIECE * 0.7) if state.rules.claimed == "closed" else art.tick(PIECE * 0.6)
    shapes: list[Shape] = []
    for column in sorted(state.claimed):
        shapes.append(Rect(*view.column(column), CLAIMED, SQUARE * squares.ROUNDING))
        rows = range(view.rows.start, min(state.rules.tops[column], view.rows.stop))
        shapes += [sign.centred(*view.square(column, row).middle) for row in rows]
    return shapes


def _pieces(change: Change, view: Viewport) -> list[Shape]:
    state, standing = change.state, dict[Pair, list[Picture]]()
    shapes = [(art.player_mark(player, PIECE), rows) for player, rows in enumerate(state.saved)]
    for piece, rows in (*shapes, (climber(PIECE), state.climbers)):
        for column, row in placed(rows).items():
            is_left_behind = column in state.claimed and row < state.rules.tops[column]
            if row in view.rows and not is_left_behind:
                standing.setdefault((column, row), []).append(piece)
    drawn: list[Shape] = []
    for (column, row), pieces in standing.items():
        square, is_top = view.square(column, row), row == state.rules.tops[column]
        usual = squares.TOP_SQUARE if is_top else COVER
        pen = ARRIVED if change.climbs.get(column) == row else usual
        drawn += [Rect(*square, pen, SQUARE * squares.ROUNDING), *art.huddled(pieces, square)]
        if is_top and column in state.claimed:
            drawn.append(Place(square.x + SQUARE * 0.36, square.y - PIECE * 0.75, squares.flag(PIECE * 0.9)))
    return [*drawn, *_out_of_sight(state, view)]


def _out_of_sight(state: State, view: Viewport) -> list[Shape]:
    """Over or under a window, the row that the roller has reached in each column that it does not show."""
    shapes: list[Shape] = []
    for column in COLUMNS:
        if (row := state.row(column)) and row not in view.rows:
            y = view.meadow.y + 1 if row < view.rows.start else 1
            tag = Area(view.square(column, row).x + 0.5, y, SQUARE - 1, SQUARE + 1)
            piece = climber(PIECE) if state.climbers[column] else art.player_mark(state.player, PIECE)
            x = tag.middle[0]
            shapes += [Rect(*tag, COVER, 2), piece.centred(x, y + 4.3, 0.65), Label(x, tag.foot - 2.9, str(row))]
    return shapes


def _ghosts(change: Change, view: Viewport) -> list[Shape]:
    before, is_one_roll = change.before, change.before.rules.one_roll
    ghost = art.player_mark(before.player, PIECE, GHOST) if is_one_roll else climber(PIECE, GHOST)
    stood = placed(before.saved[before.player] if is_one_roll else before.climbers)
    shapes: list[Shape] = []
    for column, row in stood.items():
        has_left = column in change.climbs or (change.is_a_fall and not is_one_roll)
        if has_left and row in view.rows:
            square = view.square(column, row)
            shapes += [Rect(*square, COVER, SQUARE * squares.ROUNDING), *art.huddled([ghost], square)]
    return shapes


def _arrows(change: Change, view: Viewport) -> list[Shape]:
    """Up the side of each column that was climbed, or down it for a fall."""
    before = change.before
    journeys = [(column, before.row(column), row) for column, row in change.climbs.items()]
    if change.is_a_fall:
        journeys = [
            (column, row, before.saved[before.player][column]) for column, row in placed(before.climbers).items()
        ]
    shapes: list[Shape] = []
    for column, *rows in journeys:
        ends = (view.square(column, row) for row in rows)
        start, end = ((square.right - 0.6, min(square.middle[1], view.grid.foot + 1)) for square in ends)
        if start != end:
            for pen in (HALO, Pen(Ink.NO if change.is_a_fall else Ink.ACCENT, width=1)):
                shapes += art.pointing(start, end, pen, head=2.6)
    return shapes


def _action(change: Change, view: Viewport) -> Area:
    """The newest row, and as many of the others as can be seen with it."""
    low = high = change.rows[0]
    for row in change.rows:
        if max(high, row) - min(low, row) < ROWS_IN_ACTION - 2:
            low, high = min(low, row), max(high, row)
    top, foot = view.square(COLUMNS[0], high + 1).y, view.square(COLUMNS[0], low - 1).foot
    return view.grid._replace(y=top, height=foot - top)


def _described(state: State, say: Say) -> str:
    rows = tuple({row for each in (state.climbers, *state.saved) for row in each})
    return describe_with_the_camp(state, View(tuple(COLUMNS), rows), say)
