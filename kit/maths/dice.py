"""Dice. The rules take a roll as an input; only callers draw one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from random import Random

Die = tuple[int, ...]
Roll = tuple[int, ...]

SIX_SIDED: Die = (1, 2, 3, 4, 5, 6)
TEN_SIDED: Die = tuple(range(10))
ONE_TO_TEN: Die = tuple(range(1, 11))  # A ten-sided die whose 0 counts as ten.
TENS: Die = tuple(range(0, 100, 10))
# The dice that a school may have, by what templates call them. Any other is a spinner or a pile of cards.
SOLD: Mapping[Die, str] = {
    SIX_SIDED: "ordinary",
    TEN_SIDED: "0-9",
    ONE_TO_TEN: "1-10",
    TENS: "tens",
    **{tuple(range(1, sides + 1)): "many-sided" for sides in (8, 12, 20)},
}


def sort_of(die: Die) -> str:
    return SOLD.get(die, "other")


def throw(dice: Sequence[Die], rng: Random) -> Roll:
    return tuple([die[int(rng.random() * len(die))] for die in dice])


def can_show(dice: Sequence[Die], roll: Roll) -> bool:
    return len(roll) == len(dice) and all(face in die for face, die in zip(roll, dice, strict=True))


@lru_cache(maxsize=32)
def ways(dice: tuple[Die, ...]) -> Mapping[Roll, int]:
    """Every different roll, with how many ways it can fall. Like dice are listed lowest first."""
    if len(set(dice)) != 1:
        return Counter(product(*dice))
    rolls = combinations_with_replacement(sorted(dice[0]), len(dice))
    return {roll: factorial(len(dice)) // prod(map(factorial, map(roll.count, set(roll)))) for roll in rolls}
