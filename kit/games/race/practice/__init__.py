"""Race's kinds of problem. All of them practise adding pairs, and using the sums."""

from collections.abc import Set

from kit.games.race import figures
from kit.games.race.practice import adding, busting, climbing, missing, paper_round, positions, risk, sums
from kit.games.race.rules import Rules
from kit.games.race.types import RaceKind
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.teaching.practice import PAPER_ROUND, THIRD, WHOLE, Kind, pooled_kind


def _no_stopping(rules: Rules) -> str | None:
    return "with one-roll, nobody chooses when to stop" if rules.one_roll else None


def _no_busts(rules: Rules) -> str | None:
    return "with one-roll, a bust is very rare" if rules.one_roll else None


def _too_much_to_count(rules: Rules) -> str | None:
    if rules.markers > risk.MOST_CLIMBERS:
        return f"with more than {risk.MOST_CLIMBERS} markers, there are too many ways to count"
    return _no_stopping(rules)


def _too_many_climbers(rules: Rules) -> str | None:
    if rules.markers > busting.MOST_CLIMBERS:
        return f"with more than {busting.MOST_CLIMBERS} markers, they are seldom all out"
    return _no_busts(rules)


KINDS: tuple[RaceKind, ...] = (
    pooled_kind(
        "add-two-dice",
        "add-pairs",
        adding.add_two_dice,
        adding.every_pair,
        model=adding.two_dice_done,
        support=adding.number_line,
    ),
    pooled_kind("add-the-pairs", "add-pairs", adding.add_the_pairs, adding.two_different_sums),
    Kind("add-and-climb", "add-and-climb", adding.add_and_climb, support=adding.sentence_to_say),
    pooled_kind("all-the-splits", "split-dice", sums.all_the_splits, sums.rolls_with_a_choice),
    pooled_kind("hidden-die", "work-backwards", sums.hidden_die, sums.every_hidden_die, narrowest=THIRD),
    Kind("move-the-markers", "add-and-climb", climbing.move_the_markers),
    Kind("bust-or-safe", "check-a-roll", positions.bust_or_safe, unfit=_no_busts, two_way=True),
    Kind("which-splits", "check-a-roll", positions.which_splits),
    Kind("find-the-mistake", "check-a-roll", positions.find_the_mistake),
    Kind("who-is-safer", "judge-a-risk", risk.who_is_safer, unfit=_too_much_to_count, two_way=True, narrowest=WHOLE),
    Kind("stop-or-roll", "judge-a-risk", risk.stop_or_roll, unfit=_no_stopping, two_way=True),
    pooled_kind("count-the-ways", "judge-a-risk", sums.count_the_ways, sums.every_last_die),
    pooled_kind("missing-die", "work-backwards", missing.missing_die, missing.every_missing_die, narrowest=THIRD),
    pooled_kind("same-sum", "work-backwards", missing.same_sum, missing.every_same_sum),
    Kind("make-the-sum", "split-dice", missing.make_the_sum),
    pooled_kind("last-split", "split-dice", missing.last_split, missing.rolls_of_three_splits),
    Kind("squares-at-risk", "stop-in-time", busting.squares_at_risk, unfit=_no_stopping, narrowest=THIRD),
    Kind("safe-split", "check-a-roll", busting.safe_split, unfit=_too_many_climbers),
    Kind("safe-die", "check-a-roll", busting.safe_die, unfit=_too_many_climbers),
    Kind(PAPER_ROUND, "add-and-climb", paper_round.paper_round, narrowest=WHOLE),
)

LEVELS = {
    1: (*["add-two-dice"] * 3, *["add-the-pairs"] * 2, *["add-and-climb"] * 2),
    2: (*["all-the-splits"] * 2, *["move-the-markers"] * 2, *["bust-or-safe"] * 2),
    3: (*["hidden-die"] * 3, "which-splits", "find-the-mistake", "who-is-safer"),
}
STAND_INS = {
    1: ("add-two-dice", "add-two-dice"),
    2: ("hidden-die", "hidden-die", "add-and-climb", "add-and-climb"),
    3: ("count-the-ways", "all-the-splits", "all-the-splits"),
}

ON_WHAT_CAN_BE_PLAYED = {
    "move-the-markers",
    "bust-or-safe",
    "which-splits",
    "find-the-mistake",
    "stop-or-roll",
    "safe-split",
    "safe-die",
}
WITH_CLIMBERS = {*ON_WHAT_CAN_BE_PLAYED, "who-is-safer", "squares-at-risk"}


def instructions(rules: Rules, say: Say, kinds: Set[str]) -> list[Block]:
    """Shapes and shading are explained by the problems that have them."""
    items: list[Text | Figure] = []
    if kinds & WITH_CLIMBERS and not rules.one_roll:
        items += [Figure(figures.climber(4.5), ""), Text(say("practice.marker"))]
    if kinds & {*ON_WHAT_CAN_BE_PLAYED, PAPER_ROUND} and (reminder := say("practice.reminder")):
        items.append(Text(reminder))
    return [Strip(items, gap=1.5)] if items else []
