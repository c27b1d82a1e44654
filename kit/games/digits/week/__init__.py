"""A week of Digits: tens and ones, comparing, neighbours and lines, an investigation, and a tournament."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from kit.games.digits import odds, practice, stars
from kit.games.digits.practice import counting_lines
from kit.games.digits.practice.building import NUMBER_RIDDLE
from kit.games.digits.practice.place_value import tens_and_ones_from
from kit.games.digits.practice.pools import swappable
from kit.games.digits.rules import Move, Rules, State
from kit.games.digits.types import DigitsKind
from kit.games.digits.week import board_talks, number_talks, number_tickets
from kit.games.digits.week.slide_board import board
from kit.page.blocks import Say
from kit.teaching.practice import LEVELS, Lineup
from kit.teaching.week import Day, Minutes, prompt_from

__all__ = ["DAYS", "board"]

Lineups = Mapping[int, Lineup[Rules, State, Move]]

# A number such as 77 would not show whether a pupil tells the tens from the ones.
UNLIKE_DIGITS = tens_and_ones_from(swappable)
KINDS = {kind.name: kind for kind in (*practice.KINDS, *number_tickets.KINDS, *counting_lines.KINDS, UNLIKE_DIGITS)}


def _by_level(kinds: Mapping[str, DigitsKind], *lineups: Sequence[str], stand_ins: Sequence[str] = ()) -> Lineups:
    spare = [kinds[name] for name in stand_ins]
    return {level: Lineup([kinds[n] for n in names], spare) for level, names in zip(LEVELS, lineups, strict=True)}


def _sheets(skill: str, *lineups: Sequence[str], stand_ins: Sequence[str] = ()) -> Lineups:
    """Every level has the day's own "I can" line."""
    return _by_level({name: replace(kind, skill=skill) for name, kind in KINDS.items()}, *lineups, stand_ins=stand_ins)


_tickets = partial(_by_level, KINDS)


def _two_each(*names: str) -> list[str]:
    return [name for name in names for _ in range(2)]


def _with_gaps(rules: Rules, say: Say) -> Mapping[str, object]:
    """What the investigation's counts come to when every line that wins is counted."""
    best = stars.best(rules)
    squares = {"middle": best[len(best) // 2], "corner": stars.corners(rules)[0]}
    return {name: {"number": each, "lines": odds.lines_through(rules, each)} for name, each in squares.items()}


DAYS: Sequence[Day[Rules, State, Move]] = (
    Day(
        rules={"dice": "tens-ones"},
        warm_up=number_talks.quick_images,
        vote=number_talks.which_square,
        wrap_up=number_talks.too_many_digits,
        sheet=_sheets(
            "place-value",
            _two_each("tens-and-ones", "draw-the-number", "find-the-square"),
            _two_each("draw-the-number", "tens-and-ones", "missing-part", "find-the-square"),
            _two_each("trade-a-ten", "missing-part", "number-riddle", "find-the-square"),
        ),
        ticket=_tickets(*[("read-the-blocks", "missing-part", "mark-the-square")] * 3),
    ),
    Day(
        warm_up=number_talks.same_and_different,
        vote=number_talks.which_is_larger,
        wrap_up=number_talks.hidden_ones,
        sheet=_sheets(
            "comparing",
            _two_each("ring-the-larger", "both-numbers", "put-in-order"),
            _two_each("both-numbers", "ring-the-larger", "put-in-order", "pick-two"),
            _two_each("put-in-order", "pick-two", "missing-digit", "put-it-right"),
            stand_ins=_two_each("write-both"),
        ),
        ticket=_tickets(
            ("write-both", "pick-two", "put-in-order"),
            ("write-both", "pick-two", "put-in-order"),
            ("put-in-order", "pick-two", "missing-digit"),
        ),
    ),
    Day(
        warm_up=board_talks.notice_and_wonder,
        vote=board_talks.which_roll_wins,
        wrap_up=board_talks.round_the_edge,
        sheet=_sheets(
            "steps",
            _two_each("fill-the-board", "steps-of-one", "steps-of-ten", "finish-the-line"),
            _two_each("fill-the-board", "steps-of-ten", "finish-the-line", "winning-squares"),
            _two_each("finish-the-line", "is-it-a-line", "winning-squares"),
        ),
        ticket=_tickets(*[("steps-of-one", "steps-of-ten", "finish-the-line")] * 3),
    ),
    Day(
        minutes=Minutes(warm_up=6, launch=5, play=8, task=16),
        facts=_with_gaps,
        warm_up=board_talks.estimate_first,
        vote=board_talks.best_first_turn,
        wrap_up=board_talks.map_of_lines,
        sheet=_sheets("investigating", *[("best-squares",)] * 3),
        ticket=_tickets(
            ("lines-in-a-row", "star-in-a-row", "ring-the-best"),
            ("lines-in-a-row", "ring-the-best", "count-its-lines"),
            ("lines-in-a-row", "ring-the-best", "count-its-lines"),
        ),
    ),
    Day(
        is_tournament=True,
        minutes=Minutes(warm_up=4, launch=4, play=18, task=10, wrap_up=4),
        warm_up=number_talks.odd_one_out,
        vote=board_talks.which_to_take,
        wrap_up=lambda deal: prompt_from(deal, NUMBER_RIDDLE),
        sheet=_sheets(
            "show-the-week",
            _two_each("tens-and-ones", "ring-the-larger", "fill-the-board"),
            ("tens-and-ones", "both-numbers", "put-in-order", "fill-the-board", "winning-squares", "win-or-block"),
            ("trade-a-ten", "number-riddle", "missing-digit", "is-it-a-line", "winning-squares", "win-or-block"),
            stand_ins=("finish-the-line", "pick-two"),
        ),
        ticket=_tickets(
            ("read-the-blocks", "put-in-order", "steps-of-ten"),
            ("missing-part", "put-in-order", "finish-the-line"),
            ("missing-part", "missing-digit", "finish-the-line"),
        ),
    ),
)
