"""What harm it does to have a fact twice on a sheet. A skill with few facts must repeat some, and this says where."""

from collections.abc import Hashable, Sequence, Set
from functools import cached_property

from kit.maths.numbers import Number
from kit.skills.draws import Draw
from kit.skills.forms import Form
from kit.skills.lineups import Slot
from kit.teaching.practice import Problem, Stage

# A fault is a repeat that a pupil can hardly miss. It is worse than several other repeats.
FAULT, REPEAT = 10_000, 1_000
OUT_OF_PLACE = 900  # For a right answer that cannot stand where it is due.
# These only choose between repeats. NEAR is divided by how far apart the two are.
NEAR, SAME_RUN, ANSWER_PRINTED = 240, 60, 20


class Use:
    """A problem that a slot might have, as far as it bears on the others."""

    def __init__(self, facts: Set[Hashable], is_worded: bool) -> None:
        self.facts = facts
        self.is_worded = is_worded  # Or a choice: one that a pupil stops to read, and remembers.


class OfTheGame(Use):
    def __init__(self, problem: Problem) -> None:
        super().__init__({*problem.uses, problem.identity}, True)
        self.problem = problem


class OfAForm(Use):
    def __init__(self, form: Form, draw: Draw) -> None:
        super().__init__({draw.fact, draw.sentence, *draw.steps}, form.stage > Stage.NUMERALS or bool(form.places))
        self.form, self.draw = form, draw

    def prints_the_answer_to(self, other: "OfAForm") -> bool:
        (printed, _), (_, asked) = self._numbers, other._numbers
        return not printed.isdisjoint(asked)

    @cached_property
    def _numbers(self) -> tuple[Set[Number], Set[Number]]:
        with self.form.blamed():
            return self.form.printed_and_asked(self.draw.values)


class Uses:
    """What each slot of one sheet has so far."""

    def __init__(self, slots: Sequence[Slot]) -> None:
        self._slots = slots
        self.at: dict[int, Use] = {}
        self._places: dict[Hashable, list[int]] = {}

    def put(self, n: int, use: Use) -> None:
        self.at[n] = use
        for fact in use.facts:
            self._places.setdefault(fact, []).append(n)

    def take(self, n: int) -> Use:
        use = self.at.pop(n)
        for fact in use.facts:
            self._places[fact].remove(n)
        return use

    def has(self, fact: Hashable) -> bool:
        return bool(self._places.get(fact))

    def cost(self, n: int, use: Use) -> int:
        """Of having it in this slot."""
        sharing = {m for fact in use.facts for m in self._places.get(fact, ()) if m != n}
        return sum([self._harm(n, use, m, self.at[m]) for m in sharing]) if sharing else 0

    def _harm(self, n: int, one: Use, m: int, other: Use) -> int:
        apart = abs(n - m)
        harm = REPEAT + NEAR // apart
        faults = (apart == 1) + (one.is_worded and other.is_worded)
        faults += self._slots[n].is_shown_done or self._slots[m].is_shown_done
        if isinstance(one, OfAForm) and isinstance(other, OfAForm):
            tells, is_told = one.prints_the_answer_to(other), other.prints_the_answer_to(one)
            faults += (tells and one.is_worded) or (is_told and other.is_worded)
            if one.form is other.form:  # If neither is the other turned round, it is the very same question.
                faults += 1 if tells else 2
            harm += SAME_RUN * (one.form.name == other.form.name) + ANSWER_PRINTED * (tells + is_told)
        return harm + FAULT * faults
