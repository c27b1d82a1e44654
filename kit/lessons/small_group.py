"""Five sessions of 15 minutes for a small group, with a script for its adult, and a check before and after."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from kit import limits
from kit.errors import BadInput
from kit.lessons import small_group_pages as pages
from kit.lessons.days import Lesson, lessons_on
from kit.lessons.game_sheets import game_sheets
from kit.lessons.parts import Part, Slot, documents_of
from kit.materials.job import Job
from kit.materials.printout import Printout
from kit.materials.recipients import Seat, notes_on, only
from kit.materials.sheets import Sheet, as_json
from kit.page.markup import plain
from kit.records.record import InClass
from kit.results import Deferred
from kit.teaching.dealer import Problems
from kit.teaching.levels import DAYS, SUPPORT

FOR_YOU = Slot("1", "for-you", for_pupils=False, is_kept_together=True)
PRINT_ONCE = Slot("2", "print-once")
FOR_PUPILS = Slot("3", "checks-and-sheets")

BEFORE, AFTER, TOGETHER, ALONE = SETS = range(4)  # Of a day's problems, which are of the same kinds.
CHECKED_DAYS = 3


def make(job: Job) -> Printout:
    job = _for_the_group(job)
    lessons = lessons_on(job, DAYS)
    first, seats = lessons[0], lessons[0].seats
    alike = cache(lambda day, level: first.course.alike(lessons[day].job, level, len(SETS)))

    def check(level: int, which: int) -> Problems:
        return [
            each for day in range(CHECKED_DAYS) for each in (alike(day, level)[which][0], alike(day, level)[which][-1])
        ]

    def handed(lesson: Lesson, seat: Seat, problems: Problems) -> Sheet:
        return Sheet(seat.given(lesson.job, 0), problems, None)

    before, after = ([handed(first, seat, check(seat.level, which)) for seat in seats] for which in (BEFORE, AFTER))
    sessions = [
        [handed(lesson, seat, [*alike(day, seat.level)[TOGETHER], *alike(day, seat.level)[ALONE]]) for seat in seats]
        for day, lesson in enumerate(lessons)
    ]
    new_games = [each for each in lessons if not each.same_rules_as]
    boards = [*map(game_sheets, new_games)]
    for_you = [
        pages.overview(job, lessons, len(before[0].problems)),
        *map(pages.script, lessons, sessions),
        *map(pages.full_rules, new_games),
        pages.answers_to_the_checks(first.job, before, after),
    ]
    for_pupils = [
        *pages.checks(first.job, before, is_after=False),
        *(page for lesson, sheets in zip(lessons, sessions, strict=True) for page in pages.sheets(lesson, sheets)),
        *pages.checks(first.job, after, is_after=True),
    ]
    parts = [
        Part(FOR_YOU, for_you),
        Part(PRINT_ONCE, [page for some, _ in boards for page in some]),
        Part(FOR_PUPILS, for_pupils),
    ]
    paper = {name: part.sheets_of_paper(job) for name, part in zip(("teacher", "once", "pupils"), parts, strict=True)}
    data = {
        "sessions": Deferred(partial(_as_json, lessons, sessions)),
        "before": as_json(first.job, before),
        "after": as_json(first.job, after),
        "paper": paper,
    }
    notes = [*boards[0][1], *notes_on(job, (each.recipient for each in before))]
    return Printout(documents_of(first.job, parts), job.seed, notes, data, sheets_of_paper=sum(paper.values()))


def _as_json(lessons: Sequence[Lesson], sessions: Sequence[Sequence[Sheet]]) -> Iterator[dict[str, Any]]:
    for lesson, sheets in zip(lessons, sessions, strict=True):
        yield {
            "day": lesson.number,
            "aim": plain(lesson.words("aim")),
            "sheets": as_json(lesson.job, sheets)(),
            "same_game_sheets_as": lesson.same_rules_as,
        }


def _for_the_group(job: Job) -> Job:
    """The job for just the pupils whom --only names. With no class list they are the group, at the first level."""
    settings = job.settings
    if not job.pupils:
        level = settings.level if isinstance(settings.level, int) else SUPPORT
        pupils = [InClass(name, name, level=level) for name in settings.only or ()]
        job = replace(job, pupils=pupils, settings=replace(settings, level=level))
    elif settings.only:
        named = {each.name for each in only(job, [Seat(SUPPORT, pupil).given(job, 0) for pupil in job.pupils])}
        job = replace(job, pupils=[each for each in job.pupils if each.name in named])
    if (size := len(job.pupils) or settings.pupils or 1) > limits.IN_A_GROUP:
        raise BadInput(
            "lessons.not_a_small_group", "only" if job.pupils else "pupils", size=size, most=limits.IN_A_GROUP
        )
    return job
