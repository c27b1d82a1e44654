"""Exact chances in Digits. They are all counts of squares or of rolls."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb
from typing import NamedTuple

from kit.games.digits.rules import Rules, State
from kit.maths.dice import Roll
from kit.maths.grids import Square, Squares


def lines(rules: Rules) -> int:
    """How many sets of squares win."""
    return sum(comb(len(track), rules.length) for track in rules.tracks)


def lines_through(rules: Rules, square: Square, blocked: Squares = frozenset()) -> int:
    """How many winning sets hold this square, and none of the blocked ones."""
    return sum(comb(len(track - blocked - {square}), rules.length - 1) for track in rules.tracks_through[square])


def lines_by_square(rules: Rules) -> dict[Square, int]:
    """How many winning sets hold each square, lowest square first."""
    return {square: lines_through(rules, square) for square in rules.in_order}


def lines_by_row(rules: Rules) -> list[list[int]]:
    """The same counts, laid out like the board. An empty place has 0."""
    board, through = rules.board, {each.place: lines for each, lines in lines_by_square(rules).items()}
    return [[through.get((row, column), 0) for column in board.columns] for row in board.rows]


def rolls_offering(rules: Rules, squares: Iterable[Square]) -> dict[Roll, int]:
    """The rolls that offer any of the squares, each with the ways it can fall."""
    wanted = set(squares)
    return {roll: n for roll, n in rules.rolls.items() if not wanted.isdisjoint(rules.offered(roll))}


def blank_rolls(rules: Rules) -> int:
    """In how many ways the dice can fall and offer no square, even on an empty board."""
    return sum(count for roll, count in rules.rolls.items() if not rules.offered(roll))


def winning_squares(state: State, player: int) -> list[Square]:
    rules, held = state.rules, state.held[player]
    near = {track for square in held for track in rules.tracks_through[square] if len(track & held) >= rules.length - 1}
    return sorted(frozenset().union(*near) - state.taken)


def win_chance(state: State, player: int) -> Fraction:
    """The chance that this player's next roll wins, if the board stays as it is."""
    winning = rolls_offering(state.rules, winning_squares(state, player))
    return Fraction(sum(winning.values()), state.rules.roll_count)


class Worth(NamedTuple):
    """What taking a square is worth. Each part counts only where those before it tie."""

    wins: bool
    blocks: Fraction = Fraction(0)  # The chance that the other player's next roll does not win.
    threatens: Fraction = Fraction(0)  # The chance that this player's next roll does.
    open_lines: int = 0  # Winning sets through the square that the other player has not blocked.


def worth(state: State, roll: Roll, square: Square) -> Worth:
    me, other, after = state.player, 1 - state.player, state.after(roll, square)
    if after.winners:
        return Worth(wins=True)
    open_lines = lines_through(state.rules, square, state.held[other])
    return Worth(False, 1 - win_chance(after, other), win_chance(after, me), open_lines)


def better_squares(state: State, roll: Roll) -> list[Square]:
    """The roll's squares of most worth, with ties."""
    worths = {square: worth(state, roll, square) for square in state.options(roll)}
    return [square for square, each in worths.items() if each == max(worths.values())]
