"""Number sentences with dice in them: work one out, or find the die that is missing."""

from collections import Counter
from collections.abc import Hashable
from itertools import permutations, product

from kit.engine.steps import Facts
from kit.maths.dice import Roll, ways
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number
from kit.page.blocks import Block, Figure, Say
from kit.page.shapes import stack
from kit.pictures import choices, elements
from kit.pictures.choices import LETTERS
from kit.pictures.dice import die_picture
from kit.pictures.equations import answer_only, equation, ring, to_work_out, worked
from kit.pictures.number_line import number_line
from kit.remembering import remembered
from kit.tasks.needs import needs_a_calculation, needs_sums
from kit.teaching.practice import THIRD, AnyDeal, Problem, task

MODEL = (2, 4)  # The dice of the problem that is shown done.
LONGEST_LINE = 20
PUZZLE_DIE = 11.0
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


def turned_or_not(deal: AnyDeal, working: Working) -> Working:
    """Half the time its dice are turned round, if they then make the same."""
    turned = [each for each in deal.maths.as_they_lie(working.dice[::-1]) if each.number == working.number]
    return turned[0] if deal.rng.random() >= 0.5 and turned else working


def used_by(deal: AnyDeal, *workings: Working) -> set[Hashable]:
    """No dice come twice on a sheet, even turned round, and no answer twice among like problems."""
    return {use for each in workings for use in (tuple(sorted(each.dice)), (deal.kind.family, each.number))}


def sentence_figure(deal: AnyDeal, working: Working, size: float) -> Figure:
    """die + die = box."""
    return _sentence_figure(working, deal.maths, deal.say, size, adds=not needs_sums(deal))


@remembered
def _sentence_figure(working: Working, maths: Maths, say: Say, size: float, adds: bool) -> Figure:
    alt = say("practice.sum_alt", pair=working.dice, parts=str(working), adds=adds)
    return elements.to_answer(say, to_work_out(working, maths, say, size), alt, maths.written(working.number))


def counting_line(deal: AnyDeal) -> list[Block]:
    """A number line, where the answers fit on one. Its hops are those of the problem that is shown done."""
    last = int(deal.maths.numbers[-1])
    if needs_sums(deal) or last > LONGEST_LINE:
        return []
    return [number_line(range(last + 1), deal.say, range(max(MODEL), sum(MODEL)))]


@task(pool=every_roll, unfit=needs_a_calculation, shown_done=MODEL, support=counting_line)
def work_out(deal: AnyDeal, dice: Roll, size: float = 14) -> Problem:
    working = either_way(deal, dice)
    facts = _facts(deal, working) | {"slip": working.number - 1, "larger": max(dice)}

    def draw() -> list[Block]:
        return [sentence_figure(deal, working, size)]

    return Problem(deal, dice, facts, draw, working.number, uses=used_by(deal, working))


def rolls_told_by_their_number(deal: AnyDeal) -> list[Roll]:
    """Rolls in order, of which no other last die would make the same number."""
    workings = [each for dice in product(*deal.maths.dice) if any(dice) for each in deal.maths.as_they_lie(dice)[:1]]
    endings = Counter((each.dice[:-1], each.number) for each in workings)
    return [each.dice for each in workings if endings[each.dice[:-1], each.number] == 1]


@task(pool=rolls_told_by_their_number, unfit=needs_a_calculation, width=THIRD)
def missing_die(deal: AnyDeal, dice: Roll) -> Problem:
    working, missing = deal.maths.as_they_lie(dice)[0], dice[-1]
    facts = _facts(deal, working) | {"shown": dice[0], "missing": missing, "slip": dice[0] + working.number}
    facts["parts"], total = working.with_a_gap(deal.maths.formula.letters[-1]), deal.maths.written(working.number)

    def draw() -> list[Block]:
        left, right = (
            worked(working, deal.maths, deal.say, PUZZLE_DIE, deal.maths.formula.letters[-1]),
            ring(total, PUZZLE_DIE),
        )
        return [deal.figure(equation(left, "=", right), facts, missing)]

    return Problem(deal, dice, facts, draw, missing, uses={tuple(sorted(dice)), ("missing", missing)})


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
        picture = equation(
            worked(left, maths, deal.say, PUZZLE_DIE), "=", worked(right, maths, deal.say, PUZZLE_DIE, "b")
        )
        return [deal.figure(picture, facts, missing)]

    uses = {("same", left.number), ("missing", missing)}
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


def on_one_line(working: Working) -> str:
    """Such as "3 + 4", with spaces that never end a line."""
    return str(working).replace(" ", "\N{NO-BREAK SPACE}")


def _quick_look(deal: AnyDeal, dice: Roll) -> Problem:
    working = either_way(deal, dice)
    return deal.on_a_slide(
        to_work_out(working, deal.maths, deal.say, 22), _facts(deal, working) | {"double": [min(dice)] * 2}
    )


def _facts(deal: AnyDeal, working: Working) -> Facts:
    return {"pair": working.dice, "working": on_one_line(working), "total": deal.maths.written(working.number)}
