"""Works out an expression from the values of its names. A number sentence comes to 1 if it is true, and else 0."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from inspect import signature

from kit.errors import BadInput, suggestion
from kit.maths.expressions import (
    LEFT_OVER,
    MIXED,
    UNKNOWN,
    Call,
    Compared,
    Expression,
    Joined,
    Marked,
    Name,
    Numeral,
)
from kit.maths.formulas import ROUNDED
from kit.maths.functions import FUNCTIONS, divided, rounded
from kit.maths.numbers import Number, exact

Values = Mapping[str, Number]
Reckoner = Callable[[Values], Number]  # It raises ArithmeticError where there is no number, as in dividing by zero.

OPERATIONS: Mapping[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    MIXED: operator.add,
    "-": operator.sub,
    "x": operator.mul,
    "of": operator.mul,
    "÷": divided,
    "/": divided,
    "rem": operator.mod,
    ROUNDED: rounded,
}
COMPARISONS: Mapping[str, Callable[[Number, Number], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    UNKNOWN: lambda _, __: True,  # The pupil writes whichever is true.
}
# What each mark multiplies by. Brackets of any shape leave a number as it is.
WORTH: Mapping[str, Number] = {
    "-": -1,
    "double": 2,
    "half": Fraction(1, 2),
    "%": Fraction(1, 100),
    "thousands": 1000,
    "hundreds": 100,
    "tens": 10,
    "tenths": Fraction(1, 10),
    "hundredths": Fraction(1, 100),
}


@lru_cache(maxsize=4096)
def reckoner(expression: Expression) -> Reckoner:
    """A function that works it out. A class's sheets call it thousands of times, so the tree is gone through once."""
    match expression:
        case Numeral(digits):
            number = exact(Fraction(digits)) if "." in digits else int(digits)
            return lambda _: number
        case Name(name):
            return operator.itemgetter(name)
        case Marked(mark, inside):
            inner, worth = reckoner(inside), WORTH.get(mark)
            return inner if worth is None else lambda values: exact(worth * inner(values))
        case Call():
            return _called(expression)
        case Joined():
            return _joined(expression)
    return _compared(expression)


def takes(function: Callable[..., object], *arguments: object, **named: object) -> bool:
    """Whether a function can be called with so many arguments, and these names."""
    try:
        signature(function).bind(*arguments, **named)
    except TypeError:
        return False
    return True


def _called(call: Call) -> Reckoner:
    if not (function := FUNCTIONS.get(call.function)):
        raise BadInput("sums.no_function", name=call.function, remedy=suggestion(call.function, FUNCTIONS))
    if not takes(function, *call.arguments):
        raise BadInput("sums.wrong_arguments", name=call.function, wanted=[*signature(function).parameters])
    arguments = [*map(reckoner, call.arguments)]
    return lambda values: function(*[each(values) for each in arguments])


def _joined(joined: Joined) -> Reckoner:
    left, right = reckoner(joined.left), reckoner(joined.right)
    if joined.sign == "and":
        return lambda values: left(values) and right(values)
    if joined.sign == "or":
        return lambda values: left(values) or right(values)
    if joined.sign == LEFT_OVER:
        raise BadInput("sums.stray_remainder")
    operation = OPERATIONS[joined.sign]
    return lambda values: result if type(result := operation(left(values), right(values))) is int else exact(result)


def _compared(sentence: Compared) -> Reckoner:
    match sentence:
        case Compared((Joined(amount, "÷", shares), Joined(each, "r", left_over)), ("=",)):
            a, b, c, d = map(reckoner, (amount, shares, each, left_over))
            return lambda values: int(divmod(a(values), b(values)) == (c(values), d(values)))
        case Compared((one, other), (sign,)):
            left, right, holds = reckoner(one), reckoner(other), COMPARISONS[sign]
            return lambda values: int(holds(left(values), right(values)))
    links = [reckoner(Compared(sentence.sides[n : n + 2], (sign,))) for n, sign in enumerate(sentence.signs)]
    return lambda values: int(all(link(values) for link in links))
