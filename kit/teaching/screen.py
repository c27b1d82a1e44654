"""What a game's `screen` provides, to be played in front of a class: its picture, and how touches make a move.

Only `board` must be written. Without the rest, each legal move is a button, worded by the block play.move.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from kit.engine.game import Playable
from kit.engine.rules import IllegalMove, M, Play, R, S
from kit.maths.dice import Roll
from kit.page.blocks import Figure, Say
from kit.page.shapes import Area
from kit.pictures import tray
from kit.pictures.dice import dice_picture

# Keys of the choices made so far towards a move. Made again in order, they give these same picks.
Picks = tuple[str, ...]


class Turn(NamedTuple, Generic[S, M]):
    """Where a game on the screen stands."""

    state: S
    roll: Roll | None  # None until the dice are rolled.
    picks: Picks
    last: Play[S, M] | None  # So that the picture can show what changed.
    names: Sequence[str]
    say: Say
    shows_sums: bool = False
    is_time_up: bool = False


class Choice(NamedTuple):
    key: str
    label: str  # For a button, and for a screen reader.
    area: Area | None = None  # In its picture.
    is_picked: bool = False


class Touchable(NamedTuple):
    figure: Figure  # Put all that never moves `behind` it, as one remembered picture: its SVG is then made only once.
    choices: Sequence[Choice] = ()
    action: Area | None = None  # What must stay in view, where the picture is too tall for the screen.


class Result(NamedTuple):
    """Of a game that was ended on time."""

    winners: Sequence[int] = ()
    reason: str = ""


def leaders(standings: Sequence[int] | Sequence[tuple[int, ...]]) -> list[int]:
    """The players whose standing is highest."""
    return [player for player, each in enumerate(standings) if each == max(standings)]


@dataclass(frozen=True)
class Decided(Generic[M]):
    move: M


class Screen(ABC, Generic[R, S, M]):
    def __init__(self, game: Playable[R, S, M]) -> None:
        self.game = game

    @abstractmethod
    def board(self, turn: Turn[S, M]) -> Touchable: ...

    def tray(self, turn: Turn[S, M]) -> Touchable | None:
        """The dice, and what is being made of them."""
        if not turn.roll:
            return None
        return Touchable(Figure(tray.holding(dice_picture(turn.roll)), turn.say("common.dice", roll=list(turn.roll))))

    def buttons(self, turn: Turn[S, M], roll: Roll) -> Sequence[Choice]:
        plays = (Play.of(turn.state, roll, move) for move in turn.state.moves(roll))
        return [
            Choice(str(n), turn.say("play.move", **self.game.steps.write_move(play))) for n, play in enumerate(plays)
        ]

    def picked(self, turn: Turn[S, M], roll: Roll, key: str) -> Picks | Decided[M]:
        """After one of the choices on offer. It may raise IllegalMove, and so may the move that it decides on."""
        return Decided(turn.state.moves(roll)[int(key)])

    def prompt(self, turn: Turn[S, M], roll: Roll) -> str:
        """What to do next with the dice."""
        return turn.say("play.choose")

    def told(self, turn: Turn[S, M], play: Play[S, M]) -> str:
        return turn.say("play.told", name=turn.names[play.before.player], **self.game.steps.write_move(play))

    def refusal(self, turn: Turn[S, M], illegal: IllegalMove) -> str:
        """The block of play.j2 that the reason names. It is in a child's words, and does not give the answer away."""
        return turn.say(f"play.{illegal.reason}", **illegal.facts)

    def out_of_time(self, turn: Turn[S, M]) -> Result:
        """Who wins an unfinished game, as its rule card says. No turn is under way."""
        return Result()

    def chances(self, turn: Turn[S, M]) -> Sequence[str]:
        return []

    def hint(self, turn: Turn[S, M]) -> str | None:
        """It says what its move is best for, and gives every move that ties."""
        return None
