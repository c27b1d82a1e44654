"""Workings as Digits' pages draw them, and the roll that its rules show."""

from collections.abc import Sequence
from itertools import islice, permutations, product
from random import Random

from kit.games.digits.rules import Rules
from kit.maths.dice import Roll
from kit.maths.making import TELLING_FACE, Maths, Working
from kit.maths.numbers import Number
from kit.page.blocks import Say
from kit.page.shapes import Ink, Label, Picture, digits_height, digits_width
from kit.pictures.dice import SMALL_DIE
from kit.pictures.equations import in_lines, worked
from kit.remembering import remembered

SAMPLE_AT = 47  # Per cent of the way through all the rolls: 4 and 7 on the usual dice.
ROLLS_TO_TRY = 40
LETTER = 0.88  # Of the width of a digit, in the words of a formula.


@remembered
def sample_roll(rules: Rules) -> Roll:
    """The roll that the rules and the scoresheet show."""
    if not rules.make:
        rolls = list(product(*rules.maths.dice))
        return rolls[len(rolls) * SAMPLE_AT // 100]

    def plainness(roll: Roll) -> tuple[int, bool, float]:
        return len(roll) - len(set(roll)), min(roll) < 2, sum(abs(face - TELLING_FACE) for face in roll)

    def how_much_it_shows(roll: Roll) -> tuple[bool, int, bool, bool]:
        workings = on_the_board(rules, roll)
        is_worked_out = any(str(each) != rules.maths.written(each.number) for each in workings)
        recipes, has_a_choice = {each.recipe for each in workings}, len({each.number for each in workings}) > 1
        return len(set(roll)) == len(roll), len(recipes), has_a_choice, is_worked_out

    playable = filter(rules.offered, sorted(rules.rolls, key=plainness))
    return max(islice(playable, ROLLS_TO_TRY), key=how_much_it_shows)


def on_the_board(rules: Rules, roll: Roll) -> list[Working]:
    """Every way in which a roll makes a number that the board shows."""
    workings = (each for order in dict.fromkeys(permutations(roll)) for each in rules.maths.as_they_lie(order))
    return [each for each in workings if rules.board.showing(each.number)]


def working_for(maths: Maths, roll: Roll, number: Number) -> Working:
    """How a roll makes one of its numbers: as its dice lie, if they can."""
    return next(each for each in (*maths.as_they_lie(roll), *maths.workings(roll)) if each.number == number)


def drawn(working: Working, maths: Maths, say: Say, widest: float, die: float = SMALL_DIE) -> Picture:
    """The dice in their formula if that is no wider than this, and otherwise its numerals."""
    with_dice = worked(working, maths, say, max(die, smallest_die(maths)), is_tight=True)
    return with_dice if with_dice.width <= widest else in_numerals(str(working), say, widest)


def in_numerals(text: str, say: Say, widest: float, points: float = 14, is_an_answer: bool = False) -> Picture:
    """A working with no dice drawn, on as many lines as it needs."""

    def word(part: str) -> Picture:
        shown = part if any(map(str.isdigit, part)) else say.signs.put_in(part)
        width = digits_width(shown, points) * (LETTER if len(shown) > 1 and shown != part else 1)
        height = max(points * 0.4, digits_height(shown, points))
        label = Label(width / 2, height / 2, shown, points, is_an_answer, Ink.ANSWER if is_an_answer else Ink.DARK)
        return Picture(width, height, [label])

    return in_lines([*map(word, text.split(" "))], 1, widest)


def any_plain_way(maths: Maths, number: Number, rng: Random) -> Working:
    """One that shows the formula at work: with no zero, if there is such a way."""
    return rng.choice(_plain_ways(maths, number))


def any_plain_roll(maths: Maths, number: Number, rng: Random) -> Roll:
    """The dice of such a way, in an order that gives nothing away."""
    dice = any_plain_way(maths, number, rng).dice
    return tuple(rng.sample(dice, len(dice)))


@remembered
def _plain_ways(maths: Maths, number: Number) -> Sequence[Working]:
    ways = maths.ways_to_make(number)
    return [each for each in ways if all(each.dice)] or ways


def smallest_die(maths: Maths) -> float:
    """That holds any of the faces."""
    return max(SMALL_DIE, digits_width(str(maths.die[-1])) + 2)
