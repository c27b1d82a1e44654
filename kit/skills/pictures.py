"""The pictures that a skill's file may ask for, as in `ten_frames(a, [b])`. What is in square brackets is asked."""

from collections.abc import Callable, Sequence
from importlib import import_module
from inspect import Parameter, signature
from typing import TypeVar

from kit.errors import BadInput, suggestion
from kit.maths.expressions import GAP, MIXED, WORKED_OUT, Call, Compared, Expression, Joined, Marked, Name, expressions
from kit.maths.reckoning import Values, reckoner, takes
from kit.page.blocks import Figure, Say
from kit.page.shapes import Picture, Size
from kit.pictures.elements import answer_alt
from kit.pictures.shown import CannotDraw, Shown
from kit.remembering import remembered_widely
from kit.skills.numbers import Numbers
from kit.skills.writing import Answer, written

T = TypeVar("T")

# By the file of kit/pictures/ that draws them. Each is described by the block of its name in that file's namesake,
# in the templates' folder `pictures`.
PICTURES = {
    "counters": ("dots", "dice", "fingers", "things", "five_frame", "ten_frames", "two_rows"),
    "lines": ("track", "number_line", "hops"),
    "multiples": ("groups", "groups_of_rods", "to_group", "to_share", "array", "area"),
    "parts": ("part_whole", "bar_model", "compare_bars", "equal_bar"),
    "places": ("blocks", "place_chart", "place_counters", "hundred_board"),
    "shares": ("fraction_bar", "fraction_wall", "hundred_square"),
    "written_methods": (
        *("column_add", "column_subtract", "column_multiply", "short_division"),
        *("digits_add", "digits_subtract", "digits_multiply", "empty_squares"),
    ),
}
FILE_OF = {name: file for file, names in PICTURES.items() for name in names}


class Sketch:
    """A picture with its numbers left open."""

    def __init__(self, call: Expression, numbers: Numbers, *free: str) -> None:
        if not isinstance(call, Call) or call.function not in FILE_OF:
            name = call.function if isinstance(call, Call) else str(call[0])
            raise BadInput("skills.no_picture", name=name, remedy=suggestion(name, FILE_OF))
        self.name = call.function
        self._draw: Callable[..., Picture] = getattr(import_module(f"kit.pictures.{FILE_OF[self.name]}"), self.name)
        arguments = [*map(_named, call.arguments)]
        self._keywords = [name for name, _ in arguments]
        self.numbers = [numbers.checked(each, *free) for _, each in arguments]
        _, *self._parameters = signature(self._draw).parameters.values()
        in_order, named = _sorted_out(self._keywords, self.numbers)
        if not takes(self._draw, None, *in_order, **named):
            raise BadInput("sums.wrong_arguments", name=self.name, wanted=[each.name for each in self._parameters])

    @staticmethod
    def all_in(text: str, numbers: Numbers, *free: str) -> list["Sketch"]:
        return [Sketch(each, numbers, *free) for each in expressions(text)] if text else []

    def answers(self, values: Values, say: Say) -> list[Answer]:
        return [answer for each in self.numbers for answer in written(each, values, say).answers]

    def figure(self, values: Values, room: Size, say: Say) -> Figure:
        shown = tuple(_shown(each, values, room, say) for each in self.numbers)
        try:
            return _figure(self, shown, say)
        except (CannotDraw, ArithmeticError):
            raise BadInput("skills.cannot_draw", name=self.name, numbers=[str(each.value) for each in shown]) from None

    def drawn(self, shown: Sequence[Shown], say: Say) -> Figure:
        in_order, named = _sorted_out(self._keywords, shown)
        alt = say(f"pictures/{FILE_OF[self.name]}.{self.name}", **self._facts(in_order, named))
        answers = answer_alt(say, *(each.text for each in shown if each.is_asked))
        return Figure(self._draw(say, *in_order, **named), alt, answer_alt=answers)

    def _facts(self, in_order: Sequence[Shown], named: dict[str, Shown]) -> dict[str, object]:
        """Each argument by its name: "?" if it is asked or has no label, and "" if it is left out."""
        facts: dict[str, object] = {name: _told(each) for name, each in named.items()}
        for place, parameter in enumerate(self._parameters):
            if parameter.kind is Parameter.VAR_POSITIONAL:
                facts[parameter.name] = [*map(_told, in_order[place:])]
            elif place < len(in_order) and parameter.kind is not Parameter.KEYWORD_ONLY:
                facts[parameter.name] = _told(in_order[place])
        return dict.fromkeys((each.name for each in self._parameters), "") | facts


@remembered_widely
def _figure(sketch: Sketch, shown: Sequence[Shown], say: Say) -> Figure:
    return sketch.drawn(shown, say)


def _told(shown: Shown) -> str | int:
    return "?" if shown.is_asked or not shown.text else int(shown.text) if shown.text.isdigit() else shown.text


def _named(argument: Expression) -> tuple[str, Expression]:
    """An argument's keyword, if it has one, as in `taken = b`."""
    match argument:
        case Compared((Name(name), value), ("=",)):
            return name, value
    return "", argument


def _sorted_out(keywords: Sequence[str], arguments: Sequence[T]) -> tuple[list[T], dict[str, T]]:
    both = list(zip(keywords, arguments, strict=True))
    return [each for name, each in both if not name], {name: each for name, each in both if name}


def _shown(argument: Expression, values: Values, room: Size, say: Say) -> Shown:
    is_asked = isinstance(argument, Marked) and argument.mark == GAP
    inside = argument.inside if isinstance(argument, Marked) and is_asked else argument
    text = written(Marked(WORKED_OUT, inside), values, say).filled()
    return Shown(reckoner(inside)(values), text, room if is_asked else None, _parts(inside, values))


def _parts(number: Expression, values: Values) -> int:
    match number:
        case Joined(_, "/", bottom) | Call("mixed", (_, bottom)):
            return int(reckoner(bottom)(values))
        case Joined(_, sign, part) if sign == MIXED:
            return _parts(part, values)
        case Call("hidden" | "blank", (inside,)):
            return _parts(inside, values)
        case Marked("%", _):
            return 100
    return reckoner(number)(values).denominator
