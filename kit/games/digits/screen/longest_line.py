"""A player's longest line, which decides a game that runs out of time."""

from kit.games.digits import lines
from kit.games.digits.rules import Rules, Squares


def longest_line(rules: Rules, held: Squares) -> int:
    """The most squares in one line of the sort that wins, whether or not it could still be finished."""
    cells = {rules.cells[number] for number in held}
    for length in range(rules.length, 1, -1):
        if any(len(cells.intersection(track)) >= length for track in lines.tracks(len(rules.grid), length, rules.line)):
            return length
    return min(len(held), 2 if rules.line == "any" else 1)  # Any two squares lie on a line of some slope.
