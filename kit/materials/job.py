"""All that a material is made from. Its files have been read already, so making it touches no disk."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from kit.engine.options import spelled
from kit.engine.replay import Example
from kit.engine.rules import AnyRules
from kit.inputs.settings import SETTINGS, Setting, Settings, names_in
from kit.inputs.sources import InputFile
from kit.layout.paginator import Paginator
from kit.materials.printable import printable
from kit.messages import Note
from kit.page.document import LARGE_PRINT, Paper
from kit.records.record import InClass, Record, Week
from kit.teaching.game import AnyGame
from kit.version import VERSION
from kit.wording.language import Wording

if TYPE_CHECKING:  # A board loads nothing about problems.
    from kit.skills.own_sheet import OwnSheet
    from kit.skills.skill import Skill
    from kit.teaching.topic import Topic
    from kit.teaching.week import Day


class OwnExample(NamedTuple):
    file_name: str
    example: Example


class ClassWeek(NamedTuple):
    """The week of a class's record that a lesson belongs to."""

    record: Record  # With that week in it.
    week: Week
    headings: Sequence[str]  # Over each day's scores, if any file holds the week.
    held_in: InputFile  # The file that she gave, or else one in the set's folder, by its name.
    is_in_the_set: bool = False
    takes_over: bool = False  # That one follows a record of hers, so every command names it in place of hers.
    group: str | None = None  # Which of its classes this is, if it has several.


class Timetable(NamedTuple):
    """The rules for each day of a week, and the class's record of that week."""

    days: Sequence["Day"]
    chosen_rules: Mapping[str, Any]  # By the teacher. They hold on every day.
    rules_on: Callable[[int], tuple[AnyRules, list[Note]]]
    rules_as_begun: Callable[[int], AnyRules]  # Under the week's own options, which the command may have changed.
    class_week: ClassWeek | None


@dataclass(frozen=True)
class Job:
    """A game under its rules, with the settings, paper and wording for its pages."""

    game: AnyGame
    rules: AnyRules
    settings: Settings
    paper: Paper
    say: Wording
    paginator: Paginator
    title: str  # As markup.
    material: str  # The command that makes these pages.
    takes: Mapping[str, Mapping[str, Setting]]  # The settings of each material, by its name.
    pupils: Sequence[InClass] = ()  # From a class list.
    skills: Sequence["Skill"] = ()  # Each in the year that was asked for.
    changes_to_the_skill: Mapping[str, Any] = field(default_factory=dict)  # The rules that are not the first skill's.
    own_sheet: "OwnSheet | None" = None  # A worksheet from a formula or a file. Its stand-in is the one skill.
    own_example: OwnExample | None = None
    seed: int | None = None  # Set only where the pages depend on it.
    jobs_in_run: int = 1  # They share the limit on pages.
    timetable: Timetable | None = None  # For a lesson or a unit.
    pupils_have_large_print: bool = False  # On a teacher's page, whose command must still ask for it.

    @property
    def chosen_rules(self) -> Mapping[str, Any]:
        """The rules that its command would have to be given."""
        return self.timetable.chosen_rules if self.timetable else self.rules.changes()

    @property
    def rule_flags(self) -> Mapping[str, Any]:
        """The chosen rules, and in a week --minutes too, since that gives each day different rules."""
        minutes = self.settings.minutes if self.timetable else None
        return {**self.chosen_rules, **({"minutes": minutes} if minutes else {})}

    @property
    def flags_beside_its_skills(self) -> Mapping[str, Any]:
        """The rules that its command would have to be given, if that names any skills."""
        if self.own_sheet:
            return self.own_sheet.flags
        return self.changes_to_the_skill if self.skills else self.rule_flags

    @property
    def is_by_skill(self) -> bool:
        """Whether its command takes skills in the game's place."""
        return self.material == "worksheet"

    @property
    def chosen_settings(self) -> dict[str, Any]:
        """The settings that differ from its command's defaults, or that its week has stored."""
        settings = replace(self.settings, large_print=True) if self.pupils_have_large_print else self.settings
        declared, of_week = self.takes[self.material], self.class_week.week.options if self.class_week else {}
        named = settings.changes(declared).keys() | of_week.keys()
        return {name: getattr(settings, each.attribute) for name, each in declared.items() if name in named}

    @property
    def day(self) -> "Day":
        """Of a lesson."""
        assert self.timetable
        return self.timetable.days[self.settings.day - 1]

    @property
    def class_week(self) -> ClassWeek | None:
        return self.timetable.class_week if self.timetable else None

    @property
    def to_make_again(self) -> "Job":
        """The job as a reprint should ask for it: from the new record, if that replaces the teacher's own."""
        return self.from_the_record() if self.class_week and self.class_week.takes_over else self

    def from_the_record(self) -> "Job":
        """The same job, with the record that holds its week as the class list."""
        if not (held := self.class_week) or not held.is_in_the_set:
            return self
        settings = self.settings.only_these(SETTINGS.keys() - names_in("class list"))
        return self.with_settings(replace(settings, class_=held.held_in, group=held.group))

    @cached_property
    def topic(self) -> "Topic":
        from kit.teaching.topic import topic_of

        return topic_of(self.game, self.rules, self.say)

    @property
    def pupil_zoom(self) -> float:
        """The smallest type that a pupil may be given."""
        return LARGE_PRINT if self.settings.large_print else 1

    @property
    def handout_zoom(self) -> float:
        return max(self.pupil_zoom, self.paper.zoom)

    @cached_property
    def footer(self) -> str:
        """The small line at the foot of every page, which says how the page was made."""
        changes = self.settings.changes()
        shown = sorted((name for name in changes if SETTINGS[name].footer), key=lambda name: SETTINGS[name].footer)
        # A board of her own would take several lines, and tell a pupil its missing numbers.
        rules = {name: "…" if name == "grid" else value for name, value in self.rule_flags.items()}
        is_a_skills_lesson = self.skills and self.timetable  # As on its worksheets, pupils see no flags.
        options = {} if is_a_skills_lesson else rules | {name: changes[name] for name in shown}
        return self.say(
            "common.footer",
            game=self.title if is_a_skills_lesson else self.say("game.title"),
            options=" ".join(f"--{spelled(name, value)}" for name, value in options.items()),
            paper=self.say("common.paper", paper=self.paper.name),
            version=VERSION,
            seed="" if self.seed is None else str(self.seed),
        )

    def printable(self, text: str | None) -> str:
        """A teacher's text without its emoji, or nothing where no font can print it."""
        return printable(self.paginator.fonts, text)

    def seeded(self) -> "Job":
        """The same job with a seed: the teacher's, or a fresh one."""
        return replace(self, seed=self.settings.seed_or_fresh()) if self.seed is None else self

    def with_settings(self, settings: Settings) -> "Job":
        return replace(self, settings=settings)

    def for_material(self, material: str) -> "Job":
        """The job that one material's own command would make, so that a part of a set can be printed again alone."""
        settings = self.settings.only_these(self.takes[material])
        pupils = self.pupils if settings.class_ else ()
        return replace(self, material=material, settings=settings, pupils=pupils, seed=None, timetable=None)

    @cached_property
    def for_the_teacher(self) -> "Job":
        """The same job in ordinary type, for the teacher's pages of a large-print run."""
        if not self.settings.large_print:
            return self
        return replace(self, settings=replace(self.settings, large_print=False), pupils_have_large_print=True)

    @cached_property
    def in_large_print(self) -> "Job":
        return self.with_settings(replace(self.settings, large_print=True))
