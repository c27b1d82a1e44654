"""Digits' kinds of problem, and which of them make each level's sheet."""

from collections.abc import Set

from kit.games.digits.practice import (
    best_squares,
    building,
    comparing,
    counting_rolls,
    lines,
    neighbours,
    place_value,
    pools,
    squares,
)
from kit.games.digits.practice.is_it_a_line import is_it_a_line
from kit.games.digits.practice.paper_round import paper_round
from kit.games.digits.rules import Rules
from kit.games.digits.types import DigitsKind
from kit.page import elements
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.teaching.practice import PAPER_ROUND, THIRD, WHOLE, Kind, pooled_kind

WITH_BOTH_PLAYERS = {"winning-squares", "win-or-block", "count-the-rolls"}
ABOUT_LINES = {*WITH_BOTH_PLAYERS, "is-it-a-line", PAPER_ROUND}


def _no_choice(rules: Rules) -> str | None:
    return None if rules.has_choice else "tens-ones dice make only one number"


KINDS: tuple[DigitsKind, ...] = (
    pooled_kind(
        "both-numbers",
        "place-value",
        place_value.both_numbers,
        place_value.rolls_with_a_choice,
        _no_choice,
        narrowest=THIRD,
        model=place_value.both_numbers_done,
    ),
    pooled_kind(
        "tens-and-ones",
        "place-value",
        place_value.tens_and_ones,
        pools.ordinary_numbers,
        narrowest=THIRD,
        model=place_value.tens_and_ones_done,
    ),
    pooled_kind(
        "find-the-square",
        "number-board",
        squares.find_the_square,
        pools.ordinary_numbers,
        narrowest=THIRD,
        model=squares.find_the_square_done,
    ),
    pooled_kind(
        "fill-the-board",
        "number-board",
        squares.fill_the_board,
        pools.inner_numbers,
        narrowest=THIRD,
        model=squares.fill_the_board_done,
        support=squares.steps_on_the_board,
    ),
    Kind("winning-squares", "lines", lines.winning_squares),
    Kind("win-or-block", "lines", lines.win_or_block, unfit=_no_choice, two_way=True),
    Kind("is-it-a-line", "lines", is_it_a_line, two_way=True),
    Kind("count-the-rolls", "counting-ways", counting_rolls.count_the_rolls, narrowest=WHOLE),
    *building.KINDS,
    *comparing.KINDS,
    *neighbours.KINDS,
    *best_squares.KINDS,
    Kind(PAPER_ROUND, "place-value", paper_round, narrowest=WHOLE),
)

LEVELS = {
    1: ("tens-and-ones", "tens-and-ones", "both-numbers", "both-numbers", "fill-the-board", "fill-the-board"),
    2: ("both-numbers", "tens-and-ones", "find-the-square", "fill-the-board", "winning-squares", "win-or-block"),
    3: ("is-it-a-line", "is-it-a-line", "win-or-block", "win-or-block", "fill-the-board", "winning-squares"),
}
STAND_INS = {
    1: ("find-the-square", "find-the-square"),
    2: ("tens-and-ones", "winning-squares"),
    3: ("fill-the-board", "winning-squares"),
}


def instructions(rules: Rules, say: Say, kinds: Set[str]) -> list[Block]:
    items: list[Text | Figure] = []
    if kinds & WITH_BOTH_PLAYERS:
        for player, who in enumerate(("you", "other")):
            items += [elements.mark_figure(player, say), Text(say(f"practice.{who}"))]
    if kinds & ABOUT_LINES:
        items.append(Text(say("practice.goal")))
    return [Strip(items, gap=2)] if items else []
