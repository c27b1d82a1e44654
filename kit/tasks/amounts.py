"""Questions about how much a number is: read it from a picture or a number line, draw it, or put several in order."""

from math import ceil

from kit.maths.making import Maths, Working
from kit.maths.numbers import Number, common_step
from kit.messages import Message
from kit.page.answers import revealed
from kit.page.blocks import Block, Figure, Say, Strip
from kit.page.shapes import Pen, Picture, Place, digits_width, stack
from kit.pictures import amounts, elements
from kit.pictures.equations import cards, equation, number_box, room_for_numbers, worked
from kit.pictures.scales import scale
from kit.tasks.workings import DIE, every_working, identity_of, on_one_line, used_by, widest_working
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import HALF, AnyDeal, Problem, task

MOST_COUNTERS, MOST_PARTS, MOST_WHOLES = 20, 12, 3
CELL_TO_DRAW_IN = 7.0
LINE = HALF - 8
STEPS = 10  # On a number line, unless a fraction's parts are better.
TO_ORDER = 3


def parts_in_a_whole(maths: Maths, number: Number) -> int:
    """How many parts a picture of this number has in each whole. It is 1 where counters show it."""
    form, places, denominator = maths.notation
    if form == "fraction":
        return denominator or number.denominator
    return 100 if form == "percent" else int(10**places)


def can_be_drawn(maths: Maths, number: Number) -> bool:
    parts = parts_in_a_whole(maths, number)
    if parts == 1:
        return maths.notation.form != "fraction" and 0 < number <= MOST_COUNTERS
    is_in_whole_parts = (number * parts).denominator == 1
    return is_in_whole_parts and 0 < number <= (1 if parts == 100 else MOST_WHOLES if parts <= MOST_PARTS else 0)


def numbers_to_draw(deal: AnyDeal) -> list[Number]:
    return [number for number in deal.maths.numbers if can_be_drawn(deal.maths, number)]


def needs_amounts(deal: AnyDeal) -> Message | None:
    """Most of the numbers can be drawn, or at least a few that are not whole."""
    drawn, numbers = numbers_to_draw(deal), deal.maths.numbers
    is_so = len(drawn) >= 0.75 * len(numbers) or sum(each.denominator > 1 for each in drawn) >= MOST_PARTS
    return None if is_so else Message("problems.no_picture")


def _drawn(maths: Maths, number: Number, pen: Pen | None, has_room_for_any: bool = False) -> Picture:
    """The number in counters or shaded parts. With no pen, just the empty frames or bars."""
    parts = parts_in_a_whole(maths, number)
    pens = (pen,) * int(number * parts) if pen else ()
    most = max(each for each in maths.numbers if can_be_drawn(maths, each)) if has_room_for_any else number
    if parts == 1:
        return stack(amounts.ten_frames(pens, int(most), cell=CELL_TO_DRAW_IN if has_room_for_any else amounts.CELL))
    return amounts.wholes(pens, parts, ceil(most))


def about_the_picture(maths: Maths, number: Number) -> dict[str, object]:
    parts = parts_in_a_whole(maths, number)
    return {"total": number, "parts": parts, "shaded": int(number * parts), "form": maths.notation.form}


def amount_figure(maths: Maths, number: Number, say: Say) -> Figure:
    alt = say("tasks/amounts.how_much_alt", **about_the_picture(maths, number))
    return Figure(_drawn(maths, number, amounts.FIRST), alt, "centre")


def figure_to_fill(maths: Maths, number: Number, say: Say) -> Figure:
    """Empty frames or bars, in which an answered sheet draws the number."""
    empty, filled = (_drawn(maths, number, pen, has_room_for_any=True) for pen in (None, amounts.PUPILS))
    picture = Picture(empty.width, empty.height, [Place(0, 0, empty), Place(0, 0, revealed(filled))])
    alt = say("tasks/amounts.show_it_alt", **about_the_picture(maths, number))
    return Figure(picture, alt, "centre", answer_alt=elements.answer_alt(say, maths.written(number)))


@task(pool=numbers_to_draw, unfit=needs_amounts, shown_done=True)
def how_much(deal: AnyDeal, number: Number) -> Problem:
    maths, facts = deal.maths, about_the_picture(deal.maths, number)

    def draw() -> list[Block]:
        shown = amount_figure(maths, number, deal.say)
        answer = number_box(number, maths, 15, 15)
        return [Strip([shown, elements.to_answer(deal.say, answer, deal.say("practice.box"), maths.written(number))])]

    return Problem(deal, number, facts, draw, number, uses={("amount", number)})


def workings_to_draw(deal: AnyDeal) -> list[Working]:
    return [each for each in every_working(deal) if can_be_drawn(deal.maths, each.number)]


@task(pool=workings_to_draw, unfit=needs_amounts, widest=lambda deal: widest_working(deal.maths, deal.say))
def show_it(deal: AnyDeal, working: Working) -> Problem:
    maths, number = deal.maths, working.number
    facts = about_the_picture(maths, number) | {"working": on_one_line(working)}

    def draw() -> list[Block]:
        to_fill = figure_to_fill(maths, number, deal.say)
        dice = Figure(worked(working, maths, deal.say, DIE), deal.words("dice_alt", **facts))
        has_room = widest_working(maths, deal.say) + to_fill.picture.width + 4 < LINE - 4
        both = [dice, to_fill]
        return [Strip(both, gap=4)] if has_room else [*both]

    uses = used_by(deal, working) | {("amount", number)}
    return Problem(deal, identity_of(deal, working), facts, draw, number, uses=uses)


def _stretch_round(maths: Maths, number: Number) -> list[Number]:
    """The marks of a short number line with this number on one, and a round number at each end."""
    step = common_step(maths.numbers)
    steps = step.denominator if maths.notation.form == "fraction" and 2 < step.denominator <= MOST_PARTS else STEPS
    first = number // (step * steps) * step * steps if number >= 0 else -step * (steps // 2)
    return [first + step * n for n in range(steps + 1)]


def numbers_between_marks(deal: AnyDeal) -> list[Number]:
    """Those that have no label on their line."""
    maths = deal.maths
    is_readable = maths.notation.form != "fraction" or common_step(maths.numbers).denominator <= MOST_PARTS
    return [each for each in maths.numbers if is_readable and each in _stretch_round(maths, each)[2:-1]]


@task(pool=numbers_between_marks)
def on_the_line(deal: AnyDeal, number: Number) -> Problem:
    """The ends have labels. At the first level, so has the first step."""
    maths, marks = deal.maths, _stretch_round(deal.maths, number)
    has_room = 1.2 * digits_width(maths.written(marks[1])) < LINE / len(marks)
    labelled = (0, len(marks) - 1, *([1] if has_room and deal.level == SUPPORT else []))
    labels = tuple(maths.written(mark) if place in labelled else "" for place, mark in enumerate(marks))
    facts = {"total": number, "low": labels[0], "high": labels[-1], "steps": len(marks) - 1}
    facts |= {"along": marks.index(number), "step": maths.written(marks[1] - marks[0])}

    def draw() -> list[Block]:
        line = deal.figure(scale(labels, LINE, marks.index(number)), facts)
        answer = number_box(number, maths)
        return [line, elements.to_answer(deal.say, answer, deal.say("practice.box"), maths.written(number))]

    return Problem(deal, number, facts, draw, number, uses={("amount", number)})


def _widest_row(deal: AnyDeal) -> float:
    return TO_ORDER * (max(room_for_numbers(deal.maths, 16).width + 4, 13) + 6)


@task(widest=_widest_row)
def in_order(deal: AnyDeal) -> Problem | None:
    maths = deal.maths
    start = deal.rng.randrange(len(maths.numbers))
    near = maths.numbers[start : start + max(2 * TO_ORDER, len(maths.numbers) // 4)]
    if len(near) < TO_ORDER or (shown := deal.rng.sample(near, TO_ORDER)) == sorted(shown):
        return None
    facts = {"numbers": shown, "in_order": sorted(shown)}

    def draw() -> list[Block]:
        boxes = [part for number in sorted(shown) for part in ("<", number_box(number, maths))][1:]
        answers = map(maths.written, sorted(shown))
        return [cards([*map(maths.written, shown)], gap=3), deal.figure(equation(*boxes), facts, *answers)]

    return Problem(deal, frozenset(shown), facts, draw, sorted(shown), uses={("amount", each) for each in shown})
