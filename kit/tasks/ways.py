"""Counting the ways that two dice can make each sum, and an investigation of which comes up most."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, permutations, product

from kit.engine.steps import Facts
from kit.maths.dice import Roll
from kit.maths.making import Maths
from kit.maths.numbers import Number
from kit.page.blocks import Blank, Block, Cell, Columns, Figure, Strip, Table, Text
from kit.page.shapes import Circle, Ink, Label, Pen, Picture, Rect, Shape, Size, side_by_side, solid, stack
from kit.pictures import art, elements
from kit.pictures.dice import die_picture
from kit.pictures.elements import answer_alt
from kit.pictures.equations import BOX, blank_die, box, equation, in_a_frame, ring, sign, words
from kit.pictures.ways import Bars, sums_grid, tally_gate, two_dice
from kit.remembering import remembered
from kit.tasks.needs import needs_ordinary_sums
from kit.tasks.sentences import different_ways
from kit.teaching.levels import STRETCH, SUPPORT
from kit.teaching.practice import WHOLE, AnyDeal, Problem, task

MOST_WAYS_LISTED = 4
WAYS_TO_GUESS = (3, 4)
TALLY_TO_WIN = 5  # One gate of marks.
DONE_ALREADY = {1: 3, 2: 1, 3: 0}  # Rows of the grid and bars of the chart, by level.
RING, NOTE = 13.0, 70.0  # Their widths.
GRID_CELL, BAR_CELL, SLIDE_CELL = Size(10.5, 10.0), Size(8.4, 10.0), Size(12.6, 4.7)
TALLY_ROW, TALLY_BOX = 13.0, 9.0
DONE = Pen(Ink.SOFT, Ink.SHADE, 0.3)
COLOURED = Pen(Ink.ANSWER, Ink.ANSWER_TINT, 0.6)

on_ways = partial(task, unfit=needs_ordinary_sums)


def count_of_ways(deal: AnyDeal, *numbers: Number) -> int:
    """Of the rolls of two dice that make any of these."""
    return sum(len(deal.maths.ways_to_make(number)) for number in numbers)


def sums_of_few_ways(deal: AnyDeal) -> list[Number]:
    return [each for each in deal.maths.numbers if 1 < count_of_ways(deal, each) <= MOST_WAYS_LISTED]


@on_ways(pool=sums_of_few_ways)
def finish_the_ways(deal: AnyDeal, total: int) -> Problem:
    workings = deal.maths.ways_to_make(total)
    firsts, partners = ([each.dice[place] for each in workings] for place in (0, 1))
    facts = {"column": total, "firsts": firsts, "partners": partners, "slip": sorted(partners)}

    def way(first: int, partner: int) -> Picture:
        line = side_by_side([die_picture(first, 6), art.sign("+"), blank_die(partner, 8)], gap=0.2)
        return art.ringed(line, 0.8, solid(Ink.SHADE))

    def draw() -> list[Block]:
        gap = 1 if len(workings) == MOST_WAYS_LISTED else 5
        return [deal.figure(side_by_side(map(way, firsts, partners), gap), facts, *partners)]

    return _about(deal, [total], facts, draw, partners)


def sums_to_count(deal: AnyDeal) -> list[Number]:
    """None is counted by the note under it. The first level does not have the one with most ways."""
    _, _, *numbers = deal.maths.numbers
    most = len(deal.maths.die)
    counts = range(3, most) if deal.level == SUPPORT else range(2, most + 1)
    return [each for each in numbers if count_of_ways(deal, each) in counts]


@on_ways(pool=sums_to_count)
def how_many_ways(deal: AnyDeal, total: int) -> Problem:
    """The first level is shown the first way."""
    pairs = [each.dice for each in deal.maths.ways_to_make(total)]
    shown = pairs[0] if deal.level == SUPPORT else None
    facts = {"column": total, "ways": len(pairs), "pairs": pairs, "shown": shown}
    facts["slip"] = len(different_ways(deal.maths, total))

    def draw() -> list[Block]:
        line = side_by_side([_dice_that_make(total, 9, shown), _ways_box(deal, total)], gap=8)
        return [_over_the_note(deal, line, facts, len(pairs))]

    return _about(deal, [total], facts, draw, len(pairs))


def rival_sums(deal: AnyDeal) -> list[tuple[Number, Number]]:
    """Two with different counts of ways. The larger sum has more as often as the smaller does."""
    numbers = deal.all_of(sums_to_count)
    every = combinations((each for each in numbers if _twin_of(deal, each) in numbers), 2)
    return [(a, b) for a, b in every if count_of_ways(deal, a) != count_of_ways(deal, b)]


@on_ways(pool=rival_sums)
def comes_up_more(deal: AnyDeal, pair: tuple[int, int]) -> Problem:
    totals = deal.shuffled(pair)
    counts = [count_of_ways(deal, each) for each in totals]
    loser, winner = sorted(totals, key=partial(count_of_ways, deal))
    facts = {"columns": totals, "ways": counts, "winner": winner, "slip": loser}

    def rival(total: int) -> Picture:
        return side_by_side(
            [art.to_ring(art.padded(sign(f"{total}:"), 8), total == winner), _ways_box(deal, total)], gap=1
        )

    def draw() -> list[Block]:
        return [_over_the_note(deal, side_by_side(map(rival, totals), gap=4), facts, *counts)]

    return _about(deal, pair, facts, draw, winner)._replace(place=totals.index(winner))


def sums_with_a_twin(deal: AnyDeal) -> list[Number]:
    return [each for each in deal.maths.numbers if _twin_of(deal, each) != each]


@on_ways(pool=sums_with_a_twin)
def twin_column(deal: AnyDeal, total: int) -> Problem:
    twin, middle = _twin_of(deal, total), RING / 2
    neighbour = total + 1 if total < twin else total - 1
    facts = {"column": total, "twin": twin, "ways": count_of_ways(deal, total), "slip": neighbour}

    def draw() -> list[Block]:
        written = art.answer_label(middle, middle, twin)
        blank = Picture(RING, RING, [Circle(middle, middle, middle, BOX)], answers=[written])
        return [deal.figure(side_by_side([ring(str(total), RING), art.arrow(10), blank], gap=4), facts, twin)]

    return _about(deal, [total], facts, draw, twin)


def unlike_sums(deal: AnyDeal) -> list[tuple[Number, Number]]:
    """Two of which the first has more ways. The gap between their ways is not the gap between the sums."""
    lowest, _, *others = deal.maths.numbers  # The note counts the second.
    every = permutations((lowest, *others), 2)
    return [(a, b) for a, b in every if 0 < count_of_ways(deal, a) - count_of_ways(deal, b) != abs(a - b)]


@on_ways(pool=unlike_sums)
def more_ways(deal: AnyDeal, totals: tuple[int, int]) -> Problem:
    more, fewer = counts = [count_of_ways(deal, each) for each in totals]
    facts = {"columns": totals, "ways": counts, "more": more - fewer, "slip": abs(totals[0] - totals[1])}

    def draw() -> list[Block]:
        first, second = (
            side_by_side([ring(str(total), 7.6), box(count, 10)], gap=0.6)
            for total, count in zip(totals, counts, strict=True)
        )
        line = equation(first, "−", second, "=", box(more - fewer, 10), gap=2)
        return [_over_the_note(deal, line, facts, more, fewer, more - fewer)]

    return _about(deal, totals, facts, draw, more - fewer)


def just_one(deal: AnyDeal) -> list[int]:
    return [deal.level]


@on_ways(pool=just_one, width=WHOLE)
def tally_race(deal: AnyDeal, level: int) -> Problem:
    facts, numbers = _overall(deal), deal.maths.numbers

    def draw() -> list[Block]:
        gate = Figure(tally_gate(TALLY_TO_WIN), deal.words("gate_alt", marks=TALLY_TO_WIN), "centre")
        rows: list[Sequence[Cell]] = [[gate, *map(str, numbers)]]
        rows += [[deal.words(whose), *[""] * len(numbers)] for whose in ("my_tally", "class_wins")]
        table = Table(rows, [2.2, *[1] * len(numbers)], TALLY_ROW, row_headings=1)
        return [table, Text("", answer=deal.words("tally_race_answer", **facts))]

    return Problem(deal, level, facts, draw, facts["best"])


@on_ways(pool=just_one, width=WHOLE)
def grid_and_chart(deal: AnyDeal, level: int) -> Problem:
    say, die, numbers, done = deal.say, deal.maths.die, deal.maths.numbers, DONE_ALREADY[level]
    counts, to_write = [count_of_ways(deal, each) for each in numbers], [*map(sum, product(die[done:], die))]

    def draw() -> list[Block]:
        alts = deal.words("grid_alt", blanks=len(to_write)), deal.words("bar_chart_alt")
        grid = Figure(sums_grid(die, GRID_CELL, done), alts[0], "centre", answer_alt=answer_alt(say, *to_write))
        chart = Figure(_bar_chart(deal.maths, done), alts[1], "centre", answer_alt=answer_alt(say, *counts))
        return [Columns([[grid], [chart]], [grid.picture.width, 0], narrowest=chart.picture.width)]

    return Problem(deal, level, _overall(deal) | {"ways": counts}, draw, counts)


def sums_to_read(deal: AnyDeal) -> list[Number]:
    """The first levels read a bar of their own making, and the last argues with a pupil who likes large numbers."""
    best, numbers = _overall(deal)["best"], deal.maths.numbers
    if deal.level == STRETCH:
        return [each for each in numbers if each > best + 1]
    return [each for each in numbers[DONE_ALREADY[deal.level] :] if each != best]


@on_ways(pool=sums_to_read, width=WHOLE)
def read_the_chart(deal: AnyDeal, total: int) -> Problem:
    facts = _overall(deal) | {"column": total, "ways": count_of_ways(deal, total), "twin": _twin_of(deal, total)}
    second = {"twin_of": facts["twin"]} if deal.level == STRETCH else {"ways_of": facts["ways"]}
    asked = {"most_ways": facts["best"], **second}

    def line(block: str, answer: int) -> list[Block]:
        return [Strip([Text(deal.words(block, **facts)), elements.box_figure(deal.say, answer=answer)])]

    def draw() -> list[Block]:
        both = Columns([line(*each) for each in asked.items()], [0, 0], narrowest=80)
        if deal.level == STRETCH:
            return [both, Text(deal.words("sam_says", **facts)), Blank(answer=deal.words("tell_sam", **facts))]
        return [both, Strip([Text(deal.say("common.say_it", sentence=deal.words("ways_sentence")))])]

    return _about(deal, [total], facts | {"found": [*asked.values()]}, draw, [*asked.values()])


@on_ways()
def guess_first(deal: AnyDeal) -> Problem | None:
    total = deal.rng.choice(deal.maths.numbers)
    if len(pairs := [each.dice for each in deal.maths.ways_to_make(total)]) not in WAYS_TO_GUESS:
        return None
    as_wide_for_any_count = art.padded(side_by_side((two_dice(pair, 11) for pair in pairs), gap=7), 125)
    picture = stack([_dice_that_make(total, 14), in_a_frame(as_wide_for_any_count)], gap=5)
    return deal.on_a_slide(picture, {"column": total, "ways": len(pairs), "first": pairs[0], "last": pairs[-1]})


@on_ways()
def class_tally(deal: AnyDeal) -> Problem:
    """The class's winners go in boxes under the chart of ways, which only the answer fills."""
    numbers, bars, (width, height) = deal.maths.numbers, Bars(deal.maths, SLIDE_CELL), SLIDE_CELL
    rare = deal.rng.choice([each for each in numbers if count_of_ways(deal, each) <= 2])
    answers: list[Shape] = []
    for square, working in bars.filled(numbers, COLOURED._replace(width=0.3)):
        answers += [square, Label(square.x + width / 2, square.y + height / 2, str(working).replace(" ", ""))]
    tally = Picture(width, TALLY_BOX, [Rect(0.4, 0, width - 0.8, TALLY_BOX, BOX, 1.5)])
    picture = stack([bars.picture([], answers, gap=0.6), side_by_side([tally] * len(numbers), gap=0)], gap=0.6)
    return deal.on_a_slide(picture, _overall(deal) | {"rare": rare, "rare_ways": count_of_ways(deal, rare)})


def _overall(deal: AnyDeal) -> Facts:
    numbers = deal.maths.numbers
    best = max(numbers, key=partial(count_of_ways, deal))
    counts = {"most_ways": count_of_ways(deal, best), "rolls": count_of_ways(deal, *numbers)}
    return {"marks": TALLY_TO_WIN, "best": best, **counts}


@remembered
def _bar_chart(maths: Maths, done: int) -> Picture:
    """A square to colour for each way. The first bars are coloured already."""
    bars, height = Bars(maths, BAR_CELL), BAR_CELL.height
    given, to_colour = bars.filled(maths.numbers[:done], DONE), bars.filled(maths.numbers[done:], COLOURED)
    chart = bars.picture([square for square, _ in given], [square for square, _ in to_colour], gap=1.5)
    scale = [Label(1.5, (row + 0.5) * height, str(bars.tallest - row), ink=Ink.SOFT) for row in range(bars.tallest)]
    return side_by_side([Picture(3, chart.height, scale), chart], gap=0.6)


def _twin_of(deal: AnyDeal, total: Number) -> int:
    """The sum that has as many ways. The middle one is its own."""
    return int(deal.maths.numbers[0] + deal.maths.numbers[-1] - total)


def _dice_that_make(total: Number, size: float, pair: Roll | None = None) -> Picture:
    return side_by_side([two_dice(pair, size), art.sign("="), ring(str(total), size)])


def _ways_box(deal: AnyDeal, total: Number) -> Picture:
    return side_by_side([box(count_of_ways(deal, total), 10), words(deal.words("ways"), 14)], gap=0.5)


def _over_the_note(deal: AnyDeal, picture: Picture, facts: Facts, *answers: int) -> Figure:
    """The note says that dice which are swapped make another way, since every count rests on that."""
    pair = facts.get("shown") or deal.maths.die[:2]
    note = deal.words("swapped", first=pair, last=pair[::-1])
    return deal.figure(stack([picture, words(note, NOTE)], gap=1.5), facts | {"note": note}, *answers)


def _about(
    deal: AnyDeal, totals: Sequence[int], facts: Facts, draw: Callable[[], list[Block]], value: object
) -> Problem:
    """Problems beside it avoid these sums, and then their twins, which would give its answer away."""
    twins = (("twins", min(each, _twin_of(deal, each))) for each in totals)
    return Problem(deal, tuple(totals), facts, draw, value, uses={*totals, *twins})
