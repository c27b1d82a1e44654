"""Digits' kinds of problem, and which of them make each level's sheet."""

from collections.abc import Set

from kit.games.digits.practice import (
    best_squares,
    building,
    comparing,
    counting_rolls,
    is_it_a_line,
    lines,
    neighbours,
    paper_round,
    place_value,
    squares,
)
from kit.games.digits.rules import Rules
from kit.games.digits.types import DigitsKind
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.pictures import elements
from kit.teaching.practice import PAPER_ROUND

WITH_BOTH_PLAYERS = {"winning-squares", "win-or-block", "count-the-rolls"}
ABOUT_LINES = {*WITH_BOTH_PLAYERS, "is-it-a-line", PAPER_ROUND}


KINDS: tuple[DigitsKind, ...] = (
    *place_value.KINDS,
    *squares.KINDS,
    *lines.KINDS,
    *is_it_a_line.KINDS,
    *counting_rolls.KINDS,
    *building.KINDS,
    *comparing.KINDS,
    *neighbours.KINDS,
    *best_squares.KINDS,
    *paper_round.KINDS,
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
