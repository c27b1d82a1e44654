"""What a game's `example.py` provides: what a worked example must teach, and its panels."""

from collections.abc import Sequence, Set
from random import Random
from typing import Generic, NamedTuple, Protocol

from kit.engine.rules import M, Play, R_contra, S
from kit.maths.dice import Roll
from kit.page.blocks import Block, Figure, Say, Text


class Story(NamedTuple, Generic[S, M]):
    """A worked example as a whole, which each of its panels may need to know."""

    say: Say
    names: Sequence[str]
    plays: Sequence[Play[S, M]]


class Examples(Protocol[R_contra, S, M]):
    def ideas(self, rules: R_contra) -> Sequence[str]:
        """What an example must show, to teach these rules."""

    def shown(self, play: Play[S, M]) -> Set[str]:
        """The ideas that one play shows."""

    def invent(self, rules: R_contra, rng: Random) -> Sequence[Play[S, M]]:
        """A game from its start that shows the ideas."""

    def finish(self, plays: Sequence[Play[S, M]], rng: Random) -> Sequence[Play[S, M]]:
        """More plays, of which the last claims or wins; or none, if these end so. Only that last one gets a panel."""

    def one_turn(self, rules: R_contra) -> Sequence[Play[S, M]]:
        """A game's whole first turn, in one or two plays that score. Homework shows it."""

    def legend(self, story: Story[S, M]) -> Sequence[Text | Figure]: ...

    def roll_figure(self, state: S, roll: Roll, say: Say) -> Figure: ...

    def position(self, state: S, story: Story[S, M]) -> Figure: ...

    def explain(self, play: Play[S, M], story: Story[S, M]) -> tuple[Sequence[Block], Figure]:
        """What was done with the roll and why, and the picture of where that leaves things."""
