"""The ways in which one form's numbers may be chosen, each with how hard it is and the facts that it uses."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple, Protocol

from kit.errors import BadInput
from kit.maths.expressions import (
    GAP,
    MIXED,
    WORKED_OUT,
    Call,
    Compared,
    Expression,
    Joined,
    Marked,
    Name,
    gaps_in,
    names_in,
    parts_in,
)
from kit.maths.numbers import Number, size_of
from kit.maths.reckoning import Values, reckoner
from kit.skills.numbers import FACT, HARD, Numbers

FEW = 400  # Where there are about so many ways, all of them are listed.
SAMPLE = 16  # Otherwise, so many stand for the rest.
PATIENCE = 20_000  # Tries in a row that give no problem.


class Draw(NamedTuple):
    """One choice of a form's numbers."""

    values: Values
    hardness: Number
    fact: Hashable  # What it asks, whichever way round.
    sentence: Hashable  # The numbers of its last sentence. Forms that define their facts differently still share these.
    steps: Sequence[Hashable]  # Other facts that it shows on the way.
    places: Collection[int]  # Where its right answer may stand, if it has several to choose from.


class Judge(Protocol):
    """What a form says of some numbers."""

    def suits(self, values: Values) -> bool: ...
    def places_for(self, values: Values) -> Collection[int]: ...
    def also_shows(self, values: Values) -> Sequence[Hashable]: ...


class Draws:
    def __init__(
        self,
        numbers: Numbers,
        names: Sequence[str],
        lines: Sequence[Expression],
        form: Judge,
        pool: Sequence[Values] = (),
    ) -> None:
        """For the numbers of these `names`, in a form with these sentences. With a `pool`, it keeps to those."""
        self._pool, self._lines = pool, lines
        self._chooser, self._form = numbers.chooser(names), form
        known = {*self._chooser.names}
        hard, fact = (rules if known >= {*names_in(*rules)} else [] for rules in map(numbers.rules, (HARD, FACT)))
        in_lines = [[*_numbers_in(line)] for line in lines if known >= {*names_in(line)}]
        last = in_lines.pop() if in_lines else []
        fact = fact or last or [*map(Name, numbers.chosen_for(known))]
        sums = [terms for line in lines if known >= {*names_in(line)} and (terms := _sum_in(line))]
        facts = [*in_lines, *sums, last if len(last) > 2 else fact, fact]
        self._hardness, self._facts = [*map(reckoner, hard)], [[*map(reckoner, each)] for each in facts]

    def any(self, rng: Random) -> Draw:
        for _ in range(PATIENCE):
            if draw := self.attempt(rng):
                return draw
        raise self._chooser.fault(self._lines) or BadInput("skills.no_numbers")

    def attempt(self, rng: Random) -> Draw | None:
        return self._draw(self._chooser.any(rng))

    @cached_property
    def every(self) -> Sequence[Draw] | None:
        """All of them, if they are few."""
        if self._pool:
            return [*filter(None, map(self._draw, map(self._chooser.completed, self._pool)))]
        if self._chooser.rough_size(self.any(Random(0)).values) > FEW:
            return None
        tries = list(islice(self._chooser.every({}), 4 * FEW))
        return [*filter(None, map(self._draw, tries))] if len(tries) < 4 * FEW else None

    @cached_property
    def sample(self) -> Sequence[Draw]:
        """Some that stand for all, from the easiest."""
        rng = Random(0)
        return sorted(self.every or [self.any(rng) for _ in range(SAMPLE)], key=lambda each: each.hardness)

    @cached_property
    def facts(self) -> set[Hashable]:
        """Those of its sample."""
        return {each.fact for each in self.sample}

    @cached_property
    def extremes(self) -> Sequence[Values]:
        """Those of the sample in which some number is at its longest or largest, and so takes most room."""
        sample = [each.values for each in self.sample]
        found = [max(sample, key=lambda values: _bulk(values[name])) for name in self._chooser.names]
        return [*{id(each): each for each in found or sample}.values()]

    def _draw(self, values: Values | None) -> Draw | None:
        try:
            if values is None or not self._form.suits(values):
                return None
            *steps, sentence, fact = [("fact", tuple(sorted([each(values) for each in fact]))) for fact in self._facts]
            hardness = sum([each(values) for each in self._hardness])
            return Draw(
                values,
                hardness,
                fact,
                sentence,
                [*steps, *self._form.also_shows(values)],
                self._form.places_for(values),
            )
        except ArithmeticError:
            return None


def facts_in(sentence: Expression, values: Values) -> list[Hashable]:
    both = [*_numbers_in(sentence)], _sum_in(sentence)
    return [("fact", tuple(sorted(reckoner(each)(values) for each in numbers))) for numbers in both if numbers]


def _sum_in(sentence: Expression) -> list[Expression]:
    """The three terms of a sum that prints more numbers than those, as 1/5 + 2/5 = 3/5 and 8 + 5 = 10 + 3 = 13 do."""
    match sentence:
        case Compared((Joined(left, "+" | "-" | "x" | "÷", right), *_, result), signs) if {*signs} == {"="}:
            terms = [left, right, result]
            return terms if all(map(_is_one_number, terms)) and len([*_numbers_in(sentence)]) > len(terms) else []
    return []


def _is_one_number(term: Expression) -> bool:
    return not isinstance(term, Joined) or term.sign in ("/", MIXED)


def printed_in(expression: Expression) -> Iterator[Expression]:
    """Each number that is not in a gap."""
    match expression:
        case Marked(mark, _) if mark == GAP:
            return
        case Call("hidden" | "blank", _):
            return
        case _ if gaps_in(expression):
            yield from (each for part in parts_in(expression) for each in printed_in(part))
        case _:
            yield from _numbers_in(expression)


def worth_of(numbers: Iterable[Expression], values: Values) -> set[Number]:
    """Less any that these values do not settle, such as the numbers to find in all the ways."""
    found = set[Number]()
    for each in numbers:
        with suppress(KeyError, ArithmeticError):
            found.add(reckoner(each)(values))
    return found


def _numbers_in(expression: Expression) -> Iterator[Expression]:
    """Each number that is printed or written. A fraction counts as its top and its bottom."""
    match expression:
        case Marked(mark, inside) if mark in (GAP, WORKED_OUT):
            yield from parts_in(inside) if isinstance(inside, Joined) and inside.sign == "/" else [inside]
        case _ if isinstance(expression, Call) or not parts_in(expression):
            yield expression
        case _:
            yield from (each for part in parts_in(expression) for each in _numbers_in(part))


def _bulk(number: Number) -> tuple[int, Number]:
    return number.denominator, size_of(number)
