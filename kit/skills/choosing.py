"""Kinds of problem that show several things: ring the right ones, tick a word, put in order, and match."""

from collections.abc import Collection, Sequence
from random import Random

from markupsafe import Markup

from kit.errors import BadInput
from kit.maths.expressions import GAP, Compared, Expression, Marked, Name, expressions, gaps_in, names_in, rewritten
from kit.maths.numbers import Number
from kit.maths.reckoning import Values, reckoner
from kit.page.blocks import Block, Figure, Say, Strip
from kit.page.markup import escape
from kit.page.shapes import Ink, Line, Picture, Place, Rect, Shape, side_by_side, solid
from kit.pictures import art, elements
from kit.pictures.equations import CARD
from kit.remembering import remembered
from kit.skills.entries import entry
from kit.skills.forms import Form, in_bold, ticks
from kit.skills.pictures import Sketch
from kit.skills.writing import Answer, in_type
from kit.teaching.practice import Stage

IT = "it"  # Stands for each choice in turn.
MOST_CHOICES = 8
ROUND_A_CARD = 2.2
BETWEEN_CHOICES = 2.0
ROOM_TO_JOIN = 10.0


class WithChoices(Form):
    """Its choices are all written differently. They are cards, or pictures if it says what to show them as."""

    stage = Stage.REASONING

    def read_more(self) -> None:
        self.choices = self.numbers.read(self.table, "choices")
        if not 1 < len(self.choices) <= MOST_CHOICES:
            raise BadInput("skills.too_many_choices", most=MOST_CHOICES)
        (call, *_) = expressions(text) if (text := entry(self.table, "shown-as", str, "")) else [None]
        self._as_pictures = [Sketch(_about(call, each), self.numbers) for each in self.choices if call]

    @property
    def shown(self) -> list[Expression]:
        return [*super().shown, *self.choices, *(each for sketch in self._as_pictures for each in sketch.numbers)]

    def suits(self, values: Values) -> bool:
        return len({self.written(each, values).text for each in self.choices}) == len(self.choices) and super().suits(
            values
        )

    def worth(self, values: Values) -> list[Number]:
        return [reckoner(each)(values) for each in self.choices]

    def shuffled(self, values: Values, places: Sequence[int]) -> list[int]:
        """In an order that the numbers settle."""
        return Random(str([*values.values(), len(places)])).sample(places, len(places))

    def choice(self, which: int, values: Values) -> Figure:
        if self._as_pictures:
            return self._as_pictures[which].figure(values, self.room, self.say)
        return self.card(self.choices[which], values)

    def card(self, expression: Expression, values: Values) -> Figure:
        text = self.written(expression, values).text
        return Figure(_card(text, self.say), escape(text))

    def answer(self, expression: Expression, values: Values) -> Answer:
        return Answer(self.written(expression, values).text, reckoner(expression)(values))

    def _listed(self, figures: Sequence[Figure]) -> Markup:
        return Markup("; ".join(each.alt for each in figures))

    def given(self, values: Values) -> list[Figure]:
        """Its sentence, if it has one to stand before the choices."""
        return [self.sentences([self.written(each, values) for each in self.lines])] if self.lines else []

    def solution(self, values: Values, place: int) -> str:
        return in_bold(self.answers(values, place))

    def sentence(self, values: Values, place: int) -> str | None:
        return None


class Ring(WithChoices):
    """The engine finds which choices are `right`. Some are, and not all."""

    keys = ("sentence", "picture", "choices", "shown-as", "right")
    needs = ("choices", "right")
    instruction = "ring"

    def read_more(self) -> None:
        super().read_more()
        self._right, *_ = self.numbers.read(self.table, "right", IT)
        self.places = len(self.choices)

    @property
    def shown(self) -> list[Expression]:
        return [*super().shown, *(Name(name) for name in names_in(self._right) if name != IT)]

    def suits(self, values: Values) -> bool:
        return 0 < len(self._right_ones(values)) < self.places and super().suits(values)

    def blocks(self, values: Values, place: int) -> list[Block]:
        order, right = self._order(values, place), self._right_ones(values)
        figures = [self.choice(each, values) for each in order]
        rings = (art.to_ring(figure.picture, each in right) for figure, each in zip(figures, order, strict=True))
        alt = self.say("worksheet.choices_alt", choices=self._listed(figures))
        answers = (each.text for each in self.answers(values, place))
        row = elements.to_answer(self.say, side_by_side(rings, BETWEEN_CHOICES), alt, *answers)
        return self.with_pictures(values, [*self.given(values), row])

    def answers(self, values: Values, place: int) -> Sequence[Answer]:
        right = self._right_ones(values)
        return [self.answer(self.choices[each], values) for each in self._order(values, place) if each in right]

    def _right_ones(self, values: Values) -> list[int]:
        is_right = reckoner(self._right)
        return [place for place, each in enumerate(self.worth(values)) if is_right({**values, IT: each})]

    def _order(self, values: Values, place: int) -> list[int]:
        first = self._right_ones(values)[0]
        others = self.shuffled(values, [each for each in range(self.places) if each != first])
        return [*others[:place], first, *others[place:]]


class Order(WithChoices):
    keys = ("picture", "choices", "shown-as", "largest-first")
    needs = ("choices",)

    def read_more(self) -> None:
        super().read_more()
        self._falls = entry(self.table, "largest-first", bool, False)
        self.instruction = "largest_first" if self._falls else "smallest_first"

    @property
    def shown(self) -> list[Expression]:
        return [*super().shown, *(Marked(GAP, each) for each in self.choices)]

    def suits(self, values: Values) -> bool:
        return len(set(self.worth(values))) == len(self.choices)

    def blocks(self, values: Values, place: int) -> list[Block]:
        in_order = self._in_order(values)
        mixed = self.shuffled(values, in_order)
        if len(mixed) > 2 and mixed in (in_order, in_order[::-1]):
            mixed = [*mixed[1:], mixed[0]]
        figures = [self.choice(each, values) for each in mixed]
        cards = Figure(side_by_side((each.picture for each in figures), BETWEEN_CHOICES), self._listed(figures))
        row = self.sentences([self.written(self._sentence(values), values)])
        if self.is_beside:
            return self.with_pictures(values, [cards, row])
        return [*self.with_pictures(values, [cards]), Strip([row], align="centre")]

    def answers(self, values: Values, place: int) -> Sequence[Answer]:
        return self.written(self._sentence(values), values).answers

    def solution(self, values: Values, place: int) -> str:
        return self.written(self._sentence(values), values).in_a_key

    def _in_order(self, values: Values) -> list[int]:
        return sorted(range(len(self.choices)), key=self.worth(values).__getitem__, reverse=self._falls)

    def _sentence(self, values: Values) -> Compared:
        gaps = tuple(Marked(GAP, self.choices[each]) for each in self._in_order(values))
        return Compared(gaps, (">" if self._falls else "<",) * (len(gaps) - 1))


class Match(WithChoices):
    """Its choices stand over its `partners`. The engine pairs those that are equal."""

    keys = ("choices", "shown-as", "partners")
    needs = ("choices",)
    instruction = "match"

    def read_more(self) -> None:
        super().read_more()
        self._partners = self.numbers.read(self.table, "partners") or self.choices

    @property
    def shown(self) -> list[Expression]:
        return [*super().shown, *self._partners]

    def suits(self, values: Values) -> bool:
        worth, partners = self.worth(values), [reckoner(each)(values) for each in self._partners]
        return len(set(worth)) == len(worth) and sorted(worth) == sorted(partners)

    def blocks(self, values: Values, place: int) -> list[Block]:
        top = self._top(values)
        turn = self.shuffled(values, range(1, len(top)))[0]  # So that none is straight under its own.
        bottom = [*top[turn:], *top[:turn]]
        over = [self.choice(each, values) for each in top]
        under = [self.card(self._partner_of(each, values), values) for each in bottom]
        picture = _to_join([each.picture for each in over], [each.picture for each in under], [*map(bottom.index, top)])
        alt = self.say("worksheet.match_alt", top=self._listed(over), bottom=self._listed(under))
        return [elements.to_answer(self.say, picture, alt, *(each.text for each in self.answers(values, place)))]

    def answers(self, values: Values, place: int) -> Sequence[Answer]:
        return [self.answer(self._partner_of(each, values), values) for each in self._top(values)]

    def solution(self, values: Values, place: int) -> str:
        return self.say("worksheet.matched", answers=in_bold(self.answers(values, place)))

    def _top(self, values: Values) -> list[int]:
        return self.shuffled(values, range(len(self.choices)))

    def _partner_of(self, which: int, values: Values) -> Expression:
        return next(each for each in self._partners if reckoner(each)(values) == self.worth(values)[which])


class Tick(Form):
    """Its `ticks` are words, each with when it is right. Just one of them is."""

    keys = ("sentence", "picture", "ticks")
    needs = ("ticks",)
    instruction = "tick"
    stage = Stage.REASONING

    def read_more(self) -> None:
        ticks = entry(self.table, "ticks", dict)
        if not 1 < len(ticks) <= MOST_CHOICES:
            raise BadInput("skills.too_many_choices", most=MOST_CHOICES)
        self._ticks = {word: each for word in ticks for each in self.numbers.read(ticks, word)}
        self.places = len(self._ticks)

    @property
    def shown(self) -> list[Expression]:
        return [*super().shown, *self._ticks.values()]

    def suits(self, values: Values) -> bool:
        return len(self.places_for(values)) == 1 and super().suits(values)

    def places_for(self, values: Values) -> Collection[int]:
        return [place for place, each in enumerate(self._ticks.values()) if reckoner(each)(values)]

    def blocks(self, values: Values, place: int) -> list[Block]:
        return [*super().blocks(values, place), ticks(self.say, self._labels(values), self._right(values))]

    def value(self, values: Values, place: int) -> object:
        return [*self._ticks][self._right(values)]

    def solution(self, values: Values, place: int) -> str:
        filled = [self.written(each, values).in_a_key for each in self.lines if gaps_in(each)]
        return Markup("; ").join([*filled, Markup("<b>%s</b>") % self._labels(values)[self._right(values)]])

    def sentence(self, values: Values, place: int) -> str | None:
        return None

    def _right(self, values: Values) -> int:
        return next(iter(self.places_for(values)))

    def _labels(self, values: Values) -> list[str]:
        keys = (
            f"practice.{word}" if word in ("yes", "no") else self.setting.words.needed(word) for word in self._ticks
        )
        return [self.phrase(key, values) for key in keys]


def _about(call: Expression, choice: Expression) -> Expression:
    return rewritten(call, lambda part: choice if part == Name(IT) else part)


@remembered
def _card(text: str, say: Say) -> Picture:
    words = in_type(text, say, bold=True)
    width, height = max(art.WRITING_HEIGHT, words.width + 2 * ROUND_A_CARD), max(9, words.height + 3)
    return Picture(width, height, [Rect(0, 0, width, height, CARD, 0.6), words.centred(width / 2, height / 2)])


def _to_join(top: Sequence[Picture], bottom: Sequence[Picture], ends: Sequence[int]) -> Picture:
    """Two rows with a peg for each picture, which is square so that it is not counted as a dot.

    The answer joins each of the top to its place in the bottom."""
    pitch = max(each.width for each in (*top, *bottom)) + 2 * BETWEEN_CHOICES
    foot = max(each.height for each in top)
    high, low = foot + 1.8, foot + 1.8 + ROOM_TO_JOIN
    middles = [(n + 0.5) * pitch for n in range(len(top))]
    shapes: list[Shape] = [Rect(x - 0.7, y - 0.7, 1.4, 1.4, solid(Ink.ACCENT)) for x in middles for y in (high, low)]
    shapes += [each.standing(x, foot) for x, each in zip(middles, top, strict=True)]
    shapes += [Place(x - each.width / 2, low + 1.8, each) for x, each in zip(middles, bottom, strict=True)]
    lines = [Line(((x, high), (middles[end], low)), art.ANSWER) for x, end in zip(middles, ends, strict=True)]
    return Picture(pitch * len(top), low + 1.8 + max(each.height for each in bottom), shapes, answers=lines)
