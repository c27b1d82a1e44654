"""A position from a game, cut down to the columns and pieces that a problem needs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kit.games.race import figures
from kit.games.race.rules import NOWHERE, Rows, State, placed, rows_of, splits
from kit.games.race.small_board import CELL, View, claimed_square, describe, lowest_rows, small_board
from kit.games.race.types import RaceDeal
from kit.maths.dice import Roll
from kit.page.blocks import Block, Columns, Figure, Say, Strip, Text
from kit.page.shapes import Shape, Size
from kit.pictures import elements
from kit.pictures.dice import dice_figure
from kit.tasks.splits import ROLL_DIE
from kit.teaching.practice import Plays

ROWS_SHOWN = 4
MOST_COLUMNS = 5
EARLY = {1: 8, 2: 30, 3: 40}  # How many rolls into a game a position may be, by level.
ICON = 4.5


class Excerpt(NamedTuple):
    state: State  # With only the pieces that are shown.
    view: View

    @property
    def identity(self) -> tuple[object, ...]:
        return self.view.columns, self.state.climbers, self.state.saved, self.state.claimed

    def board(self, say: Say, answers: Sequence[Shape] = (), answer_alt: str = "") -> Figure:
        picture = small_board(self.state, self.view, answers=answers)
        return Figure(picture, describe(self.state, self.view, say), "centre", answer_alt=answer_alt)

    def beside(self, blocks: Sequence[Block], say: Say) -> list[Block]:
        """The room to answer in, with the board on its right and the board's legend under both."""
        if not self.view.columns:
            return list(blocks)
        both = Columns([blocks, [self.board(say)]], [0, self.view.size.width], narrowest=0)
        return [both, Strip(legend, gap=1.5)] if (legend := self.legend(say)) else [both]

    def legend(self, say: Say) -> list[Text | Figure]:
        """The players' shapes and the shading, if the board has any."""
        mine, *theirs = map(any, self.state.saved)
        others = [elements.mark_figure(n, say, ICON) for n, is_shown in enumerate(theirs, 1) if is_shown]
        items: list[Text | Figure] = [elements.mark_figure(0, say, ICON), Text(say("practice.you"))] if mine else []
        items += [*others, Text(say("practice.other"))] if others else []
        if claimed := sorted(self.state.claimed):
            items += [Figure(claimed_square(ICON), ""), Text(say("practice.claimed", columns=claimed))]
        return items


def position(deal: RaceDeal) -> tuple[Plays, State]:
    return deal.position(EARLY[deal.level])


def cut_down(
    state: State, columns: Iterable[int], rows: int = ROWS_SHOWN, keeps_saved: bool = False, cell: Size = CELL
) -> Excerpt | None:
    """None if a piece that matters is too high to show. `keeps_saved` shows the roller's shapes under climbers too."""
    view = View(tuple(sorted(columns)), lowest_rows(state.rules.tops, rows), cell)
    still_open = [column for column in view.columns if column not in state.claimed]

    climbers = {column: state.climbers[column] for column in still_open}
    mine = {column: state.saved[0][column] for column in still_open if keeps_saved or not climbers[column]}
    theirs = [_to_jump(state, saved, still_open) for saved in state.saved[1:]]
    if max([*climbers.values(), *mine.values(), *map(max, theirs)]) > rows:
        return None
    claimed = state.claimed.intersection(view.columns)
    return Excerpt(State(state.rules, (rows_of(mine), *theirs), rows_of(climbers), claimed), view)


def for_a_roll(state: State, roll: Roll) -> Excerpt | None:
    """The climbers, and any other column that decides whether a split of this roll can be played."""
    sums = {column for split in splits(roll) for column in split}
    doubled = {first for first, second in splits(roll) if first == second}
    steps_wanted = {column: 2 if column in doubled else 1 for column in sums - state.claimed}
    near_the_top = {column for column, steps in steps_wanted.items() if state.steps_left(column, steps) < steps}
    if any(state.rules.tops[column] > ROWS_SHOWN for column in near_the_top):
        return None
    climbers = placed(state.climbers).keys()
    climbers_shown = climbers if len(climbers) < MOST_COLUMNS else climbers & sums
    columns = near_the_top | (sums & state.claimed) | climbers_shown
    return cut_down(state, columns) if len(columns) <= MOST_COLUMNS else None


def free_count(state: State, say: Say) -> list[Text | Figure]:
    if state.rules.one_roll:
        return []
    return [Figure(figures.climber(ICON), say("example.marker")), Text(say("practice.free", count=state.free_climbers))]


def roll_line(state: State, roll: Roll, say: Say) -> Strip:
    return Strip([dice_figure(roll, say, ROLL_DIE), *free_count(state, say)], gap=1.8, one_line=True)


def _to_jump(state: State, saved: Rows, columns: Iterable[int]) -> Rows:
    """Another player's shapes matter only where the roller may jump over them."""
    if not state.rules.jump:
        return NOWHERE
    return rows_of({column: saved[column] for column in columns if saved[column] > state.row(column)})
