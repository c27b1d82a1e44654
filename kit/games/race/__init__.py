from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from kit.engine.game import Changes
from kit.engine.odds import Odds
from kit.engine.steps import Steps
from kit.engine.strategy import Strategy
from kit.games.race.questions import Questions
from kit.games.race.rules import Move, Rules, State
from kit.teaching.game import Game

if TYPE_CHECKING:
    from kit.teaching.equipment import Equipment
    from kit.teaching.examples import Examples
    from kit.teaching.guide import Guide
    from kit.teaching.practice import Practice
    from kit.teaching.screen import Screen
    from kit.teaching.week import Week


class Race(Game[Rules, State, Move]):
    title = "Race to the Top"
    summary = "Addition and judging risk, for two to four players."
    accent = "#b8431a"
    rules = Rules
    variants: Mapping[str, Changes] = {
        "first-column": {"columns-to-win": 1},
        "one-pair": {"need": "one", "markers": 2},
        "one-roll": {"one-roll": True},
        "jump": {"jump": True},
    }
    advice: Mapping[str, str] = {
        "short": "Choose a greater --height, or more --columns-to-win.",
        "long": "Choose a lower --height, or let --minutes pick one.",
    }
    odds_options = Questions

    @property
    def steps(self) -> Steps[State, Move]:
        from kit.games.race import steps

        return steps

    @property
    def strategy(self) -> Strategy[State, Move]:
        from kit.games.race import strategy

        return strategy

    @property
    def equipment(self) -> Equipment[Rules]:
        from kit.games.race import equipment

        return equipment

    @property
    def examples(self) -> Examples[Rules, State, Move]:
        from kit.games.race import example

        return example

    @property
    def practice(self) -> Practice[Rules, State, Move]:
        from kit.games.race import practice

        return practice

    @property
    def week(self) -> Week[Rules, State, Move]:
        from kit.games.race import week

        return week

    @property
    def guide(self) -> Guide[Rules]:
        from kit.games.race import guide

        return guide

    @property
    def screen(self) -> Screen[Rules, State, Move]:
        from kit.games.race.screen import RaceScreen

        return RaceScreen(self)

    def odds(self, rules: Rules, questions: Mapping[str, Any]) -> Odds:
        from kit.games.race.report import report

        return report(rules, Questions(**questions))


GAME = Race()
