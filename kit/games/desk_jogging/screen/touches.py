"""How far the class has come with a roll: the dice that it is keeping, or the groups that it has made."""

from typing import NamedTuple

from kit.games.desk_jogging.rules import Move, State
from kit.maths.dice import Roll
from kit.maths.groups import DICE, Groups, Hand, hand
from kit.teaching.screen import Turn

JoggingTurn = Turn[State, Move]

DIE_KEYS = {f"die-{place}": place for place in range(DICE)}
KEEP_ALL = "keep-all"
NEXT_GROUP = "next-group"


class Touches(NamedTuple):
    dice: Roll  # All four: those kept before, and then this roll.
    is_grouping: bool
    places: tuple[tuple[int, ...], ...]  # Of the touched dice, by group. The last group is still open.

    @staticmethod
    def of(turn: JoggingTurn) -> "Touches":
        roll, picks = turn.roll or (), turn.picks
        places: list[tuple[int, ...]] = [()]
        for key in picks:
            if key == NEXT_GROUP:
                places.append(())
            elif key in DIE_KEYS:
                places[-1] += (DIE_KEYS[key],)
        return Touches((*turn.state.kept, *roll), KEEP_ALL in picks or len(roll) == 1, tuple(places))

    @property
    def touched(self) -> list[int]:
        return [place for group in self.places for place in group]

    @property
    def keep(self) -> Hand:
        return hand(*(self.dice[place] for place in self.touched))

    @property
    def groups(self) -> Groups:
        return tuple(hand(*(self.dice[place] for place in group)) for group in self.places if group)

    @property
    def has_touched_all(self) -> bool:
        return len(self.touched) == DICE

    @property
    def may_start_a_group(self) -> bool:
        return self.is_grouping and bool(self.places[-1]) and not self.has_touched_all
