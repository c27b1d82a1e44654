"""Who plays with whom: near their own level, and with someone new as far as the class allows.

Pupils are their places in the class list. In a group with one too many, the last two play as a team.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, pairwise, product
from math import comb
from random import Random
from typing import NamedTuple

from kit.teaching.week import TOURNAMENT_ROUNDS

Group = tuple[int, ...]

# What counts against a group. A gap in levels counts as its square.
MET_THIS_WEEK = 20
MET_IN_THE_TOURNAMENT = 400
FEW_PUPILS = 6  # So few pairs can be boxed in by a careless early round.
SWAPS_FOR_EACH = 60
LEAST_SWAPS = 3_000
SEARCHED_IN_FULL = 7  # Pupils. Every tournament for so few can be tried.
FRESH_STARTS = 30


class Groups(NamedTuple):
    pupils: int
    size: int
    full: int  # Groups of that size.
    smaller: int  # Pupils in one smaller group, or 0.
    odd_pupil: bool  # One is left over, and shares a side with a partner.

    @property
    def in_all(self) -> int:
        return self.full + bool(self.smaller)

    def in_order(self) -> list[Group]:
        """Each with the pupils who are next in the list."""
        starts = [n * self.size for n in range(self.in_all)]
        return [tuple(range(start, end)) for start, end in pairwise([*starts, self.pupils])]

    def team_in(self, group: Group) -> Group:
        return group[-2:] if len(group) > self.size else ()


def groups_of(pupils: int, size: int) -> Groups:
    full, left = divmod(pupils, size)
    joins = left == 1 and full > 0
    return Groups(pupils, size, full, 0 if joins else left, joins)


class Rota:
    """Makes one round after another, and remembers who has met."""

    def __init__(self, groups: Groups, rng: Random) -> None:
        self._groups, self._rng = groups, rng
        self._met = Counter[frozenset[int]]()
        self._made_room = Counter[int]()  # By being in the group with the odd pupil.
        self._teamed = Counter[int]()

    def next_round(self, levels: Sequence[int], weight: int = MET_THIS_WEEK) -> list[Group]:
        """Chooses one round's groups. `weight` is what meeting today will count against meeting again."""
        is_few_pairs = self._groups.size == 2 and 2 <= len(levels) <= FEW_PUPILS
        if is_few_pairs:
            groups = min(_round_robin(len(levels)), key=lambda way: sum(self._cost(each, levels) for each in way))
        else:
            groups = self._improved(self._by_level(levels), levels)
        return self._seated(groups, weight)

    def _seated(self, groups: list[Group], weight: int) -> list[Group]:
        """Records who meets, and shuffles the groups so that their order gives no levels away. The odd one is last."""
        self._rng.shuffle(groups)
        groups = sorted(map(self._with_team_last, groups), key=lambda group: len(group) != self._groups.size)
        for group in groups:
            team = self._groups.team_in(group)
            self._met.update(dict.fromkeys(_pairs(group), weight))
            self._made_room.update(dict.fromkeys(group if team else (), weight // 8))
            self._teamed.update(dict.fromkeys(team, weight))
        return groups

    def tournament(self, levels: Sequence[int]) -> list[list[Group]]:
        """Chooses three rounds with the fewest repeats, starting afresh if the first two force a repeat in the last."""
        if len(levels) <= SEARCHED_IN_FULL:
            return self._best_tournament(levels)
        tried: list[list[list[Group]]] = []
        for _ in range(FRESH_STARTS):
            rota = Rota(self._groups, self._rng)
            rota._met = Counter() if tried else self._met.copy()
            tried.append([rota.next_round(levels, MET_IN_THE_TOURNAMENT) for _ in range(TOURNAMENT_ROUNDS)])
            if _repeats(tried[-1][:-1]) or not _repeats(tried[-1]):
                break
        return self._with_fair_teams(min(tried, key=_repeats))

    def _best_tournament(self, levels: Sequence[int]) -> list[list[Group]]:
        first = self.next_round(levels, MET_IN_THE_TOURNAMENT)
        ways = list(_groupings(tuple(range(len(levels))), [len(group) for group in first]))
        self._rng.shuffle(ways)

        def faults(later: Sequence[list[Group]]) -> tuple[int, int]:
            in_odd_groups = {pupil for groups in (first, *later) for pupil in max(groups, key=len)}
            return _repeats([first, *later]), -len(in_odd_groups)

        best = min(combinations_with_replacement(ways, TOURNAMENT_ROUNDS - 1), key=faults)
        return self._with_fair_teams([first, *(self._seated(list(each), MET_IN_THE_TOURNAMENT) for each in best)])

    def _with_fair_teams(self, rounds: list[list[Group]]) -> list[list[Group]]:
        """Reorders the odd groups, so that as many different pupils as possible take a turn in the team."""
        if not self._groups.odd_pupil:
            return rounds
        choices = product(*(combinations(groups[-1], 2) for groups in rounds))
        teams = max(choices, key=lambda teams: len(set().union(*teams)))
        return [
            [*groups[:-1], (*(each for each in groups[-1] if each not in team), *team)]
            for groups, team in zip(rounds, teams, strict=True)
        ]

    def _with_team_last(self, group: Group) -> Group:
        """Orders a group so that its team, the last two, are those who have been in a team least often."""
        return tuple(sorted(group, key=lambda each: (-self._teamed[each] if self._groups.team_in(group) else 0, each)))

    def _cost(self, group: Group, levels: Sequence[int]) -> int:
        pairs = sum([self._met[pair] for pair in _pairs(group)]) + _gaps(group, levels)
        return pairs + (sum(self._made_room[each] for each in group) if len(group) > self._groups.size else 0)

    def _by_level(self, levels: Sequence[int]) -> list[Group]:
        pupils = sorted(range(len(levels)), key=lambda each: (levels[each], self._rng.random()))
        size = self._groups.size
        starts = range(0, self._groups.in_all * size, size)
        return [tuple(pupils[start : None if start == starts[-1] else start + size]) for start in starts]

    def _improved(self, groups: list[Group], levels: Sequence[int]) -> list[Group]:
        """Starts from groups in order of level. Tries swapping two pupils, and keeps each swap that is no worse."""
        rng, costs = self._rng, [self._cost(group, levels) for group in groups]
        # If they are all of one size, no others have smaller gaps in level.
        total, are_even = sum(costs), len(set(map(len, groups))) == 1
        least = sum(_gaps(group, levels) for group in groups) if are_even else 0
        for _ in range(max(LEAST_SWAPS, SWAPS_FOR_EACH * len(levels))):
            if total == least:
                break
            one, other = rng.randrange(len(groups)), rng.randrange(len(groups))
            if one == other or not (costs[one] or costs[other]):
                continue
            first, second = list(groups[one]), list(groups[other])
            a, b = rng.randrange(len(first)), rng.randrange(len(second))
            first[a], second[b] = second[b], first[a]
            new = self._cost(tuple(first), levels), self._cost(tuple(second), levels)
            if (gain := costs[one] + costs[other] - sum(new)) >= 0:
                groups[one], groups[other], total = tuple(first), tuple(second), total - gain
                costs[one], costs[other] = new
        return groups


def _gaps(group: Group, levels: Sequence[int]) -> int:
    return sum([(levels[a] - levels[b]) ** 2 for a, b in combinations(group, 2)])


def _pairs(group: Group) -> Iterator[frozenset[int]]:
    return map(frozenset, combinations(group, 2))


def _repeats(rounds: Sequence[Sequence[Group]]) -> int:
    """Counts the repeated meetings. A pair's third meeting repeats both of the others."""
    meetings = Counter(pair for groups in rounds for group in groups for pair in _pairs(group))
    return sum(comb(times, 2) for times in meetings.values())


def _groupings(pupils: Group, sizes: list[int]) -> Iterator[list[Group]]:
    """Every way to put them in groups of these sizes."""
    if not sizes:
        yield []
    for size in sorted(set(sizes)):
        others = sizes.copy()
        others.remove(size)
        for partners in combinations(pupils[1:], size - 1):
            left = tuple(each for each in pupils[1:] if each not in partners)
            yield from ([(pupils[0], *partners), *rest] for rest in _groupings(left, others))


def _round_robin(pupils: int) -> Iterator[list[Group]]:
    """Rounds in which no pair comes twice. Whoever would sit out may join any of the pairs."""
    circle = pupils - 1 if pupils % 2 == 0 else pupils
    for still in range(circle):
        pairs: list[Group] = [((still - step) % circle, (still + step) % circle) for step in range(1, circle // 2 + 1)]
        if circle < pupils:
            yield [*pairs, (still, circle)]
        else:
            yield from ([(*pair, still) if pair is joined else pair for pair in pairs] for joined in pairs)
