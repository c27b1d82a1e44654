"""Chooses each sheet's numbers. Every version is as hard as a model sheet, slot for slot, and repeats no fact that it
need not.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, groupby, islice
from math import inf
from random import Random
from typing import NamedTuple, TypeVar

from kit.maths.numbers import Number, size_of
from kit.skills.draws import Draw
from kit.skills.forms import Form
from kit.skills.lineups import Slot
from kit.teaching.dealer import Problems
from kit.teaching.practice import Kind, Problem

T = TypeVar("T")

TRIES = 40  # For a fact that the sheet has not used.
# Where a slot has endless problems, a run's sheets choose among so many, which come from its seed. Each is then worded
# and drawn just once, however many sheets there are.
STOCK = 32
QUICK_TRIES = 3
TRIES_FOR_HARDNESS = 400
TRIES_FROM_THE_GAME = 8
DEALS = 12  # Of one sheet, at most.
# What a choice of numbers costs, if the sheet has asked its fact, shown it, asked it in the same run, or done it.
ASKED, GIVEN_AWAY, SAME_RUN, SHOWN_DONE = 8, 6, 2, 4
OUT_OF_PLACE = 3


class Chosen(NamedTuple):
    form: Form
    draw: Draw
    place: int = 0

    def posed(self) -> Problem:
        return self.form.posed(self.draw, self.place)


class Deal(NamedTuple):
    """One try at a sheet."""

    chosen: Sequence[Chosen | Problem]  # A problem from the game comes ready made.
    waste: int  # How many of them repeat a fact, though their form has one that the sheet lacks.

    @property
    def identity(self) -> int:
        """Equal for two that have the same answers, though one may draw fish and the other apples."""
        return hash(tuple(each.solution for each in map(posed, self.chosen)))


@dataclass(frozen=True)
class Plan:
    """One level's slots, and the model sheet's choice for each."""

    slots: Sequence[Slot]
    model: Sequence[Chosen | Problem]

    @cached_property
    def order(self) -> list[int]:
        return _hardest_to_please_first(self.slots)

    @cached_property
    def examples(self) -> list[Chosen]:
        """Those that are shown done."""
        both = zip(self.slots, self.model, strict=True)
        return [each for slot, each in both if slot.is_shown_done and isinstance(each, Chosen)]

    def trial(self) -> Problems:
        return [*map(posed, self.model)]

    def with_only(self, places: Iterable[int]) -> "Plan":
        kept = sorted(places)
        return Plan([self.slots[n] for n in kept], [self.model[n] for n in kept])


class Tally:
    """What one sheet has used so far."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._asked, self._shown, self._in_a_run = Counter[Hashable](), set[Hashable](), Counter[Hashable]()
        self.shown_done = set[Hashable]()
        self._places: dict[int, list[int]] = {}
        self.names = Counter[str]()

    def next_place(self, form: Form) -> int:
        """Where its right answer should stand. Each place has its turn before any has another."""
        if not form.places:
            return 0
        if not (waiting := self._places.setdefault(form.places, [])):
            waiting += self.rng.sample(range(form.places), form.places)
        return waiting.pop()

    def cost(self, form: Form, draw: Draw, place: int) -> int:
        asked = self._asked
        is_shown = draw.fact in self._shown or draw.sentence in self._shown
        cost = ASKED * max(asked.get(draw.fact, 0), asked.get(draw.sentence, 0)) + GIVEN_AWAY * is_shown
        if cost:
            cost += SAME_RUN * self._in_a_run[form.name, draw.fact] + SHOWN_DONE * (draw.fact in self.shown_done)
        for step in draw.steps:
            cost += GIVEN_AWAY * (step in asked and step not in self._shown)
        return cost + OUT_OF_PLACE * (bool(draw.places) and place not in draw.places)

    def overlap(self, problem: Problem) -> int:
        return sum(self._asked[each] + (each in self._shown) for each in (*problem.uses, problem.identity))

    def add(self, form: Form, draw: Draw) -> None:
        self._asked.update({draw.fact, draw.sentence})
        self._shown.update(each for each in draw.steps if each != draw.fact)
        self._in_a_run[form.name, draw.fact] += 1
        self.names[form.name] += 1

    def add_uses(self, problem: Problem) -> None:
        self._asked.update((*problem.uses, problem.identity))

    def deal(self, chosen: Sequence[Chosen | Problem]) -> Deal:
        asked, shown = self._asked, self._shown
        of_forms = (each for each in chosen if isinstance(each, Chosen))
        repeating = (
            form for form, draw, _ in of_forms if max(asked[draw.fact], asked[draw.sentence]) > 1 or draw.fact in shown
        )
        return Deal(chosen, sum(bool(form.draws.facts - asked.keys() - shown) for form in repeating))


class SkillDealer:
    def __init__(
        self,
        slots: Callable[[int], Sequence[Slot]],
        from_the_game: Callable[[int], Kind | None],
        fitted: Callable[[int, Plan], Plan],
        seed: str,
    ) -> None:
        """Each function is given a level. `fitted` cuts that level's plan down to what a page holds."""
        self._slots, self._from_the_game, self._fitted, self._seed = slots, cache(from_the_game), fitted, seed
        self.plan = cache(self._plan)
        self._stocked, self._stocked_problem = cache(self._draw_for_the_stock), cache(self._problem_for_the_stock)
        self._as_hard, self._dealt = cache(_as_hard), set[Hashable]()

    def count(self, level: int) -> int:
        return sum(not slot.is_shown_done for slot in self.plan(level).slots)

    def check_enough(self, level: int, sheets: int) -> None:
        """There are always enough. Where a skill has very few facts, two pupils may have the same sheet."""

    def sheet(self, level: int, key: str) -> Problems:
        return [*map(posed, self.chosen(level, key))]

    def chosen(self, level: int, key: str, *, unlike_others: bool = True) -> list[Chosen | Problem]:
        """The best of a few deals: one that wastes no fact, and that nobody else has."""
        rng, plan = Random(key), self.plan(level)
        deals = (self._like_the_model(plan, level, Tally(rng)) for _ in range(DEALS))
        best = _least(deals, lambda deal: 2 * deal.waste + (unlike_others and deal.identity in self._dealt))
        self._dealt.add(best.identity)
        return [each for slot, each in zip(plan.slots, best.chosen, strict=True) if not slot.is_shown_done]

    def _plan(self, level: int) -> Plan:
        slots = [slot for slot in self._slots(level) if slot.forms or self._from_the_game(level)]
        rng = Random(f"model/{self._seed}/{level}")
        models = (self._model(slots, level, Tally(rng)) for _ in range(DEALS))
        return self._fitted(level, Plan(slots, _least(models, lambda deal: deal.waste).chosen))

    def _model(self, slots: Sequence[Slot], level: int, tally: Tally) -> Deal:
        """A sheet for nobody, which settles how hard each slot is. Each run goes from easy to hard.

        Where a slot has several forms, it takes the one that needs most room, so that any other fits its page too.
        """
        model = dict[int, Chosen | Problem]()
        for n in _hardest_to_please_first(slots):
            if not slots[n].forms:
                model[n] = self._of_the_game(level, n, tally)
                continue
            form = max(slots[n].forms, key=lambda form: (-tally.names[form.name], form.bulk))
            with form.blamed():
                sample = form.draws.sample
                wanted, mixed = sample[int(slots[n].rank * len(sample))].hardness, tally.rng.sample(sample, len(sample))
                draws = sorted(mixed, key=lambda draw: size_of(draw.hardness - wanted))
                model[n] = _cheapest(form, chain(self._more(form, wanted, tally.rng), draws), tally)
        runs = groupby(range(len(slots)), key=lambda n: (slots[n].is_shown_done, slots[n].forms))
        return tally.deal([each for _, run in runs for each in sorted(map(model.__getitem__, run), key=_hardness)])

    def _like_the_model(self, plan: Plan, level: int, tally: Tally) -> Deal:
        chosen = list(plan.model)
        for n in plan.order:
            model, forms = plan.model[n], plan.slots[n].forms
            if not isinstance(model, Chosen):
                chosen[n] = self._of_the_game(level, n, tally)
            elif plan.slots[n].is_shown_done:  # It is the same on every sheet, for a teacher to go through.
                tally.add(model.form, model.draw)
                tally.shown_done.add(model.draw.fact)
            else:
                form = forms[0] if len(forms) == 1 else self._any_form(forms, model.draw.hardness, tally)
                chosen[n] = self._choose(f"{level}/{n}", form, model.draw.hardness, tally)
        return tally.deal(chosen)

    def _any_form(self, forms: Sequence[Form], hardness: Number, tally: Tally) -> Form:
        """One that the sheet has not had, and that can be this hard."""
        mixed = sorted(tally.rng.sample(forms, len(forms)), key=lambda form: tally.names[form.name])
        return next((form for form in mixed if self._as_hard(form, hardness)), mixed[0])

    def _choose(self, slot: str, form: Form, hardness: Number, tally: Tally) -> Chosen:
        rng, listed = tally.rng, _from_anywhere(self._as_hard(form, hardness) or form.draws.sample, tally.rng)
        if form.draws.every:
            return _cheapest(form, listed, tally)
        stocked = (self._stocked(slot, form, hardness, _any_of_the_stock(rng)) for _ in range(QUICK_TRIES))
        with form.blamed():
            return _cheapest(form, chain(filter(None, stocked), self._more(form, hardness, rng), listed), tally)

    def _draw_for_the_stock(self, slot: str, form: Form, hardness: Number, which: int) -> Draw | None:
        return next(self._more(form, hardness, Random(f"{self._seed}/{slot}/{form.name}/{which}")), None)

    def _problem_for_the_stock(self, level: int, slot: int, which: int) -> Problem:
        kind, rng = self._from_the_game(level), Random(f"{self._seed}/{level}/{slot}/{which}")
        assert kind
        problem = next(kind.problems(level, rng, which % 2 == 0))
        return problem._replace(draw=cache(problem.draw), solution=problem.answer)

    def _more(self, form: Form, hardness: Number, rng: Random) -> Iterator[Draw]:
        """New draws of this hardness, where a form has too many to list."""
        tries = (form.draws.any(rng) for _ in range(0 if form.draws.every else TRIES_FOR_HARDNESS))
        return islice((each for each in tries if each.hardness == hardness), TRIES)

    def _of_the_game(self, level: int, slot: int, tally: Tally) -> Problem:
        tries = (_any_of_the_stock(tally.rng) for _ in range(TRIES_FROM_THE_GAME))
        problems = (self._stocked_problem(level, slot, which) for which in tries)
        tally.add_uses(problem := _least(problems, tally.overlap))
        return problem


def _any_of_the_stock(rng: Random) -> int:
    return int(rng.random() * STOCK)


def posed(chosen: Chosen | Problem) -> Problem:
    return chosen.posed() if isinstance(chosen, Chosen) else chosen


def _hardness(chosen: Chosen | Problem) -> Number:
    return chosen.draw.hardness if isinstance(chosen, Chosen) else 0


def _hardest_to_please_first(slots: Sequence[Slot]) -> list[int]:
    """The slots' places, with those that have least choice first, before their facts are used up."""

    def freedom(slot: Slot) -> tuple[bool, bool, float]:
        if len(slot.forms) != 1:
            return True, True, inf if slot.forms else 0
        with slot.forms[0].blamed():
            draws = slot.forms[0].draws
            return not slot.is_hers, not slot.is_shown_done, len(draws.facts) if draws.every else inf

    return sorted(range(len(slots)), key=lambda n: freedom(slots[n]))


def _as_hard(form: Form, hardness: Number) -> list[Draw]:
    with form.blamed():
        return [each for each in form.draws.sample if each.hardness == hardness]


def _from_anywhere(draws: Sequence[Draw], rng: Random) -> Iterator[Draw]:
    """A few by chance, of which one nearly always does; and then all in a random order."""
    for _ in range(QUICK_TRIES):
        yield draws[int(rng.random() * len(draws))]
    yield from rng.sample(draws, len(draws))


def _cheapest(form: Form, draws: Iterable[Draw], tally: Tally) -> Chosen:
    place = tally.next_place(form)
    draw = _least(draws, lambda each: tally.cost(form, each, place))
    tally.add(form, draw)
    return Chosen(form, draw, place)


def _least(items: Iterable[T], cost: Callable[[T], int]) -> T:
    """The first that costs least. It looks no further than one that costs nothing."""
    tried = []
    for item in items:
        if not (its_cost := cost(item)):
            return item
        tried.append((its_cost, item))
    return min(tried, key=lambda each: each[0])[1]
