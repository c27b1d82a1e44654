"""Chooses each sheet's numbers. Every version is as hard as a model sheet, slot for slot, and repeats no fact that it
need not.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import chain, groupby, islice
from math import inf
from random import Random
from typing import NamedTuple, TypeVar

from kit.maths.numbers import Number, size_of
from kit.skills.draws import Draw
from kit.skills.forms import Form
from kit.skills.lineups import Slot
from kit.skills.repeats import FAULT, OUT_OF_PLACE, REPEAT, OfAForm, OfTheGame, Use, Uses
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
MENDINGS = 3  # Passes over one deal, at most.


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
    harm: int  # What all its repeats cost.

    @property
    def flaws(self) -> int:
        return self.harm // FAULT + self.waste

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
    """One sheet, as it is dealt."""

    def __init__(self, slots: Sequence[Slot], rng: Random, grain: int = 1) -> None:
        """Of two choices whose costs differ by less than the `grain`, it may take whichever is offered first."""
        self.rng, self._grain, self._uses = rng, grain, Uses(slots)
        self._offers: dict[int, Callable[[], Iterable[Use]]] = {}
        self._waiting: dict[int, list[int]] = {}
        self._places: dict[int, int] = {}
        self.names = Counter[str]()

    def fill(self, n: int, offer: Callable[[], Iterable[Use]], form: Form | None = None) -> None:
        """Gives a slot the cheapest of those on offer. It may ask again, once the other slots are filled."""
        if form:
            self._places[n] = self._next_place(form)
            self.names[form.name] += 1
        self._offers[n] = offer
        self._uses.put(n, _least(offer(), partial(self._cost, n)))

    def fix(self, n: int, chosen: Chosen) -> None:
        self._places[n] = chosen.place
        self.names[chosen.form.name] += 1
        self._uses.put(n, OfAForm(chosen.form, chosen.draw))

    def deal(self) -> Deal:
        """Those that were filled first could not see the later ones, so each that has a fault chooses again."""
        uses = self._uses
        for _ in range(MENDINGS):
            if not sum(self._mend(n) for n in self._offers if uses.cost(n, uses.at[n]) >= FAULT):
                break
        in_order = sorted(uses.at.items())
        costs = [uses.cost(n, use) for n, use in in_order]
        repeating = (use for (_, use), cost in zip(in_order, costs, strict=True) if cost and isinstance(use, OfAForm))
        waste = sum(not all(map(uses.has, use.form.draws.facts)) for use in repeating)
        return Deal([self._chosen(*each) for each in in_order], waste, sum(costs) // 2)

    def _mend(self, n: int) -> bool:
        """Whether it found a better choice."""
        old, cost = self._uses.take(n), partial(self._cost, n)
        self._uses.put(n, new := _least(chain([old], self._offers[n]()), cost))
        return new is not old

    def _cost(self, n: int, use: Use) -> int:
        places = use.draw.places if isinstance(use, OfAForm) else ()
        cost = self._uses.cost(n, use)
        return cost - cost % self._grain + OUT_OF_PLACE * (bool(places) and self._places[n] not in places)

    def _chosen(self, n: int, use: Use) -> Chosen | Problem:
        if isinstance(use, OfAForm):
            return Chosen(use.form, use.draw, self._places[n])
        assert isinstance(use, OfTheGame)
        return use.problem

    def _next_place(self, form: Form) -> int:
        """Where its right answer should stand. Each place has its turn before any has another."""
        if not form.places:
            return 0
        if not (waiting := self._waiting.setdefault(form.places, [])):
            waiting += self.rng.sample(range(form.places), form.places)
        return waiting.pop()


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
        # For each level, the fewest flaws that any sheet has had. No later one searches for fewer.
        self._fewest_flaws: dict[int, int] = {}

    def count(self, level: int) -> int:
        return sum(not slot.is_shown_done for slot in self.plan(level).slots)

    def check_enough(self, level: int, sheets: int) -> None:
        """There are always enough. Where a skill has very few facts, two pupils may have the same sheet."""

    def sheet(self, level: int, key: str) -> Problems:
        return [*map(posed, self.chosen(level, key))]

    def chosen(self, level: int, key: str, *, unlike_others: bool = True) -> list[Chosen | Problem]:
        """The best of a few deals: one that repeats no fact badly or needlessly, and that nobody else has.

        If it need not be unlike the others, it depends on the key alone.
        """
        rng, plan = Random(key), self.plan(level)
        dealt, fewest_flaws = (self._dealt, self._fewest_flaws) if unlike_others else (set(), {})
        # The very best places for its repeats are few, so later deals are less particular, and more varied.
        deals = (self._like_the_model(plan, level, Tally(plan.slots, rng, REPEAT if n else 1)) for n in range(DEALS))
        forced = fewest_flaws.get(level, 0)
        best = _least(deals, lambda deal: 2 * max(0, deal.flaws - forced) + (deal.identity in dealt))
        fewest_flaws[level] = min(best.flaws, fewest_flaws.get(level, best.flaws))
        dealt.add(best.identity)
        return [each for slot, each in zip(plan.slots, best.chosen, strict=True) if not slot.is_shown_done]

    def _plan(self, level: int) -> Plan:
        slots = [slot for slot in self._slots(level) if slot.forms or self._from_the_game(level)]
        rng = Random(f"model/{self._seed}/{level}")
        models = (self._model(slots, level, Tally(slots, rng, REPEAT)) for _ in range(DEALS))
        return self._fitted(level, Plan(slots, _least(models, lambda deal: deal.flaws).chosen))

    def _model(self, slots: Sequence[Slot], level: int, tally: Tally) -> Deal:
        """A sheet for nobody, which settles how hard each slot is. Each run goes from easy to hard.

        Where a slot has several forms, it takes the one that needs most room, so that any other fits its page too.
        """
        for n in _hardest_to_please_first(slots):
            if not slots[n].forms:
                tally.fill(n, partial(self._of_the_game, level, n, tally.rng))
                continue
            form = max(slots[n].forms, key=lambda form: (-tally.names[form.name], form.bulk))
            with form.blamed():
                wanted = form.draws.sample[int(slots[n].rank * len(form.draws.sample))].hardness
            tally.fill(n, partial(self._nearest_first, form, wanted, tally.rng), form)
        deal = tally.deal()
        runs = groupby(range(len(slots)), key=lambda n: (slots[n].is_shown_done, slots[n].forms))
        in_order = (sorted(map(deal.chosen.__getitem__, run), key=_hardness) for _, run in runs)
        return deal._replace(chosen=[*chain(*in_order)])

    def _like_the_model(self, plan: Plan, level: int, tally: Tally) -> Deal:
        for n in plan.order:
            model, forms = plan.model[n], plan.slots[n].forms
            if not isinstance(model, Chosen):
                tally.fill(n, partial(self._of_the_game, level, n, tally.rng))
            elif plan.slots[n].is_shown_done:  # It is the same on every sheet, for a teacher to go through.
                tally.fix(n, model)
            else:
                form = forms[0] if len(forms) == 1 else self._any_form(forms, model.draw.hardness, tally)
                tally.fill(n, partial(self._equally_hard, f"{level}/{n}", form, model.draw.hardness, tally.rng), form)
        return tally.deal()

    def _any_form(self, forms: Sequence[Form], hardness: Number, tally: Tally) -> Form:
        """One that the sheet has not had, and that can be this hard."""
        mixed = sorted(tally.rng.sample(forms, len(forms)), key=lambda form: tally.names[form.name])
        return next((form for form in mixed if self._as_hard(form, hardness)), mixed[0])

    def _nearest_first(self, form: Form, hardness: Number, rng: Random) -> Iterator[OfAForm]:
        with form.blamed():
            yield from self._more(form, hardness, rng)
            mixed = rng.sample(form.draws.sample, len(form.draws.sample))
            yield from (OfAForm(form, each) for each in sorted(mixed, key=lambda it: size_of(it.hardness - hardness)))

    def _equally_hard(self, slot: str, form: Form, hardness: Number, rng: Random) -> Iterator[OfAForm]:
        if not form.draws.every:
            with form.blamed():
                stocked = (self._stocked(slot, form, hardness, _any_of_the_stock(rng)) for _ in range(QUICK_TRIES))
                yield from chain(filter(None, stocked), self._more(form, hardness, rng))
        yield from _from_anywhere(self._as_hard(form, hardness) or self._as_hard(form, None), rng)

    def _draw_for_the_stock(self, slot: str, form: Form, hardness: Number, which: int) -> OfAForm | None:
        return next(self._more(form, hardness, Random(f"{self._seed}/{slot}/{form.name}/{which}")), None)

    def _problem_for_the_stock(self, level: int, slot: int, which: int) -> OfTheGame:
        kind, rng = self._from_the_game(level), Random(f"{self._seed}/{level}/{slot}/{which}")
        assert kind
        problem = next(kind.problems(level, rng, which % 2 == 0))
        return OfTheGame(problem._replace(draw=cache(problem.draw), solution=problem.answer))

    def _more(self, form: Form, hardness: Number, rng: Random) -> Iterator[OfAForm]:
        """New draws of this hardness, where a form has too many to list."""
        tries = (form.draws.any(rng) for _ in range(0 if form.draws.every else TRIES_FOR_HARDNESS))
        return islice((OfAForm(form, each) for each in tries if each.hardness == hardness), TRIES)

    def _of_the_game(self, level: int, slot: int, rng: Random) -> Iterator[OfTheGame]:
        return (self._stocked_problem(level, slot, _any_of_the_stock(rng)) for _ in range(TRIES_FROM_THE_GAME))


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


def _as_hard(form: Form, hardness: Number | None) -> list[OfAForm]:
    """With no hardness, all of its sample."""
    with form.blamed():
        return [OfAForm(form, each) for each in form.draws.sample if hardness in (None, each.hardness)]


def _from_anywhere(draws: Sequence[T], rng: Random) -> Iterator[T]:
    """A few by chance, of which one nearly always does; and then all in a random order."""
    for _ in range(QUICK_TRIES):
        yield draws[int(rng.random() * len(draws))]
    yield from rng.sample(draws, len(draws))


def _least(items: Iterable[T], cost: Callable[[T], int]) -> T:
    """The first that costs least. It looks no further than one that costs nothing."""
    tried = []
    for item in items:
        if not (its_cost := cost(item)):
            return item
        tried.append((its_cost, item))
    return min(tried, key=lambda each: each[0])[1]
