"""A Race example's actions and claims. Columns are written as they are printed: 7, or "1/2"."""

from contextlib import suppress

from kit.engine.steps import Facts, flag, made_numbers, numbers_by_number, set_of_lists
from kit.games.race.rules import NOWHERE, Move, RacePlay, State
from kit.maths.dice import Roll
from kit.maths.numbers import Number
from kit.messages import Message


def _play(value: object) -> list[Number]:
    with suppress(ValueError):
        if columns := made_numbers(value):
            return columns
    raise ValueError(Message("race.play_wanted"))


ACTIONS = {"play": _play, "stop": flag}
CLAIMS = {"options": set_of_lists, "bust": flag, "markers": numbers_by_number, "saved": numbers_by_number}


def read_move(state: State, roll: Roll, actions: Facts) -> Move:
    rules = state.rules
    sums = tuple(map(rules.as_on_the_board, actions.get("play", ())))
    return Move(sums, actions.get("stop", False) or (rules.one_roll and bool(sums)))


def write_move(play: RacePlay) -> Facts:
    return {key: value for key, value in (("play", list(play.move.sums)), ("stop", play.move.stop)) if value}


def roll_facts(state: State, roll: Roll) -> Facts:
    options = state.options(roll)
    return {"options": [list(sums) for sums in options], "bust": not options}


def move_facts(play: RacePlay) -> Facts:
    climbers = play.before.climb(play.move.sums).climbers if play.move.sums else NOWHERE
    return {"markers": dict(climbers.squares), "saved": dict(play.after.saved[play.before.player].squares)}
