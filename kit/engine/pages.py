"""What a game's `pages.py`, `example.py` and `guide.py` provide."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol

from kit.engine.dice import Roll
from kit.engine.rules import Play
from kit.page.blocks import Block, Figure, Say, Text
from kit.page.boards import Grid, Mat
from kit.page.shapes import PUPIL_TYPE, Picture, Size


@dataclass(frozen=True)
class BoardSetup:
    say: Say
    room: Size  # On upright paper, under the title, in true millimetres.
    zoom: float
    square: float | None = None
    hidden: Set[int] = frozenset()  # Numbers left for pupils to fill in.
    is_key: bool = False  # Shows the hidden numbers, picked out.

    @property
    def least_type(self) -> float:
        return PUPIL_TYPE * self.zoom


class Scoresheet(NamedTuple):
    blocks: Sequence[Block]
    for_each_pupil: bool  # Or one for each group.


class Pieces(NamedTuple):
    """A set of things to cut out."""

    heading: str
    pictures: Sequence[Picture]  # All the same size, and each is one piece.
    alt: str


class Pages(Protocol):
    def board(self, rules: Any, setup: BoardSetup) -> Grid | Mat: ...

    def scoresheet(self, rules: Any, say: Say) -> Scoresheet: ...

    def illustration(self, rules: Any, say: Say) -> Sequence[Block]:
        """The rule card's one small picture."""

    def home_record(self, rules: Any, say: Say) -> Sequence[Block]:
        """Room to play and record a game in what is left of a homework sheet."""

    def supplies(self, rules: Any, groups: int) -> Mapping[str, int]:
        """How many dice, counters and the like so many groups need."""

    def pieces(self, rules: Any, square: float, say: Say) -> Sequence[Pieces]: ...


class Story(NamedTuple):
    """A worked example as a whole, which each of its panels may need to know."""

    say: Say
    names: Sequence[str]
    plays: Sequence[Play[Any, Any]]


class Examples(Protocol):
    def lessons(self, rules: Any) -> Sequence[str]:
        """What an example must show, to teach these rules."""

    def shown(self, play: Play[Any, Any]) -> Set[str]: ...

    def invent(self, rules: Any, rng: Random) -> Sequence[Play[Any, Any]]:
        """A game from its start that shows the lessons."""

    def legend(self, story: Story) -> Sequence[Text | Figure]: ...

    def roll_figure(self, state: Any, roll: Roll, say: Say) -> Figure: ...

    def position(self, state: Any, story: Story) -> Figure: ...

    def explain(self, play: Play[Any, Any], story: Story) -> tuple[Sequence[Block], Figure]:
        """What was done with the roll and why, and the picture of where that leaves things."""


class Guide(Protocol):
    def variations(self, rules: Any) -> Mapping[str, Mapping[str, object]]:
        """The changes to describe, each under the name of its wording."""

    def facts(self, rules: Any, say: Say) -> Mapping[str, object]: ...

    def chart(self, rules: Any, say: Say) -> Figure: ...
