from dataclasses import dataclass
from typing import NamedTuple

from kit.engine.options import Whole, option
from kit.engine.rules import BaseRules, IllegalMove
from kit.maths.dice import SIX_SIDED


@dataclass(frozen=True)
class Rules(BaseRules):
    players: int = option(2, Whole(2, 4), "Players", "How many play.")
    post: int = option(20, Whole(10, 40), "Winning post", "The square to reach.")
    dice: int = option(1, Whole(1, 2), "Dice", "How many dice to roll.")  # Digits has another `dice`.

    def start(self):
        return State(self, (0,) * self.players)


class State(NamedTuple):
    rules: Rules
    squares: tuple
    turns: int = 0

    @property
    def dice(self):
        return (SIX_SIDED,) * self.rules.dice

    @property
    def player(self):
        return self.turns % self.rules.players

    @property
    def winners(self):
        return tuple(player for player, square in enumerate(self.squares) if square >= self.rules.post)

    @property
    def ending(self):
        return "win" if self.winners else None

    def moves(self, roll):
        return [self.squares[self.player] + sum(roll)]

    def after(self, roll, move):
        if move not in self.moves(roll):
            raise IllegalMove("land", "miscounted", square=self.moves(roll)[0])
        squares = tuple(move if player == self.player else square for player, square in enumerate(self.squares))
        return State(self.rules, squares, self.turns + 1)
