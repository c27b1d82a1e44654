"""Four dice in groups whose sums go up: add the groups, compare their sums, and find other ways to group them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, partial
from itertools import count, pairwise

from kit.engine.steps import Facts
from kit.maths.dice import Die, Roll, throw, ways
from kit.maths.groups import Groups, dice_of, different_sums, every_roll_cut, groupings, hand, last_sum, sums
from kit.page.blocks import Block, Figure, Say, Strip, Text, Together
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, choices, elements, track
from kit.pictures.choices import LETTERS
from kit.pictures.dice import USUAL_DIE, dice_picture
from kit.pictures.equations import answer_only, equation, in_a_frame, sign
from kit.pictures.groups import SLIDE_DIE, labelled, over_boxes, ringed, rings_figure, with_sums
from kit.pictures.number_line import number_line
from kit.remembering import remembered_widely
from kit.tasks.needs import needs_ordinary_dice
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import AnyDeal, Problem, task

DICE = 4
SUPPORTED_TOTAL = 20  # Where the first level's number line ends.
MODEL = ((1, 2), (2, 4))
CUTS = ((2,), (2,), (2,), (1,), (3,), (1, 2), (1, 3), (2, 3))  # Two pairs are the commonest.
NEAR = 3  # Numbers that are further apart can be compared without adding.
LARGE = 11.0  # A die to add.
SLIDE = 16.0

on_groups = partial(task, unfit=needs_ordinary_dice)


def four_dice(deal: AnyDeal) -> tuple[Die, ...]:
    return (deal.maths.die,) * DICE


def suits_the_level(deal: AnyDeal, roll: Roll) -> bool:
    """The first level leaves out the highest totals. With ordinary dice, those are the ones past its number line."""
    return deal.level > SUPPORT or sum(roll) <= DICE * sorted(deal.maths.die)[-2]


def any_roll(deal: AnyDeal) -> Roll:
    """A roll of four dice that suits the level."""
    return next(roll for _ in count() if suits_the_level(deal, roll := throw(four_dice(deal), deal.rng)))


def in_groups(ways: Iterable[Groups], how_many: int) -> list[Groups]:
    return [groups for groups in ways if len(groups) == how_many]


def is_near(difference: int, goes_up: bool) -> bool:
    """Whether a step from one number to another only just goes up, or only just does not."""
    return (difference > 0) == goes_up and -NEAR < difference <= NEAR


@remembered_widely
def way(say: Say, groups: Groups) -> str:
    """Some groups in words, with their working."""
    return say("practice.way", groups=groups, sums=sums(groups))


def two_over_two(deal: AnyDeal, roll: Roll) -> Figure:
    """Four dice, low and narrow enough to leave a ticket room for its answer."""
    rows = (dice_picture(pair, 8, deal.maths.die) for pair in (roll[:2], roll[2:]))
    return Figure(stack(rows, gap=1), deal.say("common.dice", roll=roll))


def vote_between(deal: AnyDeal, over: Picture, ways: Sequence[Groups], facts: Facts) -> Problem:
    """A vote between ways to group the same dice, of which the first is right."""
    shown = deal.shuffled(ways)
    letters = [LETTERS[shown.index(each)] for each in ways]
    row = choices.in_a_row([with_sums(each, die=deal.maths.die) for each in shown], shown.index(ways[0]))
    return deal.on_a_slide(
        stack([over, row], 3), facts | {"ways": shown, "letters": letters, "sums": [*map(sums, ways)]}
    )


def in_two_groups(roll: Roll) -> list[Groups]:
    return in_groups(groupings(hand(*roll)), 2)


def every_grouping(deal: AnyDeal) -> list[Groups]:
    rolls = [roll for roll in ways(four_dice(deal)) if suits_the_level(deal, roll)]
    return [groups for roll in rolls for groups in groupings(roll) if 1 < len(groups) < DICE]


def counting_line(deal: AnyDeal) -> list[Block]:
    """Its hops count on from the larger sum of the problem that is shown done."""
    lower, higher = sums(MODEL)
    return [number_line(range(SUPPORTED_TOTAL + 1), deal.say, range(higher, higher + lower))]


def plain_line(deal: AnyDeal) -> list[Block]:
    return [number_line(range(SUPPORTED_TOTAL + 1), deal.say)]


@on_groups(pool=every_grouping, shown_done=MODEL, support=counting_line)
def add_the_groups(deal: AnyDeal, groups: Groups) -> Problem:
    value = {"sums": sums(groups), "total": sum(sums(groups))}
    facts = {"altogether": deal.words("altogether"), **value}
    return Problem(deal, groups, facts, lambda: [_to_add(deal, groups, True)], value, uses=_sums_used(deal, groups))


@on_groups(two_way=True)
def do_they_rise(deal: AnyDeal) -> Problem | None:
    # The sizes of the groups are chosen apart from the answer, so that they cannot give it away.
    groups = deal.rng.choice(_near_things(four_dice(deal), deal.rng.choice(CUTS), deal.yes))
    if not suits_the_level(deal, dice_of(groups)):
        return None

    def draw() -> list[Block]:
        return [_to_add(deal, groups, False), elements.yes_or_no(deal.say, deal.yes)]

    value = {"sums": sums(groups), "rise": deal.yes}
    return Problem(deal, groups, value, draw, value, uses=_sums_used(deal, groups))


@on_groups()
def group_sums(deal: AnyDeal) -> Problem | None:
    """Two pairs to add, in one low row."""
    if not (pairs := [each for each in in_two_groups(any_roll(deal)) if len(each[0]) == 2]):
        return None
    groups, say = deal.rng.choice(pairs), deal.say

    def draw() -> list[Block]:
        both = (equation(ringed(each, SLIDE_DIE), "=", track.total_box(sum(each)), gap=1) for each in groups)
        alt = say("practice.groups_alt", groups=groups)
        return [elements.to_answer(say, side_by_side(both, 4), alt, *sums(groups))]

    facts = {"sums": sums(groups), "slip": [total - 1 for total in sums(groups)]}
    return _short(deal, dice_of(groups), facts, draw, sums(groups))


@on_groups(shown_done=True, support=plain_line)
def lower_last_group(deal: AnyDeal) -> Problem | None:
    """Two ways to group the same dice, whose last sums differ."""
    dice, say = hand(*any_roll(deal)), deal.say
    if len(every := in_two_groups(dice)) < 2:
        return None
    shown = deal.rng.sample(every, 2)
    lasts = [*map(last_sum, shown)]
    if (lower := min(lasts)) == max(lasts):
        return None

    def row(groups: Groups, last: int) -> Figure:
        grouped = rings_figure(groups, say, 9)
        parts = [art.padded(grouped.picture, 48), art.arrow(), art.to_ring(track.total_box(last), last == lower)]
        return elements.to_answer(say, side_by_side(parts), grouped.alt, last)

    def draw() -> list[Block]:
        return [Together([*map(row, shown, lasts)], gap=2)]

    facts, value = {"lasts": lasts, "lower": lower}, {"last_sums": lasts, "lower": lower}
    return Problem(deal, frozenset(shown), facts, draw, value, uses={dice}, place=lasts.index(lower))


@on_groups()
def finish_the_way(deal: AnyDeal) -> Problem | None:
    """The first of two sums is given. No die shows the other."""
    roll = any_roll(deal)
    if not (every := [each for each in different_sums(in_two_groups(roll)) if each[1] not in roll]):
        return None
    first, last = deal.rng.choice(every)
    facts = {"last": last, "first": first, "slip": sum(roll)}

    def draw() -> list[Block]:
        to_finish = deal.figure(equation(sign(first), "<", track.total_box(last), gap=1.5), facts, last)
        return [Strip([two_over_two(deal, roll), to_finish], gap=6)]

    return _short(deal, roll, facts, draw, last)


@on_groups(width=88)
def another_way(deal: AnyDeal, all_but_one: bool = False) -> Problem | None:
    """One way with two groups is given, of at least three; or else three of four, which no run of sums gives away."""
    roll = any_roll(deal)
    every = different_sums(in_two_groups(roll))
    firsts = [first for first, _ in every]
    if len(every) < 3 or (all_but_one and not len(every) == 4 <= max(firsts) - min(firsts)):
        return None
    found = deal.rng.sample(every, 3 if all_but_one else 1)
    right = [each for each in every if each not in found]

    def draw() -> list[Block]:
        boxes = equation(track.total_box(right[0][0]), "<", track.total_box(right[0][1]), gap=1)
        to_fill = elements.to_answer(deal.say, boxes, deal.words("two_sums_alt"), *right[0])
        return [Strip([two_over_two(deal, roll), Text(deal.words("ways_found", ways=found)), to_fill], gap=5)]

    return _short(deal, roll, {"right": deal.say("practice.rising", ways=right), "slip": found[0][::-1]}, draw, right)


@on_groups()
def quick_look(deal: AnyDeal) -> Problem:
    """Two of the dice make ten."""
    ten = deal.rng.choice([(4, 6), (6, 4), (5, 5)])
    others = tuple(deal.rng.sample([face for face in deal.maths.die if face not in ten], 2))
    pairs, total = deal.shuffled([ten, others]), 10 + sum(others)
    seen = (stack([art.to_ring(dice_picture(pair, SLIDE), True, 1.1), answer_only(sum(pair))]) for pair in pairs)
    facts = {"roll": dice_of(pairs), "ten": ten, "rest": sum(others), "total": total}
    return deal.on_a_slide(stack([side_by_side(seen, gap=0.6), track.total_box(total)], gap=3), facts)


@on_groups()
def same_points(deal: AnyDeal) -> Problem | None:
    """The same dice in two groups and in three."""
    roll = any_roll(deal)
    if not all(by_size := [in_groups(groupings(hand(*roll)), size) for size in (2, 3)]):
        return None
    shown = [*map(deal.rng.choice, by_size)]
    points = labelled(deal.say("practice.points"), track.total_box(sum(roll)))
    picture = choices.in_a_row([stack([with_sums(groups, USUAL_DIE), points]) for groups in shown])
    return deal.on_a_slide(picture, {"ways": shown, "sums": [*map(sums, shown)], "points": sum(roll)})


@on_groups()
def three_dice(deal: AnyDeal) -> Problem:
    """Every way to group just three."""
    roll = deal.rng.sample(deal.maths.die, 3)
    every = sorted(groupings(hand(*roll)), key=lambda groups: (len(groups), sums(groups)))
    found = side_by_side((art.ringed(with_sums(groups, 6, sign), 1.5, choices.FRAME) for groups in every), gap=2)
    how_many = side_by_side([dice_picture(roll, SLIDE), art.arrow(), track.total_box(len(every))], gap=4)
    return deal.on_a_slide(stack([how_many, in_a_frame(found)], gap=3), {"roll": roll, "ways": different_sums(every)})


@on_groups()
def new_way(deal: AnyDeal) -> Problem | None:
    """A vote. One wrong choice only moves dice within their groups, and the other has the groups backwards."""
    found, new = deal.rng.sample(in_two_groups(tuple(deal.rng.sample(deal.maths.die, DICE))), 2)
    if sums(found) == sums(new):
        return None
    over = labelled(deal.words("found"), with_sums(found, shown_as=sign))
    return vote_between(deal, over, [new, tuple(group[::-1] for group in found), found[::-1]], {"found": found})


@on_groups()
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
    alt = deal.say("practice.groups_alt", groups=groups)
    return elements.to_answer(deal.say, over_boxes(groups, LARGE, with_total), alt, *answers)


def _short(deal: AnyDeal, roll: Roll, facts: Facts, draw: Callable[[], list[Block]], value: object) -> Problem:
    """A problem for a ticket, on which no dice and no answer come twice."""
    return Problem(deal, hand(*roll), facts, draw, value, uses={hand(*roll), str(value)})


def _sums_used(deal: AnyDeal, groups: Groups) -> frozenset[Hashable]:
    """At the first level, adding is the work, so a sheet does not ask for the same dice to be added twice."""
    return frozenset(group for group in groups if len(group) > 1 and deal.level == SUPPORT)


@cache
def _near_things(dice: tuple[Die, ...], cuts: tuple[int, ...], rise: bool) -> list[Groups]:
    """Groups whose sums only just go up, or only just do not."""
    every = every_roll_cut(dice, cuts)
    suitable = {groups for groups in set(every) if is_near(min(b - a for a, b in pairwise(sums(groups))), rise)}
    return [groups for groups in every if groups in suitable]
