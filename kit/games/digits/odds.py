"""Exact chances in Digits. They are all counts of squares or of rolls."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb
from typing import NamedTuple

from kit.games.digits.rules import DICE, Rules, Squares, State
from kit.maths.dice import Roll, ways


def lines(rules: Rules) -> int:
    """The sets of squares that win."""
    return sum(comb(len(track), rules.length) for track in rules.tracks)


def lines_through(rules: Rules, number: int, blocked: Squares = frozenset()) -> int:
    """The winning sets that hold this square, and none of the blocked ones."""
    return sum(comb(len(track - blocked - {number}), rules.length - 1) for track in rules.tracks_through[number])


def lines_by_square(rules: Rules) -> dict[int, int]:
    return {number: lines_through(rules, number) for number in rules.cells}


def all_rolls(rules: Rules) -> int:
    return sum(ways(DICE[rules.dice]).values())


def rolls_offering(rules: Rules, numbers: Iterable[int]) -> dict[Roll, int]:
    """The rolls that make any of the numbers, each with the ways it can fall."""
    wanted = set(numbers)
    return {roll: n for roll, n in ways(DICE[rules.dice]).items() if wanted.intersection(rules.readings(roll))}


def offer_chance(rules: Rules, numbers: Iterable[int]) -> Fraction:
    return Fraction(sum(rolls_offering(rules, numbers).values()), all_rolls(rules))


def winning_squares(state: State, player: int) -> list[int]:
    rules, held = state.rules, state.held[player]
    near = {track for number in held for track in rules.tracks_through[number] if len(track & held) >= rules.length - 1}
    return sorted(frozenset().union(*near) - state.taken)


def win_chance(state: State, player: int) -> Fraction:
    """That this player's next roll wins, if the board stays as it is."""
    return offer_chance(state.rules, winning_squares(state, player))


class Worth(NamedTuple):
    """What taking a square is worth. Each part counts only where those before it tie."""

    wins: bool
    blocks: Fraction = Fraction(0)  # The chance that the other player's next roll does not win.
    threatens: Fraction = Fraction(0)  # That one's own next roll does.
    open_lines: int = 0  # Winning sets through the square that the other player has not blocked.


def worth(state: State, roll: Roll, number: int) -> Worth:
    me, other, after = state.player, 1 - state.player, state.after(roll, number)
    if after.winners:
        return Worth(wins=True)
    open_lines = lines_through(state.rules, number, state.held[other])
    return Worth(False, 1 - win_chance(after, other), win_chance(after, me), open_lines)


def better_squares(state: State, roll: Roll) -> list[int]:
    """The roll's squares of most worth, with ties."""
    worths = {number: worth(state, roll, number) for number in state.options(roll)}
    return [number for number, each in worths.items() if each == max(worths.values())]
