"""What a skill's sheet holds at one level: a slot for each problem, with the forms that may fill it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, NamedTuple

from kit import limits
from kit.errors import BadInput, suggestion, within
from kit.skills import choosing, forms, lists, reasoning, stories
from kit.skills.entries import Table, entry, texts
from kit.skills.forms import Form
from kit.skills.setting import Setting
from kit.skills.skill import WEEK, YEARS, places_in
from kit.skills.words import Words
from kit.teaching.practice import Stage
from kit.teaching.topic import Topic

GAME = "game"
KINDS: Mapping[str, type[Form]] = {
    "with-picture": forms.WithPicture,
    "draw-it": forms.DrawIt,
    "place-it": forms.PlaceIt,
    "work-out": Form,
    "fill-the-gap": Form,
    "count-on": forms.CountOn,
    "written-method": forms.WrittenMethod,
    "compare": reasoning.Compare,
    "true-or-false": reasoning.TrueOrFalse,
    "put-right": reasoning.PutRight,
    "all-the-ways": lists.AllTheWays,
    "pattern": lists.Pattern,
    "brackets": reasoning.Brackets,
    "order": choosing.Order,
    "ring": choosing.Ring,
    "tick": choosing.Tick,
    "match": choosing.Match,
    "puzzle": stories.Puzzle,
    "story": stories.Story,
}
RUN = re.compile(r"\s*(?:([0-9]{1,4})\s+)?([\w-]+)\s*")
MAY_BE_LISTS = ("sentence", "picture", "claim")  # Each item then makes a form of its own.


class Run(NamedTuple):
    """So many of one problem, or of one kind."""

    name: str
    times: int


class Slot(NamedTuple):
    """A place for one problem."""

    forms: Sequence[Form]  # Each sheet takes one of them. With none, the problem is from the game.
    rank: float = 0.5  # How far through its run it is, and so how hard it should be.
    is_shown_done: bool = False
    is_hers: bool = False  # A teacher wrote its problem, so the others must keep clear of it.
    run: int = 0  # Of a sheet that she composed.

    @property
    def stage(self) -> Stage:
        return self.forms[0].stage if self.forms else Stage.GAME


class Lineup:
    """One skill's forms at one level. Each is read only when it is wanted."""

    def __init__(self, words: Words, level: int, topic: Topic, *, with_its_week: bool = False) -> None:
        """`with_its_week` adds the problems that only its lessons have."""
        self.skill = words.skill
        with self._in_its_file():
            self._table = self.skill.at(level)
            self._setting = Setting(words, level, entry(self._table, "numbers", dict, {}), topic)
            problems = entry(self._table, "problems", dict)
            if with_its_week:
                problems = problems | entry(entry(self._table, WEEK, dict, {}), "problems", dict, {})
            tables = {name: _with_its_kind_in_small_letters(entry(problems, name, dict)) for name in problems}
            self._problems = {name: table for name, table in tables.items() if self._suits(name, table)}
        self.forms = cache(self._forms)

    @property
    def names(self) -> list[str]:
        """Of its problems."""
        return [*self._problems]

    @property
    def kinds(self) -> list[str]:
        return [*dict.fromkeys(each["kind"] for each in self._problems.values()), GAME]

    def usual(self) -> list[Slot]:
        """Its sheet, which starts with a problem that is shown done."""
        first, *others = [self.run(name, count) for name, count in self.sheet]
        done = [Slot(first[0].forms[:1], is_shown_done=True)] if first[0].forms else []
        return [*done, *first, *(slot for run in others for slot in run)]

    def of_kind(self, kind: str, count: int) -> list[Slot]:
        """So many of one kind, in the forms that its sheet has, or else in any."""
        if kind == GAME:
            return [Slot(())] * count
        names = [name for name, table in self._problems.items() if table["kind"] == kind]
        on_its_sheet = [name for name in dict(self.sheet) if name in names]
        some = [form for name in on_its_sheet or names for form in self.forms(name)]
        if some and some[0].stage > Stage.NUMERALS:  # No two in the same words stand together.
            some = [form for name in names for form in self.forms(name)]
            choices = (some if count < len(some) else [some[n % len(some)]] for n in range(count))
            return [Slot(forms, (n + 0.5) / count) for n, forms in enumerate(choices)]
        return in_turn(some, count)

    @property
    def sheet(self) -> list[Run]:
        """Its worksheet's runs."""
        with self._in_its_file(), within("skills.in_key", key="sheet"):
            return self.runs_in(entry(self._table, "sheet", str))

    def kind_of(self, name: str) -> str:
        """Of a problem. Any other name is a kind's already."""
        return str(self._problems[name]["kind"]) if name in self._problems else name

    def named_by(self, name: str) -> list[Form]:
        """The forms of the problem of this name, or else of every problem of this kind."""
        names = [name] if name in self._problems else [each for each in self._problems if self.kind_of(each) == name]
        return [form for each in names for form in self.forms(each)]

    def runs_in(self, text: str, also: Sequence[str] = ()) -> list[Run]:
        """Reads a list such as "3 gaps, story". It may name problems, kinds, and what is in `also`."""
        return [self._read_run(each, also) for each in text.split(",")]

    def _read_run(self, text: str, also: Sequence[str]) -> Run:
        found, known = RUN.fullmatch(text), [*self._problems, *self.kinds, *also]
        if not found or not 0 < int(found[1] or 1) <= limits.PROBLEMS_ON_A_SHEET:
            raise BadInput("skills.not_a_run", text=text.strip(), most=limits.PROBLEMS_ON_A_SHEET)
        if found[2] not in known:
            raise BadInput("skills.no_problem", name=found[2], remedy=suggestion(found[2], known))
        return Run(found[2], int(found[1] or 1))

    def run(self, name: str, count: int) -> list[Slot]:
        """A problem's name gives its forms in turn. A kind's name leaves each sheet to choose among them."""
        if name in self._problems:
            return in_turn(self.forms(name), count)
        return [Slot(self.named_by(name), (n + 0.5) / count) for n in range(count)]

    def _suits(self, name: str, table: Table) -> bool:
        with within("skills.in_problem", name=name):
            if (kind := entry(table, "kind", str)) not in KINDS:
                raise BadInput("skills.no_kind", name=kind, remedy=suggestion(kind, KINDS))
            is_of_the_year = "years" not in table or self.skill.year in places_in(YEARS, table, "years")
            return is_of_the_year and ("levels" not in table or str(self._setting.level) in texts(table, "levels"))

    def _forms(self, name: str) -> list[Form]:
        table = self._problems[name]
        with self._in_its_file(), within("skills.in_problem", name=name):
            lists = {key: texts(table, key) for key in MAY_BE_LISTS if key in table}
            count = max([1, *map(len, lists.values())])
            each_form = ({key: some[n % len(some)] for key, some in lists.items() if some} for n in range(count))
            return [KINDS[table["kind"]](name, table | own, self._setting) for own in each_form]

    def _in_its_file(self) -> AbstractContextManager[None]:
        return within("place.file", file=self.skill.file)


def _with_its_kind_in_small_letters(problem: Table) -> dict[str, Any]:
    return {key: value.lower() if key == "kind" and type(value) is str else value for key, value in problem.items()}


def in_turn(some: Sequence[Form], count: int) -> list[Slot]:
    """A run in which each form has an even share, in the order in which they are listed."""
    chosen = some[:count] if count < len(some) else [some[n * len(some) // count] for n in range(count)]
    return [Slot([form], (n + 0.5) / count) for n, form in enumerate(chosen if some else [])]
