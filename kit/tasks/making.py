"""Questions about what dice make under any formula: every number of a roll, every roll for a number, and reasoning."""

from itertools import permutations

from kit.engine.steps import Facts
from kit.maths.dice import Roll
from kit.maths.formulas import Formula, Numeral, within
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number
from kit.messages import Message
from kit.page.blocks import Block, Figure, Strip, Text
from kit.page.shapes import side_by_side, stack
from kit.pictures import elements
from kit.pictures.dice import roll_figure
from kit.pictures.equations import (
    box,
    card,
    equation,
    formula_terms,
    in_lines,
    letter_die,
    number_box,
    ring,
    room_for_numbers,
    to_work_out,
    worked,
)
from kit.remembering import remembered
from kit.tasks.needs import is_only_read, needs_a_calculation, needs_sure_dice
from kit.tasks.workings import DIE, every_working, identity_of, in_every_order, on_one_line, used_by, widest_working
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import HALF, WHOLE, AnyDeal, Problem, task

MOST_ANSWERS = 4  # That one problem asks for, or accepts.
SMALL_DIE = 10.0
EQUALS = 6.0  # The room that the sign takes.
APART = 8.0  # Between two workings.
NEAR = 3  # Places apart among the numbers, for two that are hard to tell apart.


def _widest_sentence(deal: AnyDeal) -> float:
    return widest_working(deal.maths, deal.say) + room_for_numbers(deal.maths, 1.5 * DIE).width + 4 + EQUALS


def the_formula(deal: AnyDeal) -> list[Text | Figure]:
    """How the dice are used, for a problem that shows only a roll."""
    maths, say = deal.maths, deal.say
    items: list[Text | Figure] = []
    for recipe in maths.formula.recipes:
        picture = in_lines(formula_terms(recipe, say, letter_die), gap=1)
        alt = say("tasks/making.recipe_alt", recipe=Formula((recipe,)).written)
        items += [Text(say("practice.or") if items else say("tasks/making.the_formula")), Figure(picture, alt)]
    return items


def rolls_with_a_few_numbers(deal: AnyDeal) -> list[Roll]:
    """Those that make several numbers, and no result that a pupil would have to know does not count."""
    maths = deal.maths

    def is_clear(roll: Roll) -> bool:
        tries = (Working(0, dice, recipe) for dice in permutations(roll) for recipe in maths.formula.recipes)
        made, results = {each.number for each in maths.workings(roll)}, {each.value_of(each.recipe) for each in tries}
        return not any(each is None or maths.numbers[0] <= each <= maths.numbers[-1] for each in results - made)

    rolls = dict.fromkeys(maths.in_order(each.dice) for each in every_working(deal))
    return [roll for roll in rolls if 1 < len(maths.workings(roll)) <= MOST_ANSWERS and is_clear(roll)]


def _widest_answers(deal: AnyDeal) -> float:
    return _widest_sentence(deal) if deal.level == SUPPORT else 2 * number_box(None, deal.maths).width + 3


def the_formula_past_level_one(deal: AnyDeal) -> list[Text | Figure]:
    return [] if deal.level == SUPPORT else the_formula(deal)


@task(pool=rolls_with_a_few_numbers, widest=_widest_answers, reminders=[the_formula_past_level_one])
def every_number(deal: AnyDeal, roll: Roll) -> Problem:
    """The first level is given each working."""
    maths, say, workings = deal.maths, deal.say, deal.maths.workings(roll)
    shown, numbers = deal.shuffled(roll), [each.number for each in workings]
    facts = {"numbers": numbers, "workings": [*map(on_one_line, workings)], "is_given": deal.level == SUPPORT}

    def to_fill(working: Working) -> Figure:
        answer = maths.written(working.number)
        if deal.level != SUPPORT:
            return elements.to_answer(say, number_box(working.number, maths), say("practice.box"), answer)
        alt = say("practice.sum_alt", pair=working.dice, parts=str(working), adds=False)
        return elements.to_answer(say, to_work_out(working, maths, say, SMALL_DIE), alt, answer)

    def draw() -> list[Block]:
        boxes = [*map(to_fill, workings)]
        return [*boxes] if deal.level == SUPPORT else [Strip([roll_figure(shown, maths.dice, say), *boxes])]

    return Problem(deal, roll, facts, draw, numbers, uses={roll})


def _orders_like(maths: Maths, working: Working) -> list[Working]:
    """Each order of its dice that makes the same number in the same recipe."""
    others = (working._replace(dice=dice) for dice in sorted(set(permutations(working.dice))))
    return [each for each in others if each in maths.as_they_lie(each.dice)]


def workings_whose_order_matters(deal: AnyDeal) -> list[Working]:
    def matters(working: Working) -> bool:
        right = len(_orders_like(deal.maths, working))
        return right <= MOST_ANSWERS and 2 * right <= len(set(permutations(working.dice)))

    return [*filter(matters, every_working(deal))]


def _has_one_place_each(maths: Maths) -> bool:
    digits = ("".join(n.digits for n in within(recipe) if isinstance(n, Numeral)) for recipe in maths.formula.recipes)
    return all(each.count(letter) == 1 for each in digits for letter in maths.formula.letters) and not maths.first_die


def needs_dice_to_find(deal: AnyDeal) -> Message | None:
    """Like dice, each of which has one place in the formula."""
    return needs_sure_dice(deal) or (None if _has_one_place_each(deal.maths) else Message("problems.no_dice_to_place"))


def needs_several_dice(deal: AnyDeal) -> Message | None:
    return needs_dice_to_find(deal) or (None if len(deal.maths.dice) > 1 else Message("problems.no_dice_to_place"))


def needs_dice_or_digits_to_place(deal: AnyDeal) -> Message | None:
    is_so = is_only_read(deal.maths) and _has_one_place_each(deal.maths)
    return None if is_so else needs_several_dice(deal)


@task(pool=workings_whose_order_matters, unfit=needs_several_dice, widest=_widest_sentence)
def place_the_dice(deal: AnyDeal, working: Working) -> Problem:
    maths, say, letters = deal.maths, deal.say, deal.maths.formula.letters
    roll, ways = deal.shuffled(working.dice), _orders_like(maths, working)
    facts = {"ways": [*map(on_one_line, ways)], "total": working.number, "parts": working.with_gaps(letters)}

    def draw() -> list[Block]:
        blanks = equation(worked(working, maths, say, DIE, letters), "=", ring(maths.written(working.number), DIE))
        return [roll_figure(roll, maths.dice, say), deal.figure(blanks, facts, *working.dice)]

    value, uses = [list(each.dice) for each in ways], used_by(deal, working)
    return Problem(deal, identity_of(deal, working), facts, draw, value, uses=uses, place=roll == working.dice)


@task(two_way=True, unfit=needs_a_calculation, widest=_widest_sentence)
def true_or_false(deal: AnyDeal) -> Problem:
    maths, say, working = deal.maths, deal.say, deal.one_of(in_every_order)
    claimed = working.number if deal.yes else _a_likely_slip(deal, working)
    facts = {"working": on_one_line(working), "claimed": claimed, "total": working.number, "is_true": deal.yes}

    def draw() -> list[Block]:
        sentence = equation(worked(working, maths, say, DIE), "=", card(maths.written(claimed)))
        ticks = elements.tick_boxes(say, deal.words("true"), deal.words("false"), right=0 if deal.yes else 1)
        return [deal.figure(sentence, facts), ticks]

    return Problem(deal, identity_of(deal, working), facts, draw, deal.yes, uses=used_by(deal, working))


def _a_likely_slip(deal: AnyDeal, working: Working) -> Number:
    """What the dice make if one is miscounted by one, or two change places; or else the next number along."""
    maths, dice = deal.maths, working.dice
    miscounted = [(*dice[:n], face + slip, *dice[n + 1 :]) for n, face in enumerate(dice) for slip in (-1, 1)]
    others = (each for roll in (*miscounted, dice[::-1]) for each in maths.as_they_lie(roll))
    slips = {each.number for each in others if each.recipe == working.recipe} - {working.number}
    place = maths.numbers.index(working.number)
    beside = {*maths.numbers[max(place - 1, 0) : place + 2]} - {working.number}
    return deal.rng.choice(sorted(slips or beside))


def _both_widths(deal: AnyDeal) -> float:
    return 2 * widest_working(deal.maths, deal.say, SMALL_DIE) + SMALL_DIE + 5


def needs_room_for_two(deal: AnyDeal) -> Message | None:
    return Message("problems.too_long_for_two") if _both_widths(deal) > WHOLE else None


@task(unfit=needs_room_for_two, widest=_both_widths)
def compare(deal: AnyDeal) -> Problem | None:
    """Two workings whose numbers are close."""
    maths, left, right = deal.maths, deal.one_of(in_every_order), deal.one_of(in_every_order)
    apart = abs(maths.numbers.index(left.number) - maths.numbers.index(right.number))
    has_other_dice = sorted(left.dice) != sorted(right.dice) or (is_only_read(maths) and left.dice != right.dice)
    if not has_other_dice or apart > max(NEAR, len(maths.numbers) // 6):
        return None
    sign = "=" if not apart else "<" if left.number < right.number else ">"
    facts: Facts = {"left": on_one_line(left), "right": on_one_line(right), "sign": sign}
    facts |= {"numbers": [left.number, right.number], "is_only_read": is_only_read(maths)}

    def draw() -> list[Block]:
        one, other = (worked(each, maths, deal.say, SMALL_DIE) for each in (left, right))
        return [deal.figure(side_by_side([one, box(sign, SMALL_DIE), other], gap=2.5), facts, sign)]

    identity = frozenset(identity_of(deal, each) for each in (left, right))
    return Problem(deal, identity, facts, draw, sign, uses=used_by(deal, left, right), place=sign)


@remembered
def different_ways(maths: Maths, number: Number) -> list[Working]:
    """The ways to make a number, less those that are another turned round."""
    return list({maths.in_order(each.dice): each for each in reversed(maths.ways_to_make(number))}.values())[::-1]


def numbers_with_a_few_ways(deal: AnyDeal) -> list[Number]:
    return [number for number in deal.maths.numbers if 1 < len(different_ways(deal.maths, number)) <= MOST_ANSWERS]


def needs_two_dice(deal: AnyDeal) -> Message | None:
    is_so = len(deal.maths.dice) == 2 and len(deal.maths.formula.recipes) == 1
    return needs_several_dice(deal) or (None if is_so else Message("problems.not_two_dice"))


def _widest_ways(deal: AnyDeal) -> float:
    return 2 * widest_working(deal.maths, deal.say) + APART


@task(pool=numbers_with_a_few_ways, unfit=needs_two_dice, widest=_widest_ways)
def find_the_ways(deal: AnyDeal, number: Number) -> Problem:
    maths, ways = deal.maths, sorted(different_ways(deal.maths, number))
    facts = {"total": number, "ways": [*map(on_one_line, ways)], "parts": ways[0].with_gaps(maths.formula.letters)}

    def draw() -> list[Block]:
        blanks = [worked(each, maths, deal.say, DIE, maths.formula.letters) for each in ways]
        across = len(blanks) if len(blanks) * (blanks[0].width + APART) < HALF else 2
        rows = stack((side_by_side(blanks[n : n + across], APART) for n in range(0, len(blanks), across)), gap=3)
        return [deal.figure(rows, facts, *map(str, ways))]

    return Problem(deal, number, facts, draw, [list(each.dice) for each in ways], uses=used_by(deal, *ways))
