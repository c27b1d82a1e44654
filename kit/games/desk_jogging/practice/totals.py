"""Problems on adding a turn's points to a running total."""

from itertools import accumulate

from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.rolls import OpenTurn, any_turn
from kit.games.desk_jogging.rules import Rules
from kit.games.desk_jogging.types import JoggingDeal
from kit.maths.groups import hand, sums
from kit.page.blocks import Block, Figure, Say
from kit.page.shapes import side_by_side
from kit.pictures import art, elements
from kit.pictures.dice import USUAL_DIE, dice_picture
from kit.teaching.practice import SUPPORT, Problem

ON_THE_LINE = range(5, 31)  # The first level's number line. A longer one would crowd its numbers.
TEN = 10
LOW_TOTAL = 20
LET_THROUGH = 0.2  # The share of turns from a low total, past the first level. They are by far the commonest.
ROLLS_EACH = 6  # Later in a game, few rolls score.
STEP = 31.0
DIE = 8.5


def running_turn(deal: JoggingDeal) -> OpenTurn | None:
    """One that scores, and adds to the points of earlier turns."""
    turn = any_turn(deal, ROLLS_EACH * deal.rules.players)
    if not (turn.before and turn.ways):
        return None
    if deal.level == SUPPORT:
        return turn if turn.before in ON_THE_LINE and turn.after in ON_THE_LINE else None
    is_early_in_a_long_game = turn.before < LOW_TOTAL <= deal.rules.target / 2
    if is_early_in_a_long_game and deal.rng.random() > LET_THROUGH:
        return None
    return turn if turn.after <= max(deal.rules.target, ON_THE_LINE[-1]) else None


def totals_of(turn: OpenTurn) -> dict[str, int]:
    return {"before": turn.before, "points": turn.points, "after": turn.after}


def hop_along(deal: JoggingDeal) -> Problem | None:
    turn, say = running_turn(deal), deal.say
    if not turn or not (ways := turn.ways_in(2)):
        return None
    groups = deal.rng.choice(ways)
    lengths = sums(groups)
    before, *landings = accumulate(lengths, initial=turn.before)
    hops = list(zip(lengths, landings, strict=True))

    def draw() -> list[Block]:
        rings = side_by_side((art.padded(art.ringed(dice_picture(group, DIE)), STEP) for group in groups), gap=0)
        added = [side_by_side([drawing.sign("+"), drawing.box(each)], gap=1) for each in lengths]
        track = drawing.hops([drawing.on_the_track(before), *map(drawing.box, landings)], added, STEP)
        answers = elements.answer_alt(say, *(number for hop in hops for number in hop))
        return [
            Figure(rings, say("practice.groups_alt", groups=groups)),
            Figure(track, say("practice.hops_alt", before=before), answer_alt=answers),
        ]

    facts, value = {**totals_of(turn), "hops": hops}, {"sums": lengths, "totals": landings}
    return Problem((before, groups), facts, draw, value, turn.lead_up, turn.plays([groups]), uses={before})


def number_line(rules: Rules, say: Say) -> list[Block]:
    return drawing.number_line(ON_THE_LINE[-1], say, first=ON_THE_LINE[0])


def hidden_points(deal: JoggingDeal) -> Problem | None:
    if not (turn := running_turn(deal)):
        return None
    (*seen, hidden), say = turn.roll, deal.say

    def draw() -> list[Block]:
        dice = side_by_side([dice_picture(seen), art.writing_box(USUAL_DIE, answer=hidden)], gap=1.4)
        return [
            points_between(turn, say),
            elements.to_answer(say, dice, say("practice.hidden_alt", seen=seen), hidden),
        ]

    facts, value = {**totals_of(turn), "seen": sum(seen), "hidden": hidden}, {"points": turn.points, "die": hidden}
    identity = turn.before, hand(*seen), hidden
    return Problem(identity, facts, draw, value, turn.lead_up, turn.plays(turn.ways[:1]), uses={hidden})


def points_between(turn: OpenTurn, say: Say) -> Figure:
    before, after = map(drawing.on_the_track, (turn.before, turn.after))
    alt, answer = say("practice.between_alt", **totals_of(turn)), elements.answer_alt(say, turn.points)
    return Figure(drawing.equation(before, drawing.box(turn.points), after), alt, answer_alt=answer)
