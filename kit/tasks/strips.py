"""What the games' problems on a worksheet share. Each is one low strip: some dice, and a piece of the board."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial

from kit.maths.dice import Die
from kit.maths.formulas import ROUNDED, Operation, within
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number
from kit.maths.working_out import work_out
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import elements
from kit.pictures.dice import as_a_digit, die_picture
from kit.pictures.equations import blank_die, equation, formula_terms, in_lines, number_box
from kit.remembering import remembered, remembered_widely
from kit.tasks.workings import in_every_order
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import WHOLE, AnyDeal, task

DIE = 10.0
APART = 6.0  # Between the parts of a strip.
BETWEEN_FORMULAS, BETWEEN_TERMS, BETWEEN_DICE = 8.0, 1.2, 1.4
TRIES = 60  # For a working that is not trivial.
FEW_WORKINGS = 40  # Two ordinary dice have fewer.

Step = tuple[Number, str, Number, Number]  # Such as 7, "x", 3, 21.

in_a_strip = partial(task, width=WHOLE)


def strip(*items: Figure | Text) -> list[Block]:
    return [Strip(items, APART, "centre")]


@remembered_widely
def _steps(working: Working) -> Sequence[Step]:
    def value(term: Operation) -> Step:
        left, right, result = (working.value_of(each) or 0 for each in (term.left, term.right, term))
        return left, term.sign, right, result

    return [value(term) for term in within(working.recipe) if isinstance(term, Operation)]


def fact(*numbers: Number) -> Hashable:
    """A number fact as a worksheet knows it, whichever way round it is asked."""
    return "fact", tuple(sorted(numbers))


def facts_in(*workings: Working) -> set[Hashable]:
    steps = (step for working in workings for step in _steps(working))
    return {fact(left, right, result) for left, sign, right, result in steps if sign != "/"}


@remembered_widely
def is_trivial(maths: Maths, working: Working) -> bool:
    """As 4 + 0, 1 × 7 and 3 − 3 are; and 2/3, which is read and not worked out; and 5 − 2, in a game below zero."""

    def does_nothing(left: Number, sign: str, right: Number, result: Number) -> bool:
        if sign in ("+", "-"):
            return not result
        return result in (left, right) if sign in ("x", "of") else sign in ("÷", "/") and 1 in (right, result)

    steps = _steps(working)
    is_as_written = bool(steps) and str(working) == maths.written(working.number)
    misses_the_point = maths.numbers[0] < 0 <= working.number
    return not all(working.dice) or is_as_written or misses_the_point or any(does_nothing(*each) for each in steps)


def _for_the_level(deal: AnyDeal) -> Sequence[Working]:
    """Even of a few workings, the first level leaves out the third with the highest dice."""
    every = in_every_order(deal)
    if deal.level != SUPPORT or len(every) > FEW_WORKINGS or len(deal.maths.dice) == 1:
        return every
    return sorted(every, key=lambda each: sum(each.dice))[: len(every) - len(every) // 3]


def any_working(deal: AnyDeal, of_any_size: bool = False) -> Working:
    """One whose size suits the level. It is trivial only if nearly all are."""
    pool = deal.maths.some_workings if of_any_size else deal.all_of(_for_the_level)
    for _ in range(TRIES):
        if not is_trivial(deal.maths, working := deal.rng.choice(pool)):
            break
    return working


@remembered
def some_ways(maths: Maths) -> Mapping[Number, Sequence[Working]]:
    """Ways to make each number. Where dice fall in thousands of ways it has a sample, and may lack a rare number."""
    found: dict[Number, list[Working]] = {}
    for each in maths.some_workings:
        found.setdefault(each.number, []).append(each)
    return found


def die_to_hide(deal: AnyDeal, working: Working) -> str | None:
    """A letter for which just one face, or digit, would do. If it can, it is one that the number does not show."""
    letters, written = deal.maths.formula.letters, deal.maths.written(working.number)
    ranked = sorted(deal.shuffled(letters), key=lambda letter: str(working.faces[letter]) in written)
    return next((letter for letter in ranked if _has_one_answer(deal.maths, working, letter)), None)


@remembered_widely
def _has_one_answer(maths: Maths, working: Working, letter: str) -> bool:
    tried = [*{*range(10), *maths.dice[maths.formula.letters.index(letter)]}]
    faces = {each: [face] * len(tried) for each, face in working.faces.items()} | {letter: tried}
    wanted, made = working.number, work_out(working.recipe, faces)
    return sum(bool(bottom) and top * wanted.denominator == wanted.numerator * bottom for top, bottom in made) == 1


def has_a_die_twice(working: Working, letters: str) -> bool:
    """Whether one of these dice has several places in the formula, as in a + a."""
    return working.with_gaps(letters).count("?") > len(letters)


def _die(face: int, maths: Maths, die: Die) -> Picture:
    return (as_a_digit if maths.formula.dice_as_digits else die_picture)(face, DIE, die)


@remembered_widely
def _drawn(working: Working, maths: Maths, say: Say, hidden: str) -> Picture:
    """The formula with its dice in it. The long words for rounding go under the dice."""
    recipe, faces = working.recipe, working.faces

    def die(letter: str) -> Picture:
        place = maths.formula.letters.index(letter)
        return blank_die(faces[letter], DIE) if letter in hidden else _die(faces[letter], maths, maths.dice[place])

    terms = formula_terms(recipe, say, die)
    if not isinstance(recipe, Operation) or recipe.sign != ROUNDED:
        return in_lines(terms, BETWEEN_TERMS)
    *number, words, unit = terms
    return stack([side_by_side(number), side_by_side([words, unit], gap=1)], gap=1)


@remembered_widely
def sentence(working: Working, maths: Maths, say: Say, hidden: str = "") -> Figure:
    """die + die = box. The die of a `hidden` letter is blank."""
    picture = equation(_drawn(working, maths, say, hidden), "=", number_box(working.number, maths))
    alt = say("practice.sum_alt", pair=working.dice, parts=working.with_gaps(hidden), adds=False)
    return elements.to_answer(say, picture, alt, *map(working.faces.__getitem__, hidden), maths.written(working.number))


def blanks(deal: AnyDeal, *workings: Working) -> Figure:
    """Formulas whose dice are all blank: one under another, or side by side if they are tall."""
    letters = deal.maths.formula.letters
    each = [_drawn(working, deal.maths, deal.say, letters) for working in workings]
    picture = stack(each, gap=BETWEEN_DICE) if each[0].height <= DIE else side_by_side(each, BETWEEN_FORMULAS)
    alt = deal.say("tasks/strips.blanks_alt", parts=[working.with_gaps(letters) for working in workings])
    return elements.to_answer(deal.say, picture, alt, *map(str, workings))


def rolled(deal: AnyDeal, roll: Sequence[int]) -> Figure:
    """Loose dice. Four stand in two rows."""
    across = 2 if len(roll) == 4 else len(roll)
    dice = [_die(face, deal.maths, deal.maths.die) for face in roll]
    rows = (side_by_side(dice[n : n + across], BETWEEN_DICE) for n in range(0, len(roll), across))
    return Figure(stack(rows, gap=BETWEEN_DICE), deal.say("common.dice", roll=list(roll)))
