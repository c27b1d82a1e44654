"""Reads `templates/weeks/formula.toml`: the five days of any game that is played with a teacher's formula."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from kit.engine.rules import AnyRules
from kit.page.blocks import Say
from kit.shipped import BUILT_IN, table_in
from kit.teaching.game import AnyGame
from kit.teaching.topic import Topic, entries_in
from kit.teaching.week import OR, GamesDay, day_in

WEEK = BUILT_IN / "weeks" / "formula.toml"
GAMES_OWN = "game-"
INVESTIGATIONS = ("all-the-rolls-in-full", "one-die-changes")  # For a skill's sheet, from the best.


@cache
def days_with_a_formula(game: AnyGame) -> Sequence[GamesDay]:
    own = game.data("weeks").get("with-a-formula", {})
    whole, simplest = own.get("rules", {}), own.get("rules", {}) | own.get("at-first", {})
    return [
        replace(
            day_in(game, table, f"formula_week.day_{number}_"),
            rules=whole if table.get("whole-game") else simplest,
            has_game=table.get("has-game", True),
            rules_in="play",
        )
        for number, table in enumerate(table_in(WEEK)["day"], 1)
    ]


def topic_of_the_week(game: AnyGame, rules: AnyRules, say: Say) -> Topic:
    """The game's, with the week's own kinds too."""
    entries = entries_in(table_in(WEEK)["kinds"])
    return Topic(game, rules, say, {name: each | {"maths": rules.maths_to_teach} for name, each in entries.items()})


def choices_in(game: AnyGame, names: str) -> Sequence[str]:
    """The kinds that a lineup's "one or another", or its game-1, stands for."""
    if names.startswith(GAMES_OWN):
        return [*game.data("kinds").get("worksheet", {}).get(names.removeprefix(GAMES_OWN), ())]
    return names.split(OR)


def spare_kinds() -> str:
    return str(table_in(WEEK)["spare"])
