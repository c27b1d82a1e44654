"""The roll that makes a number, for examples and problems."""

from random import Random

from kit.games.digits.rules import Rules
from kit.maths.dice import Roll

SPECIAL = 100  # It rests on a special rule, so no problem or invented example does.


def as_read(rules: Rules, number: int) -> Roll:
    """With its tens first."""
    tens, ones = divmod(number % SPECIAL, 10)
    return (tens if rules.has_choice else 10 * tens), ones


def roll_for(rules: Rules, number: int) -> Roll:
    """As the odds list it: like dice lowest first."""
    roll = as_read(rules, number)
    return roll[::-1] if rules.has_choice and roll[0] > roll[1] else roll


def thrown(rules: Rules, number: int, rng: Random) -> Roll:
    """With either die first. A tens die keeps its place."""
    roll = roll_for(rules, number)
    return roll[::-1] if rules.has_choice and rng.random() < 0.5 else roll
