"""Desk-Jogging's kinds of problem."""

from collections.abc import Set

from kit.games.desk_jogging.practice import adding, choosing, grouping, keeping, mistakes, scoring, totals
from kit.games.desk_jogging.practice.rolls import insisting
from kit.games.desk_jogging.rules import Rules
from kit.games.desk_jogging.types import JoggingKind
from kit.page.blocks import Block, Say, Text
from kit.teaching.practice import PAPER_ROUND, WHOLE, Kind, pooled_kind


def _nothing_to_beat(rules: Rules) -> str | None:
    return "in a game of one round, the number to beat is always 0" if rules.rounds == 1 else None


def _no_total_yet(rules: Rules) -> str | None:
    return "in a game of one round, there is no total to add to" if rules.rounds == 1 else None


KINDS: tuple[JoggingKind, ...] = (
    pooled_kind(
        "add-the-groups",
        "add-groups",
        adding.add_the_groups,
        adding.every_grouping_of_a_roll,
        model=adding.first_one_done,
        support=adding.number_line,
    ),
    Kind("do-they-rise", "compare-sums", adding.do_they_rise, two_way=True),
    Kind("make-groups", "make-groups", grouping.make_groups),
    Kind("can-it-score", "compare-sums", adding.can_it_score, unfit=_nothing_to_beat, two_way=True),
    Kind("best-grouping", "make-groups", grouping.best_grouping),
    Kind("every-grouping", "reason-about-sums", grouping.every_grouping),
    Kind("fill-the-scoresheet", "keep-a-total", scoring.fill_the_scoresheet),
    Kind("find-the-mistake", "reason-about-sums", mistakes.find_the_mistake),
    Kind("which-to-keep", "reason-about-sums", keeping.which_to_keep, unfit=_nothing_to_beat),
    Kind("count-the-faces", "reason-about-sums", keeping.count_the_faces, unfit=_nothing_to_beat),
    Kind("three-groups", "make-groups", grouping.three_groups),
    Kind("two-groups-low", "keep-it-low", grouping.two_groups_low),
    Kind(
        "lower-last-group",
        "keep-it-low",
        choosing.lower_last_group,
        model=insisting(choosing.lower_last_group),
        support=choosing.number_line,
    ),
    Kind("do-better", "keep-it-low", choosing.do_better),
    Kind(
        "hop-along",
        "keep-a-total",
        totals.hop_along,
        unfit=_no_total_yet,
        model=insisting(totals.hop_along),
        support=totals.number_line,
    ),
    Kind("hidden-points", "keep-a-total", totals.hidden_points, unfit=_no_total_yet),
    Kind(PAPER_ROUND, "keep-a-total", scoring.paper_round, narrowest=WHOLE),
)

LEVELS = {
    1: (*["add-the-groups"] * 3, "do-they-rise", "can-it-score", *["make-groups"] * 2),
    2: (*["can-it-score"] * 2, *["make-groups"] * 2, "best-grouping", "fill-the-scoresheet"),
    3: ("best-grouping", "every-grouping", *["find-the-mistake"] * 2, *["which-to-keep"] * 2),
}
STAND_INS = {
    1: ("do-they-rise", "make-groups"),
    2: ("best-grouping", "find-the-mistake", "find-the-mistake"),
    3: ("best-grouping", "every-grouping"),
}
NEED_THE_RULE = {
    "make-groups",
    "three-groups",
    "two-groups-low",
    "do-better",
    "best-grouping",
    "every-grouping",
    "fill-the-scoresheet",
    "find-the-mistake",
    PAPER_ROUND,
}


def instructions(rules: Rules, say: Say, kinds: Set[str]) -> list[Block]:
    needed = {
        "practice.reminder": not kinds.isdisjoint(NEED_THE_RULE),
        "practice.on_a_miss": "fill-the-scoresheet" in kinds,
    }
    return [Text(say(key)) for key, is_needed in needed.items() if is_needed]
