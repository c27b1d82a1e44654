"""Chooses each sheet's problems: the same kinds for each level, none twice on a sheet, and no two sheets alike."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from functools import cache
from itertools import cycle, islice
from math import comb, prod
from random import Random

from kit.engine.rules import AnyRules
from kit.errors import BadInput, quoted, suggestion
from kit.page.blocks import Say
from kit.teaching.game import AnyGame
from kit.teaching.practice import SUPPORT, AnyKind, AnyLineup, Deal, Lineup, Problem

Problems = list[tuple[AnyKind, Problem]]  # One sheet's.
Met = Set[tuple[str, Hashable]]  # Problems that a pupil has had before, by family and identity.

ON_A_PAGE = 6
WIDE_ON_A_PAGE = 2
TRIAL_DEALS = 600
TRIAL_PROBLEMS = 4  # A kind that gives fewer in its trial is too rare under these rules.
PATIENCE = 3_000
TRIES_FOR_VARIETY = 60
TRIES_FOR_A_NEW_ONE = 600
RARE = "hardly any position in a game gives such a problem"


class Dealer:
    def __init__(
        self,
        game: AnyGame,
        rules: AnyRules,
        say: Say,
        named: Sequence[str] = (),
        count: int | None = None,
        lineups: Mapping[int, AnyLineup] | None = None,
    ) -> None:
        """`lineups` are by level, in place of the game's usual ones. Kinds that are `named` replace either."""
        self._game, self._rules, self._say = game, rules, say
        self._kinds = {kind.name: kind for kind in game.practice.KINDS}
        for name in named:
            if name not in self._kinds:
                raise BadInput(
                    f"{game.name} has no kind of problem {quoted(name)}. {suggestion(name, self._kinds)}", option="kind"
                )
        self._named = [self._kinds[name] for name in named]
        self._lineups = lineups or {
            level: Lineup(
                [self._kinds[name] for name in names], [self._kinds[name] for name in game.practice.STAND_INS[level]]
            )
            for level, names in game.practice.LEVELS.items()
        }
        usual = WIDE_ON_A_PAGE if all(kind.wide for kind in self._named) else ON_A_PAGE
        self._count = count or (max(usual, len(named)) if named else None)
        self.model = cache(self._model)
        self._chosen: set[Hashable] = set()
        self.lineup, self._unfit = cache(self._lineup), cache(self._why_unfit)

    def count(self, level: int) -> int:
        """Of the problems on a sheet."""
        return self._count or len(self._lineups[level].kinds)

    def check_enough(self, level: int, sheets: int) -> None:
        if sheets > (most := self.most_sheets(level) or sheets):
            raise _too_few_sheets(most)

    def sheet(self, level: int, key: str, *met: Met) -> Problems:
        """The sheet depends on the key alone, unless that would repeat a sheet already chosen.

        Each problem avoids the first of `met` that leaves one to choose.
        """
        rng = Random(key)
        for attempt in range(100 + 20 * min(self.most_sheets(level) or 0, len(self._chosen) + 1)):
            sheet = self.sample(level, rng, *(met if attempt < TRIES_FOR_VARIETY else ()))
            identity = identities(sheet)
            if identity not in self._chosen:
                self._chosen.add(identity)
                return sheet
        raise _too_few_sheets(len(self._chosen))

    def sample(self, level: int, rng: Random, *met: Met) -> Problems:
        counts = Counter(self.lineup(level))
        used = set[Hashable]().union(*(model.uses for kind in counts if (model := self.model(kind, level))))
        return [
            (kind, each)
            for kind, count in counts.items()
            for each in self._problems(kind, level, count, rng, used, met)
        ]

    def _model(self, kind: AnyKind, level: int) -> Problem | None:
        """The same on every sheet, so that a teacher can go through it with the group."""
        if not kind.model or level != SUPPORT:
            return None
        return kind.model(Deal(self._game, self._rules, self._say, Random(0), level, True))

    def _lineup(self, level: int) -> list[AnyKind]:
        for kind in self._named:
            if why := self._unfit(kind, level):
                raise BadInput(
                    f"The kind {kind.name} does not suit these rules: {why}. Choose another kind.", option="kind"
                )
        (usual, stand_ins), count = self._lineups[level], self.count(level)
        fitting = (kind for kind in (*usual, *stand_ins) if not self._unfit(kind, level))
        kinds = self._named or list(islice(fitting, len(usual)))
        if not kinds:
            raise BadInput(f"No problem suits these rules: {self._unfit(usual[0], level)}. Choose other rules.")
        left = {kind: kind.size(self._rules, level) if kind.size else count for kind in kinds}
        if (most := sum(left.values())) < count:
            raise _too_few_problems(kinds, most)
        lineup: list[AnyKind] = []
        for kind in cycle(kinds):
            if len(lineup) == count:
                break
            if left[kind]:
                left[kind] -= 1
                lineup.append(kind)
        return lineup

    def _problems(
        self, kind: AnyKind, level: int, count: int, rng: Random, used: set[Hashable], met: Sequence[Met]
    ) -> list[Problem]:
        """`used` is what the sheet's problems use so far, and these add to it."""
        # Nearly half of each, but not exactly, or one answer of a pair would give away the other.
        answers = rng.sample([True, False] * (count // 2 + 1), count)
        problems, seen = list[Problem](), {model.identity} if (model := self.model(kind, level)) else set()
        of_its_family = (frozenset(each for family, each in some if family == kind.family) for some in met)
        earlier = list(filter(None, dict.fromkeys(of_its_family)))

        def other_than(avoided: Set[Hashable], yes: bool, patience: int) -> Problem | None:
            attempts = (
                each for answer in (yes, not yes) for each in self._attempts(kind, level, answer, rng, patience)
            )
            tries = TRIES_FOR_VARIETY if len(problems) < ON_A_PAGE else 1  # A long run must repeat anyway.
            return _least_repeating(islice((each for each in attempts if each.identity not in avoided), tries), used)

        for yes in answers:
            new = next(filter(None, (other_than(seen | each, yes, TRIES_FOR_A_NEW_ONE) for each in earlier)), None)
            if not (problem := new or other_than(seen, yes, PATIENCE)):
                raise _too_few_problems([kind], len(problems))
            problems.append(problem)
            seen.add(problem.identity)
            used |= problem.uses
        return problems

    def _attempts(self, kind: AnyKind, level: int, yes: bool, rng: Random, tries: int) -> Iterator[Problem]:
        deal = Deal(self._game, self._rules, self._say, rng, level, yes)
        for _ in range(tries):
            if problem := kind.pose(deal):
                yield problem

    def _why_unfit(self, kind: AnyKind, level: int) -> str | None:
        if kind.unfit and (why := kind.unfit(self._rules)):
            return why
        trials = (self._attempts(kind, level, yes, Random(0), TRIAL_DEALS) for yes in {True, not kind.two_way})
        return None if all(next(islice(trial, TRIAL_PROBLEMS - 1, None), None) for trial in trials) else RARE

    def most_sheets(self, level: int) -> int | None:
        """How many different ones there are, if they are few."""
        counts = Counter(self.lineup(level))
        ways = [comb(kind.size(self._rules, level), count) for kind, count in counts.items() if kind.size]
        return prod(ways) if len(ways) == len(counts) else None


def identities(sheet: Problems) -> frozenset[tuple[str, Hashable]]:
    return frozenset((kind.family, problem.identity) for kind, problem in sheet)


def _least_repeating(problems: Iterator[Problem], used: set[Hashable]) -> Problem | None:
    tried = []
    for problem in problems:
        if used.isdisjoint(problem.uses):
            return problem
        tried.append(problem)
    return min(tried, key=lambda problem: len(used & problem.uses), default=None)


def _too_few_problems(kinds: Sequence[AnyKind], most: int) -> BadInput:
    names = ", ".join(dict.fromkeys(kind.name for kind in kinds))
    return BadInput(
        f"These rules give only {most:,} different problems of {names}. Lower --count, or add a --kind.", option="count"
    )


def _too_few_sheets(most: int) -> BadInput:
    return BadInput(
        f"These kinds give only {most:,} different sheets. Ask for fewer, or change --count or --kind.", option="count"
    )
