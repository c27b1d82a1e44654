"""What the rolls of a formula are like, and a few that stand for them all."""

from functools import lru_cache
from itertools import combinations_with_replacement, product
from random import Random

from kit.games.race.rules import splitter
from kit.maths.dice import Roll, throw, ways
from kit.maths.making import Maths
from kit.maths.numbers import Number

FEW_WAYS = 6**4  # Dice that fall in no more ways are all looked at.


@lru_cache(maxsize=8)
def has_misses(maths: Maths) -> bool:
    """Whether some dice, put into the formula, give what is no column's number."""
    return any(len(maths.as_they_lie(dice)) < len(maths.formula.recipes) for dice in product(*maths.dice))


@lru_cache(maxsize=8)
def has_a_choice(maths: Maths) -> bool:
    """Whether the same dice can make several numbers, by their order or by the choice of a recipe."""
    return any(len(maths.workings(dice)) > 1 for dice in ways(maths.dice))


@lru_cache(maxsize=8)
def making_nothing(maths: Maths) -> Roll | None:
    """A roll that has no split, if there is one. Dice that differ come first."""
    for group in sorted(ways(maths.dice), key=lambda dice: -len(set(dice))):
        if not splitter(maths)(group * 2):
            return group * 2
    return None


def roll_making(maths: Maths, first: Number, second: Number, rng: Random) -> Roll:
    """Any roll that splits into these two numbers."""
    dice = [face for number in (first, second) for face in rng.choice(maths.ways_to_make(number)).dice]
    return tuple(rng.sample(dice, len(dice)))


def roll_with_a_split(maths: Maths, rng: Random) -> Roll:
    """A throw of the dice; or, if that makes nothing, a roll that does."""
    roll = throw(maths.dice * 2, rng)
    if splitter(maths)(roll):
        return roll
    return roll_making(maths, rng.choice(maths.numbers), rng.choice(maths.numbers), rng)


@lru_cache(maxsize=8)
def telling_rolls(maths: Maths) -> list[Roll]:
    """Every different roll, lowest first. Of dice with many faces, just one for each split, and the likeliest busts."""
    dice, rng = maths.dice * 2, Random(0)
    if len(maths.die) ** len(dice) <= FEW_WAYS:
        return list(ways(dice))
    rolls = [roll_making(maths, *split, rng) for split in combinations_with_replacement(maths.numbers, 2)]
    rolls += [(face,) * len(dice) for face in maths.die]
    return sorted({tuple(sorted(roll)) for roll in (*rolls, making_nothing(maths)) if roll})
