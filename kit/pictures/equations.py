"""Number sentences, and their parts: signs, numbers on cards and in rings, and boxes for what a pupil writes."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count

from kit.maths.making import Maths, Working
from kit.page.answers import revealed
from kit.page.blocks import Figure
from kit.page.markup import plain
from kit.page.shapes import PUPIL_TYPE, Circle, Ink, Label, Pen, Picture, Rect, digits_width, side_by_side
from kit.pictures import art
from kit.pictures.dice import die_picture
from kit.remembering import remembered, remembered_widely

BOX = Pen(Ink.SOFT, Ink.PAPER, 0.35)
BLANK_DIE = art.OUTLINE._replace(dashed=True)
CARD = Pen(Ink.DARK, Ink.GOLD, 0.3)
NUMBER_BOX, NARROW_BOX = 15.0, 13.0  # Widths of a box for a number of two digits.
ANSWER_POINTS = 1.6  # For each millimetre of a box's height.


def sign(text: str | int) -> Picture:
    """A sign or a number, heavy enough to stand between dice or cards."""
    return art.sign(text, 14, bold=True)


def sign_figure(text: str) -> Figure:
    return Figure(sign(text), text)


@remembered
def box(answer: str | int, width: float, height: float = 0, pen: Pen = BOX) -> Picture:
    """A box to write in. It is never lower than a child's writing, and its answer grows with it."""
    height = max(height, art.WRITING_HEIGHT)
    written = art.answer_label(width / 2, height / 2, answer, height * ANSWER_POINTS)
    return Picture(width, height, [Rect(0, 0, width, height, pen, 1.8)], answers=[written])


def blank_die(face: int, size: float) -> Picture:
    return box(face, size, size, BLANK_DIE)


@remembered
def ring(number: str, across: float = 9.0, points: float = 0) -> Picture:
    """A number that is to be made, in a ring. Its type grows with the ring, unless a size is given."""
    radius, points = across / 2, points or max(PUPIL_TYPE, across * 1.5)
    disc = Circle(radius, radius, radius, Pen(Ink.ACCENT, Ink.PAPER, radius / 8))
    return Picture(across, across, [disc, Label(radius, radius, number, points, True, Ink.ACCENT)])


@remembered
def card(number: str | int) -> Picture:
    """A number or a digit that is given. It stands as tall as a box."""
    width, height = 4 + 2.6 * len(str(number)), art.WRITING_HEIGHT
    label = Label(width / 2, height / 2, str(number), 16, bold=True)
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


def terms(working: Working, die: Callable[[int], Picture], other: Callable[[str], Picture] = sign) -> list[Picture]:
    """A formula's terms, with its dice put in. `die` draws a face, and `other` a sign or a fixed number."""
    drawn = ([die(part) if isinstance(part, int) else other(part) for part in term] for term in working.terms())
    return [side_by_side(term, gap=0.3) for term in drawn]


@remembered_widely
def worked(working: Working, maths: Maths, size: float, given: int | None = None, is_tight: bool = False) -> Picture:
    """A formula with its dice in it, as die + die. So many of the dice are given, and the rest are blank."""
    shown = count()

    def die(face: int) -> Picture:
        place = next(shown)
        if given is not None and place >= given:
            return blank_die(face, size)
        return die_picture(face, size, maths.die if place else maths.dice[0])

    return side_by_side(terms(working, die, art.sign if is_tight else sign), gap=0.5 if is_tight else size * 0.12)


def to_work_out(working: Working, maths: Maths, size: float) -> Picture:
    """die + die = box."""
    answer = maths.written(working.number)
    result = box(answer, max(size + 4, digits_width(answer, 16) + 4), size)
    return equation(worked(working, maths, size), "=", result, gap=size * 0.12)
