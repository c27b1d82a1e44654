"""Finds the number that is missing from a sentence such as 7 x ? = 56, by undoing each step round it."""

from collections.abc import Callable, Mapping

from kit.maths.expressions import MIXED, UNKNOWN, Compared, Expression, Joined, Marked, Name, names_in
from kit.maths.functions import divided
from kit.maths.numbers import Number, exact
from kit.maths.reckoning import WORTH, Values, reckoner

Solver = Callable[[Values], Number | None]
Undo = Callable[[Number, Number], Number]  # From a step's result and its known number, to its other number.

# By its sign: where the missing number is on its left, and where it is on its right.
UNDOING: Mapping[str, tuple[Undo, Undo]] = {
    **dict.fromkeys(("+", MIXED), (lambda result, known: result - known,) * 2),
    **dict.fromkeys(("x", "of"), (divided, divided)),
    **dict.fromkeys(("÷", "/"), (lambda result, known: result * known, lambda result, known: divided(known, result))),
    "-": (lambda result, known: result + known, lambda result, known: known - result),
}


def missing_from(sentence: Compared, values: Values) -> Number | None:
    """The one number that makes an equation true in place of its one "?". None, if there are none or several."""
    return solver(sentence)(values)


def solver(sentence: Compared) -> Solver:
    """The same as a function, for a sentence that is solved with many sets of numbers."""
    if set(sentence.signs) != {"="} or names_in(sentence).count(UNKNOWN) != 1:
        return lambda _: None
    known, *_, unknown = sorted(sentence.sides, key=lambda side: UNKNOWN in names_in(side))
    result, is_true = reckoner(known), reckoner(sentence)

    def missing(values: Values) -> Number | None:
        try:
            number = _undone(unknown, result(values), values)
            return number if number is not None and is_true({**values, UNKNOWN: number}) else None
        except ArithmeticError:
            return None

    return missing


def _undone(side: Expression, result: Number, values: Values) -> Number | None:
    """Rounding and remainders cannot be undone: many numbers give the same result."""
    match side:
        case Name():
            return exact(result)
        case Marked(mark, inside):
            return _undone(inside, divided(result, WORTH.get(mark, 1)), values)
        case Joined(left, sign, right) if sign in UNDOING:
            is_on_the_right = UNKNOWN in names_in(right)
            known, unknown = (left, right) if is_on_the_right else (right, left)
            return _undone(unknown, UNDOING[sign][is_on_the_right](result, reckoner(known)(values)), values)
    return None
