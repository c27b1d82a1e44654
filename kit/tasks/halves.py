"""A roll that is shared into two halves, each of which makes a number. These work backwards, under any formula."""

from kit.maths.making import Split, Working
from kit.page.blocks import Blank, Block, Figure, Text
from kit.pictures import elements
from kit.pictures.dice import dice_figure
from kit.pictures.equations import equation, ring, room_for_numbers, worked
from kit.tasks.making import needs_several_dice, the_formula
from kit.tasks.needs import needs_sure_dice
from kit.tasks.workings import in_every_order, on_one_line, widest_working
from kit.teaching.practice import AnyDeal, Problem, task

DIE = 10.0
EQUALS = 6.0  # The room that the sign takes.


def how_dice_are_used(deal: AnyDeal) -> list[Text | Figure]:
    """For a problem that shows only a roll. Dice that are just added or counted need no reminder."""
    return [] if deal.maths.is_written("a + b") or deal.maths.is_written("a") else the_formula(deal)


def _two_workings(deal: AnyDeal) -> Split | None:
    """With different numbers, the lower first."""
    low, high = sorted((deal.one_of(in_every_order) for _ in range(2)), key=lambda each: each.number)
    return (low, high) if low.number != high.number else None


def _in_full(deal: AnyDeal, working: Working) -> str:
    return f"{on_one_line(working)} = {deal.maths.written(working.number)}"


def _widest_sentence(deal: AnyDeal) -> float:
    return widest_working(deal.maths, deal.say, DIE) + room_for_numbers(deal.maths, 1.5 * DIE).width + 4 + EQUALS


@task(unfit=needs_several_dice, widest=_widest_sentence)
def make_both(deal: AnyDeal) -> Problem | None:
    """Put a roll's dice into two blank workings, whose numbers are given. The dice do not lie in those halves."""
    if not (split := _two_workings(deal)):
        return None
    maths, say, numbers = deal.maths, deal.say, [each.number for each in split]
    letters, roll = maths.formula.letters, deal.shuffled(split[0].dice + split[1].dice)
    if any(each.number in numbers for each in maths.workings(roll[: len(letters)])):
        return None

    def to_fill(working: Working) -> Figure:
        picture = equation(worked(working, maths, say, DIE, letters), "=", ring(maths.written(working.number), DIE))
        return deal.figure(picture, {"parts": working.with_gaps(letters), "total": working.number}, *working.dice)

    def draw() -> list[Block]:
        return [dice_figure(roll, say, DIE, maths.die), *map(to_fill, split)]

    facts, hand = {"workings": [_in_full(deal, each) for each in split]}, tuple(sorted(roll))
    return Problem(deal, (hand, *numbers), facts, draw, [list(each.dice) for each in split], uses={hand})


@task(unfit=needs_sure_dice, reminders=[how_dice_are_used])
def unseen_die(deal: AnyDeal) -> Problem | None:
    """Both numbers are given, and all the dice but one. Just one face would do."""
    if not (split := _two_workings(deal)):
        return None
    maths, say, numbers = deal.maths, deal.say, [each.number for each in split]
    hidden, *seen = deal.shuffled(split[0].dice + split[1].dice)

    def would_do(face: int) -> bool:
        return any([one.number, other.number] == numbers for one, other in maths.splits((*seen, face)))

    if any(would_do(face) for face in maths.die if face != hidden):
        return None
    facts = {"hidden": hidden, "numbers": numbers, "workings": [_in_full(deal, each) for each in split]}

    def draw() -> list[Block]:
        with_it = next(each for each in split if hidden in each.dice)
        return [
            elements.with_one_hidden(seen, hidden, DIE, say, maths.die),
            Text(deal.words("numbers_made", numbers=numbers), align="centre"),
            Blank(answer=deal.words("how", working=_in_full(deal, with_it))),
        ]

    return Problem(deal, (tuple(sorted(seen)), *numbers), facts, draw, hidden, uses={("hidden", hidden)})
