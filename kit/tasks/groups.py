"""Four dice in groups whose sums go up: add the groups, compare their sums, and find other ways to group them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import count, islice, pairwise
from random import Random
from statistics import median

from kit.engine.steps import Facts
from kit.maths.dice import SIX_SIDED, Die, Roll, throw
from kit.maths.groups import (
    DICE,
    Groups,
    dice_of,
    different_sums,
    every_roll_cut,
    groupings,
    hand,
    last_sum,
    likely_hands,
    sums,
)
from kit.maths.worth import Worth, worth_in
from kit.messages import Message
from kit.page.blocks import Block, Cell, Figure, Say, Strip, Text, Together
from kit.page.shapes import Picture, side_by_side, stack
from kit.page.walking import changed
from kit.pictures import art, choices, elements, track
from kit.pictures.choices import LETTERS
from kit.pictures.dice import USUAL_DIE, dice_picture
from kit.pictures.equations import answer_only, equation, in_a_frame, sign, words
from kit.pictures.groups import groups_alt, labelled, over_boxes, rings_figure, with_sums
from kit.pictures.number_line import number_line
from kit.pictures.worth import valued_dice, valued_figure
from kit.remembering import remembered_widely
from kit.tasks.needs import needs_ordinary_dice
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import AnyDeal, Problem, task

SUPPORTED_TOTAL = 20  # In pips. The first level's number line ends here, unless the dice are large.
MODEL = ((1, 2), (2, 4))
CUTS = ((2,), (2,), (2,), (1,), (3,), (1, 2), (1, 3), (2, 3))  # Two pairs are the commonest.
TRIAL_PROBLEMS, TRIAL_DEALS, FEWEST_DIFFERENT = 12, 600, 4
NEAR = 3  # Numbers that are more faces apart can be compared without adding.
WIDEST_OF_FOUR = 15.5  # Boxes in a row, across half a page.
BESIDE_ITS_NUMBER = 4.0  # The room that a problem's number takes from its first picture.
LARGE = 11.0  # A die to add.
SLIDE = 16.0
RULE_WIDTH = 130.0  # Of a line of words on a slide.


def worth_of(deal: AnyDeal) -> Worth:
    return worth_in(deal.maths)


def as_drawn(deal: AnyDeal) -> float:
    """The width of a kind's pictures, where other dice or numbers than the usual ones may make them wider."""
    return 0 if worth_of(deal).is_usual else max(deal.all_of(_trial_widths), default=0) + BESIDE_ITS_NUMBER


def _trial_widths(deal: AnyDeal) -> list[float]:
    widths = []

    def measured(block: Block | Cell) -> Block | Cell:
        if isinstance(block, Figure):
            widths.append(block.picture.width)
        return block

    for problem in deal.all_of(_trial_problems):
        changed(problem.draw(), measured)
    return widths


def _trial_problems(deal: AnyDeal) -> list[Problem]:
    return [*islice(deal.kind.problems(deal.level, Random(0), tries=TRIAL_DEALS), TRIAL_PROBLEMS)]


def needs_variety(deal: AnyDeal) -> Message | None:
    """Dice with very few faces, or with faces far apart, may pose the same problem again and again."""
    if deal.maths.die == SIX_SIDED or deal.kind.task.pool:
        return None
    different = {problem.identity for problem in deal.all_of(_trial_problems)}
    return Message("problems.rare") if len(different) < FEWEST_DIFFERENT else None


on_groups = partial(task, unfit=needs_variety, widest=as_drawn)
for_the_class = partial(task, unfit=needs_ordinary_dice)


def four_dice(deal: AnyDeal) -> tuple[Die, ...]:
    return (deal.maths.die,) * DICE


@lru_cache(maxsize=16)
def supported_totals(worth: Worth) -> range:
    """The first level's number line."""
    highest = min(max(SUPPORTED_TOTAL * worth.stride, int(DICE * median(worth.die))), DICE * max(worth.die))
    return range(0, highest + 1, worth.stride)


def suits_the_level(deal: AnyDeal, roll: Roll) -> bool:
    """The first level leaves out the totals that are past its number line."""
    return deal.level > SUPPORT or sum(roll) in supported_totals(worth_of(deal))


def any_roll(deal: AnyDeal) -> Roll:
    """A roll of four dice that suits the level."""
    return next(roll for _ in count() if suits_the_level(deal, roll := throw(four_dice(deal), deal.rng)))


def what_is_added(groups: Groups) -> set[Hashable]:
    """The dice, and each group that takes adding, whatever their order."""
    return {hand(*dice_of(groups)), *(group for group in groups if len(group) > 1)}


def in_groups(ways: Iterable[Groups], how_many: int) -> list[Groups]:
    return [groups for groups in ways if len(groups) == how_many]


def is_near(difference: int, goes_up: bool, worth: Worth) -> bool:
    """Whether a step from one number to another only just goes up, or only just does not."""
    near = NEAR * worth.between_faces
    return (difference > 0) == goes_up and -near < difference <= near


@remembered_widely
def way(say: Say, groups: Groups, worth: Worth) -> str:
    """Some groups in words, with their working."""
    return say("practice.way", groups=worth.of_groups(groups), sums=worth.of_each(sums(groups)))


def rising(deal: AnyDeal, ways: Iterable[Iterable[int]]) -> str:
    """The sums of one or more ways, in words."""
    return deal.say("practice.rising", ways=worth_of(deal).of_groups(ways))


def two_over_two(deal: AnyDeal, roll: Roll) -> Figure:
    """Four dice, low and narrow enough to leave a ticket room for its answer."""
    worth = worth_of(deal)
    rows = (valued_dice(pair, 8, worth) for pair in (roll[:2], roll[2:]))
    return Figure(stack(rows, gap=1), valued_figure(roll, deal.say, worth).alt)


def to_answer(deal: AnyDeal, picture: Picture, alt: str, *pips: int) -> Figure:
    """A picture on which a pupil writes what these are worth."""
    return elements.to_answer(deal.say, picture, alt, *map(worth_of(deal).written, pips))


def vote_between(deal: AnyDeal, over: Picture, ways: Sequence[Groups], facts: Facts) -> Problem:
    """A vote between ways to group the same dice, of which the first is right."""
    shown = deal.shuffled(ways)
    letters = [LETTERS[shown.index(each)] for each in ways]
    row = choices.in_a_row([with_sums(each) for each in shown], shown.index(ways[0]))
    return deal.on_a_slide(
        stack([over, row], 3), facts | {"ways": shown, "letters": letters, "sums": [*map(sums, ways)]}
    )


def in_two_groups(roll: Roll) -> list[Groups]:
    return in_groups(groupings(hand(*roll)), 2)


def every_grouping(deal: AnyDeal) -> list[Groups]:
    rolls = [roll for roll in likely_hands(four_dice(deal)) if suits_the_level(deal, roll)]
    most = 2 if track.sum_box(None, worth_of(deal)).width > WIDEST_OF_FOUR else 3
    return [groups for roll in rolls for groups in groupings(roll) if 1 < len(groups) <= most]


def counting_line(deal: AnyDeal) -> list[Block]:
    """Its hops count on from the larger sum of the problem that is shown done."""
    worth, done = worth_of(deal), _model(deal)
    hops = range(last_sum(done), sum(sums(done)), worth.stride)
    return [number_line(supported_totals(worth), deal.say, hops, worth)]


def _model(deal: AnyDeal) -> Groups:
    """The groups that are shown done: two small pairs, if the dice allow."""

    def oddness(groups: Groups) -> tuple[bool, bool, bool, int]:
        return groups != MODEL, 0 in dice_of(groups), [*map(len, groups)] != [2, 2], last_sum(groups)

    return min(deal.all_of(every_grouping), key=oddness, default=())


def plain_line(deal: AnyDeal) -> list[Block]:
    return [number_line(supported_totals(worth_of(deal)), deal.say, worth=worth_of(deal))]


@on_groups(pool=every_grouping, shown_done=_model, support=counting_line)
def add_the_groups(deal: AnyDeal, groups: Groups) -> Problem:
    worth = worth_of(deal)
    value = {"sums": worth.of_each(sums(groups)), "total": worth.of(sum(sums(groups)))}
    facts = {"altogether": deal.words("altogether"), **value}
    return Problem(deal, groups, facts, lambda: [_to_add(deal, groups, True)], value, uses=_sums_used(deal, groups))


@on_groups(two_way=True)
def do_they_rise(deal: AnyDeal) -> Problem | None:
    # The sizes of the groups are chosen apart from the answer, so that they cannot give it away.
    worth = worth_of(deal)
    near = _near_things(worth, deal.rng.choice(CUTS), deal.yes)
    if not near or not suits_the_level(deal, dice_of(groups := deal.rng.choice(near))):
        return None

    def draw() -> list[Block]:
        return [_to_add(deal, groups, False), elements.yes_or_no(deal.say, deal.yes)]

    value = {"sums": worth.of_each(sums(groups)), "rise": deal.yes}
    return Problem(deal, groups, value, draw, value, uses=_sums_used(deal, groups))


@on_groups(shown_done=True, support=plain_line)
def lower_last_group(deal: AnyDeal) -> Problem | None:
    """Two ways to group the same dice, whose last sums differ."""
    dice, say, worth = hand(*any_roll(deal)), deal.say, worth_of(deal)
    if len(every := in_two_groups(dice)) < 2:
        return None
    shown = deal.rng.sample(every, 2)
    lasts = [*map(last_sum, shown)]
    if (lower := min(lasts)) == max(lasts):
        return None

    def row(groups: Groups, last: int) -> Figure:
        grouped = rings_figure(groups, say, 9, worth)
        to_ring = art.to_ring(track.sum_box(last, worth), last == lower)
        parts = [art.padded(grouped.picture, max(48, grouped.picture.width)), art.arrow(), to_ring]
        return to_answer(deal, side_by_side(parts), grouped.alt, last)

    def draw() -> list[Block]:
        return [Together([*map(row, shown, lasts)], gap=2)]

    facts = {"lasts": worth.of_each(lasts), "lower": worth.of(lower)}
    value = {"last_sums": facts["lasts"], "lower": facts["lower"]}
    return Problem(deal, frozenset(shown), facts, draw, value, uses={dice}, place=lasts.index(lower))


@on_groups()
def finish_the_way(deal: AnyDeal) -> Problem | None:
    """The first of two sums is given. No die shows the other."""
    roll = any_roll(deal)
    if not (every := [each for each in different_sums(in_two_groups(roll)) if each[1] not in roll]):
        return None
    (first, last), worth = deal.rng.choice(every), worth_of(deal)
    facts = {"last": worth.of(last), "first": worth.of(first), "slip": worth.of(sum(roll))}

    def draw() -> list[Block]:
        in_order = equation(worth.written(first), "<", track.sum_box(last, worth), gap=1.5)
        to_finish = deal.figure(in_order, facts, worth.written(last))
        return [Strip([two_over_two(deal, roll), to_finish], gap=6)]

    return _short(deal, roll, facts, draw, facts["last"])


@on_groups(width=88)
def another_way(deal: AnyDeal, all_but_one: bool = False) -> Problem | None:
    """One way with two groups is given, of at least three; or else three of four, which no run of sums gives away."""
    roll = any_roll(deal)
    every = different_sums(in_two_groups(roll))
    firsts = [first for first, _ in every]
    if len(every) < 3 or (all_but_one and not len(every) == 4 <= max(firsts) - min(firsts)):
        return None
    found = deal.rng.sample(every, 3 if all_but_one else 1)
    right, worth = [each for each in every if each not in found], worth_of(deal)

    def draw() -> list[Block]:
        boxes = equation(track.sum_box(right[0][0], worth), "<", track.sum_box(right[0][1], worth), gap=1)
        given = Text(deal.words("ways_found", ways=worth.of_groups(found)))
        to_fill = to_answer(deal, boxes, deal.words("two_sums_alt"), *right[0])
        return [Strip([two_over_two(deal, roll), given, to_fill], gap=5)]

    facts = {"right": rising(deal, right), "slip": worth.of_each(found[0][::-1])}
    return _short(deal, roll, facts, draw, worth.of_groups(right))


@for_the_class()
def quick_look(deal: AnyDeal) -> Problem:
    """Two of the dice make ten."""
    ten = deal.rng.choice([(4, 6), (6, 4), (5, 5)])
    others = tuple(deal.rng.sample([face for face in deal.maths.die if face not in ten], 2))
    pairs, total = deal.shuffled([ten, others]), 10 + sum(others)
    seen = (stack([art.to_ring(dice_picture(pair, SLIDE), True, 1.1), answer_only(sum(pair))]) for pair in pairs)
    facts = {"roll": dice_of(pairs), "ten": ten, "rest": sum(others), "total": total}
    return deal.on_a_slide(stack([side_by_side(seen, gap=0.6), track.total_box(total)], gap=3), facts)


@for_the_class()
def same_points(deal: AnyDeal) -> Problem | None:
    """The same dice in two groups and in three."""
    roll = any_roll(deal)
    if not all(by_size := [in_groups(groupings(hand(*roll)), size) for size in (2, 3)]):
        return None
    shown = [*map(deal.rng.choice, by_size)]
    points = labelled(deal.say("practice.points"), track.total_box(sum(roll)))
    picture = choices.in_a_row([stack([with_sums(groups, USUAL_DIE), points]) for groups in shown])
    return deal.on_a_slide(picture, {"ways": shown, "sums": [*map(sums, shown)], "points": sum(roll)})


@for_the_class()
def three_dice(deal: AnyDeal) -> Problem:
    """Every way to group just three."""
    roll = deal.rng.sample(deal.maths.die, 3)
    every = sorted(groupings(hand(*roll)), key=lambda groups: (len(groups), sums(groups)))
    found = side_by_side((art.ringed(with_sums(groups, 6, sign), 1.5, choices.FRAME) for groups in every), gap=2)
    how_many = side_by_side([dice_picture(roll, SLIDE), art.arrow(), track.total_box(len(every))], gap=4)
    picture = stack([words(deal.words("three_dice_rule"), RULE_WIDTH), how_many, in_a_frame(found)], gap=3)
    return deal.on_a_slide(picture, {"roll": roll, "ways": different_sums(every)})


@for_the_class()
def new_way(deal: AnyDeal) -> Problem | None:
    """A vote. One wrong choice only moves dice within their groups, and the other has the groups backwards."""
    found, new = deal.rng.sample(in_two_groups(tuple(deal.rng.sample(deal.maths.die, DICE))), 2)
    if sums(found) == sums(new):
        return None
    over = labelled(deal.words("found"), with_sums(found, shown_as=sign))
    return vote_between(deal, over, [new, tuple(group[::-1] for group in found), found[::-1]], {"found": found})


@for_the_class()
def most_ways(deal: AnyDeal) -> Problem:
    """A vote between four dice alike, two pairs, and four that differ."""
    alike, pairs, different = (deal.rng.sample(deal.maths.die, faces) for faces in (1, 2, DICE))
    rolls = deal.shuffled([hand(*alike * DICE), hand(*pairs * 2), hand(*different)])
    counts = [len(different_sums(groupings(roll))) for roll in rolls]
    shown = [stack([dice_picture(roll, 8.5), track.total_box(n)], 3) for roll, n in zip(rolls, counts, strict=True)]
    right = counts.index(max(counts))
    facts = {"rolls": rolls, "letter": LETTERS[right], "most": max(counts), "fewest": min(counts)}
    return deal.on_a_slide(choices.in_a_row(shown, right), facts)


def _to_add(deal: AnyDeal, groups: Groups, with_total: bool) -> Figure:
    answers = [*sums(groups), *[sum(sums(groups))] * with_total]
    worth = worth_of(deal)
    return to_answer(deal, over_boxes(groups, LARGE, with_total, worth), groups_alt(groups, deal.say, worth), *answers)


def _short(deal: AnyDeal, roll: Roll, facts: Facts, draw: Callable[[], list[Block]], value: object) -> Problem:
    """A problem for a ticket, on which no dice and no answer come twice."""
    return Problem(deal, hand(*roll), facts, draw, value, uses={hand(*roll), str(value)})


def _sums_used(deal: AnyDeal, groups: Groups) -> frozenset[Hashable]:
    """At the first level, adding is the work, so a sheet does not ask for the same dice to be added twice."""
    return frozenset(group for group in groups if len(group) > 1 and deal.level == SUPPORT)


@lru_cache(maxsize=64)
def _near_things(worth: Worth, cuts: tuple[int, ...], rise: bool) -> list[Groups]:
    """Groups whose sums only just go up, or only just do not."""
    every = every_roll_cut((worth.die,) * DICE, cuts)
    suitable = {each for each in set(every) if is_near(min(b - a for a, b in pairwise(sums(each))), rise, worth)}
    return [groups for groups in every if groups in suitable]
