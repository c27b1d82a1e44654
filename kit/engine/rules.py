"""What a game's `rules.py` provides: frozen options, and a frozen state that knows its legal moves."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from kit.engine.options import Option, Usual, as_data, options_of
from kit.maths.dice import Die, Roll
from kit.maths.making import ONE_DIE, Maths
from kit.messages import Note

DEFAULT_PLAYERS = 2


class IllegalMove(Exception):
    """A move that the rules forbid. `key` is the action at fault, and `reason` names its wording."""

    def __init__(self, key: str, reason: str, **facts: object) -> None:
        super().__init__(f"{key}: {reason}")
        self.key, self.reason, self.facts = key, reason, facts


class State(Protocol):
    @property
    def turns(self) -> int:
        """How many turns are finished, by all players together."""

    @property
    def player(self) -> int: ...

    @property
    def ending(self) -> str | None:
        """How the game ended ("win", "draw" or a way of the game's own), or None while it goes on."""

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def dice(self) -> tuple[Die, ...]:
        """The dice to roll next."""

    def moves(self, roll: Roll) -> Sequence[Any]:
        """Every legal move. There is always one, even if it only loses the turn."""

    def after(self, roll: Roll, move: Any) -> Self:
        """The next state. Raises IllegalMove."""


S = TypeVar("S", bound=State)
S_co = TypeVar("S_co", bound=State, covariant=True)
M = TypeVar("M")


class Play(NamedTuple, Generic[S, M]):
    """One roll, and what was done with it."""

    before: S
    roll: Roll
    move: M
    after: S

    @staticmethod
    def of(state: S, roll: Roll, move: M) -> "Play[S, M]":
        return Play(state, roll, move, state.after(roll, move))


@dataclass(frozen=True)
class BaseRules(ABC, Generic[S_co]):
    """A game's options. Every game declares `players` again, with its own range."""

    players: int = DEFAULT_PLAYERS

    def __post_init__(self) -> None:
        for each in self.options().values():
            object.__setattr__(self, each.attribute, each.accept(getattr(self, each.attribute)))

    @abstractmethod
    def start(self) -> S_co: ...

    @property
    def maths(self) -> Maths:
        """What the game's dice make. Its board, and the shared problems on its sheets, follow this."""
        return ONE_DIE

    @property
    def maths_to_teach(self) -> Maths:
        """What a week of lessons with a formula is about."""
        return self.maths

    @property
    def has_a_formula(self) -> bool:
        """Whether the dice make what a teacher chose, and not what the published game has."""
        return False

    @property
    def keeps_a_total(self) -> bool:
        """Whether a turn adds up what all its dice are worth, and adds that to the player's total."""
        return False

    @property
    def effort(self) -> int:
        """How many usual rolls one roll is worth to a simulation's budget, since it offers so much more to weigh."""
        return 1

    @property
    def notes(self) -> list[Note]:
        """What a teacher is told of these rules, such as how her formula was read."""
        return []

    @property
    def to_simulate(self) -> Self:
        """Rules whose games go just as these do, in the form that is quickest to play."""
        return self

    @classmethod
    def options(cls) -> Mapping[str, Option]:
        return options_of(cls)

    def chosen(self) -> dict[str, Any]:
        """Every option by its public name, as plain data. One that has no default is None until it is set."""
        return {name: as_data(getattr(self, each.attribute)) for name, each in self.options().items()}

    def as_facts(self) -> dict[str, Any]:
        """What any phrase may know of the rules. A number in the game's notation is a number here, and not text."""
        return {name.replace("-", "_"): value for name, value in self.chosen().items()}

    def changes(self) -> dict[str, Any]:
        """The options that differ from the default."""
        values = {name: getattr(self, each.attribute) for name, each in self.options().items()}
        given = {name: value for name, value in values.items() if not isinstance(value, Usual)}
        return {name: value for name, value in given.items() if value != self.options()[name].default}

    def to_replay(self) -> dict[str, Any]:
        """The options that an example file holds, so that it replays in any later release."""
        return self.changes()


R = TypeVar("R", bound=BaseRules[Any])
R_contra = TypeVar("R_contra", bound=BaseRules[Any], contravariant=True)

# Shared code works for every game alike, so it does not know their types.
AnyRules = BaseRules[Any]
AnyPlay = Play[Any, Any]
