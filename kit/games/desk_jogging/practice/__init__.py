"""Desk-Jogging's kinds of problem. All of them practise adding and comparing groups."""

from kit.engine.practice import PAPER_ROUND, Kind
from kit.games.desk_jogging.practice import grouping, keeping, scoring
from kit.games.desk_jogging.rules import Rules
from kit.page.blocks import Block, Say, Text


def _nothing_to_beat(rules: Rules) -> str | None:
    return "in a game of one round, the number to beat is always 0" if rules.rounds == 1 else None


KINDS = (
    Kind("add-the-groups", grouping.add_the_groups, grouping.every_grouping_of_a_roll),
    Kind("do-they-rise", grouping.do_they_rise, two_way=True),
    Kind("make-groups", grouping.make_groups),
    Kind("can-it-score", grouping.can_it_score, unfit=_nothing_to_beat, two_way=True),
    Kind("best-grouping", grouping.best_grouping),
    Kind("every-grouping", grouping.every_grouping),
    Kind("fill-the-scoresheet", scoring.fill_the_scoresheet),
    Kind("find-the-mistake", scoring.find_the_mistake),
    Kind("which-to-keep", keeping.which_to_keep, unfit=_nothing_to_beat),
    Kind("count-the-faces", keeping.count_the_faces, unfit=_nothing_to_beat),
    Kind(PAPER_ROUND, scoring.paper_round, wide=True),
)

LEVELS = {
    1: ("add-the-groups", "make-groups", "do-they-rise", "do-they-rise", "can-it-score", "can-it-score"),
    2: ("make-groups", "make-groups", "can-it-score", "can-it-score", "best-grouping", "fill-the-scoresheet"),
    3: (
        "best-grouping",
        "which-to-keep",
        "find-the-mistake",
        "find-the-mistake",
        "every-grouping",
        "fill-the-scoresheet",
    ),
}
STAND_INS = {
    1: ("add-the-groups", "make-groups"),
    2: ("best-grouping", "find-the-mistake", "find-the-mistake"),
    3: ("best-grouping", "every-grouping"),
}


def instructions(rules: Rules, say: Say) -> list[Block]:
    return [Text(say("practice.reminder"))]
