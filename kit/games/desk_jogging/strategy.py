"""The simulated player of Desk-Jogging."""

from functools import lru_cache
from random import Random

from kit.engine.rules import Play
from kit.engine.strategy import Sizes
from kit.games.desk_jogging.rules import Move, State
from kit.maths.dice import Die, Roll
from kit.maths.groups import HANDS_KEPT, Hand, groupings, hand
from kit.messages import Message

NAME = "steady jogger"
DESCRIPTION = Message("desk_jogging.strategy")
PACE = 20
SIZES = Sizes("target", range(10, 101, 5), lambda rules, squares: rules.worth.as_data(squares))


def choose(state: State, roll: Roll, rng: Random) -> Move:
    return _steady_move(state.rules.maths.die, state.kept, hand(*roll), state.to_beat)


def is_lost(play: Play[State, Move]) -> bool:
    """Whether the dice spoiled a turn, by being worth nothing. Any other miss is part of the game."""
    return not play.after.kept and not any(play.before.kept + play.move.keep)


@lru_cache(maxsize=HANDS_KEPT)
def _steady_move(die: Die, kept: Hand, rolled: Hand, to_beat: int) -> Move:
    if ways_to_score := groupings(hand(*kept, *rolled), to_beat):
        return Move(rolled, ways_to_score[0])
    high_faces = sorted(die)[len(die) * 2 // 3 :]
    return Move(tuple([face for face in rolled if face in high_faces]) or rolled[-1:])
