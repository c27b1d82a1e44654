"""Exact numbers, and how they are written. No number here is ever a float."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

Number = int | Fraction  # A whole number is always an int.
Form = Literal["decimal", "fraction", "percent"]

MOST_PLACES = 6


def exact(number: Number) -> Number:
    """The number in its one proper form: 6/3 is the int 2."""
    return int(number) if number.denominator == 1 else number


def places_in(number: Number) -> int | None:
    """How many decimal places it takes to write: 2 for a quarter, and None for a third."""
    return next((places for places in range(MOST_PLACES + 1) if 10**places % number.denominator == 0), None)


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

    def write(self, number: Number) -> str:
        """As English pages print it: "0.25", "2 1/4", "35%" or "−3"."""
        sign, size = "−" if number < 0 else "", _in_form(max(number, -number), self.form)
        if self.form == "fraction":
            return sign + _mixed(size, self.denominator or size.denominator)
        digits = f"{Decimal(size.numerator) / size.denominator:.{self.places}f}"
        return sign + digits + ("%" if self.form == "percent" else "")


def can_be_written(number: Number, form: Form) -> bool:
    """Whether this form shows it exactly."""
    return form == "fraction" or places_in(_in_form(number, form)) is not None


def _in_form(number: Number, form: Form) -> Number:
    return 100 * number if form == "percent" else number


def _mixed(size: Number, denominator: int) -> str:
    wholes, parts = divmod(int(size * denominator), denominator)
    if not parts:
        return str(wholes)
    return f"{wholes} {parts}/{denominator}" if wholes else f"{parts}/{denominator}"
