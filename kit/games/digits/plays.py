"""Rolls and plays that take given squares, for examples and problems."""

from collections.abc import Sequence
from random import Random

from kit.engine.rules import Play
from kit.games.digits.rules import DigitsPlay, Rules, State
from kit.maths.grids import Square


def take(state: State, square: Square) -> DigitsPlay:
    """The play that takes a square with the first roll that makes its number, lowest die first."""
    maths = state.rules.maths
    return Play.of(state, maths.in_order(maths.ways_to_make(square.number)[0].dice), square)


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
