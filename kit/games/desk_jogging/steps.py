"""A Desk-Jogging example's actions and claims."""

from kit.engine.rules import Play
from kit.engine.steps import Facts, flag, lists_of_numbers, made_number, numbers_in_any_order
from kit.games.desk_jogging.rules import Move, State
from kit.maths.dice import Roll
from kit.maths.groups import hand

ACTIONS = {"keep": numbers_in_any_order, "groups": lists_of_numbers}
CLAIMS = {"miss": flag, "points": made_number, "score": made_number, "to-beat": made_number}


def read_move(state: State, roll: Roll, actions: Facts) -> Move:
    return Move(hand(*actions.get("keep", roll)), tuple(map(tuple, actions.get("groups", ()))))


def write_move(play: Play[State, Move]) -> Facts:
    if play.after.kept:
        return {"keep": list(play.move.keep)}
    return {"groups": [list(group) for group in play.move.groups]} if play.move.groups else {}


def roll_facts(state: State, roll: Roll) -> Facts:
    return {}


def move_facts(play: Play[State, Move]) -> Facts:
    if play.after.kept:
        return {}
    player, worth = play.before.player, play.before.rules.worth
    score = play.after.scores[player]
    return {
        "miss": not play.move.groups,
        "points": worth.of(score - play.before.scores[player]),
        "score": worth.of(score),
        "to-beat": worth.of(play.after.numbers_to_beat[player]),
    }
