"""A worksheet on a screen, for pupils with small whiteboards: one problem to a slide, and then its answer."""

from collections.abc import Iterator, Sequence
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
from kit.teaching.practice import Stage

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


def _slides(job: Job, entry: Entry, question: str) -> Iterator[Section]:
    problem, blocks = entry.problem, list[Block](entry.problem.draw())
    is_a_story = entry.stage == Stage.STORY and bool(entry.number)
    if is_a_story:  # Pupils write its sentence on their boards, so it needs no line or box.
        question, blocks = job.title, [Text(question, "long title", "centre"), *blocks[:-1]]
    elif len(question) > LONGEST_HEADING:
        question, blocks = job.title, [Text(question, align="centre"), *blocks]
    if not entry.number:
        yield Slide(job, question, answered(blocks), entry.way_to_think).section()
        return
    more = problem.answer if is_a_story or problem.has_more_to_say or entry.stage == Stage.GAME else ""
    heading = job.say("worksheet.slide", number=str(entry.number), question=Markup(question))
    yield from Slide(job, heading, blocks, more).question_and_reveal()
