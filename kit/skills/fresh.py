"""Chooses problems for a ticket or a slide, so that each repeats as little as it can of what a pupil has met."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random

from kit.skills.dealer import Chosen
from kit.skills.draws import Draw, worth_of
from kit.skills.forms import CountOn, Form
from kit.skills.reasoning import Compare

TRIES = 30  # At a form with too many sets of numbers to list.
# What a fact costs, where it was met in another kind of problem, in the same kind, or under the very same words.
TURNED, REPEATED, THE_SAME = 1, 100, 10_000
GIVEN_AWAY = 50


def fresh(forms: Sequence[Form], met: Sequence[Chosen], rng: Random, beside: Sequence[Chosen] = ()) -> Chosen:
    """A problem in one of these forms. Where all their facts have been met, it has one that was met in another form.

    Those that it will stand `beside` have been met too, and neither may show the other's answer on the way to its own.
    """
    tried = []
    for form in rng.sample(forms, len(forms)):
        with form.blamed():
            for draw in _draws_of(form, rng):
                chosen = Chosen(form, draw, rng.choice(sorted(draw.places) or [0]))
                if not (its_cost := cost(chosen, [*met, *beside]) + GIVEN_AWAY * give_aways(chosen, beside)):
                    return chosen
                tried.append((its_cost, chosen))
    return min(tried, key=lambda each: each[0])[1]


def cost(chosen: Chosen, met: Iterable[Chosen]) -> int:
    form, facts = chosen.form, _facts(chosen)
    again = (other.form for other in met if not facts.isdisjoint(_facts(other)))
    return sum(_cost_again(form, each) for each in again)


def _cost_again(form: Form, before: Form) -> int:
    if form.table["kind"] != before.table["kind"]:
        return TURNED
    return THE_SAME if form.question_key == before.question_key else REPEATED


def give_aways(chosen: Chosen, beside: Iterable[Chosen]) -> int:
    shown = {*_facts(chosen), *chosen.draw.steps}
    return sum(not shown.isdisjoint({*_facts(other), *other.draw.steps}) for other in beside)


def _facts(chosen: Chosen) -> set[Hashable]:
    """Two sides to compare, several lines or a count are the same whichever way round they go."""
    form, draw, _ = chosen
    facts: set[Hashable] = {draw.fact, draw.sentence}
    if isinstance(form, CountOn):
        facts.add(frozenset(worth_of(form.shown, draw.values)))
    elif isinstance(form, Compare) or len(form.lines) > 1:
        facts.add(frozenset(chain(*form.printed_and_asked(draw.values))))
    return facts


def _draws_of(form: Form, rng: Random) -> Iterator[Draw]:
    if every := form.draws.every:
        return iter(rng.sample(every, len(every)))
    return chain(islice(iter(lambda: form.draws.any(rng), None), TRIES), form.draws.sample)
