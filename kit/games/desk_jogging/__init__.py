from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from kit.engine.game import Changes
from kit.engine.odds import Odds
from kit.engine.steps import Steps
from kit.engine.strategy import Strategy
from kit.games.desk_jogging.rules import Move, Rules, State
from kit.teaching.game import Game

if TYPE_CHECKING:
    from kit.teaching.equipment import Equipment
    from kit.teaching.examples import Examples
    from kit.teaching.guide import Guide
    from kit.teaching.practice import Practice
    from kit.teaching.screen import Screen
    from kit.teaching.week import Week


class DeskJogging(Game[Rules, State, Move]):
    title = "Desk-Jogging"
    summary = "Addition, comparing and running totals, for one to four players."
    accent = "#1f7349"
    rules = Rules
    variants: Mapping[str, Changes] = {"fresh-start": {"after-miss": "reset"}}
    advice: Mapping[str, str] = {
        "short": "Choose a higher --target.",
        "long": "Choose a lower --target, or let --minutes pick one.",
        "out_of_reach": "Choose a lower --target, or try --variant fresh-start with more --rounds.",
    }

    @property
    def steps(self) -> Steps[State, Move]:
        from kit.games.desk_jogging import steps

        return steps

    @property
    def strategy(self) -> Strategy[State, Move]:
        from kit.games.desk_jogging import strategy

        return strategy

    @property
    def equipment(self) -> Equipment[Rules]:
        from kit.games.desk_jogging import equipment

        return equipment

    @property
    def examples(self) -> Examples[Rules, State, Move]:
        from kit.games.desk_jogging import example

        return example

    @property
    def practice(self) -> Practice[Rules, State, Move]:
        from kit.games.desk_jogging import practice

        return practice

    @property
    def guide(self) -> Guide[Rules]:
        from kit.games.desk_jogging import guide

        return guide

    @property
    def week(self) -> Week[Rules, State, Move]:
        from kit.games.desk_jogging import week

        return week

    @property
    def screen(self) -> Screen[Rules, State, Move]:
        from kit.games.desk_jogging.screen import JoggingScreen

        return JoggingScreen(self)

    def odds(self, rules: Rules, questions: Mapping[str, Any]) -> Odds:
        from kit.games.desk_jogging.report import report

        return report(rules)


GAME = DeskJogging()
