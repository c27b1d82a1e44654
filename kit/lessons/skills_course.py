"""A skill's week. Its arc is every skill's, and its problems and words are its own."""

from collections.abc import Callable, Sequence
from functools import cache

from kit.lessons.course import Script
from kit.lessons.dealing import Handouts
from kit.lessons.skills_day import SkillsDay
from kit.materials import worksheet_key
from kit.materials.homework import for_families
from kit.materials.job import Job
from kit.materials.recipients import Recipient, Seat, handed_out, only
from kit.materials.sheets import Sheet, with_copies
from kit.page.blocks import Block
from kit.page.document import Section
from kit.skills.forms import Form
from kit.skills.lineups import KINDS
from kit.skills.week import WeeksLineup
from kit.skills.words import Words
from kit.teaching.dealer import Problems
from kit.teaching.levels import LEVELS
from kit.teaching.practice import Problem


class SkillsCourse:
    def __init__(self, job: Job, job_on: Callable[[int], Job]) -> None:
        words = Words(job.skills[0], job.say)
        if job.settings.templates:
            from kit.skills.checking import check_hers

            check_hers(words, job.topic)
        self.years: Sequence[int] = [words.skill.year]
        self.standards: Sequence[str] = words.skill.standards
        lineup_at = cache(lambda level: WeeksLineup(words, level, job.topic))
        self._day = cache(lambda number: SkillsDay(job_on(number), words, lineup_at))

    def handouts(self, job: Job, seats: Sequence[Seat]) -> Handouts:
        day, share = self._day(job.settings.day), job.settings.share
        chosen = only(job, handed_out(job, seats, dict.fromkeys(LEVELS, share if isinstance(share, int) else None)))
        problems, ticket = cache(day.sheet), cache(day.ticket)
        sheets = (Sheet(each, problems(*each.which), day.dealer) for each in chosen if job.day.minutes.task)
        tickets = [Sheet(each.with_first_sheet(job), ticket(each.level), day.dealer) for each in chosen]
        home = self._homework(job, day, chosen) if job.settings.homework else []
        return Handouts([*map(day.pages.in_its_print, sheets)], tickets, home)

    def _homework(self, job: Job, day: SkillsDay, pupils: Sequence[Recipient]) -> list[Sheet]:
        problems = cache(day.homework)
        sheets = for_families(job, [Sheet(each, problems(*each.which), day.at_home) for each in pupils])
        return [*map(day.homework_pages.in_its_language, sheets)]

    def script(self, job: Job) -> Script:
        return self._day(job.settings.day).said.script

    def alike(self, job: Job, level: int, sets: int) -> list[Problems]:
        return self._day(job.settings.day).alike(level, sets)

    def to_work_together(self, job: Job, sheet: Sheet) -> Problem | None:
        """Its first, or one that it shows done: not a whole investigation, nor what the launch has just answered."""
        day = self._day(job.settings.day)
        examples = (each.problem for each in day.pages.examples(sheet))
        fit = (
            each
            for each in (*sheet.problems[:1], *examples, *sheet.problems)
            if not KINDS.get(each.kind.name, Form).is_a_list
        )
        return next((each for each in fit if each.answer != day.said.script.launch.answer), None)

    def problems(self, job: Job, sheet: Sheet) -> Block:
        return self._day(job.settings.day).homework_pages.problems_for(job, sheet)

    def sheets(self, job: Job, sheets: Sequence[Sheet]) -> list[Section]:
        return with_copies(sheets, self._day(job.settings.day).pages.pupils)

    def keys(self, job: Job, sheets: Sequence[Sheet]) -> list[Section]:
        return worksheet_key.sections(self._day(job.settings.day).pages, sheets) if sheets else []
