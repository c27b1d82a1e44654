"""Arithmetic about named numbers, as a skill's file writes it: `a + [b] = 10`. It is parsed, and never run as code.

It has a formula's signs, but a letter here names a number and not a die. docs/new-skill.md has the full list.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, NoReturn, TypeVar

from kit import limits
from kit.errors import BadInput
from kit.maths.formulas import ROUNDED
from kit.messages import Message

T = TypeVar("T")

GAP, WORKED_OUT, BRACKETS = "[", "{", "("
CLOSED_BY = {GAP: "]", WORKED_OUT: "}", BRACKETS: ")"}
UNKNOWN = "?"  # A number or a sign.
MIXED = " "  # What joins the whole number and the fraction of 2 1/4.
LEFT_OVER = "r"
COMPARISONS = ("=", "<", ">", "<=", ">=", "!=", UNKNOWN)
BEFORE = ("-", "double", "half")
AFTER = ("%", "thousands", "hundreds", "tens", "ones", "tenths", "hundredths")
WORDS = {*BEFORE, *AFTER, "x", "of", "rem", LEFT_OVER, "and", "or", "to", "by", ROUNDED}
NUMERAL, NAME = re.compile(r"[0-9]+(?:\.[0-9]+)?"), re.compile("[a-z][a-z0-9_]*")
TOKEN = re.compile(rf"\s*(to\s+(?:the\s+)?nearest|{NUMERAL.pattern}|{NAME.pattern}|[<>!]=|\S|$)")
AS_TYPED = str.maketrans("*×✕·⋅∗−–—‐‑:⁄∕", "××××××-----÷//")


class Numeral(NamedTuple):
    digits: str


class Name(NamedTuple):
    name: str


class Call(NamedTuple):
    function: str
    arguments: tuple["Expression", ...]


class Marked(NamedTuple):
    """Something in brackets of any shape, or with a sign or a word on one side: (a + b), [c], -5, 3 tens."""

    mark: str
    inside: "Expression"


class Joined(NamedTuple):
    left: "Expression"
    sign: str
    right: "Expression"


class Compared(NamedTuple):
    """A number sentence, such as a + b = c or a < b < c."""

    sides: tuple["Expression", ...]
    signs: tuple[str, ...]


Expression = Numeral | Name | Call | Marked | Joined | Compared


class Span(NamedTuple):
    """Numbers to choose from, as in "10 to 90 by 10". With no `last`, it is just one."""

    first: Expression
    last: Expression | None = None
    step: Expression = Numeral("1")


@lru_cache(maxsize=1024)
def expressions(text: str) -> tuple[Expression, ...]:
    """Those of a text, with semicolons between them. Raises BadInput, which points at the place."""
    reader = _Reader(text)
    return reader.to_the_end(reader.expression, ";")


@lru_cache(maxsize=1024)
def spans(text: str) -> tuple[Span, ...]:
    """The choices of a text such as "2 to 9, 12"."""
    reader = _Reader(text)
    return reader.to_the_end(reader.span, ",")


def parts_in(expression: Expression) -> Sequence[Expression]:
    match expression:
        case Joined(left, _, right):
            return left, right
        case Marked(_, inside):
            return (inside,)
        case Call(_, parts) | Compared(parts, _):
            return parts
    return ()


def within(expression: Expression) -> Iterator[Expression]:
    """The expression and all inside it, from left to right."""
    yield expression
    for part in parts_in(expression):
        yield from within(part)


def names_in(*some: Expression) -> list[str]:
    return [name for expression in some for name in _names_in(expression)]


@lru_cache(maxsize=4096)
def _names_in(expression: Expression) -> tuple[str, ...]:
    return tuple(each.name for each in within(expression) if isinstance(each, Name))


def gaps_in(*some: Expression) -> list[Marked]:
    return [each for one in some for each in within(one) if isinstance(each, Marked) and each.mark == GAP]


def rewritten(expression: Expression, change: Callable[[Expression], Expression]) -> Expression:
    """The expression with `change` applied to each part, the inner ones first."""
    parts = tuple(rewritten(each, change) for each in parts_in(expression))
    match expression:
        case Joined(_, sign, _):
            return change(Joined(parts[0], sign, parts[1]))
        case Marked(mark, _):
            return change(Marked(mark, *parts))
        case Call(function, _):
            return change(Call(function, parts))
        case Compared(_, signs):
            return change(Compared(parts, signs))
    return change(expression)


class _Reader:
    """Goes through a text from the left. Each method reads what binds more tightly than the one before."""

    def __init__(self, text: str) -> None:
        if len(text) > limits.FORMULA_LENGTH:
            raise BadInput("sums.too_long", sum=text, most=limits.FORMULA_LENGTH)
        self._text, self._at, self._depth = text, 0, 0
        self._found = [*TOKEN.finditer(text.translate(AS_TYPED))]
        self._tokens = [ROUNDED if re.match(r"to\s", each[1]) else each[1].replace("×", "x") for each in self._found]

    def to_the_end(self, one: Callable[[], T], between: str) -> tuple[T, ...]:
        found = self._several(one, between)
        return self._refuse(Message("sums.needs_a_sign")) if self._next else found

    def span(self) -> Span:
        first = self.expression()
        if not self._takes("to"):
            return Span(first)
        last = self._sum()
        return Span(first, last, self._sum()) if self._takes("by") else Span(first, last)

    def expression(self) -> Expression:
        return self._joined(lambda: self._joined(self._comparison, "and"), "or")

    def _comparison(self) -> Expression:
        sides, signs = [self._side()], []
        while sign := self._takes(*COMPARISONS):
            signs.append(sign)
            sides.append(self._side())
        return Compared(tuple(sides), tuple(signs)) if signs else sides[0]

    def _side(self) -> Expression:
        return self._joined(self._sum, ROUNDED, LEFT_OVER)

    def _sum(self) -> Expression:
        return self._joined(lambda: self._joined(self._signed, "x", "of", "÷", "rem"), "+", "-")

    def _signed(self) -> Expression:
        if not (mark := self._takes(*BEFORE)):
            return self._mixed()
        if mark == "half":
            self._takes("of")
        return Marked(mark, self._mixed())

    def _mixed(self) -> Expression:
        whole, at = self._fraction(), self._at
        is_a_number = NUMERAL.match(self._next) or self._is_a_name or self._next in (GAP, WORKED_OUT)
        if not is_a_number and self._tokens[at : at + 2] != [UNKNOWN, "/"]:
            return whole
        if isinstance(part := self._fraction(), Joined):
            return Joined(whole, MIXED, part)
        self._at = at
        return self._refuse(Message("sums.needs_a_sign"))

    def _fraction(self) -> Expression:
        return self._joined(self._counted, "/")

    def _counted(self) -> Expression:
        number = self._number()
        return Marked(mark, number) if (mark := self._takes(*AFTER)) else number

    def _number(self) -> Expression:
        token = self._next
        if token in CLOSED_BY:
            return Marked(token, self._enclosed(self.expression))
        if NUMERAL.match(token) and len(token) > limits.NUMERAL_LENGTH:
            self._refuse(Message("formula.long_number", most=limits.NUMERAL_LENGTH))
        if not (NUMERAL.match(token) or self._is_a_name or token == UNKNOWN):
            self._refuse(Message("sums.needs_a_number"))
        self._at += 1
        if NAME.match(token) and self._next == BRACKETS:
            return Call(token, self._enclosed(lambda: self._several(self.expression, ",")))
        return Numeral(token) if NUMERAL.match(token) else Name(token)

    def _enclosed(self, inside: Callable[[], T]) -> T:
        closing = CLOSED_BY[self._next]
        self._at, self._depth = self._at + 1, self._depth + 1
        if self._depth > limits.FORMULA_DEPTH:
            self._refuse(Message("formula.too_deep", most=limits.FORMULA_DEPTH))
        found = inside()
        self._depth -= 1
        return found if self._takes(closing) else self._refuse(Message("sums.not_closed", closing=closing))

    def _joined(self, side: Callable[[], Expression], *signs: str) -> Expression:
        whole = side()
        while sign := self._takes(*signs):
            whole = Joined(whole, sign, side())
        return whole

    def _several(self, one: Callable[[], T], between: str) -> tuple[T, ...]:
        found = [one()]
        while self._takes(between):
            found.append(one())
        return tuple(found)

    @property
    def _next(self) -> str:
        """The token that has not yet been taken, which is empty at the end."""
        return self._tokens[self._at]

    @property
    def _is_a_name(self) -> bool:
        return bool(NAME.match(self._next)) and self._next not in WORDS

    def _takes(self, *tokens: str) -> str | None:
        """Moves past the next token, if it is one of these."""
        if (token := self._tokens[self._at]) not in tokens:
            return None
        self._at += 1
        return token

    def _refuse(self, why: Message) -> NoReturn:
        start, end = self._found[self._at].span(1)
        token = self._text[start:end]
        where = Message("formula.at", place=start + 1, token=token) if token else Message("formula.at_its_end")
        raise BadInput("sums.unreadable", sum=self._text, where=where, why=why)
