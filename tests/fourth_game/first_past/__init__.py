"""A tiny fourth game, to show that one needs no shared code changed. docs/new-game.md walks through it."""

from kit.engine.game import Game

from .rules import Rules

GAME = Game(__name__, "First Past the Post", "Counting on.", "#6a3d9a", Rules, variants={"sprint": {"post": 10}})
