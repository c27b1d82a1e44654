"""Four dice in just two groups: compare the sums, put them in order, bring them closer, and find every way."""

from collections.abc import Sequence
from dataclasses import replace

from kit.engine.steps import Facts
from kit.maths.groups import Groups, Hand, cut, different_sums, hand, last_sum, likely_hands, sums, without
from kit.maths.worth import Worth
from kit.page.blocks import Block, Figure, Strip, Text
from kit.page.shapes import side_by_side, stack
from kit.pictures import art, elements, track
from kit.pictures.equations import sign_ring
from kit.pictures.groups import SLIDE_DIE, groups_alt, over_its_dice, ringed, rings_figure
from kit.pictures.worth import valued_figure
from kit.tasks.groups import (
    LARGE,
    NEAR,
    any_roll,
    four_dice,
    in_two_groups,
    on_groups,
    plain_line,
    rising,
    suits_the_level,
    to_answer,
    what_is_added,
    worth_of,
)
from kit.teaching.levels import CORE, STRETCH, SUPPORT
from kit.teaching.practice import AnyDeal, Problem

SIZES = (2, 2, 1, 3)  # Of the first group.
SIGNS = {-1: "<", 0: "=", 1: ">"}
UNEQUAL = 0.3  # The share that is let through, so that each sign is about as common.
WAYS_TO_FIND = {SUPPORT: 3, CORE: 4, STRETCH: 5}
WAYS_TO_COUNT = range(3, 7)
BETWEEN_HURDLES = 4.2
LEGS = (1.0, 3.0)
ROW_DIE = 9.0


@on_groups(support=plain_line)
def compare_groups(deal: AnyDeal, on_a_ticket: bool = False) -> Problem | None:
    """The sums are near, so they must be added. A ticket has two pairs, in one low row."""
    groups, say, worth = cut(any_roll(deal), (2 if on_a_ticket else deal.rng.choice(SIZES),)), deal.say, worth_of(deal)
    first, last = sums(groups)
    if abs(first - last) > NEAR * worth.between_faces or groups[0] == groups[1]:
        return None
    between = SIGNS[(first > last) - (first < last)]
    if between != "=" and deal.rng.random() > UNEQUAL:
        return None

    def draw() -> list[Block]:
        left, right = (ringed(each, SLIDE_DIE if on_a_ticket else LARGE, worth) for each in groups)
        boxes = [track.sum_box(first, worth), sign_ring(between), track.sum_box(last, worth)]
        if on_a_ticket:
            picture = side_by_side([left, *boxes, right], gap=1)
        else:
            under = side_by_side([art.padded(boxes[0], left.width), boxes[1], art.padded(boxes[2], right.width)], 1)
            above = side_by_side([left, right], gap=under.width - left.width - right.width)
            picture = stack([above, under], gap=2)
        written = worth.written(first), between, worth.written(last)
        return [elements.to_answer(say, picture, groups_alt(groups, say, worth), *written)]

    value = {"sums": worth.of_each([first, last]), "sign": between}
    uses = what_is_added(groups) | {*[between] * (not on_a_ticket)}
    return Problem(deal, _unordered(groups), value, draw, value, uses=uses, place=between)


@on_groups(two_way=True)
def sums_in_order(deal: AnyDeal, on_a_ticket: bool = False) -> Problem | None:
    """The groups are made, and the lower may be on either side. On a ticket it is always on the right."""
    if not (ways := [each for each in in_two_groups(any_roll(deal)) if _is_near(each, worth_of(deal))]):
        return None
    groups = deal.rng.choice(ways)
    shown = groups[::-1] if deal.yes or on_a_ticket else groups
    return _over_two_hurdles(deal, shown, [groups], sums(shown), on_a_ticket)


@on_groups()
def move_a_die(deal: AnyDeal, on_a_ticket: bool = False) -> Problem | None:
    """A die leaves the last group for the first. Past the first level, there is a die that will not do.

    No move would lower the last sum by making the groups change places, which a child could think right or wrong.
    """
    if not (ways := in_two_groups(any_roll(deal))):
        return None
    groups = deal.rng.choice(ways)
    (first, last), faces = sums(groups), sorted(set(groups[1]), reverse=True)
    right = [(hand(*groups[0], die), without(groups[1], (die,))) for die in faces if first + die < last - die]
    if not right or 0 in faces or any(last - die < first + die < last for die in faces):
        return None
    if deal.level > SUPPORT and len(right) == len(faces):
        return None
    return _over_two_hurdles(deal, groups, right, [first, last_sum(right[0])], on_a_ticket)


def rolls_to_list(deal: AnyDeal) -> list[Hand]:
    return _rolls_of(deal, WAYS_TO_FIND[deal.level])


@on_groups(pool=rolls_to_list)
def two_group_ways(deal: AnyDeal, dice: Hand) -> Problem:
    """There are just enough hurdles. The first level is given each first sum."""
    found, worth = sorted(different_sums(in_two_groups(dice))), worth_of(deal)

    def draw() -> list[Block]:
        pairs = [_hurdles(deal, each, is_begun=deal.level == SUPPORT) for each in found]
        rows = (Strip(pairs[n : n + 2], gap=8) for n in range(0, len(pairs), 2))
        return [valued_figure(dice, deal.say, worth, LARGE), *rows]

    value = worth.of_groups(found)
    return Problem(deal, dice, {"ways": value}, draw, value, uses={dice})


@on_groups()
def count_two_groups(deal: AnyDeal) -> Problem | None:
    """The count is chosen first, so that none is usually right."""
    count, worth = deal.rng.choice(WAYS_TO_COUNT), worth_of(deal)
    if not (rolls := deal.all_of(_rolls_by_count)[count - WAYS_TO_COUNT[0]]):
        return None
    dice = deal.rng.choice(rolls)

    def draw() -> list[Block]:
        return [Strip([valued_figure(dice, deal.say, worth, ROW_DIE), elements.box_figure(deal.say, answer=count)], 8)]

    facts = {"count": count, "ways": worth.of_groups(sorted(different_sums(in_two_groups(dice)))), "slip": count - 1}
    return Problem(deal, dice, facts, draw, count, uses={dice})


def _rolls_by_count(deal: AnyDeal) -> list[list[Hand]]:
    return [_rolls_of(deal, count) for count in WAYS_TO_COUNT]


def _rolls_of(deal: AnyDeal, so_many: int) -> list[Hand]:
    """No two of a roll's ways have the same sums, so that a child need not wonder if they count as one."""
    rolls = (dice for dice in likely_hands(four_dice(deal)) if suits_the_level(deal, dice))
    return [dice for dice in rolls if len(ways := in_two_groups(dice)) == len(different_sums(ways)) == so_many]


def _is_near(groups: Groups, worth: Worth) -> bool:
    first, last = sums(groups)
    return last - first <= NEAR * worth.between_faces


def _unordered(groups: Groups) -> Groups:
    return tuple(sorted(groups))


def _over_two_hurdles(
    deal: AnyDeal, shown: Groups, right: Sequence[Groups], slip: Sequence[int], on_a_ticket: bool
) -> Problem:
    """Two groups, and hurdles for the sums of any of these right ways. A ticket has them side by side."""
    worth = worth_of(deal)
    value = worth.of_groups(map(sums, right))

    def draw() -> list[Block]:
        hurdles = _hurdles(deal, sums(right[0]))
        if on_a_ticket:
            return [Strip([rings_figure(shown, deal.say, 8, worth), hurdles], gap=5)]
        if _unordered(right[0]) != _unordered(shown):
            hurdles = replace(hurdles, picture=over_its_dice(hurdles.picture, right[0], worth))
        also = [Text("", answer=deal.words("also_right", others=value[1:]))] if right[1:] else []
        return [rings_figure(shown, deal.say, LARGE, worth), Strip([hurdles, *also])]

    facts: Facts = {"right": rising(deal, map(sums, right)), "slip": worth.of_each(slip)}
    return Problem(deal, _unordered(shown), facts, draw, value, uses={*what_is_added(shown), str(value)})


def _hurdles(deal: AnyDeal, two_sums: Sequence[int], is_begun: bool = False) -> Figure:
    """box < box. If it is begun, the first sum is printed."""
    worth, (first, last) = worth_of(deal), two_sums
    boards = [track.given_sum(first, worth) if is_begun else track.sum_box(first, worth), track.sum_box(last, worth)]
    picture = track.rising([*map(track.hurdle, boards, LEGS)], BETWEEN_HURDLES)
    if is_begun:
        return to_answer(deal, picture, deal.words("begun_alt", first=worth.of(first)), last)
    return to_answer(deal, picture, deal.words("hurdles_alt"), first, last)
