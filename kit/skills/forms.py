"""A form is a problem with its numbers left open. This is the plainest: fill in a sentence, or a picture.

The other kinds, in `reasoning.py`, `choosing.py`, `lists.py` and `stories.py`, each override a few of its methods.
"""

from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import ClassVar

from markupsafe import Markup

from kit.errors import BadInput
from kit.inputs.toml import check_keys
from kit.maths.expressions import (
    AFTER,
    GAP,
    LEFT_OVER,
    MIXED,
    UNKNOWN,
    Call,
    Compared,
    Expression,
    Joined,
    Marked,
    Name,
    gaps_in,
    names_in,
    rewritten,
    within,
)
from kit.maths.numbers import Number
from kit.maths.reckoning import Reckoner, Values, reckoner
from kit.maths.signs import as_typed
from kit.maths.solving import Solver, solver
from kit.messages import Message
from kit.page.blocks import Blank, Block, Figure, Say, Strip, Text
from kit.page.markup import escape, plain
from kit.page.shapes import PUPIL_TYPE, Picture, Place, Size, digits_height, digits_width
from kit.pictures import art, elements
from kit.pictures.equations import ANSWER_TYPE, NARROW_BOX, ROUND_AN_ANSWER
from kit.remembering import remembered_widely
from kit.skills.draws import Draw, Draws, printed_in, worth_of
from kit.skills.entries import Table, entry
from kit.skills.numbers import Numbers
from kit.skills.pictures import Sketch
from kit.skills.setting import Setting
from kit.skills.writing import NUMBER_GAP, Answer, Written, drawn, in_type, written
from kit.teaching.practice import AnyDeal, Kind, Problem, Stage, Task
from kit.wording.language import Wording

KEPT = 512
LETTERS_TO_A_PICTURE = 100
BESIDE = 4.0  # Between a picture and its sentences.
BETWEEN_LINES = 1.2


class Form:
    keys: ClassVar[Sequence[str]] = ("sentence", "picture", "many-answers", "simplest")
    needs: ClassVar[Sequence[str]] = ()
    free: Sequence[str] = ()  # Names in its sentence that are not among its numbers.
    instruction = "fill_in"  # The shared phrase that asks it, unless its skill has one of its name.
    stage = Stage.NUMERALS
    is_drawn_on = False  # What its picture asks for is drawn, and not written.
    is_a_list = False  # It is a whole investigation.
    places = 0  # How many there are for its right answer.

    def __init__(self, name: str, table: Table, setting: Setting) -> None:
        check_keys(table, ["kind", "words", "numbers", "levels", "years", "beside", "explain", *self.keys])
        for key in (key for key in self.needs if key not in table):
            raise BadInput("skills.kind_needs", kind=table["kind"], key=key)
        self.name, self.table, self.setting, self.say = name, table, setting, setting.words.say
        self.numbers = Numbers(setting.numbers, entry(table, "numbers", dict, {}))
        self.lines = self.numbers.read(table, "sentence", *self.free)
        self.sketches = Sketch.all_in(entry(table, "picture", str, ""), self.numbers)
        self.block = entry(table, "words", str, name)
        self.is_beside = entry(table, "beside", bool, False)
        self.read_more()
        # A class's sheets have the same few problems again and again.
        self.problem = lru_cache(maxsize=KEPT)(self._problem)
        self._blocks = lru_cache(maxsize=KEPT)(self._drawn)

    # What another kind may override.

    def read_more(self) -> None:
        """Reads and checks the keys that are its kind's own."""
        if not gaps_in(*self.shown) and not any(map(_has_a_sign_gap, self.lines)):
            raise BadInput("skills.nothing_asked")

    @property
    def shown(self) -> list[Expression]:
        """All that is printed with numbers in it."""
        return [*self.lines, *(each for sketch in self.sketches for each in sketch.numbers)]

    def suits(self, values: Values) -> bool:
        """Whether these numbers make a good problem. Raises BadInput if they make one that is wrong."""
        for line, is_true in self._checks:
            if not is_true(values):
                raise BadInput("skills.false", sentence=as_typed(written(line, values, None).filled()))
        return all(missing(values) is not None for missing in self._solvers)

    def places_for(self, values: Values) -> Collection[int]:
        return range(self.places)

    def also_shows(self, values: Values) -> Sequence[Hashable]:
        """Facts in its answer, besides those of its sentences."""
        return ()

    def facts(self, values: Values) -> dict[str, object]:
        """What its words may read, besides its numbers."""
        return {}

    def lines_at(self, values: Values, place: int) -> list[Expression]:
        """Its sentences, as they are printed when its right answer has this place."""
        return self.lines

    def blocks(self, values: Values, place: int) -> list[Block]:
        lines = [self.written(each, values) for each in self.lines_at(values, place)]
        return self.with_pictures(values, [self.sentences(lines)] if lines else [])

    def answers(self, values: Values, place: int) -> Sequence[Answer]:
        in_lines = [answer for each in self.lines_at(values, place) for answer in self.written(each, values).answers]
        return in_lines or [answer for each in self.sketches for answer in each.answers(values, self.say)]

    def value(self, values: Values, place: int) -> object:
        """Its answer, as JSON holds it."""
        first, *others = (each.as_data for each in self.answers(values, place))
        return [first, *others] if others else first

    def solution(self, values: Values, place: int) -> str:
        """Its answer, as a key prints it."""
        lines = [self.written(each, values).in_a_key for each in self.lines_at(values, place)]
        text = Markup("; ").join(lines) if lines else in_bold(self.answers(values, place))
        return self.with_what_else_is_right(text, values)

    def sentence(self, values: Values, place: int) -> str | None:
        """Its one line of arithmetic with a question mark in the gap, for JSON."""
        return as_a_sentence(self.lines_at(values, place)[0], values) if len(self.lines) == 1 else None

    def has_more_to_say(self, values: Values, place: int) -> bool:
        """Whether a key that draws its answers in must also print its solution."""
        return self._has_many_answers

    def for_pupils(self, values: Values, place: int) -> str | None:
        """What pupils may be shown of its solution, if some of that is for their teacher."""
        return None

    def width(self, values: Values) -> float:
        """How much room its pictures need, with none wrapping."""
        return max(_width_of(each, self.say) for each in self.blocks(values, 0))

    # What the kinds share.

    def written(self, expression: Expression, values: Values) -> Written:
        return written(expression, values, self.say)

    def sentences(self, lines: Sequence[Written]) -> Figure:
        return _sentences(tuple(lines), self.room, self.say, self._is_bare)

    def with_pictures(self, values: Values, figures: Sequence[Figure]) -> list[Block]:
        """Its pictures, over these figures or beside them."""
        pictures = [each.figure(values, self._room_in_pictures, self.say) for each in self.sketches]
        if pictures and self.is_beside:
            return [Strip([*pictures, *figures], BESIDE, "centre")]
        return [Strip(each, BESIDE, "centre") for each in (pictures, figures) if each]

    def with_what_else_is_right(self, solution: str, values: Values) -> str:
        if self._has_many_answers:
            return f"{solution} {self.say('worksheet.or_any')}"
        return f"{solution} {self.say('worksheet.or_equal')}" if self._accepts_equal else solution

    def phrase(self, key: str, values: Values) -> str:
        return self.say(key, **self.facts_for(key, values))

    def way_to_think(self, values: Values) -> str:
        with self.blamed():
            return self.phrase(self.own_key("think") or self.setting.words.needed("think"), values)

    def why(self, values: Values) -> str:
        """A good explanation, if it asks for one."""
        return self.phrase(self.needed_key("why"), values) if self.explains else ""

    def own_key(self, ending: str) -> str | None:
        """The key of its skill's block such as NAME_slip, if there is one."""
        return self.setting.words.key(f"{self.name}_{ending}", f"{self.block}_{ending}")

    def needed_key(self, ending: str) -> str:
        words = self.setting.words
        return self.own_key(ending) or words.key(ending) or words.needed(f"{self.block}_{ending}")

    @cached_property
    def question_key(self) -> str:
        words = self.setting.words
        if "words" in self.table or not self.instruction:
            return words.needed(self.block)
        return words.key(self.block) or f"worksheet.{self.instruction}"

    @cached_property
    def room(self) -> Size:
        """Of a box that holds any of its answers, so that a box's size gives none away."""
        in_pictures = {*self._gaps_in_pictures} - {*gaps_in(*self.lines)}
        return self.room_for([gap for gap in gaps_in(*self.shown) if gap not in in_pictures], self.draws.extremes)

    @cached_property
    def _room_in_pictures(self) -> Size:
        """Apart from its sentences', whose boxes need no room for a fraction that is only to be shaded."""
        return Form.room_for(self, self._gaps_in_pictures, self.draws.extremes)

    @property
    def _gaps_in_pictures(self) -> list[Marked]:
        return gaps_in(*(each for sketch in self.sketches for each in sketch.numbers))

    def room_for(self, numbers: Sequence[Expression], some: Sequence[Values]) -> Size:
        texts = [self.written(number, values).filled() for values in some for number in numbers]
        width = max([NARROW_BOX, *(digits_width(each, ANSWER_TYPE) + ROUND_AN_ANSWER for each in texts)])
        return Size(
            width, max([art.WRITING_HEIGHT, *(digits_height(each, ANSWER_TYPE) + ROUND_AN_ANSWER for each in texts)])
        )

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Names this form and its file in any bad input inside the block."""
        try:
            try:
                yield
            except ArithmeticError:
                raise BadInput("skills.cannot_work_out") from None
        except BadInput as error:
            said = Message("skills.in_problem", name=self.name, said=error.message)
            raise BadInput("place.file", error.option, file=self.setting.words.skill.file, said=said) from None

    # Choosing its numbers.

    @cached_property
    def draws(self) -> Draws:
        names = [*names_in(*self.shown), *entry(self.table, "numbers", dict, {})]
        own = [name for name in names if name in self.numbers]
        return Draws(self.numbers, own, self.lines, self, self.setting.words.skill.pool)

    def printed_and_asked(self, values: Values) -> tuple[set[Number], set[Number]]:
        """The numbers that a pupil is given, and those that she must find."""
        printed, asked = (worth_of(each, values) for each in self._printed_and_asked)
        return printed, asked

    @cached_property
    def _printed_and_asked(self) -> tuple[list[Expression], list[Expression]]:
        return [each for part in self.shown for each in printed_in(part)], [*gaps_in(*self.shown)]

    @property
    def has_a_picture(self) -> bool:
        return bool(self.sketches) or "shown-as" in self.table

    @property
    def bulk(self) -> int:
        """A rough measure of the room that it takes, in letters, for finding the tallest of several."""
        with self.blamed():
            return self.say.length_of(self.question_key) + LETTERS_TO_A_PICTURE * (self.has_a_picture + self.explains)

    @cached_property
    def _has_many_answers(self) -> bool:
        is_open = any(gaps_in(each) and isinstance(each, Compared) and "=" not in each.signs for each in self.lines)
        return entry(self.table, "many-answers", bool, is_open)

    @cached_property
    def _accepts_equal(self) -> bool:
        """Whether a pupil writes the whole of a fraction, in no set form, so that an equal number would do."""
        in_pictures = [] if self.lines or self.is_drawn_on else self._gaps_in_pictures
        parts = (part for each in [*self.lines, *in_pictures] for part in within(each))
        has_a_set_form = self.is_a_list or entry(self.table, "simplest", bool, False)
        return not has_a_set_form and any(map(_asks_for_a_fraction, parts))

    @cached_property
    def _checks(self) -> list[tuple[Compared, Reckoner]]:
        return [(line, reckoner(line)) for line in self.lines if isinstance(line, Compared)]

    @cached_property
    def _solvers(self) -> list[Solver]:
        """For the sentences in which a wrong choice of numbers, such as 0 × ? = 0, would leave the answer open."""
        inside = (line for line in self.lines if isinstance(line, Compared) and len(gaps_in(line)) == 1)
        tricky = [line for line in inside if not {*gaps_in(line)} & {*line.sides} and _can_be_undone(line)]
        return [] if self._has_many_answers else [solver(_with_an_unknown(each)) for each in tricky]

    # Making a problem.

    @cached_property
    def kind(self) -> Kind:
        widest = max(map(self.width, self.draws.extremes))
        task = Task(self.problem, "worksheet", width=widest, stage=self.stage, is_bare=self._is_bare)
        return self.setting.kind(self.table["kind"], task, self.question_key, self.name)

    def posed(self, draw: Draw, place: int = 0) -> Problem:
        with self.blamed():
            return self.problem(tuple(draw.values.items()), place)

    def _problem(self, numbers: tuple[tuple[str, Number], ...], place: int) -> Problem:
        values = dict(numbers)
        why = self.why(values)
        solution = self.solution(values, place)
        solution = f"{solution.removesuffix('.')}. {why}" if why else solution
        return Problem(
            self._deal,
            (self.name, numbers, place),
            self.facts_for(self.question_key, values),
            lambda: [*self._blocks(numbers, place), *([Blank(answer=why)] if why else [])],
            self.value(values, place),
            place=place if self.places else None,
            solution=self.say.signs.put_in(solution),
            has_more_to_say=self.has_more_to_say(values, place),
            for_pupils=self.for_pupils(values, place),
            accepts_equal=self._accepts_equal,
            sentence=lambda: self.sentence(values, place),
        )

    def _drawn(self, numbers: tuple[tuple[str, Number], ...], place: int) -> list[Block]:
        with self.blamed():
            return self.blocks(dict(numbers), place)

    @cached_property
    def _deal(self) -> AnyDeal:
        return self.kind.deal(self.setting.level)

    @property
    def _is_bare(self) -> bool:
        return self.stage == Stage.NUMERALS and not self.sketches and not self.explains

    @property
    def explains(self) -> bool:
        return entry(self.table, "explain", bool, False)

    def facts_for(self, key: str, values: Values) -> dict[str, object]:
        """The numbers that a phrase reads. A small whole one stays a number, for choosing a plural by."""
        if not (read := self.say.facts_read(key)):
            return {}
        names = [name for name in read if name in self.numbers]
        known = values if values.keys() >= {*names} else self.numbers.with_those_worked_out(values, names)
        texts = {name: self.written(self.numbers.as_written(Name(name)), known).on_one_line for name in names}
        numbers = {name: int(text) if text.isdigit() else text for name, text in texts.items()}
        return {**self.setting.words.skill.facts, **numbers, **self.facts(values)}


class WithPicture(Form):
    needs = ("picture",)
    instruction = "use_the_picture"
    stage = Stage.PICTURED


class DrawIt(WithPicture):
    instruction = "draw_it"
    is_drawn_on = True


class PlaceIt(DrawIt):
    instruction = "place_it"


class CountOn(Form):
    needs = ("picture",)
    instruction = "count_on"


class WrittenMethod(Form):
    """Its picture holds the whole sum, so its sentence is only for the key."""

    needs = ("picture", "sentence")
    instruction = "written_method"

    def blocks(self, values: Values, place: int) -> list[Block]:
        return self.with_pictures(values, [])


def in_bold(answers: Sequence[Answer]) -> Markup:
    return Markup("; ").join(Markup("<b>%s</b>") % each.text for each in answers)


def ticks(say: Say, labels: Sequence[str], right: int) -> Strip:
    return replace(elements.tick_boxes(say, *labels, right=right), align="centre")


def _width_of(block: Block, say: Say) -> float:
    match block:
        case Strip(items, gap):
            return sum(_width_of(each, say) + gap for each in items) - gap
        case Text(markup):
            return in_type(plain(markup), say, PUPIL_TYPE).width
    return block.picture.width if isinstance(block, Figure) else 0


def as_a_sentence(line: Expression, values: Values) -> str | None:
    """A line with one gap and one of =, < and >, in a formula's signs alone. None for any other."""
    if not isinstance(line, Compared) or len(line.signs) > 1 or line.signs[0] not in ("=", "<", ">", UNKNOWN):
        return None
    marks = {
        each.mark if isinstance(each, Marked) else each.sign
        for each in within(line)
        if isinstance(each, Marked | Joined)
    }
    text = written(line, values, None)
    is_plain = marks.isdisjoint({*AFTER, "double", "half", LEFT_OVER} - {"%"})
    return as_typed(text.asked) if is_plain and len(text.answers) == 1 else None


@remembered_widely
def _sentences(lines: tuple[Written, ...], room: Size, say: Wording, is_centred: bool) -> Figure:
    """Lines one under another, with their boxes in line."""
    pictures = [drawn(each, room, say, is_centred) for each in lines]
    width, y, places = max(each.width for each in pictures), 0.0, []
    from_the_left = all(each.text.startswith(NUMBER_GAP) for each in lines) or not all(each.answers for each in lines)
    for each in pictures:
        places.append(Place(0 if from_the_left else width - each.width, y, each))
        y += each.height + BETWEEN_LINES
    picture = Picture(width, y - BETWEEN_LINES, places) if len(lines) > 1 else pictures[0]
    answers = [answer.text for line in lines for answer in line.answers]
    return elements.to_answer(say, picture, escape("; ".join(each.asked for each in lines)), *answers)


def _asks_for_a_fraction(part: Expression) -> bool:
    """With one box for it, or with a box for its top and another for its bottom."""
    match part:
        case Marked(mark, Joined(_, sign, _)) if mark == GAP:
            return sign in ("/", MIXED)
        case Marked(mark, Call("fraction" | "mixed", _)):
            return mark == GAP
        case Joined(Marked(over, _), "/", Marked(under, _)):
            return over == under == GAP
    return False


def _has_a_sign_gap(line: Expression) -> bool:
    return isinstance(line, Compared) and UNKNOWN in line.signs


def _can_be_undone(line: Compared) -> bool:
    """A remainder's sentence is true for only one number in any gap, but is not solved step by step."""
    return set(line.signs) == {"="} and not any(
        isinstance(each, Joined) and each.sign == LEFT_OVER for each in line.sides
    )


def _with_an_unknown(line: Compared) -> Compared:
    sides = (rewritten(side, lambda part: Name(UNKNOWN) if part in gaps_in(line) else part) for side in line.sides)
    return Compared(tuple(sides), line.signs)
