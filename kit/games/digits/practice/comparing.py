"""Problems on comparing numbers. In each, a look at the ones alone would mislead."""

from functools import partial
from itertools import permutations

from kit.games.digits import figures
from kit.games.digits.figures import NARROW_BOX, NUMBER_BOX
from kit.games.digits.practice.pools import swappable, swapped
from kit.games.digits.practice.positions import about, first_play
from kit.games.digits.rules import DICE, Rules
from kit.games.digits.types import DigitsDeal, DigitsKind
from kit.page.blocks import Blank, Block, Figure, Strip, Text
from kit.page.shapes import Ink, Line, Pen, Picture, side_by_side, stack
from kit.pictures import art, base_ten, elements
from kit.remembering import remembered
from kit.teaching.practice import SUPPORT, THIRD, Kind, Problem, pooled_kind

SMALL_CARDS = 0.8  # So that they fit over their boxes on a ticket.
SMALL_BLOCKS = 0.8  # So that two numbers fit beside the number of their problem.
APART = 5.0  # Between numbers on cards, or they would read as one long number.
DIVIDER = Pen(Ink.SOFT, width=0.4, dashed=True)
GOALS = {1: "largest", 2: "smallest", 3: "nearest"}  # By level.
ENDS = {"largest": 100, "smallest": 0}  # Those goals are to get nearest to these.
MOST_RODS, MOST_RODS_OF_BOTH = 5, 7  # Two numbers must stand side by side in a third of the page.
PAIR_APART = 60.0  # The width of a panel whose two numbers have a clear gap between them.
MODEL_NUMBER = 24  # Every board has it.


def few_rods(rules: Rules, level: int) -> list[int]:
    rods = {number: divmod(number, 10) for number in swappable(rules)}
    return [number for number, both in rods.items() if max(both) <= MOST_RODS and sum(both) <= MOST_RODS_OF_BOTH]


def ring_the_larger(deal: DigitsDeal, first: int) -> Problem:
    say, both = deal.say, [first, swapped(first)]
    smaller, larger = sorted(both)

    def built(number: int) -> Figure:
        blocks = base_ten.blocks_figure(*divmod(number, 10), say)
        box = art.to_ring(art.writing_box(NARROW_BOX, answer=number), number == larger)
        return elements.to_answer(say, stack([art.scaled(blocks.picture, SMALL_BLOCKS), box]), blocks.alt, number)

    def draw() -> list[Block]:
        left, right = map(built, both)
        return [
            Strip([left, Figure(_divider(left.picture.height), ""), right], gap=0.2 if deal.level == SUPPORT else 4)
        ]

    facts = {"larger": larger, "smaller": smaller, "tens": [larger // 10, smaller // 10]}
    plays = [first_play(deal.rules, larger)]
    return Problem(first, facts, draw, larger, answers=plays, uses={*both}, place=both.index(larger))


@remembered
def _divider(height: float) -> Picture:
    """Or one number's cubes might be counted with the other's rods."""
    return Picture(DIVIDER.width, height, [Line(((DIVIDER.width / 2, 0), (DIVIDER.width / 2, height)), DIVIDER)])


def put_in_order(deal: DigitsDeal) -> Problem | None:
    """A roll's two numbers, and a third. Past the first level, that has the same tens as one of them."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    first, third = rng.sample(swappable(rules), 2)
    shown = rng.sample([first, swapped(first), third], 3)
    in_order, by_ones = sorted(shown), sorted(shown, key=swapped)
    shares_tens = third // 10 in divmod(first, 10)
    needs_no_thought = in_order in (shown, by_ones)
    suits_the_level = shares_tens != (deal.level == SUPPORT)
    if len(set(shown)) < len(shown) or needs_no_thought or not suits_the_level:
        return None

    def draw() -> list[Block]:
        given, less = figures.cards(shown, APART), figures.sign("<").picture
        boxes = [each for number in in_order for each in (less, art.writing_box(NARROW_BOX, answer=number))][1:]
        picture = stack([art.scaled(given.picture, SMALL_CARDS), side_by_side(boxes)], gap=1)
        return [elements.to_answer(say, picture, given.alt, *in_order)]

    facts = {"numbers": in_order, "slip": by_ones}
    plays, place = [first_play(rules, first)], shown.index(in_order[0])
    return Problem(tuple(in_order), facts, draw, in_order, answers=plays, uses={*shown}, place=place)


def pick_two(deal: DigitsDeal) -> Problem | None:
    rules, rng, say, goal = deal.rules, deal.rng, deal.say, GOALS[deal.level]
    digits = rng.sample([face for face in DICE[rules.dice][1] if face], 3)
    target = 10 * rng.choice(digits) if goal == "nearest" else ENDS[goal]
    made = sorted((10 * tens + ones for tens, ones in permutations(digits, 2)), key=lambda each: abs(each - target))
    best, second = made[:2]
    if abs(best - target) == abs(second - target):
        return None

    def draw() -> list[Block]:
        return [Strip([figures.cards(digits), Figure(art.arrow(), ""), elements.box_figure(say, NUMBER_BOX, best)])]

    slip = second if goal == "nearest" else swapped(best)
    facts = {"goal": goal, "target": target, "away": abs(best - target), "slip": slip}
    return about(rules, best, (frozenset(digits), target), facts, draw)._replace(place=digits.index(best // 10))


def missing_digit(deal: DigitsDeal) -> Problem | None:
    """Only one tens digit fits. It is as often that of a number beside it as not."""
    rules, say = deal.rules, deal.say
    low, number, high = sorted(deal.rng.sample(swappable(rules), 3))
    tens, ones = divmod(number, 10)
    another_fits = low < number - 10 or number + 10 < high
    is_given_away = low // 10 == high // 10
    if another_fits or is_given_away or ones in (low % 10, high % 10):
        return None

    def draw() -> list[Block]:
        hidden = side_by_side([art.writing_box(art.WRITING_HEIGHT, answer=tens), figures.card(ones)], gap=0)
        middle = elements.to_answer(say, hidden, say("practice.no_tens_alt", ones=ones), tens)
        less = figures.sign("<")
        return [Strip([figures.cards([low]), less, middle, less, figures.cards([high])])]

    slip = number + 10 if tens == low // 10 else number - 10
    return about(rules, number, (low, number, high), {"tens": tens, "low": low, "high": high, "slip": slip}, draw)


def put_it_right(deal: DigitsDeal) -> Problem | None:
    say, (smaller, larger) = deal.say, sorted(deal.rng.sample(swappable(deal.rules), 2))
    if smaller % 10 <= larger % 10:
        return None
    facts = {"smaller": smaller, "tens": [larger // 10, smaller // 10], "ones": [smaller % 10, larger % 10]}

    def draw() -> list[Block]:
        claim = Text(say("practice.claim", number=larger, **facts), align="centre")
        return [claim, Blank(answer=say("practice.tens_decide", **facts)), Blank()]

    return about(deal.rules, larger, (smaller, larger), facts, draw)


KINDS: tuple[DigitsKind, ...] = (
    pooled_kind(
        "ring-the-larger",
        "comparing",
        ring_the_larger,
        few_rods,
        narrowest=THIRD,
        narrowest_later=PAIR_APART,
        model=partial(ring_the_larger, first=MODEL_NUMBER),
    ),
    Kind("put-in-order", "comparing", put_in_order),
    Kind("pick-two", "comparing", pick_two),
    Kind("missing-digit", "comparing", missing_digit),
    Kind("put-it-right", "comparing", put_it_right),
)
