"""Race's kinds of problem. All of them practise adding pairs, and using the sums."""

from kit.engine.practice import PAPER_ROUND, Kind
from kit.games.race import figures
from kit.games.race.practice import paper_round, positions, sums
from kit.games.race.rules import Rules
from kit.page import parts
from kit.page.blocks import Block, Figure, Say, Strip, Text


def _no_stopping(rules: Rules) -> str | None:
    return "with one-roll, nobody chooses when to stop" if rules.one_roll else None


def _no_busts(rules: Rules) -> str | None:
    return "with one-roll, a bust is very rare" if rules.one_roll else None


KINDS = (
    Kind("add-the-pairs", sums.add_the_pairs, sums.every_pairing),
    Kind("all-the-splits", sums.all_the_splits, sums.rolls_with_a_choice),
    Kind("hidden-die", sums.hidden_die, sums.every_hidden_die),
    Kind("move-the-markers", positions.move_the_markers),
    Kind("bust-or-safe", positions.bust_or_safe, unfit=_no_busts, two_way=True),
    Kind("which-splits", positions.which_splits),
    Kind("find-the-mistake", positions.find_the_mistake),
    Kind("stop-or-roll", positions.stop_or_roll, unfit=_no_stopping, two_way=True),
    Kind("count-the-ways", sums.count_the_ways, sums.every_last_die),
    Kind(PAPER_ROUND, paper_round.paper_round, wide=True),
)

LEVELS = {
    1: ("add-the-pairs", "add-the-pairs", "move-the-markers", "move-the-markers", "bust-or-safe", "bust-or-safe"),
    2: ("all-the-splits", "all-the-splits", "move-the-markers", "which-splits", "bust-or-safe", "bust-or-safe"),
    3: ("hidden-die", "all-the-splits", "which-splits", "find-the-mistake", "stop-or-roll", "stop-or-roll"),
}
STAND_INS = {
    1: ("all-the-splits", "all-the-splits"),
    2: ("move-the-markers", "hidden-die", "hidden-die"),
    3: ("find-the-mistake", "hidden-die", "move-the-markers"),
}


def instructions(rules: Rules, say: Say) -> list[Block]:
    items: list[Text | Figure] = [Figure(figures.marker(4.5), ""), Text(say("practice.marker"))]
    items += [parts.mark_figure(0, say, 4.5), Text(say("practice.you"))]
    items += [*(parts.mark_figure(n, say, 4.5) for n in range(1, rules.players)), Text(say("practice.other"))]
    return [Strip([*items, Text(say("practice.reminder"))], gap=1.5)]
