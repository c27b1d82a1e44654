"""Writes an expression with its numbers in: as words for a key, as data, or as a picture with boxes to write in."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from html import escape
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup

from kit.fonts.fonts import usual_fonts
from kit.maths.expressions import (
    AFTER,
    BEFORE,
    BRACKETS,
    GAP,
    LEFT_OVER,
    MIXED,
    UNKNOWN,
    WORKED_OUT,
    Call,
    Compared,
    Expression,
    Joined,
    Marked,
    Numeral,
    gaps_in,
)
from kit.maths.formulas import AS_PRINTED
from kit.maths.numbers import WHOLE, Notation, Number, size_of
from kit.maths.reckoning import Reckoner, Values, reckoner
from kit.maths.signs import MARKS, NO_BREAK, OVER, as_typed
from kit.page.blocks import Say
from kit.page.shapes import POINT, Label, Picture, Place, Size, digits_height, side_by_side
from kit.pictures import art
from kit.pictures.equations import FRACTION_PAD, box, fraction, sign_ring
from kit.remembering import remembered, remembered_widely

NUMBER_GAP, SIGN_GAP = "\0", "\1"
ANY_GAP = re.compile(f"[{NUMBER_GAP}{SIGN_GAP}]")
_SIDE = rf"\([^(){OVER}]*\)|[0-9{NUMBER_GAP}]+"
PIECE = re.compile(rf"({_SIDE}){OVER}({_SIDE})|{ANY_GAP.pattern}")  # A fraction, or a gap outside one.
SIGNS = AS_PRINTED | {"<=": "≤", ">=": "≥", "!=": "≠"}
GROUPED_FROM = 10_000
MOST_PLACES = 9
TYPE = 14.0
BETWEEN = 1.4


class Answer(NamedTuple):
    """What goes in one gap."""

    text: str
    value: Number | None = None  # A sign has none.

    @property
    def as_data(self) -> int | str:
        if self.value is not None and self.value.denominator == 1:
            return int(self.value)
        return as_typed(re.sub("[,.]", "", self.text))  # Those stand between thousands. A decimal point is a mark.


class Written(NamedTuple):
    text: str  # With a mark in place of each gap.
    answers: tuple[Answer, ...] = ()

    def filled(self, start: str = "", end: str = "") -> str:
        """With its answers in, between these marks. A fraction that holds a gap is marked as a whole."""
        answers = iter(self.answers)

        def piece(found: re.Match[str]) -> str:
            text, gaps = ANY_GAP.subn(lambda _: next(answers).text, found[0])
            return f"{start}{text}{end}" if gaps else text

        return PIECE.sub(piece, self.text) if self.answers else self.text

    @property
    def asked(self) -> str:
        """With a question mark in each gap."""
        return self.text.replace(NUMBER_GAP, UNKNOWN).replace(SIGN_GAP, UNKNOWN)

    @property
    def in_a_key(self) -> Markup:
        return Markup(escape(self.filled("\2", "\3")).replace("\2", "<b>").replace("\3", "</b>"))

    @property
    def on_one_line(self) -> str:
        """Filled in, to stand in a sentence of words."""
        return self.filled().replace(" ", NO_BREAK)


Piece = str | Callable[[Values, Say | None], str | Answer]  # Fixed text, or what gives some text or a gap's answer.


def written(expression: Expression, values: Values, say: Say | None) -> Written:
    """With no wording, it is as data holds it, with no sign between thousands."""
    text, answers = "", list[Answer]()
    for piece in _pieces(expression, False):
        found = piece if isinstance(piece, str) else piece(values, say)
        if isinstance(found, str):
            text += found
        else:
            text += SIGN_GAP if found.value is None else NUMBER_GAP
            answers.append(found)
    return Written(text, tuple(answers))


@lru_cache(maxsize=4096)
def _pieces(part: Expression, is_worked_out: bool) -> tuple[Piece, ...]:
    """An expression from left to right. One that is worked out is a single number, in the form that it has."""
    match part:
        case Numeral(digits) if "." in digits:
            return (digits.replace(".", MARKS.decimal_point),)
        case Marked(mark, inside) if mark == GAP:
            answer, value = Marked(WORKED_OUT, inside), reckoner(inside)
            return (lambda values, say: Answer(written(answer, values, say).text, value(values)),)
        case Marked("%", inside):
            return *_pieces(inside, is_worked_out), MARKS.per_cent
        case Joined(top, "/", bottom):
            both = (*_pieces(top, is_worked_out), OVER, *_pieces(bottom, is_worked_out))
            return tuple(each.replace(" ", NO_BREAK) if isinstance(each, str) else each for each in both)
        case Joined(whole, sign, rest) if sign == MIXED:
            return *_pieces(whole, is_worked_out), NO_BREAK, *_pieces(rest, is_worked_out)
        case Call():
            return (partial(_called, part),)
        case Marked() if not is_worked_out:
            return _marked(part)
        case Joined(amount, "rem", shares) if not is_worked_out:  # A page says "remainder of 17 ÷ 5".
            return _remainder_of, *_pieces(amount, False), _remainder_sign, *_pieces(shares, False)
        case Joined(left, sign, right) if not is_worked_out:
            between = _word(sign) if sign == LEFT_OVER else SIGNS.get(sign, sign)
            return *_pieces(left, False), " ", between, " ", *_pieces(right, False)
        case Compared(sides, signs) if not is_worked_out:
            links = zip(sides, signs, sides[1:], strict=False)
            rest_of_it = ((" ", _sign(*link), " ", *_pieces(link[2], False)) for link in links)
            return *_pieces(sides[0], False), *chain(*rest_of_it)
    value = reckoner(part)
    return (lambda values, say: number(value(values), say),)


def _remainder_of(values: Values, say: Say | None) -> str:
    return f"{MARKS.remainder_of} " if say else ""


def _remainder_sign(values: Values, say: Say | None) -> str:
    return f" {MARKS.divided_by} " if say else " rem "


def _marked(part: Marked) -> tuple[Piece, ...]:
    mark, inside = part
    if mark == BRACKETS:
        return "(", *_pieces(inside, False), ")"
    if mark in AFTER:  # After a box, "ten" would give away the 1.
        return *_pieces(inside, False), " ", _word(mark, None if gaps_in(inside) else reckoner(inside))
    if mark in BEFORE:
        return *(("−",) if mark == "-" else (_word(mark), " ")), *_pieces(inside, False)
    return _pieces(inside, True)


def _sign(left: Expression, sign: str, right: Expression) -> Piece:
    if sign != UNKNOWN:
        return SIGNS.get(sign, sign)
    one, other = reckoner(left), reckoner(right)

    def answer(values: Values, _: object) -> Answer:
        difference = one(values) - other(values)
        return Answer("<" if difference < 0 else ">" if difference else "=")

    return answer


def _word(name: str, count: Reckoner | None = None) -> Piece:
    return lambda values, say: _said(name, bool(count and count(values) == 1), say) if say else name


def number(value: Number, say: Say | None) -> str:
    """A number as a decimal, or as a fraction where no decimal is exact."""
    if type(value) is int and 0 <= value < GROUPED_FROM:
        return str(value)
    text = WHOLE.write(value)
    if not say or size_of(value) < GROUPED_FROM:
        return text
    return re.sub(
        r"\d+", lambda wholes: f"{int(wholes[0]):,}".replace(",", say("grammar.thousands") or NO_BREAK), text, count=1
    )


def _called(call: Call, values: Values, say: Say | None) -> str:
    value, last = reckoner(call)(values), reckoner(call.arguments[-1])(values)
    match call.function:
        case "fraction":
            return Notation("fraction").write(Fraction(value))
        case "mixed":
            return Notation("fraction", denominator=int(last)).write(Fraction(value))
        case "places":
            return Notation("decimal", min(int(last), MOST_PLACES)).write(value)
        case "hidden":
            return UNKNOWN
        case "blank":
            return ""
    return number(value, say)


@remembered
def _said(name: str, is_one: bool, say: Say) -> str:
    return str(say(f"worksheet.word_{name}", is_one=is_one))


@remembered_widely
def drawn(line: Written, room: Size, say: Say, is_centred: bool) -> Picture:
    """A line with a box of this size for each missing number, and a ring for a missing sign.

    One that `is_centred` has its signs half way down, even where a fraction has a box on one side alone.
    """
    answers, reaches = iter(line.answers), dict[Picture, tuple[float, float]]()

    def pieces(text: str, height: float) -> Sequence[Picture]:
        found, start = [], 0
        for piece in (each for each in PIECE.finditer(text) if ANY_GAP.search(each[0])):
            found += [*words(text[start : piece.start()]), gap(piece, height)]
            start = piece.end()
        return [*found, *words(text[start:])]

    def gap(piece: re.Match[str], height: float) -> Picture:
        if piece[1]:
            top, bottom = (side_by_side(pieces(side.strip("()"), art.WRITING_HEIGHT), 0.8) for side in piece.groups())
            reaches[stacked := fraction(top, bottom)] = top.height + FRACTION_PAD, bottom.height + FRACTION_PAD
            return stacked
        answer = next(answers)
        return sign_ring(answer.text) if answer.value is None else box(answer.text, room.width, height)

    def words(text: str) -> list[Picture]:
        return [in_type(text.strip(), say)] if text.strip() else []

    whole = side_by_side(parts := pieces(line.text, room.height), BETWEEN)
    if is_centred or not reaches:
        return whole
    up, down = map(max, zip(*(reaches.get(each, (each.height / 2,) * 2) for each in parts), strict=True))
    return Picture(whole.width, up + down, [Place(0, up - whole.height / 2, whole)])


@remembered_widely
def in_type(text: str, say: Say, points: float = TYPE, bold: bool = False) -> Picture:
    """Words and numbers on one line, as wide as they are in this language."""
    width = usual_fonts().width(say.signs.put_in(text), bold) * points * POINT
    height = max(points * 0.4, digits_height(text, points))
    return Picture(width, height, [Label(width / 2, height / 2, text, points, bold)])
