"""A worksheet on a screen, for pupils with small whiteboards: one problem to a slide, and then its answer."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from kit.errors import BadInput
from kit.inputs.settings import SETTINGS, names_in
from kit.materials.job import Job
from kit.materials.printout import check_pages
from kit.materials.sheets import Sheet
from kit.materials.slide import Slide
from kit.materials.worksheet_pages import Pages
from kit.materials.worksheet_rows import Entry
from kit.messages import Flag
from kit.page.answers import answered
from kit.page.blocks import Block, Text
from kit.page.document import Section
from kit.teaching.practice import Problem, Stage

LONGEST_HEADING = 70  # A longer question stands under the band, with its problem.


def for_the_whole_class(job: Job) -> Job:
    """Everyone sees the same slides, so who is in the class does not matter."""
    if job.settings.only:
        raise BadInput("own.slides_for_all", "only", name=Flag("only"))
    about_pupils = {*names_in("audience", "class list"), "share", "duplex"} - {"versions"}
    return replace(job, pupils=(), settings=job.settings.only_these(SETTINGS.keys() - about_pupils))


def sections(pages: Pages, sheets: Sequence[Sheet]) -> list[Section]:
    check_pages(2 * sum(len(each.problems) for each in sheets))
    return [
        replace(slide, footer=pages.footer(sheet.recipient.code))
        for sheet in sheets
        for entry in pages.entries(sheet)
        for slide in _slides(pages.job, entry, pages.asks(entry))
    ]


def question_and_answer(job: Job, problem: Problem, question: str = "", number: int | None = None) -> list[Section]:
    """A problem's two slides, which hold nothing that is for the teacher. `question` stands in for its own."""
    slide = _asking(job, problem, question or problem.question, is_for_whiteboards=True)
    if number:
        slide = replace(slide, heading=job.say("worksheet.slide", number=str(number), question=Markup(slide.heading)))
    return replace(slide, under=_beyond_its_picture(problem)).question_and_reveal()


def _slides(job: Job, entry: Entry, question: str) -> list[Section]:
    if entry.number:
        return question_and_answer(job, entry.problem, question, entry.number)
    slide = _asking(job, entry.problem, question, is_for_whiteboards=False)
    return [replace(slide, blocks=answered(slide.blocks), under=entry.way_to_think).section()]


def _asking(job: Job, problem: Problem, question: str, is_for_whiteboards: bool) -> Slide:
    blocks = list[Block](problem.draw())
    if is_for_whiteboards and problem.kind.task.stage == Stage.STORY:  # Its sentence needs no line or box.
        return Slide(job, job.title, [Text(question, "long title", "centre"), *blocks[:-1]])
    if len(question) > LONGEST_HEADING:
        return Slide(job, job.title, [Text(question, align="centre"), *blocks])
    return Slide(job, question, blocks)


def _beyond_its_picture(problem: Problem) -> str:
    """What pupils are told of the answer, where drawing it in is not enough."""
    if problem.for_pupils is not None:
        return problem.for_pupils
    return problem.answer if problem.has_more_to_say or problem.kind.task.stage in (Stage.STORY, Stage.GAME) else ""
