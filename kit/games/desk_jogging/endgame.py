"""Which dice to keep when the end of the game is in sight. docs/maths.md says what is counted as best."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from kit.games.desk_jogging.odds import CERTAIN
from kit.games.desk_jogging.rules import DICE, Move, State
from kit.maths.dice import SIX_SIDED, Roll, ways
from kit.maths.groups import Hand, groupings, hand, last_sum, some_of

Worth = tuple[int, ...]  # To each player, out of WHOLE.
WHOLE = 12 * CERTAIN**4  # It can be shared by up to four winners, after up to four turns.
ENOUGH_TURNS = 30  # More bring no further target within reach.


def is_last_turn(state: State) -> bool:
    return state.turns // state.rules.players == state.rules.rounds - 1


def chances_of_winning(state: State, roll: Roll) -> dict[Hand, Fraction]:
    """On a player's last turn, for each keep. Those still to play do their best too, and a shared win is split."""
    return _by_keep(state, roll, _last_turn(state._replace(kept=())))


def chances_of_staying_in(state: State, roll: Roll) -> dict[Hand, Fraction]:
    """For each keep, the best chance that this turn leaves the player any way to win."""
    rules, player = state.rules, state.player
    others = [score for n, score in enumerate(state.scores) if n != player]
    needed = max(others, default=rules.target) - state.scores[player]
    later = min(rules.rounds - state.turns // rules.players - 1, ENOUGH_TURNS) if rules.rounds else ENOUGH_TURNS

    def worth(dice: Hand) -> Worth:
        points, to_beat = _result(dice, state.to_beat, rules.after_miss)
        return (WHOLE * (points + _most_points(to_beat, later, rules.after_miss) >= needed),) * rules.players

    return _by_keep(state, roll, _solved(player, worth))


def _by_keep(state: State, roll: Roll, worths: dict[Hand, Worth]) -> dict[Hand, Fraction]:
    return {keep: Fraction(worths[hand(*state.kept, *keep)][state.player], WHOLE) for keep in some_of(roll)}


@lru_cache(maxsize=1024)
def _before_the_last_turn(state: State) -> Worth:
    return _last_turn(state)[()]


def _last_turn(state: State) -> dict[Hand, Worth]:
    def worth(dice: Hand) -> Worth:
        legal = groupings(dice, state.to_beat)
        after = state.after(dice, Move(dice, legal[0] if legal else ()))
        if not after.ending:
            return _before_the_last_turn(_bare(after))
        return tuple([WHOLE // len(after.winners) if n in after.winners else 0 for n in range(state.rules.players)])

    return _solved(state.player, worth)


def _bare(state: State) -> State:
    """The start of a last turn, without what can no longer matter, so that like positions are solved once."""
    done, top = state.player, max(state.scores)
    scores = tuple([0 if n < done and score < top else score for n, score in enumerate(state.scores)])
    return state._replace(scores=scores, numbers_to_beat=(0,) * done + state.numbers_to_beat[done:])


def _solved(player: int, worth: Callable[[Hand], Worth]) -> dict[Hand, Worth]:
    """What each hand of kept dice is worth, given that of all four, if the player keeps what is best for her."""
    worths = {dice: worth(dice) for dice in _hands(DICE)}
    if len(set(worths.values())) == 1:
        return dict.fromkeys((kept for size in range(DICE + 1) for kept in _hands(size)), worths[_hands(DICE)[0]])
    own = {dice: each[player] for dice, each in worths.items()}
    for size in reversed(range(DICE)):
        for kept in _hands(size):
            counts = Counter[Worth]()
            for hands, count in _next_hands(kept):
                counts[worths[max(hands, key=own.__getitem__)]] += count
            totals = zip(*([part * count for part in each] for each, count in counts.items()), strict=True)
            worths[kept] = tuple([sum(parts) // counts.total() for parts in totals])
            own[kept] = worths[kept][player]
    return worths


@cache
def _next_hands(kept: Hand) -> list[tuple[list[Hand], int]]:
    """For each roll of the other dice: the hands that it offers, and the ways that it can fall."""
    rolls = ways((SIX_SIDED,) * (DICE - len(kept)))
    return [([hand(*kept, *keep) for keep in some_of(roll)], count) for roll, count in rolls.items()]


@cache
def _hands(size: int) -> list[Hand]:
    return list(combinations_with_replacement(SIX_SIDED, size))


@cache
def _most_points(to_beat: int, turns: int, after_miss: str) -> int:
    """With the luckiest dice."""
    if not turns:
        return 0
    return max([points + _most_points(left, turns - 1, after_miss) for points, left in _results(to_beat, after_miss)])


@cache
def _results(to_beat: int, after_miss: str) -> set[tuple[int, int]]:
    return {_result(dice, to_beat, after_miss) for dice in _hands(DICE)}


def _result(dice: Hand, to_beat: int, after_miss: str) -> tuple[int, int]:
    """The points that four dice score, and the lowest number to beat that they leave."""
    if legal := groupings(dice, to_beat):
        return sum(dice), last_sum(legal[0])
    return 0, to_beat if after_miss == "keep" else 0
