"""The numbers of a problem. Each has a name, and is chosen from some, or worked out from others."""

from collections.abc import Iterable, Iterator, Sequence
from math import prod
from random import Random

from kit.errors import BadInput, suggestion, within
from kit.maths.expressions import (
    MIXED,
    NAME,
    WORDS,
    Call,
    Expression,
    Joined,
    Marked,
    Name,
    Span,
    expressions,
    names_in,
    rewritten,
    spans,
)
from kit.maths.functions import WAYS_TO_WRITE
from kit.maths.numbers import Number, exact
from kit.maths.reckoning import Reckoner, Values, reckoner
from kit.skills.entries import Table, texts

WHERE, HARD, FACT = "where", "hard", "fact"
LARGEST = 10**12  # Names that multiply each other could otherwise grow without end.
MOST_NAMES = 100
TRIES_FOR_A_FAULT = 200


class Numbers:
    """The tables `numbers` of a skill and of one of its problems. The later table's names come first."""

    def __init__(self, *tables: Table) -> None:
        self._spans: dict[str, tuple[Span, ...]] = {}
        for table in tables:
            for name in (name for name in table if name not in (WHERE, HARD, FACT)):
                if not NAME.fullmatch(name) or name in WORDS or len(self._spans) > MOST_NAMES:
                    raise BadInput("skills.bad_name", name=name, taken=sorted(filter(str.isalpha, WORDS)))
                with within("skills.in_key", key=name):
                    self._spans[name] = spans(", ".join(texts(table, name)))
        self._tables = tables

    def __contains__(self, name: object) -> bool:
        return name in self._spans

    def read(self, table: Table, key: str, *free: str) -> list[Expression]:
        """The expressions of a key, checked. They may use the `free` names too."""
        with within("skills.in_key", key=key):
            return [self.checked(each, *free) for text in texts(table, key) for each in expressions(text)]

    def checked(self, expression: Expression, *free: str) -> Expression:
        """The expression as it is to be written. Raises BadInput if it uses a name or a function that there is not."""
        self.needed_for(name for name in names_in(expression) if name not in free)
        reckoner(expression)
        return self.as_written(expression)

    def check(self) -> None:
        """Raises BadInput for a slip in any name or rule, even one that no problem uses."""
        for name, some in self._spans.items():
            with within("skills.in_key", key=name):
                for part in (part for span in some for part in span if part):
                    self.checked(part)
        for key in (WHERE, HARD, FACT):
            self.rules(key)

    def as_written(self, expression: Expression) -> Expression:
        """With each name that stands for a fraction, or the like, in the form in which it was defined."""

        def defined(part: Expression) -> Expression:
            match self._spans.get(part.name) if isinstance(part, Name) else None:
                case (Span(form, None),) if _is_a_way_to_write(form):
                    return self.as_written(form)
            return part

        return rewritten(expression, defined)

    def needed_for(
        self, names: Iterable[str], asking: tuple[str, ...] = (), found: list[str] | None = None
    ) -> list[str]:
        """These names, each after those that it is worked out from."""
        found = [] if found is None else found
        for name in (name for name in names if name not in found):
            if name in asking:
                raise BadInput("skills.circle", names=list(asking[asking.index(name) :]))
            if name not in self._spans:
                raise BadInput("skills.no_number", name=name, remedy=suggestion(name, self._spans))
            parts = [part for span in self._spans[name] for part in span if part]
            self.needed_for(names_in(*parts), (*asking, name), found)
            found.append(name)
        return found

    def chosen_for(self, names: Iterable[str]) -> set[str]:
        """The names that these depend on, and that are left to chance."""
        return {name for name in self.needed_for(names) if len(self._spans[name]) > 1 or self._spans[name][0].last}

    def rules(self, key: str) -> list[Expression]:
        """The conditions of every table; or what the last one that has it gives as its hardness or its fact."""
        tables = [table for table in self._tables if key in table]
        return [each for table in (tables if key == WHERE else tables[-1:]) for each in self.read(table, key)]

    def with_more(self, table: Table) -> "Numbers":
        return Numbers(*self._tables, table)

    def chooser_of(self, names: Sequence[str], conditions: Sequence[Expression]) -> "Chooser":
        """For just these names, where all others have their values already."""
        return Chooser({name: self._spans[name] for name in self.needed_for(names) if name in names}, conditions)

    def chooser(self, names: Iterable[str]) -> "Chooser":
        """For these names. A condition holds wherever one of its numbers is chosen, and brings its others with it."""
        wanted, waiting, conditions = [*names], self.rules(WHERE), list[Expression]()
        while bearing := [each for each in waiting if self.chosen_for(names_in(each)) & self.chosen_for(wanted)]:
            conditions, waiting = conditions + bearing, [each for each in waiting if each not in bearing]
            wanted += names_in(*bearing)
        chosen = self.chosen_for(wanted)
        for key in (HARD, FACT):
            used = names_in(*self.rules(key))
            wanted += used if self.chosen_for(used) <= chosen else []
        return self.chooser_of(self.needed_for(wanted), conditions)

    def with_those_worked_out(self, values: Values, names: Iterable[str]) -> Values:
        """The values, and those of other names that follow from them."""
        found = dict(values)
        for name in self.needed_for(names, found=[*values])[len(values) :]:
            if self.chosen_for([name]) - values.keys():
                raise BadInput("skills.not_in_the_problem", name=name)
            found[name] = reckoner(self._spans[name][0].first)(found)
        return found


class Chooser:
    """Gives values to some names, in an order in which each needs only those before it."""

    def __init__(self, names: dict[str, tuple[Span, ...]], conditions: Sequence[Expression]) -> None:
        self.names = [*names]
        self._choices = [_Choices(each) for each in names.values()]
        # Each condition is tried as soon as its last number has a value.
        due = [max((n for n, name in enumerate(names) if name in names_in(each)), default=0) for each in conditions]
        self._checks = [
            [reckoner(each) for each, at in zip(conditions, due, strict=True) if at == n] for n in range(len(names))
        ]

    def any(self, rng: Random) -> Values | None:
        """One try. It gives None if a condition fails."""
        values: dict[str, Number] = {}
        try:
            for name, choices, checks in zip(self.names, self._choices, self._checks, strict=True):
                values[name] = choices.any(values, rng)
                for check in checks:
                    if not check(values):
                        return None
        except ArithmeticError:
            return None
        return values

    def completed(self, given: Values) -> Values | None:
        """These values, with any others that follow from them. It gives None if a condition fails."""
        values = dict(given)
        for name, choices, checks in zip(self.names, self._choices, self._checks, strict=True):
            if name not in values:
                values[name] = next(iter(choices.every(values)))
            if not _all_hold(checks, values):
                return None
        return values

    def fault(self, sentences: Sequence[Expression]) -> BadInput | None:
        """What always goes wrong in working its numbers out, if anything does. Its conditions are not tried."""
        rng, faults = Random(0), []
        for _ in range(TRIES_FOR_A_FAULT):
            values: dict[str, Number] = {}
            name = "sentence"
            try:
                for name, choices in zip(self.names, self._choices, strict=True):
                    values[name] = choices.any(values, rng)
                name = "sentence"
                for each in (each for each in sentences if values.keys() >= {*names_in(each)}):
                    reckoner(each)(values)
                return None
            except ZeroDivisionError:
                faults.append(BadInput("skills.divides_by_zero", name=name))
            except OverflowError:
                faults.append(BadInput("skills.too_large", name=name, most=LARGEST))
            except ArithmeticError:
                faults.append(BadInput("skills.has_no_value", name=name))
        return faults[0]

    def every(self, given: Values, at: int = 0) -> Iterator[Values | None]:
        """Every try in turn, with None for each that fails."""
        if at == len(self.names):
            yield given
            return
        try:
            for number in self._choices[at].every(given):
                values = {**given, self.names[at]: number}
                yield from self.every(values, at + 1) if _all_hold(self._checks[at], values) else [None]
        except ArithmeticError:
            yield None

    def rough_size(self, values: Values) -> int:
        """About how many tries there are in all, judged from one of them."""
        return prod(sum(count for *_, count in each.runs(values)) for each in self._choices)


class _Choices:
    """The numbers that one name may have."""

    def __init__(self, some: Sequence[Span]) -> None:
        self._spans = [[reckoner(each) for each in (first, last or first, step)] for first, last, step in some]
        self._only = self._spans[0][0] if len(some) == 1 and not some[0].last else None
        self._is_fixed = not names_in(*(part for span in some for part in span if part))
        self._runs: list[tuple[Number, Number, int]] = []

    def runs(self, values: Values) -> list[tuple[Number, Number, int]]:
        """The first number, the step and the count of each."""
        if not (self._is_fixed and self._runs):
            worked_out = ([each(values) for each in span] for span in self._spans)
            self._runs = [(first, step, max(0, (last - first) // step + 1)) for first, last, step in worked_out]
        return self._runs

    def any(self, values: Values, rng: Random) -> Number:
        if self._only:
            return _not_huge(self._only(values))
        runs = self.runs(values)
        place = int(rng.random() * sum([count for _, _, count in runs]))
        for first, step, count in runs:
            if place < count:
                return _not_huge(exact(first + place * step))
            place -= count
        raise ArithmeticError

    def every(self, values: Values) -> Iterable[Number]:
        if self._only:
            return [_not_huge(self._only(values))]
        runs = self.runs(values)
        return (_not_huge(exact(first + n * step)) for first, step, count in runs for n in range(count))


def _all_hold(checks: Sequence[Reckoner], values: Values) -> bool:
    try:
        return all(check(values) for check in checks)
    except ArithmeticError:
        return False


def _not_huge(number: Number) -> Number:
    if not -LARGEST < number.numerator < LARGEST or number.denominator > LARGEST:
        raise OverflowError
    return number


def _is_a_way_to_write(expression: Expression) -> bool:
    match expression:
        case Joined(_, sign, _):
            return sign in ("/", MIXED)
        case Marked(mark, _):
            return mark == "%"
    return isinstance(expression, Call) and expression.function in WAYS_TO_WRITE
