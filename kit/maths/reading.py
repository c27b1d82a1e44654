"""Reads a formula as people type it. It is never run as code."""

import re
from collections.abc import Callable
from typing import NoReturn

from kit import limits
from kit.errors import BadInput
from kit.maths.formulas import (
    DIGIT_BESIDE_A_DIE,
    IN_A_GAME,
    LETTERS,
    ROUNDED,
    Brackets,
    Formula,
    Numeral,
    Operation,
    Term,
    letters_in,
)
from kit.maths.numbers import MIGHT_BE_THOUSANDS
from kit.messages import Message

NUMERAL = "[{0}0-9]*[.,][{0}0-9]+|[{0}0-9]+"  # For some letters.
TOKEN = r"\s*(to\s*(?:the\s*)?nearest|or|of|rem|{0}|\S|$)"
SIGNS = ("+", "-", "x", "÷", "/", "of", "rem", "or", ROUNDED)
# One character for one, so that places stay true. Pasted text has dashes, and spaces with no width.
AS_TYPED = str.maketrans("ABCDEFGHMNORSTX*×✕·⋅∗−–—‐‑:⁄∕\u200b\ufeff", "abcdefghmnorstxxxxxxx-----÷//  ")
POWER_OF_TEN = re.compile(r"10*|0\.0*1")


class BadFormula(BadInput):
    """A formula that cannot be read. `place` counts the characters before the first that makes no sense."""

    def __init__(self, text: str, place: int, token: str, why: Message) -> None:
        where = Message("formula.at", place=place + 1, token=token) if token else Message("formula.at_its_end")
        super().__init__(Message("formula.unreadable", formula=text, where=where, why=why))
        self.place = place


def formula(text: str, letters: str = IN_A_GAME) -> Formula:
    """The formula that this text stands for. Raises BadInput, which is a BadFormula if one place is at fault."""
    if len(text.strip()) > limits.FORMULA_LENGTH:
        raise BadInput("formula.too_long", length=len(text.strip()), most=limits.FORMULA_LENGTH)
    return _Reader(text.strip(), letters).formula()


class _Reader:
    """Goes through a formula from the left. Each method reads what binds more tightly than the one before."""

    def __init__(self, text: str, letters: str) -> None:
        self._text, self._letters, self._depth = text, letters, 0
        self._is_a_numeral = re.compile(numeral := NUMERAL.format(letters)).fullmatch
        self._tokens = [*re.finditer(TOKEN.format(numeral), text.translate(AS_TYPED))]

    def formula(self) -> Formula:
        recipes = [self._recipe()]
        while self._takes("or"):
            if len(recipes) == limits.FORMULA_CHOICES:
                self._refuse(Message("formula.too_many_choices", most=limits.FORMULA_CHOICES))
            start = self._tokens[0]
            recipes.append(self._recipe())
            if letters_in(recipes[-1]) != (letters := letters_in(recipes[0])):
                self._refuse(Message("formula.other_letters", letters=list(letters)), start)
        if self._next:
            self._refuse_what_follows()
        return Formula(tuple(recipes))

    def _recipe(self) -> Term:
        start, whole = self._tokens[0], self._sum()
        if self._takes(ROUNDED):
            at = self._tokens[0]
            step = self._numeral() if self._is_a_numeral(self._next) else Numeral("")
            if not POWER_OF_TEN.fullmatch(step.digits):
                self._refuse(Message("formula.not_a_power_of_ten"), at)
            whole = Operation(whole, ROUNDED, step)
            if self._next not in ("or", ""):
                self._refuse(Message("formula.rounding_last"))
        if not letters_in(whole) and self._next in ("or", ""):
            self._refuse(Message("formula.no_dice"), start)
        return whole

    def _sum(self) -> Term:
        return self._joined(self._product, "+", "-")

    def _product(self) -> Term:
        return self._joined(self._fraction, "x", "of", "÷", "rem")

    def _fraction(self) -> Term:
        return self._joined(self._term, "/")

    def _joined(self, side: Callable[[], Term], *signs: str) -> Term:
        whole = side()
        while sign := self._takes(*signs):
            whole = Operation(whole, sign, side())
        return whole

    def _term(self) -> Term:
        start = self._tokens[0]
        if self._takes("("):
            return self._brackets(start)
        if self._takes("["):
            numeral = self._numeral() if self._is_a_numeral(self._next) else None
            return numeral if numeral and self._takes("]") else self._refuse(Message("formula.square_brackets"))
        if not self._is_a_numeral(self._next):
            is_known = self._next in (*SIGNS, ")", "]", "")
            self._refuse(Message("formula.needs_a_number") if is_known else self._unknown)
        if DIGIT_BESIDE_A_DIE.match(digits := _with_a_point(self._next)):
            product = re.sub(rf"(?<=\d)(?=[{LETTERS}])|(?<=[{LETTERS}])(?=\d)", " x ", digits)
            self._refuse(Message("formula.product_or_digits", product=product, digits=digits))
        return self._numeral()

    def _brackets(self, opening: re.Match[str]) -> Term:
        self._depth += 1
        if self._depth > limits.FORMULA_DEPTH:
            self._refuse(Message("formula.too_deep", most=limits.FORMULA_DEPTH), opening)
        inside = self._sum()
        if self._next in ("or", ROUNDED):
            self._refuse(Message("formula.not_in_brackets"))
        if not self._next:
            self._refuse(Message("formula.not_closed", opened=opening.start(1) + 1))
        if not self._takes(")"):
            self._refuse_what_follows()
        self._depth -= 1
        return Brackets(inside)

    def _numeral(self) -> Numeral:
        typed = self._next
        if MIGHT_BE_THOUSANDS.fullmatch(typed):
            whole, decimal = re.sub("[.,]", "", typed), _with_a_point(typed).rstrip("0").rstrip(".")
            self._refuse(Message("formula.thousands_or_decimal", whole=whole, decimal=decimal))
        if len(_with_a_point(typed)) > limits.NUMERAL_LENGTH:
            self._refuse(Message("formula.long_number", most=limits.NUMERAL_LENGTH))
        self._takes(typed)
        return Numeral(_with_a_point(typed))

    @property
    def _next(self) -> str:
        """The token that has not yet been taken, which is empty at the end."""
        token = self._tokens[0][1]
        return ROUNDED if token.startswith("to") else token

    @property
    def _unknown(self) -> Message:
        """What to write in place of a token that means nothing."""
        if self._letters == LETTERS:
            return Message("formula.unknown_on_a_worksheet")
        return Message("formula.not_in_a_game" if self._next in LETTERS else "formula.unknown")

    def _takes(self, *tokens: str) -> str | None:
        """Moves past the next token, if it is one of these."""
        if (token := self._next) not in tokens:
            return None
        del self._tokens[0]
        return token

    def _refuse_what_follows(self) -> NoReturn:
        """For a token that stands where only a sign could."""
        if self._next in (")", "]"):
            self._refuse(Message("formula.not_opened"))
        is_known = self._next in "([" or self._is_a_numeral(self._next)
        self._refuse(Message("formula.needs_a_sign") if is_known else self._unknown)

    def _refuse(self, why: Message, at: re.Match[str] | None = None) -> NoReturn:
        start, end = (at or self._tokens[0]).span(1)
        raise BadFormula(self._text, start, self._text[start:end], why)


def _with_a_point(numeral: str) -> str:
    """A numeral in its one form: ",5" is "0.5"."""
    return re.sub(r"^\.", "0.", numeral.replace(",", "."))
