"""Kinds of problem in which a pupil makes a whole list, which the engine finds: all the ways, and a pattern."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from markupsafe import Markup

from kit.errors import BadInput
from kit.maths.expressions import Compared, Expression, Name, gaps_in, names_in
from kit.maths.reckoning import Values, reckoner
from kit.page.answers import answered
from kit.page.blocks import Block, Figure, Strip
from kit.page.shapes import Picture, Place, Size
from kit.skills.draws import facts_in
from kit.skills.entries import Table, entry
from kit.skills.forms import BETWEEN_LINES, Form
from kit.skills.numbers import WHERE, Chooser
from kit.skills.pictures import Sketch
from kit.skills.setting import Setting
from kit.teaching.practice import Stage

MOST_WAYS = 12
MOST_TO_TRY = 4_000  # For one problem.
PATIENCE_FOR_WAYS = 200_000
BETWEEN_WAYS = 7.0
UNDER_A_WAY = 2.5
ONE_LINE = 20.0  # A fraction with a box in both places is taller.
FEW_WAYS = 4  # More have the page's whole width.
WHOLE_WIDTH = 120.0


class AllTheWays(Form):
    """A blank copy of its sentence for each way to make it true. The engine tries all the numbers in `find`."""

    keys = ("sentence", "picture", "find", "ways", "given", "shown-as")
    needs = ("sentence", "find", "ways")
    instruction = "all_the_ways"
    stage = Stage.REASONING
    is_a_list = True

    def __init__(self, name: str, table: Table, setting: Setting) -> None:
        self._find = entry(table, "find", dict, {})
        self._tried_in_vain = 0
        self.free = [key for key in self._find if key != WHERE]
        super().__init__(name, table, setting)

    def read_more(self) -> None:
        if not all(isinstance(each, Compared) or each in gaps_in(each) for each in self.lines):
            raise BadInput("skills.not_a_sentence", key="sentence")
        self._count, self._given = entry(self.table, "ways", int), entry(self.table, "given", int, 0)
        if not 1 < self._count <= MOST_WAYS:
            raise BadInput("skills.too_many_ways", most=MOST_WAYS)
        if not 0 <= self._given < self._count:
            raise BadInput("skills.too_many_given", most=self._count - 1)
        self._of_a_way = self.numbers.with_more(self._find)
        self._of_each = Sketch.all_in(entry(self.table, "shown-as", str, ""), self.numbers, *self.free)

    @property
    def shown(self) -> list[Expression]:
        needed = self._of_a_way.needed_for([*self.free, *names_in(*self._of_a_way.read(self._find, WHERE))])
        in_pictures = (each for sketch in self._of_each for each in sketch.numbers)
        return [*super().shown, *in_pictures, *(Name(name) for name in needed if name not in self.free)]

    def suits(self, values: Values) -> bool:
        if has_so_many := len(self._ways(values)) == self._count:
            self._tried_in_vain = 0
        elif self._tried_in_vain > PATIENCE_FOR_WAYS:
            raise BadInput("skills.never_so_many_ways", ways=self._count)
        return has_so_many

    def also_shows(self, values: Values) -> Sequence[Hashable]:
        return [fact for each in self._ways(values) for line in self.lines for fact in facts_in(line, each)]

    def facts(self, values: Values) -> dict[str, object]:
        return {"ways": self._count}

    def blocks(self, values: Values, place: int) -> list[Block]:
        ways = [self._figure(each, n < self._given) for n, each in enumerate(self._ways(values))]
        return [*self.with_pictures(values, []), Strip(ways, BETWEEN_WAYS, "centre")]

    def value(self, values: Values, place: int) -> object:
        return [Form.value(self, each, place) for each in self._ways(values)[self._given :]]

    def solution(self, values: Values, place: int) -> str:
        return self.say("worksheet.in_any_order", ways=self._listed(values))

    def sentence(self, values: Values, place: int) -> str | None:
        return None

    def width(self, values: Values) -> float:
        """They may wrap, two to a line."""
        one = self._figure(self._ways(values)[-1], False).picture.width
        return one if self._count == 2 else max(2 * one + BETWEEN_WAYS, WHOLE_WIDTH * self._is_long)

    def room_for(self, numbers: Sequence[Expression], some: Sequence[Values]) -> Size:
        return super().room_for(numbers, [way for each in some for way in self._ways(each)])

    @property
    def _is_long(self) -> bool:
        return self._count > FEW_WAYS and ("given" in self.table or self.explains)

    def _listed(self, values: Values) -> Markup:
        ways = ([self.written(line, each).in_a_key for line in self.lines] for each in self._ways(values))
        return Markup("; ").join(Markup(", ").join(each) for each in ways)

    def _figure(self, way: Values, is_given: bool) -> Figure:
        """One way's sentences, under any pictures of it."""
        pictures = (each.figure(way, self.room, self.say) for each in self._of_each)
        figure = _stacked([*pictures, self.sentences([self.written(each, way) for each in self.lines])])
        is_tall = self._of_each or len(self.lines) > 1 or figure.picture.height > ONE_LINE
        if is_tall:  # Where they wrap, each must stand clear of the one below.
            figure = replace(figure, picture=_with_room_under(figure.picture))
        return answered([figure])[0] if is_given else figure

    def _ways(self, values: Values) -> list[Values]:
        tries = [*islice(self._finder.every(values), MOST_TO_TRY + 1)]
        if len(tries) > MOST_TO_TRY:
            raise BadInput("skills.too_much_to_find", most=MOST_TO_TRY)
        self._tried_in_vain += len(tries)
        return self._true_among([each for each in tries if each])

    def _true_among(self, tries: Sequence[Values]) -> list[Values]:
        """A box alone says nothing that could be false."""
        claims = [reckoner(line) for line in self.lines if isinstance(line, Compared)]
        return [each for each in tries if all(holds(each) for holds in claims)]

    @cached_property
    def _finder(self) -> Chooser:
        return self._of_a_way.chooser_of(self.free, self._of_a_way.read(self._find, WHERE))


class Pattern(AllTheWays):
    """Its sentence again and again, as the numbers in `find` go up in turn. It has the first so many `ways`."""

    instruction = "pattern"

    def blocks(self, values: Values, place: int) -> list[Block]:
        """Single sentences run down columns, where a pattern is easiest to see."""
        if len(self.lines) > 1 or self._of_each:
            return super().blocks(values, place)
        ways = [self._figure(each, n < self._given) for n, each in enumerate(self._ways(values))]
        down = self._count if self._count <= FEW_WAYS else -(-self._count // 2)
        columns = [_stacked(ways[n : n + down], to_the_right=True) for n in range(0, len(ways), down)]
        return [*self.with_pictures(values, []), Strip(columns, 2 * BETWEEN_WAYS, "centre")]

    def solution(self, values: Values, place: int) -> str:
        return self._listed(values)

    def width(self, values: Values) -> float:
        return Form.width(self, values) if len(self.lines) == 1 and not self._of_each else super().width(values)

    def _true_among(self, tries: Sequence[Values]) -> list[Values]:
        """A sentence that is false is a slip in the skill's file, and must not be passed over."""
        return [each for each in tries[: self._count] if Form.suits(self, each)]


def _with_room_under(picture: Picture) -> Picture:
    return Picture(picture.width, picture.height + UNDER_A_WAY, [Place(0, 0, picture)])


def _stacked(figures: Sequence[Figure], to_the_right: bool = False) -> Figure:
    if len(figures) == 1:
        return figures[0]
    width, y, places = max(each.picture.width for each in figures), 0.0, []
    for each in figures:
        places.append(Place((width - each.picture.width) / (1 if to_the_right else 2), y, each.picture))
        y += each.picture.height + BETWEEN_LINES
    alt, answers = (
        "; ".join(filter(None, each)) for each in zip(*((it.alt, it.answer_alt) for it in figures), strict=True)
    )
    return replace(figures[0], picture=Picture(width, y - BETWEEN_LINES, places), alt=alt, answer_alt=answers)
