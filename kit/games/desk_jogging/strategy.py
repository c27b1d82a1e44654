"""The simulated player of Desk-Jogging."""

from random import Random

from kit.engine.dice import Roll
from kit.engine.strategy import Sizes
from kit.games.desk_jogging.rules import Move, State, groupings, hand

NAME = "steady jogger"
DESCRIPTION = (
    "keeps dice that already score, and makes the last group low; "
    "otherwise keeps the fives and sixes, or the highest die, and rolls the rest"
)
PACE = 20
SIZES = Sizes("target", range(10, 101, 5))


def choose(state: State, roll: Roll, rng: Random) -> Move:
    rolled = hand(*roll)
    if ways_to_score := groupings(hand(*state.kept, *roll), state.to_beat):
        return Move(rolled, ways_to_score[0])
    return Move(tuple(die for die in rolled if die >= 5) or rolled[-1:])
