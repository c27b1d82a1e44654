"""Digits Three in a Row under a formula. A square is its row and column, from 0 at the top left."""

from collections import Counter
from fractions import Fraction
from functools import cached_property
from itertools import combinations, pairwise
from math import ceil, sqrt
from typing import NamedTuple

from tests.twin.dice import Dice, number
from tests.twin.formula import Refused


class Digits:
    def __init__(self, size=6, layout=1, grid=None, length=3, line="adjacent", bottom_up=False, **rules):
        self.dice = Dice(**rules)
        self.size, self.length, self.line = size, length, line
        numbers = self.dice.numbers
        if not 2 <= len(numbers) <= (1000 if grid else 144):
            raise Refused("few" if len(numbers) < 2 else "many")
        self.dice.check_lengths(numbers)

        self.is_mixed = not grid and len(numbers) < 25
        if self.is_mixed:
            if len(numbers) > size**2:
                raise Refused("size")
            self.rows = [[None] * size] * size  # The arrangement is kitgen's to choose.
        elif (size, layout) != (6, 1):
            raise Refused("not mixed")
        elif grid:
            self.rows = [[number(written) for written in row] for row in grid]
            if any(n not in numbers for row in self.rows for n in row):
                raise Refused("grid")
        else:
            across = 10 if len(numbers) >= 60 else ceil(sqrt(len(numbers)))
            self.rows = [numbers[start : start + across] for start in range(0, len(numbers), across)]

        if bottom_up:
            self.rows.reverse()
        if not self.has_won(self.squares):
            raise Refused("length")

    def take_mixed_board(self, rows):
        """Plays on kitgen's arrangement, if it is one that the rules allow."""
        assert [len(row) for row in rows] == [self.size] * self.size
        squares, offers = Counter(n for row in rows for n in row), self.dice.offers
        assert sorted(squares) == self.dice.numbers
        for rarer, commoner in combinations(sorted(offers, key=offers.get), 2):
            spare = 1 if offers[rarer] == offers[commoner] else 0
            assert squares[rarer] <= squares[commoner] + spare, (rarer, commoner)
        # There is one number of offers to a square which gives every count to within one.
        too_few = max(Fraction(offers[n], squares[n] + 1) for n in offers)
        assert all(too_few < Fraction(offers[n], squares[n] - 1) for n in offers if squares[n] > 1)
        self.rows = rows
        del self.squares

    @cached_property
    def squares(self):
        return {(r, c): n for r, row in enumerate(self.rows) for c, n in enumerate(row)}

    def start(self):
        return Position(self, (frozenset(), frozenset()))

    def is_line(self, squares):
        steps = [(r2 - r1, c2 - c1) for (r1, c1), (r2, c2) in pairwise(sorted(squares))]
        down, across = steps[0]
        if any(r * across != c * down for r, c in steps):
            return False
        if self.line == "any":
            return True
        if down and across and abs(down) != abs(across):
            return False
        return self.line == "gaps" or all(r <= 1 and abs(c) <= 1 for r, c in steps)

    def lines_among(self, squares):
        """Every winning set of these squares. Each is found from its first two."""
        squares = sorted(squares)
        for first, second in combinations(squares, 2):
            if self.is_line([first, second]):
                further = [at for at in squares if at > second and _is_straight(first, second, at)]
                for rest in combinations(further, self.length - 2):
                    if self.is_line([first, second, *rest]):
                        yield first, second, *rest

    def has_won(self, squares):
        return any(self.lines_among(squares))

    def odds(self):
        lines = list(self.lines_among(self.squares))
        return {
            "lines": len(lines),
            "through": Counter(at for line in lines for at in line),
            "rolls": len(self.dice.faces) ** len(self.dice.letters),
            "offers": {n: ways for n, ways in self.dice.offers.items() if n in self.squares.values()},
        }


class Position(NamedTuple):
    game: Digits
    held: tuple
    player: int = 0

    @property
    def dice_to_roll(self):
        return len(self.game.dice.letters)

    @property
    def free(self):
        return set(self.game.squares) - self.held[0] - self.held[1]

    @property
    def winners(self):
        """None while the game goes on."""
        winners = [player for player, squares in enumerate(self.held) if self.game.has_won(squares)]
        return winners if winners or not self.free else None

    def offered(self, roll):
        made, squares = self.game.dice.makes(roll), self.game.squares
        return {at for at in self.free if squares[at] in made}

    def moves(self, roll):
        """A move is a square, or None to lose the turn."""
        return sorted(self.offered(roll)) or [None]

    def after(self, _roll, at):
        held = list(self.held)
        held[self.player] |= {at} - {None}
        return Position(self.game, tuple(held), 1 - self.player)


def _is_straight(first, second, third):
    return (second[0] - first[0]) * (third[1] - first[1]) == (second[1] - first[1]) * (third[0] - first[0])
