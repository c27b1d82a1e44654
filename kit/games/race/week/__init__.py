"""Race's five lessons: add and climb, split, stop or roll, count the ways, and a tournament."""

from kit.games.race.rules import Move, Rules, State
from kit.games.race.week import investigation, votes, warm_ups, wrap_ups
from kit.games.race.week.drawing import board
from kit.games.race.week.lineups import SHEETS, TICKETS
from kit.teaching.week import Day, Minutes

__all__ = ["DAYS", "board"]

# Columns of four squares let a game end within a tournament's round.
WHOLE_GAME = {"height": 4}
FIRST_GAME = {**WHOLE_GAME, "one-roll": True}

DAYS: tuple[Day[Rules, State, Move], ...] = (
    Day(SHEETS[1], TICKETS[1], warm_ups.quick_looks, votes.which_columns, wrap_ups.which_dice, FIRST_GAME),
    Day(
        SHEETS[2],
        TICKETS[2],
        warm_ups.notice_and_wonder,
        votes.which_split,
        wrap_ups.true_or_false,
        FIRST_GAME,
        minutes=Minutes(launch=6, task=12),
    ),
    Day(
        SHEETS[3],
        TICKETS[3],
        warm_ups.odd_one_out,
        votes.stop_or_roll,
        wrap_ups.escape_a_bust,
        WHOLE_GAME,
        minutes=Minutes(warm_up=4, launch=10, wrap_up=4),
    ),
    Day(
        SHEETS[4],
        TICKETS[4],
        warm_ups.guess_first,
        votes.easiest_columns,
        wrap_ups.class_tally,
        WHOLE_GAME,
        investigation.facts,
        minutes=Minutes(warm_up=4, launch=5, play=7, task=17, wrap_up=7),
    ),
    Day(
        SHEETS[5],
        TICKETS[5],
        warm_ups.mystery_die,
        votes.stop_or_roll,
        wrap_ups.last_puzzle,
        WHOLE_GAME,
        minutes=Minutes(warm_up=3, launch=4, play=18, task=11, wrap_up=4),
        is_tournament=True,
    ),
)
