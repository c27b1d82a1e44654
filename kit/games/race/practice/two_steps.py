"""A formula such as 2 × (a + b), drawn for pupils who have not met brackets: die + die = box, and then 2 × box."""

from markupsafe import Markup

from kit.maths.formulas import Brackets, Numeral, Operation
from kit.maths.making import Maths, Working
from kit.page.blocks import Figure, Say
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, elements
from kit.pictures.equations import box, equation, number_box, worked
from kit.remembering import remembered_widely
from kit.tasks import strips
from kit.teaching.practice import AnyDeal

SUM_BOX = 10.0
ARROW = 3.0
GAP = 0.7
TWO_DICE = Operation(Numeral("a"), "+", Numeral("b"))


def _table_of(maths: Maths) -> int | None:
    """The times table that this formula plays, if it multiplies the sum of two dice."""
    match maths.formula.recipes:
        case [Operation(Numeral(table), "x", Brackets(inside))] if inside == TWO_DICE and table.isdigit():
            return int(table)
    return None


@remembered_widely
def _drawn(working: Working, table: int, maths: Maths, say: Say, hidden: str) -> Picture:
    total = sum(working.dice)
    dice = worked(Working(total, working.dice, TWO_DICE), maths, say, strips.DIE, hidden)
    add = equation(dice, "=", box(total, SUM_BOX), gap=GAP)
    multiply = equation(str(table), say.signs.put_in("×"), box(total, SUM_BOX), gap=GAP)
    return side_by_side([add, art.arrow(ARROW), multiply], 2 * GAP)


def sentence(deal: AnyDeal, working: Working, hidden: str = "") -> Figure:
    """What the dice make, in two steps if its formula suits. The die of a `hidden` letter is blank."""
    maths, say = deal.maths, deal.say
    if not (table := _table_of(maths)):
        return strips.sentence(working, maths, say, hidden)
    picture = equation(_drawn(working, table, maths, say, hidden), "=", number_box(working.number, maths), gap=GAP)
    dice = ["?" if letter in hidden else face for letter, face in working.faces.items()]
    alt = say("practice.two_steps_alt", dice=dice, table=table)
    missing = map(working.faces.__getitem__, hidden)
    return elements.to_answer(say, picture, alt, *missing, sum(working.dice), maths.written(working.number))


def blanks(deal: AnyDeal, *workings: Working) -> Figure:
    """Formulas whose dice are all blank, in two steps if they suit."""
    maths, say = deal.maths, deal.say
    if not (table := _table_of(maths)):
        return strips.blanks(deal, *workings)
    picture = stack([_drawn(each, table, maths, say, maths.formula.letters) for each in workings])
    alt = say("practice.two_steps_alt", dice=["?", "?"], table=table)
    return elements.to_answer(say, picture, Markup(" ").join([alt] * len(workings)), *map(str, workings))
