"""How a class on the screen puts a roll into a teacher's formula: which of its choices, and which die where."""

from typing import NamedTuple

from kit.games.digits.rules import Rules
from kit.maths.dice import Roll
from kit.maths.formulas import Term
from kit.maths.making import Working
from kit.teaching.screen import Picks

WAY, DIE = "way-", "die-"  # The keys of picks start with these, and end with a place from 0.


class Arrangement(NamedTuple):
    rules: Rules
    roll: Roll
    picks: Picks = ()

    @property
    def recipe(self) -> Term | None:
        """None until the class has chosen, if there is a choice."""
        recipes, chosen = self.rules.maths.formula.recipes, self._places(WAY)
        return recipes[chosen[0]] if chosen else recipes[0] if len(recipes) == 1 else None

    @property
    def has_an_order_to_choose(self) -> bool:
        return self.rules.order_matters and len(set(self.roll)) > 1

    @property
    def order(self) -> list[int]:
        """The places in the roll of the dice that are in the formula so far. The last die goes in by itself."""
        touched = self._places(DIE)
        rest = [place for place in range(len(self.roll)) if place not in touched]
        return [*touched, *rest] if len(rest) == 1 or not self.has_an_order_to_choose else touched

    @property
    def faces(self) -> dict[str, int]:
        """Of the letters that have a die so far."""
        return dict(zip(self.rules.maths.formula.letters, (self.roll[place] for place in self.order), strict=False))

    @property
    def is_complete(self) -> bool:
        return self.recipe is not None and len(self.order) == len(self.roll)

    @property
    def working(self) -> Working | None:
        """What a complete one makes, if it makes a number."""
        made = self.rules.maths.as_they_lie(tuple(self.faces.values()))
        return next((each for each in made if each.recipe == self.recipe), None)

    def after(self, key: str) -> Picks:
        """Another choice of formula replaces the last. A die that is in the formula comes out, with any after it."""
        ways, dice = ([each for each in self.picks if each.startswith(start)] for start in (WAY, DIE))
        if key.startswith(WAY):
            return (*dice, key)
        if key in dice:
            return (*ways, *dice[: dice.index(key)])
        # Touching the die that went in by itself starts again, with that die first.
        return (*ways, key) if len(self.order) == len(self.roll) else (*self.picks, key)

    def _places(self, start: str) -> list[int]:
        return [int(key.removeprefix(start)) for key in self.picks if key.startswith(start)]
