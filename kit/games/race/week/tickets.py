"""Kinds of problem that are made for a ticket. Each has a likely wrong answer among its facts, as `slip`."""

from collections.abc import Callable
from itertools import permutations

from kit.engine.steps import Facts
from kit.games.race.practice import adding, missing, sums
from kit.games.race.practice.drawing import (
    BLANK_DIE,
    DIE,
    ROLL_DIE,
    SUM_BOX,
    box,
    column_ring,
    puzzle,
    sum_figure,
    sum_to_fill,
    words_picture,
)
from kit.games.race.practice.working import first_play, in_any_order, opening_with, shuffled, sums_by_partner, worked
from kit.games.race.rules import COLUMNS, Pair, Pairs, Rules
from kit.games.race.two_dice import different_pairs, pairs_making, twin_of, ways_to_make
from kit.games.race.types import RaceDeal, RaceKind
from kit.games.race.week.drawing import two_dice
from kit.maths.dice import SIX_SIDED, Roll
from kit.page.blocks import Block
from kit.page.shapes import Circle, Ink, Picture, Place, side_by_side, solid, stack
from kit.pictures import art
from kit.pictures.dice import dice_picture, die_picture
from kit.teaching.practice import SUPPORT, Problem, pooled_kind

MOST_WAYS_LISTED = 4
RING = 13.0
RINGS_ROW = 8.4
SMALL_DIE = 6.0
WAY = solid(Ink.SHADE)


def pairs_to_count_on(rules: Rules, level: int) -> list[Pair]:
    """Not those with a 1, where there is nothing to count."""
    return [pair for pair in adding.every_pair(rules, level) if min(pair) > 1]


def columns_of_few_ways(rules: Rules, level: int) -> list[int]:
    return [column for column in COLUMNS if 1 < ways_to_make(column) <= MOST_WAYS_LISTED]


def columns_of_several_ways(rules: Rules, level: int) -> list[int]:
    return [column for column in COLUMNS if ways_to_make(column) > 1]


def columns_with_a_twin(rules: Rules, level: int) -> list[int]:
    return [column for column in COLUMNS if twin_of(column) != column]


def unlike_columns(rules: Rules, level: int) -> list[Pair]:
    """The gap between the columns' numbers is not the gap between their ways."""
    return [(one, other) for one, other in permutations(COLUMNS, 2) if 0 < _more_ways(one, other) != abs(one - other)]


def dice_sum(deal: RaceDeal, dice: Pair) -> Problem:
    pair = shuffled(deal, dice)
    facts = {"pair": pair, "total": sum(pair), "slip": sum(pair) - 1, "larger": max(pair)}
    play = opening_with(deal.rules, pair)
    return Problem(dice, facts, lambda: [sum_figure(pair, deal.say, 13)], sum(pair), answers=[play], uses={sum(pair)})


def ring_the_column(deal: RaceDeal, dice: Pair) -> Problem:
    problem = dice_sum(deal, dice)

    def draw() -> list[Block]:
        columns = (art.to_ring(art.padded(art.sign(each, bold=True), 4.8), each == sum(dice), 1) for each in COLUMNS)
        picture = stack([dice_picture(problem.facts["pair"], 10.5), side_by_side(columns, gap=0)])
        return [puzzle(picture, deal.say, "ring_the_column", problem.facts, sum(dice))]

    return problem._replace(draw=draw)


def two_sums(deal: RaceDeal, item: Pairs) -> Problem:
    pairs = (shuffled(deal, item[0]), shuffled(deal, item[1]))
    facts = worked(deal, pairs) | {"slip": [sum(pair) - 1 for pair in pairs]}

    def draw() -> list[Block]:
        picture = side_by_side((sum_to_fill(*pair, 2) for pair in pairs), gap=5)
        return [puzzle(picture, deal.say, "paired_way", facts, *facts["sums"])]

    return Problem(item, facts, draw, facts["sums"], answers=[first_play(deal.rules, pairs)])


def three_splits(deal: RaceDeal, dice: Roll) -> Problem:
    roll = in_any_order(deal, dice)
    splits = sums_by_partner(roll)
    facts = {"roll": roll, "splits": splits, "slip": missing.turned_round(splits)}

    def draw() -> list[Block]:
        boxes = (side_by_side((art.writing_box(DIE, answer=each) for each in split), gap=0.6) for split in splits)
        picture = stack([dice_picture(roll, ROLL_DIE), side_by_side(boxes, gap=7)], gap=1)
        return [puzzle(picture, deal.say, "three_splits", facts, *(each for split in splits for each in split))]

    play = opening_with(deal.rules, (roll[0], roll[1]))
    return Problem(dice, facts, draw, sorted(map(sorted, splits)), answers=[play])


def fourth_die(deal: RaceDeal, item: tuple[Pairs, int]) -> Problem:
    """The sheets' hidden-die, with its sums in the question."""
    (pairs, hidden), problem = item, sums.hidden_die(deal, item)
    seen = sums.other_dice(deal, pairs, hidden)

    def draw() -> list[Block]:
        picture = side_by_side([dice_picture(seen, 12), box(12, 12, hidden, BLANK_DIE)], gap=1.7)
        return [puzzle(picture, deal.say, "hidden", {"seen": seen}, hidden)]

    return problem._replace(draw=draw)


def finish_the_ways(deal: RaceDeal, column: int) -> Problem:
    firsts, partners = map(list, zip(*pairs_making(column), strict=True))
    facts = {"column": column, "firsts": firsts, "partners": partners, "slip": sorted(partners)}

    def draw() -> list[Block]:
        ways = (
            side_by_side([die_picture(first, SMALL_DIE), art.sign("+"), box(8, 8, partner, BLANK_DIE)], gap=0.2)
            for first, partner in pairs_making(column)
        )
        gap = 1 if len(partners) == MOST_WAYS_LISTED else 5
        picture = side_by_side((art.ringed(way, 0.8, WAY) for way in ways), gap)
        return [puzzle(picture, deal.say, "finish_the_ways", facts, *partners)]

    return _about(deal, column, facts, draw, partners)


def how_many_ways(deal: RaceDeal, column: int) -> Problem:
    """The first level has the first die's faces, to try one by one."""
    ways, has_faces = ways_to_make(column), deal.level == SUPPORT
    facts = {"column": column, "ways": ways, "pairs": pairs_making(column), "slip": len(different_pairs(column))}
    facts |= {"has_faces": has_faces}

    def draw() -> list[Block]:
        faces = (art.to_ring(die_picture(face, 6.5), column - face in SIX_SIDED, 0.8) for face in SIX_SIDED)
        dice = side_by_side(faces, gap=0.4) if has_faces else _unknown_dice(column)
        count = side_by_side([art.writing_box(10, answer=ways), words_picture(deal.say("practice.ways"), 14)], gap=1)
        picture = side_by_side([dice, count], gap=3 if has_faces else 8)
        return [puzzle(picture, deal.say, "how_many_ways", facts, ways)]

    return _about(deal, column, facts, draw, ways)


def twin_column(deal: RaceDeal, column: int) -> Problem:
    twin = twin_of(column)
    neighbour = column + 1 if column < twin else column - 1
    facts = {"column": column, "twin": twin, "ways": ways_to_make(column), "slip": neighbour}

    def draw() -> list[Block]:
        middle = RING / 2
        written = art.answer_label(middle, middle, twin)
        blank = Picture(RING, RING, [Circle(middle, middle, middle, SUM_BOX)], answers=[written])
        picture = side_by_side([column_ring(column, RING), art.arrow(10), blank], gap=4)
        return [puzzle(picture, deal.say, "twin_column", facts, twin)]

    return _about(deal, column, facts, draw, twin)


def more_ways(deal: RaceDeal, columns: Pair) -> Problem:
    (one, other), more = columns, _more_ways(*columns)
    ways = [*map(ways_to_make, columns)]
    facts = {"columns": columns, "ways": ways, "more": more, "slip": abs(one - other)}

    def draw() -> list[Block]:
        first, second, result = (art.writing_box(answer=each) for each in (*ways, more))
        line = side_by_side([first, art.sign("−"), second, art.sign("="), result], gap=3)
        over = [art.padded(column_ring(each, 7.6), first.width) for each in columns]
        rings = side_by_side(over, gap=art.sign("−").width + 6)
        picture = Picture(line.width, line.height + RINGS_ROW, [Place(0, 0, rings), Place(0, RINGS_ROW, line)])
        return [puzzle(picture, deal.say, "more_ways", facts, *ways, more)]

    return _about(deal, one, facts, draw, more)._replace(identity=columns, uses={*columns, *map(twin_of, columns)})


def _more_ways(one: int, other: int) -> int:
    return ways_to_make(one) - ways_to_make(other)


def _unknown_dice(column: int) -> Picture:
    return side_by_side([two_dice(None, DIE), art.sign("="), column_ring(column)])


def _about(deal: RaceDeal, column: int, facts: Facts, draw: Callable[[], list[Block]], value: object) -> Problem:
    """No other problem beside it has this column or its twin, which would give its answer away."""
    play = opening_with(deal.rules, pairs_making(column)[0])
    return Problem(column, facts, draw, value, answers=[play], uses={column, twin_of(column)})


KINDS: tuple[RaceKind, ...] = (
    pooled_kind("dice-sum", "add-pairs", dice_sum, pairs_to_count_on),
    pooled_kind("ring-the-column", "add-and-climb", ring_the_column, pairs_to_count_on),
    pooled_kind("two-sums", "add-pairs", two_sums, adding.two_different_sums),
    pooled_kind("three-splits", "split-dice", three_splits, missing.rolls_of_three_splits),
    pooled_kind("fourth-die", "work-backwards", fourth_die, sums.every_hidden_die),
    pooled_kind("finish-the-ways", "count-ways", finish_the_ways, columns_of_few_ways),
    pooled_kind("how-many-ways", "count-ways", how_many_ways, columns_of_several_ways),
    pooled_kind("twin-column", "count-ways", twin_column, columns_with_a_twin),
    pooled_kind("more-ways", "count-ways", more_ways, unlike_columns),
)
