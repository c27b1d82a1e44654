"""A Digits example's actions and claims."""

from kit.engine.rules import Play
from kit.engine.steps import Facts, number, set_of_numbers
from kit.games.digits.rules import Move, State
from kit.maths.dice import Roll

ACTIONS = {"take": number}
CLAIMS = {"options": set_of_numbers}


def read_move(state: State, roll: Roll, actions: Facts) -> Move:
    return actions.get("take")


def write_move(play: Play[State, Move]) -> Facts:
    return {} if play.move is None else {"take": play.move}


def roll_facts(state: State, roll: Roll) -> Facts:
    return {"options": state.options(roll)}


def move_facts(play: Play[State, Move]) -> Facts:
    return {}
