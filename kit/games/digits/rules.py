"""Digits Three in a Row: read two dice as tens and ones, take that square, and make a line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kit.engine.options import OneOf, Switch, Whole, option
from kit.engine.rules import BaseRules, IllegalMove, Play
from kit.games.digits import lines
from kit.maths.dice import SIX_SIDED, TEN_SIDED, TENS, Die, Roll
from kit.maths.formulas import formula
from kit.maths.making import Maths

Move = int | None  # The number taken; None loses the turn.
Squares = frozenset[int]

DICE = {"digits": (TEN_SIDED, TEN_SIDED), "tens-ones": (TENS, TEN_SIDED), "six": (SIX_SIDED, SIX_SIDED)}

NUMBERINGS = OneOf({"1-100": "1 to 100", "0-99": "0 to 99"})
SETS_OF_DICE = OneOf({"digits": "Two 0-9 dice", "tens-ones": "A tens die and a ones die", "six": "Two ordinary dice"})
LINES = OneOf({"adjacent": "Is side by side", "gaps": "May have gaps", "any": "May have any slope"})


@dataclass(frozen=True)
class Rules(BaseRules["State"]):
    players: int = option(2, Whole(2, 2), "Players", "How many play.")
    numbers: str = option("1-100", NUMBERINGS, "Numbers", "The board's numbering.")
    bottom_up: bool = option(False, Switch(), "Count upwards", "Put the lowest numbers in the bottom row.")
    dice: str = option("digits", SETS_OF_DICE, "Dice", "Two 0-9 dice, a tens die and a ones die, or two ordinary dice.")
    length: int = option(3, Whole(3, 5), "Line length", "Squares needed to win.")
    line: str = option("adjacent", LINES, "A winning line", "Side by side, with gaps, or of any slope.")

    def start(self) -> "State":
        return State(self, (frozenset(), frozenset()))

    @cached_property
    def maths(self) -> Maths:
        two_zeros = 100 if self.numbers == "1-100" else 0
        if self.dice == "tens-ones":
            return Maths(formula("a + b"), TEN_SIDED, first_die=TENS, zero_counts_as=two_zeros)
        return Maths(formula("ab"), SIX_SIDED if self.dice == "six" else TEN_SIDED, zero_counts_as=two_zeros)

    @cached_property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """The numbers as they are printed, top row first."""
        if self.dice == "six":
            rows = [range(tens + 1, tens + 7) for tens in range(10, 70, 10)]
        else:
            first = 1 if self.numbers == "1-100" else 0
            rows = [range(tens + first, tens + first + 10) for tens in TENS]
        return tuple(map(tuple, reversed(rows) if self.bottom_up else rows))

    @cached_property
    def cells(self) -> Mapping[int, lines.Cell]:
        """Where each number is printed, lowest number first."""
        return dict(sorted((n, (row, column)) for row, each in enumerate(self.grid) for column, n in enumerate(each)))

    @cached_property
    def tracks(self) -> tuple[Squares, ...]:
        """Holding `length` squares of any one of these wins."""
        runs = lines.tracks(len(self.grid), self.length, self.line)
        return tuple(frozenset(self.grid[row][column] for row, column in run) for run in runs)

    @cached_property
    def tracks_through(self) -> Mapping[int, Sequence[Squares]]:
        through: dict[int, list[Squares]] = {number: [] for number in self.cells}
        for track in self.tracks:
            for number in track:
                through[number].append(track)
        return through

    @cached_property
    def in_line_with(self) -> Mapping[int, Squares]:
        """For each square, the others that share a track with it."""
        return {number: frozenset().union(*tracks) - {number} for number, tracks in self.tracks_through.items()}

    @property
    def has_choice(self) -> bool:
        """Whether a roll may be read in two ways."""
        return self.dice != "tens-ones"

    def readings(self, roll: Roll) -> list[int]:
        """The numbers that a roll makes, lowest first."""
        first, second = roll
        if first == second == 0:
            return [100 if self.numbers == "1-100" else 0]
        if not self.has_choice:
            return [first + second]
        one_way, swapped = 10 * first + second, 10 * second + first
        if first == second:
            return [one_way]
        return [one_way, swapped] if first < second else [swapped, one_way]

    def line_through(self, number: int, held: Squares) -> list[int]:
        """The winning line that `number` makes with the squares held, if it makes one."""
        near, needed = held & self.in_line_with[number], self.length - 1
        if len(near) >= needed:  # Seldom so, which spares most turns the search.
            for track in self.tracks_through[number]:
                if len(track & near) >= needed:
                    return sorted(track & near | {number})
        return []


class State(NamedTuple):
    rules: Rules
    held: tuple[Squares, Squares]
    turns: int = 0
    winners: tuple[int, ...] = ()

    @property
    def player(self) -> int:
        return self.turns % 2

    @property
    def taken(self) -> Squares:
        return self.held[0] | self.held[1]

    @property
    def ending(self) -> str | None:
        if self.winners:
            return "win"
        return "draw" if len(self.held[0]) + len(self.held[1]) == len(self.rules.cells) else None

    @property
    def dice(self) -> tuple[Die, ...]:
        return DICE[self.rules.dice]

    def options(self, roll: Roll) -> list[int]:
        """The free numbers that a roll offers."""
        first, second = self.held
        return [number for number in self.rules.readings(roll) if number not in first and number not in second]

    def moves(self, roll: Roll) -> Sequence[Move]:
        return self.options(roll) or [None]

    def after(self, roll: Roll, move: Move) -> "State":
        if move not in self.moves(roll):
            raise self._refusal(roll, move)
        rules, held, player = self.rules, self.held, self.player
        if move is None:
            return State(rules, held, self.turns + 1, self.winners)
        winners = (player,) if rules.line_through(move, held[player]) else ()
        held = (held[0], held[1] | {move}) if player else (held[0] | {move}, held[1])
        return State(rules, held, self.turns + 1, winners)

    def _refusal(self, roll: Roll, move: Move) -> IllegalMove:
        if move is None:
            return IllegalMove("take", "must_take", options=self.options(roll))
        if move in self.rules.readings(roll):
            return IllegalMove("take", "taken", number=move)
        return IllegalMove("take", "not_rolled", number=move, readings=self.rules.readings(roll))


def winning_line(play: Play[State, Move]) -> list[int]:
    """The line that this play made, if it won."""
    before = play.before
    return [] if play.move is None else before.rules.line_through(play.move, before.held[before.player])
