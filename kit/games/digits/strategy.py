"""The simulated player of Digits."""

from random import Random

from kit.engine.dice import Roll
from kit.games.digits.rules import Move, State

NAME = "line builder"
DESCRIPTION = "wins if it can, blocks if it must, and else takes the square that adds most to a line of its own"
PACE = 15
SIZES = None


def choose(state: State, roll: Roll, rng: Random) -> Move:
    options = state.options(roll)
    if len(options) < 2:
        return options[0] if options else None
    rules, mine, theirs = state.rules, state.held[state.player], state.held[1 - state.player]

    def appeal(number: int) -> tuple[bool, bool, int, float]:
        tracks = rules.tracks_through[number]
        longest = max([len(track & mine) for track in tracks if len(track - theirs) >= rules.length], default=0)
        return longest + 1 >= rules.length, bool(rules.line_through(number, theirs)), longest, rng.random()

    return max(options, key=appeal)
