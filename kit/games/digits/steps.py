"""A Digits example's actions and claims."""

from kit.engine.steps import Facts, number, set_of_numbers
from kit.games.digits.rules import DigitsPlay, Move, State
from kit.maths.dice import Roll

ACTIONS = {"take": number}
CLAIMS = {"options": set_of_numbers}


def read_move(state: State, roll: Roll, actions: Facts) -> Move:
    """A file names a number. That stands for a free square that shows it."""
    if "take" not in actions:
        return None
    for square in state.options(roll):
        if square.number == actions["take"]:
            return square
    raise state.refusal(roll, actions["take"])


def write_move(play: DigitsPlay) -> Facts:
    return {"take": play.move.number} if play.move else {}


def roll_facts(state: State, roll: Roll) -> Facts:
    return {"options": state.free_numbers(roll)}


def move_facts(play: DigitsPlay) -> Facts:
    return {}
