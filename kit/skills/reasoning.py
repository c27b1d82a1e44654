"""Kinds of problem that ask a pupil to judge a sentence: compare, true or false, put right, brackets."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import combinations
from typing import ClassVar

from markupsafe import Markup

from kit.errors import BadInput
from kit.maths.expressions import (
    UNKNOWN,
    Compared,
    Expression,
    expressions,
    gaps_in,
)
from kit.maths.reckoning import Values, reckoner
from kit.maths.signs import as_typed
from kit.page.blocks import Block
from kit.page.shapes import Picture, Place
from kit.pictures import art, elements
from kit.skills.forms import Form, ticks
from kit.skills.writing import in_type, written
from kit.teaching.practice import Stage

LESS, MORE, EQUAL = range(3)
TRUE, FALSE = range(2)
ROOM_FOR_A_BRACKET = 2.6


class Compare(Form):
    """Its two sides change places, so that < and > are as likely as each other."""

    needs = ("sentence",)
    instruction = "compare"

    @cached_property
    def places(self) -> int:  # type: ignore[override]
        """One for each sign that its numbers can give."""
        return 2 + any(EQUAL in each.places for each in self.draws.sample)

    def read_more(self) -> None:
        match self.lines:
            case [Compared((left, right), ("?",))]:
                self._sides = left, right
            case _:
                raise BadInput("skills.not_a_comparison")

    def places_for(self, values: Values) -> Collection[int]:
        """Sides that have pictures stay where they are."""
        left, right = (reckoner(each)(values) for each in self._sides)
        return [EQUAL] if left == right else [LESS if left < right else MORE] if self.sketches else (LESS, MORE)

    def lines_at(self, values: Values, place: int) -> list[Expression]:
        left, right = self._sides
        one, other = reckoner(left)(values), reckoner(right)(values)
        is_turned = not self.sketches and (one > other if place == LESS else one < other)
        return [Compared((right, left), (UNKNOWN,))] if is_turned else self.lines


class PutRight(Form):
    """A child's slip, and the sentence to fill in properly. Its key says what the slip means."""

    keys = (*Form.keys, "claim")
    needs: ClassVar[Sequence[str]] = ("claim",)
    instruction = "put_right"
    stage = Stage.REASONING

    def read_more(self) -> None:
        self._read_the_claim()
        super().read_more()

    def _read_the_claim(self) -> None:
        match self.numbers.read(self.table, "claim"):
            case [Compared() as claim]:
                self.claim = claim
            case _:
                raise BadInput("skills.not_a_sentence", key="claim")

    @property
    def shown(self) -> list[Expression]:
        return [*super().shown, self.claim]

    def suits(self, values: Values) -> bool:
        return not reckoner(self.claim)(values) and super().suits(values)

    def facts(self, values: Values) -> dict[str, object]:
        return {"claim": self.written(self.claim, values).on_one_line}

    def solution(self, values: Values, place: int) -> str:
        return f"{super().solution(values, place)}. {self.phrase(self.needed_key('slip'), values)}"

    def has_more_to_say(self, values: Values, place: int) -> bool:
        return not self.places or place == FALSE

    def for_pupils(self, values: Values, place: int) -> str | None:
        return ""  # The sentence that is filled in says it all.


class TrueOrFalse(PutRight):
    """It shows either its sentence, or its claim, which is a slip."""

    needs = ("sentence", "claim")
    instruction = "true_or_false"
    places = 2

    def read_more(self) -> None:
        self._read_the_claim()
        if len(self.lines) > 1 or not isinstance(self.lines[0], Compared) or gaps_in(*self.shown):
            raise BadInput("skills.not_a_sentence", key="sentence")

    def lines_at(self, values: Values, place: int) -> list[Expression]:
        return self.lines if place == TRUE else [self.claim]

    def blocks(self, values: Values, place: int) -> list[Block]:
        labels = self.say("worksheet.true"), self.say("worksheet.false")
        return [*super().blocks(values, place), ticks(self.say, labels, place)]

    def value(self, values: Values, place: int) -> object:
        return place == TRUE

    def solution(self, values: Values, place: int) -> str:
        if place == TRUE:
            return self.say("worksheet.is_true")
        return self._is_false(values, self.phrase(self.needed_key("slip"), values))

    def for_pupils(self, values: Values, place: int) -> str | None:
        return self._is_false(values, slip="") if place == FALSE else None

    def _is_false(self, values: Values, slip: str) -> str:
        return self.say("worksheet.is_false", right=self.written(self.lines[0], values).on_one_line, slip=slip)


class Brackets(Form):
    """Its sentence is printed without its brackets. Only one place for a pair makes it true."""

    keys = ("sentence",)
    needs = ("sentence",)
    instruction = "brackets"
    stage = Stage.REASONING

    def read_more(self) -> None:
        if len(self.lines) > 1 or not isinstance(self.lines[0], Compared) or gaps_in(*self.lines):
            raise BadInput("skills.not_a_sentence", key="sentence")

    def suits(self, values: Values) -> bool:
        terms = self._terms(values)
        return super().suits(values) and [*_true_with_brackets(terms)] == [self._words(values)]

    def blocks(self, values: Values, place: int) -> list[Block]:
        x, shapes, answers = 0.0, [], []
        for word in self.written(self.lines[0], values).text.split(" "):
            term = in_type(word.strip("()"), self.say)
            shapes.append(Place(x + ROOM_FOR_A_BRACKET, (art.WRITING_HEIGHT - term.height) / 2, term))
            sides = {"(": x + ROOM_FOR_A_BRACKET / 2, ")": x + 1.5 * ROOM_FOR_A_BRACKET + term.width}
            answers += [
                art.answer_label(at, art.WRITING_HEIGHT / 2, each) for each, at in sides.items() if each in word
            ]
            x += term.width + ROOM_FOR_A_BRACKET
        picture = Picture(x + ROOM_FOR_A_BRACKET, art.WRITING_HEIGHT, shapes, answers=answers)
        return [elements.to_answer(self.say, picture, " ".join(self._terms(values)), self._words(values))]

    def value(self, values: Values, place: int) -> object:
        return self._words(values)

    def solution(self, values: Values, place: int) -> str:
        return Markup("<b>%s</b>") % self.written(self.lines[0], values).text

    def _words(self, values: Values) -> str:
        return as_typed(written(self.lines[0], values, None).text)

    def _terms(self, values: Values) -> list[str]:
        return [each.strip("()") for each in self._words(values).split(" ")]


def _true_with_brackets(terms: Sequence[str]) -> Iterator[str]:
    """Each true sentence that these numbers and signs make, with one pair of brackets or none."""
    numbers = range(0, terms.index("=") if "=" in terms else 0, 2)
    for first, last in [(-1, -1), *combinations(numbers, 2)]:
        text = " ".join("(" * (n == first) + term + ")" * (n == last) for n, term in enumerate(terms))
        with suppress(ArithmeticError):
            yield from [text] * bool(reckoner(expressions(text)[0])({}))
