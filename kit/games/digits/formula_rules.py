"""The picture rules that a teacher's formula needs: how its dice make a number, and what to do if they make none."""

from collections.abc import Sequence

from kit.games.digits import workings
from kit.games.digits.rules import Rules
from kit.maths.dice import ONE_TO_TEN, Roll
from kit.maths.formulas import Numeral, Stacked, letters_in, parts_of, written
from kit.maths.making import Maths, Working
from kit.page.blocks import Figure, Say, Text
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, grids
from kit.pictures.dice import SMALL_DIE, USUAL_DIE, dice_figure, die_picture
from kit.pictures.equations import equation, worked
from kit.teaching.equipment import RULE_PICTURE

WIDEST_WORKING = 92.0  # With its number, it fits a page of large print.
ORDERS_SHOWN = 2
MOST_TO_SAY = 7  # Numbers and signs.


def shown_workings(rules: Rules) -> list[Working]:
    """One for each side of an "or". With no choice of those, two orders of the dice, if they differ."""
    maths, sample = rules.maths, workings.on_the_board(rules, workings.sample_roll(rules))
    if len(maths.formula.recipes) == 1:
        return list({each.number: each for each in reversed(sample)}.values())[::-1][:ORDERS_SHOWN]

    def one_with(recipe: object) -> Working | None:
        others = (each for roll in rules.rolls for each in workings.on_the_board(rules, roll))
        return next((each for some in (sample, others) for each in some if each.recipe == recipe), None)

    return list(filter(None, map(one_with, maths.formula.recipes)))


def in_one_picture(rules: Rules, say: Say) -> Figure | None:
    """The workings as large as a step's own picture holds them, if it does."""
    shown, least = shown_workings(rules), workings.smallest_die(rules.maths)
    if len(rules.maths.formula.recipes) > 1:
        return None
    for die, is_tight in ((USUAL_DIE, False), (USUAL_DIE, True), (least, False), (least, True)):
        sentences = [_sentence(each, rules.maths, say, die, is_tight) for each in shown]
        for picture in (stack(sentences, 1), side_by_side(sentences, 3)):
            if picture.width <= RULE_PICTURE.width and picture.height <= RULE_PICTURE.height:
                return Figure(picture, _alt(shown, say))
    return None


def in_a_row(rules: Rules, say: Say, die: float = SMALL_DIE) -> list[Text | Figure]:
    """The workings, with "or" between them."""
    size, items = max(die, workings.smallest_die(rules.maths)), list[Text | Figure]()
    for working in shown_workings(rules):
        items += [Text(say("practice.or")), Figure(_sentence(working, rules.maths, say, size), _alt([working], say))]
    return items[1:]


def the_roll(rules: Rules, say: Say) -> Figure:
    roll = _dice(workings.sample_roll(rules), rules.maths, say, RULE_PICTURE.width)
    return zero_is_ten(say) if rules.maths.die == ONE_TO_TEN else roll


def zero_is_ten(say: Say) -> Figure:
    zero, ten = (die_picture(face, USUAL_DIE + 2, ONE_TO_TEN) for face in (0, 10))
    return Figure(side_by_side([zero, art.arrow(), ten]), say("pictures.zero_is_ten"))


def making_nothing(rules: Rules, roll: Roll, say: Say) -> Figure:
    dice = _dice(roll, rules.maths, say, RULE_PICTURE.width - 7)
    return Figure(side_by_side([dice.picture, art.blocked()], 1), say("pictures.nothing_alt", roll=list(roll)))


def to_say(maths: Maths) -> str:
    """A short formula with gaps for its dice, such as "__ × __ = ___", or else nothing."""
    recipe, *others = maths.formula.recipes
    parts = parts_of(recipe)
    if others or not 1 < len(parts) <= MOST_TO_SAY or any(isinstance(each, Stacked) for each in parts):
        return ""
    gaps = ["__" if isinstance(each, Numeral) and letters_in(each) else each for each in parts]
    return f"{written(gaps, {})} = ___"


def _dice(roll: Roll, maths: Maths, say: Say, widest: float) -> Figure:
    """As large as fit this width."""
    size = min(USUAL_DIE + 2, widest / (1.14 * len(roll)))
    return dice_figure(roll, say, size, maths.die)


def _sentence(working: Working, maths: Maths, say: Say, die: float, is_tight: bool = True) -> Picture:
    left = worked(working, maths, say, die, is_tight=is_tight)
    if left.width > WIDEST_WORKING:
        left = workings.in_numerals(str(working), say, WIDEST_WORKING)
    return equation(left, art.sign("=") if is_tight else "=", grids.tag(maths.written(working.number)), gap=0.8)


def _alt(shown: Sequence[Working], say: Say) -> str:
    return say("pictures.workings_alt", workings=[{"dice": str(each), "number": each.number} for each in shown])
