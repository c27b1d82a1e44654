"""All that dice can make under a formula."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import chain, combinations, permutations, product
from random import Random
from typing import NamedTuple

from kit.maths.dice import SIX_SIDED, Die, Roll, ways
from kit.maths.formulas import Formula, Part, Term, letters_in, parts_of, written
from kit.maths.numbers import Form, Notation, Number, can_be_written, exact
from kit.maths.reading import formula
from kit.maths.working_out import Ratio, work_out

SAMPLE = 400  # Rolls.
FEW_NUMBERS = 3
TELLING_FACE = 3.4  # An example's dice are near this: 0, 1 and 2 hide what a sign does.


class Working(NamedTuple):
    """A number, and how some dice make it. They are in the order of the formula's letters."""

    number: Number
    dice: Roll
    recipe: Term

    @property
    def faces(self) -> dict[str, int]:
        """What each letter's die shows."""
        return dict(zip(letters_in(self.recipe), self.dice, strict=True))

    @property
    def parts(self) -> list[Part]:
        return parts_of(self.recipe)

    def __str__(self) -> str:
        """For a page: 3 + 4."""
        return written(self.parts, self.faces)

    def with_gaps(self, letters: str) -> str:
        """For a page, with a question mark in place of these letters' dice: 3 + ?."""
        return written(self.parts, {**self.faces, **dict.fromkeys(letters, "?")})

    def value_of(self, term: Term) -> Number | None:
        """What a part of its recipe comes to."""
        ((top, bottom),) = work_out(term, {letter: [face] for letter, face in self.faces.items()})
        return exact(Fraction(top, bottom)) if bottom else None


Split = tuple[Working, Working]  # A roll shared into two equal groups, each of which makes a number.


class _Table(NamedTuple):
    notation: Notation
    numbers: Sequence[Number]
    made: Mapping[Roll, Sequence[Number | None]]  # By each recipe, from the dice in this order.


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
    also_written: tuple[Number, ...] = ()  # Numbers that no roll makes, but which the notation must suit.
    # Most pages need few of these, so each is worked out when it is first wanted.
    _workings: dict[Roll, Sequence[Working]] = field(default_factory=dict, init=False, repr=False)
    _rolls: dict[Number, Sequence[Roll]] = field(default_factory=dict, init=False, repr=False)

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
        return self._table.numbers

    @cached_property
    def notation(self) -> Notation:
        return self._table.notation

    def written(self, number: Number) -> str:
        """A number as the pages print it beside the others."""
        return self.notation.write(number)

    def ways_to_make(self, number: Number) -> Sequence[Working]:
        """Each way that the dice can fall in order and make this number. 1 + 2 and 2 + 1 are two ways."""
        return self._by_number.get(number, ())

    def rolls_for(self, number: Number) -> Sequence[Roll]:
        """Each way that the dice can fall and let a player make this number, lowest first."""
        if number not in self._rolls:
            hands = {self.in_order(each.dice) for each in self.ways_to_make(number)}
            self._rolls[number] = sorted(chain(*map(self._orders, hands)))
        return self._rolls[number]

    def any_roll_for(self, number: Number, rng: Random) -> Roll:
        """One of those, so that the order of the dice gives nothing away."""
        rolls = self.rolls_for(number)
        return rolls[-1 - int(rng.random() * len(rolls))]

    def in_order(self, roll: Roll) -> Roll:
        """Like dice, lowest first. Unlike dice keep their places."""
        return tuple(roll if self.first_die else sorted(roll))

    def as_they_lie(self, dice: Roll) -> Sequence[Working]:
        """What the dice make in just this order: one working for each recipe that gives a number."""
        made = zip(self._table.made.get(dice, ()), self.formula.recipes, strict=False)
        return [Working(number, dice, recipe) for number, recipe in made if number is not None]

    def workings(self, roll: Roll) -> Sequence[Working]:
        """One for each number that a roll makes in any order, lowest first."""
        if (hand := self.in_order(roll)) not in self._workings:
            found: dict[Number, Working] = {}
            for each in chain(*map(self.as_they_lie, self._orders(hand))):
                found.setdefault(each.number, each)
            if not found:  # An example's mistakes must not fill the cache.
                return ()
            self._workings[hand] = [found[number] for number in sorted(found)]
        return self._workings[hand]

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

    @property
    def likeliest(self) -> list[Number]:
        """The few numbers that the dice make most often. There are none where the odds are even, or nearly so."""
        numbers = [each for each, rolls in self.offers.items() if rolls == max(self.offers.values())]
        return numbers if len(numbers) <= FEW_NUMBERS < len(self.offers) else []

    @cached_property
    def example(self) -> Working:
        """A working that shows what the formula does: with small dice that all differ, where it can."""
        telling = [sorted(die, key=lambda face: (face < 2, abs(face - TELLING_FACE))) for die in self.dice]
        rolls = chain((roll for roll in product(*telling) if len(set(roll)) == len(roll)), product(*telling))
        return next(working for roll in rolls for working in self.as_they_lie(roll))

    @cached_property
    def some_workings(self) -> Sequence[Working]:
        """Every working, or a fixed sample where the dice fall in very many ways."""
        rolls = [roll for roll, made in self._table.made.items() if made.count(None) < len(made)]
        sample = sorted(Random(0).sample(rolls, SAMPLE)) if len(rolls) > SAMPLE else rolls
        return [*chain(*map(self.as_they_lie, sample))]

    def _orders(self, roll: Roll) -> Iterable[Roll]:
        """Each different order that a player may put the dice in."""
        return [roll] if self.first_die or len(roll) != len(self.dice) else dict.fromkeys(permutations(roll))

    @cached_property
    def _text(self) -> str:
        return str(self.formula)

    @cached_property
    def _table(self) -> _Table:
        rolls = list(product(*self.dice))
        faces = dict(zip(self.formula.letters, zip(*rolls, strict=True), strict=True))
        results = [work_out(recipe, faces) for recipe in self.formula.recipes]
        denominator, *others = self.formula.denominators or [""]
        form = self.shown_as or ("fraction" if denominator else "decimal")
        counted = {ratio: made for ratio in set(chain(*results)) if (made := self._counted(ratio, form)) is not None}
        different = set(counted.values())
        fixed = int(denominator) if denominator.isdigit() and not others else None
        notation = Notation.of([*different, *self.also_written], form, fixed)
        proper = {number: notation.proper(number) for number in different}
        number_of = {ratio: proper[number] for ratio, number in counted.items()}
        made_by_each = zip(*(map(number_of.get, result) for result in results), strict=True)
        return _Table(notation, tuple(sorted(proper.values())), dict(zip(rolls, made_by_each, strict=True)))

    @cached_property
    def _by_number(self) -> Mapping[Number, Sequence[Working]]:
        found: dict[Number, list[Working]] = {}
        for each in chain(*map(self.as_they_lie, self._table.made)):
            found.setdefault(each.number, []).append(each)
        return found

    def _counted(self, ratio: Ratio, form: Form) -> Number | None:
        """The number that a result makes, unless it is none, is out of range, or cannot be written."""
        top, bottom = ratio
        if not bottom:
            return None
        number = (top if bottom == 1 else exact(Fraction(top, bottom))) or self.zero_counts_as
        is_in_range = self.lowest <= number and (self.highest is None or number <= self.highest)
        return number if is_in_range and can_be_written(number, form) else None


ONE_DIE = Maths(formula("a"))


def _halves(roll: Roll) -> Iterable[tuple[Roll, Roll]]:
    """Each different way to take half of the dice, with the rest."""
    halves = list(combinations(roll, len(roll) // 2))
    # In this order, the last half is what the first leaves, and so on.
    return dict.fromkeys(zip(halves, reversed(halves), strict=True))
