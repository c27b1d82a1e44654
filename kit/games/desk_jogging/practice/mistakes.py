"""Problems that show a turn with one slip in it, of a sort that children make."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from kit.engine.replay import Step
from kit.games.desk_jogging.practice.rolls import JoggingDeal, early_start, number_to_beat, the_rule, what_a_turn_does
from kit.maths.dice import Die
from kit.maths.groups import DICE, Groups, dice_of, every_roll_cut, hand, sums
from kit.maths.worth import Worth
from kit.page.blocks import Blank, Block, Text
from kit.pictures.groups import rings_figure
from kit.tasks.groups import on_groups
from kit.teaching.practice import Problem

SLIPS_IN_GROUPS = ("too_low", "not_rising")
SLIPS = (*SLIPS_IN_GROUPS, "points", "to_beat")
CUTS = ((1,), (2,), (3,), (1, 2), (1, 3), (2, 3))


@on_groups(reminders=[the_rule, what_a_turn_does])
def find_the_mistake(deal: JoggingDeal) -> Problem | None:
    lead_up, state = early_start(deal)
    rng, say, worth, slip = deal.rng, deal.say, deal.rules.worth, deal.rng.choice(SLIPS)
    if not (choices := _groups_with(slip if slip in SLIPS_IN_GROUPS else None, worth, state.to_beat)):
        return None
    groups = rng.choice(choices)
    totals = sums(groups)
    points, to_beat = sum(totals), totals[-1]
    if slip == "points":
        points = rng.choice([totals[-1], points - worth.stride, points + worth.stride])
        wrong, right = points, sum(totals)
    elif slip == "to_beat":
        to_beat = rng.choice([points, totals[0]])
        wrong, right = to_beat, totals[-1]
    else:
        ((right, wrong),) = _falls(totals, state.to_beat)
    roll = dice_of(groups)
    claims = {"points": worth.of(points), "to-beat": worth.of(to_beat)}
    step = Step(roll, {"groups": [*map(list, groups)]}, claims, mistake=True)
    if not deal.fault(state, step):
        return None
    in_short = say(f"practice.slip_{slip}", wrong=worth.of(wrong), right=worth.of(right))

    def draw() -> list[Block]:
        return [
            number_to_beat(deal, state.to_beat),
            rings_figure(groups, say, worth=worth),
            Text(say("practice.claims", points=worth.of(points), to_beat=worth.of(to_beat)), align="centre"),
            Blank(answer=in_short),
        ]

    identity, facts = (groups, state.to_beat, points, to_beat), {"in_short": in_short}
    return Problem(deal, identity, facts, draw, slip.replace("_", "-"), lead_up, mistake=step, uses={slip, hand(*roll)})


def _falls(totals: Sequence[int], to_beat: int) -> list[tuple[int, int]]:
    """Each sum that is no higher than the number before it, after that number."""
    return [(before, after) for before, after in pairwise([to_beat, *totals]) if after <= before]


@lru_cache(maxsize=1024)
def _groups_with(slip: str | None, worth: Worth, to_beat: int) -> list[Groups]:
    """Those whose only fault is this slip, by one face at most. With None, those that are legal."""

    def has_it(totals: Sequence[int]) -> bool:
        match _falls(totals, to_beat):
            case [(before, after)] if before - after <= worth.between_faces:
                return slip == ("too_low" if totals[0] <= to_beat else "not_rising")
            case falls:
                return not falls and not slip

    every = _by_sums((worth.die,) * DICE)
    return [groups for totals, alike in every.items() if has_it(totals) for groups in alike]


@lru_cache(maxsize=8)
def _by_sums(dice: tuple[Die, ...]) -> dict[tuple[int, ...], list[Groups]]:
    """Every way to put these dice in two or three groups, legal or not."""
    found: dict[tuple[int, ...], list[Groups]] = {}
    for groups in dict.fromkeys(groups for cuts in CUTS for groups in every_roll_cut(dice, cuts)):
        found.setdefault(tuple(sums(groups)), []).append(groups)
    return found
