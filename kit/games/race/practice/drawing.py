"""What Race's problems are drawn with: sums with a box to fill, and columns' numbers."""

from collections.abc import Sequence

from kit.engine.steps import Facts
from kit.games.race.equipment.squares import column_number
from kit.games.race.rules import Pair
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import PUPIL_TYPE, Ink, Label, Pen, Picture, Rect, side_by_side
from kit.pictures import art, elements, supports
from kit.pictures.dice import die_picture
from kit.remembering import remembered

DIE = 9.0
ROLL_DIE = 8.0
SUM_BOX = Pen(Ink.SOFT, Ink.PAPER, 0.35)
BLANK_DIE = art.OUTLINE._replace(dashed=True)
ANSWER_POINTS = 1.6  # For each millimetre of a box's height.


def box(width: float, height: float, answer: int, pen: Pen = SUM_BOX) -> Picture:
    """To write in, and as tall as the dice beside it if they are large."""
    height = max(height, art.WRITING_HEIGHT)
    written = art.answer_label(width / 2, height / 2, answer, height * ANSWER_POINTS)
    return Picture(width, height, [Rect(0, 0, width, height, pen, 1.8)], answers=[written])


def column_ring(column: int, across: float = DIE) -> Picture:
    """As at the foot of the board."""
    return column_number(column, across / 2, max(PUPIL_TYPE, across * 1.5))


def sum_figure(pair: Pair, say: Say, size: float) -> Figure:
    """die + die = box."""
    alt = say("practice.sum_alt", pair=pair)
    return elements.to_answer(say, _sum_picture(pair, size), alt, sum(pair))


@remembered
def _sum_picture(pair: Pair, size: float) -> Picture:
    return supports.added(pair, box(size + 4, size, sum(pair)), size)


@remembered
def sum_to_fill(first: int, second: int, given: int, shows_sum: bool = False) -> Picture:
    """Two dice and their sum. So many of the dice are given, and the rest are blank."""
    faces, total = enumerate((first, second)), first + second
    one, two = (die_picture(face, DIE) if n < given else box(DIE, DIE, face, BLANK_DIE) for n, face in faces)
    result = column_ring(total) if shows_sum else art.writing_box(DIE, answer=total)
    return side_by_side([one, art.sign("+"), two, art.sign("="), result], gap=0.5)


def words_picture(markup: str, width: float) -> Picture:
    return Picture(width, 5, [Label(width / 2, 2.5, plain(markup))])


def split_boxes(sums: Sequence[int], say: Say) -> Picture:
    """box and box."""
    first, second = (art.writing_box(DIE, answer=each) for each in sums)
    return side_by_side([first, words_picture(say("practice.and"), 9.5), second], gap=0)


def puzzle(picture: Picture, say: Say, name: str, facts: Facts, *answers: int) -> Figure:
    """A problem that is all one picture, which the block <name>_alt describes."""
    alt = say(f"practice.{name}_alt", **facts)
    return Figure(picture, alt, "centre", answer_alt=elements.answer_alt(say, *answers))
