"""The recording sheet."""

from kit.materials.job import Job, Printout
from kit.page.document import Section


def make(job: Job) -> Printout:
    return job.printout(job.say("labels.scoresheet"), [section(job)])


def section(job: Job) -> Section:
    label = job.say("labels.scoresheet")
    sheet = job.pages.scoresheet(job.rules, job.say)
    blocks = [job.header(label), *([job.name_and_date()] if sheet.for_each_pupil else []), *sheet.blocks]
    most = 0 if sheet.for_each_pupil else job.zoom**1.5  # In large print, a table of all the rounds takes two pages.
    return job.section(blocks, label, most_zoom=most, cards=job.settings.per_page or 1)
