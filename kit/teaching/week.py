"""Reads `templates/weeks/GAME.toml`: five days, each with its own aim. A day's words are in day_N.j2.

docs/new-game.md gives the format.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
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

OR = " or "  # Between kinds, of which the first that the rules allow is used.
TOURNAMENT_ROUNDS = 3
ON_A_TICKET = 3  # Problems.
TICKET_PANEL = Size(76, 19)  # For the pictures and boxes of a ticket's problem, under a question of one line.


class Minutes(NamedTuple):
    """How long each stage of a lesson takes. One of no minutes is left out."""

    warm_up: int = 5
    launch: int = 8
    play: int = 12
    task: int = 10
    wrap_up: int = 5
    ticket: int = 5


SPOKEN = Minutes._fields[:-1]  # The stages that have words of the day's own.
DAYS_BLOCKS = (
    *("title", "aim", "can", "fetch", "on_the_sheet", "with_the_dice", "watch_1", "watch_2", "watch_3"),
    *(f"{stage}{ending}" for stage in SPOKEN for ending in ("", "_answer")),
)


SHORT_LESSON = Minutes(warm_up=0, launch=6, play=11, task=0, wrap_up=3, ticket=0)
SESSION = Minutes(warm_up=0, launch=3, play=5, task=4, wrap_up=0, ticket=3)  # Of a small group.
DAYS_OF_TEACHING = 3  # An investigation and a tournament follow, and need a whole lesson each.


class Unfit(NamedTuple):
    """Why a day's aim means nothing under some rules, and the option that makes it so."""

    option: str
    why: Message


@dataclass(frozen=True, eq=False, kw_only=True)
class Day:
    """The shape of one lesson, in any week."""

    minutes: Minutes
    is_tournament: bool
    rules: Changes = field(default_factory=dict)  # An option that the teacher gives beats these.
    unfit: Callable[[AnyRules], Unfit | None] = lambda rules: None
    is_whole_game: bool = False  # A skill's game then drops the rules that made it simple.
    rules_in: str = "launch"  # The stage that teaches the game.
    has_game: bool = True  # Otherwise pupils use only its dice.
    is_watched: bool = False  # Its ticket is something to watch a child do, and is not printed.
    words: str = ""  # In a game's week, how the keys of its phrases start.

    @property
    def minutes_for_a_game(self) -> int:
        return self.minutes.play // (TOURNAMENT_ROUNDS if self.is_tournament else 1)

    def shortened(self, minutes: Minutes) -> "Day":
        return replace(self, minutes=minutes, is_tournament=False, has_game=True, is_watched=False)

    def drops_from(self, game: AnyGame) -> set[str]:
        """The rules that a skill's game does without today: those that the game's own week has only at first."""
        first, *_, last = days_of(game)
        return first.rules.keys() - last.rules.keys() if self.is_whole_game else set()


@dataclass(frozen=True, eq=False, kw_only=True)
class GamesDay(Day):
    """A day of a game's own week, with its kinds of problem."""

    sheet: Mapping[int, Lineup]  # By level.
    ticket: Mapping[int, Lineup]
    homework: Mapping[int, Lineup]
    warm_up: Sequence[str]  # These three name questions for the whole class.
    vote: str
    wrap_up: str
    together: str  # Any kind for the class to work, where a slide of the sheet's own problem would give it away.


@cache
def days_of(game: AnyGame) -> Sequence[GamesDay]:
    return [day_in(game, table, f"day_{number}.") for number, table in enumerate(game.data("weeks")["day"], 1)]


def minutes_in(day: Mapping[str, Any]) -> Minutes:
    return Minutes(**{stage.replace("-", "_"): each for stage, each in day.get("minutes", {}).items()})


def day_in(game: AnyGame, table: Mapping[str, Any], words: str) -> GamesDay:
    def unfit(rules: AnyRules) -> Unfit | None:
        return getattr(game.slides, table["unfit"].replace("-", "_"))(rules) if "unfit" in table else None

    return GamesDay(
        minutes=minutes_in(table),
        is_tournament=table.get("tournament", False),
        rules=table.get("rules", {}),
        unfit=unfit,
        words=words,
        sheet=lineups_in(table["sheet"]),
        ticket=lineups_in(table["ticket"]),
        homework=lineups_in(table.get("homework", table["sheet"])),
        warm_up=table["warm-up"],
        vote=table["vote"],
        wrap_up=table["wrap-up"],
        together=table.get("together", ""),
    )


def prompt(topic: Topic, names: str, seed: str) -> Problem:
    """A question for the whole class. `names` may be "one or another": the first that the rules allow is asked."""
    for kind in map(topic.prompt, names.split(OR)):
        rng = Random(seed)
        if not kind.why_unfit(CORE) and (problem := next(kind.problems(CORE, rng, rng.random() < 0.5), None)):
            return problem
    raise BadInput("problems.none_for_the_slides")
