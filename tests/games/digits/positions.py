"""Squares and positions by their numbers, on boards that have no number twice."""

from kit.games.digits.rules import Rules, State

USUAL = Rules()


def square(number, rules=USUAL):
    return rules.board.square_of(number)


def squares(numbers, rules=USUAL):
    return [square(number, rules) for number in numbers]


def position(first=(), second=(), turns=0, rules=USUAL):
    return State(rules, (frozenset(squares(first, rules)), frozenset(squares(second, rules))), turns)
