"""Problems on adding groups that are already made, and comparing their sums."""

from collections.abc import Hashable
from functools import cache
from itertools import pairwise

from kit.engine.replay import Step
from kit.games.desk_jogging.plays import played_low, scored
from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.rolls import FOUR_DICE, SUPPORTED_TOTAL, any_turn, is_off_the_line, way
from kit.games.desk_jogging.rules import DICE, Rules
from kit.games.desk_jogging.types import JoggingDeal
from kit.maths.dice import ways
from kit.maths.groups import Groups, dice_of, every_roll_cut, groupings, sums
from kit.page.blocks import Block, Say
from kit.teaching.practice import SUPPORT, Problem

MODEL = ((1, 2), (2, 4))
CUTS = ((2,), (2,), (2,), (1,), (3,), (1, 2), (1, 3), (2, 3))  # Two pairs are the commonest.
NEAR = 3  # Numbers that are further apart can be compared without adding.


def every_grouping_of_a_roll(rules: Rules, level: int) -> list[Groups]:
    rolls = [roll for roll in ways(FOUR_DICE) if not is_off_the_line(level, roll)]
    return [groups for roll in rolls for groups in groupings(roll, 0) if 1 < len(groups) < DICE]


def add_the_groups(deal: JoggingDeal, groups: Groups) -> Problem:
    roll = dice_of(groups)
    value = {"sums": sums(groups), "total": sum(roll)}
    return Problem(
        groups,
        {"way": way(deal.say, groups), "altogether": deal.say("practice.altogether"), **value},
        lambda: [drawing.groups_to_add(groups, deal.say, with_total=True)],
        value,
        answers=[scored(deal.rules.start(), roll, groups)],
        uses=_sums_used(deal, groups),
    )


def first_one_done(deal: JoggingDeal) -> Problem:
    return add_the_groups(deal, MODEL)


def number_line(rules: Rules, say: Say) -> list[Block]:
    """Its hops count on from the larger sum of the problem that is shown done."""
    lower, higher = sums(MODEL)
    return drawing.number_line(SUPPORTED_TOTAL, say, range(higher, higher + lower))


def do_they_rise(deal: JoggingDeal) -> Problem | None:
    # The sizes of the groups are chosen apart from the answer, so that they cannot give it away.
    groups = deal.rng.choice(_near_things(deal.rng.choice(CUTS), deal.yes))
    roll, say = dice_of(groups), deal.say
    if is_off_the_line(deal.level, roll):
        return None
    problem = Problem(
        groups,
        {"way": way(deal.say, groups), "sums": sums(groups), "rise": deal.yes},
        lambda: [drawing.groups_to_add(groups, say), drawing.yes_or_no(say, deal.yes)],
        {"sums": sums(groups), "rise": deal.yes},
        uses=_sums_used(deal, groups),
    )
    if deal.yes:
        return problem._replace(answers=[scored(deal.rules.start(), roll, groups)])
    return problem._replace(mistake=Step(roll, {"groups": [list(each) for each in groups]}, mistake=True))


def can_it_score(deal: JoggingDeal) -> Problem | None:
    turn, say = any_turn(deal), deal.say
    roll, total, to_beat = turn.roll, turn.points, turn.to_beat
    if not _is_near(total - to_beat, deal.yes) or is_off_the_line(deal.level, roll):
        return None

    def draw() -> list[Block]:
        return [drawing.number_to_beat(say, to_beat), drawing.dice_to_add(roll, say), drawing.yes_or_no(say, deal.yes)]

    facts = {"roll": list(roll), "total": total, "to_beat": to_beat, "scores": deal.yes}
    value = {"total": total, "scores": deal.yes}
    return Problem(turn.question, facts, draw, value, turn.lead_up, [played_low(turn.state, roll)])


def _sums_used(deal: JoggingDeal, groups: Groups) -> frozenset[Hashable]:
    """At the first level, adding is the work, so a sheet does not ask for the same dice to be added twice."""
    return frozenset(group for group in groups if len(group) > 1 and deal.level == SUPPORT)


@cache
def _near_things(cuts: tuple[int, ...], rise: bool) -> list[Groups]:
    every = every_roll_cut(FOUR_DICE, cuts)
    suitable = {groups for groups in set(every) if _is_near(_least_rise(groups), rise)}
    return [groups for groups in every if groups in suitable]


def _least_rise(groups: Groups) -> int:
    return min([after - before for before, after in pairwise(sums(groups))])


def _is_near(difference: int, goes_up: bool) -> bool:
    return (difference > 0) == goes_up and -NEAR < difference <= NEAR
