"""Exact chances in Race, and the play that saves the most squares this turn, on average.

docs/maths.md says why the short cuts here are exact.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import combinations_with_replacement, compress
from math import prod
from operator import or_
from typing import NamedTuple

from kit import limits
from kit.engine.odds import TooSlow
from kit.games.race.rules import Rows, Rules, State, Sums, splitter
from kit.maths.dice import Roll, ways
from kit.maths.making import Maths
from kit.maths.numbers import Number
from kit.messages import Message

MOST_POSITIONS = 60_000  # That one question may visit.
STEPS_A_POSITION = 1_000  # Of work. No position of the published game takes more.
MOST_STEPS = 5_000_000
MOST_CLIMBERS = 3  # With more, a first turn has too many.
LONGEST_CLIMB = 120  # Squares. Each may be a call deeper.

Value = Fraction | int
Outlook = dict[frozenset[Sums], int]  # Each choice of climbs that a roll can offer, and the rolls that offer it.


def all_rolls(rules: Rules) -> int:
    """How many ways the dice can fall: 1,296 for four ordinary dice."""
    return prod(map(len, rules.dice))


def rolls_making(rules: Rules, column: Number) -> int:
    """How many rolls have a split with this sum."""
    return _rolls_with(rules, lambda split: column in split)


def rolls_with_a_split(rules: Rules) -> int:
    return _rolls_with(rules, lambda _: True)


def surviving_rolls(state: State) -> int:
    """How many rolls do not bust."""
    return _rolls_with(state.rules, lambda split: bool(state.plays_of(*split)))


def winning_rolls(state: State) -> int:
    """How many rolls can be played so that stopping then wins."""
    return _rolls_with(state.rules, lambda split: any(wins(state, sums) for sums in state.plays_of(*split)))


def wins(state: State, sums: Sums) -> bool:
    return bool(state.climb(sums).stop().winners)


def far_below_the_top(rules: Rules, on: Iterable[Number], claimed: Iterable[Number] = ()) -> State:
    """A position with climbers on these columns, whose tops are too far away to matter."""
    climbers = Rows(dict.fromkeys(on, 1))
    return _tallest(rules).start()._replace(climbers=climbers, claimed=frozenset(claimed))


@lru_cache(maxsize=8)
def _tallest(rules: Rules) -> Rules:
    return replace(rules, height=limits.HEIGHT)


def outlook(state: State) -> Outlook:
    """What the next roll can offer. Busts are left out, and so are the safe sums in a play, which move nothing."""
    splits, offers, _ = _every_roll(state.rules.maths)
    climbs = [
        [tuple([column for column in sums if column not in state.claimed]) for sums in state.plays_of(*split)]
        for split in splits
    ]
    choices: Outlook = Counter()
    for places, count in offers:
        if choice := frozenset([sums for place in places for sums in climbs[place]]):
            choices[choice] += count
    return choices


def one_more_roll(state: State) -> Fraction:
    """The squares saved, on average, by rolling just once more and then stopping."""
    splits, _, having = _every_roll(state.rules.maths)
    saving = defaultdict[int, int](int)  # For each number of squares, a bit for every roll that can save so many.
    for split, rolls in zip(splits, having, strict=True):
        for sums in state.plays_of(*split) if rolls else ():
            saving[state.climb(sums).gained] |= rolls
    total, counted = 0, 0
    for squares in sorted(saving, reverse=True):  # Each roll is played in its best way.
        total += squares * (saving[squares] & ~counted).bit_count()
        counted |= saving[squares]
    return Fraction(total, all_rolls(state.rules))


class Rolls(NamedTuple):
    """Every way that the dice can fall, by what it offers."""

    splits: list[Sums]  # All that there are.
    offers: list[tuple[tuple[int, ...], int]]  # A roll's splits as places in that list, and the rolls that have them.
    having: list[int]  # For each split, a bit for every roll that has it. So many rolls are counted at once.


@lru_cache(maxsize=8)
def _every_roll(maths: Maths) -> Rolls:
    splits: list[Sums] = list(combinations_with_replacement(maths.numbers, 2))
    place_of, split_up = {split: place for place, split in enumerate(splits)}, splitter(maths)
    offers = Counter[tuple[int, ...]]()
    for roll, count in ways(maths.dice * 2).items():
        offers[tuple([place_of[split] for split in split_up(roll)])] += count
    having, so_far = [0] * len(splits), 0
    for places, count in offers.items():
        bits = (2**count - 1) << so_far
        for place in places:
            having[place] |= bits
        so_far += count
    return Rolls(splits, list(offers.items()), having)


def _rolls_with(rules: Rules, is_wanted: Callable[[Sums], bool]) -> int:
    """How many rolls have a wanted split."""
    splits, _, having = _every_roll(rules.maths)
    return reduce(or_, compress(having, map(is_wanted, splits)), 0).bit_count()


class Prospect(NamedTuple):
    """What the next roll can do from a position."""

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
        self._prospects: dict[frozenset[tuple[Number, int]], Prospect] = {}
        self._most_positions = most_positions
        self._steps_left = min(most_positions * STEPS_A_POSITION, MOST_STEPS)

    def value(self, state: State) -> Value:
        """The squares that best play saves on average, from the moment of choosing to stop or roll."""
        if (value := self._values.get(state.climbers)) is None:
            if len(self._values) >= self._most_positions or state.gained > LONGEST_CLIMB:
                raise TooSlow(Message("race.too_tall"))
            stop: Value = state.gained
            value = self._values[state.climbers] = stop if self.must_stop(state) else max(stop, self.roll_value(state))
        return value

    def roll_value(self, state: State) -> Fraction:
        """The same, if the player does roll."""
        self._spend(sum(map(len, self._prospect(state).choices)))
        sure: Value = 0
        may_stay: list[tuple[Value, int]] = []  # Rolls that can be played without moving, which come back here.
        values = {sums: self.value(state.climb(sums)) for sums in set().union(*self._prospect(state).choices) if sums}
        for choice, count in self._prospect(state).choices.items():
            best = max([values[sums] for sums in choice if sums], default=0)
            if () in choice:
                may_stay.append((best, count))
            else:
                sure += best * count
        stop, rolls = state.gained, all_rolls(state.rules)
        then_stop = Fraction(sure + sum(max(best, stop) * count for best, count in may_stay), rolls)
        return then_stop if then_stop <= stop or state.rules.one_roll else _loop_value(sure, may_stay, rolls)

    def must_stop(self, state: State) -> bool:
        """Whether stopping is surely best: even the most that rolling on could save is no more."""
        if state.rules.one_roll:
            return True
        prospect, stop = self._prospect(state), state.gained
        return prospect.survivals * (stop + _squares_to_jump(state)) + prospect.steps <= stop * all_rolls(state.rules)

    def stop_or_roll(self, state: State) -> list[str]:
        """The better of "stop" and "roll", or both where they tie."""
        values = {"stop": Fraction(state.gained), "roll": self.roll_value(state)}
        return [choice for choice, value in values.items() if value == max(values.values())]

    def best_plays(self, state: State, roll: Roll) -> list[Sums]:
        values = {sums: self.value(state.climb(sums)) for sums in state.options(roll)}
        return [sums for sums, value in values.items() if value == max(values.values())]

    def _prospect(self, state: State) -> Prospect:
        """What the next roll can do. Only the climbers' columns matter, and whether each can go 0, 1 or 2 steps."""
        key = frozenset([(column, state.steps_left(column, 2)) for column in state.climbers])
        if key not in self._prospects:
            splits, offers, _ = _every_roll(state.rules.maths)
            self._spend(len(splits) + sum([len(places) for places, _ in offers]))
            self._prospects[key] = Prospect.of(state)
        return self._prospects[key]

    def _spend(self, steps: int) -> None:
        """Counts work, since a formula's rolls may offer far more than those of two ordinary dice."""
        self._steps_left -= steps
        if self._steps_left < 0:
            raise TooSlow(Message("race.too_many_rolls"))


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
        raise TooSlow(Message("race.too_many_markers"))
    return Turn().roll_value(rules.start())


def _loop_value(sure: Value, may_stay: list[tuple[Value, int]], rolls: int) -> Fraction:
    """Solves v = (sure + sum of count * max(best, v)) / rolls. Best play stays put on the rolls that offer least."""
    total = sure + sum(best * count for best, count in may_stay)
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
        for column in state.rules.columns
        if column not in state.claimed
    }
    for_climbers_out = [squares for column, squares in ahead.items() if column in state.climbers]
    elsewhere = sorted((squares for column, squares in ahead.items() if column not in state.climbers), reverse=True)
    return sum(for_climbers_out) + sum(elsewhere[: state.free_climbers])
