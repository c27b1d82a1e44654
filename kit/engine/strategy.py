"""What a game's `strategy.py` provides: a simulated player."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from kit.engine.rules import AnyPlay, State
from kit.maths.dice import Roll
from kit.messages import Message

S_contra = TypeVar("S_contra", bound=State, contravariant=True)
M_co = TypeVar("M_co", covariant=True)


class Sizes(NamedTuple):
    """The option that --minutes may set, and its values from the shortest game to the longest."""

    option: str
    values: Sequence[int]
    under: Callable[[Any, int], object] = lambda rules, size: size  # What a size is under some rules.


class Strategy(Protocol[S_contra, M_co]):
    @property
    def NAME(self) -> str: ...

    @property
    def DESCRIPTION(self) -> Message: ...

    @property
    def PACE(self) -> float:
        """The seconds that a roll is assumed to take."""

    @property
    def SIZES(self) -> Sizes | None: ...

    def is_lost(self, play: AnyPlay) -> bool:
        """Whether the dice cost the player a turn, through no gamble of hers."""

    def choose(self, state: S_contra, roll: Roll, rng: Random) -> M_co: ...
