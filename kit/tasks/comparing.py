"""Comparing numbers of two digits, with the signs for it. A look at the ones alone would often mislead."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations

from kit.engine.steps import Facts
from kit.page.blocks import Blank, Block, Figure, Strip, Text
from kit.page.markup import plain
from kit.page.shapes import Ink, Line, Pen, Picture, Place, side_by_side, stack
from kit.pictures import art, base_ten, choices, elements
from kit.pictures.choices import LETTERS
from kit.pictures.dice import roll_figure
from kit.pictures.elements import joined
from kit.pictures.equations import NARROW_BOX, box, card, cards, equation, sign_figure, sign_ring, words
from kit.remembering import remembered
from kit.tasks.place_value import about, blocks_and_box, dice_as_read, number_box, on_digits, swappable, swapped
from kit.teaching.levels import CORE, STRETCH, SUPPORT
from kit.teaching.practice import THIRD, AnyDeal, Problem

SMALLER = 0.8  # The scale of cards that stand over boxes, and of blocks that stand in pairs.
APART = 5.0  # Between numbers on cards, or they would read as one long number.
DIVIDER = Pen(Ink.SOFT, width=0.4, dashed=True)
GOALS = {1: "largest", 2: "smallest", 3: "nearest"}  # By level.
ENDS = {"largest": 100, "smallest": 0}  # Those goals are to get nearest to these.
MOST_RODS, MOST_RODS_OF_BOTH = 5, 7  # Two numbers must stand side by side in a third of the page.
PAIR_APART = 60.0  # The width of a panel whose two numbers have a clear gap between them.
SIGNS = "<=>"
SIGN_AND_WORDS = 34.0  # The width of what a sign says, in any language.


def few_rods(deal: AnyDeal) -> list[int]:
    rods = {number: divmod(number, 10) for number in swappable(deal)}
    return [number for number, both in rods.items() if max(both) <= MOST_RODS and sum(both) <= MOST_RODS_OF_BOTH]


@on_digits(pool=few_rods, width=THIRD, later_width=PAIR_APART, shown_done=24)
def ring_the_larger(deal: AnyDeal, first: int) -> Problem:
    say, both = deal.say, [first, swapped(first)]

    def built(number: int) -> Figure:
        blocks = base_ten.blocks_figure(*divmod(number, 10), say)
        to_write = art.to_ring(box(number, NARROW_BOX), number == max(both))
        return elements.to_answer(say, stack([art.scaled(blocks.picture, SMALLER), to_write]), blocks.alt, number)

    def draw() -> list[Block]:
        left, right = map(built, both)
        divider = Figure(_divider(left.picture.height), "")
        return [Strip([left, divider, right], gap=0.2 if deal.level == SUPPORT else 4)]

    return Problem(deal, first, _compared(both), draw, max(both), uses={*both}, place=both.index(max(both)))


def what_the_signs_say(deal: AnyDeal) -> list[Text]:
    meanings = [{"sign": sign, "says": deal.words("sign_says", sign=sign)} for sign in SIGNS]
    return [Text(deal.words("signs", meanings=meanings))]


with_signs = partial(on_digits, width=THIRD, reminders=[what_the_signs_say])


@with_signs(pool=few_rods, shown_done=24)
def compare_the_blocks(deal: AnyDeal, first: int) -> Problem:
    say, both = deal.say, [first, swapped(first)]
    sign = _sign_between(*both)

    def built(number: int) -> Figure:
        blocks = base_ten.blocks_figure(*divmod(number, 10), say)
        picture = stack([art.scaled(blocks.picture, SMALLER), box(number, NARROW_BOX)])
        return elements.to_answer(say, picture, blocks.alt, number)

    def draw() -> list[Block]:
        left, right = map(built, both)
        between = stack([_divider(SMALLER * base_ten.ROD), sign_ring(sign)])
        return [Strip([left, elements.to_answer(say, between, say("practice.box"), sign), right], 0.4, one_line=True)]

    return Problem(deal, first, _in_a_sentence(both), draw, [first, sign, both[1]], uses={*both}, place=sign)


@with_signs(pool=swappable, shown_done=52)
def write_both(deal: AnyDeal, first: int) -> Problem:
    """A roll's two numbers, and their sign. The first level is given one. Dice that cannot swap give way to cards."""
    say, digits, both, is_begun = deal.say, divmod(first, 10), [first, swapped(first)], deal.level == SUPPORT
    sign = _sign_between(*both)

    def draw() -> list[Block]:
        given = cards(digits, APART) if deal.maths.first_die else roll_figure(digits, deal.maths.dice, say)
        start = cards([first]) if is_begun else number_box(deal, first, NARROW_BOX)
        between = elements.to_answer(say, sign_ring(sign), say("practice.box"), sign)
        return [given, joined([start, between, number_box(deal, both[1], NARROW_BOX)], gap=1)]

    facts = _in_a_sentence(both) | {"either_order": not is_begun, "slip": sorted(both)}
    return Problem(deal, first, facts, draw, [first, sign, both[1]], uses={*both}, place=sign)


def _with_a_ten_to_trade(deal: AnyDeal) -> list[int]:
    """Numbers whose digits are both 2 or more, and whose ones may be more or fewer."""
    return [each for each in swappable(deal) if min(divmod(each, 10)) > 1 and each % 10 < max(deal.maths.die)]


@with_signs(pool=_with_a_ten_to_trade, shown_done=True)
def write_the_signs(deal: AnyDeal, number: int, lines: int = len(SIGNS)) -> Problem:
    """A number beside itself, itself with its digits swapped, and another with its tens: one for each sign.

    Past the first level, some of those are split into tens and ones. At the last, all are, with a ten traded.
    """
    rng, turned = deal.rng, swapped(number)
    with_its_tens = [each for each in deal.maths.numbers if each // 10 == number // 10 and each % 10]
    near = int(rng.choice([each for each in with_its_tens if (each - number) * (turned - number) < 0]))
    others = rng.sample([number, turned, near], lines)
    unequal = [each for each in others if each != number]

    def written(other: int) -> str:
        tens = 10 * (other // 10 - (deal.level == STRETCH))
        is_split = deal.level == STRETCH or (deal.level == CORE and other not in unequal[1:])
        return f"{tens} + {other - tens}" if is_split else str(other)

    shown, signs = [*map(written, others)], [_sign_between(number, each) for each in others]

    def draw() -> list[Block]:
        left, *rights = (art.sign(each, 16, bold=True) for each in (str(number), *shown))
        rows = [side_by_side([left, sign_ring(sign), right], 2) for sign, right in zip(signs, rights, strict=True)]
        widest = max(row.width for row in rows)
        picture = stack((Picture(widest, row.height, [Place(0, 0, row)]) for row in rows), gap=1)
        alt = " ".join(deal.words("sign_alt", number=number, other=each) for each in shown)
        return [elements.to_answer(deal.say, picture, alt, *signs)]

    facts = {"number": number, "lines": list(zip(signs, shown, strict=True)), "is_equal": signs[0] == "="}
    facts["slip"] = _sign_between(others[0], number)
    return Problem(deal, number, facts, draw, signs, uses={number, turned}, place=signs[0])


@on_digits()
def put_in_order(deal: AnyDeal) -> Problem | None:
    """A roll's two numbers, and a third. Past the first level, that has the same tens as one of them."""
    first, third = deal.rng.sample(deal.all_of(swappable), 2)
    shown = list(deal.shuffled([first, swapped(first), third]))
    in_order, by_ones = sorted(shown), sorted(shown, key=swapped)
    needs_no_thought = in_order in (shown, by_ones)
    suits_the_level = (third // 10 in divmod(first, 10)) != (deal.level == SUPPORT)
    if len(set(shown)) < len(shown) or needs_no_thought or not suits_the_level:
        return None

    def draw() -> list[Block]:
        given, (low, middle, high) = cards(shown, APART), (box(each, NARROW_BOX) for each in in_order)
        picture = stack([art.scaled(given.picture, SMALLER), equation(low, "<", middle, "<", high, gap=1.5)], gap=1)
        return [elements.to_answer(deal.say, picture, given.alt, *in_order)]

    facts = {"numbers": in_order, "slip": by_ones}
    return Problem(deal, tuple(in_order), facts, draw, in_order, uses={*shown}, place=shown.index(in_order[0]))


@on_digits()
def pick_two(deal: AnyDeal) -> Problem | None:
    """Of three digits, to make the largest number, or the smallest, or the nearest to a ten."""
    digits, goal = deal.rng.sample([face for face in deal.maths.die if face], 3), GOALS[deal.level]
    target = 10 * deal.rng.choice(digits) if goal == "nearest" else ENDS[goal]
    made = (10 * tens + ones for tens, ones in permutations(digits, 2))
    best, second, *_ = sorted(made, key=lambda each: abs(each - target))
    if abs(best - target) == abs(second - target):
        return None

    def draw() -> list[Block]:
        return [Strip([cards(digits, APART), Figure(art.arrow(), ""), number_box(deal, best)])]

    slip = second if goal == "nearest" else swapped(best)
    problem = about(deal, best, {"goal": goal, "target": target, "away": abs(best - target), "slip": slip}, draw)
    return problem._replace(
        identity=(frozenset(digits), target), uses={best, frozenset(digits)}, place=digits.index(best // 10)
    )


@on_digits()
def missing_digit(deal: AnyDeal) -> Problem | None:
    """Only one tens digit fits. It is as often that of a number beside it as not."""
    low, number, high = sorted(deal.rng.sample(deal.all_of(swappable), 3))
    tens, ones = divmod(number, 10)
    another_fits, is_given_away = low < number - 10 or number + 10 < high, low // 10 == high // 10
    if another_fits or is_given_away or ones in (low % 10, high % 10):
        return None

    def draw() -> list[Block]:
        hidden = side_by_side([box(tens, art.WRITING_HEIGHT), card(ones)], gap=0)
        middle = elements.to_answer(deal.say, hidden, deal.words("no_tens_alt", ones=ones), tens)
        return [Strip([cards([low]), sign_figure("<"), middle, sign_figure("<"), cards([high])])]

    facts = {"low": low, "high": high, "slip": number + 10 if tens == low // 10 else number - 10}
    return about(deal, number, facts, draw)._replace(identity=(low, number, high))


@on_digits()
def put_it_right(deal: AnyDeal) -> Problem | None:
    smaller, larger = both = sorted(deal.rng.sample(deal.all_of(swappable), 2))
    if smaller % 10 <= larger % 10:
        return None
    facts = _compared(both) | {"number": larger, "ones": [smaller % 10, larger % 10]}

    def draw() -> list[Block]:
        claim = Text(deal.words("claim", **facts), align="centre")
        return [claim, Blank(answer=deal.words("tens_decide", **facts))]

    return about(deal, larger, facts, draw)._replace(identity=(smaller, larger), uses={*both})


@on_digits(pool=swappable)
def same_and_different(deal: AnyDeal, first: int) -> Problem:
    both = [first, swapped(first)]
    return deal.on_a_slide(joined([blocks_and_box(deal, each) for each in both]), _compared(both))


@on_digits(pool=swappable)
def which_sign(deal: AnyDeal, first: int) -> Problem:
    """Vote on the sign between two rolls' numbers. Each choice has the words that it is read as."""
    say, both = deal.say, [first, swapped(first)]
    sign = _sign_between(*both)

    def rolled(number: int) -> Picture:
        return stack([dice_as_read(deal, number).picture, card(number)])

    def choice(sign: str) -> Figure:
        says = plain(deal.words("sign_says", sign=sign))
        return Figure(side_by_side([art.sign(sign, 22, bold=True), words(says, SIGN_AND_WORDS)], gap=1), says)

    left, right = map(rolled, both)
    room = sign_ring(sign)
    between = Picture(room.width, left.height, [room.standing(room.width / 2, left.height)])
    alt = deal.words("sign_alt", number=first, other=both[1])
    sentence = elements.to_answer(say, side_by_side([left, between, right], gap=1), alt, sign)
    options = choices.described(choices.in_a_column, [*map(choice, SIGNS)], SIGNS.index(sign), say)
    return deal.on_a_slide(joined([sentence, options]), _in_a_sentence(both) | {"letter": LETTERS[SIGNS.index(sign)]})


@on_digits(pool=swappable)
def hidden_ones(deal: AnyDeal, first: int) -> Problem:
    """The smaller number turns out to have more ones."""
    both = [first, swapped(first)]

    def half_hidden(number: int) -> Figure:
        tens, ones = divmod(number, 10)
        digits = art.to_ring(side_by_side([card(tens), box(ones, card(ones).width)], 0), number == max(both), 2)
        return elements.to_answer(deal.say, digits, deal.words("no_ones_alt", tens=tens), number)

    return deal.on_a_slide(joined([*map(half_hidden, both)]), _compared(both))


def _sign_between(left: int, right: int) -> str:
    return "=" if left == right else "<" if left < right else ">"


def _in_a_sentence(both: Sequence[int]) -> Facts:
    return _compared(both) | {"first": both[0], "sign": _sign_between(*both), "second": both[1]}


def _compared(both: Sequence[int]) -> Facts:
    return {"larger": max(both), "smaller": min(both), "tens": [max(both) // 10, min(both) // 10]}


@remembered
def _divider(height: float) -> Picture:
    """A dashed line, so that one number's cubes are not counted with the other's rods."""
    return Picture(DIVIDER.width, height, [Line(((DIVIDER.width / 2, 0), (DIVIDER.width / 2, height)), DIVIDER)])
