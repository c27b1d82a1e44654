"""What a game's `strategy.py` provides, and whole games played with it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, cast

from kit.engine.dice import Roll, throw
from kit.engine.game import Game
from kit.engine.rules import BaseRules, Play


class Sizes(NamedTuple):
    """The option that --minutes may set, and its values from the shortest game to the longest."""

    option: str
    values: Sequence[int]


class Strategy(Protocol):
    NAME: str
    DESCRIPTION: str
    PACE: float  # The seconds that a roll is assumed to take.
    SIZES: Sizes | None

    def choose(self, state: Any, roll: Roll, rng: Random) -> Any: ...


def strategy_of(game: Game) -> Strategy:
    return cast(Strategy, game.part("strategy"))


def play_out(game: Game, rules: BaseRules, rng: Random, whims: float = 0) -> Iterator[Play[Any, Any]]:
    """One game through the real rules, roll by roll. `whims` is the share of moves that are picked at random."""
    choose = strategy_of(game).choose
    state = rules.start()
    while not state.ending:
        roll = throw(state.dice, rng)
        move = rng.choice(state.moves(roll)) if whims and rng.random() < whims else choose(state, roll, rng)
        play = Play.of(state, roll, move)
        yield play
        state = play.after
