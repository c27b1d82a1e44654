"""Problems on reading dice, and rods and cubes, as tens and ones."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kit.engine.rules import Play
from kit.games.digits import figures
from kit.games.digits.figures import NUMBER_BOX
from kit.games.digits.practice.pools import ordinary_numbers
from kit.games.digits.practice.positions import first_play, no_choice
from kit.games.digits.rules import DICE, Rules
from kit.games.digits.types import DigitsDeal, DigitsKind
from kit.maths.dice import Roll, ways
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.pictures import art, base_ten, elements
from kit.teaching.practice import HALF, SUPPORT, THIRD, Problem, pooled_kind

LARGE_DICE = 1.25
# The problems that are shown done. Every board has these numbers.
MODEL_ROLL = (2, 5)
MODEL_NUMBER = 34


def rolls_with_a_choice(rules: Rules, level: int) -> list[Roll]:
    rolls = (roll for roll in ways(DICE[rules.dice]) if len(rules.readings(roll)) > 1)
    return [roll for roll in rolls if level > SUPPORT or 0 not in roll]


def both_numbers(deal: DigitsDeal, faces: Roll) -> Problem:
    rules, say, in_order = deal.rules, deal.say, deal.level > SUPPORT
    roll = tuple(deal.rng.sample(faces, 2))
    made = rules.readings(roll)

    def draw() -> list[Block]:
        dice = figures.dice_figure(rules, roll, say)
        if not in_order:
            both_ways = [roll, roll[::-1]]
            first, second = (elements.box_figure(say, NUMBER_BOX, 10 * tens + ones) for tens, ones in both_ways)
            either = Strip([first, Text(say("practice.or")), second], gap=1.5)
            return [replace(dice, scale=LARGE_DICE), base_ten.mat(both_ways, say), either]
        smaller, larger = (elements.box_figure(say, NUMBER_BOX, number) for number in made)
        return [Strip([dice, smaller, figures.sign("<"), larger], gap=1.5)]

    plays = [Play.of(rules.start(), roll, number) for number in made]
    facts = {"numbers": [[number, *divmod(number, 10)] for number in made], "in_order": in_order}
    return Problem(faces, facts, draw, made, answers=plays, uses=frozenset(made), place=roll[0] > roll[1])


def tens_and_ones(deal: DigitsDeal, number: int) -> Problem:
    tens, ones = divmod(number, 10)
    with_rods = deal.level == SUPPORT
    facts = {"number": number, "tens": tens, "ones": ones, "tens_value": 10 * tens, "rods": with_rods}
    return Problem(
        number,
        facts,
        lambda: (_to_count if with_rods else _to_split)(number, deal.say),
        {"tens": tens, "ones": ones, "number": number},
        answers=[first_play(deal.rules, number)],
        uses={number},
    )


def _to_count(number: int, say: Say) -> list[Block]:
    tens, ones = divmod(number, 10)
    rods = Figure(base_ten.over_the_mat(tens, ones), say("practice.rods_alt", tens=tens, ones=ones))
    whole = Strip([Text(say("practice.number")), elements.box_figure(say, NUMBER_BOX, number)])
    return [rods, base_ten.mat([(tens, ones)], say), whole]


def _to_split(number: int, say: Say) -> list[Block]:
    def box(answer: int) -> Figure:
        return elements.box_figure(say, art.WRITING_HEIGHT, answer)

    tens, ones = divmod(number, 10)
    given = [Figure(art.sign(number, 16, bold=True), str(number)), figures.sign("=")]
    in_words: list[Text | Figure] = [box(tens), Text(say("practice.tens")), box(ones), Text(say("practice.ones"))]
    return [
        Strip([*given, *in_words], gap=1.2, one_line=True),
        Strip([*given, box(10 * tens), figures.sign("+"), box(ones)], gap=1.2),
    ]


def tens_and_ones_from(pool: Callable[[Rules, int], Sequence[int]]) -> DigitsKind:
    model = partial(tens_and_ones, number=MODEL_NUMBER)
    return pooled_kind(
        "tens-and-ones", "place-value", tens_and_ones, pool, narrowest=THIRD, narrowest_later=HALF, model=model
    )


KINDS: tuple[DigitsKind, ...] = (
    pooled_kind(
        "both-numbers",
        "place-value",
        both_numbers,
        rolls_with_a_choice,
        no_choice,
        narrowest=THIRD,
        narrowest_later=HALF,
        model=partial(both_numbers, faces=MODEL_ROLL),
    ),
    tens_and_ones_from(ordinary_numbers),
)
