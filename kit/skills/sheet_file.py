"""A worksheet that a teacher composed, as runs of problems in a file. docs/worksheets.md gives the format."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from kit import limits
from kit.errors import BadInput
from kit.inputs.settings import SETTINGS
from kit.inputs.sources import InputFile
from kit.inputs.text import one_line, read_text
from kit.inputs.toml import check_keys, parsed_toml
from kit.inputs.toml_lines import Lines
from kit.maths.own_sums import solved
from kit.page.markup import escape
from kit.skills import formula_sheet
from kit.skills.checking import check_hers
from kit.skills.entries import Table, entry
from kit.skills.formula_sheet import FormulaSheet
from kit.skills.library import Library
from kit.skills.lineups import GAME, Lineup, Slot
from kit.skills.mixing import slots_for, stretched
from kit.skills.own_problems import OwnProblem
from kit.skills.own_sheet import OwnSheet, bare_skill
from kit.skills.skill import Skill, year_for
from kit.skills.words import Words
from kit.teaching.levels import LEVELS
from kit.teaching.topic import Topic
from kit.wording.language import Wording

RUN = "run"
KEYS = ("title", "aim", "year", "grade", RUN)
OF_ANY_GENERATED = ("instruction", "kind", "count", "level")
# By the key that says where a run's problems come from.
KEYS_OF_A_RUN = {
    "skill": (*OF_ANY_GENERATED, "year", "grade"),
    "make": (*OF_ANY_GENERATED, *formula_sheet.OPTIONS, "regroup"),
    "problems": ("instruction", "columns"),
}
KEYS_OF_A_PROBLEM = ("problem", "story", "unit", "columns")
LONGEST = {"title": limits.NAME_LENGTH, "aim": 200, "instruction": 300, "story": 600, "unit": 24}
USUAL_COUNT, USUAL_YEAR = 8, 3

Blame = Callable[[], AbstractContextManager[None]]  # Adds the file and a line to any bad input inside its block.


class Run(NamedTuple):
    instruction: str
    length: int
    slots: Callable[[Wording, Topic, int], list[Slot]]  # At the sheet's level.
    year: int | None = None  # Of its skill.


class SheetFile(OwnSheet):
    def __init__(self, file: InputFile, library: Library, year: int | None) -> None:
        text = read_text(file)
        self.file: InputFile = file
        self._library, self._lines = library, Lines(text)
        self._checked = set[str]()
        self.texts: list[str] = []  # All her words but the title, for finding any that no font has.
        table = parsed_toml(file, text)
        with self._blamed(lambda: 1):
            check_keys(table, KEYS)
            self.title, aim = _words(table, "title"), self._printed(table, "aim")
            self._year = _year_in(table) if year is None else year
        if not (runs := table.get(RUN)) or type(runs) is not list or not all(type(each) is dict for each in runs):
            raise BadInput("own.no_runs", file=file)
        self.runs: list[Run] = []
        for place, each in enumerate(runs):
            self.runs.append(self._run(each, partial(self._lines.of_table, RUN, place)))
            self._check_count(sum(each.length for each in self.runs))
        years = [each.year for each in self.runs if each.year is not None]
        look = min(years, default=USUAL_YEAR) if self._year is None else self._year
        self.skill = replace(bare_skill(file, "own_sheet", look), facts={"aim": escape(aim)})

    def slots(self, say: Wording, topic: Topic, kinds: Sequence[str], count: int | None, level: int) -> list[Slot]:
        """Its runs give their own kinds and counts."""
        return [
            slot._replace(run=place) for place, run in enumerate(self.runs) for slot in run.slots(say, topic, level)
        ]

    def _run(self, table: Table, start: Callable[[], int]) -> Run:
        blamed = partial(self._blamed, start)
        with blamed():
            check_keys(table, {key: None for source, keys in KEYS_OF_A_RUN.items() for key in (source, *keys)})
            if len(sources := [key for key in KEYS_OF_A_RUN if key in table]) != 1:
                raise BadInput("own.one_source", keys=list(KEYS_OF_A_RUN))
            for key in (key for key in table if key not in (*sources, *KEYS_OF_A_RUN[sources[0]])):
                raise BadInput("own.not_for_this_run", key=key, source=sources[0])
            instruction = self._printed(table, "instruction")
        if "problems" in table:
            return self._her_own(table, start)._replace(instruction=instruction)
        with blamed():
            return self._generated(table, blamed)._replace(instruction=instruction)

    def _generated(self, table: Table, blamed: Blame) -> Run:
        kinds, count = _setting(table, "kind") or (), _setting(table, "count") or USUAL_COUNT
        if (own_level := _setting(table, "level")) not in (None, *LEVELS):
            raise BadInput("own.one_level", "level")
        if GAME in kinds:
            raise BadInput("own.no_game", "kind")
        year = self._year if (own_year := _year_in(table)) is None else own_year
        if "make" in table:
            options = {name: table[name] for name in formula_sheet.OPTIONS if name in table}
            slots, skill = FormulaSheet(options, _setting(table, "regroup"), year).slots, None
        else:
            skill = self._library.find(entry(table, "skill", str)).in_year(year)
            slots = partial(self._of_a_skill, skill)

        def its_slots(say: Wording, topic: Topic, level: int) -> list[Slot]:
            with blamed():
                return slots(say, topic, kinds, count, own_level or level)

        return Run("", count, its_slots, skill.year if skill else None)

    def _of_a_skill(
        self, skill: Skill, say: Wording, topic: Topic, kinds: Sequence[str], count: int | None, level: int
    ) -> list[Slot]:
        words = Words(skill, say)
        if skill.name not in self._checked and say.language.own:
            self._checked.add(skill.name)
            check_hers(words, topic)
        if kinds:
            return slots_for([words], topic, kinds, count, level)
        return stretched([slot for slot in Lineup(words, level, topic).usual() if slot.forms], count or USUAL_COUNT)

    def _her_own(self, table: Table, start: Callable[[], int]) -> Run:
        with self._blamed(start):
            listed, in_columns = table["problems"], entry(table, "columns", bool, False)
            listed = [line for line in listed.split("\n") if one_line(line)] if isinstance(listed, str) else listed
            if not listed or type(listed) is not list:
                raise BadInput("own.no_problems", "problems")
        self._check_count(len(listed))
        tables = [each if type(each) is dict else {"problem": each} for each in listed]
        blames = [partial(self._blamed, partial(self._line_of, each, start), by_key=False) for each in tables]
        problems = []
        for each, blamed in zip(tables, blames, strict=True):
            with blamed():
                problems.append(self._problem(each, in_columns))

        def slots(say: Wording, topic: Topic, level: int) -> Iterator[Slot]:
            for problem, blamed in zip(problems, blames, strict=True):
                with blamed():
                    form = problem.form(self.skill, say, topic)
                yield Slot([form], is_hers=True)

        return Run("", len(problems), lambda say, topic, level: [*slots(say, topic, level)])

    def _problem(self, table: Table, in_columns: bool) -> OwnProblem:
        check_keys(table, KEYS_OF_A_PROBLEM)
        if not (typed := one_line(entry(table, "problem", str))):
            raise BadInput("own.no_problems")
        story, unit = (self._printed(table, key) for key in ("story", "unit"))
        if unit and not story:
            raise BadInput("own.unit_alone")
        return OwnProblem(typed, solved(typed), story, unit, entry(table, "columns", bool, in_columns))

    def _line_of(self, problem: Table, start: Callable[[], int]) -> int:
        texts = (each for each in (problem.get("problem"), *problem.values()) if isinstance(each, str))
        first = start()
        return (
            self._lines.of_text(text, first) if (text := next(texts, None)) else self._lines.of_key("problems", first)
        )

    def _printed(self, table: Table, key: str) -> str:
        self.texts.append(text := _words(table, key))
        return text

    def _check_count(self, count: int) -> None:
        if count > limits.PROBLEMS_ON_A_SHEET:
            raise BadInput("own.too_many", file=self.file, most=limits.PROBLEMS_ON_A_SHEET)

    @contextmanager
    def _blamed(self, start: Callable[[], int], by_key: bool = True) -> Iterator[None]:
        """An error that names a key is on that key's line. A line is looked for only once there is an error."""
        try:
            yield
        except BadInput as error:
            key = error.message.facts.get("key", error.option) if by_key else None
            line = self._lines.of_key(key, start()) if isinstance(key, str) else start()
            raise BadInput("place.line", file=self.file, line=line, said=error.message) from None


def _setting(table: Table, name: str) -> Any:
    return SETTINGS[name].read(table[name]) if name in table else None


def _year_in(table: Table) -> int | None:
    if "year" in table and "grade" in table:
        raise BadInput("skills.year_and_grade", "grade")
    return year_for(_setting(table, "year"), _setting(table, "grade"))


def _words(table: Table, key: str) -> str:
    if len(text := one_line(entry(table, key, str, ""))) > LONGEST[key]:
        raise BadInput("own.too_long", key=key, most=LONGEST[key])
    return text
