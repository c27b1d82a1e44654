"""Formulas: what some dice make, such as `a + b`, `7 x (a + b)` or `ab to nearest 10`. Each letter is one die."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kit import limits
from kit.maths.signs import MARKS, NO_BREAK, OVER

LETTERS = "abcdefgh"
IN_A_GAME = "abcd"  # A worksheet rolls no dice, so it may have them all.
ROUNDED = "to nearest"
AS_PRINTED = {"-": "−", "x": "×", "÷": MARKS.divided_by, "of": MARKS.part_of, ROUNDED: MARKS.to_nearest}
# A bare 7a might be 7 × a or seventy-something. In 0.0a the zero can only hold a place.
DIGIT_BESIDE_A_DIE = re.compile(rf"(?!\d+\.0+[{LETTERS}]+$).*(\d[{LETTERS}]|[{LETTERS}]\d)")


class Numeral(NamedTuple):
    """Digits and dice side by side, as in 7, a, [a0] or 0.ab."""

    digits: str


class Brackets(NamedTuple):
    inside: "Term"


class Operation(NamedTuple):
    left: "Term"
    sign: str  # +, -, x, of, ÷, rem, / or "to nearest".
    right: "Term"


Term = Numeral | Brackets | Operation


class Stacked(NamedTuple):
    """A fraction as it is printed."""

    top: Sequence["Part"]
    bottom: Sequence["Part"]


Part = Numeral | Stacked | str  # One of the things that stand in a printed line. Text is a sign or a bracket.


class Formula(NamedTuple):
    """The recipes that a player may choose between, one for each side of an "or". They all use the same letters."""

    recipes: tuple[Term, ...]

    def __str__(self) -> str:
        """As it is typed: "7 x (a + b)". Spaces and the 0 of 0.5 go, if they would make it too long to read back."""
        spaced = " or ".join(map(_typed, self.recipes))
        return spaced if len(spaced) <= limits.FORMULA_LENGTH else re.sub(r" |\b0(?=\.)", "", spaced)

    @property
    def written(self) -> str:
        """For a page: 7 × (a + b)."""
        return f" {MARKS.or_else} ".join(written(parts_of(recipe), {}) for recipe in self.recipes)

    @property
    def letters(self) -> str:
        return letters_in(self.recipes[0])

    @property
    def signs(self) -> set[str]:
        """Those of all its operations."""
        return {each.sign for recipe in self.recipes for each in within(recipe) if isinstance(each, Operation)}

    @property
    def denominators(self) -> set[str]:
        """What stands under its fractions' lines, as typed. A recipe that is rounded has none left."""
        unrounded = (each for each in self.recipes if not (isinstance(each, Operation) and each.sign == ROUNDED))
        terms = (term for recipe in unrounded for term in within(recipe))
        return {_typed(bare(each.right)) for each in terms if isinstance(each, Operation) and each.sign == "/"}

    @property
    def dice_as_digits(self) -> list[str]:
        """The numerals in which a die is one digit among others, such as "ab" and "0.a"."""
        numerals = (each for recipe in self.recipes for each in within(recipe) if isinstance(each, Numeral))
        return [_typed(each) for each in numerals if len(each.digits) > 1 and letters_in(each)]


def within(term: Term) -> Iterator[Term]:
    """The term, and every term inside it."""
    yield term
    match term:
        case Brackets(inside):
            yield from within(inside)
        case Operation(left, _, right):
            yield from within(left)
            yield from within(right)


def bare(term: Term) -> Term:
    """The term without any brackets round it."""
    return bare(term.inside) if isinstance(term, Brackets) else term


def letters_in(term: Term) -> str:
    digits = "".join(each.digits for each in within(term) if isinstance(each, Numeral))
    return "".join(letter for letter in LETTERS if letter in digits)


def parts_of(term: Term) -> list[Part]:
    """A recipe from left to right, as a page prints it. `ab rem 7` is "remainder of ab ÷ 7"."""
    match term:
        case Numeral():
            return [term]
        case Brackets(inside):
            return ["(", *parts_of(inside), ")"]
        case Operation(top, "/", bottom):
            return [Stacked(parts_of(bare(top)), parts_of(bare(bottom)))]
        case Operation(amount, "rem", shares):
            return [MARKS.remainder_of, *_as_one(amount), MARKS.divided_by, *_as_one(shares)]
    return [*_as_one(term.left), AS_PRINTED.get(term.sign, term.sign), *_as_one(term.right)]


def written(parts: Sequence[Part], faces: Mapping[str, object]) -> str:
    """Parts as a line of text, with these faces in place of their letters."""

    def word(part: Part) -> str:
        match part:
            case Numeral(digits):
                return "".join([str(faces.get(each, each)) for each in digits]).replace(".", MARKS.decimal_point)
            case Stacked(top, bottom):
                sides = [word(side[0]) if _is_a_numeral(side) else f"({written(side, faces)})" for side in part]
                can_stack = not any(isinstance(each, Stacked) or each == "(" for each in (*top, *bottom))
                return (OVER if can_stack else "/").join(sides).replace(" ", NO_BREAK)
        return part

    return " ".join(map(word, parts)).replace("( ", "(").replace(" )", ")")


def _is_a_numeral(parts: Sequence[Part]) -> bool:
    return len(parts) == 1 and isinstance(parts[0], Numeral)


def _as_one(term: Term) -> list[Part]:
    """Its parts, in brackets if they start with words whose reach would be unclear."""
    return parts_of(Brackets(term) if isinstance(term, Operation) and term.sign == "rem" else term)


def _typed(term: Term) -> str:
    match term:
        case Numeral(digits):
            return f"[{digits}]" if DIGIT_BESIDE_A_DIE.match(digits) else digits
        case Brackets(inside):
            return f"({_typed(inside)})"
    return ("/" if term.sign == "/" else f" {term.sign} ").join(map(_typed, (term.left, term.right)))
