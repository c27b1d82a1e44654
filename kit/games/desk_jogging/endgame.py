"""Which dice to keep when the end of the game is in sight. docs/maths.md says what is counted as best."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter

from kit.games.desk_jogging.odds import ways_a_turn_can_fall
from kit.games.desk_jogging.rules import Rules, State
from kit.games.desk_jogging.solver import hands, solve_turn
from kit.maths.dice import Roll
from kit.maths.groups import Hand, groupings, hand, last_sum, some_of

Shares = tuple[int, ...]  # Each player's share of the win, out of `_whole`. Whole numbers keep ties exact.
ENOUGH_TURNS = 30  # More bring no further target within reach.


def chances_of_winning(state: State, roll: Roll) -> dict[Hand, Fraction]:
    """On a player's last turn, for each keep. Those still to play do their best too, and a shared win is split."""
    return _by_keep(state, roll, _last_turn(state._replace(kept=())))


def chances_of_staying_in(state: State, roll: Roll) -> dict[Hand, Fraction]:
    """For each keep, the best chance that this turn leaves the player any way to win."""
    rules, player = state.rules, state.player
    others = [score for n, score in enumerate(state.scores) if n != player]
    needed = max(others, default=rules.finish) - state.scores[player]
    later = min(rules.rounds - state.round, ENOUGH_TURNS) if rules.rounds else ENOUGH_TURNS

    def at_the_end(dice: Hand) -> Shares:
        points, to_beat = _result(rules, dice, state.to_beat)
        return (_whole(rules) * (points + _most_points(rules, to_beat, later) >= needed),) * rules.players

    return _by_keep(state, roll, _solved(state, at_the_end))


def _whole(rules: Rules) -> int:
    """A number that divides exactly after every player's turn, and then among up to four winners."""
    return 12 * int(ways_a_turn_can_fall(rules.maths.die) ** rules.players)


def _by_keep(state: State, roll: Roll, shares: dict[Hand, Shares]) -> dict[Hand, Fraction]:
    whole = _whole(state.rules)
    return {keep: Fraction(shares[hand(*state.kept, *keep)][state.player], whole) for keep in some_of(roll)}


@lru_cache(maxsize=1024)
def _before_the_last_turn(state: State) -> Shares:
    return _last_turn(state)[()]


def _last_turn(state: State) -> dict[Hand, Shares]:
    whole = _whole(state.rules)

    def at_the_end(dice: Hand) -> Shares:
        after = state.after(dice, state.lowest_move(dice))
        if not after.ending:
            return _before_the_last_turn(_bare(after))
        winners = after.winners
        return tuple([whole // len(winners) if n in winners else 0 for n in range(state.rules.players)])

    return _solved(state, at_the_end)


def _bare(state: State) -> State:
    """The start of a last turn, without what can no longer matter, so that like positions are solved once."""
    done, top = state.player, max(state.scores)
    scores = tuple([0 if n < done and score < top else score for n, score in enumerate(state.scores)])
    return state._replace(scores=scores, numbers_to_beat=(0,) * done + state.numbers_to_beat[done:])


def _solved(state: State, at_the_end: Callable[[Hand], Shares]) -> dict[Hand, Shares]:
    die, own = state.rules.maths.die, itemgetter(state.player)
    ends = {dice: at_the_end(dice) for dice in hands(die)}
    if len(set(ends.values())) == 1:  # No choice matters, as is usual.
        return defaultdict(lambda: max(ends.values()))
    return solve_turn(die, ends, lambda keeps: max(keeps, key=own), _average)


def _average(rolls: list[tuple[Shares, int]]) -> Shares:
    counts = defaultdict[Shares, int](int)
    for shares, count in rolls:
        counts[shares] += count
    weighted = ([share * count for share in shares] for shares, count in counts.items())
    return tuple([sum(parts) // sum(counts.values()) for parts in zip(*weighted, strict=True)])


@lru_cache(maxsize=4096)
def _most_points(rules: Rules, to_beat: int, turns: int) -> int:
    """The most that the luckiest dice score in so many turns."""
    if not turns:
        return 0
    return max([points + _most_points(rules, left, turns - 1) for points, left in _results(rules, to_beat)])


@lru_cache(maxsize=1024)
def _results(rules: Rules, to_beat: int) -> set[tuple[int, int]]:
    return {_result(rules, dice, to_beat) for dice in hands(rules.maths.die)}


def _result(rules: Rules, dice: Hand, to_beat: int) -> tuple[int, int]:
    """The points that four dice score, and the lowest number to beat that they leave."""
    legal = groupings(dice, to_beat)
    return (sum(dice), last_sum(legal[0])) if legal else (0, rules.after_a_miss(to_beat))
