"""Number sentences with dice in them: work one out, or find the die that is missing."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, permutations

from kit.engine.steps import Facts
from kit.maths.dice import Roll, ways
from kit.maths.groups import hand
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number, in_even_steps
from kit.messages import Message
from kit.page.blocks import Block, Figure, Fitted, Say, Together
from kit.page.shapes import digits_width, stack
from kit.pictures import choices, elements
from kit.pictures.choices import LETTERS
from kit.pictures.dice import die_picture
from kit.pictures.equations import answer_only, equation, number_box, ring, room_for_numbers, to_work_out, worked
from kit.pictures.number_line import number_line
from kit.pictures.scales import scale
from kit.remembering import remembered
from kit.tasks.aids import aid_for
from kit.tasks.needs import is_only_read, needs_a_calculation, needs_ordinary_sums, needs_sums, needs_sure_dice
from kit.tasks.workings import (
    DIE,
    every_working,
    identity_of,
    in_every_order,
    on_one_line,
    turned_or_not,
    used_by,
    widest_working,
)
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import HALF, THIRD, WHOLE, AnyDeal, Problem, task

MODEL = (2, 4)  # The dice of the problem that is shown done.
LONGEST_LINE = 20
SMALL_DIE, LONG_WORKING = 9.0, 60.0
EQUALS = 6.0  # The room that the sign takes.
FEWEST = 8  # Workings to choose from.
ALIKE = 3  # Pairs with one sum, beside the odd one out.


def every_roll(deal: AnyDeal) -> list[Roll]:
    """The dice of each different working. Two zeros that count as another number are left out."""
    maths = deal.maths
    rolls = (roll for roll in ways(maths.dice) if any(roll) or not maths.zero_counts_as)
    return [working.dice for roll in rolls for working in maths.workings(roll)]


def rolls_to_count_on(deal: AnyDeal) -> list[Roll]:
    """Those with no 1 or 0, where there would be nothing to count."""
    return [roll for roll in every_roll(deal) if min(roll) > 1]


def either_way(deal: AnyDeal, dice: Roll) -> Working:
    """What these dice make, with the dice turned round or not."""
    return turned_or_not(deal, deal.maths.as_they_lie(dice)[0])


def sentence_figure(deal: AnyDeal, working: Working, size: float) -> Figure:
    """die + die = box."""
    return _sentence_figure(working, deal.maths, deal.say, size, adds=not needs_sums(deal))


@remembered
def _sentence_figure(working: Working, maths: Maths, say: Say, size: float, adds: bool) -> Figure:
    alt = say("practice.sum_alt", pair=working.dice, parts=str(working), adds=adds)
    return elements.to_answer(say, to_work_out(working, maths, say, size), alt, maths.written(working.number))


def counting_line(deal: AnyDeal) -> list[Block]:
    """A number line, where the answers fit on one. For sums, its hops are those of the problem that is shown done."""
    maths = deal.maths
    if not needs_ordinary_sums(deal):
        return [number_line(range(int(maths.numbers[-1]) + 1), deal.say, range(max(MODEL), sum(MODEL)))]
    labels = tuple(map(maths.written, in_even_steps(maths.numbers, LONGEST_LINE)))
    if not labels or len(labels) * (max(map(digits_width, labels)) + 1) > WHOLE:
        return []
    alt = deal.say("practice.number_line_alt", numbers=labels, last=labels[-1], start=0, end=0)
    return [Fitted(lambda room: [Figure(scale(labels, room.width), alt)])]


def model(deal: AnyDeal) -> Working:
    """The working that is shown done."""
    return deal.maths.example if needs_ordinary_sums(deal) else deal.maths.as_they_lie(MODEL)[0]


def workings_to_do(deal: AnyDeal) -> Sequence[Working]:
    return _not_just_copied(deal, every_working(deal))


def _not_just_copied(deal: AnyDeal, workings: Sequence[Working]) -> Sequence[Working]:
    """Less those that are their own answer, as 1/3 is, if enough are left."""
    others = [each for each in workings if str(each) != deal.maths.written(each.number)]
    return others if len(others) >= FEWEST else workings


def workings_to_count_on(deal: AnyDeal) -> list[Working]:
    """Those with no 1 or 0, where there would be nothing to count."""
    return [each for each in every_working(deal) if min(each.dice) > 1]


def _die_size(deal: AnyDeal, largest: float) -> float:
    """Dice are smaller in a stacked fraction, and where that lets two problems share a row."""
    maths, say = deal.maths, deal.say
    if maths.formula.denominators or widest_working(maths, say, DIE) > LONG_WORKING:
        return SMALL_DIE
    return largest if widest_working(maths, say, largest) < HALF / 2 else DIE


def _widest_sentence(deal: AnyDeal) -> float:
    maths, size = deal.maths, _die_size(deal, 14)
    return widest_working(maths, deal.say, size) + number_box(None, maths, size + 4).width + EQUALS


@task(pool=workings_to_do, unfit=needs_a_calculation, shown_done=model, support=counting_line, widest=_widest_sentence)
def work_out(deal: AnyDeal, asked: Working, size: float = 14, aid_up_to_level: int = SUPPORT) -> Problem:
    working = turned_or_not(deal, asked)
    facts = _facts(deal, working) | {"slip": working.number - 1, "larger": max(working.dice), "form": _form(deal)}

    def draw() -> list[Block]:
        aid = aid_for(deal, working) if deal.level <= aid_up_to_level else []
        return [sentence_figure(deal, working, _die_size(deal, size)), *aid]

    return Problem(deal, identity_of(deal, asked), facts, draw, working.number, uses=used_by(deal, working))


def _form(deal: AnyDeal) -> str:
    """How the answer is to be written, where a pupil could not tell that from the formula."""
    form, _, denominator = deal.maths.notation
    if form == "fraction":
        is_all_whole = all(type(each) is int for each in deal.maths.numbers)
        return "" if denominator or is_all_whole else "simplest"
    return form if form == "percent" or deal.maths.formula.denominators else ""


def near_doubles(deal: AnyDeal) -> list[Roll]:
    """Nobody needs a double for the lowest."""
    return list(pairwise(deal.maths.die[1:]))


@task(pool=near_doubles, unfit=needs_ordinary_sums)
def use_a_double(deal: AnyDeal, dice: Roll) -> Problem:
    """A double, over the sum that is one more."""
    known, near = both = [deal.maths.as_they_lie(pair)[0] for pair in ((dice[0], dice[0]), dice)]
    facts = _facts(deal, near) | {"double": known.dice, "doubled": known.number}

    def draw() -> list[Block]:
        return [Together([replace(sentence_figure(deal, each, DIE), align="centre") for each in both], gap=2)]

    return Problem(deal, dice, facts, draw, [known.number, near.number], uses=used_by(deal, *both))


def needs_sure_dice_or_digits(deal: AnyDeal) -> Message | None:
    return None if is_only_read(deal.maths) else needs_sure_dice(deal)


def told_by_their_number(deal: AnyDeal) -> list[Working]:
    """Workings in which no other last die would make the same number."""
    maths = deal.maths

    def is_told(working: Working) -> bool:
        others = (working._replace(dice=(*working.dice[:-1], face)) for face in maths.dice[-1])
        return sum(each in maths.as_they_lie(each.dice) for each in others) == 1

    return [each for each in _not_just_copied(deal, in_every_order(deal)) if any(each.dice) and is_told(each)]


def _widest_puzzle(deal: AnyDeal) -> float:
    return widest_working(deal.maths, deal.say) + max(DIE, room_for_numbers(deal.maths, 1.5 * DIE).width + 3) + EQUALS


@task(pool=told_by_their_number, unfit=needs_sure_dice, width=THIRD, widest=_widest_puzzle)
def missing_die(deal: AnyDeal, working: Working, unlike_numbers: bool = False) -> Problem:
    """`unlike_numbers` keeps a sheet's problems from making the same number, as most rolls of a/b make 1."""
    maths, dice, letter = deal.maths, working.dice, deal.maths.formula.letters[-1]
    missing, parts = dice[-1], working.with_gaps(letter)
    facts = _facts(deal, working) | {"shown": dice[0], "missing": missing, "slip": dice[0] + working.number}
    facts |= {"parts": parts, "gaps": parts.count("?")}

    def draw() -> list[Block]:
        left, right = worked(working, maths, deal.say, DIE, letter), ring(maths.written(working.number), DIE)
        return [deal.figure(equation(left, "=", right), facts, missing)]

    uses = {tuple(sorted(dice)), ("missing", missing), *(used_by(deal, working) if unlike_numbers else ())}
    return Problem(deal, identity_of(deal, working), facts, draw, missing, uses=uses)


def equal_sums(deal: AnyDeal) -> list[tuple[Working, Working]]:
    """Two ways to make one number. The second is never the first turned round."""
    every = (pair for number in deal.maths.numbers for pair in permutations(deal.maths.ways_to_make(number), 2))
    return [(one, other) for one, other in every if set(one.dice) != set(other.dice)]


@task(pool=equal_sums, unfit=needs_sums)
def same_sum(deal: AnyDeal, both: tuple[Working, Working]) -> Problem:
    (left, right), maths = both, deal.maths
    shown, missing = right.dice
    facts = _facts(deal, left) | {"shown": shown, "missing": missing}

    def draw() -> list[Block]:
        picture = equation(worked(left, maths, deal.say, DIE), "=", worked(right, maths, deal.say, DIE, "b"))
        return [deal.figure(picture, facts, missing)]

    uses = {hand(*right.dice), hand(*left.dice, shown), ("same", left.number), ("missing", missing)}
    return Problem(deal, (left.dice, right.dice), facts, draw, missing, uses=uses)


@task(unfit=needs_sums)
def double(deal: AnyDeal) -> Problem:
    face = deal.rng.choice(deal.maths.die[1:-1])
    return _quick_look(deal, (face, face))


@task(unfit=needs_sums)
def near_double(deal: AnyDeal) -> Problem:
    """One more than `double`, when they are in one warm-up."""
    face = deal.rng.choice(deal.maths.die[1:-1])
    return _quick_look(deal, (face, face + 1))


@task(unfit=needs_sums)
def odd_pair_out(deal: AnyDeal) -> Problem | None:
    """All the pairs but one have the same sum."""
    maths, rng = deal.maths, deal.rng
    total = rng.choice(maths.numbers)
    alike, near = (different_ways(maths, each) for each in (total, total + rng.choice((-1, 1))))
    if len(alike) < ALIKE or not near:
        return None
    odd = rng.choice(near)
    shown = [either_way(deal, each.dice) for each in deal.shuffled([*alike[:ALIKE], odd])]
    place = [each.number for each in shown].index(odd.number)
    towers = [
        stack([*(die_picture(face, 12, maths.die) for face in each.dice), answer_only(str(each.number), 14)])
        for each in shown
    ]
    facts = {"pairs": [each.dice for each in shown], "letter": LETTERS[place], "odd": odd.number, "total": total}
    return deal.on_a_slide(choices.abreast(towers, place), facts)


def different_ways(maths: Maths, number: Number) -> list[Working]:
    """The ways to make a number, less those that are another turned round."""
    return [each for each in maths.ways_to_make(number) if each.dice == tuple(sorted(each.dice))]


def _quick_look(deal: AnyDeal, dice: Roll) -> Problem:
    working = either_way(deal, dice)
    return deal.on_a_slide(
        to_work_out(working, deal.maths, deal.say, 22), _facts(deal, working) | {"double": [min(dice)] * 2}
    )


def _facts(deal: AnyDeal, working: Working) -> Facts:
    return {"pair": working.dice, "working": on_one_line(working), "total": deal.maths.written(working.number)}
