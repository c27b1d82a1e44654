"""Problems on putting four dice into groups that beat a number."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from kit.engine.rules import Play
from kit.games.desk_jogging.plays import played_low
from kit.games.desk_jogging.practice import rolls
from kit.games.desk_jogging.practice.rolls import JoggingDeal, OpenTurn, Ways, early_turn, number_to_beat
from kit.games.desk_jogging.rules import Move
from kit.games.desk_jogging.world import high_jump
from kit.maths.groups import cut, different_sums, groupings, last_sum, sums
from kit.maths.worth import Worth
from kit.page.blocks import Blank, Block, Columns, Figure, Strip, Text
from kit.page.shapes import Picture, side_by_side
from kit.pictures import art, elements, track
from kit.pictures.dice import USUAL_DIE
from kit.pictures.groups import groups_alt, over_its_dice, rings, rings_figure
from kit.pictures.worth import valued_dice, valued_figure
from kit.remembering import remembered
from kit.tasks.groups import LARGE, is_near, on_groups, rising, suits_the_level, to_answer, two_over_two, way
from kit.teaching.levels import STRETCH
from kit.teaching.practice import Problem
from kit.teaching.week import TICKET_PANEL

MOST_WAYS = 4  # There are always this many lines, so that they do not tell how many ways there are.
LET_THROUGH = {2: 0.1, 3: 0.4, 4: 1}  # By the number of ways. Rolls with few are far commoner, and teach less.
PLAIN_ROLLS = 0.2  # The share that is let through, of rolls that a rule of thumb would answer.
STEP = 2.0  # How much higher each hurdle is than the one before.
MAKES_GROUPS = {2: lambda ways: 2 in map(len, ways), 3: lambda ways: 3 in map(len, ways)}

on_a_turn = partial(on_groups, reminders=[rolls.the_rule])


@on_groups(unfit=rolls.needs_a_number_to_beat, two_way=True)
def can_it_score(deal: JoggingDeal) -> Problem | None:
    turn, say, worth = rolls.any_turn(deal), deal.say, deal.rules.worth
    roll, total, to_beat = turn.roll, turn.points, turn.to_beat
    if not is_near(total - to_beat, deal.yes, worth) or not suits_the_level(deal, roll):
        return None

    def draw() -> list[Block]:
        dice = to_answer(deal, rolls.dice_added(deal, roll, USUAL_DIE), valued_figure(roll, say, worth).alt, total)
        return [number_to_beat(deal, to_beat), dice, elements.yes_or_no(say, deal.yes)]

    value = {"total": worth.of(total), "scores": deal.yes}
    facts = {"roll": worth.of_each(roll), "to_beat": worth.of(to_beat), **value}
    return Problem(deal, (turn.dice, turn.to_beat), facts, draw, value, turn.lead_up, [played_low(turn.state, roll)])


@on_a_turn()
def make_groups(deal: JoggingDeal, groups: int = 2, on_a_ticket: bool = False) -> Problem | None:
    """The dice as they lie are seldom an answer, and on a ticket never."""
    turn = rolls.early_turn_that(MAKES_GROUPS[groups], deal)
    if not turn or (groups == 2 and not suits_the_level(deal, turn.roll)):
        return None
    right, as_they_lie = turn.ways_in(groups), sums(cut(turn.roll, (2,) if groups == 2 else (1, 2)))
    if on_a_ticket and sorted(as_they_lie) in different_sums(right):
        return None
    if any(cut(turn.roll, each) in right for each in ((2,), (1,))) and deal.rng.random() > PLAIN_ROLLS:
        return None
    return _on_hurdles(deal, turn, right, as_they_lie, on_a_ticket)


@on_a_turn()
def two_groups_low(deal: JoggingDeal, on_a_ticket: bool = False) -> Problem | None:
    """There is a choice to make, and the dice as they lie do not make it. More groups would do no better."""
    turn = early_turn(deal)
    ways = turn.ways_in(2)
    right = [each for each in ways if sums(each) == sums(ways[0])]
    if len(right) == len(ways) or sorted(sums(cut(turn.roll, (2,)))) == sums(right[0]):
        return None
    if last_sum(right[0]) > last_sum(turn.ways[0]):
        return None
    problem = _on_hurdles(deal, turn, right, sums(ways[-1]), on_a_ticket)
    # The same dice have the same answer, whatever the number to beat.
    return problem._replace(identity=turn.dice, uses={turn.dice, str(problem.value)})


@on_a_turn()
def best_grouping(deal: JoggingDeal) -> Problem | None:
    """With ordinary dice, about half of the last level's need more than two groups, as does the one shown done."""
    if not (turn := rolls.early_turn_that(_has_a_choice, deal)):
        return None
    right, say = turn.best_ways, deal.say
    last = last_sum(right[0])
    if deal.level == STRETCH and deal.yes and deal.rules.worth.is_usual and len(right[0]) == 2:
        return None
    if last == max(turn.roll) and deal.rng.random() > PLAIN_ROLLS:
        return None

    def draw() -> list[Block]:
        working = Blank(say("practice.sums"), answer=rising(deal, different_sums(right)))
        to_write = Strip([Text(deal.words("last_group")), _box_for(deal, last)])
        return [*_the_turn(deal, turn), working, to_write]

    return _problem(deal, turn, right, draw, deal.rules.worth.of(last))._replace(uses={turn.dice, str(last)})


@on_a_turn()
def every_grouping(deal: JoggingDeal) -> Problem | None:
    if not (turn := rolls.early_turn_that(_has_a_few_ways, deal)):
        return None
    right = turn.ways
    if deal.rng.random() > LET_THROUGH[len(right)]:
        return None

    def draw() -> list[Block]:
        lines = [Blank(answer=rising(deal, [sums(groups)])) for groups in right]
        lines += [Blank()] * (MOST_WAYS - len(right))
        rows = (Columns([[line] for line in lines[n : n + 2]], [0, 0], narrowest=0) for n in range(0, MOST_WAYS, 2))
        return [*_the_turn(deal, turn), *rows]

    return _problem(deal, turn, right, draw, deal.rules.worth.of_groups(different_sums(right)))


@on_a_turn()
def lowest_last(deal: JoggingDeal) -> Problem | None:
    """`best_grouping` for a ticket. No die shows the answer, and the number to beat rules out a lower one."""
    turn, worth = early_turn(deal), deal.rules.worth
    if len(turn.ways) < 3:
        return None
    last, unhindered = last_sum(turn.ways[0]), last_sum(groupings(turn.dice)[0])
    if last in (unhindered, max(turn.dice)):
        return None

    def draw() -> list[Block]:
        parts = [
            high_jump(turn.to_beat, worth),
            valued_dice(turn.roll, 9, worth),
            art.arrow(),
            track.sum_box(last, worth),
        ]
        alt = deal.words("to_beat_alt", to_beat=worth.of(turn.to_beat), roll=turn.roll)
        return [to_answer(deal, side_by_side(parts, 2), alt, last)]

    problem = _problem(deal, turn, turn.best_ways, draw, worth.of(last), slip=worth.of(unhindered))
    return problem._replace(uses={turn.dice, str(last)})


@on_groups()
def next_to_beat(deal: JoggingDeal) -> Problem | None:
    turn, say, worth = early_turn(deal), deal.say, deal.rules.worth
    if not (ways := [groups for groups in turn.ways if len(groups) > 1 and len(groups[-1]) > 1]):
        return None
    last = last_sum(groups := deal.rng.choice(ways))

    def draw() -> list[Block]:
        picture = side_by_side([rings(groups, 9, worth=worth), art.arrow(), track.sum_box(last, worth)])
        return [to_answer(deal, picture, groups_alt(groups, say, worth), last)]

    problem = _problem(deal, turn, [groups], draw, worth.of(last), slip=worth.of(turn.points))
    return problem._replace(uses={turn.dice, str(last)})


@on_a_turn()
def do_better(deal: JoggingDeal) -> Problem | None:
    """Sam's way is legal, and already has more than one group."""
    turn, say, worth = early_turn(deal), deal.say, deal.rules.worth
    best = turn.best_ways
    if not (worse := [groups for groups in turn.ways if len(groups) > 1 and groups not in best]):
        return None
    sams = deal.rng.choice(worse)
    saved = last_sum(sams) - last_sum(best[0])

    def draw() -> list[Block]:
        return [
            number_to_beat(deal, turn.to_beat),
            rings_figure(sams, say, worth=worth),
            Blank(deal.words("your_sums"), answer=rising(deal, different_sums(best))),
            Strip([Text(deal.words("lower_by")), _box_for(deal, saved)]),
        ]

    value = {"last": worth.of(last_sum(best[0])), "lower_by": worth.of(saved)}
    problem = _problem(deal, turn, best, draw, value, was=worth.of(last_sum(sams)), saved=worth.of(saved))
    return problem._replace(identity=(sams, turn.to_beat), uses={turn.dice, ("lower by", saved)})


def _has_a_choice(ways: Ways) -> bool:
    return len(ways) >= 3


def _has_a_few_ways(ways: Ways) -> bool:
    """Two to four ways, and no two with the same sums, which a child could count as one way or as two."""
    return 2 <= len(ways) <= MOST_WAYS and len(different_sums(ways)) == len(ways)


def _on_hurdles(deal: JoggingDeal, turn: OpenTurn, right: Ways, slip: Sequence[int], on_a_ticket: bool) -> Problem:
    """A hurdle for each sum. A ticket has them beside the dice, in one low row."""
    worth, (first, *others) = deal.rules.worth, different_sums(right)
    value = worth.of_groups([first, *others])

    def draw() -> list[Block]:
        picture = _rising(turn.to_beat, tuple(first), worth, gap=4.2 if on_a_ticket else 7)
        if not on_a_ticket:
            picture = over_its_dice(picture, right[0], worth, skip=picture.width / (len(first) + 1))
        hurdles = to_answer(deal, picture, deal.words("hurdles_alt", to_beat=worth.of(turn.to_beat)), *first)
        if on_a_ticket:
            dice = two_over_two(deal, turn.roll)
            spare = TICKET_PANEL.width - dice.picture.width - picture.width
            return [Strip([dice, hurdles], min(5, spare) if spare >= 0 else 5)]
        also = [Text("", answer=deal.words("also_right", others=value[1:]))] if others else []
        return [valued_figure(turn.roll, deal.say, worth, LARGE), Strip([hurdles, *also])]

    uses: set[Hashable] = {turn.dice, str(value), *[turn.to_beat] * (not on_a_ticket)}
    return _problem(deal, turn, right, draw, value, slip=worth.of_each(slip))._replace(uses=uses)


@remembered
def _rising(to_beat: int, answers: tuple[int, ...], worth: Worth, gap: float) -> Picture:
    """The number to beat, and then a higher hurdle for each sum."""
    to_fill = (track.hurdle(track.sum_box(each, worth), STEP * place) for place, each in enumerate(answers, 1))
    return track.rising([high_jump(to_beat, worth), *to_fill], gap)


def _the_turn(deal: JoggingDeal, turn: OpenTurn) -> list[Block]:
    return [number_to_beat(deal, turn.to_beat), valued_figure(turn.roll, deal.say, deal.rules.worth, LARGE)]


def _box_for(deal: JoggingDeal, pips: int) -> Figure:
    return to_answer(deal, track.sum_box(pips, deal.rules.worth, 12), deal.say("practice.box"), pips)


def _problem(
    deal: JoggingDeal, turn: OpenTurn, right: Ways, draw: Callable[[], list[Block]], value: object, **more: object
) -> Problem:
    """A problem whose right answers are these ways to group the turn's dice."""
    worth = deal.rules.worth
    facts = {
        "ways": [way(deal.say, groups, worth) for groups in right],
        "last": worth.of(last_sum(right[0])),
        "to_beat": worth.of(turn.to_beat),
        "right": rising(deal, different_sums(right)),
    }
    plays = [Play.of(turn.state, turn.roll, Move(turn.dice, groups)) for groups in right]
    return Problem(deal, (turn.dice, turn.to_beat), facts | more, draw, value, turn.lead_up, plays, uses={turn.dice})
