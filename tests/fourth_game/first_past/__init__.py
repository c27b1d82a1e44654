"""A tiny fourth game, to show that one needs no shared code changed. docs/new-game.md walks through it."""

from collections.abc import Mapping

from kit.teaching.game import Game

from . import equipment, practice, steps, strategy, week
from .report import report
from .rules import Rules, State


class FirstPast(Game[Rules, State, int]):
    title = "First Past the Post"
    summary = "Counting on."
    accent = "#6a3d9a"
    rules = Rules
    variants: Mapping = {"sprint": {"post": 10}}

    # Loaded at once, for short. The real games load each module only when it is wanted.
    steps, strategy, equipment, practice, week = steps, strategy, equipment, practice, week

    @property
    def examples(self):
        from . import example

        return example

    @property
    def guide(self):
        from . import guide

        return guide

    @property
    def screen(self):
        from .screen import Track

        return Track(self)

    def odds(self, rules, questions):
        return report(rules)


GAME = FirstPast()
