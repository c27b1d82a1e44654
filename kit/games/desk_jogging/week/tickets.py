"""The exit tickets' problems. Each is one low row, and has a likely wrong answer among its facts, as `slip`."""

from collections.abc import Callable, Sequence

from kit.games.desk_jogging import figures
from kit.games.desk_jogging.figures import high_jump
from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.grouping import lowest_of_two_groups, turn_for_three_groups
from kit.games.desk_jogging.practice.rolls import OpenTurn, Ways, early_turn, first_turn
from kit.games.desk_jogging.practice.totals import TEN, points_between, running_turn, totals_of
from kit.games.desk_jogging.types import JoggingDeal, JoggingKind
from kit.games.desk_jogging.week import pictures
from kit.maths.dice import Roll
from kit.maths.groups import Hand, cut, different_sums, groupings, last_sum, sums
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, elements
from kit.pictures.dice import dice_picture
from kit.teaching.practice import SUPPORT, Kind, Problem
from kit.teaching.week import TICKET_PANEL

DIE = 8.0
WIDEST_GAP = 5.0
BETWEEN_HURDLES = 4.2

Ask = Callable[[JoggingDeal, OpenTurn], Problem | None]


def _kind(
    name: str, skill: str, deal_turn: Callable[[JoggingDeal], OpenTurn | None], ask: Ask, form_of: str = ""
) -> JoggingKind:
    def pose(deal: JoggingDeal) -> Problem | None:
        return ask(deal, turn) if (turn := deal_turn(deal)) else None

    return Kind(f"ticket-{name}", skill, pose, form_of=form_of)


def _problem(
    turn: OpenTurn, right: Ways, draw: Callable[[], Sequence[Block]], value: object, /, **facts: object
) -> Problem:
    return Problem(turn.question, facts, draw, value, turn.lead_up, turn.plays(right), uses={turn.dice, str(value)})


def _dice(roll: Roll, say: Say) -> Figure:
    """Two over two, to leave room for the answer."""
    return Figure(
        stack([dice_picture(roll[:2], DIE), dice_picture(roll[2:], DIE)], gap=1), say("common.dice", roll=roll)
    )


def _two_sums(say: Say, totals: Sequence[int]) -> Figure:
    picture = side_by_side([drawing.box(totals[0]), drawing.sign("<"), drawing.box(totals[1])], gap=1)
    return elements.to_answer(say, picture, say("practice.two_sums_alt"), *totals)


def _on_hurdles(deal: JoggingDeal, turn: OpenTurn, right: Ways, slip: Sequence[int]) -> Problem:
    say, ways = deal.say, different_sums(right)

    def draw() -> list[Block]:
        dice, hurdles = _dice(turn.roll, say), drawing.rising(turn.to_beat, tuple(ways[0]), BETWEEN_HURDLES)
        alt = say("practice.hurdles_alt", to_beat=turn.to_beat)
        gap = min(WIDEST_GAP, TICKET_PANEL.width - dice.picture.width - hurdles.width)
        return [Strip([dice, elements.to_answer(say, hurdles, alt, *ways[0])], gap)]

    return _problem(turn, right, draw, ways, right=say("practice.rising", ways=ways), to_beat=turn.to_beat, slip=slip)


def _added_up(group: Hand) -> Picture:
    return side_by_side([figures.ring(group, pictures.DIE), drawing.sign("="), drawing.box(sum(group))], gap=1)


def _group_sums(deal: JoggingDeal, turn: OpenTurn) -> Problem | None:
    if not (pairs := [groups for groups in turn.ways_in(2) if len(groups[0]) == 2]):
        return None
    groups, say = deal.rng.choice(pairs), deal.say

    def draw() -> list[Block]:
        picture = side_by_side(map(_added_up, groups), gap=4)
        return [elements.to_answer(say, picture, say("practice.groups_alt", groups=groups), *sums(groups))]

    slip = [total - 1 for total in sums(groups)]
    return _problem(turn, [groups], draw, sums(groups), sums=sums(groups), slip=slip)


def _in_groups(count: int) -> Ask:
    def ask(deal: JoggingDeal, turn: OpenTurn) -> Problem | None:
        """The dice as they lie are no answer."""
        right, as_they_lie = turn.ways_in(count), sums(cut(turn.roll, (2,) if count == 2 else (1, 2)))
        if not right or sorted(as_they_lie) in different_sums(right):
            return None
        return _on_hurdles(deal, turn, right, as_they_lie)

    return ask


def _on_the_total(turn: OpenTurn, draw: Callable[[], Figure], value: int, slip: int) -> Problem:
    problem = _problem(turn, turn.ways[:1], lambda: [draw()], value, **totals_of(turn), slip=slip)
    return problem._replace(identity=(turn.before, turn.points), uses={turn.before, str(value)})


def _add_points(deal: JoggingDeal, turn: OpenTurn) -> Problem | None:
    """Past the first level, the ones always make a new ten."""
    if deal.level != SUPPORT and turn.before % TEN + turn.points % TEN < TEN:
        return None

    def draw() -> Figure:
        stops = [drawing.on_the_track(turn.before), drawing.box(turn.after)]
        picture = drawing.hops(stops, [art.sign(f"+{turn.points}", bold=True)], 40)
        return elements.to_answer(deal.say, picture, deal.say("practice.hop_alt", **totals_of(turn)), turn.after)

    return _on_the_total(turn, draw, turn.after, turn.after - 1)


def _new_total(deal: JoggingDeal, turn: OpenTurn) -> Problem:
    def draw() -> Figure:
        picture = drawing.equation(
            drawing.on_the_track(turn.before), dice_picture(turn.roll, DIE), drawing.box(turn.after)
        )
        alt = deal.say("practice.dice_on_alt", before=turn.before, roll=turn.roll)
        return elements.to_answer(deal.say, picture, alt, turn.after)

    return _on_the_total(turn, draw, turn.after, turn.points)


def _points_scored(deal: JoggingDeal, turn: OpenTurn) -> Problem:
    return _on_the_total(turn, lambda: points_between(turn, deal.say), turn.points, turn.before + turn.after)


def _total_before(deal: JoggingDeal, turn: OpenTurn) -> Problem:
    def draw() -> Figure:
        picture = drawing.equation(
            drawing.box(turn.before), dice_picture(turn.roll, DIE), drawing.on_the_track(turn.after)
        )
        alt = deal.say("practice.dice_to_alt", roll=turn.roll, after=turn.after)
        return elements.to_answer(deal.say, picture, alt, turn.before)

    return _on_the_total(turn, draw, turn.before, turn.after + turn.points)


def _next_to_beat(deal: JoggingDeal, turn: OpenTurn) -> Problem | None:
    if not (ways := [groups for groups in turn.ways if len(groups) > 1 and len(groups[-1]) > 1]):
        return None
    groups, say = deal.rng.choice(ways), deal.say
    last = last_sum(groups)

    def draw() -> list[Block]:
        picture = side_by_side([pictures.rings(groups, 9), art.arrow(), drawing.box(last)])
        return [elements.to_answer(say, picture, say("practice.groups_alt", groups=groups), last)]

    return _problem(turn, [groups], draw, last, last=last, slip=turn.points)


def _low_pair(deal: JoggingDeal, turn: OpenTurn) -> Problem | None:
    if not (right := lowest_of_two_groups(turn)):
        return None
    return _on_hurdles(deal, turn, right, sums(turn.ways_in(2)[-1]))._replace(identity=turn.dice)


def _lowest_last(deal: JoggingDeal, turn: OpenTurn) -> Problem | None:
    """No die shows the answer, and the number to beat rules out a lower one."""
    dice, say = turn.dice, deal.say
    if len(turn.ways) < 3:
        return None
    right = turn.best_ways
    last, unhindered = last_sum(right[0]), last_sum(groupings(dice, 0)[0])
    if last in (unhindered, max(dice)):
        return None

    def draw() -> list[Block]:
        picture = side_by_side([high_jump(turn.to_beat), dice_picture(turn.roll, 9), art.arrow(), drawing.box(last)], 2)
        alt = say("practice.to_beat_alt", to_beat=turn.to_beat, roll=turn.roll)
        return [elements.to_answer(say, picture, alt, last)]

    facts = {
        "right": say("practice.rising", ways=different_sums(right)),
        "last": last,
        "to_beat": turn.to_beat,
        "slip": unhindered,
    }
    return _problem(turn, right, draw, last, **facts)


def _finish_the_way(deal: JoggingDeal, turn: OpenTurn) -> Problem | None:
    if not (ways := turn.ways_in(2)):
        return None
    groups, say = deal.rng.choice(ways), deal.say
    first, last = sums(groups)
    if last in turn.roll:
        return None

    def draw() -> list[Block]:
        way = side_by_side([drawing.sign(str(first)), drawing.sign("<"), drawing.box(last)])
        to_finish = elements.to_answer(say, way, say("practice.first_sum_alt", first=first), last)
        return [Strip([_dice(turn.roll, say), to_finish], gap=6)]

    return _problem(turn, [groups], draw, last, last=last, first=first, slip=turn.points)


def _beside_ways_found(deal: JoggingDeal, turn: OpenTurn, found: Sequence[list[int]]) -> Problem:
    right, say = [groups for groups in turn.ways_in(2) if sums(groups) not in found], deal.say
    ways = different_sums(right)

    def draw() -> list[Block]:
        listed = Text(say("practice.ways_found", ways=found))
        return [Strip([_dice(turn.roll, say), listed, _two_sums(say, ways[0])], gap=5)]

    return _problem(turn, right, draw, ways, right=say("practice.rising", ways=ways), slip=found[0][::-1])


def _another_way(deal: JoggingDeal, turn: OpenTurn) -> Problem | None:
    ways = different_sums(turn.ways_in(2))
    return _beside_ways_found(deal, turn, [deal.rng.choice(ways)]) if len(ways) >= 3 else None


def _missing_way(deal: JoggingDeal, turn: OpenTurn) -> Problem | None:
    """Three ways fit in the row. They are out of order, and no run of first sums gives the fourth away."""
    ways = different_sums(turn.ways_in(2))
    firsts = [first for first, _ in ways]
    if len(ways) != 4 or max(firsts) - min(firsts) < len(ways):
        return None
    return _beside_ways_found(deal, turn, deal.rng.sample(ways, 3))


GROUP_SUMS = _kind("group-sums", "add-groups", early_turn, _group_sums)
TWO_GROUPS = _kind("two-groups", "make-groups", early_turn, _in_groups(2), form_of="make-groups")
THREE_GROUPS = _kind("three-groups", "make-groups", turn_for_three_groups, _in_groups(3), form_of="three-groups")
ADD_POINTS = _kind("add-points", "keep-a-total", running_turn, _add_points)
NEW_TOTAL = _kind("new-total", "keep-a-total", running_turn, _new_total)
POINTS_SCORED = _kind("points-scored", "keep-a-total", running_turn, _points_scored)
TOTAL_BEFORE = _kind("total-before", "keep-a-total", running_turn, _total_before)
NEXT_TO_BEAT = _kind("next-to-beat", "keep-it-low", early_turn, _next_to_beat)
LOW_PAIR = _kind("low-pair", "keep-it-low", early_turn, _low_pair, form_of="two-groups-low")
LOWEST_LAST = _kind("lowest-last", "keep-it-low", early_turn, _lowest_last, form_of="best-grouping")
FINISH_THE_WAY = _kind("finish-the-way", "find-every-way", first_turn, _finish_the_way)
ANOTHER_WAY = _kind("another-way", "find-every-way", first_turn, _another_way)
MISSING_WAY = _kind("missing-way", "find-every-way", first_turn, _missing_way)
