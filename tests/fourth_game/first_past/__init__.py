"""A tiny fourth game, to show that one needs no shared code changed. docs/new-game.md walks through it."""

from collections.abc import Mapping

from kit.teaching.game import Game

from .rules import Rules, State


class FirstPast(Game[Rules, State, int]):
    title = "First Past the Post"
    summary = "Counting on."
    accent = "#6a3d9a"
    rules = Rules
    variants: Mapping = {"sprint": {"post": 10}}


GAME = FirstPast()
