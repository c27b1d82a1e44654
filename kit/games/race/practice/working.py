"""What Race's problems share: their right plays, and the working for a split."""

from collections.abc import Iterator

from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.race.rules import DICE, Move, Pair, Pairs, Rules, State, Sums, sums_of
from kit.games.race.types import RaceDeal, RacePlay
from kit.maths.dice import Roll, throw

ROLLS_TO_TRY = 12


def played(state: State, roll: Roll, sums: Sums, stop: bool = False) -> RacePlay:
    return Play.of(state, roll, Move(sums, bool(sums) and (stop or state.rules.one_roll)))


def every_play(state: State, roll: Roll) -> list[RacePlay]:
    """Those that roll again, or else the bust."""
    return [played(state, roll, sums) for sums in state.options(roll) or [()]]


def first_play(rules: Rules, pairs: Pairs) -> RacePlay:
    return played(rules.start(), (*pairs[0], *pairs[1]), tuple(sorted(map(sum, pairs))))


def opening_with(rules: Rules, pair: Pair) -> RacePlay:
    """A first play with this pair in it. Any two different sums can start a game."""
    return first_play(rules, (pair, (1, 2) if sum(pair) != 3 else (1, 1)))


def by_partner(roll: Roll) -> list[Pairs]:
    """The different splits, as the first die takes each partner in turn."""
    a, b, c, d = roll
    different: dict[frozenset[int], Pairs] = {}
    for pairs in (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))):
        different.setdefault(frozenset(map(sum, pairs)), pairs)
    return list(different.values())


def sums_by_partner(roll: Roll) -> list[list[int]]:
    return [sums_of(pairs) for pairs in by_partner(roll)]


def opens(rules: Rules, pairs: Pairs) -> bool:
    """Whether a game can start with this split."""
    return not rules.start().split_obstacle(*sums_of(pairs))


def split_facts(pairs: Pairs) -> Facts:
    return {"pairs": pairs, "sums": sums_of(pairs)}


def worked(deal: RaceDeal, pairs: Pairs) -> Facts:
    facts = split_facts(pairs)
    return facts | {"working": deal.say("practice.working", **facts)}


def shuffled(deal: RaceDeal, pair: Pair) -> Pair:
    return pair if deal.rng.random() < 0.5 else (pair[1], pair[0])


def in_any_order(deal: RaceDeal, dice: Roll) -> Roll:
    return tuple(deal.rng.sample(dice, len(dice)))


def rolls_to_try(deal: RaceDeal) -> Iterator[Roll]:
    """Several on one position, so that the position alone does not tell the answer."""
    return (throw(DICE, deal.rng) for _ in range(ROLLS_TO_TRY))


def additions(*pairs: Pair) -> set[Pair]:
    """To a child who counts on, 2 + 5 and 5 + 2 are the same one."""
    return {(min(pair), max(pair)) for pair in pairs}
