"""Problems on putting four dice into groups."""

from collections.abc import Sequence
from itertools import pairwise

from kit.engine.dice import SIX_SIDED, Roll, throw, ways
from kit.engine.practice import Deal, Plays, Problem
from kit.engine.replay import Step
from kit.engine.rules import Play
from kit.games.desk_jogging import figures
from kit.games.desk_jogging.odds import lowest_last_groups
from kit.games.desk_jogging.rules import DICE, Groups, Move, Rules, State, groupings, hand, sums
from kit.page import art, parts
from kit.page.blocks import Blank, Block, Figure, Strip, Text
from kit.page.shapes import row, stack

FOUR_DICE = (SIX_SIDED,) * DICE


def turn_start(deal: Deal) -> tuple[Plays, State]:
    lead_up, state = deal.position()
    while state.kept:
        lead_up, state = lead_up[:-1], lead_up[-1].before
    return lead_up, state


def early_turn(deal: Deal) -> tuple[Plays, State]:
    """The second round, when the number to beat matters but still leaves a choice of groups; or else the first."""
    plays = deal.stock_game()
    second = next((n for n, play in enumerate(plays) if play.before.turns == deal.rules.players), 0)
    at = second if deal.level > 1 and deal.rng.random() < 0.9 else 0
    return plays[:at], plays[at].before


def scored(state: State, roll: Roll, groups: Groups) -> Play[State, Move]:
    return Play.of(state, roll, Move(hand(*roll), groups))


def way(deal: Deal, groups: Groups) -> str:
    return deal.say("practice.way", groups=groups, sums=sums(groups))


def number_to_beat(deal: Deal, state: State) -> Strip:
    return Strip([Text(deal.say("practice.to_beat", to_beat=state.to_beat))])


def dice_and_number(deal: Deal, state: State, roll: Roll) -> list[Block]:
    return [number_to_beat(deal, state), parts.dice_figure(roll, deal.say, 14)]


def every_grouping_of_a_roll(rules: Rules, level: int) -> list[Groups]:
    return [groups for roll in ways(FOUR_DICE) for groups in groupings(roll, 0) if 1 < len(groups) < DICE]


def add_the_groups(deal: Deal) -> Problem:
    groups, say = deal.item, deal.say
    roll = tuple(die for group in groups for die in group)
    boxes = row([stack([art.ringed(art.dice(group, 13)), art.writing_box(14)]) for group in groups], gap=4)
    total = Strip([Text(say("practice.altogether")), parts.box_figure(say)])
    blocks: list[Block] = [Figure(boxes, say("practice.groups_alt", groups=groups)), total]
    facts = {"way": way(deal, groups), "sums": sums(groups), "total": sum(roll)}
    return Problem(groups, facts, blocks, answers=[scored(deal.rules.start(), roll, groups)])


def do_they_rise(deal: Deal) -> Problem | None:
    rng, say, start = deal.rng, deal.say, deal.rules.start()
    roll = throw(FOUR_DICE, rng)
    groups = any_groups(deal, roll)
    # A near thing, so that the number of dice in a group does not give it away.
    gaps = [after - before for before, after in pairwise(sums(groups))]
    if (min(gaps) > 0) != deal.yes or not -2 <= min(gaps) <= 3:
        return None
    blocks: list[Block] = [
        figures.ringed_groups(groups, say, 13),
        parts.tick_boxes(say, say("practice.yes"), say("practice.no")),
    ]
    facts = {"way": way(deal, groups), "rise": deal.yes}
    if deal.yes:
        return Problem(groups, facts, blocks, answers=[scored(start, roll, groups)])
    return Problem(groups, facts, blocks, mistake=Step(roll, {"groups": [list(each) for each in groups]}, mistake=True))


def any_groups(deal: Deal, roll: Roll) -> Groups:
    """Two or three groups, legal or not."""
    cuts = sorted(deal.rng.sample(range(1, DICE), deal.rng.choice((1, 1, 2))))
    return tuple(hand(*roll[start:stop]) for start, stop in pairwise([0, *cuts, DICE]))


def make_groups(deal: Deal) -> Problem | None:
    lead_up, state = early_turn(deal)
    roll = throw(FOUR_DICE, deal.rng)
    legal = [groups for groups in groupings(hand(*roll), state.to_beat) if len(groups) == 2]
    if not legal:
        return None
    box = parts.box_figure(deal.say)
    less = parts.sign_figure("<")
    answer = Strip([parts.sign_figure(state.to_beat), less, box, less, box])
    return _grouping_problem(deal, lead_up, state, roll, legal, [answer])


def can_it_score(deal: Deal) -> Problem | None:
    lead_up, state = turn_start(deal)
    roll, say = throw(FOUR_DICE, deal.rng), deal.say
    margin = sum(roll) - state.to_beat
    if (margin > 0) != deal.yes or abs(margin) > 3 or (deal.level == 1 and sum(roll) > 14):
        return None
    best = (groupings(hand(*roll), state.to_beat) or ((),))[0]
    blocks: list[Block] = [
        *dice_and_number(deal, state, roll),
        parts.tick_boxes(say, say("practice.yes"), say("practice.no")),
    ]
    facts = {"roll": list(roll), "total": sum(roll), "to_beat": state.to_beat, "scores": deal.yes}
    return Problem((hand(*roll), state.to_beat), facts, blocks, lead_up, [scored(state, roll, best)])


def best_grouping(deal: Deal) -> Problem | None:
    lead_up, state = early_turn(deal)
    roll, say = throw(FOUR_DICE, deal.rng), deal.say
    if len(groupings(hand(*roll), state.to_beat)) < 3:
        return None
    answer: list[Block] = [Blank(), Strip([Text(say("practice.last_group")), parts.box_figure(say)])]
    return _grouping_problem(deal, lead_up, state, roll, lowest_last_groups(hand(*roll), state.to_beat), answer)


def every_grouping(deal: Deal) -> Problem | None:
    lead_up, state = early_turn(deal)
    roll = throw(FOUR_DICE, deal.rng)
    legal = groupings(hand(*roll), state.to_beat)
    return _grouping_problem(deal, lead_up, state, roll, legal, [Blank()] * 3) if 2 <= len(legal) <= 4 else None


def _grouping_problem(
    deal: Deal, lead_up: Plays, state: State, roll: Roll, right: Sequence[Groups], answer: Sequence[Block]
) -> Problem:
    facts = {"ways": [way(deal, groups) for groups in right], "last": sum(right[0][-1])}
    blocks: list[Block] = [*dice_and_number(deal, state, roll), *answer]
    return Problem((hand(*roll), state.to_beat), facts, blocks, lead_up, [scored(state, roll, each) for each in right])
