"""Plays that end a turn, for problems and examples."""

from collections.abc import Iterable

from kit.engine.rules import Play
from kit.games.desk_jogging.rules import Move, Rules, State
from kit.maths.dice import Roll

JoggingPlay = Play[State, Move]


def played_low(state: State, roll: Roll) -> JoggingPlay:
    """A play that keeps the whole roll and has the lowest last group, or else is a miss."""
    return Play.of(state, roll, state.lowest_move(roll))


def faces(rules: Rules, ranks: Iterable[int]) -> Roll:
    """Faces of the rules' die, counted from its lowest above 0. On an ordinary die they are these same numbers."""
    die = [*filter(None, rules.maths.die)]
    return tuple(die[min(rank, len(die)) - 1] for rank in ranks)


def sample_turn(rules: Rules) -> JoggingPlay:
    """The first turn in the published rules. Cards, scoresheets and guides all show it."""
    return played_low(rules.start(), faces(rules, (1, 2, 2, 4)))
