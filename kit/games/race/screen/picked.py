"""How far the class has come with a roll: the dice that it paired, and the columns that it found."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from kit.games.race.rules import Move, State, Sums, sums_of
from kit.maths.dice import Roll
from kit.maths.making import Split
from kit.teaching.screen import Turn

RaceTurn = Turn[State, Move]

# The keys of choices.
DIE, COLUMN, ONLY_ONE = "die-{}", "column-{}", "only"


class Picked(NamedTuple):
    state: State
    dice: tuple[int, ...]  # Their places in the roll. The others make the second pair.
    columns: Sums
    is_settled: bool  # All that is left is to stop, or to roll again.

    @staticmethod
    def of(turn: RaceTurn) -> "Picked":
        dice = {DIE.format(place): place for place in range(len(turn.state.dice))}
        columns = {COLUMN.format(column): column for column in turn.state.rules.columns}
        found = tuple(sorted(columns[key] for key in turn.picks if key in columns))
        is_settled = len(found) == 2 or ONLY_ONE in turn.picks
        return Picked(turn.state, tuple(dice[key] for key in turn.picks if key in dice), found, is_settled)

    @property
    def is_paired(self) -> bool:
        return 2 * len(self.dice) == len(self.state.dice)

    @property
    def climbed(self) -> State:
        return self.state.climb(self.columns)

    def split(self, roll: Roll) -> Split | None:
        """How the paired dice make the columns that were found, if they do. They keep their order if they can."""
        maths, rest = self.state.rules.maths, [place for place in range(len(roll)) if place not in self.dice]
        pairs = (tuple(roll[place] for place in places) for places in (self.dice, rest))
        first, second = ([*maths.as_they_lie(pair), *maths.workings(pair)] for pair in pairs)
        return next((each for each in product(first, second) if Counter(self.columns) <= Counter(sums_of(each))), None)
