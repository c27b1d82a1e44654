"""What a game's `practice` part provides: kinds of problem, each posed on a position from legal play."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any, NamedTuple, Protocol, cast

from kit.engine.faults import fault_sentence
from kit.engine.game import Game
from kit.engine.replay import Example, Step, record, scene_of
from kit.engine.rules import BaseRules, Play
from kit.engine.steps import Facts
from kit.engine.strategy import play_out
from kit.page.blocks import Block, Say

Plays = Sequence[Play[Any, Any]]

STOCK_GAMES = 200
STOCK_ROLLS = 80  # Of each game. Later positions are too crowded to teach.
WHIMS = 0.5  # A careful player alone would never reach the risky positions.
PAPER_ROUND = "paper-round"


class Problem(NamedTuple):
    identity: Hashable  # Equal for two problems that ask a pupil the same thing.
    facts: Facts  # For the wording of the question and of the answer.
    blocks: Sequence[Block]  # Its pictures, and room to write.
    lead_up: Plays = ()  # From the start of a game to the position.
    answers: Plays = ()  # Every right play from the position.
    then: Plays = ()  # Or the plays that follow from it, one after another.
    mistake: Step | None = None

    def example(self, game: Game, rules: BaseRules, names: tuple[str, ...]) -> Example:
        steps = [record(game, names, play, claims=False) for play in self.lead_up]
        steps += [self.mistake] if self.mistake else []
        steps += [record(game, names, play, suppose=True) for play in self.answers[1:]]
        steps += [record(game, names, play) for play in (*self.answers[:1], *self.then)]
        return Example(game, rules, names, tuple(steps))


class Deal(NamedTuple):
    """What a kind needs to pose one problem."""

    game: Game
    rules: Any
    say: Say
    rng: Random
    level: int
    yes: bool  # Which answer a two-way question should have.
    item: Any = None  # One of the kind's pool, if it has one.

    def stock_game(self) -> Plays:
        """One of a fixed stock of games, which is the same whoever is in the class."""
        return _stock_game(self.game, self.rules, self.rng.randrange(STOCK_GAMES))

    def position(self, within: int = STOCK_ROLLS) -> tuple[Plays, Any]:
        """The first player's turn, somewhere in a stock game's first rolls, and the plays that lead to it."""
        plays = self.stock_game()
        at = self.rng.randrange(min(len(plays), within))
        while plays[at].before.player:
            at -= 1
        return plays[:at], plays[at].before

    def fault(self, state: Any, step: Step) -> str | None:
        """What the engine finds wrong with a step, if it finds exactly one thing."""
        faults = scene_of(self.game, ("",) * self.rules.players, state, step).faults
        return fault_sentence(self.say, faults[0]) if len(faults) == 1 else None


@dataclass(frozen=True)
class Kind:
    name: str
    pose: Callable[[Deal], Problem | None]  # None where this deal makes no good problem.
    pool: Callable[[Any, int], Sequence[Any]] | None = None  # By rules and level: an item for each possible problem.
    unfit: Callable[[Any], str | None] = lambda rules: None  # Why it means nothing under some rules.
    two_way: bool = False  # Has yes and no answers, or the like, which a sheet must mix.
    wide: bool = False

    @property
    def key(self) -> str:
        return f"practice.{self.name.replace('-', '_')}"


class Practice(Protocol):
    KINDS: Sequence[Kind]
    LEVELS: Mapping[int, Sequence[str]]  # A sheet's kinds, in order.
    STAND_INS: Mapping[int, Sequence[str]]  # For any that the rules leave out.

    def instructions(self, rules: Any, say: Say) -> Sequence[Block]: ...


def practice_of(game: Game) -> Practice:
    return cast(Practice, game.part("practice"))


@lru_cache(maxsize=4 * STOCK_GAMES)
def _stock_game(game: Game, rules: BaseRules, number: int) -> Plays:
    return list(islice(play_out(game, rules, Random(number), WHIMS), STOCK_ROLLS))
