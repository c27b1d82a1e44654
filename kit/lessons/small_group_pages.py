"""The pages of a small group's sessions: the adult's, who may not be a teacher, and the pupils'."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from kit.lessons import lesson_plan
from kit.lessons.days import Lesson
from kit.materials import key
from kit.materials.furniture import band, handout, name_and_date, teachers_page
from kit.materials.job import Job
from kit.materials.picture_rules import picture_rules
from kit.materials.reprint import as_a_footnote
from kit.materials.rules import in_full
from kit.materials.sheets import Sheet, different, panel
from kit.page.answers import answered
from kit.page.blocks import Block, Columns, Fitted, Items, Panel, Panels, Table, Text, Together
from kit.page.document import Section
from kit.teaching.practice import Problem
from kit.teaching.week import DAYS_OF_TEACHING

GROWTHS = (16 / 12, 15 / 12, 14 / 12, 13 / 12)
HALF_A_PAGE = 60.0
ROOM_TO_WRITE = 11.0
GAP = 2.5


def overview(job: Job, lessons: Sequence[Lesson], marks: int) -> Section:
    """How the week runs, over a table for the two checks' marks."""
    first, job = lessons[0], job.for_the_teacher
    headings = [job.say("lesson.column_name"), job.say("short.level")]
    headings += [job.say("short.marks", is_after=each, marks=marks) for each in (False, True)]
    rows = [
        [first.name_at(n) if first.is_named else "", str(seat.level), "", "", ""] for n, seat in enumerate(first.seats)
    ]
    table = Table([[*headings, job.say("lesson.notes")], *rows], [5, 1.6, 2.4, 2.4, 7], ROOM_TO_WRITE, "left")
    facts = {
        "sessions": [
            {"title": _title(each), "can": each.words("can"), "fetch": each.words("fetch")} for each in lessons
        ],
        "minutes": sum(first.day.minutes),
        "suits": lesson_plan.who_it_suits(first),
        "needs": lesson_plan.what_a_group_needs(job, lessons, only_to_play=True),
    }
    prose = job.say.prose("short.overview", {"marks": [table]}, **facts)
    return teachers_page(job, job.say("short.small_group"), [*prose, as_a_footnote(job, "common.reprint")])


def script(lesson: Lesson, sheets: Sequence[Sheet]) -> Section:
    """All that is said in one session, with every answer and what to do about a wrong one."""
    job, launch, rules = lesson.job.for_the_teacher, lesson.script.launch, picture_rules(lesson.job)
    known = [words for words, _ in lesson.rules_yesterday.steps] if lesson.rules_yesterday else []
    steps = [*([rules.first.words] if rules.first and not known else []), *(words for words, _ in rules.steps)]
    facts = {
        **lesson.day.minutes._asdict(),
        "day": lesson.number,
        "can": lesson.words("can"),
        "needs": lesson_plan.what_a_group_needs(job, [lesson]),
        "question": launch.question,
        "words": lesson.words("launch"),
        "tip": lesson.words("on_the_sheet") if lesson.number <= DAYS_OF_TEACHING else "",
        "goal": rules.goal,
        "steps": [each for each in steps if each not in known],
        "same_rules_as": lesson.same_rules_as,
        "while_playing": lesson.words("play"),
        "out_of_time": lesson.out_of_time,
    }
    said: list[Block] = [Text(launch.answer, "answer"), Text(lesson.words("launch_answer"))]
    inserts: dict[str, list[Block]] = {
        "launch": [Columns([answered([panel(launch, None)]), said], [0, HALF_A_PAGE])],
        "answers": [_answers(job, each) for each in different(sheets)],
    }
    return teachers_page(job, _title(lesson), job.say.prose("short.script", inserts, **facts))


def full_rules(lesson: Lesson) -> Section:
    """For an adult who has never seen the game."""
    job = lesson.job.for_the_teacher
    return teachers_page(job, job.say("short.rules", number=lesson.number), in_full(job))


def sheets(lesson: Lesson, sheets: Sequence[Sheet]) -> list[Section]:
    """The problem that the adult shows; and then each that the group does together, beside its like to do alone."""
    job, launch = lesson.job, lesson.script.launch

    def blocks(problems: Sequence[Problem]) -> list[Block]:
        half = len(problems) // 2
        headings = [[Text(job.say(f"short.{each}"), "heading")] for each in ("together", "alone")]
        pairs = [panel(problems[n], n + 1, problems[n].question) for row in range(half) for n in (row, row + half)]
        return [
            replace(panel(launch, None, launch.question), look="tinted"),
            Columns(headings, [0, 0], narrowest=0),
            _two_across(pairs),
        ]

    label = job.say("short.session", number=lesson.number)
    return [_handout(job, each, label, lesson.words("can"), blocks(each.problems)) for each in sheets]


def checks(job: Job, sheets: Sequence[Sheet], *, is_after: bool) -> list[Section]:
    label, line = job.say("short.check", is_after=is_after), job.say("short.check_line", is_after=is_after)
    return [
        _handout(
            job, each, label, line, [_two_across([panel(it, n, it.question) for n, it in enumerate(each.problems, 1)])]
        )
        for each in sheets
    ]


def answers_to_the_checks(job: Job, before: Sequence[Sheet], after: Sequence[Sheet]) -> Section:
    job, blocks = job.for_the_teacher, list[Block]()
    for both in zip(different(before), different(after), strict=True):
        cells: list[list[Block]] = [
            [
                Text(job.say("short.check", is_after=bool(n)), "subheading"),
                Items([_answer(it) for it in each.problems], True),
            ]
            for n, each in enumerate(both)
        ]
        blocks.append(Together([Text(key.heading(job, both[0]), "heading"), Columns(cells, [0, 0])]))
    return teachers_page(job, job.say("short.check_answers"), blocks)


def _title(lesson: Lesson) -> str:
    return lesson.job.say("short.session_title", number=lesson.number, title=lesson.words("title"))


def _answers(job: Job, sheet: Sheet) -> Block:
    half = len(sheet.problems) // 2
    numbered = [
        job.say("short.numbered", number=n, answer=Markup(_answer(it))) for n, it in enumerate(sheet.problems, 1)
    ]
    rows = [[numbered[n], sheet.problems[n].slip, numbered[n + half]] for n in range(half)]
    headings = [job.say(f"short.{each}") for each in ("together", "if_wrong", "alone")]
    return Together([Text(key.heading(job, sheet), "subheading"), Table([headings, *rows], [1, 2, 1], align="left")])


def _answer(problem: Problem) -> str:
    return problem.for_pupils or problem.answer


def _two_across(panels: Sequence[Panel]) -> Block:
    narrow = [replace(each, wide=False) for each in panels]
    return Fitted(lambda room: [Panels(narrow, (room.width - GAP) / 2 - 0.01, GAP)])


def _handout(job: Job, sheet: Sheet, label: str, line: str, blocks: Sequence[Block]) -> Section:
    who, job = sheet.recipient, sheet.recipient.own(job)
    page = handout(job, [band(job, label, line), name_and_date(job, who.name), *blocks], who.name, who.code, label)
    return page if job.settings.large_print else replace(page, one_page_zooms=[page.zoom * each for each in GROWTHS])
