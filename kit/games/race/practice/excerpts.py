"""A position from a game, cut down to the columns and pieces that a problem needs."""

from collections.abc import Collection, Iterable, Sequence

from kit.games.race import figures
from kit.games.race.practice import ICON, RaceDeal
from kit.games.race.rules import NOWHERE, Rows, State
from kit.games.race.small_board import CLAIMED_SQUARE, Cell, SmallBoard, lowest_rows
from kit.maths.dice import Roll
from kit.maths.numbers import Number
from kit.page.blocks import Block, Columns, Figure, Say, Strip, Text
from kit.page.shapes import Picture, Rect
from kit.pictures import elements
from kit.pictures.dice import dice_figure
from kit.tasks.splits import ROLL_DIE
from kit.teaching.practice import Plays

CELL = Cell()
ROWS_SHOWN = 4
MOST_COLUMNS = 5
ROOM_TO_ANSWER = 35.0
EARLY = {1: 8, 2: 30, 3: 40}  # How many rolls into a game a position may be, by level.


def widest(deal: RaceDeal) -> float:
    """Of an excerpt and the room to answer in beside it."""
    return MOST_COLUMNS * CELL.widened_for(deal.maths).width + ROOM_TO_ANSWER


def identity(board: SmallBoard) -> tuple[object, ...]:
    """What makes one excerpt the same as another."""
    return board.columns, board.state.climbers, board.state.saved, board.state.claimed


def beside(blocks: Sequence[Block], board: SmallBoard, say: Say) -> list[Block]:
    """The room to answer in, with the board on its right and the board's legend under both."""
    if not board.columns:
        return list(blocks)
    figure, items = board.figure(say), legend(board.state, say)
    both = Columns([blocks, [figure]], [0, figure.picture.width], narrowest=0)
    return [both, Strip(items, gap=1.5)] if items else [both]


def legend(state: State, say: Say) -> list[Text | Figure]:
    """The players' shapes and the shading, if the board has any."""
    mine, *theirs = state.saved
    others = [elements.mark_figure(n, say, ICON) for n, shapes in enumerate(theirs, 1) if shapes]
    items: list[Text | Figure] = [elements.mark_figure(0, say, ICON), Text(say("practice.you"))] if mine else []
    items += [*others, Text(say("practice.other"))] if others else []
    if state.claimed:
        shaded = Picture(ICON, ICON, [Rect(0, 0, ICON, ICON, CLAIMED_SQUARE, 1)])
        items += [Figure(shaded, ""), Text(say("practice.claimed", columns=sorted(state.claimed)))]
    return items


def position(deal: RaceDeal) -> tuple[Plays, State]:
    return deal.position(EARLY[deal.level])


def cut_down(
    state: State, columns: Collection[Number], rows: int = ROWS_SHOWN, keeps_saved: bool = False, cell: Cell = CELL
) -> SmallBoard | None:
    """The lowest rows of these columns, or None if a piece that matters stands higher.

    `keeps_saved` shows the roller's shapes under climbers too.
    """
    still_open = [column for column in columns if column not in state.claimed]
    climbers = Rows.of({column: state.climbers[column] for column in still_open})
    mine = Rows.of({column: state.saved[0][column] for column in still_open if keeps_saved or column not in climbers})
    theirs = [_to_jump(state, saved, still_open) for saved in state.saved[1:]]
    if any(row > rows for pieces in (climbers, mine, *theirs) for row in pieces.values()):
        return None
    only_what_shows = State(state.rules, (mine, *theirs), climbers, state.claimed.intersection(columns))
    return SmallBoard.of(only_what_shows, columns, lowest_rows(rows), cell)


def for_a_roll(state: State, roll: Roll) -> SmallBoard | None:
    """The climbers, and any other column that decides whether a split of this roll can be played."""
    splits = state.rules.splits(roll)
    sums = {column for split in splits for column in split}
    doubled = {first for first, second in splits if first == second}
    steps_wanted = {column: 2 if column in doubled else 1 for column in sums - state.claimed}
    near_the_top = {column for column, steps in steps_wanted.items() if state.steps_left(column, steps) < steps}
    if any(state.rules.tops[column] > ROWS_SHOWN for column in near_the_top):
        return None
    climbers = state.climbers.keys()
    climbers_shown = climbers if len(climbers) < MOST_COLUMNS else climbers & sums
    columns = near_the_top | (sums & state.claimed) | climbers_shown
    return cut_down(state, columns) if len(columns) <= MOST_COLUMNS else None


def either(say: Say, first: str, second: str, is_second: bool) -> list[Strip]:
    """Two boxes to tick, one under the other, with these blocks of practice.j2 beside them."""
    both = ((first, not is_second), (second, is_second))
    return [elements.tick_boxes(say, say(f"practice.{each}"), right=0 if is_right else None) for each, is_right in both]


def free_count(state: State, say: Say) -> list[Text | Figure]:
    if state.rules.one_roll:
        return []
    return [Figure(figures.climber(ICON), say("example.marker")), Text(say("practice.free", count=state.free_climbers))]


def roll_line(state: State, roll: Roll, say: Say) -> Strip:
    return Strip(
        [
            dice_figure(roll, say, figures.legible(state.rules.maths, ROLL_DIE), state.rules.maths.die),
            *free_count(state, say),
        ],
        gap=1.8,
        one_line=True,
    )


def _to_jump(state: State, saved: Rows, columns: Iterable[Number]) -> Rows:
    """Those of another player's shapes that the roller may jump over. No others matter."""
    if not state.rules.jump:
        return NOWHERE
    return Rows.of({column: saved[column] for column in columns if saved[column] > state.row(column)})
