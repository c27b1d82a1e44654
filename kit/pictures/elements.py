"""Parts of pages that more than one game uses."""

from collections.abc import Collection, Iterable, Sequence
from itertools import compress

from kit.maths.dice import SIX_SIDED, Die
from kit.page.blocks import Blank, Block, Cell, Columns, Figure, Fitted, Say, Strip, Table, Text
from kit.page.markup import escape
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Size, side_by_side, type_to_fit
from kit.pictures import art
from kit.pictures.dice import USUAL_DIE, dice_picture, die_picture
from kit.pictures.equations import blank_die
from kit.remembering import remembered, remembered_widely

LEAST_ROWS = 4
HEADING_ROW = 14.0  # Room for two lines.
WRITING_ROW = 11.0
CARD = Size(31, 26)
DIGIT_CARD = Size(18.5, 30)


@remembered
def mark_figure(player: int, say: Say, size: float = 5) -> Figure:
    return Figure(art.player_mark(player, size), say("common.shape", player=player))


@remembered
def box_figure(say: Say, width: float = 12, answer: str | int = "") -> Figure:
    return to_answer(say, art.writing_box(width, answer=answer), say("practice.box"), answer)


def to_answer(say: Say, picture: Picture, alt: str, *answers: str | int) -> Figure:
    """A picture that a pupil writes on. An answered sheet reads out the answers after its description."""
    return Figure(picture, alt, answer_alt=answer_alt(say, *answers))


@remembered_widely
def answer_alt(say: Say, *answers: str | int) -> str:
    written = [each for each in answers if each != ""]
    return say("practice.answer_alt", answers=written) if written else ""


def joined(figures: Sequence[Figure], gap: float = 6) -> Figure:
    """Figures side by side as one, which a slide enlarges together and never parts."""
    row = side_by_side((each.picture for each in figures), gap)
    alts, answers = (each.alt for each in figures), (each.answer_alt for each in figures)
    with_room_for_a_ring = art.padded(row, row.width + 2)
    return Figure(with_room_for_a_ring, " ".join(alts), answer_alt=" ".join(filter(None, answers)))


def yes_or_no(say: Say, yes: bool) -> Strip:
    return tick_boxes(say, say("practice.yes"), say("practice.no"), right=0 if yes else 1)


@remembered
def tick_boxes(say: Say, *labels: str, right: int | None = None) -> Strip:
    """`right` is the place of the one that an answered sheet ticks."""
    items: list[Text | Figure] = []
    for place, label in enumerate(labels):
        ticked = say("practice.ticked") if place == right else ""
        items += [Figure(art.tick_box(place == right), say("practice.tick_box"), answer_alt=ticked), Text(label)]
    return Strip(items, gap=2, one_line=True)


def with_one_rolling(seen: Sequence[int], say: Say, die: Die) -> Figure:
    """Some dice, and one more that shows a question mark."""
    picture = side_by_side([dice_picture(seen, die=die), art.writing_box(USUAL_DIE, "?")], gap=1.4)
    return Figure(picture, say("practice.hidden_alt", seen=seen))


def with_one_hidden(seen: Sequence[int], hidden: int, size: float, say: Say, die: Die) -> Figure:
    """Some dice, and a blank one for a pupil to fill in."""
    picture = side_by_side([dice_picture(seen, size, die), blank_die(hidden, max(size, USUAL_DIE))], gap=size * 0.14)
    return to_answer(say, picture, say("practice.hidden_alt", seen=seen), hidden)


def dice_to_ring(faces: Sequence[int], right: Sequence[bool], size: float, say: Say, die: Die) -> Figure:
    each_face = zip(faces, right, strict=True)
    dice = side_by_side((art.to_ring(die_picture(face, size, die), is_right, 1) for face, is_right in each_face), gap=1)
    return to_answer(say, dice, say("common.dice", roll=list(faces)), *compress(faces, right))


def faces_to_count(right: Collection[int], size: float, say: Say, die: Die) -> list[Block]:
    """Every face of a die, to ring the right ones; and a box for how many they are."""
    how_many = Strip([box_figure(say, answer=len(right)), Text(say("practice.out_of", count=len(die)))])
    return [dice_to_ring(die, [face in right for face in die], size, say, die), how_many]


def players_legend(names: Iterable[str], say: Say) -> list[Text | Figure]:
    return [item for n, name in enumerate(names) for item in (mark_figure(n, say), Text(escape(name)))]


def name_line(player: int, say: Say) -> Block:
    """A line for a player's name, beside their shape."""
    return Columns([[mark_figure(player, say, 8)], [Blank()]], [8, 0], narrowest=0, centred=True)


def name_lines(players: int, say: Say) -> list[Block]:
    lines = [name_line(player, say) for player in range(players)]
    pairs = [lines[n : n + 2] for n in range(0, players, 2)]
    return [Columns([[line] for line in pair], [0] * len(pair), narrowest=35) for pair in pairs]


def record_table(
    headings: Sequence[str], first: Sequence[Cell], weights: Sequence[float], least: int = LEAST_ROWS
) -> Fitted:
    """A filled-in row, and then blank ones to the foot of the page."""

    def build(room: Size) -> list[Block]:
        rows = max(least, int((room.height - HEADING_ROW - 2) / WRITING_ROW))
        return [Table([headings, first, *[[""] * len(first)] * (rows - 1)], weights, WRITING_ROW)]

    return Fitted(build)


@remembered
def piece(picture: Picture, width: float, height: float) -> Picture:
    return Picture(width, height, [picture.centred(width / 2, height / 2)], shared=True)


def counters(players: int, each: int, square: float) -> list[Picture]:
    return [piece(art.player_mark(n, square * 0.8), square, square) for n in range(players) for _ in range(each)]


def die_cards(dice: int, die: Die = SIX_SIDED) -> list[Picture]:
    """A pile of cards, one for each face, stands in for each die."""
    return [piece(die_picture(face, CARD.height * 0.7, die), *CARD) for _ in range(dice) for face in die]


@remembered
def digit_card(face: str) -> Picture:
    """Underlined, so that a 6 is not taken for a 9."""
    width, height = DIGIT_CARD
    points = type_to_fit([face], Size(width - 2, height), 32)
    underline = Line(((width * 0.25, height * 0.78), (width * 0.75, height * 0.78)), Pen(Ink.ACCENT, width=0.6))
    return Picture(width, height, [Label(width / 2, height * 0.45, face, points, bold=True), underline], shared=True)
