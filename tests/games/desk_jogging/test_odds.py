from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

import kit
from kit.games.desk_jogging import odds, solver
from kit.games.desk_jogging.rules import Rules
from kit.maths.dice import SIX_SIDED
from tests.games.twins import rising_groupings
from tests.samples import FIGURES

groupings = cache(rising_groupings)


@cache
def rolls(dice):
    return Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice))


@cache
def choices(kept, roll):
    return {keep: tuple(sorted(kept + keep)) for n in range(len(roll)) for keep in combinations(roll, n + 1)}


def best_average(worth, one=1):
    """For any dice kept so far, with every way of keeping tried."""

    @cache
    def value(kept):
        if len(kept) == 4:
            return worth(kept)
        left = 4 - len(kept)
        return one * sum(n * max(map(value, choices(kept, roll).values())) for roll, n in rolls(left).items()) / 6**left

    return value


def test_the_independent_figures():
    figures = kit.odds("desk-jogging").figures
    for table in ("score_chance", "reach_within"):
        expected = FIGURES["desk-jogging"][table]
        assert {key: figures[table][key] for key in expected} == pytest.approx(expected, abs=1e-10)
    assert (len(figures["score_chance"]), len(figures["reach_within"])) == (25, 15)
    assert list(kit.odds("desk-jogging", rounds=3).figures["reach_within"]) == ["1", "2", "3"]


@pytest.mark.parametrize("to_beat", [0, 5, 14, 20, 23, 24])
def test_scoring_agrees_with_trying_every_keep(to_beat):
    value = best_average(lambda dice: bool(groupings(dice, to_beat)), Fraction(1))
    assert odds.score_chance(SIX_SIDED, to_beat) == value(())
    for roll in rolls(4):
        worth = {keep: value(kept) for keep, kept in choices((), roll).items()}
        assert {keep: odds.score_chance(SIX_SIDED, to_beat, keep) for keep in worth} == worth


@pytest.mark.parametrize(("after_miss", "target", "rounds"), [("keep", 44, 2), ("keep", 22, 3), ("reset", 22, 3)])
def test_reaching_the_target_agrees_with_plain_recursion(after_miss, target, rounds):
    @cache
    def chance(left, needed, to_beat):
        if needed <= 0 or needed > 24 * left:
            return float(needed <= 0)

        def worth(dice):
            scoring = [chance(left - 1, needed - sum(dice), sum(groups[-1])) for groups in groupings(dice, to_beat)]
            return max(scoring) if scoring else chance(left - 1, needed, to_beat if after_miss == "keep" else 0)

        return best_average(worth)(())

    found = solver.reach_within(Rules(target=target, after_miss=after_miss), rounds)
    assert found == pytest.approx({n: chance(n, target, 0) for n in range(1, rounds + 1)}, abs=1e-12)
