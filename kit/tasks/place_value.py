"""Numbers of two digits as tens and ones: read them from dice or blocks, split them, and build them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kit.engine.steps import Facts
from kit.maths.dice import Roll, ways
from kit.maths.numbers import WHOLE, Number
from kit.messages import Message
from kit.page.blocks import Block, Figure, Strip, Text
from kit.page.shapes import Picture, Rect, Size, side_by_side
from kit.pictures import art, base_ten, choices, elements
from kit.pictures.choices import LETTERS
from kit.pictures.dice import roll_figure
from kit.pictures.elements import joined
from kit.pictures.equations import BOX, NUMBER_BOX, box, cards, sign_figure
from kit.tasks.needs import needs_tens_and_ones, needs_two_numbers
from kit.teaching.levels import STRETCH, SUPPORT
from kit.teaching.practice import HALF, THIRD, AnyDeal, Problem, task

HUNDRED = 100
MOST_AT_A_GLANCE = 5  # Rods.
ROOM_TO_DRAW = Size(43, 27)
FEWEST_SWAPPABLE = 6


def needs_enough_numbers(deal: AnyDeal) -> Message | None:
    """Tens and ones, written as whole numbers, and several whose digits differ."""
    if why := needs_tens_and_ones(deal):
        return why
    if deal.maths.notation != WHOLE:
        return Message("problems.not_tens_and_ones")
    return None if len(swappable(deal)) >= FEWEST_SWAPPABLE else Message("problems.rare")


def needs_a_choice(deal: AnyDeal) -> Message | None:
    return needs_two_numbers(deal) or needs_enough_numbers(deal)


on_digits = partial(task, unfit=needs_enough_numbers)


def swapped(number: int) -> int:
    tens, ones = divmod(number, 10)
    return 10 * ones + tens


def ordinary_numbers(deal: AnyDeal) -> list[int]:
    """Those below a hundred. At the first level they all have tens."""
    return [int(each) for each in deal.maths.numbers if (10 if deal.level == SUPPORT else 0) < each < HUNDRED]


def swappable(deal: AnyDeal) -> list[int]:
    """The numbers of two digits that make another such number when those change places."""
    return [each for each in ordinary_numbers(deal) if each > 10 and each % 10 and each != swapped(each)]


def with_a_ten_to_spare(deal: AnyDeal) -> list[int]:
    return [each for each in swappable(deal) if each > 20]


def about(deal: AnyDeal, number: int, facts: Facts, draw: Callable[[], Sequence[Block]]) -> Problem:
    """A problem whose answer is one number. Its words may use that, and its tens and ones."""
    return Problem(deal, number, parts_of(number) | facts, draw, number, uses={number})


def parts_of(number: int) -> Facts:
    return {"number": number, "tens": number // 10, "ones": number % 10, "tens_value": number - number % 10}


def number_box(deal: AnyDeal, answer: int, width: float = NUMBER_BOX) -> Figure:
    return elements.box_figure(deal.say, width, answer)


def dice_as_read(deal: AnyDeal, number: Number) -> Figure:
    """Dice in the order that makes this number: for tens and ones, with the tens first."""
    return roll_figure(deal.maths.ways_to_make(number)[0].dice, deal.maths.dice, deal.say)


def blocks_and_box(deal: AnyDeal, number: int) -> Figure:
    blocks = base_ten.blocks_figure(*divmod(number, 10), deal.say)
    picture = side_by_side([blocks.picture, box(number, NUMBER_BOX)], gap=2)
    return elements.to_answer(deal.say, art.padded(picture, picture.width + 6), blocks.alt, number)


def rolls_with_a_choice(deal: AnyDeal) -> list[Roll]:
    """At the first level they have no zero."""
    rolls = (roll for roll in ways(deal.maths.dice) if len(deal.maths.workings(roll)) > 1)
    return [roll for roll in rolls if deal.level > SUPPORT or 0 not in roll]


@task(pool=rolls_with_a_choice, unfit=needs_a_choice, width=THIRD, later_width=HALF, shown_done=(2, 5))
def both_numbers(deal: AnyDeal, faces: Roll) -> Problem:
    """The first level writes them on a mat, and the others put them in order."""
    say, roll, in_order = deal.say, deal.shuffled(faces), deal.level > SUPPORT
    both = [10 * tens + ones for tens, ones in (roll, roll[::-1])]

    def draw() -> list[Block]:
        dice = roll_figure(roll, deal.maths.dice, say)
        first, second = (number_box(deal, each) for each in (sorted(both) if in_order else both))
        if in_order:
            return [Strip([dice, first, sign_figure("<"), second], gap=1.5)]
        either = Strip([first, Text(say("practice.or")), second], gap=1.5)
        return [replace(dice, scale=1.25), base_ten.mat([roll, roll[::-1]], say), either]

    facts = {"numbers": [[each, *divmod(each, 10)] for each in sorted(both)], "in_order": in_order}
    return Problem(deal, faces, facts, draw, sorted(both), uses={*both}, place=roll[0] > roll[1])


@on_digits(pool=ordinary_numbers, width=THIRD, later_width=HALF, shown_done=34)
def tens_and_ones(deal: AnyDeal, number: int) -> Problem:
    """The first level counts rods and cubes, and the others split a written number."""
    say, (tens, ones) = deal.say, divmod(number, 10)

    def to_count() -> list[Block]:
        rods = Figure(base_ten.over_the_mat(tens, ones), say("practice.rods_alt", tens=tens, ones=ones))
        return [rods, base_ten.mat([(tens, ones)], say), Strip([Text(deal.words("number")), number_box(deal, number)])]

    def to_split() -> list[Block]:
        in_tens, in_ones, worth = (number_box(deal, each, art.WRITING_HEIGHT) for each in (tens, ones, 10 * tens))
        given = [Figure(art.sign(number, 16, bold=True), str(number)), sign_figure("=")]
        in_words: list[Text | Figure] = [in_tens, Text(say("practice.tens")), in_ones, Text(say("practice.ones"))]
        return [Strip([*given, *in_words], 1.2, one_line=True), Strip([*given, worth, sign_figure("+"), in_ones], 1.2)]

    problem = about(deal, number, {"rods": deal.level == SUPPORT}, to_count if deal.level == SUPPORT else to_split)
    return problem._replace(value={"tens": tens, "ones": ones, "number": number})


@on_digits(pool=swappable, width=THIRD, shown_done=23)
def draw_the_number(deal: AnyDeal, number: int, height: float = ROOM_TO_DRAW.height) -> Problem:
    size = ROOM_TO_DRAW._replace(height=height)

    def draw() -> list[Block]:
        drawn = base_ten.sticks_and_dots(*divmod(number, 10), height)
        room = Picture(*size, [Rect(0, 0, *size, BOX, 1.8)], answers=drawn)
        to_draw_in = Figure(room, deal.words("room_alt"), answer_alt=deal.words("drawn_alt", **parts_of(number)))
        return [cards([number]), to_draw_in] if size == ROOM_TO_DRAW else [Strip([cards([number]), to_draw_in], gap=4)]

    return about(deal, number, {"slip": swapped(number)}, draw)


@on_digits(pool=with_a_ten_to_spare)
def read_the_blocks(deal: AnyDeal, number: int, traded_from: int = STRETCH, height: float = base_ten.ROD) -> Problem:
    """From the level `traded_from`, one ten is shown as loose cubes, and the answer rings them."""
    traded = deal.level >= traded_from
    rods, cubes = number // 10 - traded, number % 10 + 10 * traded

    def draw() -> list[Block]:
        blocks = base_ten.blocks_figure(rods, cubes, deal.say, height)
        if traded:
            blocks = replace(blocks, picture=base_ten.with_a_ten_to_ring(rods, cubes))
        return [Strip([blocks, number_box(deal, number)], gap=5)]

    slip = int(f"{rods}{cubes}") if traded else rods + cubes
    return about(deal, number, {"tens_value": 10 * rods, "cubes": cubes, "traded": traded, "slip": slip}, draw)


def _with_one_answer(deal: AnyDeal) -> list[int]:
    """Not 21, whose digits add up to as much as those of 30 do."""
    return [each for each in swappable(deal) if each % 10 > 1]


@on_digits(pool=_with_one_answer, width=THIRD)
def number_riddle(deal: AnyDeal, number: int) -> Problem:
    """One clue gives its tens, and the other then gives its ones."""
    tens, ones = divmod(number, 10)
    facts = {"total": tens + ones, "low": 10 * tens, "high": 10 * tens + 10}

    def draw() -> list[Block]:
        return [Text(deal.words("clues", **facts), align="centre"), number_box(deal, number)]

    return about(deal, number, facts, draw)


@on_digits(pool=with_a_ten_to_spare)
def missing_part(deal: AnyDeal, number: int) -> Problem:
    """By level: 40 + 7 = box, then 7 + box = 47, then 30 + box = 47."""
    tens, ones = divmod(number, 10)
    given = {1: 10 * tens, 2: ones, 3: 10 * tens - 10}[deal.level]
    terms = [given, number - given, number]
    gap, slip = {1: (2, 100 * tens + ones), 2: (1, tens), 3: (1, ones)}[deal.level]

    def draw() -> list[Block]:
        return [Strip(_sum_with_a_gap(deal, terms, gap))]

    facts = {"terms": terms, "missing": terms[gap], "slip": slip, "level": deal.level}
    return about(deal, number, facts, draw)._replace(value=terms[gap])


def few_tens(deal: AnyDeal) -> list[int]:
    return [each for each in swappable(deal) if 1 < each // 10 < MOST_AT_A_GLANCE]


@on_digits(pool=few_tens)
def how_many(deal: AnyDeal, number: int) -> Problem:
    return deal.on_a_slide(blocks_and_box(deal, number), parts_of(number))


@on_digits(pool=few_tens)
def what_changed(deal: AnyDeal, number: int) -> Problem:
    """One more rod than `how_many`, when they are in one warm-up."""
    return deal.on_a_slide(blocks_and_box(deal, number + 10), parts_of(number + 10))


@on_digits(pool=swappable)
def too_many_digits(deal: AnyDeal, number: int) -> Problem:
    tens, ones = divmod(number, 10)
    shown = [base_ten.blocks_figure(tens, ones, deal.say), *_sum_with_a_gap(deal, [10 * tens, ones, number], 2)]
    return deal.on_a_slide(joined(shown), parts_of(number) | {"slip": 100 * tens + ones})


@on_digits(pool=swappable)
def odd_one_out(deal: AnyDeal, number: int) -> Problem:
    """Three pictures show one number, and any one of the four shows it with its digits swapped."""
    odd = deal.rng.randrange(len(LETTERS))
    built, split, written, stepped = (swapped(number) if n == odd else number for n in range(len(LETTERS)))
    sentences = [f"{split % 10} + {split - split % 10}", f"{stepped - 10} + 10"]
    first, second = (Figure(art.sign(each, 16, bold=True), each) for each in sentences)
    shown = [base_ten.blocks_figure(*divmod(built, 10), deal.say), first, cards([written]), second]
    facts = {"letter": LETTERS[odd], "odd": swapped(number), "number": number}
    return deal.on_a_slide(choices.described(choices.abreast, shown, odd, deal.say), facts)


def _sum_with_a_gap(deal: AnyDeal, terms: Sequence[int], gap: int) -> list[Figure]:
    first, second, whole = (number_box(deal, term) if n == gap else cards([term]) for n, term in enumerate(terms))
    return [first, sign_figure("+"), second, sign_figure("="), whole]
