"""What a game's `week` provides: five days, each with its own aim. A day's words are in its template, day_N.j2."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Protocol

from kit import limits
from kit.engine.game import Changes
from kit.engine.rules import M, R, S
from kit.errors import BadInput
from kit.page.blocks import Block, Figure, Say
from kit.page.shapes import Size
from kit.teaching.practice import Deal, Kind, Lineup

DAYS = range(1, limits.DAYS + 1)
TICKET_PANEL = Size(76, 19)  # For the pictures and boxes of a ticket's problem, under a question of one line.
PATIENCE = 3_000


class Prompt(NamedTuple):
    """A question for the whole class. One slide asks it, and the next draws its answers in."""

    question: str
    blocks: Sequence[Block]
    answer: str  # Short. The plan prints it too.
    facts: Mapping[str, object] = MappingProxyType({})  # For the plan's words about it.


class Minutes(NamedTuple):
    """They add up to 45."""

    warm_up: int = 5
    launch: int = 8
    play: int = 12
    task: int = 10
    wrap_up: int = 5
    ticket: int = 5


class Unfit(NamedTuple):
    option: str
    why: str


@dataclass(frozen=True, eq=False)
class Day(Generic[R, S, M]):
    sheet: Mapping[int, Lineup[R, S, M]]  # By level.
    ticket: Mapping[int, Lineup[R, S, M]]  # Three each. Beside its question and answer, each has a block <name>_slip.
    warm_up: Callable[[Deal[R, S, M]], Sequence[Prompt]]
    vote: Callable[[Deal[R, S, M]], Prompt]  # A turn of the game, for a show of hands.
    wrap_up: Callable[[Deal[R, S, M]], Prompt]
    rules: Changes = field(default_factory=dict)  # An option that the teacher gives beats these.
    facts: Callable[[R, Say], Mapping[str, object]] = lambda rules, say: {}  # For the day's words.
    unfit: Callable[[R], Unfit | None] = lambda rules: None  # Why its aim means nothing under some rules.
    minutes: Minutes = field(default_factory=Minutes)
    is_tournament: bool = False


class Week(Protocol[R, S, M]):
    @property
    def DAYS(self) -> Sequence[Day[R, S, M]]: ...

    def board(self, rules: R, say: Say, room: Size) -> Figure:
        """The whole board for a slide, as large as the room, with type of 12 pt or more."""


AnyDay = Day[Any, Any, Any]


def prompt_from(deal: Deal[R, S, M], *kinds: Kind[R, S, M]) -> Prompt:
    """A problem of the first of these kinds that the rules allow, in its own words."""
    for kind in kinds:
        tries = range(0 if kind.unfit and kind.unfit(deal.rules) else PATIENCE)
        if problem := next(filter(None, (kind.pose(deal) for _ in tries)), None):
            key, facts = kind.key(problem), problem.facts
            return Prompt(deal.say(key, **facts), problem.draw(), deal.say(f"{key}_answer", **facts), facts)
    raise BadInput(f"These rules give no {kinds[0].name} problem for the slides. Choose other rules, or another day.")
