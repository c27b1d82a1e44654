"""Problems on putting four dice into groups."""

from collections.abc import Callable

from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.rolls import OpenTurn, Ways, early_turn, early_turn_that, is_off_the_line, way
from kit.games.desk_jogging.types import JoggingDeal
from kit.maths.groups import Groups, cut, different_sums, last_sum, sums
from kit.page.blocks import Blank, Block, Columns, Strip, Text
from kit.pictures import elements
from kit.pictures.dice import dice_figure
from kit.teaching.practice import Problem

MOST_WAYS = 4  # There are always this many lines, so that they do not tell how many ways there are.
LET_THROUGH = {2: 0.1, 3: 0.4, 4: 1}  # By the number of ways. Rolls with few are far commoner, and teach less.
PLAIN_ROLLS = 0.2  # The share that is let through, of rolls that a rule of thumb would answer.


def make_groups(deal: JoggingDeal) -> Problem | None:
    turn = early_turn_that(_makes_two_groups, deal)
    if not turn or is_off_the_line(deal.level, turn.roll):
        return None
    right = turn.ways_in(2)
    scores_as_it_lies = cut(turn.roll, (2,)) in right or cut(turn.roll, (1,)) in right
    if scores_as_it_lies and deal.rng.random() > PLAIN_ROLLS:
        return None
    return _on_hurdles(deal, turn, right)


def three_groups(deal: JoggingDeal) -> Problem | None:
    return _on_hurdles(deal, turn, turn.ways_in(3)) if (turn := turn_for_three_groups(deal)) else None


def turn_for_three_groups(deal: JoggingDeal) -> OpenTurn | None:
    """Left to chance, hardly any roll after the first would make them."""
    return early_turn_that(_makes_three_groups, deal)


def two_groups_low(deal: JoggingDeal) -> Problem | None:
    """The same dice have the same answer, whatever the number to beat."""
    if not (turn := early_turn(deal)) or not (right := lowest_of_two_groups(turn)):
        return None
    return _on_hurdles(deal, turn, right)._replace(identity=turn.dice, uses={turn.dice})


def lowest_of_two_groups(turn: OpenTurn) -> list[Groups]:
    """Empty unless there is a choice to make, and the dice as they lie do not make it."""
    ways = turn.ways_in(2)
    lowest = [each for each in ways if sums(each) == sums(ways[0])]
    as_they_lie = sorted(sums(cut(turn.roll, (2,))))
    return lowest if len(lowest) < len(ways) and as_they_lie != sums(lowest[0]) else []


def best_grouping(deal: JoggingDeal) -> Problem | None:
    if not (turn := early_turn_that(_has_a_choice, deal)):
        return None
    right, say = turn.best_ways, deal.say
    last = last_sum(right[0])
    if last == max(turn.roll) and deal.rng.random() > PLAIN_ROLLS:
        return None

    def room_to_answer() -> list[Block]:
        working = Blank(say("practice.sums"), answer=say("practice.rising", ways=different_sums(right)))
        return [working, Strip([Text(say("practice.last_group")), elements.box_figure(say, answer=last)])]

    return _problem(deal, turn, right, room_to_answer, last)


def every_grouping(deal: JoggingDeal) -> Problem | None:
    if not (turn := early_turn_that(_has_a_few_ways, deal)):
        return None
    right = turn.ways
    if deal.rng.random() > LET_THROUGH[len(right)]:
        return None

    def room_to_answer() -> list[Block]:
        lines = [Blank(answer=deal.say("practice.rising", ways=[sums(groups)])) for groups in right]
        lines += [Blank()] * (MOST_WAYS - len(right))
        return [Columns([[line] for line in lines[n : n + 2]], [0, 0], narrowest=0) for n in range(0, MOST_WAYS, 2)]

    return _problem(deal, turn, right, room_to_answer, different_sums(right))


def _makes_two_groups(ways: Ways) -> bool:
    return 2 in map(len, ways)


def _makes_three_groups(ways: Ways) -> bool:
    return 3 in map(len, ways)


def _has_a_choice(ways: Ways) -> bool:
    return len(ways) >= 3


def _has_a_few_ways(ways: Ways) -> bool:
    """No two with the same sums, since a child could fairly count those as one way or as two."""
    return 2 <= len(ways) <= MOST_WAYS and len(different_sums(ways)) == len(ways)


def _on_hurdles(deal: JoggingDeal, turn: OpenTurn, right: Ways) -> Problem:
    say = deal.say
    first, *others = different_sums(right)

    def room_to_answer() -> list[Block]:
        also = [Text("", answer=say("practice.also_right", others=others))] if others else []
        return [Strip([drawing.hurdles_to_fill(turn.to_beat, first, say), *also])]

    problem = _problem(deal, turn, right, room_to_answer, [first, *others])
    return problem._replace(uses={turn.to_beat})


def _problem(
    deal: JoggingDeal, turn: OpenTurn, right: Ways, room_to_answer: Callable[[], list[Block]], value: object
) -> Problem:
    def draw() -> list[Block]:
        dice = dice_figure(turn.roll, deal.say, drawing.DIE)
        return [drawing.number_to_beat(deal.say, turn.to_beat), dice, *room_to_answer()]

    facts = {"ways": [way(deal.say, groups) for groups in right], "last": last_sum(right[0])}
    return Problem(turn.question, facts, draw, value, turn.lead_up, turn.plays(right))
