"""A lone player's best chance of reaching the target in time, worked back from the last round."""

from functools import cache
from itertools import combinations_with_replacement
from typing import Any

from kit.games.desk_jogging.odds import NUMBERS_TO_BEAT
from kit.games.desk_jogging.rules import DICE, Rules
from kit.maths.dice import SIX_SIDED, Roll, ways
from kit.maths.groups import Hand, groupings, hand, last_sum, some_of
from kit.progress import track


def reach_within(rules: Rules, rounds: int) -> dict[int, float]:
    """A lone player's best chance of reaching the target within each number of rounds, each played for on its own."""
    import numpy as np

    # chances[to_beat, points still needed], with so many rounds left.
    chances = np.zeros((len(NUMBERS_TO_BEAT), rules.target + 1))
    chances[:, 0] = 1
    found = {}
    for rounds_left in track(range(1, rounds + 1), "Solving"):
        chances = _before_the_turn(rules, chances)
        found[rounds_left] = min(1.0, float(chances[0, rules.target]))
    return found


def _before_the_turn(rules: Rules, after: Any) -> Any:
    import numpy as np

    value = {dice: _with_all_kept(rules, dice, after) for dice in _hands(DICE)}
    for size in reversed(range(DICE)):
        rolls = ways((SIX_SIDED,) * (DICE - size))
        for kept in _hands(size):
            total = np.zeros_like(after)
            for roll, count in rolls.items():
                first, *others = _hands_after(kept, roll)
                best = value[first].copy()
                for dice in others:
                    np.maximum(best, value[dice], out=best)
                total += best * count
            value[kept] = total / 6 ** (DICE - size)
    return value[()]


def _with_all_kept(rules: Rules, dice: Hand, after: Any) -> Any:
    import numpy as np

    scored = after[:, np.maximum(np.arange(rules.target + 1) - sum(dice), 0)]
    value = after.copy() if rules.after_miss == "keep" else np.tile(after[0], (len(NUMBERS_TO_BEAT), 1))
    value[: sum(dice)] = 0
    for first, last in _first_and_last_sums(dice):
        np.maximum(value[:first], scored[last], out=value[:first])
    return value


@cache
def _first_and_last_sums(dice: Hand) -> set[tuple[int, int]]:
    return {(sum(groups[0]), last_sum(groups)) for groups in groupings(dice, 0)}


@cache
def _hands_after(kept: Hand, roll: Roll) -> list[Hand]:
    return [hand(*kept, *keep) for keep in some_of(roll)]


def _hands(size: int) -> list[Hand]:
    return list(combinations_with_replacement(SIX_SIDED, size))
