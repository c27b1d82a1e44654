"""Rolls and plays that take given squares, for examples and problems."""

from collections.abc import Sequence
from itertools import product
from random import Random

from kit.engine.rules import Play
from kit.games.digits.rules import DigitsPlay, Rules, State
from kit.maths.dice import Roll
from kit.maths.grids import Square

SAMPLE_AT = 47  # Per cent of the way through all the rolls: 4 and 7 on the usual dice.


def sample_roll(rules: Rules) -> Roll:
    """The roll that the rules and the scoresheet show."""
    rolls = [roll for roll in product(*rules.maths.dice) if rules.offered(roll)]
    return rolls[len(rolls) * SAMPLE_AT // 100]


def take(state: State, square: Square) -> DigitsPlay:
    """The play that takes a square with the lowest roll that offers it."""
    return Play.of(state, state.rules.maths.rolls_for(square.number)[0], square)


def taking(rules: Rules, mine: Sequence[Square], theirs: Sequence[Square]) -> list[DigitsPlay]:
    """A game in which the players take these in turn. It stops short if one of them wins."""
    state, plays = rules.start(), list[DigitsPlay]()
    for turn in range(len(mine) + len(theirs)):
        plays.append(take(state, (mine, theirs)[turn % 2][turn // 2]))
        state = plays[-1].after
        if state.winners:
            break
    return plays


def line_within(rules: Rules, square: Square, shown: Sequence[Square], rng: Random) -> list[Square]:
    """Some of the squares shown that would win with this one, or none."""
    others = frozenset(shown) - rules.special - {square}
    parts = [part for track in rules.tracks_through[square] if len(part := track & others) >= rules.length - 1]
    return rng.sample(sorted(rng.choice(parts)), rules.length - 1) if parts else []
