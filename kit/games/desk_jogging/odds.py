"""Exact chances within one turn of Desk-Jogging, and the play that gets them."""

from fractions import Fraction
from functools import cache

from kit.games.desk_jogging.rules import DICE, HIGHEST_SUM, State
from kit.maths.dice import SIX_SIDED, Roll, ways
from kit.maths.groups import Hand, hand, some_of

NUMBERS_TO_BEAT = range(HIGHEST_SUM + 1)
CERTAIN: int = 6 ** (4 + 3 + 2 + 1)  # A turn throws at most ten dice, so each chance is a whole number out of this.


def score_chance(to_beat: int, kept: Hand = ()) -> Fraction:
    """The best chance of scoring this turn. One group is allowed, so only the total matters."""
    return Fraction(_chance_above(to_beat - sum(kept), DICE - len(kept)), CERTAIN)


def win_chance(state: State, kept: Hand) -> Fraction:
    """The best chance of reaching the target this turn. The dice must score, and score enough."""
    short = state.rules.target - state.scores[state.player]
    return score_chance(max(state.to_beat, short - 1), kept)


def best_keeps(state: State, roll: Roll) -> list[Hand]:
    """Those with the best chance of scoring this turn, or none if there is no chance."""
    chances = {keep: score_chance(state.to_beat, hand(*state.kept, *keep)) for keep in some_of(roll)}
    return [keep for keep, each in chances.items() if each and each == max(chances.values())]


@cache
def _chance_above(total: int, dice: int) -> int:
    """Out of CERTAIN."""
    if total < dice:
        return CERTAIN
    if total >= 6 * dice:
        return 0
    rolls, chance = ways((SIX_SIDED,) * dice), 0
    for roll, count in rolls.items():
        # Of all the ways to keep n dice, the n highest are best.
        chance += count * max([_chance_above(total - sum(roll[left:]), left) for left in range(dice)])
    return chance // sum(rolls.values())
