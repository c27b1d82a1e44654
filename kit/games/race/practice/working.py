"""What Race's problems share: plays, the working for a split, and sums with a box to fill."""

from collections.abc import Sequence

from kit.engine.dice import Roll
from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.race.equipment.squares import column_number
from kit.games.race.rules import Move, Pair, Rules, State, Sums
from kit.games.race.types import RaceDeal, RacePlay
from kit.page import art, elements, supports
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import PUPIL_TYPE, Ink, Label, Pen, Picture, Rect, remembered, side_by_side

Pairs = tuple[Pair, Pair]

DIE = 9.0
SUM_BOX = Pen(Ink.SOFT, Ink.PAPER, 0.35)
BLANK_DIE = art.OUTLINE._replace(dashed=True)
ANSWER_POINTS = 1.6  # For each millimetre of a box's height.


def played(state: State, roll: Roll, sums: Sums, stop: bool = False) -> RacePlay:
    return Play.of(state, roll, Move(sums, bool(sums) and (stop or state.rules.one_roll)))


def first_play(rules: Rules, pairs: Pairs) -> RacePlay:
    return played(rules.start(), (*pairs[0], *pairs[1]), tuple(sorted(map(sum, pairs))))


def opening_with(rules: Rules, pair: Pair) -> RacePlay:
    """A first play with this pair in it. Any two different sums can start a game."""
    return first_play(rules, (pair, (1, 2) if sum(pair) != 3 else (1, 1)))


def by_partner(roll: Roll) -> list[Pairs]:
    """The different splits, as the first die takes each partner in turn."""
    a, b, c, d = roll
    different: dict[frozenset[int], Pairs] = {}
    for pairs in (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))):
        different.setdefault(frozenset(map(sum, pairs)), pairs)
    return list(different.values())


def opens(rules: Rules, pairs: Pairs) -> bool:
    """Whether a game can start with this split."""
    return not rules.start().split_obstacle(sum(pairs[0]), sum(pairs[1]))


def split_facts(pairs: Pairs) -> Facts:
    return {"pairs": pairs, "sums": [sum(pair) for pair in pairs]}


def worked(deal: RaceDeal, pairs: Pairs) -> Facts:
    facts = split_facts(pairs)
    return facts | {"working": deal.say("practice.working", **facts)}


def shuffled(deal: RaceDeal, pair: Pair) -> Pair:
    return pair if deal.rng.random() < 0.5 else (pair[1], pair[0])


def additions(*pairs: Pair) -> set[Pair]:
    """To a child who counts on, 2 + 5 and 5 + 2 are the same one."""
    return {(min(pair), max(pair)) for pair in pairs}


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
    one, two = (art.die(face, DIE) if n < given else box(DIE, DIE, face, BLANK_DIE) for n, face in faces)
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
