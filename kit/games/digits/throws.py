"""The roll that makes a number, for examples and problems."""

from functools import lru_cache
from random import Random

from kit.engine.dice import Roll
from kit.games.digits.odds import rolls_offering
from kit.games.digits.rules import Rules

SPECIAL = 100  # It rests on a special rule, so no problem or invented example does.


@lru_cache(maxsize=512)
def roll_for(rules: Rules, number: int) -> Roll:
    (roll,) = rolls_offering(rules, [number])
    return roll


def thrown(rules: Rules, number: int, rng: Random) -> Roll:
    """With either die first. A tens die keeps its place."""
    roll = roll_for(rules, number)
    return roll[::-1] if rules.dice != "tens-ones" and rng.random() < 0.5 else roll
