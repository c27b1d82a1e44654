"""What a class record holds. A plain class list is one with no weeks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from kit import limits
from kit.records.levels import Marks, levels_through
from kit.records.numbers import numbers_for, steps_from_name
from kit.teaching.levels import CORE, LEVELS

FORMAT = 2
FILE_NAME = "class-record.xlsx"
GAME = "game"  # Among the options of a skill's week that is not played in the skill's own.
NO_MARKS = Marks()


class Week(NamedTuple):
    """A week of lessons in a record. Those of format 1, and of a teacher's own list, have no topic or date."""

    number: int
    topic: str | None = None
    seed: int | None = None
    begun: date | None = None
    options: Mapping[str, str] = {}  # Those that change its rules or sheets, as they are typed.

    @property
    def choices(self) -> dict[str, str]:
        """Those of its options that a command takes."""
        return {name: value for name, value in self.options.items() if name != GAME}


@dataclass(frozen=True)
class Member:
    """A pupil, with all that the record holds of her."""

    name: str
    level: int | None = None  # Where her first week starts.
    large_print: bool = False
    language: str | None = None
    fixed_level: int | None = None
    has_left: bool = False
    number: int | None = None  # None until a record is written with her in it.
    row: int | None = None  # In the file that she was read from.
    marks: Mapping[int, Marks] = field(default_factory=dict)  # By the week's number.

    def marks_in(self, week: Week) -> Marks:
        return self.marks.get(week.number, NO_MARKS)

    def with_levels(self, week: Week, levels: Sequence[int]) -> "Member":
        return replace(self, marks={**self.marks, week.number: self.marks_in(week)._replace(levels=levels)})


@dataclass(frozen=True)
class Record:
    """The pupils of one class, and the weeks that they have had."""

    members: Sequence[Member]
    weeks: Sequence[Week] = ()  # The oldest first.
    given_level: int | None = None  # For pupils who have none, if the teacher has just chosen one.

    @property
    def class_level(self) -> int | None:
        """The level that the class was last given."""
        kept = (int(level) for week in reversed(self.weeks) if (level := week.options.get("level", "")).isdecimal())
        return self.given_level or next((level for level in kept if level in LEVELS), None)

    @property
    def next_number(self) -> int:
        return self.weeks[-1].number + 1 if self.weeks else 1

    def days_scored(self, week: Week) -> int:
        """The last day on which anyone has a score, or 0."""
        return max((each.marks_in(week).days_scored for each in self.members), default=0)

    def has_scores_on(self, week: Week, day: int) -> bool:
        return any(score is not None for each in self.members for score in each.marks_in(week).scores[day - 1 : day])

    def levels_of(self, member: Member, week: Week) -> list[int]:
        """Her level on each day of that week, and then the one at which she ends it."""
        marks = member.marks_in(week)
        start = (marks.levels[0] if marks.levels else None) or self._level_before(member, week)
        return levels_through(marks, start, member.fixed_level if week == self.weeks[-1] else None)

    def _level_before(self, member: Member, week: Week) -> int:
        level = member.level or self.class_level or CORE
        for earlier in self.weeks[: self.weeks.index(week)]:
            level = levels_through(member.marks_in(earlier), level)[-1]
        return level

    def present_level(self, member: Member) -> int | None:
        """Her level now, or None if neither the record nor the teacher has given her one."""
        if all(each.is_empty for each in member.marks.values()):
            return member.fixed_level or member.level or self.class_level
        return self.levels_of(member, self.weeks[-1])[-1]

    def numbered(self) -> "Record":
        """The record with a number for every pupil."""
        numbers = numbers_for([each.name for each in self.members], [each.number for each in self.members])
        members = [replace(each, number=number) for each, number in zip(self.members, numbers, strict=True)]
        return replace(self, members=members)

    def with_week(self, week: Week) -> "Record":
        """The record with this week started, or in place of the one of its number. Pupils get numbers and levels."""
        if week.number < self.next_number:
            members, weeks = self.members, [week if each.number == week.number else each for each in self.weeks]
        else:
            members, weeks = [self._moved_on(each, week) for each in self.members], [*self.weeks, week]
        members = [replace(each, level=each.level or self.class_level or CORE) for each in members]
        return replace(self, members=members, weeks=weeks).numbered()

    def _moved_on(self, member: Member, week: Week) -> Member:
        """The pupil with the last week's levels written down, and the one at which she starts this week."""
        if not self.weeks:
            return member
        last = self.weeks[-1]
        if member.marks_in(last).is_empty and (member.has_left or (member.number is None and member.level is None)):
            return member  # She had left by then, or has only now joined.
        # A level that the class is given now was not hers in a week that is over.
        as_it_was = replace(self, given_level=None) if last.topic else self
        member = replace(member, level=member.level or as_it_was.class_level or CORE)
        *on_each_day, at_the_end = self.levels_of(member, last)
        member = member.with_levels(last, on_each_day[: limits.DAYS])
        return member if member.has_left else member.with_levels(week, [at_the_end])

    def in_class(self) -> "list[InClass]":
        """The pupils who get pages, in the order of their rows."""
        members = self.numbered().members
        namesakes: dict[str, list[int]] = {}
        for each in sorted(members, key=lambda each: steps_from_name(each.name, each.number or 0)):
            namesakes.setdefault(each.name.casefold(), []).append(each.number or 0)

        def called(member: Member) -> str:
            alike = namesakes[member.name.casefold()]
            return f"{member.name} ({alike.index(member.number or 0) + 1})" if len(alike) > 1 else member.name

        return [
            InClass(
                called(each), each.name, each.number or 0, self.present_level(each), each.large_print, each.language
            )
            for each in members
            if not each.has_left
        ]


class InClass(NamedTuple):
    """A pupil as her pages need her."""

    name: str  # As it is printed. Of two with one name, each has a number after it: "Sam Lee (2)".
    listed_as: str = ""
    number: int = 0
    level: int | None = None  # Her present one.
    large_print: bool = False
    language: str | None = None
