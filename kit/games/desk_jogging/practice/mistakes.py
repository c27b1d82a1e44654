"""Problems that show a turn with one slip in it, of a sort that children make."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, pairwise

from kit.engine.replay import Step
from kit.games.desk_jogging.practice.rolls import FOUR_DICE, JoggingDeal, early_start, number_to_beat, the_rule
from kit.maths.groups import Groups, dice_of, every_roll_cut, sums
from kit.page.blocks import Blank, Block, Text
from kit.pictures.groups import rings_figure
from kit.teaching.practice import Problem, task

SLIPS_IN_GROUPS = ("too_low", "not_rising")
SLIPS = (*SLIPS_IN_GROUPS, "points", "to_beat")
LEGAL = "legal"
CUTS = ((1,), (2,), (3,), (1, 2), (1, 3), (2, 3))


@task(reminders=[the_rule])
def find_the_mistake(deal: JoggingDeal) -> Problem | None:
    lead_up, state = early_start(deal)
    rng, say, slip = deal.rng, deal.say, deal.rng.choice(SLIPS)
    if not (choices := _by_slip_in_groups(state.to_beat).get(slip if slip in SLIPS_IN_GROUPS else LEGAL)):
        return None
    groups = rng.choice(choices)
    totals = sums(groups)
    points, to_beat = sum(totals), totals[-1]
    if slip == "points":
        points = rng.choice([totals[-1], points - 1, points + 1])
        wrong, right = points, sum(totals)
    elif slip == "to_beat":
        to_beat = rng.choice([points, totals[0]])
        wrong, right = to_beat, totals[-1]
    else:
        ((right, wrong),) = _falls(totals, state.to_beat)
    roll = dice_of(groups)
    step = Step(roll, {"groups": [*map(list, groups)]}, {"points": points, "to-beat": to_beat}, mistake=True)
    if not (fault := deal.fault(state, step)):
        return None
    in_short = say(f"practice.slip_{slip}", wrong=wrong, right=right)

    def draw() -> list[Block]:
        return [
            number_to_beat(say, state.to_beat),
            rings_figure(groups, say),
            Text(say("practice.claims", points=points, to_beat=to_beat), align="centre"),
            Blank(answer=in_short),
        ]

    identity, facts = (groups, state.to_beat, points, to_beat), {"fault": fault, "in_short": in_short}
    return Problem(deal, identity, facts, draw, slip.replace("_", "-"), lead_up, mistake=step, uses={slip})


def _falls(totals: Sequence[int], to_beat: int) -> list[tuple[int, int]]:
    return [(before, after) for before, after in pairwise([to_beat, *totals]) if after <= before]


def _slip_in(totals: Sequence[int], to_beat: int) -> str | None:
    """None where there is more wrong than one near miss."""
    match _falls(totals, to_beat):
        case []:
            return LEGAL
        case [(before, after)] if before - after <= 1:
            return "too_low" if totals[0] <= to_beat else "not_rising"
    return None


@cache
def _by_slip_in_groups(to_beat: int) -> dict[str, list[Groups]]:
    slips = {totals: _slip_in(totals, to_beat) for totals in set(_sums_of_every_cut().values())}
    found: dict[str, list[Groups]] = {}
    for groups, totals in _sums_of_every_cut().items():
        if slip := slips[totals]:
            found.setdefault(slip, []).append(groups)
    return found


@cache
def _sums_of_every_cut() -> dict[Groups, tuple[int, ...]]:
    by_roll = zip(*(every_roll_cut(FOUR_DICE, cuts) for cuts in CUTS), strict=True)
    return {groups: tuple(sums(groups)) for groups in dict.fromkeys(chain.from_iterable(by_roll))}
