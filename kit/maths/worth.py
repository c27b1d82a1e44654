"""Dice that are each worth so many tens, tenths or quarters. Sums of them are kept in pips, and scaled to be shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import gcd

from kit import limits
from kit.maths.dice import SIX_SIDED, Die
from kit.maths.formulas import Formula
from kit.maths.making import ONE_DIE, Maths
from kit.maths.numbers import Number, exact
from kit.maths.signs import as_typed
from kit.maths.working_out import work_out

EVERY_FACE = range(limits.HIGHEST_FACE + 1)


@lru_cache(maxsize=32)
def multiplier(formula: Formula) -> Number | None:
    """The positive number that a formula multiplies its one die by, however it is written. None for any other."""
    if len(formula.letters) > 1 or len(formula.recipes) > 1:
        return None
    made = work_out(formula.recipes[0], {formula.letters: EVERY_FACE})
    one_top, one_bottom = made[1]
    in_step = (bottom and top * one_bottom == face * one_top * bottom for face, (top, bottom) in enumerate(made))
    return exact(Fraction(one_top, one_bottom)) if all(in_step) and one_top * one_bottom > 0 else None


@dataclass(frozen=True, eq=False)
class Worth:
    """What pips come to, under maths that has a `multiplier`."""

    maths: Maths

    @property
    def die(self) -> Die:
        return self.maths.die

    @cached_property
    def pip(self) -> Number:
        return multiplier(self.maths.formula) or 1

    @cached_property
    def is_plain(self) -> bool:
        """Whether a die is worth just what it shows."""
        return self.written(1) == "1"

    @property
    def is_usual(self) -> bool:
        """Whether these are ordinary dice, each worth what it shows."""
        return self.is_plain and self.die == SIX_SIDED

    @cached_property
    def stride(self) -> int:
        """Every sum of the dice is a multiple of this many pips."""
        return gcd(*self.die)

    @cached_property
    def between_faces(self) -> int:
        """About how many pips it is from one face to the next."""
        return round((self.die[-1] - self.die[0]) / (len(self.die) - 1))

    def of(self, pips: int) -> Number:
        return _of(self, pips)

    def of_each(self, pips: Iterable[int]) -> list[Number]:
        return [*map(self.of, pips)]

    def of_groups(self, groups: Iterable[Iterable[int]]) -> list[list[Number]]:
        return [*map(self.of_each, groups)]

    def written(self, pips: int) -> str:
        """For a page."""
        return _written(self, pips)

    def typed(self, pips: int) -> str:
        """For a message."""
        return as_typed(self.written(pips))

    def as_data(self, pips: int) -> int | str:
        """For an option or a file."""
        number = exact(self.of(pips))
        return number if isinstance(number, int) else self.typed(pips)


@lru_cache(maxsize=32)
def worth_in(maths: Maths) -> Worth:
    """The same one each time, so that what is drawn for it is drawn once."""
    return Worth(maths)


PLAIN = worth_in(ONE_DIE)


@lru_cache(maxsize=4096)
def _of(worth: Worth, pips: int) -> Number:
    return worth.maths.notation.proper(pips * worth.pip)


@lru_cache(maxsize=4096)
def _written(worth: Worth, pips: int) -> str:
    return worth.maths.written(worth.of(pips))
