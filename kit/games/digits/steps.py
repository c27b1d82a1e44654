"""A Digits example's actions and claims."""

from kit.engine.rules import IllegalMove
from kit.engine.steps import Facts, made_number, set_of_made_numbers
from kit.games.digits.rules import DigitsPlay, Move, State
from kit.maths.dice import Roll
from kit.maths.grids import Square
from kit.maths.numbers import Number
from kit.messages import Message


def _row_and_column(value: object) -> list[int]:
    if (
        not isinstance(value, list)
        or len(value) != 2
        or not all(type(each) is int and 0 < each < 100 for each in value)
    ):
        raise ValueError(Message("digits.at_wanted"))
    return list(value)


ACTIONS = {"take": made_number, "at": _row_and_column}
CLAIMS = {"options": set_of_made_numbers}


def read_move(state: State, roll: Roll, actions: Facts) -> Move:
    """A file names a number, which stands for its one free square. Where it has several, `at` says which."""
    number = state.rules.maths.notation.proper(actions["take"]) if "take" in actions else None
    if "at" in actions:
        row, column = actions["at"]
        return _square_at(state, row, column, number)
    if number is None:
        return None
    free = _free_squares(state, roll, number)
    if len(free) > 1:
        raise IllegalMove("at", "which_square", number=number, places=[*map(_at, free)])
    if not free:
        raise state.refusal(roll, number)
    return free[0]


def write_move(play: DigitsPlay) -> Facts:
    if not play.move:
        return {}
    is_one_of_several = len(_free_squares(play.before, play.roll, play.move.number)) > 1
    return {"take": play.move.number} | ({"at": _at(play.move)} if is_one_of_several else {})


def roll_facts(state: State, roll: Roll) -> Facts:
    return {"options": state.free_numbers(roll)}


def move_facts(play: DigitsPlay) -> Facts:
    return {}


def _free_squares(state: State, roll: Roll, number: Number) -> list[Square]:
    return [square for square in state.options(roll) if square.number == number]


def _at(square: Square) -> list[int]:
    return [square.row + 1, square.column + 1]


def _square_at(state: State, row: int, column: int, number: Number | None) -> Square:
    square = state.rules.board.at.get((row - 1, column - 1))
    if not square:
        raise IllegalMove("at", "no_such_square", row=row, column=column)
    if number is not None and square.number != number:
        raise IllegalMove("at", "not_there", row=row, column=column, number=number, shown=square.number)
    return square
