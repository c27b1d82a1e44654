"""Problems that are told in words: a story, and a puzzle."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from kit.maths.expressions import GAP, Compared, Expression, Joined, Marked, Name, Numeral, gaps_in
from kit.maths.reckoning import Values
from kit.page.blocks import Blank, Block, Columns, Figure
from kit.page.markup import escape, plain
from kit.page.shapes import PUPIL_TYPE, Size, side_by_side
from kit.skills.forms import Form
from kit.skills.writing import Written, in_type
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import Stage

SHORTEST_LINE = 28.0  # For a number sentence, beside its answer's box.
FRAMED_UP_TO_YEAR = 1


class Puzzle(Form):
    instruction = ""
    stage = Stage.REASONING


class Story(Puzzle):
    """Its sentence is the pupil's to write. She gets a line for it, or a box for each of its numbers."""

    needs = ("sentence",)
    stage = Stage.STORY

    def blocks(self, values: Values, place: int) -> list[Block]:
        *earlier, last = self.lines
        working = [self.written(each, values).filled() for each in earlier]
        match last:
            case Compared((Joined(left, sign, right), result), ("=",)) if self._is_framed(left, right):
                frame = Compared((Joined(Marked(GAP, left), sign, Marked(GAP, right)), result), ("=",))
                answer = self.written(frame, values)
            case Compared((sum_, result), ("=",)) if not gaps_in(sum_):
                working.append(self.written(sum_, values).text)
                text, answers = self.written(result, values)
                answer = Written(f"= {text}", answers)
            case _:
                answer = self.written(last, values)
        figure = self._with_its_unit(self.sentences([answer]), values)
        if not working:
            return self.with_pictures(values, [figure])
        line = Blank(answer=self.say.signs.put_in(escape("; ".join(working))))
        return [*self.with_pictures(values, []), Columns([[line], [figure]], [0, figure.picture.width], SHORTEST_LINE)]

    def solution(self, values: Values, place: int) -> str:
        text = Markup("; ").join(self.written(each, values).in_a_key for each in self.lines)
        return self.with_what_else_is_right(f"{text} {self._unit(values)}".strip(), values)

    def _is_framed(self, *numbers: Expression) -> bool:
        """Whether it is one step, for a pupil who needs the shape of the sentence."""
        needs_it = self.setting.level == SUPPORT or self.setting.words.skill.year <= FRAMED_UP_TO_YEAR
        return needs_it and len(self.lines) == 1 and all(isinstance(each, Name | Numeral) for each in numbers)

    def _unit(self, values: Values) -> str:
        return self.phrase(key, values) if (key := self.own_key("unit")) else ""

    def _with_its_unit(self, answer: Figure, values: Values) -> Figure:
        if not (unit := self._unit(values)):
            return answer
        picture = side_by_side([answer.picture, in_type(plain(unit), self.say, PUPIL_TYPE)])
        return replace(answer, picture=picture, alt=f"{answer.alt} {unit}")

    def room_for(self, numbers: Sequence[Expression], some: Sequence[Values]) -> Size:
        """A frame's boxes hold the story's numbers too."""
        match self.lines[-1]:
            case Compared((Joined(left, _, right), _), ("=",)) if self._is_framed(left, right):
                return super().room_for([left, right, *numbers], some)
        return super().room_for(numbers, some)
