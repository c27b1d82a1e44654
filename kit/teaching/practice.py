"""How a problem comes to be: a topic has kinds, each kind has a task, and a task makes a problem from a deal.

A task is a function marked with `@task`. Those about numbers are in `kit/tasks/`, and those about a position are in
their game. `templates/kinds/GAME.toml` names the ones that a game uses.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cache
from random import Random
from typing import Any, Generic, NamedTuple, TypeGuard, TypeVar, cast

from kit.engine.game import AnyPlayable, Playable
from kit.engine.replay import Example, Step, record, scene_of
from kit.engine.rules import AnyPlay, AnyRules, M, Play, R, S
from kit.engine.steps import Facts
from kit.maths.making import Maths
from kit.maths.numbers import Number
from kit.messages import Message
from kit.page.blocks import Block, Figure, Say, Text
from kit.page.shapes import Picture
from kit.pictures.elements import answer_alt
from kit.teaching.faults import fault_sentence
from kit.teaching.levels import SUPPORT
from kit.teaching.stock import STOCK_GAMES, STOCK_ROLLS, stock_game

T = TypeVar("T")
Plays = Sequence[AnyPlay]

THIRD, HALF, WHOLE = 50.0, 76.0, 120.0  # Widths of panels that go three, two and one to a row.
PANEL_PADS = 6.0
PAPER_ROUND = "paper-round"
PATIENCE = 3_000  # Tries at one problem.


class Stage(IntEnum):
    """The parts that a worksheet moves through."""

    PICTURED = auto()
    NUMERALS = auto()
    REASONING = auto()
    STORY = auto()
    GAME = auto()


class Problem(NamedTuple):
    """One question, with all that a page needs to ask it and answer it."""

    deal: "AnyDeal"
    identity: Hashable  # Equal for two problems that ask a pupil the same thing.
    facts: Facts  # For its words.
    draw: Callable[[], Sequence[Block]]  # Its pictures, and room to write with the answers in it. It uses no chance.
    value: Any  # Its answer, as JSON holds it.
    lead_up: Plays = ()  # From the start of a game to its position, if it has one.
    answers: Plays = ()  # Every right play from the position.
    then: Plays = ()  # Or the plays that follow from it, one after another.
    mistake: Step | None = None
    uses: Set[Hashable] = frozenset()  # Such as its sums. A sheet's other problems avoid these, where they can.
    place: Hashable = None  # Where the right answer stands, among several that are shown. A sheet mixes these.
    solution: str = ""  # Its answer in words, where that needs no phrase of its own.
    has_more_to_say: bool = False  # Its answer in words tells more than its answered picture does.
    for_pupils: str | None = None  # What pupils may be shown of that, where the rest is for their teacher.
    if_wrong: str = ""  # Its slip, where that needs no phrase of its own.
    to_watch: str = ""  # How an adult puts it to a child who cannot yet read.
    accepts_equal: bool = False  # Its answer is a fraction, and any equal number is right too.
    sentence: Callable[[], str | None] = lambda: None  # As one line of arithmetic, with a ? for its value.

    @property
    def kind(self) -> "Kind":
        return self.deal.kind

    @property
    def number_facts(self) -> set[Hashable]:
        """The numbers, sums and rolls in its identity and its uses, whichever way round they are.

        A use with a name, such as ("missing", 3), only varies a sheet's answers, and is no fact.
        """
        parts = self.identity if isinstance(self.identity, tuple | frozenset) else ()
        found = (self.identity, *self.uses)
        numbers: set[Hashable] = {each for each in found if isinstance(each, Number)}
        return numbers | {tuple(sorted(each)) for each in (*found, *parts) if _is_several_numbers(each)}

    @property
    def question(self) -> str:
        return self.deal.say(self.kind.words, **self.facts)

    @property
    def answer(self) -> str:
        return self.solution or self.deal.say(f"{self.kind.words}_answer", **self.facts)

    @property
    def slip(self) -> str:
        """A likely wrong answer, what it means, and what to do next. Only a kind that goes on tickets has one."""
        return self.if_wrong or self.deal.say(f"{self.kind.words}_slip", **self.facts)

    def drawn_once(self) -> "Problem":
        """The same problem, keeping its pictures, for one that is measured and then printed on several pages."""
        return self._replace(draw=cache(self.draw))

    def example(self, names: tuple[str, ...]) -> Example:
        """The play up to it and through its answer. Plain arithmetic has no steps."""
        game = self.deal.game
        steps = [record(game, names, play, claims=False) for play in self.lead_up]
        steps += [self.mistake] if self.mistake else []
        steps += [record(game, names, play, suppose=True) for play in self.answers[1:]]
        steps += [record(game, names, play) for play in (*self.answers[:1], *self.then)]
        return Example(game, self.deal.rules, names, tuple(steps))


def _is_several_numbers(thing: object) -> TypeGuard[Collection[Number]]:
    return isinstance(thing, tuple | frozenset) and len(thing) > 1 and all(isinstance(each, Number) for each in thing)


class Deal(Generic[R, S, M]):
    """What a task is given to make a problem from. `yes` is the answer that a two-way question should have."""

    def __init__(self, kind: "Kind", level: int, rng: Random, yes: bool = True) -> None:
        self.kind, self.level, self.rng, self.yes = kind, level, rng, yes
        self.game: Playable[R, S, M] = kind.game
        self.rules = cast("R", kind.rules)
        self.maths, self.say = kind.own_maths or kind.rules.maths, kind.say

    def words(self, block: str, /, **facts: object) -> str:
        """A phrase from the task's own template."""
        return self.say(f"{self.kind.task.template}.{block}", **facts)

    def figure(self, picture: Picture, facts: Facts, *answers: str | int) -> Figure:
        """A problem's one picture. The block that ends in _alt describes it."""
        alt = self.say(f"{self.kind.words}_alt", **facts)
        return Figure(picture, alt, "centre", answer_alt=answer_alt(self.say, *answers))

    def on_a_slide(self, shown: Picture | Figure, facts: Facts) -> Problem:
        """A question for the whole class."""
        figure = shown if isinstance(shown, Figure) else self.figure(shown, facts)
        return Problem(self, None, facts, lambda: [figure], None)

    def all_of(self, pool: Callable[["AnyDeal"], Sequence[T]]) -> Sequence[T]:
        """A pool's items, which are worked out only once for each kind and level."""
        if (key := (pool, self.level)) not in self.kind.pools:
            self.kind.pools[key] = pool(self)
        return self.kind.pools[key]

    def one_of(self, pool: Callable[["AnyDeal"], Sequence[T]]) -> T:
        return self.rng.choice(self.all_of(pool))

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        return tuple(self.rng.sample(items, len(items)))

    def stock_game(self, rolls: int = STOCK_ROLLS) -> Sequence[Play[S, M]]:
        """The first rolls of one of a fixed stock of games, which is the same whoever is in the class."""
        return stock_game(self.game, self.rules, self.rng.randrange(STOCK_GAMES)).first(min(rolls, STOCK_ROLLS))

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


AnyDeal = Deal[Any, Any, Any]


@dataclass(frozen=True)
class Task:
    """A way to make problems. `pose` gives None where its deal makes no good one."""

    pose: Callable[..., Problem | None]
    template: str  # The file that holds its words.
    pool: Callable[[AnyDeal], Sequence[Any]] | None = None  # It then has one problem for each item, which `pose` gets.
    unfit: Callable[[AnyDeal], Message | None] | None = None  # Why it means nothing under some rules.
    two_way: bool = False  # Has yes and no answers, or the like, which a sheet must mix.
    stage: Stage = Stage.GAME  # Of a worksheet.
    is_bare: bool = False  # It is one line of numerals, and needs no frame.
    goes_last: bool = False  # On a level's sheet, though its lineup lists it first so that it is never left off.
    width: float = HALF  # The least width of its panel, at 12 pt.
    later_width: float = 0  # Where it needs more past the first level, to keep a sum or a pair on one line.
    widest: Callable[[AnyDeal], float] | None = None  # Of its pictures, where that depends on the formula.
    reminders: Sequence[Callable[[AnyDeal], Sequence[Text | Figure]]] = ()  # Each stands once, over a sheet's problems.
    # A lesson shows a problem done where its form is new, unless this is False. Anything else has one shown at the
    # first level always: from this item of the pool, from the one that a function picks, or from any for True.
    shown_done: Hashable = None
    support: Callable[[AnyDeal], Sequence[Block]] | None = None  # Such as a number line. The first level has it.


def task(**traits: Any) -> Callable[[Callable[..., Problem | None]], Task]:
    """Makes a function a `Task` with these fields. Its words are the blocks of its name."""

    def marked(pose: Callable[..., Problem | None]) -> Task:
        _, layer, *inside = pose.__module__.split(".")
        return Task(pose, f"tasks/{inside[0]}" if layer == "tasks" else inside[1], **traits)

    return marked


@dataclass(frozen=True, eq=False)
class Kind:
    """A task as one game uses it, under some rules and with a name that a teacher can ask for."""

    name: str
    skill: str  # What it practises. The block can_<skill> says so to a child.
    task: Task
    words: str  # The key of its question.
    family: str
    game: AnyPlayable
    rules: AnyRules
    say: Say
    pools: dict[Hashable, Sequence[Any]] = field(default_factory=dict)
    own_maths: Maths | None = None  # In place of the rules'.

    def deal(self, level: int, rng: Random | None = None, yes: bool = True) -> AnyDeal:
        return Deal(self, level, rng or Random(0), yes)

    def why_unfit(self, level: int) -> Message | None:
        return self.task.unfit(self.deal(level)) if self.task.unfit else None

    def problems(self, level: int, rng: Random, yes: bool = True, tries: int = PATIENCE) -> Iterator[Problem]:
        """Those that come of so many tries. Some may be alike."""
        deal, pose, pool = self.deal(level, rng, yes), self.task.pose, self.task.pool
        for _ in range(0 if pool and not deal.all_of(pool) else tries):
            if problem := pose(deal, deal.one_of(pool)) if pool else pose(deal):
                yield problem

    def size(self, level: int) -> int | None:
        """How many different problems it has, if they can be counted."""
        return len(self.deal(level).all_of(self.task.pool)) if self.task.pool else None

    def is_always_shown_done(self, level: int) -> bool:
        return bool(self.task.shown_done) and level == SUPPORT

    def can_be_shown_done(self, level: int, count: int) -> bool:
        """Whether it has a problem to spare beside so many, and room for it."""
        size = self.size(level)
        return self.task.shown_done is not False and (size is None or size > count) and count > self.is_wide

    def example(self, level: int) -> Problem | None:
        """The problem to show done. It is the same on every sheet, for a teacher to go through."""
        item, pool, deal = self.task.shown_done, self.task.pool, self.deal(level)
        item = item(deal) if callable(item) else item
        if pool and item not in (None, True) and item in deal.all_of(pool):
            return self.task.pose(deal, item)
        return next(self.problems(level, deal.rng), None)

    def width_at(self, level: int) -> float:
        task = self.task
        for_pictures = task.widest(self.deal(level)) + PANEL_PADS if task.widest else 0
        return max(task.width, 0 if level == SUPPORT else task.later_width, for_pictures)

    @property
    def is_wide(self) -> bool:
        return self.task.width >= WHOLE
