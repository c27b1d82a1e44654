"""Sharing dice into groups whose sums go up: 1, 2, 2 and 4 can be 1 + 2 and then 2 + 4."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations, pairwise, product
from math import prod
from random import Random

from kit.maths.dice import SIX_SIDED, Die, Roll, throw, ways

Hand = tuple[int, ...]  # Dice, lowest first.
Groups = tuple[Hand, ...]  # Lowest sum first.

DICE = 4
MOST_SPLITS = 3  # Of those, into two pairs.
HANDS_KEPT = 2**16
MOST_ROLLS = len(SIX_SIDED) ** DICE  # Dice that fall in more ways are sampled.
SAMPLE = 400


@lru_cache(maxsize=4096)
def hand(*dice: int) -> Hand:
    return tuple(sorted(dice))


@lru_cache(maxsize=HANDS_KEPT)
def some_of(roll: Roll) -> tuple[Hand, ...]:
    """The different ways to take at least one die. The last is to take them all."""
    if roll != (dice := hand(*roll)):
        return some_of(dice)
    return tuple(dict.fromkeys(taken for n in range(1, len(dice) + 1) for taken in combinations(dice, n)))


def without(dice: Roll, taken: Hand) -> Hand:
    left = list(dice)
    for die in taken:
        left.remove(die)
    return hand(*left)


@lru_cache(maxsize=HANDS_KEPT)
def groupings(dice: Hand, above: int = 0) -> tuple[Groups, ...]:
    """Every way to group the dice so that the sums go up from above this number. The lowest last group is first."""
    if above:
        return tuple([groups for groups in groupings(dice, 0) if sum(groups[0]) > above])
    *firsts, whole = some_of(dice)
    if not sum(whole):
        return ()
    # Zeros do not beat 0, so they are never a group by themselves.
    several = [(first, *rest) for first in filter(sum, firsts) for rest in groupings(without(dice, first), sum(first))]
    return tuple(sorted([(whole,), *several], key=lambda groups: (last_sum(groups), len(groups), groups)))


def sums(groups: Groups) -> list[int]:
    return [*map(sum, groups)]


def last_sum(groups: Groups) -> int:
    return sum(groups[-1])


def different_sums(ways: Iterable[Groups]) -> list[list[int]]:
    """The sums of each way, less any that an earlier way has."""
    return [list(each) for each in dict.fromkeys(tuple(sums(groups)) for groups in ways)]


def dice_of(groups: Groups) -> Roll:
    return tuple(die for group in groups for die in group)


def cut(roll: Roll, cuts: tuple[int, ...]) -> Groups:
    """The dice grouped as they lie, with a new group at each of these places. The sums may not go up."""
    return tuple(hand(*roll[start:stop]) for start, stop in pairwise([0, *cuts, len(roll)]))


@lru_cache(maxsize=16)
def every_roll_cut(dice: tuple[Die, ...], cuts: tuple[int, ...]) -> list[Groups]:
    """What `cut` gives for each way that the dice can fall, or for a sample of very many."""
    if sample := _sample(dice):
        return [cut(roll, cuts) for roll in sample]
    spans = pairwise([0, *cuts, len(dice)])
    return list(product(*([hand(*faces) for faces in product(*dice[start:stop])] for start, stop in spans)))


@lru_cache(maxsize=16)
def likely_hands(dice: tuple[Die, ...]) -> Mapping[Hand, int]:
    """Each hand, with how often it falls: exactly, or in a sample of very many rolls."""
    return Counter(hand(*roll) for roll in sample) if (sample := _sample(dice)) else ways(dice)


@lru_cache(maxsize=16)
def _sample(dice: tuple[Die, ...]) -> list[Roll]:
    """Always the same rolls, with the highest among them; or none, where every roll can be tried."""
    if prod(map(len, dice)) <= MOST_ROLLS:
        return []
    rng = Random(0)
    return [tuple(map(max, dice)), *(throw(dice, rng) for _ in range(SAMPLE))]
