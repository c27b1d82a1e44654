"""Reads `templates/weeks/GAME.toml`: five days, each with its own aim. A day's words are in day_N.j2.

docs/new-game.md gives the format.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, NamedTuple

from kit.engine.game import Changes
from kit.engine.rules import AnyRules
from kit.errors import BadInput
from kit.messages import Message
from kit.page.shapes import Size
from kit.teaching.game import AnyGame
from kit.teaching.levels import CORE
from kit.teaching.practice import Problem
from kit.teaching.topic import Lineup, Topic, lineups_in

TOURNAMENT_ROUNDS = 3
TICKET_PANEL = Size(76, 19)  # For the pictures and boxes of a ticket's problem, under a question of one line.


class Minutes(NamedTuple):
    """How long each stage of a lesson takes. One of no minutes is left out."""

    warm_up: int = 5
    launch: int = 8
    play: int = 12
    task: int = 10
    wrap_up: int = 5
    ticket: int = 5


class Unfit(NamedTuple):
    """Why a day's aim means nothing under some rules, and the option that makes it so."""

    option: str
    why: Message


@dataclass(frozen=True, eq=False)
class Day:
    sheet: Mapping[int, Lineup]  # By level.
    ticket: Mapping[int, Lineup]
    warm_up: Sequence[str]  # These three name questions for the whole class.
    vote: str
    wrap_up: str
    rules: Changes  # An option that the teacher gives beats these.
    minutes: Minutes
    is_tournament: bool
    unfit: Callable[[AnyRules], Unfit | None]
    rules_in: str = "launch"  # The stage that teaches the game.
    has_game: bool = True  # Otherwise pupils use only its dice.
    is_watched: bool = False  # Its ticket is something to watch a child do, and is not printed.

    @property
    def minutes_for_a_game(self) -> int:
        return self.minutes.play // (TOURNAMENT_ROUNDS if self.is_tournament else 1)


@cache
def days_of(game: AnyGame) -> Sequence[Day]:
    return [_day(game, table) for table in game.data("weeks")["day"]]


def _day(game: AnyGame, table: Mapping[str, Any]) -> Day:
    def unfit(rules: AnyRules) -> Unfit | None:
        return getattr(game.slides, table["unfit"].replace("-", "_"))(rules) if "unfit" in table else None

    minutes = Minutes(**{stage.replace("-", "_"): each for stage, each in table.get("minutes", {}).items()})
    lineups = lineups_in(table["sheet"]), lineups_in(table["ticket"])
    prompts = table["warm-up"], table["vote"], table["wrap-up"]
    return Day(*lineups, *prompts, table.get("rules", {}), minutes, table.get("tournament", False), unfit)


def prompt(topic: Topic, names: str, seed: str) -> Problem:
    """A question for the whole class. `names` may be "one or another": the first that the rules allow is asked."""
    for kind in map(topic.prompt, names.split(" or ")):
        rng = Random(seed)
        if not kind.why_unfit(CORE) and (problem := next(kind.problems(CORE, rng, rng.random() < 0.5), None)):
            return problem
    raise BadInput("problems.none_for_the_slides")
