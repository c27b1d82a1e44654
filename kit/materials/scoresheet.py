"""The recording sheet."""

from dataclasses import replace

from kit.materials.furniture import band, name_again, name_and_date, section_of
from kit.materials.job import Job
from kit.materials.printout import Printout, printout
from kit.page.document import Section

LARGEST_ZOOM_IN_LARGE_PRINT = 1.84


def make(job: Job) -> Printout:
    return printout(job, job.say("labels.scoresheet"), [section(job)])


def section(job: Job) -> Section:
    label = job.say("labels.scoresheet")
    sheet = job.game.equipment.scoresheet(job.rules, job.say)
    cards = job.settings.per_page or 1
    record = sheet.as_card if cards > 1 and sheet.as_card else sheet.blocks
    blocks = [band(job, label), *([name_and_date(job)] if sheet.for_each_pupil else []), *record]
    # In large print, a table of all the rounds takes two pages, and grows to fill them.
    may_grow = job.settings.large_print and not sheet.for_each_pupil
    most_zoom = LARGEST_ZOOM_IN_LARGE_PRINT if may_grow else 0
    head = name_again(job) if sheet.for_each_pupil else None
    return replace(section_of(job, blocks, label), most_zoom=most_zoom, cards=cards, running_head=head)
