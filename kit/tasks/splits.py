"""Four dice that are split into two pairs, each of which makes a number. Most of these ask for sums."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations, product, starmap

from kit.engine.steps import Facts
from kit.maths.dice import Roll, throw, ways
from kit.maths.groups import MOST_SPLITS, dice_of, hand, sums, without
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number
from kit.messages import Message
from kit.page.blocks import Blank, Block, Figure, Say, Text, Together
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure, dice_picture
from kit.pictures.elements import answer_alt
from kit.pictures.equations import answer_only, box, equation, in_a_frame, number_box, ring, sign, words, worked
from kit.remembering import remembered, remembered_widely
from kit.tasks.needs import needs_ordinary_sums, needs_sums
from kit.tasks.sentences import different_ways, either_way, sentence_figure
from kit.tasks.workings import on_one_line, used_by
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import THIRD, WHOLE, AnyDeal, Problem, task

Pairs = tuple[Roll, Roll]

SPLIT_DIE = 9.0
ROLL_DIE = 8.0
RING_DIE = 7.5
BETWEEN_SUMS, BETWEEN_WORKINGS = 4.0, 10.0

on_splits = partial(task, unfit=needs_sums)


def by_partner(roll: Roll, makes: Callable[[Roll], Number] = sum) -> list[Pairs]:
    """The different splits, as the first die takes each partner in turn."""
    a, b, c, d = roll
    different: dict[frozenset[Number], Pairs] = {}
    for pairs in (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))):
        different.setdefault(frozenset(map(makes, pairs)), pairs)
    return list(different.values())


@remembered
def made_by(maths: Maths, pair: Roll) -> Working:
    """What a pair makes, turned round if it must be."""
    return (maths.as_they_lie(pair) or maths.workings(pair))[0]


def needs_a_number_from_each_pair(deal: AnyDeal) -> Message | None:
    """Every pair makes just one number, in one way, and two of them fit on a line."""
    maths = deal.maths
    has_one_way = len(maths.dice) == 2 and len(maths.formula.recipes) == 1
    if not has_one_way or any(len(maths.workings(pair)) != 1 for pair in ways(maths.dice)):
        return Message("problems.not_one_number")
    return Message("problems.too_long_for_two") if _widest_way(deal) > WHOLE else None


def _widest_way(deal: AnyDeal) -> float:
    return 2 * sum_to_fill(deal.maths, deal.say, deal.maths.example.dice, 0).width + _between(deal.maths)


def _between(maths: Maths) -> float:
    """Longer workings stand further apart, so that they do not read as one."""
    return BETWEEN_SUMS if maths.is_written("a + b") else BETWEEN_WORKINGS


def _splits_of(deal: AnyDeal, roll: Roll) -> list[Pairs]:
    return by_partner(roll, lambda pair: made_by(deal.maths, pair).number)


def split_facts(deal: AnyDeal, pairs: Pairs) -> Facts:
    """A split's pairs and sums, and its working in words."""
    facts = {"pairs": pairs, "sums": sums(pairs)}
    return facts | {"working": deal.say("practice.working", **facts)}


def split_boxes(deal: AnyDeal, pairs: Pairs, is_begun: bool = False) -> Picture:
    """box and box. If it is begun, the first sum is given."""
    first, second = (art.writing_box(SPLIT_DIE, answer=each) for each in sums(pairs))
    first = ring(str(sum(pairs[0]))) if is_begun else first
    return side_by_side([first, words(deal.say("practice.and"), 9.5), second], gap=0)


def with_its_sum(deal: AnyDeal, pair: Roll, size: float) -> Picture:
    """Two dice, whose sum only the answer shows."""
    return side_by_side([dice_picture(pair, size, deal.maths.die), art.padded(answer_only(sum(pair), 14), 6.5)], gap=1)


@remembered
def sum_to_fill(maths: Maths, say: Say, pair: Roll, given: int, shows_sum: bool = False) -> Picture:
    """Two dice and their sum. So many of the dice are given, and the rest are blank."""
    working = made_by(maths, pair)
    number = maths.written(working.number)
    is_short = all(len(maths.written(each)) <= 2 for each in maths.numbers)
    blank = art.writing_box(SPLIT_DIE, answer=number) if is_short else number_box(working.number, maths, SPLIT_DIE)
    result = ring(number) if shows_sum else blank
    dice = worked(working, maths, say, SPLIT_DIE, maths.formula.letters[given:], is_tight=True)
    return side_by_side([dice, art.sign("="), result], gap=0.5)


def rolls_with_a_choice(deal: AnyDeal) -> list[Roll]:
    return [roll for roll in ways(deal.maths.dice * 2) if len(_splits_of(deal, roll)) > 1]


def rolls_of_two_splits(deal: AnyDeal) -> list[Roll]:
    return [roll for roll in rolls_with_a_choice(deal) if len(_splits_of(deal, roll)) == 2]


def rolls_of_three_splits(deal: AnyDeal) -> list[Roll]:
    return [roll for roll in rolls_with_a_choice(deal) if len(_splits_of(deal, roll)) == MOST_SPLITS]


def rolls_of_one_split(deal: AnyDeal) -> list[Roll]:
    return [roll for roll in ways(deal.maths.dice * 2) if len(_splits_of(deal, roll)) == 1]


def every_split(deal: AnyDeal) -> list[Pairs]:
    """Each has its lower sum first."""
    splits = (split for roll in ways(deal.maths.dice * 2) for split in by_partner(roll))
    return [(one, other) if sum(one) <= sum(other) else (other, one) for one, other in splits]


def splits_of_different_sums(deal: AnyDeal) -> list[Pairs]:
    return [(one, other) for one, other in every_split(deal) if sum(one) != sum(other)]


@on_splits(pool=splits_of_different_sums)
def add_the_pairs(deal: AnyDeal, split: Pairs, in_a_row: bool = False) -> Problem:
    first, second = (either_way(deal, pair) for pair in deal.shuffled(split))
    pairs = first.dice, second.dice
    facts = split_facts(deal, pairs)

    def draw() -> list[Block]:
        if in_a_row:
            return [_way(pairs, len(dice_of(pairs)), deal.maths, deal.say)]
        return [Together([replace(sentence_figure(deal, each, 11), align="centre") for each in (first, second)], gap=2)]

    return Problem(deal, split, facts, draw, sums(pairs), uses=used_by(deal, first, second))


@task(pool=rolls_with_a_choice, unfit=needs_a_number_from_each_pair, widest=_widest_way)
def all_the_splits(deal: AnyDeal, dice: Roll) -> Problem:
    """Each split has a line, on which its first die is given. The first level is given that die's partner too."""
    roll, given = deal.shuffled(dice), 2 if deal.level == SUPPORT else 1
    splits = _splits_of(deal, roll)

    def draw() -> list[Block]:
        lines = [_way(pairs, given, deal.maths, deal.say) for pairs in splits]
        return [dice_figure(roll, deal.say, SPLIT_DIE, deal.maths.die), Together(lines, gap=1.2)]

    facts: Facts = {"splits": [_about_a_split(deal.maths, pairs) for pairs in splits], "has_a_pair": given == 2}
    return Problem(deal, dice, facts, draw, sorted(sorted(each["sums"]) for each in facts["splits"]), uses={dice})


def _about_a_split(maths: Maths, pairs: Pairs) -> Facts:
    workings = [made_by(maths, pair) for pair in pairs]
    return {"pairs": pairs, "sums": [each.number for each in workings], "workings": [*map(on_one_line, workings)]}


@on_splits(pool=rolls_of_three_splits)
def three_splits(deal: AnyDeal, dice: Roll) -> Problem:
    """All the splits, with room only for their sums. The first level has the first die's sum with each partner."""
    roll, is_begun = deal.shuffled(dice), deal.level == SUPPORT
    splits = [*map(sums, by_partner(roll))]
    begun = [first for first, _ in splits] if is_begun else []
    facts = {"roll": roll, "splits": splits, "begun": begun, "slip": roll[1:] if is_begun else _turned_round(splits)}

    def split(first: int, second: int) -> Picture:
        return side_by_side([ring(str(first)) if is_begun else box(first, SPLIT_DIE), box(second, SPLIT_DIE)], gap=0.6)

    def draw() -> list[Block]:
        written = [second for _, second in splits] if is_begun else [*chain(*splits)]
        return [_under_the_roll(deal, roll, side_by_side(starmap(split, splits), gap=7), facts, *written)]

    return Problem(deal, dice, facts, draw, sorted(map(sorted, splits)), uses={dice})


@on_splits(width=THIRD)
def how_many_splits(deal: AnyDeal) -> Problem:
    """Matching dice leave fewer than three. Each answer is as likely as the others."""
    dice = deal.one_of(deal.rng.choice((rolls_of_one_split, rolls_of_two_splits, rolls_of_three_splits)))
    roll = deal.shuffled(dice)
    splits = [*map(sums, by_partner(roll))]
    count = len(splits)
    slip = MOST_SPLITS if count < MOST_SPLITS else 2 * MOST_SPLITS
    facts = {"roll": roll, "splits": splits, "count": count, "slip": slip}

    def draw() -> list[Block]:
        return [_under_the_roll(deal, roll, box(count, SPLIT_DIE), facts, count)]

    return Problem(deal, dice, facts, draw, count, uses={dice}, place=count)


@on_splits(pool=rolls_of_three_splits)
def last_split(deal: AnyDeal, dice: Roll) -> Problem:
    """Two splits are given. The one that is left to find is never the one in which the dice lie."""
    roll = deal.shuffled(dice)
    as_they_lie, *others = by_partner(roll)
    other, last = deal.shuffled(others)
    given = [sums(as_they_lie), sums(other)]
    facts = split_facts(deal, last) | {"roll": roll, "given": given, "slip": _turned_round(given)}

    def draw() -> list[Block]:
        found = (art.ringed(words(deal.say("practice.split", sums=each), 19.5)) for each in given)
        return [_under_the_roll(deal, roll, side_by_side([*found, split_boxes(deal, last)]), facts, *sums(last))]

    return Problem(deal, dice, facts, draw, sorted(sums(last)), uses={dice})


@on_splits()
def make_the_sum(deal: AnyDeal) -> Problem | None:
    """Only one pair makes it, and the dice do not lie in that split. The first level is given one of the pair."""
    roll = throw(deal.maths.dice * 2, deal.rng)
    _, *others = splits = by_partner(roll)
    if not others:
        return None
    wanted, rest = deal.shuffled(deal.rng.choice(others))
    if [sum(pair) for split in splits for pair in split].count(sum(wanted)) > 1:
        return None
    given = int(deal.level == SUPPORT)
    facts = split_facts(deal, (wanted, rest)) | {"roll": roll, "given": wanted[:given], "slip": sum(roll[2:])}

    def draw() -> list[Block]:
        line = side_by_side(
            [
                sum_to_fill(deal.maths, deal.say, wanted, given, shows_sum=True),
                sum_to_fill(deal.maths, deal.say, rest, 0),
            ],
            gap=4,
        )
        return [_under_the_roll(deal, roll, line, facts, *wanted[given:], *rest, sum(rest))]

    uses = {("make", sum(wanted)), hand(*roll), hand(*wanted), hand(*rest)}
    return Problem(deal, (hand(*roll), sum(wanted)), facts, draw, sum(rest), uses=uses)


def every_hidden_die(deal: AnyDeal) -> list[tuple[Pairs, int]]:
    return [(pairs, face) for pairs in every_split(deal) for face in sorted(set(dice_of(pairs)))]


@on_splits(pool=every_hidden_die, width=THIRD)
def hidden_die(deal: AnyDeal, item: tuple[Pairs, int], dice_only: bool = False) -> Problem:
    """With `dice_only`, the sums are left to the question, and there is no line for working."""
    (pairs, hidden), say, die = item, deal.say, deal.maths.die
    seen = deal.shuffled(without(dice_of(pairs), (hidden,)))
    facts = split_facts(deal, pairs) | {"hidden": hidden, "total": hidden + sum(seen), "seen": sum(seen)}

    def draw() -> list[Block]:
        if dice_only:
            return [elements.with_one_hidden(seen, hidden, 12, say, die)]
        return [
            elements.with_one_hidden(seen, hidden, RING_DIE, say, die),
            Text(deal.words("played_as", sums=facts["sums"]), align="centre"),
            Blank(answer=deal.words("difference", **facts)),
        ]

    return Problem(deal, item, facts, draw, hidden, uses={("hidden", hidden), hand(*seen), hand(*seen, hidden)})


def every_last_die(deal: AnyDeal) -> list[tuple[Roll, Number]]:
    """Three dice and a sum, which some faces of a fourth die let a pair make, and some do not."""
    every = product(ways((deal.maths.die,) * 3), deal.maths.numbers)
    return [item for item in every if 0 < len(_faces_making(deal, *item)) < len(deal.maths.die)]


@task(pool=every_last_die, unfit=needs_ordinary_sums)
def count_the_ways(deal: AnyDeal, item: tuple[Roll, Number]) -> Problem:
    (seen, total), say, die = item, deal.say, deal.maths.die
    faces = _faces_making(deal, seen, total)

    def draw() -> list[Block]:
        return [elements.with_one_rolling(seen, say, die), *elements.faces_to_count(faces, RING_DIE, say, die)]

    return Problem(deal, item, {"column": total, "faces": [[face, total - face] for face in faces]}, draw, faces)


@on_splits(pool=rolls_of_three_splits)
def notice(deal: AnyDeal, dice: Roll) -> Problem:
    """The three splits of one roll, whose sums all add up to the same."""
    roll, maths = deal.shuffled(dice), deal.maths

    def split(pairs: Pairs) -> Picture:
        workings = (working for pair in pairs for working in maths.as_they_lie(pair))
        lines = (
            equation(worked(each, maths, deal.say, 9), "=", art.padded(sign(str(each.number)), 6)) for each in workings
        )
        total = answer_only(f"{sum(pairs[0])} + {sum(pairs[1])} = {sum(roll)}", 14)
        return stack([art.ringed(stack(lines), 2), total])

    facts = {"roll": roll, "total": sum(roll), "splits": [*map(sums, by_partner(roll))]}
    return deal.on_a_slide(side_by_side(map(split, by_partner(roll)), gap=7), facts)


@on_splits()
def true_or_false(deal: AnyDeal) -> Problem:
    """Whether a roll has three splits. Where it has not, two dice are alike."""
    roll = deal.shuffled(deal.one_of(rolls_of_three_splits if deal.yes else rolls_of_two_splits))
    splits = (art.ringed(stack(with_its_sum(deal, pair, 7) for pair in pairs), 1.2) for pairs in by_partner(roll))
    as_wide_for_two_as_for_three = art.padded(side_by_side(splits, gap=7), 110)
    picture = stack([dice_picture(roll, 13, deal.maths.die), in_a_frame(as_wide_for_two_as_for_three)], gap=3)
    return deal.on_a_slide(picture, {"roll": roll, "is_true": deal.yes, "splits": [*map(sums, by_partner(roll))]})


@on_splits()
def which_dice(deal: AnyDeal) -> Problem | None:
    """Every different pair that makes one sum."""
    total = deal.rng.choice(deal.maths.numbers)
    if len(pairs := [each.dice for each in different_ways(deal.maths, total)]) < 2:
        return None
    blanks = side_by_side((sum_to_fill(deal.maths, deal.say, pair, 0, shows_sum=True) for pair in pairs), gap=7)
    return deal.on_a_slide(stack([ring(str(total), 16), blanks], 6), {"column": total, "pairs": pairs})


@remembered_widely
def _way(pairs: Pairs, given: int, maths: Maths, say: Say) -> Figure:
    """One split as two sums to fill in. So many of its dice are given."""
    first, second = pairs
    both = sum_to_fill(maths, say, first, given), sum_to_fill(maths, say, second, max(0, given - len(first)))
    shown = [die for pair in pairs for die in made_by(maths, pair).dice][:given]
    facts: Facts = _about_a_split(maths, pairs) | {"shown": shown}
    alt = say(f"tasks/splits.{'paired_way_alt' if given > len(first) else 'way_alt'}", **facts)
    answers = answer_alt(say, *map(maths.written, facts["sums"]))
    return Figure(side_by_side(both, gap=_between(maths)), alt, "centre", answer_alt=answers)


def _under_the_roll(deal: AnyDeal, roll: Roll, line: Picture, facts: Facts, *answers: int) -> Figure:
    return deal.figure(stack([dice_picture(roll, ROLL_DIE, deal.maths.die), line], gap=1), facts, *answers)


def _turned_round(splits: Sequence[Sequence[int]]) -> list[int]:
    """The first of these that looks new when its sums are swapped."""
    return next([second, first] for first, second in splits if first != second)


def _faces_making(deal: AnyDeal, seen: Roll, total: Number) -> list[int]:
    return [face for face in deal.maths.die if any(a + b == total for a, b in combinations((*seen, face), 2))]
