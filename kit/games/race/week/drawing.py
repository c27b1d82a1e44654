"""What Race's slides are built from: the board, dice, lettered choices, and what only the answer shows."""

from collections.abc import Iterable, Sequence

from kit.engine.steps import Facts
from kit.games.race.equipment import grid
from kit.games.race.rules import COLUMNS, Pair, Pairs, Rules
from kit.games.race.small_board import DOTS, RINGED_NUMBERS, View, describe, lowest_rows, small_board
from kit.page.answers import revealed
from kit.page.blocks import Figure, Say
from kit.page.shapes import Circle, Ink, Label, Pen, Picture, Rect, Shape, Size, side_by_side, stack
from kit.pictures import art
from kit.pictures.choices import badge
from kit.pictures.dice import dice_picture, die_picture
from kit.teaching.equipment import BoardSetup
from kit.teaching.week import Prompt

LEAST_SQUARE = 9.0  # Of the real board, on a slide.
LEAST_ROW = 4.0  # Of the plain one, which stands in for a tall board.
CARD = Pen(Ink.FAINT, Ink.PAPER, 0.3)
CARD_PAD = 2.2
SECOND_DIE = art.OUTLINE._replace(fill=Ink.SHADE)


def board(rules: Rules, say: Say, room: Size) -> Figure:
    """Of a very tall board, only the rows that fit."""
    real = grid.board(rules, BoardSetup(say, room, zoom=1))
    if (square := grid.largest_square(real, room)) >= LEAST_SQUARE:
        return grid.on_its_ropes(rules, real, square)
    height = room.height - RINGED_NUMBERS - DOTS - 1
    rows = lowest_rows(rules.tops, int(height / LEAST_ROW))
    view = View(tuple(COLUMNS), rows, Size(room.width / len(COLUMNS), height / len(rows)))
    return Figure(small_board(rules.start(), view), describe(rules.start(), view, say))


def two_dice(pair: Pair | None, size: float) -> Picture:
    """A white die and a grey one, so that 1 + 2 and 2 + 1 look different. With no pair, their faces are unknown."""

    def die(place: int, pen: Pen) -> Picture:
        face: list[Shape] = [Label(size / 2, size / 2, "?", bold=True)]
        if pair:
            face = [pip for pip in die_picture(pair[place], size).shapes if isinstance(pip, Circle)]
        return Picture(size, size, [Rect(0, 0, size, size, pen, size * 0.18), *face])

    return side_by_side([die(0, art.OUTLINE), art.sign("+"), die(1, SECOND_DIE)], gap=0.6)


def revealed_in_a_frame(picture: Picture) -> Picture:
    """An empty frame on the question's slide."""
    return art.ringed(revealed(picture), CARD_PAD, art.GHOST)


def answer_sign(text: str | int) -> Picture:
    width = art.sign(text, 14).width
    return Picture(width, 5.5, answers=[art.answer_label(width / 2, 2.75, text, 14)])


def with_its_sum(pair: Pair, size: float) -> Picture:
    """Two dice, whose sum only the answer shows."""
    return side_by_side([dice_picture(pair, size), art.padded(answer_sign(sum(pair)), 6.5)], gap=1)


def split_with_sums(pairs: Pairs, size: float = 8) -> Picture:
    return stack((with_its_sum(pair, size) for pair in pairs), gap=1.5)


def cards(pictures: Sequence[Picture], right: int, gap: float = 4) -> Picture:
    """Lettered choices in a row. The answer rings the right one."""
    return side_by_side((card(each, place, place == right) for place, each in enumerate(pictures)), gap)


def card(picture: Picture, place: int, is_right: bool) -> Picture:
    inside = side_by_side([badge(place), picture], gap=2)
    framed = art.ringed(inside, CARD_PAD, CARD)
    ring = Rect(0, 0, framed.width, framed.height, art.ANSWER._replace(width=1), 2.2)
    return Picture(framed.width, framed.height, framed.shapes, answers=[ring] * is_right)


def in_a_row(pictures: Iterable[Picture]) -> Picture:
    return side_by_side(pictures, gap=7)


def asked(say: Say, name: str, picture: Picture, facts: Facts) -> Prompt:
    """Its words are the blocks <name>, <name>_answer and <name>_alt of slides.j2."""
    question, answer, alt = (say(f"slides.{name}{part}", **facts) for part in ("", "_answer", "_alt"))
    return Prompt(question, [Figure(picture, alt, "centre")], answer, facts)
