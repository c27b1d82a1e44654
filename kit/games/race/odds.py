"""Exact chances in Race, and the play that saves the most squares this turn, on average.

docs/maths.md says why the short cuts here are exact.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from kit import limits
from kit.engine.odds import TooSlow
from kit.games.race.rules import COLUMNS, DICE, Rows, Rules, State, Sums, rows_of, splits
from kit.maths.dice import Roll, ways

ROLLS = 6**4
MOST_POSITIONS = 60_000  # That one question may visit.
MOST_CLIMBERS = 3  # With more, a first turn has too many.
LONGEST_CLIMB = 120  # Squares. Each may be a call deeper.

Value = Fraction | int
Outlook = dict[frozenset[Sums], int]  # Each choice of climbs that a roll can offer, and the rolls that offer it.

SPLITS = sorted({split for roll in ways(DICE) for split in splits(roll)})
ROLLS_BY_SPLITS = [([SPLITS.index(split) for split in splits(roll)], count) for roll, count in ways(DICE).items()]


def rolls_making(column: int) -> int:
    return sum(count for roll, count in ways(DICE).items() if any(column in split for split in splits(roll)))


def surviving_rolls(state: State) -> int:
    """Of the 1,296, those that do not bust."""
    return _rolls_with([bool(state.plays_of(*split)) for split in SPLITS])


def winning_rolls(state: State) -> int:
    """Those that can be played so that stopping then wins."""
    return _rolls_with([any(wins(state, sums) for sums in state.plays_of(*split)) for split in SPLITS])


def wins(state: State, sums: Sums) -> bool:
    return bool(state.climb(sums).stop().winners)


def _rolls_with(is_wanted: Sequence[bool]) -> int:
    """The rolls that have a wanted one of SPLITS."""
    return sum([count for indexes, count in ROLLS_BY_SPLITS if any(is_wanted[index] for index in indexes)])


def far_below_the_top(rules: Rules, on: Iterable[int], claimed: Iterable[int] = ()) -> State:
    climbers = rows_of(dict.fromkeys(on, 1))
    return replace(rules, height=limits.HEIGHT).start()._replace(climbers=climbers, claimed=frozenset(claimed))


def outlook(state: State) -> Outlook:
    """Busts are left out, and so are the safe sums in a play, which move nothing."""
    climbs = [
        [tuple([column for column in sums if column not in state.claimed]) for sums in state.plays_of(*split)]
        for split in SPLITS
    ]
    choices: Outlook = Counter()
    for indexes, count in ROLLS_BY_SPLITS:
        if choice := frozenset([sums for index in indexes for sums in climbs[index]]):
            choices[choice] += count
    return choices


def one_more_roll(state: State) -> Fraction:
    """The squares saved, on average, by rolling just once more and then stopping."""
    total = sum(n * max(state.climb(sums).gained for sums in choice) for choice, n in outlook(state).items())
    return Fraction(total, ROLLS)


class Prospect(NamedTuple):
    choices: Outlook
    survivals: int
    steps: int  # The most that each roll can climb without jumping, added up over all rolls.

    @staticmethod
    def of(state: State) -> "Prospect":
        choices = outlook(state)
        steps = sum([max(map(len, choice)) * count for choice, count in choices.items()])
        return Prospect(choices, sum(choices.values()), steps)


class Turn:
    """Best play for the rest of one turn. Raises TooSlow where there are too many positions."""

    def __init__(self, most_positions: int = MOST_POSITIONS) -> None:
        self._values: dict[Rows, Value] = {}
        self._prospects: dict[tuple[int, ...], Prospect] = {}
        self._most_positions = most_positions

    def value(self, state: State) -> Value:
        """The squares that best play saves on average, from the moment of choosing to stop or roll."""
        if state.climbers not in self._values:
            if len(self._values) >= self._most_positions or state.gained > LONGEST_CLIMB:
                raise TooSlow("best play on so tall a board has too many positions")
            stop: Value = state.gained
            self._values[state.climbers] = stop if self.must_stop(state) else max(stop, self.roll_value(state))
        return self._values[state.climbers]

    def roll_value(self, state: State) -> Fraction:
        """The same, if the player does roll."""
        sure: Value = 0
        may_stay: list[tuple[Value, int]] = []  # Rolls that can be played without moving, which come back here.
        values = {sums: self.value(state.climb(sums)) for sums in set().union(*self._prospect(state).choices) if sums}
        for choice, count in self._prospect(state).choices.items():
            best = max([values[sums] for sums in choice if sums], default=0)
            if () in choice:
                may_stay.append((best, count))
            else:
                sure += best * count
        stop = state.gained
        then_stop = Fraction(sure + sum(max(best, stop) * count for best, count in may_stay), ROLLS)
        return then_stop if then_stop <= stop or state.rules.one_roll else _loop_value(sure, may_stay)

    def must_stop(self, state: State) -> bool:
        """True where even a bound on all further rolling is no better than stopping."""
        if state.rules.one_roll:
            return True
        prospect, stop = self._prospect(state), state.gained
        return prospect.survivals * (stop + _squares_to_jump(state)) + prospect.steps <= stop * ROLLS

    def stop_or_roll(self, state: State) -> list[str]:
        """Both, where they tie."""
        values = {"stop": Fraction(state.gained), "roll": self.roll_value(state)}
        return [choice for choice, value in values.items() if value == max(values.values())]

    def best_plays(self, state: State, roll: Roll) -> list[Sums]:
        values = {sums: self.value(state.climb(sums)) for sums in state.options(roll)}
        return [sums for sums, value in values.items() if value == max(values.values())]

    def _prospect(self, state: State) -> Prospect:
        """Positions differ here only in where the climbers are, and which columns are within two steps of the top."""
        key = tuple([2 * state.steps_left(column, 2) + bool(state.climbers[column]) for column in COLUMNS])
        if key not in self._prospects:
            self._prospects[key] = Prospect.of(state)
        return self._prospects[key]


class NextRoll(Turn):
    """Best play for one who will roll at most once more. It is never too slow."""

    def value(self, state: State) -> Value:
        stop: Value = state.gained
        return stop if state.rules.one_roll else max(stop, self.roll_value(state))

    def roll_value(self, state: State) -> Fraction:
        return one_more_roll(state)


def turn_value(rules: Rules) -> Fraction:
    """The squares that best play expects to save on a game's first turn."""
    if rules.markers > MOST_CLIMBERS and not rules.one_roll:
        raise TooSlow("best play with more than three markers has too many positions")
    return Turn().roll_value(rules.start())


def _loop_value(sure: Value, may_stay: list[tuple[Value, int]]) -> Fraction:
    """Solves v = (sure + sum of count * max(best, v)) / ROLLS. Best play stays put on the rolls that offer least."""
    total, rolls = sure + sum(best * count for best, count in may_stay), ROLLS
    for best, count in sorted(may_stay):
        if best * rolls >= total:
            break
        total, rolls = total - best * count, rolls - count
    return Fraction(total, rolls)


def _squares_to_jump(state: State) -> int:
    """The most that jumping could still add to this turn."""
    if not state.rules.jump:
        return 0
    ahead = {
        column: len({saved[column] for saved in state.saved if saved[column] > state.row(column)})
        for column in COLUMNS
        if column not in state.claimed
    }
    for_climbers_out = [squares for column, squares in ahead.items() if state.climbers[column]]
    elsewhere = sorted((squares for column, squares in ahead.items() if not state.climbers[column]), reverse=True)
    return sum(for_climbers_out) + sum(elsewhere[: state.free_climbers])
