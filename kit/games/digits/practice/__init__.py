"""Digits' kinds of problem. All of them practise place value on the board."""

from kit.engine.practice import PAPER_ROUND, Kind
from kit.games.digits.practice import lines, paper_round, place_value
from kit.games.digits.rules import Rules
from kit.page import parts
from kit.page.blocks import Block, Say, Strip, Text


def _no_choice(rules: Rules) -> str | None:
    return "tens-ones dice make only one number" if rules.dice == "tens-ones" else None


KINDS = (
    Kind("both-numbers", place_value.both_numbers, place_value.rolls_with_a_choice, _no_choice),
    Kind("tens-and-ones", place_value.tens_and_ones, place_value.ordinary_numbers),
    Kind("find-the-square", place_value.find_the_square, place_value.ordinary_numbers),
    Kind("fill-the-board", place_value.fill_the_board, place_value.inner_numbers),
    Kind("winning-squares", lines.winning_squares),
    Kind("win-or-block", lines.win_or_block, unfit=_no_choice, two_way=True),
    Kind("is-it-a-line", lines.is_it_a_line, two_way=True),
    Kind("count-the-rolls", lines.count_the_rolls, wide=True),
    Kind(PAPER_ROUND, paper_round.paper_round, wide=True),
)

LEVELS = {
    1: ("tens-and-ones", "tens-and-ones", "both-numbers", "both-numbers", "find-the-square", "fill-the-board"),
    2: ("both-numbers", "tens-and-ones", "find-the-square", "fill-the-board", "winning-squares", "win-or-block"),
    3: ("is-it-a-line", "is-it-a-line", "win-or-block", "win-or-block", "fill-the-board", "winning-squares"),
}
STAND_INS = {
    1: ("find-the-square", "fill-the-board"),
    2: ("tens-and-ones", "winning-squares"),
    3: ("fill-the-board", "winning-squares"),
}


def instructions(rules: Rules, say: Say) -> list[Block]:
    you, other = (Text(say(f"practice.{who}")) for who in ("you", "other"))
    return [Strip([parts.mark_figure(0, say), you, parts.mark_figure(1, say), other, Text(say("practice.goal"))])]
