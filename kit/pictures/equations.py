"""Number sentences, and their parts: signs, numbers on cards and in rings, and boxes for what a pupil writes."""

import re
from collections.abc import Callable, Iterable, Sequence

from kit.maths.formulas import Numeral, Part, Stacked, Term, parts_of
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number
from kit.maths.signs import MARKS
from kit.page.answers import revealed
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import (
    PUPIL_TYPE,
    Circle,
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Rect,
    Size,
    digits_height,
    digits_width,
    side_by_side,
    stack,
    type_to_fit,
)
from kit.pictures import art
from kit.pictures.dice import TINTED, die_picture
from kit.remembering import remembered, remembered_widely

BOX = Pen(Ink.SOFT, Ink.PAPER, 0.35)
BLANK_DIE = art.OUTLINE._replace(dashed=True)
CARD = Pen(Ink.DARK, Ink.GOLD, 0.3)
NUMBER_BOX, NARROW_BOX = 15.0, 13.0  # Widths of a box for a number of two digits.
ANSWER_POINTS = 1.6  # For each millimetre of a box's height.
ANSWER_TYPE = 16.0
ROUND_AN_ANSWER = 4.0  # A child's writing is larger than print.
LONGEST_LINE = 88.0  # With an answer's box, it fits a page of large print.
DIE_OF_PLAIN_DIGITS = 9.0
LONE_POINT = 1.7  # Between two dice, a decimal point of the usual size is lost.
FRACTION_PAD = 0.8
SIGN_RING = 10.0


def sign(text: str | int) -> Picture:
    """A sign or a number, heavy enough to stand between dice or cards."""
    return art.sign(text, 14, bold=True)


def sign_figure(text: str) -> Figure:
    return Figure(sign(text), text)


@remembered
def box(answer: str | int, width: float, height: float = 0, pen: Pen = BOX) -> Picture:
    """A box to write in. It is never lower than a child's writing, and its answer grows with it."""
    height = max(height, art.WRITING_HEIGHT)
    points = type_to_fit(filter(None, [str(answer)]), Size(width - 1, height - 2), height * ANSWER_POINTS)
    written = art.answer_label(width / 2, height / 2, answer, points)
    return Picture(width, height, [Rect(0, 0, width, height, pen, 1.8)], answers=[written])


@remembered
def sign_ring(sign: str) -> Picture:
    """A ring in which to write a sign."""
    middle = SIGN_RING / 2
    answer = art.answer_label(middle, middle, sign)
    return Picture(SIGN_RING, SIGN_RING, [Circle(middle, middle, middle, BOX)], answers=[answer])


def blank_die(face: int, size: float) -> Picture:
    return box(face, size, size, BLANK_DIE)


@remembered
def letter_die(letter: str, size: float = 7) -> Picture:
    """A die of a formula, with its letter in place of a face."""
    return Picture(size, size, [Rect(0, 0, size, size, TINTED, size * 0.18), Label(size / 2, size * 0.47, letter)])


@remembered
def ring(number: str, across: float = 9.0, points: float = 0) -> Picture:
    """A number that is to be made, in a ring that stretches to hold it. Its type grows with the ring, unless given."""
    points = points or max(PUPIL_TYPE, across * 1.5)
    pen, is_short = Pen(Ink.ACCENT, Ink.PAPER, across / 16), len(number) <= 2
    width = across if is_short else max(across, digits_width(number, points) + 3.5)
    height = max(across, digits_height(number, points) + 3.5)
    disc = Circle(across / 2, across / 2, across / 2, pen) if is_short else Rect(0, 0, width, height, pen, across / 2)
    return Picture(width, height, [disc, Label(width / 2, height / 2, number, points, True, Ink.ACCENT)])


@remembered
def card(number: str | int) -> Picture:
    """A number or a digit that is given. It stands as tall as a box."""
    text = str(number)
    width = max(4 + 2.6 * len(text) if text.isdigit() else 0, digits_width(text, 16) + 2.8)
    height = max(art.WRITING_HEIGHT, digits_height(text, 16) + 3)
    label = Label(width / 2, height / 2, text, 16, bold=True)
    return Picture(width, height, [Rect(0, 0, width, height, CARD, 0.6), label])


def cards(numbers: Sequence[str | int], gap: float = 1) -> Figure:
    return Figure(side_by_side(map(card, numbers), gap), ", ".join(map(str, numbers)))


def words(markup: str, width: float, bold: bool = False) -> Picture:
    """A few words, to stand among pictures."""
    return Picture(width, 5, [Label(width / 2, 2.5, plain(markup), bold=bold)])


def answer_only(text: str | int, size: float = 16) -> Picture:
    """An answer with no box. Its room is blank until the page is answered."""
    room = art.sign(text, size)
    return Picture(room.width, room.height, answers=[art.answer_label(room.width / 2, room.height / 2, text, size)])


def in_a_frame(answer: Picture) -> Picture:
    """An empty frame, which the answered page fills with this picture."""
    return art.ringed(revealed(answer), 2, art.GHOST)


def equation(*parts: Picture | str, gap: float = 1.2) -> Picture:
    """Pictures in a row, with signs between them: `equation(die, "+", die, "=", box)`."""
    return side_by_side((sign(part) if isinstance(part, str) else part for part in parts), gap)


def added(terms: Iterable[Picture]) -> list[Picture | str]:
    """The parts of a sum: these terms, with plus signs between them."""
    return [part for term in terms for part in ("+", term)][1:]


def terms(
    working: Working, say: Say, die: Callable[[int], Picture], other: Callable[[str], Picture] = sign
) -> list[Picture]:
    """A working from left to right. `die` draws a face, and `other` a sign or a fixed number."""
    return formula_terms(working.recipe, say, lambda letter: die(working.faces[letter]), other)


def formula_terms(
    recipe: Term, say: Say, die: Callable[[str], Picture], other: Callable[[str], Picture] = sign
) -> list[Picture]:
    """A recipe from left to right, with its fractions stacked. `die` draws the die of a letter."""

    def numeral(digits: str) -> Picture:
        """Fixed digits grow with the dice beside them, so that the whole reads as one number."""
        pieces = re.findall("[a-z]|[^a-z]+", digits.replace(".", MARKS.decimal_point))
        dice = {each: die(each) for each in pieces if each.isalpha()}
        growth = max([1, *(each.height / DIE_OF_PLAIN_DIGITS for each in dice.values())])

        def fixed(text: str) -> Picture:
            return art.scaled(other(text), max(growth, LONE_POINT) if text == MARKS.decimal_point else growth)

        return side_by_side((dice.get(each) or fixed(each) for each in pieces), gap=0.3)

    def drawn(part: Part) -> Picture:
        match part:
            case Numeral(digits):
                return numeral(digits)
            case Stacked():
                return fraction(*(side_by_side(map(drawn, side), gap=0.7) for side in part))
        return other(say.signs.put_in(part))

    return [drawn(part) for part in parts_of(recipe)]


@remembered_widely
def fraction(top: Picture, bottom: Picture) -> Picture:
    """One picture over another. Its line is half way down, so that it is level with the signs beside it."""
    width, half = max(top.width, bottom.width) + 2 * FRACTION_PAD, max(top.height, bottom.height) + FRACTION_PAD
    line = Line(((0, half), (width, half)), Pen(width=0.45))
    under = bottom.standing(width / 2, half + FRACTION_PAD + bottom.height)
    return Picture(width, 2 * half, [top.standing(width / 2, half - FRACTION_PAD), line, under])


@remembered_widely
def worked(working: Working, maths: Maths, say: Say, size: float, hidden: str = "", is_tight: bool = False) -> Picture:
    """A formula with its dice in it, as die + die. The dice of the `hidden` letters are blank."""

    def die(letter: str) -> Picture:
        face = working.faces[letter]
        if letter in hidden:
            return blank_die(face, size)
        return die_picture(face, size, maths.dice[maths.formula.letters.index(letter)])

    drawn = formula_terms(working.recipe, say, die, art.sign if is_tight else sign)
    return in_lines(drawn, gap=0.5 if is_tight else size * 0.12)


def in_lines(drawn: Sequence[Picture], gap: float, longest: float = LONGEST_LINE) -> Picture:
    """A formula's terms side by side, going on to another line only where no page would hold them on one."""
    lines: list[list[Picture]] = [[]]
    for term in drawn:
        if lines[-1] and sum(each.width + gap for each in lines[-1]) + term.width > longest:
            lines.append([])
        lines[-1].append(term)
    rows = [side_by_side(line, gap) for line in lines]
    return stack(rows) if len(rows) > 1 else rows[0]


def to_work_out(working: Working, maths: Maths, say: Say, size: float) -> Picture:
    """die + die = box."""
    result = number_box(working.number, maths, size + 4, size)
    return equation(worked(working, maths, say, size), "=", result, gap=size * 0.12)


def number_box(number: Number | None, maths: Maths, width: float = NARROW_BOX, height: float = 0) -> Picture:
    """A box for a number that the dice make. It has room for any of them, so its size gives nothing away."""
    room = room_for_numbers(maths, ANSWER_TYPE)
    answer = "" if number is None else maths.written(number)
    return box(answer, max(width, room.width + ROUND_AN_ANSWER), max(height, room.height + ROUND_AN_ANSWER))


@remembered
def room_for_numbers(maths: Maths, points: float) -> Size:
    """The least room that holds any number that the dice make, in this size of type."""
    texts = [*map(maths.written, maths.numbers)]
    return Size(max(digits_width(each, points) for each in texts), max(digits_height(each, points) for each in texts))
