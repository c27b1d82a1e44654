"""A Race example's actions and claims."""

from kit.engine.steps import Facts, flag, numbers_by_number, numbers_in_any_order, set_of_lists
from kit.games.race.rules import NOWHERE, Move, RacePlay, Rows, State
from kit.maths.dice import Roll

ACTIONS = {"play": numbers_in_any_order, "stop": flag}
CLAIMS = {"options": set_of_lists, "bust": flag, "markers": numbers_by_number, "saved": numbers_by_number}


def read_move(state: State, roll: Roll, actions: Facts) -> Move:
    sums = tuple(actions.get("play", ()))
    return Move(sums, actions.get("stop", False) or (state.rules.one_roll and bool(sums)))


def write_move(play: RacePlay) -> Facts:
    return {key: value for key, value in (("play", list(play.move.sums)), ("stop", play.move.stop)) if value}


def roll_facts(state: State, roll: Roll) -> Facts:
    options = state.options(roll)
    return {"options": [list(sums) for sums in options], "bust": not options}


def move_facts(play: RacePlay) -> Facts:
    climbers = play.before.climb(play.move.sums).climbers if play.move.sums else NOWHERE
    return {"markers": _table(climbers), "saved": _table(play.after.saved[play.before.player])}


def _table(rows: Rows) -> dict[str, int]:
    return {str(column): row for column, row in rows.squares}
