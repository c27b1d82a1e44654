"""A scoresheet's rows under a teacher's formula: the dice, room for the working, and the number."""

from typing import NamedTuple

from kit.games.digits import formula_rules, workings
from kit.games.digits.rules import Rules
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Shape, Size, digits_width
from kit.pictures import art
from kit.pictures.dice import to_write_on
from kit.pictures.equations import BOX, room_for_numbers
from kit.tasks.needs import is_only_read

COUNTER = Pen(Ink.ACCENT, Ink.PAPER, 0.7)
DIE = 11.5
POINTS = 14.0
HEADINGS = 5.0  # Their height.
BETWEEN_COLUMNS = 4.0
SIGN = 5.0  # The room for an arrow, or an equals sign.
LEAST_WORKING, LEAST_NUMBER = 24.0, 16.0
HANDWRITING = 1.3  # Times as wide as print.


class RowFigures(NamedTuple):
    """One turn's row: its headings, filled in as a sample, and blank."""

    headings: Figure
    sample: Figure
    blank: Figure

    @property
    def size(self) -> Size:
        return Size(self.blank.picture.width, self.blank.picture.height)


def working_row(rules: Rules, say: Say, page_width: float) -> RowFigures:
    """As wide as an equal share of the page. Dice that are only read have no room for a working."""
    maths, roll = rules.maths, workings.sample_roll(rules)
    working = workings.working_for(maths, roll, rules.offered(roll)[0].number)
    digits, dice = room_for_numbers(maths, POINTS), len(roll) * (DIE + 0.5)
    number = max(LEAST_NUMBER, HANDWRITING * digits.width + 4, digits_width(plain(say("scoresheet.number"))))

    def in_pencil(text: object, widest: float = page_width) -> Picture:
        return workings.in_numerals(str(text), say, widest, POINTS, is_an_answer=True)

    room = 0.0
    if not is_only_read(maths):
        fixed = dice + 2 * SIGN + number
        longest = (in_pencil(each) for each in formula_rules.shown_workings(rules))
        wanted = fixed + max(LEAST_WORKING, *(HANDWRITING * each.width + 4 for each in longest))
        across = max(1, int((page_width + BETWEEN_COLUMNS) / (wanted + BETWEEN_COLUMNS)))
        room = max((page_width + BETWEEN_COLUMNS) / across - BETWEEN_COLUMNS - fixed - 0.1, LEAST_WORKING)
    sample = in_pencil(working, room - 3)
    height = max(DIE + 0.5, digits.height + 6, sample.height + 4 if room else 0)

    dice_at = [(DIE + 0.5) * (n + 0.5) for n in range(len(roll))]
    working_at, width = dice + SIGN + room / 2, dice + SIGN + (room and room + SIGN) + number
    number_at, middle = width - number / 2, height / 2
    blank: list[Shape] = [to_write_on(maths.die, DIE).centred(x, middle) for x in dice_at]
    blank += [
        art.arrow(3.4).centred(dice + SIGN / 2, middle),
        Rect(width - number, 0.4, number, height - 0.8, COUNTER, 5),
    ]
    filled: list[Shape] = [in_pencil(face).centred(x, middle) for x, face in zip(dice_at, roll, strict=True)]
    filled.append(in_pencil(maths.written(working.number)).centred(number_at, middle))
    headed = {"dice": dice / 2, "number": number_at}
    if room:
        blank.append(Rect(dice + SIGN, 0.5, room, height - 1, BOX, 1.8))
        blank.append(art.sign("=", POINTS).centred(width - number - SIGN / 2, middle))
        filled.append(sample.centred(working_at, middle))
        headed = {"dice": dice / 2, "working": working_at, "number": number_at}

    words = {say(f"scoresheet.{key}"): x for key, x in headed.items()}
    labels = [Label(x, HEADINGS / 2, plain(each), ink=Ink.ACCENT) for each, x in words.items()]
    return RowFigures(
        Figure(Picture(width, HEADINGS, labels), ", ".join(words)),
        Figure(
            Picture(width, height, [*blank, *filled]),
            say("scoresheet.sample_alt", roll=list(roll), number=working.number),
        ),
        Figure(Picture(width, height, blank, shared=True), say("scoresheet.working_row_alt", has_working=bool(room))),
    )
