"""The answers to worksheets, under the years and standards that they are for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kit.materials import key, reprint
from kit.materials.furniture import header, section_of
from kit.materials.job import Job
from kit.materials.sheets import Sheet, different, with_copies
from kit.materials.worksheet_pages import Pages
from kit.page.answers import answered
from kit.page.blocks import Block, Figure, Fitted, Items, Strip, Text, Together
from kit.page.document import Section
from kit.page.markup import escape
from kit.page.shapes import side_by_side
from kit.pictures import art
from kit.skills.skill import GRADES, RECEPTION, YEARS
from kit.skills.words import Words
from kit.teaching.levels import AGE_STARTING_RECEPTION
from kit.teaching.practice import Stage

SMALLER = (1, 0.93, 0.86, 0.8, 0.74, 0.68)  # Than the pupil's page, to make room for the teacher's notes.
WORKING = 0.8  # The size of a written method in a list of answers.


def sections(pages: Pages, sheets: Sequence[Sheet]) -> list[Section]:
    job = pages.job.for_the_teacher
    about = [who_it_is_for(each) for each in pages.words if not job.own_sheet]
    has_stories = any(each.kind.task.stage == Stage.STORY for sheet in sheets for each in sheet.problems)
    if has_stories and pages.year != RECEPTION:
        about.append(job.say("worksheet.any_sentence"))
    if job.settings.key == "list":
        opening = [Text(each, "soft") for each in about]
        label = pages.label
        return key.listed(job, different(sheets), label, opening, partial(_answers, pages), pages.footer())
    return with_copies(
        different(sheets), partial(_answered_page, pages, about, Text(escape(reprint.command(job)), "small"))
    )


def who_it_is_for(words: Words) -> str:
    """The skill's years, grades and standards."""
    skill = words.skill
    years, grades = [YEARS[each] for each in skill.years], [GRADES[each] for each in skill.grades]
    facts = {"years": years, "year": YEARS[skill.year], "grades": grades, "standards": skill.standards}
    age = AGE_STARTING_RECEPTION + skill.year
    return words.say("worksheet.about", title=words.title, youngest=age, oldest=age + 1, **facts)


def _answers(pages: Pages, job: Job, sheet: Sheet) -> Block:
    """A list of answers, and then each written method with its regroupings."""

    def working(_: object) -> list[Block]:
        strips = [(n, each.draw()[0]) for n, each in enumerate(sheet.problems, 1) if each.kind.name == "written-method"]
        last = ((n, answered(strip.items)[-1]) for n, strip in strips if isinstance(strip, Strip))
        methods = [_numbered(n, each) for n, each in last if isinstance(each, Figure)]
        return [Strip(methods, gap=3)] if methods else []

    answers = Items([each.answer for each in sheet.problems], numbered=True)
    return Together([Text(key.heading(job, sheet), "heading"), *_to_read_aloud(pages, sheet), answers, Fitted(working)])


def _numbered(number: int, method: Figure) -> Figure:
    picture = side_by_side([art.sign(f"{number}.", bold=True), method.picture], gap=0.5)
    return Figure(picture, f"{number}. {method.alt}", scale=WORKING)


def _to_read_aloud(pages: Pages, sheet: Sheet) -> list[Block]:
    """The way to think, for pupils who cannot read it."""
    if pages.year != RECEPTION:
        return []
    return [
        Text(pages.job.say("worksheet.say_it", words=each.way_to_think), "small")
        for each in pages.examples(sheet)
        if each.way_to_think
    ]


def _answered_page(pages: Pages, about: Sequence[str], command: Text, sheet: Sheet) -> Section:
    job = pages.job.for_the_teacher
    whose, label = key.heading(job, sheet), job.say("common.key_of", label=pages.label)
    # What a slip means, and what else is right, cannot be drawn in.
    more = (
        f"<b>({n})</b> {each.answer}"
        for n, each in enumerate(sheet.problems, 1)
        if each.has_more_to_say or each.kind.task.stage == Stage.GAME
    )
    equal = [n for n, each in enumerate(sheet.problems, 1) if each.accepts_equal]
    said = [*more, *([job.say("worksheet.equal_in", problems=equal)] if equal else [])]
    notes = Together(
        [*_to_read_aloud(pages, sheet), *(Text(each, "small") for each in (*said, *about)), command], gap=0.6
    )
    blocks: list[Block] = [header(job, label), Text(whose, "subheading"), *answered([pages.problems(sheet)]), notes]
    zooms = [pages.zooms(sheet.recipient.level)[0] * each for each in SMALLER]
    page = section_of(job, blocks, whose, pages.footer(sheet.recipient.code))
    return replace(page, one_page_zooms=zooms, running_head=blocks[1])
