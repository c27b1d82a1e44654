"""Short problems in which a part is missing: a die, a sum or a split. Each is small enough for a ticket."""

from collections.abc import Sequence
from itertools import permutations

from kit.games.race.practice.drawing import (
    BLANK_DIE,
    ROLL_DIE,
    box,
    column_ring,
    puzzle,
    split_boxes,
    sum_to_fill,
    words_picture,
)
from kit.games.race.practice.working import additions, by_partner, first_play, in_any_order, opening_with, opens, worked
from kit.games.race.rules import COLUMNS, DICE, Pair, Pairs, Rules, pairings, sums_of
from kit.games.race.two_dice import pairs_making
from kit.games.race.types import RaceDeal
from kit.maths.dice import SIX_SIDED, Roll, ways
from kit.page.blocks import Block
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import dice_picture, die_picture
from kit.teaching.practice import SUPPORT, Problem

LARGE_DIE = 11.0


def every_missing_die(rules: Rules, level: int) -> list[Pair]:
    return [(shown, missing) for shown in SIX_SIDED for missing in SIX_SIDED]


def every_same_sum(rules: Rules, level: int) -> list[Pairs]:
    """The second pair is never the first one turned round."""
    every = (pairs for column in COLUMNS for pairs in permutations(pairs_making(column), 2))
    return [(one, other) for one, other in every if set(one) != set(other)]


def rolls_of_three_splits(rules: Rules, level: int) -> list[Roll]:
    return [roll for roll in ways(DICE) if len(set(roll)) == len(DICE)]


def missing_die(deal: RaceDeal, pair: Pair) -> Problem:
    shown, missing = pair
    facts = {"shown": shown, "missing": missing, "total": sum(pair), "slip": shown + sum(pair)}

    def draw() -> list[Block]:
        picture = _equation(*_with_a_blank(pair), art.sign("=", bold=True), column_ring(sum(pair), LARGE_DIE))
        return [puzzle(picture, deal.say, "missing_die", facts, missing)]

    uses = {*additions(pair), ("missing", missing)}
    return Problem(pair, facts, draw, missing, answers=[opening_with(deal.rules, pair)], uses=uses)


def same_sum(deal: RaceDeal, pairs: Pairs) -> Problem:
    pair, (shown, missing) = pairs
    facts = {"pair": pair, "shown": shown, "missing": missing, "total": sum(pair)}

    def draw() -> list[Block]:
        first, second = (die_picture(face, LARGE_DIE) for face in pair)
        left = (first, art.sign("+", bold=True), second)
        picture = _equation(*left, art.sign("=", bold=True), *_with_a_blank(pairs[1]))
        return [puzzle(picture, deal.say, "same_sum", facts, missing)]

    uses = {("same", sum(pair)), ("missing", missing)}
    return Problem(pairs, facts, draw, missing, answers=[opening_with(deal.rules, pair)], uses=uses)


def make_the_sum(deal: RaceDeal) -> Problem | None:
    """Only one pair makes it, and the dice do not lie in that split. The first level is given one of the pair."""
    roll = tuple(deal.rng.choices(SIX_SIDED, k=len(DICE)))
    _, *others = by_partner(roll)
    if not others:
        return None
    wanted, rest = deal.rng.sample(deal.rng.choice(others), 2)
    pairs, column, given = (wanted, rest), sum(wanted), int(deal.level == SUPPORT)
    pairs_that_make_it = [pair for split in pairings(roll) for pair in split if sum(pair) == column]
    if len(pairs_that_make_it) > 1 or not opens(deal.rules, pairs):
        return None
    facts = worked(deal, pairs) | {"roll": roll, "given": wanted[:given], "slip": sum(roll[2:])}

    def draw() -> list[Block]:
        sums = side_by_side([sum_to_fill(*wanted, given, shows_sum=True), sum_to_fill(*rest, 0)], gap=4)
        picture = stack([dice_picture(roll, ROLL_DIE), sums], gap=1)
        return [puzzle(picture, deal.say, "make_the_sum", facts, *wanted[given:], *rest, sum(rest))]

    identity, play = (tuple(sorted(roll)), column), first_play(deal.rules, pairs)
    return Problem(identity, facts, draw, sum(rest), answers=[play], uses={("make", column), *additions(*pairs)})


def last_split(deal: RaceDeal, dice: Roll) -> Problem:
    """The split that is left to find is never the one in which the dice lie."""
    say, roll = deal.say, in_any_order(deal, dice)
    as_they_lie, *others = by_partner(roll)
    other, last = deal.rng.sample(others, 2)
    given = [sums_of(as_they_lie), sums_of(other)]
    facts = worked(deal, last) | {"roll": roll, "given": given, "slip": turned_round(given)}
    answer = sums_of(last)

    def draw() -> list[Block]:
        found = [words_picture(say("practice.split", sums=sums), 19.5) for sums in given]
        line = side_by_side([*map(art.ringed, found), split_boxes(answer, say)], gap=1.5)
        return [puzzle(stack([dice_picture(roll, ROLL_DIE), line], gap=1), say, "last_split", facts, *answer)]

    play = first_play(deal.rules, last if opens(deal.rules, last) else as_they_lie)
    return Problem(dice, facts, draw, sorted(answer), answers=[play], uses={dice})


def turned_round(splits: Sequence[Sequence[int]]) -> list[int]:
    """The first of these that looks new when its sums are swapped."""
    return next([second, first] for first, second in splits if first != second)


def _with_a_blank(pair: Pair) -> tuple[Picture, ...]:
    return die_picture(pair[0], LARGE_DIE), art.sign("+", bold=True), box(LARGE_DIE, LARGE_DIE, pair[1], BLANK_DIE)


def _equation(*parts: Picture) -> Picture:
    return side_by_side(parts, gap=1.2)
