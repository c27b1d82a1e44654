"""The parts that the slides' questions are drawn from."""

from collections.abc import Callable, Mapping, Sequence

from kit.games.desk_jogging import figures
from kit.games.desk_jogging.figures import high_jump
from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.types import JoggingDeal
from kit.maths.groups import Groups
from kit.page.answers import revealed
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Ink, Label, Pen, Picture, Place, Rect, Size, side_by_side, stack
from kit.pictures import art
from kit.pictures.choices import BADGE, badge
from kit.teaching.week import Prompt

DIE = 7.5
BETWEEN_RINGS = 0.4  # Of a die. The back of the room must see where a group ends.
SLOT = Size(9, 7.5)
CAPTION = 32.0
CARD = Pen(Ink.FAINT, width=0.4)


def prompt(deal: JoggingDeal, key: str, rows: Sequence[Picture], facts: Mapping[str, object]) -> Prompt:
    """The block `key` asks it. Those that end in _alt and _answer describe the picture, and answer."""
    question, alt, answer = (deal.say(key + ending, **facts) for ending in ("", "_alt", "_answer"))
    return Prompt(question, [Figure(stack(rows, gap=3), alt)], answer, facts)


def in_answer_ink(text: str | int) -> Picture:
    room = art.sign(text, 16)
    return Picture(room.width, room.height, [art.answer_label(room.width / 2, room.height / 2, text)])


def answer(text: str | int) -> Picture:
    return revealed(in_answer_ink(text))


def caption(words: str) -> Picture:
    return Picture(CAPTION, 5, [Label(CAPTION / 2, 2.5, plain(words), bold=True)])


def labelled(words: str, picture: Picture) -> Picture:
    label = Picture(CAPTION, 5, [Label(CAPTION, 2.5, plain(words), bold=True, align="right")])
    return side_by_side([label, picture], gap=2)


def to_beat(say: Say, number: int) -> Picture:
    return labelled(say("board.to_beat"), high_jump(number))


def rings(groups: Groups, size: float = DIE) -> Picture:
    return figures.rings(groups, size, size * BETWEEN_RINGS)


def slot(total: int) -> Picture:
    """A small box that the answer's slide fills."""
    width, height = SLOT
    return Picture(
        width, height, [Rect(0, 0, *SLOT, CARD, 1.5)], answers=[art.answer_label(width / 2, height / 2, total)]
    )


def given(total: int) -> Picture:
    return drawing.sign(str(total))


def with_sums(groups: Groups, size: float = DIE, shown_as: Callable[[int], Picture] = slot) -> Picture:
    columns = (stack([figures.ring(group, size), shown_as(sum(group))], gap=1) for group in groups)
    return side_by_side(columns, gap=size * BETWEEN_RINGS)


def lettered(pictures: Sequence[Picture], right: int | None = None) -> Picture:
    """Lettered cards of one size. The answer's slide frames the right one."""
    rim = BADGE / 2  # A letter sits astride its card's top edge.
    width, height = max(each.width for each in pictures) + 4, max(each.height for each in pictures) + rim + 4
    frame, cards = Rect(0, rim, width, height, CARD, 3), []
    for place, picture in enumerate(pictures):
        framed = [frame._replace(pen=art.ANSWER._replace(width=1))] * (place == right)
        card = Picture(width, rim + height, [frame, picture.centred(width / 2, rim * 1.5 + height / 2)], answers=framed)
        cards.append(Picture(width, card.height, [Place(0, 0, card), badge(place).centred(width / 2, rim)]))
    return side_by_side(cards, gap=3)
