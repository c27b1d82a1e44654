"""How far the class has come with a roll: the dice that it paired, and the columns that it found."""

from typing import NamedTuple

from kit.games.race.rules import COLUMNS, DICE, Move, Pairs, State, Sums, sums_of
from kit.maths.dice import Roll
from kit.teaching.screen import Picks, Turn

RaceTurn = Turn[State, Move]

DIE_KEYS = {f"die-{place}": place for place in range(len(DICE))}
COLUMN_KEYS = {f"column-{column}": column for column in COLUMNS}
ONLY_ONE = "only"


class Working(NamedTuple):
    dice: tuple[int, ...]  # Their places in the roll. The other two make the second pair.
    columns: Sums
    is_settled: bool  # All that is left is to stop, or to roll again.

    @staticmethod
    def of(picks: Picks) -> "Working":
        dice = tuple(DIE_KEYS[key] for key in picks if key in DIE_KEYS)
        columns = tuple(sorted(COLUMN_KEYS[key] for key in picks if key in COLUMN_KEYS))
        return Working(dice, columns, len(columns) == 2 or ONLY_ONE in picks)

    @property
    def is_paired(self) -> bool:
        return len(self.dice) == 2

    def pairs(self, roll: Roll) -> Pairs:
        a, b = (roll[place] for place in self.dice)
        c, d = (face for place, face in enumerate(roll) if place not in self.dice)
        return (a, b), (c, d)

    def sums_to_find(self, roll: Roll) -> list[int]:
        sums = sums_of(self.pairs(roll))
        for column in self.columns:
            sums.remove(column)
        return sums

    def climbed(self, state: State) -> State:
        return state.climb(self.columns)
