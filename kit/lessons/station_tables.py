"""What a station's check card says: tables in which a partner can find any roll, and what it makes."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product
from math import prod
from typing import NamedTuple

from kit.engine.rules import AnyRules
from kit.maths.dice import Die, Roll
from kit.maths.formulas import ROUNDED, Numeral, Operation, Term, within, written
from kit.maths.making import Maths, Working
from kit.maths.worth import worth_in
from kit.page.blocks import Say
from kit.tasks.needs import is_only_read

MOST_CELLS = 800  # No page holds more.
FEWEST_DIGITS_IN_RUNS = 3


class Faces(NamedTuple):
    """Dice that head a row or a column."""

    roll: Roll
    die: Die


Heading = Faces | str


class Lookup(NamedTuple):
    """One table. A cell is empty where its dice make no number."""

    columns: Sequence[Heading]  # The first stands over the rows' headings.
    rows: Sequence[tuple[Heading, Sequence[str]]]
    example: Working | None = None
    example_at: tuple[int, int] | None = None  # Its row and cell.


class Lookups(NamedTuple):
    how: str  # They are read, in words.
    tables: Sequence[Lookup]


def lookups(rules: AnyRules, say: Say) -> Lookups | None:
    """The tables for these rules, unless there are far too many rolls."""
    maths = rules.maths
    if rules.keeps_a_total:
        return _die_by_die(maths, len(rules.start().dice), say)
    if len(maths.dice) == 1:
        return Lookups(say("station.find_the_die"), [_one_die(maths, say)])
    match maths.formula.recipes:
        case [Operation(Numeral() as digits, sign, _)] if sign == ROUNDED and len(maths.dice) >= FEWEST_DIGITS_IN_RUNS:
            return Lookups(say("station.find_the_run"), [_runs(maths, digits, say)])
    if prod(map(len, maths.dice)) * len(maths.formula.recipes) > MOST_CELLS:
        return None
    grids = [grid for recipe in maths.formula.recipes if (grid := _grid(maths, recipe))]
    return Lookups(say("station.find_the_dice", dice=len(maths.dice), grids=len(grids)), grids)


def telling_roll(maths: Maths, dice: int) -> Roll:
    """Middling faces, which differ as far as they can."""
    return tuple(maths.die[(2 + 3 * n + n // 2) % len(maths.die)] for n in range(dice))


def _made(maths: Maths, dice: Roll, recipe: Term) -> Working | None:
    return next((each for each in maths.as_they_lie(dice) if each.recipe == recipe), None)


def _number(maths: Maths, working: Working | None) -> str:
    return maths.written(working.number) if working else ""


def _one_die(maths: Maths, say: Say) -> Lookup:
    """Each face, with its whole sentence."""

    def sentence(working: Working | None) -> str:
        number = _number(maths, working)
        return f"{working} = {number}" if working and not is_only_read(maths) and str(working) != number else number

    recipes = maths.formula.recipes
    rows = [
        (Faces((face,), maths.die), [sentence(_made(maths, (face,), each)) for each in recipes]) for face in maths.die
    ]
    return Lookup([say("station.die"), *[say("station.makes")] * len(recipes)], rows)


def _grid(maths: Maths, recipe: Term) -> Lookup | None:
    """The dice as they are read from the left: the last along the top, and the others down the side."""
    letters = maths.formula.letters
    digits = "".join(each.digits for each in within(recipe) if isinstance(each, Numeral))
    as_read = sorted(letters, key=digits.index)
    *side, top = (maths.dice[letters.index(each)] for each in as_read)
    starts = [*product(*side)]
    made = {
        (row, cell): _made(maths, tuple((*start, last)[as_read.index(each)] for each in letters), recipe)
        for (row, start), (cell, last) in product(enumerate(starts), enumerate(top))
    }
    if not (found := {at: working for at, working in made.items() if working}):
        return None
    at = min(found, key=lambda each: _unlike(found[each].dice, maths.example.dice))
    rows = [
        (Faces(start, side[0]), [_number(maths, made[row, cell]) for cell in range(len(top))])
        for row, start in enumerate(starts)
    ]
    return Lookup(["", *(Faces((face,), top) for face in top)], rows, found[at], at)


def _unlike(dice: Roll, example: Roll) -> tuple[int, int]:
    """Equal dice would not show which goes down the side."""
    return len(dice) - len(set(dice)), sum(abs(one - other) for one, other in zip(dice, example, strict=True))


def _runs(maths: Maths, digits: Numeral, say: Say) -> Lookup:
    """All the numbers that round to the same one share a row."""
    (recipe,), letters = maths.formula.recipes, maths.formula.letters
    rolls = sorted((written([digits], dict(zip(letters, each, strict=True))), each) for each in product(*maths.dice))

    def rows() -> Iterator[tuple[Heading, list[str]]]:
        for number, run in groupby(rolls, key=lambda each: _number(maths, _made(maths, each[1], recipe))):
            read = [text for text, _ in run]
            yield "–".join(dict.fromkeys([read[0], read[-1]])), [number]

    return Lookup([say("station.dice"), say("station.rounded")], [*rows()], maths.example)


def _die_by_die(maths: Maths, dice: int, say: Say) -> Lookups:
    """What one more die brings a sum to, so that any group of the dice can be added."""
    worth = worth_in(maths)
    so_far = {0}
    for _ in range(dice - 1):
        so_far |= {pips + face for pips in so_far for face in maths.die}
    rows = [(worth.written(pips), [worth.written(pips + face) for face in maths.die]) for pips in sorted(so_far)]
    roll = telling_roll(maths, dice)
    sums = [worth.written(sum(roll[:count])) for count in range(dice + 1)]
    how = say("station.add_die_by_die", zero=sums[0], roll=list(roll), sums=sums[1:])
    return Lookups(how, [Lookup([say("station.so_far"), *(Faces((face,), maths.die) for face in maths.die)], rows)])
