"""Which kinds of problem a game's week deals: those of its own days, or those that suit a teacher's formula."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from kit.engine.rules import AnyRules
from kit.errors import BadInput
from kit.materials import tickets
from kit.materials.job import Job
from kit.teaching.dealer import why_left_out
from kit.teaching.formula_week import GAMES_OWN, choices_in, days_with_a_formula, spare_kinds, topic_of_the_week
from kit.teaching.game import AnyGame
from kit.teaching.practice import Kind
from kit.teaching.topic import Lineup, Topic, family_of
from kit.teaching.week import ON_A_TICKET, GamesDay, days_of

Sort = Literal["sheet", "ticket", "homework"]

KEPT_BACK = 3  # Of a kind's problems, from a sheet: one to show done, and two for the ticket.
MEASURED = 6  # Problems of a kind, to find its tallest.


class Pile(NamedTuple):
    """One sort of handout, for one level on one day."""

    sort: Sort
    day: int
    level: int

    @property
    def turn(self) -> tuple[bool, int, bool]:
        """When it is chosen. All the homework comes last, so that asking for it changes nothing else."""
        return self.sort == "homework", self.day, self.sort == "sheet"


class Lineups:
    """Those of a game's own week."""

    def __init__(self, days: Sequence[GamesDay], job_on: Callable[[int], Job], game: AnyGame) -> None:
        self.days, self._job_on, self._game = days, job_on, game
        self._topics: dict[AnyRules, Topic] = {}  # Days with the same rules share the work of listing problems.

    def topic(self, day: int) -> Topic:
        job = self._job_on(day)
        if job.rules not in self._topics:
            self._topics[job.rules] = self._topic_of(job)
        return self._topics[job.rules]

    def of(self, pile: Pile) -> Lineup:
        day = self.days[pile.day - 1]
        return {"sheet": day.sheet, "ticket": day.ticket, "homework": day.homework}[pile.sort][pile.level]

    def may_overlap(self, one: Pile, other: Pile) -> bool:
        """Whether two piles may have problems of one family, under any rules."""
        ones, others = (
            {family_of(self._game, name) for some in self.of(each) for name in some} for each in (one, other)
        )
        return bool(ones & others)

    def _topic_of(self, job: Job) -> Topic:
        return job.topic


class FormulasLineups(Lineups):
    def __init__(self, job_on: Callable[[int], Job], game: AnyGame) -> None:
        super().__init__(days_with_a_formula(game), job_on, game)
        self._kinds, self._height = cache(self._suited), cache(self._tallest)

    def of(self, pile: Pile) -> Lineup:
        return Lineup([each.name for each in self._kinds(pile)])

    def may_overlap(self, one: Pile, other: Pile) -> bool:
        return True

    def _topic_of(self, job: Job) -> Topic:
        return topic_of_the_week(job.game, job.rules, job.say)

    def _suited(self, pile: Pile) -> list[Kind]:
        listed = Counter(super().of(pile).kinds)
        if pile.sort == "homework":  # The game's problems need more rules than a family has.
            listed = Counter({names: count for names, count in listed.items() if not names.startswith(GAMES_OWN)})
        kinds = self._for_a_ticket(pile, listed) if pile.sort == "ticket" else self._for_a_sheet(pile, listed)
        if len(kinds) < (ON_A_TICKET if pile.sort == "ticket" else 1):
            raise BadInput("formula.too_few_problems", "make")
        return kinds

    def _for_a_sheet(self, pile: Pile, listed: Mapping[str, int]) -> list[Kind]:
        kinds: list[Kind] = []
        for names, count in listed.items():
            for kind in islice((each for each in self._choices(pile, names) if each not in kinds), 1):
                kinds += [kind] * _within(count, kind, pile.level, KEPT_BACK)
        return kinds

    def _for_a_ticket(self, pile: Pile, listed: Mapping[str, int]) -> list[Kind]:
        """As it is listed, as far as may be; and then more of the same, or spare kinds."""
        sheets = [self._kinds(Pile("sheet", day, pile.level)) for day in range(1, pile.day + 1)]
        taught, today = {kind.words for sheet in sheets for kind in sheet}, Counter(each.words for each in sheets[-1])
        runs = [*listed.items(), *((names, ON_A_TICKET) for names in (*listed, spare_kinds()))]
        kinds: list[Kind] = []

        def has_more(kind: Kind, count: int) -> bool:
            return kind.words in taught and kinds.count(kind) < _within(count, kind, pile.level, 1)

        def is_low(kind: Kind) -> bool:
            """Whether there is room for the rest of the ticket to be like it."""
            ticket = [*kinds, *[kind] * (ON_A_TICKET - len(kinds))]
            return self._room.holds([self._height(each, pile.level) for each in ticket])

        def is_new(kind: Kind) -> bool:
            """Whether it has a problem besides today's, and the one that is shown done."""
            size = kind.size(pile.level)
            return size is None or size > kinds.count(kind) + today[kind.words] + 1

        for wishes in ((is_new, is_low), (is_low,), ()):
            for names, count in runs:
                for _ in range(min(count, ON_A_TICKET - len(kinds))):
                    able = (each for each in self._choices(pile, names) if has_more(each, count))
                    kinds += islice((each for each in able if all(wish(each) for wish in wishes)), 1)
        return kinds

    @cached_property
    def _room(self) -> tickets.Room:
        return tickets.Room(self._job_on(1).for_the_teacher)

    def _choices(self, pile: Pile, names: str) -> Iterable[Kind]:
        """Those that suit the formula, and have a problem besides one to show done."""
        kinds = map(self.topic(pile.day).kind, choices_in(self._game, names))
        return (each for each in kinds if not why_left_out(each, pile.level) and each.size(pile.level) != 1)

    def _tallest(self, kind: Kind, level: int) -> float:
        return max(map(self._room.height_of, islice(kind.problems(level, Random(0)), MEASURED)))


def lineups_for(job: Job, job_on: Callable[[int], Job]) -> Lineups:
    return (
        FormulasLineups(job_on, job.game) if job.rules.has_a_formula else Lineups(days_of(job.game), job_on, job.game)
    )


def _within(count: int, kind: Kind, level: int, kept_back: int) -> int:
    """So many, or fewer of a kind that has few problems."""
    size = kind.size(level)
    return count if size is None else min(count, max(1, size - kept_back))
