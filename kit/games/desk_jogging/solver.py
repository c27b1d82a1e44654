"""Best play, worked backwards: from the end of a turn to its start, and from a game's last round to its first."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import combinations_with_replacement
from typing import Any, TypeVar

from kit.engine.odds import TooSlow
from kit.games.desk_jogging.rules import Rules
from kit.maths.dice import Die, ways
from kit.maths.groups import DICE, Hand, groupings, hand, last_sum, some_of
from kit.messages import Message
from kit.progress import track

Worth = TypeVar("Worth")

MOST_WORK = 2 * 10**9  # Rolls of four dice, by positions, by rounds. This many take about five seconds.


def solve_turn(
    die: Die,
    at_the_end: Mapping[Hand, Worth],
    best: Callable[[list[Worth]], Worth],
    average: Callable[[list[tuple[Worth, int]]], Worth],
) -> dict[Hand, Worth]:
    """What each hand of kept dice is worth, to a player who keeps what is best after every roll.

    `at_the_end` has each hand of four. `average` is given each roll's best worth, with the ways that it can fall.
    """
    worths = dict(at_the_end)
    for size in reversed(range(DICE)):
        for kept in hands(die, size):
            rolls = _next_hands(die, kept)
            worths[kept] = average([(best([worths[dice] for dice in offered]), count) for offered, count in rolls])
    return worths


@lru_cache(maxsize=32)
def hands(die: Die, size: int = DICE) -> Sequence[Hand]:
    """Every different hand of so many dice."""
    return list(combinations_with_replacement(sorted(die), size))


@lru_cache(maxsize=4096)
def _next_hands(die: Die, kept: Hand) -> Sequence[tuple[list[Hand], int]]:
    """For each roll of the other dice: the hands that it offers, and the ways that it can fall."""
    rolls = ways((die,) * (DICE - len(kept)))
    return [([hand(*kept, *keep) for keep in some_of(roll)], count) for roll, count in rolls.items()]


def reach_within(rules: Rules, rounds: int) -> dict[int, float]:
    """A lone player's best chance of reaching the target within each number of rounds, each played for on its own."""
    die = rules.maths.die
    if len(die) ** DICE * (rules.highest_sum * rules.finish + 1000) * rounds > MOST_WORK:
        raise TooSlow(Message("desk_jogging.too_many_positions"))
    import numpy as np

    # chances[number to beat, points still needed], with so many rounds left.
    chances = np.zeros((rules.highest_sum + 1, rules.finish + 1))
    chances[:, 0] = 1
    found = {}
    for rounds_left in track(range(1, rounds + 1), "desk_jogging.solving"):
        chances = _a_round_earlier(rules, chances)
        found[rounds_left] = min(1.0, float(chances[0, rules.finish]))
    return found


def _a_round_earlier(rules: Rules, later: Any) -> Any:
    import numpy as np

    missed = later[[rules.after_a_miss(to_beat) for to_beat in range(len(later))]]

    def at_the_end(dice: Hand) -> Any:
        scored, chances = later[:, np.maximum(np.arange(rules.finish + 1) - sum(dice), 0)], missed.copy()
        chances[: sum(dice)] = 0  # Dice that can score must.
        for first, last in _first_and_last_sums(dice):
            np.maximum(chances[:first], scored[last], out=chances[:first])
        return chances

    def average(rolls: list[tuple[Any, int]]) -> Any:
        return sum(chances * count for chances, count in rolls) / sum(count for _, count in rolls)

    ends = {dice: at_the_end(dice) for dice in hands(rules.maths.die)}
    return solve_turn(rules.maths.die, ends, lambda keeps: reduce(np.maximum, keeps), average)[()]


@lru_cache(maxsize=4096)
def _first_and_last_sums(dice: Hand) -> set[tuple[int, int]]:
    return {(sum(groups[0]), last_sum(groups)) for groups in groupings(dice, 0)}
