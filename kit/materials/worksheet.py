"""Worksheets: one page on a skill, or on several, for each pupil."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kit import limits
from kit.errors import BadInput
from kit.materials import worksheet_key
from kit.materials.job import Job
from kit.materials.printout import Printout, printout
from kit.materials.recipients import notes_on, recipients
from kit.materials.sheets import as_json, choose_sheets, with_copies
from kit.materials.worksheet_pages import Pages
from kit.messages import Note
from kit.page.markup import escape
from kit.skills.dealer import SkillDealer
from kit.skills.mixing import game_kind, slots_for
from kit.skills.words import Words


def make(job: Job) -> Printout:
    words, settings = [Words(skill, job.say) for skill in job.skills], job.settings
    for each in words if settings.templates and not job.own_sheet else ():
        from kit.skills.checking import check_hers

        check_hers(each, job.topic)
    own = job.own_sheet
    hers = job.printable(settings.title) or job.printable(own.title if own else None)
    title = escape(hers) or job.say("worksheet.title", titles=[each.title for each in words])
    job = replace(job.seeded(), title=title)
    if settings.slides:
        from kit.materials import worksheet_slides

        job = worksheet_slides.for_the_whole_class(job)
    (pages, notes), everyone = _pages(job, words), recipients(job)
    asked = settings.kind, settings.count
    slots = partial(partial(own.slots, job.say) if own else partial(slots_for, words), job.topic, *asked)
    # Without the skills' names, one seed would give all the tables the same sheet.
    purpose = "/".join(["worksheet", *(() if own else (each.name for each in job.skills))])
    dealer = SkillDealer(slots, partial(game_kind, job.topic, job.skills[0]), pages.fitted, f"{purpose}/{job.seed}")
    problems = sum(dealer.count(each.level) for each in everyone)
    if problems > limits.PROBLEMS:
        raise BadInput("pages.too_many_problems", "count", problems=problems, limit=limits.PROBLEMS)
    sheets = [pages.in_its_print(each) for each in choose_sheets(job, dealer, everyone, purpose)]
    notes, data = [*notes, *notes_on(job, (each.recipient for each in sheets))], {"sheets": as_json(job, sheets)}
    sections = worksheet_slides.sections(pages, sheets) if settings.slides else with_copies(sheets, pages.pupils)
    return printout(job, job.say("worksheet.label"), sections, worksheet_key.sections(pages, sheets), notes, data)


def _pages(job: Job, words: Sequence[Words]) -> tuple[Pages, list[Note]]:
    if not (own := job.own_sheet) or not own.file:
        return Pages(job, words), own.notes if own else []
    from kit.materials.worksheet_composed import ComposedPages, notes_on_her_words
    from kit.skills.sheet_file import SheetFile

    assert isinstance(own, SheetFile)
    return ComposedPages(job, words, own), notes_on_her_words(job, own)
