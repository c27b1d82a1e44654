"""A teacher's own problem, as a form that has no numbers left to choose."""

from dataclasses import replace
from typing import NamedTuple

from kit.errors import BadInput
from kit.maths.expressions import LEFT_OVER, UNKNOWN, Expression, Joined, Name, Numeral, expressions, gaps_in
from kit.maths.own_sums import Solved
from kit.maths.reckoning import Values, reckoner
from kit.page.markup import escape
from kit.skills.forms import Form, WrittenMethod
from kit.skills.formula_problems import METHODS
from kit.skills.reasoning import Compare
from kit.skills.setting import Setting
from kit.skills.skill import Skill
from kit.skills.stories import Story
from kit.skills.words import Words
from kit.teaching.levels import CORE
from kit.teaching.topic import Topic
from kit.wording.language import Wording


class ComparedAsWritten(Compare):
    places = 0

    def lines_at(self, values: Values, place: int) -> list[Expression]:
        return self.lines


class OwnProblem(NamedTuple):
    typed: str
    solved: Solved
    story: str = ""
    unit: str = ""
    in_columns: bool = False

    def form(self, sheet: Skill, say: Wording, topic: Topic) -> Form:
        """It is the same at every level. Her words are facts that a phrase prints, so they stay text."""
        skill = replace(sheet, facts={"story": escape(self.story), "unit": escape(self.unit)})
        kind, sort = self._kind
        table = {"kind": kind, "sentence": self.solved.sentence}
        try:
            pictured = table | {"picture": self._method()} if self.in_columns else table
            form = sort(kind, pictured, Setting(Words(skill, say), CORE, {}, topic))
            if self.in_columns:
                form.blocks({}, 0)
        except BadInput:
            if not self.in_columns:
                raise
            raise BadInput("own.not_for_columns", text=self.typed) from None
        return form

    @property
    def _kind(self) -> tuple[str, type[Form]]:
        asked = self.solved.asked
        if self.story:
            return "story", Story
        if self.in_columns:
            return "written-method", WrittenMethod
        if UNKNOWN in asked.signs:
            return "compare", ComparedAsWritten
        results = (Name(UNKNOWN), Joined(Name(UNKNOWN), LEFT_OVER, Name(UNKNOWN)))
        return "work-out" if any(each in results for each in asked.sides) else "fill-the-gap", Form

    def _method(self) -> str:
        """Its picture. Raises BadInput unless it is one sum of plain numbers, whose result is asked."""
        sum_, result, *others = self.solved.asked.sides
        gaps = gaps_in(*expressions(self.solved.sentence))
        numbers, signs = list[Expression](), set[str]()
        while isinstance(sum_, Joined):
            numbers, signs, sum_ = [sum_.right, *numbers], signs | {sum_.sign}, sum_.left
        digits = [each.digits for each in (sum_, *numbers) if isinstance(each, Numeral)]
        is_plain = len(digits) == len(numbers) + 1 and len(signs) == 1 and signs <= METHODS.keys()
        if others or not is_plain or self._gaps_filled(result) != len(gaps) or (signs != {"+"} and len(digits) > 2):
            raise BadInput("own.not_for_columns", text=self.typed)
        answers = [f"[{reckoner(each)({})}]" for each in gaps]
        return f"{METHODS[signs.pop()]}({', '.join([*digits, *answers]).replace('/', ' ÷ ')})"

    @staticmethod
    def _gaps_filled(result: Expression) -> int:
        """How many gaps a written method fills."""
        return 2 if isinstance(result, Joined) and result.sign == LEFT_OVER else int(result == Name(UNKNOWN))
