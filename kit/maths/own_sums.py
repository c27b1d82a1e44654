"""Reads a problem as a teacher types it, such as `7 x ? = 56` or `45 + 38`, and solves it.

The result is a sentence as a skill's file would have it, with each answer in square brackets: `7 × [8] = 56`.
"""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from kit import limits
from kit.errors import BadInput
from kit.maths.expressions import (
    BRACKETS,
    LEFT_OVER,
    MIXED,
    UNKNOWN,
    WORDS,
    Compared,
    Expression,
    Joined,
    Marked,
    Name,
    Numeral,
    expressions,
    names_in,
    within,
)
from kit.maths.formulas import ROUNDED
from kit.maths.functions import divided
from kit.maths.numbers import MIGHT_BE_THOUSANDS, PLAIN_IN_ASCII, WHOLE, Number, places_in
from kit.maths.reckoning import reckoner
from kit.maths.signs import as_typed
from kit.maths.solving import missing_from

LONGEST = 60  # Characters that a line of a page holds.
MOST_PLACES = 6  # An answer that needs more is a fraction.
LONGEST_STACKED = 4
GAP = Name(UNKNOWN)
SIGNS = str.maketrans("*✕·⋅∗−–—‐‑:⁄∕", "×××××-----÷//") | {ord("≤"): "<=", ord("≥"): ">=", ord("≠"): "!="}
ANY_GAP = re.compile(r"\[[ _?]*\]|\([ _]*\)|[_?]+|\.{3,}|…+|[□☐▢◻◽⬜■○◯]")
NUMERAL = re.compile(r"[0-9]{1,3}(?: [0-9]{3})+(?:[.,][0-9]+)?(?![0-9]| ?/)|[0-9]*(?:[.,][0-9]+)+|[0-9]+")
GROUPED = re.compile(
    r"([1-9][0-9]{0,2}(?P<between>[., ])[0-9]{3}(?:(?P=between)[0-9]{3})*)(?:(?!(?P=between))[.,]([0-9]+))?"
)
OTHER_WORDS = {
    "x|times": "×",
    "plus": "+",
    "minus": "-",
    "divided by": "÷",
    "equals": "=",
    "percent|per cent": "%",
    "remainder|resto": LEFT_OVER,
    "^round|rounded|(?<=to )the": "",
    "(?<=nearest )(?:whole number|whole|one)": "1",
    "(?<=nearest )ten": "10",
    "(?<=nearest )hundred": "100",
    "(?<=nearest )thousand": "1000",
    "(?<=nearest )tenth": "0.1",
    "(?<=nearest )hundredth": "0.01",
    "(ten|one|hundred|thousand|tenth|hundredth)": r"\1s",
}
OWN_WORDS = (WORDS - {"and", "or", "by"}) | {"nearest"}


class Solved(NamedTuple):
    sentence: str
    asked: Compared  # With a ? in each gap.


def solved(typed: str) -> Solved:
    """Raises BadInput for a problem that cannot be read, is false, or has no single answer."""
    text = _in_one_form(typed)
    asked, *others = expressions(text)
    if others or any(isinstance(each, Marked) and each.mark in "[{" for each in within(asked)):
        raise BadInput("own.one_problem", text=typed)
    if not isinstance(asked, Compared):
        raise BadInput("own.no_equals", text=typed)
    if not all(map(_can_be_printed, within(asked))):
        raise BadInput("own.not_a_fraction", text=typed)
    try:
        answers = iter(_answers(asked, typed))
    except ArithmeticError:
        raise BadInput("own.divides_by_zero", text=typed) from None
    sentence = re.sub(r"\?", lambda _: next(answers), text)
    if any(len(each) > limits.NUMERAL_LENGTH for each in re.findall("[0-9.]+", sentence)):
        raise BadInput("own.long_answer", text=typed, most=limits.NUMERAL_LENGTH)
    return Solved(sentence, asked)


# From all the ways in which people type, to the one that `expressions` reads.


def _in_one_form(typed: str) -> str:
    if len(typed) > LONGEST:
        raise BadInput("own.too_wide", text=typed, most=LONGEST)
    text = PLAIN_IN_ASCII.sub(lambda sign: _in_ascii(sign[0]), typed).lower().translate(SIGNS)
    text = " ".join(re.sub(r"[^\W\d_]+", r" \g<0> ", ANY_GAP.sub(UNKNOWN, text)).split())
    for words, sign in OTHER_WORDS.items():
        text = " ".join(re.sub(rf"\b(?:{words})\b", sign, text).split())
    if word := next((each for each in re.findall(r"[^\W\d_]+", text) if each not in OWN_WORDS), None):
        raise BadInput("own.unknown_word", text=typed, word=word)
    text = re.sub(r"(=.*)\brem\b", rf"\1{LEFT_OVER}", NUMERAL.sub(lambda found: _numeral(found[0], typed), text))
    if not re.search("[=<>]", text) and not re.search(r"\?.*[0-9?]", text):
        text = re.sub(r"(?<=[0-9)%])\?$", "", text)  # This one only ends a question.
        text += "" if UNKNOWN in text else " ="
    return _with_divisions(re.sub("^=", "? =", re.sub("=$", "= ?", text)))


def _in_ascii(sign: str) -> str:
    plain = unicodedata.normalize("NFKC", sign)
    return f" {plain}" if len(plain) > 1 else plain


def _numeral(digits: str, typed: str) -> str:
    if MIGHT_BE_THOUSANDS.fullmatch(digits):
        whole, decimal = re.sub("[.,]", "", digits), digits.replace(",", ".").rstrip("0").rstrip(".")
        raise BadInput("own.thousands_or_decimal", text=typed, number=digits, whole=whole, decimal=decimal)
    if (found := GROUPED.fullmatch(digits)) and not re.fullmatch(r"[0-9]+\.[0-9]+", digits):
        return ".".join(filter(None, [re.sub("[., ]", "", found[1]), found[3]]))
    return re.sub(r"^\.", "0.", digits.replace(",", "."))


def _with_divisions(text: str) -> str:
    """A slash makes a fraction, but not in 56 / 7, 17/5 = ? r ?, 4.5/3 or 1/2 / 1/4."""
    if re.search("[^ ]/[^ ]", text) and " / " in text:
        return text.replace(" / ", " ÷ ")
    lone = re.fullmatch(rf"(?:[0-9.?]+ ?= ?)?([0-9.?]+ ?/ ?[0-9.?]+)(?: ?=[ 0-9.?{LEFT_OVER}]+)?", text)
    is_a_division = lone and (LEFT_OVER in text or re.search(rf"[ .]|[0-9]{{{LONGEST_STACKED + 1}}}", lone[1]))
    return text.replace("/", " ÷ ") if is_a_division else text


def _can_be_printed(part: Expression) -> bool:
    """A fraction holds only short whole numbers, and no other fraction."""
    match part:
        case Joined(top, "/", bottom):
            sides = (
                each.inside if _is(each, BRACKETS) and isinstance(each, Marked) else each for each in (top, bottom)
            )
            inside = [each for side in sides for each in within(side)]
            numerals = (each.digits for each in inside if isinstance(each, Numeral))
            is_nested = any(isinstance(each, Marked) or _is(each, "/", MIXED) for each in inside)
            return not is_nested and all(each.isdigit() and len(each) <= LONGEST_STACKED for each in numerals)
        case Joined(whole, sign, _) if sign == MIXED:
            return whole == GAP or (isinstance(whole, Numeral) and whole.digits.isdigit())
    return True


# Solving it.


def _answers(asked: Compared, typed: str) -> list[str]:
    """What stands in place of each question mark."""
    gaps = names_in(asked)
    if UNKNOWN in asked.signs:
        if gaps or len(asked.signs) > 1:
            raise BadInput("own.sign_gap", text=typed)
        reckoner(asked)({})
        return [UNKNOWN]
    if not gaps:
        raise BadInput("own.no_gap" if reckoner(asked)({}) else "own.false", text=typed)
    match asked:
        case Compared((Joined(amount, "÷", shares), Joined(each, "r", left_over)), ("=",)):
            return [f"[{each}]" for each in _with_a_remainder([amount, shares, each, left_over], typed)]
    known = [side for side in asked.sides if not names_in(side)]
    if set(asked.signs) != {"="} or not known or any(len(names_in(side)) > 1 for side in asked.sides):
        raise BadInput("own.many_answers", text=typed)
    if len({reckoner(side)({}) for side in known}) > 1:
        raise BadInput("own.false", text=typed)
    return [f"[{_answer(side, known[0], asked, typed)}]" for side in asked.sides if names_in(side)]


def _answer(side: Expression, known: Expression, asked: Compared, typed: str) -> str:
    sentence = Compared((side, known), ("=",))
    if (number := missing_from(sentence, {})) is None:
        cannot_be_undone = any(_is(each, ROUNDED, "rem") and names_in(each) for each in within(side))
        is_open = cannot_be_undone or any(_holds(sentence, each) for each in (1, 2, 3))
        raise BadInput("own.many_answers" if is_open else "own.no_answer", text=typed)
    if any(_is(each, "/", MIXED) and GAP in each for each in within(side)):
        if number.denominator != 1 or number < 0:
            raise BadInput("own.no_whole_answer", text=typed)
        return str(number)
    if side == GAP and len(asked.sides) == 2 and (other_way := _written_another_way(known, number, typed)):
        return other_way
    return _as_she_would_write(number, asked, side)


def _holds(sentence: Compared, number: Number) -> bool:
    with suppress(ArithmeticError):
        return bool(reckoner(sentence)({UNKNOWN: number}))
    return False


def _with_a_remainder(parts: Sequence[Expression], typed: str) -> list[Number]:
    """The missing numbers of a ÷ b = q r m. The last two may both be missing."""
    if any(names_in(each) and each != GAP for each in parts) or (parts.count(GAP) > 1 and GAP in parts[:2]):
        raise BadInput("own.many_answers", text=typed)
    amount, shares, each, left_over = (0 if part == GAP else reckoner(part)({}) for part in parts)
    if parts[0] == GAP:
        amount = shares * each + left_over
    elif parts[1] == GAP:
        if not each or amount == left_over:
            raise BadInput("own.many_answers" if not each and amount == left_over else "own.no_answer", text=typed)
        shares = divided(amount - left_over, each)
    right = [amount, shares, *divmod(amount, shares)]
    is_true = all(part == GAP or reckoner(part)({}) == number for part, number in zip(parts, right, strict=True))
    if not is_true or any(number.denominator != 1 or number < 0 for number in right):
        raise BadInput("own.no_answer", text=typed)
    return [number for part, number in zip(parts, right, strict=True) if part == GAP]


def _written_another_way(known: Expression, number: Number, typed: str) -> str | None:
    """The answer to 7/4 = ? or 0.25 = ?, where there is nothing to work out."""
    match known:
        case Numeral() | Marked("-", Numeral()) if number.denominator == 1:
            raise BadInput("own.one_number_only", text=typed)
        case Numeral():
            return _fraction(number)
        case Joined(_, sign, Joined(_, "/", Numeral(bottom))) if sign == MIXED:
            return f"{number * int(bottom)}/{bottom}"
        case Joined(Numeral(top), "/", Numeral()) if number > 1 or number.numerator != int(top):
            return _fraction(number)
        case Joined(Numeral(), "/", Numeral()):
            if not (decimal := _decimal(number)):
                raise BadInput("own.one_number_only", text=typed)
            return decimal
        case Marked("%", Numeral()):
            return _decimal(number)
    return None


def _as_she_would_write(number: Number, asked: Compared, side: Expression) -> str:
    """In the form of the problem's own numbers."""
    parts = [*within(asked)]
    numerals = [each.digits for each in parts if isinstance(each, Numeral)]
    places = [len(each.partition(".")[2]) for each in numerals]
    only_adds = all(each.sign in ("+", "-", "/", MIXED) for each in parts if isinstance(each, Joined))
    if Marked("%", GAP) in within(side):
        return _decimal(number) or _fraction(number)
    if only_adds and sum(_is(each, "%") for each in parts) == len(numerals) and (per_cent := _decimal(100 * number)):
        return f"{per_cent}%"
    fractions = [each for each in parts if isinstance(each, Joined) and each.sign == "/"]
    is_a_share = any(isinstance(each, Joined) and each[:2] == (GAP, "of") for each in parts)
    if (fractions or is_a_share) and not any(places) and not any(_is(each, ROUNDED) for each in parts):
        bottom, *others = {reckoner(each.right)({}) for each in fractions if not names_in(each)} or [1]
        keeps_it = only_adds and not others and bottom > 0 and (number * bottom).denominator == 1 < number.denominator
        return f"mixed({number * bottom}, {bottom})" if keeps_it else _fraction(number)
    steps = [each.right for each in parts if isinstance(each, Joined) and each.sign == ROUNDED]
    if side == GAP and steps and isinstance(steps[0], Numeral) and "." in steps[0].digits and _decimal(number):
        return f"places({_decimal(number)}, {len(steps[0].digits.partition('.')[2])})"  # 4.96 rounds to 5.0.
    is_like_money = only_adds and any("." in each and each.endswith("0") for each in numerals)
    decimal = _decimal(number)
    return f"places({decimal}, {max(places)})" if decimal and is_like_money else decimal or _fraction(number)


def _decimal(number: Number) -> str | None:
    places = places_in(number)
    return as_typed(WHOLE.write(number)).replace("−", "-") if places is not None and places <= MOST_PLACES else None


def _fraction(number: Number) -> str:
    return str(number) if number.denominator == 1 else f"fraction({number})"


def _is(part: Expression, *signs: str) -> bool:
    return (isinstance(part, Joined) and part.sign in signs) or (isinstance(part, Marked) and part.mark in signs)
