"""Problems on choosing between ways to group the same dice."""

from kit.games.desk_jogging import figures
from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.rolls import SUPPORTED_TOTAL, OpenTurn, early_turn, way
from kit.games.desk_jogging.rules import Rules
from kit.games.desk_jogging.types import JoggingDeal
from kit.maths.groups import Groups, different_sums, last_sum
from kit.page.blocks import Blank, Block, Figure, Say, Strip, Text, Together
from kit.page.shapes import side_by_side
from kit.pictures import art, elements
from kit.teaching.practice import Problem

WAY_WIDTH = 48.0
DIE = 9.0
CLEAR_GAP = 5  # Between two numbers to beat, so that the difference is felt.


def with_a_clear_choice(deal: JoggingDeal) -> OpenTurn | None:
    turn = early_turn(deal)
    return turn if turn and turn.ways and turn.points - last_sum(turn.ways[0]) >= CLEAR_GAP else None


def lower_last_group(deal: JoggingDeal) -> Problem | None:
    turn, say = early_turn(deal), deal.say
    if not turn or len(ways := turn.ways_in(2)) < 2:
        return None
    shown = deal.rng.sample(ways, 2)
    lasts = [last_sum(groups) for groups in shown]
    if lasts[0] == lasts[1]:
        return None
    lower = min(lasts)

    def row(groups: Groups, last: int) -> Figure:
        rings = figures.ringed_groups(groups, say, DIE)
        parts = [art.padded(rings.picture, WAY_WIDTH), art.arrow(), art.to_ring(drawing.box(last), last == lower)]
        return elements.to_answer(say, side_by_side(parts), rings.alt, last)

    return Problem(
        frozenset(shown),
        {"lasts": lasts, "lower": lower},
        lambda: [Together([*map(row, shown, lasts)], gap=2)],
        {"last_sums": lasts, "lower": lower},
        turn.lead_up,
        turn.plays([shown[lasts.index(lower)]]),
        uses={turn.dice},
        place=lasts.index(lower),
    )


def number_line(rules: Rules, say: Say) -> list[Block]:
    return drawing.number_line(SUPPORTED_TOTAL, say)


def do_better(deal: JoggingDeal) -> Problem | None:
    """Sam's way is legal, and already has more than one group."""
    if not (turn := early_turn(deal)):
        return None
    best, say = turn.best_ways, deal.say
    if not (worse := [groups for groups in turn.ways if len(groups) > 1 and groups not in best]):
        return None
    sams = deal.rng.choice(worse)
    was, last = last_sum(sams), last_sum(best[0])

    def draw() -> list[Block]:
        return [
            drawing.number_to_beat(say, turn.to_beat),
            figures.ringed_groups(sams, say),
            Blank(say("practice.your_sums"), answer=say("practice.rising", ways=different_sums(best))),
            Strip([Text(say("practice.lower_by")), elements.box_figure(say, answer=was - last)]),
        ]

    facts = {"ways": [way(deal.say, groups) for groups in best], "was": was, "last": last, "saved": was - last}
    value = {"last": last, "lower_by": was - last}
    return Problem(
        (sams, turn.to_beat), facts, draw, value, turn.lead_up, turn.plays(best), uses={turn.dice, was - last}
    )
