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
from kit.teaching.dealer import Met, Problems
from kit.teaching.practice import Kind, Problem

T = TypeVar("T")

TRIES = 40  # For a fact that the sheet has not used.
QUICK_TRIES = 3
TRIES_FOR_HARDNESS = 400
TRIES_FROM_THE_GAME = 8
TRIES_FOR_A_NEW_SHEET = 10
# What a choice of numbers costs, if the sheet has already asked its fact, shown it, or asked it in the same way.
ASKED, GIVEN_AWAY, WORD_FOR_WORD = 8, 6, 2
OUT_OF_PLACE = 3


class Chosen(NamedTuple):
    form: Form
    draw: Draw
    place: int = 0


@dataclass(frozen=True)
class Plan:
    """One level's slots, and the model sheet's choice for each that is not from the game."""

    slots: Sequence[Slot]
    model: Sequence[Chosen | None]

    @cached_property
    def order(self) -> list[int]:
        return _hardest_to_please_first(self.slots)

    def with_only(self, places: Iterable[int]) -> "Plan":
        kept = sorted(places)
        return Plan([self.slots[n] for n in kept], [self.model[n] for n in kept])


class Tally:
    """What one sheet has used so far."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._asked, self._shown, self._word_for_word = Counter[Hashable](), set[Hashable](), Counter[Hashable]()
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
        cost = ASKED * asked[draw.fact] + GIVEN_AWAY * (draw.fact in self._shown)
        if cost:
            cost += WORD_FOR_WORD * self._word_for_word[form, draw.fact]
        for step in draw.steps:
            cost += GIVEN_AWAY * (step in asked and step not in self._shown)
        return cost + OUT_OF_PLACE * (bool(draw.places) and place not in draw.places)

    def overlap(self, problem: Problem) -> int:
        return sum(self._asked[each] + (each in self._shown) for each in problem.uses)

    def add(self, form: Form, draw: Draw) -> None:
        self._asked[draw.fact] += 1
        self._shown.update(each for each in draw.steps if each != draw.fact)
        self._word_for_word[form, draw.fact] += 1
        self.names[form.name] += 1

    def add_uses(self, problem: Problem) -> None:
        self._asked.update(problem.uses)


class SkillDealer:
    def __init__(
        self,
        slots: Callable[[int], Sequence[Slot]],
        from_the_game: Callable[[int], Kind | None],
        fitted: Callable[["SkillDealer", int, Plan], Plan],
        seed: int | None,
    ) -> None:
        """Each function is given a level. `fitted` cuts that level's plan down to what a page holds."""
        self._slots, self._from_the_game, self._fitted, self._seed = slots, cache(from_the_game), fitted, seed
        self.plan, self.examples = cache(self._plan), cache(self._examples)
        self._as_hard, self._dealt = cache(_as_hard), set[Hashable]()

    def count(self, level: int) -> int:
        return sum(not slot.is_shown_done for slot in self.plan(level).slots)

    def check_enough(self, level: int, sheets: int) -> None:
        """There are always enough. Where a skill has very few facts, two pupils may have the same sheet."""

    def sheet(self, level: int, key: str, *met: Met) -> Problems:
        rng, plan = Random(key), self.plan(level)
        for _ in range(TRIES_FOR_A_NEW_SHEET):
            tally = Tally(rng)
            problems = self._posed(self._like_the_model(plan, tally, self.examples(level)), level, tally)
            if (identity := hash(tuple(each.identity for each in problems))) not in self._dealt:
                break
        self._dealt.add(identity)
        return [each for slot, each in zip(plan.slots, problems, strict=True) if not slot.is_shown_done]

    def trial(self, level: int, plan: Plan) -> Problems:
        """A problem for each slot, with the one that is shown done. It has the forms that take most room."""
        return self._posed(plan.model, level, Tally(Random(0)))

    def _plan(self, level: int) -> Plan:
        slots = [slot for slot in self._slots(level) if slot.forms or self._from_the_game(level)]
        return self._fitted(self, level, Plan(slots, _model(slots)))

    def _examples(self, level: int) -> dict[int, Chosen]:
        """What is shown done, by its slot. It is the same on every sheet, for a teacher to go through."""
        plan, tally = self.plan(level), Tally(Random(f"example/{self._seed}/{level}"))
        for slot, hers in zip(plan.slots, plan.model, strict=True):
            if hers and slot.is_hers:
                tally.add(hers.form, hers.draw)
        done = [(n, model) for n, model in enumerate(plan.model) if model and plan.slots[n].is_shown_done]
        return {n: self._choose(model.form, model.draw.hardness, tally) for n, model in done}

    def _like_the_model(self, plan: Plan, tally: Tally, examples: dict[int, Chosen]) -> list[Chosen | None]:
        chosen = dict(examples)
        for form, draw, _ in examples.values():
            tally.add(form, draw)
        for n in plan.order:
            if n not in chosen and (model := plan.model[n]):
                hardness, forms = model.draw.hardness, plan.slots[n].forms
                form = forms[0] if len(forms) == 1 else self._any_form(forms, hardness, tally)
                chosen[n] = self._choose(form, hardness, tally)
        return [*map(chosen.get, range(len(plan.slots)))]

    def _any_form(self, forms: Sequence[Form], hardness: Number, tally: Tally) -> Form:
        """One that the sheet has not had, and that can be this hard."""
        mixed = sorted(tally.rng.sample(forms, len(forms)), key=lambda form: tally.names[form.name])
        return next((form for form in mixed if self._as_hard(form, hardness)), mixed[0])

    def _choose(self, form: Form, hardness: Number, tally: Tally) -> Chosen:
        with form.blamed():
            if form.draws.every:
                some = self._as_hard(form, hardness) or form.draws.every
                return _cheapest(form, _from_anywhere(some, tally.rng), tally)
            tries = (form.draws.any(tally.rng) for _ in range(TRIES_FOR_HARDNESS))
            draws = islice((each for each in tries if each.hardness == hardness), TRIES)
            return _cheapest(form, chain(draws, self._as_hard(form, hardness)[:1] or form.draws.sample[:1]), tally)

    def _posed(self, chosen: Sequence[Chosen | None], level: int, tally: Tally) -> Problems:
        return [each.form.posed(each.draw, each.place) if each else self._of_the_game(level, tally) for each in chosen]

    def _of_the_game(self, level: int, tally: Tally) -> Problem:
        kind = self._from_the_game(level)
        assert kind
        problems = islice(kind.problems(level, tally.rng, tally.rng.random() < 0.5), TRIES_FROM_THE_GAME)
        tally.add_uses(problem := _least(problems, tally.overlap))
        return problem


def _model(slots: Sequence[Slot]) -> list[Chosen | None]:
    """A sheet for nobody, which settles how hard each slot is. Each run goes from easy to hard."""
    tally, model = Tally(Random(0)), dict[int, Chosen]()
    for n in sorted(_hardest_to_please_first(slots), key=lambda n: (not slots[n].is_hers, not slots[n].is_shown_done)):
        form = max(slots[n].forms, key=lambda form: (-tally.names[form.name], form.bulk))
        with form.blamed():
            wanted = form.draws.sample[int(slots[n].rank * len(form.draws.sample))].hardness
            mixed = tally.rng.sample(form.draws.sample, len(form.draws.sample))
            model[n] = _cheapest(form, sorted(mixed, key=lambda draw: size_of(draw.hardness - wanted)), tally)
    in_order = [*map(model.get, range(len(slots)))]
    runs = groupby(zip(slots, in_order, strict=True), key=lambda each: (each[0].is_shown_done, each[0].forms))
    return [
        each
        for _, run in runs
        for each in sorted((one for _, one in run), key=lambda one: one.draw.hardness if one else 0)
    ]


def _hardest_to_please_first(slots: Sequence[Slot]) -> list[int]:
    """The places of the slots that have forms. One with few numbers to choose from goes before they are used up."""

    def freedom(n: int) -> float:
        form, *others = slots[n].forms
        with form.blamed():
            return inf if others or not form.draws.every else len({each.fact for each in form.draws.every})

    return sorted((n for n, slot in enumerate(slots) if slot.forms), key=freedom)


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
