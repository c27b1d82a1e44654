"""Formulas: what some dice make, such as `a + b`, `7 x (a + b)` or `ab to nearest 10`. Each letter is one die.

A formula is read into recipes, one for each side of an "or". It is never run as code.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from math import floor
from operator import add, mul, sub
from typing import NamedTuple

from kit.maths.numbers import Number, exact

Faces = Mapping[str, int]  # What each letter's die shows.
Part = Callable[[Faces], Number | None]  # Works out part of a formula. None is no number, as from dividing by zero.

LETTERS = "abcd"
NUMERAL = rf"[{LETTERS}0-9]+(?:\.[{LETTERS}0-9]+)?"
TOKEN = re.compile(rf"\s*(to\s*nearest|or|of|rem|[-+×÷/()]|\[{NUMERAL}\]|{NUMERAL})")
AS_TYPED = str.maketrans("x*−:,", "××-÷.")
AS_PRINTED = {"-": "−", "tonearest": "to nearest"}
SHIFTS = ("10", "100", "1000")  # Dividing by one of these may make a decimal.


class BadFormula(ValueError):
    """A formula that cannot be read. `place` counts the characters before the first that makes no sense."""

    def __init__(self, place: int) -> None:
        super().__init__(place)
        self.place = place


class Recipe(NamedTuple):
    """One way to make a number from dice."""

    terms: tuple[str, ...]  # As it is printed: ("7", "×", "(", "a", "+", "b", ")").
    work_out: Part
    letters: str


class Formula(NamedTuple):
    """The recipes that a player may choose between. They all use the same letters."""

    recipes: tuple[Recipe, ...]

    def __str__(self) -> str:
        return " or ".join(spaced(recipe.terms) for recipe in self.recipes)

    @property
    def letters(self) -> str:
        return self.recipes[0].letters

    @property
    def denominators(self) -> set[str]:
        """The terms that stand under a fraction's line."""
        return {r.terms[n + 1] for r in self.recipes for n, term in enumerate(r.terms) if term == "/"}


def formula(text: str) -> Formula:
    """Reads a formula as people type it. Raises BadFormula."""
    reader = _Reader(text)
    recipes = [reader.recipe()]
    while reader.takes("or"):
        start = reader.place
        recipes.append(reader.recipe())
        if recipes[-1].letters != recipes[0].letters:
            raise BadFormula(start)
    if reader.next:
        raise BadFormula(reader.place)
    return Formula(tuple(recipes))


def is_numeral(term: str) -> bool:
    """Whether a term stands for a number, as "7", "a" and "[a0]" do, and is no sign or word."""
    return bool(re.fullmatch(NUMERAL, term.strip("[]")))


def spaced(terms: Iterable[str]) -> str:
    """Terms as one line of text: "7 × (a + b)"."""
    return " ".join(terms).replace("( ", "(").replace(" )", ")").replace(" / ", "/")


class _Reader:
    """Goes through a formula from the left. Each method reads what binds more tightly than the one before."""

    def __init__(self, text: str) -> None:
        self._text, self._terms = text.lower().translate(AS_TYPED).rstrip(), list[str]()
        self._look_from(0)

    def takes(self, *tokens: str) -> str | None:
        """Moves past the next token, if it is one of these."""
        if (token := self.next) not in tokens:
            return None
        self._terms.append(AS_PRINTED.get(token, token))
        self._look_from(self._end)
        return token

    def recipe(self) -> Recipe:
        self._terms = []
        whole = self._sum()
        if self.takes("tonearest"):
            self._expect(bool(re.fullmatch(r"10*|0\.0*1", self.next)))
            whole = _joined(_rounded, whole, self._term())
        numerals = "".join(filter(is_numeral, self._terms))
        return Recipe(tuple(self._terms), whole, "".join(letter for letter in LETTERS if letter in numerals))

    def _sum(self) -> Part:
        whole = self._product()
        while sign := self.takes("+", "-"):
            whole = _joined(add if sign == "+" else sub, whole, self._product())
        return whole

    def _product(self) -> Part:
        whole = self._fraction()
        while sign := self.takes("×", "of", "÷", "rem"):
            divide = _over if self.next in SHIFTS else _shared_out
            whole = _joined({"÷": divide, "rem": _remainder}.get(sign, mul), whole, self._fraction())
        return whole

    def _fraction(self) -> Part:
        top = self._term()
        return _joined(_over, top, self._term()) if self.takes("/") else top

    def _term(self) -> Part:
        if self.takes("("):
            inside = self._sum()
            self._expect(bool(self.takes(")")))
            return inside
        numeral = self.next
        # Bare, "7a" might be 7 × a or seventy-something.
        is_ambiguous = not numeral.startswith("[") and re.search(r"\d[a-z]|[a-z]\d", numeral)
        self._expect(is_numeral(numeral) and not is_ambiguous)
        self.takes(numeral)
        return partial(_read_off, numeral.strip("[]"))

    def _look_from(self, start: int) -> None:
        found = TOKEN.match(self._text, start)
        self.place = len(self._text) - len(self._text[start:].lstrip())
        self._expect(bool(found) or start == len(self._text))
        self.next, self._end = ("".join(found[1].split()), found.end()) if found else ("", start)

    def _expect(self, is_so: bool) -> None:
        if not is_so:
            raise BadFormula(self.place)


def _read_off(numeral: str, faces: Faces) -> Number:
    digits = "".join([str(faces.get(each, each)) for each in numeral])
    return exact(Fraction(digits)) if "." in digits else int(digits)


def _joined(operation: Callable[[Number, Number], Number | None], left: Part, right: Part) -> Part:
    def work_out(faces: Faces) -> Number | None:
        first, second = left(faces), right(faces)
        result = None if first is None or second is None else operation(first, second)
        return None if result is None else exact(result)

    return work_out


def _over(top: Number, bottom: Number) -> Number | None:
    return Fraction(top, bottom) if bottom else None


def _shared_out(amount: Number, shares: Number) -> Number | None:
    return amount // shares if shares and not amount % shares else None


def _remainder(amount: Number, shares: Number) -> Number | None:
    return amount % shares if shares else None


def _rounded(number: Number, step: Number) -> Number:
    """To the nearest multiple of the step. Halves go up."""
    return floor(Fraction(number, step) + Fraction(1, 2)) * step
