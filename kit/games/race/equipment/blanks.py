"""The two sums of a roll as a pupil writes them on her scoresheet, with a blank for each die and each total."""

from kit.games.race import figures, moments
from kit.games.race.rules import Rules
from kit.maths.making import Maths, Working
from kit.page.blocks import Say
from kit.page.shapes import (
    PUPIL_TYPE,
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Rect,
    Shape,
    Size,
    digits_width,
    side_by_side,
    stack,
    type_to_fit,
)
from kit.pictures import art
from kit.pictures.equations import BOX, equation, room_for_numbers, terms
from kit.remembering import remembered

HEIGHT = art.WRITING_HEIGHT
DIE = 7.6  # The blank for one die's number.
LINE = 38.0  # For a whole working.
LONGEST = 62.0  # A longer formula is not printed for her.
WRITTEN = 16.0  # The size of type of what is filled in.
TO_WRITE_ON = Pen(Ink.SOFT, width=0.3)
TOTAL = Pen(Ink.ACCENT, Ink.PAPER, 0.45)


@remembered
def written_sums(rules: Rules, say: Say, is_done: bool) -> Picture:
    """Each total goes in a ring, as a column's number does. Stacked fractions stand side by side."""
    both = [_sum(rules.maths, each, say, is_done) for each in moments.sample_split(rules)]
    is_tall = both[0].height > 2 * HEIGHT and both[0].width < LONGEST * 0.7
    return side_by_side(both, gap=4) if is_tall else stack(both, gap=0.8)


def _sum(maths: Maths, working: Working, say: Say, is_done: bool) -> Picture:
    """Where a pupil chooses her recipe, or it is very long, she has a line to write it on."""
    total = _total(maths, maths.written(working.number) if is_done else "")
    parts = terms(working, say, lambda face: _die(maths, str(face) if is_done else ""))
    if len(maths.formula.recipes) > 1 or side_by_side(parts, gap=0.7).width > LONGEST:
        line = _blank(Size(LINE, total.height), [_line(LINE, total.height)], _in_short(working, say) if is_done else "")
        return equation(line, "=", total)
    return equation(*parts, "=", total, gap=0.7)


def _in_short(working: Working, say: Say) -> str:
    """The working, or as much of its start as a line holds."""
    text = say.signs.put_in(str(working))
    while digits_width(text) > LINE and " " in (whole := text.removesuffix(" …")):
        text = f"{whole.rpartition(' ')[0]} …"
    return text


def _die(maths: Maths, face: str) -> Picture:
    """A line; or a box, where a line would run into its neighbour or be taken for a fraction's."""
    width = max(DIE, digits_width(str(maths.die[-1]), WRITTEN) + 1.2)
    is_boxed = maths.formula.denominators or maths.formula.dice_as_digits
    return _blank(
        Size(width, HEIGHT), [Rect(0, 0, width, HEIGHT, BOX, 1.4) if is_boxed else _line(width, HEIGHT)], face
    )


def _total(maths: Maths, number: str) -> Picture:
    room = room_for_numbers(maths, WRITTEN)
    size = Size(max(HEIGHT, room.width + 3.6), max(HEIGHT, room.height + 5))
    return _blank(size, [*figures.plate(size, TOTAL).shapes], number)


def _line(width: float, height: float) -> Line:
    return Line(((0, height - 0.8), (width, height - 0.8)), TO_WRITE_ON)


def _blank(size: Size, guide: list[Shape], text: str) -> Picture:
    if not text:
        return Picture(*size, guide)
    points = max(PUPIL_TYPE, type_to_fit([text], size, WRITTEN))
    return Picture(*size, [*guide, Label(size.width / 2, size.height / 2, text, points, bold=True)])
