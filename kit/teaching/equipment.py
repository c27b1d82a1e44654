"""What a game's `equipment.py` provides: the things on the table."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from kit.engine.rules import R_contra
from kit.maths.numbers import Number
from kit.page.blocks import Block, Figure, Say, Text
from kit.page.boards import Grid, Mat
from kit.page.shapes import PUPIL_TYPE, Picture, Size

RULE_PICTURE = Size(40, 17)


@dataclass(frozen=True)
class BoardSetup:
    say: Say
    room: Size  # For a mat: under the title and beside any rules, in true millimetres.
    zoom: float
    square: float | None = None
    hidden: Set[Number] = frozenset()  # Numbers left for pupils to fill in.
    is_key: bool = False  # Shows the hidden numbers, picked out.

    @property
    def least_type(self) -> float:
        return PUPIL_TYPE * self.zoom


class Scoresheet(NamedTuple):
    blocks: Sequence[Block]
    for_each_pupil: bool  # Or one for each group.
    as_card: Sequence[Block] = ()  # A shorter form, if it needs one to share a page.


class Pieces(NamedTuple):
    """A set of things to cut out."""

    heading: str
    pictures: Sequence[Picture]  # All the same size, and each is one piece.
    alt: str


class RuleStep(NamedTuple):
    words: str  # Eight at most.
    figure: Figure  # No larger than RULE_PICTURE.


class WideStep(NamedTuple):
    """A step with a whole row to itself, for a formula that no small picture holds."""

    words: str
    items: Sequence[Text | Figure]  # They go on to another line if they must.

    @property
    def pictures(self) -> list[Picture]:
        return [each.picture for each in self.items if isinstance(each, Figure)]


class PictureRules(NamedTuple):
    """The rules for a child who can hardly read: sixty words at most."""

    goal: str
    steps: Sequence[RuleStep]  # Four to six, with any first.
    to_say: str
    first: WideStep | None = None


class Band(Protocol):
    def draw(self, size: Size, words_reach: float) -> Picture:
        """A strip of the game's world, to stand behind a title. Left of `words_reach` it must be plain and pale."""


class Equipment(Protocol[R_contra]):
    def board(self, rules: R_contra, setup: BoardSetup) -> Grid | Mat: ...

    def picture_rules(self, rules: R_contra, say: Say) -> PictureRules: ...

    def scoresheet(self, rules: R_contra, say: Say) -> Scoresheet: ...

    def illustration(self, rules: R_contra, say: Say) -> Sequence[Block]:
        """The rule card's one small picture."""

    def home_record(self, rules: R_contra, say: Say) -> Sequence[Block]:
        """Room to play and record a game in what is left of a homework sheet."""

    def supplies(self, rules: R_contra, groups: int) -> Mapping[str, int]:
        """How many dice, counters and the like so many groups need."""

    def pieces(self, rules: R_contra, square: float, say: Say) -> Sequence[Pieces]: ...


class Slides(Protocol[R_contra]):
    """What a game's `slides` provides, besides its own questions for the whole class."""

    def board(self, rules: R_contra, say: Say, room: Size) -> Figure:
        """The whole board, as large as the room, with type of 12 pt or more."""
