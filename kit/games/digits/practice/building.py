"""Problems on building a number: by drawing it, by trading ten ones, and from clues."""

from functools import partial

from kit.games.digits import figures
from kit.games.digits.figures import NUMBER_BOX
from kit.games.digits.practice.pools import swappable, swapped, with_a_ten_to_spare
from kit.games.digits.practice.positions import about
from kit.games.digits.types import DigitsDeal, DigitsKind
from kit.page.blocks import Block, Figure, Strip, Text
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Rect, Shape, solid
from kit.pictures import art, base_ten, elements
from kit.pictures.base_ten import PITCH
from kit.teaching.practice import THIRD, Problem, pooled_kind

ROOM_TO_DRAW = Rect(0, 0, 43, 27, Pen(Ink.SOFT, Ink.PAPER, 0.35), 1.8)
MODEL_NUMBER = 23  # Every board has it.


def draw_the_number(deal: DigitsDeal, number: int) -> Problem:
    say, (tens, ones) = deal.say, divmod(number, 10)

    def draw() -> list[Block]:
        room = Picture(ROOM_TO_DRAW.width, ROOM_TO_DRAW.height, [ROOM_TO_DRAW], answers=_sticks_and_dots(tens, ones))
        drawn_alt = say("practice.drawn_alt", tens=tens, ones=ones)
        return [figures.cards([number]), Figure(room, say("practice.room_alt"), answer_alt=drawn_alt)]

    return about(deal.rules, number, number, {"tens": tens, "ones": ones}, draw)


def _sticks_and_dots(tens: int, ones: int) -> list[Shape]:
    """As a child draws them. The dots stand in fives."""
    top, foot, dots_left = PITCH, ROOM_TO_DRAW.height - PITCH, (tens + 1.5) * PITCH
    sticks = [Line(((n * PITCH, top), (n * PITCH, foot)), art.ANSWER) for n in range(1, tens + 1)]
    places = (divmod(dot, 5) for dot in range(ones))
    dots = [Circle(dots_left + across * PITCH, foot - 1 - up * PITCH, 0.9, solid(Ink.ANSWER)) for across, up in places]
    return [*sticks, *dots]


def trade_a_ten(deal: DigitsDeal, number: int) -> Problem:
    """One of its tens is shown as loose cubes."""
    say, (tens, ones) = deal.say, divmod(number, 10)

    def draw() -> list[Block]:
        blocks = base_ten.blocks_figure(tens - 1, ones + 10, say)
        return [Strip([blocks, elements.box_figure(say, NUMBER_BOX, number)], gap=5)]

    return about(deal.rules, number, number, {"tens": tens, "ones": ones, "cubes": ones + 10}, draw)


def number_riddle(deal: DigitsDeal, number: int) -> Problem:
    say, (tens, ones) = deal.say, divmod(number, 10)
    facts = {"tens": tens, "ones": ones, "total": tens + ones, "lead": abs(tens - ones)}

    def draw() -> list[Block]:
        clues = say("practice.clues", more_tens=number > swapped(number), **facts)
        return [Text(clues, align="centre"), elements.box_figure(say, NUMBER_BOX, number)]

    return about(deal.rules, number, number, facts, draw)


NUMBER_RIDDLE: DigitsKind = pooled_kind("number-riddle", "place-value", number_riddle, swappable)
KINDS: tuple[DigitsKind, ...] = (
    pooled_kind(
        "draw-the-number",
        "place-value",
        draw_the_number,
        swappable,
        narrowest=THIRD,
        model=partial(draw_the_number, number=MODEL_NUMBER),
    ),
    pooled_kind("trade-a-ten", "place-value", trade_a_ten, with_a_ten_to_spare),
    NUMBER_RIDDLE,
)
