"""What a game's `practice` provides: kinds of problem, each posed on a position from legal play."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from random import Random
from threading import Lock
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from kit.engine.game import AnyPlayable, Playable
from kit.engine.replay import Example, Step, record, scene_of
from kit.engine.rules import AnyPlay, AnyRules, M, Play, R, S
from kit.engine.simulation import play_out
from kit.engine.steps import Facts
from kit.page.blocks import Block, Say
from kit.teaching.faults import fault_sentence

T = TypeVar("T")
Plays = Sequence[AnyPlay]

LEVELS = (1, 2, 3)
SUPPORT, CORE, STRETCH = LEVELS
THIRD, HALF, WHOLE = 50.0, 76.0, 120.0  # Widths of panels that go three, two and one to a row.
STOCK_GAMES = 200
STOCK_ROLLS = 80  # Of each game. Later positions are too crowded to teach.
WHIMS = 0.5  # A careful player alone would never reach the risky positions.
PAPER_ROUND = "paper-round"


class Problem(NamedTuple):
    identity: Hashable  # Equal for two problems that ask a pupil the same thing.
    facts: Facts  # For the wording of the question and of the answer.
    draw: Callable[[], Sequence[Block]]  # Its pictures, and room to write with the answers in it. It uses no chance.
    value: Any  # Its answer, as JSON holds it.
    lead_up: Plays = ()  # From the start of a game to the position.
    answers: Plays = ()  # Every right play from the position.
    then: Plays = ()  # Or the plays that follow from it, one after another.
    mistake: Step | None = None
    uses: Set[Hashable] = frozenset()  # Such as its sums. A sheet's other problems avoid these, where they can.
    place: Hashable = None  # Where the right answer stands, if it is one of several that are shown. A run mixes these.
    wording: str = ""  # The block of its question, where that is not named for its kind.

    def example(self, game: AnyPlayable, rules: AnyRules, names: tuple[str, ...]) -> Example:
        steps = [record(game, names, play, claims=False) for play in self.lead_up]
        steps += [self.mistake] if self.mistake else []
        steps += [record(game, names, play, suppose=True) for play in self.answers[1:]]
        steps += [record(game, names, play) for play in (*self.answers[:1], *self.then)]
        return Example(game, rules, names, tuple(steps))


class Deal(NamedTuple, Generic[R, S, M]):
    """What a kind is given for one try at posing a problem."""

    game: Playable[R, S, M]
    rules: R
    say: Say
    rng: Random
    level: int
    yes: bool  # Which answer a two-way question should have.

    def stock_game(self, rolls: int = STOCK_ROLLS) -> Sequence[Play[S, M]]:
        """The first rolls of one of a fixed stock of games, which is the same whoever is in the class."""
        return _stock_game(self.game, self.rules, self.rng.randrange(STOCK_GAMES)).first(min(rolls, STOCK_ROLLS))

    def position(self, within: int = STOCK_ROLLS) -> tuple[Sequence[Play[S, M]], S]:
        """The first player's turn, somewhere in a stock game's first rolls, and the plays that lead to it."""
        plays = self.stock_game(within)
        at = self.rng.randrange(len(plays))
        while plays[at].before.player:
            at -= 1
        return plays[:at], plays[at].before

    def fault(self, state: S, step: Step) -> str | None:
        """What the engine finds wrong with a step, if it finds exactly one thing."""
        faults = scene_of(self.game, ("",) * self.rules.players, state, step).faults
        return fault_sentence(self.say, faults[0]) if len(faults) == 1 else None


@dataclass(frozen=True, eq=False)
class Kind(Generic[R, S, M]):
    name: str
    skill: str  # What it practises. The block can_<skill> says so to a child.
    pose: Callable[[Deal[R, S, M]], Problem | None]  # None where this deal makes no good problem.
    unfit: Callable[[R], str | None] | None = None  # Why it means nothing under some rules.
    two_way: bool = False  # Has yes and no answers, or the like, which a sheet must mix.
    narrowest: float = HALF  # The least width of its panel, at 12 pt.
    narrowest_later: float = 0  # Where it needs more past the first level, to keep a sum or a pair on one line.
    size: Callable[[R, int], int] | None = None  # By rules and level: how many problems it has, if they are few.
    # At the first level: a problem that is shown done before the others, and a help such as a number line after them.
    model: Callable[[Deal[R, S, M]], Problem] | None = None
    support: Callable[[R, Say], Sequence[Block]] | None = None
    form_of: str = ""  # Another kind, whose problems it poses too. A pupil who has met one there does not get it here.

    @property
    def family(self) -> str:
        return self.form_of or self.name

    def key(self, problem: Problem) -> str:
        """That of a problem's question. Its answer's ends in _answer."""
        return f"practice.{problem.wording or self.name.replace('-', '_')}"

    def narrowest_at(self, level: int) -> float:
        return self.narrowest if level == SUPPORT else max(self.narrowest, self.narrowest_later)

    @property
    def wide(self) -> bool:
        return self.narrowest >= WHOLE


def pooled_kind(
    name: str,
    skill: str,
    pose: Callable[[Deal[R, S, M], T], Problem],
    pool: Callable[[R, int], Sequence[T]],
    unfit: Callable[[R], str | None] | None = None,
    *,
    narrowest: float = HALF,
    narrowest_later: float = 0,
    model: Callable[[Deal[R, S, M]], Problem] | None = None,
    support: Callable[[R, Say], Sequence[Block]] | None = None,
) -> Kind[R, S, M]:
    """A kind with one problem for each item of its pool, which depends on the rules and the level."""
    items = lru_cache(maxsize=2 * len(LEVELS))(pool)

    def pose_any(deal: Deal[R, S, M]) -> Problem:
        return pose(deal, deal.rng.choice(items(deal.rules, deal.level)))

    def size(rules: R, level: int) -> int:
        return len(items(rules, level)) - bool(model and level == SUPPORT)

    return Kind(
        name,
        skill,
        pose_any,
        unfit,
        narrowest=narrowest,
        narrowest_later=narrowest_later,
        size=size,
        model=model,
        support=support,
    )


class Lineup(NamedTuple, Generic[R, S, M]):
    """A sheet's problems, by their kinds."""

    kinds: Sequence[Kind[R, S, M]]
    stand_ins: Sequence[Kind[R, S, M]] = ()  # For any that the rules leave out.


class Practice(Protocol[R, S, M]):
    @property
    def KINDS(self) -> Sequence[Kind[R, S, M]]: ...

    @property
    def LEVELS(self) -> Mapping[int, Sequence[str]]:
        """A sheet's problems, by their kinds, with like ones together."""

    @property
    def STAND_INS(self) -> Mapping[int, Sequence[str]]:
        """For any that the rules leave out."""

    def instructions(self, rules: R, say: Say, kinds: Set[str]) -> Sequence[Block]:
        """What a sheet with these kinds needs over its problems: only what is on it."""


AnyKind = Kind[Any, Any, Any]
AnyLineup = Lineup[Any, Any, Any]


def _played_out(game: AnyPlayable, rules: AnyRules, number: int) -> Iterator[AnyPlay]:
    return play_out(game, rules, Random(number), WHIMS)


class _StockGame:
    """It is played only as far as it is wanted."""

    def __init__(self, game: AnyPlayable, rules: AnyRules, number: int) -> None:
        self._from_the_start = partial(_played_out, game, rules, number)
        self._played, self._to_come, self._lock = list[AnyPlay](), self._from_the_start(), Lock()

    def first(self, rolls: int) -> Plays:
        with self._lock:
            try:
                self._played += islice(self._to_come, max(rolls - len(self._played), 0))
            except BaseException:  # An interrupted game would seem to have ended.
                self._played, self._to_come = [], self._from_the_start()
                raise
            return self._played[:rolls]


_stock_game = lru_cache(maxsize=STOCK_GAMES)(_StockGame)
