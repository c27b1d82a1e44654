"""Chooses each sheet's problems: the same kinds for each level, none twice on a sheet, and no two sheets alike."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence, Set
from functools import cache
from itertools import cycle, islice
from math import comb, perm, prod
from random import Random
from typing import NamedTuple, Protocol

from kit.errors import BadInput
from kit.messages import Message, Value
from kit.remembering import remembered
from kit.teaching.practice import PATIENCE, Kind, Problem
from kit.teaching.topic import Lineup

Problems = list[Problem]  # One sheet's.
Met = Set[tuple[str, Hashable]]  # Problems that a pupil has had before, by family and identity.

SHORT_RUN = 6  # So many problems of a kind always look for numbers that the sheet has not used.
MOST_RUNNING = 3  # Right answers in one place.
TRIAL_DEALS = 600
TRIAL_PROBLEMS = 4  # A kind that gives fewer in its trial is too rare under these rules.
TRIES_FOR_VARIETY = 60
TRIES_FOR_A_NEW_ONE = 600
TRIES_FOR_EACH_IN_A_POOL = 6
TRIES_WHILE_AVOIDING = 6  # At a whole sheet, which is slow when little is left.


class Avoiding(NamedTuple):
    """What a sheet keeps clear of, as far as its kinds allow."""

    met: Sequence[Met] = ()  # Each problem avoids the first of these that leaves one to choose.
    facts: Set[Hashable] = frozenset()  # Number facts. Keeping clear of them comes first.


NOTHING = Avoiding()


class Deals(Protocol):
    """Chooses the problems of a class's sheets."""

    def check_enough(self, level: int, sheets: int) -> None:
        """Raises BadInput if there are not so many different sheets."""

    def sheet(self, level: int, key: str) -> Problems: ...


class Dealer:
    def __init__(
        self,
        kind: Callable[[str], Kind],
        lineups: Mapping[int, Lineup],
        named: Sequence[str] = (),
        count: int | None = None,
        to_a_page: "Callable[[Dealer, int], int] | None" = None,
        introduces: Callable[[Sequence[Kind], int], Collection[Kind]] | None = None,
        may_be_rare: bool = True,
    ) -> None:
        """`kind` gives the kind of each name. `lineups` are by level, and kinds that are `named` replace them.

        In place of a `count`, `to_a_page` may say how many problems fill a page at a level.
        `introduces` picks the kinds to show done, from those of a level that can be. Unless a kind `may_be_rare`
        under its rules, it needs no trial.
        """
        self._kind, self._lineups, self._named = kind, lineups, [*map(kind, named)]
        self._count, self._to_a_page, self._introduces = count, to_a_page, introduces
        self.count, self.shown_done = cache(self._how_many), cache(self._shown_done)
        self._why_left_out = why_left_out if may_be_rare else Kind.why_unfit
        self._chosen: set[Hashable] = set()
        self.lineup, self.most_sheets = cache(self._lineup), cache(self._most_sheets)

    def _how_many(self, level: int) -> int:
        """Of the problems on a sheet."""
        if self._to_a_page:
            return self._to_a_page(self, level)
        return self._count or len(self._named or self._lineups[level].kinds)

    def examples(self, level: int) -> Problems:
        """The problems that are shown done on every sheet of a level, in order."""
        return [done for kind in dict.fromkeys(self.lineup(level)) if (done := self.shown_done(kind, level))]

    def _shown_done(self, kind: Kind, level: int) -> Problem | None:
        if self._introduces:
            able = [each for each, count in Counter(self.lineup(level)).items() if each.can_be_shown_done(level, count)]
            is_shown = kind in self._introduces(able, level)
        else:
            is_shown = kind.is_always_shown_done(level)
        return done.drawn_once() if is_shown and (done := kind.example(level)) else None

    def check_enough(self, level: int, sheets: int) -> None:
        if sheets > (most := self.most_sheets(level) or sheets):
            raise _too_few_sheets(most)

    def sheet(self, level: int, key: str) -> Problems:
        if sheet := self.new_sheet(level, key, NOTHING):
            return sheet
        raise _too_few_sheets(len(self._chosen))

    def new_sheet(self, level: int, key: str, avoiding: Avoiding) -> Problems | None:
        """The sheet depends on the key alone, unless that would repeat a sheet already chosen."""
        rng, at_the_least = Random(key), avoiding._replace(met=avoiding.met[-1:])
        thorough = 100 + 20 * min(self.most_sheets(level) or 0, len(self._chosen) + 1)
        for attempt in range(thorough if avoiding == NOTHING else 2 * TRIES_WHILE_AVOIDING):
            sheet = self.sample(level, rng, avoiding if attempt < TRIES_WHILE_AVOIDING else at_the_least)
            identity = tuple(_in_order(sheet)) if self._to_a_page else identities(sheet)
            if identity not in self._chosen:
                self._chosen.add(identity)
                return sheet
        return None

    def sample(self, level: int, rng: Random, avoiding: Avoiding = NOTHING) -> Problems:
        return self._dealt(self.lineup(level), level, rng, avoiding)

    def trial(self, level: int, count: int) -> Problems:
        """A sheet that is nobody's, to find what fits a page. It is shorter if its kinds have too few problems."""
        return self._dealt(self._taking_turns(level, count), level, Random(0), NOTHING)

    def _dealt(self, lineup: Sequence[Kind], level: int, rng: Random, avoiding: Avoiding) -> Problems:
        counts = Counter(lineup)
        used = set[Hashable]().union(*(done.uses for kind in counts if (done := self.shown_done(kind, level))))
        runs = (self._problems(kind, level, count, rng, used, avoiding) for kind, count in counts.items())
        return [each for run in runs for each in run]

    def _lineup(self, level: int) -> list[Kind]:
        lineup = self._taking_turns(level, self.count(level))
        if len(lineup) < self.count(level):
            raise _too_few_problems(lineup, len(lineup))
        return lineup

    def _taking_turns(self, level: int, count: int) -> list[Kind]:
        """The kind of each problem, up to so many, or as many as the kinds have."""
        for kind in self._named:
            if why := self._why_left_out(kind, level):
                raise BadInput("problems.kind_unfit", "kind", name=Value("kind", kind.name), why=why)
        usual, stand_ins = self._lineups[level]
        fitting = (kind for kind in map(self._kind, (*usual, *stand_ins)) if not self._why_left_out(kind, level))
        kinds = self._named or list(islice(fitting, len(usual)))
        if not kinds:
            raise BadInput("problems.none_suits", why=self._why_left_out(self._kind(usual[0]), level))
        sizes = {kind: kind.size(level) for kind in kinds}
        left = {
            kind: count if size is None else size - kind.is_always_shown_done(level) for kind, size in sizes.items()
        }
        count, lineup = min(count, sum(left.values())), list[Kind]()
        for kind in cycle(kinds):
            if len(lineup) == count:
                break
            if left[kind]:
                left[kind] -= 1
                lineup.append(kind)
        return lineup if self._named else sorted(lineup, key=lambda kind: kind.task.goes_last)

    def _problems(
        self, kind: Kind, level: int, count: int, rng: Random, used: set[Hashable], avoiding: Avoiding
    ) -> list[Problem]:
        """`used` is what the sheet's problems use so far, and these add to it."""
        # Nearly half of each, but not exactly, or one answer of a pair would give away the other.
        most_alike = count // 2 + 1
        answers = rng.sample([True, False] * most_alike, count)
        problems, seen = list[Problem](), {done.identity} if (done := self.shown_done(kind, level)) else set()
        of_its_family = (frozenset(each for family, each in some if family == kind.family) for some in avoiding.met)
        earlier = list(filter(None, dict.fromkeys(of_its_family)))

        # What to avoid, from the most to the least. One that leaves no problem will leave none for the next either.
        wishes = [(each, avoiding.facts) for each in (*earlier, frozenset())] if avoiding.facts else []
        wishes += [(each, frozenset()) for each in earlier]
        has_repeats, size = False, kind.size(level) or TRIES_FOR_A_NEW_ONE
        for_a_new_one = min(TRIES_FOR_EACH_IN_A_POOL * size, TRIES_FOR_A_NEW_ONE)

        def other_than(avoided: Set[Hashable], facts: Set[Hashable], yes: bool, patience: int) -> Problem | None:
            attempts = (each for answer in (yes, not yes) for each in kind.problems(level, rng, answer, patience))
            tries = TRIES_FOR_VARIETY if len(problems) < SHORT_RUN or (self._to_a_page and not has_repeats) else 1
            fresh = (each for each in attempts if each.identity not in avoided)
            clear = (each for each in fresh if not facts or facts.isdisjoint(each.number_facts))
            return _least_repeating(islice(_placed_elsewhere(clear, _overused(problems, most_alike)), tries), used)

        def as_wished(yes: bool) -> Problem | None:
            while wishes:
                met, facts = wishes[0]
                if problem := other_than(seen | met, facts, yes, for_a_new_one):
                    return problem
                del wishes[0]
            return other_than(seen, frozenset(), yes, PATIENCE)

        for yes in answers:
            if not (problem := as_wished(yes)):
                if self._to_a_page and problems:
                    break
                raise _too_few_problems([kind], len(problems))
            problems.append(problem)
            seen.add(problem.identity)
            has_repeats |= not used.isdisjoint(problem.uses)
            used |= problem.uses
        return problems

    def _most_sheets(self, level: int) -> int | None:
        """How many different ones there are, if they are few.

        A full page may take all of a kind's problems, so such sheets need differ only in their order.
        """
        counts, choose = Counter(self.lineup(level)), perm if self._to_a_page else comb
        sizes = {kind: size - bool(self.shown_done(kind, level)) for kind in counts if (size := kind.size(level))}
        ways = [choose(size, counts[kind]) for kind, size in sizes.items()]
        return prod(ways) if len(ways) == len(counts) else None


def identities(sheet: Problems) -> frozenset[tuple[str, Hashable]]:
    return frozenset(_in_order(sheet))


def number_facts(sheet: Problems) -> set[Hashable]:
    return set[Hashable]().union(*(problem.number_facts for problem in sheet))


def _in_order(sheet: Problems) -> Iterator[tuple[str, Hashable]]:
    return ((problem.kind.family, problem.identity) for problem in sheet)


def _overused(problems: Sequence[Problem], most: int) -> set[Hashable]:
    """The places that have had the right answer so many times, or too many times running."""
    places = [each.place for each in problems if each.place is not None]
    latest = places[-MOST_RUNNING:]
    return {each for each in places if places.count(each) >= most or latest.count(each) == MOST_RUNNING}


def _placed_elsewhere(problems: Iterator[Problem], full: Set[Hashable]) -> Iterator[Problem]:
    """Those whose right answer is in none of these places. If there seem to be none, any will do."""
    passed_over = []
    for problem in problems:
        if problem.place not in full:
            yield problem
            yield from (each for each in problems if each.place not in full)
            return
        passed_over.append(problem)
        if len(passed_over) == TRIES_FOR_VARIETY:
            break
    yield from passed_over


def _least_repeating(problems: Iterator[Problem], used: set[Hashable]) -> Problem | None:
    tried = []
    for problem in problems:
        if used.isdisjoint(problem.uses):
            return problem
        tried.append(problem)
    return min(tried, key=lambda problem: len(used & problem.uses), default=None)


@remembered
def why_left_out(kind: Kind, level: int) -> Message | None:
    """The kind's own reason, or else that hardly any try gives a problem."""
    if why := kind.why_unfit(level):
        return why
    trials = (kind.problems(level, Random(0), yes, TRIAL_DEALS) for yes in {True, not kind.task.two_way})
    return None if all(map(_gives_enough, trials)) else Message("problems.rare")


def _gives_enough(trial: Iterator[Problem]) -> bool:
    """A kind with no pool cannot tell how few problems it has, so those of its trial must differ."""
    seen = set[Hashable]()
    for number, problem in enumerate(trial):
        seen.add(number if problem.kind.task.pool else problem.identity)
        if len(seen) == TRIAL_PROBLEMS:
            return True
    return False


def _too_few_problems(kinds: Sequence[Kind], most: int) -> BadInput:
    names = [Value("kind", kind.name) for kind in dict.fromkeys(kinds)]
    return BadInput("problems.too_few", "count", most=most, kinds=names)


def _too_few_sheets(most: int) -> BadInput:
    return BadInput("problems.too_few_sheets", "count", most=most)
