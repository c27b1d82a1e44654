from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from kit.engine.game import Changes
from kit.engine.odds import Odds
from kit.engine.steps import Steps
from kit.engine.strategy import Strategy
from kit.games.digits.rules import Move, Rules, State
from kit.teaching.game import Game

if TYPE_CHECKING:
    from kit.teaching.equipment import Equipment
    from kit.teaching.examples import Examples
    from kit.teaching.guide import Guide
    from kit.teaching.practice import Practice
    from kit.teaching.screen import Screen
    from kit.teaching.week import Week


class Digits(Game[Rules, State, Move]):
    title = "Digits Three in a Row"
    summary = "Place value on a 100-board, for two players."
    accent = "#17639c"
    rules = Rules
    variants: Mapping[str, Changes] = {
        "tens-and-ones": {"dice": "tens-ones"},
        "four-in-a-row": {"length": 4},
        "any-line": {"line": "any"},
        "six-sided": {"dice": "six"},
    }
    advice: Mapping[str, str] = dict.fromkeys(("long", "out_of_reach"), "Choose a lower --length.")

    @property
    def steps(self) -> Steps[State, Move]:
        from kit.games.digits import steps

        return steps

    @property
    def strategy(self) -> Strategy[State, Move]:
        from kit.games.digits import strategy

        return strategy

    @property
    def equipment(self) -> Equipment[Rules]:
        from kit.games.digits import equipment

        return equipment

    @property
    def examples(self) -> Examples[Rules, State, Move]:
        from kit.games.digits import example

        return example

    @property
    def practice(self) -> Practice[Rules, State, Move]:
        from kit.games.digits import practice

        return practice

    @property
    def guide(self) -> Guide[Rules]:
        from kit.games.digits import guide

        return guide

    @property
    def week(self) -> Week[Rules, State, Move]:
        from kit.games.digits import week

        return week

    @property
    def screen(self) -> Screen[Rules, State, Move]:
        from kit.games.digits.screen import DigitsScreen

        return DigitsScreen(self)

    def odds(self, rules: Rules, questions: Mapping[str, Any]) -> Odds:
        from kit.games.digits.report import report

        return report(rules)


GAME = Digits()
