from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise, permutations
from random import Random

import pytest

from kit.lessons.partners import Rota, groups_of

SEARCHED_IN_FULL = 8  # Pupils.


def week(pupils, size, levels=None):
    rota, levels = Rota(groups_of(pupils, size), Random(pupils)), levels or [n % 3 + 1 for n in range(pupils)]
    return [rota.next_round(levels) for _ in range(4)], rota.tournament(levels)


def pairs(groups):
    return [frozenset(pair) for group in groups for pair in combinations(group, 2)]


def repeats(rounds):
    return sum(len(set(pairs(one)) & set(pairs(other))) for one, other in combinations(rounds, 2))


def fewest_repeats_in_three_rounds(pupils, sizes):
    seats = [table for table, size in enumerate(sizes) for _ in range(size)]
    everyone = list(combinations(range(pupils), 2))
    ways = list({frozenset((a, b) for a, b in everyone if at[a] == at[b]) for at in set(permutations(seats))})
    return min(len(ways[0] & a) + len(ways[0] & b) + len(a & b) for a, b in combinations_with_replacement(ways, 2))


def can_all_change_partners(sizes):
    """By the Gale-Ryser theorem: each new group takes at most one pupil from each old one."""
    largest_first = sorted(sizes, reverse=True)
    return all(sum(largest_first[:k]) <= sum(min(size, k) for size in sizes) for k in range(1, len(sizes) + 1))


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_everyone_plays_and_partners_repeat_only_where_they_must(size):
    for pupils in range(1, 41):
        days, tournament = week(pupils, size)
        for groups in (*days, *tournament):
            assert sorted(pupil for group in groups for pupil in group) == list(range(pupils))
            assert {len(group) for group in groups[:-1]} <= {size}
            assert min(2, size, pupils) <= len(groups[-1]) <= size + 1
        sizes = [len(group) for group in days[0]]
        if pupils <= SEARCHED_IN_FULL:
            assert repeats(tournament) == fewest_repeats_in_three_rounds(pupils, sizes), pupils
        if can_all_change_partners(sizes):
            assert repeats(tournament) == 0, pupils
            assert all(repeats(both) <= (pupils < 7 * size) * (size > 2) for both in pairwise(days)), pupils


def test_a_class_of_ten_or_more_has_new_partners_all_week():
    for pupils in range(10, 41):
        days, tournament = week(pupils, 2)
        assert repeats([*days, *tournament[:1]]) == 0, pupils


@pytest.mark.parametrize("pupils", [7, 9, 15, 31])
def test_nobody_is_in_the_team_twice_in_a_tournament(pupils):
    teams = [groups_of(pupils, 2).team_in(groups[-1]) for groups in week(pupils, 2)[1]]
    assert list(Counter(pupil for team in teams for pupil in team).values()) == [1] * 6


def test_partners_are_near_each_others_level_and_the_tables_order_hides_it():
    levels = [1] * 8 + [2] * 15 + [3] * 7
    days, _ = week(30, 2, levels)
    for groups in days:
        assert sum(abs(levels[a] - levels[b]) for a, b in groups) <= 3
        assert max(abs(levels[a] - levels[b]) for a, b in groups) == 1
        in_order = [levels[a] for a, _ in groups]
        assert in_order not in (sorted(in_order), sorted(in_order, reverse=True))
