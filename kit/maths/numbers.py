"""Exact numbers, and how they are written and read. No number here is ever a float."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import cached_property
from math import gcd, lcm
from typing import Any, Literal, NamedTuple

from kit.maths.signs import MARKS, NO_BREAK, OVER, as_typed

# An int is printed as it stands. A Fraction is printed in its game's notation, even a whole one, as 1.0 and 100% are.
Number = int | Fraction
Form = Literal["decimal", "fraction", "percent"]

TYPED = re.compile(r"([-+]?) ?(?:(\d{1,9} )?(\d{1,9}) ?/ ?(0*[1-9]\d{0,8})|(\d{0,9}[.,]?\d{1,9}) ?(%?))", re.ASCII)
MIGHT_BE_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3}|\.000)")
ONE_SIGN_FRACTIONS = "¼-¾⅐-⅞"
PLAIN_IN_ASCII = re.compile(f"[{ONE_SIGN_FRACTIONS}！-～]")  # Wide signs too, but not raised ones: 10² is not 102.
AS_TYPED = str.maketrans(f"−–{OVER}", "--/")


class _Made(Fraction):
    """A Fraction that is quick to look up and to compare, as a game does with its numbers for every roll."""

    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    def __eq__(self, other: object) -> bool:
        if type(other) in (int, _Made) and (self is other or self._hash != hash(other)):
            return self is other
        return super().__eq__(other)

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()


FRACTIONS = (Fraction, _Made)  # These are told by their types, since isinstance is slow for a Fraction.


def exact(number: Number) -> Number:
    """An int, if the number is whole: 6/3 is 2."""
    return int(number) if number.denominator == 1 else number


def size_of(number: Number) -> Number:
    """The number without its sign."""
    return max(number, -number)


def places_in(number: Number) -> int | None:
    """How many decimal places it takes to write: 2 for a quarter, and None for a third."""
    bottom = number.denominator
    return next((places for places in range(bottom.bit_length()) if 10**places % bottom == 0), None)


def in_even_steps(numbers: Sequence[Number], most_steps: int) -> list[Number]:
    """The marks of a number line that has all these numbers, from 0 if that is near. None, if it would be too long."""
    step = common_step(numbers)
    for first in (min(0, numbers[0]), numbers[0]):
        if step and (steps := (numbers[-1] - first) // step) <= most_steps:
            return [first + step * n for n in range(steps + 1)]
    return []


def common_step(numbers: Collection[Number]) -> Number:
    """The largest number that goes into all of these: 7 for 14 and 21, and 1/4 for 1/2 and 3/4."""
    return exact(Fraction(gcd(*(each.numerator for each in numbers)), lcm(*(each.denominator for each in numbers))))


def read_number(value: object) -> Number:
    """The number that someone typed: 7, 0.35, "0,35", "35%", "−3", "2 1/4" or "½". Raises ValueError."""
    if type(value) not in (int, float, str, *FRACTIONS):
        raise ValueError
    spaced = re.sub(f"(?=[{ONE_SIGN_FRACTIONS}])", " ", str(value))
    text = PLAIN_IN_ASCII.sub(lambda sign: unicodedata.normalize("NFKC", sign[0]), spaced).translate(AS_TYPED)
    if not (found := TYPED.fullmatch(" ".join(text.split()))):
        raise ValueError
    sign, wholes, top, bottom, digits, per_cent = found.groups()
    if top:
        size = int(wholes or 0) + Fraction(int(top), int(bottom))
    elif MIGHT_BE_THOUSANDS.fullmatch(digits) and "," in digits:
        raise ValueError
    else:
        size = Fraction(digits.replace(",", ".")) / (100 if per_cent else 1)
    return exact(-size if sign == "-" else size)


class Notation(NamedTuple):
    """How a set of numbers is written, so that they all match: 0.50 beside 0.25, and 2/4 beside 1/4."""

    form: Form = "decimal"
    places: int = 0
    denominator: int | None = None  # Without one, a fraction is in its simplest form.

    @staticmethod
    def of(numbers: Collection[Number], form: Form, denominator: int | None = None) -> "Notation":
        """The notation for these numbers. Fractions keep the denominator only if it suits them all."""
        if form == "fraction":
            suits_all = denominator and all(denominator % each.denominator == 0 for each in numbers)
            return Notation(form, denominator=denominator if suits_all else None)
        return Notation(form, max((places_in(_in_form(each, form)) or 0 for each in numbers), default=0))

    def proper(self, number: Number) -> Number:
        """The number as an int if it is printed as one, and otherwise as a Fraction."""
        is_plain = number.denominator == 1 and (self.form == "fraction" or self == WHOLE)
        return int(number) if is_plain else _Made(number)

    def write(self, number: Number) -> str:
        """For a page: 0.25, 2 1/4, 35% or −3, with marks for its signs. One that does not fit is still exact."""
        sign, size = "−" if number < 0 else "", size_of(number)
        if self.form == "fraction" or (places := places_in(_in_form(size, self.form))) is None:
            keeps = self.denominator and self.denominator % size.denominator == 0
            return sign + _mixed(size, self.denominator if self.denominator and keeps else size.denominator)
        digits = _decimal(_in_form(size, self.form), max(places, self.places))
        return sign + digits + (MARKS.per_cent if self.form == "percent" else "")

    def as_facts(self, data: Any) -> Any:
        """Lists and tables for a phrase, with each Fraction in them written out."""
        return data if self == WHOLE else _with_fractions(data, self.write)

    def as_data(self, data: Any) -> Any:
        """Lists and tables for JSON and TOML. A whole number is a number, and any other is text: "0.25", "2 1/4"."""
        if isinstance(data, dict):
            return {str(self.as_data(key)): self.as_data(value) for key, value in data.items()}
        if isinstance(data, list | tuple):
            return [self.as_data(each) for each in data]
        if type(data) in FRACTIONS:
            return int(data) if data.denominator == 1 else as_typed(self.write(data))
        return data


WHOLE = Notation()


def can_be_written(number: Number, form: Form) -> bool:
    """Whether this form shows it exactly."""
    return form == "fraction" or places_in(number) is not None


def _in_form(number: Number, form: Form) -> Number:
    return 100 * number if form == "percent" else number


def _decimal(size: Number, places: int) -> str:
    wholes, parts = divmod(int(size * 10**places), 10**places)
    return f"{wholes}{MARKS.decimal_point}{parts:0{places}}" if places else str(wholes)


def _mixed(size: Number, denominator: int) -> str:
    wholes, parts = divmod(int(size * denominator), denominator)
    if not parts:
        return str(wholes)
    return f"{wholes}{NO_BREAK}{parts}{OVER}{denominator}" if wholes else f"{parts}{OVER}{denominator}"


def _with_fractions(data: Any, changed: Callable[[Fraction], object]) -> Any:
    if type(data) in FRACTIONS:
        return changed(data)
    if isinstance(data, list | tuple):
        return [_with_fractions(each, changed) for each in data]
    if isinstance(data, dict):
        return {_with_fractions(key, changed): _with_fractions(value, changed) for key, value in data.items()}
    return data
