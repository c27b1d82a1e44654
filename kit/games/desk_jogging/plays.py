"""Plays that end a turn, for problems and examples."""

from kit.engine.rules import Play
from kit.games.desk_jogging.rules import Move, State
from kit.games.desk_jogging.types import JoggingPlay
from kit.maths.dice import Roll
from kit.maths.groups import Groups, groupings, hand

SAMPLE_ROLL = (1, 2, 2, 4)  # That of the published rules. Cards, scoresheets and guides all show it.


def scored(state: State, roll: Roll, groups: Groups) -> JoggingPlay:
    return Play.of(state, roll, Move(hand(*roll), groups))


def played_low(state: State, roll: Roll) -> JoggingPlay:
    """With the lowest last group, or as a miss."""
    legal = groupings(hand(*state.kept, *roll), state.to_beat)
    return scored(state, roll, legal[0] if legal else ())
