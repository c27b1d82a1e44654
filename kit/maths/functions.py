"""The functions that a skill's file may use. One that is given numbers that it cannot take raises ArithmeticError."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import gcd, isqrt, lcm

from kit.maths import regrouping
from kit.maths.numbers import Number, exact, size_of

MOST_TO_FACTOR = 1_000_000


_fraction = lru_cache(maxsize=4096)(Fraction)  # A skill tries the same few very many times.


def divided(number: Number, by: Number) -> Number:
    if type(number) is int and type(by) is int:
        return _fraction(number, by) if number % by else number // by
    return exact(Fraction(number, by))


def digit(number: Number, place: Number) -> int:
    """digit(472, 10) is 7."""
    return size_of(number) // place % 10


def down(number: Number, step: Number) -> Number:
    """down(47, 10) is 40."""
    return exact(number // step * step)


def up(number: Number, step: Number) -> Number:
    return -down(-number, step)


def rounded(number: Number, step: Number) -> Number:
    """To the nearest multiple of the step. Halves go up."""
    return exact((2 * number + step) // (2 * step) * step)


def factors(number: Number) -> int:
    """How many it has."""
    if not 0 < (whole := _whole(number)) <= MOST_TO_FACTOR:
        raise ArithmeticError
    return sum(1 if each * each == whole else 2 for each in range(1, isqrt(whole) + 1) if whole % each == 0)


def carries(first: Number, *others: Number) -> int:
    """How many columns are regrouped when these are added."""
    return sum(map(bool, regrouping.carried_in_adding(regrouping.lined_up([first, *others])[0])))


def exchanges(larger: Number, smaller: Number) -> int:
    """How many columns are regrouped when one is taken from the other."""
    return sum(regrouping.exchanged(*regrouping.lined_up([larger, smaller])[0]))


def carries_times(number: Number, times: Number) -> int:
    """How many carries are written when a number is multiplied by each digit of another."""
    (top,), (bottom,) = (regrouping.lined_up([each])[0] for each in (number, times))
    rows = (regrouping.carried_in_multiplying(top, each)[:-1] for each in regrouping.digits_of(bottom))
    return sum(bool(carry) for row in rows for carry in row)


def carries_dividing(number: Number, by: Number) -> int:
    """How many remainders are passed on in short division."""
    whole = abs(_whole(number))
    return sum(whole // 10**place % _whole(by) > 0 for place in range(1, len(str(whole))))


def digit_sum(number: Number) -> int:
    return sum(regrouping.digits_of(*regrouping.lined_up([number])[0]))


def without_carrying(first: Number, *others: Number) -> Number:
    """The slip that makes 47 + 25 into 62."""
    return _by_column([first, *others], lambda column: sum(column) % 10)


def smaller_from_larger(larger: Number, smaller: Number) -> Number:
    """The slip that makes 43 − 17 into 34."""
    return _by_column([larger, smaller], lambda column: max(column) - min(column))


def joined(first: Number, *others: Number) -> int:
    """Whole numbers written side by side: joined(6, 12) is 612."""
    return int("".join(str(abs(_whole(each))) for each in (first, *others)))


def _by_column(numbers: list[Number], digit_under: Callable[[tuple[int, ...]], int]) -> Number:
    wholes, places = regrouping.lined_up(numbers)
    columns = enumerate(regrouping.columns_of(wholes))
    return divided(sum(digit_under(column) * 10**place for place, column in columns), 10**places)


def _whole(number: Number) -> int:
    if number.denominator != 1:
        raise ArithmeticError
    return int(number)


# These change only how a number is written.
WAYS_TO_WRITE: Mapping[str, Callable[..., Number]] = {
    "fraction": lambda number: number,
    "mixed": lambda top, bottom: divided(_whole(top), _whole(bottom)),
    "places": lambda number, places: number,
    "hidden": lambda number: number,
    "blank": lambda number: number,
}
FUNCTIONS: Mapping[str, Callable[..., Number]] = {
    **{each.__name__: each for each in (digit, down, up, factors, carries, exchanges, carries_times)},
    **{each.__name__: each for each in (carries_dividing, digit_sum, without_carrying, smaller_from_larger, joined)},
    "smallest": lambda one, other, *more: min(one, other, *more),
    "largest": lambda one, other, *more: max(one, other, *more),
    "apart": lambda one, other: size_of(one - other),
    "different": lambda one, other, *more: int(len({one, other, *more}) == 2 + len(more)),
    "is_whole": lambda number: int(number.denominator == 1),
    "hcf": lambda one, other: gcd(_whole(one), _whole(other)),
    "lcm": lambda one, other: lcm(_whole(one), _whole(other)),
    "either": lambda condition, if_so, if_not: if_so if condition else if_not,
    **WAYS_TO_WRITE,
}
