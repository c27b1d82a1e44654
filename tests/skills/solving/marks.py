"""What is written on a page: its words, its numerals, the gaps that it leaves, and what a key adds in its own ink."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count

from tests.drawn.tags import HAIR, Label, Outline
from tests.twin.dice import number

ANSWER_INK, ANSWER_TINT, WHITE = (0x17, 0x46, 0xD1), (0xC3, 0xD2, 0xFA), (255, 255, 255)
NUMBER = r"−?(?:(?:[0-9]+ )?[0-9]+/[0-9]+|[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?%?)"
NAMES = (f"gap{n}" for n in count())


class Gap:
    """A place for a number. One that is not `asked` may be left empty, as a part of a bar with no label may."""

    def __init__(self, written="", is_asked=True):
        self.name, self.written, self.is_asked = next(NAMES), written, is_asked

    def __str__(self):
        return self.name


class Given(Fraction):
    """A number that can be put into a Python expression as it is."""

    def __str__(self):
        return f"({self.numerator}/{self.denominator})" if self.denominator > 1 else f"({self.numerator})"

    def __format__(self, _):
        return str(self)


@dataclass(eq=False)
class Picture:
    numbers: list  # What it shows, each a number or a gap.
    facts: tuple = ()  # What it says of them, as conditions in Python.
    tells: tuple = ()  # Lists of expressions. The sentence beside it must state all of one list. Default: its numbers.
    in_all: tuple = ()  # Another such list, for a sentence that neither adds nor multiplies its parts.
    drawn: tuple = ()  # The amounts that a key has drawn, shaded or marked on it.
    also: tuple = ()  # Other numbers that can be seen in it, and that a screen reader may be told. None: any.
    alt: str = ""
    ends_at: Gap | None = None  # Where its hops land, if that is open: it is what the sentence comes to.

    def __post_init__(self):
        self.numbers = [each if isinstance(each, Gap) else Given(each) for each in self.numbers]

    @property
    def given(self):
        return [each for each in self.numbers if not isinstance(each, Gap)]

    @property
    def gaps(self):
        return [each for each in self.numbers if isinstance(each, Gap)]


def value_of(numeral):
    return Given(number(numeral.replace(",", "")))


def numbers_in(text):
    return [value_of(each) for each in re.findall(NUMBER, text)]


def listed(numbers):
    return f"[{', '.join(str(Given(each)) for each in numbers)}]"


def bare(text):
    """Without its spaces, or the commas in its thousands."""
    return re.sub(r"\s|(?<=[0-9]),(?=[0-9]{3})", "", text)


def is_an_answer(mark):
    if isinstance(mark, Label):
        return mark.ink == ANSWER_INK
    return mark.stroke == ANSWER_INK or mark.fill in (ANSWER_INK, ANSWER_TINT)


def only(figure, keep):
    return replace(figure, marks=[*filter(keep, figure.marks)])


def without_answers(figure):
    return only(figure, lambda mark: not is_an_answer(mark))


def on_top(outlines):
    """A key may draw a whole picture again over the first. These are the outlines that still show."""
    return [*{(round(each.x), round(each.y), round(each.width)): each for each in outlines}.values()]


def stacked(marks):
    """The marks, with each stacked fraction as one label. Its whole number, if it has one, is part of it."""
    found = []
    for mark in marks:
        found.append(mark)
        match found[-4:]:
            case [Label() as top, Outline() as bar, Label(text="/"), Label() as bottom]:
                assert top.y < bar.y < bottom.y and abs(top.x - bottom.x) < 1, "a fraction stands over its line"
                found[-4:] = [top._replace(text=f"{top.text}/{bottom.text}", y=bar.y, width=bar.width)]
                if len(found) > 1 and _leads(*found[-2:]):
                    whole, part = found[-2:]
                    text = f"{whole.text.rstrip()} {part.text}".replace("− ", "−", whole.text == "−")
                    found[-2:] = [part._replace(text=text, x=part.x - whole.width / 2, width=part.width + whole.width)]
    return found


def _leads(whole, part):
    if not isinstance(whole, Label) or not re.fullmatch("−?[0-9]*", whole.text.strip()) or not whole.text.strip():
        return False
    return whole.ink == part.ink and abs(part.x - whole.x - (part.width + whole.width) / 2) < 3 > abs(part.y - whole.y)


def labels_in(tag):
    return [each for each in stacked(tag.marks) if isinstance(each, Label)]


def words(tag):
    """A paragraph's text."""
    text = ""
    for label in labels_in(tag):
        text += " " * ("/" in label.text and text[-1:].isdigit()) + label.text
    return " ".join(text.split())


def is_a_box(mark):
    """Boxes have small round corners and a soft edge. Rings and cards are dark or tinted."""
    return isinstance(mark, Outline) and mark.form == "rounded" and mark.fill == WHITE and _is_grey(mark.stroke)


def _is_grey(colour):
    return colour is not None and len(set(colour)) == 1


def written_in(outline, marks):
    """What a key has written there."""
    return " ".join(
        each.text for each in marks if isinstance(each, Label) and is_an_answer(each) and outline.covers(each)
    )


def entries(figure):
    """Each printed label and each box, as it is drawn: its mark, and its number, its gap or its words."""
    marks, found = stacked(figure.marks), []
    for mark in marks:
        if is_a_box(mark):
            found.append((mark, Gap(written_in(mark, marks))))
        elif isinstance(mark, Label) and not is_an_answer(mark):
            found.append((mark, entry(mark.text)))
    return found


def entry(text):
    return Gap(is_asked=False) if text == "?" else value_of(text) if re.fullmatch(NUMBER, text) else text


def entry_in(outline, found, marks=()):
    """The one number or gap in this outline. If there is none, the outline itself is a place for one."""
    inside = [each for mark, each in found if outline.covers(mark)]
    assert len(inside) <= 1
    return inside[0] if inside else Gap(written_in(outline, marks), is_asked=False)


def upright(figure):
    return [each for each in figure.outlines("line") if each.width < HAIR]


def level(figure):
    return [each for each in figure.outlines("line") if each.height < HAIR]


def in_rows(marks):
    """From the top, and each from the left."""
    rows = []
    for mark in sorted(marks, key=lambda each: each.y):
        if not rows or mark.y - rows[-1][-1].y > 1:
            rows.append([])
        rows[-1].append(mark)
    return [sorted(row, key=lambda each: each.x) for row in rows]


def are_alike(sizes):
    sizes = list(sizes)
    return max(sizes, default=0) - min(sizes, default=0) < HAIR
