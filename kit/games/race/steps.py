"""A Race example's actions and claims. A play writes a column that is no whole number as it is printed: "1/2"."""

import re
from collections.abc import Sequence

from kit.engine.rules import IllegalMove
from kit.engine.steps import Facts, flag, numbers_by_number, numbers_in_any_order, set_of_lists
from kit.games.race.rules import NOWHERE, Move, RacePlay, Rows, State
from kit.maths.dice import Roll

NOT_WHOLE = re.compile(r"−?[0-9 ]{1,12}[./%][0-9%]{0,12}")


def _columns(value: object) -> Sequence[int | str]:
    """Reads a play. Its whole numbers are checked as in any other list."""
    if not isinstance(value, list) or not 0 < len(value) <= 2:
        return numbers_in_any_order(value)
    texts = [each for each in value if isinstance(each, str) and NOT_WHOLE.fullmatch(each)]
    whole = [each for each in value if each not in texts]
    return [*numbers_in_any_order(whole), *texts] if whole else texts


ACTIONS = {"play": _columns, "stop": flag}
CLAIMS = {"options": set_of_lists, "bust": flag, "markers": numbers_by_number, "saved": numbers_by_number}


def read_move(state: State, roll: Roll, actions: Facts) -> Move:
    rules, played = state.rules, actions.get("play", ())
    named = {rules.maths.written(column): column for column in rules.columns} if str in map(type, played) else {}
    sums = [named.get(each, each) for each in played]
    if str in map(type, sums):
        raise IllegalMove("play", "not_a_split", sums=played, splits=rules.splits(roll))
    return Move(tuple(sorted(sums)), actions.get("stop", False) or (rules.one_roll and bool(sums)))


def write_move(play: RacePlay) -> Facts:
    sums = [each if isinstance(each, int) else play.before.rules.maths.written(each) for each in play.move.sums]
    return {key: value for key, value in (("play", sums), ("stop", play.move.stop)) if value}


def roll_facts(state: State, roll: Roll) -> Facts:
    options = state.options(roll)
    return {"options": [list(sums) for sums in options], "bust": not options}


def move_facts(play: RacePlay) -> Facts:
    climbers = play.before.climb(play.move.sums).climbers if play.move.sums else NOWHERE
    return {"markers": _table(climbers), "saved": _table(play.after.saved[play.before.player])}


def _table(rows: Rows) -> dict[str, int]:
    return {str(column): row for column, row in rows.squares}
