"""A unit: all five lessons, under an overview."""

from collections.abc import Sequence

from kit.lessons import lesson, lesson_plan
from kit.lessons.days import Lesson, lessons_on, with_its_title
from kit.materials.furniture import teachers_page
from kit.materials.job import Job
from kit.materials.printout import Printout, document
from kit.materials.reprint import as_a_footnote
from kit.messages import Note
from kit.page.answers import answered
from kit.page.blocks import Block, Columns, Panel, Panels, Text, Together
from kit.page.document import Document
from kit.page.walking import centred
from kit.progress import track
from kit.results import SetWithin
from kit.teaching.levels import CORE, DAYS
from kit.teaching.week import TICKET_PANEL


def make(job: Job) -> Printout:
    job = with_its_title(job.seeded())
    if job.settings.short:
        from kit.lessons import small_group

        return small_group.make(job)
    lesson.check_size(job, days=len(DAYS))
    lessons = lessons_on(job, DAYS)
    week = {f"day-{each.number}": lesson.planned(each) for each in track(lessons, "progress.planning")}
    documents = {"overview": _overview(job.for_the_teacher, lessons, list(week.values()))}
    for folder, plan in week.items():
        documents |= {f"{folder}/{name}": each for name, each in plan.documents.items()}
    days = [SetWithin(folder, plan.notes, job.seed, plan.data) for folder, plan in week.items()]
    paper = sum(plan.sheets_of_paper or 0 for plan in week.values())
    subsets = {folder: each.job for folder, each in zip(week, lessons, strict=True)}
    return Printout(documents, job.seed, _by_day(days), {"days": days}, subsets, paper)


def _by_day(days: Sequence[SetWithin]) -> list[Note]:
    """Each note once. One that only some days have says which."""
    notes = []
    for note in dict.fromkeys(note for day in days for note in day.notes):
        having = [number for number, day in enumerate(days, 1) if note in day.notes]
        notes.append(note if len(having) == len(days) else Note("place.days", note.option, days=having, said=note))
    return notes


def _overview(job: Job, lessons: Sequence[Lesson], week: Sequence[Printout]) -> Document:
    say, groups = job.say, lessons[0].groups
    sheets = [plan.sheets_of_paper or 0 for plan in week]
    days = [_day(*each) for each in zip(lessons, sheets, strict=True)]
    facts = {
        "pupils": groups.pupils,
        "sheets": sum(sheets),
        "named": bool(job.pupils),
        "minutes": sum(lessons[0].day.minutes),
        "suits": lesson_plan.who_it_suits(lessons[0]),
        "needs": lesson_plan.what_a_group_needs(job, lessons),
    }
    prose = say.prose("lesson.overview", {"days": [Panels(days, gap=2)]}, **facts)
    label = say("lesson.unit")
    return document(job, label, [teachers_page(job, label, [*prose, as_a_footnote(job, "common.reprint")])])


def _day(day: Lesson, sheets: int) -> Panel:
    """Its aim, beside a problem that shows what reaching it looks like."""
    job = day.job
    problem = min(day.handouts.tickets, key=lambda each: abs(each.recipient.level - CORE)).problems[0]
    words: list[Block] = [
        Text(day.title, "heading"),
        Text(day.words("aim")),
        Text(
            job.say("lesson.days_paper", sheets=sheets, same_rules_as=day.same_rules_as, has_game=day.day.has_game),
            "soft",
        ),
    ]
    shown = answered([Text(problem.question, "soft", "centre"), *centred(problem.draw())])
    cells = [[Together(words, gap=0.5)], [Together(shown)]]
    return Panel([Columns(cells, [0, TICKET_PANEL.width + 4], centred=True)], look="rule", wide=True)
