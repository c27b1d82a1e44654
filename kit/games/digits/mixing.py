"""The mixed board, for dice that make too few numbers to give each just one square."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from random import Random

from kit.maths.grids import Place, Rows
from kit.maths.making import Maths
from kit.maths.numbers import Number

TRIES = 12  # To move each number away from its like.
ROUND_A_SQUARE = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


@lru_cache(maxsize=16)
def mixed_rows(maths: Maths, size: int, layout: int) -> Rows:
    """A square board on which like numbers seldom touch, so that a roll offers squares in different parts of it.

    Only `random()` is used, since Python promises the same values of it in every version.
    """
    rng, places = Random(str(layout)), list(product(range(size), range(size)))
    counts = _shares(maths.offers, len(places))
    shuffled = sorted((rank for rank, count in enumerate(counts) for _ in range(count)), key=lambda _: rng.random())
    ranks = dict(zip(places, shuffled, strict=True))
    for place in places * TRIES:
        if _touching(ranks, place):
            _swap_if_better(ranks, place, places[int(rng.random() * len(places))])
    return [[maths.numbers[ranks[row, column]] for column in range(size)] for row in range(size)]


def _shares(offers: Mapping[Number, int], squares: int) -> list[int]:
    """How many squares each number has: one, and then as many as its share of the offers comes nearest to."""
    rolls, counts = list(offers.values()), [1] * len(offers)
    for _ in range(squares - len(counts)):
        neediest = max(range(len(counts)), key=lambda rank: rolls[rank] / (counts[rank] + 0.5))
        counts[neediest] += 1
    return counts


def _swap_if_better(ranks: dict[Place, int], one: Place, other: Place) -> None:
    before = _touching(ranks, one) + _touching(ranks, other)
    ranks[one], ranks[other] = ranks[other], ranks[one]
    if _touching(ranks, one) + _touching(ranks, other) >= before:
        ranks[one], ranks[other] = ranks[other], ranks[one]


def _touching(ranks: Mapping[Place, int], place: Place) -> int:
    """How many of the squares round this one have the same number."""
    row, column = place
    return [ranks.get((row + down, column + across)) for down, across in ROUND_A_SQUARE].count(ranks[place])
