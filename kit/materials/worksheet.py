"""Worksheets: one page on a skill, or on several, for each pupil."""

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
from kit.page.markup import escape
from kit.skills.dealer import SkillDealer
from kit.skills.mixing import game_kind, slots_for
from kit.skills.words import Words

PROBLEMS_ON_A_PAGE = 60  # At most, on a sheet or in a key.


def make(job: Job) -> Printout:
    words, settings = [Words(skill, job.say) for skill in job.skills], job.settings
    title = escape(job.printable(settings.title)) or job.say("worksheet.title", titles=[each.title for each in words])
    job = replace(job.seeded(), title=title)
    pages, everyone = Pages(job, words), recipients(job)
    slots = partial(slots_for, words, job.topic, settings.kind, settings.count)
    dealer = SkillDealer(slots, partial(game_kind, job.topic, job.skills[0]), pages.fitted, job.seed)
    problems = sum(dealer.count(each.level) for each in everyone)
    if problems > limits.PROBLEMS:
        raise BadInput("pages.too_many_problems", "count", problems=problems, limit=limits.PROBLEMS)
    sheets = [pages.in_its_print(each) for each in choose_sheets(job, dealer, everyone, "worksheet")]
    notes, data = notes_on(job, (each.recipient for each in sheets)), {"sheets": as_json(job, sheets)}
    sections = with_copies(sheets, pages.pupils)
    return printout(job, job.say("worksheet.label"), sections, worksheet_key.sections(pages, sheets), notes, data)
