"""Desk-Jogging's five days. Pupils play them all on the game sheet, with counters for both of their numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kit.games.desk_jogging.practice import KINDS
from kit.games.desk_jogging.rules import HIGHEST_SUM, Move, Rules, State
from kit.games.desk_jogging.slides.board import board
from kit.games.desk_jogging.types import JoggingKind
from kit.games.desk_jogging.week import investigation, tickets, votes, warm_ups, wrap_ups
from kit.teaching.practice import LEVELS, Lineup
from kit.teaching.week import Day, Minutes, Unfit

__all__ = ["DAYS", "board"]

Lineups = Mapping[int, Lineup[Rules, State, Move]]

# Two game sheets serve the week. Their targets differ, so that they are easy to tell apart.
FRESH_START = {"after-miss": "reset", "target": 60}
WHOLE_GAME = {"target": 70}
STAND_INS = ("do-they-rise", "best-grouping", "make-groups")


def _sheets(skill: str, *levels: Mapping[str, int]) -> Lineups:
    """How many of each kind, at each level. All of them work at the day's skill."""
    kinds = {kind.name: replace(kind, skill=skill) for kind in KINDS}
    stand_ins = [kinds[name] for name in STAND_INS] * 2
    return {
        level: Lineup([kinds[name] for name, count in counts.items() for _ in range(count)], stand_ins)
        for level, counts in zip(LEVELS, levels, strict=True)
    }


def _tickets(*levels: Sequence[JoggingKind]) -> Lineups:
    return {level: Lineup(kinds, [tickets.TWO_GROUPS] * 3) for level, kinds in zip(LEVELS, levels, strict=True)}


def _no_second_turn(rules: Rules) -> Unfit | None:
    if rules.rounds == 1:
        return Unfit("rounds", "it is about the next turn, and a game of one round has none")
    if rules.target <= HIGHEST_SUM:
        return Unfit("target", f"it is about the next turn, and a game to {rules.target} can be won without one")
    return None


DAYS: Sequence[Day[Rules, State, Move]] = (
    Day(
        _sheets(
            "make-groups",
            {"add-the-groups": 3, "do-they-rise": 2, "make-groups": 2},
            {"do-they-rise": 2, "make-groups": 4},
            {"make-groups": 2, "three-groups": 2, "find-the-mistake": 2},
        ),
        _tickets(
            [tickets.GROUP_SUMS, tickets.GROUP_SUMS, tickets.TWO_GROUPS],
            [tickets.GROUP_SUMS, tickets.TWO_GROUPS, tickets.TWO_GROUPS],
            [tickets.TWO_GROUPS, tickets.THREE_GROUPS, tickets.THREE_GROUPS],
        ),
        lambda deal: [warm_ups.quick_look(deal)],
        votes.which_scores,
        wrap_ups.same_points,
        FRESH_START,
        minutes=Minutes(warm_up=4, launch=10, play=12, task=10, wrap_up=4),
    ),
    Day(
        _sheets(
            "keep-a-total",
            {"hop-along": 5},
            {"hop-along": 4, "fill-the-scoresheet": 2},
            {"hidden-points": 4, "fill-the-scoresheet": 2},
        ),
        _tickets(
            [tickets.ADD_POINTS, tickets.ADD_POINTS, tickets.NEW_TOTAL],
            [tickets.ADD_POINTS, tickets.NEW_TOTAL, tickets.POINTS_SCORED],
            [tickets.NEW_TOTAL, tickets.POINTS_SCORED, tickets.TOTAL_BEFORE],
        ),
        lambda deal: [warm_ups.ten_and_more(deal)],
        votes.new_total,
        wrap_ups.count_up,
        FRESH_START,
        unfit=_no_second_turn,
        minutes=Minutes(launch=6, play=13, task=11),
    ),
    Day(
        _sheets(
            "keep-it-low",
            {"lower-last-group": 5, "two-groups-low": 2},
            {"lower-last-group": 2, "two-groups-low": 2, "best-grouping": 2},
            {"best-grouping": 2, "do-better": 2, "which-to-keep": 2},
        ),
        _tickets(
            [tickets.NEXT_TO_BEAT, tickets.NEXT_TO_BEAT, tickets.LOW_PAIR],
            [tickets.NEXT_TO_BEAT, tickets.LOW_PAIR, tickets.LOW_PAIR],
            [tickets.LOW_PAIR, tickets.LOWEST_LAST, tickets.LOWEST_LAST],
        ),
        lambda deal: [warm_ups.same_and_different(deal)],
        votes.lowest_to_beat,
        wrap_ups.who_scores,
        WHOLE_GAME,
        unfit=_no_second_turn,
    ),
    Day(
        {level: Lineup([investigation.ALL_THE_WAYS]) for level in LEVELS},
        _tickets(
            [tickets.FINISH_THE_WAY, tickets.FINISH_THE_WAY, tickets.ANOTHER_WAY],
            [tickets.ANOTHER_WAY, tickets.MISSING_WAY, tickets.MISSING_WAY],
            [tickets.MISSING_WAY, tickets.MISSING_WAY, tickets.THREE_GROUPS],
        ),
        lambda deal: [warm_ups.three_dice(deal)],
        votes.new_way,
        wrap_ups.most_ways,
        WHOLE_GAME,
        minutes=Minutes(launch=6, play=8, task=16),
    ),
    Day(
        _sheets(
            "play-a-turn",
            {"hop-along": 3, "make-groups": 1, "two-groups-low": 1},
            {"make-groups": 2, "hop-along": 2, "best-grouping": 1, "every-grouping": 1},
            {"hidden-points": 2, "find-the-mistake": 2, "best-grouping": 1, "every-grouping": 1},
        ),
        _tickets(
            [tickets.TWO_GROUPS, tickets.ADD_POINTS, tickets.NEXT_TO_BEAT],
            [tickets.TWO_GROUPS, tickets.NEW_TOTAL, tickets.LOW_PAIR],
            [tickets.THREE_GROUPS, tickets.TOTAL_BEFORE, tickets.LOWEST_LAST],
        ),
        lambda deal: [warm_ups.true_or_false(deal)],
        votes.what_to_keep,
        wrap_ups.whole_turn,
        WHOLE_GAME,
        unfit=_no_second_turn,
        minutes=Minutes(warm_up=4, launch=5, play=18, task=10, wrap_up=3),
        is_tournament=True,
    ),
)
