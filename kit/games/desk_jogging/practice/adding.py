"""Problems on adding groups that are already made, and comparing their sums."""

from collections.abc import Hashable
from functools import cache
from itertools import pairwise

from kit.engine.dice import throw, ways
from kit.engine.replay import Step
from kit.games.desk_jogging.plays import played_low, scored
from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.rolls import (
    FOUR_DICE,
    SUPPORTED_TOTAL,
    dice_of,
    every_roll_cut,
    turn_start,
    way,
)
from kit.games.desk_jogging.rules import DICE, Groups, Rules, groupings, hand, sums
from kit.games.desk_jogging.types import JoggingDeal
from kit.page.blocks import Block, Say
from kit.teaching.practice import SUPPORT, Problem

MODEL = ((1, 2), (2, 4))
CUTS = ((2,), (2,), (2,), (1,), (3,), (1, 2), (1, 3), (2, 3))  # Two pairs are the commonest.
NEAR = 3  # Numbers that are further apart can be compared without adding.


def every_grouping_of_a_roll(rules: Rules, level: int) -> list[Groups]:
    rolls = [roll for roll in ways(FOUR_DICE) if level != SUPPORT or sum(roll) <= SUPPORTED_TOTAL]
    return [groups for roll in rolls for groups in groupings(roll, 0) if 1 < len(groups) < DICE]


def add_the_groups(deal: JoggingDeal, groups: Groups) -> Problem:
    roll = dice_of(groups)
    value = {"sums": sums(groups), "total": sum(roll)}
    return Problem(
        groups,
        {"way": way(deal, groups), "altogether": deal.say("practice.altogether"), **value},
        lambda: [drawing.groups_to_add(groups, deal.say, with_total=True)],
        value,
        answers=[scored(deal.rules.start(), roll, groups)],
        uses=sums_used(deal, groups),
    )


def first_one_done(deal: JoggingDeal) -> Problem:
    return add_the_groups(deal, MODEL)


def number_line(rules: Rules, say: Say) -> list[Block]:
    """Its hops count on from the larger sum of the problem that is shown done."""
    lower, higher = sums(MODEL)
    return drawing.line_to(SUPPORTED_TOTAL, say, range(higher, higher + lower))


def do_they_rise(deal: JoggingDeal) -> Problem | None:
    # The sizes of the groups are chosen apart from the answer, so that they cannot give it away.
    groups = deal.rng.choice(_near_things(deal.rng.choice(CUTS), deal.yes))
    roll, say = dice_of(groups), deal.say
    if deal.level == SUPPORT and sum(roll) > SUPPORTED_TOTAL:
        return None
    problem = Problem(
        groups,
        {"way": way(deal, groups), "sums": sums(groups), "rise": deal.yes},
        lambda: [drawing.groups_to_add(groups, say), drawing.yes_or_no(say, deal.yes)],
        {"sums": sums(groups), "rise": deal.yes},
        uses=sums_used(deal, groups),
    )
    if deal.yes:
        return problem._replace(answers=[scored(deal.rules.start(), roll, groups)])
    return problem._replace(mistake=Step(roll, {"groups": [list(each) for each in groups]}, mistake=True))


def can_it_score(deal: JoggingDeal) -> Problem | None:
    lead_up, state = turn_start(deal)
    roll, say = throw(FOUR_DICE, deal.rng), deal.say
    total = sum(roll)
    is_near = -NEAR < total - state.to_beat <= NEAR
    if (total > state.to_beat) != deal.yes or not is_near or (deal.level == SUPPORT and total > SUPPORTED_TOTAL):
        return None

    def draw() -> list[Block]:
        number = drawing.number_to_beat(say, state.to_beat)
        return [number, drawing.dice_to_add(roll, say), drawing.yes_or_no(say, deal.yes)]

    facts = {"roll": list(roll), "total": total, "to_beat": state.to_beat, "scores": deal.yes}
    value = {"total": total, "scores": deal.yes}
    return Problem((hand(*roll), state.to_beat), facts, draw, value, lead_up, [played_low(state, roll)])


def sums_used(deal: JoggingDeal, groups: Groups) -> frozenset[Hashable]:
    """At the first level, adding is the work, so a sheet does not ask for the same dice to be added twice."""
    return frozenset(group for group in groups if len(group) > 1 and deal.level == SUPPORT)


@cache
def _near_things(cuts: tuple[int, ...], rise: bool) -> list[Groups]:
    every = every_roll_cut(cuts)
    suitable = {groups for groups in set(every) if _is_near_thing(groups, rise)}
    return [groups for groups in every if groups in suitable]


def _is_near_thing(groups: Groups, rise: bool) -> bool:
    least_rise = min([after - before for before, after in pairwise(sums(groups))])
    return (least_rise > 0) == rise and -NEAR < least_rise <= NEAR
