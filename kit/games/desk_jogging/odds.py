"""Exact chances within one turn of Desk-Jogging, and the play that gets them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from operator import mul

from kit.games.desk_jogging.rules import Rules, State
from kit.maths.dice import Die, Roll, ways
from kit.maths.groups import DICE, Hand, hand, some_of


def ways_a_turn_can_fall(die: Die) -> int:
    """A turn throws at most 4 + 3 + 2 + 1 dice, so each chance in it is a whole number out of this."""
    return int(len(die) ** sum(range(DICE + 1)))


def score_chance(die: Die, to_beat: int, kept: Hand = ()) -> Fraction:
    """The best chance of scoring this turn. One group is allowed, so only the total matters."""
    above, total = _ways_above(die, DICE - len(kept)), to_beat - sum(kept)
    return Fraction(1) if total < 0 else Fraction(above[min(total, len(above) - 1)], ways_a_turn_can_fall(die))


def score_chances(rules: Rules) -> dict[int, float]:
    """The best chance of scoring in a whole turn, for every number to beat."""
    return {to_beat: float(score_chance(rules.maths.die, to_beat)) for to_beat in range(rules.highest_sum + 1)}


def win_chance(state: State, kept: Hand) -> Fraction:
    """The best chance of reaching the target this turn. The dice must score, and score enough."""
    short = state.rules.finish - state.scores[state.player]
    return score_chance(state.rules.maths.die, max(state.to_beat, short - 1), kept)


def best_keeps(state: State, roll: Roll) -> list[Hand]:
    """The keeps with the best chance of scoring this turn, or none if there is no chance."""
    die = state.rules.maths.die
    chances = {keep: score_chance(die, state.to_beat, hand(*state.kept, *keep)) for keep in some_of(roll)}
    return [keep for keep, each in chances.items() if each and each == max(chances.values())]


@lru_cache(maxsize=40)
def _ways_above(die: Die, dice: int) -> Sequence[int]:
    """For each total from 0: in how many of the ways that a turn can fall so many dice, kept at their best, beat it."""
    totals = DICE * max(die) + 1
    if not dice:
        return [0] * totals

    @cache
    def after_keeping(kept: int, left: int) -> Sequence[int]:
        return [*[ways_a_turn_can_fall(die)] * kept, *_ways_above(die, left)][:totals]

    rolls = ways((die,) * dice)
    # Of all the ways to keep n dice, the n highest are best.
    offers = (zip(*(after_keeping(sum(roll[left:]), left) for left in range(dice)), strict=True) for roll in rolls)
    by_total = zip(*(map(max, each) for each in offers), strict=True)
    return [sum(map(mul, rolls.values(), best)) // len(die) ** dice for best in by_total]
