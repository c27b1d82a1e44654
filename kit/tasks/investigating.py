"""What there is to find out with the dice of any formula: the rolls that make one number, and what one die changes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kit.engine.steps import Facts
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number
from kit.page.blocks import Block, Figure, Strip, Text, Together
from kit.page.shapes import Picture, Place
from kit.pictures import elements
from kit.pictures.equations import card, equation, number_box, to_work_out, worked
from kit.tasks.making import APART, EQUALS, different_ways, needs_dice_to_find
from kit.tasks.workings import every_working, identity_of, in_every_order, on_one_line, used_by, widest_working
from kit.teaching.levels import CORE, SUPPORT
from kit.teaching.practice import AnyDeal, Problem, task

DIE, AIR = 9.0, 0.6
USUAL_WAYS, MOST_WAYS = 6, 12  # To find for one number. There are more than usual only where no number has so few.
FEWEST_NUMBERS = 3  # To investigate: one to show done, and two to do.
PLENTY_OF_NUMBERS = 8  # The levels then have different ones.
IN_A_KEY = 4  # Of the many rolls that may be right.
IN_A_PATTERN = 3
FOR_ITS_NUMBER = 9.0  # A problem with no question of its own has its number beside its lines.


def numbers_to_investigate(deal: AnyDeal) -> list[Number]:
    """Those with a few ways. The first level has those with the fewest, and the last those with the most."""
    ways = {number: len(different_ways(deal.maths, number)) for number in deal.maths.numbers}
    every = sorted((number for number in ways if 1 < ways[number] <= MOST_WAYS), key=ways.__getitem__)
    usual = [number for number in every if ways[number] <= USUAL_WAYS]
    numbers = usual if len(usual) >= FEWEST_NUMBERS else every
    if len(numbers) < PLENTY_OF_NUMBERS or deal.level == CORE:
        return numbers if len(numbers) >= FEWEST_NUMBERS else []
    return numbers[: -len(numbers) // 3] if deal.level == SUPPORT else numbers[len(numbers) // 3 :]


def _widest_working(deal: AnyDeal) -> float:
    return widest_working(deal.maths, deal.say, DIE)


def _with_air(picture: Picture) -> Picture:
    """So that dice do not touch, where a row of workings goes on to another line."""
    return Picture(picture.width, picture.height + 2 * AIR, [Place(0, AIR, picture)])


def _what_counts(deal: AnyDeal) -> list[Text | Figure]:
    return [Text(deal.words("what_counts"))]


def _to_find(deal: AnyDeal, working: Working) -> Figure:
    """The working, with all its dice blank."""
    letters = deal.maths.formula.letters
    alt = deal.words("blank_alt", parts=working.with_gaps(letters))
    return elements.to_answer(
        deal.say, _with_air(worked(working, deal.maths, deal.say, DIE, letters)), alt, str(working)
    )


@task(pool=numbers_to_investigate, unfit=needs_dice_to_find, widest=_widest_working, reminders=[_what_counts])
def all_the_rolls(deal: AnyDeal, number: Number) -> Problem:
    ways = sorted(different_ways(deal.maths, number), key=lambda each: each.dice)
    facts = {"total": number, "ways": [*map(on_one_line, ways)]}

    def draw() -> list[Block]:
        return [Strip([_to_find(deal, each) for each in ways], gap=APART)]

    return Problem(deal, number, facts, draw, [list(each.dice) for each in ways], uses={("investigated", number)})


def _others(maths: Maths, working: Working) -> list[Working]:
    """The different ways to make its number with other dice, all in one recipe."""
    every = [each for each in maths.ways_to_make(working.number) if sorted(each.dice) != sorted(working.dice)]
    by_roll = {maths.in_order(each.dice): each for each in reversed(every) if each.recipe == every[0].recipe}
    return sorted(by_roll.values(), key=lambda each: each.dice)


def workings_with_another_way(deal: AnyDeal) -> list[Working]:
    return [each for each in every_working(deal) if len(different_ways(deal.maths, each.number)) > 1]


@task(pool=workings_with_another_way, unfit=needs_dice_to_find, widest=lambda deal: _widest_working(deal) + EQUALS)
def another_roll(deal: AnyDeal, working: Working) -> Problem:
    maths, others = deal.maths, _others(deal.maths, working)
    facts: Facts = {"working": on_one_line(working), "total": working.number, "has_more": len(others) > IN_A_KEY}
    facts |= {"ways": [*map(on_one_line, others[:IN_A_KEY])]}

    def draw() -> list[Block]:
        given = deal.figure(equation(worked(working, maths, deal.say, DIE), "="), facts)
        return [Strip([given, _to_find(deal, others[0])], gap=1.2)]

    value = [list(each.dice) for each in others]
    return Problem(deal, identity_of(deal, working), facts, draw, value, uses=used_by(deal, working) | {working.number})


def _runs(deal: AnyDeal, length: int) -> list[Sequence[Working]]:
    """Workings that are alike but for the last die, which goes up from face to face."""
    maths, faces = deal.maths, deal.maths.dice[-1]

    def run_from(first: Working) -> list[Working]:
        rolls = ((*first.dice[:-1], face) for face in faces[faces.index(first.dice[-1]) :][:length])
        return [each for roll in rolls for each in maths.as_they_lie(roll) if each.recipe == first.recipe]

    return [run for run in map(run_from, in_every_order(deal)) if len(run) == length]


def patterns(deal: AnyDeal) -> list[Sequence[Working]]:
    return _runs(deal, IN_A_PATTERN)


def neighbours(deal: AnyDeal) -> list[Sequence[Working]]:
    return _runs(deal, 2)


def _widest_line(deal: AnyDeal) -> float:
    return FOR_ITS_NUMBER + _widest_working(deal) + EQUALS + number_box(None, deal.maths).width


def _in_a_run(deal: AnyDeal, run: Sequence[Working], given: int) -> Problem:
    """The first so many lines have their numbers."""
    maths, say, numbers = deal.maths, deal.say, [each.number for each in run]
    step, *other_steps = {after - before for before, after in pairwise(numbers)}
    facts: Facts = {"numbers": [*map(maths.written, numbers)], "is_even": not other_steps}
    facts |= {"step": maths.written(max(step, -step)), "rises": step > 0, "falls": step < 0}

    def line(working: Working, is_given: bool) -> Figure:
        number = maths.written(working.number)
        alt = deal.words("line_alt", working=str(working), total=number if is_given else "?")
        if is_given:
            return Figure(_done(deal, working), alt)
        return elements.to_answer(say, to_work_out(working, maths, say, DIE), alt, number)

    def draw() -> list[Block]:
        lines = [line(each, n < given) for n, each in enumerate(run)]
        if given or maths.formula.denominators:  # Stacked fractions are too tall for a column.
            return [Strip(lines, gap=APART)]
        return [Together([replace(each, align="centre") for each in lines], gap=1.5)]

    return Problem(deal, identity_of(deal, run[-1]), facts, draw, numbers[given:], uses=used_by(deal, *run))


def _done(deal: AnyDeal, working: Working) -> Picture:
    return equation(worked(working, deal.maths, deal.say, DIE), "=", card(deal.maths.written(working.number)))


@task(pool=patterns, widest=_widest_line)
def one_die_changes(deal: AnyDeal, run: Sequence[Working]) -> Problem:
    return _in_a_run(deal, run, given=0)


@task(pool=neighbours, widest=_widest_line)
def next_roll(deal: AnyDeal, run: Sequence[Working]) -> Problem:
    return _in_a_run(deal, run, given=1)
