"""How far the class has come with a roll: the dice that it paired, how it uses them, and the columns that it found."""

from collections import Counter
from typing import NamedTuple

from kit.games.race.rules import Move, State, Sums
from kit.maths.dice import Roll
from kit.maths.making import Working
from kit.teaching.screen import Picks, Turn

RaceTurn = Turn[State, Move]

# The keys of choices. A way is that of a group, and has its place among that group's.
DIE, WAY, COLUMN, ONLY_ONE = "die-{}", "way-{}-{}", "column-{}", "only"


class Picked(NamedTuple):
    state: State
    roll: Roll
    picks: Picks
    dice: tuple[int, ...]  # Their places in the roll. The others make the second group.
    columns: Sums
    is_settled: bool  # All that is left is to stop, or to roll again.

    @staticmethod
    def of(turn: RaceTurn) -> "Picked":
        dice = {DIE.format(place): place for place in range(len(turn.state.dice))}
        columns = {COLUMN.format(column): column for column in turn.state.rules.columns}
        touched = tuple(dice[key] for key in turn.picks if key in dice)
        found = tuple(sorted(columns[key] for key in turn.picks if key in columns))
        is_settled = len(found) == 2 or ONLY_ONE in turn.picks
        return Picked(turn.state, turn.roll or (), turn.picks, touched, found, is_settled)

    @property
    def has_pairs(self) -> bool:
        """Otherwise each die is a group of its own, and there is nothing to pair."""
        return len(self.state.dice) > 2

    @property
    def groups(self) -> list[Roll]:
        """The two groups of dice, or none until they are settled."""
        if not self.has_pairs:
            return [(face,) for face in self.roll]
        rest = [place for place in range(len(self.roll)) if place not in self.dice]
        is_paired = self.dice and len(self.dice) == len(rest)
        return [tuple(self.roll[place] for place in places) for places in (self.dice, rest)] if is_paired else []

    def ways(self, group: int) -> list[Working]:
        """One for each number that a group makes. Its dice keep their order if they can."""
        maths, dice = self.state.rules.maths, self.groups[group]
        as_touched = {each.number: each for each in reversed(maths.as_they_lie(dice))}
        every = [as_touched.get(each.number, each) for each in maths.workings(dice)]
        return sorted(every, key=lambda each: (maths.formula.recipes.index(each.recipe), each.dice != dice))

    @property
    def workings(self) -> list[Working | None]:
        """How each group is used: in its only way, or in the one that the class chose, if it has."""

        def chosen(group: int) -> Working | None:
            ways = self.ways(group)
            picked = (way for n, way in enumerate(ways) if WAY.format(group, n) in self.picks)
            return ways[0] if len(ways) == 1 else next(picked, None)

        return [*map(chosen, range(len(self.groups)))]

    @property
    def makes_nothing(self) -> bool:
        return not all(map(self.ways, range(len(self.groups))))

    @property
    def choosing(self) -> int | None:
        """The group whose way is to be chosen now."""
        return self.workings.index(None) if None in self.workings and not self.makes_nothing else None

    @property
    def is_finding(self) -> bool:
        """Whether it is time to touch a column."""
        return bool(self.groups) and None not in self.workings and not self.is_settled

    @property
    def has_true_columns(self) -> bool:
        return Counter(self.columns) <= Counter(each.number for each in self.workings if each)

    @property
    def climbed(self) -> State:
        return self.state.climb(self.columns)
