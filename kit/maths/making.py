"""All that dice can make under a formula."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from kit.maths.dice import SIX_SIDED, Die, Roll, ways
from kit.maths.formulas import Formula, Recipe, formula, is_numeral, spaced
from kit.maths.numbers import Form, Notation, Number, can_be_written


class Working(NamedTuple):
    """A number, and how some dice make it. They are in the order of the formula's letters."""

    number: Number
    dice: Roll
    recipe: Recipe

    def terms(self) -> list[list[str | int]]:
        """Its recipe with the dice put in: [[3], ["+"], [4]]. Each int is a die's face, and 34 is [[3, 4]]."""
        faces = dict(zip(self.recipe.letters, self.dice, strict=True))
        return [
            [faces.get(digit, digit) for digit in term.strip("[]")] if is_numeral(term) else [term]
            for term in self.recipe.terms
        ]

    def __str__(self) -> str:
        """Such as "3 + 4"."""
        return spaced("".join(map(str, term)) for term in self.terms())


Split = tuple[Working, Working]  # A roll shared into two equal groups, each of which makes a number.


@dataclass(frozen=True, eq=False)
class Maths:
    """A formula, its dice, and which numbers count. `Maths(formula("a + b"))` makes 2 to 12."""

    formula: Formula
    die: Die = SIX_SIDED
    lowest: Number = 0
    highest: Number | None = None
    shown_as: Form | None = None
    first_die: Die | None = None  # Where it is unlike the others, as a tens die is.
    zero_counts_as: Number = 0  # Two zeros are 100 on a board that starts at 1.

    @cached_property
    def dice(self) -> tuple[Die, ...]:
        """One for each letter."""
        return (self.first_die or self.die, *[self.die] * (len(self.formula.letters) - 1))

    def is_written(self, text: str) -> bool:
        """Whether the formula is this one, such as "a + b"."""
        return self._text == text

    @cached_property
    def numbers(self) -> Sequence[Number]:
        """Every number that can be made, lowest first."""
        return tuple(sorted(self._by_number))

    def ways_to_make(self, number: Number) -> Sequence[Working]:
        """Each way that the dice can fall in order and make this number. 1 + 2 and 2 + 1 are two ways."""
        return self._by_number.get(number, ())

    def rolls_for(self, number: Number) -> Sequence[Roll]:
        """Each way that the dice can fall and let a player make this number, lowest first."""
        return self._rolls_by_number.get(number, ())

    def any_roll_for(self, number: Number, rng: Random) -> Roll:
        """One of those, so that the order of the dice gives nothing away. Unlike dice have only one order."""
        rolls = self.rolls_for(number)
        return rolls[0] if self.first_die else rolls[-1 - int(rng.random() * len(rolls))]

    def as_they_lie(self, dice: Roll) -> Sequence[Working]:
        """What the dice make in just this order: one working for each recipe that gives a number."""
        return self._by_dice.get(dice, ())

    def workings(self, roll: Roll) -> Sequence[Working]:
        """One for each number that a roll makes in any order, lowest first."""
        return self._by_roll.get(tuple(sorted(roll)), ())

    def splits(self, roll: Roll) -> list[Split]:
        """The different pairs of numbers that twice as many dice make. Each pair, and the list, is lowest first."""
        found: dict[tuple[Number, Number], Split] = {}
        for group, rest in _halves(tuple(sorted(roll))):
            for one, other in product(self.workings(group), self.workings(rest)):
                if one.number <= other.number:
                    found.setdefault((one.number, other.number), (one, other))
        return [found[numbers] for numbers in sorted(found)]

    @cached_property
    def offers(self) -> Mapping[Number, int]:
        """For each number, how many of the ways that the dice can fall let a player make it."""
        counts = Counter[Number]()
        for roll, count in ways(self.dice).items():
            counts.update({each.number: count for each in self.workings(roll)})
        return dict(sorted(counts.items()))

    def written(self, number: Number) -> str:
        """A number as the pages print it beside the others."""
        return self._notation.write(number)

    @cached_property
    def _text(self) -> str:
        return str(self.formula)

    @cached_property
    def _form(self) -> Form:
        return self.shown_as or ("fraction" if self.formula.denominators else "decimal")

    @cached_property
    def _notation(self) -> Notation:
        denominator, *others = self.formula.denominators or [""]
        return Notation.of(self.numbers, self._form, int(denominator) if denominator.isdigit() and not others else None)

    @cached_property
    def _by_dice(self) -> Mapping[Roll, Sequence[Working]]:
        letters = self.formula.letters

        def made(dice: Roll) -> Iterator[Working]:
            for recipe in self.formula.recipes:
                number = recipe.work_out(dict(zip(letters, dice, strict=True)))
                if number is not None and self._counts(number := number or self.zero_counts_as):
                    yield Working(number, dice, recipe)

        return {dice: tuple(made(dice)) for dice in product(*self.dice)}

    @cached_property
    def _by_roll(self) -> Mapping[Roll, Sequence[Working]]:
        found: dict[Roll, dict[Number, Working]] = {}
        for dice, workings in sorted(self._by_dice.items()):
            for each in workings:
                found.setdefault(tuple(sorted(dice)), {}).setdefault(each.number, each)
        return {roll: [made[number] for number in sorted(made)] for roll, made in found.items()}

    @cached_property
    def _by_number(self) -> Mapping[Number, Sequence[Working]]:
        found: dict[Number, list[Working]] = {}
        for workings in self._by_dice.values():
            for each in workings:
                found.setdefault(each.number, []).append(each)
        return found

    @cached_property
    def _rolls_by_number(self) -> Mapping[Number, Sequence[Roll]]:
        found: dict[Number, list[Roll]] = {}
        for roll in self._by_dice:
            for each in self.workings(roll):
                found.setdefault(each.number, []).append(roll)
        return found

    def _counts(self, number: Number) -> bool:
        is_in_range = self.lowest <= number and (self.highest is None or number <= self.highest)
        return is_in_range and can_be_written(number, self._form)


ONE_DIE = Maths(formula("a"))


def _halves(roll: Roll) -> Iterable[tuple[Roll, Roll]]:
    """Each different way to take half of the dice, with the rest."""
    halves = list(combinations(roll, len(roll) // 2))
    # In this order, the last half is what the first leaves, and so on.
    return dict.fromkeys(zip(halves, reversed(halves), strict=True))
