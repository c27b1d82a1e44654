"""Deals practice sheets: the same kinds for each level, no problem twice on a sheet, and no two sheets alike."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import cycle, islice
from math import comb, prod
from random import Random

from kit.engine.game import Game
from kit.engine.practice import Deal, Kind, Problem, practice_of
from kit.engine.rules import BaseRules
from kit.errors import BadInput, quoted, suggestion
from kit.page.blocks import Say

Sheet = list[tuple[Kind, Problem]]

ON_A_PAGE = 6
WIDE_ON_A_PAGE = 2
TRIAL_DEALS = 600
TRIAL_PROBLEMS = 4  # A kind that gives fewer in its trial is too rare under these rules.
PATIENCE = 3_000
RARE = "hardly any position in a game gives such a problem"


class Dealer:
    def __init__(self, game: Game, rules: BaseRules, say: Say, named: Sequence[str], count: int | None) -> None:
        self._game, self._rules, self._say = game, rules, say
        self._kinds = {kind.name: kind for kind in practice_of(game).KINDS}
        for name in named:
            if name not in self._kinds:
                raise BadInput(f"{game.name} has no kind of problem {quoted(name)}. {suggestion(name, self._kinds)}")
        self._named = [self._kinds[name] for name in named]
        usual = WIDE_ON_A_PAGE if named and all(kind.wide for kind in self._named) else ON_A_PAGE
        self.count = count or max(usual, len(named))
        self._dealt: set[Hashable] = set()
        self.lineup, self._pool, self._unfit = cache(self._lineup), cache(self._pool_of), cache(self._why_unfit)

    def check_enough(self, level: int, sheets: int) -> None:
        if sheets > (most := self._most_sheets(level) or sheets):
            raise _too_few_sheets(most)

    def deal(self, level: int, key: str) -> Sheet:
        """The sheet depends on the key alone, unless that would repeat a sheet already dealt."""
        rng = Random(key)
        for _ in range(100 + 20 * min(self._most_sheets(level) or 0, len(self._dealt) + 1)):
            sheet = self.sample(level, rng)
            identity = frozenset((kind.name, problem.identity) for kind, problem in sheet)
            if identity not in self._dealt:
                self._dealt.add(identity)
                return sheet
        raise _too_few_sheets(len(self._dealt))

    def sample(self, level: int, rng: Random) -> Sheet:
        lineup = self.lineup(level)
        problems = {kind: self._problems(kind, level, count, rng) for kind, count in Counter(lineup).items()}
        return [(kind, problems[kind].pop()) for kind in lineup]

    def _lineup(self, level: int) -> list[Kind]:
        for kind in self._named:
            if why := self._unfit(kind, level):
                raise BadInput(f"The kind {kind.name} does not suit these rules: {why}. Choose another kind.")
        practice = practice_of(self._game)
        usual = (self._kinds[name] for name in (*practice.LEVELS[level], *practice.STAND_INS[level]))
        kinds = self._named or list(islice((kind for kind in usual if not self._unfit(kind, level)), ON_A_PAGE))
        left = {kind: len(self._pool(kind, level)) if kind.pool else self.count for kind in kinds}
        if (most := sum(left.values())) < self.count:
            raise _too_few_problems(kinds, most)
        lineup: list[Kind] = []
        for kind in cycle(kinds):
            if len(lineup) == self.count:
                break
            if left[kind]:
                left[kind] -= 1
                lineup.append(kind)
        return lineup

    def _problems(self, kind: Kind, level: int, count: int, rng: Random) -> list[Problem]:
        # Nearly half of each, but not exactly, or one answer of a pair would give away the other.
        answers = rng.sample([True, False] * (count // 2 + 1), count)
        found: dict[Hashable, Problem] = {}
        for yes in answers:
            fresh = (
                problem
                for answer in (yes, not yes)
                for problem in self._attempts(kind, level, answer, rng, PATIENCE)
                if problem.identity not in found
            )
            if not (problem := next(fresh, None)):
                raise _too_few_problems([kind], len(found))
            found[problem.identity] = problem
        return list(found.values())

    def _attempts(self, kind: Kind, level: int, yes: bool, rng: Random, tries: int) -> Iterator[Problem]:
        pool = self._pool(kind, level)
        for _ in range(tries):
            item = rng.choice(pool) if pool else None
            if problem := kind.pose(Deal(self._game, self._rules, self._say, rng, level, yes, item)):
                yield problem

    def _why_unfit(self, kind: Kind, level: int) -> str | None:
        if why := kind.unfit(self._rules):
            return why
        trials = (self._attempts(kind, level, yes, Random(0), TRIAL_DEALS) for yes in {True, not kind.two_way})
        return None if all(next(islice(trial, TRIAL_PROBLEMS - 1, None), None) for trial in trials) else RARE

    def _pool_of(self, kind: Kind, level: int) -> Sequence[object]:
        return kind.pool(self._rules, level) if kind.pool else ()

    def _most_sheets(self, level: int) -> int | None:
        counts = Counter(self.lineup(level))
        if not all(kind.pool for kind in counts):
            return None
        return prod(comb(len(self._pool(kind, level)), count) for kind, count in counts.items())


def _too_few_problems(kinds: Sequence[Kind], most: int) -> BadInput:
    names = ", ".join(dict.fromkeys(kind.name for kind in kinds))
    return BadInput(f"These rules give only {most:,} different problems of {names}. Lower --count, or add a --kind.")


def _too_few_sheets(most: int) -> BadInput:
    return BadInput(f"These kinds give only {most:,} different sheets. Ask for fewer, or change --count or --kind.")
