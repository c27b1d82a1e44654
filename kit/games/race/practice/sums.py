"""Problems on four dice alone, as on a game's first roll."""

from kit.games.race.practice.adding import every_pairing
from kit.games.race.practice.drawing import BLANK_DIE, DIE, box, sum_to_fill
from kit.games.race.practice.working import (
    by_partner,
    every_play,
    first_play,
    in_any_order,
    played,
    split_facts,
    worked,
)
from kit.games.race.rules import COLUMNS, DICE, Pairs, Rules, splits
from kit.games.race.types import RaceDeal
from kit.maths.dice import SIX_SIDED, Roll, ways
from kit.page.blocks import Blank, Block, Figure, Say, Strip, Text, Together
from kit.page.shapes import Picture, side_by_side
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure, dice_picture, die_picture
from kit.remembering import remembered_widely
from kit.teaching.practice import SUPPORT, Problem

SMALL_DIE = 7.5


def rolls_with_a_choice(rules: Rules, level: int) -> list[Roll]:
    return [roll for roll in ways(DICE) if len(splits(roll)) > 1]


def every_hidden_die(rules: Rules, level: int) -> list[tuple[Pairs, int]]:
    return [(pairs, die) for pairs in every_pairing(rules, level) for die in sorted({*pairs[0], *pairs[1]})]


def every_last_die(rules: Rules, level: int) -> list[tuple[Roll, int]]:
    every = ((dice, column) for dice in ways(DICE[:3]) for column in COLUMNS)
    return [(dice, column) for dice, column in every if 0 < len(_faces_making(dice, column)) < len(SIX_SIDED)]


def all_the_splits(deal: RaceDeal, dice: Roll) -> Problem:
    """There is a line for each way. Each starts with the first die, which takes every partner in turn."""
    say, roll = deal.say, in_any_order(deal, dice)
    every_way = by_partner(roll)

    def draw() -> list[Block]:
        lines = [_way_figure(pairs, deal.level == SUPPORT, say) for pairs in every_way]
        return [dice_figure(roll, say, DIE), Together(lines, gap=1.2)]

    plays = every_play(deal.rules.start(), roll)
    facts = {"splits": [split_facts(pairs) for pairs in every_way]}
    return Problem(dice, facts, draw, sorted(map(list, splits(roll))), answers=plays, wording="line_for_each_split")


def hidden_die(deal: RaceDeal, item: tuple[Pairs, int]) -> Problem:
    (pairs, hidden), say = item, deal.say
    seen = other_dice(deal, pairs, hidden)
    facts = worked(deal, pairs) | {"hidden": hidden, "total": hidden + sum(seen), "seen": sum(seen)}

    def draw() -> list[Block]:
        dice = side_by_side([dice_picture(seen, SMALL_DIE), box(10, 10, hidden, BLANK_DIE)], gap=1.2)
        return [
            elements.to_answer(say, dice, say("practice.hidden_alt", seen=seen), hidden),
            Text(say("practice.played_as", sums=facts["sums"]), align="centre"),
            Blank(answer=say("practice.difference", **facts)),
        ]

    return Problem(item, facts, draw, hidden, answers=[first_play(deal.rules, pairs)], uses={("hidden", hidden)})


def other_dice(deal: RaceDeal, pairs: Pairs, hidden: int) -> list[int]:
    seen = list(in_any_order(deal, (*pairs[0], *pairs[1])))
    seen.remove(hidden)
    return seen


def count_the_ways(deal: RaceDeal, item: tuple[Roll, int]) -> Problem:
    (dice, column), say, start = item, deal.say, deal.rules.start()
    faces = _faces_making(dice, column)

    def draw() -> list[Block]:
        to_ring = side_by_side((art.to_ring(die_picture(face, SMALL_DIE), face in faces) for face in SIX_SIDED), gap=1)
        count = elements.box_figure(say, answer=len(faces))
        return [
            elements.three_dice_and_one(dice, say, "?"),
            elements.to_answer(say, to_ring, say("common.dice", roll=list(SIX_SIDED)), *faces),
            Strip([count, Text(say("practice.out_of", count=len(SIX_SIDED)))]),
        ]

    rolls = [(*dice, face) for face in faces]
    plays = [
        played(start, roll, max(start.options(roll), key=lambda sums: column in sums, default=())) for roll in rolls
    ]
    facts = {"column": column, "faces": [[face, column - face] for face in faces]}
    return Problem(item, facts, draw, faces, answers=plays)


def _way_figure(pairs: Pairs, is_paired: bool, say: Say) -> Figure:
    """At the first level the dice are paired already. Beyond it only the first is given."""
    (a, b), (c, d) = pairs
    alt = say("practice.paired_way_alt", pairs=pairs) if is_paired else say("practice.way_alt", first=a)
    return Figure(_way_picture(pairs, is_paired), alt, "centre", answer_alt=elements.answer_alt(say, a + b, c + d))


@remembered_widely
def _way_picture(pairs: Pairs, is_paired: bool) -> Picture:
    first, second = pairs
    sums = sum_to_fill(*first, given=2 if is_paired else 1), sum_to_fill(*second, given=2 if is_paired else 0)
    return side_by_side(sums, gap=4)


def _faces_making(dice: Roll, column: int) -> list[int]:
    return [face for face in SIX_SIDED if any(column in split for split in splits((*dice, face)))]
